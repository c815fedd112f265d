"""gym-risk, the fastest other Risk in Python. It has no cards or fortifying, and its bots are random."""

import importlib
import random
import subprocess
import sys
import time
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import patch

from benchmarks.references import Played

RELEASE = "gym-risk==0.1.1"


def install(folder: Path) -> None:
    """Without gym, which only its wrapper needs."""
    uv = [sys.executable, str(Path(__file__).parent.parent / "run.py"), "uv"]
    subprocess.run([*uv, "pip", "install", "--quiet", "--no-deps", "--target", str(folder), RELEASE], check=True)
    sys.path.append(str(folder))
    logger = SimpleNamespace(set_level=_nothing, info=_nothing, warn=_nothing)
    for name in ("gym", "gym.envs", "gym.envs.registration", "gym.utils", "gym.utils.seeding"):
        sys.modules[name] = module = ModuleType(name)
        vars(module).update(Env=object, __version__="0", logger=logger, __getattr__=lambda _: _nothing)


def _nothing(*_: object, **__: object) -> None:
    pass


def play(seed: int) -> Played:
    """The last step of its draft plays 100 whole games. A call of `reinforce` is a turn."""
    ai: Any = importlib.import_module("gym_risk.envs.game.ai.random").RandomAI
    random.seed(seed)
    game = importlib.import_module("gym_risk.envs.game").Game()
    turns = 0
    reinforce = ai.reinforce

    def counting(*arguments: Any) -> Any:
        nonlocal turns
        turns += 1
        return reinforce(*arguments)

    for name in "ABC":
        game.add_player(name, ai)
    game.init()
    with patch.object(ai, "reinforce", counting):
        while not turns:
            start = time.process_time()
            owners = game.world.owners
            empty, own = ([name for name in owners if owners[name] is holder] for holder in (None, game.player))
            game.step_drafting(random.choice(empty or own))
    return Played(100, turns, [], time.process_time() - start)
