"""A game's own strategies: which is the best to start from, and who a strategy in training plays against."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice, repeat
from math import exp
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
CLEARLY_AHEAD = 1.1  # of a fair share
NO_THREAT = 0.2  # of the games lost
THREAT_SCALE = 0.05
LEAST_MET = 0.1  # beside 1 for the greatest threat


@dataclass(frozen=True)
class Field:
    ranked: list[str]  # the best first
    players: int
    max_rounds: int  # after which a game in training is lost, since a few endless ones would take all the time
    max_moves: int  # in a round, likewise

    def batch(self, bots: Iterator[str], seed: int, first: int, games: int) -> Batch:
        return Batch(tuple(islice(bots, self.players)), seed, first, games, self.max_rounds, False, True)

    def tables(self, seed: int, first: int, threats: Mapping[str, float]) -> list[Batch]:
        """Seat one trial: twice against one rival, once against a mixture, and once against its own best so far.

        The rivals that it loses to most are met most often. Once none is a threat, only its own best can teach it.
        """
        random = Random(f"{seed} {first}")
        worst = max(threats.values())
        weights = [exp((threats[name] - worst) / THREAT_SCALE) + LEAST_MET for name in self.ranked]
        *rivals, one, other = random.choices(self.ranked, weights, k=2 + self.players)
        one, other = (TRAINEE, TRAINEE) if worst < NO_THREAT else (one, other)
        games = 2 * self.players
        others = repeat(one), repeat(other), iter(rivals), repeat(TRAINEE)
        return [self.batch(chain([TRAINEE], bots), seed, first + at * games, games) for at, bots in enumerate(others)]

    def survey_games(self, seed: int, games: int) -> list[Batch]:
        """Seat games that meet the choices of good play. Some have a random bot, which meets the others."""
        best = [self.ranked[0]] * self.players
        return [self.batch(iter(best if number % 3 else [RANDOM, *best]), seed, number, 1) for number in range(games)]


def field_of(rules: r.Rules, players: int, seed: int, games: int) -> Field:
    """Rank a game's strategies by playing each in turn against all of them, in about this many games."""
    names = [name for name in rules.strategies if name != RANDOM] or [RANDOM]
    game = DialledGame(rules, Dials(0), names, hurried=True, counting=True)
    rows, counts = game.count(Batch((rules.default_strategy,) * players, seed, 0, TIMING_GAMES, MAX_ROUNDS, False))
    phases = ((at, question) for at, question in enumerate(counts.questions) if question.actions)
    moves = sum(counts.taken(at, move) for at, question in phases for move in range(len(question.moves)))
    max_moves = 4 * rules.board.territory.size + 4 * moves // max(1, sum(rows[ROUNDS::MEASURES]))
    lengths = sorted(
        rounds for ended, rounds in zip(rows[ENDED::MEASURES], rows[ROUNDS::MEASURES], strict=True) if ended
    )
    longest = 2 * lengths[len(lengths) * 9 // 10] if lengths else MAX_ROUNDS
    unranked = Field(names, players, max(FEWEST_ROUNDS, min(MAX_ROUNDS, longest)), max_moves)
    wins = dict.fromkeys(names, 0.0)
    each = players * max(1, games // (players * len(names) ** 2))
    for name, rival in ((a, b) for a in names for b in names if a != b):
        batch = unranked.batch(chain([name], repeat(rival)), seed, 0, each)
        wins[name] += wins_of(name, batch, game.play(batch, array("q")))
    ranked = sorted(names, key=lambda name: -wins[name])
    # One that does well against the weak may be no match for the usual bot, which alone may know the game's aim.
    usual = rules.default_strategy
    if ranked[0] != usual and usual in names:
        batch = unranked.batch(chain(ranked[:1], repeat(usual)), seed, 0, 4 * each)
        if wins_of(ranked[0], batch, game.play(batch, array("q"))) < CLEARLY_AHEAD * batch.games / players:
            ranked.sort(key=lambda name: name != usual)
    return replace(unranked, ranked=ranked)
