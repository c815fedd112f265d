"""What a player may see of a state."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulec.runtime.rules import BaseState, Rules
from rulec.runtime.saves import cell_of, tabulate
from rulec.runtime.shapes import Kind, Shape


def view_of(rules: Rules, state: BaseState, viewers: int) -> dict[str, Any]:
    """Return by name the state and public rules that all the viewers see. With none, what every seat sees."""
    needed = viewers or state.seats
    empty_seats = range(state.seats.bit_count(), rules.seat_count)
    seen: dict[str, Any] = {"round": state.round}

    def table(
        kinds: Sequence[Kind], shape: Shape, value: Callable[..., Any], seen_by: Callable[..., int] | None
    ) -> Any:
        def cell(*at: int) -> Any:
            absent = any(kind is rules.player and i in empty_seats for kind, i in zip(kinds, at, strict=True))
            state.work = 0
            hidden = absent or (seen_by is not None and seen_by(state, *at) & needed != needed)
            return ... if hidden else shape.export(value(state, *at))

        return tabulate(kinds, cell)

    for field in rules.fields:
        rows = getattr(state, field.attribute)
        seen[field.name] = table(field.kinds, field.shape, lambda _, *at, rows=rows: cell_of(rows, at), field.seen_by)
        if field.else_none and seen[field.name] is ...:
            seen[field.name] = None
    for rule in rules.public:
        seen[rule.name] = table(rule.kinds, rule.shape, rule.value, None)
    return {name: value for name, value in seen.items() if value is not ...}
