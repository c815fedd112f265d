"""Mechanical faults to put into a shipped variant."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

from rulec.check.subject import Subject
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.irbuild import analysis, library, loading
from rulec.source import Span
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed

FLIPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "!=", "!=": "==", "in": "not in", "not in": "in"}
OFF_BY_ONE = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


@dataclass(frozen=True)
class Mutant:
    variant: str
    fault: str
    file: str
    written: str  # its line
    start: int
    old: str
    new: str

    def stack(self) -> loading.Stack:
        """The variant with this fault in it. No line moves."""
        plain = loading.load(self.variant, [], [], None)
        [source] = (file.source for file in plain.files if file.source.name == self.file)
        new = self.new + "\n" * self.old.count("\n")
        text = source.text[: self.start] + new + source.text[self.start + len(self.old) :]
        finder = loading.SpecFinder()
        assert source.path is not None
        finder.parsed[source.path] = parsed(replace(source, text=text))
        return finder.stack(finder.open(library.shipped("variants")[self.variant]))


def mutants_of(variant: str) -> list[Mutant]:
    """In what the variant adds to its base, and a game can come to. Not in examples, invariants, bots or messages."""
    stack = loading.load(variant, [], [], None)
    subject = Subject(stack, analysis.analyse(stack))
    rules = subject.rules
    roots = (rules.steps[SET_UP], rules.steps[PLAY_ROUND], *rules.state.values())
    played = [
        part.span for part in subject.beneath(*roots) if isinstance(part, r.Rule | r.Step | r.Phase | r.Hook | r.State)
    ]
    found = []
    for file in (file for file in stack.files if file in subject.own_files):
        for node in file.declarations:
            if any(span in node.span for span in played):
                for fault, span, new in _faults(node):
                    found.append(
                        Mutant(
                            variant,
                            fault,
                            file.source.name,
                            file.source.lines[span.line - 1].strip(),
                            span.start,
                            span.text.rstrip(),
                            new,
                        )
                    )
    return found


def _faults(node: object) -> Iterator[tuple[str, Span, str]]:
    match node:
        case t.Text() | t.Note() | t.Say() | t.Interval():
            return
        case t.If() if all(isinstance(statement, t.Say) for statement in (*node.then, *node.otherwise)):
            return
        case t.Require():
            yield "dropped requirement", node.condition.span, "true"
        case t.Assign() | t.Reset():
            yield "dropped assignment", node.span, "let _ = 0"
        case t.Number():
            yield "off by one", node.span, str(node.value + (1 if node.span.start % 2 or not node.value else -1))
        case t.Comparison():
            for sign, left, right in zip(node.operators, node.operands, node.operands[1:], strict=False):
                at = node.span.source.text.index(sign, left.span.end, right.span.start)
                span = Span(node.span.source, at, at + len(sign))
                yield "flipped comparison", span, FLIPPED[sign]
                yield from [("off by one", span, OFF_BY_ONE[sign])] if sign in OFF_BY_ONE else []
    parts = (
        node
        if isinstance(node, tuple)
        else [getattr(node, f.name) for f in fields(node)]
        if isinstance(node, t.Node)
        else ()
    )
    for part in parts:
        yield from _faults(part)
