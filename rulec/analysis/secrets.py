"""The one analysis of what is secret: which names hold a secret, as it goes from name to name and from step to step.

The engine, the table and the search bot ask what a value *may* give away, and so err towards secrecy. The checker asks
what is *still* a secret where it is shown, and so errs towards silence. Both answers come from the same flow.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain, takewhile
from typing import Any

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE
from rulec.ir.identity import NodeMap
from rulec.ir.operators import Operator
from rulec.ir.types import SetOf
from rulec.ir.walk import bare, children, free_locals, rebuilt, substituted, uses_chance, walk


class SecretFlow:
    """Names go by their slots. One that is acted on in the open, as a traded card is, is no longer a secret."""

    def __init__(self, rules: r.Rules, effects: EffectFinder | None = None) -> None:
        self.rules = rules
        self.effects = effects or EffectFinder(rules)
        self._sources: dict[int, list[n.Node]] = defaultdict(list)
        self._derived: dict[int, list[int]] = defaultdict(list)  # the names that are made from it
        self._put_in: dict[int, list[n.Read]] = defaultdict(list)  # the secret places that it is put in
        self._passed: dict[int, list[tuple[n.Run, int]]] = defaultdict(list)
        self._wholly: set[int] = set()  # it is all that one of its hiding places holds
        self._fresh: set[int] = set()  # chosen or drawn
        self.choosers: dict[int, n.Expr] = {}
        self._taken: set[int] = set()  # out of a secret place
        self._acted_on_openly: set[int] = set()
        self._shown: set[int] = set()
        self._last_parameters = {p.slot: s.parameters[-1].slot for s in self.rules.steps.values() for p in s.parameters}
        for part in walk(*self.rules.steps.values(), *self.rules.phases.values()):
            self._note(part)
        self._drawn: dict[int, bool] = {}
        self.hiding_places = cache(self._all_hiding_places)
        self._held = cache(self._secrets_in)
        self._is_open = cache(self._becomes_public)

    # What a value may give away

    def behind(self, ask: n.Ask) -> set[n.Field]:
        """Find the secrets that a question's options may depend on. Skipping such a question would give them away."""
        direct = self._told_within_a_step(ask)
        if not self.rules.follows_secrets:
            return direct
        return direct | self.may_tell(ask.choice) | self._picking.get(ask.choice.locals[0], set())

    @cached_property
    def _picking(self) -> dict[n.Local, set[n.Field]]:
        """For each answer, the secrets by which an `if` picks its question, where the other branch asks one too.

        A question that only one branch asks is best skipped, since nobody then sees which way the `if` went.
        """
        picking: dict[n.Local, set[n.Field]] = defaultdict(set)
        for branch in walk(*self.rules.steps.values(), *self.rules.phases.values()):
            if isinstance(branch, n.If) and branch.otherwise:
                told = {f for f in self.may_tell(branch.condition) if not self.is_shifting(self.rules.state[f.name])}
                sides = (beneath(self.rules, *side) for side in (branch.then, branch.otherwise) if told)
                asks = [[part for part in side if isinstance(part, n.Ask)] for side in sides]
                for ask in chain(*asks) if all(asks) else ():
                    picking[ask.choice.locals[0]] |= told
        return picking

    def may_tell(self, node: n.Node) -> set[n.Field]:
        return self._read_by(node).union(*(self._may_hold[local.slot] for local in free_locals(node)))

    def _read_by(self, node: n.Node) -> set[n.Field]:
        return set(self.effects.of(node).secrets)

    @cached_property
    def _may_hold(self) -> dict[int, set[n.Field]]:
        """Spread each secret along the flow until no name gains one."""
        held: dict[int, set[n.Field]] = defaultdict(set)
        edges = [
            (local.slot, self._read_by(source), [other.slot for other in free_locals(source)])
            for host in (*self.rules.steps.values(), *self.rules.phases.values())
            for local, written in self._influences(host)
            for source in [_unless_revealed(written)]
        ]
        has_grown = True
        while has_grown:
            has_grown = False
            for slot, read, others in edges:
                if gained := read.union(*(held[other] for other in others)) - held[slot]:
                    held[slot] |= gained
                    has_grown = True
        return held

    def _influences(self, host: n.Node) -> Iterator[tuple[n.Local, n.Node]]:
        """Pair each name with all that decides its value: what it is given, and the conditions that pick the giver."""
        given: dict[n.Local, set[n.Expr]] = defaultdict(set)
        passing: list[tuple[n.Local, tuple[n.Node, ...]]] = []
        for part, conditions in _under_conditions(host, ()):
            yield from _bindings(part)
            match part:
                case n.Assign(target=n.Local() as local):
                    yield from ((local, each) for each in conditions)
                case n.Run():
                    callee = self.rules.declaration(part.name)
                    for parameter, argument in zip(callee.parameters, part.arguments, strict=True):
                        yield parameter, argument
                        given[parameter].add(argument)
                        passing.append((parameter, conditions))
                case r.Action():
                    kept = (choice for choice in part.choices if not self._is_open(choice.locals[0].slot))
                    yield from ((choice.locals[0], choice) for choice in kept)
        yield from ((name, each) for name, conditions in passing if len(given[name]) > 1 for each in conditions)

    def _told_within_a_step(self, ask: n.Ask) -> set[n.Field]:
        """Follow a secret only down the lines of one step, as the first release did. Its saved games depend on that."""
        held: dict[n.Local, set[n.Field]] = defaultdict(set)

        def told_by(source: n.Node) -> set[n.Field]:
            return self._read_by(source).union(*(held[local] for local in free_locals(source)))

        parts = self._bodies.get(ask) or []
        for part in takewhile(lambda part: part is not ask, parts):
            for local, source in _bindings(part, with_conditions=False):
                held[local] |= told_by(source)
        return told_by(ask.choice)

    @cached_property
    def _bodies(self) -> NodeMap[list[n.Node]]:
        """For each question, all the parts of the step or hook that asks it."""
        bodies: NodeMap[list[n.Node]] = NodeMap()
        for host in walk(*self.rules.steps.values(), *self.rules.phases.values()):
            parts = list(walk(*host.body)) if isinstance(host, r.Step | r.Hook) else []
            for ask in (part for part in parts if isinstance(part, n.Ask)):
                bodies.put(ask, parts)
        return bodies

    # What is still a secret

    def secrets(self, *nodes: n.Node) -> list[r.State]:
        """List the secrets that the nodes read, or that their names hold."""
        effects = self.effects.of(*nodes)
        fields = effects.reads if effects.secrets else set()
        fields = fields.union(*(self._held(local.slot) for local in free_locals(*nodes)))
        return [state for state in self.rules.state.values() if state.seen_by and state.field in fields]

    def touches(self, node: n.Node, state: r.State) -> bool:
        return state.field in self.effects.of(node).reads or any(state.field in self._held(s) for s in _slots(node))

    def followed(self, local: n.Local) -> list[r.State]:
        """List the secrets that a name holds, if it is ever shown."""
        return self.secrets(local) if self._held(local.slot) and self._is_shown(local.slot) else []

    def is_made_secret(self, local: n.Local, state: r.State) -> bool:
        """Say whether a name is a choice or a draw that is then kept in this secret state."""
        is_kept = local.slot in self._fresh & self._wholly and not self.is_shifting(state)
        return is_kept and any(place.field == state.field for place in self._put_in[local.slot])

    def is_drawn_or_chosen(self, local: n.Local) -> bool:
        """Say whether a name is, or is made from, a draw or a choice."""
        if (slot := local.slot) not in self._drawn:
            sources = free_locals(*self._sources[slot]) if slot not in self._last_parameters else []
            self._drawn[slot] = slot in self._fresh or any(map(self.is_drawn_or_chosen, sources))
        return self._drawn[slot]

    def is_shifting(self, state: r.State) -> bool:
        """Say whether who sees this state depends on other state, as under a fog."""
        reads = self.effects.of(state.seen_by).reads if state.seen_by else ()
        return any(not field.built_in for field in reads)

    def _note(self, part: n.Node) -> None:
        match part:
            case n.Let():
                self._made(part.local, part.value)
                self._fresh |= {part.local.slot} if uses_chance(part.value) else set()
            case n.Ask():
                self._chosen(part.choice, part.player)
                self._shown.update(_slots(part.prompt, part.choice, *filter(None, [part.label])))
            case r.Action():
                for choice in part.choices:
                    self._chosen(choice, part.effect.parameters[0])
            case n.Say():
                self._shown.update(_slots(part.text))
            case n.For(clause=clause):
                if not isinstance(clause.source, n.Range):
                    self._made(clause.locals[0], clause.source)
                self._decided_by(clause.condition, part)
            case n.If() | n.While():
                self._decided_by(part.condition, part)
            case n.Run() if part.name in self.rules.steps:
                for parameter, argument in zip(self.rules.steps[part.name].parameters, part.arguments, strict=True):
                    self._made(parameter, argument)
                    if isinstance(given := bare(argument), n.Local):
                        self._passed[given.slot].append((part, parameter.slot))
            case n.Assign(target=n.Read() as place) if self._is_hiding_place(place):
                self._moved(place, bare(part.value))
            case n.Assign() | n.Run() | n.End():
                self._acted_on_openly.update(_slots(part))

    def _chosen(self, choice: n.Clause, player: n.Expr) -> None:
        if not uses_chance(player):
            self._fresh.add(choice.locals[0].slot)
            self.choosers[choice.locals[0].slot] = player

    def _made(self, local: n.Local, source: n.Node) -> None:
        self._sources[local.slot].append(source)
        for slot in _slots(source):
            self._derived[slot].append(local.slot)

    def _decided_by(self, condition: n.Expr, statement: n.Node) -> None:
        (self._shown if only_tells(statement) else self._acted_on_openly).update(_slots(condition))

    def _is_hiding_place(self, place: n.Read) -> bool:
        if place.field.built_in:
            return False
        state = self.rules.state[place.field.name]
        is_plain = all(isinstance(bare(index), n.Local | n.Const) for index in place.indices)
        return state.seen_by is not None and is_plain and not self.is_shifting(state)

    def _moved(self, place: n.Read, value: n.Expr) -> None:
        slots = set(_slots(value)) - set(_slots(place))
        if isinstance(value, n.Op) and value.operator is Operator.DIFFERENCE and value.arguments[0] == place:
            self._taken |= slots
            return
        self._wholly |= slots if isinstance(value, n.Local) else set()
        for slot in slots:
            self._put_in[slot].append(place)

    def _all_hiding_places(self, slot: int) -> list[n.Read]:
        """List the secret places that a name is put in, here or in the steps that it is handed to."""
        found = list(self._put_in[slot])
        for run, parameter in self._passed[slot]:
            slots = (local.slot for local in self.rules.steps[run.name].parameters)
            given = dict(zip(slots, run.arguments, strict=True))
            found += (substituted(place, given) for place in self.hiding_places(parameter))
        return found

    def _becomes_public(self, slot: int) -> bool:
        """Say whether a name is acted on openly, or is put somewhere that cannot be followed."""
        hiding_places = self.hiding_places(slot)
        passed = [parameter for _, parameter in self._passed[slot]]
        indices = [bare(index) for place in hiding_places for index in place.indices]
        latest = self._last_parameters.get(slot, slot - 1)
        return (
            slot in self._acted_on_openly
            or (slot in self._taken and not hiding_places)
            or not all(isinstance(i, n.Const) or (isinstance(i, n.Local) and i.slot <= latest) for i in indices)
            or any(
                self._is_open(other) or (other not in passed and self.hiding_places(other))
                for other in self._derived[slot]
            )
        )

    def _is_moved(self, slot: int) -> bool:
        return slot in self._taken or bool(self._put_in[slot] or self._passed[slot])

    def _is_shown(self, slot: int) -> bool:
        return slot in self._shown or any(map(self._is_shown, self._derived[slot]))

    def _secrets_in(self, slot: int) -> frozenset[n.Field]:
        """Find the secrets that a name still holds.

        Under a fog, nearly every move starts from a secret. So one is followed only while it is just looked at.
        """
        found = self.secrets(*self._sources[slot]) if self._sources[slot] else []
        if slot in self._fresh & self._wholly:
            found += (self.rules.state[place.field.name] for place in self._put_in[slot])
        if not found or self._is_open(slot):
            return frozenset()
        is_looked_at = not (slot in self._last_parameters or slot in self._fresh or self._is_moved(slot))
        return frozenset(state.field for state in found if is_looked_at or not self.is_shifting(state))


