"""Short ways to write the expressions that the compiler itself makes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.rules import Seating
from rulec.ir.types import BOOL, COUNT, Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.source import BUILT_IN, Span

TRUE = n.Const(BUILT_IN, BOOL, 1)
FALSE = n.Const(BUILT_IN, BOOL, 0)


def number(value: int) -> n.Const:
    return n.Const(BUILT_IN, Number(value, value), value)


def test(operator: Operator, *arguments: n.Expr) -> n.Op:
    """Make an operator whose result is true or false."""
    return n.Op(arguments[0].span, BOOL, operator, arguments)


def all_of(*conditions: n.Expr) -> n.Expr:
    kept = [condition for condition in conditions if condition != TRUE]
    return reduce(lambda a, b: test(Operator.AND, a, b), kept) if kept else TRUE


def any_of(*conditions: n.Expr) -> n.Expr:
    if len(conditions) < 2:
        return conditions[0] if conditions else FALSE
    half = len(conditions) // 2  # balanced, since a table's row may list a whole map
    return test(Operator.OR, any_of(*conditions[:half]), any_of(*conditions[half:]))


def conjuncts(condition: n.Expr) -> list[n.Expr]:
    if isinstance(condition, n.Op) and condition.operator is Operator.AND:
        return [part for argument in condition.arguments for part in conjuncts(argument)]
    return [] if condition == TRUE else [condition]


def is_one(value: n.Expr) -> n.Expr:
    """Test whether a number is 1, or a set or a list has one item."""
    size = (
        Operator.SIZE if isinstance(value.type, SetOf) else Operator.LENGTH if isinstance(value.type, ListOf) else None
    )
    one = n.Const(value.span, value.type, 1) if isinstance(value.type, Maybe) else number(1)
    return test(Operator.EQUAL, n.Op(value.span, COUNT, size, (value,)) if size else value, one)


def text(span: Span, *parts: str | n.Expr) -> n.Text:
    return n.Text(span, parts)


def place_of(target: n.Local | n.Read) -> n.Text:
    """Word the place that is assigned to, as in `armies[Peru]`."""
    if isinstance(target, n.Local) or not target.indices:
        return text(target.span, target.name if isinstance(target, n.Local) else target.field.name)
    parts = [part for index in target.indices for part in (", ", index)][1:]
    return text(target.span, f"{target.field.name}[", *parts, "]")


def read(field: n.Field, *indices: n.Expr) -> n.Read:
    return n.Read(BUILT_IN, field.type, field, indices)


def set_of(member: Type) -> SetOf:
    assert isinstance(member, Kind)
    return SetOf(member)


def for_each_cell(field: n.Field, indices: Sequence[n.Local], block: n.Block, span: Span) -> n.Block:
    for index, kind in reversed(list(zip(indices, field.kinds, strict=True))):
        block = (n.For(span, n.Clause(span, (index,), n.Const(span, SetOf(kind), kind.everyone), TRUE), block),)
    return block


def players(seating: Seating, span: Span) -> n.Expr:
    """Make `Player` as a value: the seats that are taken, and every side."""
    seats = n.Read(span, seating.seats.type, seating.seats)
    sides = n.Const(span, SetOf(seating.kind), seating.sides)
    return n.Op(span, seats.type, Operator.UNION, (seats, sides)) if seating.sides else seats
