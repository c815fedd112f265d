"""Where a map's parts lie: outlines where it has them, and otherwise names joined by lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations
from math import dist, inf, sqrt
from typing import NamedTuple

from rulec.book.pictures import layout
from rulec.book.pictures.looks import Look, look_of
from rulec.book.pictures.plane import Box, Point, heading
from rulec.book.pictures.routing import TAG_RADIUS, Router
from rulec.book.pictures.shores import Shores
from rulec.book.pictures.svg import width_of, wrapped
from rulec.engine.shapes import shape_of
from rulec.ir.rules import Board
from rulec.runtime.sets import members_of

SIZE = 15
MARGIN = 30
OUTLINED_WIDTH = 1180
PAGE = (1250, 1400)  # the largest picture whose names a book prints in 6 points
TIGHTEST = 0.7  # how far a map is narrowed to keep it to one page
FAR = 900  # a line that must go round things for longer than this is harder to follow than a pair of tags
MOST_STUBS = 99
MOST_RETRIED = 400  # borders, in a map that is laid out again more loosely if some found no room


class Spacing(NamedTuple):
    """How much room the territories of a map without outlines take."""

    padding: Point  # what a box adds to the size of its name
    gap: Point
    least_width: float = 0
    page_width: float = inf

    def box(self, name: Point) -> Point:
        return max(self.least_width, name[0] + self.padding[0]), name[1] + self.padding[1]


IN_A_BOOK = Spacing((12, 14), (24, 32), page_width=PAGE[0])


@dataclass(frozen=True)
class Land:
    lines: list[str]  # of its name
    centre: Point
    look: Look
    size: Point  # of its name
    box: Box  # round its name
    outlines: Sequence[Sequence[Point]] = ()


@dataclass(frozen=True)
class Link:
    joins: tuple[int, int]  # the territories, by number
    points: Sequence[Point]
    arrow: float | None = None  # the way that it points, in degrees, if it goes one way
    leads_to: str = ""  # if it runs off the edge
    tag: int = 0  # the number at its end, if it is one of a pair of stubs


@dataclass(frozen=True)
class Geometry:
    width: float
    height: float
    lands: list[Land]
    links: list[Link]
    outlined: bool
    undrawn: list[tuple[int, int]] = field(default_factory=list)  # borders that there is no room for
    barriers: list[tuple[Point, Point]] = field(default_factory=list)  # where outlines touch without a border


@lru_cache(maxsize=4)  # a table asks for its map whenever a page is loaded
def geometry(board: Board, spacing: Spacing = IN_A_BOOK) -> Geometry:
    shape = _laid_out(board.drawn, spacing)
    if shape.undrawn and not shape.outlined and len(shape.links) + len(shape.undrawn) <= MOST_RETRIED:
        return _laid_out(board.drawn, spacing._replace(gap=(2 * spacing.gap[0], 2 * spacing.gap[1])))
    return shape


def _laid_out(board: Board, spacing: Spacing) -> Geometry:
    lines = [wrapped(shape_of(board.territory).show(t), SIZE, 80) for t in range(board.territory.size)]
    sizes = [(max(width_of(line, SIZE) for line in own), SIZE * 1.05 * len(own)) for own in lines]
    outlined = all(board.outlines)
    boxes = sizes if outlined else list(map(spacing.box, sizes))
    centres, outlines = (
        _from_outlines(board) if outlined else (_place_boxes(board, boxes, spacing), [[] for _ in lines])
    )
    lands = [
        Land(own, centre, look_of(home, board), size, Box.around(centre, box), rings)
        for own, centre, home, size, box, rings in zip(
            lines, centres, board.continent_of.values, sizes, boxes, outlines, strict=True
        )
    ]
    if outlined:
        return _with_crossings(board, _framed(Geometry(0, 0, lands, [], True), MARGIN))
    return _framed(_with_lines(board, lands), MARGIN / 2)


def written_outline(text: str | None) -> list[list[Point]]:
    """Read a territory's rings, with north up."""
    rings = (ring.split() for ring in (text or "").split(";") if ring.strip())
    return [[(float(x), -float(y)) for x, y in (pair.split(",") for pair in ring)] for ring in rings]


def extent(part: Land | Link) -> Box:
    if isinstance(part, Link):
        return Box.holding(part.points).grown(TAG_RADIUS if part.tag else 1)
    return Box.holding([*part.box.corners, *(point for ring in part.outlines for point in ring)])


def is_one_way(board: Board, a: int, b: int) -> bool:
    return not board.neighbours.values[b] >> a & 1


def _framed(shape: Geometry, margin: float) -> Geometry:
    """Move everything so that it starts a margin from the origin."""
    extents = [*map(extent, shape.lands), *map(extent, shape.links)]
    frame = Box.holding(corner for box in extents for corner in box.corners).grown(margin)

    def moved(point: Point) -> Point:
        return round(point[0] - frame.left, 1), round(point[1] - frame.top, 1)

    lands = [
        replace(
            land,
            centre=moved(land.centre),
            box=Box.holding(map(moved, land.box.corners)),
            outlines=[list(map(moved, ring)) for ring in land.outlines],
        )
        for land in shape.lands
    ]
    links = [replace(link, points=list(map(moved, link.points))) for link in shape.links]
    return replace(shape, width=round(frame.size[0]), height=round(frame.size[1]), lands=lands, links=links)


