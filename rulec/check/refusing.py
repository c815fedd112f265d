"""The errors that plain `check` finds, for a command that must not play such rules and is to start quickly."""

from __future__ import annotations

from dataclasses import replace
from importlib.util import find_spec

from rulec import limits
from rulec.analysis.pruning import pruned
from rulec.check.examples import run_examples
from rulec.check.holes import prose_holes, unfillable
from rulec.check.proof.hazards import Hazards
from rulec.check.proof.terms import Terms
from rulec.check.structure.maps import map_findings
from rulec.check.structure.secrets import Secrets
from rulec.check.subject import Subject
from rulec.engine.examples import ExampleRunner
from rulec.findings import Finding, SpecError
from rulec.ir.rules import Rules
from rulec.irbuild.library import is_shipped
from rulec.irbuild.loading import Stack


def refuse_if_faulty(stack: Stack, rules: Rules) -> None:
    """Raise SpecError with the errors in the rules. Whatever can only give a warning is not looked for."""
    subject = Subject(stack, rules)
    if subject.is_as_shipped:
        return
    with limits.deep_stack():
        secrets = Secrets(subject, is_quick=True)
        hazards = Hazards(subject, secrets, Terms(has_solver=find_spec("z3") is not None))
        found = [*map_findings(rules.board.drawn), *hazards.found.values(), *_in_own_examples_and_prose(subject)]
        if hazards.doubts and not _errors(found):
            from rulec.check.search.deep import Search

            found += Search(secrets, 0, None, lambda *_: None).settle(hazards.doubts)
    if errors := _errors(found):
        raise SpecError(*errors)


def _errors(findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def _in_own_examples_and_prose(subject: Subject) -> list[Finding]:
    """Try those of the user's own files. A shipped example that fails has only been overtaken by them."""
    rules = subject.rules
    examples = tuple(example for example in rules.examples if not is_shipped(example.span.source))
    sections = tuple(
        replace(section, notes=notes, overruled=())
        for section in rules.sections
        if (notes := tuple(note for note in section.notes if not is_shipped(note.span.source)))
    )
    holes = prose_holes(sections)
    if not examples and not holes:
        return []
    runner = ExampleRunner(replace(pruned(rules, *examples, *holes), examples=examples, sections=sections))
    failed = [outcome.finding for outcome in run_examples(subject.stack, runner) if outcome.finding]
    return [*failed, *unfillable(holes, runner)]
