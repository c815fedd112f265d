"""What each option is worth: the wins of a player who may never use it (Jaffe and others' restricted play, 2012)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from rulec.findings import listed
from rulec.ir import rules as r
from rulec.irbuild.experts import offered
from rulec.irbuild.loading import Stack
from rulec.lab import significance
from rulec.lab.comparison import PairedSamples
from rulec.lab.options import Option, options_of
from rulec.lab.restricting import RestrictedGame
from rulec.lab.significance import Verdict
from rulec.lab.stopping import Stop
from rulec.lab.workers import MAX_WORKERS
from rulec.processes import cores
from rulec.runtime.batch import DIGEST, ENDED, WINNERS, Batch
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import usual_players

GAMES_PER_TASK = 50
NEEDED = 0.5  # the share of their wins that players keep, at most, without an option that everybody must use


@dataclass(frozen=True)
class Value(Option):
    """An option, and how a player fared without it."""

    verdict: str  # "harmful", "essential", "useful", "unclear", "unused" or "unplayable"
    win_rate: float | None = None
    difference: float | None = None  # from the wins of the same seats in the same games, with every option
    low: float | None = None
    high: float | None = None
    confidence: float | None = None
    p: float | None = None
    significant: bool = False
    unfinished: int = 0
    error: str | None = None  # the rule error that makes the game unplayable without it


@dataclass(frozen=True)
class Worth:
    title: str
    bot: str
    games: int  # for each option
    players: int
    seed: int
    win_rate: float  # with every option
    unfinished: int
    options: list[Value]
    interrupted: bool


class _Played(NamedTuple):
    wins: list[int]
    unfinished: int
    digest: int


@dataclass
class _Tally:
    samples: PairedSamples = field(default_factory=PairedSamples)
    unfinished: int = 0
    has_changed_a_game: bool = False
    is_barred: bool = True
    error: str | None = None


def table_for(
    stack: Stack, rules: r.Rules, games: int, players: int | None, seed: int, bot: str, max_rounds: int
) -> Batch:
    """Plan the games for each option. Raise ValueError for what the game cannot do."""
    counts = rules.seating.counts
    if players is not None and players not in counts:
        raise ValueError(f"{rules.full_title} is for {listed(counts, 'or')} players, not {players}")
    if bot and bot not in rules.strategies:
        raise ValueError(f"Name one strategy for all seats. This game has {listed(offered(stack, rules.strategies))}")
    seats = players or usual_players(counts)
    return Batch((bot or rules.default_strategy,) * seats, seed, 0, games, max_rounds, False)


class Weighing:
    def __init__(self, stack: Stack, rules: r.Rules, table: Batch) -> None:
        self._title = rules.full_title
        self._table = table
        options = options_of(stack, rules)
        if not options:
            raise ValueError("This game has no action, and no question with a few named answers, to do without")
        self._tallies = {option: _Tally() for option in options}
        self._game = RestrictedGame(rules, table.bots[0], list(options.values()))

    def run(self, workers: int | None, progress: Callable[[str, float], None], stop: Stop) -> Worth:
        """Play every option on the same seeds. Once a stop is asked for, the result is of the games that all had."""
        games = wins = unfinished = 0
        pool = ThreadPoolExecutor(min(workers or cores(), MAX_WORKERS))
        try:
            for free, restricted in stop.until_asked(self._rounds(pool)):
                for tally, played in zip(self._tallies.values(), restricted, strict=True):
                    if played:
                        tally.samples.add(free.wins, played.wins)
                        tally.unfinished += played.unfinished
                        tally.has_changed_a_game |= played.digest != free.digest
                games, wins, unfinished = games + len(free.wins), wins + sum(free.wins), unfinished + free.unfinished
                progress("Playing", games / self._table.games)
        finally:
            pool.shutdown(cancel_futures=True)
        table = self._table
        played_as = table.bots[0], games, len(table.bots), table.seed, wins / max(1, games), unfinished
        return Worth(self._title, *played_as, list(self._values()) if games else [], games < table.games)

    def _rounds(self, pool: Executor) -> Iterator[tuple[_Played, list[_Played | None]]]:
        """Yield some games at a time, played with every option and then without each."""
        games = self._table.games
        for first in range(0, games, GAMES_PER_TASK):
            numbers = range(first, min(games, first + GAMES_PER_TASK))
            free = pool.submit(self._play, numbers, None, False)
            tasks = [pool.submit(self._play_without, numbers, *each) for each in enumerate(self._tallies.values())]
            yield free.result(), [task.result() for task in tasks]

    def _play_without(self, numbers: range, option: int, tally: _Tally) -> _Played | None:
        while not tally.error:
            try:
                return self._play(numbers, option, tally.is_barred)
            except RuleError as error:
                if error.code == "stuck" and tally.is_barred:
                    tally.is_barred = False  # it is sometimes the only move, so from now on it is only shunned
                else:
                    tally.error = str(error)
        return None

    def _play(self, numbers: range, option: int | None, is_barred: bool) -> _Played:
        """Play games in which the restricted player moves on one seat each game."""
        wins = []
        unfinished = digest = 0
        for number in numbers:
            seat = number % len(self._table.bots)
            row = self._game.play(self._table._replace(first=number, games=1), seat, option, is_barred)
            wins.append(row[WINNERS] >> seat & 1)
            unfinished += not row[ENDED]
            digest += row[DIGEST]
        return _Played(wins, unfinished, digest)

    def _values(self) -> Iterator[Value]:
        tests = {option: tally.samples.test(True) for option, tally in self._tallies.items() if not tally.error}
        verdicts = dict(zip(tests, significance.judged(list(tests.values())), strict=True))
        for option, tally in self._tallies.items():
            if tally.error:
                yield Value(**vars(option), verdict="unplayable", error=tally.error)
                continue
            yield Value(
                **vars(option),
                verdict=_verdict(tally, verdicts[option]),
                win_rate=tally.samples.changed.mean,
                difference=tally.samples.gaps.mean,
                p=tests[option].p,
                unfinished=tally.unfinished,
                **verdicts[option]._asdict(),
            )


def _verdict(tally: _Tally, judged: Verdict) -> str:
    samples = tally.samples
    if not judged.significant:
        return "unclear" if tally.has_changed_a_game else "unused"
    if samples.gaps.mean > 0:
        return "harmful"
    return "essential" if samples.changed.mean <= NEEDED * samples.base.mean else "useful"
