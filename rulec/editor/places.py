"""Spans as an editor counts them: lines from 0, and columns in UTF-16."""

from __future__ import annotations

from lsprotocol import types

from rulec.source import Source, Span


def position(source: Source, offset: int) -> types.Position:
    at = Span(source, offset, offset)
    before = source.lines[at.line - 1][: at.column - 1]
    return types.Position(at.line - 1, len(before.encode("utf-16-le", "replace")) // 2)


def range_of(span: Span, first_line: bool = False) -> types.Range:
    text = span.text.partition("\n")[0] if first_line else span.text
    return types.Range(position(span.source, span.start), position(span.source, span.start + len(text.rstrip())))


def location(span: Span) -> types.Location | None:
    return types.Location(span.source.path.as_uri(), range_of(span, first_line=True)) if span.source.path else None


def offset(source: Source, at: types.Position) -> int:
    if at.line >= len(source.lines):
        return len(source.text)
    before = source.lines[at.line].encode("utf-16-le", "replace")[: 2 * at.character]
    return source.line_starts[at.line] + len(before.decode("utf-16-le", "ignore"))
