"""Actions, steps and branches that nothing has reached."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rulec.check.search.marks import Mark
from rulec.check.search.runner import GameRunner
from rulec.check.subject import Subject
from rulec.engine.examples import ExampleRunner
from rulec.findings import Finding, Label, counted, quoted
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.walk import walk
from rulec.source import Span
from rulec.syntax.tree import File


def by_examples(game_runner: GameRunner) -> set[Mark]:
    """Find the marks that are reached by examples that pass."""
    runner = ExampleRunner(game_runner.marks.marked(game_runner.subject.rules))
    reached = set[Mark]()
    [field] = (field for field in runner.rules.layout if field.name == game_runner.marks.field.name)
    for example in runner.ir.examples:
        if (run := runner.run(example)).failure is None:
            reached.update(
                mark for mark, at in zip(game_runner.marks.numbers, field.cells(run.state), strict=True) if at
            )
    return reached


def files_to_cover(subject: Subject) -> set[File]:
    """Find the files whose every part should be reached. A house rule may cut off parts of the game that it amends."""
    stack = subject.stack
    bases = [subject.base_of(file) for file in stack.added] or stack.variants[-2:-1]
    written_for = [variant for variant in stack.variants if any(variant.title == base.title for base in bases)]
    return set(stack.files).difference(written_for, *(stack.outranks[variant] for variant in written_for))


def outermost(subject: Subject, unreached: list[Mark], told: Iterable[Span]) -> list[Mark]:
    """Pick the unreached marks that are worth a finding. What is inside one, or run only from there, goes with it."""
    files = files_to_cover(subject)
    spans = list(told)
    rules = subject.rules
    roots = [rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
    played, staged = (
        {p.name for p in subject.beneath(*x) if isinstance(p, r.Step)} for x in (roots, rules.odds.values())
    )
    out_of_turn = {p.name for p in subject.beneath(*rules.any_time_phases) if isinstance(p, r.Step | r.Phase)}
    not_for_bots = (staged | out_of_turn) - played
    own = [mark for mark in unreached if subject.file_of(mark.span) in files and mark.name not in not_for_bots]
    run_from_these = {name for mark in own for name in _runs(mark)}

    def is_offered(mark: Mark) -> bool:
        file = subject.file_of(mark.span)
        return bool(file and file.role == "library" and mark.what in ("step", "phase", "hook"))

    def stands_alone(mark: Mark) -> bool:
        if mark.what == "action":
            return not any(other.what == "phase" and mark.name.startswith(f"{other.name}.") for other in own)
        if mark.what in ("step", "phase"):
            return mark.name not in run_from_these
        return mark.parent not in own

    def is_told(mark: Mark) -> bool:
        return any(mark.span in span or (span in mark.span and mark.parent is None) for span in spans)

    return [mark for mark in own if stands_alone(mark) and not is_offered(mark) and not is_told(mark)]


def _runs(mark: Mark) -> list[str]:
    return [part.name for part in walk(*mark.body) if isinstance(part, n.Run)]


def reach_finding(subject: Subject, mark: Mark, games: int, culprits: list[File]) -> Finding:
    what = {
        "if": "this branch",
        "else": "this branch",
        "loop": "the inside of this loop",
        "hook": f"this addition to `{mark.name}`",
    }.get(mark.what, f"the {mark.what} `{mark.name}`")
    sections = {section.name: section for section in subject.rules.sections}
    inner = [
        sections[name]
        for name in _runs(mark)
        if name in sections and subject.file_of(sections[name].span) is subject.file_of(mark.span)
    ]
    related = tuple(Label(section.span, f"so `{section.name}` does not run from there") for section in inner[:1])
    searched = f"None of {counted(games, 'game')}, and no example,"
    if not culprits:
        hint = "If it cannot happen, mend what leads to it. If it is only rare, write an example that shows it."
        return Finding("never-reached", f"{searched} reached {what}", mark.span, hint, related, "warning")
    notes = [
        note
        for section in (*inner, sections.get(mark.name))
        if section and section.span.source is mark.span.source
        for note in section.notes
        if note.style == "prose"
    ]
    prose = f'Its rule reads: "{" ".join(notes[0].span.text.replace(">", " ").split())}"\n' if notes else ""
    whose = f'"{subject.author(mark.span)}"'
    named = f"`{inner[0].name}` of {whose}" if inner else f"{what} of {whose}"
    message = f"With {quoted(file.title for file in culprits)}, {named} can no longer happen"
    hint = f"{prose}{searched} reached it. Play on without it, or leave a house rule out."
    return replace(Finding("never-reached", message, mark.span, hint, related), severity="warning")
