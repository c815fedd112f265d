"""Random expressions, each written twice: in .risk, and in Python that works out what it should be."""

import re
from typing import NamedTuple

LARGEST = 2**63 - 1
WIDE = 70  # more members than one word has bits

DECLARATIONS = f"""
kind Thing: {", ".join(f"T{i}" for i in range(WIDE))}
kind Hue: H0, H1, H2
state weight[Hue]: Count = 0
state mark[t: Thing]: Hue? = none
state big: Number = 0
state bag: set of Thing = {{}}
state row: list of Number = []
rule double(n: Number) = n + n
rule dim(n: 0..9) = table n:
    0..2 -> 7
    3, 5 -> -n
    6..  -> n * n
rule marked(h: Hue) = {{t in Thing if mark[t] == h}}
rule parity(t: Thing) = position(t) % 2
step arrange:
    weight[H1] = 2
    weight[H2] = 5
    big = {LARGEST - 3}
    bag = {{T0, T5, T63, T64, T69}}
    row = [4, -2, 4, 9]
    for t in Thing if position(t) % 4 != 0:
        mark[t] = Hue[position(t) % 4]
"""


class Broken(Exception):
    """Where the language has a rule error."""


def checked(n):
    if abs(n) > LARGEST:
        raise Broken
    return n


def present(value):
    if value is None:
        raise Broken
    return value


def total(items):
    result = 0
    for item in items:
        result = checked(result + item)
    return result


def item(items, position):
    if not 1 <= position <= len(items):
        raise Broken
    return items[position - 1]


def short(items):
    if len(items) > 64:
        raise Broken
    return items


def dim(n):
    if not 0 <= n <= 9 or n == 4:
        raise Broken
    return 7 if n <= 2 else -n if n <= 5 else n * n


def fresh_world():
    mark = [(t + 1) % 4 - 1 if (t + 1) % 4 else None for t in range(WIDE)]
    state = {"weight": [0, 2, 5], "mark": mark, "big": LARGEST - 3, "bag": {0, 5, 63, 64, 69}, "row": [4, -2, 4, 9]}
    return state | {f.__name__: f for f in (checked, present, total, item, short, dim)}


def evaluate(python, world):
    try:
        return eval(python, dict(world))
    except (ZeroDivisionError, ValueError, StopIteration) as error:
        raise Broken from error


