"""Public state that repeats what only some players are told."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from rulec.analysis.secrets import SecretFlow, only_tells, reveals, without_sizes
from rulec.check.subject import Subject
from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL
from rulec.ir.walk import free_locals, substituted, uses_chance, walk
from rulec.lower.simplify import Simplifier

Told: TypeAlias = set[n.Field | n.Local]


def repeated_secrets(subject: Subject, flow: SecretFlow) -> Iterator[Finding]:
    """Report, once each, public state that repeats a secret. A step and its hooks are taken as one moment."""
    rules = subject.rules
    simplifier = Simplifier(subject.rules)
    everyone = (1 << rules.seating.seat_count) - 1
    seats = rules.seating.seats
    named: set[n.Field] = set()

    def is_everyone(audience: n.Expr) -> bool:
        match audience:
            case n.Const(value=players):
                return players & everyone == everyone
            case n.Op(operator=Operator.UNION | Operator.INTERSECTION as operator, arguments=parts):
                return (any if operator is Operator.UNION else all)(map(is_everyone, parts))
            case n.Conditional():
                return is_everyone(audience.then) and is_everyone(audience.otherwise)
        return isinstance(audience, n.Read) and audience.field == seats

    def is_public(say: n.Say) -> bool:
        return is_everyone(simplifier.expr(say.audience, {}))

    moments: list[r.Step | r.Action] = [*rules.steps.values()]
    moments += (action for phase in rules.phases.values() for action in phase.actions)
    for step in moments:
        says = [part for part in walk(step) if isinstance(part, n.Say)]
        openly = {thing for say in says if is_public(say) for thing in _told(say)}
        private = [say for say in says if not is_public(say)]
        for change in _changes_in(step, rules):
            place = change.target
            assert isinstance(place, n.Read)
            if place.field in named or place.field.built_in or rules.state[place.field.name].seen_by:
                continue
            cause = _repeated(change, private, openly, step, subject, flow) or _copied(change, openly, step, subject)
            if cause:
                named.add(place.field)
                yield _finding(rules.identity(place.field.name).written, place, cause)


def _changes_in(step: n.Node, rules: r.Rules) -> Iterator[n.Assign]:
    """Yield its changes to state, with those of the steps that it runs directly, in terms of its own names."""
    for part in walk(step):
        callee = rules.steps.get(part.name) if isinstance(part, n.Run) else None
        if callee and isinstance(part, n.Run):
            given = {name.slot: value for name, value in zip(callee.parameters, part.arguments, strict=True)}
            changes = (each for each in walk(*callee.body) if isinstance(each, n.Assign))
            is_quiet = not any(isinstance(each, n.Say) for each in walk(callee))
            yield from (substituted(each, given) for each in changes if is_quiet and isinstance(each.target, n.Read))
        elif isinstance(part, n.Assign) and isinstance(part.target, n.Read):
            yield part


def _repeated(
    change: n.Assign, private: list[n.Say], openly: Told, step: r.Step | r.Action, subject: Subject, flow: SecretFlow
) -> Label | None:
    """Find a private message that tells what the change shows."""
    for say in private:
        news = _new_information(change, say, step, subject, flow)
        if news & _told(say) and not news & openly and (subject.is_own(change.span) or _is_own(say, subject)):
            return Label(say.span, "told only to some")
    return None


def _copied(change: n.Assign, openly: Told, step: r.Step | r.Action, subject: Subject) -> Label | None:
    """Find another file's secret that the user's own state is set from, though it stays where it is and is not told."""
    assert isinstance(change.target, n.Read)
    states = subject.rules.state
    if not subject.is_own(states[change.target.field.name].span) or reveals(change.value):
        return None
    if change.target.field in openly or (change.target.type is BOOL and _is_acted_on(change.target.field, subject)):
        return None
    kept = subject.effects.of(without_sizes(change.value)).secrets - openly
    beside = (
        part for part in walk(step) if isinstance(part, n.Assign | n.Reset) and part.span.source is change.span.source
    )
    moved = subject.effects.of(*beside).writes
    for state in states.values():
        if state.field in kept - moved and state.seen_by and state.span.source is not change.span.source:
            return Label(state.seen_by.span, f"who sees `{state.field.name}`")
    return _hidden_territory(change, openly, step, subject)


def _hidden_territory(change: n.Assign, openly: Told, step: r.Step | r.Action, subject: Subject) -> Label | None:
    """Find a message showing that a fog hides the territory which the step is run for, and the change uses."""
    territory = subject.rules.board.territory
    effects = subject.effects
    given = (step.effect if isinstance(step, r.Action) else step).parameters
    if not any(local in given and local.type is territory and local not in openly for local in free_locals(change)):
        return None
    for say in (part for part in subject.beneath(step) if isinstance(part, n.Say)):
        is_about_a_place = any(local.type is territory for local in free_locals(say.audience))
        if is_about_a_place and effects.of(say.audience).secrets:
            return Label(say.span, "told only to some")
    return None


def _is_acted_on(flag: n.Field, subject: Subject) -> bool:
    """Say whether the rules do something, which everyone then sees, when a flag is set."""
    branches = (part for part in walk(*subject.rules.steps.values()) if isinstance(part, n.If) and not only_tells(part))
    return any(flag in subject.effects.of(branch.condition).reads for branch in branches)


def _told(say: n.Say) -> Told:
    return {*(part.field for part in walk(say.text) if isinstance(part, n.Read)), *free_locals(say.text)}


def _new_information(change: n.Assign, say: n.Say, step: r.Step | r.Action, subject: Subject, flow: SecretFlow) -> Told:
    """Find what the change puts on show that a player could not have worked out.

    That is a draw or a choice. Where state decides who is told, as in a fog, it is also where or how much.
    """
    assert isinstance(change.target, n.Read)
    is_shifting = any(not field.built_in for field in subject.effects.of(say.audience).reads)
    given = (step.effect if isinstance(step, r.Action) else step).parameters
    names = {
        local
        for local in free_locals(change.value)
        if flow.is_drawn_or_chosen(local)
        or (is_shifting and local in given and local.type != subject.rules.seating.kind)
    }
    return {*names, change.target.field} if names or uses_chance(change.value) else set()


def _is_own(say: n.Say, subject: Subject) -> bool:
    """Return whether the user wrote the message, or what makes it private."""
    rules = (part for part in subject.beneath(say.audience) if isinstance(part, r.Rule))
    return any(subject.is_own(part.span) for part in (say, *rules))


def _finding(name: str, place: n.Read, cause: Label) -> Finding:
    message = f"Everyone can see `{name}`, and it repeats what only some players know"
    hint = (
        f"Say who sees it, with `seen by` where it is declared or `replace {name} seen by …`. "
        "If it is no secret, tell everyone."
    )
    return Finding("secret-leak", message, place.span, hint, (cause,), "warning")
