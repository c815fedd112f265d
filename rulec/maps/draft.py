"""A map as some file gives it, in no format in particular."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from rulec import limits
from rulec.findings import Finding, Label, Severity, SpecError
from rulec.source import Source, Span

Point = tuple[float, float]


@dataclass
class Region:
    name: str
    bonus: int
    span: Span
    lands: list[Land] = field(default_factory=list)  # all that it pays for
    is_added: bool = False  # by the import, and not in the file


@dataclass(eq=False)
class Land:
    name: str
    span: Span
    position: Point | None = None  # north is up
    outlines: list[list[Point]] = field(default_factory=list)
    reaches: dict[Land, Span] = field(default_factory=dict)
    suit: int | None = None


@dataclass
class Mission:
    text: str
    seat: int  # to destroy, from 1, or 0 for none
    territories: int
    garrison: int
    regions: list[Region]
    other_regions: int  # of the player's choice


@dataclass
class Draft:
    source: Source
    title: str = ""
    credits: list[str] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    lands: dict[object, Land] = field(default_factory=dict)  # by whatever the file calls them
    notes: list[Finding] = field(default_factory=list)
    missions: list[Mission] = field(default_factory=list)

    def add(self, key: object, land: Land, called: str) -> Land:
        if first := self.lands.get(key):
            raise duplicate_error(called, land.span, first.span)
        if len(self.lands) == limits.TERRITORIES:
            raise map_error(f"A map has at most {limits.TERRITORIES:,} territories", land.span, code="limit")
        self.lands[key] = land
        return land

    def add_region(self, name: str, bonus: int, span: Span) -> Region:
        if len(self.regions) == limits.TERRITORIES:
            raise map_error(f"A map has at most {limits.TERRITORIES:,} continents", span, code="limit")
        self.regions.append(Region(name, bonus, span))
        return self.regions[-1]

    def link(self, land: Land, key: object, written: str, span: Span, hint: str = "") -> None:
        other = self.lands.get(key)
        if other is None:
            raise map_error(f"{land.name} has an unknown neighbour, {written}", span, hint, "map-unknown-border")
        if other is land:
            self.note(f"{land.name} lists itself as a neighbour, which is left out", span)
        elif other in land.reaches:
            self.note(f"{land.name} lists {other.name} twice, which counts once", span)
        else:
            land.reaches[other] = span

    def note(self, message: str, span: Span, severity: Severity = "note") -> None:
        self.notes.append(Finding("map-imported", message, span, severity=severity))


def map_error(message: str, span: Span, hint: str = "", code: str = "map-unreadable") -> SpecError:
    return SpecError(Finding(code, message, span, hint))


def unknown_format(source: Source, hint: str = "") -> SpecError:
    message = "This is not a map in a format that rulec reads: Domination, Conquest, Lux or Warzone"
    return map_error(message, Span(source, 0, 0), hint)


def duplicate_error(called: str, span: Span, first: Span) -> SpecError:
    message = f"{called} is defined again, after line {first.line}"
    return SpecError(Finding("duplicate-name", message, span, related=(Label(first, "first defined here"),)))


def whole_number(text: object, what: str, span: Span) -> int:
    written = str(text).strip()
    if isinstance(text, bool) or not (found := re.fullmatch(r"([-+]?[0-9]{1,15})(?:\.0*)?", written)):
        raise map_error(f"{what} must be a whole number, not `{written[:40]}`", span)
    return int(found[1])


def point(pair: str, span: Span, y_runs_up: bool = False) -> Point:
    if not (found := re.fullmatch(r"\s*([-+]?[0-9]{1,9}(?:\.[0-9]*)?)\s*,\s*([-+]?[0-9]{1,9}(?:\.[0-9]*)?)\s*", pair)):
        raise map_error(f"A position is two numbers, not `{pair[:40]}`", span)
    return float(found[1]), float(found[2]) * (1 if y_runs_up else -1)
