"""Turn a loop's condition into its source, so that there is less to go through, or nothing.

`n in neighbours(t) if owner[n] != p` becomes `n in neighbours(t) - owner_index[p]`, and
`x in 1..most if x < limit` becomes `x in 1..min(most, limit - 1)`.
"""

from __future__ import annotations

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import MIRRORED, Operator
from rulec.ir.types import BOOL, NUMBER, SetOf, Type
from rulec.ir.walk import mentions
from rulec.lower import ranges
from rulec.lower.indexes import Indexes, threshold_in


class Masks:
    def __init__(self, safe: ranges.IsSafe) -> None:
        self.safe = safe
        self.indexes = Indexes()

    def refine(self, clause: n.Clause) -> n.Clause:
        """Move a clause's conditions into its source.

        Conditions are moved only up to the first that could fail or roll, since order matters from there.
        """
        source = clause.source
        local = clause.locals[0]
        kept: list[n.Expr] = []
        for condition in build.conjuncts(clause.condition):
            movable = self.safe(condition) and all(map(self.safe, kept))
            if narrowed := self._narrowed(source, local, condition) if movable else None:
                source = narrowed
            else:
                kept.append(condition)
        return n.Clause(clause.span, clause.locals, source, build.all_of(*kept))

    def _narrowed(self, source: n.Source, local: n.Local, condition: n.Expr) -> n.Source | None:
        if isinstance(source, n.Range):
            return self._bounded(source, local, condition)
        if isinstance(source, n.Zip) or not isinstance(source.type, SetOf):
            return None
        mask = self._mask(condition, local, source.type)
        return mask and self._op(source.type, Operator.INTERSECTION, source, mask)

    def _bounded(self, source: n.Range, local: n.Local, condition: n.Expr) -> n.Range | None:
        operator, subject, limit = _comparison(condition, local)
        if subject != local or operator in (Operator.EQUAL, Operator.UNEQUAL):
            return None
        if operator in (Operator.LESS, Operator.MORE):
            limit = self._op(
                NUMBER, Operator.SUBTRACT if operator == Operator.LESS else Operator.ADD, limit, build.number(1)
            )
        if not self.safe(limit):
            return None
        if operator in (Operator.LESS, Operator.AT_MOST):
            return n.Range(source.span, source.low, self._op(NUMBER, Operator.MIN, source.high, limit))
        return n.Range(source.span, self._op(NUMBER, Operator.MAX, source.low, limit), source.high)

    def _mask(self, condition: n.Expr, local: n.Local, type_: SetOf) -> n.Expr | None:
        """Return the set of all values of `local` for which the condition holds."""

        def complement(mask: n.Expr | None) -> n.Expr | None:
            return mask and self._op(type_, Operator.DIFFERENCE, n.Const(mask.span, type_, type_.kind.everyone), mask)

        match condition:
            case n.Op(operator=Operator.NOT, arguments=(inner,)):
                return complement(self._mask(inner, local, type_))
            case n.Op(operator=Operator.AND | Operator.OR, arguments=(left, right)):
                a, b = self._mask(left, local, type_), self._mask(right, local, type_)
                return (
                    a
                    and b
                    and self._op(
                        type_, Operator.INTERSECTION if condition.operator is Operator.AND else Operator.UNION, a, b
                    )
                )
            case n.Op(operator=Operator.HAS, arguments=(member, members)) if member == local and not mentions(
                members, local
            ):
                return members
        if (found := threshold_in(condition)) and found[0].indices == (local,):
            read, threshold, over = found
            kept = self.indexes.known.get((read.field, threshold))
            above = build.read(kept.field) if kept else None
            return above if over else complement(above)
        operator, subject, value = _comparison(condition, local)
        if operator not in (Operator.EQUAL, Operator.UNEQUAL):
            return None
        mask: n.Expr | None = None
        if subject == local:
            mask = self._op(type_, Operator.SINGLE_OR_EMPTY, value)
        elif (
            isinstance(subject, n.Read)
            and subject.indices == (local,)
            and (index := self.indexes.by_value(subject.field))
        ):
            mask = n.Read(subject.span, type_, index, (value,))
        return mask if operator == Operator.EQUAL else complement(mask)

    def _op(self, type_: Type, operator: Operator, *arguments: n.Expr) -> n.Expr:
        return ranges.make(arguments[0].span, type_, operator, arguments, self.safe)


def _comparison(condition: n.Expr, local: n.Local) -> tuple[Operator, n.Expr, n.Expr]:
    """Read the condition as `subject operator value`, where the value does not depend on `local`."""
    if isinstance(condition, n.Op) and condition.operator in MIRRORED:
        a, b = condition.arguments
        if not mentions(b, local):
            return condition.operator, a, b
        if not mentions(a, local):
            return MIRRORED[condition.operator], b, a
    assert condition.type is BOOL
    return Operator.EQUAL, condition, build.TRUE
