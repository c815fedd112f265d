"""Work out the range of every number, and whatever needs no game.

`min(3, armies[t] - 1)` lies in -1..3, so it cannot overflow and needs no check. `n // (1 + 2)` becomes `n // 3`.
"""

from __future__ import annotations

from collections.abc import Callable
from math import prod

from rulec.ir import nodes as n
from rulec.ir.build import FALSE, TRUE, number
from rulec.ir.operators import MAY_OVERFLOW, OPPOSITE, Operator
from rulec.ir.ranges import clipped, extremes
from rulec.ir.types import BOOL, NUMBER, ListOf, Maybe, Number, SetOf, Type, core_of
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LARGEST, LONGEST_LIST
from rulec.source import Span

IsSafe = Callable[[n.Expr], bool]


def bounds(value: n.Expr) -> Number:
    return value.type if isinstance(value.type, Number) else NUMBER


def may_overflow(op: n.Op) -> tuple[bool, bool]:
    """Say whether the result may be too low for a number, and whether too high."""
    evaluate = MAY_OVERFLOW.get(op.operator)
    low, high = extremes(evaluate, *map(bounds, op.arguments)) if evaluate else (0, 0)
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
        case n.Fold(how="list"):
            return min(LONGEST_LIST, most_rounds(source))
        case n.Op() if most := source.operator.facts.most:
            return most(*map(_extent, source.arguments))
    return source.type.kind.size if isinstance(source.type, SetOf) else LONGEST_LIST


def _extent(e: n.Expr) -> int:
    return most_items(e) if isinstance(e.type, SetOf | ListOf) else max(0, bounds(e).high)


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


def make(span: Span, type_: Type, operator: Operator, arguments: tuple[n.Expr, ...], safe: IsSafe) -> n.Expr:
    """Apply an operator to simplified arguments. Nothing that could fail or roll is ever dropped."""
    values = [argument.value for argument in arguments if isinstance(argument, n.Const)]
    if operator.facts.evaluate and len(values) == len(arguments):
        return constant(span, type_, operator.facts.evaluate(*values))
    op = n.Op(span, result_type(type_, operator, arguments), operator, arguments)
    if isinstance(op.type, Number) and op.type.low == op.type.high and safe(op):
        return constant(span, op.type, op.type.low)
    return _identity(op, safe) or op


def result_type(written: Type, operator: Operator, arguments: tuple[n.Expr, ...]) -> Type:
    facts = operator.facts
    if facts.most and isinstance(written, Number):  # it counts items
        most = facts.most(*map(_extent, arguments))
        return Number(0, min(most, LONGEST_LIST) if isinstance(arguments[0].type, ListOf) else most)
    return (facts.narrowed and facts.narrowed(*(argument.type for argument in arguments))) or written


