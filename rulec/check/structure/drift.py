"""Numbers written out in prose that the rule below it does not bear out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rulec.check.subject import Subject
from rulec.engine.examples import ExampleRunner
from rulec.findings import Finding, Label, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, Number, SetOf, core_of
from rulec.ir.walk import walk
from rulec.runtime.errors import RuleError
from rulec.runtime.shapes import LARGEST
from rulec.source import Span
from rulec.syntax import tree as t

# A hole is skipped. So is a number in a name, a decimal or a percentage, since no whole number need match it.
NUMERAL = re.compile(
    r"\{\{|\{[^}]*\}|(?<![\w.,])(?P<digits>\d{1,3}(?:,\d{3})+|\d{1,18})(?:st|nd|rd|th)?(?!\w|[.,]\d|\s?(?:%|per ?cent))"
)
JUST_BELOW = re.compile(r"(more than|over|above|beyond|up to|at most|first|after( \w+)?) $", re.IGNORECASE)
OR_FEWER = re.compile(r"( \w+)? or (fewer|less)")
ILLUSTRATION = re.compile(r"\b(so|for example|for instance|as in|e\.g\.)[ ,][^.!?]*$|\([^()]*$", re.IGNORECASE)
MEANS_ONE = re.compile(r"\b(one|an?|each|every|per|last|first)\b", re.IGNORECASE)
RATE = re.compile(r"\b(every|each|per)\b", re.IGNORECASE)
A_DIFFERENCE = re.compile(r"( \w+)? (more|extra|fewer|less)\b")
SAMPLED = 12  # values of a parameter


def prose_drift(subject: Subject, runner: ExampleRunner) -> Iterator[Finding]:
    told = {note.span for section in subject.rules.sections for note in section.notes}
    for node in (node for file in subject.stack.files for node in file.declarations):
        amends = isinstance(node, t.Amendment) and node.verb in ("replace", "adjust")
        if isinstance(node, t.Rule) or amends:
            written = [
                (Span(note.span.source, match.start(), match.end()), int(match["digits"].replace(",", "")))
                for note in node.notes
                if note.span in told
                for match in NUMERAL.finditer(note.span.source.text, note.span.start, note.span.end)
                if match["digits"]
            ]
            if written:
                yield from _drift_findings(node, written, subject, runner)


def _drift_findings(
    node: t.Declaration, written: list[tuple[Span, int]], subject: Subject, runner: ExampleRunner
) -> Iterator[Finding]:
    """Report the numbers in a declaration's prose that its rule does not bear out.

    A number from further off, such as the one that is replaced, counts once the prose has all the near ones.
    """
    rules = subject.rules
    actions = [action for phase in rules.phases.values() for action in phase.actions]
    starts = [state.initial for state in rules.state.values()]
    bodies = [*rules.rules.values(), *rules.steps.values(), *actions, *starts]
    own = [part for part in bodies if part.span in node.span]
    if not own:  # something else has replaced it
        return
    parts = [part for part in walk(*own) if part.span in node.span]
    literals = set(_literals(parts))
    calls = [rules.rules[part.name] for part in parts if isinstance(part, n.Call) and not isinstance(part, n.It)]
    values = partial(_values, subject=subject, runner=runner)
    near = {*literals, *(value for rule in calls if not rule.parameters for value in values(rule))}
    given = {value for rule in own if isinstance(rule, r.Rule) for value in values(rule)}
    thresholds = set(_thresholds(parts, subject, runner))
    rows = [part for part in parts if isinstance(part, n.Row)]
    row_numbers = set(_literals(list(walk(*(row.condition for row in rows)))))

    prose = " ".join(note.span.text for note in node.notes)
    from_the_map = set(_of_the_map(parts, literals, rules.board))

    also_covered = set(_in_the_rest_of_its_group(node, subject))

    def matches(span: Span, number: int) -> bool:
        before, after = span.source.text[max(0, span.start - 30) : span.start], span.source.text[span.end :]
        short_of = JUST_BELOW.search(before) or OR_FEWER.match(after)
        if ILLUSTRATION.search(span.source.text[node.notes[0].span.start : span.start]):
            return True
        if (
            row_numbers and number < SAMPLED and (span.text[-1].isalpha() or number <= max(row_numbers) + 1)
        ):  # it names a row
            return True
        if number in also_covered or (number == 1 and RATE.search(prose)):
            return True
        if number in from_the_map and not A_DIFFERENCE.match(after):
            return True
        if after.startswith(" player") and number in rules.seating.counts:
            return True
        return number in near or number in thresholds or bool(short_of and number + 1 in thresholds)

    stray = [(span, number) for span, number in written if not matches(span, number)]
    said = {number for _, number in written}
    said |= {value for rule in calls if not rule.parameters and f"{{{rule.name}}}" in prose for value in values(rule)}
    trivial = 1 if MEANS_ONE.search(prose) else 0
    missed = sorted(
        value for value in near - said if value > trivial and not (value in thresholds and len(stray) < len(said))
    )
    further = {0, 1, *_literals(list(subject.beneath(*own))), *_replaced(node, subject)}
    for span, number in stray:
        if number not in given and (missed or number not in further):
            has = f"has {listed(missed or sorted(near))}" if near else "has no such number"
            hint = "Mend the wrong one. To keep them in step, name the number in a `rule`, and quote it in {braces}."
            hint += "\nIf it is about something else, write it in words."
            message = f"The prose says {number}, but the rule below it {has}"
            related = (Label(node.span),)
            yield Finding("prose-drift", message, span, hint, related, "warning")


def _in_the_rest_of_its_group(node: t.Declaration, subject: Subject) -> Iterator[int]:
    """Yield the numbers, old and new, of the amendments further down that the same prose describes."""
    notes = {note.span for note in node.notes}
    changes = (change for section in subject.rules.sections for change in section.changes)
    group = {change.span for change in changes if change.documented and notes & set(change.explained_at)} - {node.span}
    for other in (other for file in subject.stack.files for other in file.declarations if other.span in group):
        yield from (*_replaced(other, subject), *map(int, re.findall(r"\b\d{1,18}\b", other.span.text)))


def _literals(parts: list[n.Node]) -> Iterator[int]:
    for part in parts:
        if isinstance(part, n.Const) and isinstance(part.type, Number) and abs(part.value) < LARGEST:
            yield abs(part.value)


def _of_the_map(parts: list[n.Node], literals: set[int], board: r.Board) -> Iterator[int]:
    """Yield the size of the map if it is counted, and a named continent's bonus before and after a change."""
    for part in parts:
        if isinstance(part, n.Const) and part.type is board.continent:
            yield from (board.bonus.values[part.value] + sign * change for change in {0, *literals} for sign in (1, -1))
        elif isinstance(part, n.Const) and part.type == SetOf(board.territory):
            yield part.value.bit_count()


