"""Answer for a whole set at once which members meet another set, where a loop would ask it of each.

`{t in held if neighbours(t) & others != {}}` becomes `held & meeting(neighbours, others)`, which is a few look-ups.
A loop that only goes on to `neighbours(t) & others` is given just those members too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import SetOf
from rulec.ir.walk import is_draw, rebuilt, walk
from rulec.lower import machine as m
from rulec.runtime.sets import bits_of

MEMBERS = range(12, 65)  # of a kind for which tables pay


def with_meetings(function: m.Function, largest: int = MEMBERS[-1], are_cheap: bool = True) -> m.Function:
    """Rewrite the loops of a function, over kinds with at most `largest` members.

    Unless meetings `are_cheap`, one is used only in place of a whole loop.
    """
    if not any(isinstance(part, n.Lookup) and isinstance(part.type, SetOf) for part in walk(*function.body)):
        return function
    uses = _uses(function)

    def rewrite(node: Any) -> Any:
        if not isinstance(node, m.If | m.Loop | m.Each):
            return node
        node = rebuilt(node, rewrite)
        return _Loop(node, uses, largest).rewritten(are_cheap) if isinstance(node, m.Each) and node.kind else node

    return rebuilt(function, rewrite)


@lru_cache(maxsize=32)
def transposed(table: n.Constants) -> n.Constants:
    """Return, for each member of a table's sets, the keys whose sets have it."""
    assert isinstance(table.type, SetOf)
    members = range(table.type.kind.size)
    values = tuple(bits_of(*(key for key, bits in enumerate(table.values) if bits >> x & 1)) for x in members)
    is_same = values == table.values and table.kind is table.type.kind
    return table if is_same else n.Constants(f"{table.name} transposed", table.type.kind, SetOf(table.kind), values)


def meeting(table: n.Constants, others: n.Expr) -> n.Op:
    naming = n.Lookup(others.span, table.type, table, n.Const(others.span, table.kind, 0))
    return n.Op(others.span, SetOf(table.kind), Operator.MEETING, (naming, others))


class _Loop:
    def __init__(self, loop: m.Each, uses: Counter[int], largest: int) -> None:
        self._loop = loop
        self._item = loop.locals[0]
        self._uses = uses
        self._largest = largest
        self._parts = list(walk(*loop.body))

    def rewritten(self, are_cheap: bool) -> m.Statement:
        loop: Any = self._loop
        match loop.body:
            case (m.If(otherwise=()) as only,):
                first, *rest = build.conjuncts(only.condition)
                if isinstance(first, n.Op) and first.operator in (Operator.EQUAL, Operator.UNEQUAL):
                    tested, empty = first.arguments
                    if isinstance(empty, n.Const) and not empty.value and (found := self._row_among(tested, True)):
                        way = Operator.DIFFERENCE if first.operator is Operator.EQUAL else Operator.INTERSECTION
                        body = (replace(only, condition=build.all_of(*rest)),) if rest else only.then
                        return self._gathered(replace(loop, source=_op(way, loop.source, meeting(*found)), body=body))
        if are_cheap and (inner := self._only_work(loop.body)) and (found := self._row_among(inner.source, False)):
            loop = replace(loop, source=_op(Operator.INTERSECTION, loop.source, meeting(*found)))
        return self._gathered(loop)

    def _gathered(self, loop: Any) -> m.Statement:
        """Do without a loop that only adds its items, or their rows of a table, to a set."""
        match loop.body:
            case (
                m.Set(target=n.Local() as kept, value=n.Op(operator=Operator.UNION, arguments=(old, added))) as adding,
            ):
                if old != kept:
                    pass
                elif isinstance(added, n.Op) and added.operator is Operator.SINGLE and added.arguments == loop.locals:
                    return replace(adding, value=_op(Operator.UNION, kept, loop.source))
                elif self._is_row(added):
                    assert isinstance(added, n.Lookup)
                    return replace(
                        adding, value=_op(Operator.UNION, kept, meeting(transposed(added.table), loop.source))
                    )
        result: m.Statement = loop
        return result

    def _only_work(self, block: m.Block) -> m.Each | None:
        """Find the inner loop that does all that a pass does, if the rest only prepares for it."""
        *before, last = block or [None]
        own = Counter(part.slot for part in self._parts if isinstance(part, n.Local))
        for statement in before:
            if not (isinstance(statement, m.Set) and isinstance(local := statement.target, n.Local)):
                return None
            if (
                own[local.slot] < self._uses[local.slot]
                or isinstance(statement.value, n.Call)
                or is_draw(statement.value)
            ):
                return None
        if isinstance(last, m.If) and not last.otherwise:
            return self._only_work(last.then)
        return last if isinstance(last, m.Each) and last.kind else None

    def _row_among(self, e: Any, is_whole: bool) -> tuple[n.Constants, n.Expr] | None:
        """Read a set as this item's row of a table, within what is the same on every pass.

        Unless it must be read whole, any other limits on it are left out.
        """
        parts = list(factors(e))
        row = next((part for part, is_kept in parts if is_kept and self._is_row(part)), None)
        fixed = [(part, is_kept) for part, is_kept in parts if self._is_fixed(part)]
        if not isinstance(row, n.Lookup) or not fixed or (is_whole and len(fixed) + 1 < len(parts)):
            return None
        assert isinstance(row.type, SetOf)
        fixed.sort(key=lambda factor: not factor[1])
        start = fixed.pop(0)[0] if fixed[0][1] else n.Const(row.span, row.type, row.type.kind.everyone)
        ways = {True: Operator.INTERSECTION, False: Operator.DIFFERENCE}
        return row.table, reduce(lambda whole, factor: _op(ways[factor[1]], whole, factor[0]), fixed, start)

    def _is_row(self, e: n.Expr) -> bool:
        if not (isinstance(e, n.Lookup) and e.index == self._item and isinstance(e.type, SetOf)):
            return False
        return all(size in MEMBERS and size <= self._largest for size in (e.table.kind.size, e.type.kind.size))

    def _is_fixed(self, e: n.Expr) -> bool:
        if not isinstance(e, n.Local):
            return isinstance(e, n.Const)
        return not any(isinstance(part, m.Set | m.Checked) and part.target == e for part in self._parts)


def factors(e: n.Expr) -> Iterator[tuple[n.Expr, bool]]:
    """Yield the sets that a set is the intersection of, each with False if it is taken away."""
    if isinstance(e, n.Op) and e.operator is Operator.INTERSECTION:
        yield from (factor for argument in e.arguments for factor in factors(argument))
    elif isinstance(e, n.Op) and e.operator is Operator.DIFFERENCE:
        yield from (*factors(e.arguments[0]), (e.arguments[1], False))
    else:
        yield e, True


def _uses(function: m.Function) -> Counter[int]:
    return Counter(part.slot for part in walk(*function.body) if isinstance(part, n.Local))


def _op(operator: Operator, a: n.Expr, b: n.Expr) -> n.Op:
    return n.Op(a.span, a.type, operator, (a, b))
