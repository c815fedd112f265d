"""Names and types of expressions."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from rulec import limits
from rulec.findings import Label, counted
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import BY_NAME, Operator
from rulec.ir.rules import Trait
from rulec.ir.types import (
    BOOL,
    NUMBER,
    UNDECIDED,
    Kind,
    ListOf,
    Maybe,
    Number,
    Record,
    Scalar,
    SetOf,
    Type,
    core_of,
    item_of,
    join,
    widened,
)  # fmt: skip
from rulec.ir.walk import uses_chance
from rulec.irbuild import names, records
from rulec.irbuild.agreement import agreed
from rulec.irbuild.amending import Entry
from rulec.irbuild.coercion import coerce, mismatch, present, settled, unify
from rulec.irbuild.scope import Rejected, Scope, reject
from rulec.runtime.shapes import LONGEST_LIST
from rulec.source import Span
from rulec.syntax import tree as t

SET_OPERATORS = {"|": Operator.UNION, "+": Operator.UNION, "&": Operator.INTERSECTION, "-": Operator.DIFFERENCE}
LIST_OPERATORS = {"+": Operator.CONCATENATE, "-": Operator.WITHOUT}


def check(node: t.Expr, scope: Scope, wanted: Type, subject: n.Text | None = None) -> n.Expr:
    return coerce(infer(node, scope, wanted), wanted, subject)


def infer(node: t.Expr, scope: Scope, expected: Type | None = None) -> n.Expr:
    """Work out an expression's type.

    `expected` only settles what a name or an empty collection means. It is not enforced.
    """
    match node:
        case t.Number():
            return n.Const(node.span, Number(node.value, node.value), node.value)
        case t.Constant(word="none"):
            return n.Const(node.span, Maybe(UNDECIDED), 0)
        case t.Constant():
            return n.Const(node.span, BOOL, int(node.word == "true"))
        case t.Name():
            return names.resolve_plain(node, scope, expected) or _declared(node, node.span, scope)
        case t.Qualified():
            return _qualified(node, scope)
        case t.Call():
            return _call(node, scope, expected)
        case t.Subscript():
            return _subscript(node, scope)
        case t.Unary(operator="not"):
            return n.Op(node.span, BOOL, Operator.NOT, (check(node.operand, scope, BOOL),))
        case t.Unary():
            return n.Op(node.span, NUMBER, Operator.NEGATE, (check(node.operand, scope, NUMBER),))
        case t.Binary(operator="and" | "or"):
            return n.Op(
                node.span, BOOL, BY_NAME[node.operator], (check(node.left, scope, BOOL), check(node.right, scope, BOOL))
            )
        case t.Binary():
            left, right = _side_by_side((node.left, node.right), scope, expected)
            return arithmetic(node.operator, left, right, node.span)
        case t.Comparison():
            return _comparisons(node, scope)
        case t.Conditional(otherwise=None):
            raise reject("syntax", "This `if` has no `else`", node.span, "A value goes: `a if condition else b`.")
        case t.Conditional(otherwise=otherwise) if otherwise is not None:
            type_, (then, other) = unify(_side_by_side((node.then, otherwise), scope, expected))
            return n.Conditional(node.span, type_, check(node.condition, scope, BOOL), then, other)
        case t.Collection():
            return _collection(node, scope, expected)
        case t.Table():
            return _table(node, scope, expected)
        case t.Range():
            raise reject("type-mismatch", "A range can stand only after `in`", node.span)
        case t.Keyed():
            hint = "For the one with the highest key, write `first(descending(x in items by key))`."
            raise reject("type-mismatch", "Only `ascending` and `descending` take `by`", node.span, hint)
    hint = "Put it in braces for a set, or in `count`, `sum`, `min`, `max`, `any` or `all`."
    raise reject("type-mismatch", "This goes through many values, and I need one", node.span, hint)


def text(node: t.Text, scope: Scope) -> n.Text:
    def value(hole: t.Expr) -> n.Expr:
        return settled(infer(hole, scope.pure()), "let x: Player? = none")

    for forms in (part for part in node.parts if isinstance(part, t.Forms)):
        if _is_number(forms.singular, scope) and _is_number(forms.plural, scope):
            hint = f"Write `{forms.singular} // {forms.plural}`. In a text, `/` parts a singular from its plural."
            raise reject("type-mismatch", "This looks like a division", forms.span, hint)
    parts: list[str | t.Forms | n.Expr] = [p if isinstance(p, str | t.Forms) else value(p) for p in node.parts]
    return n.Text(node.span, tuple(agreed(parts, attrgetter("type"))))


def _is_number(name: str, scope: Scope) -> bool:
    """Say whether a word is also the name of a number, or of a setting."""
    if local := scope.locals.get(name):
        return isinstance(local.type, Number)
    entry = scope.declared(name)
    return name == "round" or bool(entry and isinstance(entry.node, t.Rule) and not entry.node.parameters)


def audience(node: t.Expr, scope: Scope) -> n.Expr:
    """Check one player or a set of them, and return it as a set."""
    player = scope.game.kinds.seating.kind
    value = infer(node, scope, player)
    if isinstance(value.type, SetOf):
        return coerce(value, SetOf(player))
    if value.type == Maybe(player):
        return n.Op(node.span, SetOf(player), Operator.SINGLE_OR_EMPTY, (value,))
    return n.Op(node.span, SetOf(player), Operator.SINGLE, (coerce(value, player),))


def arguments(call: t.Call, parameters: Sequence[n.Local], scope: Scope) -> tuple[n.Expr, ...]:
    name = call.name.text
    if len(call.arguments) != len(parameters):
        signature = ", ".join(f"{parameter.name}: {parameter.type}" for parameter in parameters)
        message = f"`{name}` takes {counted(len(parameters), 'value')}, but is given {len(call.arguments)}"
        raise reject("type-mismatch", message, call.span, f"It is declared as `{name}({signature})`.")
    return tuple(
        check(argument, scope, parameter.type, build.text(argument.span, f"`{argument.span.brief}`, given to {name},"))
        for argument, parameter in zip(call.arguments, parameters, strict=True)
    )


def arithmetic(operator: str, left: n.Expr, right: n.Expr, span: Span) -> n.Expr:
    if isinstance(left.type, SetOf) and operator in SET_OPERATORS:
        type_, (left, right) = unify([left, right])
        return settled(n.Op(span, type_, SET_OPERATORS[operator], (left, right)), "let s: set of Territory = {}")
    if isinstance(left.type, ListOf) and operator in LIST_OPERATORS:
        type_, (left, right) = unify([left, right])
        return settled(n.Op(span, type_, LIST_OPERATORS[operator], (left, right)), "let l: list of Number = []")
    if operator in ("|", "&"):
        raise mismatch(left, "a set", "Join conditions with `and` or `or`." if left.type is BOOL else "")
    return n.Op(span, NUMBER, BY_NAME[operator], (coerce(left, NUMBER), coerce(right, NUMBER)))


# Going through many values


def clause(node: t.Clause, scope: Scope, expected: Type | None = None) -> n.Clause:
    """Check `x in items if condition`, and bind its names in `scope`."""
    source, types = _source(node.source, scope, expected)
    if len(types) != len(node.names):
        message = f"This gives {counted(len(types), 'value')} at a time, for {counted(len(node.names), 'name')}"
        raise reject(
            "type-mismatch", message, node.source.span, "To go through two lists together: `a, b in zip(x, y)`."
        )
    locals_ = tuple(scope.bind(name, type_) for name, type_ in zip(node.names, types, strict=True))
    return n.Clause(node.span, locals_, source, check(node.condition, scope, BOOL) if node.condition else build.TRUE)


def choice(node: t.Clause, scope: Scope) -> n.Clause:
    """Check the options of a decision, as a set or a range, and bind the choice's name in `scope`."""
    pure = scope.pure()
    checked = clause(node, pure)
    [local] = checked.locals
    source = checked.source
    condition = checked.condition
    if isinstance(local.type, Maybe) or isinstance(source, n.Zip):
        raise reject("type-mismatch", "Options are numbers, records or members of a kind, never none", node.source.span)
    scope.locals[local.name] = local
    if isinstance(source, n.Range) or isinstance(source.type, SetOf):
        return checked
    if isinstance(local.type, Kind):
        return n.Clause(node.span, (local,), fold_value("set", source, scope), condition)
    if isinstance(local.type, Record):
        return n.Clause(node.span, (local,), n.Op(source.span, source.type, Operator.DISTINCT, (source,)), condition)
    filled = build.test(Operator.MORE, n.Op(source.span, NUMBER, Operator.LENGTH, (source,)), build.number(0))
    low = n.Conditional(source.span, NUMBER, filled, fold_value("min", source, scope), build.number(1))
    high = n.Conditional(source.span, NUMBER, filled, fold_value("max", source, scope), build.number(0))
    listed = build.test(Operator.CONTAINS, local, source)
    return n.Clause(node.span, (local,), n.Range(source.span, low, high), build.all_of(listed, condition))


