"""Formulas quoted in prose that cannot be worked out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulec.engine.examples import ExampleRunner, as_finding
from rulec.findings import Finding
from rulec.ir import nodes as n
from rulec.ir.rules import Section
from rulec.runtime.errors import RuleError


def prose_holes(sections: Iterable[Section]) -> list[n.Expr]:
    parts = (part for section in sections for note in section.notes for part in note.text.parts)
    return [part for part in parts if not isinstance(part, str)]


def unfillable(holes: Iterable[n.Expr], runner: ExampleRunner) -> Iterator[Finding]:
    for hole in holes:
        try:
            runner.by_player_count(hole)
        except RuleError as error:
            yield replace(as_finding(error, runner.ir), hint=f"This happened in filling in the prose at {hole.span}.")
