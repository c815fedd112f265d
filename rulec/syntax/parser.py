"""Feeds tokens to Lark's LALR parser, deciding on the way which words are keywords."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any

import lark

from rulec import limits
from rulec.files import cache_folder
from rulec.findings import Finding, SpecError
from rulec.reading import guessed_encoding, hidden_line_breaks
from rulec.source import Source, Span
from rulec.syntax import tree
from rulec.syntax.builder import Builder, attach_notes
from rulec.syntax.errors import RESERVED, unexpected
from rulec.syntax.tokens import Chunk, Token, chunks, inline

GRAMMAR = Path(__file__).with_name("grammar.lark")
MAX_ERRORS = 30
MAX_KEPT = 1000
LONGEST_KEPT = 5000
_RECENT: dict[tuple[str, str], Any] = {}  # by their text, as an edit leaves most declarations as they were


def parse(source: Source, skipping: bool = False) -> tree.File:
    """Parse a file. With `skipping`, a declaration that does not parse is left out, as an editor needs."""
    items: list[tree.Declaration | tree.Note | tree.Allowance] = []
    errors: list[Finding] = []
    with limits.deep_stack():
        for chunk in chunks(source):
            try:
                parsed = _parse_chunk(source, chunk, "declaration")
                items += parsed if isinstance(parsed, list) else [parsed]
            except SpecError as error:
                errors += () if skipping else error.findings
                if len(errors) >= MAX_ERRORS:
                    break
    if errors:
        raise SpecError(*_with_hidden_causes(errors, source))
    declarations, closing_notes = attach_notes(items)
    match declarations:
        case (tree.Header() as header, *_):
            return tree.File(source, header.role, header.title, declarations, closing_notes)
        case (tree.Map() as board, *_):
            return tree.File(source, "map", board.title, declarations, closing_notes)
    hint = 'Start it with `variant "Its title"`, `house rule "Its title"`, `library "Its title"` or `map "Its title":`.'
    span = declarations[0].span if declarations else Span(source, 0, 0)
    raise SpecError(*_with_hidden_causes([Finding("syntax", "This file does not say what it is", span, hint)], source))


def _with_hidden_causes(errors: list[Finding], source: Source) -> list[Finding]:
    """Blame a false line break for an error on its line, and name any guess at the encoding."""
    breaks = {warning.span.line: replace(warning, severity="error") for warning in hidden_line_breaks(source)}
    return [*guessed_encoding(source), *(breaks.get(error.span.line, error) for error in errors)]


def parse_expression(span: Span) -> tree.Expr:
    chunk = inline(span)
    if chunk.error is None and not chunk.tokens:
        raise SpecError(Finding("syntax", "I expected a value here", span))
    expression: tree.Expr = _parse_chunk(span.source, chunk, "hole")
    return expression


@cache
def _lark() -> lark.Lark:
    folder = cache_folder()
    grammar = lark.Lark(
        GRAMMAR.read_text(encoding="utf-8"),
        parser="lalr",
        lexer="basic",
        start=["declaration", "hole"],
        propagate_positions=True,
        cache=str(folder / "grammar") if folder else False,
    )
    callbacks: Any = grammar.parse_interactive(start="hole").parser_state.parse_conf.callbacks
    for rule in grammar.rules:  # most reductions only hand an expression up a level, and need no work done
        only = rule.expansion[0] if len(rule.expansion) == 1 else None
        if only and not only.is_term and rule.options.expand1 and not (rule.alias or rule.options.empty_indices):
            callbacks[rule] = itemgetter(0) if not only.name.startswith("_") else callbacks[rule]
    return grammar


@cache
def _terminals() -> dict[str, str]:
    return {terminal.pattern.value: terminal.name for terminal in _lark().terminals}


def _parse_chunk(source: Source, chunk: Chunk, start: str) -> Any:
    if chunk.error:
        raise SpecError(chunk.error)
    if not chunk.tokens:  # a line of invisible characters
        return []
    tokens = chunk.tokens
    first = chunk.tokens[0].start
    key = start, source.text[source.text.rfind("\n", 0, first) + 1 if start != "hole" else first : tokens[-1].end]
    parsed = _RECENT.pop(key, None) or _lark_tree(source, tokens, start)
    if len(key[1]) <= LONGEST_KEPT:
        _RECENT[key] = parsed
    if len(_RECENT) > MAX_KEPT:
        _RECENT.pop(next(iter(_RECENT)), None)
    return Builder(source, parse_expression, first).build(parsed)


def _lark_tree(source: Source, tokens: list[Token], start: str) -> Any:
    """Parse one declaration with Lark. The tree's places count from its first token."""
    parser = _lark().parse_interactive(start=start)
    first = tokens[0].start
    for at, token in enumerate(tokens):
        terminal = _terminal(tokens, at, parser.choices())
        try:
            parser.feed_token(lark.Token(terminal, token.text, token.start - first, 1, 1, 1, 1, token.end - first))
        except lark.UnexpectedToken:
            raise SpecError(unexpected(source, tokens, at, _accepted(tokens, at, start))) from None
    try:
        return parser.feed_eof()
    except lark.UnexpectedToken:
        tokens = [*tokens, tokens[-1]._replace(type="_DEDENT")]
        raise SpecError(unexpected(source, tokens, len(tokens) - 1, set())) from None