def fold(how: n.Folding, node: t.Expr, scope: Scope, span: Span, expected: Type | None = None) -> n.Fold:
    """Apply `how` to a generator, a range, a set or a list."""
    inner = scope.inner()
    if isinstance(node, t.Collection):
        return fold_value(how, settled(infer(node, scope, expected), "let l: list of Number = []"), scope, span)
    if not isinstance(node, t.Generator):
        name = t.Name(node.span, "each")
        node = t.Generator(node.span, name, (t.Clause(node.span, (name,), node, None),))
    clauses = tuple(clause(part, inner, expected if node.element in part.names else None) for part in node.clauses)
    return _folded(how, clauses, infer(node.element, inner, expected), span)


def fold_value(how: n.Folding, collection: n.Expr, scope: Scope, span: Span | None = None) -> n.Fold:
    each = scope.game.new_local("each", item_of(collection.type) or NUMBER, collection.span)
    return _folded(how, (n.Clause(collection.span, (each,), collection, build.TRUE),), each, span or collection.span)


def _folded(how: n.Folding, clauses: tuple[n.Clause, ...], element: n.Expr, span: Span) -> n.Fold:
    type_: Type
    if how in ("any", "all"):
        type_ = BOOL
        element = coerce(element, BOOL)
    elif how == "count":
        if element.type is BOOL and not isinstance(element, n.Local):
            hint = "To count where something holds, put it after `if`: `count(t for t in Territory if …)`."
            raise reject("type-mismatch", "This would count the false cases too", element.span, hint)
        type_ = NUMBER
        element = build.TRUE
    elif how in ("sum", "min", "max"):
        type_ = NUMBER
        element = coerce(element, NUMBER)
    elif how == "set":
        element = _set_member(element)
        type_ = build.set_of(element.type)
    else:
        type_ = ListOf(_list_item(element)) if how == "list" else _list_item(element)
    return n.Fold(span, type_, how, clauses, element if how == "count" else settled(element, "Player?"))


