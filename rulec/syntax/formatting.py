"""One style for a spec. Lines break where their author broke them; margins and spaces are the formatter's."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulec.findings import Finding, SpecError
from rulec.source import Source, Span
from rulec.syntax.parser import parse, terminals_of
from rulec.syntax.tokens import CLOSERS, Token, chunks

INDENT = 4
MAX_BLANK_LINES = 2
OPERANDS = ("NAME", "NUMBER", "STRING")
Word = tuple[Token, str]  # with its terminal, which tells a name from a keyword


@dataclass
class Line:
    margin: int
    code: str
    block: object = None  # the same for the rows of one table
    arrow: int = 0  # where its `->` is


def formatted(source: Source) -> str:
    """Return a spec's text in the standard layout. Raise SpecError if it does not parse."""
    before = parse(source)
    code = {at: line for chunk in chunks(source) for at, line in _lines(source, chunk.tokens)}
    _align_arrows(list(code.values()))
    ends = {Span(source, token.end, token.end).line - 1: token.end for c in chunks(source) for token in c.tokens}
    lines = []
    order = sorted(code)
    for at, written in enumerate(source.lines):
        if at in code:
            remark = source.text[ends[at] : source.line_starts[at] + len(written)].partition("#")
            lines.append(" " * code[at].margin + code[at].code + (f"  #{remark[2]}".rstrip() if remark[1] else ""))
        else:
            comment = written.partition("#")
            lines.append(
                (" " * _comment_margin(source, at, code, order) + f"#{comment[2]}").rstrip() if comment[1] else ""
            )
    text = re.sub(rf"\n{{{MAX_BLANK_LINES + 2},}}", "\n" * (MAX_BLANK_LINES + 1), "\n".join(lines).strip("\n")) + "\n"
    after = parse(Source(source.name, text))
    if (after.declarations, after.closing_notes) != (before.declarations, before.closing_notes):
        raise SpecError(Finding("syntax", "This file cannot be formatted without changing it", Span(source, 0, 0)))
    return text


def _lines(source: Source, tokens: Sequence[Token]) -> Iterator[tuple[int, Line]]:
    words = list(zip(tokens, terminals_of(tokens), strict=True))
    statement = list[Word]()
    blocks = [object()]
    for at, (token, terminal) in enumerate(words):
        if token.type == "_INDENT":
            blocks.append(object())
        elif token.type == "_DEDENT":
            blocks.pop()
        elif token.type == "_NL":
            opens_a_block = at + 1 < len(words) and words[at + 1][1] == "_INDENT"
            yield from _statement(source, statement, INDENT * (len(blocks) - 1), opens_a_block, blocks[-1])
            statement = []
        else:
            statement.append((token, terminal))


def _statement(
    source: Source, words: Sequence[Word], margin: int, opens_a_block: bool, block: object
) -> Iterator[tuple[int, Line]]:
    """Lay out a statement.

    A line that carries on is a step further in, or two if a block follows, and a step in from its bracket's line.
    """
    steps = 0
    line = Line(margin, "", block)
    brackets = list[int]()
    for at, (token, _) in enumerate(words):
        closed = brackets.pop() if token.text in CLOSERS.values() else None
        if at == 0 or token.continues:
            inner = max(1 + opens_a_block, brackets[-1] + 1 if brackets else 0)
            steps = 0 if at == 0 else inner if closed is None else closed
            line = Line(margin + INDENT * steps, "", None if at else block)
            yield Span(source, token.start, token.end).line - 1, line
        elif _has_space(words, at):
            parts_throws = words[0][1] == "DICE" and at > 1 and token.start - words[at - 1][0].end > 1
            line.code += "  " if parts_throws else " "
        line.arrow = len(line.code) if token.text == "->" else line.arrow
        line.code += _spelt(token)
        brackets += [steps] * (token.text in CLOSERS)


def _spelt(token: Token) -> str:
    if token.type == "PROSE":
        return f"> {token.text[1:].strip()}".rstrip()
    return f'"{token.text[1:-1]}"' if token.type == "STRING" else token.text


def _ends_a_value(word: Word) -> bool:
    return word[1] in OPERANDS or word[0].text in (")", "]", "}", "true", "false", "none")


def _has_space(words: Sequence[Word], at: int) -> bool:
    """Say whether a space goes before the word at this place."""
    (left, _) = words[at - 1]
    (right, terminal) = words[at]
    if right.text in (",", ":", ")", "]", "}", "?", ".") or left.text in ("(", "[", "{", "."):
        return False
    if "-" in (left.text, right.text) and words[0][1] == "ALLOW":
        return False
    if left.text == "-":
        return at > 1 and _ends_a_value(words[at - 2])
    if right.text in ("(", "[", ".."):
        return (not _ends_a_value(words[at - 1]) and left.text != "..") or words[at - 1][1] == "STRING"
    return left.text != ".." or not (terminal in OPERANDS or right.text in ("-", "{"))


def _align_arrows(lines: Sequence[Line]) -> None:
    rows = [line for line in lines if line.arrow and line.block]
    widths: dict[object, int] = {}
    for row in rows:
        widths[row.block] = max(widths.get(row.block, 0), row.arrow)
    for row in rows:
        row.code = row.code[: row.arrow].ljust(widths[row.block]) + row.code[row.arrow :]


def _comment_margin(source: Source, at: int, code: dict[int, Line], order: Sequence[int]) -> int:
    """Indent a comment as the code below, unless it was written further in, as the last word of a block."""

    def written(line: int) -> int:
        text = source.lines[line].expandtabs(INDENT)
        return len(text) - len(text.lstrip())

    place = bisect(order, at)
    below = order[place] if place < len(order) else None
    margin, width = (0, 0) if below is None else (code[below].margin, written(below))
    above = (order[rank] for rank in range(place - 1, -1, -1) if written(order[rank]) <= written(at))
    return max(margin, code[next(above, order[0])].margin) if written(at) > width else margin
