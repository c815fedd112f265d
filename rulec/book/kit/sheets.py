"""The map at playing size, across sheets of A4 that overlap."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import NamedTuple

from rulec.book.pictures.geometry import SIZE, Spacing
from rulec.book.pictures.maps import KEY_ROW, MapDrawing, Part
from rulec.book.pictures.plane import Box, Point
from rulec.ir.rules import Board

PAPERS = ((190, 268), (277, 181))  # what is printed of a sheet, in millimetres, upright and on its side
OVERLAP = 10
WITH_PIECES = Spacing(padding=(16, 64), gap=(32, 34), least_width=110)
BOXED_SCALE = 0.28  # millimetres to a unit, at least: a box is then 3 cm wide
OUTLINED_SCALE = 0.52
MOST_ENLARGED = 1.4  # to fill the sheets
OUTLINED_NAMES = 9
KEY_WIDTH = 900
KEY_ROWS = 10  # in a piece, so that a long key can run over a page


@dataclass(frozen=True)
class Sheet:
    name: str
    svg: str
    left: str  # the name of the sheet on that side, if there is one
    above: str
    right: str
    below: str


@dataclass(frozen=True)
class PlayingMap:
    title: str
    how_to_read: str
    guide: str  # a picture of where the sheets lie
    key: list[str]  # pictures
    sheets: list[Sheet]
    paper: Point
    overlap: float
    centimetres: tuple[int, int]  # when it is put together


class _Tiling(NamedTuple):
    paper: Point
    counts: list[int]  # of columns, and of rows

    def covered(self, axis: int) -> float:
        return self.counts[axis] * (self.paper[axis] - OVERLAP) + OVERLAP


def playing_map(board: Board) -> PlayingMap:
    drawing = MapDrawing(board, WITH_PIECES)
    size = drawing.whole.size
    least = OUTLINED_SCALE if drawing.shape.outlined else BOXED_SCALE
    tilings = (
        _Tiling(paper, [max(1, ceil((size[axis] * least - OVERLAP) / (paper[axis] - OVERLAP))) for axis in (0, 1)])
        for paper in PAPERS
    )
    tiling = min(tilings, key=lambda each: each.counts[0] * each.counts[1])
    scale = min(least * MOST_ENLARGED, *(tiling.covered(axis) / size[axis] for axis in (0, 1)))
    lefts, tops = (
        [
            round(size[axis] / 2 + (at * (tiling.paper[axis] - OVERLAP) - tiling.covered(axis) / 2) / scale, 1)
            for at in range(tiling.counts[axis])
        ]
        for axis in (0, 1)
    )
    parts = list(drawing.parts(lefts, tops, tiling.paper[0] / scale, tiling.paper[1] / scale))
    return PlayingMap(
        board.title,
        drawing.how_to_read(),
        drawing.overview(parts),
        _key(drawing),
        _sheets(drawing, parts),
        tiling.paper,
        OVERLAP,
        (round(tiling.covered(0) / 10), round(tiling.covered(1) / 10)),
    )


def _sheets(drawing: MapDrawing, parts: list[Part]) -> list[Sheet]:
    names = {(part.column, part.row): part.name for part in parts}
    size = OUTLINED_NAMES if drawing.shape.outlined else SIZE
    return [
        Sheet(
            part.name,
            drawing.svg(part.name, part.frame, name_size=size),
            *(names.get((part.column + x, part.row + y), "") for x, y in ((-1, 0), (0, -1), (1, 0), (0, 1))),
        )
        for part in parts
    ]


def _key(drawing: MapDrawing) -> list[str]:
    height = KEY_ROW * KEY_ROWS
    pieces = groupby(drawing.key(drawing.whole, 0, KEY_WIDTH), lambda entry: entry.y // height)
    no_map = Box(0, -1, KEY_WIDTH, -1)
    return [drawing.svg("key", no_map, [x._replace(y=x.y - at * height) for x in entries]) for at, entries in pieces]
