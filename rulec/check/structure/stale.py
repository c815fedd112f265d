"""Sentences of the rulebook that an amendment may have made untrue, and shipped names that have no words."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.book.prose import as_read
from rulec.check.subject import Subject
from rulec.findings import Finding, Label
from rulec.ir import rules as r
from rulec.irbuild import library
from rulec.irbuild.revisions import quotation
from rulec.prose.describing import Descriptions
from rulec.prose.settling import CODE, Unworded

MOST_QUOTED = 3
WRITE_PROSE = "Say what happens now, on a line above it:\n    > …"


def prose_findings(subject: Subject) -> Iterator[Finding]:
    described = Descriptions(subject.rules)
    for each in (each for each in described.unworded if subject.is_own(each.change.span)):
        if each.standing or each.lost:
            yield _stale(each, subject.rules)
        else:
            message = f"The rulebook can only say that this changes {each.what}, as it has no prose"
            yield Finding("undocumented", message, each.change.span, WRITE_PROSE, severity="note")
    yield from _wordless(subject, described)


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


def _wordless(subject: Subject, described: Descriptions) -> Iterator[Finding]:
    """Hold shipped specs to what other people's amendments need of them."""
    shipped = {file.source for file in subject.own_files if library.is_shipped(file.source)}
    speakers = described.speakers
    for section in subject.rules.sections:
        if section.span.source in shipped and section.what in (*CODE, "state", "kind", "record"):
            if not section.called:
                hint = 'Say what it is called, on a line above it:\n    called "…"'
                yield Finding("undocumented", f"`{section.name}` has no words", section.span, hint, (), "warning")
            if section.name in speakers.in_play and not speakers.of(section.name) and speakers.is_played(section.name):
                message = f"No sentence of the rulebook speaks for `{section.name}`"
                hint = "Give it prose, or name it in an `about` line below the prose that covers it."
                yield Finding("undocumented", message, section.span, hint, (), "warning")
