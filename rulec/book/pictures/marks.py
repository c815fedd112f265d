"""How traits are drawn on a map. Each has a pattern or a shape of its own, so that none depends on colour."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import atan2, cos, dist, sin

from rulec.book.pictures.geometry import Geometry, Land, Link
from rulec.book.pictures.plane import Point, path_through, towards
from rulec.book.pictures.shores import SHORTEST_LINK
from rulec.book.traits import marked_borders, on_the_map
from rulec.ir.rules import Board
from rulec.runtime.sets import members_of

INKS = ("#14487a", "#7a2418", "#1d5423", "#522a72")
PATTERNS = ((2.8, "7 3.5"), (4, ""), (8, "1.6 3.4"), (2.8, "10 3 2.5 3"), (7, "7 4"))  # widths and dashes
SHAPES = (
    "M0 -7L7 5H-7z",
    "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0z",
    "M-5 -5h10v10h-10z",
    "M0 -7L6 0L0 7L-6 0z",
    "M-2 -6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
)
LINE_GAP = 7
SYMBOL_GAP = 16


@dataclass(frozen=True)
class Stroke:
    ink: str
    width: float
    dashes: str
    kind: str = "stroke"


@dataclass(frozen=True)
class Symbol:
    ink: str
    path: str  # around the origin, or empty if the number stands in its place
    is_filled: bool
    number: int
    kind: str = "symbol"


@dataclass(frozen=True)
class Marks:
    key: list[tuple[str, Stroke | Symbol]]
    borders: set[tuple[int, int]]  # that are drawn here, and so need no ordinary line
    lines: list[tuple[str, Point, Stroke]]  # each path, and how far aside it is moved
    symbols: list[tuple[Point, Symbol]]


def marks_on(board: Board, shape: Geometry) -> Marks:
    key: list[tuple[str, Stroke | Symbol]] = []
    strokes: dict[tuple[int, int], list[Stroke]] = defaultdict(list)
    symbols: dict[int, list[Symbol]] = defaultdict(list)
    for at, trait in enumerate(trait for trait in on_the_map(board) if trait.borders):
        key.append((trait.label, stroke := _stroke(at)))
        for border in marked_borders(trait):
            strokes[border].append(stroke)
    for at, trait in enumerate(trait for trait in on_the_map(board) if not trait.borders):
        key.append((trait.label, symbol := nth_symbol(at)))
        for territory in members_of(trait.territories):
            symbols[territory].append(symbol)
    links = defaultdict(list)
    for link in shape.links:
        links[link.joins].append(link)
    lines = [
        line
        for (a, b), own in strokes.items()
        for path, start, end in list(map(_along_link, links[a, b])) or _along_frontier(shape.lands[a], shape.lands[b])
        for line in _side_by_side(path, start, end, own)
    ]
    placed = [each for territory, own in symbols.items() for each in _over_name(shape.lands[territory], own)]
    return Marks(key, set(strokes), lines, placed)


def _stroke(at: int) -> Stroke:
    """Choose a pattern. When the list runs out, each has a dash and one more dot than the last."""
    width, dashes = PATTERNS[at] if at < len(PATTERNS) else (2.8, "8 2" + " 2 2" * (at - len(PATTERNS) + 2))
    return Stroke(INKS[at % len(INKS)], width, dashes)


def nth_symbol(at: int) -> Symbol:
    """Choose a shape: filled ones first, then hollow ones, and then numbers."""
    path = SHAPES[at % len(SHAPES)] if at < 2 * len(SHAPES) else ""
    return Symbol(INKS[(at + 1) % len(INKS)], path, at < len(SHAPES), at + 1 - 2 * len(SHAPES))


def _along_link(link: Link) -> tuple[str, Point, Point]:
    return path_through(link.points), link.points[0], link.points[-1]


def _along_frontier(here: Land, there: Land) -> list[tuple[str, Point, Point]]:
    """Trace where two outlines run together. If that is too short to show a pattern, cross it instead."""
    theirs = {point for ring in there.outlines for point in ring}
    rings = ([*ring, ring[0]] for ring in here.outlines)
    runs = [list(run) for ring in rings for is_shared, run in groupby(ring, theirs.__contains__) if is_shared]
    if runs and sum(dist(*edge) for run in runs for edge in pairwise(run)) < SHORTEST_LINK:
        meeting = runs[0][0]
        reach = SHORTEST_LINK / 2
        runs = [[towards(meeting, here.centre, reach), meeting, towards(meeting, there.centre, reach)]]
    return [(path_through(run), run[0], run[-1]) for run in runs if run[1:]]


def _side_by_side(path: str, start: Point, end: Point, strokes: list[Stroke]) -> Iterator[tuple[str, Point, Stroke]]:
    angle = atan2(end[1] - start[1], end[0] - start[0])
    for at, stroke in enumerate(strokes):
        aside = LINE_GAP * (at - (len(strokes) - 1) / 2)
        yield path, (round(-aside * sin(angle), 1), round(aside * cos(angle), 1)), stroke


def _over_name(land: Land, symbols: list[Symbol]) -> Iterator[tuple[Point, Symbol]]:
    x = land.centre[0]
    for at, symbol in enumerate(symbols):
        yield (
            (
                round(x + SYMBOL_GAP * (at - (len(symbols) - 1) / 2), 1),
                round(land.box.top - 7 * bool(land.outlines), 1),
            ),
            symbol,
        )
