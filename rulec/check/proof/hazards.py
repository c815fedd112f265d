"""Rule errors and leaks that are sure to come: zero divisors, values out of range, and tables that do not fit.

One is sure if it hangs only on what any game can bring about, such as the number of players or a roll, or if it
happens whatever the state. One that is only possible is a doubt, for a game to settle.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations

from rulec.check.blame import Blame
from rulec.check.proof.formulas import Formulas, Frame
from rulec.check.proof.paths import Place, Walker
from rulec.check.proof.terms import NO, YES, Term, Terms, Uncertainty, number
from rulec.check.proof.values import bounds_of
from rulec.check.structure.secrets import Secrets
from rulec.check.subject import Subject
from rulec.engine.shapes import shape_of
from rulec.findings import Finding, Label, counted, listed
from rulec.ir import nodes as n
from rulec.ir.build import conjuncts
from rulec.ir.operators import Operator
from rulec.ir.types import COUNT, NUMBER, Kind, Maybe, Number, core_of, item_of
from rulec.ir.walk import free_locals, walk
from rulec.limits import DIE_SIDES
from rulec.lower.checks import spoken
from rulec.runtime.shapes import LARGEST
from rulec.source import Span

NEAREST = 3
Shown = Sequence[tuple[n.Expr, Term]]


class Hazards:
    def __init__(self, subject: Subject, secrets: Secrets, terms: Terms) -> None:
        self.subject = subject
        self.secrets = secrets
        self.terms = terms
        self.formulas = Formulas(secrets.rules, terms)
        self.blame = Blame(subject, secrets)
        self.found: dict[tuple[Span, str], Finding] = {}
        self.doubts: set[tuple[str, str]] = set()  # each a code and a place
        Walker(self.formulas, _is_hazard, self._visit).walk()

    def _visit(self, node: n.Node, place: Place) -> None:
        match node:
            case n.Op(operator=Operator.DIVIDE | Operator.REMAINDER):
                self._division(node, place)
            case n.Op(operator=Operator.ROLL, arguments=(dice, sides)):
                self._range(dice, COUNT, place, "The number of dice")
                self._range(sides, Number(1, DIE_SIDES), place, "The number of sides on a die")
            case n.Narrow() if isinstance(allowed := core_of(node.type), Number):
                words = "".join(part if isinstance(part, str) else part.span.brief for part in node.subject.parts)
                self._range(node.value, allowed, place, words if "`" in words else f"`{words}`")
            case n.Table():
                self._table(node, place)
            case n.Expect():
                self._leak(node, place)

    # Telling sure from possible

    def _certain_case(self, code: str, node: n.Node, fault: Term, place: Place, expected: Term = NO) -> Term | None:
        """Return the condition that causes a fault, if it is sure to come. Under `expected`, possible is enough."""
        terms = self.terms
        if fault.fixed == 0 or (node.span, code) in self.found:
            return None
        if fault.uncertainty > Uncertainty.EXACT and expected is NO and not self._concerns_the_user(node, place):
            return None
        if self._is_ruled_out(fault, place):
            return None
        facts, ties = ([_as_term(fact()) for fact in group] for group in (place.facts, place.ranges))
        here = terms.both(*facts, *ties)
        if terms.can_hold(here, fault, expected):
            return terms.both(here, fault, expected)
        if not terms.can_hold(here, fault):
            return None
        tangled = any(fact.uncertainty == Uncertainty.UNKNOWN and fact.variables & fault.variables for fact in facts)
        tangled &= not isinstance(node, n.Expect)  # state seldom keeps two players the same
        if (fault.uncertainty == Uncertainty.EXACT and not tangled) or not terms.can_hold(here, terms.opposite(fault)):
            return terms.both(here, fault)
        self.doubts.add((code, str(node.span)))
        return None

    def _is_ruled_out(self, fault: Term, place: Place) -> bool:
        """Return whether the nearest facts rule a fault out. They nearly always do, and the rest are slow."""
        return not self.terms.can_hold(fault, *(_as_term(fact()) for fact in place.facts[-NEAREST:]))

    def _concerns_the_user(self, node: n.Node, place: Place) -> bool:
        """Return whether the user's files bear on a node. Doubts about an unamended base are for its own check."""
        own = any(self.subject.is_own(part.span) for part in (node, *place.trail[-1:]))
        return own or bool(self.subject.amendments_beneath(node)) or self.blame.has_own_secret(node)

    def _report(
        self, code: str, node: n.Node, cause: n.Node, case: Term, shown: Shown, place: Place, words: Callable[..., str]
    ) -> None:
        """Record a finding. `words` is given the values shown, and the message ends with those that caused them."""
        formulas = self.formulas
        fault = frozenset().union(*(term.variables for _, term in shown))
        inputs = [(local, formulas.value(local, place.frame)) for local in free_locals(cause)]
        named = [(local, term) for local, term in inputs if isinstance(term, Term) and term.variables & fault]
        named = [pair for pair in named if all(pair[0] != e for e, _ in shown) and pair[1] is not formulas.players]
        players, *values = self.terms.smallest(case, [formulas.players, *(term for _, term in (*named, *shown))])
        texts = [shape_of(e.type).show(value) for (e, _), value in zip((*named, *shown), values, strict=True)]
        when = [f"{local.name} is {text}" for (local, _), text in zip(named, texts, strict=False)]
        message = words(*texts[len(named) :]) + (f" when {listed(when)}" if when else "")
        message += f", with {counted(players, 'player')}" if formulas.players.name in fault else ""
        self.found[node.span, code] = self.blame.formula(code, message, node, cause, place.trail)

    # Each kind of hazard

    def _division(self, op: n.Op, place: Place) -> None:
        divisor = op.arguments[1]
        value = self.formulas.term(divisor, place.frame)
        if case := self._certain_case("division-by-zero", op, self.terms.equal(value, NO), place):
            message = f"`{op.span.brief}` divides by zero: `{divisor.span.brief}` is 0"
            self._report("division-by-zero", op, divisor, case, [(divisor, value)], place, lambda _: message)

    def _range(self, e: n.Expr, allowed: Number, place: Place, what: str) -> None:
        terms = self.terms
        value = self.formulas.term(e, place.frame)
        below = terms.less(value, number(allowed.low))
        above = terms.less(number(allowed.high), value) if allowed.high < LARGEST else NO
        if isinstance(e.type, Maybe):
            below = terms.both(below, terms.opposite(terms.equal(value, number(e.type.none))))
        fault = terms.either(below, above)
        if fault.uncertainty < Uncertainty.UNKNOWN and (case := self._certain_case("out-of-range", e, fault, place)):
            limit = spoken(allowed)
            self._report(
                "out-of-range", e, e, case, [(e, value)], place, lambda x: f"{what} must be {limit}, but is {x}"
            )

    def _table(self, table: n.Table, place: Place) -> None:
        terms = self.terms
        formulas = self.formulas
        keys = [(key.value, formulas.term(key.value, place.frame)) for key in table.keys]
        frame = place.frame.binding([key.local for key in table.keys], [term for _, term in keys])
        rows = [formulas.term(row.condition, frame) for row in table.rows]
        expected = terms.both(
            *(self._expected(table, key, term) for key, (_, term) in zip(table.keys, keys, strict=True))
        )

        def case_of(*values: str) -> str:
            return listed([f"`{key.span.brief}` is {value}" for (key, _), value in zip(keys, values, strict=True)])

        if case := self._certain_case("table-gap", table, terms.opposite(terms.either(*rows)), place, expected):
            gap = "This table has no row for when "
            self._report("table-gap", table, table, case, keys, place, lambda *values: gap + case_of(*values))
        if not self._overlap(table, [term for _, term in keys], place, case_of):
            anything = [terms.variable(object(), *bounds_of(key.local.type), Uncertainty.EXACT) for key in table.keys]
            self._overlap(table, anything, Place(Frame()), case_of)

    def _overlap(self, table: n.Table, keys: list[Term], place: Place, case_of: Callable[..., str]) -> bool:
        """Report two rows for one case, if a table has them. A row with `else` is meant to take what others leave."""
        terms = self.terms
        frame = place.frame.binding([key.local for key in table.keys], keys)
        exact = [
            (row, self.formulas.term(row.condition, frame))
            for row in table.rows
            if {*row.patterns} - {"else"} == {*row.patterns} != set()
        ]
        twice = terms.less(YES, terms.total(holds for _, holds in exact))
        if _may_overlap([row for row, _ in exact]) and (
            case := self._certain_case("table-overlap", table, twice, place, YES)
        ):
            values = terms.smallest(case, [*keys, *(holds for _, holds in exact)])
            first, second, *_ = (row for (row, _), holds in zip(exact, values[len(keys) :], strict=True) if holds)
            texts = [shape_of(key.value.type).show(value) for key, value in zip(table.keys, values, strict=False)]
            shown = ", ".join(texts)
            hint = "Only the first would be used. Change one of them, so that each value has one row."
            related = (Label(first.span, f"this row is for {shown}"),)
            message = f"This table has two rows for when {case_of(*texts)}"
            finding = Finding(
                "table-overlap", message, second.span, hint, related, label=f"this row is for {shown} too"
            )
            self.found[table.span, "table-overlap"] = finding
        return (table.span, "table-overlap") in self.found

    def _expected(self, table: n.Table, key: n.Let, value: Term) -> Term:
        """Build the test for values that need a row: all that a declared type has, and any between two ranges."""
        type_ = key.local.type
        core = core_of(key.local.type)
        if isinstance(core, Kind):
            declared = core is not self.subject.rules.seating.kind
            return self.terms.less(value, number(core.size)) if declared else NO
        if core != NUMBER and (core != COUNT or isinstance(key.value, n.Local)) and not isinstance(type_, Maybe):
            return YES
        tests = [part for part in walk(*(row.condition for row in table.rows)) if isinstance(part, n.Op)]
        own = [test for test in tests if test.arguments[0] == key.local]
        ends = [end.value for test in own for end in test.arguments[1:] if isinstance(end, n.Const)]
        if not any(test.operator is Operator.BETWEEN for test in own):
            return NO
        return self.terms.between(value, number(max(min(ends), bounds_of(core)[0])), number(max(ends)))

    def _leak(self, test: n.Expect, place: Place) -> None:
        assert isinstance(test.condition, n.Op)
        [leaks] = test.condition.arguments
        if self.secrets.flow.is_shifting(self.secrets.exposures[test.code].state):
            if not self._concerns_the_user(test, place):
                return
            if self.doubts:  # games will be played anyway, and they settle these better
                self.doubts.add((test.code, str(test.span)))
                return
        first, *rest = conjuncts(leaks) or [leaks]
        if rest and not self.terms.can_hold(
            self.formulas.term(first, place.frame), *(_as_term(f()) for f in place.facts)
        ):
            return
        if self._certain_case(test.code, test, self.formulas.term(leaks, place.frame), place):
            self.found[test.span, test.code] = self.blame.leak(test.code)


def _is_hazard(node: n.Node) -> bool:
    match node:
        case n.Op(operator=Operator.DIVIDE | Operator.REMAINDER, arguments=(_, divisor)):
            return not isinstance(divisor, n.Const) or not divisor.value
        case n.Narrow():
            return isinstance(core_of(node.type), Number) and not item_of(node.type)
    return isinstance(node, n.Table | n.Expect) or (isinstance(node, n.Op) and node.operator is Operator.ROLL)


def _may_overlap(rows: Sequence[n.Row]) -> bool:
    """Return whether any rows could overlap. Rows that each name one thing, and all differ, cannot."""
    named = [part for row in rows for part in walk(row.condition) if isinstance(part, n.Op)]
    return any(part.operator in (Operator.BETWEEN, Operator.OR) for part in named) or any(
        a.condition == b.condition for a, b in combinations(rows, 2)
    )


def _as_term(value: object) -> Term:
    assert isinstance(value, Term)
    return value
