"""Many games, at every number of players and with every sort of bot, and what they came to.

Effort is counted in moves, never in seconds, so the same rules always get the same games.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import compress

from rulec.check.search.bots import GREEDY, MIXED, TIMID, non_circling_bot
from rulec.check.search.marks import Mark
from rulec.check.search.probes import Probe
from rulec.check.search.runner import GameResult, GameRunner, Lineup
from rulec.ir.conventions import RANDOM

NATIVE_EFFORT, PYTHON_EFFORT, TRIAL_EFFORT = 36_000_000, 400_000, 3000  # in plain moves
WORK_PER_MOVE, MOVES_PER_GAME = 64, 600  # what heavy rules and starting a game count as
SLICES = 4  # of a lineup's effort, so that a search can stop early and show progress
SHORT_GAME = 2  # rounds, for what is rare in the set-up
MAX_FAILURES = 12  # at one lineup

Progress = Callable[[str, float], None]
Fault = tuple[str, str]  # a code and a place


@dataclass
class Survey:
    game_runner: GameRunner
    progress: Progress
    effort: float = 1
    games: int = 0
    moves: int = 0
    won: int = 0
    passes: int = 0
    tallies: dict[int, Counter[bool]] = field(default_factory=dict)  # won or not, by the number of players
    faults: dict[Fault, GameResult] = field(default_factory=dict)  # the shortest game for each
    reached: Counter[Mark] = field(default_factory=Counter)  # in how many games
    shortest: dict[Mark, GameResult] = field(default_factory=dict)
    noted: dict[Probe, GameResult] = field(default_factory=dict)  # the shortest game for each
    samples: dict[int, GameResult] = field(default_factory=dict)  # the first game with each number of players
    unfinished: list[GameResult] = field(default_factory=list)  # of the games between the usual bots

    @property
    def unwon(self) -> list[int]:
        """The numbers of players with which nobody wins. Unless that is all of them, others must win readily."""
        readily = any(tally[True] > tally[False] for tally in self.tallies.values())
        return [players for players, tally in self.tallies.items() if not tally[True] and (readily or not self.won)]

    def extend(self, until: Callable[[], bool] = lambda: False) -> None:
        """Play one more pass over every lineup, with games that no earlier pass has played."""
        game_runner = self.game_runner
        title = self.game_runner.subject.rules.full_title
        self.progress(f"Compiling {title}", 0)
        effort = NATIVE_EFFORT if game_runner.native else PYTHON_EFFORT if game_runner.thorough else TRIAL_EFFORT
        effort = int(effort * self.effort)
        tables = list(_lineups(game_runner, self.passes))
        slices = SLICES if game_runner.native else 1
        share = effort * 42 // max(42, game_runner.rules.board.territory.size) // (slices * sum(w for _, w in tables))
        jobs = [(lineup, weight * share) for _ in range(slices) for lineup, weight in tables]
        self.passes += 1

        def play(at: int) -> list[GameResult]:
            lineup, effort = jobs[at]
            return _play_lineup(game_runner, lineup._replace(number=(self.passes * 1000 + at) * 1_000_000), effort)

        with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
            spread = pool.map if game_runner.native else map  # C releases the interpreter's lock
            for start in range(0, len(jobs), len(tables)):
                for at, games in enumerate(spread(play, range(start, start + len(tables))), start + 1):
                    self.progress(f"Playing {title}", at / len(jobs))
                    for played in games:
                        self._note(played)
                    if not game_runner.native and until():
                        break
                if until():
                    break

    def _note(self, played: GameResult) -> None:
        self.games = self.games + 1
        self.moves = self.moves + played.moves
        self.won = self.won + played.won
        players = len(played.lineup.bots)
        self.tallies.setdefault(players, Counter())[played.won] += played.lineup.max_rounds > SHORT_GAME or played.won
        if played.error:
            fault = played.error.code, played.error.place
            self.faults[fault] = min(self.faults.get(fault, played), played, key=_length)
        else:
            self.samples.setdefault(players, played)
            is_usual = set(played.lineup.bots) == {non_circling_bot(self.game_runner.subject.rules.default_strategy)}
            if is_usual and not played.won and played.rounds == played.lineup.max_rounds:
                self.unfinished.append(played)
        for probe in played.noted:
            if probe not in self.noted or played.moves < self.noted[probe].moves:
                self.noted[probe] = played
        entered = list(compress(self.game_runner.marks.numbers, played.entered))
        self.reached.update(entered)
        for mark in entered:
            if mark not in self.shortest or played.moves < self.shortest[mark].moves:
                self.shortest[mark] = played


def _length(played: GameResult) -> tuple[int, int]:
    return played.moves - (played.turn_moves if played.turn_moves > 1000 else 0), len(played.lineup.bots)


def _lineups(game_runner: GameRunner, passes: int) -> Iterator[tuple[Lineup, int]]:
    """Yield the lineups of a pass, each with its share of the effort."""
    rules = game_runner.subject.rules
    written = [non_circling_bot(name) for name in rules.strategies if name != RANDOM]
    best = [*written, MIXED][0]
    random = non_circling_bot(RANDOM)
    counts = rules.seating.counts
    if not game_runner.thorough:
        yield Lineup((MIXED,) * counts[-1 - passes % len(counts)], 2 + 3 * passes), 1
        yield Lineup((best,) * counts[0], 5 + 5 * passes), 1
        return
    for players in counts:
        yield from ((Lineup((bot,) * players, 300), max(1, 4 // len(written))) for bot in written)
        yield Lineup((random,) * players, 100), 3
        yield Lineup((MIXED,) * players, 200), 6
        yield Lineup((MIXED,) * players, SHORT_GAME), 1
        yield Lineup((non_circling_bot(GREEDY),) * players, 100), 1
        yield Lineup((non_circling_bot(TIMID),) * players, 150), 1
        yield Lineup((best, *[non_circling_bot(TIMID), random] * players)[:players], 300), 1


def _play_lineup(game_runner: GameRunner, lineup: Lineup, effort: int) -> list[GameResult]:
    games: list[GameResult] = []
    failures = 0
    while not games or (effort > 0 and failures < MAX_FAILURES):
        games.append(played := game_runner.play(lineup._replace(number=lineup.number + len(games))))
        effort -= played.moves + played.rounds + played.work // WORK_PER_MOVE + MOVES_PER_GAME
        failures += 0 if not played.error else MAX_FAILURES if played.error.code.startswith("endless") else 1
    return games
