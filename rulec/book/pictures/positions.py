"""A small map of a few territories, with who holds each and what stands on it.

Where the map has outlines, each group of neighbours is cut out of it. Otherwise they stand in a ring, joined by lines.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import combinations, permutations
from math import atan2, cos, degrees, dist, pi, sin
from typing import NamedTuple

from rulec.book.document import Picture
from rulec.book.pictures.geometry import Land, geometry
from rulec.book.pictures.plane import Point
from rulec.book.pictures.svg import render_svg, width_of, wrapped
from rulec.book.position import Holding, in_words
from rulec.engine.shapes import shape_of
from rulec.ir.rules import Rules

SIZE = 14
LINE = 15
COUNTER = 21  # its height
MARGIN = 24
GAP = 8
WIDEST = 480  # at which names are still 6 points in half a page's width
SCALES = (1, 1.15, 1.3, 1.5, 1.75, 2, 2.5, 3)
INKS = {
    "red": "#c62f2f",
    "blue": "#2160c4",
    "green": "#217a3c",
    "yellow": "#f2c200",
    "black": "#26262b",
    "purple": "#8343b3",
    "pink": "#ff9ecb",
    "white": "#ffffff",
    "lime": "#a6d62b",
    "teal": "#00787d",
    "brown": "#7a4e2d",
    "orange": "#f58a1f",
    "grey": "#6d6d6d",
}
PALE = ("yellow", "pink", "white", "lime", "orange")
UNHELD = "#fbf9f3"


@dataclass(frozen=True)
class Label:
    """A territory's name, with a counter under it that names the holder, so that nothing depends on colour."""

    lines: list[str]
    counter: str
    marks: list[str]
    colour: str
    ink: str
    tint: str
    centre: Point = (0, 0)

    @property
    def counter_width(self) -> float:
        return round(width_of(self.counter, SIZE) + 14)

    @property
    def size(self) -> Point:
        widths = [width_of(line, SIZE) for line in (*self.lines, *self.marks)]
        height = LINE * len((*self.lines, *self.marks)) + (COUNTER + 2) * bool(self.counter)
        return max(*widths, self.counter_width) + 10, height + 8


class Panel(NamedTuple):
    """A window on the map. `corner` is its top left, after scaling."""

    left: float
    corner: Point
    size: Point
    scale: float
    territories: Sequence[int]


