"""How often each move was offered and taken, and with what values, in the layout that the C library fills in."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulec.lower import machine as m
from rulec.runtime.rules import BaseState, Question, Rules
from rulec.runtime.shapes import WORD

OFFERED, TAKEN, VALUES = range(3)
EACH_VALUE = 3 + m.COUNTED_VALUES  # the sum, the times below 0, the times for each value, and the times above


class Values(NamedTuple):
    total: int
    below: int
    times: Sequence[int]  # for each value from 0
    above: int


class Counts:
    def __init__(self, machine: m.Machine) -> None:
        self.questions = machine.questions
        self._each_move = VALUES + machine.answer_width * EACH_VALUE
        moves = [(at, move) for at, question in enumerate(machine.questions) for move in range(len(question.moves))]
        self._starts = {move: at * self._each_move for at, move in enumerate(moves)}
        self.numbers = array("q", bytes(8 * self._each_move * len(moves)))

    @property
    def decisions(self) -> int:
        return sum(self.numbers[TAKEN :: self._each_move])

    def offered(self, question: int, move: int) -> int:
        return self.numbers[self._starts[question, move] + OFFERED]

    def taken(self, question: int, move: int) -> int:
        return self.numbers[self._starts[question, move] + TAKEN]

    def values(self, question: int, move: int, stage: int) -> Values:
        start = self._starts[question, move] + VALUES + stage * EACH_VALUE
        total, below, *times, above = self.numbers[start : start + EACH_VALUE]
        return Values(total, below, times, above)

    def watching(self, rules: Rules) -> Rules:
        """Return rules for the Python engine whose strategies count their choices here."""
        strategies = {
            name: type(name, (), {q.answer: self._watched(q, getattr(strategy, q.answer)) for q in rules.questions})
            for name, strategy in rules.strategies.items()
        }
        return rules._replace(strategies=strategies)

    def _watched(self, question: Question, bot: Callable[..., Any]) -> Callable[..., Any]:
        numbers = self.numbers

        def answer(state: BaseState, *context: Any) -> Any:
            given = bot(state, *context)
            values = [given] if question.width == 1 else list(given)
            for move in question.actions(state, *context) if question.actions else [0]:
                numbers[self._starts[question.number, move] + OFFERED] += 1
            start = self._starts[question.number, values.pop(0) if question.actions else 0]
            numbers[start + TAKEN] += 1
            for stage, value in enumerate(values):
                at = start + VALUES + stage * EACH_VALUE
                total = numbers[at] + value & WORD
                numbers[at] = total - (total >> 63 << 64)
                numbers[at + 2 + max(-1, min(value, m.COUNTED_VALUES))] += 1
            return given

        return answer
