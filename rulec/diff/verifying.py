"""Runs drafted examples as `rulec test` would, with the amendment and without it."""

from __future__ import annotations

from collections.abc import Sequence

from rulec.analysis.pruning import for_examples
from rulec.diff.undoing import with_examples
from rulec.engine.examples import ExampleRunner
from rulec.findings import SpecError
from rulec.irbuild.loading import Stack
from rulec.source import Source, Span
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed


def example_text(title: str, players: int | None, lines: Sequence[str]) -> str:
    seats = f" with {players} players" if players else ""
    return "\n".join([f'example "{title}"{seats}:', *(f"    {line}" for line in lines)])


def passing(stack: Stack, texts: Sequence[tuple[str, Span]]) -> list[bool]:
    """Say which examples pass in a game's playable part, each put in the file that has the given place."""
    nodes: list[tuple[t.Example, Span]] = []
    for at, (text, home) in enumerate(texts):
        try:
            node = parsed(Source(str(at), f'library ""\n{text}\n')).declarations[-1]
        except SpecError:  # as when a member's name is a word of the language
            continue
        assert isinstance(node, t.Example)
        nodes.append((t.Example(node.span, t.Title(node.span, str(at)), node.players, node.body), home))
    passed = passing_titles(stack, nodes)
    return [str(at) in passed for at in range(len(texts))]


def passing_titles(stack: Stack, examples: Sequence[tuple[t.Example, Span]]) -> set[str]:
    if not examples:
        return set()
    rules = with_examples(stack, examples)
    runner = ExampleRunner(for_examples(rules, rules.examples))
    return {example.title for example in rules.examples if not runner.run(example).failure}
