"""Places as an editor counts them: lines from 0, and columns in the agreed encoding, on the text as it was sent."""

from __future__ import annotations

from bisect import bisect_right

from rulec.source import Source, Span, plain

# A codec, and its bytes to a column.
UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def line_and_column(source: Source, offset: int, encoding: str = "utf-16") -> tuple[int, int]:
    at = Span(source, offset, offset)
    written = source.written_lines[at.line - 1]
    length = at.column - 1
    if written != source.lines[at.line - 1]:
        length = bisect_right(range(len(written) + 1), length, key=lambda end: len(plain(written[:end]))) - 1
    codec, size = UNITS[encoding]
    return at.line - 1, len(written[:length].encode(codec, "replace")) // size


def offset_at(source: Source, line: int, column: int, encoding: str = "utf-16") -> int:
    if line >= len(source.lines):
        return len(source.text)
    codec, size = UNITS[encoding]
    before = source.written_lines[line].encode(codec, "replace")[: size * column]
    return source.line_starts[line] + len(plain(before.decode(codec, "ignore")))


def visible_end(span: Span, first_line: bool = False) -> int:
    """Return where a span, or its first line, ends but for trailing space."""
    text = span.text.partition("\n")[0] if first_line else span.text
    return span.start + len(text.rstrip())
