"""A map, as the page draws it."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from rulec.book.pictures.geometry import Geometry, Link, Spacing, geometry, is_one_way
from rulec.book.pictures.marks import marks_on
from rulec.book.pictures.plane import Point, heading, path_through
from rulec.engine.shapes import shape_of
from rulec.ir.rules import Board

PIECES_HEIGHT = 23
NUDGE = 1.5
MAX_NUDGES = 12
WITH_PIECES = Spacing(padding=(25, 43), gap=(26, 26), least_width=105)  # a box holds its pieces, and has a halo


def board_layout(board: Board) -> dict[str, Any]:
    board = board.drawn
    shape = geometry(board, WITH_PIECES) if board.territory.size else Geometry(0, 0, [], [], False)
    shape = replace(shape, links=[*shape.links, *(_direct_link(board, shape, *joins) for joins in shape.undrawn)])
    marks = marks_on(board, shape)  # the rulebook's, so that the two maps agree
    symbols = [(label, asdict(mark)) for label, mark in marks.key if mark.kind == "symbol"]
    marked = [trait.territories for trait in board.traits if trait.territories]
    traits = [
        [mark for mark, lands in zip(symbols, marked, strict=True) if lands >> at & 1] for at in range(len(shape.lands))
    ]
    continents = shape_of(board.continent)
    continents_of = board.continent_of.values
    names = [continents.show(at) for at in range(board.continent.size)]
    places = zip(board.territory.members, shape.lands, continents_of, _label_places(shape), traits, strict=True)
    return {
        **asdict(shape),
        "lands": [
            asdict(land)
            | {"id": name, "colour": land.look.colour, "centre": at, "continent": [*names, ""][home], "traits": own}
            for name, land, home, at, own in places
        ],
        "links": [
            asdict(link) | {"path": path_through(link.points), "has_trait": link.joins in marks.borders}
            for link in shape.links
        ],
        "trait_lines": [(path, aside, asdict(stroke)) for path, aside, stroke in marks.lines],
        "trait_key": [(label, asdict(mark)) for label, mark in marks.key],
        "continents": list(zip(names, board.bonus.values, strict=True)),
        "frontiers": _frontiers(shape, continents_of),
    }


def _direct_link(board: Board, shape: Geometry, a: int, b: int) -> Link:
    """Join two names straight across whatever lies between, since a table has no caption to list them in."""
    start, end = shape.lands[a].centre, shape.lands[b].centre
    return Link((a, b), [start, end], heading(start, end) if is_one_way(board, a, b) else None)


def _frontiers(shape: Geometry, continents_of: tuple[int, ...]) -> list[tuple[Point, Point]]:
    """Find the edges where one continent's outline runs along another's."""
    sides: dict[tuple[Point, Point], set[int]] = defaultdict(set)
    for land, home in zip(shape.lands, continents_of, strict=True):
        for a, b in (edge for ring in land.outlines for edge in pairwise([*ring, ring[0]])):
            sides[min(a, b), max(a, b)].add(home)
    return [edge for edge, between in sides.items() if len(between) > 1]


def _label_places(shape: Geometry) -> list[list[float]]:
    """Place the territories' names, easing apart those that would touch, since each has its pieces beneath it."""
    places = [list(land.centre) for land in shape.lands]
    sizes = [land.size for land in shape.lands]
    for _ in range(MAX_NUDGES * shape.outlined):
        downwards = sorted(range(len(places)), key=lambda at: places[at][1])
        for rank, upper in enumerate(downwards):
            for lower in downwards[rank + 1 : rank + 60]:
                across, down = (abs(places[upper][axis] - places[lower][axis]) for axis in (0, 1))
                if (
                    across < (50 + sizes[lower][0]) / 2
                    and down < (sizes[upper][1] + sizes[lower][1]) / 2 + PIECES_HEIGHT
                ):
                    places[upper][1] -= NUDGE
                    places[lower][1] += NUDGE
    return places