def _from_outlines(board: Board) -> tuple[list[Point], list[list[list[Point]]]]:
    """Return centres and outlines, scaled so that an ordinary territory has room for its name."""
    written = list(map(written_outline, board.outlines))
    width, height = Box.holding(point for rings in written for ring in rings for point in ring).size
    scale = OUTLINED_WIDTH * sqrt(max(board.territory.size, 10) / 42) / (max(width, height / 4) or 1)
    outlines = [[[(x * scale, y * scale) for x, y in ring] for ring in rings] for rings in written]
    centres = []
    for position, rings in zip(board.positions, outlines, strict=True):
        ring = max(rings, key=len)
        middle = sum(x for x, _ in ring) / len(ring), sum(y for _, y in ring) / len(ring)
        centres.append((position[0] * scale, -position[1] * scale) if position else middle)
    return centres, outlines


def _place_boxes(board: Board, boxes: list[Point], spacing: Spacing) -> list[Point]:
    """Place the territories far enough apart for their boxes, and for lines to pass between them."""
    widths = [width + spacing.gap[0] for width, _ in boxes]
    across = sorted(widths)[len(widths) * 4 // 5]  # a longer name pushes its row apart
    down = max(0.62 * across, max(height for _, height in boxes) + spacing.gap[1])
    given = [(float(position[0]), -float(position[1])) for position in board.positions if position]
    if len(given) < len(boxes) or len(set(given)) < len(given) / 2:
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
            return layout.closed_up([(x * max(widths), y * down) for x, y in points], (max(widths), down))
        points = layout.on_a_grid([(x, y * across / down) for x, y in points])
    points = layout.closed_up([(x * across, y * down) for x, y in points], (across, down))
    for share in (1, 0.9, 0.8, TIGHTEST):
        narrowed = layout.spread_in_rows([(x * share, y) for x, y in points], widths)
        ends = [x + way * width / 2 for (x, _), width in zip(narrowed, widths, strict=True) for way in (-1, 1)]
        if max(ends) - min(ends) + 2 * MARGIN <= spacing.page_width:
            return narrowed
    return layout.spread_in_rows(points, widths)


def _borders(board: Board) -> Iterator[tuple[int, int]]:
    pairs = ((a, b) for a, bits in enumerate(board.neighbours.values) for b in members_of(bits))
    return ((a, b) for a, b in pairs if a < b or is_one_way(board, a, b))


def _line(board: Board, joins: tuple[int, int], points: list[Point]) -> Link:
    return Link(joins, points, heading(*points[-2:]) if is_one_way(board, *joins) else None)


def _with_lines(board: Board, lands: list[Land]) -> Geometry:
    """Join names by straight lines where they can be, then by lines that go round, and otherwise by stubs."""
    router = Router([land.box for land in lands])
    lengths = {(a, b): dist(lands[a].centre, lands[b].centre) for a, b in _borders(board)}
    lines = {joins: router.straight(*joins) for joins in sorted(lengths, key=lengths.__getitem__)}
    stubs: dict[tuple[int, int], list[list[Point]]] = {}
    for joins in [joins for joins, line in lines.items() if not line]:
        if lengths[joins] > FAR and (pair := router.stubs(*joins)):
            stubs[joins] = pair
        elif line := router.roundabout(*joins):
            lines[joins] = line
        elif pair := router.stubs(*joins):
            stubs[joins] = pair
    links = [_line(board, joins, line) for joins, line in sorted(lines.items()) if line]
    undrawn = sorted(joins for joins, line in lines.items() if not line and joins not in stubs)
    return Geometry(0, 0, lands, [*links, *_tagged(stubs)], False, undrawn)


def _with_crossings(board: Board, shape: Geometry) -> Geometry:
    lands = shape.lands
    shores = Shores(
        [land.outlines for land in lands], [land.box for land in lands], Box(0, 0, shape.width, shape.height)
    )
    links, apart = [], []
    for a, b in _borders(board):
        if shores.touch(a, b) and not is_one_way(board, a, b):
            continue
        wraps = abs(lands[a].centre[0] - lands[b].centre[0]) > 0.7 * shape.width and not is_one_way(board, a, b)
        if wraps and (halves := shores.to_the_edges(a, b)):
            links += [
                Link((a, b), half, leads_to=" ".join(lands[to].lines)) for half, to in zip(halves, (b, a), strict=True)
            ]
        elif line := shores.crossing(a, b):
            links.append(_line(board, (a, b), line))
        else:
            apart.append((a, b))
    stubs = {joins: pair for joins in apart[:MOST_STUBS] if (pair := shores.stubs(*joins))}
    undrawn = [joins for joins in apart if joins not in stubs]
    barriers = [edge for a, b, edge in shores.shared_edges() if is_one_way(board, a, b) and is_one_way(board, b, a)]
    return replace(shape, links=[*links, *_tagged(stubs)], undrawn=undrawn, barriers=barriers)


def _tagged(stubs: dict[tuple[int, int], list[list[Point]]]) -> Iterator[Link]:
    for number, (joins, pair) in enumerate(sorted(stubs.items()), 1):
        yield from (Link(joins, stub, tag=number) for stub in pair)
