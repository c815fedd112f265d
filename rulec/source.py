"""Text that has been read, and places in it."""

from __future__ import annotations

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


def whole(name: str, text: str = "") -> Span:
    """A place for what has no line: a command-line argument, or a file that cannot be read."""
    return Span(Source(name, text), 0, len(text))


BUILT_IN = whole("built in")
