"""The same game without one amendment."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulec.diff.amendments import Amendment, scores_for_bots
from rulec.findings import Finding, SpecError
from rulec.ir.rules import Rules
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.source import Span
from rulec.syntax import tree as t

NEEDED_TO_PLAY = (
    t.Header, t.Import, t.Players, t.Side, t.Hideable, t.Chapter, t.Kind, t.Record, t.Trait, t.Map, t.State, t.Rule,
    t.Step, t.Phase, t.Amendment,
)  # fmt: skip


class Edition(NamedTuple):
    stack: Stack
    rules: Rules


def playable_part(stack: Stack) -> Stack:
    """Leave out prose, examples, bots and the like, which may name what an amendment brought and slow the analysis."""
    nodes = [node for file in stack.files for node in file.declarations]
    bots = {node.name.text for node in nodes if isinstance(node, t.Strategy)}
    titles = {f'"{node.name.text}"' for node in nodes if isinstance(node, t.Example | t.Invariant)}

    def kept(file: t.File) -> Iterator[t.Declaration]:
        for node in file.declarations:
            if isinstance(node, t.Hideable):
                yield replace(node, names=tuple(name for name in node.names if name.text not in bots))
            elif isinstance(node, t.Amendment):
                if not scores_for_bots(node) and node.target.text not in bots | titles:
                    additions = (replace(x, notes=()) if isinstance(x, t.Action) else x for x in node.additions)
                    yield replace(node, notes=(), additions=tuple(additions))
            elif isinstance(node, t.Phase):
                yield replace(node, notes=(), actions=tuple(replace(action, notes=()) for action in node.actions))
            elif isinstance(node, NEEDED_TO_PLAY):
                yield replace(node, notes=())

    return _edited(stack, kept)


def without(stack: Stack, amendment: Amendment, is_own: Callable[[Span], bool]) -> Edition | None:
    """Take an amendment out of a game's playable part, with any of the author's lines that then make no sense."""
    gone = {node.span for node in amendment.nodes}
    stack = replace(stack, settings=[setting for setting in stack.settings if setting is not amendment.span])

    def kept(file: t.File) -> Iterator[t.Declaration]:
        return (node for node in file.declarations if node.span not in gone)

    while True:
        fewer = _edited(stack, kept)
        try:
            return Edition(fewer, analyse(fewer))
        except SpecError as error:
            own = [node.span for file in fewer.files for node in file.declarations if is_own(node.span)]
            if not (blamed := {span for finding in error.findings for span in _to_blame(finding, own)}):
                return None
            gone.update(blamed)


def with_examples(stack: Stack, examples: Sequence[tuple[t.Example, Span]]) -> Rules:
    """Add examples to a game's playable part, each in the file that has the given place, or else the last.

    Leave out those that name what the game lacks.
    """
    sources = {file.source for file in stack.files}
    homes = {node.span: at.source if at.source in sources else stack.files[-1].source for node, at in examples}

    def added(file: t.File) -> Iterator[t.Declaration]:
        yield from file.declarations
        yield from (replace(node, notes=()) for node, _ in examples if homes.get(node.span) is file.source)

    while True:
        try:
            return analyse(_edited(stack, added))
        except SpecError as error:
            if not (faulty := [span for span in homes if any(finding.span in span for finding in error.findings)]):
                raise
            for span in faulty:
                del homes[span]


def _to_blame(finding: Finding, declarations: list[Span]) -> list[Span]:
    """Find the declaration that an error is in. If it misses a name, it is better to undo the `remove`."""
    for place in (*(label.span for label in finding.related), finding.span):
        if found := [span for span in declarations if place in span]:
            return found
    return []


def _edited(stack: Stack, declarations: Callable[[t.File], Iterable[t.Declaration]]) -> Stack:
    new = {file: replace(file, declarations=tuple(declarations(file)), closing_notes=()) for file in stack.files}
    return replace(
        stack,
        files=list(new.values()),
        outranks={new[file]: frozenset(new[other] for other in below) for file, below in stack.outranks.items()},
        written_for={},  # so that no error is excused as another file's doing
        variants=[new[file] for file in stack.variants],
        added=[new[file] for file in stack.added],
    )
