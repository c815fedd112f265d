"""Work out once, before a loop, what is the same on every pass through it.

`for t in held: if borders[t] & ~owner_index[p]` reads `owner_index[p]` before the loop. Only functions that leave
the state alone are rewritten.
"""

from __future__ import annotations

from rulec.ir import nodes as n
from rulec.ir.types import ListOf, Maybe
from rulec.ir.walk import rebuilt, walk
from rulec.lower import machine as m


def hoist_reads(function: m.Function, fresh: m.Fresh) -> m.Function:
    """A read is moved only if its indices are parameters that cannot be none: no check can be guarding it."""
    steady = {local for local in function.parameters if not isinstance(local.type, Maybe)}

    def is_steady(node: n.Node) -> bool:
        if not isinstance(node, n.Read) or not node.indices or isinstance(node.type, ListOf):
            return False
        return all(index in steady for index in node.indices)

    def around_loops(node: n.Node) -> n.Node | list[m.Statement]:
        if isinstance(node, m.If):
            return rebuilt(node, around_loops)
        if not isinstance(node, m.Each):
            return node
        reads = dict.fromkeys(part for part in walk(*node.body) if isinstance(part, n.Read) and is_steady(part))
        held = {read: fresh(f"the_{read.field.name}", read.type, read.span) for read in reads}

        def replaced(part: n.Node) -> n.Node:
            return held[part] if isinstance(part, n.Read) and part in held else rebuilt(part, replaced)

        return [*(m.Set(read.span, local, read) for read, local in held.items()), rebuilt(node, replaced)] if held else node

    return function if function.role in ("step", "example", "words") else rebuilt(function, around_loops)
