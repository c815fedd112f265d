"""The picture of a map, with its key."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulec.book.document import Picture
from rulec.book.pictures.geometry import MARGIN, SIZE, Geometry, Land, Link, colour_of, geometry
from rulec.book.pictures.marks import Marks, Stroke, Symbol, marks_on
from rulec.book.pictures.svg import render_svg, width_of
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir.rules import Board

__all__ = ["Geometry", "Land", "Link", "geometry", "map_picture"]

SWATCH = 18
LINE_SAMPLE = 46


class KeyEntry(NamedTuple):
    x: float
    y: float
    text: str
    sample: str | Stroke | Symbol  # a string is a continent's colour
    sample_width: int


def map_picture(board: Board) -> Picture:
    board = board.drawn
    shape = geometry(board)
    marks = marks_on(board, shape)
    key = list(_key(board, shape, marks))
    height = key[-1].y + 24 if key else shape.height
    svg = render_svg("map", map=shape, marks=marks, key=key, height=height, size=SIZE)
    line = "line" if marks.borders else "dotted line"
    joined = f"they touch, or are joined by a {line}" if shape.outlined else "a line joins them"
    caption = f"{board.title}. Territories are neighbours if {joined}."
    if any(link.arrow is not None for link in shape.links):
        caption += " An arrow goes one way only."
    if marks.key:
        caption += f" The key shows the {'marks' if marks.key[1:] else 'mark'} for "
        caption += f"{listed([f'“{label}”' for label, _ in marks.key])}."
    return Picture("map.svg", svg, caption, wide=True)


def _key(board: Board, shape: Geometry, marks: Marks) -> Iterator[KeyEntry]:
    names = shape_of(board.continent)
    colours = [
        (f"{names.show(c)} +{bonus}".replace("+-", "−"), colour_of(c, board))
        for c, bonus in enumerate(board.bonus.values)
    ]
    x = MARGIN
    y = shape.height + SIZE
    for text, sample in (*colours, *marks.key):
        sample_width = LINE_SAMPLE if isinstance(sample, Stroke) else SWATCH
        width = width_of(text, SIZE + 2) + sample_width + 26
        x, y = (MARGIN, y + 28) if x + width > shape.width and x > MARGIN else (x, y)
        yield KeyEntry(x, y, text, sample, sample_width)
        x += round(width)