def _source(node: t.Expr, scope: Scope, expected: Type | None) -> tuple[n.Source, list[Type]]:
    if isinstance(node, t.Range):
        return n.Range(node.span, check(node.low, scope, NUMBER), check(node.high, scope, NUMBER)), [NUMBER]
    if isinstance(node, t.Call) and node.name.text == "zip" and is_built_in(node, scope) and len(node.arguments) > 1:
        lists = tuple(as_list(argument, scope) for argument in node.arguments)
        return n.Zip(node.span, lists), [widened(item_of(part.type) or NUMBER) for part in lists]
    value = settled(_options(node, scope, expected), "let s: set of Territory = {}")
    if (item := item_of(value.type)) is None:
        hint = f"To count from 1, write `1..{node.span.brief}`." if isinstance(value.type, Number) else ""
        raise mismatch(value, "a set, a list or a range", hint)
    return value, [widened(item)]


def _options(node: t.Expr, scope: Scope, expected: Type | None, listable: type[Number | Maybe] = Number) -> n.Expr:
    """Check what stands after `in`. There, braces may hold numbers, and in a test also none."""
    if isinstance(node, t.Collection) and node.items and not isinstance(node.items[0], t.Generator):
        items = _side_by_side(node.items, scope, expected)
        listed = any(isinstance(item.type, Number | Record | listable) for item in items)
        return _of_items("list" if listed else node.form, items, node.span)
    return infer(node, scope, expected)


def as_list(node: t.Expr, scope: Scope, expected: Type | None = None) -> n.Expr:
    if isinstance(node, t.Generator | t.Range):
        return fold("list", node, scope, node.span, expected)
    value = settled(infer(node, scope, expected), "let l: list of Number = []")
    if item_of(value.type) is None:
        raise mismatch(value, "a list")
    return value if isinstance(value.type, ListOf) else fold_value("list", value, scope)