def _identity(op: n.Op, safe: IsSafe) -> n.Expr | None:
    def remake(operator: Operator, *arguments: n.Expr, type_: Type = op.type) -> n.Expr:
        return make(op.span, type_, operator, arguments, safe)

    everyone = op.type.kind.everyone if isinstance(op.type, SetOf) else None
    match op.operator, op.arguments:
        case Operator.AND | Operator.OR, (n.Const(value=value) as a, b):
            return b if value == (op.operator is Operator.AND) else a
        case Operator.AND | Operator.OR, (a, n.Const(value=value) as b):
            return a if value == (op.operator is Operator.AND) else b if safe(a) else None
        case Operator.NOT, (n.Op(operator=Operator.NOT, arguments=(inner,)),):
            return inner
        case Operator.NOT, (n.Op(operator=which, arguments=operands),) if which in OPPOSITE:
            return remake(OPPOSITE[which], *operands)
        case Operator.NOT, (n.Op(operator=Operator.AND | Operator.OR as which, arguments=operands),):
            return remake(
                Operator.OR if which == Operator.AND else Operator.AND,
                *(remake(Operator.NOT, operand) for operand in operands),
            )
        case which, (a, b) if which in OPPOSITE:
            return _compared(op, a, b, safe)
        case Operator.MIN | Operator.MAX, (a, b):
            for low, high in ((a, b), (b, a)):
                kept, dropped = (low, high) if op.operator is Operator.MIN else (high, low)
                if bounds(low).high <= bounds(high).low and safe(dropped):
                    return kept
            if isinstance(b, n.Const) and not isinstance(a, n.Const):
                return remake(op.operator, b, a)
        case (Operator.ADD | Operator.SUBTRACT | Operator.UNION | Operator.DIFFERENCE, (a, n.Const(value=0))) | (
            Operator.ADD | Operator.UNION,
            (n.Const(value=0), a),
        ):
            return a
        case Operator.MULTIPLY | Operator.DIVIDE, (a, n.Const(value=1)):
            return a
        case Operator.ADD, (n.Const() as a, b) if not isinstance(b, n.Const):
            return remake(Operator.ADD, b, a)
        case Operator.ADD | Operator.SUBTRACT, (
            n.Op(operator=Operator.ADD | Operator.SUBTRACT, arguments=(a, n.Const(value=x))) as inner,
            n.Const(value=y),
        ) if safe(op):
            total = (x if inner.operator is Operator.ADD else -x) + (y if op.operator is Operator.ADD else -y)
            return (
                remake(Operator.ADD if total >= 0 else Operator.SUBTRACT, a, number(abs(total)))
                if abs(total) <= LARGEST
                else None
            )
        case (Operator.INTERSECTION, (a, n.Const(value=bits))) | (Operator.INTERSECTION, (n.Const(value=bits), a)) if (
            bits == everyone
        ):
            return a
        case Operator.INTERSECTION, (a, n.Op(operator=Operator.DIFFERENCE, arguments=(n.Const(value=bits), b))) if (
            bits == everyone
        ):
            return remake(Operator.DIFFERENCE, a, b)
        case Operator.UNION | Operator.INTERSECTION, (a, b) if a == b and safe(a):
            return a
        case Operator.SET, members if isinstance(op.type, SetOf):
            return _united([remake(Operator.SINGLE, member) for member in members], remake)
        case Operator.SINGLE_OR_EMPTY, (member,) if not isinstance(member.type, Maybe):
            return remake(Operator.SINGLE, member)
        case Operator.HAS, (member, collection) if isinstance(member.type, Maybe) and not _is_single(collection):
            single = remake(Operator.SINGLE_OR_EMPTY, member, type_=collection.type)
            both = remake(Operator.INTERSECTION, single, collection, type_=collection.type)
            return remake(Operator.UNEQUAL, both, n.Const(op.span, collection.type, 0))
        case Operator.HAS, (member, n.Const(value=bits)) if isinstance(member.type, Maybe):
            return remake(Operator.EQUAL, member, n.Const(op.span, member.type.inner, members_of(bits)[0]))
        case Operator.HAS, (member, n.Const(type=SetOf(kind=kind), value=bits)) if bits == kind.everyone and safe(
            member
        ):
            return TRUE
        case Operator.HAS, (member, n.Op(operator=Operator.SINGLE, arguments=(only,))):
            return remake(Operator.EQUAL, member, only)
        case Operator.NTH, (n.Const(type=SetOf(kind=kind), value=bits), at) if bits == kind.everyone:
            inside = bounds(at) in Number(1, kind.size)
            return remake(Operator.MEMBER, remake(Operator.SUBTRACT, at, number(1), type_=NUMBER)) if inside else None
        case Operator.LOWEST | Operator.HIGHEST | Operator.BOT_PICK, (n.Const(value=bits),) if bits:
            end = members_of(bits)[-1 if op.operator is Operator.HIGHEST else 0]
            return n.Const(op.span, op.type, end) if op.operator != Operator.BOT_PICK or bits.bit_count() == 1 else None
        case Operator.DESCENDING, (n.Op(operator=Operator.ROLL, arguments=operands),):
            return remake(Operator.ROLL_SORTED, *operands)
        case Operator.BETWEEN, (n.Local() | n.Const() as value, low, high) if safe(high):
            return remake(Operator.AND, remake(Operator.AT_LEAST, value, low), remake(Operator.AT_MOST, value, high))
    return None


def _is_single(members: n.Expr) -> bool:
    if isinstance(members, n.Const):
        return members.value.bit_count() == 1
    return isinstance(members, n.Op) and members.operator is Operator.SINGLE


def _united(sets: list[n.Expr], remake: Callable[..., n.Expr]) -> n.Expr:
    half = len(sets) // 2
    return remake(Operator.UNION, _united(sets[:half], remake), _united(sets[half:], remake)) if half else sets[0]


def _compared(op: n.Op, a: n.Expr, b: n.Expr, safe: IsSafe) -> n.Expr | None:
    if (
        isinstance(a, n.Op)
        and a.operator is Operator.SIZE
        and b == number(0)
        and op.operator in (Operator.EQUAL, Operator.UNEQUAL, Operator.MORE)
    ):
        [members] = a.arguments
        operator = Operator.EQUAL if op.operator is Operator.EQUAL else Operator.UNEQUAL
        return make(op.span, BOOL, operator, (members, n.Const(op.span, members.type, 0)), safe)
    if isinstance(b, n.Const) and isinstance(b.type, Maybe) and a.type == core_of(a.type) and safe(a):
        return TRUE if op.operator is Operator.UNEQUAL else FALSE  # what is never none, against none
    if not (isinstance(a.type, Number) and isinstance(b.type, Number)):
        return None
    low, high = a.type.low - b.type.high, a.type.high - b.type.low
    compare = op.operator.facts.evaluate
    assert compare
    outcomes = {compare(gap, 0) for gap in (low, high, max(low, min(high, 0)))}
    return (TRUE if outcomes.pop() else FALSE) if len(outcomes) == 1 and safe(a) and safe(b) else None
