"""The statements of a block, each with the conditions under which it runs, and with every `let` written out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.walk import free_locals, substituted, uses_chance, walk

N = TypeVar("N", bound=n.Node)


@dataclass(frozen=True)
class Path:
    names: Mapping[int, n.Expr] = field(default_factory=dict)  # what each `let` and parameter stands for
    conditions: tuple[n.Expr, ...] = ()
    loops: tuple[n.Clause | n.While, ...] = ()

    def written_out(self, node: N) -> N:
        return substituted(node, self.names)

    def given(self, condition: n.Expr) -> Path:
        return replace(self, conditions=(*self.conditions, *build.conjuncts(self.written_out(condition))))

    def into(self, callee: r.Step | r.Phase, run: n.Run) -> Path:
        given = zip(callee.parameters, run.arguments, strict=True)
        return replace(self, names={parameter.slot: self.written_out(value) for parameter, value in given})


def along(block: n.Block, path: Path) -> Iterator[tuple[n.Statement, Path]]:
    """Yield every statement. A name that is chosen, drawn or changed later is left as it is."""
    changed = {part.target for part in walk(*block) if isinstance(part, n.Assign)}
    for statement in block:
        yield statement, path
        match statement:
            case n.Let(local=local, value=value) if local not in changed and not uses_chance(value):
                path = replace(path, names={**path.names, local.slot: path.written_out(value)})
            case n.If():
                otherwise = path.given(build.test(Operator.NOT, statement.condition))
                yield from along(statement.then, path.given(statement.condition))
                yield from along(statement.otherwise, otherwise)
                if statement.then and isinstance(statement.then[-1], n.Leave):
                    path = otherwise
            case n.For():
                inside = replace(path, loops=(*path.loops, path.written_out(statement.clause)))
                yield from along(statement.body, inside.given(statement.clause.condition))
            case n.While():
                yield from along(statement.body, replace(path, loops=(*path.loops, statement)))


def lines_of(step: r.Step) -> list[n.Block]:
    return [*(hook.body for hook in step.before), step.body, *(hook.body for hook in step.after)]


def needs_only(node: n.Node, *known: n.Local) -> bool:
    """Say whether a formula can be worked out from the position and these names."""
    return not uses_chance(node) and set(free_locals(node)) <= set(known)


def opened(call: n.Call, rules: r.Rules) -> n.Expr:
    """Return the formula of the rule that is called, with the call's arguments in it."""
    rule = rules.rules[call.name]
    return substituted(
        rule.body, {name.slot: value for name, value in zip(rule.parameters, call.arguments, strict=True)}
    )
