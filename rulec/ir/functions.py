"""The built-in functions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce

from rulec.findings import counted
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.coercion import mismatch, present, settled
from rulec.ir.expressions import as_list, check, fold, fold_value, infer
from rulec.ir.scope import BuiltIn, Scope, reject
from rulec.ir.types import NUMBER, Kind, ListOf, Number, SetOf, Type, item_of
from rulec.syntax import tree as t


def _given(call: t.Call, *wanted: str) -> Sequence[t.Expr]:
    if len(call.arguments) != len(wanted):
        message = f"`{call.name.text}` takes {counted(len(wanted), 'value')}, but is given {len(call.arguments)}"
        raise reject("type-mismatch", message, call.span, f"It goes: `{call.name.text}({', '.join(wanted)})`.")
    return call.arguments


def _by_chance(call: t.Call, scope: Scope) -> None:
    if scope.place == "formula":
        hint = "Rules, requirements and options give the same answer every time. Roll in a step, and keep the result."
        raise reject("type-mismatch", f"`{call.name.text}` can be used only in a step", call.span, hint)


def _folding(how: n.Folding, call: t.Call, scope: Scope, expected: Type | None) -> n.Expr:
    [values] = _given(call, "values")
    return fold(how, values, scope, call.span, expected if how in ("first", "last") else None)


def _extreme(how: n.Folding, call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    if len(call.arguments) < 2:
        return _folding(how, call, scope, None)
    if len(call.arguments) > 30:
        raise reject("limit", f"`{how}` compares at most 30 values written out", call.span, "Put them in a list.")
    values = [check(argument, scope, NUMBER) for argument in call.arguments]
    return reduce(lambda a, b: n.Op(call.span, NUMBER, how, (a, b)), values)


def _abs(call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    [value] = _given(call, "number")
    return n.Op(call.span, NUMBER, "abs", (check(value, scope, NUMBER),))


def _position(call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    member = present(infer(_given(call, "member")[0], scope))
    if not isinstance(member.type, Kind):
        raise mismatch(member, "a member of a kind")
    return n.Op(call.span, NUMBER, "position", (member,))


def _ordered(call: t.Call, scope: Scope, expected: Type | None) -> n.Expr:
    values = as_list(_given(call, "values")[0], scope, item_of(expected))
    if not isinstance(item_of(values.type), Number | Kind):
        raise mismatch(values, "a list that cannot hold none")
    return n.Op(call.span, values.type, call.name.text, (values,))


def _roll(call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    _by_chance(call, scope)
    given = tuple(check(argument, scope, NUMBER) for argument in _given(call, "dice", "sides"))
    return n.Op(call.span, ListOf(NUMBER), "roll", given)


def _die(call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    _by_chance(call, scope)
    sides = check(_given(call, "sides")[0], scope, NUMBER)
    return fold_value("sum", n.Op(call.span, ListOf(NUMBER), "roll", (build.number(1), sides)), scope)


def _pick(call: t.Call, scope: Scope, expected: Type | None) -> n.Expr:
    _by_chance(call, scope)
    [given] = _given(call, "set")
    if isinstance(given, t.Generator):
        options: n.Expr = fold("set", given, scope, given.span, expected)
    else:
        options = settled(infer(given, scope, expected), "let s: set of Territory = {}")
    if (item := item_of(options.type)) is None:
        raise mismatch(options, "a set or a list")
    return n.Op(call.span, item, "pick", (options,))


def _of_map(table: str, call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    constants: n.Constants = getattr(scope.game.kinds.board, table)
    [index] = _given(call, constants.kind.name.lower())
    return n.Lookup(call.span, constants.type, constants, check(index, scope, constants.kind))


def _reachable(call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    territory = scope.game.kinds.board.territory
    start, through = _given(call, "start", "through")
    given = (check(start, scope, territory), check(through, scope, SetOf(territory)))
    return n.Op(call.span, SetOf(territory), "reachable", given)


def _revealed(call: t.Call, scope: Scope, expected: Type | None) -> n.Expr:
    value = settled(infer(_given(call, "secret")[0], scope, expected), "let x: Player? = none")
    return n.Op(call.span, value.type, "revealed", (value,))


def _zip(call: t.Call, _: Scope, __: Type | None) -> n.Expr:
    hint = "It goes: `for a, b in zip(one_list, another):`."
    raise reject("type-mismatch", "`zip` takes two lists or more, and stands only after `for … in`", call.span, hint)


FUNCTIONS: dict[str, BuiltIn] = {
    "count": partial(_folding, "count"),
    "sum": partial(_folding, "sum"),
    "any": partial(_folding, "any"),
    "all": partial(_folding, "all"),
    "first": partial(_folding, "first"),
    "last": partial(_folding, "last"),
    "min": partial(_extreme, "min"),
    "max": partial(_extreme, "max"),
    "abs": _abs,
    "position": _position,
    "ascending": _ordered,
    "descending": _ordered,
    "zip": _zip,
    "roll": _roll,
    "die": _die,
    "pick": _pick,
    "neighbours": partial(_of_map, "neighbours"),
    "continent": partial(_of_map, "continent_of"),
    "territories": partial(_of_map, "territories"),
    "bonus": partial(_of_map, "bonus"),
    "card_suit": partial(_of_map, "suit"),
    "reachable": _reachable,
    "revealed": _revealed,
}
