"""Put a test before each message, prompt and score: may all who are shown it see all that it is made from?

The proofs settle most of these tests. A game settles the rest.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, TypeVar

from rulec.analysis.pruning import beneath
from rulec.analysis.secrets import SecretFlow, only_tells, without_sizes
from rulec.check.structure.leaks import Leaks
from rulec.check.subject import Subject
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, test
from rulec.ir.operators import Operator
from rulec.ir.walk import children, free_locals, rebuilt, substituted, uses_chance, walk
from rulec.irbuild.library import is_shipped
from rulec.source import BUILT_IN

N = TypeVar("N", bound=n.Node)
LEAK = "secret-leak"
GUARD = "The message under this condition"


@dataclass(frozen=True)
class Exposure:
    """Something that is shown, and one secret that it may give away."""

    what: str
    shown: n.Node
    state: r.State


class Secrets:
    """If it `is_quick`, a shipped bot's score is tested only where the user's files bear on it."""

    def __init__(self, subject: Subject, is_quick: bool = False) -> None:
        self.subject = subject
        self._is_quick = is_quick
        self.plain = subject.rules
        self.exposures: dict[str, Exposure] = {}  # by the code of its test
        self.flow, self._seats = SecretFlow(subject.rules, subject.effects), build.read(self.plain.seating.seats)
        self._leaks = Leaks(self.plain, self.flow)
        self._scores = self.plain.score_formulas()
        steps = {name: self._step(step) for name, step in self.plain.steps.items()}
        phases = {name: self._phase(phase) for name, phase in self.plain.phases.items()}
        self.rules = replace(self.plain, steps=steps, phases=phases, examples=(), odds={})

    def _step(self, step: r.Step) -> r.Step:
        added = [
            self._leaks.unaware_players(local, state)
            for local in step.parameters
            for state in self.flow.followed(local)
        ]
        return replace(self._with_tests(step), parameters=(*step.parameters, *added))

    def _phase(self, phase: r.Phase) -> r.Phase:
        """Add tests to a phase. A move is tested with the values chosen, which over many games is all of them."""
        player = phase.parameters[0]
        actions = []
        for action in phase.actions:
            shown: list[tuple[str, n.Node]] = [("These options", choice) for choice in action.choices]
            for need in action.requirements:
                shown += [("This requirement", need.condition), ("This refusal", need.sentence)]
            tests = [test for what, node in shown for test in self._tests(what, node, self._leaks.only_player(player))]
            tests += self._score_tests(action.effect.name, player)
            tests += (test for choice in action.choices for test in self._score_tests(choice.locals[0], player))
            effect = self._with_tests(action.effect)
            first = [r.Hook(BUILT_IN, "", tuple(tests))] if tests else []
            actions.append(replace(action, effect=replace(effect, before=(*first, *effect.before))))
        return replace(self._with_tests(replace(phase, actions=())), actions=tuple(actions))

    def _with_tests(self, node: N, guards: tuple[n.Expr, ...] = ()) -> N:
        """Add tests inside a node. `guards` are the conditions that a message gives away just by coming."""
        published = [read for part in children(node) for read in self._published_secrets(part)]
        blocks = (node.then, node.otherwise) if isinstance(node, n.If) else (getattr(node, "body", ()),)
        final_statements = {say.span for block in blocks for say in self._final_statements(block)}

        def opened(part: Any) -> Any:
            return (
                n.Op(part.span, part.type, Operator.REVEALED, (part,)) if part in published else rebuilt(part, opened)
            )

        def change(part: n.Node) -> n.Node | list[n.Node]:
            match part:
                case n.Say() if part.span in final_statements:
                    return part
                case n.Say():
                    before = [*self._tests("This message", opened(part.text), part.audience)]
                    before += (test for guard in guards for test in self._tests(GUARD, guard, part.audience))
                    return [*before, part]
                case n.Ask():
                    asked = self._leaks.only_player(part.player)
                    before = [*self._tests("This prompt", part.prompt, asked)]
                    before += self._tests("These options", part.choice, asked)
                    before += (each for shown in _labelled(part) for each in self._tests("This label", shown, asked))
                    return [*before, part, *self._score_tests(part.choice.locals[0], part.player)]
                case n.Let():
                    return [*self._leaks.track_unaware(part.local, part.value), part]
                case n.Run() if part.name in self.plain.steps:
                    given = zip(self.plain.steps[part.name].parameters, part.arguments, strict=True)
                    added = (
                        let.value for parameter, value in given for let in self._leaks.track_unaware(parameter, value)
                    )
                    return replace(part, arguments=(*part.arguments, *added))
                case n.For(clause=clause):
                    inside = self._with_tests(part, (*guards, *self._guards(clause.condition, part)))
                    return [*self._leaks.track_unaware(clause.locals[0], clause.source), inside]
                case n.If():
                    return self._with_tests(part, (*guards, *self._guards(part.condition, part)))
            return self._with_tests(part, guards) if isinstance(part, n.While | r.Hook) else part

        return rebuilt(node, change)

    def _final_statements(self, block: n.Block) -> list[n.Statement]:
        """Find the statements of a block that nothing but the end of the game can follow."""
        end = next((at for at, statement in enumerate(block) if self._surely_ends(statement)), 0)
        return list(takewhile(self._is_plain, reversed(block[:end])))

    def _is_plain(self, statement: n.Statement) -> bool:
        """Say whether play always goes straight on after a statement, with nobody asked."""
        stops = (isinstance(part, n.Ask | r.Phase | n.End | n.While) for part in beneath(self.plain, statement))
        return not any(isinstance(part, n.Leave) for part in walk(statement)) and not any(stops)

    def _surely_ends(self, statement: n.Statement) -> bool:
        step = self.plain.steps.get(statement.name) if isinstance(statement, n.Run) else None
        lines = (*(line for hook in step.before for line in hook.body), *step.body) if step else ()
        deed = next((line for line in lines if not self._is_plain(line)), None)
        return isinstance(statement, n.End) or (deed is not None and self._surely_ends(deed))

    def _published_secrets(self, statement: n.Node) -> list[n.Expr]:
        """Find the secrets that a statement puts, whole, where everyone sees them."""
        match statement:
            case n.Assign(target=n.Read(field=field), value=value) if not self.plain.state[field.name].seen_by:
                parts = value.arguments if isinstance(value, n.Op) and value.operator is Operator.UNION else (value,)
                return [part for part in parts if isinstance(part, n.Read) and self.subject.effects.of(part).secrets]
        return []

    def _guards(self, condition: n.Expr, statement: n.Node) -> list[n.Expr]:
        is_secret = any(not self.flow.is_shifting(state) for state in self.flow.secrets(condition))
        return [without_sizes(condition)] if is_secret and only_tells(statement) else []

    def _score_tests(self, scored: str | n.Local, player: n.Expr) -> Iterator[n.Expect]:
        for value, strategy in self._scores.get(scored, {}).items():
            if self._is_quick and self._is_known_to_be_fair(value):
                continue
            own = replace(substituted(value, {self.plain.seating.me.slot: player}), span=value.span)
            yield from self._tests(f"The `{strategy}` bot's score", own, self._leaks.only_player(player))

    def _is_known_to_be_fair(self, score: n.Expr) -> bool:
        subject = self.subject
        if subject.is_as_shipped or not (secrets := self.flow.secrets(score)):
            return True
        sights = [state.seen_by for state in secrets if state.seen_by]
        is_touched = any(subject.is_own(part.span) for part in subject.beneath(score, *sights))
        is_amended = subject.effects.of(*sights).reads & self._written_by_the_user
        return is_shipped(score.span.source) and not is_touched and not is_amended

    @cached_property
    def _written_by_the_user(self) -> set[n.Field]:
        parts = walk(*self.plain.steps.values(), *self.plain.phases.values())
        lines = (part for part in parts if isinstance(part, n.Assign | n.Reset | n.Run))
        return self.subject.effects.of(*(line for line in lines if self.subject.is_own(line.span))).writes

    def _tests(self, what: str, shown: n.Node, audience: n.Expr) -> Iterator[n.Expect]:
        viewers = n.Op(audience.span, self._seats.type, Operator.INTERSECTION, (audience, self._seats))
        for state in self.flow.secrets(shown):
            if uses_chance(audience) or (what == GUARD and self.flow.is_shifting(state)):
                continue
            leaks = self._leaks.of(shown, state, viewers)
            if leaks != FALSE and not uses_chance(leaks):
                if state.seen_by and not free_locals(state.seen_by):  # often all that a proof has to look at
                    leaks = test(Operator.AND, test(Operator.NOT, test(Operator.SUBSET, viewers, state.seen_by)), leaks)
                code = f"{LEAK} {len(self.exposures)}"
                self.exposures[code] = Exposure(what, shown, state)
                yield n.Expect(shown.span, test(Operator.NOT, leaks), build.text(shown.span, "", viewers), code)


def _labelled(ask: n.Ask) -> Iterator[n.Expr]:
    """Yield, for each value in the options' words, a formula that looks at it for every option."""
    for value in (part for part in (ask.label.parts if ask.label else ()) if not isinstance(part, str)):
        yield n.Fold(value.span, FALSE.type, "all", (ask.choice,), test(Operator.EQUAL, value, value))
