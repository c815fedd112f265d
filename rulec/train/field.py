"""A game's own strategies: which is the best to start from, and who a strategy in training plays against."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from rulec.engine.dials import DialledGame, Dials
from rulec.ir import rules as r
from rulec.ir.conventions import RANDOM
from rulec.runtime.batch import ENDED, MEASURES, ROUNDS, Batch
from rulec.runtime.rules import MAX_ROUNDS
from rulec.train.arena import wins_of
from rulec.train.model import TRAINEE

TIMING_GAMES = 40
FEWEST_ROUNDS = 20


@dataclass(frozen=True)
class Field:
    ranked: list[str]  # the best first
    players: int
    max_rounds: int  # after which a game in training is lost, since a few endless ones would take all the time

    def batch(self, bots: Iterator[str], seed: int, first: int, games: int) -> Batch:
        return Batch(tuple(islice(bots, self.players)), seed, first, games, self.max_rounds, False, True)

    def tables(self, seed: int, first: int) -> list[Batch]:
        """Seat one trial: mostly against the best, also against a mixture, and beside a copy of itself."""
        best = self.ranked[0]
        random = Random(f"{seed} {first}")
        mixed = [random.choices(self.ranked, range(len(self.ranked), 0, -1), k=self.players) for _ in range(2)]
        others = [[best] * self.players] * 3 + mixed + [[TRAINEE, *[best] * self.players]]
        return [
            self.batch(iter([TRAINEE, *bots]), seed, first + at * self.players, self.players)
            for at, bots in enumerate(others)
        ]

    def survey_games(self, seed: int, games: int) -> list[Batch]:
        """Seat games that meet the choices of good play. Some have a random bot, which meets the others."""
        best = [self.ranked[0]] * self.players
        return [self.batch(iter(best if number % 3 else [RANDOM, *best]), seed, number, 1) for number in range(games)]


def field_of(rules: r.Rules, players: int, seed: int, games: int) -> Field:
    """Rank a game's strategies by playing each in turn against all of them, in about this many games."""
    names = [name for name in rules.strategies if name != RANDOM] or [RANDOM]
    game = DialledGame(rules, Dials(0), names, hurried=True)
    rows = game.play(Batch((rules.default_strategy,) * players, seed, 0, TIMING_GAMES, MAX_ROUNDS, False), array("q"))
    lengths = sorted(
        rounds for ended, rounds in zip(rows[ENDED::MEASURES], rows[ROUNDS::MEASURES], strict=True) if ended
    )
    longest = 2 * lengths[len(lengths) * 9 // 10] if lengths else MAX_ROUNDS
    unranked = Field(names, players, max(FEWEST_ROUNDS, min(MAX_ROUNDS, longest)))
    wins = dict.fromkeys(names, 0.0)
    each = players * max(1, games // (players * len(names) ** 2))
    for name, rival in ((a, b) for a in names for b in names if a != b):
        batch = unranked.batch(iter([name, *islice(cycle([rival]), players)]), seed, 0, each)
        wins[name] += wins_of(name, batch, game.play(batch, array("q")))
    return Field(sorted(names, key=lambda name: -wins[name]), players, unranked.max_rounds)