def _collection(node: t.Collection, scope: Scope, expected: Type | None) -> n.Expr:
    if len(node.items) == 1 and isinstance(node.items[0], t.Generator):
        return fold(node.form, node.items[0], scope, node.span, item_of(expected))
    return _of_items(node.form, _side_by_side(node.items, scope, expected), node.span)


def _of_items(form: str, items: list[n.Expr], span: Span) -> n.Expr:
    if not items:
        return n.Const(span, SetOf(UNDECIDED), 0) if form == "set" else n.Op(span, ListOf(UNDECIDED), Operator.LIST, ())
    if form == "set":
        _, items = unify([_set_member(item) for item in items])
        return n.Op(span, build.set_of(items[0].type), Operator.SET, tuple(items))
    if len(items) > LONGEST_LIST:
        raise reject("limit", f"A list holds at most {LONGEST_LIST:,} items", span)
    _list_item(items[0])
    type_, items = unify(items)
    assert not isinstance(type_, SetOf | ListOf)
    return n.Op(span, ListOf(type_), Operator.LIST, tuple(items))


def _set_member(item: n.Expr) -> n.Expr:
    if not isinstance(core_of(item.type), Kind) or item_of(item.type):
        raise mismatch(
            item,
            "a member of a kind",
            "Sets hold territories, players and the like. Numbers and records go in a list: `[…]`.",
        )
    return present(item)


def _list_item(item: n.Expr) -> Scalar:
    if isinstance(item.type, SetOf | ListOf):
        raise mismatch(item, "a number, a record or a member of a kind")
    return item.type


# Names with arguments or indices


def is_built_in(call: t.Call, scope: Scope) -> bool:
    """Say whether a call means a built-in.

    A spec's own rule hides a built-in of the same name, but not from the files that came before it.
    """
    entry = scope.declared(call.name.text)
    files = scope.game.catalogue.stack.files
    own = entry and isinstance(entry.node, t.Rule) and entry.node.parameters
    return call.name.text in scope.game.functions and not (
        entry and own and files.index(entry.file) <= files.index(scope.file)
    )


def _call(node: t.Call, scope: Scope, expected: Type | None) -> n.Expr:
    name = node.name.text
    if is_built_in(node, scope):
        return scope.game.functions[name].build(node, scope, expected)
    if kind := scope.game.kinds.by_name.get(name):
        return _conversion(node, kind, scope)
    if trait := scope.trait(name):
        return _across(node, trait, scope)
    entry = scope.declared(name)
    if entry is None:
        known = [*names.values_in(scope), *names.records_in(scope), *scope.game.functions]
        raise names.unknown(node.name, scope, known, "rule")
    if isinstance(entry.node, t.Record):
        record = scope.game.record(entry, node.span)
        fields = [scope.game.new_local(each.name, each.type, node.span) for each in record.fields]
        return n.Op(node.span, record, Operator.RECORD, arguments(node, fields, scope))
    if not isinstance(entry.node, t.Rule):
        raise _not_a_value(entry, node.name.span)
    rule = scope.game.rule(entry, node.span)
    return n.Call(node.span, rule.type, rule.name, arguments(node, rule.parameters, scope))


def _across(node: t.Call, trait: Trait, scope: Scope) -> n.Expr:
    if trait.borders is None:
        hint = f"It is a set of territories. Write `t in {trait.name}`."
        raise reject("type-mismatch", f"`{trait.name}` is a trait of territories, not of borders", node.span, hint)
    [here] = arguments(node, [scope.game.new_local("t", trait.borders.kind, node.span)], scope)
    return n.Lookup(node.span, trait.borders.type, trait.borders, here)


def _qualified(node: t.Qualified, scope: Scope) -> n.Expr:
    """Check `Card.Peru` or `order.source`."""
    owner = node.owner
    if isinstance(owner, t.Name):
        local = scope.locals.get(owner.text)
        is_kind = owner.text in ("Seat", *scope.game.kinds.by_name) and not (
            local and isinstance(core_of(local.type), Record)
        )
        if is_kind or not (owner.text in scope.locals or scope.declared(owner.text) or owner.text[0].islower()):
            return names.resolve_member(node.member, names.resolve_kind(owner, scope))
    return records.field_of(present(infer(owner, scope)), node.member, node.span)


