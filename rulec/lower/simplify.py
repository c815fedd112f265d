"""Rewrite an expression into the cheapest one that means the same.

Small rules are put in place of their calls, and a rule of one kind that needs no game becomes a table. That lets
`ranges` and `masks` see through the names that a spec is cut into.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from typing import TypeAlias, assert_never

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.build import FALSE, TRUE
from rulec.ir.operators import Operator
from rulec.ir.rules import Rules
from rulec.ir.types import BOOL, NUMBER, Kind, Number, SetOf, Type, item_of, join
from rulec.ir.walk import is_draw, mentions, uses_chance, walk
from rulec.limits import with_room
from rulec.lower import checks, ranges, records
from rulec.lower.masks import Masks
from rulec.runtime.shapes import LARGEST, LONGEST_LIST

Env: TypeAlias = Mapping[int, n.Expr]  # what stands for each local, by slot
SMALL_RULE, SMALL_ARGUMENT, LARGEST_TABLE = 40, 4, 50_000  # nodes


def size(node: n.Node) -> int:
    return sum(1 for _ in walk(node))


class Simplifier:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.masks = Masks(self.safe)
        self.fresh = rules.slots.local
        self._bodies: dict[str, n.Expr] = {}
        self._safe_rules: dict[str, bool] = {}

    def op(self, type_: Type, operator: Operator, *arguments: n.Expr) -> n.Expr:
        return ranges.make(arguments[0].span, type_, operator, arguments, self.safe)

    def safe(self, simplified: n.Node) -> bool:
        """Say whether a node neither fails nor draws on chance, and so may be moved, repeated or dropped."""
        return not any(map(self._is_unsafe, walk(simplified)))

    def _is_unsafe(self, part: n.Node) -> bool:
        match part:
            case n.Narrow():
                return True
            case n.Call() if part.name not in self.rules.rules:  # a part of a bot
                return True
            case n.Call():
                self.body(part.name)
                return not self._safe_rules[part.name]
            case n.Op():
                return is_draw(part) or any(ranges.may_overflow(part)) or any(checks.preconditions(part))
            case n.Table():
                return part.rows[-1].condition != TRUE
            case n.Fold(how="sum", type=Number(low=low, high=high)):
                return LARGEST in (-low, high)
            case n.Fold(how="list" | "ascending" | "descending"):
                return ranges.most_rounds(part) > LONGEST_LIST
            case n.Fold():
                return part.how in ("min", "max", "first", "last")
        return False

    def expr(self, e: n.Expr, env: Env) -> n.Expr:
        match e:
            case n.Const():
                return ranges.constant(e.span, e.type, e.value)
            case n.Local():
                return env.get(e.slot, e)
            case n.Read():
                return replace(e, indices=tuple(self.expr(index, env) for index in e.indices))
            case n.Lookup():
                return self._lookup(e, self.expr(e.index, env))
            case n.Call():
                return self._call(e, tuple(self.expr(argument, env) for argument in e.arguments))
            case n.Op(operator=Operator.REVEALED):
                return self.expr(e.arguments[0], env)
            case n.Op(operator=Operator.RECORD):
                return self.expr(records.packed(e, self.fresh), env)
            case n.Op(operator=Operator.FIELD):
                return self.expr(records.unpacked(e, self.fresh), env)
            case n.Op():
                arguments = tuple(self.expr(argument, env) for argument in e.arguments)
                return ranges.make(e.span, e.type, e.operator, arguments, self.safe)
            case n.Narrow():
                return self._narrow(e, self.expr(e.value, env), env)
            case n.Conditional():
                return self._conditional(e, env)
            case n.Table():
                return self._table(e, env)
            case n.Fold():
                return self._fold(e, env)
            case _:
                assert_never(e)

    def text(self, text: n.Text, env: Env) -> n.Text:
        return n.Text(text.span, tuple(part if isinstance(part, str) else self.expr(part, env) for part in text.parts))

    def clause(self, clause: n.Clause, env: Env, refined: bool = True) -> tuple[n.Clause, Env]:
        """Simplify a clause, and also return the environment inside it."""
        source: n.Source
        types: list[Type | None]
        if isinstance(clause.source, n.Range):
            source = n.Range(clause.source.span, self.expr(clause.source.low, env), self.expr(clause.source.high, env))
            low, high = ranges.bounds(source.low).low, ranges.bounds(source.high).high
            types = [Number(low, max(low, high))]
        elif isinstance(clause.source, n.Zip):
            source = n.Zip(clause.source.span, tuple(self.expr(part, env) for part in clause.source.lists))
            types = [item_of(part.type) for part in source.lists]
        else:
            source = self.expr(clause.source, env)
            types = [item_of(source.type)]
        pairs = zip(clause.locals, types, strict=True)
        fresh = {local.slot: self.fresh(local.name, type_ or local.type, local.span) for local, type_ in pairs}
        inner = {**env, **fresh}
        simplified = n.Clause(clause.span, tuple(fresh.values()), source, self.expr(clause.condition, inner))
        return self.masks.refine(simplified) if refined else simplified, inner

    def nonempty(self, source: n.Range | n.Expr) -> n.Expr:
        if isinstance(source, n.Range):
            return self.op(BOOL, Operator.AT_MOST, source.low, source.high)
        return self.op(BOOL, Operator.UNEQUAL, source, n.Const(source.span, source.type, 0))

    # Rules

    @with_room
    def body(self, name: str) -> n.Expr:
        if name not in self._bodies:
            rule = self.rules.rules[name]
            body = self.expr(rule.body, {})
            self._bodies[name] = body = self._tabulated(name, rule.parameters, body) or body
            self._safe_rules[name] = self.safe(body)
        return self._bodies[name]

    def _tabulated(self, name: str, parameters: tuple[n.Local, ...], body: n.Expr) -> n.Expr | None:
        kind = parameters[0].type if len(parameters) == 1 else None
        if not isinstance(kind, Kind) or not (size(body) > 2 and 0 < size(body) * kind.size <= LARGEST_TABLE):
            return None
        values = []
        for member in range(kind.size):
            value = self.expr(body, {parameters[0].slot: n.Const(body.span, kind, member)})
            if not isinstance(value, n.Const):
                return None
            values.append(value.value)
        table = n.Constants(name, kind, body.type, tuple(values))
        return self._lookup(n.Lookup(body.span, body.type, table, parameters[0]), parameters[0])

    def _call(self, call: n.Call, arguments: tuple[n.Expr, ...]) -> n.Expr:
        body = self.body(call.name)
        parameters = self.rules.rules[call.name].parameters
        parts = list(walk(body))
        env = {parameter.slot: argument for parameter, argument in zip(parameters, arguments, strict=True)}
        small = len(parts) <= SMALL_RULE and not any(isinstance(part, n.Fold | n.Table) for part in parts)
        if small and all(
            self.safe(argument) and (size(argument) <= SMALL_ARGUMENT or parts.count(parameter) <= 1)
            for parameter, argument in zip(parameters, arguments, strict=True)
        ):
            return self.expr(body, env)
        fixed = isinstance(body, n.Table) and all(isinstance(argument, n.Const) for argument in arguments)
        if fixed and isinstance(value := self.expr(body, env), n.Const):
            return value
        return n.Call(call.span, body.type, call.name, arguments)

    # The other forms

    def _lookup(self, lookup: n.Lookup, index: n.Expr) -> n.Expr:
        table = lookup.table
        if isinstance(index, n.Const):
            return ranges.constant(lookup.span, table.type, table.values[index.value])
        if isinstance(table.type, Number) and table.values:
            return n.Lookup(lookup.span, Number(min(table.values), max(table.values)), table, index)
        return replace(lookup, index=index)

    def _narrow(self, narrow: n.Narrow, value: n.Expr, env: Env) -> n.Expr:
        if join(value.type, narrow.type) == narrow.type:
            return value
        return replace(narrow, value=value, subject=self.text(narrow.subject, env))

    def _conditional(self, e: n.Conditional, env: Env) -> n.Expr:
        condition = self.expr(e.condition, env)
        if isinstance(condition, n.Const):
            return self.expr(e.then if condition.value else e.otherwise, env)
        then, otherwise = self.expr(e.then, env), self.expr(e.otherwise, env)
        return n.Conditional(e.span, join(then.type, otherwise.type) or e.type, condition, then, otherwise)

    def _table(self, table: n.Table, env: Env) -> n.Expr:
        inner = dict(env)
        keys = []
        for key in table.keys:
            value = self.expr(key.value, env)
            keys.append(n.Let(key.span, self.fresh("key", value.type, key.span), value))
            inner[key.local.slot] = value if isinstance(value, n.Local | n.Const) else keys[-1].local
        rows: list[n.Row] = []
        for row in table.rows:
            condition = self.expr(row.condition, inner)
            if condition != FALSE and not (rows and rows[-1].condition == TRUE):
                rows.append(replace(row, condition=condition, value=self.expr(row.value, env)))
        if not rows:
            return replace(
                table, keys=tuple(keys), rows=(n.Row(table.span, FALSE, self.expr(table.rows[0].value, env), ()),)
            )
        if rows[0].condition == TRUE and all(self.safe(key.value) for key in keys):
            return rows[0].value
        type_ = reduce(lambda a, b: join(a, b) or table.type, (row.value.type for row in rows))
        return n.Table(table.span, type_, tuple(keys), tuple(rows))

    def _fold(self, fold: n.Fold, env: Env) -> n.Expr:
        if fold.how == "all":
            exception = replace(fold, how="any", element=build.test(Operator.NOT, fold.element))
            return self.op(BOOL, Operator.NOT, self._fold(exception, env))
        if fold.how == "any":
            head, *rest = fold.clauses
            wanted = replace(fold, clauses=tuple(rest)) if rest else fold.element
            return self._any(self.clause(replace(head, condition=build.all_of(head.condition, wanted)), env)[0], fold)
        clauses = []
        for written in fold.clauses:
            clause, env = self.clause(written, env)
            clauses.append(clause)
        fold = replace(fold, clauses=tuple(clauses), element=self.expr(fold.element, env))
        return self._without_a_loop(fold) or replace(fold, type=ranges.fold_type(fold))

    def _any(self, clause: n.Clause, fold: n.Fold) -> n.Expr:
        """Simplify `any`, testing once, outside the loop, the conditions that do not depend on it."""
        source = clause.source
        conditions = build.conjuncts(clause.condition)
        outside = []
        while conditions and self.safe(conditions[0]) and self.safe(source):
            if any(mentions(conditions[0], local) for local in clause.locals):
                break
            outside.append(conditions.pop(0))
        found: n.Expr = n.Fold(fold.span, BOOL, "any", (replace(clause, condition=build.all_of(*conditions)),), TRUE)
        if isinstance(source, n.Range) or (not isinstance(source, n.Zip) and isinstance(source.type, SetOf)):
            if not conditions:
                found = self.nonempty(source)
            elif not any(mentions(c, clause.locals[0]) or uses_chance(c) for c in conditions):
                found = self.op(BOOL, Operator.AND, self.nonempty(source), build.all_of(*conditions))
        return reduce(lambda inner, condition: self.op(BOOL, Operator.AND, condition, inner), reversed(outside), found)

    def _without_a_loop(self, fold: n.Fold) -> n.Expr | None:
        clause = fold.clauses[0]
        source = fold.clauses[0].source
        if len(fold.clauses) > 1 or clause.condition != TRUE or isinstance(source, n.Range | n.Zip):
            return None
        is_set = isinstance(source.type, SetOf)
        if fold.how == "count" and not (isinstance(source, n.Op) and source.operator is Operator.ROLL):
            return ranges.make(fold.span, NUMBER, Operator.SIZE if is_set else Operator.LENGTH, (source,), self.safe)
        if fold.element != clause.locals[0]:
            return None
        if fold.how == ("set" if is_set else "list"):
            return source
        if is_set and fold.how in ("first", "last"):
            return ranges.make(
                fold.span, fold.type, Operator.LOWEST if fold.how == "first" else Operator.HIGHEST, (source,), self.safe
            )
        return None
