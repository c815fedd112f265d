"""Whole numbers as SMT terms, and the questions that Z3 is asked about them.

True and false are 1 and 0, and a member of a kind is its number. Each term knows its bounds, and one that is built
twice is the same term. That settles most questions before Z3 is even loaded.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, reduce
from typing import Any

from rulec.check.proof.verdicts import Verdicts

EFFORT = 300_000  # in Z3's own units, which unlike seconds are the same on every run
LARGEST_BOUND = 2**70


class Uncertainty(IntEnum):
    EXACT = 0  # a game can give it any value that its formula allows: the number of players, a die
    LIKELY = 1  # as long as the game goes on long enough
    UNKNOWN = 2  # it stands for state, or for a formula that was not looked into


class Undecided(Exception):
    """The question is too large, or Z3 has run out of effort."""


@dataclass(frozen=True, eq=False, slots=True)
class Term:
    name: str
    low: int
    high: int
    uncertainty: Uncertainty = Uncertainty.EXACT
    variables: frozenset[str] = frozenset()  # the exact ones beneath it
    parts: tuple[Term, ...] = ()
    definition: str = ""

    @property
    def fixed(self) -> int | None:
        return self.low if self.low == self.high else None


def number(value: int) -> Term:
    return Term(str(value) if value >= 0 else f"(- {-value})", value, value)


YES = number(1)
NO = number(0)


class Terms:
    def __init__(self, has_solver: bool = True) -> None:
        self.has_solver = has_solver  # without it, only what bounds can settle is decided
        self._made: dict[object, Term] = {}
        self._functions: dict[object, tuple[str, str]] = {}

    def _defined(self, formula: str, low: int, high: int, *parts: Term) -> Term:
        low, high = max(low, -LARGEST_BOUND), min(high, LARGEST_BOUND)
        if low == high:
            return number(low)
        if formula not in self._made:
            name = f"t{len(self._made)}"
            uncertainty = max(part.uncertainty for part in parts)
            variables = frozenset().union(*(part.variables for part in parts))
            definition = f"(define-fun {name} () Int {formula})"
            self._made[formula] = Term(name, min(low, high), max(low, high), uncertainty, variables, parts, definition)
        return self._made[formula]

    def variable(self, key: object, low: int, high: int, uncertainty: Uncertainty, *gaps: tuple[int, int]) -> Term:
        """Return the variable for a key, the same each time. It takes no value strictly inside a gap."""
        return self._bounded((key, low, high), None, low, high, uncertainty, gaps, ())

    def applied(self, key: object, arguments: Sequence[Term], low: int, high: int, *gaps: tuple[int, int]) -> Term:
        """Apply an unknown function, whose value is the same for equal arguments."""
        if not arguments:
            return self.variable(key, low, high, Uncertainty.UNKNOWN, *gaps)
        name = self._function(key, f"(declare-fun NAME ({' '.join(['Int'] * len(arguments))}) Int)")
        formula = f"({name.name} {' '.join(argument.name for argument in arguments)})"
        return self._bounded(formula, formula, low, high, Uncertainty.UNKNOWN, gaps, (name, *arguments))

    def looked_up(self, key: object, cases: Mapping[Any, int], *arguments: Term) -> Term:
        """Apply a function that is given by its cases, and is 0 wherever it has none."""
        if key not in self._made:
            tests = {value: list[str]() for value in cases.values()}
            for case, value in cases.items():
                tests[value].append(f"(and {' '.join(f'(= x{at} {x})' for at, x in enumerate(case))})")
            body = "".join(f"(ite (or {' '.join(ways)}) {number(value).name} " for value, ways in tests.items())
            parameters = " ".join(f"(x{at} Int)" for at in range(len(arguments)))
            self._function(key, f"(define-fun NAME ({parameters}) Int {body}0{')' * len(tests)})")
        function = self._made[key]
        values = [*cases.values(), *[0] * (len(arguments) > 1)]
        formula = f"({function.name} {' '.join(argument.name for argument in arguments)})"
        return self._defined(formula, min(values), max(values), function, *arguments)

    def _function(self, key: object, definition: str) -> Term:
        name = f"f{len(self._made)}"
        return self._made.setdefault(key, Term(name, 0, 1, definition=definition.replace("NAME", name)))

    def _bounded(
        self,
        key: object,
        formula: str | None,
        low: int,
        high: int,
        uncertainty: Uncertainty,
        gaps: Sequence[tuple[int, int]],
        parts: tuple[Term, ...],
    ) -> Term:
        if low >= high:
            return number(low)
        if key not in self._made:
            name = f"t{len(self._made)}"
            facts = [f"(<= {number(low).name} {name} {number(high).name})"]
            facts += [f"(not (< {number(a).name} {name} {number(b).name}))" for a, b in gaps]
            declared = f"(define-fun {name} () Int {formula})" if formula else f"(declare-const {name} Int)"
            variables = frozenset([name] * (uncertainty < Uncertainty.UNKNOWN)).union(
                *(part.variables for part in parts)
            )
            definition = declared + "".join(f"(assert {fact})" for fact in facts)
            self._made[key] = Term(name, low, high, uncertainty, variables, parts, definition)
        return self._made[key]

    # Arithmetic

    def constant(self, value: int) -> Term:
        return number(value)

    def negative(self, a: Term) -> Term:
        return self.arithmetic("-", NO, a)

    def absolute(self, a: Term) -> Term:
        return self.extreme("max", NO, self.extreme("max", a, self.negative(a)))

    def arithmetic(self, sign: str, a: Term, b: Term) -> Term:
        if b.fixed == (sign == "*"):
            return a
        do = {"+": operator.add, "-": operator.sub, "*": operator.mul}[sign]
        corners = [0] if sign == "-" and a is b else [do(x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
        return self._defined(f"({sign} {a.name} {b.name})", min(corners), max(corners), a, b)

    def total(self, terms: Iterable[Term]) -> Term:
        return reduce(lambda a, b: self.arithmetic("+", a, b), terms, NO)

    def quotient(self, a: Term, b: Term) -> Term:
        """Divide, rounding down, where SMT would keep the remainder positive."""
        divisors = {d for d in (b.low, b.high, 1, -1) if d and b.low <= d <= b.high} or {1}
        corners = [x // d for x in (a.low, a.high) for d in divisors]
        down = f"(div {a.name} {b.name})"
        formula = down if b.low >= 0 else f"(ite (> {b.name} 0) {down} (div (- {a.name}) (- {b.name})))"
        return self._defined(formula, min(corners), max(corners), a, b)

    def remainder(self, a: Term, b: Term) -> Term:
        rest = self.arithmetic("-", a, self.arithmetic("*", self.quotient(a, b), b))
        if rest.fixed is not None or b.low <= 0 <= b.high:
            return rest
        return self._defined(f"(+ {rest.name} 0)", min(0, b.low + 1), max(0, b.high - 1), rest)

    def extreme(self, which: str, a: Term, b: Term) -> Term:
        less = self.less(a, b)
        pick = min if which == "min" else max
        chosen = self.choice(less, a, b) if which == "min" else self.choice(less, b, a)
        return self._defined(f"(+ {chosen.name} 0)", pick(a.low, b.low), pick(a.high, b.high), chosen)

    # Conditions

    def choice(self, condition: Term, a: Term, b: Term) -> Term:
        if condition.fixed is not None or a.name == b.name:
            return b if condition.fixed == 0 else a
        formula = f"(ite (= {condition.name} 1) {a.name} {b.name})"
        return self._defined(formula, min(a.low, b.low), max(a.high, b.high), condition, a, b)

    def less(self, a: Term, b: Term) -> Term:
        possible = a.low < b.high and a is not b
        return self._defined(f"(ite (< {a.name} {b.name}) 1 0)", int(a.high < b.low), int(possible), a, b)

    def equal(self, a: Term, b: Term) -> Term:
        formula = " ".join(sorted((a.name, b.name)))
        possible = a.low <= b.high and b.low <= a.high
        return self._defined(f"(ite (= {formula}) 1 0)", int(a.name == b.name), int(possible), a, b)

    def between(self, value: Term, low: Term, high: Term) -> Term:
        return self.opposite(self.either(self.less(value, low), self.less(high, value)))

    def opposite(self, condition: Term) -> Term:
        return self.choice(condition, NO, YES)

    def both(self, *conditions: Term) -> Term:
        return self._joined("and", NO, YES, conditions)

    def either(self, *conditions: Term) -> Term:
        return self._joined("or", YES, NO, conditions)

    def _joined(self, word: str, settles: Term, empty: Term, conditions: Sequence[Term]) -> Term:
        if any(condition.fixed == settles.fixed for condition in conditions):
            return settles
        parts = list(dict.fromkeys(condition for condition in conditions if condition.fixed is None))
        if len(parts) < 2:
            return parts[0] if parts else empty
        return self._defined(f"(ite ({word} {' '.join(f'(= {part.name} 1)' for part in parts)}) 1 0)", 0, 1, *parts)

    # Questions

    def can_hold(self, *conditions: Term) -> bool:
        return self._solve(self.both(*conditions), ()) is not None

    def smallest(self, condition: Term, shown: Sequence[Term]) -> list[int]:
        """Find values of `shown` that meet a satisfiable condition, each as near to 0 as those before it allow."""
        values = self._solve(condition, shown)
        assert values is not None
        for at, term in enumerate(shown):
            out_of_reach = -1
            while term.fixed is None and abs(values[at]) > out_of_reach + 1:
                bound = min(out_of_reach + (abs(values[at]) - out_of_reach) // 2, 4 * out_of_reach + 8)
                closer = self._solve(self.both(condition, self.between(term, number(-bound), number(bound))), shown)
                values, out_of_reach = (closer, out_of_reach) if closer else (values, bound)
            condition = self.both(condition, self.equal(term, number(values[at])))
        return values

    @cached_property
    def _verdicts(self) -> Verdicts:
        return Verdicts()

    @cached_property
    def _z3(self) -> Any:
        import z3

        return z3, z3.Context()

    def _solve(self, condition: Term, shown: Sequence[Term]) -> list[int] | None:
        if condition.fixed == 0 or (condition.fixed == 1 and not shown):
            return [] if condition.fixed else None
        if not self.has_solver:
            raise Undecided
        needed = set()
        waiting = [condition, *shown]
        while waiting:
            if (term := waiting.pop()) not in needed and term.definition:
                needed.add(term)
                waiting += term.parts
        lines = [term.definition for term in sorted(needed, key=lambda term: int(term.name[1:]))]
        lines += [f"(declare-const shown{at} Int)(assert (= shown{at} {term.name}))" for at, term in enumerate(shown)]
        question = "\n".join([*lines, f"(assert (= {condition.name} 1))"])
        key = self._verdicts.key(question)
        if not shown and (can_hold := self._verdicts.can_hold(key)) is not None:
            return [] if can_hold else None
        z3, context = self._z3
        solver = z3.SimpleSolver(ctx=context)
        solver.set(rlimit=EFFORT, ctrl_c=False)  # or Z3 would take Ctrl-C for itself, and go on
        solver.from_string(question)
        verdict = solver.check()
        if verdict == z3.unknown:
            raise Undecided
        if not shown:
            self._verdicts.keep(key, verdict == z3.sat)
        if verdict == z3.unsat:
            return None
        model = solver.model() if shown else None
        return [model.eval(z3.Int(f"shown{at}", context), True).as_long() for at in range(len(shown)) if model]
