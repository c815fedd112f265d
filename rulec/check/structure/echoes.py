"""Public state that repeats what only some players are told."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.check.structure.trails import Trails
from rulec.check.subject import Subject
from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import free_locals, uses_chance, walk
from rulec.lower.simplify import Simplifier


def echoes(subject: Subject, trails: Trails) -> Iterator[Finding]:
    """A step and its hooks are taken as one moment. Each state is named once."""
    rules, simplifier = subject.rules, Simplifier(subject.rules)
    everyone, seats = (1 << rules.seating.seat_count) - 1, rules.seating.seats
    named: set[n.Field] = set()

    def is_public(say: n.Say) -> bool:
        match simplifier.expr(say.audience, {}):
            case n.Const(value=players):
                return players & everyone == everyone
            case n.Read(field=field):
                return field == seats
        return False

    moments: list[r.Step | r.Action] = [*rules.steps.values()]
    moments += (action for phase in rules.phases.values() for action in phase.actions)
    for step in moments:
        parts = list(walk(step))
        says = [part for part in parts if isinstance(part, n.Say)]
        if not (private := [say for say in says if not is_public(say)]):
            continue
        openly = {thing for say in says if say not in private for thing in _told(say)}
        for part in parts:
            if not (isinstance(part, n.Assign) and isinstance(place := part.target, n.Read)):
                continue
            if place.field in named or place.field.built_in or rules.state[place.field.name].seen_by:
                continue
            for say in private:
                news = _news(part, say, step, subject, trails)
                if news & _told(say) and not news & openly and (subject.is_own(part.span) or _is_own(say, subject)):
                    named.add(place.field)
                    yield _finding(rules.identity(place.field.name).written, place, say)
                    break


def _told(say: n.Say) -> set[n.Field | n.Local]:
    return {*(part.field for part in walk(say.text) if isinstance(part, n.Read)), *free_locals(say.text)}


def _news(
    change: n.Assign, say: n.Say, step: r.Step | r.Action, subject: Subject, trails: Trails
) -> set[n.Field | n.Local]:
    """What the change puts on show that a player could not have worked out.

    That is a draw or a choice. Where state decides who is told, as in a fog, it is also where or how much.
    """
    assert isinstance(change.target, n.Read)
    is_shifting = any(not field.built_in for field in subject.effects.of(say.audience).reads)
    given = (step.effect if isinstance(step, r.Action) else step).parameters
    names = {
        local
        for local in free_locals(change.value)
        if trails.is_drawn_or_chosen(local)
        or (is_shifting and local in given and local.type != subject.rules.seating.kind)
    }
    return {*names, change.target.field} if names or uses_chance(change.value) else set()


def _is_own(say: n.Say, subject: Subject) -> bool:
    """Whether the user wrote the message, or what makes it private."""
    rules = (part for part in subject.beneath(say.audience) if isinstance(part, r.Rule))
    return any(subject.is_own(part.span) for part in (say, *rules))


def _finding(name: str, place: n.Read, say: n.Say) -> Finding:
    message = f"Everyone can see `{name}`, and it repeats what only some players are told"
    hint = (
        f"Say who sees it, with `seen by` where it is declared or `replace {name} seen by …`. "
        "If it is no secret, tell everyone."
    )
    return Finding("secret-leak", message, place.span, hint, (Label(say.span, "told only to some"),), "warning")