def _conversion(node: t.Call, kind: Kind, scope: Scope) -> n.Expr:
    """Check `Card(t)`: the member of one kind that has the name of a member of another."""
    if len(node.arguments) != 1:
        raise reject("type-mismatch", f"`{kind}(…)` takes one value", node.span)
    value = present(infer(node.arguments[0], scope))
    table = scope.game.conversion(value.type, kind)
    if table is None:
        raise mismatch(value, f"a member of a kind that shares names with {kind}")
    return n.Lookup(node.span, table.type, table, value)


def _declared(name: t.Name, span: Span, scope: Scope, indices: Sequence[t.Expr] = ()) -> n.Expr:
    entry = scope.declared(name.text)
    assert entry is not None
    if isinstance(entry.node, t.Rule):
        rule = scope.game.rule(entry, span)
        return n.Call(span, rule.type, rule.name, arguments(t.Call(span, name, ()), rule.parameters, scope))
    if not isinstance(entry.node, t.State):
        raise _not_a_value(entry, span)
    field = scope.game.field(entry)
    if len(indices) != len(field.kinds):
        shape = f"{field.name}[{', '.join(map(str, field.kinds))}]"
        message = f"`{field.name}` needs {counted(len(field.kinds), 'value')} in square brackets"
        raise reject("type-mismatch", message, span, f"It is declared as `{shape}`.")
    checked = (check(index, scope, kind) for index, kind in zip(indices, field.kinds, strict=True))
    return n.Read(span, field.type, field, tuple(checked))


def _not_a_value(entry: Entry, span: Span) -> Rejected:
    if isinstance(entry.node, t.State):
        hint = f"Write `{entry.name}{'[…]' if entry.node.indices else ''}`."
        return reject("type-mismatch", f"`{entry.name}` is state, not a rule", span, hint)
    hint = "Run it on a line of its own, inside a step." if isinstance(entry.node, t.Step | t.Phase) else ""
    if isinstance(entry.node, t.Record):
        hint = f"Make one with `{entry.name}({', '.join(each.name.text for each in entry.node.fields)})`."
    related = Label(entry.node.name.span, "declared here")
    return reject("type-mismatch", f"`{entry.name}` is a {entry.what}, so it has no value", span, hint, related)


def _subscript(node: t.Subscript, scope: Scope) -> n.Expr:
    if isinstance(node.base, t.Name) and node.base.text not in scope.locals:
        entry = scope.declared(node.base.text)
        if entry and isinstance(entry.node, t.State) and entry.node.indices:
            return _declared(node.base, node.span, scope, node.indices)
        if entry and isinstance(entry.node, t.Rule) and entry.node.parameters:
            hint = f"Write `{entry.name}(…)`, with round brackets."
            raise reject("type-mismatch", f"`{entry.name}` is a rule, not state", node.span, hint)
    base = settled(infer(node.base, scope), "let l: list of Number = []")
    if (item := item_of(base.type)) is None or len(node.indices) != 1:
        raise mismatch(base, "an array, or a list or set with one position")
    operator = Operator.ITEM if isinstance(base.type, ListOf) else Operator.NTH
    return n.Op(node.span, item, operator, (base, check(node.indices[0], scope, NUMBER)))


# Comparing


def _needs_context(node: t.Expr, scope: Scope) -> bool:
    if isinstance(node, t.Collection):
        return all(_needs_context(item, scope) for item in node.items)
    return isinstance(node, t.Constant) or (isinstance(node, t.Name) and names.is_member(node, scope))


def _side_by_side(nodes: Sequence[t.Expr], scope: Scope, expected: Type | None) -> list[n.Expr]:
    """Check values that must agree.

    Whichever has a type of its own goes first, and tells the others which kind they mean.
    """
    values: dict[int, n.Expr] = {}
    for at in sorted(range(len(nodes)), key=lambda at: _needs_context(nodes[at], scope)):
        values[at] = infer(nodes[at], scope, expected)
        if core_of(values[at].type) is not UNDECIDED and not (expected and _needs_context(nodes[at], scope)):
            expected = values[at].type
    return [values[at] for at in range(len(nodes))]


def _comparisons(node: t.Comparison, scope: Scope) -> n.Expr:
    links = []
    for operator, (left, right) in zip(node.operators, pairwise(node.operands), strict=True):
        span = node.span if len(node.operators) == 1 else Span(node.span.source, left.span.start, right.span.end)
        link = (
            _membership(left, right, scope, span) if "in" in operator else _compare(operator, left, right, scope, span)
        )
        links.append(n.Op(span, BOOL, Operator.NOT, (link,)) if operator == "not in" else link)
    for middle in node.operands[1:-1]:
        if uses_chance(infer(middle, scope)):
            raise reject("type-mismatch", "This would be rolled twice", middle.span, "Give it a name with `let` first.")
    return build.all_of(*links)


