"""A formula as the Python expression that a person would write for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from rulec.emit.naming import alternatives
from rulec.emit.python_code import Module, constant, literal, operation, tupled
from rulec.emit.readable.checks import CheckTable
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE
from rulec.ir.operators import Operator
from rulec.ir.primitives import Binding
from rulec.ir.types import ListOf, Maybe, Number, Record, SetOf
from rulec.ir.walk import mentions, substituted, uses_chance
from rulec.lower import checks, ranges
from rulec.lower import machine as m
from rulec.lower.simplify import Simplifier
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LARGEST, LONGEST_LIST

Code = tuple[Binding, str]
MAX_NAMED = 12  # members of a constant set that are written out


def is_constant(rule: r.Rule) -> bool:
    """Say whether a rule is written as a constant, such as `MAX_ATTACK_DICE = 3`."""
    return not (rule.parameters or rule.public or isinstance(rule.type, Maybe)) and isinstance(rule.body, n.Const)


class ExpressionWriter:
    """Writes the expressions of one function. The simplifier is asked only for ranges, which make checks needless."""

    def __init__(self, module: Module, table: CheckTable, simplifier: Simplifier) -> None:
        self.module = module
        self.table = table
        self.simplifier = simplifier
        self.rules = module.machine.rules
        self._names: dict[int, str] = {}  # of the locals in scope, by slot
        self._ranged: dict[int, n.Expr] = {}  # each with what is known of its range
        self.times_bound: Counter[str] = Counter()
        self._is_list: dict[str, bool] = {}  # a name keeps one type throughout a function

    # Names

    @contextmanager
    def scope(self) -> Iterator[None]:
        names = dict(self._names)
        ranged = dict(self._ranged)
        yield
        self._names = names
        self._ranged = ranged

    def bind(self, local: n.Local, ranged: n.Expr | None = None) -> str:
        is_list = isinstance(local.type, ListOf)
        taken = {name for slot, name in self._names.items() if slot != local.slot and name != "_"}
        free = (name for name in alternatives(local.name, is_local=True, any_script=True) if name not in taken)
        name = next(x for x in free if not self.module.is_taken(x) and self._is_list.setdefault(x, is_list) == is_list)
        self._names[local.slot] = name
        self.times_bound[name] += 1
        if ranged:
            self._ranged[local.slot] = replace(local, type=ranged.type)
        return name

    def alias(self, local: n.Local, same: n.Local) -> None:
        self._names[local.slot] = self._names[same.slot]

    def ranged(self, clause: n.Clause) -> tuple[n.Local, ...]:
        return self.simplifier.clause(replace(clause, condition=TRUE), self._ranged, refined=False)[0].locals

    def parameters(self, parameters: Sequence[n.Local]) -> str:
        return ", ".join(["s: State", *(f"{self.bind(p)}: {self.module.annotation(p.type)}" for p in parameters)])

    def simplified(self, e: n.Expr) -> n.Expr:
        return self.simplifier.expr(e, self._ranged)

    def surely_fits(self, e: n.Expr, allowed: Number) -> bool:
        """Say whether a value needs no check.

        Sums are checked only where they are stored, since Python's own numbers have no limit.
        """
        simplified = self.simplified(e)
        known = ranges.bounds(simplified)
        is_unbounded = LARGEST in (-known.low, known.high) and not isinstance(e, n.Const | n.Read)
        return isinstance(simplified.type, Number) and simplified.type in allowed and not is_unbounded

    # Expressions

    def expr(self, e: n.Expr, at_least: Binding = Binding.CONDITIONAL) -> str:
        binding, code = self._expr(e)
        return code if binding >= at_least else f"({code})"

    def call(self, name: str, arguments: Sequence[n.Expr]) -> str:
        return f"{name}({', '.join(['s', *map(self.expr, arguments)])})"

    def _expr(self, e: n.Expr) -> Code:
        match e:
            case n.Const(type=SetOf(kind=kind)) if e.value != kind.everyone and e.value.bit_count() <= MAX_NAMED:
                members = [self.expr(n.Const(e.span, kind, member)) for member in members_of(e.value)]
                return Binding.ATOM, f"set_of({', '.join(members)})" if members else "EMPTY"
            case n.Const():
                return constant(e, self.module)
            case n.Local():
                return Binding.ATOM, self._names[e.slot]
            case n.Read():
                indices = "".join(f"[{self.expr(index)}]" for index in e.indices)
                return Binding.ATOM, f"s.{self.module.attribute(e.field)}{indices}"
            case n.Lookup():
                return Binding.ATOM, f"{self.module.table(e.table)}[{self.expr(e.index)}]"
            case n.Call():
                name = self.module.declaration(e.name)
                return Binding.ATOM, name if is_constant(self.rules.rules[e.name]) else self.call(name, e.arguments)
            case n.Conditional():
                then = self.expr(e.then, Binding.OR)
                condition = self.expr(e.condition, Binding.OR)
                return Binding.CONDITIONAL, f"{then} if {condition} else {self.expr(e.otherwise)}"
            case n.Op():
                return self._operation(e)
            case n.Narrow():
                return self.fitted(e)
            case n.Table():
                return self._table(e)
            case n.Fold():
                return Binding.ATOM, self._fold(e)
            case _:
                assert_never(e)

    def fitted(self, narrow: n.Narrow, may_overflow: bool = False) -> Code:
        if check := self.table.fitting(narrow, self.simplified(narrow.value).type, may_overflow):
            key, others = check
            return Binding.ATOM, f"checked({', '.join([self.expr(narrow.value), key, *map(self.expr, others)])})"
        return self._expr(narrow.value)

    def _operation(self, op: n.Op, is_streamed: bool = False) -> Code:
        match op:
            case n.Op(operator=Operator.LIST):
                return Binding.ATOM, tupled([self.expr(item) for item in op.arguments])
            case n.Op(operator=Operator.RECORD):
                return Binding.ATOM, f"{self.module.shape(op.type)}.of({', '.join(map(self.expr, op.arguments))})"
            case n.Op(operator=Operator.FIELD, arguments=(record, n.Const(value=at))):
                assert isinstance(record.type, Record)
                name = literal(record.type.fields[at].name)
                return Binding.ATOM, f"{self.module.shape(record.type)}.get({self.expr(record)}, {name})"
            case n.Op(operator=Operator.BETWEEN, arguments=(value, low, high)) if not uses_chance(op):
                ends = [] if low == build.number(-LARGEST) else [low], [] if high == build.number(LARGEST) else [high]
                parts = [self.expr(part, Binding.BIT_OR) for part in (*ends[0], value, *ends[1])]
                return Binding.COMPARE, " <= ".join(parts) if parts[1:] else "True"
            case n.Op(operator=Operator.NOT, arguments=(n.Op(operator=Operator.CONTAINS, arguments=(item, items)),)):
                return Binding.COMPARE, f"{self.expr(item, Binding.BIT_OR)} not in {self.expr(items, Binding.BIT_OR)}"
        facts = op.operator.facts
        if facts.precondition or op.operator is Operator.MULTIPLY:
            ranged = replace(op, arguments=tuple(map(self.simplified, op.arguments)))
            is_safe = not any(checks.preconditions(ranged, is_streamed)) and not any(ranges.may_overflow(ranged))
            if not is_safe and (check := self.table.operation(ranged, is_streamed)):
                given = [*["s"] * facts.is_chance, *map(self.expr, op.arguments), check[1]]
                return Binding.ATOM, f"{check[0]}({', '.join(given)})"
        if op.operator is Operator.PICK:
            return Binding.ATOM, f"s.pick({self.items(op.arguments[0])})"
        return operation(facts.readable or facts.python, op, self.module, self.expr)

    def _table(self, table: n.Table) -> Code:
        with self.scope():
            if uses_chance(table):
                given = ", ".join(self.expr(key.value) for key in table.keys)
                names = ", ".join(self.bind(key.local) for key in table.keys)
                return (
                    Binding.ATOM,
                    f"(lambda {names}: {self._rows(table, [key.local for key in table.keys])})({given})",
                )
            keys = [key.value for key in table.keys]
            rows = substituted(replace(table, keys=()), {key.local.slot: key.value for key in table.keys})
            return Binding.CONDITIONAL, self._rows(rows, keys)

    def _rows(self, table: n.Table, keys: Sequence[n.Expr]) -> str:
        rows = [row for row in table.rows if row.condition != TRUE]
        last = self.expr(table.rows[-1].value) if len(rows) < len(table.rows) else self.gap(table, keys)
        cases = (f"{self.expr(row.value, Binding.OR)} if {self.expr(row.condition, Binding.OR)} else " for row in rows)
        return "".join(cases) + last

    def gap(self, table: n.Table, keys: Sequence[n.Expr]) -> str:
        given = [self.rules.slots.local("key", key.type, key.span) for key in keys]
        key = self.table.key(table.span, given, [checks.Check(TRUE, checks.table_gap(table.span, given))])
        return f"fail({', '.join([key, *map(self.expr, keys)])})"

    # Going through many values

    def items(self, source: n.Source) -> str:
        match source:
            case n.Range():
                high = source.high
                end = str(high.value + 1) if isinstance(high, n.Const) else f"{self.expr(high, Binding.ADD)} + 1"
                return f"range({end})" if source.low == build.number(0) else f"range({self.expr(source.low)}, {end})"
            case n.Zip():
                return f"zip({', '.join(map(self.expr, source.lists))}, strict=False)"
            case n.Op(operator=Operator.ROLL):
                return self._operation(source, is_streamed=True)[1]
        return f"members_of({self.expr(source)})" if isinstance(source.type, SetOf) else self.expr(source, Binding.OR)

    def loop(self, clause: n.Clause, is_metered: bool = False) -> str:
        """Write `x in items`, and bring the names into scope."""
        items = self.items(clause.source)
        if is_metered and clause.span in self.table.charged:
            items = f"metered(s, {items}, {literal(str(clause.span))})"
        return f"{', '.join(map(self.bind, clause.locals, self.ranged(clause)))} in {items}"

    def _fold(self, fold: n.Fold, may_be_lazy: bool = False) -> str:
        clause = fold.clauses[0]
        source = fold.clauses[0].source
        is_whole = len(fold.clauses) == 1 and clause.condition == TRUE and not isinstance(source, n.Range | n.Zip)
        if fold.how == "ascending" or fold.how == "descending":
            return self._sorting(fold)
        if fold.how == "set" and (indexed := self._from_an_index(fold)):
            return indexed
        if is_whole and fold.how == "count" and not isinstance(source, n.Range | n.Zip):
            return f"size_of({self.expr(source)})" if isinstance(source.type, SetOf) else f"len({self.items(source)})"
        may_be_long = fold.how == "list" and self._may_be_long(fold)
        is_whole &= fold.element == clause.locals[0] and clause.span not in self.table.charged
        with self.scope():
            if is_whole:
                items = self.items(source)
            else:
                loops = " ".join(f"for {self.loop(each, True)}{self.filter(each)}" for each in fold.clauses)
                items = f"({'1' if fold.how == 'count' else self.expr(fold.element)} {loops})"
        alone = f"({items})" if is_whole else items
        if fold.how == "sum" and items.startswith("s.roll(1, "):
            return items.replace("s.roll(1, ", "die(s, ", 1)
        match fold.how:
            case "count" | "sum":
                return f"sum{alone}"
            case "any" | "all":
                return f"{fold.how}{alone}"
            case "set":
                return f"set_from{alone}"
            case "list" if may_be_long:
                return f"list_from({items}, {self._failing(checks.too_long(fold.span))})"
            case "list":
                return items if may_be_lazy else f"tuple{alone}"
            case "min" | "max" | "first" | "last":
                return f"{fold.how}_of({items}, {self._failing(checks.nothing_there(fold.span))})"
            case _:
                assert_never(fold.how)

    def _sorting(self, fold: n.Fold) -> str:
        [item] = fold.clauses[0].locals
        items = self._fold(replace(fold, how="list", element=item), may_be_lazy=True)
        with self.scope():
            key = f"key=lambda {self.bind(item)}: {self.expr(fold.element)}"
        return f"tuple(sorted({items}, {key}{', reverse=True' * (fold.how == 'descending')}))"

    def filter(self, clause: n.Clause) -> str:
        return "" if clause.condition == TRUE else f" if {self.expr(clause.condition, Binding.OR)}"

    def failure(self, expect: n.Expect) -> str:
        values = [part for part in expect.failure.parts if not isinstance(part, str)]
        given = [self.rules.slots.local("value", value.type, value.span) for value in values]
        parts = (part if isinstance(part, str) else given[values.index(part)] for part in expect.failure.parts)
        key = self.table.key(expect.span, given, [checks.Check(TRUE, checks.failure(expect.span, expect.code, *parts))])
        return f"fail({', '.join([key, *map(self.expr, values)])})"

    def _failing(self, failure: m.Fail) -> str:
        return self.table.key(failure.span, (), [checks.Check(TRUE, failure)])

    def _may_be_long(self, fold: n.Fold) -> bool:
        simplified = self.simplified(fold)
        return isinstance(simplified, n.Fold) and ranges.most_rounds(simplified) > LONGEST_LIST

    def _from_an_index(self, fold: n.Fold) -> str | None:
        """Write `{t in Territory if owner[t] == p}` as `owner_index[p]`, which is kept up to date."""
        match fold.clauses:
            case (
                n.Clause(
                    locals=(local,),
                    source=n.Const(type=SetOf(kind=kind), value=bits),
                    condition=n.Op(operator=Operator.EQUAL, arguments=(n.Read() as read, value)),
                ),
            ) if bits == kind.everyone and (fold.element, *read.indices) == (local, local):
                for index in self.module.machine.indexes:
                    is_fixed = not mentions(value, local) and not uses_chance(value)
                    if index.source == read.field and index.threshold is None and is_fixed:
                        return self.expr(build.read(index.field, value))
        return None
