"""Lines between boxes, which keep clear of every other box and do not run along one another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise, product
from math import ceil, dist, floor
from typing import Generic, TypeVar

from rulec.book.pictures.plane import Box, Point, between, length_beside

CLEARANCE = 5  # between a line and a box that it does not join
LANES = (7, 12, 17)  # how far from a box's corner a line may turn
APART = 3.5  # lines that are nearer than this look like one, if they stay so for longer than `TOGETHER`
TOGETHER = 26
TURN_COST = 25
ROUNDING = 16
TAG_RADIUS = 11
STUBS = (7, 14, 24)  # the lengths that are tried
CELL = 120
TRIES = 2500  # of stretches, for one line
BUDGET = 900_000  # of things looked at, for a whole map
T = TypeVar("T")


class _Nearby(Generic[T]):
    """Things, filed by the squares that they lie in."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], list[T]] = defaultdict(list)

    def add(self, thing: T, *areas: Box) -> None:
        for cell in self._cells_of(areas):
            self._cells[cell].append(thing)

    def find(self, *areas: Box) -> set[T]:
        return {thing for cell in self._cells_of(areas) for thing in self._cells.get(cell, ())}

    @staticmethod
    def _cells_of(areas: Sequence[Box]) -> set[tuple[int, int]]:
        return {
            (x, y)
            for left, top, right, bottom in areas
            for x in range(floor(left / CELL), floor(right / CELL) + 1)
            for y in range(floor(top / CELL), floor(bottom / CELL) + 1)
        }


def _along(start: Point, end: Point) -> list[Box]:
    pieces = ceil(dist(start, end) / CELL / 2)
    if pieces <= 1:
        return [Box.holding((start, end))]
    return [Box.holding(ends) for ends in pairwise(between(start, end, at / pieces) for at in range(pieces + 1))]


