"""Where a map's parts lie: outlines where it has them, and otherwise names joined by lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nsmallest
from itertools import combinations, product
from math import atan2, cos, degrees, dist, sin, sqrt

from rulec.book.pictures import layout
from rulec.book.pictures.layout import Point
from rulec.book.pictures.svg import width_of, wrapped
from rulec.engine.shapes import shape_of
from rulec.ir.rules import Board
from rulec.runtime.sets import members_of

COLOURS = ("#f2d98b", "#f0a98f", "#d9b48a", "#9ec5e6", "#a9d19a", "#cfb0dc", "#8fd3cb", "#f2b8cf", "#c9cf86", "#b9bde8")
PLAIN = "#e8e2d2"
SIZE = 15
MARGIN = 30
OUTLINED_WIDTH = 1180
SHORTEST_LINK = 30
CROSSINGS_TRIED = 60
SHORE_POINTS = 80  # are enough to find a crossing


@dataclass(frozen=True)
class Land:
    lines: list[str]  # of its name
    centre: Point
    colour: str
    size: Point  # of its name
    outlines: Sequence[Sequence[Point]] = ()


@dataclass(frozen=True)
class Link:
    start: Point
    end: Point
    arrow: float | None = None  # the way that it points, in degrees, if it goes one way
    leads_to: str = ""  # if it runs off the edge
    bend: Point | None = None  # if it has to go round something
    joins: tuple[int, int] = (0, 0)  # the territories, by number


@dataclass(frozen=True)
class Geometry:
    width: float
    height: float
    lands: list[Land]
    links: list[Link]
    outlined: bool


def geometry(board: Board) -> Geometry:
    board = board.drawn
    lines = [wrapped(shape_of(board.territory).show(t), SIZE, 80) for t in range(board.territory.size)]
    sizes = [(max(width_of(line, SIZE) for line in own), SIZE * 1.05 * len(own)) for own in lines]
    outlined = all(board.outlines)
    centres, outlines = _from_outlines(board) if outlined else (_place_names(board, sizes), [[] for _ in lines])
    corners = [
        (x + a * w / 2, y + b * h / 2)
        for (x, y), (w, h) in zip(centres, sizes, strict=True)
        for a in (-1, 1)
        for b in (-1, 1)
    ]
    xs, ys = zip(*corners, *(point for rings in outlines for ring in rings for point in ring), strict=True)
    left = min(xs) - MARGIN
    top = min(ys) - MARGIN

    def moved(point: Point) -> Point:
        return round(point[0] - left, 1), round(point[1] - top, 1)

    lands = [
        Land(own, moved(centre), colour_of(home, board), size, [list(map(moved, ring)) for ring in rings])
        for own, centre, home, size, rings in zip(
            lines, centres, board.continent_of.values, sizes, outlines, strict=True
        )
    ]
    width, height = round(max(xs) + MARGIN - left), round(max(ys) + MARGIN - top)
    return Geometry(width, height, lands, list(_links(board, lands, width)), outlined)


def colour_of(continent: int, board: Board) -> str:
    return COLOURS[continent % len(COLOURS)] if continent < board.continent.size else PLAIN


def written_outline(text: str | None) -> list[list[Point]]:
    """Read a territory's rings, with north up."""
    rings = (ring.split() for ring in (text or "").split(";") if ring.strip())
    return [[(float(x), -float(y)) for x, y in (pair.split(",") for pair in ring)] for ring in rings]


def _from_outlines(board: Board) -> tuple[list[Point], list[list[list[Point]]]]:
    """Return centres and outlines, with north up, scaled so that an ordinary territory has room for its name."""
    written = list(map(written_outline, board.outlines))
    xs = [x for rings in written for ring in rings for x, _ in ring]
    scale = OUTLINED_WIDTH * sqrt(max(board.territory.size, 10) / 42) / (max(xs) - min(xs) or 1)
    outlines = [[[(x * scale, y * scale) for x, y in ring] for ring in rings] for rings in written]
    centres = []
    for position, rings in zip(board.positions, outlines, strict=True):
        ring = max(rings, key=len)
        middle = sum(x for x, _ in ring) / len(ring), sum(y for _, y in ring) / len(ring)
        centres.append((position[0] * scale, -position[1] * scale) if position else middle)
    return centres, outlines


