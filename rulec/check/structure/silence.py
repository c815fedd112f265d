"""Changes to what the table shows that no `say` tells, so that the log cannot be followed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rulec.check.subject import Subject
from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP, TURN
from rulec.ir.walk import bare, free_locals, walk
from rulec.source import Span

Topics = frozenset[n.Local]


@dataclass(frozen=True)
class Change:
    field: n.Field
    topics: Topics  # a `say` tells it by quoting one of these. If there are none, any `say` does
    line: Span  # the innermost line of the user's that leads to it
    assignment: Span
    is_passed_up: bool = False


def untold_changes(subject: Subject) -> Iterator[Finding]:
    by_line: dict[Span, Change] = {}
    for change in _Silence(subject).found():
        by_line.setdefault(change.line, change)
    for change in (change for line, change in by_line.items() if subject.is_own(line)):
        name = subject.rules.identity(change.field.name).written
        quoted = " ".join(f"{{{local.name}}}" for local in sorted(change.topics, key=lambda local: local.slot)[:1])
        example = f'`say "{quoted} …"`' if quoted else "a `say` line"
        hint = f"Players will see it change, and not know why. Add {example} beside it, with the cause and the amount."
        related = (Label(change.assignment, "it changes here"),) * (change.assignment != change.line)
        message = f"This changes `{name}`, which the table shows, and nothing tells the players"
        yield Finding("untold-change", message, change.line, hint, related, "note")


class _Silence:
    """A change is told by a `say` around it in its own step, hook or action, or else in the one that runs that step."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._rules = rules = subject.rules
        self._shown: set[n.Field] = set()
        for shown in (shown for shown in rules.shown if shown.role != "form"):
            state = rules.state.get(shown.name)
            self._shown |= {state.field} if state else subject.effects.named(shown.name).reads
        self._left_to_callers: dict[str, list[Change]] = {}
        self._said: dict[str, set[Topics]] = {}
        self._settled: list[Change] = []

    def found(self) -> list[Change]:
        rules = self._rules
        starts = [rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
        played = list(self._subject.beneath(*starts, *rules.any_time_phases))
        bodies = [part.body for part in played if isinstance(part, r.Hook)]
        bodies += [part.effect.body for part in played if isinstance(part, r.Action)]
        found = [change for body in bodies for change in self._untold(body, {})]
        found += [change for step in starts for change in self._of_step(step)]
        for step in (part for part in played if isinstance(part, r.Step) and part.name in rules.steps):
            self._of_step(step)
        return found + self._settled

    def _of_step(self, step: r.Step) -> list[Change]:
        if step.name not in self._left_to_callers:
            self._left_to_callers[step.name] = self._untold(step.body, {}, step.name in (TURN, PLAY_ROUND))
        return self._left_to_callers[step.name]

    def _untold(self, block: n.Block, made_from: Mapping[n.Local, Topics], only_heads: bool = False) -> list[Change]:
        """List the changes that a block does not tell. With `only_heads`, it only announces the steps it runs."""
        made_from = {**made_from, **{s.local: _topics(made_from, s.value) for s in block if isinstance(s, n.Let)}}
        said = [self._said_in(statement) for statement in block]
        untold = []
        for at, statement in enumerate(block):
            changes = list(self._changes_in(statement, made_from, only_heads))
            around = {topics for other, each in enumerate(said) if other != at for topics in each} if changes else ()
            for change in changes:
                is_told = any(not change.topics or change.topics & topics for topics in around)
                untold += [] if is_told and not (only_heads and change.is_passed_up) else [change]
        return untold

    def _changes_in(self, statement: n.Node, made_from: Mapping[n.Local, Topics], only_heads: bool) -> Iterator[Change]:
        match statement:
            case n.Assign(target=n.Read() as place) if place.field in self._shown and not self._tidies(statement):
                yield Change(place.field, _topics(made_from, *place.indices), statement.span, statement.span)
            case n.Reset() if statement.field in self._shown and statement.field.kinds:
                yield Change(statement.field, frozenset(), statement.span, statement.span)
            case n.Run() if step := self._rules.steps.get(statement.name):
                yield from self._passed_up(step, statement, made_from)
            case n.If():
                yield from self._untold(statement.then, made_from, only_heads)
                yield from self._untold(statement.otherwise, made_from, only_heads)
            case n.For() | n.While():
                outside = set(free_locals(statement))
                for change in self._untold(statement.body, made_from, only_heads):  # a summary may follow a loop
                    yield change if change.topics <= outside else replace(change, topics=frozenset())

    def _tidies(self, assign: n.Assign) -> bool:
        """Say whether a single value, such as a count for one turn, is only put back as it started."""
        assert isinstance(assign.target, n.Read)
        values = [bare(value) for value in (assign.value, self._rules.state[assign.target.field.name].initial)]
        constants = [value.value for value in values if isinstance(value, n.Const)]
        return not assign.target.indices and len(constants) == 2 and constants[0] == constants[1]

    def _passed_up(self, step: r.Step, run: n.Run, made_from: Mapping[n.Local, Topics]) -> Iterator[Change]:
        is_own = self._subject.is_own
        for change in dict.fromkeys(self._of_step(step)):
            if is_own(change.line) and not is_own(run.span):  # the base was written without it, so cannot tell it
                self._settled.append(change)
            elif is_own(run.span) or self._has_no_cause(step):
                topics = _topics(made_from, *_arguments_for(change.topics, step, run))
                line = change.line if is_own(change.line) and not self._has_no_cause(step) else run.span
                yield replace(change, topics=topics, line=line, is_passed_up=True)

    def _has_no_cause(self, step: r.Step) -> bool:
        """Say whether a step only does as its parameters say, so that it is for each caller to tell why."""
        return bool(step.parameters) and not self._subject.is_own(step.span)

    def _said_in(self, statement: n.Node) -> set[Topics]:
        said: set[Topics] = set()
        for part in walk(statement):
            if isinstance(part, n.Say):
                said.add(frozenset(free_locals(part.text)))
            elif isinstance(part, n.Run) and (step := self._narrator(part.name)):
                if step.name not in self._said:
                    self._said[step.name] = {topics for line in step.body for topics in self._said_in(line)}
                said |= {_topics({}, *_arguments_for(topics, step, part)) for topics in self._said[step.name]}
        return said

    def _narrator(self, name: str) -> r.Step | None:
        """Return the step if it changes nothing shown. What any other step says is about its own changes."""
        step = self._rules.steps.get(name)
        return step if step and self._shown.isdisjoint(self._subject.effects.named(name).writes) else None


def _topics(made_from: Mapping[n.Local, Topics], *values: n.Expr) -> Topics:
    return frozenset(topic for local in free_locals(*values) for topic in (local, *made_from.get(local, ())))


def _arguments_for(topics: Topics, step: r.Step, run: n.Run) -> list[n.Expr]:
    return [argument for parameter, argument in zip(step.parameters, run.arguments, strict=True) if parameter in topics]
