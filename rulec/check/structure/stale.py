"""Sentences of the rulebook that an amendment may have made untrue."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.check.subject import Subject
from rulec.engine.filling import as_read
from rulec.findings import Finding, Label
from rulec.ir import rules as r
from rulec.irbuild.revisions import quotation
from rulec.prose.describing import Descriptions
from rulec.prose.settling import Unworded

MOST_QUOTED = 3
WRITE_PROSE = "Say what happens now, on a line above it:\n    > …"


def stale_prose(subject: Subject) -> Iterator[Finding]:
    for each in (each for each in Descriptions(subject.rules).unworded if subject.is_own(each.change.span)):
        if each.standing or each.lost:
            yield _stale(each, subject.rules)
        else:
            message = f"The rulebook can only say that this changes {each.what}, as it has no prose"
            yield Finding("undocumented", message, each.change.span, WRITE_PROSE, severity="note")


def _stale(unworded: Unworded, rules: r.Rules) -> Finding:
    notes = unworded.standing or unworded.lost
    quoted = ([note for note in notes if note.style != "brief"] or notes)[:MOST_QUOTED]
    fate = "still says" if unworded.standing else "has nothing in place of"
    first, *others = as_read(quoted, rules)
    message = f"This changes {unworded.what}, and the rulebook {fate}: “{first}”"
    hint = "".join(f"It also touches: “{text}”\n" for text in others) + WRITE_PROSE
    if unworded.standing:
        hint += "\nOr settle each sentence with `confirm` if it is still true, `drop`, or `reword` below new prose:"
        hint += "".join(f'\n    confirm "{quotation(note, rules.sections)}"' for note in quoted)
    related = (Label(quoted[0].span, "the sentence"),)
    return Finding("stale-prose", message, unworded.change.span, hint, related, "warning")
