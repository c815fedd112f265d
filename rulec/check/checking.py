"""Everything that `rulec check` looks for in rules that are well formed, a layer at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rulec import limits
from rulec.check.allowances import acknowledged, idle_allowances
from rulec.check.examples import run_examples
from rulec.check.holes import prose_holes, unfillable
from rulec.check.proof.actions import impossible_actions
from rulec.check.proof.hazards import Hazards
from rulec.check.proof.idle import idle_amendments
from rulec.check.proof.layers import adjustment_order
from rulec.check.proof.terms import Terms
from rulec.check.structure.conventions import unmet_conventions
from rulec.check.structure.drift import prose_drift
from rulec.check.structure.echoes import repeated_secrets
from rulec.check.structure.maps import map_findings
from rulec.check.structure.secrets import Secrets
from rulec.check.structure.silence import untold_changes
from rulec.check.structure.stale import stale_prose
from rulec.check.structure.turns import lost_turns
from rulec.check.structure.usage import unread_lets, unused
from rulec.check.structure.wordless import wordless_names
from rulec.check.subject import Subject
from rulec.engine.examples import ExampleRunner
from rulec.engine.quoting import unmet_assumptions
from rulec.findings import Finding, in_reading_order
from rulec.ir.rules import Rules
from rulec.irbuild.loading import Stack

if TYPE_CHECKING:
    from rulec.check.search.deep import Searched


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    searched: Searched | None = None


def check(
    stack: Stack,
    rules: Rules,
    effort: float = 0,
    *,
    begin_example: bool = True,
    replays: Path | None = None,
    progress: Callable[[str, float], None] = lambda *_: None,
) -> Report:
    """Check the rules. An effort of 1 adds the usual deep search. Games that show a finding are written to `replays`.

    Without `begin_example`, examples and prose are left out.
    """
    subject = Subject(stack, rules)
    searched = None
    deep = effort > 0
    with limits.deep_stack():
        secrets = Secrets(subject, is_quick=not deep)
        terms = Terms()
        hazards = Hazards(subject, secrets, terms)
        found = [*stack.finder.remarks, *map_findings(rules.board.drawn), *unused(subject), *hazards.found.values()]
        found += [*unmet_conventions(subject), *untold_changes(subject), *unread_lets(subject), *lost_turns(subject)]
        found += [*impossible_actions(subject, terms), *adjustment_order(subject, terms)]
        found += [*idle_amendments(subject, terms), *repeated_secrets(subject, secrets.flow)]
        if deep or (hazards.doubts and not subject.is_as_shipped):
            from rulec.check.search.deep import Search

            search = Search(secrets, effort, replays, progress)
            met = list(search.findings(found) if deep else search.settle(hazards.doubts))
            found = _with_games(found, met)
            searched = search.searched if deep else None
        found += _without_duplicates(
            [*(_example_and_prose_findings(subject) if begin_example else ()), *_hooks(subject, deep)], found
        )
        found += idle_allowances(found, subject, deep) if begin_example else ()
    return Report(in_reading_order(acknowledged(found, stack)), searched)


def _hooks(subject: Subject, deep: bool) -> Iterator[Finding]:
    if len(subject.stack.added) > 1:
        from rulec.check.search.hooks import hook_order

        yield from hook_order(subject, deep)


def _example_and_prose_findings(subject: Subject) -> Iterator[Finding]:
    rules = subject.rules
    runner = ExampleRunner(subject.rules)
    yield from rules.set_aside
    yield from (each for each in unmet_assumptions(rules) if subject.stack.maps[1:] or subject.is_own(each.span))
    yield from (*stale_prose(subject), *wordless_names(subject))
    yield from (outcome.finding for outcome in run_examples(subject.stack, runner) if outcome.finding)
    yield from prose_drift(subject, runner)
    yield from unfillable(prose_holes(rules.sections), runner)


def _is_same(a: Finding, b: Finding) -> bool:
    """Return whether two findings are the same fault, found in two ways."""
    places = [{str(span) for span in (f.span, *(label.span for label in f.related))} for f in (a, b)]
    return a.code == b.code and (str(a.span) in places[1] or str(b.span) in places[0])


def _without_duplicates(findings: list[Finding], told: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if not any(_is_same(finding, other) for other in told)]


def _with_games(known: list[Finding], met: list[Finding]) -> list[Finding]:
    """Merge the search's findings into the known ones. A known fault keeps its words, and gains the game showing it."""

    def illustrated(finding: Finding) -> Finding:
        game = next((other for other in met if _is_same(finding, other)), finding)
        return replace(finding, story=game.story, replay=game.replay, house_rules=game.house_rules)

    return [*map(illustrated, known), *_without_duplicates(met, known)]
