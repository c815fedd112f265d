"""Names and types of statements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulec.findings import Label
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import OPPOSITE, Operator
from rulec.ir.rules import ROUND
from rulec.ir.types import BOOL, NUMBER, Record, item_of, widened
from rulec.ir.walk import bare, uses_chance
from rulec.irbuild import expressions, names, records
from rulec.irbuild.coercion import coerce, mismatch, present, settled
from rulec.irbuild.expressions import check, infer
from rulec.irbuild.scope import Rejected, Scope, reject, reporting
from rulec.syntax import tree as t

COMPARISONS = {*OPPOSITE, Operator.HAS, Operator.CONTAINS, Operator.SUBSET, Operator.BETWEEN}


def block(nodes: t.Block, scope: Scope) -> n.Block:
    return in_scope(nodes, scope.inner())


def in_scope(nodes: Sequence[t.Statement], scope: Scope) -> n.Block:
    """Check statements. An error in one statement does not stop the next from being checked."""
    checked: list[n.Statement] = []
    for node in nodes:
        with reporting(scope.game.errors):
            checked += _statement(node, scope)
    return tuple(checked)


def _statement(node: t.Statement, scope: Scope) -> Iterator[n.Statement]:
    match node:
        case t.Let():
            yield _let(node, scope)
        case t.Assign():
            yield from _assign(node, scope)
        case t.Call():
            if run := _run(node, scope):
                yield n.Attempt(node.span, run) if scope.place == "example" else run
        case t.If():
            condition = _condition(node.condition, scope)
            yield n.If(node.span, condition, block(node.then, scope), block(node.otherwise, scope))
        case t.For():
            inner = scope.inner()
            yield n.For(node.span, expressions.clause(node.clause, inner), block(node.body, inner))
        case t.Together():
            yield _together(node, scope)
        case t.While():
            yield n.While(node.span, _condition(node.condition, scope), block(node.body, scope))
        case t.Repeat():
            times = n.Range(node.times.span, build.number(1), check(node.times, scope, NUMBER))
            counter = scope.game.new_local("_", NUMBER, node.span)
            yield n.For(node.span, n.Clause(node.span, (counter,), times, build.TRUE), block(node.body, scope))
        case t.Say():
            everyone = build.players(scope.game.kinds.seating, node.span)
            audience = expressions.audience(node.audience, scope.pure()) if node.audience else everyone
            yield n.Say(node.span, audience, expressions.text(node.text, scope))
        case t.Reset():
            yield from (n.Reset(node.span, _field(name, scope)) for name in node.names)
        case t.Leave():
            if node.word == "done" and scope.place != "action":
                hint = "To leave a step early, write `return`."
                raise reject("syntax", "`done` ends a phase, so it belongs in an action", node.span, hint)
            yield n.Leave(node.span, node.word == "done")
        case t.Require():
            hint = "Requirements come first in an action, or under `restrict`. Elsewhere, use `if`."
            raise reject("syntax", "`require` cannot stand here", node.span, hint)
        case t.Ask() | t.End():
            if scope.place == "example":
                raise reject(
                    "syntax", "An example cannot ask or end the game itself", node.span, "Run a step that does."
                )
            yield _ask(node, scope) if isinstance(node, t.Ask) else _end(node, scope)
        case t.Until() | t.Outcome():
            hint = "Under `odds`, there can be one `until`, and `outcome` comes last."
            raise reject("syntax", f"`{node.span.text.split()[0]}` cannot stand here", node.span, hint)
        case _:
            if scope.place != "example":
                raise reject("syntax", f"`{node.span.text.split()[0]}` belongs in an example", node.span)
            yield from _in_example(node, scope)


def _condition(node: t.Expr, scope: Scope) -> n.Expr:
    with reporting(scope.game.errors):
        return check(node, scope, BOOL)
    return build.TRUE


def _let(node: t.Let, scope: Scope) -> n.Let:
    try:
        if node.type:
            type_ = names.resolve_type(node.type, scope)
            value = check(node.value, scope, type_, build.text(node.span, node.name.text))
        else:
            value = settled(infer(node.value, scope), f"let {node.name.text}: set of Territory = {{}}")
            type_ = widened(value.type)
    except Rejected:
        scope.locals[node.name.text] = None
        raise
    local = scope.bind(node.name, type_)
    scope.assignable.add(local.slot)
    return n.Let(node.span, local, value)


def _assign(node: t.Assign, scope: Scope) -> Iterator[n.Statement]:
    """Check `x = v`, `x[i] += v`, `list[position] = v` and `record.field = v`."""
    rolled: list[n.Let] = []
    target, whole = _rolled_once(_target(node.target, scope), scope, rolled)
    value = infer(node.value, scope, target.type)
    if node.operator != "=":
        value = expressions.arithmetic(node.operator[0], target, value, node.span)
    is_field = isinstance(node.target, t.Qualified)
    value = coerce(value, target.type, build.text(node.span, target.span.brief) if is_field else build.place_of(whole))
    while isinstance(target := bare(target), n.Op):
        outer, at = target.arguments
        if target.operator is Operator.ITEM:
            value = n.Op(node.span, outer.type, Operator.WITH_ITEM, (outer, at, value))
        else:
            value = records.with_field(target, value)
        target = outer
    yield from rolled
    yield n.Assign(node.span, whole, value)


def _rolled_once(target: n.Expr, scope: Scope, lets: list[n.Let]) -> tuple[n.Expr, n.Local | n.Read]:
    """Put a name in place of each index that is left to chance. Also return the state or name that is changed."""
    match target:
        case n.Narrow():
            inner, whole = _rolled_once(target.value, scope, lets)
            return replace(target, value=inner), whole
        case n.Op(operator=Operator.ITEM | Operator.FIELD, arguments=(outer, at)):
            inner, whole = _rolled_once(outer, scope, lets)
            return replace(target, arguments=(inner, _once(at, scope, lets))), whole
    whole = _assignable(target, scope)
    if isinstance(whole, n.Read):
        whole = replace(whole, indices=tuple(_once(index, scope, lets) for index in whole.indices))
    return whole, whole


def _target(node: t.Expr, scope: Scope) -> n.Expr:
    try:
        return infer(node, scope)
    except Rejected as rejected:
        finding = rejected.finding
        if isinstance(node, t.Name) and finding and finding.code == "unknown-name" and "?" not in finding.hint:
            raise Rejected(replace(finding, hint=f"To make a new name, write `let {node.text} = …`.")) from None
        raise


def _once(index: n.Expr, scope: Scope, lets: list[n.Let]) -> n.Expr:
    if not uses_chance(index):
        return index
    lets.append(n.Let(index.span, scope.game.new_local("picked", index.type, index.span), index))
    return lets[-1].local


def _assignable(target: n.Expr, scope: Scope) -> n.Local | n.Read:
    if isinstance(target, n.Local) and target.slot in scope.assignable:
        return target
    if isinstance(target, n.Read) and (
        not target.field.built_in or (target.field == ROUND and scope.place in ("example", "odds"))
    ):
        return target
    hint = "Only state, and names made with `let`, can be given a new value."
    if isinstance(target, n.Local):
        hint += " This name holds a copy: change the place that it came from, as in `items[i] = …`."
    if isinstance(target, n.Call):
        hint = f"It is a rule. Change it for the whole game with `replace` or `adjust`. {hint}"
    raise reject("type-mismatch", f"`{target.span.brief}` cannot be changed", target.span, hint)


def _field(name: t.Name, scope: Scope) -> n.Field:
    entry = scope.declared(name.text)
    if entry is None or not isinstance(entry.node, t.State):
        raise names.unknown(name, scope, names.values_in(scope), "state")
    return scope.game.field(entry)


def _run(node: t.Call, scope: Scope) -> n.Run | None:
    """Check a call of a step or phase. Return None for one that was removed: running it does nothing."""
    catalogue = scope.game.catalogue
    name = node.name.text
    entry = scope.declared(name)
    if entry is None:
        gone = catalogue.removed.get(catalogue.meant(name, scope.file))
        if gone and isinstance(gone[0].node, t.Step | t.Phase) and scope.place not in ("example", "odds"):
            return None
        if name in ("win", "ask", "say"):
            raise reject("syntax", f"`{name}` takes no brackets", node.span, "Put a space after it.")
        if name in ("break", "continue", "pass"):
            hint = "`return` leaves the step. To skip some items, put a condition on the loop: `for x in items if …:`."
            raise reject("unknown-name", f"The language has no `{name}`", node.span, hint)
        steps = [known for known, e in catalogue.entries.items() if isinstance(e.node, t.Step | t.Phase)]
        raise names.unknown(node.name, scope, [*steps, "done", "return"], "step")
    if not isinstance(entry.node, t.Step | t.Phase):
        related = Label(entry.node.name.span, "declared here")
        message = f"`{name}` is a {entry.what}, so it does nothing on a line of its own"
        raise reject("type-mismatch", message, node.span, "Only a step or a phase can be run.", related)
    return n.Run(node.span, entry.name, expressions.arguments(node, scope.game.parameters(entry, node.span), scope))


def _together(node: t.Together, scope: Scope) -> n.Together:
    if scope.place == "example":
        hint = "Put the block in a step, and run that step from the example."
        raise reject("syntax", "A `together` block cannot stand in an example", node.span, hint)
    inner = scope.inner()
    clause = expressions.clause(node.clause, inner)
    if [local.type for local in clause.locals] != [scope.game.kinds.seating.kind]:
        hint = "It goes: `together for p in survivors:`."
        raise reject("type-mismatch", "Only players can choose together", node.clause.source.span, hint)
    return n.Together(node.span, clause, block(node.body, inner))


def _ask(node: t.Ask, scope: Scope) -> n.Ask:
    try:
        player = check(node.player, scope, scope.game.kinds.seating.kind)
        prompt = expressions.text(node.prompt, scope)
        choice = expressions.choice(node.choice, scope)
        label = expressions.text(node.label, scope) if node.label else None
        ask = n.Ask(node.span, player, prompt, choice, label)
    except Rejected:
        scope.locals[node.choice.names[0].text] = None
        raise
    scope.game.asks.append((ask, scope.pure()))
    return ask


def _end(node: t.End, scope: Scope) -> n.End:
    player = scope.game.kinds.seating.kind
    winners = expressions.audience(node.winners, scope) if node.winners else None
    inner = scope.pure()
    ranked = inner.bind(node.ranked or t.Name(node.span, "player"), player)
    keys = [present(infer(key, inner)) for key in node.keys]
    for key in keys:
        if item_of(key.type):
            raise mismatch(key, "a number to rank by")
    return n.End(node.span, winners, ranked, tuple(keys))


def _in_example(node: t.Script | t.Expect | t.ExpectRefused, scope: Scope) -> Iterator[n.Statement]:
    match node:
        case t.Script():
            yield n.Script(node.span, node.word, tuple(_answer(value, scope) for value in node.values))
        case t.Expect():
            for condition in build.conjuncts(check(node.condition, scope, BOOL)):
                yield n.Expect(node.span, condition, _failure(condition))
        case t.ExpectRefused(call=t.Call() | t.Name() as call):
            run = _run(call if isinstance(call, t.Call) else t.Call(call.span, call, ()), scope)
            assert run is not None
            yield n.Attempt(node.span, run, node.requirement.text if node.requirement else "")
        case _:
            hint = "Give the move with `choose`, then write `expect attacking(Red) refused`."
            raise reject("type-mismatch", "Only a step or a phase can be refused", node.span, hint)


def _answer(node: t.Expr, scope: Scope) -> object:
    if isinstance(node, t.Number):
        return node.value
    if isinstance(node, t.Call):
        if not isinstance((made := infer(node, scope)).type, Record) or not isinstance(made, n.Op):
            raise mismatch(made, "a record that is written out")
        is_none = (isinstance(each, t.Constant) and each.word == "none" for each in node.arguments)
        return tuple(
            None if blank else _answer(each, scope) for each, blank in zip(node.arguments, is_none, strict=True)
        )
    if isinstance(node, t.Constant):
        return bool(isinstance(value := check(node, scope, BOOL), n.Const) and value.value)
    assert isinstance(node, t.Name)
    catalogue = scope.game.catalogue
    known = [*scope.game.kinds.declaring, *(name for entry in catalogue.entries.values() for name in entry.actions)]
    if node.text in known:
        return node.text
    for name, (entry, _) in catalogue.removed.items():
        if name.endswith(f".{node.text}") or node.text in entry.actions:
            raise Rejected(catalogue.absent(name, node.span))
    raise names.unknown(node, scope, known, "action or member of a kind")


def _failure(condition: n.Expr) -> n.Text:
    """Word what a failed `expect` says: the value of each side that is not plain to see."""
    inner = condition.arguments[0] if isinstance(condition, n.Op) and condition.operator is Operator.NOT else condition
    sides = inner.arguments if isinstance(inner, n.Op) and inner.operator in COMPARISONS else ()
    parts: list[str | n.Expr] = [f"`{condition.span.brief}` is false"]
    for side in sides:
        if not _is_literal(side) and not uses_chance(side):
            parts += [": " if len(parts) == 1 else ", and ", f"{side.span.brief} is ", side]
    return n.Text(condition.span, tuple(parts))


def _is_literal(value: n.Expr) -> bool:
    if isinstance(value, n.Op) and value.operator in (Operator.SET, Operator.LIST, Operator.RECORD):
        return all(map(_is_literal, value.arguments))
    return isinstance(value, n.Const)
