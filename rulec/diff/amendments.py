"""The author's amendments, each of which can be taken out of the game by itself."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from rulec.check.subject import Subject
from rulec.source import Span
from rulec.syntax import tree as t


@dataclass(frozen=True, eq=False)
class Amendment:
    span: Span
    nodes: tuple[t.Declaration, ...]  # none for a `--set`

    @property
    def heading(self) -> str:
        """Its first line, as written."""
        return replace(self.span, end=self.span.start + len(self.span.text.partition("\n")[0].rstrip(": "))).brief

    @property
    def verb(self) -> str:
        return self.nodes[0].verb if self.nodes and isinstance(self.nodes[0], t.Amendment) else ""

    @property
    def target(self) -> str:
        if not self.nodes:
            return self.span.text.partition("=")[0].strip()
        return self.nodes[0].target.text if isinstance(self.nodes[0], t.Amendment) else ""

    @property
    def is_optional(self) -> bool:
        """Whether its author has said that some games lack its target."""
        return any(each.code == "missing-target" for node in self.nodes for each in node.allowances)


def authors_amendments(subject: Subject) -> list[Amendment]:
    """List what the author changes in play. Bots' scores and staged battles are no part of that."""
    found = []
    nodes = _changing_play(subject)
    for _, group in groupby(nodes, lambda node: (node.span.source, node.span.line)):  # as in `remove a, b`
        first, *rest = group
        start = first.span.source.line_starts[first.span.line - 1]
        found.append(Amendment(Span(first.span.source, start, [first, *rest][-1].span.end), (first, *rest)))
    return found + [Amendment(setting, ()) for setting in subject.stack.settings]


def scores_for_bots(node: t.Declaration) -> bool:
    return isinstance(node, t.Amendment) and any(isinstance(each, t.Score) for each in node.additions)


def _changing_play(subject: Subject) -> Iterator[t.Declaration]:
    stack = subject.stack
    nodes = [node for file in stack.files if not stack.is_idle_map(file) for node in file.declarations]
    traits = {node.member.name.text for node in nodes if isinstance(node, t.Trait) and not subject.is_own(node.span)}
    for node in (node for node in nodes if subject.is_amendment(node.span)):
        match node:
            case t.Amendment() if not scores_for_bots(node):
                yield node
            case t.Players() | t.Phase(is_any_time=True):
                yield node
            case t.Trait() if node.member.name.text in traits:
                yield node
