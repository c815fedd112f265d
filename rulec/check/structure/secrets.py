"""Puts a test before each message, prompt and score: may all who are shown it see all that it is made from?

The proofs settle most of these tests. A game settles the rest.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any, TypeVar

from rulec.check.subject import Subject
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE, test
from rulec.ir.types import BOOL, SetOf
from rulec.ir.walk import children, free_locals, mentions, rebuilt, substituted, uses_chance, walk
from rulec.source import BUILT_IN

N = TypeVar("N", bound=n.Node)
LEAK = "secret-leak"
MOST_CALLS = 2000  # that are looked into for one test


@dataclass(frozen=True)
class Exposure:
    """Something that is shown, and one secret that it may give away."""

    what: str
    shown: n.Node
    state: r.State


class Secrets:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.plain = subject, subject.rules
        self.exposures: dict[str, Exposure] = {}  # by the code of its test
        self._slots = count(1 << 32)
        self._calls = 0
        self._public = [rule for rule in self.plain.rules.values() if rule.public]
        self._scores: dict[str | n.Local, dict[n.Expr, str]] = {}
        for strategy in self.plain.strategies.values():
            for score in strategy.scores:
                if not isinstance(score.value, str):
                    self._scores.setdefault(score.subject, {}).setdefault(score.value, strategy.name)
        steps = {name: self._tested(step, {}) for name, step in self.plain.steps.items()}
        phases = {name: self._phase(phase) for name, phase in self.plain.phases.items()}
        self.rules = replace(self.plain, steps=steps, phases=phases)

    def is_shifting(self, state: r.State) -> bool:
        """Whether who sees it depends on other state."""
        return any(not field.built_in for field in self.subject.effects.of(state.seen_by or TRUE).reads)

    # Where things are shown

    def _phase(self, phase: r.Phase) -> r.Phase:
        """A move is tested with the values that were chosen. Over many games, that is all of them."""
        player, actions = phase.parameters[0], []
        for action in phase.actions:
            shown: list[tuple[str, n.Node]] = [("These options", choice) for choice in action.choices]
            for need in action.requirements:
                shown += [("This requirement", need.condition), ("This refusal", need.sentence)]
            tests = [test for what, node in shown for test in self._tests(what, node, self._alone(player))]
            tests += self._score_tests(action.effect.name, player)
            tests += (test for choice in action.choices for test in self._score_tests(choice.locals[0], player))
            effect = self._tested(action.effect, {})
            first = [r.Hook(BUILT_IN, "", tuple(tests))] if tests else []
            actions.append(replace(action, effect=replace(effect, before=(*first, *effect.before))))
        return replace(self._tested(replace(phase, actions=()), {}), actions=tuple(actions))

    def _tested(self, node: N, looked_at: Mapping[n.Local, n.Node]) -> N:
        """`looked_at` has the locals that only hold a secret to show it. One that is moved about may become public."""
        known = dict(looked_at)

        def follow(local: n.Local, value: n.Node) -> None:
            secret = self.subject.effects.of(value).secret or any(other in known for other in free_locals(value))
            if secret and not uses_chance(value):
                moves = (part for part in walk(node) if isinstance(part, n.Assign | n.Run))
                known.update({} if any(mentions(move, local) for move in moves) else {local: value})

        def change(part: n.Node) -> Any:
            match part:
                case n.Say():
                    return [*self._tests("This message", part.text, part.audience, known), part]
                case n.Ask():
                    asked = self._alone(part.player)
                    before = [*self._tests("This prompt", part.prompt, asked, known)]
                    before += self._tests("These options", part.choice, asked, known)
                    return [*before, part, *self._score_tests(part.choice.locals[0], part.player)]
                case n.Let():
                    follow(part.local, part.value)
                case n.For(clause=clause) if not isinstance(clause.source, n.Range):
                    follow(clause.locals[0], clause.source)
            return self._tested(part, known) if isinstance(part, n.If | n.For | n.While | r.Hook) else part

        return rebuilt(node, change)

    def _score_tests(self, scored: str | n.Local, player: n.Expr) -> Iterator[n.Expect]:
        for value, strategy in self._scores.get(scored, {}).items():
            own = substituted(value, {self.plain.seating.me.slot: player})
            yield from self._tests(f"The `{strategy}` bot's score", replace(own, span=value.span), self._alone(player))

    def _tests(
        self, what: str, shown: n.Node, audience: n.Expr, looked_at: Mapping[n.Local, n.Node] | None = None
    ) -> Iterator[n.Expect]:
        sources = [shown]
        for source in sources:
            sources += [looked_at[local] for local in free_locals(source) if looked_at and local in looked_at]
        effects = self.subject.effects.of(*sources)
        if not effects.secret or uses_chance(audience):
            return
        seats = build.read(self.plain.seating.seats)
        viewers = n.Op(audience.span, seats.type, "intersection", (audience, seats))
        for state in (state for state in self.plain.state.values() if state.seen_by and state.field in effects.reads):
            self._calls = 0
            leaks = self._any(*(self._leaks(source, state, viewers) for source in sources))
            if leaks != FALSE:
                if state.seen_by and not free_locals(state.seen_by):  # often all that a proof has to look at
                    leaks = test("and", test("not", test("subset", viewers, state.seen_by)), leaks)
                code = f"{LEAK} {len(self.exposures)}"
                self.exposures[code] = Exposure(what, shown, state)
                yield n.Expect(shown.span, test("not", leaks), build.text(shown.span, "", viewers), code)

    def _alone(self, player: n.Expr) -> n.Expr:
        return n.Op(player.span, SetOf(self.plain.seating.kind), "single", (player,))

    # Whether working something out reads what the viewers may not see

    def _leaks(self, node: n.Node, state: r.State, viewers: n.Expr) -> n.Expr:
        def leaks(*parts: n.Node) -> n.Expr:
            return self._any(*(self._leaks(part, state, viewers) for part in parts))

        def when(condition: n.Expr, then: n.Expr) -> n.Expr:
            return FALSE if then == FALSE else build.all_of(condition, then)

        def over(clauses: Sequence[n.Clause], element: n.Expr) -> n.Expr:
            if not clauses:
                return leaks(element)
            clause, inside = clauses[0], over(clauses[1:], element)
            tested = leaks(clause.condition)
            # Where the state decides who sees, as in a fog, you know what is yours without seeing what is not.
            if self.is_shifting(state):
                tested = when(clause.condition, tested)
            each = self._any(tested, when(clause.condition, inside))
            somewhere = n.Fold(clause.span, BOOL, "any", (replace(clause, condition=TRUE),), each)
            return self._any(leaks(clause.source), FALSE if each == FALSE else somewhere)

        if state.field not in self.subject.effects.of(node).reads or self._is_public(node):
            return FALSE
        match node:
            case n.Read() if node.field == state.field and state.seen_by:
                at = {local.slot: index for local, index in zip(state.indices, node.indices, strict=True)}
                seen = test("subset", viewers, substituted(self._afresh(state.seen_by), at))
                return self._any(leaks(*node.indices), test("not", seen))
            case n.Call():
                rule, self._calls = self.plain.rules[node.name], self._calls + 1
                if rule.public or self._calls > MOST_CALLS:
                    return leaks(*node.arguments)
                given = {local.slot: value for local, value in zip(rule.parameters, node.arguments, strict=True)}
                return leaks(substituted(self._afresh(rule.body), given))
            case n.Op(name="revealed"):
                return FALSE
            case n.Op(name="and" | "or", arguments=(a, b)):
                return self._any(leaks(a), when(a if node.name == "and" else test("not", a), leaks(b)))
            case n.Conditional(condition=condition):
                branches = when(condition, leaks(node.then)), when(test("not", condition), leaks(node.otherwise))
                return self._any(leaks(condition), *branches)
            case n.Table():
                keys = {key.local.slot: key.value for key in node.keys}
                rest: n.Expr = FALSE
                for row in reversed(node.rows):
                    holds = substituted(row.condition, keys)
                    rest = self._any(when(holds, leaks(row.value)), when(test("not", holds), rest))
                return self._any(leaks(*keys.values()), rest)
            case n.Narrow():
                return leaks(node.value)
            case n.Fold():
                return over(node.clauses, node.element)
            case n.Clause():
                return over([self._afresh(node)], TRUE)
        return leaks(*children(node))

    def _any(self, *conditions: n.Expr) -> n.Expr:
        return build.any_of(*(condition for condition in conditions if condition != FALSE))

    def _afresh(self, node: N) -> N:
        """With new locals for its loops, so that it can be put inside a copy of itself."""
        bound = [local for part in walk(node) if isinstance(part, n.Clause) for local in part.locals]
        return substituted(node, {local.slot: replace(local, slot=next(self._slots)) for local in bound})

    def _is_public(self, node: n.Node) -> bool:
        """What a public rule gives is public, even where it is written out in full."""
        return any(type(node) is type(rule.body) and _fits(rule.body, node, {}) for rule in self._public)


def _fits(pattern: Any, given: Any, meanings: dict[int, Any]) -> bool:
    if isinstance(pattern, n.Local):
        return bool(meanings.setdefault(pattern.slot, given) == given)
    if isinstance(pattern, tuple):
        same_length = isinstance(given, tuple) and len(given) == len(pattern)
        return same_length and all(_fits(a, b, meanings) for a, b in zip(pattern, given, strict=True))
    if isinstance(pattern, n.Node) and type(pattern) is type(given):
        return all(_fits(getattr(pattern, f.name), getattr(given, f.name), meanings) for f in fields(pattern)[1:])
    return bool(pattern == given)
