"""Last touches to what the rules say, before a person reads it."""

from __future__ import annotations

import re
from collections.abc import Sequence

Die = tuple[int, int]  # its sides, and the face that is up
SINGULARS = {"armies": "army", "territories": "territory", "dice": "die"}
SINGULARS |= {f"{noun}s": noun for noun in ("unit", "card", "set", "hit", "round", "turn", "player", "point")}
_ONE_OF_MANY = re.compile(rf"(?<![\d,.])(?<!to )(?<!or )\b1 ({'|'.join(SINGULARS)})\b")
_ONE_TO_ONE = re.compile(rf"\bfrom 1 to 1(?![,.]?\d)|(?<![\d,.])1 to 1(?= ({'|'.join(SINGULARS)})\b)")
_EVERY_ONE = re.compile(rf"\bevery 1 (?=({'|'.join(SINGULARS.values())})\b)")


def with_singulars(text: str) -> str:
    """Make a noun singular after a count of 1, so that "1 armies" becomes "1 army"."""
    if "1 " not in text:
        return text
    text = _ONE_OF_MANY.sub(lambda found: f"1 {SINGULARS[found[1]]}", _ONE_TO_ONE.sub("1", text))
    return _EVERY_ONE.sub("every ", text)


def in_the_order_told(dice: Sequence[Die], numbers: Sequence[int]) -> list[Die]:
    """Match thrown dice to an event's numbers, or return none unless it tells every face.

    Of tied dice in a ranked list, the larger comes first.
    """
    if sorted(numbers, reverse=True) == list(numbers):
        dice = sorted(dice, reverse=True)
    left = list(dice)
    told = []
    for number in numbers:
        if die := next((die for die in left if die[1] == number), None):
            left.remove(die)
            told.append(die)
    return [] if left else told
