"""Work out the range of every number, and whatever needs no game.

`min(3, armies[t] - 1)` lies in -1..3, so it cannot overflow and needs no check. `n // (1 + 2)` becomes `n // 3`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import reduce
from math import prod

from rulec.ir import nodes as n
from rulec.ir.build import FALSE, TRUE, number
from rulec.ir.types import BOOL, NUMBER, Kind, ListOf, Maybe, Number, SetOf, Type, core_of, item_of, join
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LARGEST, LONGEST_LIST
from rulec.source import Span

IsSafe = Callable[[n.Expr], bool]
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
COMPARISONS = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
ON_CONSTANTS: dict[str, Callable[..., int]] = {
    **COMPARISONS,
    "union": operator.or_,
    "intersection": operator.and_,
    "difference": lambda a, b: a & ~b,
    "subset": lambda a, b: a & ~b == 0,
    "single": lambda member: 1 << member,
    "has": lambda member, bits: bits >> member & 1,
    "size": int.bit_count,
    "position": lambda member: member + 1,
    "member": lambda position: position,
    "not": operator.not_,
}


def bounds(value: n.Expr) -> Number:
    return value.type if isinstance(value.type, Number) else NUMBER


def clipped(low: int, high: int) -> Number:
    return Number(max(-LARGEST, min(LARGEST, low)), max(-LARGEST, min(LARGEST, high)))


def unclipped(name: str, a: n.Expr, b: n.Expr) -> tuple[int, int]:
    corners = [ARITHMETIC[name](x, y) for x in (bounds(a).low, bounds(a).high) for y in (bounds(b).low, bounds(b).high)]
    return min(corners), max(corners)


def may_overflow(op: n.Op) -> tuple[bool, bool]:
    """Downwards, and upwards."""
    low, high = unclipped(op.name, *op.arguments) if op.name in ARITHMETIC else (0, 0)
    return low < -LARGEST, high > LARGEST


def constant(span: Span, type_: Type, value: int) -> n.Const:
    if isinstance(type_, Maybe) and value != type_.none:
        type_ = type_.inner
    return n.Const(span, Number(value, value) if isinstance(type_, Number) else type_, int(value))


def most_items(source: n.Source) -> int:
    match source:
        case n.Range():
            return max(0, bounds(source.high).high - bounds(source.low).low + 1)
        case n.Zip():
            return min(map(most_items, source.lists))
        case n.Const():
            return source.value.bit_count()
        case n.Lookup():
            return source.table.largest_set
        case n.Op(name="roll" | "roll_sorted"):
            return max(0, bounds(source.arguments[0]).high)
        case n.Op(name="intersection"):
            return min(map(most_items, source.arguments))
        case n.Op(name="difference" | "ascending" | "descending" | "with_item"):
            return most_items(source.arguments[0])
        case n.Op(name="list" | "single"):
            return len(source.arguments)
        case n.Op(name="concatenate"):
            return sum(map(most_items, source.arguments))
    return source.type.kind.size if isinstance(source.type, SetOf) else LONGEST_LIST


def most_rounds(fold: n.Fold) -> int:
    return prod(most_items(clause.source) for clause in fold.clauses)


def fold_type(fold: n.Fold) -> Type:
    element = fold.element.type
    match fold.how:
        case "count":
            return clipped(0, most_rounds(fold))
        case "sum":
            low, high = bounds(fold.element).low, bounds(fold.element).high
            return clipped(min(0, low) * most_rounds(fold), max(0, high) * most_rounds(fold))
        case "min" | "max" | "first" | "last":
            return element
        case "list" if not isinstance(element, SetOf | ListOf):
            return ListOf(element)
    return fold.type


def make(span: Span, type_: Type, name: str, arguments: tuple[n.Expr, ...], safe: IsSafe) -> n.Expr:
    """An operator applied to simplified arguments. Nothing that could fail or roll is ever dropped."""
    values = [argument.value for argument in arguments if isinstance(argument, n.Const)]
    if name in ON_CONSTANTS and len(values) == len(arguments):
        return constant(span, type_, ON_CONSTANTS[name](*values))
    op = n.Op(span, _result_type(type_, name, arguments), name, arguments)
    if isinstance(op.type, Number) and op.type.low == op.type.high and safe(op):
        return constant(span, op.type, op.type.low)
    return _identity(op, safe) or op


def _result_type(written: Type, name: str, arguments: tuple[n.Expr, ...]) -> Type:
    if not arguments:
        return written
    first = arguments[0]
    a, b = bounds(first), bounds(arguments[-1])
    match name:
        case "+" | "-" | "*":
            return clipped(*unclipped(name, *arguments))
        case "//" if b.low >= 0 or b.high <= 0:
            divisors = [divisor or (1 if b.high > 0 else -1) for divisor in (b.low, b.high)]
            corners = [x // y for x in (a.low, a.high) for y in divisors]
            return Number(min(corners), max(corners))
        case "%" if a.low == a.high and b.low == b.high != 0:
            return Number(a.low % b.low, a.low % b.low)
        case "%":
            return Number(min(0, b.low + 1), max(0, b.high - 1))
        case "negate":
            return Number(-a.high, -a.low)
        case "abs":
            return Number(max(0, a.low, -a.high), max(-a.low, a.high))
        case "min":
            return Number(min(a.low, b.low), min(a.high, b.high))
        case "max":
            return Number(max(a.low, b.low), max(a.high, b.high))
        case "size" | "length":
            return Number(0, min(most_items(first), LONGEST_LIST) if name == "length" else most_items(first))
        case "position" if isinstance(first.type, Kind):
            return Number(1, max(1, first.type.size))
        case "roll" | "roll_sorted":
            return ListOf(Number(1, max(1, b.high)))
        case "ascending" | "descending":
            return first.type
        case "item" | "pick":
            return item_of(first.type) or written
        case "concatenate":
            return join(first.type, arguments[1].type) or written
        case "list":
            item = reduce(lambda x, y: join(x, y) or x, (argument.type for argument in arguments))
            return written if isinstance(item, SetOf | ListOf) else ListOf(item)
    return written


def _identity(op: n.Op, safe: IsSafe) -> n.Expr | None:
    def remake(name: str, *arguments: n.Expr, type_: Type = op.type) -> n.Expr:
        return make(op.span, type_, name, arguments, safe)

    everyone = op.type.kind.everyone if isinstance(op.type, SetOf) else None
    match op.name, op.arguments:
        case "and" | "or", (n.Const(value=value) as a, b):
            return b if value == (op.name == "and") else a
        case "and" | "or", (a, n.Const(value=value) as b):
            return a if value == (op.name == "and") else b if safe(a) else None
        case "not", (n.Op(name="not", arguments=(inner,)),):
            return inner
        case "not", (n.Op(name=name, arguments=operands),) if name in OPPOSITES:
            return remake(OPPOSITES[name], *operands)
        case "not", (n.Op(name="and" | "or" as name, arguments=operands),):
            return remake("or" if name == "and" else "and", *(remake("not", operand) for operand in operands))
        case name, (a, b) if name in COMPARISONS:
            return _compared(op, a, b, safe)
        case "min" | "max", (a, b):
            for low, high in ((a, b), (b, a)):
                kept, dropped = (low, high) if op.name == "min" else (high, low)
                if bounds(low).high <= bounds(high).low and safe(dropped):
                    return kept
            if isinstance(b, n.Const) and not isinstance(a, n.Const):
                return remake(op.name, b, a)
        case ("+" | "-" | "union" | "difference", (a, n.Const(value=0))) | ("+" | "union", (n.Const(value=0), a)):
            return a
        case "+", (n.Const() as a, b) if not isinstance(b, n.Const):
            return remake("+", b, a)
        case "+" | "-", (n.Op(name="+" | "-", arguments=(a, n.Const(value=x))) as inner, n.Const(value=y)) if safe(op):
            total = (x if inner.name == "+" else -x) + (y if op.name == "+" else -y)
            return remake("+" if total >= 0 else "-", a, number(abs(total))) if abs(total) <= LARGEST else None
        case ("intersection", (a, n.Const(value=bits))) | ("intersection", (n.Const(value=bits), a)) if (
            bits == everyone
        ):
            return a
        case "intersection", (a, n.Op(name="difference", arguments=(n.Const(value=bits), b))) if bits == everyone:
            return remake("difference", a, b)
        case "union" | "intersection", (a, b) if a == b and safe(a):
            return a
        case "set", members if isinstance(op.type, SetOf):
            return _united([remake("single", member) for member in members], remake)
        case "single_or_empty", (member,) if not isinstance(member.type, Maybe):
            return remake("single", member)
        case "has", (member, collection) if isinstance(member.type, Maybe):
            single = remake("single_or_empty", member, type_=collection.type)
            both = remake("intersection", single, collection, type_=collection.type)
            return remake("!=", both, n.Const(op.span, collection.type, 0))
        case "has", (member, n.Const(type=SetOf(kind=kind), value=bits)) if bits == kind.everyone and safe(member):
            return TRUE
        case "nth", (n.Const(type=SetOf(kind=kind), value=bits), at) if bits == kind.everyone:
            inside = bounds(at) in Number(1, kind.size)
            return remake("member", remake("-", at, number(1), type_=NUMBER)) if inside else None
        case "lowest" | "highest" | "bot_pick", (n.Const(value=bits),) if bits:
            end = members_of(bits)[-1 if op.name == "highest" else 0]
            return n.Const(op.span, op.type, end) if op.name != "bot_pick" or bits.bit_count() == 1 else None
        case "descending", (n.Op(name="roll", arguments=operands),):
            return remake("roll_sorted", *operands)
        case "between", (n.Local() | n.Const() as value, low, high) if safe(high):
            return remake("and", remake(">=", value, low), remake("<=", value, high))
    return None


def _united(sets: list[n.Expr], remake: Callable[..., n.Expr]) -> n.Expr:
    half = len(sets) // 2
    return remake("union", _united(sets[:half], remake), _united(sets[half:], remake)) if half else sets[0]


def _compared(op: n.Op, a: n.Expr, b: n.Expr, safe: IsSafe) -> n.Expr | None:
    if isinstance(a, n.Op) and a.name == "size" and b == number(0) and op.name in ("==", "!=", ">"):
        [members] = a.arguments
        return make(op.span, BOOL, op.name.replace(">", "!="), (members, n.Const(op.span, members.type, 0)), safe)
    if isinstance(b, n.Const) and isinstance(b.type, Maybe) and a.type == core_of(a.type) and safe(a):
        return TRUE if op.name == "!=" else FALSE  # what is never none, against none
    if not (isinstance(a.type, Number) and isinstance(b.type, Number)):
        return None
    low, high = unclipped("-", a, b)
    outcomes = {COMPARISONS[op.name](gap, 0) for gap in (low, high, max(low, min(high, 0)))}
    return (TRUE if outcomes.pop() else FALSE) if len(outcomes) == 1 and safe(a) and safe(b) else None
