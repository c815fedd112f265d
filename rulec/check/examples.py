"""Running a game's examples, and telling a real failure from one that an amendment has brought about."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from rulec.analysis.pruning import for_examples
from rulec.engine.examples import ExampleRunner, as_finding
from rulec.findings import Finding, Label
from rulec.ir.rules import Example
from rulec.irbuild.analysis import analyse, superseded
from rulec.irbuild.loading import Stack
from rulec.source import Span
from rulec.syntax.tree import File

MIGHT_BE_REAL = (
    "An example sets up only part of a board, so this may never happen in a game. To see whether it does, add `--deep`."
)


@dataclass(frozen=True)
class Outcome:
    example: Example
    result: Literal["passed", "failed", "superseded"]
    finding: Finding | None
    log: list[str]


def run_examples(stack: Stack, runner: ExampleRunner) -> list[Outcome]:
    runs = [(example, runner.run(example)) for example in runner.ir.examples]
    sound = _passing_in_own_game(stack, [example for example, run in runs if run.failure])
    outcomes = []
    for example, (error, log, _) in runs:
        if error is None:
            outcomes.append(Outcome(example, "passed", None, log))
        elif example.span in sound:
            note = superseded(f'The example "{example.title}"', as_finding(error, runner.ir))
            note = note if error.code == "example-failed" else replace(note, hint=MIGHT_BE_REAL)
            outcomes.append(Outcome(example, "superseded", note, log))
        else:
            outcomes.append(Outcome(example, "failed", _failed(example, as_finding(error, runner.ir)), log))
    return outcomes


def _passing_in_own_game(stack: Stack, examples: list[Example]) -> set[Span]:
    """Find the examples that pass with their own file and its base, where that is another game than this one."""
    by_home: dict[File, set[Span]] = {}
    for example in examples:
        file = next(file for file in stack.files if file.source is example.span.source)
        by_home.setdefault(stack.written_for[file], set()).add(example.span)
    passing: set[Span] = set()
    for file, spans in by_home.items():
        if stack.is_shipped_base(file):
            passing |= spans
        elif home := stack.at_home(file):
            rules = analyse(home)
            runner = ExampleRunner(for_examples(rules, tuple(own for own in rules.examples if own.span in spans)))
            passing |= spans - {own.span for own in runner.ir.examples if runner.run(own).failure}
    return passing


def _failed(example: Example, cause: Finding) -> Finding:
    span = example.span
    heading = Span(span.source, span.start, span.start + len(span.text.partition("\n")[0]))
    related = () if cause.span in span else (Label(heading, "while running this"),)
    return replace(cause, message=f'The example "{example.title}" fails: {cause.message}', related=related)