def terminals_of(tokens: Sequence[Token]) -> list[str]:
    """Say what each token of a sound declaration is taken for."""
    return _fed(tokens, len(tokens), "declaration")[1]


def first_words(of: str) -> list[str]:
    """Return the keywords that can start a "declaration", or else a statement."""
    [chunk] = chunks(Source("", "step s:\n    done"))
    return sorted(word for word in _accepted(chunk.tokens, 5 * (of != "declaration"), "declaration") if word.islower())


def _fed(tokens: Sequence[Token], stop: int, start: str) -> tuple[Any, list[str]]:
    parser = _lark().parse_interactive(start=start)
    terminals = []
    parser.parser_state.parse_conf.callbacks = {}  # no tree is wanted, and a deep one is slow to copy
    for at in range(stop):
        terminals.append(_terminal(tokens, at, parser.choices()))
        parser.feed_token(lark.Token(terminals[-1], ""))
    return parser, terminals


def _accepted(tokens: Sequence[Token], stop: int, start: str) -> set[str]:
    """Read the good tokens again, since the parser had moved on by the time it met the bad one."""
    parser, _ = _fed(tokens, stop, start)
    words = {name: word for word, name in _terminals().items()}
    return {words.get(name, name) for name in parser.accepts()} - {"$END"}


def _terminal(tokens: Sequence[Token], at: int, acceptable: Container[str]) -> str:
    token = tokens[at]
    if token.type not in ("NAME", "symbol"):
        return token.type
    keyword = _terminals().get(token.text, "NAME")
    if token.type == "symbol" or token.text in RESERVED:
        return keyword
    if keyword in acceptable and ("NAME" not in acceptable or _acts_as_keyword(token, tokens[at + 1])):
        return keyword
    return "NAME"


def _acts_as_keyword(word: Token, following: Token) -> bool:
    """Say whether a word is a keyword here.

    Where both could stand, the next token decides: `dice 6, 4` against `dice = 2`.
    """
    if word.text in ("set", "list"):
        return following.text == "of"
    if word.text == "together":
        return following.text == "for"
    if word.text in ("table", "continent"):
        return following.type == "NAME" and following.text not in RESERVED
    if following.text in ("(", "[") and following.start == word.end:
        return following.text == "(" and word.text in ("while", "elif", "repeat", "expect")
    if following.type == "_NL":
        return word.text in ("done", "return")
    return following.text not in ("=", "+=", "-=", ".")
