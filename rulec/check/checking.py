"""Everything that `rulec check` looks for in rules that are well formed."""

from __future__ import annotations

from rulec.check.examples import run_examples
from rulec.findings import Finding, in_reading_order
from rulec.ir.loading import Stack
from rulec.ir.rules import Rules


def check(stack: Stack, rules: Rules) -> tuple[Finding, ...]:
    from_examples = [outcome.finding for outcome in run_examples(stack, rules) if outcome.finding]
    return in_reading_order([*rules.set_aside, *from_examples])
