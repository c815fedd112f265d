"""Watching candidate features in play, to learn their sizes and to drop those that fail, leak or say nothing."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import Any

from rulec.analysis.secrets import SecretFlow
from rulec.check.search.watch import with_first_hook
from rulec.check.structure.leaks import Leaks
from rulec.engine.dials import DialledGame, Dials
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, number, test
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, NUMBER
from rulec.ir.walk import free_locals, rebuilt, substituted
from rulec.lower.together import one_at_a_time
from rulec.runtime.batch import Batch
from rulec.runtime.errors import RuleError
from rulec.source import BUILT_IN
from rulec.train.forms import Term

NOW_AT = 0  # the dial that says which feature is being worked out
DROPPED, TIMES, SUM, SQUARES, EACH = range(5)
RAREST = 0.25  # times in a game
LARGEST_COUNTED = 100_000


@dataclass(frozen=True)
class Watched:
    """The features of one choice, which are worked out for the option that is chosen, if it `passes`."""

    score: r.Score  # whose value is `passes`
    terms: Mapping[Term, n.Expr]


class Survey:
    def __init__(self, rules: r.Rules, watched: Sequence[Watched], bots: Sequence[str]) -> None:
        self._rules = rules
        self._flow = SecretFlow(rules)
        self._leaks = Leaks(rules, self._flow)
        self._places = {term: 1 + EACH * at for at, term in enumerate(x for each in watched for x in each.terms)}
        self._dials = Dials(1 + EACH * len(self._places))
        self._numbers = array("q", bytes(8 * self._dials.kind.size))
        self._watched: dict[str | n.Local, list[Watched]] = defaultdict(list)
        for each in watched:
            self._watched[each.score.subject].append(each)
        plain = one_at_a_time(rules)
        steps = {name: self._watching(step) for name, step in plain.steps.items()}
        phases = {name: self._watching(phase) for name, phase in plain.phases.items()}
        self._game = DialledGame(replace(plain, steps=steps, phases=phases), self._dials, bots, hurried=True)

    def play(self, batch: Batch) -> None:
        self._numbers[NOW_AT] = 0
        try:
            self._game.play(batch, self._numbers)
        except RuleError:
            if place := self._numbers[NOW_AT]:
                self._numbers[place + DROPPED] = 1

    def size_up(self, term: Term, games: int) -> bool:
        """Set a term's mean and spread. Return whether it can be used, and was met often enough to learn about."""
        dropped, times, total, squares = self._numbers[self._places[term] :][:EACH]
        if times:
            term.mean = total / times
            term.spread = sqrt(squares * times - total * total) / times
        return times >= games * RAREST and not dropped

    def _watching(self, node: Any) -> Any:
        match node:
            case n.Ask():
                return [node, *self._notes(node.choice.locals[0], node.player)]
            case r.Action():
                subjects: list[str | n.Local] = [node.effect.name, *(choice.locals[0] for choice in node.choices)]
                notes = tuple(line for each in subjects for line in self._notes(each, node.effect.parameters[0]))
                return replace(node, effect=with_first_hook(self._watching(node.effect), notes))
        return node if isinstance(node, n.Expr) else rebuilt(node, self._watching)

    def _notes(self, subject: str | n.Local, player: n.Expr) -> Iterator[n.Statement]:
        me = {self._rules.seating.me.slot: player}
        for each in self._watched[subject]:
            assert not isinstance(each.score.value, str)
            lines = [self._note(term, substituted(value, me), player) for term, value in each.terms.items()]
            yield n.If(BUILT_IN, substituted(each.score.value, me), (*lines, self._set(NOW_AT, number(0))))

    def _note(self, term: Term, value: n.Expr, player: n.Expr) -> n.Statement:
        place = self._places[term]
        seen = self._rules.slots.local("seen", NUMBER, BUILT_IN)
        amount = n.Conditional(BUILT_IN, NUMBER, value, number(1), number(0)) if value.type is BOOL else value
        clipped = _op(Operator.MAX, number(-LARGEST_COUNTED), _op(Operator.MIN, number(LARGEST_COUNTED), amount))
        sums: dict[int, n.Expr] = {TIMES: number(1), SUM: seen, SQUARES: _op(Operator.MULTIPLY, seen, seen)}
        lines: list[n.Statement] = [self._set(NOW_AT, number(place)), n.Let(BUILT_IN, seen, clipped)]
        lines += (self._set(place + at, _op(Operator.ADD, self._dials.at(place + at), x)) for at, x in sums.items())
        if not term.start:
            lines.append(n.If(BUILT_IN, self._is_a_leak(value, player), (self._set(place + DROPPED, number(1)),)))
        return n.If(BUILT_IN, test(Operator.EQUAL, self._dials.at(place + DROPPED), number(0)), tuple(lines))

    def _is_a_leak(self, value: n.Expr, player: n.Expr) -> n.Expr:
        viewer = self._leaks.only_player(player)
        tests = (self._leaks.of(value, state, viewer) for state in self._flow.secrets(value))
        leaks = build.any_of(*(each for each in tests if each != FALSE))
        can_be_told = set(free_locals(leaks)) <= set(free_locals(value, player))
        return leaks if can_be_told else build.TRUE

    def _set(self, place: int, value: n.Expr) -> n.Assign:
        return n.Assign(BUILT_IN, self._dials.at(place), value)


def _op(operator: Operator, *arguments: n.Expr) -> n.Op:
    return n.Op(BUILT_IN, NUMBER, operator, arguments)
