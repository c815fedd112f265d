"""Break a long line of Python where a person would: before its loosest operators, or after its commas."""

from __future__ import annotations

import re
from collections.abc import Iterator

WIDTH = 120
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|[()\[\]]|, | (?:for|if|else|or|and|[+-]|[-+|]?=|#) ')
BREAKS = ((", ",), (" for ",), (" else ",), (" if ",), (" or ",), (" and ",), (" + ", " - "))  # loosest first
STATEMENT = re.compile(r"( *)((?:return|if|elif|while) |for [\w, ]+? in |)(.*?)(:?)")


def wrapped(line: str) -> list[str]:
    if len(line) <= WIDTH or re.match(r' *(#|"|def )', line) or not (parts := STATEMENT.fullmatch(line)):
        return [line]
    margin, head, value, tail = parts.groups()
    for token, depth in _tokens(value):
        if token[0] == " # ":
            return [line]
        if depth == 0 and token[0].endswith("= "):
            head = value[: token.end()]
            value = value[token.end() :]
            break
    if len(_pieces(value)) > 1:
        value = f"({value})"
    return list(_opened(margin, head, value, tail))


def _laid_out(margin: str, text: str) -> Iterator[str]:
    if len(margin + text) <= WIDTH:
        yield margin + text
    elif len(pieces := _pieces(text)) > 1:
        for piece in pieces:
            yield from _laid_out(margin, piece)
    else:
        yield from _opened(margin, "", text, "")


def _opened(margin: str, head: str, text: str, tail: str) -> Iterator[str]:
    """Put what is inside the widest brackets on lines of its own."""
    ends = [token.start() for token, depth in _tokens(text) if depth == 0 and token[0] in "()[]"]
    if not ends or len(margin) > WIDTH // 2:
        yield margin + head + text + tail
        return
    start, end = max(zip(ends[::2], ends[1::2], strict=True), key=lambda pair: pair[1] - pair[0])
    yield margin + head + text[: start + 1]
    yield from _laid_out(margin + "    ", text[start + 1 : end])
    yield margin + text[end:] + tail


def _pieces(text: str) -> list[str]:
    outermost = [token for token, depth in _tokens(text) if depth == 0 and 0 < token.start() < len(text) - 2]
    for marks in BREAKS:
        is_a_loop = marks == (", ",) and any(token[0] == " for " for token in outermost)
        if (cuts := [token.start() + 1 for token in outermost if token[0] in marks]) and not is_a_loop:
            return [text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    return [text]


def _tokens(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Yield each token that matters, with how many brackets it is inside."""
    depth = 0
    for token in TOKEN.finditer(text):
        depth -= token[0] in (")", "]")
        yield token, depth
        depth += token[0] in ("(", "[")
