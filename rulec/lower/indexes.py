"""Sets that stand in for a search through an array, and keeping them in step with it.

`owner_index[p]` is the territories whose `owner` is p, and `over_1_armies` those with more than one army.
Each assignment to the array also puts its place into the right set.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, Number, SetOf, core_of, item_of, words_in
from rulec.ir.walk import mentions
from rulec.lower import machine as m
from rulec.lower.machine import Index
from rulec.source import BUILT_IN

LARGEST_INDEX = 20_000  # words


class Indexes:
    def __init__(self) -> None:
        self.known: dict[tuple[n.Field, int | None], Index] = {}

    def by_value(self, source: n.Field) -> n.Field | None:
        values = core_of(source.type)
        places = SetOf(source.kinds[0])
        if not isinstance(values, Kind) or item_of(source.type) or values.size * words_in(places) > LARGEST_INDEX:
            return None
        or_none = Kind(f"{values} or none", (*values.members, "none"))
        index = Index(source, n.Field(f"{source.name} index", (or_none,), places, built_in=True))
        return self.known.setdefault((source, None), index).field

    def want_over(self, condition: n.Expr) -> None:
        """Ask for an index of the places over a number.

        Numbers change often, so only a requirement, which bots test at every move, earns one an index.
        """
        if found := threshold_in(condition):
            source = found[0].field
            threshold = found[1]
            field = n.Field(f"over {threshold} {source.name}", (), SetOf(source.kinds[0]), built_in=True)
            self.known.setdefault((source, threshold), Index(source, field, threshold))


def threshold_in(condition: n.Expr) -> tuple[n.Read, int, bool] | None:
    """Read `array[x] >= 2` as the read, the number that it is over, and True. `array[x] < 2` ends in False."""
    match condition:
        case n.Op(
            operator=Operator.LESS | Operator.AT_MOST | Operator.MORE | Operator.AT_LEAST as which,
            arguments=(n.Read(indices=(n.Local(),)) as read, n.Const() as limit),
        ):
            if isinstance(read.type, Number):
                return (
                    read,
                    limit.value - (which in (Operator.AT_LEAST, Operator.LESS)),
                    which in (Operator.MORE, Operator.AT_LEAST),
                )
    return None


def maintain_indexes(function: m.Function, indexes: Sequence[Index], fresh: m.Fresh) -> m.Function:
    def rewrite(block: m.Block) -> m.Block:
        written: list[m.Statement] = []
        before = None  # the last statement that is not a check
        for s in block:
            if isinstance(s, m.If):
                written.append(replace(s, then=rewrite(s.then), otherwise=rewrite(s.otherwise)))
            elif isinstance(s, m.Loop | m.Each):
                written.append(replace(s, body=rewrite(s.body)))
            else:
                written += in_step(s, before) if isinstance(s, m.Set) else [s]
            if not (isinstance(s, m.If) and all(isinstance(x, m.Fail) for x in (*s.then, *s.otherwise))):
                before = s
        return tuple(written)

    def in_step(node: m.Set, before: m.Statement | None) -> list[m.Statement]:
        target = node.target
        if not isinstance(target, n.Read) or not (own := [index for index in indexes if index.source == target.field]):
            return [node]
        block: list[m.Statement] = []

        def settled(name: str, value: n.Expr) -> n.Expr:
            if isinstance(value, n.Const | n.Local):
                return value
            block.append(m.Set(node.span, local := fresh(name, value.type, node.span), value))
            return local

        place = settled("place", target.indices[0])
        value = settled("value", node.value)
        old = replace(target, indices=(place,))
        for index in own:
            if index.threshold is None:
                block += [m.Flip(node.span, build.read(index.field, held), place, build.TRUE) for held in (old, value)]
            else:
                crosses = _crossing(old, value, index.threshold, before)
                block.append(m.Flip(node.span, build.read(index.field), place, crosses))
        return [*block, m.Set(node.span, old, value)]

    is_wanted = function.role in ("step", "example") and function.name != m.START
    return replace(function, body=rewrite(function.body)) if is_wanted else function


def _crossing(old: n.Read, new: n.Expr, threshold: int, before: m.Statement | None) -> n.Expr:
    """Make the test that a change crosses a threshold. One that goes up or down by 1 can do so at only one value."""
    match before:
        case m.Set(target=n.Local() as local, value=n.Op() as op) | m.Checked(target=local, value=op) if (
            local == new and op.arguments == (old, build.number(1)) and not mentions(old, local)
        ):
            if op.operator in (Operator.ADD, Operator.SUBTRACT):
                return build.test(Operator.EQUAL, new, build.number(threshold + (op.operator is Operator.ADD)))
    return build.test(Operator.UNEQUAL, _is_over(new, threshold), _is_over(old, threshold))


def building(indexes: Sequence[Index], fresh: m.Fresh) -> m.Function:
    """Write the function that makes every index afresh, for a game that is new or has been loaded."""

    def each(kind: Kind, local: n.Local, statement: m.Statement) -> m.Each:
        return m.Each(BUILT_IN, (local,), n.Const(BUILT_IN, SetOf(kind), kind.everyone), (statement,))

    body: list[m.Statement] = []
    for index in indexes:
        [kind] = index.source.kinds
        empty = n.Const(BUILT_IN, index.field.type, 0)
        place = fresh("place", kind, BUILT_IN)
        value = build.read(index.source, place)
        if index.threshold is None:
            held = fresh("value", index.field.kinds[0], BUILT_IN)
            body.append(each(index.field.kinds[0], held, m.Set(BUILT_IN, build.read(index.field, held), empty)))
            body.append(each(kind, place, m.Flip(BUILT_IN, build.read(index.field, value), place, build.TRUE)))
        else:
            body.append(m.Set(BUILT_IN, build.read(index.field), empty))
            body.append(
                each(kind, place, m.Flip(BUILT_IN, build.read(index.field), place, _is_over(value, index.threshold)))
            )
    return m.Function(BUILT_IN, m.BUILD_INDEXES, "step", (), (), tuple(body))


def _is_over(value: n.Expr, threshold: int) -> n.Expr:
    return build.test(Operator.MORE, value, build.number(threshold))
