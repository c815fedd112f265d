"""Spans as the protocol's positions, ranges and locations."""

from __future__ import annotations

from dataclasses import dataclass

from lsprotocol import types

from rulec.editor.columns import line_and_column, offset_at, visible_end
from rulec.source import Source, Span


@dataclass(frozen=True)
class PositionConverter:
    encoding: str

    def position(self, source: Source, offset: int) -> types.Position:
        return types.Position(*line_and_column(source, offset, self.encoding))

    def range_of(self, span: Span, first_line: bool = False) -> types.Range:
        end = visible_end(span, first_line)
        return types.Range(self.position(span.source, span.start), self.position(span.source, end))

    def location(self, span: Span) -> types.Location | None:
        path = span.source.path
        return types.Location(path.as_uri(), self.range_of(span, first_line=True)) if path else None

    def offset(self, source: Source, at: types.Position) -> int:
        return offset_at(source, at.line, at.character, self.encoding)
