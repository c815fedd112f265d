"""The built-in functions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from typing import assert_never

from rulec import limits
from rulec.findings import counted
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import BY_NAME, IN_STEPS, ITEMS, Operator
from rulec.ir.primitives import Takes
from rulec.ir.types import NUMBER, Kind, ListOf, Number, Record, SetOf, Type, item_of
from rulec.irbuild.coercion import mismatch, present, settled
from rulec.irbuild.expressions import as_list, check, clause, fold, fold_value, infer
from rulec.irbuild.scope import Function, Scope, reject
from rulec.source import Span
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
    return reduce(lambda a, b: n.Op(call.span, NUMBER, BY_NAME[how], (a, b)), values)


def _operation(operator: Operator, call: t.Call, scope: Scope, expected: Type | None) -> n.Expr:
    built_in = operator.facts.built_in
    assert built_in
    if call.arguments and isinstance(keyed := call.arguments[0], t.Keyed) and str(operator) in n.SORTINGS:
        return _by_keys("ascending" if operator is Operator.ASCENDING else "descending", keyed, scope, call.span)
    if operator.facts.is_chance:
        _by_chance(call, scope)
    given = zip(_given(call, *built_in.parameters), built_in.parameters.values(), strict=True)
    arguments = tuple(_argument(node, takes, scope, expected) for node, takes in given)
    return n.Op(call.span, built_in.result(*(argument.type for argument in arguments)), operator, arguments)


def _by_keys(how: n.Sorting, keyed: t.Keyed, scope: Scope, span: Span) -> n.Expr:
    """Sort by the last key first. Each later sorting keeps ties as it finds them."""
    if len(keyed.keys) > limits.PARAMETERS:
        raise reject("limit", f"There can be at most {limits.PARAMETERS} keys", keyed.keys[-1].span)
    items = clause(keyed.clause, scope.pure())
    type_ = items.locals[0].type
    assert not isinstance(type_, SetOf | ListOf)
    for written in reversed(keyed.keys):
        inner = scope.inner()
        local = inner.locals[items.locals[0].name] = items.locals[0]
        key = present(settled(infer(written, inner), "let x: Count? = none"))
        if item_of(key.type):
            raise mismatch(key, "a number to sort by", "`count(…)` gives how many it has.")
        sorting = n.Fold(span, ListOf(type_), how, (items,), key)
        items = n.Clause(span, (scope.game.new_local(local.name, type_, local.span),), sorting, build.TRUE)
    return sorting


def _argument(node: t.Expr, takes: Takes, scope: Scope, expected: Type | None) -> n.Expr:
    match takes:
        case Takes.NUMBER:
            return check(node, scope, NUMBER)
        case Takes.TERRITORY:
            return check(node, scope, scope.game.kinds.board.territory)
        case Takes.TERRITORIES:
            return check(node, scope, SetOf(scope.game.kinds.board.territory))
        case Takes.MEMBER:
            member = present(infer(node, scope))
            if not isinstance(member.type, Kind):
                raise mismatch(member, "a member of a kind")
            return member
        case Takes.SORTABLE:
            values = as_list(node, scope, item_of(expected))
            if not isinstance(item_of(values.type), Number | Kind | Record):
                raise mismatch(values, "a list that cannot hold none")
            return values
        case Takes.COLLECTION:
            if isinstance(node, t.Generator):
                return fold("set", node, scope, node.span, expected)
            options = settled(infer(node, scope, expected), "let s: set of Territory = {}")
            if item_of(options.type) is None:
                raise mismatch(options, "a set or a list")
            return options
        case Takes.ANYTHING:
            return settled(infer(node, scope, expected), "let x: Player? = none")
        case _:
            assert_never(takes)


def _die(call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    _by_chance(call, scope)
    sides = check(_given(call, "sides")[0], scope, NUMBER)
    return fold_value("sum", n.Op(call.span, ListOf(NUMBER), Operator.ROLL, (build.number(1), sides)), scope)


def _of_map(table: str, call: t.Call, scope: Scope, _: Type | None) -> n.Expr:
    constants: n.Constants = getattr(scope.game.kinds.board, table)
    [index] = _given(call, constants.kind.name.lower())
    return n.Lookup(call.span, constants.type, constants, check(index, scope, constants.kind))


def _zip(call: t.Call, _: Scope, __: Type | None) -> n.Expr:
    hint = "It goes: `for a, b in zip(one_list, another):`."
    raise reject("type-mismatch", "`zip` takes two lists or more, and stands only after `for … in`", call.span, hint)


def _over_items(how: n.Folding, meaning: str) -> Function:
    if how in ("min", "max"):
        return Function(partial(_extreme, how), f"{how}(a, b, …)\n{how}(items)", f"{meaning} {ITEMS}")
    return Function(partial(_folding, how), f"{how}(items)", f"{meaning} {ITEMS}")


# The functions that are no single operator, and then those that are.
FUNCTIONS: dict[str, Function] = {
    "count": _over_items("count", "How many there are."),
    "sum": _over_items("sum", "Their total."),
    "any": _over_items("any", "Whether one or more are true."),
    "all": _over_items("all", "Whether none is false."),
    "first": _over_items("first", "The first of them."),
    "last": _over_items("last", "The last of them."),
    "min": _over_items("min", "The lowest."),
    "max": _over_items("max", "The highest."),
    "zip": Function(_zip, "for a, b in zip(one_list, another)", "Pairs, for as long as both lists last."),
    "die": Function(_die, "die(sides)", f"One die. {IN_STEPS}"),
    "neighbours": Function(
        partial(_of_map, "neighbours"), "neighbours(territory)", "The territories that it borders or reaches."
    ),
    "continent": Function(
        partial(_of_map, "continent_of"), "continent(territory)", "The continent that it is listed under."
    ),
    "territories": Function(
        partial(_of_map, "territories"), "territories(continent)", "The territories that a continent pays for."
    ),
    "bonus": Function(partial(_of_map, "bonus"), "bonus(continent)", "The bonus that the map gives it."),
    "card_suit": Function(partial(_of_map, "suit"), "card_suit(territory)", "1, 2 or 3, for the symbol on its card."),
} | {
    name: Function(partial(_operation, operator), f"{name}({', '.join(built_in.parameters)})", built_in.meaning)
    for name, operator in BY_NAME.items()
    if (built_in := operator.facts.built_in)
}
