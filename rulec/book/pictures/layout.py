"""Places for territories that have no positions, or whose positions would put their names on top of each other."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import accumulate, count, groupby, pairwise, product
from math import atan2, cos, dist, sin

from rulec.book.pictures.plane import Point, cross, side
from rulec.runtime.sets import members_of

LANDMARKS = 40
SWEEPS = 30
SLACK = 1.25
UNTANGLING_BUDGET = 30_000  # territories, times borders, times sweeps
STEPS = ((1, 0), (-1, 0), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1), (1.5, 1), (-1.5, 1), (1.5, -1), (-1.5, -1))


def by_borders(neighbours: Sequence[int], groups: Sequence[int]) -> list[Point]:
    """Place territories so that distance follows the number of borders between them, a little less in a continent."""
    size = len(neighbours)
    chance = random.Random(0)
    links = [set(members_of(bits)) for bits in neighbours]
    for here, others in enumerate(neighbours):
        for there in members_of(others):
            links[there].add(here)
    landmarks = range(size) if size <= 3 * LANDMARKS else chance.sample(range(size), LANDMARKS if size < 1000 else 8)
    pairs = [(a, b, hops) for a in landmarks for b, hops in enumerate(_border_distances(links, a)) if a != b]
    pairs += [(a, b, 1) for a in range(size) for b in links[a]] if len(landmarks) < size else []
    wanted = [(a, b, hops + 0.6 * (groups[a] != groups[b])) for a, b, hops in pairs]
    points = [[chance.random(), chance.random()] for _ in range(size)]
    longest = max((length for *_, length in wanted), default=1)
    for sweep in range(SWEEPS):  # stochastic gradient descent on the stress
        rate = longest**2 * (0.05 / longest**2) ** (sweep / (SWEEPS - 1))
        chance.shuffle(wanted)
        for a, b, length in wanted:
            p, q = points[a], points[b]
            apart = dist(p, q) or 1e-6
            pull = min(1, rate / length**2) * (apart - length) / (2 * apart)
            dx, dy = pull * (p[0] - q[0]), pull * (p[1] - q[1])
            p[0], p[1], q[0], q[1] = p[0] - dx, p[1] - dy, q[0] + dx, q[1] + dy
    return _rotated_upright([(x * SLACK, y * SLACK) for x, y in points])


def _border_distances(links: list[set[int]], start: int) -> list[int]:
    found = {start: 0}
    edge = [start]
    for here in edge:
        for there in sorted(links[here] - found.keys()):
            found[there] = found[here] + 1
            edge.append(there)
    return [found.get(at, found[edge[-1]] + 2) for at in range(len(links))]


def _rotated_upright(points: list[Point]) -> list[Point]:
    """Rotate the points so that their longest axis runs up the page, since names are wider than they are high."""
    middle_x, middle_y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    points = [(x - middle_x, y - middle_y) for x, y in points]
    angle = atan2(2 * sum(x * y for x, y in points), sum(x * x - y * y for x, y in points)) / 2
    return [(y * cos(angle) - x * sin(angle), x * cos(angle) + y * sin(angle)) for x, y in points]


def on_a_grid(points: Sequence[Point]) -> list[Point]:
    """Move each point to the nearest free place on a grid whose rows are staggered like bricks."""
    taken: set[Point] = set()
    placed = []
    for x, y in points:
        for reach in count(1):
            rows = range(round(y) - reach, round(y) + reach + 1)
            near = {
                (column + row % 2 / 2, float(row))
                for row in rows
                for column in range(round(x) - reach, round(x) + reach + 1)
            }
            if free := sorted(near - taken):
                placed.append(min(free, key=lambda place: dist(place, (x, y))))
                taken.add(placed[-1])
                break
    return placed


def untangled(points: list[Point], neighbours: Sequence[int]) -> list[Point]:
    """Move or swap one territory at a time, while that makes the lines shorter, cross less, or pass fewer names."""
    lines = sorted({(min(a, b), max(a, b)) for a, bits in enumerate(neighbours) for b in members_of(bits)})

    def cost(moved: set[int]) -> float:
        total = 0.0
        for a, b in lines:
            if a in moved or b in moved:
                p, q = points[a], points[b]
                total += dist(p, q) ** 1.5 + 5 * sum(_passes_near(p, q, point) for point in points)
                total += 3 * sum(cross(p, q, points[c], points[d]) for c, d in lines)
            else:
                total += 5 * sum(_passes_near(points[a], points[b], points[at]) for at in moved)
        return total

    for _ in range(min(12, UNTANGLING_BUDGET // (len(points) * len(lines) + 1))):
        before = points[:]
        for at, (dx, dy) in product(range(len(points)), STEPS):
            here = points[at]
            there = here[0] + dx, here[1] + dy
            other = points.index(there) if there in points else at
            old = cost({at, other})
            points[other], points[at] = here, there
            if cost({at, other}) >= old - 1e-9:
                points[other], points[at] = there, here
        if points == before:
            break
    return points


def closed_up(points: Sequence[Point], cell: Point) -> list[Point]:
    """Narrow any empty band across or down the map to the size of one cell."""
    axes = []
    for axis, size in enumerate(cell):
        places = sorted({point[axis] for point in points})
        gaps = (min(b - a, 2 * size) for a, b in pairwise(places))
        axes.append(dict(zip(places, accumulate(gaps, initial=0.0), strict=True)))
    return [(axes[0][x], axes[1][y]) for x, y in points]


def spread_in_rows(points: Sequence[Point], widths: Sequence[float]) -> list[Point]:
    """Push apart the points of each row until each has its width, as much to the left as to the right."""
    spread = list(points)
    for y, members in groupby(sorted(range(len(points)), key=lambda at: points[at][::-1]), lambda at: points[at][1]):
        row = list(members)
        rightwards = {at: points[at][0] for at in row}
        leftwards = dict(rightwards)
        for a, b in pairwise(row):
            rightwards[b] = max(rightwards[b], rightwards[a] + (widths[a] + widths[b]) / 2)
        for b, a in pairwise(reversed(row)):
            leftwards[a] = min(leftwards[a], leftwards[b] - (widths[a] + widths[b]) / 2)
        for at in row:
            spread[at] = (rightwards[at] + leftwards[at]) / 2, y
    return spread


def _passes_near(p: Point, q: Point, point: Point) -> bool:
    between = (point[0] - p[0]) * (point[0] - q[0]) + (point[1] - p[1]) * (point[1] - q[1]) < 0
    return between and abs(side(p, q, point)) < 0.4 * dist(p, q)
