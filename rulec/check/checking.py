"""Everything that `rulec check` looks for in rules that are well formed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulec.check.examples import run_examples
from rulec.engine.rehearsal import Rehearsal, as_finding
from rulec.findings import Finding, in_reading_order
from rulec.ir.loading import Stack
from rulec.ir.rules import Rules
from rulec.runtime.errors import RuleError


def check(stack: Stack, rules: Rules) -> tuple[Finding, ...]:
    rehearsal = Rehearsal(rules)
    from_examples = [outcome.finding for outcome in run_examples(stack, rehearsal) if outcome.finding]
    return in_reading_order([*rules.set_aside, *from_examples, *_in_prose(rehearsal)])


def _in_prose(rehearsal: Rehearsal) -> Iterator[Finding]:
    rules = rehearsal.ir
    holes = [part for section in rules.sections for note in section.notes for part in note.text.parts]
    for hole in (hole for hole in holes if not isinstance(hole, str)):
        try:
            rehearsal.by_player_count(hole)
        except RuleError as error:
            yield replace(as_finding(error, rules), hint=f"This happened in filling in the prose at {hole.span}.")
