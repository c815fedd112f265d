"""Text to tokens, a declaration at a time. Indentation, continued lines and brackets are settled here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from rulec import limits
from rulec.findings import Finding, Label, SpecError
from rulec.source import Source, Span
from rulec.syntax.spelling import NAME, NAME_START, STRING, stray

TOKEN = regex.compile(
    r"(?P<space>[^\S\n]+|[\x1c-\x1f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|#.*)"
    rf"|(?P<NUMBER>[0-9]+(?![0-9]|\.[0-9]|{NAME_START}))|(?P<NAME>{NAME})|(?P<STRING>{STRING})"
    r"|(?P<symbol>\.\.|->|//|[-+=!<>]=|[-+*%|&<>=?:,.()\[\]{}])"
)
CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    type: str  # a terminal of the grammar, or "symbol"
    text: str
    start: int
    end: int
    continues: bool = False  # first on a line that was joined to the one above


@dataclass
class Chunk:
    """The tokens of one top-level declaration, or why there are none."""

    tokens: list[Token] = field(default_factory=list)
    error: Finding | None = None


def chunks(source: Source) -> Iterator[Chunk]:
    """Split a file into declarations.

    A declaration starts at the file's own margin, which is further in if all of it was pasted so.
    """
    lines = list(_lines_of_code(source))
    margin = min((width for _, _, width in lines), default=0)
    reader = _Reader(source)
    for start, end, width in lines:
        if reader.started and width == margin and source.text[start] not in ")]}":
            yield reader.finish()
            reader = _Reader(source)
        reader.read_line(start, end, width)
    if reader.started:
        yield reader.finish()


def _lines_of_code(source: Source) -> Iterator[tuple[int, int, int]]:
    """Yield where each starts and ends, and how far it is indented."""
    for start, line in zip(source.line_starts, source.lines, strict=True):
        content = line.lstrip()
        if content and content[0] != "#":
            indent = line[: len(line) - len(content)]
            yield start + len(indent), start + len(line), len(indent.lstrip("\f").expandtabs(4))


def inline(span: Span) -> Chunk:
    """Return the tokens of an expression that stands inside a sentence."""
    reader = _Reader(span.source)
    reader.read_line(span.start, span.end, 0)
    return reader.finish()


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.chunk = Chunk()
        self.started = False
        self.indents = [0]
        self.brackets: list[Token] = []
        self.line_began = self.territories = 0

    def read_line(self, start: int, end: int, width: int) -> None:
        if not self.started:
            self.indents = [width]
        if self.chunk.error is None:
            try:
                self._read_line(start, end, width)
            except SpecError as error:
                self.chunk.error = error.findings[0]
        self.started = True

    def finish(self) -> Chunk:
        if self.chunk.error is None and self.brackets:
            opener = self.brackets[-1]
            hint = f"Add a `{CLOSERS[opener.text]}` where it ends."
            self.chunk.error = Finding("syntax", f"This `{opener.text}` is never closed", self._span(opener), hint)
        elif self.chunk.tokens:
            self._mark("_NL", *["_DEDENT"] * (len(self.indents) - 1))
        return self.chunk

    def _read_line(self, start: int, end: int, width: int) -> None:
        text = self.source.text
        tokens = self.chunk.tokens
        continues = bool(tokens) and self._join_or_break(Span(self.source, start, start + 1), width)
        if text.startswith(">", start, end) and not continues:
            tokens.append(Token("PROSE", text[start:end], start, end))
            return
        if not continues:
            self.line_began = len(tokens)
            self._count_territory(start)
        while start < end:
            if len(tokens) > self.line_began + limits.LINE_TOKENS:
                message = f"This line has more than the limit of {limits.LINE_TOKENS:,} words and signs"
                raise SpecError(Finding("limit", message, self._span(tokens[self.line_began])))
            match = TOKEN.match(text, start, end)
            if match is None:
                raise SpecError(stray(self.source, start, end))
            if match.lastgroup != "space":
                token = Token(match.lastgroup or "", match.group(), start, match.end(), continues)
                self._pair_bracket(token)
                tokens.append(token)
                continues = False
            start = match.end()

    def _count_territory(self, start: int) -> None:
        """Count a map's territories, so that too large a map is refused before it is parsed."""
        tokens = self.chunk.tokens
        self.territories += (
            bool(tokens) and tokens[0].text == "map" and not self.source.text.startswith("continent ", start)
        )
        if self.territories > limits.TERRITORIES:
            message = f"A map has at most {limits.TERRITORIES:,} territories"
            raise SpecError(Finding("limit", message, Span(self.source, start, start + 1)))

    def _join_or_break(self, here: Span, width: int) -> bool:
        """Decide whether a line starts a statement.

        A deeper line carries on the one above, unless that ended in a colon.
        """
        last = self.chunk.tokens[-1]
        if self.brackets or (width > self.indents[-1] and last.text != ":" and last.type != "PROSE"):
            return True
        self._mark("_NL")
        if width > self.indents[-1]:
            self.indents.append(width)
            self._mark("_INDENT")
            if len(self.indents) > limits.NESTED_BLOCKS + 1:
                message = f"Blocks nest more than {limits.NESTED_BLOCKS} deep here"
                raise SpecError(Finding("limit", message, here, "Move the inner part into a step of its own."))
        while width < self.indents[-1] and len(self.indents) > 1:
            self.indents.pop()
            self._mark("_DEDENT")
        if width != self.indents[-1]:
            hint = "Indent it exactly as far as the line that it follows on from. A tab counts as four spaces."
            raise SpecError(Finding("syntax", "This line does not line up with any above it", here, hint))
        return False

    def _pair_bracket(self, token: Token) -> None:
        if token.text in CLOSERS:
            self.brackets.append(token)
            if len(self.brackets) > limits.NESTED_BRACKETS:
                message = f"Brackets nest more than {limits.NESTED_BRACKETS} deep here"
                raise SpecError(Finding("limit", message, self._span(token), "Give the inner part a rule of its own."))
        elif token.text in (")", "]", "}"):
            if not self.brackets:
                raise SpecError(Finding("syntax", f"This `{token.text}` closes nothing", self._span(token)))
            opener = self.brackets.pop()
            if CLOSERS[opener.text] != token.text:
                message = f"I expected `{CLOSERS[opener.text]}` here, but found `{token.text}`"
                related = (Label(self._span(opener), "to close this"),)
                raise SpecError(Finding("syntax", message, self._span(token), related=related))

    def _mark(self, *types: str) -> None:
        end = self.chunk.tokens[-1].end
        self.chunk.tokens += [Token(type_, "", end, end) for type_ in types]

    def _span(self, token: Token) -> Span:
        return Span(self.source, token.start, token.end)
