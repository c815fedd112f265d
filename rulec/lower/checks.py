"""What must hold for each operation to have a result, and what the rule error says if it does not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from rulec import limits
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.build import number, test
from rulec.ir.operators import Operator
from rulec.ir.primitives import Precondition
from rulec.ir.types import COUNT, ListOf, Maybe, Number, Scalar, SetOf, core_of
from rulec.lower import machine as m
from rulec.lower.ranges import bounds, most_items
from rulec.runtime.shapes import LARGEST, LONGEST_LIST
from rulec.source import Span

NOBODY_TO_ASK = "Nobody can answer this: the one who is asked is "
TOO_LARGE = f" is too large: numbers go no further from 0 than {LARGEST}"
TOO_MANY_OPTIONS = f" is more than the {limits.OPTIONS:,} options that a choice can have"


class Check(NamedTuple):
    broken: n.Expr
    failure: m.Fail


def failure(span: Span, code: str, *parts: str | n.Expr) -> m.Fail:
    return m.Fail(span, code, build.text(span, *parts))


def overflow(span: Span) -> m.Fail:
    return failure(span, "out-of-range", f"`{span.brief}`{TOO_LARGE}")


def nothing_there(span: Span) -> m.Fail:
    return failure(span, "out-of-range", f"`{span.brief}` has nothing to choose from")


def too_long(span: Span) -> m.Fail:
    return failure(
        span, "out-of-range", f"`{span.brief}` has more than the {LONGEST_LIST:,} items that a list can hold"
    )


def table_gap(span: Span, keys: Sequence[n.Expr]) -> m.Fail:
    return failure(span, "table-gap", "This table has no row for ", *[part for key in keys for part in (", ", key)][1:])


def outside(value: n.Expr, allowed: Number) -> list[n.Op]:
    """Return the ways in which a number could leave a range."""
    known = core_of(value.type)
    assert isinstance(known, Number)
    below = [test(Operator.LESS, value, number(allowed.low))] if known.low < allowed.low else []
    return below + ([test(Operator.MORE, value, number(allowed.high))] if known.high > allowed.high else [])


def fitting(value: n.Expr, wanted: Scalar, subject: n.Text, span: Span) -> Iterator[Check]:
    is_none = (
        test(Operator.EQUAL, value, n.Const(span, value.type, value.type.none))
        if isinstance(value.type, Maybe)
        else None
    )
    if is_none and not isinstance(wanted, Maybe):
        yield Check(is_none, failure(span, "out-of-range", *subject.parts, " is none, but must have a value here"))
    if isinstance(allowed := core_of(wanted), Number) and (ways := outside(value, allowed)):
        broken = build.any_of(*ways)
        if is_none and isinstance(wanted, Maybe):
            broken = build.all_of(test(Operator.NOT, is_none), broken)
        limit = "a Count is never below 0" if allowed == COUNT else f"it must be {spoken(allowed)}"
        yield Check(broken, failure(span, "out-of-range", *subject.parts, " would be ", value, f", but {limit}"))


def spoken(allowed: Number) -> str:
    return f"at least {allowed.low}" if allowed.high == LARGEST else f"from {allowed.low} to {allowed.high}"


def preconditions(op: n.Op, streamed: bool = False) -> Iterator[Check]:
    """Return the checks that ranges have not ruled out. A streamed roll is never held as a list."""
    span = op.span
    arguments = op.arguments
    match precondition := op.operator.facts.precondition:
        case None:
            pass
        case Precondition.DIVISOR:
            if Number(0, 0) in bounds(arguments[1]):
                words = (f"`{span.brief}` divides ", arguments[0], " by zero")
                yield Check(test(Operator.EQUAL, arguments[1], number(0)), failure(span, "division-by-zero", *words))
        case Precondition.DICE:
            dice, sides = arguments
            most = limits.DICE_AT_ONCE if streamed else LONGEST_LIST
            if ways := outside(dice, Number(0, most)):
                reason = f", but a roll {'' if streamed else 'kept as a list '}has from 0 to {most:,}"
                parts = (f"`{span.brief}` would roll ", dice, f" dice{reason}")
                yield Check(build.any_of(*ways), failure(span, "out-of-range", *parts))
            if ways := outside(sides, Number(1, limits.DIE_SIDES)):
                parts = ("A die cannot have ", sides, f" sides: it has from 1 to {limits.DIE_SIDES}")
                yield Check(build.any_of(*ways), failure(span, "out-of-range", *parts))
        case Precondition.NOT_EMPTY:
            yield Check(test(Operator.EQUAL, _size(arguments[0]), number(0)), nothing_there(span))
        case Precondition.POSITION:
            size = _size(arguments[0])
            at = arguments[1]
            broken = build.any_of(*outside(at, Number(1)), test(Operator.MORE, at, size))
            where = (f"`{span.brief}` wants item ", at, " of ", size, ". Positions count from 1")
            yield Check(broken, failure(span, "out-of-range", *where))
        case Precondition.ROOM:
            if most_items(op) > LONGEST_LIST:
                total = n.Op(span, COUNT, Operator.ADD, tuple(map(_size, arguments)))
                yield Check(test(Operator.MORE, total, number(LONGEST_LIST)), too_long(span))
        case _:
            assert_never(precondition)


def _size(collection: n.Expr) -> n.Expr:
    assert isinstance(collection.type, SetOf | ListOf)
    operator = Operator.SIZE if isinstance(collection.type, SetOf) else Operator.LENGTH
    return n.Op(collection.span, Number(0, most_items(collection)), operator, (collection,))
