"""Puts a test before each message, prompt and score: may all who are shown it see all that it is made from?

The proofs settle most of these tests. A game settles the rest.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import count, takewhile
from typing import Any, TypeVar

from rulec.check.structure.trails import Trails, only_tells
from rulec.check.subject import Subject
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE, test
from rulec.ir.types import BOOL, SetOf
from rulec.ir.walk import children, free_locals, rebuilt, substituted, uses_chance, walk
from rulec.source import BUILT_IN

N = TypeVar("N", bound=n.Node)
LEAK = "secret-leak"
GUARD = "The message under this condition"
PLAIN = n.Say | n.Let | n.Assign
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
        self.trails, self._seats = Trails(subject), build.read(self.plain.seating.seats)
        self._blinds: dict[tuple[int, n.Field], n.Local] = {}
        self._public = [rule for rule in self.plain.rules.values() if rule.public]
        self._scores: dict[str | n.Local, dict[n.Expr, str]] = {}
        for strategy in self.plain.strategies.values():
            for score in strategy.scores:
                if not isinstance(score.value, str):
                    self._scores.setdefault(score.subject, {}).setdefault(score.value, strategy.name)
        steps = {name: self._step(step) for name, step in self.plain.steps.items()}
        phases = {name: self._phase(phase) for name, phase in self.plain.phases.items()}
        self.rules = replace(self.plain, steps=steps, phases=phases, examples=(), odds={})

    # Where things are shown

    def _step(self, step: r.Step) -> r.Step:
        added = [self._blind(local, state) for local in step.parameters for state in self.trails.followed(local)]
        return replace(self._tested(step), parameters=(*step.parameters, *added))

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
            effect = self._tested(action.effect)
            first = [r.Hook(BUILT_IN, "", tuple(tests))] if tests else []
            actions.append(replace(action, effect=replace(effect, before=(*first, *effect.before))))
        return replace(self._tested(replace(phase, actions=())), actions=tuple(actions))

    def _tested(self, node: N, guards: tuple[n.Expr, ...] = ()) -> N:
        """`guards` are the conditions that a message gives away just by coming."""

        laid_open = [read for part in children(node) for read in self._laid_open(part)]

        blocks = (node.then, node.otherwise) if isinstance(node, n.If) else (getattr(node, "body", ()),)
        last_words = {id(say) for block in blocks for say in self._last_words(block)}

        def opened(part: Any) -> Any:
            return n.Op(part.span, part.type, "revealed", (part,)) if part in laid_open else rebuilt(part, opened)

        def change(part: n.Node) -> Any:
            match part:
                case n.Say() if id(part) in last_words:
                    return part
                case n.Say():
                    before = [
                        *self._tests("This message", opened(part.text) if laid_open else part.text, part.audience)
                    ]
                    before += (test for guard in guards for test in self._tests(GUARD, guard, part.audience))
                    return [*before, part]
                case n.Ask():
                    asked = self._alone(part.player)
                    before = [*self._tests("This prompt", part.prompt, asked)]
                    before += self._tests("These options", part.choice, asked)
                    return [*before, part, *self._score_tests(part.choice.locals[0], part.player)]
                case n.Let():
                    return [*self._noting(part.local, part.value), part]
                case n.Run() if part.name in self.plain.steps:
                    given = zip(self.plain.steps[part.name].parameters, part.arguments, strict=True)
                    added = (let.value for parameter, value in given for let in self._noting(parameter, value))
                    return replace(part, arguments=(*part.arguments, *added))
                case n.For(clause=clause):
                    inside = self._tested(part, (*guards, *self._guards(clause.condition, part)))
                    return [*self._noting(clause.locals[0], clause.source), inside]
                case n.If():
                    return self._tested(part, (*guards, *self._guards(part.condition, part)))
            return self._tested(part, guards) if isinstance(part, n.While | r.Hook) else part

        return rebuilt(node, change)

    def _last_words(self, block: n.Block) -> list[n.Statement]:
        """What is said when nothing but the end of the game can follow."""
        end = next((at for at, statement in enumerate(block) if self._surely_ends(statement)), 0)
        return list(takewhile(lambda statement: isinstance(statement, PLAIN), reversed(block[:end])))

    def _surely_ends(self, statement: n.Statement) -> bool:
        step = self.plain.steps.get(statement.name) if isinstance(statement, n.Run) else None
        lines = (*(line for hook in step.before for line in hook.body), *step.body) if step else ()
        deed = next((line for line in lines if not isinstance(line, PLAIN)), None)
        return isinstance(statement, n.End) or (deed is not None and self._surely_ends(deed))

    def _laid_open(self, statement: n.Node) -> list[n.Expr]:
        """The secrets that it puts, whole, where everyone sees them."""
        match statement:
            case n.Assign(target=n.Read(field=field), value=value) if not self.plain.state[field.name].seen_by:
                parts = value.arguments if isinstance(value, n.Op) and value.name == "union" else (value,)
                return [part for part in parts if isinstance(part, n.Read) and self.subject.effects.of(part).secret]
        return []

    def _guards(self, condition: n.Expr, statement: n.Node) -> list[n.Expr]:
        is_secret = any(not self.trails.is_shifting(state) for state in self.trails.secrets(condition))
        return [_without_sizes(condition)] if is_secret and only_tells(statement) else []

    # Names that hold a secret

    def _blind(self, local: n.Local, state: r.State) -> n.Local:
        """A name for the players who could not see what the local was made from."""
        if (key := (local.slot, state.field)) not in self._blinds:
            self._blinds[key] = n.Local(local.span, self._seats.type, "blind", next(self._slots))
        return self._blinds[key]

    def _noting(self, local: n.Local, source: n.Node) -> Iterator[n.Let]:
        for state in self.trails.followed(local):
            viewer, self._calls = n.Local(local.span, self.plain.seating.kind, "viewer", next(self._slots)), 0
            leaks = self._leaks(source, state, self._alone(viewer))
            blind: n.Expr = n.Const(local.span, self._seats.type, 0)
            if leaks != FALSE and not uses_chance(leaks):
                blind = n.Fold(
                    local.span, blind.type, "set", (n.Clause(local.span, (viewer,), self._seats, leaks),), viewer
                )
            yield n.Let(local.span, self._blind(local, state), blind)

    def _local_leaks(self, local: n.Local, state: r.State, viewers: n.Expr) -> n.Expr:
        """Whoever sees where it is put may know it."""
        for home in self.trails.homes(local.slot):
            viewers = n.Op(viewers.span, viewers.type, "difference", (viewers, self._seers(home)))
        if self.trails.is_made_secret(local, state):
            return test("not", test("subset", viewers, self.trails.chooser(local) or replace(FALSE, type=viewers.type)))
        others = n.Op(viewers.span, viewers.type, "difference", (self._seats, self._blind(local, state)))
        return test("not", test("subset", viewers, others))

    def _seers(self, place: n.Read) -> n.Expr:
        state = self.plain.state[place.field.name]
        assert state.seen_by
        at = {local.slot: index for local, index in zip(state.indices, place.indices, strict=True)}
        return substituted(self._afresh(state.seen_by), at)

    # Tests

    def _score_tests(self, scored: str | n.Local, player: n.Expr) -> Iterator[n.Expect]:
        for value, strategy in self._scores.get(scored, {}).items():
            own = substituted(value, {self.plain.seating.me.slot: player})
            yield from self._tests(f"The `{strategy}` bot's score", replace(own, span=value.span), self._alone(player))

    def _tests(self, what: str, shown: n.Node, audience: n.Expr) -> Iterator[n.Expect]:
        viewers = n.Op(audience.span, self._seats.type, "intersection", (audience, self._seats))
        for state in self.trails.secrets(shown):
            if uses_chance(audience) or (what == GUARD and self.trails.is_shifting(state)):
                continue
            self._calls = 0
            leaks = self._leaks(shown, state, viewers)
            if leaks != FALSE and not uses_chance(leaks):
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
            if self.trails.is_shifting(state):
                tested = when(clause.condition, tested)
            each = self._any(tested, when(clause.condition, inside))
            somewhere = n.Fold(clause.span, BOOL, "any", (replace(clause, condition=TRUE),), each)
            return self._any(leaks(clause.source), FALSE if each == FALSE else somewhere)

        if not self.trails.touches(node, state) or self._is_public(node):
            return FALSE
        match node:
            case n.Local():
                return self._local_leaks(node, state, viewers)
            case n.Read() if node.field == state.field:
                return self._any(leaks(*node.indices), test("not", test("subset", viewers, self._seers(node))))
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


def _without_sizes(condition: Any) -> Any:
    """At a table, anyone can see how thick a pile is."""
    match condition:
        case n.Op(name="==" | "!=", arguments=(n.Read(type=SetOf()), n.Const(value=0))):
            return replace(TRUE, span=condition.span)
        case n.Fold(how="count", clauses=(n.Clause(source=n.Read(), condition=n.Const()),)):
            return replace(build.number(1), span=condition.span)
    return rebuilt(condition, _without_sizes)


def _fits(pattern: Any, given: Any, meanings: dict[int, Any]) -> bool:
    if isinstance(pattern, n.Local):
        return bool(meanings.setdefault(pattern.slot, given) == given)
    if isinstance(pattern, tuple):
        same_length = isinstance(given, tuple) and len(given) == len(pattern)
        return same_length and all(_fits(a, b, meanings) for a, b in zip(pattern, given, strict=True))
    if isinstance(pattern, n.Node) and type(pattern) is type(given):
        return all(_fits(getattr(pattern, f.name), getattr(given, f.name), meanings) for f in fields(pattern)[1:])
    return bool(pattern == given)
