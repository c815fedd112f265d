"""Quoted text and prose: escapes, and the `{expression}` holes in them."""

import re
from collections.abc import Callable
from dataclasses import replace

from rulec.findings import SpecError
from rulec.source import Span
from rulec.syntax import tree

IN_PROSE = re.compile(r"\{\{|\}\}|\\[{}]|\{")
IN_QUOTES = re.compile(r'\{\{|\}\}|\\[{}"\\]|\{')
BRACE = re.compile(r"[{}]")
FORMS = re.compile(r"([^/{}()\[\]\d_\\]*)/([^/{}()\[\]\d_\\]*)")  # words, so that `{n / 2}` is still told to use `//`
LONGEST_HOLE = 1000


def unquoted(span: Span) -> str:
    return re.sub(r'\\(["\\])', r"\1", span.text[1:-1])


def with_holes(span: Span, quoted: bool, parse_hole: Callable[[Span], tree.Expr]) -> tree.Text:
    """Split a text at its `{values}`. A brace that pairs with nothing, or holds nothing, is plain text."""
    text = span.source.text
    special = IN_QUOTES if quoted else IN_PROSE
    parts: list[str | tree.Forms | tree.Expr] = []
    literal: list[str] = []
    at = span.start
    while match := special.search(text, at, span.end):
        literal.append(text[at : match.start()])
        at = match.end()
        close = _closing_brace(text, at, span.end) if match.group() == "{" else None
        if close is None or not text[at:close].strip():
            literal.append(match.group()[-1])
            continue
        try:
            hole = Span(span.source, at, close)
            forms = FORMS.fullmatch(hole.text)
            parts += [
                "".join(literal),
                tree.Forms(hole, *map(str.strip, forms.groups())) if forms else parse_hole(hole),
            ]
        except SpecError as error:
            hint = "Braces in text hold a value to fill in. For the braces themselves, write `{{` and `}}`."
            if error.findings[0].span.text == "/":
                hint = "To divide, write `//`. For words that agree with a number, write `{n} {army/armies}`."
            raise SpecError(replace(error.findings[0], hint=hint)) from None
        literal = []
        at = close + 1
    parts.append("".join(literal) + text[at : span.end])
    return tree.Text(span, tuple(part for part in parts if part != ""))


def _closing_brace(text: str, start: int, end: int) -> int | None:
    depth = 1
    for brace in BRACE.finditer(text, start, min(end, start + LONGEST_HOLE)):
        depth += 1 if brace.group() == "{" else -1
        if depth == 0:
            return brace.start()
    return None
