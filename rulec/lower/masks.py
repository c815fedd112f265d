"""Turn a loop's condition into its source, so that there is less to go through, or nothing.

`n in neighbours(t) if owner[n] != p` becomes `n in neighbours(t) - owner_index[p]`, and
`x in 1..most if x < limit` becomes `x in 1..min(most, limit - 1)`.
"""

from __future__ import annotations

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.types import BOOL, NUMBER, SetOf, Type
from rulec.ir.walk import mentions
from rulec.lower import ranges
from rulec.lower.indexes import Indexes, threshold_in

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


class Masks:
    def __init__(self, safe: ranges.IsSafe) -> None:
        self.safe = safe
        self.indexes = Indexes()

    def refine(self, clause: n.Clause) -> n.Clause:
        """Conditions are moved only up to the first that could fail or roll, since order matters from there."""
        source, local = clause.source, clause.locals[0]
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
        return mask and self._op(source.type, "intersection", source, mask)

    def _bounded(self, source: n.Range, local: n.Local, condition: n.Expr) -> n.Range | None:
        name, subject, limit = _comparison(condition, local)
        if subject != local or name in ("==", "!="):
            return None
        if name in ("<", ">"):
            limit = self._op(NUMBER, "-" if name == "<" else "+", limit, build.number(1))
        if not self.safe(limit):
            return None
        if name[0] == "<":
            return n.Range(source.span, source.low, self._op(NUMBER, "min", source.high, limit))
        return n.Range(source.span, self._op(NUMBER, "max", source.low, limit), source.high)

    def _mask(self, condition: n.Expr, local: n.Local, type_: SetOf) -> n.Expr | None:
        """The set of all values of `local` for which the condition holds."""

        def complement(mask: n.Expr | None) -> n.Expr | None:
            return mask and self._op(type_, "difference", n.Const(mask.span, type_, type_.kind.everyone), mask)

        match condition:
            case n.Op(name="not", arguments=(inner,)):
                return complement(self._mask(inner, local, type_))
            case n.Op(name="and" | "or", arguments=(left, right)):
                a, b = self._mask(left, local, type_), self._mask(right, local, type_)
                return a and b and self._op(type_, "intersection" if condition.name == "and" else "union", a, b)
            case n.Op(name="has", arguments=(member, members)) if member == local and not mentions(members, local):
                return members
        if (found := threshold_in(condition)) and found[0].indices == (local,):
            read, threshold, over = found
            kept = self.indexes.known.get((read.field, threshold))
            above = build.read(kept.field) if kept else None
            return above if over else complement(above)
        name, subject, value = _comparison(condition, local)
        if name not in ("==", "!="):
            return None
        mask: n.Expr | None = None
        if subject == local:
            mask = self._op(type_, "single_or_empty", value)
        elif (
            isinstance(subject, n.Read)
            and subject.indices == (local,)
            and (index := self.indexes.by_value(subject.field))
        ):
            mask = n.Read(subject.span, type_, index, (value,))
        return mask if name == "==" else complement(mask)

    def _op(self, type_: Type, name: str, *arguments: n.Expr) -> n.Expr:
        return ranges.make(arguments[0].span, type_, name, arguments, self.safe)


def _comparison(condition: n.Expr, local: n.Local) -> tuple[str, n.Expr, n.Expr]:
    """The condition as `subject operator value`, where the value does not depend on `local`."""
    if isinstance(condition, n.Op) and condition.name in MIRRORED:
        a, b = condition.arguments
        if not mentions(b, local):
            return condition.name, a, b
        if not mentions(a, local):
            return MIRRORED[condition.name], b, a
    assert condition.type is BOOL
    return "==", condition, build.TRUE
