"""A player's view, laid out as the spec's `show` lines ask. Both tables draw from this."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulec.engine.shapes import shape_of
from rulec.ir.rules import Rules, Shown
from rulec.ir.types import Kind, ListOf, Record, SetOf, Type
from rulec.play.live import MoveStage, StageAfter
from rulec.runtime.events import values_of_kind
from rulec.runtime.shapes import Shape

Fact = tuple[str, list[str]]  # a label, and its values in words


class Token(NamedTuple):
    letters: str  # that tell it from the other tokens
    label: str
    player: str | None  # whose colour it has


@dataclass
class Land:
    owner: str | None = None
    hidden: bool = False
    pieces: list[str] = field(default_factory=list)
    count: int | None = None  # of the first pieces that are shown
    marks: list[tuple[str, str]] = field(default_factory=list)  # how, and the label
    tokens: list[Token] = field(default_factory=list)
    mark_players: list[str | None] = field(default_factory=list)  # whose each mark is, if it is one player's


class Plan(NamedTuple):
    """Something that is to happen in a territory, or from one to another, such as an order."""

    label: str
    places: list[str]
    figure: str


@dataclass(frozen=True)
class Side:
    name: str
    label: str
    territories: int  # that can be seen
    facts: list[Fact]


class Display:
    def __init__(self, rules: Rules, view: Mapping[str, Any], seats: Sequence[str]) -> None:
        self._view = view
        self._player = rules.seating.kind
        unseen = {name for name, state in rules.state.items() if state.else_none and view.get(name) is None}
        self._shown = [each for each in rules.shown if each.name in view and each.name not in unseen]
        self._tags = {each.kinds[0].name: each for each in self._in_role("tag")}
        self._tokens = list(self._placed_tokens([each for each in rules.shown if each.role == "token"]))
        places = rules.board.territory.members
        on_map = rules.board.on_map.bit_length()
        self.lands = {name: self.land(name) for name in places[:on_map]}
        held = Counter(land.owner for land in self.lands.values())
        self.sides = [
            Side(name, self._label(self._player, name), held[name], list(self._player_facts(name)))
            for name in (*seats, *self._player.members[rules.seating.seat_count :])
        ]
        self.facts = self._facts([each for each in self._in_role("") if self._player not in each.kinds])
        self.facts += self._off_the_map(rules.board.territory, places[on_map:])
        self.form = self._facts(self._in_role("form"))
        self.has_form = any(_is_in_view(view[each.name]) for each in self._in_role("form"))
        self.key = [(each.role, each.label) for each in self._in_role("pieces")]
        self.key += sorted({mark for land in self.lands.values() for mark in land.marks})
        self.token_key = sorted({(token.letters, token.label) for land in self.lands.values() for token in land.tokens})
        self.lists = [each.label for each in self._shown if _is_list_of_records(each, self._player)]  # one to a line

    def label(self, shape: Shape, value: Any) -> str:
        words = shape.show(shape.parse(value))
        tag = self._tags.get(getattr(shape, "name", ""))
        tagged = self._view[tag.name].get(value) if tag else None
        return words if tag is None or tagged is None else f"{words} ({tag.label}{_shown(tag.type, tagged)})"

    def option(self, stage: MoveStage, value: Any) -> str:
        return stage.label(value) if stage.decision.has_labels else self.label(stage.shape, value)

    def lists_of(self, player: str) -> list[Fact]:
        return [fact for side in self.sides if side.name == player for fact in side.facts if fact[0] in self.lists]

    def move_words(self, stage_after: StageAfter, move: Sequence[Any]) -> str:
        stages = (stage_after(move[:at]) for at in range(len(move)))
        return ", ".join(self.label(stage.shape, value) for stage, value in zip(stages, move, strict=True) if stage)

    def _label(self, type_: Type, value: Any) -> str:
        return self.label(shape_of(type_), value)

    def _in_role(self, *roles: str) -> list[Shown]:
        return [each for each in self._shown if each.role in roles]

    def land(self, name: str) -> Land:
        land = Land(tokens=[token for place, token in self._tokens if place == name])
        for each in self._shown:
            seen = self._view[each.name]
            if each.role in ("outline", "highlight"):
                if keys := [key for key, lands in (seen if each.kinds else {None: seen}).items() if name in lands]:
                    land.marks.append((each.role, each.label))
                    land.mark_players.append(keys[0] if self._player in each.kinds and len(keys) == 1 else None)
            elif each.role == "colour":
                land.owner = seen.get(name)
                land.hidden = name not in seen
            elif each.role == "pieces":
                text, count = self._pieces(each, seen[name]) if name in seen else ("?", None)
                if not land.pieces:
                    land.count = count
                    land.pieces = [text]
                elif count:  # a further figure says what it counts
                    land.pieces.append(text + each.label[:1] * text.isdecimal())
        return land

    def plans(self, territory: Kind) -> Iterator[Plan]:
        """Find what can be drawn of the lists of records, and of the numbers that are kept for two territories."""
        for each in self._in_role(""):
            seen = self._view[each.name]
            if each.kinds == (territory, territory):
                cells = (([start, end], value) for start, row in seen.items() for end, value in row.items())
                yield from (Plan(each.label, ends, str(value)) for ends, value in cells if value and type(value) is int)
            elif _is_list_of_records(each, self._player):
                assert isinstance(each.type, ListOf)
                shape = shape_of(each.type.item)
                for record in (record for own in (seen.values() if each.kinds else [seen]) for record in own or ()):
                    places = list(values_of_kind(territory.name, shape, record))
                    numbers = [str(value) for value in values_of_kind(None, shape, record) if type(value) is int]
                    if len(places) == 2 or (len(places) == 1 and numbers):
                        yield Plan(each.label, places, " ".join(numbers))

    def arrivals(self, before: Display, name: str) -> list[str]:
        """List the figures by which a territory's pieces have grown."""
        figures = []
        for at, each in enumerate(self._in_role("pieces")):
            now, was = (display.seen(each).get(name) for display in (self, before))
            if now is not None and was is not None:
                text, count = self._pieces(each, _growth(now, was))
                figures += [text + each.label[:1] * (at > 0 and text.isdecimal())] if count else []
        return figures

    def seen(self, shown: Shown) -> Any:
        return self._view[shown.name]

    def _placed_tokens(self, every: list[Shown]) -> Iterator[tuple[str, Token]]:
        """Yield each token that can be seen, with its territory. Its letters do not depend on what can be seen."""
        sorts = [(each, member) for each in every for member in (each.kinds[0].members if each.kinds else [None])]
        names = [
            each.label if member is None or self._player in each.kinds else self._label(each.kinds[0], member)
            for each, member in sorts
        ]
        letters = _initials(names)
        for (each, member), name in zip(sorts, names, strict=True):
            if each in self._shown:
                seen = self._view[each.name] if member is None else self._view[each.name].get(member)
                label = each.label if name == each.label else f"{each.label}: {name}"
                token = Token(letters[name], label, member if self._player in each.kinds else None)
                yield from ((place, token) for place in ([seen] if isinstance(seen, str) else seen or ()))

    def _off_the_map(self, kind: Kind, places: Sequence[str]) -> Iterator[Fact]:
        for name in places:
            land = self.land(name)
            force = [self._label(self._player, land.owner)] if land.owner else []
            force += [" · ".join(land.pieces)] if land.count else []
            words = [", ".join(force)] if force else []
            words += [label for _, label in land.marks] + list(map(token_words, land.tokens))
            yield from [(self._label(kind, name), words)] if words else []

    def _pieces(self, shown: Shown, value: Any) -> tuple[str, int]:
        if isinstance(value, dict):
            initials = (f"{count}{self._label(shown.kinds[1], unit)[:1]}" for unit, count in value.items() if count)
            return " ".join(initials), sum(value.values())
        return ("-".join(map(str, value)), sum(value)) if isinstance(value, list) else (str(value), value)

    def _player_facts(self, player: str) -> Iterator[Fact]:
        for each in (each for each in self._in_role("", "outline", "highlight", "token") if self._player in each.kinds):
            at = each.kinds.index(self._player)
            own = _slice(self._view[each.name], at, player)
            words = (
                [str(own)] if type(own) is int else self._words(own, each.kinds[:at] + each.kinds[at + 1 :], each.type)
            )
            yield from [(each.label, words)] if words else []

    def _facts(self, shown: list[Shown]) -> list[Fact]:
        facts = ((each.label, self._words(self._view[each.name], each.kinds, each.type)) for each in shown)
        return [fact for fact in facts if fact[1]]

    def _words(self, value: Any, kinds: Sequence[Kind], type_: Type) -> list[str]:
        """Put a value into words, or return none if it is empty, zero or false."""
        if not value:
            return []
        if kinds:
            cells = ((key, self._words(cell, kinds[1:], type_)) for key, cell in value.items())
            joint = " → " if len(kinds) > 1 else ": "
            comma = "; " if isinstance(type_, ListOf) and isinstance(type_.item, Record) else ", "
            return [f"{self._label(kinds[0], key)}{joint}{comma.join(words)}" for key, words in cells if words]
        if isinstance(type_, SetOf | ListOf):
            return [self._label(type_.kind if isinstance(type_, SetOf) else type_.item, item) for item in value]
        return [self._label(type_, value)]