def reveals(node: n.Node) -> bool:
    return any(isinstance(part, n.Op) and part.operator is Operator.REVEALED for part in walk(node))


def _unless_revealed(node: Any) -> Any:
    if isinstance(node, n.Op) and node.operator is Operator.REVEALED:
        return n.Const(node.span, node.type, 0)
    return rebuilt(node, _unless_revealed)


def _bindings(part: n.Node, with_conditions: bool = True) -> Iterator[tuple[n.Local, n.Node]]:
    match part:
        case n.Let(local=local, value=value) | n.Assign(target=n.Local() as local, value=value):
            yield local, value
        case n.For(clause=clause):
            yield from ((local, clause if with_conditions else clause.source) for local in clause.locals)
        case n.Ask(choice=choice):
            yield choice.locals[0], choice


def _under_conditions(node: n.Node, conditions: tuple[n.Node, ...]) -> Iterator[tuple[n.Node, tuple[n.Node, ...]]]:
    """Yield each statement with the conditions that decide whether, and how often, it runs."""
    yield node, conditions
    if isinstance(node, n.If | n.While | n.For):
        conditions = (*conditions, node.clause if isinstance(node, n.For) else node.condition)
    for child in children(node):
        if not isinstance(child, n.Expr | n.Clause | n.Text):
            yield from _under_conditions(child, conditions)
            if isinstance(child, n.If) and any(isinstance(part, n.Leave) for part in walk(child)):
                conditions = (*conditions, child.condition)  # what follows runs only if it did not leave


def only_tells(statement: n.Node) -> bool:
    """Say whether nothing but a statement's words shows which way it went."""
    return not any(isinstance(part, n.Assign | n.Reset | n.Run | n.End | n.Leave) for part in walk(statement))


def _slots(*nodes: n.Node) -> Iterator[int]:
    return (part.slot for part in walk(*nodes) if isinstance(part, n.Local))


def without_sizes(condition: Any) -> Any:
    """Take the sizes of sets out of a formula, since at a table anyone can see how thick a pile is."""
    match condition:
        case n.Op(operator=Operator.EQUAL | Operator.UNEQUAL, arguments=(n.Read(type=SetOf()), n.Const(value=0))):
            return replace(TRUE, span=condition.span)
        case n.Fold(how="count", clauses=(n.Clause(source=n.Read(), condition=n.Const()),)):
            return replace(build.number(1), span=condition.span)
    return rebuilt(condition, without_sizes)
