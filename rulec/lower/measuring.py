"""Taking a spec's measures. A game pays for one only if its field has been set to none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE, test
from rulec.ir.conventions import PLAY_ROUND
from rulec.ir.operators import Operator
from rulec.ir.types import NUMBER, Maybe
from rulec.ir.walk import rebuilt
from rulec.lower import machine as m
from rulec.lower.flatten import Flattener
from rulec.lower.simplify import Simplifier

WANTED = Maybe(NUMBER)


def add_measuring(simplifier: Simplifier, functions: dict[str, m.Function]) -> tuple[n.Field, ...]:
    rules = simplifier.rules
    fields = {n.Field(f"measure {each.name}", (), WANTED, built_in=True): each for each in rules.measures}
    if not fields:
        return ()

    def before_the_end(node: n.Node) -> Any:
        if isinstance(node, m.Finish):
            return [m.Run(node.span, m.MEASURE_END, ()), node]
        return rebuilt(node, before_the_end) if isinstance(node, m.If | m.Loop | m.Each) else node

    functions.update({name: rebuilt(f, before_the_end) for name, f in functions.items() if f.role == "step"})
    functions[m.MEASURE_END] = _taking(simplifier, m.MEASURE_END, list(fields.items()))
    functions[m.MEASURE_ROUND] = _taking(simplifier, m.MEASURE_ROUND, [x for x in fields.items() if x[1].moment])
    whole = functions[PLAY_ROUND]
    inner = "(a round)"
    functions[inner] = replace(whole, name=inner)
    functions[PLAY_ROUND] = replace(whole, body=tuple(m.Run(whole.span, step, ()) for step in (inner, m.MEASURE_ROUND)))
    return tuple(fields)


def _taking(simplifier: Simplifier, name: str, measures: Sequence[tuple[n.Field, r.Measure]]) -> m.Function:
    out = Flattener(simplifier)
    for field, measure in measures:
        span = measure.span
        moment = simplifier.expr(measure.moment or TRUE, {})
        with out.when(
            build.all_of(test(Operator.EQUAL, build.read(field), n.Const(span, WANTED, WANTED.none)), moment)
        ):
            value = out.atom(simplifier.expr(measure.value, {}))
            kind = value.type
            with out.when(
                test(Operator.UNEQUAL, value, n.Const(span, kind, kind.none)) if isinstance(kind, Maybe) else TRUE
            ):
                out.emit(m.Set(span, build.read(field), value))
    return out.function(simplifier.rules.span, name, "step", ())
