"""Tell each amendment where a reader is ready for it, which may be later than the declaration that it amends."""

from __future__ import annotations

from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import walk


class ReadingOrder:
    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules

    def place(self, at: int, note: r.Note | None) -> int:
        """Return the number of the section after which a note of section `at` is told."""
        section = self._rules.sections[at]
        verbs = {change.span: change.verb for change in section.changes}
        verb = verbs.get(note.above) if note and note.above else None
        if verb == "after" and section.name in self._rules.steps:  # the rules for a handout have no steps
            return self._after_its_parts(at)
        return at

    def _after_its_parts(self, at: int) -> int:
        """What follows a step also follows the steps that it is made of, and the rules that explain those."""
        sections = self._rules.sections
        inside = beneath(self._rules, *self._rules.steps[sections[at].name].body)
        steps = [part for part in inside if isinstance(part, r.Step)]
        told = {section.name for section in sections if section.notes}
        used = walk(*(step for step in steps if step.name in told))
        parts = {step.name for step in steps} | {part.name for part in used if isinstance(part, n.Call)}
        last = at
        for later in self._told_in_chapter(at):
            if later > at and sections[later].name not in parts:
                break
            last = max(last, later)
        return last

    def _told_in_chapter(self, at: int) -> list[int]:
        sections = self._rules.sections
        own = (number for number, section in enumerate(sections) if section.chapter == sections[at].chapter)
        return [number for number in own if any(note.style == "prose" for note in sections[number].notes)]
