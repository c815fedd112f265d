"""A quick test that passes over most of the moves which cannot win a bot's contest.

The score `margin if margin >= 2 else -1`, where `margin` is `armies[source] - armies[target]`, beats a best score of 0
only if `armies[target] < armies[source] - 1`.
"""

from __future__ import annotations

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import MIRRORED, Operator
from rulec.ir.types import BOOL, NUMBER, Number
from rulec.ir.walk import mentions, walk
from rulec.lower import machine as m
from rulec.lower.ranges import bounds
from rulec.lower.simplify import Simplifier

PLAIN = {*MIRRORED, Operator.AND, Operator.OR, Operator.NOT, Operator.MIN, Operator.MAX}
PLAIN |= {Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE}


def sieve(score: n.Expr, item: n.Local, best: n.Local, simplifier: Simplifier) -> m.Sieve | None:
    """Find a sieve for a score that is some constant unless a number of the item's is small enough."""
    match score:
        case n.Conditional(otherwise=n.Const() as usual):
            condition = score.condition
        case n.Conditional(then=n.Const() as usual):
            condition = simplifier.op(BOOL, Operator.NOT, score.condition)
        case _:
            return None
    for part in build.conjuncts(condition) if simplifier.safe(score) else ():
        if isinstance(part, n.Op) and part.operator in MIRRORED and (found := _solved(part, item, simplifier)):
            number, limit = found
            if simplifier.safe(limit) and all(map(_is_plain, walk(limit))):
                return m.Sieve(score.span, build.test(Operator.LESS, usual, best), number, limit)
    return None


def _solved(comparison: n.Op, item: n.Local, simplifier: Simplifier) -> tuple[n.Read, n.Expr] | None:
    """Rearrange a comparison as `array[item] < limit`."""

    def op(operator: Operator, a: n.Expr, b: n.Expr) -> n.Expr:
        return simplifier.op(NUMBER, operator, a, b)

    def solve(side: n.Expr, how: Operator, other: n.Expr) -> tuple[n.Read, n.Expr] | None:
        if mentions(other, item):
            return None
        match side:
            case n.Read(type=Number()) if side.indices == (item,) and bounds(side).low >= 0:
                if how is Operator.AT_MOST:
                    return side, op(Operator.ADD, other, build.number(1))
                return (side, other) if how is Operator.LESS else None
            case n.Op(operator=Operator.ADD, arguments=(a, b)):
                return solve(a, how, op(Operator.SUBTRACT, other, b)) or solve(b, how, op(Operator.SUBTRACT, other, a))
            case n.Op(operator=Operator.SUBTRACT, arguments=(a, b)):
                mirrored = solve(b, MIRRORED[how], op(Operator.SUBTRACT, a, other))
                return mirrored or solve(a, how, op(Operator.ADD, other, b))
        return None

    a, b = comparison.arguments
    return solve(a, comparison.operator, b) or solve(b, MIRRORED[comparison.operator], a)


def _is_plain(part: n.Node) -> bool:
    """Say whether a part of a formula is an expression of the machine as it stands."""
    return (
        part.operator in PLAIN
        if isinstance(part, n.Op)
        else isinstance(part, n.Const | n.Local | n.Read | n.Conditional)
    )
