"""Lines between outlines that do not touch, which cross no other territory."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import chain, combinations, product
from math import dist

from rulec.book.pictures.plane import Box, Point, between, cross, edges_of, is_inside, towards
from rulec.book.pictures.routing import TAG_RADIUS, tag_at

Rings = Sequence[Sequence[Point]]
SHORTEST_LINK = 30
CROSSINGS_TRIED = 60
SHORE_POINTS = (80, 10)  # a close look at the nearest crossings, and then a rough one at many more
TAG_REACH = 8  # how many radii a tag may be from its name


class Shores:
    def __init__(self, outlines: Sequence[Rings], names: Sequence[Box], frame: Box) -> None:
        self._frame = frame
        self._outlines = outlines
        self._names = names
        self._points = [{point for ring in rings for point in ring} for rings in outlines]
        self._bounds = [Box.holding(points) for points in self._points]
        self._taken = list(names)
        self._lines: list[list[Point]] = []

    def touch(self, a: int, b: int) -> bool:
        return len(self._points[a] & self._points[b]) > 1

    def shared_edges(self) -> Iterator[tuple[int, int, tuple[Point, Point]]]:
        sides: dict[tuple[Point, Point], set[int]] = defaultdict(set)
        for at, rings in enumerate(self._outlines):
            for p, q in (edge for ring in rings for edge in edges_of(ring) if edge[0] != edge[1]):
                sides[min(p, q), max(p, q)].add(at)
        return ((a, b, edge) for edge, lands in sides.items() for a, b in combinations(sorted(lands), 2))

    def crossing(self, a: int, b: int) -> list[Point]:
        """Find the shortest crossing that stays near the way between two names and off other land."""
        here, there = self._names[a].centre, self._names[b].centre

        def length(ends: tuple[Point, ...]) -> float:
            return dist(*ends) + (dist(ends[0], here) + dist(ends[1], there)) / 3

        for most in SHORE_POINTS:
            shores = (sorted(shore)[:: len(shore) // most + 1] for shore in (self._points[a], self._points[b]))
            for start, end in nsmallest(CROSSINGS_TRIED, product(*shores), key=length):
                inland = max(5, (SHORTEST_LINK - dist(start, end)) / 2)
                line = [towards(start, here, inland), towards(end, there, inland)]
                if self._is_clear(line, (a, b)):
                    self._lines.append(line)
                    return line
        return []

    def to_the_edges(self, a: int, b: int) -> list[list[Point]]:
        """Find a line from each of two territories to its own side of the map."""
        lines = []
        for own, other in ((a, b), (b, a)):
            west = self._names[own].centre[0] < self._names[other].centre[0]
            shore = (min if west else max)(self._points[own])
            lines.append([towards(shore, self._names[own].centre, 8), (0 if west else self._frame.right, shore[1])])
        return lines if self._is_clear(lines[0], (a,)) and self._is_clear(lines[1], (b,)) else []

    def stubs(self, a: int, b: int) -> list[list[Point]]:
        """Find room for a numbered tag at each of two territories: off its shore, or else inside it."""
        found = []
        for own, other in ((a, b), (b, a)):
            every = chain(self._out_to_sea(own, other), self._inland(own))
            if (stub := next((stub for stub in every if self._has_room(tag_at(stub[-1]))), None)) is None:
                return []
            found.append(stub)
            self._taken.append(tag_at(stub[-1]))
        self._lines += [stub for stub in found if stub[1:]]
        return found

    def _out_to_sea(self, own: int, other: int) -> Iterator[list[Point]]:
        centre = self._names[own].centre
        shore = sorted(self._points[own])[:: len(self._points[own]) // SHORE_POINTS[0] + 1]
        for point in sorted(shore, key=lambda point: dist(point, self._names[other].centre)):
            stub = [towards(point, centre, 6), between(centre, point, 1 + SHORTEST_LINK / (dist(centre, point) or 1))]
            left_top, left_bottom, right_top, right_bottom = tag_at(stub[1]).corners
            diagonals = ([left_top, right_bottom], [left_bottom, right_top])
            if self._is_clear(stub, (own,)) and all(self._is_clear(line, ()) for line in diagonals):
                yield stub

    def _inland(self, own: int) -> Iterator[list[Point]]:
        x, y = self._names[own].centre
        steps = [TAG_RADIUS * step for step in range(-TAG_REACH, TAG_REACH + 1)]
        for across, down in sorted(product(steps, steps), key=lambda step: dist(step, (0, 1))):
            place = round(x + across, 1), round(y + down, 1)
            core = tag_at(place).grown(-4)
            if self._bounds[own].holds(core) and all(self._is_on(own, corner) for corner in core.corners):
                yield [place]

    def _is_on(self, own: int, point: Point) -> bool:
        return any(is_inside(ring, point) for ring in self._outlines[own])

    def _has_room(self, tag: Box) -> bool:
        is_crossed = any(tag.stretch(*line) for line in self._lines)
        return self._frame.holds(tag) and not any(map(tag.meets, self._taken)) and not is_crossed

    def _is_clear(self, line: Sequence[Point], own: Sequence[int]) -> bool:
        start, end = line
        samples = [between(start, end, step / 6) for step in range(7)]  # for a line that enters by a corner
        return not any(
            any(cross(start, end, *edge) for edge in edges_of(ring)) or any(is_inside(ring, p) for p in samples)
            for at, bounds in enumerate(self._bounds)
            if at not in own and bounds.stretch(start, end)
            for ring in self._outlines[at]
        )
