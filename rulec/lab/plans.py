"""What is to be played: a game, its seeds, and a bot for each seat."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rulec.engine.engine import Engine
from rulec.findings import listed
from rulec.ir.conventions import SEARCH
from rulec.irbuild import experts
from rulec.lab.own_bots import bot_class
from rulec.lab.stepwise import StepwiseRunner
from rulec.runtime.batch import Batch
from rulec.runtime.rules import check_players, usual_players

Bots = str | Iterable[str | type]
GAMES_PER_TASK = {"native": 250, "python": 8}  # few enough for progress and Ctrl-C to answer quickly


@dataclass(frozen=True)
class Plan:
    engine: Engine
    batch: Batch
    classes: Mapping[str, type]  # of the user's own bots

    @property
    def is_all_compiled(self) -> bool:
        return all(bot in self.engine.ir.strategies and bot not in self.classes for bot in self.batch.bots)

    @cached_property
    def _stepwise_runner(self) -> StepwiseRunner:
        return StepwiseRunner(self.engine, self.batch.bots, self.classes)

    def play(self, task: Batch) -> array[int]:
        return self.engine.play(task) if self.is_all_compiled else self._stepwise_runner.play(task)

    @property
    def task_size(self) -> int:
        """The number of games in a task. It is smaller on a larger map, where games are longer."""
        large = max(1, self.engine.ir.board.territory.size // 60) ** 2
        return max(1, GAMES_PER_TASK[self.engine.name] // large) if self.is_all_compiled else 1

    def tasks(self, size: int) -> Iterator[Batch]:
        games = self.batch.games
        return (self.batch._replace(first=first, games=min(size, games - first)) for first in range(0, games, size))

    def seeded(self, seed: int) -> Plan:
        return replace(self, batch=self.batch._replace(seed=seed))

    def shortened(self, games: int) -> Plan:
        return replace(self, batch=self.batch._replace(games=games))

    def played_by(self, strategy: str) -> Plan:
        return replace(self, batch=self.batch._replace(bots=(strategy,) * len(self.batch.bots)))


def plan(
    engine: Engine,
    games: int,
    players: int | None,
    seed: int,
    bots: Bots,
    rotate: bool,
    max_rounds: int,
    check_invariants: bool,
) -> Plan:
    """Plan a run, in which one bot plays every seat or several take one each.

    Raise ValueError for what the game cannot do.
    """
    given = _bot_list(bots)
    engine = _with_expert(engine) if experts.EXPERT in given else engine
    rules = engine.ir
    if players is None:
        players = len(given) if len(given) > 1 else usual_players(rules.seating.counts)
    check_players(rules.full_title, rules.seating.counts, players)
    classes: dict[str, type] = {}
    loaded = {bot: bot_class(bot) for bot in given if not isinstance(bot, str) or ":" in bot}
    names = [_unique_name(loaded[bot], classes, rules.strategies) if bot in loaded else str(bot) for bot in given]
    known = list(dict.fromkeys([*experts.offered(engine.stack, rules.strategies), SEARCH]))
    if unknown := [name for name in names if name not in (*known, *classes)]:
        raise ValueError(f"There is no bot called {unknown[0]!r}. This game has {listed(known)}")
    seated = names if len(names) > 1 else (names or [rules.default_strategy]) * players
    if len(seated) != players:
        raise ValueError(f"Name one bot for all seats, or one for each of the {players}")
    if games < 1 or max_rounds < 1:
        raise ValueError("There must be at least one game, and at least one round")
    made = Plan(engine, Batch(tuple(seated), seed, 0, games, max_rounds, check_invariants, rotate), classes)
    if made.is_all_compiled:
        engine.prepare(made.batch)
    made.play(made.batch._replace(games=0))  # whatever has to be built is built before the clock starts
    return made


def matching(
    engines: Sequence[Engine],
    games: int,
    players: int | None,
    seed: int,
    bots: Bots,
    rotate: bool,
    max_rounds: int,
    check_invariants: bool,
) -> list[Plan]:
    """Make a plan for each engine, all with the same players, bots and seed."""
    given = _bot_list(bots)
    counts = set.intersection(*(set(engine.ir.seating.counts) for engine in engines))
    if not counts:
        raise ValueError("These games have no number of players in common")
    for bot in (bot for bot in given if isinstance(bot, str) and bot != experts.EXPERT):
        lacking = [engine.ir.full_title for engine in engines if bot not in engine.ir.strategies]
        if 0 < len(lacking) < len(engines):
            raise ValueError(
                f"Both games need the bot {bot!r}, and {lacking[0]} lacks it. To train one for each, use --train"
            )
    if players is None and len(given) < 2:
        players = usual_players(counts)
    return [plan(engine, games, players, seed, given, rotate, max_rounds, check_invariants) for engine in engines]


def _with_expert(engine: Engine) -> Engine:
    if not engine.stack:
        return engine
    stack, rules = experts.with_expert(engine.stack, engine.ir)
    return engine if stack is engine.stack else Engine(rules, engine.name, stack)


def _bot_list(bots: Bots) -> list[str | type]:
    return [name.strip() for name in bots.split(",") if name.strip()] if isinstance(bots, str) else list(bots)


def _unique_name(cls: type, classes: dict[str, type], taken: Iterable[str]) -> str:
    name = cls.__name__
    while name in (*taken, SEARCH) or classes.setdefault(name, cls) is not cls:
        name += "'"
    return name
