"""A game as a PettingZoo AEC environment."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from rulec.engine.engine import Engine, EngineName
from rulec.engine.records import read_record, write_rules
from rulec.irbuild.analysis import analyse
from rulec.lab.observations import Observations
from rulec.runtime.errors import IllegalMove
from rulec.runtime.rules import Rules
from rulec.runtime.shapes import LARGEST, Kind, Maybe, Shape

BANDS = 32
NUMBER = "Number"
NONE = "None"
RANKED = (int, dict)  # numbers and records


class Environment(AECEnv):  # type: ignore[misc]
    """An action is one stage of a move. `action_names` says what each means.

    Numbers and records are chosen by their rank among those on offer. Where there are more than 32, an action picks one
    of 32 even bands, and the next picks within it. A winner's reward is 1, and the others' add up to as much below 0.
    A player who is out for good is terminated at once, with a loser's reward.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "rulec",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, engine: Engine, players: int | None, max_rounds: int, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"The render modes are None, 'ansi' and 'human', not {render_mode!r}")
        self.render_mode = render_mode
        rules = engine.RULES
        rules.check_players(players := rules.default_players if players is None else int(players))
        self._engine = engine
        self._max_rounds = max_rounds
        self._seeds = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._observations = Observations(rules)
        self.observation_layout = self._observations.layout
        self.action_names = list(dict.fromkeys([*_option_names(rules), *(f"{NUMBER}.{at}" for at in range(BANDS))]))
        self._actions = {name: at for at, name in enumerate(self.action_names)}
        self.action_spaces = {agent: spaces.Discrete(len(self._actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}

    def __deepcopy__(self, memo: dict[int, object]) -> Environment:
        """Copy the environment, but share its compiled rules."""
        memo |= {id(self._engine): self._engine, id(self._observations): self._observations}
        twin = object.__new__(type(self))
        twin.__dict__.update(deepcopy(vars(self), memo))
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the environment for another process, which compiles the rules again from their text."""
        assert self._engine.stack
        rules = write_rules(self._engine.stack)
        state = {key: value for key, value in vars(self).items() if key not in ("_engine", "_observations", "game")}
        return _restored, (rules, self._engine.name, state, self.game.save() if hasattr(self, "game") else None)

    def _space(self) -> spaces.Dict:
        seen = spaces.Box(-float(LARGEST), float(LARGEST), (self._observations.size,), np.float32)
        return spaces.Dict({"observation": seen, "action_mask": spaces.Box(0, 1, (len(self._actions),), np.int8)})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        self._seeds = self._seeds if seed is None else Random(int(seed))
        seed = self._seeds.getrandbits(64) if seed is None else seed
        self.game = self._engine.Game(
            len(self.possible_agents), seed, max_rounds=self._max_rounds, check_invariants=False
        )
        self.agents = self.possible_agents[:]
        self.agent_selection = self.possible_agents[0]
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos = {agent: {"player": name} for agent, name in zip(self.agents, self.game.players, strict=True)}
        self._skip_agent_selection: str | None = None
        self._lost: list[str] = []
        self._rendered = 0
        self._advance()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(len(self._actions), np.int8)
        is_asked = agent == self._asked
        mask[list(self._offered) if is_asked else []] = 1
        numbers = self._numbers if is_asked else ()
        return {
            "observation": self._observations.of(self.game, self.possible_agents.index(agent), numbers),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        if not hasattr(self, "game"):
            raise IllegalMove("Call `reset` before the first step")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or (chosen := self._offered.get(int(action))) is None:
            raise IllegalMove(f"Action {action} is not one of those in the mask")
        self._cumulative_rewards[self.agent_selection] = 0
        self._clear_rewards()
        if len(chosen) > 1:
            self._offer_numbers(chosen)
        else:
            self.game.apply(chosen[0])
            self._advance()

    def _advance(self) -> None:
        game = self.game
        seats = len(self.possible_agents)
        self._terminate(self._newly_out(), -1 / max(1, seats - 1))
        while (pending := game.acting().pending) and self.possible_agents[pending.player] in self._lost:
            game.apply(game.suggest())  # the rules still ask them something, and their agent has left
            self._terminate(self._newly_out(), -1 / max(1, seats - 1))
        self._offered: dict[int, Sequence[Any]] = {}
        self._numbers: Sequence[int] = ()
        self._asked = self.possible_agents[pending.player] if pending else None
        if pending:
            self.agent_selection = self.possible_agents[pending.player]
            shape = pending.question.shape_after(game.acting().partial)
            options = game.legal_moves()
            self._offer_numbers([option for option in options if type(option) in RANKED])
            self._offered |= {self._actions[_name(shape, x)]: [x] for x in options if type(x) not in RANKED}
        else:
            self._finish()
        self._accumulate_rewards()
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def _newly_out(self) -> list[str]:
        is_out = self.game.rules.is_out
        if is_out is None or self.game.over or self.game.acting().partial:
            return []
        state = self.game.position()[0]
        return [agent for at, agent in enumerate(self.possible_agents) if agent not in self._lost and is_out(state, at)]

    def _terminate(self, losers: list[str], reward: float) -> None:
        self._lost += losers
        self.terminations.update(dict.fromkeys(losers, True))
        self.rewards.update(dict.fromkeys(losers, reward))

    def _finish(self) -> None:
        game = self.game
        playing = [agent for agent in self.agents if agent not in self._lost]
        (self.terminations if game.ranking else self.truncations).update(dict.fromkeys(playing, True))
        winners = [agent for agent in playing if self.infos[agent]["player"] in game.winners]
        if game.winners and (losers := [agent for agent in playing if agent not in winners]):
            owed = max(1, len(winners)) - len(self._lost) / max(1, len(self.possible_agents) - 1)
            self._terminate(losers, -owed / len(losers))
        self.rewards.update(dict.fromkeys(winners, 1.0))

    def _offer_numbers(self, numbers: Sequence[Any]) -> None:
        size = max(1, -(-len(numbers) // BANDS))
        first = self._actions[f"{NUMBER}.0"]
        self._numbers = [number for number in numbers if type(number) is int]
        self._offered = {first + band: numbers[at : at + size] for band, at in enumerate(range(0, len(numbers), size))}

    def render(self) -> str | None:
        """Return (for `ansi`) or print (for `human`) what everyone has been told since the last call."""
        events = self.game.events(None, self._rendered) if self.render_mode else []
        self._rendered += len(events)
        if events and self.render_mode == "human":
            print(*events, sep="\n")
        return "\n".join(events) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since the environment holds nothing that must be released."""


@lru_cache(maxsize=4)
def _compiled(rules: str, name: EngineName) -> Engine:
    stack = read_record(rules).stack
    return Engine(analyse(stack), None if name == "native" else name, stack)


def _restored(rules: str, name: EngineName, state: dict[str, Any], game: str | None) -> Environment:
    env = Environment(engine := _compiled(rules, name), len(state["possible_agents"]), state["_max_rounds"])
    env.__dict__.update(state | ({"game": engine.Game.load(game)} if game else {}))
    return env


def _name(shape: Shape, option: object) -> str:
    kind = shape.inner if isinstance(shape, Maybe) else shape
    return NONE if option is None or not isinstance(kind, Kind) else f"{kind.name}.{option}"


def _option_names(rules: Rules) -> Iterator[str]:
    for question in rules.questions:
        shapes = [stage.shape for move in question.moves for stage in move.stages]
        for shape in [question.shape_after(()), *shapes]:
            kind = shape.inner if isinstance(shape, Maybe) else shape
            yield from [NONE] * isinstance(shape, Maybe)
            yield from (_name(kind, kind.export(at)) for at in range(len(getattr(kind, "members", ()))))
