"""Why a value is not among the options of a choice, in the game's own words.

A reason follows the formula for the options to the part that leaves the value out. It works out no more than the
formula does, and in the same order, so it tells a player nothing that they may not know.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE, test
from rulec.ir.operators import Operator
from rulec.ir.types import ListOf, Maybe, Number, SetOf
from rulec.ir.walk import bare, rebuilt, substituted, walk
from rulec.prose.english import ARITHMETIC, English, NoWords, Words
from rulec.prose.naming import WHETHER

DEEPEST = 8  # rules within rules
MOST_FORKS = 12
MOST_FIGURES = 2
AUXILIARY = re.compile(r" (may|can|is|are|must|would) ")
OPPOSITES = {Operator.EQUAL: Operator.UNEQUAL, Operator.LESS: Operator.AT_LEAST, Operator.MORE: Operator.AT_MOST}
OPPOSITES |= {after: before for before, after in OPPOSITES.items()}


class Fork(NamedTuple):
    condition: n.Expr
    then: Reason
    otherwise: Reason


Reason: TypeAlias = Fork | n.Text | None  # none, where there are no words for it


class _OfThisMove(English):
    """Gives the values of a move where a rulebook would say "the target"."""

    def _noun_phrase(self, e: n.Expr) -> Words:
        return [e] if isinstance(bare(e), n.Local) else super()._noun_phrase(e)

    def thing(self, e: n.Expr) -> Words:
        """Word a value, but not by a name that only the spec's author knows."""
        if isinstance(e, n.Call | n.Read) and not self.names.called(e.name if isinstance(e, n.Call) else e.field.name):
            if isinstance(e, n.Call) or not isinstance(e.type, Number):
                raise NoWords
        elif isinstance(e, n.Call | n.Read):
            key, given = (e.name, e.arguments) if isinstance(e, n.Call) else (e.field.name, e.indices)
            return [x if isinstance(x, str) else given[x] for x in self.names.called(key)]
        return self._noun_phrase(e)


