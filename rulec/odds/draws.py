"""Stand-ins for a game's random numbers: one gives each way that they can fall in turn, and one counts them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import Any

from rulec.odds.chain import TooManyCases
from rulec.odds.symbols import concrete
from rulec.runtime.chance import Chance
from rulec.runtime.sets import members_of

MAX_THROWS = 300_000
DRAW = 4  # units of work, for a draw and what is done with it


@cache
def _throws(count: int, sides: int, in_order: bool) -> list[tuple[tuple[int, ...], int]]:
    """List every throw of the dice, each with the number of ways to get it."""
    if (comb(sides + count - 1, count) if in_order else sides**count) > MAX_THROWS:
        raise TooManyCases
    if not in_order:
        return [(faces, 1) for faces in product(range(1, sides + 1), repeat=count)]
    throws = combinations_with_replacement(range(sides, 0, -1), count)
    return [(faces, factorial(count) // prod(map(factorial, Counter(faces).values()))) for faces in throws]


class DrawCounter(Chance):
    """A mixin for a game's state, which measures a simulated battle by its draws."""

    drawn = 0

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        self.drawn += DRAW + count
        return super().roll(count, sides)

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        self.drawn += DRAW
        return super().roll_sorted(count, sides)

    def pick(self, options: Sequence[int]) -> int:
        self.drawn += DRAW
        return super().pick(options)


class DrawEnumerator:
    """A mixin for a game's state. Code is run once for each path: the option that each of its draws takes."""

    ratio: Callable[[int, int], Any]
    chance: Any
    _path: list[list[int]]  # for each draw, the option taken and how many there are
    _drawn: int

    def first_path(self, chance: Any) -> None:
        self._path = []
        self._drawn = 0
        self.chance = chance

    def next_path(self, chance: Any) -> bool:
        path = self._path
        while path and path[-1][0] + 1 == path[-1][1]:
            path.pop()
        if path:
            path[-1][0] += 1
        self._drawn = 0
        self.chance = chance
        return bool(path)

    def _option(self, options: int) -> int:
        if self._drawn == len(self._path):
            self._path.append([0, options])
        self._drawn += 1
        return self._path[self._drawn - 1][0]

    def toss(self, ways: int) -> int:
        if (ways := concrete(ways)) == 1:
            return 0
        self.chance *= self.ratio(1, ways)
        return self._option(ways)

    def pick(self, options: Sequence[int]) -> int:
        return options[self.toss(len(options))]

    def bot_pick(self, bits: int) -> int:
        return self.pick(members_of(bits))

    def roll(self, count: int, sides: int, in_order: bool = False) -> tuple[int, ...]:
        count = concrete(count)
        sides = concrete(sides)
        throws = _throws(count, sides, in_order)
        faces, ways = throws[self._option(len(throws))]
        self.chance *= self.ratio(ways, sides**count)
        return faces

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        return self.roll(count, sides, in_order=True)
