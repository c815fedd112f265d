"""Writing a map as tidy `.risk`."""

from __future__ import annotations

import re
import statistics
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

import regex

from rulec.findings import printable
from rulec.maps.draft import Draft, Land, Mission, Region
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
    if draft.missions:
        lines += _missions(
            draft, names, {id(region): name for region, name in zip(draft.regions, regions, strict=True)}
        )
    return "\n".join([*lines, ""])


def _missions(draft: Draft, names: _NameAllocator, regions: dict[int, str]) -> Iterator[str]:
    """Write the missions as amendments to the `missions` library, which a game without it passes over."""
    optional = 'allow missing-target "Only some games have missions"'
    missions = {names.new(f"Mission {at}", "Mission"): mission for at, mission in enumerate(draft.missions, 1)}
    yield from ("", "> This map has missions of its own.")
    for at, name in enumerate(missions, 1):
        yield from (">", f"> {at}. {{{name}}}")
    yield optional
    yield "replace Mission with " + ",\n    ".join(f"{name} {_quoted(each.text)}" for name, each in missions.items())
    columns: dict[str, tuple[str, Callable[[Mission], object]]] = {
        "mission_continents": ("{}", lambda m: "{" + ", ".join(regions[id(region)] for region in m.regions) + "}"),
        "mission_other_continents": ("0", lambda m: m.other_regions),
        "mission_territories": ("0", lambda m: m.territories or ("wide_empire" if m.seat else 0)),
        "mission_garrison": ("1", lambda m: max(1, m.garrison)),
        "mission_seat": ("0", lambda m: m.seat),
        "continent_group": ("{}", lambda m: "{}"),
    }
    for rule, (usual, value) in columns.items():
        rows = {name: written for name, mission in missions.items() if (written := str(value(mission))) != usual}
        yield from (optional, f"replace {rule}(m) = {'table m:' if rows else usual}")
        width = max(map(len, rows), default=0)
        yield from (f"    {name:{width}} -> {written}" for name, written in (rows and rows | {"else": usual}).items())
    if instead := [mission.territories for mission in draft.missions if mission.seat and mission.territories]:
        yield from (optional, f"replace wide_empire = {statistics.mode(instead)}")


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
