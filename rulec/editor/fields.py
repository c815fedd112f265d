"""Which record a field belongs to. It goes by the types that the game has or, while it has errors, by name."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from rulec.findings import SpecError
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import Record
from rulec.ir.walk import walk
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.source import Span
from rulec.syntax import tree as t


class Field(NamedTuple):
    record: t.Record
    node: t.RecordField


def fields_in(stack: Stack) -> list[Field]:
    """List every record's fields, those of the latest files first."""
    records = (node for file in stack.every_file[::-1] for node in file.declarations if isinstance(node, t.Record))
    return [Field(record, field) for record in records for field in record.fields]


def field_at(stack: Stack, name: Span) -> Field | None:
    """Find the field that a name after a dot reads."""
    named = [field for field in fields_in(stack) if field.node.name.text == name.text]
    meant = _record_read_at(stack, name) if len(named) > 1 else None
    return next((field for field in named if field.record.name.text == meant), named[0] if named else None)


def _record_read_at(stack: Stack, name: Span) -> str | None:
    with suppress(SpecError):
        rules = analyse(stack)
        declared = (rules.rules, rules.steps, rules.phases, rules.state, rules.strategies, rules.odds)
        for part in walk(*(node for nodes in declared for node in nodes.values()), *rules.examples, *rules.invariants):
            is_read = isinstance(part, n.Op) and part.operator is Operator.FIELD
            if is_read and (part.span.source.path, part.span.end) == (name.source.path, name.end):
                assert isinstance(part, n.Op)
                if isinstance(record := part.arguments[0].type, Record):
                    return record.name
    return None
