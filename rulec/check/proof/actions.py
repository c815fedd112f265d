"""Actions that can never be taken, and requirements that others have made pointless."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations

from rulec.check.proof.formulas import Formulas, Frame
from rulec.check.proof.terms import Term, Terms, Uncertainty, Undecided
from rulec.check.subject import Subject
from rulec.findings import Finding, Label, listed, quoted
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import SET_UP
from rulec.ir.types import Number
from rulec.ir.walk import walk
from rulec.source import Span

MAX_TRIED = 300  # sets of requirements, in looking for the smallest


class Conditions:
    """What must hold for an action to be taken: each parameter is among its options, and each requirement is met."""

    def __init__(self, formulas: Formulas, phase: r.Phase, action: r.Action, in_set_up: bool) -> None:
        self.formulas = formulas
        self.terms = formulas.terms
        self.action = action
        formulas.refuel()
        frame = Frame(state={r.ROUND: 0 if in_set_up else 1})
        self.seated = self.terms.less(formulas.term(phase.parameters[0], frame), formulas.players)
        self.parts: list[tuple[n.Clause | r.Requirement, Term]] = []
        for choice in action.choices:
            frame, among, _ = formulas.each(choice, frame, self._variable)
            self.parts.append((choice, among))
        self.parts += [(need, formulas.term(need.condition, frame)) for need in action.requirements]
        self.frame = frame

    def _variable(self, low: int, high: int) -> Term:
        return self.terms.variable(object(), low, high, Uncertainty.EXACT)

    def can_hold(self, parts: Sequence[tuple[n.Node, Term]], *more: Term) -> bool:
        return self.terms.can_hold(self.seated, *(term for _, term in parts), *more)

    @cached_property
    def smallest_conflict(self) -> list[n.Clause | r.Requirement]:
        """The fewest choices and requirements that cannot hold together, or none if the action is possible."""
        if self.can_hold(self.parts):
            return []
        needed = self.parts
        for part in self.parts:
            if not self.can_hold(rest := [other for other in needed if other is not part]):
                needed = rest
        smaller = (group for size in range(1, len(needed)) for group in combinations(self.parts, size))
        tried = (group for group, _ in zip(smaller, range(MAX_TRIED), strict=False))
        return [node for node, _ in next((group for group in tried if not self.can_hold(group)), needed)]

    def is_implied(self, span: Span) -> bool:
        """Return whether the requirements written in a place refuse nothing that the others allow."""
        own = [term for node, term in self.parts if node.span in span]
        rest = [(node, term) for node, term in self.parts if node.span not in span]
        return bool(own) and self.can_hold(rest) and not self.can_hold(rest, self.terms.opposite(self.terms.both(*own)))


def conditions(subject: Subject, terms: Terms, wanted: str | None = None) -> Iterator[Conditions]:
    """Yield the conditions of each action, or of the one that is named."""
    rules = subject.rules
    formulas = Formulas(subject.rules, terms)
    set_up = [rules.steps[SET_UP]] if SET_UP in rules.steps else []
    early = {part.name for part in subject.beneath(*set_up) if isinstance(part, r.Phase)}
    for phase in rules.phases.values():
        for action in phase.actions:
            if wanted in (None, action.effect.name):
                with suppress(Undecided):
                    yield Conditions(formulas, phase, action, phase.name in early)


def impossible_actions(subject: Subject, terms: Terms) -> Iterator[Finding]:
    for each in conditions(subject, terms):
        action = each.action
        parts = [*action.choices, *action.requirements]
        if any(subject.is_own(part.span) for part in parts) or subject.amendments_beneath(*parts):
            with suppress(Undecided):
                if each.smallest_conflict:
                    yield _impossible(subject, each)


def _impossible(subject: Subject, each: Conditions) -> Finding:
    conflict = each.smallest_conflict
    action = each.action
    labels = [Label(part.span, _origin_label(subject, each, part)) for part in conflict]
    labels += [
        Label(rule.span, f'set by "{subject.author(rule.span)}"') for rule in subject.amendments_beneath(*conflict)
    ]
    own = [label for label in labels if subject.is_amendment(label.span)] or labels
    first = own[-1] if own[-1].span in [part.span for part in conflict] else own[0]
    names = [
        f"`{part.name}`" if isinstance(part, r.Requirement) else f"the options for `{part.locals[0].name}`"
        for part in conflict
    ]
    fate = "can never be met" if len(names) == 1 else f"cannot {'both' if len(names) == 2 else 'all'} be met"
    authors = list(dict.fromkeys(subject.author(label.span) for label in own))
    under = f"With {quoted(authors)}, nobody" if subject.stack.added else "Nobody"
    message = f"{under} can ever choose `{action.name}`: {listed(names)} {fate}"
    which = "it" if len(names) == 1 else "one of them"
    hint = f"Loosen {which}. If the action is meant to go, write `remove {action.effect.name}`."
    related = tuple(label for label in labels if label is not first)
    return Finding("impossible-action", message, first.span, hint, related, "warning", first.text)


def _origin_label(subject: Subject, each: Conditions, part: n.Clause | r.Requirement) -> str:
    """Say who wrote a choice or requirement, and the values of any settings that it names."""
    written = part.condition if isinstance(part, r.Requirement) else part
    calls = (call for call in walk(written) if isinstance(call, n.Call) and isinstance(call.type, Number))
    values = {call.name: each.formulas.term(call, each.frame).fixed for call in calls if not call.arguments}
    figures = [f"{name} is {value}" for name, value in values.items() if value is not None]
    return f'from "{subject.author(part.span)}"' + (f", where {listed(figures)}" if figures else "")
