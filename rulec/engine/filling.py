"""A spec's prose with its values filled in."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from rulec.engine.examples import ExampleRunner
from rulec.engine.quoting import quoting
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import Kind, Record
from rulec.lower.lowering import hole_name
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import RuleError
from rulec.runtime.shapes import spaced


def filled(text: n.Text, runner: ExampleRunner) -> str:
    parts = runner.agreed(text, runner.ir.seating.counts)
    return "".join(part if isinstance(part, str) else _value(part, runner) for part in parts)


def as_read(notes: Sequence[r.Note], rules: r.Rules) -> list[str]:
    """Fill in some notes, printed or not. One whose values cannot be worked out is given as it is written."""
    runner = quoting(rules, *(note.text for note in notes))

    def read(note: r.Note) -> str:
        with suppress(RuleError):
            return with_singulars(filled(note.text, runner))
        return " ".join(note.text.span.text.replace("\n>", "").split())

    return [read(note) for note in notes]


def by_declaration(runner: ExampleRunner) -> dict[str, str]:
    """Join each declaration's prose into one string, for its docstring."""
    told = ((s.name, [note for note in s.notes if note.style in ("prose", "ruling")]) for s in runner.ir.sections)
    return {name: " ".join(filled(note.text, runner) for note in notes) for name, notes in told if name and notes}


def who_plays(rules: r.Rules) -> str:
    counts = player_counts(rules.seating.counts)
    return f"For {counts} seats, and one person may play several." if rules.shares_seats else f"For {counts} players."


def player_counts(counts: Sequence[int]) -> str:
    unbroken = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
    return f"{counts[0]} to {counts[-1]}" if unbroken else listed(counts, "or")


def _value(hole: n.Expr, runner: ExampleRunner) -> str:
    """Word the value of a hole in prose, for each number of players if it depends on that."""
    if hole_name(hole) not in runner.functions:
        if isinstance(hole, n.Local) and len(hole.name) == 1 and isinstance(hole.type, Kind | Record):
            return f"the {spaced(hole.type.name).lower()}"
        return f"the {spaced(hole.name)}" if isinstance(hole, n.Local) else "some"
    counts = runner.by_player_count(hole)
    if len(counts) == 1:
        return next(iter(counts))
    first, *others = (f"{value} with {player_counts(those)}" for value, those in counts.items())
    return listed([f"{first} players", *others], "or")
