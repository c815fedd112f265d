"""A list is a tuple of numbers."""

from __future__ import annotations

from collections.abc import Sequence


def without_items(items: Sequence[int], others: Sequence[int]) -> tuple[int, ...]:
    """Take each of the others out once, from the front."""
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return tuple(left)


def distinct_items(items: Sequence[int]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(items))


def sorted_by(items: Sequence[int], keys: Sequence[int], highest_first: int) -> tuple[int, ...]:
    return tuple([items[at] for at in sorted(range(len(items)), key=keys.__getitem__, reverse=bool(highest_first))])
