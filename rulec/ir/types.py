"""The types of the language."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import NamedTuple, TypeAlias

from rulec.runtime.shapes import LARGEST, LONGEST_LIST, NO_NUMBER, SHORT_LIST, with_article


@dataclass(frozen=True, slots=True)
class Number:
    low: int = -LARGEST
    high: int = LARGEST

    def __contains__(self, other: Number) -> bool:
        return self.low <= other.low and other.high <= self.high

    def __str__(self) -> str:
        if self.high == LARGEST:
            return {-LARGEST: "Number", 0: "Count"}.get(self.low, f"{self.low}..")
        return f"{self.low}..{self.high}"


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    members: tuple[str, ...] = field(repr=False)
    labels: tuple[tuple[str, str], ...] = field(default=(), repr=False)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {member: number for number, member in enumerate(self.members)}

    @property
    def size(self) -> int:
        return len(self.members)

    @property
    def everyone(self) -> int:
        return (1 << self.size) - 1

    def __str__(self) -> str:
        return self.name


class RecordField(NamedTuple):
    name: str
    type: Scalar


@dataclass(frozen=True, eq=False)
class Record:
    """Held as one number, whose digits are its fields. The first field is the highest digit."""

    name: str
    fields: tuple[RecordField, ...] = field(repr=False)
    wording: tuple[str | int, ...] = field(repr=False)  # words, and the numbers of the fields that stand among them

    @cached_property
    def size(self) -> int:
        return prod(values_in(each.type) for each in self.fields)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Maybe:
    inner: Core

    @property
    def none(self) -> int:
        return self.inner.size if isinstance(self.inner, Kind) else NO_NUMBER

    def __str__(self) -> str:
        return f"{self.inner}?"


@dataclass(frozen=True, slots=True)
class SetOf:
    kind: Kind

    def __str__(self) -> str:
        return f"set of {self.kind}"


@dataclass(frozen=True, slots=True)
class ListOf:
    item: Scalar

    def __str__(self) -> str:
        return f"list of {self.item}"


Core: TypeAlias = Number | Kind | Record
Scalar: TypeAlias = Core | Maybe
Type: TypeAlias = Scalar | SetOf | ListOf

NUMBER = Number()
COUNT = Number(0)
BOOL = Kind("Bool", ("false", "true"))
UNDECIDED = Kind("?", ())  # what `none`, `{}` and `[]` hold until their surroundings say


def item_of(type_: Type | None) -> Scalar | None:
    return type_.kind if isinstance(type_, SetOf) else type_.item if isinstance(type_, ListOf) else None


def values_in(type_: Scalar) -> int:
    if isinstance(type_, Maybe):
        return values_in(type_.inner) + 1
    return type_.high - type_.low + 1 if isinstance(type_, Number) else type_.size


def core_of(type_: Type) -> Core:
    """Return the numbers, kind or record that a value of this type is made of."""
    inner = item_of(type_) or type_
    assert not isinstance(inner, SetOf | ListOf)
    return inner.inner if isinstance(inner, Maybe) else inner


def words_in(type_: Type) -> int:
    if isinstance(type_, SetOf):
        return max(1, -(-type_.kind.size // 64))
    return 1 + LONGEST_LIST if isinstance(type_, ListOf) else 1


def usual_words_in(type_: Type) -> int:
    """Give a type's size as the limits on state and work count it, since most of a list is hardly ever touched."""
    return 1 + SHORT_LIST if isinstance(type_, ListOf) else words_in(type_)


def widened(type_: Type) -> Type:
    """Return the same type with any range of numbers opened up."""
    return _rebuilt(type_, NUMBER) if isinstance(core_of(type_), Number) else type_


def join(a: Type, b: Type) -> Type | None:
    """Return the smallest type that holds the values of both, if there is one."""
    if a is b:
        return a
    if isinstance(a, SetOf) != isinstance(b, SetOf) or isinstance(a, ListOf) != isinstance(b, ListOf):
        return None
    x, y = core_of(a), core_of(b)
    shape = a if isinstance(item_of(a) or a, Maybe) else b
    if isinstance(x, Number) and isinstance(y, Number):
        return _rebuilt(shape, Number(min(x.low, y.low), max(x.high, y.high)))
    if x is y or UNDECIDED in (x, y):
        return _rebuilt(shape, y if x is UNDECIDED else x)
    return None


def _rebuilt(shape: Type, core: Core) -> Type:
    if isinstance(shape, SetOf):
        assert isinstance(core, Kind)
        return SetOf(core)
    item: Scalar = Maybe(core) if isinstance(item_of(shape) or shape, Maybe) else core
    return ListOf(item) if isinstance(shape, ListOf) else item


def described(type_: Type) -> str:
    """Word a type as a message names it."""
    if core_of(type_) is UNDECIDED:
        return "none" if isinstance(type_, Maybe) else f"an empty {'set' if isinstance(type_, SetOf) else 'list'}"
    match type_:
        case Number():
            return "a number"
        case Kind() | Record():
            return "true or false" if type_ is BOOL else with_article(type_.name)
        case Maybe():
            return f"{described(type_.inner)} or none"
        case _:
            return f"a {widened(type_)}"
