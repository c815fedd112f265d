"""Spans as an editor counts them: lines from 0, and columns in the agreed encoding, on the text as it was sent."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass

from lsprotocol import types

from rulec.source import Source, Span, plain

# A codec, and its bytes to a column.
UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@dataclass(frozen=True)
class PositionConverter:
    encoding: str

    def position(self, source: Source, offset: int) -> types.Position:
        at = Span(source, offset, offset)
        written = source.written_lines[at.line - 1]
        length = at.column - 1
        if written != source.lines[at.line - 1]:
            length = bisect_right(range(len(written) + 1), length, key=lambda end: len(plain(written[:end]))) - 1
        codec, size = UNITS[self.encoding]
        return types.Position(at.line - 1, len(written[:length].encode(codec, "replace")) // size)

    def range_of(self, span: Span, first_line: bool = False) -> types.Range:
        text = span.text.partition("\n")[0] if first_line else span.text
        end = span.start + len(text.rstrip())
        return types.Range(self.position(span.source, span.start), self.position(span.source, end))

    def location(self, span: Span) -> types.Location | None:
        path = span.source.path
        return types.Location(path.as_uri(), self.range_of(span, first_line=True)) if path else None

    def offset(self, source: Source, at: types.Position) -> int:
        if at.line >= len(source.lines):
            return len(source.text)
        codec, size = UNITS[self.encoding]
        before = source.written_lines[at.line].encode(codec, "replace")[: size * at.character]
        return source.line_starts[at.line] + len(plain(before.decode(codec, "ignore")))
