"""Writes small changes to the author's lines into one game, each behind a switch, so that one compilation serves all.

`armies[t] > 2` becomes `armies[t] >= 2 if switch == 1 else armies[t] > (3 if switch == 2 else 2)`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from rulec.check.search.marks import with_fields
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, Number
from rulec.ir.walk import rebuilt, walk
from rulec.runtime.shapes import LARGEST
from rulec.source import Span

SWITCH = n.Field("(switch)", (), COUNT)
NEAR = {
    Operator.LESS: Operator.AT_MOST,
    Operator.MORE: Operator.AT_LEAST,
    Operator.EQUAL: Operator.UNEQUAL,
    Operator.AND: Operator.OR,
}
NEAR |= {other: one for one, other in NEAR.items()}
DROPPABLE = (n.Assign, n.Run, n.Reset, n.End, n.Leave)
LEFT_OUT = "it is left out"


class Mutant(NamedTuple):
    span: Span
    change: str


def with_mutants(rules: r.Rules, is_wanted: Callable[[Span], bool]) -> tuple[r.Rules, list[Mutant]]:
    """The first mutant is chosen by a switch of 1."""
    mutants: list[Mutant] = []

    def switch(span: Span, change: str) -> n.Expr:
        mutants.append(Mutant(span, change))
        return build.test(Operator.EQUAL, build.read(SWITCH), build.number(len(mutants)))

    def either(span: Span, change: str, mutant: n.Expr, usual: n.Expr) -> n.Expr:
        type_ = Number() if isinstance(usual.type, Number) else usual.type
        return n.Conditional(span, type_, switch(span, change), mutant, usual)

    def mutated(node: Any) -> Any:
        if isinstance(node, n.Text | n.Say) or (isinstance(node, n.If | n.For) and _only_tells(node)):
            return node  # no example can hear what is said
        if isinstance(node, n.Row):
            return replace(node, value=mutated(node.value))
        if isinstance(node, r.State):
            return replace(node, initial=mutated(node.initial))
        usual = rebuilt(node, mutated)
        span = node.span
        if not is_wanted(span):
            return usual
        match node:
            case n.Const(value=value) if node.type is BOOL and span.text in ("true", "false"):
                other = n.Const(span, BOOL, 1 - value)
                return either(span, f"`{span.text}` becomes `{BOOL.members[1 - value]}`", other, usual)
            case n.Const(type=Number(), value=value) if span.text == str(value) and abs(value) < LARGEST:
                for near in (value - 1, value + 1) if value else (1,):
                    usual = either(span, f"{value} becomes {near}", build.number(near), usual)
            case n.Op(operator=operator) if operator in NEAR and _is_written(node):
                change = f"`{operator}` becomes `{NEAR[operator]}`"
                return either(span, change, replace(node, operator=NEAR[operator]), usual)
            case r.Requirement():
                return replace(usual, condition=build.any_of(switch(span, LEFT_OUT), usual.condition))
            case r.Rule():
                it = next((part for part in walk(node.body) if isinstance(part, n.It)), None)
                body = n.Conditional(span, node.type, switch(span, LEFT_OUT), it, usual.body) if it else usual.body
                return replace(usual, body=body, setting=False)
            case _ if isinstance(node, DROPPABLE):
                change = LEFT_OUT if span.text.strip() == span.source.lines[span.line - 1].strip() else ""
                return n.If(span, switch(span, change or f"`{span.brief}` is left out"), (), (usual,))
        return usual

    changed = replace(
        rules,
        state={name: mutated(state) for name, state in rules.state.items()},
        rules={name: mutated(rule) for name, rule in rules.rules.items()},
        steps={name: mutated(step) for name, step in rules.steps.items()},
        phases={name: mutated(phase) for name, phase in rules.phases.items()},
    )
    return with_fields(changed, SWITCH), mutants


def _is_written(node: n.Op) -> bool:
    """Say whether the author wrote this operator, and the compiler did not make it."""
    left, right = node.arguments[0].span, node.arguments[-1].span
    return left.source is right.source and left.source.text[left.end : right.start].strip("() \n") == str(node.operator)


def _only_tells(statement: n.Node) -> bool:
    return not any(isinstance(part, (*DROPPABLE, n.Ask)) for part in walk(statement))
