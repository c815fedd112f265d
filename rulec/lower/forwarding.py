"""Uses a value that is at hand instead of reading it again, and drops a check that has just been passed."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeAlias

from rulec.ir import nodes as n
from rulec.ir.build import FALSE
from rulec.ir.operators import Operator
from rulec.ir.types import Number, SetOf
from rulec.ir.walk import rebuilt, walk
from rulec.lower import machine as m
from rulec.lower.tidying import drop_unread

Place: TypeAlias = int | n.Field | None  # a local's slot, a field, or any field at all
Known: TypeAlias = dict[n.Expr, tuple[n.Local | n.Const, set[Place]]]  # each with the places that it hangs on


def forwarded(function: m.Function) -> m.Function:
    return drop_unread(replace(function, body=_block(function.body, {})))


def _block(block: m.Block, known: Known) -> m.Block:
    """Rewrite a block, and leave in `known` what holds at its end."""
    return tuple(new for statement in block for new in _statement(statement, known))


def _statement(s: m.Statement, known: Known) -> m.Block:
    match s:
        case m.If():
            return _branching(s, known)
        case m.Loop():
            _forget(known, s)
            return (replace(s, condition=_using(s.condition, known), body=_block(s.body, dict(known))),)
        case m.Each():
            source = _using(s.source, known)
            _forget(known, s)
            return (replace(s, source=source, body=_block(s.body, dict(known))),)
        case m.Set():
            target = s.target if isinstance(s.target, n.Local) else rebuilt(s.target, lambda i: _using(i, known))
            value = _using(s.value, known)
            _forget(known, s)
            if _written(s).isdisjoint(_read(value, *getattr(target, "indices", ()))):
                _note(known, *((value, target) if isinstance(value, n.Read) else (target, value)))
            return (replace(s, target=target, value=value),)
        case m.Flip():
            s = replace(s, member=_using(s.member, known), condition=_using(s.condition, known))
        case m.Checked():
            s = replace(s, value=rebuilt(s.value, lambda part: _using(part, known)))
        case m.Run():
            s = replace(s, arguments=tuple(_using(argument, known) for argument in s.arguments))
        case m.Fail() | m.Return():
            s = _using(s, known)
    _forget(known, s)
    return (s,)


def _branching(s: m.If, known: Known) -> m.Block:
    condition = _using(s.condition, known)
    match known[condition][0] if condition in known else condition:
        case n.Const(value=value):
            return _block(s.then if value else s.otherwise, known)
        case n.Op(operator=Operator.NOT, arguments=(n.Const(value=value),)):
            return _block(s.otherwise if value else s.then, known)
    ways = dict(known), dict(known)
    then, otherwise = _block(s.then, ways[0]), _block(s.otherwise, ways[1])
    if not any(isinstance(part, n.Call) for part in walk(condition)):
        _note(ways[1], condition, FALSE)
    first, *others = [way for way, block in zip(ways, (then, otherwise), strict=True) if not _leaves(block)] or [{}]
    known.clear()
    known.update({e: fact for e, fact in first.items() if all(other.get(e) is fact for other in others)})
    return (replace(s, condition=condition, then=then, otherwise=otherwise),)


def _using(node: Any, known: Known) -> Any:
    node = rebuilt(node, lambda part: _using(part, known))
    if not isinstance(node, n.Local | n.Read) or node not in known:
        return node
    value = known[node][0]
    fits = isinstance(value, n.Local) or value.type == node.type or isinstance(node.type, Number)  # `none` may not
    return replace(value, type=node.type) if fits else node


def _note(known: Known, e: n.Expr, value: n.Expr) -> None:
    """Note what a statement makes known.

    Sets are left alone, since the printers go by where one comes from. Any call adds to the work.
    """
    if isinstance(value, n.Local | n.Const) and not isinstance(e.type, SetOf):
        places = _read(e, value)
        if m.WORK not in places and not any(isinstance(part, n.Call) for part in walk(e)):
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
