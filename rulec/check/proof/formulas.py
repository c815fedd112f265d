"""The value of a formula in any position at all.

State is unknown. A set is its test for membership. A loop over a few items is written out, and any other gives an
unknown value within its bounds, the same wherever the same loop is written. So whatever a game can do, the terms
allow: what Z3 rules out cannot happen.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count, pairwise
from math import prod
from typing import TypeAlias, assert_never

from rulec.check.proof.terms import NO, YES, Term, Terms, Uncertainty, Undecided, number
from rulec.check.proof.values import FEW, Items, Members, Value, Values
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.rules import ROUND, Rules
from rulec.ir.types import SetOf, Type
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LARGEST

LARGEST_TABLE = 300
FUEL, FACT_FUEL = 4000, 600  # nodes worked out for one question, and for one fact on the way to it


LazyValue: TypeAlias = Callable[[], Value]


@dataclass(frozen=True)
class Frame:
    """What is known at one place: locals by slot, layers of a rule by name, and for state a version or a value."""

    names: Mapping[int | str, LazyValue] = field(default_factory=dict)
    state: Mapping[n.Field, int | LazyValue] = field(default_factory=dict)

    def binding(self, locals_: Sequence[n.Local], values: Sequence[Value]) -> Frame:
        return self.naming({local.slot: already_known(value) for local, value in zip(locals_, values, strict=True)})

    def naming(self, names: Mapping[int | str, LazyValue]) -> Frame:
        return replace(self, names={**self.names, **names})


def already_known(value: Value) -> LazyValue:
    return lambda: value


class Formulas(Values):
    def __init__(self, rules: Rules, terms: Terms) -> None:
        super().__init__(terms)
        self.rules = rules
        self.fuel = FUEL
        counts = rules.seating.counts
        self.players = terms.variable(counts, counts[0], counts[-1], Uncertainty.EXACT, *pairwise(counts))

    def refuel(self) -> None:
        """Reset the fuel before a question, so that a large one does not starve the next."""
        self.fuel = FUEL
        self._depth = 0

    def term_or_unknown(self, condition: n.Expr, frame: Frame) -> Term:
        """Translate a condition, or return an unknown one in its place if it is long to work out."""
        fuel = self.fuel
        depth = self._depth
        self.fuel = FACT_FUEL
        try:
            return self.term(condition, frame)
        except Undecided:
            return self.terms.variable(object(), 0, 1, Uncertainty.UNKNOWN)
        finally:
            self.fuel = fuel
            self._depth = depth

    def later(self, e: n.Expr, frame: Frame) -> LazyValue:
        return cache(lambda: self.value(e, frame))

    def term(self, e: n.Expr, frame: Frame) -> Term:
        value = self.value(e, frame)
        assert isinstance(value, Term)
        return value

    def value(self, e: n.Expr, frame: Frame) -> Value:
        self.fuel -= 1
        if self.fuel < 0:
            raise Undecided
        match e:
            case n.Const():
                return self._constant_set(e.type.kind, e.value) if isinstance(e.type, SetOf) else number(e.value)
            case n.Local():
                return frame.names[e.slot]() if e.slot in frame.names else self.unknown(e.type, e.slot)
            case n.Read():
                return self._read(e, frame)
            case n.Lookup():
                return self._lookup(e.table, self.term(e.index, frame))
            case n.Call():
                if e.name in frame.names:
                    return frame.names[e.name]()
                return self.value(self.rules.rules[e.name].body, self.inside(e, frame))
            case n.Narrow():
                return self.value(e.value, frame)
            case n.Conditional():
                holds = self.term(e.condition, frame)
                return self._choice(holds, self.later(e.then, frame), self.later(e.otherwise, frame), e.type)
            case n.Table():
                inner = frame.naming({key.local.slot: self.later(key.value, frame) for key in e.keys})
                result = self.later(e.rows[-1].value, inner)
                for row in reversed(e.rows[:-1]):
                    holds = self.term(row.condition, inner)
                    result = already_known(self._choice(holds, self.later(row.value, inner), result, e.type))
                return result()
            case n.Op():
                return self._operation(e, frame)
            case n.Fold():
                return self._fold(e, frame)
            case _:
                assert_never(e)

    def inside(self, call: n.Call, frame: Frame) -> Frame:
        given = zip(self.rules.rules[call.name].parameters, call.arguments, strict=True)
        return Frame({local.slot: self.later(argument, frame) for local, argument in given}, frame.state)

    def _read(self, read: n.Read, frame: Frame) -> Value:
        seating = self.rules.seating
        known = frame.state.get(read.field, 0)
        if read.field == seating.seats:
            seats = (1 << seating.counts[-1]) - 1
            return Members(seating.kind, lambda x: self.terms.less(x, self.players), seats, self.players)
        if not isinstance(known, int):
            return known()
        if read.field == ROUND:
            return self.terms.variable("round", known, LARGEST, Uncertainty.LIKELY)
        indices = (self.term(index, frame) for index in read.indices)
        return self.unknown(read.field.type, (read.field.name, known), *indices)

    def _lookup(self, table: n.Constants, index: Term) -> Value:
        type_ = table.type
        values = table.values
        if index.fixed is not None and 0 <= index.fixed < len(values):
            value = values[index.fixed]
            return self._constant_set(type_.kind, value) if isinstance(type_, SetOf) else number(value)
        if not 0 < len(values) <= LARGEST_TABLE:
            return self.unknown(type_, table.name, index)
        if not isinstance(type_, SetOf):
            return self.terms.looked_up(table.name, {(at,): value for at, value in enumerate(values)}, index)
        pairs = {(at, member): 1 for at, bits in enumerate(values) for member in members_of(bits)}
        sizes = {(at,): bits.bit_count() for at, bits in enumerate(values)}
        size = self.terms.looked_up((table.name, "size"), sizes, index)
        return Members(
            type_.kind, lambda x: self.terms.looked_up(table.name, pairs, index, x), type_.kind.everyone, size
        )

    def _choice(self, holds: Term, then: LazyValue, otherwise: LazyValue, type_: Type) -> Value:
        if holds.fixed is not None:
            return then() if holds.fixed else otherwise()
        a, b = then(), otherwise()
        if isinstance(a, Term) and isinstance(b, Term):
            return self.terms.choice(holds, a, b)
        if isinstance(a, Members) and isinstance(b, Members):
            return Members(a.kind, lambda x: self.terms.choice(holds, a.has(x), b.has(x)), a.among | b.among)
        return self.unknown(type_, ("if", holds.name, self._key(a), self._key(b)))

    def _operation(self, op: n.Op, frame: Frame) -> Value:
        given = [self.value(argument, frame) for argument in op.arguments[:1]]
        if (
            op.operator in (Operator.AND, Operator.OR)
            and isinstance(first := given[0], Term)
            and first.fixed == (op.operator is Operator.OR)
        ):
            return first
        given += [self.value(argument, frame) for argument in op.arguments[1:]]
        proof = op.operator.facts.proof
        known: Value | None = proof and proof(self, op.type, given)
        return known or self.unknown(op.type, (op.operator.name, *map(self._key, given)))

    # Loops

    def each(self, clause: n.Clause, frame: Frame, make: Callable[[int, int], Term]) -> tuple[Frame, Term, int]:
        """Model one pass of a loop, with variables from `make`. Return its frame, what holds, and the most passes."""
        source = clause.source
        terms = self.terms
        if isinstance(source, n.Range):
            low, high = self.term(source.low, frame), self.term(source.high, frame)
            values = [make(low.low, max(low.low, high.high))]
            inside = terms.between(values[0], low, high)
            most = high.high - low.low + 1
        else:
            every = [self.value(part, frame) for part in (source.lists if isinstance(source, n.Zip) else (source,))]
            if isinstance(first := every[0], Members):
                values = [make(0, first.among.bit_length() - 1 if first.among else 0)]
                inside = first.has(values[0])
                most = first.size.high if first.size else first.among.bit_count()
            else:
                lists = [items for items in every if isinstance(items, Items)]
                values = [make(items.any_item.low, items.any_item.high) for items in lists]
                inside = terms.applied(("listed", *map(self._key, lists)), values, 0, 1)
                most = min(items.length.high for items in lists)
        inner = frame.binding(clause.locals, values)
        return inner, terms.both(inside, self.term(clause.condition, inner)), max(0, most)

    def _few(self, source: n.Source, frame: Frame) -> Sequence[tuple[Term, Term]] | None:
        if isinstance(source, n.Range):
            low, high = self.term(source.low, frame), self.term(source.high, frame)
            values = map(number, range(low.low, high.high + 1)) if high.high - low.low < FEW else None
            return None if values is None else [(self.terms.between(x, low, high), x) for x in values]
        items = None if isinstance(source, n.Zip) else self.value(source, frame)
        if isinstance(items, Members) and items.among.bit_count() <= FEW:
            return [(items.has(x), x) for x in map(number, members_of(items.among))]
        return items.entries if isinstance(items, Items) else None

    def _passes(self, clauses: Sequence[n.Clause], frame: Frame) -> Iterator[tuple[Term, Frame] | None]:
        """Yield the condition and frame of each pass of a loop, or None where there are too many to write out."""
        if not clauses:
            yield YES, frame
            return
        few = self._few(clauses[0].source, frame)
        if few is None:
            yield None
        for there, item in few or ():
            inner = frame.binding(clauses[0].locals, [item])
            holds = self.terms.both(there, self.term(clauses[0].condition, inner))
            for deeper in self._passes(clauses[1:], inner) if holds.fixed != 0 else ():
                yield deeper and (self.terms.both(holds, deeper[0]), deeper[1])

    def _fold(self, fold: n.Fold, frame: Frame) -> Value:
        terms = self.terms
        clause = fold.clauses[0]
        source = fold.clauses[0].source
        filters = len(fold.clauses) == 1 and (fold.how == "count" or fold.element == clause.locals[0])
        if filters and fold.how in ("set", "count") and not isinstance(source, n.Range | n.Zip):
            items = self.value(source, frame)
            if isinstance(items, Members) and not isinstance(clause.condition, n.Const):
                whole = items

                def kept(x: Term) -> Term:
                    return terms.both(whole.has(x), self.term(clause.condition, frame.binding(clause.locals, [x])))

                items = Members(whole.kind, cache(kept), whole.among)
            elif self.term(clause.condition, frame).fixed != 1 or (isinstance(items, Items) and fold.how == "set"):
                items = NO
            if not isinstance(items, Term):
                return items if fold.how == "set" else self.size(items)
        if fold.how in n.SORTINGS:
            return self._unknown_fold(fold, frame)
        entries = []
        for found in self._passes(fold.clauses, frame):
            if found is None:
                return self._unknown_fold(fold, frame)
            entries.append((found[0], self.term(fold.element, found[1])))
        return self._written_out(fold, entries)

    def _written_out(self, fold: n.Fold, entries: list[tuple[Term, Term]]) -> Value:
        terms = self.terms
        match fold.how:
            case "count" | "sum":
                return terms.total(terms.choice(there, item, NO) for there, item in entries)
            case "any":
                return terms.either(*(terms.both(there, item) for there, item in entries))
            case "all":
                return terms.both(*(terms.choice(there, item, YES) for there, item in entries))
            case "set" if isinstance(fold.type, SetOf):
                kind = fold.type.kind
                return Members(
                    kind, lambda x: terms.either(*(terms.both(a, terms.equal(x, b)) for a, b in entries)), kind.everyone
                )
            case "list":
                return self._listed(entries)
        result = entries[0][1] if entries else NO
        found = NO
        for there, item in entries:
            later = terms.extreme(fold.how, result, item) if fold.how in ("min", "max") else item
            result = terms.choice(there, terms.choice(found, result if fold.how == "first" else later, item), result)
            found = terms.either(found, there)
        return result

    def _unknown_fold(self, fold: n.Fold, frame: Frame) -> Value:
        self._depth += 1
        key: list[object] = [fold.how]
        counts = []
        serial = count()
        for clause in fold.clauses:
            frame, holds, most = self.each(
                clause, frame, lambda low, high: self._bound_variable(low, high, next(serial))
            )
            key.append((holds.name, most))
            counts.append(most * holds.high)
        element = self.term(fold.element, frame)
        most = prod(counts)
        self._depth -= 1
        name = (*key, element.name)
        match fold.how:
            case "count" | "sum":
                return self.terms.applied(name, (), min(0, element.low * most), max(0, element.high * most))
            case "any" | "all" if not most or element.fixed == (fold.how == "all"):
                return number(int(fold.how == "all"))
            case "min" | "max" | "first" | "last":
                return self.terms.applied(name, (), element.low, element.high)
        return self.unknown(fold.type, name)
