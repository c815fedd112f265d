"""Running a game's examples, and telling a real failure from one that an amendment has brought about."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from rulec.engine.rehearsal import Rehearsal, as_finding
from rulec.findings import Finding, Label
from rulec.ir.analysis import analyse, superseded
from rulec.ir.loading import Stack
from rulec.ir.rules import Example
from rulec.source import Span
from rulec.syntax.tree import File

MIGHT_BE_REAL = (
    "An example sets up only part of a board, so this may never happen in a game. "
    "To see whether it does, try `rulec simulate` with `--invariants`."
)


@dataclass(frozen=True)
class Outcome:
    example: Example
    result: Literal["passed", "failed", "superseded"]
    finding: Finding | None
    log: list[str]


def run_examples(stack: Stack, rehearsal: Rehearsal) -> list[Outcome]:
    homes: dict[File, Rehearsal] = {}
    outcomes = []
    for example in rehearsal.ir.examples:
        error, log = rehearsal.run(example)
        if error is None:
            outcomes.append(Outcome(example, "passed", None, log))
            continue
        file = next(file for file in stack.files if file.source is example.span.source)
        home = stack.at_home(file)
        if home and stack.homes[file] not in homes:
            homes[stack.homes[file]] = Rehearsal(analyse(home))
        finding = as_finding(error, rehearsal.ir)
        if home and _passes(homes[stack.homes[file]], example):
            note = superseded(f'The example "{example.title}"', finding)
            note = note if error.code == "example-failed" else replace(note, hint=MIGHT_BE_REAL)
            outcomes.append(Outcome(example, "superseded", note, log))
        else:
            outcomes.append(Outcome(example, "failed", _failed(example, finding), log))
    return outcomes


def _passes(home: Rehearsal, example: Example) -> bool:
    return all(home.run(own)[0] is None for own in home.ir.examples if own.span == example.span)


def _failed(example: Example, cause: Finding) -> Finding:
    span = example.span
    heading = Span(span.source, span.start, span.start + len(span.text.partition("\n")[0]))
    related = () if cause.span in span else (Label(heading, "while running this"),)
    return replace(cause, message=f'The example "{example.title}" fails: {cause.message}', related=related)
