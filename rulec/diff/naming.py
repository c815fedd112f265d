"""A player's words for rules, steps, state and moves. No other module of `diff` turns a name into words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulec.diff.games import Cell
from rulec.diff.runs import Asked, Move
from rulec.diff.sites import Site
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import rules as r
from rulec.ir.types import BOOL, Number, SetOf, Type
from rulec.prose.phrasing import with_singulars
from rulec.runtime.shapes import Numbers, Shape, spaced

MOST_LISTED = 5


class Names:
    def __init__(self, rules: r.Rules) -> None:
        self.rules = rules
        self.shown = {each.name: each for each in rules.shown}
        on_map = [each for each in rules.shown if each.name in rules.state and each.kinds == (rules.board.territory,)]
        self.holder = next((each.name for each in on_map if each.role == "colour"), None)
        self.pieces = next((x.name for x in on_map if x.role == "pieces" and isinstance(x.type, Number)), None)

    def territory(self, number: int) -> str:
        return value_words(self.rules.board.territory, number)

    def count_of_pieces(self, count: int) -> str:
        assert self.pieces
        return with_singulars(f"{count or 'no'} {self.shown[self.pieces].label.lower()}")

    def state(self, key: str, cell: Cell) -> str:
        """Name one value of the state, as in "Red's hand"."""
        kinds = self.rules.state[key].field.kinds
        return self._called(key, list(zip(kinds, cell, strict=True)))

    def state_is(self, key: str, cell: Cell, value: Any, type_: Type | None = None) -> str:
        """Say what one value of the state is. `type_` is that of another edition."""
        type_ = type_ or self.rules.state[key].field.type
        if key == self.holder:
            holder = "nobody" if shape_of(type_).export(value) is None else value_words(type_, value)
            return f"{holder} holds {self.territory(cell[0])}"
        if key == self.pieces:
            return f"{self.territory(cell[0])} has {self.count_of_pieces(value)}"
        return f"{self.state(key, cell)}: {value_words(type_, value)}"

    def set_has(self, key: str, cell: Cell, has: int, lacks: int) -> str:
        """Say that a set of the state has some members, and lacks others."""
        type_ = self.rules.state[key].field.type
        parts = [f"{word} {value_words(type_, bits)}" for word, bits in (("includes", has), ("lacks", lacks)) if bits]
        return f"{self.state(key, cell)} {', and '.join(parts)}"

    def rule(self, key: str, arguments: Sequence[Any]) -> str:
        types = [parameter.type for parameter in self.rules.rules[key].parameters]
        return self._called(key, list(zip(types, arguments, strict=True)))

    def occasion(self, site: Site, arguments: Sequence[Any]) -> str:
        """Say at which point of play a site comes."""
        types = [parameter.type for parameter in self.rules.declaration(site.name).parameters]
        step = f"“{self.plain(site.name)}”{self._details(list(zip(types, arguments, strict=True)))}"
        return f"Play has come to {'the end of ' if site.part == 'after' else ''}{step}"

    def move(self, asked: Asked, move: Move, last: str = "") -> str:
        """Word a move so that it can follow "Red can". `last` stands in for its last value."""
        question = asked.question
        answer = asked.parsed(move)
        shapes = [question.shape_after(answer[:at]) for at in range(len(answer))]
        words = [shape.show(value) for shape, value in zip(shapes, answer, strict=True)]
        if not question.actions:
            label = question.label(asked.state, *asked.context, answer[0]) if question.label else words[0]
            return f"choose {last or label}"
        words[-1] = last or words[-1]
        stages = question.split(answer)[0].stages
        parts = [(stage.name, _kind_name(stage.shape), text) for stage, text in zip(stages, words[1:], strict=True)]
        return words[0] + _phrase(parts)

    def plain(self, key: str) -> str:
        return spaced(self.rules.identity(key).written)

    def _called(self, key: str, arguments: list[tuple[Type, Any]]) -> str:
        values = [value_words(type_, value) for type_, value in arguments]
        noun = self.plain(key)
        if arguments and arguments[0][0] is self.rules.seating.kind:
            return f"{values[0]}'s {noun}" + (f" for {listed(values[1:])}" if values[1:] else "")
        return f"“{noun}”" + (f" for {listed(values)}" if values else "")

    def _details(self, arguments: list[tuple[Type, Any]]) -> str:
        values = [value_words(type_, value) for type_, value in arguments]
        return f", for {listed(values)}" if values else ""


def value_words(type_: Type, value: Any) -> str:
    if isinstance(type_, SetOf) and value.bit_count() > MOST_LISTED + 1:
        shape = shape_of(type_)
        first = [shape.kind.show(shape.kind.parse(name)) for name in shape.export(value)[:3]]
        return listed([*first, f"{value.bit_count() - 3} more"])
    return str(shape_of(type_).show(value))


def numbers_words(options: Sequence[int]) -> str:
    """Word some numbers, as in "1 to 3"."""
    if len(options) > 2 and list(options) == list(range(options[0], options[-1] + 1)):
        return f"{options[0]} to {options[-1]}"
    rest = [f"one of {len(options) - MOST_LISTED} others"] if len(options) > MOST_LISTED + 1 else options[MOST_LISTED:]
    return listed([*options[:MOST_LISTED], *rest], "or")


def sentence(words: str) -> str:
    at = 1 if words.startswith("“") else 0
    ending = "" if words.rstrip("”").endswith((".", "!", "?")) else "."
    return words[:at] + words[at : at + 1].upper() + words[at + 1 :] + ending


def _kind_name(shape: Shape) -> str:
    return "" if isinstance(shape, Numbers) else getattr(shape, "name", "")


def _phrase(parts: list[tuple[str, str, str]]) -> str:
    """Word an action's values, each given with its parameter's name and its kind."""
    places = [text for _, kind, text in parts if kind == "Territory"]
    named = [f"{spaced(name)}: {text}" for name, kind, text in parts if kind in ("", BOOL.name)]
    others = [text for _, kind, text in parts if kind not in ("", BOOL.name, "Territory")]
    where = f" from {places[0]} to {places[1]}" if len(places) == 2 else f" in {listed(places)}" * bool(places)
    return f" {listed(others)}" * bool(others) + where + f" ({', '.join(named)})" * bool(named)
