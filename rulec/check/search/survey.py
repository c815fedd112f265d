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

from rulec.check.search.arena import Arena, Lineup, Played
from rulec.check.search.bots import GREEDY, MIXED, TIMID, steady
from rulec.check.search.marks import Mark
from rulec.ir.conventions import RANDOM

NATIVE_EFFORT, PYTHON_EFFORT, TRIAL_EFFORT = 36_000_000, 400_000, 3000  # in plain moves
WORK_PER_MOVE, MOVES_PER_GAME = 64, 600  # what heavy rules and starting a game count as
SLICES = 4  # of a lineup's effort, so that a search can stop early and show progress
SHORT_GAME = 2  # rounds, for what is rare in the set-up
MOST_FAILURES = 12  # at one lineup

Progress = Callable[[str, float], None]
Fault = tuple[str, str]  # a code and a place


@dataclass
class Survey:
    arena: Arena
    progress: Progress
    effort: float = 1
    games: int = 0
    moves: int = 0
    won: int = 0
    passes: int = 0
    tallies: dict[int, Counter[bool]] = field(default_factory=dict)  # won or not, by the number of players
    faults: dict[Fault, Played] = field(default_factory=dict)  # the shortest game for each
    reached: Counter[Mark] = field(default_factory=Counter)  # in how many games
    shortest: dict[Mark, Played] = field(default_factory=dict)
    samples: dict[int, Played] = field(default_factory=dict)  # the first game with each number of players

    @property
    def unwon(self) -> list[int]:
        """The numbers of players with which nobody wins. Unless that is all of them, others must win readily."""
        readily = any(tally[True] > tally[False] for tally in self.tallies.values())
        return [players for players, tally in self.tallies.items() if not tally[True] and (readily or not self.won)]

    def extend(self, until: Callable[[], bool] = lambda: False) -> None:
        """One more pass over every lineup, with games that no earlier pass has played."""
        arena = self.arena
        title = self.arena.subject.rules.full_title
        self.progress(f"Compiling {title}", 0)
        effort = NATIVE_EFFORT if arena.native else PYTHON_EFFORT if arena.thorough else TRIAL_EFFORT
        effort = int(effort * self.effort)
        tables = list(_lineups(arena, self.passes))
        slices = SLICES if arena.native else 1
        share = effort * 42 // max(42, arena.rules.board.territory.size) // (slices * sum(w for _, w in tables))
        lanes = [(lineup, weight * share) for _ in range(slices) for lineup, weight in tables]
        self.passes += 1

        def play(at: int) -> list[Played]:
            lineup, effort = lanes[at]
            return _lane(arena, lineup._replace(number=(self.passes * 1000 + at) * 1_000_000), effort)

        with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
            spread = pool.map if arena.native else map  # C releases the interpreter's lock
            for start in range(0, len(lanes), len(tables)):
                for at, games in enumerate(spread(play, range(start, start + len(tables))), start + 1):
                    self.progress(f"Playing {title}", at / len(lanes))
                    for played in games:
                        self._note(played)
                    if not arena.native and until():
                        break
                if until():
                    break

    def _note(self, played: Played) -> None:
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
        entered = list(compress(self.arena.marks.numbers, played.entered))
        self.reached.update(entered)
        for mark in entered:
            if mark not in self.shortest or played.moves < self.shortest[mark].moves:
                self.shortest[mark] = played


def _length(played: Played) -> tuple[int, int]:
    return played.moves - (played.turn_moves if played.turn_moves > 1000 else 0), len(played.lineup.bots)


def _lineups(arena: Arena, passes: int) -> Iterator[tuple[Lineup, int]]:
    """Each with its share of the effort."""
    rules = arena.subject.rules
    written = [steady(name) for name in rules.strategies if name != RANDOM]
    best = [*written, MIXED][0]
    random = steady(RANDOM)
    counts = rules.seating.counts
    if not arena.thorough:
        yield Lineup((MIXED,) * counts[-1 - passes % len(counts)], 2 + 3 * passes), 1
        yield Lineup((best,) * counts[0], 5 + 5 * passes), 1
        return
    for players in counts:
        yield from ((Lineup((bot,) * players, 300), max(1, 4 // len(written))) for bot in written)
        yield Lineup((random,) * players, 100), 3
        yield Lineup((MIXED,) * players, 200), 6
        yield Lineup((MIXED,) * players, SHORT_GAME), 1
        yield Lineup((steady(GREEDY),) * players, 100), 1
        yield Lineup((steady(TIMID),) * players, 150), 1
        yield Lineup((best, *[steady(TIMID), random] * players)[:players], 300), 1


def _lane(arena: Arena, lineup: Lineup, effort: int) -> list[Played]:
    games: list[Played] = []
    failures = 0
    while not games or (effort > 0 and failures < MOST_FAILURES):
        games.append(played := arena.play(lineup._replace(number=lineup.number + len(games))))
        effort -= played.moves + played.rounds + played.work // WORK_PER_MOVE + MOVES_PER_GAME
        failures += 0 if not played.error else MOST_FAILURES if played.error.code.startswith("endless") else 1
    return games
