"""Uses a value that is at hand instead of reading it again, and drops a check whose outcome is known.

Inside `while armies[t] > 1`, the range of `armies[t]` starts at 2, so `armies[t] - 1` is never below 0.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeAlias

from rulec.ir import nodes as n
from rulec.ir.build import FALSE, TRUE
from rulec.ir.operators import MIRRORED, OPPOSITE, Operator
from rulec.ir.types import Number, SetOf
from rulec.ir.walk import rebuilt, walk
from rulec.lower import machine as m
from rulec.lower import ranges
from rulec.lower.tidying import drop_unread, is_idle

Place: TypeAlias = int | n.Field | None  # a local's slot, a field, or any field at all
# What may stand for an expression, which can be itself in a narrower range, and the places that this hangs on.
Known: TypeAlias = dict[n.Expr, tuple[n.Expr, set[Place]]]
FOLDED = {
    *OPPOSITE,
    Operator.AND,
    Operator.OR,
    Operator.NOT,
    Operator.ADD,
    Operator.SUBTRACT,
    Operator.MIN,
    Operator.MAX,
}


def forwarded(function: m.Function) -> m.Function:
    function = replace(function, body=_block(function.body, {}))
    while (tidier := drop_unread(function)) is not function:
        function = tidier
    return function


def _block(block: m.Block, known: Known) -> m.Block:
    """Rewrite a block, and leave in `known` what holds at its end."""
    return tuple(new for statement in block for new in _statement(statement, known))


def _statement(s: m.Statement, known: Known) -> m.Block:
    match s:
        case m.If():
            return _branching(s, known)
        case m.Loop():
            _forget(known, s)
            condition = _using(s.condition, known)
            return (replace(s, condition=condition, body=_block(s.body, _supposing(condition, True, known))),)
        case m.Each():
            source = _using(s.source, known)
            _forget(known, s)
            return (replace(s, source=source, body=_block(s.body, dict(known))),)
        case m.Set():
            target = s.target if isinstance(s.target, n.Local) else rebuilt(s.target, lambda i: _using(i, known))
            value = _using(s.value, known)
            _forget(known, s)
            if _written(s).isdisjoint(_read(value, *getattr(target, "indices", ()))):
                if isinstance(value, n.Local | n.Const):
                    _note(known, target, value)
                elif isinstance(value, n.Read | n.Lookup) and isinstance(target, n.Local):
                    _note(known, value, target)
                    for test, (outcome, _) in list(known.items()):
                        if isinstance(test, n.Op) and test.arguments[0] == value:
                            _note(known, replace(test, arguments=(target, *test.arguments[1:])), outcome)
            if isinstance(target, n.Local) and target not in known and isinstance(value.type, Number):
                _note(known, target, replace(target, type=value.type))
            return (replace(s, target=target, value=value),)
        case m.Flip():
            s = replace(s, member=_using(s.member, known), condition=_using(s.condition, known))
            if s.condition == FALSE:
                return ()
        case m.Checked():
            s = replace(s, value=rebuilt(s.value, lambda part: _using(part, known)))
            if not any(ranges.may_overflow(s.value)):
                return _statement(m.Set(s.span, s.target, s.value), known)
            _forget(known, s)
            fitting = ranges.result_type(s.value.type, s.value.operator, s.value.arguments)
            _note(known, s.target, replace(s.target, type=fitting))
            return (s,)
        case m.Run():
            s = replace(s, arguments=tuple(_using(argument, known) for argument in s.arguments))
        case m.Fail() | m.Return():
            s = _using(s, known)
    _forget(known, s)
    return (s,)


def _branching(s: m.If, known: Known) -> m.Block:
    condition = _using(s.condition, known)
    if isinstance(condition, n.Const):
        return _block(s.then if condition.value else s.otherwise, known)
    ways = _supposing(condition, True, known), _supposing(condition, False, known)
    then, otherwise = _block(s.then, ways[0]), _block(s.otherwise, ways[1])
    first, *others = [way for way, block in zip(ways, (then, otherwise), strict=True) if not _leaves(block)] or [{}]
    known.clear()
    known.update({e: fact for e, fact in first.items() if all(other.get(e) is fact for other in others)})
    return (replace(s, condition=condition, then=then, otherwise=otherwise),)


def _supposing(condition: n.Expr, holds: bool, known: Known) -> Known:
    """Return what is known where a condition holds, or where it does not."""
    known = dict(known)
    match condition:
        case n.Op(operator=Operator.NOT, arguments=(inner,)):
            return _supposing(inner, not holds, known)
        case n.Op(operator=Operator.AND | Operator.OR, arguments=(a, b)) if holds == (
            condition.operator is Operator.AND
        ):
            return _supposing(b, holds, _supposing(a, holds, known))
        case n.Op(operator=which, arguments=(a, b)) if which in OPPOSITE:
            _note(known, replace(condition, operator=OPPOSITE[which]), FALSE if holds else TRUE)
            which = which if holds else OPPOSITE[which]
            _narrow(known, a, which, b)
            _narrow(known, b, MIRRORED[which], a)
    _note(known, condition, TRUE if holds else FALSE)
    return known


def _narrow(known: Known, e: n.Expr, comparison: Operator, other: n.Expr) -> None:
    if isinstance(e, n.Local | n.Read) and isinstance(e.type, Number) and isinstance(other.type, Number):
        low, high = e.type.low, e.type.high
        if comparison in (Operator.MORE, Operator.AT_LEAST, Operator.EQUAL):
            low = max(low, other.type.low + (comparison is Operator.MORE))
        if comparison in (Operator.LESS, Operator.AT_MOST, Operator.EQUAL):
            high = min(high, other.type.high - (comparison is Operator.LESS))
        if low <= high:
            _note(known, e, replace(e, type=Number(low, high)))


def _using(node: Any, known: Known) -> Any:
    node = rebuilt(node, lambda part: _using(part, known))
    if isinstance(node, n.Op) and node.operator in FOLDED:
        node = ranges.make(node.span, node.type, node.operator, node.arguments, is_idle)
    if not isinstance(node, n.Local | n.Read | n.Lookup | n.Op) or node not in known:
        return node
    value = known[node][0]
    if value != node:
        value = _using(value, known)
    if isinstance(node.type, Number) and isinstance(value.type, Number):
        both = Number(max(node.type.low, value.type.low), min(node.type.high, value.type.high))
        return replace(value, type=both) if both.low <= both.high else node
    fits = not isinstance(value, n.Const) or value.type == node.type  # `none` may not
    return replace(value, type=node.type) if fits else node


def _note(known: Known, e: n.Expr, value: n.Expr) -> None:
    """Note what may stand for an expression. Sets are left alone, since the printers go by where one comes from."""
    places = _read(e, value)
    if not isinstance(e.type, SetOf) and m.WORK not in places and is_idle(e):
        known[e] = value, places | ({None} if any(isinstance(place, n.Field) for place in places) else set())


def _forget(known: Known, statement: m.Statement) -> None:
    written = _written(statement)
    for e in [e for e, (_, places) in known.items() if not places.isdisjoint(written)]:
        del known[e]


def _read(*nodes: n.Node) -> set[Place]:
    return {p.slot if isinstance(p, n.Local) else p.field for p in walk(*nodes) if isinstance(p, n.Local | n.Read)}


def _written(statement: m.Statement) -> set[Place]:
    found: set[Place] = set()
    for part in walk(statement):
        match part:
            case m.Set() | m.Checked() | m.Append() | m.Flip():
                found.add(part.target.slot if isinstance(part.target, n.Local) else part.target.field)
            case m.Each():
                found |= _read(*part.locals)
            case m.Decide():
                found |= _read(*part.answers)
            case m.Run():
                found |= {None, *_read(*filter(None, [part.result]))}
    return found


def _leaves(block: m.Block) -> bool:
    return bool(block) and isinstance(block[-1], m.Return | m.Fail | m.Finish | m.Break)
