"""A set is an int with one bit for each member of its kind."""

from __future__ import annotations

from collections.abc import Sequence


class MemberCache(dict[int, tuple[int, ...]]):
    """`MEMBERS[bits]` is the members of a set, in order. Games meet the same few sets again and again."""

    def __missing__(self, bits: int) -> tuple[int, ...]:
        if len(self) >= 20_000 or (len(self) >= 500 and bits >> 1024):
            self.clear()
        lowest = (bits & -bits).bit_length() - 1
        if bits == 0:
            found: tuple[int, ...] = ()
        elif bits >> (lowest // 8 * 8) < 256:
            found = tuple(member for member in range(lowest, bits.bit_length()) if bits >> member & 1)
        else:  # halves are shared between sets, so most of the work is found done
            cut = (lowest // 8 + (bits.bit_length() - 1) // 8 + 1) // 2 * 8
            found = self[bits & ((1 << cut) - 1)] + self[bits >> cut << cut]
        self[bits] = found
        return found


MEMBERS = MemberCache()


def bits_of(*members: int) -> int:
    return sum(1 << member for member in set(members))


def reachable_from(start: int, through: int, borders: Sequence[int]) -> int:
    reached = edge = 1 << start
    while edge:
        beyond = 0
        for territory in MEMBERS[edge]:
            beyond |= borders[territory]
        edge = beyond & through & ~reached
        reached |= edge
    return reached
