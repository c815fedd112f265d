"""How many pieces and markers a game needs, found by setting it up."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from rulec.book.decks import in_play
from rulec.book.position import Position, marks_in, position_of
from rulec.engine.examples import ExampleRunner
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND
from rulec.ir.operators import Operator
from rulec.ir.types import Number, SetOf
from rulec.ir.walk import bare, walk
from rulec.runtime.errors import GameOver, RuleError

LONGEST_SET_UP = 3000  # answers
TRIALS = 3


class Markers(NamedTuple):
    total: int
    is_one_each: bool  # whether there is one for each player


def placed_as_pieces(rules: r.Rules) -> set[str]:
    """Name the counts that a step lowers by just what it adds to the map: they are heaps of pieces."""
    pieces = {each.name for each in rules.shown if each.role == "pieces"}
    heaps = set()
    for step in (part for part in in_play(rules) if isinstance(part, r.Step)):
        changes = [
            (part.target.field.name, change.operator, change.arguments[1])
            for part in walk(*step.body)
            if isinstance(part, n.Assign) and isinstance(part.target, n.Read)
            if isinstance(change := bare(part.value), n.Op) and change.arguments[1:]
        ]
        added = [amount for name, sign, amount in changes if name in pieces and sign is Operator.ADD]
        heaps |= {name for name, sign, amount in changes if sign is Operator.SUBTRACT and amount in added}
    return heaps


class Supplies:
    def __init__(self, runner: ExampleRunner) -> None:
        self._runner = runner
        self._rules = rules = runner.ir
        self._moved = runner.effects.of(rules.steps[PLAY_ROUND], *rules.any_time_phases).writes

    def markers(self, shown: r.Shown) -> Markers | None:
        """Count the markers for a `show` line, unless play can add to them."""
        if not isinstance(shown.type, SetOf):
            if shown.kinds == (self._rules.seating.kind,):
                return Markers(max(self._rules.seating.counts), True)
            return Markers(shown.kinds[0].size if shown.kinds else 1, False)
        state = self._rules.state.get(shown.name)
        if state and state.field not in self._moved:
            counts = {players: {len(list(marks_in(shown, p))) for p in own} for players, own in self._set_up.items()}
            if all(len(own) == 1 for own in counts.values()) and (count := max(map(max, counts.values()))):
                return Markers(count, len(counts) > 1 and all(own == {players} for players, own in counts.items()))
        return None

    def starting_pieces(self, pieces: r.Shown) -> int:
        """Return the most pieces that one colour has on the map after the set-up, or 0 if that is not settled."""
        colour = next((each for each in self._rules.shown if each.role == "colour"), None)
        if not colour or pieces.kinds[1:] or not isinstance(pieces.type, Number):
            return 0

        def most(position: Position) -> int:
            held: Counter[int] = Counter()
            for at, count in position[pieces.name].items():
                held[position[colour.name].get(at, -1)] += count
            return max(held[seat] for seat in range(self._rules.seating.seat_count))

        found = [set(map(most, own)) for own in self._set_up.values()]
        return max(map(max, found)) if all(len(own) == 1 for own in found) else 0

    @cached_property
    def _set_up(self) -> dict[int, list[Position]]:
        counts = self._rules.seating.counts
        return {
            players: [position for seed in range(TRIALS) for position in self._at_random(players, seed)]
            for players in {min(counts), max(counts)}
        }

    def _at_random(self, players: int, seed: int) -> Iterator[Position]:
        """Yield the position after a set-up with random answers, if it comes to an end."""
        engine = self._runner.rules
        chance = random.Random(seed)
        with suppress(RuleError, GameOver, IndexError):
            state = engine.new_state(players, seed)
            running = engine.set_up(state)
            reply = None
            for _ in range(LONGEST_SET_UP):
                state.work = 0
                if running is None or (waiting := _resumed(running, reply)) is None:
                    yield position_of(self._rules, engine, state)
                    return
                question, answer = engine.questions[waiting[0]], list[int]()
                while not question.is_complete(answer):
                    answer.append(chance.choice(question.options(state, waiting[1:], answer)))
                reply = question.padded(answer)


def _resumed(running: Generator[Any, Any, Any], reply: object) -> Any:
    with suppress(StopIteration):
        return running.send(reply)
    return None
