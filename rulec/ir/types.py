"""The types of the language."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from rulec.runtime.shapes import LARGEST, LONGEST_LIST, NO_NUMBER, with_article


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


@dataclass(frozen=True, slots=True)
class Maybe:
    inner: Number | Kind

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


Scalar: TypeAlias = Number | Kind | Maybe
Type: TypeAlias = Scalar | SetOf | ListOf

NUMBER = Number()
COUNT = Number(0)
BOOL = Kind("Bool", ("false", "true"))
UNDECIDED = Kind("?", ())  # what `none`, `{}` and `[]` hold until their surroundings say


def item_of(type_: Type | None) -> Scalar | None:
    return type_.kind if isinstance(type_, SetOf) else type_.item if isinstance(type_, ListOf) else None


def core_of(type_: Type) -> Number | Kind:
    """Return the numbers or kind that a value of this type is made of."""
    inner = item_of(type_) or type_
    assert not isinstance(inner, SetOf | ListOf)
    return inner.inner if isinstance(inner, Maybe) else inner


def words_in(type_: Type) -> int:
    if isinstance(type_, SetOf):
        return max(1, -(-type_.kind.size // 64))
    return 1 + LONGEST_LIST if isinstance(type_, ListOf) else 1


def widened(type_: Type) -> Type:
    """Return the same type with any range of numbers opened up."""
    return type_ if isinstance(core_of(type_), Kind) else _rebuilt(type_, NUMBER)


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


def _rebuilt(shape: Type, core: Number | Kind) -> Type:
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
        case Kind():
            return "true or false" if type_ is BOOL else with_article(type_.name)
        case Maybe():
            return f"{described(type_.inner)} or none"
        case _:
            return f"a {widened(type_)}"
