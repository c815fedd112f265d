"""Whole games between bots."""

from __future__ import annotations

from array import array
from contextlib import suppress
from typing import NamedTuple

from rulec.runtime.chance import mix
from rulec.runtime.errors import GameOver, RuleError
from rulec.runtime.rules import BaseState, Rules
from rulec.runtime.shapes import NO_NUMBER, WORD

ENDED, ROUNDS, TURNS, WINNERS, DIGEST, MEASURES = range(6)  # the columns of a game's row


class Batch(NamedTuple):
    """Games `first` to `first + games - 1` of a seed. `bots` has a strategy for each seat."""

    bots: tuple[str, ...]
    seed: int
    first: int
    games: int
    max_rounds: int
    check_invariants: bool
    rotate: bool = False  # each game, the bots move on one seat

    def bots_in(self, number: int) -> tuple[str, ...]:
        shift = -number % len(self.bots) * self.rotate
        return self.bots[shift:] + self.bots[:shift]


def measuring(rules: Rules) -> Rules:
    """Return rules whose games take their measures."""

    def start(state: BaseState) -> None:
        rules.start(state)
        for field in rules.measured:
            setattr(state, field.attribute, NO_NUMBER)

    return rules._replace(start=start)


def row_of(rules: Rules, state: BaseState, number: int) -> list[int]:
    """Return a game's result as signed 64-bit numbers. A measure that was not taken is NO_NUMBER."""
    if rules.measure_end and not any(state.place):
        rules.measure_end(state)  # of a game that was cut off
    digest = fingerprint(rules, state, number)
    measures = (getattr(state, f.attribute) for f in rules.measured)
    return [any(state.place), state.round, state.turns, state.winners, digest - (digest >> 63 << 64), *measures]


def fingerprint(rules: Rules, state: BaseState, number: int) -> int:
    digest = mix(number)
    for field in rules.outcome:
        for cell in field.cells(state):
            for word in field.shape.to_words(cell):
                digest = (digest ^ word) * 0x9FB21C651E98DF25 & WORD
                digest ^= digest >> 32
    return mix(digest)


def occasion(batch: Batch, number: int, in_round: int) -> str:
    return f"in {f'round {in_round}' if in_round else 'the set-up'} of game {number} with seed {batch.seed}"


def play_out(rules: Rules, state: BaseState, batch: Batch, number: int = 0) -> None:
    state.bots = [rules.strategies[name] for name in batch.bots_in(number)]
    with suppress(GameOver):
        next(rules.set_up(state) or iter(()), None)  # with a bot in every seat, nothing ever waits
        while state.round < batch.max_rounds:
            state.round = state.round + 1
            state.work = 0
            next(rules.play_round(state) or iter(()), None)


def play_batch(rules: Rules, batch: Batch) -> array[int]:
    """Return the games' rows, one after another."""
    rows = array("q")
    rules = measuring(rules)
    for number in range(batch.first, batch.first + batch.games):
        state = None
        try:
            state = rules.new_state(len(batch.bots), batch.seed, number, batch.check_invariants)
            play_out(rules, state, batch, number)
            rows.extend(row_of(rules, state, number))
        except RuleError as error:
            when = occasion(batch, number, state.round if state else 0)
            raise RuleError(error.code, error.place, error.cause, when) from None
    return rows