class PositionMap:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._board = rules.board
        names = [name.lower() for name in rules.seating.kind.members]
        free = [ink for ink in INKS if ink not in names and not (ink == "grey" and "black" in names)]
        own = (name if name in INKS else free.pop() if free else "grey" for name in names)
        self._inks = dict(zip(rules.seating.kind.members, own, strict=True))

    def pictures(self, *positions: Mapping[int, Holding]) -> list[Picture]:
        """Draw the same territories, given by number, in each position. They stand in the same places in all."""
        labels = [{t: self._label(t, holding) for t, holding in position.items()} for position in positions]
        sizes = {t: (max(x[t].size[0] for x in labels), max(x[t].size[1] for x in labels)) for t in labels[0]}
        panels = self._panels(sizes)
        centres = dict(self._in_panels(panels))
        if not panels or not self._are_lines_clear(centres, sizes, has_outlines=True):
            panels, centres = [], self._in_a_ring(sizes)
        width = round(panels[-1].left + panels[-1].size[0] if panels else _extent(centres, sizes, 0) + GAP)
        height = round(panels[0].size[1] if panels else _extent(centres, sizes, 1) + GAP)
        pictures = []
        for position, own in zip(positions, labels, strict=True):
            svg = render_svg(
                "position",
                panels=[(panel, list(self._outlines(panel, own))) for panel in panels],
                labels=[replace(label, centre=centres[t]) for t, label in own.items()],
                links=list(self._links(centres, sizes, bool(panels))),
                width=width,
                height=height,
                size=SIZE,
                line=LINE,
                counter=COUNTER,
                width_of=width_of,
            )
            name = f"position-{sha256(svg.encode()).hexdigest()[:8]}.svg"
            pictures.append(Picture(name, svg, in_words(self._rules, position)))
        return pictures

    def _label(self, t: int, holding: Holding) -> Label:
        player = shape_of(self._rules.seating.kind)
        holder = player.show(player.parse(holding.holder)) if holding.holder else ""
        ink = self._inks.get(holding.holder, "white")
        return Label(
            wrapped(shape_of(self._board.territory).show(t), SIZE, 90),
            " ".join(wrapped(f"{holder} {holding.figure}", SIZE, WIDEST)),
            [line for mark in holding.marks for line in wrapped(mark, SIZE, 130)],
            INKS[ink],
            "#1c1c1c" if ink in PALE else "#fff",
            _paler(INKS[ink]) if holder else UNHELD,
        )

    @cached_property
    def _lands(self) -> list[Land]:
        return geometry(self._board).lands if all(self._board.outlines) else []

    def _borders(self, a: int, b: int) -> bool:
        return bool(self._board.neighbours.values[a] >> b & 1)

    def _panels(self, sizes: Mapping[int, Point]) -> list[Panel]:
        """Cut out each group of neighbours, side by side, or return nothing if they would not fit."""
        if max(sizes) >= len(self._lands):
            return []
        groups: list[list[int]] = []
        for t in sizes:
            near = [group for group in groups if any(self._are_near(t, other) for other in group)]
            groups = [group for group in groups if group not in near] + [[t, *(x for group in near for x in group)]]
        panels: list[Panel] = []
        left = 0.0
        for group in sorted(groups, key=lambda group: self._lands[group[0]].centre):
            for scale in SCALES:
                centres = {t: (self._lands[t].centre[0] * scale, self._lands[t].centre[1] * scale) for t in group}
                if _are_apart(centres, sizes):
                    break
            else:
                return []
            x, y = (min(centres[t][axis] - sizes[t][axis] / 2 for t in group) - MARGIN for axis in (0, 1))
            size = round(_extent(centres, sizes, 0) + MARGIN - x), round(_extent(centres, sizes, 1) + MARGIN - y)
            panels.append(Panel(left, (x, y), size, scale, group))
            left += size[0] + GAP
        if left > WIDEST:
            return []
        height = max(panel.size[1] for panel in panels)
        return [
            panel._replace(corner=(x, y - (height - tall) / 2), size=(wide, height))
            for panel in panels
            for (x, y), (wide, tall) in [(panel.corner, panel.size)]
        ]

    def _are_near(self, a: int, b: int) -> bool:
        return self._borders(a, b) or self._borders(b, a) or dist(self._lands[a].centre, self._lands[b].centre) < 160

    def _in_panels(self, panels: Sequence[Panel]) -> Iterator[tuple[int, Point]]:
        for panel in panels:
            for t in panel.territories:
                x, y = _seen_in(panel, self._lands[t].centre)
                yield t, (round(x + panel.left, 1), y)

    def _outlines(self, panel: Panel, labels: Mapping[int, Label]) -> Iterator[tuple[str, str]]:
        """Yield the points and the colour of each outline that the panel shows. Land that takes no part has none."""
        for t, land in sorted(enumerate(self._lands), key=lambda pair: pair[0] in panel.territories):
            for ring in land.outlines:
                points = [_seen_in(panel, point) for point in ring]
                axes = zip(zip(*points, strict=True), panel.size, strict=True)
                if all(max(axis) > 0 and min(axis) < most for axis, most in axes):
                    yield " ".join(f"{x:.0f},{y:.0f}" for x, y in points), labels[t].tint if t in labels else ""

    def _in_a_ring(self, sizes: Mapping[int, Point]) -> dict[int, Point]:
        """Stand the territories round an oval, so that no line passes behind a name."""
        order = self._round_the_map(list(sizes))
        spaced = {t: (wide + 26, tall + 22) for t, (wide, tall) in sizes.items()}
        angles = {t: pi + 2 * pi * at / len(order) for at, t in enumerate(order)}
        radius = 10.0
        while True:
            centres = {t: (radius * cos(angle), 0.8 * radius * sin(angle)) for t, angle in angles.items()}
            if _are_apart(centres, spaced) and (radius > WIDEST or self._are_lines_clear(centres, sizes, False)):
                break
            radius *= 1.08
        left, top = (min(centres[t][axis] - sizes[t][axis] / 2 for t in order) - GAP for axis in (0, 1))
        return {t: (round(x - left, 1), round(y - top, 1)) for t, (x, y) in centres.items()}

    def _round_the_map(self, order: list[int]) -> list[int]:
        """Order territories clockwise from the west, as they lie on the map. Without a map, neighbours go together."""
        lands = self._lands
        if max(order) < len(lands):
            x, y = (sum(lands[t].centre[axis] for t in order) / len(order) for axis in (0, 1))
            order = sorted(order, key=lambda t: atan2(lands[t].centre[1] - y, lands[t].centre[0] - x))
            west = order.index(min(order, key=lambda t: lands[t].centre))
            return order[west:] + order[:west]
        for at in range(1, len(order)):
            order[at:] = sorted(order[at:], key=lambda t: not self._borders(order[at - 1], t))
        return order

    def _are_lines_clear(self, centres: Mapping[int, Point], sizes: Mapping[int, Point], has_outlines: bool) -> bool:
        """Say whether no line passes behind a third territory's name, which would seem to be joined to both."""
        return not any(
            _is_within(_along(centres[a], centres[b], step / 16), centres[t], sizes[t])
            for a, b in self._joined(centres, has_outlines)
            for t in set(centres) - {a, b}
            for step in range(16)
        )

    def _joined(self, territories: Iterable[int], has_outlines: bool) -> Iterator[tuple[int, int]]:
        """Yield each border that no outline shows."""
        for a, b in permutations(territories, 2):
            is_one_way = not self._borders(b, a)
            if not self._borders(a, b) or (a > b and not is_one_way):
                continue
            if has_outlines and not is_one_way:
                ours, theirs = ({point for ring in self._lands[t].outlines for point in ring} for t in (a, b))
                if len(ours & theirs) > 1:
                    continue
            yield a, b

    def _links(
        self, centres: Mapping[int, Point], sizes: Mapping[int, Point], has_outlines: bool
    ) -> Iterator[tuple[Point, Point, int | None]]:
        """Yield the ends of each line, and the way that it points if it goes one way."""
        for a, b in self._joined(centres, has_outlines):
            is_one_way = not self._borders(b, a)
            way = [_along(centres[a], centres[b], step / 60) for step in range(61)]
            free = [point for point in way if not any(_is_within(point, centres[t], sizes[t]) for t in (a, b))]
            (x, y), (far_x, far_y) = (free[0], free[-1]) if free[1:] else (way[26], way[34])
            yield (x, y), (far_x, far_y), round(degrees(atan2(far_y - y, far_x - x))) if is_one_way else None


def _seen_in(panel: Panel, point: Point) -> Point:
    return round(point[0] * panel.scale - panel.corner[0], 1), round(point[1] * panel.scale - panel.corner[1], 1)


def _extent(centres: Mapping[int, Point], sizes: Mapping[int, Point], axis: int) -> float:
    return max(centre[axis] + sizes[t][axis] / 2 for t, centre in centres.items())


def _are_apart(centres: Mapping[int, Point], sizes: Mapping[int, Point]) -> bool:
    return all(
        any(abs(centres[a][axis] - centres[b][axis]) >= (sizes[a][axis] + sizes[b][axis]) / 2 for axis in (0, 1))
        for a, b in combinations(centres, 2)
    )


def _is_within(point: Point, centre: Point, size: Point) -> bool:
    return all(abs(point[axis] - centre[axis]) < size[axis] / 2 for axis in (0, 1))


def _along(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * share, 1), round(start[1] + (end[1] - start[1]) * share, 1)


def _paler(colour: str) -> str:
    return "#" + "".join(f"{255 - (255 - part) * 3 // 10:02x}" for part in bytes.fromhex(colour[1:]))
