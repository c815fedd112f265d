"""Walk through the rules as a game would, knowing at each place what must hold there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import assert_never

from rulec.analysis.effects import EffectFinder
from rulec.check.proof.formulas import Formulas, Frame, LazyValue, already_known
from rulec.check.proof.terms import NO, YES, Term, Uncertainty, Undecided
from rulec.check.proof.values import Value
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.identity import NodeMap
from rulec.ir.operators import Operator
from rulec.ir.types import COUNT, NUMBER, Number
from rulec.ir.walk import children, walk
from rulec.limits import with_room

MAX_VISITS = 8  # to one step or rule, each from another place


@dataclass(frozen=True)
class Place:
    frame: Frame
    facts: tuple[LazyValue, ...] = ()
    ranges: tuple[
        LazyValue, ...
    ] = ()  # each ties an argument to a variable that takes every value its parameter allows
    trail: tuple[n.Call | n.Run, ...] = ()

    def knowing(self, fact: LazyValue) -> Place:
        return replace(self, facts=(*self.facts, fact))

    def naming(self, names: dict[int | str, LazyValue]) -> Place:
        return replace(self, frame=self.frame.naming(names))


class Walker:
    """Calls `visit` at each node that `wanted` picks out. Nothing is worked out until `visit` asks for it."""

    def __init__(self, formulas: Formulas, wanted: Callable[[n.Node], bool], visit: Callable[[n.Node, Place], None]):
        self.formulas = formulas
        self.rules = formulas.rules
        self.terms = formulas.terms
        self.wanted = wanted
        self.visit = visit
        self.effects = EffectFinder(self.rules)
        self._visits: Counter[str] = Counter()
        self._versions = count(2)
        self._reaching: NodeMap[bool] = NodeMap()
        self._scores = self.rules.score_formulas()

    def walk(self) -> None:
        for name, round_ in ((SET_UP, already_known(NO)), (PLAY_ROUND, 1)):
            if name in self.rules.steps:
                self._run(n.Run(self.rules.span, name, ()), Place(Frame(state={r.ROUND: round_})))
        anywhere = Place(Frame())
        for phase in self.rules.any_time_phases:
            self._with_hooks(phase, anywhere)
        for state in self.rules.state.values():
            self._expr(state.initial, anywhere)
        for invariant in self.rules.invariants:
            self._expr(invariant.condition, anywhere)
        for measure in self.rules.measures:
            self._expr(measure.moment or TRUE, anywhere)
            self._expr(measure.value, self._given(anywhere, measure.moment or TRUE))
        for shown in self.rules.shown:
            if shown.name in self.rules.rules:
                self._expr(self.rules.rules[shown.name].body, anywhere)

    def _scores_of(self, node: n.Node) -> list[n.Expr]:
        """Return the scores that the bots work out when they come to a choice."""
        if isinstance(node, r.Action):
            subjects: list[str | n.Local] = [node.effect.name, *(choice.locals[0] for choice in node.choices)]
            return [score for subject in subjects for score in self._scores.get(subject, ())]
        return list(self._scores.get(node.choice.locals[0], ())) if isinstance(node, n.Ask) else []

    @with_room
    def _reaches_wanted(self, node: n.Node) -> bool:
        if (known := self._reaching.get(node)) is not None:
            return known
        called = [self.rules.declaration(node.name)] if isinstance(node, n.Call | n.Run) else []
        inside = (*children(node), *called, *self._scores_of(node))
        return self._reaching.put(node, self.wanted(node) or any(map(self._reaches_wanted, inside)))

    # What holds

    def _given(self, place: Place, condition: n.Expr, holds: bool = True) -> Place:
        def fact() -> Term:
            return self.terms.equal(self.formulas.term_or_unknown(condition, place.frame), YES if holds else NO)

        return place.knowing(cache(fact))

    def _within(self, place: Place, clause: n.Clause) -> Place:
        def variable(low: int, high: int) -> Term:
            return self.terms.variable(object(), low, high, Uncertainty.EXACT)

        one_pass = cache(lambda: self.formulas.each(clause, place.frame, variable))

        def value_of(local: n.Local) -> LazyValue:
            return lambda: one_pass()[0].names[local.slot]()

        self._expr(clause.source, place)
        if self._reaches_wanted(clause.condition):
            unfiltered = replace(clause, condition=n.Const(clause.span, clause.condition.type, 1))
            self._expr(clause.condition, self._within(place, unfiltered))
        return place.naming({local.slot: value_of(local) for local in clause.locals}).knowing(lambda: one_pass()[1])

    def _after(self, place: Place, *changes: n.Node) -> Place:
        """Return the place after some statements, forgetting all that they may have changed."""
        fields = sorted(self.effects.of(*changes).writes, key=lambda field: field.name)
        state = {**place.frame.state, **{field: next(self._versions) for field in fields}}
        assigned = (part.target for part in walk(*changes) if isinstance(part, n.Assign))
        names: dict[int | str, LazyValue] = {
            target.slot: self._unknown_value(target) for target in assigned if isinstance(target, n.Local)
        }
        return replace(place, frame=replace(place.frame.naming(names), state=state))

    def _unknown_value(self, local: n.Local) -> LazyValue:
        return cache(lambda: self.formulas.unknown(local.type, object()))

    def _entering(self, call: n.Call | n.Run, place: Place) -> Place | None:
        for argument in call.arguments:
            self._expr(argument, place)
        callee = self.rules.declaration(call.name)
        self._visits[call.name] += 1
        if self._visits[call.name] > MAX_VISITS or not self._reaches_wanted(callee):
            return None
        names: dict[int | str, LazyValue] = {}
        ranges = list(place.ranges)
        for parameter, argument in zip(callee.parameters, call.arguments, strict=True):
            names[parameter.slot] = given = self.formulas.later(argument, place.frame)
            if isinstance(parameter.type, Number) and parameter.type not in (NUMBER, COUNT):
                names[parameter.slot], tie = self._over_its_range(given, parameter.type)
                ranges.append(tie)
        return Place(Frame(names, place.frame.state), place.facts, tuple(ranges), (*place.trail, call))

    def _over_its_range(self, given: LazyValue, allowed: Number) -> tuple[LazyValue, LazyValue]:
        """Let an argument that state decides take any value in its parameter's range. Return it, and what ties it."""

        @cache
        def pair() -> tuple[Value, Value]:
            value = given()
            assert isinstance(value, Term)
            if value.uncertainty == Uncertainty.EXACT:
                return value, YES
            free = self.terms.variable(object(), allowed.low, allowed.high, Uncertainty.EXACT)
            return free, self.terms.equal(free, value)

        return lambda: pair()[0], lambda: pair()[1]

    # Expressions

    def _expr(self, node: n.Node, place: Place) -> None:
        if not self._reaches_wanted(node):
            return
        if self.wanted(node):
            self.formulas.refuel()
            with suppress(Undecided):
                self.visit(node, place)
        match node:
            case n.Call():
                if inside := self._entering(node, place):
                    self._expr(self.rules.rules[node.name].body, inside)
            case n.Op(operator=Operator.AND | Operator.OR, arguments=(first, second)):
                self._expr(first, place)
                self._expr(second, self._given(place, first, node.operator is Operator.AND))
            case n.Conditional():
                self._expr(node.condition, place)
                self._expr(node.then, self._given(place, node.condition))
                self._expr(node.otherwise, self._given(place, node.condition, False))
            case n.Table():
                for key in node.keys:
                    self._expr(key.value, place)
                    place = place.naming({key.local.slot: self.formulas.later(key.value, place.frame)})
                for row in node.rows:
                    self._expr(row.value, self._given(place, row.condition))
                    place = self._given(place, row.condition, False)
            case n.Fold():
                for clause in node.clauses:
                    place = self._within(place, clause)
                self._expr(node.element, place)
            case n.Narrow():
                self._expr(node.value, place)
            case n.Expect():
                pass
            case _:
                for child in children(node):
                    self._expr(child, place)

    # Statements

    @with_room
    def _run(self, run: n.Run, outer: Place) -> None:
        if place := self._entering(run, outer):
            callee = self.rules.declaration(run.name)
            assert not isinstance(callee, r.Rule)
            self._with_hooks(callee, place)

    def _with_hooks(self, host: r.Step | r.Phase, place: Place) -> None:
        place = self._hooks(host.before, place)
        if isinstance(host, r.Step):
            self._block(host.body, place)
            place = self._after(place, *host.body)
        else:
            place = self._after(place, *host.actions)
            for action in host.actions:
                self._action(action, place)
        self._hooks(host.after, place)

    def _hooks(self, hooks: Iterable[r.Hook], place: Place) -> Place:
        for hook in hooks:
            self._block(hook.body, place)
            place = self._after(place, hook)
        return place

    def _action(self, action: r.Action, place: Place) -> None:
        for choice in action.choices:
            place = self._within(place, choice)
        for requirement in action.requirements:
            self._expr(requirement.condition, place)
            place = self._given(place, requirement.condition)
        self._scored(action, place)
        self._with_hooks(action.effect, place)

    def _scored(self, choice: r.Action | n.Ask, place: Place) -> Place:
        for score in self._scores_of(choice):
            self._expr(score, place)
        return place

    def _block(self, block: Sequence[n.Statement], place: Place) -> None:
        last = max((at for at, statement in enumerate(block) if self._reaches_wanted(statement)), default=-1)
        for statement in block[: last + 1]:
            place = self._statement(statement, place)
            if _leaves([statement]):
                break

    def _statement(self, s: n.Statement, place: Place) -> Place:
        match s:
            case n.Let(local=local) | n.Assign(target=n.Local() as local):
                self._expr(s.value, place)
                return place.naming({local.slot: self.formulas.later(s.value, place.frame)})
            case n.Assign(target=n.Read(field=field, indices=())):
                self._expr(s.value, place)
                state = {**place.frame.state, field: self.formulas.later(s.value, place.frame)}
                return replace(place, frame=replace(place.frame, state=state))
            case n.Run():
                self._run(s, place)
            case n.If():
                self._expr(s.condition, place)
                yes, no = self._given(place, s.condition), self._given(place, s.condition, False)
                self._block(s.then, yes)
                self._block(s.otherwise, no)
                if _leaves(s.then) != _leaves(s.otherwise):
                    return self._after(no, *s.otherwise) if _leaves(s.then) else self._after(yes, *s.then)
            case n.For():
                # The items are as they were at the start, but the condition is tested as each is reached.
                source = s.clause.source
                steady = self.effects.of(source).reads.isdisjoint(self.effects.of(*s.body).writes)
                start = self._after(place, s)
                if steady:
                    self._block(s.body, self._within(start, s.clause))
                else:
                    loose = start.naming({local.slot: self._unknown_value(local) for local in s.clause.locals})
                    self._block(s.body, self._given(loose, s.clause.condition))
            case n.While():
                start = self._after(place, s)
                self._expr(s.condition, start)
                self._block(s.body, self._given(start, s.condition))
            case n.Ask():
                return self._scored(s, self._within(place, s.choice))
            case n.Assign() | n.Expect() | n.Say():
                self._expr(s, place)
            case n.Reset() | n.End() | n.Leave() | n.Halt() | n.Script() | n.Attempt():
                pass
            case _:
                assert_never(s)
        return self._after(place, s)


def _leaves(block: Sequence[n.Statement]) -> bool:
    return any(
        isinstance(s, n.Leave | n.End) or (isinstance(s, n.If) and _leaves(s.then) and _leaves(s.otherwise))
        for s in block
    )
