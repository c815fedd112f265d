"""Amendments that another house rule, or the variant, has left with nothing to change."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from rulec.check.proof.actions import conditions
from rulec.check.proof.layers import RuleLayers
from rulec.check.proof.terms import Terms, Undecided
from rulec.check.proof.uses import is_absorbed
from rulec.check.subject import Subject
from rulec.findings import Finding, Label, quoted
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.source import Span
from rulec.syntax.tree import File

UNREACHED = "the game no longer gets to `{name}`"
UNCHANGED = "`{name}` comes out the same without it"
SET_UP_ONLY = "no round uses `{name}` any longer, only the set-up"
ABSORBED = "all that uses `{name}` comes out the same without it"
IMPLIED = "all that it forbids is forbidden already"


def idle_amendments(subject: Subject, terms: Terms) -> Iterator[Finding]:
    """Yield one finding for each house rule and cause, at the first amendment that it touches."""
    tester = _IdleTester(terms)
    told = set[tuple[object, ...]]()
    stack = subject.stack
    for section in subject.rules.sections:
        for change in reversed(section.changes):
            owner = stack.rule_of(change.span)
            if owner is None or (len(stack.added) == 1 and subject.base_of(owner) is subject.variant):
                continue
            reason = tester.why_idle(subject, section.name, change)
            culprits = reason and _culprits(subject, tester, owner, section.name, change)
            if culprits and {(owner, *culprits), (*culprits, owner, section.name)}.isdisjoint(told):
                told |= {(owner, *culprits), (owner, *culprits, section.name)}
                yield _finding(subject, owner, culprits, section, change, reason.format(name=section.name))


class _IdleTester:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.in_play = cache(_in_play)

    def why_idle(self, subject: Subject | None, name: str, change: r.Change) -> str:
        """Say why an amendment has no effect, or return "" if it has one or that cannot be decided."""
        section = subject and next((section for section in subject.rules.sections if section.name == name), None)
        if not subject or not section or all(other.span != change.span for other in section.changes):
            return ""
        if section.what not in ("rule", "step", "phase", "action") or change.verb == "waive":
            return ""
        if not any(part.span in change.span for part in self.in_play(subject).values()):
            return UNCHANGED if name in self.in_play(subject) and section.what == "rule" else UNREACHED
        if section.what == "rule" and _is_left_to_the_set_up(subject, name, change):
            return SET_UP_ONLY
        with suppress(Undecided):
            if change.verb == "restrict":
                return IMPLIED * any(each.is_implied(change.span) for each in conditions(subject, self.terms, name))
            if section.what == "rule" and self._changes_nothing(subject, name, change):
                return UNCHANGED
            if section.what == "rule":
                return ABSORBED * is_absorbed(subject, self.terms, name, change, self.in_play(subject).values())
        return ""

    def _changes_nothing(self, subject: Subject, name: str, change: r.Change) -> bool:
        adjusted = RuleLayers(subject, self.terms, name)
        kept = [at for at in adjusted.adjustments if adjusted.layers[at].span != change.span]
        if change.verb == "adjust":
            without = adjusted.value(kept)
        elif any(subject.are_unordered(change.span, adjusted.layers[at].span) for at in kept):
            owner = subject.stack.rule_of(change.span)
            other = subject.with_only(file for file in subject.stack.added if file is not owner)
            if other is None or name not in other.rules.rules:
                return False
            plain = RuleLayers(other, self.terms, name)
            without = plain.value(plain.adjustments)
        else:
            return False
        return not self.terms.can_hold(adjusted.formulas.differ(adjusted.value(adjusted.adjustments), without))


def _is_left_to_the_set_up(subject: Subject, name: str, change: r.Change) -> bool:
    """Say whether no round uses a rule, though rounds do in the game that the amendment was written for."""
    owner = subject.stack.rule_of(change.span)
    if owner is None or _is_used_in_rounds(subject, name):
        return False
    changes = (other for section in subject.rules.sections for other in section.changes)
    if subject.base_of(owner) is subject.variant and not any(name in other.displaces for other in changes):
        return False  # this saves building the other game
    home = subject.with_only([owner], subject.base_of(owner))
    return home is not None and _is_used_in_rounds(home, name)


def _is_used_in_rounds(subject: Subject, name: str) -> bool:
    rounds = subject.beneath(subject.rules.steps[PLAY_ROUND], *subject.rules.any_time_phases)
    return any(isinstance(part, r.Rule) and part.name == name for part in rounds)


def _in_play(subject: Subject) -> dict[object, n.Node]:
    """Find each rule, step, action, hook and requirement that a game can reach. Rules are keyed by name."""
    rules = subject.rules
    roots: list[n.Node] = [rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
    roots += [
        *rules.state.values(),
        *rules.strategies.values(),
        *(rule for rule in rules.rules.values() if rule.public),
    ]
    parts = r.Rule | r.Step | r.Hook | r.Requirement | r.Action
    return {
        p.name if isinstance(p, r.Rule) else (type(p), p.span): p
        for p in subject.beneath(*roots)
        if isinstance(p, parts)
    }


def _culprits(subject: Subject, tester: _IdleTester, owner: File, name: str, change: r.Change) -> list[File]:
    """Find the files that leave an amendment idle, or none if it is idle even in the game that it was written for."""
    if tester.why_idle(subject.with_only([owner], subject.base_of(owner)), name, change):
        return []
    if tester.why_idle(subject.with_only([owner]), name, change):
        return [subject.variant]
    others = [file for file in subject.stack.added if file is not owner]
    for other in sorted(others, key=lambda file: -len(_interfering_spans(subject, [file], name))):
        if len(others) == 1 or tester.why_idle(subject.with_only([owner, other]), name, change):
            return [other]
    for other in list(others):
        if tester.why_idle(subject.with_only([owner, *(rest := [f for f in others if f is not other])]), name, change):
            others = rest
    return others


def _interfering_spans(subject: Subject, files: list[File], name: str) -> list[Span]:
    """Find where the files amend `name` or something that mentions it, or else their first `replace` or `remove`."""
    changes = [(section.name, change) for section in subject.rules.sections for change in section.changes]
    own = [(target, c) for target, c in changes if (subject.stack.rule_of(c.span) or subject.file_of(c.span)) in files]
    texts = {section.name: section.span.text for section in subject.rules.sections}
    near = [change.span for target, change in own if target == name or name in texts[target]]
    return near or [change.span for _, change in own if change.verb in ("replace", "remove")][:1]


def _finding(
    subject: Subject, owner: File, culprits: list[File], section: r.Section, change: r.Change, reason: str
) -> Finding:
    titles = [file.title for file in culprits]
    related = tuple(
        Label(span, f'from "{subject.author(span)}"')
        for span in _interfering_spans(subject, culprits, section.name)[:3]
    )
    message = f'With {quoted(titles)}, this part of "{owner.title}" has no effect: {reason}'
    same = "Once it is set up, the game is" if reason == SET_UP_ONLY.format(name=section.name) else "The game is"
    hint = f'{same} the same without this line. If that is all that "{owner.title}" is for, leave it out.'
    return Finding("no-effect", message, change.span, hint, related, "warning")
