"""Write a short step out in the place where it is run.

A spec is cut into many small steps so that each can be amended, and in Python every call costs, a waiting one most.
Only a step that runs no other is written out, so the shape of the rules stays readable.
"""

from __future__ import annotations

from collections.abc import Mapping

from rulec.ir import nodes as n
from rulec.ir.walk import rebuilt, substituted, walk
from rulec.lower import machine as m

SHORT = 12  # statements


def inline_steps(functions: Mapping[str, m.Function]) -> dict[str, m.Function]:
    short = {name: function for name, function in functions.items() if _is_short(function)}

    def rewrite(node: n.Node) -> n.Node | list[m.Statement]:
        if isinstance(node, m.Run) and node.name in short:
            return _written_out(short[node.name], node)
        return rebuilt(node, rewrite) if isinstance(node, m.If | m.Loop | m.Each) else node

    return {name: rebuilt(f, rewrite) if f.role == "step" else f for name, f in functions.items()}


def _is_short(function: m.Function) -> bool:
    statements = [part for part in walk(*function.body) if isinstance(part, m.Statement)]
    plain = not any(isinstance(statement, m.Run | m.Return | m.Loop | m.Each) for statement in statements)
    return function.role == "step" and not function.results and plain and 0 < len(statements) <= SHORT


def _written_out(step: m.Function, run: m.Run) -> list[m.Statement]:
    given = list(zip(step.parameters, run.arguments, strict=True))
    direct = {parameter.slot: value for parameter, value in given if isinstance(value, n.Local | n.Const)}
    passed = [m.Set(run.span, parameter, value) for parameter, value in given if parameter.slot not in direct]
    return [m.Remark(step.span, step.name), *passed, *substituted(step, direct).body]
