"""Which steps run which."""

from __future__ import annotations

from collections import defaultdict

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.walk import children


def only_ways(rules: r.Rules) -> dict[str, tuple[str, ...] | None]:
    """Find the steps that lead to each step, phase and action, with itself. None means that several ways do."""
    runs: dict[str, set[str]] = defaultdict(set)

    def note(node: n.Node, caller: str) -> None:
        if isinstance(node, n.Run | r.Step | r.Phase):
            runs[caller].add(name := rules.identity(node.name).written)
            caller = caller if isinstance(node, n.Run) else name
        for child in children(node):
            if not isinstance(child, n.Expr | n.Text):
                note(child, caller)

    for host in (*rules.steps.values(), *rules.phases.values()):
        note(host, "")
    ways: dict[str, tuple[str, ...] | None] = {}
    waiting: list[tuple[str, tuple[str, ...] | None]] = [(entry, (entry,)) for entry in (SET_UP, PLAY_ROUND)]
    while waiting:
        name, way = waiting.pop()
        if name not in ways or ways[name] not in (way, None):
            ways[name] = way = None if name in ways else way
            waiting += [(callee, way and (*way, callee)) for callee in runs[name]]
    return ways
