"""Writing a map as tidy `.risk`."""

from __future__ import annotations

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

import regex

from rulec.findings import printable
from rulec.maps.draft import Draft, Land, Region
from rulec.runtime.shapes import spaced
from rulec.syntax.spelling import NAME_PART

WIDTH = 120
MAX_NAME_LENGTH = 60
LETTERS = regex.compile(rf"[\p{{L}}\p{{N}}]{NAME_PART}*")


def as_risk(draft: Draft, taken: Iterable[str]) -> str:
    """Print a map as `.risk`, using none of the names that are `taken`."""
    names = _NameAllocator(taken)
    region_of: dict[Land, Region] = {}
    for region in sorted(draft.regions, key=lambda region: len(region.lands)):
        region_of |= {land: region for land in region.lands if land not in region_of}
    regions = [names.new(region.name, "Continent") for region in draft.regions]
    own = {land: names.new(land.name, "Territory") for land in draft.lands.values()}
    lines = [f"# {_one_line(credit)}" for credit in draft.credits] + [f"map {_quoted(draft.title)}:"]
    written: set[Land] = set()
    for region, name in zip(draft.regions, regions, strict=True):
        inside = [land for land in region.lands if region_of[land] is region]
        covered = _listing("covers", (own[land] for land in region.lands if region_of[land] is not region))
        head = f"continent {_member(name, region.name)} bonus {region.bonus}"
        lines += _wrapped(head, covered + ":" * bool(inside), 4, 12 if inside else 8)
        for land in inside:
            lines += _territory(land, own, written)
            written.add(land)
    comments = [f"# {_one_line(line)}" for line in draft.left_out]
    return "\n".join([*lines, *[""] * bool(comments), *comments, ""])


def _territory(land: Land, names: dict[Land, str], written: set[Land]) -> Iterator[str]:
    head = _member(names[land], land.name)
    head += f" at {round(land.position[0])}, {round(land.position[1])}" if land.position else ""
    head += f" suit {land.suit}" if land.suit else ""
    borders = (names[other] for other in land.reaches if land in other.reaches and other not in written)
    one_way = (names[other] for other in land.reaches if land not in other.reaches)
    yield from _wrapped(head, _listing("borders", borders) + _listing("reaches", one_way), 8, 12)
    if land.outlines:
        rings = (" ".join(f"{_number(x)},{_number(y)}" for x, y in ring) for ring in land.outlines)
        yield f'{"":12}outline "{"; ".join(rings)}"'


def _number(value: float) -> str:
    return f"{value + 0:.4f}".rstrip("0").rstrip(".")


def _listing(word: str, names: Iterable[str]) -> str:
    return f" {word} {joined}" if (joined := ", ".join(names)) else ""


def _wrapped(head: str, rest: str, margin: int, further: int) -> list[str]:
    """Wrap a declaration to the line width. Its head may have a name in quotes, so the head is never broken."""
    if margin + len(head) + len(rest) <= WIDTH or len(rest) < 2:
        return [" " * margin + head + rest]
    indent = " " * further
    return [" " * margin + head, *textwrap.wrap(rest.strip(), WIDTH, initial_indent=indent, subsequent_indent=indent)]


def _member(name: str, shown: str) -> str:
    return name if spaced(name) == shown else f"{name} {_quoted(shown)}"


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", _one_line(text)) + '"'


class _NameAllocator:
    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._repeats = Counter[str]()

    def new(self, shown: str, what: str) -> str:
        words = LETTERS.findall(re.sub("['’]", "", shown).replace("_", " "))
        stem = unicodedata.normalize("NFC", "".join(word[0].upper() + word[1:] for word in words))[:MAX_NAME_LENGTH]
        stem = "".join(c for c in stem if LETTERS.fullmatch(f"x{c}"))
        name = stem = stem if stem[:1].isalpha() else what + stem
        while name in self._taken:
            self._repeats[stem] += 1
            name = f"{stem}_{self._repeats[stem] + 1}"
        self._taken.add(name)
        return name
