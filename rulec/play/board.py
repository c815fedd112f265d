"""What a player sees, as lines of plain text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulec.engine.shapes import shape_of
from rulec.ir.rules import Rules
from rulec.ir.types import Kind
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import spaced


def board_lines(rules: Rules, view: dict[str, Any], players: list[str]) -> Iterator[str]:
    """A table of all that is kept for each territory, by continent, and one of all that is kept for each player."""
    board = rules.board
    rows = [["", *map(spaced, over := _names_over(rules, board.territory))]]
    continents = enumerate(zip(board.bonus.values, board.territories.values, strict=True))
    grouped = [(f"{shape_of(board.continent).show(c)} (+{bonus})", bits) for c, (bonus, bits) in continents]
    for heading, bits in [*grouped, ("", board.territory.everyone - sum(board.territories.values))]:
        rows += [[heading]] if heading else []
        for t in members_of(bits):
            rows.append([f"  {shape_of(board.territory).show(t)}", *_cells(view, over, board.territory.members[t])])
    yield from _aligned(rows if board.territory.size else [])
    per_player = _names_over(rules, rules.seating.kind)
    if over := [name for name in per_player if any(cell not in (None, [], {}) for cell in view[name].values())]:
        yield ""
        yield from _aligned([["", *map(spaced, over)], *([player, *_cells(view, over, player)] for player in players)])


def _names_over(rules: Rules, kind: Kind) -> list[str]:
    """A second, small kind fits in a cell."""
    shapes = {name: state.field.kinds for name, state in rules.state.items()}
    fields = [name for name, kinds in shapes.items() if kinds[:1] == (kind,) and sum(k.size for k in kinds[1:]) <= 4]
    return fields + [r.name for r in rules.rules.values() if r.public and [p.type for p in r.parameters] == [kind]]


def _cells(view: dict[str, Any], names: list[str], key: str) -> list[str]:
    return [_shown(view[name][key]) if key in view[name] else "?" for name in names]


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_shown(cell)} {spaced(key)}" for key, cell in value.items() if cell) or "-"
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "-"
    return "-" if value is None else ("yes" if value else "no") if isinstance(value, bool) else spaced(str(value))


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [
        max(len(row[column]) for row in rows if column < len(row)) for column in range(len(rows[0]) if rows else 0)
    ]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip()
