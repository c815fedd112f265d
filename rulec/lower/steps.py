"""Statements of the IR as statements of the machine."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import assert_never

from rulec.analysis.secrets import SecretFlow
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.build import FALSE, TRUE, number, test
from rulec.ir.operators import Operator
from rulec.ir.rules import State
from rulec.ir.types import NUMBER, ListOf, SetOf, Type
from rulec.ir.walk import walk
from rulec.lower import checks
from rulec.lower import machine as m
from rulec.lower.flatten import Flattener
from rulec.lower.questions import Questions
from rulec.lower.simplify import Env
from rulec.runtime.rules import CLOSES_A_PART, OPENS_A_PART
from rulec.source import Span


class StepWriter(Flattener):
    def __init__(self, questions: Questions, secrets: SecretFlow, owner: str, reports_done: bool = False) -> None:
        super().__init__(questions.simplifier)
        self.questions = questions
        self.secrets = secrets
        self.owner = owner
        self.reports_done = reports_done
        self.rules = questions.rules
        self.reassigned: set[n.Local] = set()

    def body(self, block: n.Block) -> None:
        self.reassigned |= _assigned_locals(block)
        self._block(block, {})

    def function(
        self, span: Span, name: str, role: m.Role, parameters: Sequence[n.Local], *results: Type
    ) -> m.Function:
        owner = self.rules.identity(self.owner).written if role == "step" else ""
        return replace(super().function(span, name, role, parameters, *results), owner=owner)

    def _block(self, block: n.Block, outer: Env) -> None:
        env = dict(outer)
        for statement in block:
            self._statement(statement, env)
            if isinstance(statement, n.Leave | n.End):
                break

    def _statement(self, s: n.Statement, env: dict[int, n.Expr]) -> None:
        def simple(e: n.Expr) -> n.Expr:
            return self.simplifier.expr(e, env)

        match s:
            case n.Let():
                value = simple(s.value)
                if s.local in self.reassigned:
                    self.set(s.local, value)
                elif isinstance(value, n.Const):
                    env[s.local.slot] = value
                else:
                    env[s.local.slot] = self.local(s.local.name, value.type, value)
            case n.Assign(target=n.Local() as local):
                self.set(local, simple(s.value))
            case n.Assign(target=target):
                assert isinstance(target, n.Read)
                self.set(replace(target, indices=tuple(self.value(simple(i)) for i in target.indices)), simple(s.value))
            case n.Run():
                self.emit(m.Run(s.span, s.name, tuple(self.value(simple(argument)) for argument in s.arguments)))
            case n.If(otherwise=()):
                with self.when(simple(s.condition)):
                    self._block(s.then, env)
            case n.If(then=(n.Run() as a,), otherwise=(n.Run() as b,)) if a.name == b.name:
                # One call with chosen arguments needs no branch, and dice make branches hard to predict.
                holds = self.atom(simple(s.condition), "holds")
                pairs = zip(a.arguments, b.arguments, strict=True)
                chosen = (x if x == y else n.Conditional(s.span, x.type, holds, x, y) for x, y in pairs)
                self._statement(replace(a, arguments=tuple(chosen)), env)
            case n.If():
                self.branch(
                    simple(s.condition), lambda: self._block(s.then, env), lambda: self._block(s.otherwise, env)
                )
            case n.For():
                self._for(s, env)
            case n.While():
                self._while(s, env)
            case n.Ask():
                self._ask(s, env)
            case n.Say():
                with self.nested() as telling:
                    audience = self.value(simple(s.audience))
                    text = self.text(self.simplifier.text(s.text, env))
                    self.emit(m.said(s, audience, text, self.rules.identity(self.owner).written))
                self.emit(m.Logged(s.span, tuple(telling)))
            case n.Reset():
                self.reset(self.rules.state[s.field.name])
            case n.End():
                self._end(s, env)
            case n.Leave():
                self.emit(m.Return(s.span, ((TRUE if s.done else FALSE),) if self.reports_done else ()))
            case n.Halt():
                self.emit(m.Finish(s.span))
            case n.Script():
                self.emit(s)
            case n.Expect():
                with self.when(simple(test(Operator.NOT, s.condition))):
                    self.fail(m.Fail(s.span, s.code, self.simplifier.text(s.failure, env)))
            case n.Attempt():
                arguments = tuple(self.value(simple(argument)) for argument in s.run.arguments)
                self.emit(replace(s, run=replace(s.run, arguments=arguments)))
            case _:
                assert_never(s)

    def _for(self, loop: n.For, env: Env) -> None:
        """Lower `for x in items if condition:`, which goes through the items as they were and tests each in turn."""
        clause, inner = self.simplifier.clause(loop.clause, env, refined=False)
        changed = self.secrets.effects.of(*loop.body, *self.rules.any_time_phases).writes | _assigned_locals(loop.body)

        def steady(items: n.Expr) -> n.Expr:
            held = items.field if isinstance(items, n.Read) else items
            moves = held in changed or (isinstance(items, n.Read) and items.indices)
            return self.local("items", items.type, items) if isinstance(items.type, ListOf) and moves else items

        source = clause.source
        if isinstance(source, n.Zip):
            source = replace(source, lists=tuple(map(steady, source.lists)))
        elif not isinstance(source, n.Range):
            source = steady(source)
        with self.each(replace(clause, source=source)):
            self._block(loop.body, inner)

    def _while(self, loop: n.While, env: Env) -> None:
        with self.nested() as body:
            condition = self.value(self.simplifier.expr(loop.condition, env))
            if body:
                self.emit(m.If(loop.span, test(Operator.NOT, condition), (m.Break(loop.span),)))
                condition = TRUE
            self._block(loop.body, env)
        self.emit(m.Loop(loop.span, condition, tuple(body)))

    def _ask(self, ask: n.Ask, env: dict[int, n.Expr]) -> None:
        is_asked = ask.choice.locals[0].name not in (OPENS_A_PART, CLOSES_A_PART)
        question = self.questions.ask(ask, self.owner, is_asked and bool(self.secrets.behind(ask)))
        player = self.seated(self.simplifier.expr(ask.player, env), ask.player.span)
        context = (player, *(self.simplifier.expr(local, env) for local in question.context[1:]))
        [answer] = self.simplifier.clause(ask.choice, env)[0].locals
        env[ask.choice.locals[0].slot] = answer
        self.emit(m.Decide(ask.span, (answer,), len(self.questions.all) - 1, player, context))

    def seated(self, player: n.Expr, span: Span) -> n.Expr:
        """Check that a player has a seat. None is in no seat either, so one check does for both."""
        player = self.atom(player.value if isinstance(player, n.Narrow) else player, "chooser")
        with self.when(test(Operator.NOT, test(Operator.HAS, player, build.read(self.rules.seating.seats)))):
            self.fail(checks.failure(span, "stuck", checks.NOBODY_TO_ASK, player))
        return replace(player, type=self.rules.seating.kind)

    def reset(self, state: State) -> None:
        with ExitStack() as loops:
            for index, kind in zip(state.indices, state.field.kinds, strict=True):
                everyone = n.Const(state.span, SetOf(kind), kind.everyone)
                loops.enter_context(self.each(n.Clause(state.span, (index,), everyone, TRUE)))
            self.set(build.read(state.field, *state.indices), self.simplifier.expr(state.initial, {}))

    def _end(self, end: n.End, env: Env) -> None:
        """Lower the end of the game. A seat's place is one more than the number of players who are ahead of it."""
        simplifier = self.simplifier
        span = end.span
        place = self.rules.seating.places
        winners = build.read(self.rules.seating.winners)
        type_ = winners.type
        named = (end.winners or n.Const(span, type_, 0), build.players(self.rules.seating, span))
        self.set(winners, simplifier.expr(n.Op(span, type_, Operator.INTERSECTION, named), env))
        rest = n.Op(span, type_, Operator.DIFFERENCE, (build.read(self.rules.seating.seats), winners))
        player, rival = (simplifier.fresh(name, end.ranked.type, span) for name in ("player", "rival"))
        ahead: n.Expr = FALSE
        for key in reversed(end.keys):
            theirs, own = (simplifier.expr(key, {**env, end.ranked.slot: who}) for who in (rival, player))
            ahead = build.any_of(
                test(Operator.MORE, theirs, own), build.all_of(test(Operator.EQUAL, theirs, own), ahead)
            )
        beaten_by = n.Fold(span, NUMBER, "count", (n.Clause(span, (rival,), rest, ahead),), TRUE)
        first_free = n.Op(span, NUMBER, Operator.ADD, (n.Op(span, NUMBER, Operator.SIZE, (winners,)), number(1)))
        with self.each(n.Clause(span, (player,), winners, TRUE)):
            self.set(build.read(place, player), number(1))
        with self.each(n.Clause(span, (player,), rest, TRUE)):
            self.set(
                build.read(place, player),
                simplifier.expr(n.Op(span, NUMBER, Operator.ADD, (first_free, beaten_by)), {}),
            )
        if end.winners is None:
            top = n.Clause(span, (player,), rest, test(Operator.EQUAL, build.read(place, player), number(1)))
            self.set(winners, n.Fold(span, type_, "set", (top,), player))
        self.emit(m.Finish(span))


def _assigned_locals(block: n.Block) -> set[n.Local]:
    return {part.target for part in walk(*block) if isinstance(part, n.Assign) and isinstance(part.target, n.Local)}
