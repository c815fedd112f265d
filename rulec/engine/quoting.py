"""The values of a few expressions before set-up, without compiling the rest of the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulec.analysis.pruning import pruned
from rulec.engine.examples import ExampleRunner, as_finding
from rulec.findings import Finding, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.lower.lowering import hole_name
from rulec.runtime.errors import RuleError


def quoting(rules: r.Rules, *texts: n.Text) -> ExampleRunner:
    """Build a runner that can fill in the holes of these texts."""
    notes = tuple(r.Note(text.span, text, "prose", "", "") for text in texts)
    return ExampleRunner(
        replace(pruned(rules, *texts), sections=(r.Section(rules.span, "", "heading", "", "", notes, ()),))
    )


def unmet_assumptions(rules: r.Rules) -> Iterator[Finding]:
    for each in rules.assumptions:
        runner = quoting(rules, each.sentence, n.Text(each.span, (each.condition,)))
        try:
            if unmet := runner.by_player_count(each.condition).get("no"):
                agreed = runner.agreed(each.sentence, unmet[:1])
                parts = (p if isinstance(p, str) else runner.value(hole_name(p), unmet[0]) for p in agreed)
                when = "" if len(unmet) == len(rules.seating.counts) else f" (with {listed(unmet, 'or')} players)"
                yield Finding("unmet-assumption", "".join(parts) + when, each.span, severity="warning")
        except RuleError as error:
            yield as_finding(error, rules)
