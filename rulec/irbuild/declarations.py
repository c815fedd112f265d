"""Names and types of state, rules, steps and phases, with their amendments applied."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rulec import limits
from rulec.findings import Finding, Label, counted, did_you_mean, listed
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import EVERY_ACTION
from rulec.ir.identity import Identity, Slots
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, Kind, ListOf, Maybe, Number, Record, SetOf, Type, core_of, widened
from rulec.irbuild import expressions, names, records, statements
from rulec.irbuild.amending import Catalogue, Change, Entry
from rulec.irbuild.coercion import settled
from rulec.irbuild.expressions import check, infer
from rulec.irbuild.functions import FUNCTIONS
from rulec.irbuild.kinds import Kinds
from rulec.irbuild.scope import Function, Rejected, Scope, reject, reporting
from rulec.limits import with_room
from rulec.source import Span
from rulec.syntax import tree as t

T = TypeVar("T")


class Declarations:
    """Checks each declaration once, when it is first wanted. That order is what finds recursion."""

    def __init__(self, catalogue: Catalogue, kinds: Kinds, amended: bool = True) -> None:
        self.catalogue = catalogue
        self.kinds = kinds
        self.functions: Mapping[str, Function] = FUNCTIONS
        self.errors: list[Finding] = []
        self.asks: list[tuple[n.Ask, Scope]] = []
        self.action_scopes: dict[str, Scope] = {}
        self.layers: dict[str, r.Rule] = {}
        self._originals = Declarations(catalogue, kinds, amended=False) if amended else None
        self._slots = kinds.slots if amended else Slots()
        self.identities = dict(catalogue.identities)
        self._checked: dict[Entry, Any] = {}
        self._depths: dict[Entry, int] = {}
        self._trail: list[tuple[Entry, Span]] = []
        self._conversions: dict[tuple[Kind, Kind], n.Constants] = {}

    def new_local(self, name: str, type_: Type, span: Span) -> n.Local:
        return self._slots.local(name, type_, span)

    def conversion(self, source: Type, target: Type) -> n.Constants | None:
        if not (
            isinstance(source, Kind) and isinstance(target, Kind) and source.numbers.keys() & target.numbers.keys()
        ):
            return None
        values = tuple(target.numbers.get(member, target.size) for member in source.members)
        table = n.Constants(f"{target}_of_{source}", source, Maybe(target) if target.size in values else target, values)
        return self._conversions.setdefault((source, target), table)

    # Checking once

    @with_room
    def _once(self, entry: Entry, caller: Span, make: Callable[[], T]) -> T:
        if any(entry is waiting for waiting, _ in self._trail):
            raise self._circle(entry, caller)
        if entry not in self._checked and len(self._trail) <= limits.CALL_DEPTH:
            self._trail.append((entry, caller))
            self._checked[entry], self._depths[entry] = None, 0
            with reporting(self.errors):
                self._checked[entry] = make()
            self._depths[entry] += 1 + len(entry.changed_by("adjust"))
            self._trail.pop()
        if self._depths.get(entry, len(self._trail)) > limits.CALL_DEPTH:
            raise reject("limit", f"Rules and steps lead to one another more than {limits.CALL_DEPTH} deep", caller)
        if self._trail:
            above = self._trail[-1][0]
            self._depths[above] = max(self._depths[above], self._depths[entry])
        if self._checked[entry] is None:
            raise Rejected
        checked: T = self._checked[entry]
        return checked

    def _circle(self, entry: Entry, caller: Span) -> Rejected:
        start = next(at for at, (waiting, _) in enumerate(self._trail) if waiting is entry)
        links = [*self._trail[start + 1 :], (entry, caller)]
        order = {file.source: at for at, file in enumerate(self.catalogue.stack.files)}
        blamed = max((span for _, span in links), key=lambda span: (order.get(span.source, len(order)), span.start))
        route = " -> ".join(link.name for link, _ in (self._trail[start], *links))
        hint = "Nothing may lead back to itself. To do something again, use `while` or `repeat`."
        if isinstance(entry.node, t.Rule):
            hint = "No rule may depend on itself. Inside `adjust`, the value so far is `it`."
        elif isinstance(entry.node, t.Record):
            hint = "A record cannot hold one of its own sort. Keep them in a list."
        related = (Label(span, f"leads to {link.name}") for link, span in links if span is not blamed)
        return reject("recursion", f"This goes round in a circle: {route}", blamed, hint, *related)

    # Parameters

    def _declare(self, parameters: t.Parameters, scope: Scope) -> tuple[n.Local, ...]:
        _distinct(parameters or ())
        locals_ = []
        for parameter in parameters or ():
            if not isinstance(parameter, t.Parameter) or parameter.type is None:
                hint = "Write it as in `p: Player`, `t: Territory` or `n: Number`."
                raise reject("syntax", "This parameter needs a type", parameter.span, hint)
            locals_.append(scope.bind(parameter.name, names.resolve_type(parameter.type, scope)))
        return tuple(locals_)

    def inherit(self, node: t.Amendment | t.Score, file: t.File, locals_: Sequence[n.Local], base: Scope) -> Scope:
        """Make an amendment's scope. It keeps its target's parameters, and may give them names of its own."""
        scope = replace(base.inner(), file=file)
        if node.parameters is None:
            scope.locals.update({local.name: local for local in locals_})
            return scope
        if len(node.parameters) != len(locals_):
            message = f"`{node.target.text}` has {counted(len(locals_), 'parameter')}, not {len(node.parameters)}"
            hint = f"Write `{node.target.text}({', '.join(local.name for local in locals_)})`."
            raise reject("type-mismatch", message, node.target.span, hint)
        _distinct(node.parameters)
        own = [local.name for local in locals_]
        given = [_name_of(parameter).text for parameter in node.parameters]
        if sum(name in own and name != usual for name, usual in zip(given, own, strict=True)) > 1:
            message = f"These are the parameters of `{node.target.text}`, but in another order"
            hint = f"They go by their places, not by their names. Write `{node.target.text}({', '.join(own)})`."
            raise reject("type-mismatch", message, node.target.span, hint)
        for parameter, local in zip(node.parameters, locals_, strict=True):
            if not isinstance(parameter, t.Parameter):
                raise reject("syntax", "Only the parameter's name goes here", parameter.span)
            if parameter.type and core_of(widened(names.resolve_type(parameter.type, scope))) != core_of(
                widened(local.type)
            ):
                hint = "Leave the type out: an amendment inherits it."
                raise reject("type-mismatch", f"This parameter's type is {local.type}", parameter.span, hint)
            scope.locals[parameter.name.text] = local
        return scope

    def _amending(self, change: Change, locals_: Sequence[n.Local], base: Scope) -> Scope:
        return self.inherit(change.node, change.file, locals_, base)

    # Records and state

    def record(self, entry: Entry, caller: Span) -> Record:
        node = entry.node
        assert isinstance(node, t.Record)
        return self._once(entry, caller, lambda: records.declared(node, Scope(self, entry.file)))

    def field(self, entry: Entry) -> n.Field:
        node = entry.node
        assert isinstance(node, t.State)

        def make() -> n.Field:
            scope = Scope(self, entry.file)
            kinds = tuple(names.resolve_kind(index.kind, scope) for index in node.indices)
            field = n.Field(entry.name, kinds, names.resolve_type(node.type, scope))
            if len(kinds) > limits.PARAMETERS or field.usual_words > limits.STATE_WORDS:
                raise reject("limit", f"A game's state is limited to {limits.STATE_WORDS:,} numbers", node.span)
            return field

        return self._once(entry, node.span, make)

    def state(self, entry: Entry) -> r.State:
        node = entry.node
        field = self.field(entry)
        blank = Scope(self, entry.file)
        assert isinstance(node, t.State)
        scope = blank.inner()
        indices = tuple(
            scope.bind(index.name or t.Name(index.span, kind.name.lower()), kind)
            for index, kind in zip(node.indices, field.kinds, strict=True)
        )
        start = entry.latest("replace")
        seen = entry.latest("reveal")
        if written := start.node.formula if start else node.initial:
            initial = _fitted(
                written, self._amending(start, indices, blank) if start else scope, field.type, entry.name
            )
        else:
            initial = _blank_value(field.type, node)
        viewers = seen.node.formula if seen else node.seen_by
        seeing = self._amending(seen, indices, blank) if seen else scope
        seen_by = expressions.audience(viewers, seeing) if viewers else None
        everyone = build.players(self.kinds.seating, node.span)
        else_none = bool(seen and seen.node.else_none)
        if seen and else_none and field.kinds:
            hint = "A cell of an array that a player may not see is left out of their view."
            raise reject("type-mismatch", "`else none` is for state with a single value", seen.node.span, hint)
        return r.State(node.span, field, indices, initial, None if seen_by == everyone else seen_by, else_none)

    # Rules

    def rule(self, entry: Entry, caller: Span) -> r.Rule:
        return self._once(entry, caller, lambda: self._rule(entry))

    def _rule(self, entry: Entry) -> r.Rule:
        node = entry.node
        blank = Scope(self, entry.file)
        assert isinstance(node, t.Rule)
        scope = blank.inner()
        written = node.body
        span = node.span
        parameters = self._declare(node.parameters, scope)
        type_ = names.resolve_type(node.type, scope) if node.type else None
        if self._originals and (change := entry.latest("replace")) and change.node.formula:
            scope = self._amending(change, parameters, blank)
            written = change.node.formula
            span = change.node.span
            with reporting([]):  # the first body gives the type, unless it names what is gone
                type_ = type_ or self._originals.rule(entry, span).type
        if type_ is None:
            body = settled(infer(written, scope), f"rule {entry.name}: Count? = none")
            type_ = widened(body.type)
        else:
            body = _fitted(written, scope, type_, entry.name)
        setting = not parameters and isinstance(body, n.Const) and not isinstance(type_, SetOf)
        rule = r.Rule(span, entry.name, parameters, type_, body, node.public, setting)
        for layer, change in enumerate(entry.changed_by("adjust") if self._originals else ()):
            assert change.node.formula is not None
            with reporting(self.errors):
                identity = replace(self.identities.get(entry.name) or Identity(entry.name), layer=layer)
                self.identities[earlier := identity.key] = identity
                scope = replace(self._amending(change, parameters, blank), it=n.It(span, type_, earlier, parameters))
                body = _fitted(change.node.formula, scope, type_, entry.name)
                self.layers[earlier] = replace(rule, name=earlier, public=False, setting=False)
                rule = replace(rule, span=change.node.span, body=body)
        return rule

    # Steps and phases

    def parameters(self, entry: Entry, caller: Span) -> tuple[n.Local, ...]:
        return self.runnable(entry, caller).parameters

    def runnable(self, entry: Entry, caller: Span) -> r.Step | r.Phase:
        return self._once(entry, caller, lambda: self._phase(entry) if entry.what == "phase" else self._step(entry))

    def _step(self, entry: Entry) -> r.Step:
        node = entry.node
        blank = Scope(self, entry.file, entry.name, "step")
        assert isinstance(node, t.Step)
        scope = blank.inner()
        written = node.body
        span = node.span
        parameters = self._declare(node.parameters, scope)
        if change := entry.latest("replace"):
            scope = self._amending(change, parameters, blank)
            written = change.node.block or ()
            span = change.node.span
        body = statements.block(written, scope)
        return r.Step(span, entry.name, parameters, body, *self._hooks(entry, parameters, blank))

    def _hooks(
        self, entry: Entry, own: Sequence[n.Local], base: Scope
    ) -> tuple[tuple[r.Hook, ...], tuple[r.Hook, ...]]:
        hooks: dict[str, list[r.Hook]] = {"before": [], "after": []}
        for change in entry.changes:
            if change.node.verb in hooks:
                with reporting(self.errors):
                    outer = base
                    parameters = own
                    if change.node.target.text == EVERY_ACTION and entry.what == "action":
                        chooser = next(local for local in base.locals.values() if local)
                        outer = replace(base, locals={})
                        parameters = [replace(chooser, name="p")]
                    scope = self._amending(change, parameters, outer)
                    scope = replace(scope, place="step") if change.node.verb == "before" else scope
                    body = statements.block(change.node.block or (), scope)
                    hooks[change.node.verb].append(r.Hook(change.node.span, change.origin, body))
        return tuple(hooks["before"]), tuple(hooks["after"])

    def _phase(self, entry: Entry) -> r.Phase:
        node = entry.node
        blank = Scope(self, entry.file, entry.name, "step")
        assert isinstance(node, t.Phase)
        scope = blank.inner()
        parameters = self._declare(node.parameters, scope)
        if not parameters or parameters[0].type is not self.kinds.seating.kind:
            hint = f"Write `phase {entry.name}(p: Player):`."
            raise reject("type-mismatch", "A phase's first parameter is the player who chooses", node.name.span, hint)
        if node.is_any_time and parameters[1:]:
            message = "A phase that is open at any time has one parameter, the player who moves"
            raise reject("type-mismatch", message, parameters[1].span)
        for hook in (*entry.changed_by("before"), *entry.changed_by("after")) if node.is_any_time else ():
            message = f"`{entry.name}` is open at any time, so nothing comes before or after it"
            hint = (
                f"Name one of its actions, as in `{hook.node.verb} {next(iter(entry.actions.values()), entry).name}:`."
            )
            self.errors.append(Finding("type-mismatch", message, hook.node.target.span, hint))
        actions = []
        for action in entry.actions.values():
            with reporting(self.errors):
                base = replace(scope, file=action.file, owner=action.name, place="action")
                actions.append(self._action(action, parameters, base))
        hooks = self._hooks(entry, parameters, blank)
        return r.Phase(node.span, entry.name, parameters, tuple(actions), *hooks, node.is_any_time)

    def _action(self, entry: Entry, inherited: tuple[n.Local, ...], base: Scope) -> r.Action:
        node = entry.node
        assert isinstance(node, t.Action)
        scope = base.inner()
        written = node.parameters or ()
        body = node.body
        span = node.span
        if change := entry.latest("replace"):
            scope = replace(scope, file=change.file)
            body = change.node.block or ()
            span = change.node.span
            if change.node.parameters is not None:  # a bare name keeps the options that it had
                old = {_name_of(parameter).text: parameter for parameter in written}
                written = tuple(
                    p if isinstance(p, t.Clause) else old.get(p.name.text, p) for p in change.node.parameters
                )
        _distinct(written)
        choices = []
        for parameter in written:
            if not isinstance(parameter, t.Clause):
                hint = f"Write it as in `{parameter.name.text} in holdings(p)` or `{parameter.name.text} in 1..3`."
                raise reject("syntax", "An action's parameter needs its options", parameter.span, hint)
            choices.append(expressions.choice(parameter, scope))
        own = tuple(choice.locals[0] for choice in choices)
        self.action_scopes[entry.name] = base.pure()
        leading = next((at for at, line in enumerate(body) if not isinstance(line, t.Require)), len(body))
        requirements = self._requirements(entry, [(line, scope) for line in body[:leading]], own, base)
        effect = statements.block(body[leading:], scope)
        step = r.Step(span, entry.name, inherited + own, effect, *self._hooks(entry, own, base))
        return r.Action(span, node.name.text, tuple(choices), requirements, step)

    def _requirements(
        self, entry: Entry, lines: list[tuple[t.Statement, Scope]], own: Sequence[n.Local], base: Scope
    ) -> tuple[r.Requirement, ...]:
        for change in entry.changed_by("restrict"):
            with reporting(self.errors):
                scope = self._amending(change, own, base)
                lines += [(line, scope) for line in change.node.block or ()]
        written = [(line, scope) for line, scope in lines if isinstance(line, t.Require)]
        known = [line.name.text for line, _ in written]
        waived = [change.node.target.names[-1] for change in entry.changed_by("waive")]
        for name in waived:
            if name.text not in known:
                hint = did_you_mean(name.text, known) or f"It has {listed(known)}."
                message = f"`{entry.name}` has no requirement called `{name.text}`"
                self.errors.append(Finding("missing-target", message, name.span, hint))
        checked = []
        for at, (line, scope) in enumerate(written):
            with reporting(self.errors):
                if any(other.name == line.name and its.file is scope.file for other, its in written[:at]):
                    raise reject("duplicate-name", f"`{line.name.text}` names two requirements", line.name.span)
                if line.name not in waived:
                    sentence = expressions.text(line.sentence, scope)
                    condition = check(line.condition, scope.pure(), BOOL)
                    checked.append(r.Requirement(line.span, line.name.text, sentence, condition))
        return tuple(checked)


def _name_of(parameter: t.Parameter | t.Clause) -> t.Name:
    return parameter.name if isinstance(parameter, t.Parameter) else parameter.names[0]


def _distinct(parameters: Sequence[t.Parameter | t.Clause]) -> None:
    if len(parameters) > limits.PARAMETERS:
        raise reject("limit", f"There can be at most {limits.PARAMETERS} parameters", parameters[-1].span)
    seen = [_name_of(parameter) for parameter in parameters]
    for at, name in enumerate(seen):
        if name in seen[:at]:
            raise reject("duplicate-name", f"Two parameters are called `{name.text}`", name.span)


def _fitted(node: t.Expr, scope: Scope, type_: Type, name: str) -> n.Expr:
    """Check a value as `check` does, but hold a number that is written out against its range at once."""
    allowed = core_of(type_)
    if isinstance(node, t.Number) and isinstance(allowed, Number) and Number(node.value, node.value) not in allowed:
        raise reject("out-of-range", f"`{name}` cannot be {node.value}", node.span, f"Its type is {type_}.")
    return check(node, scope, type_, build.text(node.span, name))


def _blank_value(type_: Type, node: t.State) -> n.Expr:
    if isinstance(type_, ListOf):
        return n.Op(node.span, type_, Operator.LIST, ())
    if isinstance(type_, Maybe):
        return n.Const(node.span, type_, type_.none)
    if type_ is BOOL or isinstance(type_, SetOf) or (isinstance(type_, Number) and Number(0, 0) in type_):
        return n.Const(node.span, type_, 0)
    raise reject(
        "type-mismatch", f"`{node.name.text}` needs a value to start with", node.span, "Add `= …` after its type."
    )
