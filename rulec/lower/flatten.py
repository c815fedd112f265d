"""Turn a simplified expression into statements and a remainder that cannot fail.

`armies[t] // n` becomes `if n == 0: fail`, and then the division. A comprehension becomes its loop.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.build import FALSE, TRUE, number, test
from rulec.ir.operators import BY_NAME, Operator
from rulec.ir.types import BOOL, COUNT, NUMBER, ListOf, Maybe, SetOf, Type
from rulec.ir.walk import is_draw
from rulec.lower import checks, ranges
from rulec.lower import machine as m
from rulec.lower.simplify import Simplifier
from rulec.runtime.shapes import LARGEST, LONGEST_LIST
from rulec.source import Span

Body = Callable[[], None]


class Flattener:
    """Writes the body of one function."""

    def __init__(self, simplifier: Simplifier) -> None:
        self.simplifier = simplifier
        self.block: list[m.Statement] = []

    def emit(self, statement: m.Statement) -> None:
        self.block.append(statement)

    @contextmanager
    def nested(self) -> Iterator[list[m.Statement]]:
        outer = self.block
        self.block = []
        try:
            yield self.block
        finally:
            self.block = outer

    @contextmanager
    def when(self, condition: n.Expr) -> Iterator[None]:
        """Emit the block so that it runs if the condition holds. Each part of an `and` guards the next."""
        outer = self.block
        waiting = []
        held: n.Expr = TRUE
        for part in build.conjuncts(condition):
            with self.nested() as prelude:
                value = self.value(part)
            if prelude and held != TRUE:
                waiting.append((held, self.block))
                self.block = []
                held = TRUE
            self.block += prelude
            held = build.all_of(held, value)
        waiting.append((held, self.block))
        self.block = []
        yield
        for held, block in reversed(waiting):
            block += self.block if held == TRUE else [] if held == FALSE else [m.If(held.span, held, tuple(self.block))]
            self.block = block
        assert self.block is outer

    def branch(self, condition: n.Expr, then: Body, otherwise: Body) -> None:
        value = self.value(condition)
        if isinstance(value, n.Const):
            (then if value.value else otherwise)()
            return
        with self.nested() as yes:
            then()
        with self.nested() as no:
            otherwise()
        self.emit(m.If(condition.span, value, tuple(yes), tuple(no)))

    @contextmanager
    def each(self, clause: n.Clause, backwards: bool = False, sieve: m.Sieve | None = None) -> Iterator[None]:
        source = self.source(clause.source)
        with self.nested() as body, self.when(clause.condition):
            yield
        self.emit(m.Each(clause.span, clause.locals, source, tuple(body), backwards, sieve))

    def source(self, source: n.Source) -> n.Source:
        match source:
            case n.Range():
                return n.Range(source.span, self.value(source.low), self.value(source.high))
            case n.Zip():
                return n.Zip(source.span, tuple(map(self.stored, source.lists)))
            case n.Op(operator=Operator.ROLL):
                return self._operation(source, streamed=True)
        return self.stored(source) if isinstance(source.type, ListOf) else self.value(source)

    def check(self, check: checks.Check) -> None:
        with self.when(self.simplifier.expr(check.broken, {})):
            self.fail(check.failure)

    def fail(self, failure: m.Fail) -> None:
        self.emit(replace(failure, text=self.text(failure.text)))

    def text(self, text: n.Text) -> n.Text:
        return n.Text(text.span, tuple(part if isinstance(part, str) else self.value(part) for part in text.parts))

    def local(self, name: str, type_: Type, value: n.Expr) -> n.Local:
        local = self.simplifier.fresh(name, type_, value.span)
        self.set(local, value)
        return local

    def set(self, target: n.Local | n.Read, value: n.Expr) -> None:
        self.emit(m.Set(value.span, target, self._last_step(value)))

    def assign(self, target: n.Local, value: n.Expr) -> None:
        """Set one of the compiler's own counters, which need no checks."""
        self.emit(m.Set(target.span, target, value))

    def atom(self, e: n.Expr, name: str = "value") -> n.Expr:
        """Return the value, in a form that is free to repeat."""
        value = self._last_step(e)
        if isinstance(value, n.Const | n.Local):
            return value
        local = self.simplifier.fresh(name, value.type, value.span)
        self.assign(local, value)
        return local

    def stored(self, e: n.Expr) -> n.Expr:
        return self.value(e) if isinstance(e, n.Read) else self.atom(e, "items")

    def value(self, e: n.Expr) -> n.Expr:
        value = self._last_step(e)
        chance = is_draw(value)
        if chance or (isinstance(value, n.Call) and not self.simplifier.safe(replace(value, arguments=()))):
            local = self.simplifier.fresh("drawn" if chance else "result", value.type, value.span)
            self.assign(local, value)
            return local
        return value

    def _last_step(self, e: n.Expr) -> n.Expr:
        """Flatten as `value` does, but leave the outermost call or draw for the caller to store."""
        match e:
            case n.Const() | n.Local():
                return e
            case n.Read():
                return replace(e, indices=tuple(map(self.value, e.indices)))
            case n.Lookup():
                return replace(e, index=self.value(e.index))
            case n.Call():
                return replace(e, arguments=tuple(map(self.value, e.arguments)))
            case n.Op(operator=Operator.AND):
                return self._either(e, e.arguments[0], e.arguments[1], FALSE)
            case n.Op(operator=Operator.OR):
                return self._either(e, e.arguments[0], TRUE, e.arguments[1])
            case n.Conditional(
                condition=n.Op(
                    operator=Operator.LESS | Operator.AT_MOST | Operator.MORE | Operator.AT_LEAST,
                    arguments=(n.Op() as left, right),
                ) as compared
            ):
                if left != e.then or not self.simplifier.safe(left):
                    return self._either(e, compared, e.then, e.otherwise)
                once = self.atom(left)  # `x if x > limit else …` works x out once
                return self._either(e, replace(compared, arguments=(once, right)), once, e.otherwise)
            case n.Conditional():
                return self._either(e, e.condition, e.then, e.otherwise)
            case n.Op():
                return self._operation(e)
            case n.Narrow():
                return self._narrow(e)
            case n.Table():
                return self._table(e)
            case n.Fold():
                return self._sorting(e) if e.how in n.SORTINGS else self._fold(e)
            case _:
                assert_never(e)

    def _either(self, whole: n.Op | n.Conditional, condition: n.Expr, then: n.Expr, otherwise: n.Expr) -> n.Expr:
        condition = self.value(condition)
        with self.nested() as yes:
            then = self.value(then)
        with self.nested() as no:
            otherwise = self.value(otherwise)
        if yes or no:
            result = self.simplifier.fresh("holds" if whole.type is BOOL else "value", whole.type, whole.span)
            span = whole.span
            self.emit(m.If(span, condition, (*yes, m.Set(span, result, then)), (*no, m.Set(span, result, otherwise))))
            return result
        if isinstance(whole, n.Op):
            return replace(whole, arguments=(condition, then if whole.operator is Operator.AND else otherwise))
        return replace(whole, condition=condition, then=then, otherwise=otherwise)

    def _operation(self, op: n.Op, streamed: bool = False) -> n.Expr:
        if op.operator is Operator.BETWEEN:
            value, low, high = map(self.atom, op.arguments)
            return test(Operator.AND, test(Operator.AT_LEAST, value, low), test(Operator.AT_MOST, value, high))
        if op.operator is Operator.SINGLE_OR_EMPTY:
            member = self.atom(op.arguments[0])
            if not isinstance(member.type, Maybe):
                return replace(op, operator=Operator.SINGLE, arguments=(member,))
            absent = test(Operator.EQUAL, member, n.Const(op.span, member.type, member.type.none))
            return n.Conditional(
                op.span,
                op.type,
                absent,
                n.Const(op.span, op.type, 0),
                replace(op, operator=Operator.SINGLE, arguments=(member,)),
            )
        if any(checks.preconditions(op, streamed)):
            op = replace(
                op,
                arguments=tuple(self.stored(a) if isinstance(a.type, ListOf) else self.atom(a) for a in op.arguments),
            )
            for check in checks.preconditions(op, streamed):
                self.check(check)
            return op
        op = replace(op, arguments=tuple(map(self.value, op.arguments)))
        if not any(ranges.may_overflow(op)):
            return op
        result = self.simplifier.fresh("value", op.type, op.span)
        self.emit(m.Checked(op.span, result, op, checks.overflow(op.span)))
        return result

    def _narrow(self, narrow: n.Narrow) -> n.Expr:
        value = self.atom(narrow.value)
        if isinstance(narrow.type, ListOf) and isinstance(value.type, ListOf):
            item = self.simplifier.fresh("item", value.type.item, narrow.span)
            subject = build.text(narrow.span, "An item of ", *narrow.subject.parts)
            with self.each(n.Clause(narrow.span, (item,), value, TRUE)):
                for check in checks.fitting(item, narrow.type.item, subject, narrow.span):
                    self.check(check)
        elif not isinstance(narrow.type, SetOf | ListOf):
            for check in checks.fitting(value, narrow.type, narrow.subject, narrow.span):
                self.check(check)
        if isinstance(value, n.Const):  # it has just failed, and no back end should be handed none as a member
            return self.local("unreached", narrow.type, n.Const(value.span, NUMBER, 0))
        return replace(value, type=narrow.type)

    def _table(self, table: n.Table) -> n.Expr:
        keys = [key.value if isinstance(key.value, n.Local | n.Const) else key.local for key in table.keys]
        for key, shown in zip(table.keys, keys, strict=True):
            if shown is key.local:
                self.set(key.local, key.value)
        result = self.simplifier.fresh("value", table.type, table.span)
        rest: m.Block = (checks.table_gap(table.span, keys),)
        for row in reversed(table.rows):
            with self.nested() as body:
                self.set(result, row.value)
            rest = tuple(body) if row.condition == TRUE else (m.If(row.span, row.condition, tuple(body), rest),)
        self.block += rest
        return result

    def _sorting(self, fold: n.Fold) -> n.Expr:
        span = fold.span
        [clause] = fold.clauses
        [item] = clause.locals
        items = self.stored(replace(fold, how="list", element=item))
        keys = self._fold(n.Fold(span, ListOf(NUMBER), "list", (n.Clause(span, (item,), items, TRUE),), fold.element))
        return n.Op(span, fold.type, Operator.SORTED_BY, (items, keys, number(int(fold.how == "descending"))))

    def _fold(self, fold: n.Fold) -> n.Expr:
        span = fold.span
        how = fold.how
        names = {"any": "found", "count": "number", "sum": "total", "set": "members", "list": "items"}
        result = self.simplifier.fresh(names.get(how, how), fold.type, span)
        found = result if how == "any" else self.simplifier.fresh("found", BOOL, span)
        needs_one = how in ("min", "max", "first", "last")
        if needs_one or how == "any":
            self.assign(found, FALSE)
        if how != "any":
            start = {"min": LARGEST, "max": -LARGEST}.get(how, 0)
            empty = n.Op(span, fold.type, Operator.LIST, ()) if how == "list" else n.Const(span, fold.type, start)
            self.assign(result, number(start) if needs_one else empty)
        self._loops(fold, fold.clauses, result, found)
        if needs_one:
            self.check(checks.Check(test(Operator.NOT, found), checks.nothing_there(span)))
        return result

    def _loops(self, fold: n.Fold, clauses: Sequence[n.Clause], result: n.Local, found: n.Local) -> None:
        clause, *inner = clauses
        source = clause.source
        takes_all = not inner and clause.condition == TRUE and fold.element == clause.locals[0]
        whole = takes_all and fold.how == "set"
        if whole and not isinstance(source, n.Range | n.Zip) and isinstance(source.type, SetOf):
            self.assign(result, n.Op(fold.span, fold.type, Operator.UNION, (result, self.value(source))))
            return
        is_extreme = takes_all and fold.how in ("min", "max")
        if is_extreme and isinstance(source, n.Op | n.Fold) and self._gathered_as_made(fold, source, result, found):
            return
        with self.each(clause):
            if inner:
                self._loops(fold, inner, result, found)
            else:
                self._gather(fold, result, found)
            if fold.how in ("any", "first"):
                with self.when(found if inner else TRUE):
                    self.emit(m.Break(fold.span))

    def _gathered_as_made(self, fold: n.Fold, items: n.Expr, result: n.Local, found: n.Local) -> bool:
        """Take the items of a list such as `[0] + [x for …]` as they come, and return whether it was such a list."""
        parts = _joined(items)
        is_made = all(x.how == "list" if isinstance(x, n.Fold) else _is_written_out(x) for x in parts)
        if not is_made or ranges.most_items(items) >= LONGEST_LIST:
            return False
        for part in parts:
            if isinstance(part, n.Fold):
                self._loops(replace(fold, element=part.element), part.clauses, result, found)
            for item in part.arguments if isinstance(part, n.Op) else ():
                self._gather(replace(fold, element=item), result, found)
        return True

    def _gather(self, fold: n.Fold, result: n.Local, found: n.Local) -> None:
        span = fold.span
        element = self.value(fold.element)
        match fold.how:
            case "count":
                self.assign(result, n.Op(span, COUNT, Operator.ADD, (result, number(1))))
            case "sum" if self.simplifier.safe(replace(fold, clauses=(), element=TRUE)):
                self.assign(result, n.Op(span, fold.type, Operator.ADD, (result, element)))
            case "sum":
                self.emit(
                    m.Checked(
                        span, result, n.Op(span, fold.type, Operator.ADD, (result, element)), checks.overflow(span)
                    )
                )
            case "set":
                self.assign(
                    result,
                    n.Op(span, fold.type, Operator.UNION, (result, n.Op(span, fold.type, Operator.SINGLE, (element,)))),
                )
            case "list":
                if ranges.most_rounds(fold) > LONGEST_LIST:
                    full = test(Operator.EQUAL, n.Op(span, COUNT, Operator.LENGTH, (result,)), number(LONGEST_LIST))
                    self.check(checks.Check(full, checks.too_long(span)))
                self.emit(m.Append(span, result, element))
            case how:
                if how in ("min", "max"):
                    so_far = replace(result, type=NUMBER)  # it starts outside the range of the items
                    self.assign(result, n.Op(span, fold.type, BY_NAME[how], (so_far, element)))
                elif how != "any":
                    self.assign(result, element)
                self.assign(found, TRUE)

    def function(
        self, span: Span, name: str, role: m.Role, parameters: Sequence[n.Local], *results: Type
    ) -> m.Function:
        return m.Function(span, name, role, tuple(parameters), results, tuple(self.block))


def _joined(items: n.Expr) -> list[n.Expr]:
    if isinstance(items, n.Op) and items.operator is Operator.CONCATENATE:
        return [part for argument in items.arguments for part in _joined(argument)]
    return [items]


def _is_written_out(items: n.Expr) -> bool:
    return isinstance(items, n.Op) and items.operator is Operator.LIST
