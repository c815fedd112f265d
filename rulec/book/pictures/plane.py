"""Points, boxes and lines in the plane."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import atan2, degrees, dist
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(centre: Point, size: Point) -> Box:
        (x, y), (width, height) = centre, size
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @staticmethod
    def holding(points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> Point:
        return self.right - self.left, self.bottom - self.top

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def meets(self, other: Box) -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, other: Box) -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def stretch(self, start: Point, end: Point) -> tuple[float, float] | None:
        """Say from and to what share of its length a line is inside the box, if it ever is."""
        enters, leaves = 0.0, 1.0
        for at, way, low, high in (
            (start[0], end[0] - start[0], self.left, self.right),
            (start[1], end[1] - start[1], self.top, self.bottom),
        ):
            if way:
                one, other = (low - at) / way, (high - at) / way
                enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
            elif not low <= at <= high:
                return None
        return (enters, leaves) if enters <= leaves else None


def between(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * share, 1), round(start[1] + (end[1] - start[1]) * share, 1)


def towards(start: Point, goal: Point, length: float) -> Point:
    return between(start, goal, min(0.6, length / (dist(start, goal) or 1)))


def heading(start: Point, end: Point) -> float:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])))


def side(p: Point, q: Point, point: Point) -> float:
    return (q[0] - p[0]) * (point[1] - p[1]) - (q[1] - p[1]) * (point[0] - p[0])


def cross(p: Point, q: Point, u: Point, v: Point) -> bool:
    return side(p, q, u) * side(p, q, v) < 0 and side(u, v, p) * side(u, v, q) < 0


def length_beside(p: Point, q: Point, u: Point, v: Point, reach: float) -> float:
    """Measure how much of the line from `p` to `q` runs within `reach` of the line from `u` to `v`."""
    if not (length := dist(u, v)):
        return 0
    x, y = (v[0] - u[0]) / length, (v[1] - u[1]) / length
    start, end = (((a - u[0]) * x + (b - u[1]) * y, (b - u[1]) * x - (a - u[0]) * y) for a, b in (p, q))
    inside = Box(0, -reach, length, reach).stretch(start, end)
    return (inside[1] - inside[0]) * dist(p, q) if inside else 0


def edges_of(ring: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    return zip(ring, (*ring[1:], ring[0]), strict=True)


def is_inside(ring: Sequence[Point], point: Point) -> bool:
    x, y = point
    edges = ((a, b) for a, b in edges_of(ring) if (a[1] > y) != (b[1] > y))
    return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in edges) % 2 == 1


def path_through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
