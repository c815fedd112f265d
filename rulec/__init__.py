"""A compiler for the rules of Risk and its variants.

engine = rulec.load("classic", house_rules=["dealt_territories"])
game = engine.Game(players=4, seed=7)
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from rulec.findings import Finding, SpecError
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.rules import MAX_ROUNDS

if TYPE_CHECKING:
    from rulec.engine.engine import Engine, EngineName
    from rulec.irbuild.loading import Given, Stack
    from rulec.lab.comparison import Comparison
    from rulec.lab.environment import Environment
    from rulec.lab.plans import Bots
    from rulec.lab.simulation import Simulation

__all__ = [
    "Finding",
    "IllegalMove",
    "RuleError",
    "SaveError",
    "SpecError",
    "compare",
    "env",
    "findings_of",
    "load",
    "simulate",
]

Settings = Mapping[str, int | bool | str | None]


def load(
    spec: Given,
    house_rules: Iterable[Given] = (),
    settings: Settings | None = None,
    *,
    map: Given | None = None,
    engine: EngineName | None = None,
) -> Engine:
    """Compile a game. Raises SpecError, with every finding, if its rules have errors."""
    from rulec.engine.engine import Engine
    from rulec.irbuild import analysis

    stack = _stack(spec, house_rules, settings, map)
    loaded = Engine(analysis.analyse(stack), engine, stack)
    assert loaded.RULES  # so that any error in making them is raised here
    return loaded


def findings_of(
    spec: Given,
    house_rules: Iterable[Given] = (),
    settings: Settings | None = None,
    *,
    map: Given | None = None,
    deep: bool = False,
) -> list[Finding]:
    """Return all that `rulec check` finds, including errors in the text."""
    from rulec.check import checking
    from rulec.irbuild import analysis

    try:
        stack = _stack(spec, house_rules, settings, map)
        return list(checking.check(stack, analysis.analyse(stack), float(deep)).findings)
    except SpecError as error:
        return list(error.findings)


def _stack(spec: Given, house_rules: Iterable[Given], settings: Settings | None, map: Given | None) -> Stack:
    from rulec.irbuild import loading

    added = [house_rules] if isinstance(house_rules, str | os.PathLike) else list(house_rules)
    written = [f"{name}={v if isinstance(v, str) else str(v).lower()}" for name, v in (settings or {}).items()]
    return loading.load(spec, added, written, map)


def simulate(
    game: Engine | Given,
    games: int = 1000,
    players: int | None = None,
    seed: int = 0,
    *,
    bots: Bots = (),
    rotate: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    max_rounds: int = MAX_ROUNDS,
    check_invariants: bool = False,
) -> Simulation:
    """Play games between bots. The result depends on neither the engine nor the workers."""
    from rulec.lab import plans, simulation

    plan = plans.plan(_engine(game), games, players, seed, bots, rotate, max_rounds, check_invariants)
    return simulation.run(plan, workers, scheduler)


def compare(
    base: Engine | Given,
    changed: Engine | Given,
    games: int = 5000,
    players: int | None = None,
    seed: int = 0,
    *,
    other_seed: int | None = None,
    bots: Bots = (),
    rotate: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    max_rounds: int = MAX_ROUNDS,
    panel: bool = False,
) -> Comparison:
    """Measure what a change does to a game. Both are played on the same seeds, unless `other_seed` is given.

    With `panel`, each strategy that both games have plays too.
    """
    from rulec.lab import comparison, plans
    from rulec.lab.panel import Panel
    from rulec.lab.stopping import Stop

    if panel and bots:
        raise ValueError("A panel chooses its own bots, so give `bots` or `panel`, not both")
    engines = [_engine(base), _engine(changed)]
    before, after = plans.matching(engines, games, players, seed, bots, rotate, max_rounds, False)
    after = after if other_seed is None else after.seeded(other_seed)
    if panel:
        return Panel.of_strategies(before, after).ask(workers, scheduler, lambda *_: None, Stop())
    return comparison.paired(before, after, workers, scheduler).comparison()


def env(
    game: Engine | Given, players: int | None = None, *, max_rounds: int = MAX_ROUNDS, render_mode: str | None = None
) -> Environment:
    """Return the game as a PettingZoo AEC environment. This needs the `learning` extra."""
    from rulec.extras import needing

    with needing("learning"):
        from rulec.lab.environment import Environment
    return Environment(_engine(game), players, max_rounds, render_mode)


def _engine(game: Engine | Given) -> Engine:
    return load(game) if isinstance(game, str | os.PathLike) else game