class Router:
    """Each method draws what it returns, and returns nothing if there is no room."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._boxes = boxes
        self._obstacles: _Nearby[tuple[int, Box]] = _Nearby()
        self._lines: _Nearby[tuple[Point, Point]] = _Nearby()
        self._effort = 0
        for at, box in enumerate(boxes):
            self._obstruct(at, box)

    def straight(self, a: int, b: int) -> list[Point]:
        line = self._trimmed([self._boxes[a].centre, self._boxes[b].centre], a, b)
        return self._drawn(line) if self._effort < 3 * BUDGET and self._is_free(line[0], line[1], (a, b)) else []

    def roundabout(self, a: int, b: int) -> list[Point]:
        """Find a short way by the corners of other boxes, with A*. A stretch is tested only when it is needed."""
        if self._effort > BUDGET:
            return []
        start, goal = self._boxes[a].centre, self._boxes[b].centre
        longest = 1.4 * dist(start, goal) + 260
        turns = [turn for turn in self._turns(start, goal) if dist(start, turn) + dist(turn, goal) < longest]
        left = {turn: dist(turn, goal) for turn in (*turns, goal)}
        ways: dict[Point, list[Point]] = {start: [start]}
        waiting: list[tuple[float, float, Point, Point]] = []

        def go_on(here: Point, so_far: float) -> None:
            self._effort += len(left) // 4
            for there, rest in left.items():
                if there not in ways and (length := so_far + dist(here, there)) + rest < longest + 4 * TURN_COST:
                    heappush(waiting, (length + rest + TURN_COST * (there != goal), length, there, here))

        go_on(start, 0)
        tries = 0
        while waiting and tries < TRIES:
            _, length, there, here = heappop(waiting)
            if there in ways:
                continue
            tries += 1
            own = (a if here == start else None, b if there == goal else None)
            p, q = self._trimmed([here, there], *own)
            if self._is_free(p, q, own):
                ways[there] = [*ways[here], there]
                if there == goal:
                    return self._rounded(self._drawn(self._trimmed(ways[goal], a, b)), (a, b))
                go_on(there, length + TURN_COST)
        return []

    def stubs(self, a: int, b: int) -> list[list[Point]]:
        """Find a short line out of each box, with room for a numbered tag at its end."""
        found: list[list[Point]] = []
        for own, other in ((a, b), (b, a)) if self._effort < 2 * BUDGET else ():
            free = (stub for stub in self._stubs_from(own, other) if self._has_room(stub, own))
            apart = (stub for stub in free if all(dist(stub[1], first[1]) > 3 * TAG_RADIUS for first in found))
            if (stub := next(apart, None)) is None:
                return []
            found.append(stub)
        for stub in found:
            self._obstruct(-1, tag_at(self._drawn(stub)[1]))
        return found

    def _stubs_from(self, own: int, other: int) -> Iterator[list[Point]]:
        box, goal = self._boxes[own], self._boxes[other].centre
        for length in STUBS:
            out = box.grown(length + TAG_RADIUS)
            columns = int(box.size[0] // 2 // (2 * TAG_RADIUS + 2))
            xs = [box.centre[0] + (2 * TAG_RADIUS + 2) * at for at in range(-columns, columns + 1)]
            ends = {*product((out.left, *xs, out.right), (out.top, out.bottom))}
            ends |= {(out.left, box.centre[1]), (out.right, box.centre[1])}
            for x, y in sorted(ends, key=lambda end: (dist(end, goal), end)):
                inner = box.grown(-3)
                root = min(max(x, inner.left), inner.right), min(max(y, inner.top), inner.bottom)
                yield [between(root, (x, y), 0), between(root, (x, y), 1)]

    def _has_room(self, stub: list[Point], own: int) -> bool:
        tag = tag_at(stub[1])
        return (
            not any(at != own and tag.grown(-2).meets(box) for at, box in self._obstacles.find(tag))
            and not any(tag.grown(1).stretch(*line) for line in self._lines.find(tag))
            and self._is_free(stub[0], stub[1], (own,))
        )

    def _turns(self, start: Point, goal: Point) -> list[Point]:
        near = self._obstacles.find(*(area.grown(CELL) for area in _along(start, goal)))
        corners = {
            (round(x, 1), round(y, 1))
            for (_, box), lane in product(near, LANES)
            for x, y in box.grown(lane - CLEARANCE).corners
        }
        self._effort += 4 * len(corners)
        return sorted(filter(self._is_open, corners))

    def _is_open(self, point: Point) -> bool:
        spot = Box(*point, *point).grown(APART)
        return not any(box.stretch(point, point) for _, box in self._obstacles.find(spot)) and not any(
            spot.stretch(*line) for line in self._lines.find(spot)
        )

    def _is_free(self, start: Point, end: Point, own: Sequence[int | None]) -> bool:
        if not self._misses_boxes(start, end, own):
            return False
        lines = self._lines.find(*_along(start, end))
        self._effort += 2 * len(lines)
        return all(length_beside(start, end, *line, APART) <= TOGETHER for line in lines)

    def _misses_boxes(self, start: Point, end: Point, own: Sequence[int | None]) -> bool:
        boxes = self._obstacles.find(*_along(start, end))
        self._effort += 5 + len(boxes)
        return not any(at not in own and box.stretch(start, end) for at, box in boxes)

    def _trimmed(self, line: list[Point], a: int | None, b: int | None) -> list[Point]:
        """Cut off the ends that lie inside the boxes. A little is left, to reach a rounded corner."""
        first, last = line[0], line[-1]
        if a is not None and (inside := self._boxes[a].grown(-2).stretch(*line[:2])):
            first = between(line[0], line[1], inside[1])
        if b is not None and (inside := self._boxes[b].grown(-2).stretch(*line[-2:])):
            last = between(line[-2], line[-1], inside[0])
        return [first, *line[1:-1], last]

    def _rounded(self, line: list[Point], own: Sequence[int]) -> list[Point]:
        points = [line[0]]
        for before, corner, after in zip(line, line[1:], line[2:], strict=False):
            p, q = (between(corner, end, min(0.5, ROUNDING / dist(corner, end))) for end in (before, after))
            curve = [between(between(p, corner, at / 4), between(corner, q, at / 4), at / 4) for at in range(5)]
            points += curve if all(self._misses_boxes(*ends, own) for ends in pairwise(curve)) else [corner]
        return [*points, line[-1]]

    def _drawn(self, line: list[Point]) -> list[Point]:
        for ends in pairwise(line):
            self._lines.add(ends, *(area.grown(APART) for area in _along(*ends)))
        return line

    def _obstruct(self, at: int, box: Box) -> None:
        self._obstacles.add((at, box.grown(CLEARANCE)), box.grown(CLEARANCE))


def tag_at(centre: Point) -> Box:
    return Box(*centre, *centre).grown(TAG_RADIUS)
