"""What a player knows, as a vector of numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulec.runtime.progress import GameInProgress
from rulec.runtime.records import RecordShape
from rulec.runtime.rules import Rules
from rulec.runtime.saves import cell_of
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import Kind, ListOf, Maybe, SetOf, Shape

LIST_ITEMS = 8
Vector = NDArray[np.float32]


class Part(NamedTuple):
    name: str
    kinds: Sequence[Kind]
    shape: Shape
    attribute: str | None  # of the state, or else it is a public rule
    value: Any
    seen_by: Callable[..., int] | None


def width(shape: Shape) -> int:
    match shape:
        case Kind():
            return len(shape.members)
        case SetOf():
            return width(shape.kind)
        case Maybe():
            return width(shape.inner) + 1
        case ListOf():
            return 1 + LIST_ITEMS * width(shape.item)
        case RecordShape():
            return sum(map(width, shape.fields.values()))
    return 1


def write(vector: Vector, at: int, shape: Shape, value: Any) -> None:
    """Encode a value in the vector. A member is a 1 in its own place, and None a 1 after the other values' places."""
    match shape:
        case Kind():
            vector[at + value] = 1
        case SetOf():
            for member in members_of(value):
                vector[at + member] = 1
        case Maybe() if value == shape.inner.none:
            vector[at + width(shape.inner)] = 1
        case Maybe():
            write(vector, at, shape.inner, value)
        case ListOf():
            vector[at] = len(value)
            for number, item in enumerate(value[:LIST_ITEMS]):
                write(vector, at + 1 + number * width(shape.item), shape.item, item)
        case RecordShape():
            for field, each in zip(shape.fields.values(), shape.values(value).values(), strict=True):
                write(vector, at, field, each)
                at += width(field)
        case _:
            vector[at] = value


class Observations:
    """Encodes what a player knows as a vector, in which `layout` says where each part lies.

    A secret part has a place before each cell, which is 1 if the cell is seen.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.size = 0
        self.layout: dict[str, slice] = {}
        self._parts = [Part(f.name, f.kinds, f.shape, f.attribute, None, f.seen_by) for f in rules.fields]
        self._parts += [Part(rule.name, rule.kinds, rule.shape, None, rule.value, None) for rule in rules.public]
        self._cells = [list(product(*(range(len(kind.members)) for kind in part.kinds))) for part in self._parts]
        for part, cells in zip(self._parts, self._cells, strict=True):
            self._add(part.name, len(cells) * (width(part.shape) + bool(part.seen_by)))
        questions = rules.questions
        moves = (move for question in questions for move in question.moves)
        self._add("(me)", len(rules.player.members))
        self._add("(round)", 1)
        self._add("(question)", len(questions))
        self._add("(context)", max((sum(map(width, question.context)) for question in questions), default=0))
        self._add("(action)", max((len(question.moves) for question in questions), default=0))
        self._add("(chosen)", max((sum(1 + width(stage.shape) for stage in move.stages) for move in moves), default=0))
        self._add("(numbers)", 2)

    def _add(self, name: str, size: int) -> None:
        self.layout[name], self.size = slice(self.size, self.size + size), self.size + size

    def of(self, game: GameInProgress, player: int, numbers: Sequence[int]) -> Vector:
        """Encode the game as a player sees it. `numbers` are those that the player is choosing among."""
        vector = np.zeros(self.size, np.float32)
        is_waited_for = game.acting(player) is not game or game.acting() is game  # or else others choose together
        game = game.acting(player)
        (state, context) = game.position()
        for part, cells in zip(self._parts, self._cells, strict=True):
            start = self.layout[part.name].start
            step = width(part.shape) + bool(part.seen_by)
            for number, at in self._seated(part, cells, game):
                state.work = 0
                place = start + number * step
                if not part.seen_by or part.seen_by(state, *at) >> player & 1:
                    vector[place] = bool(part.seen_by)
                    value = cell_of(getattr(state, part.attribute), at) if part.attribute else part.value(state, *at)
                    write(vector, place + bool(part.seen_by), part.shape, value)
        vector[self.layout["(me)"].start + player], vector[self.layout["(round)"]] = 1, state.round
        if (pending := game.pending) and pending.player == player and is_waited_for:
            question = pending.question
            vector[self.layout["(question)"].start + self._rules.questions.index(question)] = 1
            self._write_all(vector, "(context)", question.context, context, marked=False)
            if partial := game.partial:
                move, values = question.split(partial)
                vector[self.layout["(action)"].start + partial[0]] = 1
                self._write_all(vector, "(chosen)", [stage.shape for stage in move.stages], values, marked=True)
            vector[self.layout["(numbers)"]] = (numbers[0], numbers[-1]) if numbers else 0
        return vector

    def _seated(
        self, part: Part, cells: list[tuple[int, ...]], game: GameInProgress
    ) -> Iterator[tuple[int, tuple[int, ...]]]:
        by_player = [at for at, kind in enumerate(part.kinds) if kind is self._rules.player]
        return (pair for pair in enumerate(cells) if not any(game.is_empty_seat(pair[1][at]) for at in by_player))

    def _write_all(
        self, vector: Vector, name: str, shapes: Sequence[Shape], values: Sequence[Any], marked: bool
    ) -> None:
        at = self.layout[name].start
        for shape, value in zip(shapes, values, strict=False):
            vector[at] = marked
            write(vector, at + marked, shape, value)
            at += marked + width(shape)
