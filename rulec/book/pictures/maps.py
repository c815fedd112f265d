"""The pictures of a map, with its key. A map that is too large for a page is cut into parts that overlap."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from rulec.book.document import Picture
from rulec.book.pictures.geometry import (
    IN_A_BOOK,
    MARGIN,
    PAGE,
    SIZE,
    Geometry,
    Spacing,
    extent,
    geometry,
    is_one_way,
)
from rulec.book.pictures.looks import Look, look_of
from rulec.book.pictures.marks import Stroke, Symbol, marks_on
from rulec.book.pictures.plane import Box, path_through
from rulec.book.pictures.routing import TAG_RADIUS
from rulec.book.pictures.svg import render_svg, width_of
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir.rules import Board

SWATCH = 22
LINE_SAMPLE = 46
KEY_ROW = 28
NARROWEST = 400  # of a picture with a key
MOST_LISTED = 20  # borders that a caption names
Sample = Look | Stroke | Symbol | int  # a number is that of a pair of tags


class KeyEntry(NamedTuple):
    x: float
    y: float
    text: str
    sample: Sample
    sample_width: int


class Part(NamedTuple):
    row: int
    column: int
    frame: Box

    @property
    def name(self) -> str:
        return f"{_letters(self.row)}{self.column + 1}"


class MapDrawing:
    """A map that has been laid out, and of which any part can be drawn."""

    def __init__(self, board: Board, spacing: Spacing = IN_A_BOOK) -> None:
        self.board = board.drawn
        self.shape = geometry(self.board, spacing)
        self.marks = marks_on(self.board, self.shape)
        self.whole = Box(0, 0, self.shape.width, self.shape.height)
        self._lands = [(extent(land).grown(8), at) for at, land in enumerate(self.shape.lands)]
        self._links = [(extent(link).grown(200 * bool(link.leads_to)), link) for link in self.shape.links]

    def within(self, frame: Box) -> Geometry:
        lands = [self.shape.lands[at] for box, at in self._lands if box.meets(frame)]
        return replace(self.shape, lands=lands, links=[link for box, link in self._links if box.meets(frame)])

    def parts(self, lefts: Sequence[float], tops: Sequence[float], width: float, height: float) -> Iterator[Part]:
        """Cut the map into rows and columns, and leave out any part that is blank."""
        for row, top in enumerate(tops):
            for column, left in enumerate(lefts):
                seen = self.within(frame := Box(left, top, left + width, top + height))
                ends = (ends for link in seen.links for ends in pairwise(link.points))
                if seen.lands or any(frame.stretch(*each) for each in ends):
                    yield Part(row, column, frame)

    def svg(self, name: str, frame: Box, key: Sequence[KeyEntry] = (), name_size: float = SIZE) -> str:
        """Draw what lies in a frame, with a key beneath it."""
        width, height = picture_size(frame, key)
        seen = self.within(frame)
        return render_svg(
            "map",
            name=name,
            map=seen,
            looks=[*(land.look for land in seen.lands), *(e.sample for e in key if isinstance(e.sample, Look))],
            marks=self.marks,
            frame=frame,
            is_cut=not frame.holds(self.whole),
            width=width,
            height=height,
            key=key,
            size=name_size,
            key_size=SIZE + 2,
            radius=TAG_RADIUS,
            path=path_through,
        )

    def overview(self, parts: Sequence[Part]) -> str:
        """Draw the whole map small, with no names, and show where its parts lie."""
        whole = Box.holding(corner for box in (self.whole, *(part.frame for part in parts)) for corner in box.corners)
        scale = min(760 / whole.size[0], 560 / whole.size[1])
        return render_svg("overview", map=self.shape, whole=whole, scale=scale, parts=parts, path=path_through)

    def key(self, frame: Box, top: float, width: float) -> list[KeyEntry]:
        """Lay out the key to what lies in a frame."""
        board = self.board
        homes = {board.continent_of.values[at] for box, at in self._lands if box.meets(frame)}
        entries: list[tuple[str, Sample]] = [
            (f"{shape_of(board.continent).show(c)} +{bonus}".replace("+-", "−"), look_of(c, board))
            for c, bonus in enumerate(board.bonus.values)
            if c in homes or frame.holds(self.whole)
        ]
        entries += self.marks.key
        tags = {link.tag: link.joins for box, link in self._links if link.tag and box.meets(frame)}
        entries += [(self.border(*joins), tag) for tag, joins in tags.items()]
        placed = []
        x, y = MARGIN, top + SIZE + 6
        for text, sample in entries:
            sample_width = LINE_SAMPLE if isinstance(sample, Stroke) else SWATCH
            own = round(width_of(text, SIZE + 2)) + sample_width + 24
            x, y = (MARGIN, y + KEY_ROW) if x + own > width and x > MARGIN else (x, y)
            placed.append(KeyEntry(x, y, text, sample, sample_width))
            x += own
        return placed

    def border(self, a: int, b: int) -> str:
        names = shape_of(self.board.territory)
        return f"{names.show(a)} {'→' if is_one_way(self.board, a, b) else '–'} {names.show(b)}"

    def how_to_read(self) -> str:
        shape, marks = self.shape, self.marks
        line = "line" if marks.borders else "dotted line"
        joined = f"they touch, or are joined by a {line}" if shape.outlined else "a line joins them"
        words = f"Territories are neighbours if {joined}."
        if any(link.tag for link in shape.links):
            words += " So are two that have the same number in a circle."
        if shape.barriers:
            words += " A double black line cannot be crossed."
        if any(is_one_way(self.board, *link.joins) for link in shape.links):
            words += " An arrow goes one way only."
        if marks.key:
            words += f" The key shows the {'marks' if marks.key[1:] else 'mark'} for "
            words += f"{listed([f'“{label}”' for label, _ in marks.key])}."
        if len(shape.undrawn) > MOST_LISTED:
            words += f" There is no room to draw {len(shape.undrawn)} borders: see the rulebook's table of borders."
        elif shape.undrawn:
            words += f" These are neighbours too: {'; '.join(self.border(*joins) for joins in shape.undrawn)}."
        return words


def picture_size(frame: Box, key: Sequence[KeyEntry]) -> tuple[int, int]:
    ends = (entry.x + entry.sample_width + 12 + width_of(entry.text, SIZE + 2) for entry in key)
    width = max(frame.size[0], min(PAGE[0], max(ends, default=0)))
    return round(width), round(key[-1].y + 20 if key else frame.size[1])


def map_pictures(board: Board) -> list[Picture]:
    """Draw a map for a book: whole if its names can then be read, and otherwise in outline and then part by part."""
    drawing = MapDrawing(board)
    caption = f"{board.title}. {drawing.how_to_read()}"
    pages = _pages(drawing)
    if len(pages) == 1:
        [(part, key)] = pages
        return [Picture("map.svg", drawing.svg("map", part.frame, key), caption, wide=True)]
    caption += f" The map follows in {len(pages)} parts, which overlap."
    pictures = [Picture("map.svg", drawing.overview([part for part, _ in pages]), caption, wide=True)]
    for part, key in pages:
        name = f"map-{part.name}"
        pictures.append(Picture(f"{name}.svg", drawing.svg(name, part.frame, key), f"The map, part {part.name}.", True))
    return pictures


def _pages(drawing: MapDrawing) -> list[tuple[Part, list[KeyEntry]]]:
    """Cut a map into the fewest parts that each fit a page with their key. Every name is whole in one of them."""
    shape = drawing.shape
    overlap = [min(PAGE[0] / 3, max(land.box.size[axis] for land in shape.lands) + MARGIN) for axis in (0, 1)]
    lefts, width = _cuts(shape.width, PAGE[0], overlap[0])
    room: float = PAGE[1]
    while True:
        tops, height = _cuts(shape.height, room, overlap[1])
        parts = drawing.parts(lefts, tops, width, height)
        pages = [(part, drawing.key(part.frame, height, max(width, NARROWEST))) for part in parts]
        room = height - 2 * KEY_ROW
        if room < 2 * overlap[1] or all(picture_size(part.frame, key)[1] <= PAGE[1] for part, key in pages):
            return pages


def _cuts(length: float, most: float, overlap: float) -> tuple[list[float], float]:
    """Say where each of the fewest equal pieces starts, and how long they are."""
    pieces = max(1, ceil((length - overlap) / (most - overlap)))
    step = ceil((length - overlap) / pieces)
    return [step * at for at in range(pieces)], length if pieces == 1 else min(most, ceil(step + overlap))


def _letters(row: int) -> str:
    return (_letters(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)
