"""A game that has turns, amended so that nobody takes one."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.check.subject import Subject
from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, TURN


def lost_turns(subject: Subject) -> Iterator[Finding]:
    rules = subject.rules
    if not rules.follows(TURN) or TURN in (running := _run_each_round(subject)):
        return
    turn = next(section for section in rules.sections if section.name == TURN)
    base = subject.base
    if base is None or TURN not in _run_each_round(base):
        return

    def led_to_turns(name: str) -> bool:
        host = base.rules.steps.get(name) or base.rules.phases.get(name)
        return host is not None and any(isinstance(p, n.Run) and p.name == TURN for p in base.beneath(host))

    causes: list[r.Change] = [
        change
        for section in rules.sections
        if section.name in running and led_to_turns(section.name)
        for change in section.changes
        if change.verb in ("replace", "remove") and subject.is_own(change.span)
    ]
    span = causes[0].span if causes else rules.span
    message = f'With "{subject.author(span)}", `{TURN}` never runs, and nor does anything that a house rule adds to it'
    hint = f"Run it for each player, as in `{TURN}(p)`. If the game is meant to have no turns, write `remove {TURN}`."
    yield Finding("never-reached", message, span, hint, (Label(turn.span, "nothing runs this"),), "warning")


def _run_each_round(subject: Subject) -> set[str]:
    parts = subject.beneath(subject.rules.steps[PLAY_ROUND])
    return {PLAY_ROUND} | {part.name for part in parts if isinstance(part, n.Run)}
