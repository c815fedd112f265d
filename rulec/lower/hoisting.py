"""Work out once, before a loop, what is the same on every pass through it.

`for t in held: if borders[t] & ~owner_index[p]` reads `owner_index[p]` before the loop. Only functions that leave
the state alone are rewritten.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rulec.ir import nodes as n
from rulec.ir.build import TRUE
from rulec.ir.operators import Operator
from rulec.ir.types import ListOf, Maybe, SetOf
from rulec.ir.walk import rebuilt
from rulec.lower import machine as m


def hoist_reads(function: m.Function, fresh: m.Fresh, safe: Callable[[n.Node], bool]) -> m.Function:
    """Move reads out of loops, and rules that give a set and cannot fail.

    A read is moved only if its indices are parameters that cannot be none: no check can be guarding it.
    """
    steady = {local for local in function.parameters if not isinstance(local.type, Maybe)}

    def is_steady(node: n.Node) -> bool:
        if isinstance(node, n.Call):
            return isinstance(node.type, SetOf) and all(x in steady for x in node.arguments) and safe(node)
        if not isinstance(node, n.Read) or not node.indices or isinstance(node.type, ListOf):
            return False
        return all(index in steady for index in node.indices)

    def around_loops(node: n.Node) -> n.Node | list[m.Statement]:
        if isinstance(node, m.If):
            return rebuilt(node, around_loops)
        if not isinstance(node, m.Each):
            return node
        held: dict[n.Expr, n.Local] = {}

        def before_the_loop(name: str, value: n.Expr) -> n.Local:
            return held.setdefault(value, fresh(name, value.type, value.span))

        def replaced(part: n.Node) -> Any:
            match part:
                case n.Read() if is_steady(part):
                    return before_the_loop(part.field.name, part)
                case n.Call() if is_steady(part):
                    return before_the_loop(part.name, part)
                case n.Op(operator=Operator.DIFFERENCE, type=SetOf(kind=kind), arguments=(kept, dropped)) if is_steady(
                    dropped
                ):
                    rest = replace(part, arguments=(n.Const(part.span, part.type, kind.everyone), dropped))
                    return replace(
                        part,
                        operator=Operator.INTERSECTION,
                        arguments=(replaced(kept), before_the_loop("others", rest)),
                    )
            return rebuilt(part, replaced)

        body = rebuilt(replace(node, source=TRUE), replaced).body
        return [*(m.Set(value.span, local, value) for value, local in held.items()), replace(node, body=body)]

    return function if function.role in ("step", "example", "words") else rebuilt(function, around_loops)
