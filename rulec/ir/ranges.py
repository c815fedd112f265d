"""The range of an operator's result, from the types of its arguments."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from rulec.ir.types import NUMBER, Kind, ListOf, Number, SetOf, Type, join
from rulec.runtime.shapes import LARGEST


def of_numbers(narrowed: Callable[..., Type | None]) -> Callable[..., Type | None]:
    return lambda *types: narrowed(*(type_ if isinstance(type_, Number) else NUMBER for type_ in types))


def clipped(low: int, high: int) -> Number:
    return Number(max(-LARGEST, min(LARGEST, low)), max(-LARGEST, min(LARGEST, high)))


def extremes(evaluate: Callable[[int, int], int], a: Number, b: Number) -> tuple[int, int]:
    """Return the lowest and highest results of a sum, difference or product, which may be too large for a number."""
    corners = [evaluate(x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    return min(corners), max(corners)


def arithmetic(evaluate: Callable[[int, int], int]) -> Callable[..., Type | None]:
    return of_numbers(lambda a, b: clipped(*extremes(evaluate, a, b)))


@of_numbers
def quotient(a: Number, b: Number) -> Number | None:
    if b.low < 0 < b.high:
        return None
    divisors = [divisor or (1 if b.high > 0 else -1) for divisor in (b.low, b.high)]
    corners = [x // y for x in (a.low, a.high) for y in divisors]
    return Number(min(corners), max(corners))


@of_numbers
def remainder(a: Number, b: Number) -> Number:
    if a.low == a.high and b.low == b.high != 0:
        return Number(a.low % b.low, a.low % b.low)
    return Number(min(0, b.low + 1), max(0, b.high - 1))


@of_numbers
def dice(_: Number, sides: Number) -> ListOf:
    return ListOf(Number(1, max(1, sides.high)))


def position(member: Type) -> Number | None:
    return Number(1, max(1, member.size)) if isinstance(member, Kind) else None


def listed(*items: Type) -> ListOf | None:
    item = reduce(lambda a, b: join(a, b) or a, items) if items else None
    return None if item is None or isinstance(item, SetOf | ListOf) else ListOf(item)
