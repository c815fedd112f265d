"""Faults of a map that is well formed."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.engine.shapes import shape_of
from rulec.findings import Finding, Severity, counted, listed
from rulec.ir.rules import Board
from rulec.runtime.sets import members_of, reachable_from


def map_findings(board: Board) -> Iterator[Finding]:
    for continent, members in enumerate(board.territories.values):
        if not members:
            message = f"{shape_of(board.continent).show(continent)} has no territories"
            hint = "Every player would hold all of it. List its territories, indented, below this line, or take it out."
            yield Finding("map-empty-continent", message, board.continent_spans[continent], hint)
    if board.territory.size:
        yield from _out_of_reach(board)


def _out_of_reach(board: Board) -> Iterator[Finding]:
    onward = board.neighbours.values
    everyone = board.territory.everyone
    back = [0] * len(onward)
    for here, others in enumerate(onward):
        for there in members_of(others):
            back[there] |= 1 << here

    def pieces(within: int, *directions: list[int] | tuple[int, ...]) -> list[int]:
        """Split territories into pieces, largest first. In one, each leads to each other in all of the directions."""
        found = []
        while within:
            start = (within & -within).bit_length() - 1
            piece = within
            for borders in directions:
                piece = reachable_from(start, piece, borders)
            found.append(piece)
            within &= ~piece
        return sorted(found, key=lambda piece: -piece.bit_count())

    def finding(code: str, piece: int, trouble: str, hint: str) -> Finding:
        members = members_of(piece)
        names = [shape_of(board.territory).show(member) for member in members[:4]]
        names += [counted(len(members) - 4, "other")] * (len(members) > 4)
        span = board.territory_spans[members[0]]
        severity: Severity = "warning" if code == "map-one-way" else "error"
        return Finding(code, f"{listed(names)} {trouble}", span, hint, severity=severity)

    mainland, *islands = pieces(everyone, [a | b for a, b in zip(onward, back, strict=True)])
    for island in islands[:10]:
        hint = "No army could ever get there. Add `borders`, and the name of a territory on the rest of the map."
        yield finding("map-unreachable", island, "cannot be reached from the rest of the map", hint)
    heart = members_of(pieces(mainland, onward, back)[0])[0]
    hint = "`reaches` goes one way only. For a border that works both ways, write `borders`."
    if closed := mainland & ~reachable_from(heart, mainland, onward):
        yield finding("map-unreachable", closed, "can be left, but never entered", hint)
    if trapped := mainland & ~closed & ~reachable_from(heart, mainland, back):
        yield finding("map-one-way", trapped, "can be entered, but no way leads back", hint)
