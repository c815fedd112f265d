"""Names and types of a measure."""

from __future__ import annotations

from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL, Record, core_of, item_of
from rulec.irbuild.expressions import check, infer
from rulec.irbuild.scope import Scope, reject
from rulec.syntax import tree as t


def check_measure(node: t.Measure, scope: Scope) -> r.Measure:
    value: n.Expr = infer(node.value, scope)
    if item_of(value.type) or isinstance(core_of(value.type), Record):
        hint = "A measure is one number, member or truth. Try `count(…)`."
        raise reject("type-mismatch", f"`{node.name.text}` has several values", node.value.span, hint)
    moment = check(node.moment, scope, BOOL) if node.moment else None
    return r.Measure(node.span, node.name.text, node.title.text, value, moment)
