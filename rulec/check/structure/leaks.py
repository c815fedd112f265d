"""The condition under which working something out reads what its viewers may not see."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from rulec.analysis.secrets import SecretFlow
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE, test
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, SetOf
from rulec.ir.walk import children, substituted, uses_chance, walk
from rulec.limits import with_room

N = TypeVar("N", bound=n.Node)
MAX_CALLS = 2000  # that are looked into for one test


class Leaks:
    def __init__(self, rules: r.Rules, flow: SecretFlow) -> None:
        self.plain = rules
        self.flow = flow
        self._seats = build.read(rules.seating.seats)
        self._calls = 0
        self._unaware_locals: dict[tuple[int, n.Field], n.Local] = {}
        self._public = [rule for rule in rules.rules.values() if rule.public]

    def of(self, node: n.Node, state: r.State, viewers: n.Expr) -> n.Expr:
        self._calls = 0
        return self._leaks(node, state, viewers)

    def only_player(self, player: n.Expr) -> n.Expr:
        return n.Op(player.span, SetOf(self.plain.seating.kind), Operator.SINGLE, (player,))

    @with_room
    def _leaks(self, node: n.Node, state: r.State, viewers: n.Expr) -> n.Expr:
        def leaks(*parts: n.Node) -> n.Expr:
            return self._any(*(self._leaks(part, state, viewers) for part in parts))

        def when(condition: n.Expr, then: n.Expr) -> n.Expr:
            return FALSE if then == FALSE else build.all_of(condition, then)

        def over(clauses: Sequence[n.Clause], element: n.Expr) -> n.Expr:
            if not clauses:
                return leaks(element)
            clause = clauses[0]
            inside = over(clauses[1:], element)
            tested = leaks(clause.condition)
            # Where the state decides who sees, as in a fog, you know what is yours without seeing what is not.
            if self.flow.is_shifting(state):
                tested = when(clause.condition, tested)
            each = self._any(tested, when(clause.condition, inside))
            somewhere = n.Fold(clause.span, BOOL, "any", (replace(clause, condition=TRUE),), each)
            return self._any(leaks(clause.source), FALSE if each == FALSE else somewhere)

        if not self.flow.touches(node, state) or self._is_public(node):
            return FALSE
        match node:
            case n.Local():
                return self._local_leaks(node, state, viewers)
            case n.Read() if node.field == state.field:
                return self._any(
                    leaks(*node.indices), test(Operator.NOT, test(Operator.SUBSET, viewers, self._viewers_of(node)))
                )
            case n.Call():
                rule = self.plain.rules[node.name]
                self._calls = self._calls + 1
                if rule.public or self._calls > MAX_CALLS:
                    return leaks(*node.arguments)
                given = {local.slot: value for local, value in zip(rule.parameters, node.arguments, strict=True)}
                return leaks(substituted(self._with_fresh_locals(rule.body), given))
            case n.Op(operator=Operator.REVEALED):
                return FALSE
            case n.Op(operator=Operator.AND | Operator.OR, arguments=(a, b)):
                return self._any(
                    leaks(a), when(a if node.operator is Operator.AND else test(Operator.NOT, a), leaks(b))
                )
            case n.Conditional(condition=condition):
                branches = when(condition, leaks(node.then)), when(test(Operator.NOT, condition), leaks(node.otherwise))
                return self._any(leaks(condition), *branches)
            case n.Table():
                keys = {key.local.slot: key.value for key in node.keys}
                rest: n.Expr = FALSE
                for row in reversed(node.rows):
                    holds = substituted(row.condition, keys)
                    rest = self._any(when(holds, leaks(row.value)), when(test(Operator.NOT, holds), rest))
                return self._any(leaks(*keys.values()), rest)
            case n.Narrow():
                return leaks(node.value)
            case n.Fold():
                return over(node.clauses, node.element)
            case n.Clause():
                return over([self._with_fresh_locals(node)], TRUE)
        return leaks(*children(node))

    def _any(self, *conditions: n.Expr) -> n.Expr:
        return build.any_of(*(condition for condition in conditions if condition != FALSE))

    def _with_fresh_locals(self, node: N) -> N:
        """Copy a node with new locals for its loops, so that it can be put inside a copy of itself."""
        bound = [local for part in walk(node) if isinstance(part, n.Clause) for local in part.locals]
        return substituted(node, {local.slot: self.plain.slots.copy_of(local) for local in bound})

    def _is_public(self, node: n.Node) -> bool:
        """Return whether a node is a public rule's formula written out in full, which is as public as the rule."""
        return any(type(node) is type(rule.body) and _matches_pattern(rule.body, node, {}) for rule in self._public)

    # Names that hold a secret

    def unaware_players(self, local: n.Local, state: r.State) -> n.Local:
        """Return the local that holds the players who could not see what `local` was made from."""
        if (key := (local.slot, state.field)) not in self._unaware_locals:
            self._unaware_locals[key] = self.plain.slots.local("blind", self._seats.type, local.span)
        return self._unaware_locals[key]

    def track_unaware(self, local: n.Local, source: n.Node) -> Iterator[n.Let]:
        for state in self.flow.followed(local):
            viewer = self.plain.slots.local("viewer", self.plain.seating.kind, local.span)
            leaks = self.of(source, state, self.only_player(viewer))
            blind: n.Expr = n.Const(local.span, self._seats.type, 0)
            if leaks != FALSE and not uses_chance(leaks):
                blind = n.Fold(
                    local.span, blind.type, "set", (n.Clause(local.span, (viewer,), self._seats, leaks),), viewer
                )
            yield n.Let(local.span, self.unaware_players(local, state), blind)

    def _local_leaks(self, local: n.Local, state: r.State, viewers: n.Expr) -> n.Expr:
        """Build the condition under which a local gives away a secret. Whoever sees where it is put may know it."""
        for place in self.flow.hiding_places(local.slot):
            viewers = n.Op(viewers.span, viewers.type, Operator.DIFFERENCE, (viewers, self._viewers_of(place)))
        if self.flow.is_made_secret(local, state):
            chooser = self.flow.choosers.get(local.slot)
            knowing = self.only_player(chooser) if chooser else replace(FALSE, type=viewers.type)
            return test(Operator.NOT, test(Operator.SUBSET, viewers, knowing))
        others = n.Op(
            viewers.span, viewers.type, Operator.DIFFERENCE, (self._seats, self.unaware_players(local, state))
        )
        return test(Operator.NOT, test(Operator.SUBSET, viewers, others))

    def _viewers_of(self, place: n.Read) -> n.Expr:
        state = self.plain.state[place.field.name]
        assert state.seen_by
        at = {local.slot: index for local, index in zip(state.indices, place.indices, strict=True)}
        return substituted(self._with_fresh_locals(state.seen_by), at)


def _matches_pattern(pattern: object, given: Any, meanings: dict[int, object]) -> bool:
    if isinstance(pattern, n.Local):
        return bool(meanings.setdefault(pattern.slot, given) == given)
    if isinstance(pattern, tuple):
        same_length = isinstance(given, tuple) and len(given) == len(pattern)
        return same_length and all(_matches_pattern(a, b, meanings) for a, b in zip(pattern, given, strict=True))
    if isinstance(pattern, n.Node) and type(pattern) is type(given):
        return all(
            _matches_pattern(getattr(pattern, f.name), getattr(given, f.name), meanings) for f in fields(pattern)[1:]
        )
    return bool(pattern == given)
