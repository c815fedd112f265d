"""The `[section]` files of Domination and Conquest, as lines."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulec.maps.draft import Draft, map_error
from rulec.source import Source, Span

MAX_SECTIONS = 100
HEADING = re.compile(r"^[^\S\n]*\[([^\]\n]*)\][^\S\n]*(?:;.*)?$", re.MULTILINE)
LINE = re.compile(r"^[^\S\n]*([^\s;].*)$", re.MULTILINE)


class Sections:
    """A file split at its headings. Text before the first is the section named "", and `;` starts a comment line."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.parts: dict[str, list[Span]] = {}
        name = ""
        start = 0
        for at, heading in enumerate(HEADING.finditer(source.text)):
            if at == MAX_SECTIONS:
                raise map_error(
                    f"A map has at most {MAX_SECTIONS} sections", Span(source, *heading.span()), code="limit"
                )
            self.parts.setdefault(name, []).append(Span(source, start, heading.start()))
            name = heading[1].strip().casefold()
            start = heading.end()
        self.parts.setdefault(name, []).append(Span(source, start, len(source.text)))

    def lines(self, name: str) -> Iterator[Span]:
        for part in self.parts.get(name, ()):
            for line in LINE.finditer(self.source.text, part.start, part.end):
                yield Span(self.source, line.start(1), line.start(1) + len(line[1].rstrip()))

    def need(self, *names: str) -> None:
        for name in names:
            if next(self.lines(name), None) is None:
                at = self.parts[name][0].start if name in self.parts else 0
                raise map_error(
                    f"This map has no list of {name}", Span(self.source, at, at), f"It goes under `[{name}]`."
                )

    def note_others(self, draft: Draft, *known: str) -> None:
        for name in (name for name in self.parts if name not in known):
            if first := next(self.lines(name), None):
                draft.note(f"The section [{name}] is not one of this format's, and is left out", first)
