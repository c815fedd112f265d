"""Names and types of records and their fields."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod

from rulec import limits
from rulec.findings import did_you_mean, listed
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import ListOf, Maybe, Number, Record, RecordField, Scalar, SetOf, core_of, item_of, values_in
from rulec.irbuild import names
from rulec.irbuild.agreement import agreed
from rulec.irbuild.coercion import mismatch
from rulec.irbuild.scope import Scope, reject
from rulec.runtime.shapes import LARGEST, spaced
from rulec.source import Span
from rulec.syntax import tree as t


def declared(node: t.Record, scope: Scope) -> Record:
    fields: dict[str, Scalar] = {}
    for each in node.fields:
        type_ = names.resolve_type(each.type, scope)
        if isinstance(type_, SetOf | ListOf):
            hint = "A field holds one number, member or record. Keep sets and lists in state of their own."
            raise reject("type-mismatch", f"A record cannot hold a {type_}", each.type.span, hint)
        if each.name.text in fields:
            raise reject("duplicate-name", f"Two fields are called `{each.name.text}`", each.name.span)
        fields[each.name.text] = type_
    types = _bounded(node, list(fields.values()))
    wording = agreed(list(_wording(node, list(fields))), types.__getitem__)
    return Record(node.name.text, tuple(map(RecordField, fields, types)), tuple(wording))


def field_of(record: n.Expr, name: t.Name, span: Span) -> n.Op:
    if not isinstance(record.type, Record):
        is_many = isinstance(core_of(record.type), Record) and item_of(record.type)
        hint = f"Take one of them, as in `{record.span.brief}[1].{name.text}`." if is_many else ""
        raise mismatch(
            record, "a record", hint or f"State is read as `{name.text}[…]`, and a rule as `{name.text}(…)`."
        )
    known = [each.name for each in record.type.fields]
    at = _number_of(name, known, record.type.name)
    return n.Op(span, record.type.fields[at].type, Operator.FIELD, (record, build.number(at)))


def with_field(field: n.Op, value: n.Expr) -> n.Op:
    """Make the record that a field is read from, with another value in that field."""
    record, changed = field.arguments
    assert isinstance(record.type, Record)
    values = (
        value
        if build.number(at) == changed
        else n.Op(field.span, each.type, Operator.FIELD, (record, build.number(at)))
        for at, each in enumerate(record.type.fields)
    )
    return n.Op(field.span, record.type, Operator.RECORD, tuple(values))


def _number_of(name: t.Name, fields: Sequence[str], record: str) -> int:
    if name.text not in fields:
        hint = did_you_mean(name.text, fields) or f"It has {listed([f'`{each}`' for each in fields])}."
        raise reject("unknown-name", f"{record} has no field called `{name.text}`", name.span, hint)
    return fields.index(name.text)


def _bounded(node: t.Record, types: Sequence[Scalar]) -> list[Scalar]:
    """Give each number that has no end as many digits as there is room for."""

    def cut(type_: Scalar, most: int) -> Scalar:
        if isinstance(type_, Maybe):
            return Maybe(core_of(cut(type_.inner, most)))
        if isinstance(type_, Number) and type_.high == LARGEST:
            return Number(-most, most) if type_.low == -LARGEST else Number(type_.low, max(0, type_.low) + most)
        return type_

    for digits in range(limits.MOST_FIELD_DIGITS, limits.FEWEST_FIELD_DIGITS - 1, -1):
        if prod(map(values_in, bounded := [cut(type_, 10**digits - 1) for type_ in types])) <= LARGEST:
            return bounded
    hint = "Give its numbers short ranges, such as `0..20`, or leave a field out."
    raise reject("limit", f"`{node.name.text}` has more possible values than a record can hold", node.name.span, hint)


def _wording(node: t.Record, fields: Sequence[str]) -> Iterator[str | t.Forms | int]:
    if node.wording is None:
        for at, name in enumerate(fields):
            yield from (f"{', ' if at else '('}{spaced(name)} ", at)
        yield ")"
        return
    for part in node.wording.parts:
        if not isinstance(part, str | t.Forms | t.Name):
            hint = f"Put just a field's name in the braces, as in `{{{fields[0]}}}`."
            raise reject("type-mismatch", "A record's words can quote only its fields", part.span, hint)
        yield _number_of(part, fields, node.name.text) if isinstance(part, t.Name) else part
