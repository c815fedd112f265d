"""A set is an int with one bit for each member of its kind."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache


def subsets(first: int, count: int) -> list[tuple[int, ...]]:
    """Return the members of every set over `count` members from `first`, by its bits."""
    table: list[tuple[int, ...]] = [()]
    for member in range(first, first + count):
        table += [(*members, member) for members in table]
    return table


MEMBERS_0_UP, MEMBERS_11_UP, MEMBERS_22_UP, MEMBERS_33_UP = (subsets(first, 11) for first in (0, 11, 22, 33))


@lru_cache(maxsize=4096)
def members_of(bits: int) -> tuple[int, ...]:
    found = (
        MEMBERS_0_UP[bits & 0x7FF]
        + MEMBERS_11_UP[bits >> 11 & 0x7FF]
        + MEMBERS_22_UP[bits >> 22 & 0x7FF]
        + MEMBERS_33_UP[bits >> 33 & 0x7FF]
    )
    if bits <= 0xFFFFFFFFFFF:
        return found
    rest = bits >> 44 << 44
    higher = []
    while rest:
        first = (rest & -rest).bit_length() - 1
        higher += [first + member for member in MEMBERS_0_UP[rest >> first & 0x7FF]]
        rest = rest >> first + 11 << first + 11
    return (*found, *higher)


class SmallSets(dict[int, tuple[int, ...]]):
    """The members of sets that are met again and again, such as some of a territory's neighbours."""

    def __missing__(self, bits: int) -> tuple[int, ...]:
        if len(self) > 50_000:
            self.clear()
        return self.setdefault(bits, members_of(bits))


SMALL_SETS = SmallSets()


def meeting_tables(sets: Sequence[int]) -> list[list[int]]:
    """Tabulate, for each 11 bits of a set and each value of them, which of `sets` it has a member in common with."""
    tables = [[0] for _ in range(4)]
    for member in range(44):
        holders = bits_of(*(at for at, bits in enumerate(sets) if bits >> member & 1))
        tables[member // 11] += [met | holders for met in tables[member // 11]]
    return tables


def bits_of(*members: int) -> int:
    return sum(1 << member for member in set(members))


def reachable_from(start: int, through: int, borders: Sequence[int]) -> int:
    reached = edge = 1 << start
    while edge:
        beyond = 0
        for territory in members_of(edge):
            beyond |= borders[territory]
        edge = beyond & through & ~reached
        reached |= edge
    return reached
