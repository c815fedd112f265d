"""A rule that is written as a table over its parameters, with the values that the engine gives."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, product
from math import prod

from rulec.book.document import Table
from rulec.engine.rehearsal import Rehearsal
from rulec.engine.shapes import shape_of
from rulec.ir import nodes as n
from rulec.ir.rules import Rule
from rulec.ir.types import Kind, Number
from rulec.ir.walk import walk
from rulec.runtime.errors import RuleError
from rulec.runtime.shapes import LARGEST, spaced

MOST_ROWS, MOST_INPUTS = 60, 5000
LOOK_AHEAD = 100  # values past the last that a table names, to see whether it has stopped changing


def value_table(rule: Rule, rehearsal: Rehearsal) -> Iterator[Table]:
    rules = rehearsal.ir
    written = rules.rules.get(f"{rule.name}@0", rule).body
    written = written.value if isinstance(written, n.Narrow) else written
    if not isinstance(written, n.Table) or tuple(key.value for key in written.keys) != rule.parameters:
        return
    columns = [_inputs(parameter, written) for parameter in rule.parameters]
    if not 0 < prod(column.stop - column.start for column in columns) <= MOST_INPUTS:
        return

    def value(*arguments: int) -> str | None:
        try:
            values = {rehearsal.value(rule.name, players, *arguments) for players in rules.seating.counts}
        except RuleError:  # the table has no row for these
            return None
        return shape_of(rule.type).show(values.pop()) if len(values) == 1 else "varies"

    rows: list[tuple[str | None, ...]]
    if len(columns) == 1 and isinstance(allowed := rule.parameters[0].type, Number):
        [inputs] = columns
        rows = list(_runs([(x, value(x)) for x in inputs]))
        beyond = {value(x) for x in range(inputs.stop, min(allowed.high + 1, inputs.stop + LOOK_AHEAD))}
        if beyond == {rows[-1][1]}:
            rows[-1] = (f"{str(rows[-1][0]).split()[0]} or more", rows[-1][1])
        elif beyond - {None}:
            rows.append(("and so on", ""))
    else:
        shapes = [shape_of(parameter.type) for parameter in rule.parameters]
        rows = [(*(s.show(x) for s, x in zip(shapes, xs, strict=True)), value(*xs)) for xs in product(*columns)]
    kept = tuple(tuple(map(str, row)) for row in rows if row[-1] is not None)
    if 0 < len(kept) <= MOST_ROWS:
        names = [*(parameter.name for parameter in rule.parameters), rule.name]
        yield Table(tuple(spaced(name).capitalize() for name in names), kept)


def _runs(values: list[tuple[int, str | None]]) -> Iterator[tuple[str, str | None]]:
    for value, run in groupby(values, key=lambda pair: pair[1]):
        first, *rest = (x for x, _ in run)
        yield f"{first} to {rest[-1]}" if rest else str(first), value


def _inputs(parameter: n.Local, table: n.Table) -> range:
    if isinstance(parameter.type, Kind):
        return range(parameter.type.size)
    if not isinstance(parameter.type, Number):
        return range(0)
    conditions = [part.condition for part in walk(table) if isinstance(part, n.Row | n.Conditional)]
    numbers = [part.value for part in walk(*conditions) if isinstance(part, n.Const) and isinstance(part.type, Number)]
    named = [number for number in numbers if abs(number) < LARGEST] or [1]
    low = parameter.type.low if parameter.type.low > -LARGEST else min(named) - 1
    return range(low, min(parameter.type.high, max(low, *named) + 2) + 1)
