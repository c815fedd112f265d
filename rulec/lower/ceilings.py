"""The most that a score can be before all of its move is known, so that a bot need not look into what cannot win.

Whatever `target` is, `armies[source] - armies[target]` is at most `armies[source]`.
"""

from __future__ import annotations

from collections.abc import Callable

from rulec.ir import nodes as n
from rulec.ir.build import all_of, conjuncts, number
from rulec.ir.operators import Operator
from rulec.ir.types import NUMBER
from rulec.lower.ranges import bounds
from rulec.lower.simplify import Simplifier


def ceiling(score: n.Expr, is_open: Callable[[n.Expr], bool], simplifier: Simplifier) -> n.Expr | None:
    """Find the most that a score can be, or None if only a constant can be said. `is_open` tells what is unknown."""

    def limit(e: n.Expr, upper: bool) -> n.Expr:
        match e:
            case _ if not is_open(e):
                return e
            case n.Op(operator=Operator.ADD | Operator.SUBTRACT | Operator.MIN | Operator.MAX, arguments=(a, b)):
                return simplifier.op(
                    NUMBER, e.operator, limit(a, upper), limit(b, upper != (e.operator is Operator.SUBTRACT))
                )
            case n.Conditional():
                then, otherwise = limit(e.then, upper), limit(e.otherwise, upper)
                either = simplifier.op(NUMBER, Operator.MAX if upper else Operator.MIN, then, otherwise)
                if not is_open(e.condition):
                    return n.Conditional(e.span, NUMBER, e.condition, then, otherwise)
                known = [part for part in conjuncts(e.condition) if not is_open(part)]
                return n.Conditional(e.span, NUMBER, all_of(*known), either, otherwise) if known else either
        return number(bounds(e).high if upper else bounds(e).low)

    found = limit(score, True)
    return found if simplifier.safe(score) and simplifier.safe(found) and not isinstance(found, n.Const) else None