def _place_names(board: Board, sizes: list[Point]) -> list[Point]:
    """Place the territories far enough apart for their names."""
    across = max(width for width, _ in sizes) + 34
    cell = across, max(0.62 * across, max(height for _, height in sizes) + 44)
    given = [(float(position[0]), -float(position[1])) for position in board.positions if position]
    if len(given) < len(sizes) or len(set(given)) < len(given) / 2:
        loose = layout.by_borders(board.neighbours.values, board.continent_of.values)
        points = layout.untangled(layout.on_a_grid(loose), board.neighbours.values)
    else:
        pairs = [(a, b) for a, bits in enumerate(board.neighbours.values) for b in members_of(bits)]
        lengths = sorted(dist(given[a], given[b]) for a, b in pairs if given[a] != given[b]) or [1]
        unit = lengths[len(lengths) // 3]
        points = [(x / unit, y / unit) for x, y in given]
        if len(points) < 400 and all(
            max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 0.85 for a, b in combinations(points, 2)
        ):
            return [(x * cell[0], y * cell[1]) for x, y in points]
        points = layout.on_a_grid([(x, y * cell[0] / cell[1]) for x, y in points])
    return [(x * cell[0], y * cell[1]) for x, y in points]


def _links(board: Board, lands: list[Land], width: float) -> Iterator[Link]:
    borders = board.neighbours.values
    for a, b in ((a, b) for a, bits in enumerate(borders) for b in members_of(bits)):
        one_way = not borders[b] >> a & 1
        if a > b and not one_way:
            continue
        here, there = lands[a], lands[b]
        if here.outlines and abs(here.centre[0] - there.centre[0]) > 0.7 * width:
            for land, other in ((here, there), (there, here)):
                west = land.centre[0] < other.centre[0]
                shore = (min if west else max)(point for ring in land.outlines for point in ring)
                edge = (0 if west else width, shore[1])
                yield Link(towards(shore, land.centre, 8), edge, leads_to=" ".join(other.lines), joins=(a, b))
        elif here.outlines:
            yield from (replace(link, joins=(a, b)) for link in _link_outlines(here, there, one_way, lands))
        else:
            yield replace(_link_names(here, there, one_way, lands), joins=(a, b))


def _link_outlines(here: Land, there: Land, one_way: bool, lands: list[Land]) -> Iterator[Link]:
    """Link two shores by the shortest crossing that stays near the way between their names and off other land."""
    shores = [{point for ring in land.outlines for point in ring} for land in (here, there)]
    if len(shores[0] & shores[1]) < 2 or one_way:

        def length(ends: tuple[Point, ...]) -> float:
            return dist(*ends) + (dist(ends[0], here.centre) + dist(ends[1], there.centre)) / 3

        def land_crossed(ends: tuple[Point, ...]) -> int:
            (x, y), (far_x, far_y) = ends
            points = [(x + (far_x - x) * step / 12, y + (far_y - y) * step / 12) for step in range(1, 12)]
            return sum(_is_inside(ring, point) for land in nearest for ring in land.outlines for point in points)

        others = (land for land in lands if land is not here and land is not there)
        nearest = nsmallest(
            4, others, key=lambda land: dist(land.centre, here.centre) + dist(land.centre, there.centre)
        )
        crossings = nsmallest(
            CROSSINGS_TRIED,
            product(*(sorted(shore)[:: len(shore) // SHORE_POINTS + 1] for shore in shores)),
            key=length,
        )
        start, end = next((ends for ends in crossings if not land_crossed(ends)), None) or min(
            crossings, key=land_crossed
        )
        inland = max(5, (SHORTEST_LINK - dist(start, end)) / 2)
        start, end = towards(start, here.centre, inland), towards(end, there.centre, inland)
        yield Link(start, end, _heading(start, end) if one_way else None)


def _link_names(here: Land, there: Land, one_way: bool, lands: list[Land]) -> Link:
    """Link two names by a line, bent if it would otherwise pass behind a third name and so seem to end there."""
    (x, y) = here.centre
    (far_x, far_y) = there.centre
    angle = atan2(far_y - y, far_x - x)
    middle = ((x + far_x) / 2, (y + far_y) / 2)
    others = [
        land
        for land in lands
        if land is not here and land is not there and dist(land.centre, middle) < dist(here.centre, middle) + 60
    ]

    def hits(bend: Point) -> int:
        curve = [
            (
                (1 - t) ** 2 * x + 2 * t * (1 - t) * bend[0] + t * t * far_x,
                (1 - t) ** 2 * y + 2 * t * (1 - t) * bend[1] + t * t * far_y,
            )
            for t in (step / 24 for step in range(1, 24))
        ]
        return sum(any(_is_on_name(land, point) for point in curve) for land in others)

    bends = [
        (round(middle[0] - side * sin(angle), 1), round(middle[1] + side * cos(angle), 1))
        for side in (0, 40, -40, 70, -70, 110, -110)
    ]
    bend = min(bends, key=hits) if others and hits(bends[0]) else bends[0]
    end = there.centre
    while one_way and _is_on_name(there, end):
        end = towards(end, bend, 2) if dist(end, bend) > 3 else (end[0], end[1] - 2)
    return Link(
        here.centre, end, _heading(bend, there.centre) if one_way else None, bend=bend if bend != bends[0] else None
    )


def _is_inside(ring: Sequence[Point], point: Point) -> bool:
    x, y = point
    edges = ((a, b) for a, b in zip(ring, (*ring[1:], ring[0]), strict=True) if (a[1] > y) != (b[1] > y))
    return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in edges) % 2 == 1


def _is_on_name(land: Land, point: Point) -> bool:
    return (
        abs(point[0] - land.centre[0]) < land.size[0] / 2 + 9 and abs(point[1] - land.centre[1]) < land.size[1] / 2 + 9
    )


def towards(start: Point, goal: Point, length: float) -> Point:
    share = min(0.6, length / (dist(start, goal) or 1))
    return round(start[0] + (goal[0] - start[0]) * share, 1), round(start[1] + (goal[1] - start[1]) * share, 1)


def _heading(start: Point, end: Point) -> float:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])))
