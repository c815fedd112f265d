"""Reading Lux's `.luxb`, which is XML."""

from __future__ import annotations

from dataclasses import dataclass, field
from xml.parsers import expat

from rulec import limits
from rulec.maps.draft import Draft, Land, Point, map_error, point, unknown_format, whole_number
from rulec.source import Source, Span

MAX_TAGS = 200_000
MAX_DEPTH = 30


@dataclass
class Element:
    tag: str
    span: Span
    pieces: list[str] = field(default_factory=list)
    children: list[Element] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.pieces).split())

    def all(self, tag: str) -> list[Element]:
        return [child for child in self.children if child.tag == tag]

    def one(self, tag: str) -> Element:
        """Return the first child with this tag, or an empty element if there is none."""
        return next(iter(self.all(tag)), None) or Element(tag, self.span)


def read(source: Source) -> Draft:
    if "<luxboard" not in source.text.casefold():
        raise unknown_format(source, "It is XML or HTML, but has no `<luxboard>`.")
    board = _parse_xml(source).one("luxboard")
    draft = Draft(
        source, board.one("title").text, [f"By {author.text}" for author in board.all("author") if author.text]
    )
    if not board.all("continent"):
        raise map_error("This map has no list of continents", board.span, "Each is a `<continent>` in `<luxboard>`.")
    if strays := board.all("country"):
        raise map_error("This country is in no continent", strays[0].span)
    lands: list[tuple[Land, Element]] = []
    for at, continent in enumerate(board.all("continent"), 1):
        name = _name(draft, continent.one("continentname"), f"Continent {at}")
        bonus = continent.one("bonus")
        region = draft.add_region(name, whole_number(bonus.text, "A bonus", bonus.span), continent.span)
        lands += [(_read_country(draft, country), country) for country in continent.all("country")]
        region.lands = [land for land, _ in lands[len(lands) - len(continent.all("country")) :]]
    for land, country in lands:
        for adjoining in country.all("adjoining"):
            for written in adjoining.text.replace(",", " ").split():
                other = whole_number(written, "A neighbour's id", adjoining.span)
                draft.link(land, other, f"number {other}", adjoining.span)
    return draft


def _name(draft: Draft, element: Element, otherwise: str) -> str:
    if not element.text:
        draft.note(f"This has no name, so it is called {otherwise}", element.span)
    return element.text or otherwise


def _read_country(draft: Draft, country: Element) -> Land:
    id_ = country.one("id")
    place = country.one("armylocation")
    number = whole_number(id_.text, "A country's id", id_.span)
    position = point(place.text, place.span, y_runs_up=True) if place.text else None
    rings = [_corners(polygon) for polygon in country.all("polygon")]
    land = Land(_name(draft, country.one("name"), f"Territory {number}"), id_.span, position)
    land.outlines = [ring for ring in rings if len(ring) > 2]
    if len(land.outlines) < len(rings):
        draft.note(f"An outline of {land.name} encloses nothing, and is left out", id_.span)
    return draft.add(number, land, f"Territory {number}")


def _corners(polygon: Element) -> list[Point]:
    """Read a polygon's points, leaving out those that repeat or that lie along a straight edge."""
    ring: list[Point] = []
    for x, y in (point(pair, polygon.span, y_runs_up=True) for pair in polygon.text.replace(", ", ",").split()):
        if len(ring) > 1:
            (ax, ay), (bx, by) = ring[-2:]
            if (bx - ax) * (y - by) == (by - ay) * (x - bx) and (bx - ax) * (x - bx) + (by - ay) * (y - by) >= 0:
                ring.pop()
        ring += [] if ring[-1:] == [(x, y)] else [(x, y)]
    return ring


def _parse_xml(source: Source) -> Element:
    top = Span(source, 0, 0)
    if source.text.count("<country>") > limits.TERRITORIES:
        raise map_error(f"A map has at most {limits.TERRITORIES:,} territories", top, code="limit")
    if source.text.count("<") > MAX_TAGS:
        raise map_error(f"A map has at most {MAX_TAGS:,} tags", top, code="limit")
    parser = expat.ParserCreate()
    stack = [Element("", top)]

    def here(line: int = 0) -> Span:
        at = min(line or parser.CurrentLineNumber, len(source.lines)) - 1
        return Span(source, source.line_starts[at], source.line_starts[at] + len(source.lines[at]))

    def start(tag: str, _: object) -> None:
        if len(stack) > MAX_DEPTH:
            raise map_error(f"Tags nest more than {MAX_DEPTH} deep here", here(), code="limit")
        stack[-1].children.append(element := Element(tag.casefold(), here()))
        stack.append(element)

    def refuse_entity(*_: object) -> None:
        raise map_error("A map cannot declare entities", here())

    parser.StartElementHandler = start
    parser.EntityDeclHandler = refuse_entity
    parser.buffer_text = True
    parser.EndElementHandler = lambda _: stack.pop()
    parser.CharacterDataHandler = lambda text: stack[-1].pieces.append(text)
    head, opener, rest = source.text.partition("<luxboard")  # the declaration may name an encoding that no longer holds
    try:
        parser.Parse("\n" * head.count("\n") + opener + rest if "<!" not in head and opener else source.text, True)
    except expat.ExpatError as error:
        raise map_error(
            f"This is not well-formed XML, at column {error.offset + 1}: {expat.ErrorString(error.code)}",
            here(error.lineno),
        ) from None
    return stack[0]
