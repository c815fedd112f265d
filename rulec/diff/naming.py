"""A player's words for rules, steps and state, from their `called` lines. A name that has none is used, spaced."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rulec.diff.games import Cell
from rulec.diff.sites import Site
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL, ListOf, Number, SetOf, Type
from rulec.prose import naming
from rulec.prose.phrasing import SINGULARS
from rulec.runtime.shapes import spaced

MOST_LISTED = 5
# As in "the number of armies that Red has still to place", which reads better with its value inside.
POSSESSION = re.compile(r"the (?:number of )?(?P<things>\w+) that (?P<who>(?:the )?\w+) (?P<has>has|holds)(?P<rest>.*)")


class Names:
    def __init__(self, rules: r.Rules) -> None:
        self.rules = rules
        self.words = naming.Names(rules)
        self.shown = {each.name: each for each in rules.shown}
        on_map = [each for each in rules.shown if each.name in rules.state and each.kinds == (rules.board.territory,)]
        self.holder = next((each.name for each in on_map if each.role == "colour"), None)
        self.pieces = next((x.name for x in on_map if x.role == "pieces" and isinstance(x.type, Number)), None)

    def territory(self, number: int) -> str:
        return value_words(self.rules.board.territory, number)

    def count_of_pieces(self, count: int | str) -> str:
        assert self.pieces
        return so_many(count, self.shown[self.pieces].label.lower())

    def holder_words(self, value: int, type_: Type | None = None) -> str:
        assert self.holder
        type_ = type_ or self.rules.state[self.holder].field.type
        return "nobody" if shape_of(type_).export(value) is None else value_words(type_, value)

    def state(self, key: str, cell: Cell) -> str:
        """Name one value of the state, as in "the cards that Red holds"."""
        return self._called(key, list(zip(self.rules.state[key].field.kinds, cell, strict=True)))

    def state_is(self, key: str, cell: Cell, value: Any, type_: Type | None = None) -> str:
        """Say what one value of the state is. `type_` is that of another edition."""
        type_ = type_ or self.rules.state[key].field.type
        if key == self.holder:
            return f"{self.holder_words(value, type_)} holds {self.territory(cell[0])}"
        if key == self.pieces:
            return f"{self.territory(cell[0])} has {self.count_of_pieces(value)}"
        called = self.state(key, cell)
        if cell and self.rules.state[key].field.kinds[0] is self.rules.board.territory and isinstance(type_, Number):
            place = self.territory(cell[0])
            if found := re.fullmatch(rf"the number of (\w+(?: \w+)?) in {re.escape(place)}", called):
                return f"{place} has {so_many(value, found[1])}"
        return _with_value(called, type_, value)

    def set_has(self, key: str, cell: Cell, has: int, lacks: int) -> str:
        """Say that a set of the state has some members, and lacks others."""
        type_ = self.rules.state[key].field.type
        parts = [
            f"{value_words(type_, bits)} {'is' if bits.bit_count() == 1 else 'are'}{negation}"
            for bits, negation in ((has, ""), (lacks, " not"))
            if bits
        ]
        whole = self.state(key, cell)
        is_plural = re.match(r"“?(\w+ ){0,2}\w+s\b", whole.replace("'s", "", 1))
        return f"{', and '.join(parts)}{',' * (len(parts) - 1)} {'among' if is_plural else 'in'} {whole}"

    def rule_is(self, key: str, arguments: Sequence[Any], type_: Type, value: Any) -> str:
        types = [parameter.type for parameter in self.rules.rules[key].parameters]
        return _with_value(self._called(key, list(zip(types, arguments, strict=True))), type_, value)

    def occasion(self, site: Site, arguments: Sequence[Any]) -> str:
        """Say at which point of play a site comes."""
        host = self.rules.declaration(site.name)
        if isinstance(host, r.Phase) and host.is_any_time:
            return "The game is waiting for a move"
        values = [value_words(each.type, value) for each, value in zip(host.parameters, arguments, strict=True)]
        called = self.words.called(site.name)
        left = [(each, values[at]) for at, each in enumerate(host.parameters) if at not in called]
        if isinstance(host, r.Phase) and site.part == "whole":
            return self.in_phase(site.name, values) + self._details([x for x in left if x[0] != host.parameters[0]])
        lead = "This is just after" if site.part == "after" else "Next comes"
        return f"{lead} {self.event(site.name, values)}{self._details(left)}"

    def in_phase(self, key: str, values: Sequence[str], adverb: str = "") -> str:
        """Say that a player is in a phase. `values` are the words for its arguments, of which the player is first."""
        phase = self.event(key, values)
        if re.match(r"“?\w+ing\b", phase):
            return f"{values[0]} is {adverb}{phase.strip('“”')}"
        return f"{values[0]} is {adverb}to move, in {phase}"

    def event(self, key: str, values: Sequence[str] = ()) -> str:
        """Name a step or a phase."""
        return self.words.of(key, values) if self.words.called(key) else f"“{self.words.of(key)}”"

    def _called(self, key: str, arguments: list[tuple[Type, Any]]) -> str:
        values = [value_words(type_, value) for type_, value in arguments]
        if called := self.words.called(key):
            left = [value for at, value in enumerate(values) if at not in called]
            return self.words.of(key, values) + f" (for {listed(left)})" * bool(left)
        noun = self.words.of(key)
        if arguments and arguments[0][0] is self.rules.seating.kind:
            return f"{values[0]}'s {noun}" + f" for {listed(values[1:])}" * bool(values[1:])
        return f"“{noun}”" + f" for {listed(values)}" * bool(values)

    def _details(self, arguments: list[tuple[n.Local, str]]) -> str:
        """Word the arguments of a step, as in " (for Red, from Brazil to Peru)"."""
        parts: list[str] = []
        for parameter, words in arguments:
            is_place = parameter.type is self.rules.board.territory
            if is_place and parameter.name == "source":
                parts.append(f"from {words}")
            elif is_place and parameter.name == "target" and parts and parts[-1].startswith("from "):
                parts[-1] += f" to {words}"
            elif len(parameter.name) == 1 or parameter.name == "target":
                way = "in" if is_place else "for" if parameter.type is self.rules.seating.kind else "with"
                parts.append(f"{way} {words}")
            elif parts and parts[-1].startswith("with "):
                parts[-1] += f" and {words} as the {spaced(parameter.name)}"
            else:
                parts.append(f"with {words} as the {spaced(parameter.name)}")
        return f" ({', '.join(parts)})" * bool(parts)


def _with_value(called: str, type_: Type, value: Any) -> str:
    words = value_words(type_, value)
    if type_ is BOOL and called.startswith(naming.WHETHER):
        clause = called.removeprefix(naming.WHETHER)
        return clause if value else _denied(clause)
    if isinstance(type_, Number) and (found := POSSESSION.fullmatch(called)):
        amount = so_many(value, found["things"])
        parts = (found["rest"], f" {amount}") if found["rest"].count(" ") == 1 else (f" {amount}", found["rest"])
        return f"{found['who']} {found['has']}{''.join(parts)}"
    if isinstance(type_, SetOf | ListOf) and not value:
        return f"{called}: none"
    return f"{called} is {words}" if isinstance(type_, Number) else f"{called}: {words}"


def _denied(clause: str) -> str:
    plain, count = re.subn(r"^((?!any)(?:an? |the )?\w+ (?:is|are|(?:has|have)(?= been)|may))\b", r"\1 not", clause)
    return plain if count else f"it is not the case that {clause}"


def value_words(type_: Type, value: Any) -> str:
    if isinstance(type_, SetOf) and value.bit_count() > MOST_LISTED + 1:
        shape = shape_of(type_)
        first = [shape.kind.show(shape.kind.parse(name)) for name in shape.export(value)[:3]]
        return listed([*first, f"{value.bit_count() - 3} more"])
    return str(shape_of(type_).show(value))


def so_many(count: int | str, things: str) -> str:
    """Put a number, or words such as "1 to 3", before a plural."""
    if str(count).removeprefix("only ") == "1":
        things = SINGULARS.get(things) or re.sub(r"ies$", "y", re.sub(r"(?<![su])(?<!ie)s$", "", things))
    return f"{count or 'no'} {things}"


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
