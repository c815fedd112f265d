"""Drop assignments to locals that nothing reads, unless working them out has an effect."""

from __future__ import annotations

from collections import Counter

from rulec.ir import nodes as n
from rulec.ir.walk import is_draw, rebuilt, walk
from rulec.lower import machine as m


def drop_unread(function: m.Function) -> m.Function:
    parts = list(walk(*function.body))
    mentions = Counter(part.slot for part in parts if isinstance(part, n.Local))
    mentions.subtract(
        part.target.slot for part in parts if isinstance(part, m.Set) and isinstance(part.target, n.Local)
    )

    def rewrite(node: n.Node) -> n.Node | list[n.Node]:
        if isinstance(node, m.Set) and isinstance(node.target, n.Local) and not mentions[node.target.slot]:
            value = node.value
            return node if isinstance(value, n.Call) or is_draw(value) else []
        return rebuilt(node, rewrite) if isinstance(node, m.If | m.Loop | m.Each) else node

    return rebuilt(function, rewrite) if 0 in mentions.values() else function
