"""Which rules a batch of native games remembers, until something that they read is changed.

Each field that such a rule reads has a count of its changes. The counts only grow, so a value is still right while
their sum is what it was.
"""

from __future__ import annotations

from collections.abc import Collection
from math import prod
from typing import NamedTuple

from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, ListOf, Maybe
from rulec.ir.walk import is_draw, walk
from rulec.limits import with_room
from rulec.lower import machine as m

MOST_ENTRIES = 2_000
DEAR = 30  # operations
PASSES = 4  # that a loop is taken to make


class Facts(NamedTuple):
    reads: frozenset[n.Field]
    operations: int
    draws: bool


class Memos:
    def __init__(self, machine: m.Machine, functions: Collection[m.Function]) -> None:
        self._functions = {function.name: function for function in functions}
        self._facts: dict[str, Facts] = {}
        self.kept = {
            function.name: self._facts_of(function.name).reads for function in functions if self._pays(function)
        }
        read = {field for reads in self.kept.values() for field in reads}
        self.counted = {field: at for at, field in enumerate(x for x in machine.fields if x in read and x != m.WORK)}

    def _pays(self, function: m.Function) -> bool:
        sizes = sizes_of(function)
        if function.role != "rule" or sizes is None:
            return False
        facts = self._facts_of(function.name)
        most = 1 if isinstance(function.results[0], ListOf) else MOST_ENTRIES
        return prod(sizes) <= most and facts.operations >= DEAR and not facts.draws

    @with_room
    def _facts_of(self, name: str) -> Facts:
        if name not in self._facts:
            body = self._functions[name].body
            parts = list(walk(*body))
            inner = [self._facts_of(part.name) for part in parts if isinstance(part, n.Call)]
            reads = frozenset(part.field for part in parts if isinstance(part, n.Read)).union(*(x.reads for x in inner))
            draws = any(map(is_draw, parts)) or any(facts.draws for facts in inner)
            self._facts[name] = Facts(reads, sum(map(self._operations, body)), draws)
        return self._facts[name]

    def _operations(self, statement: m.Statement) -> int:
        match statement:
            case m.Fail():
                return 0
            case m.If():
                ways = (sum(map(self._operations, way)) for way in (statement.then, statement.otherwise))
                return self._within(statement.condition) + max(ways)
            case m.Each():
                source = statement.source
                passes = source.value.bit_count() if isinstance(source, n.Const) else PASSES
                overhead = 0 if isinstance(source, n.Const) else 20  # as its end is seldom foreseen
                return self._within(source) + overhead + passes * sum(map(self._operations, statement.body))
            case m.Checked():
                return self._within(statement.value)
        return self._within(statement)

    def _within(self, node: n.Node) -> int:
        return sum(
            self._facts_of(part.name).operations
            if isinstance(part, n.Call)
            else DEAR
            if part.operator is Operator.REACHABLE
            else 1
            for part in walk(node)
            if isinstance(part, n.Call | n.Op)
        )


def sizes_of(function: m.Function) -> list[int] | None:
    """List how many values each parameter can have, with none, if all are members of kinds."""
    types = [x.type.inner if isinstance(x.type, Maybe) else x.type for x in function.parameters]
    sizes = [type_.size + 1 for type_ in types if isinstance(type_, Kind)]
    return sizes if len(sizes) == len(types) else None
