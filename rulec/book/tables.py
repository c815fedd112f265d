"""Rules as small tables, with the values that the engine gives."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, pairwise, product
from math import prod

from rulec.book.document import Table
from rulec.engine.examples import ExampleRunner
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir.rules import Board, Rule
from rulec.ir.types import Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.ir.walk import walk
from rulec.prose.english import English, NoWords, Words
from rulec.runtime.errors import RuleError
from rulec.runtime.shapes import LARGEST, spaced

FEW_ROWS = 20
MAX_ROWS = 60
MAX_INPUTS = 5000
LOOK_AHEAD = 100  # values past the last that a table names, to see whether it has stopped changing
Row = tuple[str | None, ...]


def by_players(rule: Rule, runner: ExampleRunner) -> Table | None:
    """Tabulate a rule that depends on the number of players and on nothing else, or return None."""
    counts = runner.ir.seating.counts
    if rule.parameters or not isinstance(rule.type, Number) or not _needs_no_game(rule, runner):
        return None
    with suppress(RuleError):
        values = [str(runner.value(rule.name, players)) for players in counts]
        if len(set(values)) > 1 or isinstance(_original_body(rule, runner), n.Table):
            return Table(("Players", *map(str, counts)), ((spaced(rule.name).capitalize(), *values),))
    return None


def value_table(rule: Rule, runner: ExampleRunner, has_headings: bool) -> Table | None:
    """Tabulate a rule that is written as a table or has headings for one, or return None."""
    written = _original_body(rule, runner)
    keys = tuple(key.value for key in written.keys) if isinstance(written, n.Table) else rule.parameters * has_headings
    if not keys or keys != rule.parameters or not _needs_no_game(rule, runner):
        with suppress(NoWords):
            return _as_written(rule, written, runner) if isinstance(written, n.Table) else None
        return None
    columns = [_inputs(parameter, written, runner.ir.board) for parameter in rule.parameters]
    fits = 0 < prod(column.stop - column.start for column in columns) <= MAX_INPUTS
    rows = _rows(rule, columns, runner) if fits else []
    kept = tuple(tuple(map(str, row)) for row in rows if row[-1] is not None)
    is_adjusted = len(runner.ir.layers(rule.name)) > 1
    if isinstance(written, n.Table) and not is_adjusted and not 0 < len(kept) <= max(FEW_ROWS, len(written.rows)):
        with suppress(NoWords):
            return _as_written(rule, written, runner)
    names = [*map(_heading, rule.parameters), rule.name]
    return Table(tuple(spaced(name).capitalize() for name in names), kept) if 0 < len(kept) <= MAX_ROWS else None


def _heading(parameter: n.Local) -> str:
    if len(parameter.name) > 1:
        return parameter.name
    return parameter.type.name if isinstance(parameter.type, Kind) else "number"


def _original_body(rule: Rule, runner: ExampleRunner) -> n.Expr:
    body = runner.ir.layers(rule.name)[0].body
    return body.value if isinstance(body, n.Narrow) else body


def _needs_no_game(rule: Rule, runner: ExampleRunner) -> bool:
    return runner.effects.of(rule).reads <= {runner.ir.seating.seats}


def _rows(rule: Rule, columns: list[range], runner: ExampleRunner) -> list[Row]:
    def value(*arguments: int) -> str | None:
        try:
            values = {runner.value(rule.name, players, *arguments) for players in runner.ir.seating.counts}
        except RuleError:  # the table has no row for these
            return None
        if values == {_nothing(rule.type)}:
            return None
        return shape_of(rule.type).show(values.pop()) if len(values) == 1 else "varies with the players"

    if len(columns) > 1 or not isinstance(allowed := rule.parameters[0].type, Number):
        shapes = [shape_of(parameter.type) for parameter in rule.parameters]
        return [(*(s.show(x) for s, x in zip(shapes, xs, strict=True)), value(*xs)) for xs in product(*columns)]
    [inputs] = columns
    rows: list[Row] = list(_equal_ranges([(x, value(x)) for x in inputs]))
    beyond = [value(x) for x in range(inputs.stop - 1, min(allowed.high + 1, inputs.stop + LOOK_AHEAD))]
    if len(beyond) > 1 and len(set(beyond)) == 1:
        rows[-1] = (f"{str(rows[-1][0]).split()[0]} or more", rows[-1][1])
    elif set(beyond[1:]) - {None}:
        figures = [int(x) for x in beyond if x and x.removeprefix("-").isdigit()]
        steps = {b - a for a, b in pairwise(figures)}
        step = steps.pop() if len(steps) == 1 and len(figures) == len(beyond) else None
        rows.append(
            ("each after that", f"{abs(step)} {'more' if step > 0 else 'less'}") if step else ("and so on", "…")
        )
    return rows


def _nothing(type_: Type) -> object:
    """Give the value that needs no row, if the type has one."""
    if isinstance(type_, Maybe):
        return type_.none
    return 0 if isinstance(type_, SetOf) else () if isinstance(type_, ListOf) else None


def _equal_ranges(values: list[tuple[int, str | None]]) -> Iterator[tuple[str, str | None]]:
    for value, run in groupby(values, key=lambda pair: pair[1]):
        first, *rest = (x for x, _ in run)
        yield f"{first} to {rest[-1]}" if rest else str(first), value


def _inputs(parameter: n.Local, table: n.Expr, board: Board) -> range:
    if parameter.type is board.territory:
        return range(board.drawn.territory.size)
    if isinstance(parameter.type, Kind):
        return range(parameter.type.size)
    if not isinstance(parameter.type, Number):
        return range(0)
    conditions = [part.condition for part in walk(table) if isinstance(part, n.Row | n.Conditional)]
    numbers = [part.value for part in walk(*conditions) if isinstance(part, n.Const) and isinstance(part.type, Number)]
    named = [number for number in numbers if abs(number) < LARGEST] or [4]
    low = parameter.type.low if parameter.type.low > -LARGEST else min(named) - 1
    return range(low, min(parameter.type.high, max(low, *named) + 1) + 1)


def _as_written(rule: Rule, table: n.Table, runner: ExampleRunner) -> Table:
    english = English(runner.ir)

    def said(words: Words) -> str:
        return "".join(word if isinstance(word, str) else _constant_text(word, runner) for word in words)

    def patterns(row: n.Row) -> list[str]:
        each = [_pattern(text) for text in row.patterns] or ["any other"] * len(table.keys)
        return [listed(each, "or")] if len(table.keys) == 1 else each

    headings = [said(english.value(key.value)) for key in table.keys]
    rows = tuple((*patterns(row), said(english.value(row.value))) for row in table.rows)
    return Table(tuple(text[0].upper() + text[1:] for text in (*headings, spaced(rule.name))), rows)


def _constant_text(hole: n.Expr, runner: ExampleRunner) -> str:
    if not isinstance(hole, n.Call):
        raise NoWords
    return str(shape_of(hole.type).show(runner.value(hole.name, runner.ir.seating.counts[0])))


def _pattern(text: str) -> str:
    low, dots, high = (part.strip() for part in text.partition(".."))
    if not dots:
        return {"else": "any", "true": "yes", "false": "no"}.get(low, spaced(low))
    return f"{low} to {high}" if low and high else f"{low} or more" if low else f"{high} or less"
