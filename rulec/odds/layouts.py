"""Save the variables that matter from a state as a tuple, and load them back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rulec.ir import nodes as n
from rulec.runtime.rules import BaseState, Rules, copied

Cell = tuple[int, ...]


class UntrackedCell(Exception):
    """The battle has changed a part of an array that it was not known to. It must be worked out again."""


class Layout(NamedTuple):
    fields: tuple[n.Field, ...]  # one for each value
    save: Callable[[BaseState], tuple[Any, ...]]
    load: Callable[[BaseState, tuple[Any, ...]], None]


class _GuardedRow(list[Any]):
    __slots__ = ("note", "tracked")
    tracked: set[int]
    note: Callable[[int], UntrackedCell]

    def __setitem__(self, at: Any, value: Any) -> None:
        if at in self.tracked:
            list.__setitem__(self, at, value)
        elif value is not self[at] and not (type(value) is int and value == self[at]):
            raise self.note(at)


class Layouts:
    """Builds the layout of each set of fields. Of an array, a layout has only the cells that the battle changes."""

    def __init__(self, rules: Rules) -> None:
        self.attributes = {field.name: field.attribute for field in rules.layout}
        self.cells: dict[n.Field, set[Cell]] = {}
        self._made: dict[frozenset[n.Field], Layout] = {}

    def guard(self, state: BaseState, fields: Iterable[n.Field]) -> None:
        for field in (field for field in fields if field.kinds):
            attribute = self.attributes[field.name]
            setattr(state, attribute, self._guarded(field, getattr(state, attribute), ()))

    def _guarded(self, field: n.Field, rows: list[Any], above: Cell) -> list[Any]:
        if len(above) + 1 < len(field.kinds):
            return [self._guarded(field, row, (*above, at)) for at, row in enumerate(rows)]
        row = _GuardedRow(rows)
        cells = self.cells.setdefault(field, set())

        def note(at: int) -> UntrackedCell:
            cells.add((*above, at))
            self._made.clear()
            return UntrackedCell(field)

        row.tracked = {cell[-1] for cell in cells if cell[:-1] == above}
        row.note = note
        return row

    def of(self, fields: frozenset[n.Field]) -> Layout:
        if fields not in self._made:
            ordered = sorted(fields, key=lambda field: field.name)
            places = [(f, cell) for f in ordered for cell in (sorted(self.cells.get(f, ())) if f.kinds else [()])]
            # Attributes are the engine's own identifiers, and cells are numbers: no text of a spec gets in here.
            targets = "".join(f"s.{self.attributes[f.name]}{''.join(f'[{at}]' for at in cell)}, " for f, cell in places)
            made: dict[str, Any] = {}
            exec(f"def save(s): return ({targets})\ndef load(s, values): [{targets}] = values", made)
            self._made[fields] = Layout(tuple(field for field, _ in places), made["save"], made["load"])
        return self._made[fields]

    def cache_key(self, state: BaseState, fields: Iterable[n.Field], apart_from: frozenset[n.Field]) -> str:
        """Return a key for the values of the fields, leaving out what a layout of `apart_from` holds."""
        values = []
        for field in sorted(fields, key=lambda field: field.name):
            value = copied(getattr(state, self.attributes[field.name]), len(field.kinds))
            for *above, last in self.cells.get(field, ()) if field in apart_from else ():
                row = value
                for at in above:
                    row = row[at]
                row[last] = None
            values.append(None if field in apart_from and not field.kinds else value)
        return repr(values)
