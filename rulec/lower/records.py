"""Records as arithmetic. A field is a digit, in a base that is the number of its values, and its none comes last."""

from __future__ import annotations

from math import prod

from rulec.ir import nodes as n
from rulec.ir.build import TRUE, number, test
from rulec.ir.operators import Operator
from rulec.ir.types import NUMBER, Kind, Maybe, Number, Record, Scalar, Type, values_in
from rulec.lower.machine import Fresh


def packed(op: n.Op, fresh: Fresh) -> n.Expr:
    assert isinstance(op.type, Record)
    total: n.Expr = number(0)
    for field, value in zip(op.type.fields, op.arguments, strict=True):
        shifted = _arithmetic(Operator.MULTIPLY, total, number(values_in(field.type)))
        total = n.Op(op.span, NUMBER, Operator.ADD, (shifted, _digit(value, field.type, fresh)))
    return _taken_as(op.type, total)


def unpacked(op: n.Op, fresh: Fresh) -> n.Expr:
    record, at = op.arguments
    assert isinstance(record.type, Record) and isinstance(at, n.Const)
    field, *later = record.type.fields[at.value :]
    whole = _digit(record, record.type, fresh)
    shifted = _arithmetic(Operator.DIVIDE, whole, number(prod(values_in(each.type) for each in later)))
    return _value(_arithmetic(Operator.REMAINDER, shifted, number(values_in(field.type))), field.type, fresh)


def _digit(value: n.Expr, type_: Scalar, fresh: Fresh) -> n.Expr:
    if isinstance(type_, Number):
        return _arithmetic(Operator.SUBTRACT, value, number(type_.low))
    if not isinstance(type_, Maybe) or isinstance(type_.inner, Kind):
        return _taken_as(Number(0, max(0, values_in(type_) - 1)), value)
    key = fresh("key", type_, value.span)
    present = _digit(_taken_as(type_.inner, key), type_.inner, fresh)
    return _unless(key, value, n.Const(value.span, type_, type_.none), number(values_in(type_.inner)), present)


def _value(digit: n.Expr, type_: Scalar, fresh: Fresh) -> n.Expr:
    if isinstance(type_, Number):
        return _arithmetic(Operator.ADD, digit, number(type_.low))
    if not isinstance(type_, Maybe) or isinstance(type_.inner, Kind):
        return _taken_as(type_, digit)
    key = fresh("key", NUMBER, digit.span)
    present = _taken_as(type_.inner, _value(key, type_.inner, fresh))
    return _unless(key, digit, number(values_in(type_.inner)), n.Const(digit.span, type_, type_.none), present)


def _unless(key: n.Local, value: n.Expr, odd: n.Expr, then: n.Expr, otherwise: n.Expr) -> n.Table:
    """Make a table, which unlike a conditional works its key out once."""
    span = value.span
    rows = n.Row(span, test(Operator.EQUAL, key, odd), then, ()), n.Row(span, TRUE, otherwise, ())
    return n.Table(span, then.type, (n.Let(span, key, value),), rows)


def _arithmetic(operator: Operator, a: n.Expr, b: n.Expr) -> n.Op:
    return n.Op(a.span, NUMBER, operator, (a, b))


def _taken_as(type_: Type, value: n.Expr) -> n.Op:
    return n.Op(value.span, type_, Operator.MEMBER, (value,))
