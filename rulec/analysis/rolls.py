"""Which values in events come from dice. Any other number may equal a secret roll by chance."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.walk import walk

Holder = n.Local | n.Field


def rolled_values(rules: r.Rules) -> Iterator[tuple[str, str]]:
    """Yield the place of a `say`, and a value as written there, wherever its step has made that value from a roll."""
    for step in (*rules.steps.values(), *rules.phases.values()):
        rolled: set[Holder] = set()
        for part in walk(step):
            for each in list(beneath(rules, part))[1:] if isinstance(part, n.Run) else [part]:
                rolled.update(_given_a_roll(each, rolled))
            if isinstance(part, n.Say):
                values = (
                    value for value in part.text.parts if not isinstance(value, str) and _is_rolled(value, rolled)
                )
                yield from ((str(part.span), " ".join(value.span.text.split())) for value in values)


def _given_a_roll(node: n.Node, rolled: set[Holder]) -> list[Holder]:
    match node:
        case n.Let() if _is_rolled(node.value, rolled):
            return [node.local]
        case n.Assign(target=target) if _is_rolled(node.value, rolled):
            return [target.field if isinstance(target, n.Read) else target]
        case n.Clause() if _is_rolled(node.source, rolled):
            return list(node.locals)
    return []


def _is_rolled(value: n.Node, rolled: set[Holder]) -> bool:
    return any(
        (isinstance(part, n.Op) and part.operator is Operator.ROLL)
        or (isinstance(part, n.Local) and part in rolled)
        or (isinstance(part, n.Read) and part.field in rolled)
        for part in walk(value)
    )
