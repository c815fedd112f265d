"""Reading Domination's `.map`, with its `.cards`."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from rulec.findings import SpecError, counted
from rulec.maps.domination_missions import read_missions
from rulec.maps.draft import Draft, Land, map_error, point, whole_number
from rulec.maps.sections import Sections
from rulec.reading import guessed_encoding, read_source
from rulec.source import Source, Span

SUITS = {"infantry": 1, "cavalry": 2, "cannon": 3, "artillery": 3}
USUAL_WILD_CARDS = 2
COUNTRY = re.compile(r"(\S+)\s+(\S+(?:\s+[^\s\d]\S*)*)\s+(\S+)(?:\s+(\S+)\s+(\S+))?")


def read(sections: Sections) -> Draft:
    sections.need("continents", "countries", "borders")
    draft = Draft(sections.source)
    for line in sections.lines("continents"):
        if not (found := re.fullmatch(r"(\S+(?: [^\s\d]\S*)*)\s+([-+]?\d\S*)(?:\s+\S+)?", " ".join(line.text.split()))):
            raise map_error("A continent is written `name bonus`, perhaps with a colour", line)
        draft.add_region(_spaced(found[1]), whole_number(found[2], "A bonus", line), line)
    for line in sections.lines("countries"):
        _read_country(draft, line)
    for line in sections.lines("borders"):
        own, *others = (whole_number(word, "A territory's number", line) for word in line.text.split())
        if own not in draft.lands:
            raise map_error(
                f"These borders are of territory {own}, which is not on the map", line, code="map-unknown-border"
            )
        for other in others:
            draft.link(draft.lands[own], other, f"number {other}", line)
    settings = {
        key.casefold(): (line, value.strip()) for line in _header_lines(sections) for key, value in [_split(line.text)]
    }
    draft.title = settings["name"][1] if "name" in settings else ""
    draft.credits = re.findall(r"(?m)^;+ *(\S.*)", sections.parts[""][0].text)
    sections.note_others(draft, "", "map", "files", "continents", "countries", "borders")
    _add_cards(draft, settings.get("crd"))
    return draft


def _header_lines(sections: Sections) -> list[Span]:
    return [line for name in ("", "map", "files") for line in sections.lines(name)]


def _split(text: str) -> tuple[str, str]:
    key, *rest = text.split(None, 1)
    return key, "".join(rest)


def _spaced(name: str) -> str:
    return " ".join(name.replace("_", " ").split()) or name


def _read_country(draft: Draft, line: Span) -> None:
    if len(line.text) > 1000 or not (found := COUNTRY.fullmatch(line.text)):
        raise map_error("A country is written `number name continent`, perhaps with `x y`", line)
    number = whole_number(found[1], "A country's number", line)
    home = whole_number(found[3], "Its continent", line)
    position = point(f"{found[4]},{found[5]}", line) if found[4] else None
    land = draft.add(number, Land(_spaced(found[2]), line, position), f"Territory {number}")
    if not 1 <= home <= len(draft.regions):
        hint = f"The continents are numbered from 1 to {len(draft.regions)}, in the order of their list."
        raise map_error(f"{land.name} is in an unknown continent, number {home}", line, hint)
    draft.regions[home - 1].lands.append(land)


def _add_cards(draft: Draft, named: tuple[Span, str] | None) -> None:
    usual = "Each territory gets a card, and the symbols take turns"
    if named is None:
        draft.note(f"This map names no cards file. {usual}", Span(draft.source, 0, 0))
    elif (source := _cards_file(draft.source, named[1])) is None:
        draft.note(f"The cards file {named[1]} is not beside the map, or cannot be read. {usual}", named[0])
    else:
        draft.notes += guessed_encoding(source)
        _read_cards(draft, Sections(source), named[0])


def _cards_file(source: Source, written: str) -> Source | None:
    """Read the cards file that a map names, but only if it is a `.cards` file in the map's own folder."""
    name = PureWindowsPath(written).name.casefold()
    with suppress(OSError, SpecError):
        for path in sorted(source.path.parent.iterdir()) if source.path and name.endswith(".cards") else ():
            if path.name.casefold() == name and path.is_file() and path.resolve().suffix.casefold() == ".cards":
                return read_source(path, str(Path(source.name).with_name(path.name)))
    return None


def _read_cards(draft: Draft, cards: Sections, named: Span) -> None:
    wild = 0
    unused = []
    for line in cards.lines("cards"):
        symbol, number = _split(line.text.casefold())
        if symbol == "wildcard":
            wild += 1
        elif symbol not in SUITS:
            raise map_error(
                "A card is written `Infantry`, `Cavalry` or `Cannon` and a number, or `wildcard`",
                line,
                "The map can also do without its cards file.",
            )
        elif (land := draft.lands.get(whole_number(number, "A card's territory", line))) and land.suit is None:
            land.suit = SUITS[symbol]
        else:
            unused.append(line)
    if unused:
        draft.note(f"Left out: {counted(len(unused), 'card')} for no territory, or for one that has a card", unused[0])
    if lacking := sum(land.suit is None for land in draft.lands.values()):
        draft.note(f"The cards file has none for {lacking} of the territories, which get one each all the same", named)
    if wild != USUAL_WILD_CARDS:
        draft.note(
            f"The cards file has {counted(wild, 'wild card')}. How many are played with is up to the rules", named
        )
    read_missions(draft, list(cards.lines("missions")))
    cards.note_others(draft, "", "cards", "missions")