def _compare(operator: str, left: t.Expr, right: t.Expr, scope: Scope, span: Span) -> n.Expr:
    values = _side_by_side((left, right), scope, None)
    if operator in ("==", "!="):
        _, (a, b) = unify(values)
        return n.Op(span, BOOL, BY_NAME[operator], (settled(a, "let x: Player? = none"), b))
    type_, (a, b) = unify([present(value) for value in values])
    if isinstance(type_, ListOf) or (isinstance(type_, SetOf) and operator in ("<", ">")):
        raise mismatch(a, "a number", "Compare sizes with `count(…)`. For sets, `a <= b` says that all of a is in b.")
    if isinstance(type_, SetOf):
        return n.Op(span, BOOL, Operator.SUBSET, (a, b) if operator == "<=" else (b, a))
    return n.Op(span, BOOL, BY_NAME[operator], (a, b))


def _membership(left: t.Expr, right: t.Expr, scope: Scope, span: Span) -> n.Expr:
    if isinstance(right, t.Range):
        return n.Op(
            span, BOOL, Operator.BETWEEN, tuple(check(part, scope, NUMBER) for part in (left, right.low, right.high))
        )
    early = None if _needs_context(left, scope) else infer(left, scope)
    collection = settled(_options(right, scope, early.type if early else None, Maybe), "let s: set of Territory = {}")
    if (item := item_of(collection.type)) is None:
        raise mismatch(collection, "a set, a list or a range")
    value = early or infer(left, scope, item)
    value = coerce(value, join(value.type, item) or item)
    return n.Op(
        span, BOOL, Operator.HAS if isinstance(collection.type, SetOf) else Operator.CONTAINS, (value, collection)
    )


# Tables


def _table(node: t.Table, scope: Scope, expected: Type | None) -> n.Expr:
    if len(node.rows) > limits.TABLE_ROWS:
        raise reject("limit", f"A table has at most {limits.TABLE_ROWS} rows", node.span)
    keys = []
    for written in node.keys:
        key = settled(infer(written, scope), "let x: Player? = none")
        keys.append(n.Let(key.span, scope.game.new_local("key", _list_item(key), key.span), key))
    conditions = [_row_condition(row, [key.local for key in keys], scope) for row in node.rows]
    for row in node.rows[:-1]:
        if not row.patterns:
            raise reject("syntax", "`else` must be a table's last row", row.span)
    type_, values = unify(_side_by_side([row.value for row in node.rows], scope, expected))
    rows = (
        n.Row(row.span, condition, value, tuple(pattern.span.text for pattern in row.patterns))
        for row, condition, value in zip(node.rows, conditions, values, strict=True)
    )
    return settled(n.Table(node.span, type_, tuple(keys), tuple(rows)), "rule x: Player? = …")


def _row_condition(row: t.Row, keys: Sequence[n.Local], scope: Scope) -> n.Expr:
    """Check a row's patterns. With one key, commas part alternatives. With several, they part the keys."""
    if len(keys) == 1 and row.patterns:
        return build.any_of(*(_matches(keys[0], pattern, scope) for pattern in row.patterns))
    if row.patterns and len(row.patterns) != len(keys):
        raise reject("type-mismatch", f"Each row of this table needs {len(keys)} values before its arrow", row.span)
    return build.all_of(*(_matches(key, pattern, scope) for key, pattern in zip(keys, row.patterns, strict=False)))


def _matches(key: n.Local, pattern: t.Number | t.Interval | t.Name | t.Constant, scope: Scope) -> n.Expr:
    kind = core_of(key.type)
    if pattern == t.Constant(pattern.span, "else"):
        return build.TRUE
    if isinstance(pattern, t.Interval):
        if not isinstance(kind, Number):
            raise mismatch(key, "a number, to match a range")
        bounds = names.resolve_type(pattern, scope)
        assert isinstance(bounds, Number)
        return n.Op(pattern.span, BOOL, Operator.BETWEEN, (key, build.number(bounds.low), build.number(bounds.high)))
    _, (_, value) = unify([key, infer(pattern, scope, key.type)])
    return n.Op(pattern.span, BOOL, Operator.EQUAL, (key, value))
