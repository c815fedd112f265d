"""Reading Conquest's `.map`, in which everything goes by its name."""

from __future__ import annotations

from rulec.findings import did_you_mean
from rulec.maps.draft import Draft, Land, Region, duplicate_error, map_error, point, whole_number
from rulec.maps.sections import Sections
from rulec.source import Span


def read(sections: Sections) -> Draft:
    sections.need("continents", "territories")
    draft = Draft(sections.source)
    regions = dict[str, Region]()
    for line in sections.lines("continents"):
        name, equals, bonus = (part.strip() for part in line.text.rpartition("="))
        if not (name and equals):
            raise map_error("A continent is written `name=bonus`", line)
        if first := regions.get(_key(name)):
            raise duplicate_error(name, line, first.span)
        regions[_key(name)] = draft.add_region(name, whole_number(bonus, "A bonus", line), line)
    neighbours = {
        land: names for line in sections.lines("territories") for land, names in [_read_territory(draft, regions, line)]
    }
    for land, names in neighbours.items():
        for name in names:
            other = draft.lands.get(_key(name))
            draft.link(
                land, _key(name), name, land.span, "" if other else did_you_mean(name, (x.name for x in neighbours))
            )
            _note_spelling(draft, name, other.name if other else name, land.span)
    settings = (line.text.partition("=") for name in ("", "map") for line in sections.lines(name))
    draft.credits = [f"By {value.strip()}" for key, _, value in settings if _key(key) == "author" and value.strip()]
    sections.note_others(draft, "", "map", "continents", "territories")
    return draft


def _key(name: str) -> str:
    return " ".join(name.replace("’", "'").replace("‘", "'").casefold().split())


def _read_territory(draft: Draft, regions: dict[str, Region], line: Span) -> tuple[Land, list[str]]:
    fields = [field.strip() for field in line.text.split(",")]
    if len(fields) < 4 or not fields[0]:
        raise map_error("A territory is written `name,x,y,continent,neighbour,…`", line)
    name, x, y, home, *names = fields
    land = draft.add(_key(name), Land(name, line, point(f"{x},{y}", line) if x or y else None), name)
    if (region := regions.get(_key(home))) is None:
        hint = did_you_mean(home, (region.name for region in draft.regions))
        raise map_error(f"{name} is in an unknown continent, {home}", line, hint)
    _note_spelling(draft, home, region.name, line)
    region.lands.append(land)
    return land, [name for name in names if name]


def _note_spelling(draft: Draft, written: str, defined: str, line: Span) -> None:
    if written != defined:
        draft.note(f"{written} is taken to mean {defined}", line)
