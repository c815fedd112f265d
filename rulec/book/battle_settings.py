"""A staged battle's settings in a player's words, such as "with a bunker" or "with 1 extra attacking cavalry"."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rulec.findings import listed
from rulec.runtime.shapes import spaced, with_article

ABSENT = ("no", "none", "0")
NOT_A_NOUN = re.compile(r"(is|has|was|can|may|no|at|by|in|on|from|with|across|under|over) |.*\w{3}ed$")


def changed(name: str, usual: str, value: str) -> str:
    """Word one setting that is not at its usual value, to follow "The same chance"."""
    noun = spaced(name)
    if value in ("yes", "no"):
        return _switched(noun, value == "yes")
    if value == "none":
        return f"with no {noun}"
    if not re.fullmatch(r"-?\d+", value):
        return f"with {value} as the {noun}"
    if usual != "0" or NOT_A_NOUN.match(noun):
        return f"with the {noun} at {value}"
    count = abs(int(value))
    noun = _singular(noun) if count == 1 else noun
    return f"with {count} extra {noun}" if int(value) > 0 else f"with {count} {noun} fewer"


def assumed(usual: Mapping[str, str]) -> str:
    """Say what the first table takes for granted, after a space, or nothing if there are no settings."""
    absent = [name for name, value in usual.items() if value in ABSENT and not NOT_A_NOUN.match(spaced(name))]
    parts = [changed(name, "", value) for name, value in usual.items() if name not in absent]
    parts += [f"with no {listed([spaced(name) for name in absent], 'or')}"] * bool(absent)
    return f" This table is for a battle {listed(parts)}." if parts else ""


def _switched(noun: str, is_on: bool) -> str:
    if NOT_A_NOUN.match(noun):
        return f"where “{noun}” {'applies' if is_on else 'does not apply'}"
    if not is_on:
        return f"with no {noun}"
    return f"with {with_article(noun) if _singular(noun) == noun else noun}"


def _singular(noun: str) -> str:
    return re.sub(r"(?<![sui])s$", "", re.sub(r"(?<=sh|ch|ss)es$", "", re.sub(r"(?<=\w\w)ies$", "y", noun)))