def _growth(now: Any, was: Any) -> Any:
    if isinstance(now, dict):
        return {key: _growth(count, was.get(key, 0)) for key, count in now.items()}
    return list(map(_growth, now, was)) if isinstance(now, list) else max(0, now - was)


def token_words(token: Token) -> str:
    return f"{token.player}'s {token.label.lower()}" if token.player else token.label


def _is_list_of_records(shown: Shown, player: Kind) -> bool:
    is_one_list = not shown.kinds or (shown.kinds == (player,) and not shown.role)
    return is_one_list and isinstance(shown.type, ListOf) and isinstance(shown.type.item, Record)


def _initials(names: Sequence[str]) -> dict[str, str]:
    """Give each name its first letter, with a second letter or else a number where that is taken."""
    found: dict[str, str] = {}
    for at, name in enumerate(dict.fromkeys(names), 1):
        first = name[:1].upper()
        tried = (first, *(first + letter for letter in name[1:] if letter.isalnum()))
        found[name] = next((each for each in tried if each not in found.values()), f"{first}{at}")
    return found


def _shown(type_: Type, value: Any) -> str:
    shape: Shape = shape_of(type_)
    return shape.show(shape.parse(value))


def _slice(table: Mapping[str, Any], depth: int, key: str) -> Any:
    return table.get(key) if depth == 0 else {name: _slice(row, depth - 1, key) for name, row in table.items()}


def _is_in_view(value: Any) -> bool:
    """Say whether a view has any cell of some state. It keeps the rows of an array whose cells are all hidden."""
    return any(map(_is_in_view, value.values())) if isinstance(value, dict) else value != []
