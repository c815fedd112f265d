"""Whole games between bots."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rulec.runtime.chance import mix
from rulec.runtime.errors import GameOver, RuleError
from rulec.runtime.rules import BaseState, Rules
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import WORD


class Batch(NamedTuple):
    """Games `first` to `first + games - 1` of a seed. `bots` has a strategy for each seat."""

    bots: tuple[str, ...]
    seed: int
    first: int
    games: int
    max_rounds: int
    check_invariants: bool


class Tally(NamedTuple):
    """Sums, so that batches add up to the same in any order."""

    games: int
    unfinished: int
    drawn: int
    rounds: int
    turns: int
    digest: int
    wins: Sequence[int]

    def plus(self, other: Tally) -> Tally:
        return Tally(
            self.games + other.games,
            self.unfinished + other.unfinished,
            self.drawn + other.drawn,
            self.rounds + other.rounds,
            self.turns + other.turns,
            (self.digest + other.digest) & WORD,
            [a + b for a, b in zip(self.wins, other.wins, strict=True)],
        )


def fingerprint(rules: Rules, state: BaseState, number: int) -> int:
    digest = mix(number)
    for field in rules.outcome:
        for cell in field.cells(state):
            for word in field.shape.to_words(cell):
                digest = (digest ^ word) * 0x9FB21C651E98DF25 & WORD
                digest ^= digest >> 32
    return mix(digest)


def occasion(batch: Batch, number: int, round_: int) -> str:
    return f"in {f'round {round_}' if round_ else 'the set-up'} of game {number} with seed {batch.seed}"


def play_out(rules: Rules, state: BaseState, batch: Batch) -> bool:
    """Whether the game ended."""
    state.bots = [rules.strategies[name] for name in batch.bots]
    try:
        next(rules.set_up(state) or iter(()), None)  # with a bot in every seat, nothing ever waits
        while state.round < batch.max_rounds:
            state.round, state.work = state.round + 1, 0
            next(rules.play_round(state) or iter(()), None)
    except GameOver:
        return True
    return False


def play_batch(rules: Rules, batch: Batch) -> Tally:
    unfinished = drawn = rounds = turns = digest = 0
    wins = [0] * len(rules.player.members)
    for number in range(batch.first, batch.first + batch.games):
        state = None
        try:
            state = rules.new_state(len(batch.bots), batch.seed, number, batch.check_invariants)
            ended = play_out(rules, state, batch)
        except RuleError as error:
            raise RuleError(
                error.code, error.place, error.cause, occasion(batch, number, state.round if state else 0)
            ) from None
        unfinished, drawn = unfinished + (not ended), drawn + (ended and not state.winners)
        rounds, turns = rounds + state.round, turns + state.turns
        digest += fingerprint(rules, state, number)
        for winner in members_of(state.winners):
            wins[winner] += 1
    return Tally(batch.games, unfinished, drawn, rounds, turns, digest & WORD, wins)
