"""Names of shipped specs that lack the words which other people's amendments need of them."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.check.subject import Subject
from rulec.findings import Finding
from rulec.irbuild import library
from rulec.prose.settling import CODE
from rulec.prose.speakers import Speakers


def wordless_names(subject: Subject) -> Iterator[Finding]:
    shipped = {file.source for file in subject.own_files if library.is_shipped(file.source)}
    named = [
        s for s in subject.rules.sections if s.span.source in shipped and s.what in (*CODE, "state", "kind", "record")
    ]
    if not named:
        return
    speakers = Speakers(subject.rules)
    for section in named:
        if not section.called:
            hint = 'Say what it is called, on a line above it:\n    called "…"'
            yield Finding("undocumented", f"`{section.name}` has no words", section.span, hint, (), "warning")
        if section.name in speakers.in_play and speakers.is_played(section.name) and not speakers.of(section.name):
            message = f"No sentence of the rulebook speaks for `{section.name}`"
            hint = "Give it prose, or name it in an `about` line below the prose that covers it."
            yield Finding("undocumented", message, section.span, hint, (), "warning")
