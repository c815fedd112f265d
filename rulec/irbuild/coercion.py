"""Fitting a value to the type that its place needs."""

from __future__ import annotations

from rulec.ir import nodes as n
from rulec.ir.build import text
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, UNDECIDED, Kind, ListOf, Maybe, Number, SetOf, Type, core_of, described, item_of, join
from rulec.irbuild.scope import Rejected, reject


def coerce(value: n.Expr, wanted: Type, subject: n.Text | None = None) -> n.Expr:
    """Fit a value to a type. What may not fit, such as a number stored in a Count, is checked during play."""
    if join(value.type, wanted) is None:
        raise mismatch(value, described(wanted), _hint(value.type, wanted))
    if core_of(value.type) is UNDECIDED:
        return _decided(value, wanted)
    if join(value.type, wanted) == wanted:
        return value
    return n.Narrow(value.span, wanted, value, subject or text(value.span, f"`{value.span.brief}`"))


def present(value: n.Expr) -> n.Expr:
    """Turn a `T?` into a `T`, with a check that it is not none."""
    return coerce(value, value.type.inner) if isinstance(value.type, Maybe) else value


def unify(values: list[n.Expr]) -> tuple[Type, list[n.Expr]]:
    """Give one type to values that stand side by side."""
    common = values[0].type
    for value in values[1:]:
        joined = join(common, value.type)
        if joined is None:
            raise mismatch(value, f"{described(common)} (like `{values[0].span.brief}`)", _hint(value.type, common))
        common = joined
    return common, [coerce(value, common) for value in values]


def settled(value: n.Expr, example: str) -> n.Expr:
    if core_of(value.type) is UNDECIDED:
        message = f"I cannot tell what kind of thing `{value.span.brief}` stands for here"
        raise reject("type-mismatch", message, value.span, f"Give the type, as in `{example}`.")
    return value


def mismatch(value: n.Expr, wanted: str, hint: str = "") -> Rejected:
    found = described(value.type)
    what = "this is none" if found == value.span.text else f"`{value.span.brief}` is {found}"
    return reject("type-mismatch", f"I need {wanted} here, but {what}", value.span, hint)


def _decided(value: n.Expr, wanted: Type) -> n.Expr:
    match value:
        case n.Conditional():
            return n.Conditional(
                value.span, wanted, value.condition, coerce(value.then, wanted), coerce(value.otherwise, wanted)
            )
        case n.Const(type=Maybe()) if isinstance(wanted, Maybe):
            return n.Const(value.span, wanted, wanted.none)
        case n.Const(type=SetOf()):
            return n.Const(value.span, wanted, 0)
        case n.Op(operator=Operator.LIST, arguments=items) if isinstance(wanted, ListOf):
            return n.Op(value.span, wanted, Operator.LIST, tuple(coerce(item, wanted.item) for item in items))
    raise mismatch(value, described(wanted))


def _hint(found: Type, wanted: Type) -> str:
    if isinstance(wanted, Number) and item_of(found):
        return "`count(…)` gives how many it has."
    if wanted is BOOL and item_of(found):
        return "To test whether it has anything in it, write `count(…) > 0`."
    if wanted is BOOL and isinstance(found, Number | Maybe):
        return f"Compare it with something, as in `… {'> 0' if isinstance(found, Number) else '!= none'}`."
    if isinstance(wanted, Number) and found is BOOL:
        return "To count it, write `1 if … else 0`."
    if isinstance(wanted, SetOf) and not item_of(found) and core_of(found) is wanted.kind:
        return "Put it in braces to make a set of one: `{…}`."
    if isinstance(wanted, ListOf) and join(wanted.item, found):
        return "Put it in square brackets to make a list of one: `[…]`."
    a, b = core_of(found), core_of(wanted)
    if isinstance(a, Kind) and isinstance(b, Kind) and a is not b and a.numbers.keys() & b.numbers.keys():
        return f"`{b}(…)` gives the {b} of the same name."
    return ""
