"""The statements of a step as Python, line for line."""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from rulec.emit.naming import indented
from rulec.emit.python_code import IN_PLACE, comment, literal, tupled
from rulec.emit.readable.expressions import ExpressionWriter
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.build import TRUE
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, ListOf, Number
from rulec.ir.walk import walk
from rulec.lower import machine as m
from rulec.source import Span


class StatementWriter:
    """Writes the body of one function. That of an action returns whether its phase is done."""

    def __init__(self, out: ExpressionWriter, waiting: set[str], owner: str, reports_done: bool) -> None:
        self.out = out
        self.module = out.module
        self.waiting = waiting  # the steps and phases that may wait for a player
        self.owner = owner
        self.reports_done = reports_done
        self._reassigned: set[n.Expr] = set()

    def body(self, block: n.Block) -> list[str]:
        self._reassigned |= {part.target for part in walk(*block) if isinstance(part, n.Assign)}
        return self._block(block)

    def spending(self, span: Span) -> list[str]:
        return [f"spend(s, {literal(str(span))})"] if span in self.out.table.charged else []

    def _block(self, block: n.Block) -> list[str]:
        with self.out.scope():
            return [line for statement in block for line in self._statement(statement)]

    def _under(self, head: str, block: n.Block, first: list[str] | None = None) -> list[str]:
        return [f"{head}:", *indented([*(first or ()), *self._block(block)] or ["pass"])]

    def _statement(self, s: n.Statement) -> Iterator[str]:
        out = self.out
        match s:
            case n.Let():
                yield self._let(s)
            case n.Assign():
                yield self._assign(s)
            case n.Run():
                call = out.call(self.module.declaration(s.name), s.arguments)
                yield f"yield from {call}" if s.name in self.waiting else call
            case n.If():
                yield from self._if(s)
            case n.For():
                yield from self._for(s)
            case n.While():
                yield from self._under(f"while {out.expr(s.condition)}", s.body, self.spending(s.span))
            case n.Ask():
                yield from self._ask(s)
            case n.Say():
                values = [out.expr(part) for part in s.text.parts if not isinstance(part, str)]
                message = self.module.message(m.said(s, s.audience, s.text, out.rules.identity(self.owner).written))
                yield f"s.say({', '.join([out.expr(s.audience), message, *values])})"
            case n.Reset():
                state = out.rules.state[s.field.name]
                assign = n.Assign(s.span, build.read(state.field, *state.indices), state.initial)
                yield from self._block(build.for_each_cell(state.field, state.indices, (assign,), state.span))
            case n.End():
                yield self._end(s)
            case n.Leave():
                yield f"return {'DONE' if s.done else 'NOT_DONE'}" if self.reports_done else "return"
            case n.Expect():
                yield f"if {out.expr(build.test(Operator.NOT, s.condition))}:"
                yield f"    {out.failure(s)}"
            case n.Halt() | n.Script() | n.Attempt():
                raise AssertionError(f"{type(s).__name__} is no part of a game")
            case _:
                assert_never(s)

    def _let(self, let: n.Let) -> str:
        out = self.out
        type_ = let.local.type
        value = out.expr(let.value)
        may_change = let.local in self._reassigned
        name = out.bind(let.local, None if may_change else out.simplified(let.value))
        is_vague = isinstance(type_, ListOf) or type_ is BOOL  # Python would infer too narrow a type
        return (
            f"{name}: {self.module.annotation(type_)} = {value}"
            if is_vague and out.times_bound[name] == 1
            else f"{name} = {value}"
        )

    def _assign(self, assign: n.Assign) -> str:
        out = self.out
        target = assign.target
        value = assign.value
        unchecked = value
        may_not_fit = False
        if isinstance(target.type, Number):
            is_present = isinstance(value, n.Narrow) and isinstance(value.value.type, Number)
            unchecked = value.value if is_present and isinstance(value, n.Narrow) else value
            may_not_fit = not out.surely_fits(unchecked, target.type)
        if isinstance(target, n.Read):
            is_indexed = any(index.source == target.field for index in self.module.machine.indexes)
            if may_not_fit or is_indexed:
                given = [*map(out.expr, (*target.indices, unchecked))]
                given += [literal(str(value.span))] * isinstance(target.type, Number)
                return f"{out.table.setter(target.field)}(s, {', '.join(given)})"
        elif may_not_fit:
            fitted = n.Narrow(value.span, target.type, unchecked, build.place_of(target))
            return f"{out.expr(target)} = {out.fitted(fitted, may_overflow=True)[1]}"
        if isinstance(unchecked, n.Op) and unchecked.operator in IN_PLACE and unchecked.arguments[0] == target:
            return f"{out.expr(target)} {IN_PLACE[unchecked.operator]} {out.expr(unchecked.arguments[1])}"
        return f"{out.expr(target)} = {out.expr(unchecked)}"

    def _if(self, s: n.If) -> Iterator[str]:
        yield from self._under(f"if {self.out.expr(s.condition)}", s.then)
        while len(s.otherwise) == 1 and isinstance(s.otherwise[0], n.If):
            s = s.otherwise[0]
            yield from self._under(f"elif {self.out.expr(s.condition)}", s.then)
        if s.otherwise:
            yield from self._under("else", s.otherwise)

    def _for(self, loop: n.For) -> list[str]:
        clause = loop.clause
        body = loop.body if clause.condition == TRUE else (n.If(loop.span, clause.condition, loop.body),)
        with self.out.scope():
            return self._under(f"for {self.out.loop(clause)}", body, self.spending(clause.span))

    def _ask(self, ask: n.Ask) -> Iterator[str]:
        out = self.out
        [local] = ask.choice.locals
        yield f"# {comment(ask.prompt.span.text)}"
        number = self.module.machine.question_of(local)
        if number is None:
            yield f"{out.bind(local)} = yield from never_asked({literal(str(ask.span))})"
            return
        player = ask.player.value if isinstance(ask.player, n.Narrow) else ask.player  # `ask` checks the seat
        context = [out.expr(each) for each in (player, *self.module.machine.questions[number].context[1:])]
        ranged = out.ranged(ask.choice)[0]
        yield f"{out.bind(local, ranged)} = yield from ask(s, {self.module.question(number)}, {', '.join(context)})"

    def _end(self, end: n.End) -> str:
        out = self.out
        given = ["s", "None" if end.winners is None else out.expr(end.winners)]
        if end.keys:
            with out.scope():
                given.append(f"rank_by=lambda {out.bind(end.ranked)}: {tupled(list(map(out.expr, end.keys)))}")
        return f"end_game({', '.join(given)})"
