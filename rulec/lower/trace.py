"""Rules that say what they do: each step as it starts, and each value as it is set."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.rules import Rules
from rulec.ir.walk import rebuilt

N = TypeVar("N", bound=n.Node)


def traced(rules: Rules) -> Rules:
    def say(statement: n.Node, *parts: str | n.Expr) -> n.Say:
        return n.Say(statement.span, build.players(rules.seating, statement.span), n.Text(statement.span, parts))

    def named(values: tuple[n.Expr, ...]) -> tuple[list[n.Let], tuple[n.Expr, ...], Sequence[str | n.Expr]]:
        lets = [n.Let(value.span, rules.slots.local("value", value.type, value.span), value) for value in values]
        return lets, tuple(let.local for let in lets), [part for let in lets for part in (", ", let.local)][1:]

    def rewrite(node: n.Node) -> n.Node | list[n.Node]:
        match node:
            case n.Let(local=local) | n.Assign(target=n.Local() as local) | n.Ask(choice=n.Clause(locals=(local,))):
                return [node, say(node, f"{local.name} = ", local)]
            case n.Assign(target=n.Read() as target):
                lets, indices, shown = named(target.indices)
                target = replace(target, indices=indices)
                place = ["[", *shown, "]"] if shown else []
                return [*lets, replace(node, target=target), say(node, target.field.name, *place, " = ", target)]
            case n.Run() | n.Attempt():
                run = node if isinstance(node, n.Run) else node.run
                lets, arguments, shown = named(run.arguments)
                run = replace(run, arguments=arguments)
                return [
                    *lets,
                    say(node, f"{run.name}(", *shown, ")"),
                    run if isinstance(node, n.Run) else replace(node, run=run),
                ]
            case n.Expect():
                return [node, say(node, f"{node.condition.span.brief} holds")]
        return node if isinstance(node, n.Expr) else inside(node)

    def inside(node: N) -> N:
        return rebuilt(node, rewrite)

    return replace(
        rules,
        steps={name: inside(step) for name, step in rules.steps.items()},
        phases={name: inside(phase) for name, phase in rules.phases.items()},
        examples=tuple(map(inside, rules.examples)),
    )
