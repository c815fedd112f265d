"""Telling a map's format by its content, and reading it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from rulec import limits
from rulec.findings import Finding
from rulec.maps import conquest, domination, lux, warzone
from rulec.maps.draft import Draft, map_error, unknown_format
from rulec.maps.sections import Sections
from rulec.maps.soundness import validate
from rulec.maps.writing import as_risk
from rulec.reading import guessed_encoding
from rulec.source import Source, Span

RISK = re.compile(r"""(?m)^[ \t]{0,99}(?:map|variant|library|house\s+rule)\s+["“„”«»「＂]""")


@dataclass(frozen=True)
class Imported:
    title: str
    format: str
    text: str  # as `.risk`
    territories: int
    continents: int
    links: int  # a border that works both ways is two
    bonus_total: int
    notes: tuple[Finding, ...]


def is_risk(source: Source) -> bool:
    return bool(RISK.search(source.text)) and not source.text.lstrip().startswith(("<", "{"))


def imported(source: Source, taken: Iterable[str]) -> Imported:
    """Convert a map to `.risk`, giving no territory or continent a name that is `taken`. Raises SpecError."""
    format_, draft = _read(replace(source, text=source.text.replace("\xa0", " ").replace("\u202f", " ")))
    validate(draft)
    draft.title = draft.title.strip() or Path(source.name).stem.replace("_", " ")
    text = as_risk(draft, taken)
    if len(text.encode()) > limits.FILE_BYTES:
        message = f"As a spec, this map would be larger than the limit of {limits.FILE_BYTES:,} bytes"
        raise map_error(message, Span(source, 0, 0), code="limit")
    regions = [region for region in draft.regions if not region.is_added]
    lands = draft.lands.values()
    counts = len(lands), len(regions), sum(len(land.reaches) for land in lands), sum(each.bonus for each in regions)
    return Imported(draft.title, format_, text, *counts, (*guessed_encoding(source), *draft.notes))


def _read(source: Source) -> tuple[str, Draft]:
    match source.text.lstrip()[:1]:
        case "<":
            return "Lux", lux.read(source)
        case "{":
            return "Warzone", warzone.read(source)
    sections = Sections(source)
    if "territories" in sections.parts:
        return "Conquest", conquest.read(sections)
    if sections.parts.keys() & {"countries", "borders"} or sections.parts.keys() >= {"files", "continents"}:
        return "Domination", domination.read(sections)
    if "continents" in sections.parts:
        hint = "It goes under `[Territories]` for Conquest, and under `[countries]` for Domination."
        raise map_error("This map has no list of territories", Span(source, 0, 0), hint)
    hint = "It is a spec already, and needs no importing." if is_risk(source) else ""
    raise unknown_format(source, hint)