# A type's forms. A capital in angle brackets is a part of that type; x, t and h are bound by the form.
FORMS = {
    "N": [
        *((f"(<N> {op} <N>)", f"checked({{0}} {op} {{1}})") for op in ("+", "-", "*", "//", "%")),
        ("(-<N>)", "(-{0})"),
        ("abs(<N>)", "abs({0})"),
        ("min(<N>, <N>)", "min({0}, {1})"),
        ("max(<N>, <N>)", "max({0}, {1})"),
        ("(<N> if <B> else <N>)", "({0} if {1} else {2})"),
        ("weight[<H>]", "weight[{0}]"),
        ("double(<N>)", "checked(2 * {0})"),
        ("dim(<N>)", "dim({0})"),
        ("parity(<T>)", "(({0} + 1) % 2)"),
        ("count(<S>)", "len({0})"),
        ("count({<H>, <H>, <H>})", "len({{{0}, {1}, {2}}})"),
        ("count(<L>)", "len({0})"),
        ("sum(<L>)", "total({0})"),
        ("max(<L>)", "max({0})"),
        ("<L>[<N>]", "item({0}, {1})"),
        ("count(t in <S> if <Bt>)", "len([t for t in sorted({0}) if {1}])"),
        ("sum(<Nh> for h in Hue if <Bh>)", "total({0} for h in range(3) if {1})"),
        ("min(<Nx> for x in -2..4 if <Bx>)", "min({0} for x in range(-2, 5) if {1})"),
        ("sum(x * y for x, y in zip(<L>, <L>))", "total(checked(x * y) for x, y in zip({0}, {1}))"),
    ],
    "B": [
        *((f"(<N> {op} <N>)", f"({{0}} {op} {{1}})") for op in ("<", "<=", ">", ">=", "==", "!=")),
        ("(<B> and <B>)", "({0} and {1})"),
        ("(<B> or <B>)", "({0} or {1})"),
        ("(not <B>)", "(not {0})"),
        ("(<T> in <S>)", "({0} in {1})"),
        ("(<T> != <T>)", "({0} != {1})"),
        ("(<T> < <T>)", "({0} < {1})"),
        ("(mark[<T>] == <H>)", "(mark[{0}] == {1})"),
        ("(mark[<T>] != none)", "(mark[{0}] is not None)"),
        ("(mark[<T>] in {H0, H2})", "(mark[{0}] in (0, 2))"),
        ("(mark[<T>] not in Hue - {<H>})", "(mark[{0}] not in {{0, 1, 2}} - {{{1}}})"),
        ("(weight[<H>] > 1)", "(weight[{0}] > 1)"),
        ("(<S> <= <S>)", "({0} <= {1})"),
        ("(<L> == <L>)", "({0} == {1})"),
        ("(<N> in <L>)", "({0} in {1})"),
        ("(<N> in -1..3)", "(-1 <= {0} <= 3)"),
        ("any(<Bt> for t in <S>)", "any({0} for t in sorted({1}))"),
        ("all(<Bt> for t in <S> if <Bt>)", "all({0} for t in sorted({1}) if {2})"),
        ("any(<Bx> for x in 1..5)", "any({0} for x in range(1, 6))"),
    ],
    "S": [
        *((f"(<S> {op} <S>)", f"({{0}} {op} {{1}})") for op in "|&-"),
        ("{<T>, <T>}", "{{{0}, {1}}}"),
        ("marked(<H>)", "(lambda m: {{t for t in range(70) if mark[t] == m}})({0})"),
        ("{t in <S> if <Bt>}", "{{t for t in sorted({0}) if {1}}}"),
        (
            "{t for h in Hue if <Bh> for t in marked(h)}",
            "{{t for h in range(3) if {0} for t in range(70) if mark[t] == h}}",
        ),
    ],
    "T": [
        ("first(<S>)", "min({0})"),
        ("last(<S>)", "max({0})"),
        ("Thing[<N>]", "item(range(70), {0})"),
        ("<S>[2]", "item(sorted({0}), 2)"),
    ],
    "H": [("Hue(mark[<T>])", "present(mark[{0}])"), ("(<H> if <B> else <H>)", "({0} if {1} else {2})")],
    "L": [
        ("[<N>, <N>]", "[{0}, {1}]"),
        ("(<L> + <L>)", "short({0} + {1})"),
        ("descending(<L>)", "sorted({0}, reverse=True)"),
        ("ascending(<L>)", "sorted({0})"),
        ("[<Nx> for x in <L> if <Bx>]", "[{0} for x in {1} if {2}]"),
    ],
}
LEAVES = {
    "N": [
        *((str(n), f"({n})") for n in (0, 1, 1, 2, 3, 5, -1, -7, 64, LARGEST)),
        ("big", "big"),
        ("weight[H2]", "weight[2]"),
    ],
    "B": [("true", "True"), ("false", "False"), ("(big > 0)", "(big > 0)")],
    "S": [("bag", "bag"), ("Thing", "set(range(70))"), ("{T1, T64}", "{1, 64}"), ("(bag - bag)", "set()")],
    "T": [(f"T{i}", str(i)) for i in (0, 3, 63, 64, 69)],
    "H": [(f"H{i}", str(i)) for i in range(3)],
    "L": [("row", "row"), ("[1, 0]", "[1, 0]")],
}
VARIABLES = {"x": "N", "t": "T", "h": "H"}


class Formula(NamedTuple):
    risk: str
    python: str


def formula(random, type_, depth, bound=""):
    own = [name for name in bound if VARIABLES[name] == type_]
    if own and random.random() < (0.8 if depth <= 0 or type_ != "N" else 0.3):
        return Formula(own[0], own[0])
    if depth <= 0 or random.random() < 0.1:
        return Formula(*random.choice(LEAVES[type_]))
    risk, python = random.choice(FORMS[type_])
    parts = []
    for hole in re.findall(r"<([A-Z][a-z]?)>", risk):
        parts.append(formula(random, hole[0], depth - 1, bound + hole[1:]))
        risk = risk.replace(f"<{hole}>", parts[-1].risk, 1)
    return Formula(risk, python.format(*(part.python for part in parts)))