class Reasons:
    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        self._english = _OfThisMove(rules)
        self._holders = {each.name for each in rules.shown if each.role == "colour"}
        self._chooser: n.Expr = rules.seating.me
        self._chosen: Sequence[n.Local] = ()
        self._forks = 0

    def against(self, choice: n.Clause, chooser: n.Expr, chosen: Sequence[n.Local]) -> Reason:
        """Explain the value of a choice's local, which is not among its options."""
        self._chooser, self._chosen, self._forks = chooser, chosen, 0
        return self._not_taken(choice.locals[0], choice, 0, None)

    def for_none(self, choice: n.Clause) -> Reason:
        """Explain why a choice has no options."""
        source = choice.source
        self._forks = 0
        if choice.condition != TRUE or isinstance(source, n.Zip):
            return None
        if isinstance(source, n.Range):
            return _led_by("There is not enough for that: ", self._bound(source.high, 0))
        return self._emptiness(bare(source), "")

    def _emptiness(self, among: n.Expr, more: str) -> Reason:
        if isinstance(among, n.Op) and among.operator is Operator.DIFFERENCE and isinstance(among.type, SetOf):
            whole = bare(among.arguments[0])
            is_empty = test(Operator.EQUAL, whole, n.Const(among.span, among.type, 0))
            left = " left to choose"
            return self._fork(is_empty, lambda: self._emptiness(whole, more), lambda: self._emptiness(whole, left))
        with suppress(NoWords):
            first, *rest = self._english.thing(among)
            if isinstance(first, str) and first.startswith("the "):
                return _sentence(among, "There are no ", first.removeprefix("the "), *rest, *[more] * bool(more))
        return None

    def _fork(self, condition: n.Expr, then: Callable[[], Reason], otherwise: Callable[[], Reason]) -> Reason:
        if self._forks >= MOST_FORKS:
            return None
        self._forks += 1
        yes, no = then(), otherwise()
        return yes if yes == no else Fork(condition, yes, no)

    def _not_taken(self, x: n.Local, clause: n.Clause, depth: int, usual: Reason) -> Reason:
        source = clause.source
        if isinstance(source, n.Zip):
            return usual
        conditions = build.conjuncts(substituted(clause.condition, {clause.locals[0].slot: x}))
        if not conditions:
            return self._outside(x, source, depth, usual)
        return self._fork(
            _is_in(x, source), lambda: self._unmet(x, conditions, usual), lambda: self._outside(x, source, depth, usual)
        )

    def _outside(self, x: n.Local, among: n.Expr | n.Range, depth: int, usual: Reason) -> Reason:
        if isinstance(among, n.Range):
            high, low = among.high, among.low
            return self._fork(test(Operator.MORE, x, high), lambda: self._bound(high, 0), lambda: self._bound(low, 0))

        def outside(part: n.Expr) -> Callable[[], Reason]:
            return lambda: self._outside(x, part, depth, usual)

        match e := bare(among):
            case n.Const(type=SetOf(kind=kind)) if e.value == kind.everyone:
                return usual
            case n.Lookup() if e.table is self._rules.board.neighbours:
                return _sentence(e, x, " does not border ", e.index)
            case n.Op(operator=Operator.INTERSECTION, arguments=(a, b)):
                return self._fork(_is_in(x, a), outside(b), outside(a))
            case n.Op(operator=Operator.DIFFERENCE, arguments=(a, b)):
                return self._fork(_is_in(x, a), lambda: self._inside(x, b, usual), outside(a))
            case n.Op(operator=Operator.UNION, arguments=(a, _)) if isinstance(bare(a), n.It):
                return outside(a)()
            case n.Conditional():
                return self._fork(e.condition, outside(e.then), outside(e.otherwise))
            case n.Fold(how="set" | "list", clauses=(clause,)) if bare(e.element) == clause.locals[0]:
                return self._not_taken(x, clause, depth, usual)
        named = self._said(e, x, " is not one of ") or usual
        if isinstance(e, n.Call) and depth < DEEPEST:
            return self._outside(x, self._body_of(e), depth + 1, named) or named
        return named

    def _inside(self, x: n.Local, among: n.Expr, usual: Reason) -> Reason:
        match e := bare(among):
            case n.Op(operator=Operator.UNION, arguments=(a, b)):
                return self._fork(_is_in(x, a), lambda: self._inside(x, a, usual), lambda: self._inside(x, b, usual))
            case n.Op(operator=Operator.SET | Operator.SINGLE, arguments=members) if members:
                if all(bare(member) in self._chosen for member in members):
                    usual = _sentence(e, "You have chosen ", x, " already")
                if x.type is self._chooser.type:
                    return Fork(
                        test(Operator.EQUAL, x, self._chooser), _sentence(e, "You cannot choose yourself"), usual
                    )
                return usual
        return self._said(e, x, " is one of ") or usual

    def _unmet(self, x: n.Local, conditions: Sequence[n.Expr], usual: Reason) -> Reason:
        first, *rest = conditions
        if not rest:
            return self._denial(x, first, usual)
        return self._fork(first, lambda: self._unmet(x, rest, usual), lambda: self._denial(x, first, usual))

    def _denial(self, x: n.Local, condition: n.Expr, usual: Reason) -> Reason:
        held = (part for part in walk(condition) if isinstance(part, n.Read) and part.field.name in self._holders)
        if holder := next((part for part in held if [*map(bare, part.indices)] == [x]), None):
            # Whose it is counts as the reason where it makes all the difference.
            if_own = _with(condition, holder, self._chooser)
            if isinstance(e := bare(condition), n.Op) and e.operator is Operator.UNEQUAL and holder in e.arguments:
                return Fork(test(Operator.EQUAL, holder, self._chooser), _sentence(e, x, " is your own"), usual)
            return Fork(if_own, _sentence(condition, x, " is not yours"), usual)
        try:
            return _sentence(condition, *self._denied(bare(condition)))
        except NoWords:
            return usual

    def _denied(self, e: n.Expr) -> Words:
        if isinstance(e, n.Op) and e.operator in OPPOSITES:
            if any(isinstance(x := bare(part), n.Const) and isinstance(x.type, Maybe) for part in e.arguments):
                raise NoWords  # "is not nobody"
            return self._english.condition(replace(e, operator=OPPOSITES[e.operator]))
        is_denial = isinstance(e, n.Op) and e.operator is Operator.NOT
        claim = bare(e.arguments[0]) if isinstance(e, n.Op) and is_denial else e
        if isinstance(claim, n.Call | n.Read):
            first, *rest = self._english.thing(claim)
            words = [x for x in (first.removeprefix(WHETHER) if isinstance(first, str) else first, *rest) if x != ""]
        else:
            words = self._english.condition(claim)
        if is_denial:
            return words
        match words:
            case [subject, str(verb), *others] if not isinstance(subject, str):
                if found := AUXILIARY.match(verb):
                    return [subject, f" {found[1]} not {verb[found.end() :]}".replace("can not", "cannot"), *others]
        return ["it is not the case that ", *words]

    def _bound(self, bound: n.Expr, depth: int) -> Reason:
        """Give the numbers that a bound is worked out from."""
        match e := bare(bound):
            case n.Op(operator=Operator.MIN | Operator.MAX, arguments=(a, b)):
                holds = test(Operator.AT_MOST if e.operator is Operator.MIN else Operator.AT_LEAST, a, b)
                if isinstance(bare(a), n.Const) or isinstance(bare(b), n.Const):
                    return self._bound(b if isinstance(bare(a), n.Const) else a, depth)
                return self._fork(holds, lambda: self._bound(a, depth), lambda: self._bound(b, depth))
            case n.Conditional():
                return self._fork(
                    e.condition, lambda: self._bound(e.then, depth), lambda: self._bound(e.otherwise, depth)
                )
            case n.Call() if depth < DEEPEST and (inner := self._bound(self._body_of(e), depth + 1)):
                return inner
        words: Words = []
        operands = dict.fromkeys(_operands(e))
        for part in operands if len(operands) <= MOST_FIGURES else ():
            try:
                words += [*[", and "] * bool(words), *self._english.thing(part), " is ", part]
            except NoWords:
                return None
        return _sentence(e, *words) if words else None

    def _said(self, e: n.Expr, x: n.Local, verb: str) -> Reason:
        try:
            return _sentence(e, x, verb, *self._english.thing(e))
        except NoWords:
            return None

    def _body_of(self, call: n.Call) -> n.Expr:
        rule = self._rules.rules[call.name]
        return substituted(rule.body, {x.slot: given for x, given in zip(rule.parameters, call.arguments, strict=True)})


def _operands(e: n.Expr) -> Iterator[n.Expr]:
    if isinstance(e := bare(e), n.Op) and e.operator in ARITHMETIC:
        yield from (part for argument in e.arguments for part in _operands(argument))
    elif not isinstance(e, n.Const | n.Local):
        yield e


def _is_in(x: n.Local, among: n.Expr | n.Range) -> n.Expr:
    if isinstance(among, n.Range):
        return build.all_of(test(Operator.AT_LEAST, x, among.low), test(Operator.AT_MOST, x, among.high))
    return test(Operator.CONTAINS if isinstance(among.type, ListOf) else Operator.HAS, x, among)


def _led_by(lead: str, reason: Reason) -> Reason:
    if isinstance(reason, Fork):
        return Fork(reason.condition, _led_by(lead, reason.then), _led_by(lead, reason.otherwise))
    return reason and _sentence(reason, lead, *reason.parts)


def _with(node: Any, old: n.Expr, new: n.Expr) -> Any:
    return new if node == old else rebuilt(node, lambda part: _with(part, old, new))


def _sentence(about: n.Node, *words: str | n.Expr) -> n.Text:
    return build.text(about.span, *words)