def _thresholds(parts: list[n.Node], subject: Subject, runner: ExampleRunner) -> Iterator[int]:
    """Yield the least number on the high side of each comparison: 4 for both `x > 3` and `x >= 4`."""
    for part in parts:
        if isinstance(part, n.Op) and part.operator in (
            Operator.LESS,
            Operator.AT_MOST,
            Operator.MORE,
            Operator.AT_LEAST,
        ):
            for side, past in zip(
                part.arguments, ((Operator.LESS, Operator.AT_LEAST), (Operator.MORE, Operator.AT_MOST)), strict=True
            ):
                named = isinstance(side, n.Call) and not side.arguments and subject.rules.rules[side.name]
                for value in _values(named, subject, runner) if named else _literals([side]):
                    yield value + (part.operator in past)


def _values(rule: r.Rule, subject: Subject, runner: ExampleRunner) -> Iterator[int]:
    """Yield the values, without sign, that a rule which needs no game gives for its first few arguments."""
    needs_game = any(not field.built_in for field in subject.effects.of(rule).reads)
    if needs_game or len(rule.parameters) > 1 or rule.name not in runner.functions:
        return
    if not isinstance(rule.type, Number) and not (rule.setting and isinstance(core_of(rule.type), Number)):
        return
    cases: list[tuple[int, ...]] = [] if rule.parameters else [()]
    for parameter in rule.parameters:
        if isinstance(parameter.type, Number):
            first = max(parameter.type.low, min(0, parameter.type.high))
            cases = [(x,) for x in range(first, min(parameter.type.high + 1, first + SAMPLED))]
        elif isinstance(parameter.type, Kind):
            cases = [(x,) for x in range(parameter.type.size)]
    for players in subject.rules.seating.counts:
        for arguments in cases:
            with suppress(RuleError):
                yield abs(runner.value(rule.name, players, *arguments))


def _replaced(node: t.Declaration, subject: Subject) -> Iterator[int]:
    """Yield the numbers in what an amendment amends, and in the settings that it names."""
    if isinstance(node, t.Amendment):
        texts = {section.name: section.span.text for section in subject.rules.sections}
        original = texts.get(node.target.text, "")
        named = (texts[word] for word in re.findall(r"\w+", original) if word in subject.rules.rules and word in texts)
        yield from (int(digits) for text in (original, *named) for digits in re.findall(r"\b\d{1,18}\b", text))
