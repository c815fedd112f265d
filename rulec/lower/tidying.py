"""Drop assignments to locals that nothing else reads, and loops and branches with nothing in them.

Whatever calls a function or draws on chance stays, as it has an effect.
"""

from __future__ import annotations

from collections import Counter

from rulec.ir import nodes as n
from rulec.ir.walk import is_draw, rebuilt, walk
from rulec.lower import machine as m


def drop_unread(function: m.Function) -> m.Function:
    parts = list(walk(*function.body))
    reads = Counter(part.slot for part in parts if isinstance(part, n.Local))
    for part in parts:
        if isinstance(part, m.Set) and isinstance(part.target, n.Local):
            adds_to_it = isinstance(part.value, n.Op) and part.target in part.value.arguments and is_idle(part.value)
            reads[part.target.slot] -= 1 + adds_to_it

    def rewrite(node: n.Node) -> n.Node | list[n.Node]:
        match rebuilt(node, rewrite) if isinstance(node, m.If | m.Loop | m.Each) else node:
            case m.Set(target=n.Local(slot=slot), value=value) if not reads[slot] and is_idle(value):
                return []
            case m.If(then=(), otherwise=(), condition=head) | m.Each(body=(), source=head) if is_idle(head):
                return []
            case kept:
                return kept

    return rebuilt(function, rewrite)


def is_idle(node: n.Node) -> bool:
    return not any(isinstance(part, n.Call) or is_draw(part) for part in walk(node))
