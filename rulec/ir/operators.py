"""Every operator, with all that any stage needs to know of it. A new one needs only its entry here.

A stage may also have a case for an operator, to do better than its entry would. None has to.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from enum import Enum

from rulec.ir import ranges
from rulec.ir.primitives import Binding, BuiltIn, Logic, Precondition, Primitive, Python, Symbolic, Takes
from rulec.ir.ranges import of_numbers
from rulec.ir.types import NUMBER, ListOf, Number, Type, item_of, join

B = Binding
ITEMS = "The items are a set, a list, a range, or `value for x in items if condition`."
BY_KEYS = "Or `x in items by key, key` sorts by those keys, and keeps ties in their order."
IN_STEPS = "Only in steps and actions."


def _infix(sign: str, binding: Binding, left: Binding, right: Binding) -> Python:
    return Python(f"{{0}} {sign} {{1}}", binding, (left, right))


def _comparison(
    sign: str, evaluate: Callable[..., int], english: str, proof: Callable[[Logic, Symbolic, Symbolic], Symbolic]
) -> Primitive:
    return Primitive(
        sign,
        python=_infix(sign, B.COMPARE, B.BIT_OR, B.BIT_OR),
        c=f"({{0}} {sign} {{1}})",
        proof=lambda z, _, x: proof(z, *x),
        evaluate=evaluate,
        english=english,
    )


def _arithmetic(sign: str, evaluate: Callable[..., int], english: str, binding: Binding) -> Primitive:
    return Primitive(
        sign,
        python=_infix(sign, binding, binding, Binding(binding + 1)),
        c=f"({{0}} {sign} {{1}})",
        proof=lambda z, _, x: z.terms.arithmetic(sign, *x),
        narrowed=ranges.arithmetic(evaluate),
        english=english,
    )


def _sorting(name: str, is_reversed: bool) -> Primitive:
    meaning = f"A list of them, {'highest' if is_reversed else 'lowest'} first. {ITEMS} {BY_KEYS}"
    return Primitive(
        name,
        python=Python("tuple(sorted({0}, reverse=True))" if is_reversed else "tuple(sorted({0}))"),
        readable=Python(f"{name}({{0}})"),
        c=f"list_sorted({{out}}, {{0}}, {int(is_reversed)})",
        proof=lambda z, _, x: z.reordered(x[0], name),
        built_in=BuiltIn({"items": Takes.SORTABLE}, lambda items: items, meaning),
        narrowed=lambda items: items,
        most=lambda items: items,
    )


def _item_type(collection: Type) -> Type:
    return item_of(collection) or collection


class Operator(Enum):
    __hash__ = object.__hash__  # an enum's own is slow

    def __init__(self, facts: Primitive) -> None:
        self.facts = facts

    def __str__(self) -> str:
        return self.facts.written

    # Conditions

    OR = Primitive(
        "or",
        python=_infix("or", B.OR, B.OR, B.OR),
        c="({0} || {1})",
        proof=lambda z, _, x: z.terms.either(*x),
    )
    AND = Primitive(
        "and",
        python=_infix("and", B.AND, B.AND, B.AND),
        c="({0} && {1})",
        proof=lambda z, _, x: z.terms.both(*x),
    )
    NOT = Primitive(
        "not",
        python=Python("not {0}", B.NOT, (B.BIT_OR,)),
        c="(!{0})",
        proof=lambda z, _, x: z.terms.opposite(*x),
        evaluate=operator.not_,
    )
    EQUAL = _comparison("==", operator.eq, "is", lambda z, a, b: z.equal(a, b))
    UNEQUAL = _comparison("!=", operator.ne, "is not", lambda z, a, b: z.unequal(a, b))
    LESS = _comparison("<", operator.lt, "is less than", lambda z, a, b: z.terms.less(a, b))
    AT_MOST = _comparison("<=", operator.le, "is at most", lambda z, a, b: z.terms.opposite(z.terms.less(b, a)))
    MORE = _comparison(">", operator.gt, "is more than", lambda z, a, b: z.terms.less(b, a))
    AT_LEAST = _comparison(">=", operator.ge, "is at least", lambda z, a, b: z.terms.opposite(z.terms.less(a, b)))
    BETWEEN = Primitive(
        "between",
        python=None,
        readable=Python("is_between({0}, {1}, {2})"),
        c=None,
        proof=lambda z, _, x: z.terms.between(*x),
    )

    # Numbers

    ADD = _arithmetic("+", operator.add, "plus", B.ADD)
    SUBTRACT = _arithmetic("-", operator.sub, "minus", B.ADD)
    MULTIPLY = _arithmetic("*", operator.mul, "times", B.MULTIPLY)
    DIVIDE = Primitive(
        "//",
        python=_infix("//", B.MULTIPLY, B.MULTIPLY, B.UNARY),
        c="floor_divide({0}, {1})",
        proof=lambda z, _, x: z.terms.quotient(*x),
        narrowed=ranges.quotient,
        precondition=Precondition.DIVISOR,
        english="divided by",
    )
    REMAINDER = Primitive(
        "%",
        python=_infix("%", B.MULTIPLY, B.MULTIPLY, B.UNARY),
        c="floor_remainder({0}, {1})",
        proof=lambda z, _, x: z.terms.remainder(*x),
        narrowed=ranges.remainder,
        precondition=Precondition.DIVISOR,
    )
    NEGATE = Primitive(
        "negate",
        python=Python("-{0}", B.UNARY, (B.ATOM,)),
        c="(-{0})",
        proof=lambda z, _, x: z.terms.negative(*x),
        narrowed=of_numbers(lambda a: Number(-a.high, -a.low)),
    )
    ABS = Primitive(
        "abs",
        python=Python("abs({0})"),
        c="absolute({0})",
        proof=lambda z, _, x: z.terms.absolute(*x),
        built_in=BuiltIn({"number": Takes.NUMBER}, lambda _: NUMBER, "The number without its sign."),
        narrowed=of_numbers(lambda a: Number(max(0, a.low, -a.high), max(-a.low, a.high))),
    )
    MIN = Primitive(
        "min",
        python=Python("min({0}, {1})"),
        c="smaller({0}, {1})",
        proof=lambda z, _, x: z.terms.extreme("min", *x),
        narrowed=of_numbers(lambda a, b: Number(min(a.low, b.low), min(a.high, b.high))),
    )
    MAX = Primitive(
        "max",
        python=Python("max({0}, {1})"),
        c="larger({0}, {1})",
        proof=lambda z, _, x: z.terms.extreme("max", *x),
        narrowed=of_numbers(lambda a, b: Number(max(a.low, b.low), max(a.high, b.high))),
    )

    # Members of a kind

    POSITION = Primitive(
        "position",
        python=Python("{0} + 1", B.ADD, (B.ADD,)),
        readable=Python("position({0})"),
        c="({0} + 1)",
        proof=lambda z, _, x: z.terms.arithmetic("+", x[0], z.terms.constant(1)),
        built_in=BuiltIn({"member": Takes.MEMBER}, lambda _: NUMBER, "Its place in its kind, counting from 1."),
        evaluate=lambda member: member + 1,
        narrowed=ranges.position,
    )
    MEMBER = Primitive(  # the member or record that has this number, or the other way about
        "member",
        python=Python("{0}", B.ATOM, (B.ATOM,)),
        c="{0}",
        proof=lambda z, _, x: x[0],
        evaluate=lambda number: number,
    )

    # Records

    RECORD = Primitive("record", python=None, c=None, proof=None)
    FIELD = Primitive("field", python=None, c=None, proof=None)  # of a record, by its number

    # Sets

    SET = Primitive(
        "set",
        python=None,
        readable=Python("set_of({all})"),
        c=None,
        proof=lambda z, type_, x: z.set_of(type_, x),
    )
    SINGLE = Primitive(
        "single",
        python=Python("1 << {0}", B.SHIFT, (B.UNARY,)),
        readable=Python("set_of({0})"),
        c="{set}_single({0})",
        proof=lambda z, type_, x: z.set_of(type_, x),
        evaluate=lambda member: 1 << member,
        most=lambda _: 1,
    )
    SINGLE_OR_EMPTY = Primitive(  # empty for none
        "single_or_empty",
        python=None,
        readable=Python("set_of({0}) & {everyone}", B.BIT_AND),
        c=None,
        proof=lambda z, type_, x: z.set_of(type_, x),
    )
    UNION = Primitive(
        "union",
        python=_infix("|", B.BIT_OR, B.BIT_OR, B.BIT_OR),
        c="{set}_union({0}, {1})",
        proof=lambda z, _, x: z.union(*x),
        evaluate=operator.or_,
    )
    INTERSECTION = Primitive(
        "intersection",
        python=_infix("&", B.BIT_AND, B.BIT_AND, B.BIT_AND),
        c="{set}_intersection({0}, {1})",
        proof=lambda z, _, x: z.intersection(*x),
        evaluate=operator.and_,
        most=min,
    )
    DIFFERENCE = Primitive(
        "difference",
        python=Python("{0} & ~{1}", B.BIT_AND, (B.BIT_AND, B.ATOM)),
        readable=Python("without({0}, {1})"),
        c="{set}_difference({0}, {1})",
        proof=lambda z, _, x: z.difference(*x),
        evaluate=lambda a, b: a & ~b,
        most=lambda a, _: a,
    )
    SUBSET = Primitive(
        "subset",
        python=Python("{0} & ~{1} == 0", B.COMPARE, (B.BIT_AND, B.ATOM)),
        readable=Python("is_subset({0}, {1})"),
        c="{set}_subset({0}, {1})",
        proof=lambda z, _, x: z.equal(z.size(z.difference(*x)), z.terms.constant(0)),
        evaluate=lambda a, b: a & ~b == 0,
    )
    HAS = Primitive(
        "has",
        python=Python("{1} >> {0} & 1", B.BIT_AND, (B.UNARY, B.UNARY)),
        readable=Python("is_in({0}, {1})"),
        c="{set}_has({0}, {1})",
        proof=lambda z, _, x: z.has(*x),
        evaluate=lambda member, bits: bits >> member & 1,
        english="is one of",
    )
    SIZE = Primitive(
        "size",
        python=Python("{0}.bit_count()", B.ATOM, (B.ATOM,)),
        readable=Python("size_of({0})"),
        c="{set}_size({0})",
        proof=lambda z, _, x: z.size(*x),
        evaluate=int.bit_count,
        most=lambda members: members,
    )
    LOWEST = Primitive(
        "lowest",
        python=Python("members_of({0})[0]"),
        c="{set}_lowest({0})",
        proof=lambda z, _, x: z.some_item(x[0], "lowest"),
        precondition=Precondition.NOT_EMPTY,
    )
    HIGHEST = Primitive(
        "highest",
        python=Python("members_of({0})[-1]"),
        c="{set}_highest({0})",
        proof=lambda z, _, x: z.some_item(x[0], "highest"),
        precondition=Precondition.NOT_EMPTY,
    )
    NTH = Primitive(
        "nth",
        python=Python("members_of({0})[{1} - 1]", B.ATOM, (B.CONDITIONAL, B.ADD)),
        c="{set}_nth({0}, {1})",
        proof=lambda z, _, x: z.some_item(x[0], x[1].name),
        precondition=Precondition.POSITION,
    )
    # The keys of a table whose sets meet a set. The first argument, a look-up, only names the table.
    MEETING = Primitive("meeting", python=None, c=None, proof=None)
    REACHABLE = Primitive(
        "reachable",
        python=Python("reachable_from({0}, {1}, {neighbours})"),
        c="{set}_reachable({0}, {1}, {neighbours})",
        proof=None,
        built_in=BuiltIn(
            {"start": Takes.TERRITORY, "through": Takes.TERRITORIES},
            lambda _, through: through,
            "`start`, and all that a path inside the set `through` joins to it.",
        ),
    )

    # Lists

    LIST = Primitive(
        "list",
        python=None,
        c=None,
        proof=lambda z, _, x: z.list_of(x),
        narrowed=ranges.listed,
        most=lambda *items: len(items),
    )
    LENGTH = Primitive(
        "length",
        python=Python("len({0})"),
        c="{0}->length",
        proof=lambda z, _, x: z.size(*x),
        most=lambda items: items,
    )
    ITEM = Primitive(
        "item",
        python=Python("{0}[{1} - 1]", B.ATOM, (B.ATOM, B.ADD)),
        c="{0}->items[{1} - 1]",
        proof=lambda z, _, x: z.some_item(x[0], x[1].name),
        narrowed=lambda items, _: item_of(items),
        precondition=Precondition.POSITION,
    )
    WITH_ITEM = Primitive(
        "with_item",
        python=Python("(*{0}[: {1} - 1], {2}, *{0}[{1} :])", B.ATOM, (B.ATOM, B.ADD, B.CONDITIONAL)),
        readable=Python("replaced({0}, {1}, {2})"),
        c="list_with_item({out}, {0}, {1}, {2})",
        proof=None,
        most=lambda items, *_: items,
        precondition=Precondition.POSITION,
    )
    CONTAINS = Primitive(
        "contains",
        python=_infix("in", B.COMPARE, B.BIT_OR, B.BIT_OR),
        c="list_contains({0}, {1})",
        proof=lambda z, _, x: z.has(*x),
        english="is one of",
    )
    CONCATENATE = Primitive(
        "concatenate",
        python=Python("(*{0}, *{1})", B.ATOM, (B.ATOM, B.ATOM)),
        c="list_concatenate({out}, {0}, {1})",
        proof=lambda z, _, x: z.joined(*x),
        narrowed=join,
        most=operator.add,
        precondition=Precondition.ROOM,
    )
    WITHOUT = Primitive(
        "without",
        python=Python("without_items({0}, {1})"),
        c="list_without({out}, {0}, {1})",
        proof=None,
        narrowed=lambda items, _: items,
        most=lambda items, _: items,
    )
    DISTINCT = Primitive(
        "distinct",
        python=Python("distinct_items({0})"),
        c="list_distinct({out}, {0})",
        proof=None,
        narrowed=lambda items: items,
        most=lambda items: items,
    )
    SORTED_BY = Primitive(  # items, their keys, and whether the highest comes first
        "sorted_by",
        python=Python("sorted_by({0}, {1}, {2})"),
        c="list_sorted_by({out}, {0}, {1}, {2})",
        proof=None,
        narrowed=lambda items, *_: items,
        most=lambda items, *_: items,
    )
    ASCENDING = _sorting("ascending", is_reversed=False)
    DESCENDING = _sorting("descending", is_reversed=True)

    # Chance

    ROLL = Primitive(
        "roll",
        python=Python("s.roll({0}, {1})"),
        c=None,
        proof=lambda z, _, x: z.rolled(*x),
        built_in=BuiltIn(
            {"dice": Takes.NUMBER, "sides": Takes.NUMBER}, lambda *_: ListOf(NUMBER), f"A list of dice. {IN_STEPS}"
        ),
        narrowed=ranges.dice,
        most=lambda dice, _: dice,
        precondition=Precondition.DICE,
        is_chance=True,
    )
    ROLL_SORTED = Primitive(
        "roll_sorted",
        python=Python("s.roll_sorted({0}, {1})"),
        c=None,
        proof=lambda z, _, x: z.reordered(z.rolled(*x), "descending"),
        narrowed=ranges.dice,
        most=lambda dice, _: dice,
        precondition=Precondition.DICE,
        is_chance=True,
    )
    PICK = Primitive(
        "pick",
        python=Python("s.pick({0})"),
        c="{set}_pick(&g->dice, {0})",
        proof=lambda z, _, x: z.some_item(x[0], object()),
        built_in=BuiltIn({"set": Takes.COLLECTION}, _item_type, f"One of a set or list, at random. {IN_STEPS}"),
        narrowed=item_of,
        precondition=Precondition.NOT_EMPTY,
        is_chance=True,
    )
    TOSS = Primitive(  # a number below this one, from the bots' stream
        "toss", python=Python("s.toss({0})"), c="toss(&g->bots, {0})", proof=None, is_chance=True
    )
    RESEED = Primitive(  # starts the bots' stream afresh, and gives the seed back
        "reseed", python=Python("s.reseed_bots({0})"), c="reseed(&g->bots, {0})", proof=None, is_chance=True
    )
    BOT_PICK = Primitive(
        "bot_pick", python=Python("s.bot_pick({0})"), c="{set}_toss(&g->bots, {0})", proof=None, is_chance=True
    )

    # Secrets

    REVEALED = Primitive(
        "revealed",
        python=None,
        readable=Python("{0}", B.ATOM, (B.ATOM,)),
        c=None,
        proof=lambda z, _, x: x[0],
        built_in=BuiltIn(
            {"secret": Takes.ANYTHING},
            lambda secret: secret,
            "The same value, with your word that showing it is no leak.",
        ),
    )


# Each comparison, with the one that holds when it does not, and the one that holds with its sides changed over.
OPPOSITE = {
    Operator.EQUAL: Operator.UNEQUAL,
    Operator.LESS: Operator.AT_LEAST,
    Operator.MORE: Operator.AT_MOST,
}
OPPOSITE |= {other: one for one, other in OPPOSITE.items()}
MIRRORED = {Operator.LESS: Operator.MORE, Operator.AT_MOST: Operator.AT_LEAST}
MIRRORED |= {other: one for one, other in MIRRORED.items()} | {
    same: same for same in (Operator.EQUAL, Operator.UNEQUAL)
}
MAY_OVERFLOW = {Operator.ADD: operator.add, Operator.SUBTRACT: operator.sub, Operator.MULTIPLY: operator.mul}
BY_NAME = {each.facts.written: each for each in Operator}
