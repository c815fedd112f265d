"""Keep each index in step with its field.

Where `owner_index` is read anywhere, `owner[t] = p` also takes `t` out of the old owner's set and puts it in p's.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.walk import rebuilt
from rulec.lower import machine as m
from rulec.lower.flatten import Flattener
from rulec.lower.simplify import Simplifier


def maintain_indexes(function: m.Function, indexes: Mapping[n.Field, n.Field], simplifier: Simplifier) -> m.Function:
    def rewrite(node: n.Node) -> n.Node | list[m.Statement]:
        if not isinstance(node, m.Set):
            return rebuilt(node, rewrite) if isinstance(node, m.If | m.Loop | m.Each) else node
        if not isinstance(node.target, n.Read) or (index := indexes.get(node.target.field)) is None:
            return node
        out = Flattener(simplifier)

        def settled(name: str, value: n.Expr) -> n.Expr:
            if isinstance(value, n.Const | n.Local):
                return value
            local = simplifier.fresh(name, value.type, node.span)
            out.assign(local, value)
            return local

        place, value = settled("place", node.target.indices[0]), settled("value", node.value)
        target, single = replace(node.target, indices=(place,)), n.Op(node.span, index.type, "single", (place,))
        for operator, holder in (("difference", build.read(index, target)), ("union", build.read(index, value))):
            out.emit(m.Set(node.span, holder, n.Op(node.span, index.type, operator, (holder, single))))
        return [*out.block, m.Set(node.span, target, value)]

    return rebuilt(function, rewrite) if function.role in ("step", "example") else function
