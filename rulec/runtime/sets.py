"""A set is an int with one bit for each member of its kind."""

from __future__ import annotations

from collections.abc import Sequence


class Pieces(dict[int, tuple[int, ...]]):
    """The members of sets whose bits lie close together."""

    def __missing__(self, bits: int) -> tuple[int, ...]:
        if len(self) >= 20_000:
            self.clear()
        lowest = max(0, (bits & -bits).bit_length() - 1)
        found = self[bits] = tuple(member for member in range(lowest, bits.bit_length()) if bits >> member & 1)
        return found


class Members(dict[int, tuple[int, ...]]):
    """`MEMBERS[bits]` is the members of a set, in order. Small sets come up again and again, so they are kept."""

    def __missing__(self, bits: int) -> tuple[int, ...]:
        found = PIECES[bits & 0xFFF] + PIECES[bits & 0xFFF000] + PIECES[bits & 0xFFF000000] + PIECES[bits & 0xFFF000000000]
        rest = bits >> 48 << 48 if bits > 0xFFFFFFFFFFFF else 0
        while rest:
            piece = rest & 0xFF << ((rest & -rest).bit_length() - 1) // 8 * 8
            found, rest = found + PIECES[piece], rest ^ piece
        if len(found) <= 8:
            if len(self) >= 20_000:
                self.clear()
            self[bits] = found
        return found


PIECES = Pieces()
MEMBERS = Members()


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
