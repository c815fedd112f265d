"""The author's amendments, each of which can be taken out of the game by itself."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rulec.check.subject import Subject
from rulec.irbuild.library import is_shipped
from rulec.source import Span
from rulec.syntax import tree as t


@dataclass(frozen=True, eq=False)
class Amendment:
    span: Span
    nodes: tuple[t.Declaration, ...]  # none for a `--set`
    is_borrowed: bool = False  # whether it is a name in a `use` line, and stands for all that a shipped file amends

    @property
    def heading(self) -> str:
        """Its first line, as written."""
        return "use " * self.is_borrowed + self.span.text.partition("\n")[0].rstrip(": ")

    @property
    def verb(self) -> str:
        is_plain = self.nodes and not self.is_borrowed
        return self.nodes[0].verb if is_plain and isinstance(self.nodes[0], t.Amendment) else ""

    @property
    def target(self) -> str:
        if not self.nodes:
            return self.span.text.partition("=")[0].strip()
        return self.nodes[0].target.text if self.verb and isinstance(self.nodes[0], t.Amendment) else ""

    def has(self, span: Span) -> bool:
        return span.source is self.span.source if not self.nodes else any(span in node.span for node in self.nodes)

    @property
    def is_optional(self) -> bool:
        """Whether its author has said that some games lack its target."""
        return any(each.code == "missing-target" for node in self.nodes for each in node.allowances)


def authors_amendments(subject: Subject) -> list[Amendment]:
    """List what the author changes in play. Bots' scores and staged battles are no part of that."""
    found = []
    is_only_set = subject.stack.settings and not subject.stack.added
    nodes = [] if is_only_set else list(_changing_play(subject))
    written = (node for node in nodes if is_authors(subject, node.span))
    for _, group in groupby(written, lambda node: (node.span.source, node.span.line)):  # as in `remove a, b`
        first, *rest = group
        start = first.span.source.line_starts[first.span.line - 1]
        found.append(Amendment(Span(first.span.source, start, [first, *rest][-1].span.end), (first, *rest)))
    found += _borrowed(subject, [node for node in nodes if not is_authors(subject, node.span)])
    found.sort(key=lambda each: (subject.rules.sources.index(each.span.source), each.span.start))
    return found + [Amendment(setting, ()) for setting in subject.stack.settings]


def is_authors(subject: Subject, span: Span) -> bool:
    """Say whether a line is in a file that was asked about, and not in a shipped one that such a file uses."""
    file = subject.file_of(span)
    is_named = file is subject.variant or file in subject.stack.added
    return file in subject.own_files and (is_named or not is_shipped(span.source))


def _borrowed(subject: Subject, nodes: list[t.Declaration]) -> Iterator[Amendment]:
    """The members that a file adds to a kind are left alone, since the author's own lines cannot do without them."""
    stack = subject.stack
    left = [x for x in nodes if not (isinstance(x, t.Amendment) and any(isinstance(y, t.Member) for y in x.additions))]
    for file in stack.files:
        lines = (x for x in file.declarations if isinstance(x, t.Import) and is_authors(subject, x.span))
        for name in (name for line in lines if line.word == "use" for name in line.files):
            used = stack.finder.links[file, name.text]
            if own := [node for node in left if subject.file_of(node.span) in {used, *stack.below(used)}]:
                left = [node for node in left if all(node is not other for other in own)]
                yield Amendment(name.span, tuple(own), is_borrowed=True)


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
