"""Rules cut down to what a few parts need, which are that much quicker to compile."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND
from rulec.ir.walk import walk


def beneath(rules: r.Rules, *roots: n.Node) -> Iterator[n.Node]:
    """Yield every node under the roots and under all that they call, nearest first."""
    waiting = list(roots)
    seen = set()
    for root in waiting:
        for part in walk(root):
            yield part
            if isinstance(part, n.Call | n.Run) and part.name not in seen:
                seen.add(part.name)
                waiting.append(rules.declaration(part.name))


def with_only(rules: r.Rules, strategies: Collection[str]) -> r.Rules:
    """Leave out all but some strategies and those that stand in for them."""
    kept = {*strategies, *(other for name in strategies for _, other in rules.strategies[name].stand_ins)}
    return replace(rules, strategies={name: each for name, each in rules.strategies.items() if name in kept})


def for_examples(rules: r.Rules, examples: tuple[r.Example, ...]) -> r.Rules:
    return replace(pruned(rules, *examples), examples=examples)


def pruned(rules: r.Rules, *roots: n.Node) -> r.Rules:
    """Cut the rules down to what the roots need, which is not enough to play."""
    parts = beneath(rules, *roots, *rules.state.values())
    used = {part.name for part in parts if isinstance(part, n.Call | n.Run | r.Step)}
    steps = {name: step for name, step in rules.steps.items() if name in used}
    return replace(
        rules,
        rules={name: rule for name, rule in rules.rules.items() if name in used},
        steps={PLAY_ROUND: r.Step(rules.span, PLAY_ROUND, (), ())} | steps,
        phases={name: phase for name, phase in rules.phases.items() if name in used},
        invariants=(),
        examples=(),
        sections=(),
    )
