"""Formulas that a table makes up, compiled apart from the game and worked out in a position that a player sees."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from rulec import limits
from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath, pruned
from rulec.engine.python import python_module
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.lower.lowering import lower
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState
from rulec.runtime.saves import cell_of

View = Mapping[str, Any]
Cell = tuple[str, tuple[int, ...]]  # the name of some state, and a place in it
MANY = 1000  # for a hidden number
MOST_GUESSES = 8  # at a hidden member of a kind


class Probes:
    """Collects formulas and steps, and compiles them when the first position is wanted."""

    def __init__(self, rules: r.Rules) -> None:
        self.rules = rules
        self._formulas: dict[tuple[n.Expr, tuple[n.Local, ...]], r.Rule] = {}
        self._steps: dict[str, r.Step] = {}

    def add(self, formula: n.Expr, *parameters: n.Local) -> str:
        rule = r.Rule(formula.span, f"(probe {len(self._formulas)})", parameters, formula.type, formula)
        return self._formulas.setdefault((formula, parameters), rule).name

    def add_step(self, body: n.Block, *parameters: n.Local) -> str:
        name = f"(probing step {len(self._steps)})"
        self._steps[name] = r.Step(self.rules.span, name, parameters, body)
        return name

    def compiled(self) -> Evaluator:
        added = {rule.name: rule for rule in self._formulas.values()}
        rules = _with_public_rules_as_state(self.rules)
        rules = replace(rules, rules={**rules.rules, **added}, steps={**rules.steps, **self._steps})
        roots: list[n.Node] = [n.Call(rule.span, rule.type, name, ()) for name, rule in added.items()]
        roots += self._steps.values()
        read = _fields_beneath(rules, roots)
        needed = read
        while (
            more := needed | _fields_beneath(rules, [s for s in rules.state.values() if s.field in needed])
        ) != needed:
            needed = more
        rules = replace(rules, state={name: state for name, state in rules.state.items() if state.field in needed})
        return Evaluator(replace(pruned(rules, *roots), strategies={}, measures=()), {field.name for field in read})


class Evaluator:
    def __init__(self, rules: r.Rules, read: set[str]) -> None:
        with limits.deep_stack():
            module = python_module(lower(rules, examples=True))
        self._ir = rules
        self.engine = module.RULES
        self._functions: dict[str, Callable[..., Any]] = module.FUNCTIONS
        self._fields = {field.name: field for field in self.engine.fields}
        self._read = read

    def value(self, probe: str, state: BaseState, *arguments: Any) -> Any:
        """Return a formula's value, or None where it has none, as with the first of no items."""
        state.work = 0
        try:
            return self._functions[probe](state, *arguments)
        except RuleError:
            return None

    def run(self, step: str, state: BaseState, *arguments: Any) -> BaseState:
        """Return the position after a step that asks nothing. Raises RuleError."""
        after: BaseState = self.engine.copy_state(state)
        after.work = 0
        self._functions[step](after, *arguments)
        return after

    def seen(self, view: View, players: int) -> BaseState:
        """Build the position that a view shows. What it hides counts as nothing."""
        return self._seen(view, players)[0]

    def worlds(self, view: View, players: int, viewer: int | None) -> list[BaseState]:
        """List the seen position, then others that the viewer cannot tell from it. What differs there is unknown."""
        seen, hidden = self._seen(view, players)
        hidden = [(name, at) for name, at in hidden if name in self._read]
        guesses = {name: self._guesses(self._ir.state[name].field.type, players) for name, _ in hidden}
        worlds = [seen]
        for nth in range(max(map(len, guesses.values()), default=0)):
            world = self.engine.copy_state(seen)
            for name, at in hidden:
                self._put(world, name, at, guesses[name][nth % len(guesses[name])])
            self.engine.build_indexes(world)
            if viewer is None or not any(self._is_shown(world, cell, viewer) for cell in hidden):
                worlds.append(world)
        return worlds

    def _seen(self, view: View, players: int) -> tuple[BaseState, list[Cell]]:
        state = self.engine.new_state(players, 0)
        state.round = view["round"]
        player = self.engine.player
        empty_seats = range(players, self.engine.seat_count)
        hidden = []
        for name, field in self._fields.items():
            places = (
                [at for at in range(len(k.members)) if k is not player or at not in empty_seats] for k in field.kinds
            )
            for at in product(*places):
                seen = view.get(name, ...)
                for kind, index in zip(field.kinds, at, strict=True):
                    seen = seen.get(kind.members[index], ...) if isinstance(seen, dict) else ...
                if seen is ... or (seen is None and field.else_none):
                    hidden.append((name, at))
                    self._put(state, name, at, _nothing(self._ir.state[name].field.type))
                else:
                    self._put(state, name, at, field.shape.parse(seen))
        self.engine.build_indexes(state)
        return state, hidden

    def _put(self, state: BaseState, name: str, at: Sequence[int], value: Any) -> None:
        attribute = self._fields[name].attribute
        if at:
            cell_of(getattr(state, attribute), at[:-1])[at[-1]] = value
        else:
            setattr(state, attribute, value)

    def _is_shown(self, state: BaseState, cell: Cell, viewer: int) -> bool:
        seen_by = self._fields[cell[0]].seen_by
        state.work = 0
        try:
            return bool(cell[1] and seen_by and seen_by(state, *cell[1]) >> viewer & 1)
        except RuleError:
            return True

    def _guesses(self, type_: Type, players: int) -> list[Any]:
        match type_:
            case Maybe():
                return self._guesses(type_.inner, players)
            case Number():
                return [max(type_.low, min(type_.high, MANY)), max(type_.low, min(type_.high, 1))]
            case Kind() if type_ is self._ir.seating.kind:
                return [*range(players), *range(self._ir.seating.seat_count, type_.size)]
            case Kind():
                return list(range(type_.size - 1, -1, -(1 + type_.size // MOST_GUESSES))) or [0]
            case SetOf():
                return [type_.kind.everyone, 0]
            case ListOf():
                return [(item,) * 3 for item in self._guesses(type_.item, players)]
        return [type_.size - 1, 0]


def _with_public_rules_as_state(rules: r.Rules) -> r.Rules:
    """A public rule, such as the size of a hand, is in every view, though the secrets that it reads are not."""
    effects = EffectFinder(rules)
    state, formulas = dict(rules.state), dict(rules.rules)
    for name, rule in rules.rules.items():
        kinds = tuple(each.type for each in rule.parameters if isinstance(each.type, Kind))
        if rule.public and len(kinds) == len(rule.parameters) and effects.of(rule.body).secrets:
            field = n.Field(name, kinds, rule.type)
            state[name] = r.State(rule.span, field, rule.parameters, _blank(rule), None)
            formulas[name] = replace(rule, body=n.Read(rule.span, rule.type, field, rule.parameters), public=False)
    return replace(rules, state=state, rules=formulas)


def _blank(rule: r.Rule) -> n.Expr:
    if isinstance(rule.type, ListOf):
        return n.Op(rule.span, rule.type, Operator.LIST, ())
    return n.Const(rule.span, rule.type, _nothing(rule.type))


def _nothing(type_: Type) -> Any:
    match type_:
        case ListOf():
            return ()
        case Maybe():
            return type_.none
        case Number():
            return max(type_.low, min(type_.high, 0))
    return 0


def _fields_beneath(rules: r.Rules, roots: Sequence[n.Node]) -> set[n.Field]:
    return {part.field for part in beneath(rules, *roots) if isinstance(part, n.Read | n.Reset)}
