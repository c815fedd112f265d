"""Numbers that note which other values would have taken the code the same way.

A roll of 900 armies against 700 goes just as one of 9 against 7 does. Running it once with these in place of the
armies shows that, whatever the rules are: every comparison narrows a region in which the roll has one effect.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from math import inf
from typing import Any

Weights = tuple[int, ...]  # of each variable, in a sum


class Region:
    """The positions around one that the code cannot tell from it."""

    def __init__(self, position: Sequence[int]) -> None:
        self.position = position
        self.limits: dict[Weights, list[float]] = {}
        self.symbols: dict[tuple[Weights, int], Symbol] = {}
        self.units = [tuple(int(at == own) for at in range(len(position))) for own in range(len(position))]

    def symbol(self, weights: Weights, offset: int) -> Symbol | int:
        """Return the symbol for a sum. Equal sums are one object, so positions that hold them can be merged."""
        if (weights, offset) not in self.symbols:
            if not any(weights):
                return offset
            self.symbols[weights, offset] = Symbol(self, weights, offset)
        return self.symbols[weights, offset]

    def bounds(self) -> tuple[list[float], list[float], list[tuple[Weights, float, float]]]:
        """Return the least and the most of each variable, and the limits on sums of several."""
        own = [self.limits.get(unit, [-inf, inf]) for unit in self.units]
        others = [(weights, low, high) for weights, (low, high) in self.limits.items() if weights not in self.units]
        return [low for low, _ in own], [high for _, high in own], others


def concrete(value: Any) -> Any:
    """Replace the symbols in a value with their numbers, and pin the region to those numbers."""
    if type(value) is Symbol:
        return value.__index__()
    return tuple(map(concrete, value)) if type(value) is tuple else value


def _pinning(operation: Callable[[Any, Any], Any]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    return (lambda a, b: operation(concrete(a), concrete(b))), (lambda a, b: operation(concrete(b), concrete(a)))


class Symbol:
    __slots__ = ("limits", "offset", "region", "value", "weights")

    def __init__(self, region: Region, weights: Weights, offset: int) -> None:
        self.region = region
        self.weights = weights
        self.offset = offset
        self.value = sum(map(operator.mul, weights, region.position)) + offset
        self.limits = region.limits.setdefault(weights, [-inf, inf])

    def __lt__(self, other: Any) -> bool:
        if type(other) is Symbol:
            return bool(self - other < 0)
        limits = self.limits
        turn = other - self.offset
        if self.value < other:
            limits[1] = min(limits[1], turn - 1)
            return True
        limits[0] = max(limits[0], turn)
        return False

    def __le__(self, other: Any) -> bool:
        return self.__lt__(other + 1)

    def __gt__(self, other: Any) -> bool:
        return not self.__lt__(other + 1)

    def __ge__(self, other: Any) -> bool:
        return not self.__lt__(other)

    def __eq__(self, other: Any) -> bool:
        return other is not None and not self.__lt__(other) and self.__lt__(other + 1)

    def __bool__(self) -> bool:
        return self != 0

    def __index__(self) -> int:
        self.limits[:] = [self.value - self.offset] * 2
        return self.value

    def __format__(self, _: str) -> str:
        return str(self.value)

    def __add__(self, other: Any) -> Symbol | int:
        if type(other) is Symbol:
            return self.region.symbol(tuple(map(operator.add, self.weights, other.weights)), self.offset + other.offset)
        return self.region.symbol(self.weights, self.offset + other)

    def __mul__(self, other: Symbol | int) -> Symbol | int:
        factor = concrete(other)
        return self.region.symbol(tuple(weight * factor for weight in self.weights), self.offset * factor)

    def __neg__(self) -> Symbol | int:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __abs__(self) -> Symbol | int:
        return -self if self < 0 else self

    def __floordiv__(self, other: Symbol | int) -> int:
        divisor = concrete(other)
        quotient: int = self.value // divisor
        low = quotient * divisor if divisor > 0 else (quotient + 1) * divisor + 1
        self.__lt__(low)  # these narrow the region to where the quotient is the same
        self.__lt__(low + abs(divisor))
        return quotient

    __hash__ = object.__hash__
    __radd__ = __add__
    __rmul__ = __mul__
    __rfloordiv__ = _pinning(operator.floordiv)[1]
    __mod__, __rmod__ = _pinning(operator.mod)
