"""Source files, and spans of text in them."""

from __future__ import annotations

import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path


@dataclass(frozen=True)
class Source:
    name: str  # as messages show it
    text: str = field(repr=False)
    path: Path | None = None
    guess: str = ""  # the encoding that it was read in, if that may be wrong
    written: str = field(default="", repr=False, compare=False)  # the text before `plain`, where that differs

    @classmethod
    def normalised(cls, name: str, written: str, path: Path | None = None, guess: str = "") -> Source:
        written = written.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        text = plain(written)
        return cls(name, text, path, guess, "" if text == written else written)

    @cached_property
    def written_lines(self) -> list[str]:
        return self.written.split("\n") if self.written else self.lines

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]


@dataclass(frozen=True, slots=True)
class Span:
    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def brief(self) -> str:
        """The text on one line, short enough to quote in a sentence."""
        words = " ".join(self.text.split())
        return words if len(words) <= 60 else words[:57] + "..."

    def __contains__(self, other: Span) -> bool:
        return other.source is self.source and self.start <= other.start <= self.end

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}"

    def __reduce__(self) -> tuple[type[Span], tuple[Source, int, int]]:
        return Span, (self.source, self.start, self.end)  # a third of the time to load, and a kept tree has thousands


def plain(written: str) -> str:
    """Drop a byte order mark and compose accents, so that a name is the same however it was typed."""
    return unicodedata.normalize("NFC", written.removeprefix("\ufeff"))


def whole(name: str, text: str = "") -> Span:
    """Make a span for what has no line: a command-line argument, or a file that cannot be read."""
    return Span(Source(name, text), 0, len(text))


BUILT_IN = whole("built in")
