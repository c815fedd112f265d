"""Which names hold a secret, as it goes through `let`, `for` and the parameters of steps."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from rulec.check.subject import Subject
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.walk import bare, free_locals, substituted, uses_chance, walk


class Trails:
    """Names go by their slots. One that is acted on in the open, as a traded card is, is no longer a secret."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.rules = subject, subject.rules
        self._sources: dict[int, list[n.Node]] = defaultdict(list)
        self._heirs: dict[int, list[int]] = defaultdict(list)  # the names that are made from it
        self._homes: dict[int, list[n.Read]] = defaultdict(list)  # the secret places that it is put in
        self._passed: dict[int, list[tuple[n.Run, int]]] = defaultdict(list)
        self._wholly: set[int] = set()  # it is all that one of its homes holds
        self._fresh: set[int] = set()  # chosen or drawn
        self.choosers: dict[int, n.Expr] = {}
        self._taken: set[int] = set()  # out of a secret place
        self._open: set[int] = set()
        self._shown: set[int] = set()
        self._last_parameters = {p.slot: s.parameters[-1].slot for s in self.rules.steps.values() for p in s.parameters}
        for part in walk(*self.rules.steps.values(), *self.rules.phases.values()):
            self._note(part)
        self._drawn: dict[int, bool] = {}
        self.homes, self._held, self._is_open = cache(self._all_homes), cache(self._secrets_in), cache(self._gets_out)

    def secrets(self, *nodes: n.Node) -> list[r.State]:
        """That they read, or that their names hold."""
        effects = self.subject.effects.of(*nodes)
        fields = effects.reads if effects.secret else set()
        fields = fields.union(*(self._held(local.slot) for local in free_locals(*nodes)))
        return [state for state in self.rules.state.values() if state.seen_by and state.field in fields]

    def touches(self, node: n.Node, state: r.State) -> bool:
        return state.field in self.subject.effects.of(node).reads or any(
            state.field in self._held(s) for s in _slots(node)
        )

    def followed(self, local: n.Local) -> list[r.State]:
        """The secrets that it holds, if it is ever shown."""
        return self.secrets(local) if self._held(local.slot) and self._is_shown(local.slot) else []

    def is_made_secret(self, local: n.Local, state: r.State) -> bool:
        """Whether it is a choice or a draw that is then kept there."""
        is_kept = local.slot in self._fresh & self._wholly and not self.is_shifting(state)
        return is_kept and any(home.field == state.field for home in self._homes[local.slot])

    def is_drawn_or_chosen(self, local: n.Local) -> bool:
        """Whether it is, or is made from, a draw or a choice."""
        if (slot := local.slot) not in self._drawn:
            sources = free_locals(*self._sources[slot]) if slot not in self._last_parameters else []
            self._drawn[slot] = slot in self._fresh or any(map(self.is_drawn_or_chosen, sources))
        return self._drawn[slot]

    def is_shifting(self, state: r.State) -> bool:
        """Whether who sees it depends on other state."""
        reads = self.subject.effects.of(state.seen_by).reads if state.seen_by else ()
        return any(not field.built_in for field in reads)

    def _note(self, part: n.Node) -> None:
        match part:
            case n.Let():
                self._made(part.local, part.value)
                self._fresh |= {part.local.slot} if uses_chance(part.value) else set()
            case n.Ask():
                self._chosen(part.choice, part.player)
                self._shown.update(_slots(part.prompt, part.choice))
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
                self._open.update(_slots(part))

    def _chosen(self, choice: n.Clause, player: n.Expr) -> None:
        if not uses_chance(player):
            self._fresh.add(choice.locals[0].slot)
            self.choosers[choice.locals[0].slot] = player

    def _made(self, local: n.Local, source: n.Node) -> None:
        self._sources[local.slot].append(source)
        for slot in _slots(source):
            self._heirs[slot].append(local.slot)

    def _decided_by(self, condition: n.Expr, statement: n.Node) -> None:
        (self._shown if only_tells(statement) else self._open).update(_slots(condition))

    def _is_hiding_place(self, place: n.Read) -> bool:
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
            self._homes[slot].append(place)

    def _all_homes(self, slot: int) -> list[n.Read]:
        """With those in the steps that it is handed to, in the words of the place that hands it over."""
        found = list(self._homes[slot])
        for run, parameter in self._passed[slot]:
            slots = (local.slot for local in self.rules.steps[run.name].parameters)
            given = dict(zip(slots, run.arguments, strict=True))
            found += (substituted(home, given) for home in self.homes(parameter))
        return found

    def _gets_out(self, slot: int) -> bool:
        """Also where the trail is lost: in a home that cannot be named yet, or that a name made from it has."""
        homes, passed = self.homes(slot), [parameter for _, parameter in self._passed[slot]]
        indices = [bare(index) for home in homes for index in home.indices]
        latest = self._last_parameters.get(slot, slot - 1)
        return (
            slot in self._open
            or (slot in self._taken and not homes)
            or not all(isinstance(i, n.Const) or (isinstance(i, n.Local) and i.slot <= latest) for i in indices)
            or any(self._is_open(heir) or (heir not in passed and self.homes(heir)) for heir in self._heirs[slot])
        )

    def _is_moved(self, slot: int) -> bool:
        return slot in self._taken or bool(self._homes[slot] or self._passed[slot])

    def _is_shown(self, slot: int) -> bool:
        return slot in self._shown or any(map(self._is_shown, self._heirs[slot]))

    def _secrets_in(self, slot: int) -> frozenset[n.Field]:
        """Under a fog, nearly every move starts from a secret. So one is followed only while it is just looked at."""
        found = self.secrets(*self._sources[slot]) if self._sources[slot] else []
        if slot in self._fresh & self._wholly:
            found += (self.rules.state[home.field.name] for home in self._homes[slot])
        if not found or self._is_open(slot):
            return frozenset()
        is_looked_at = not (slot in self._last_parameters or slot in self._fresh or self._is_moved(slot))
        return frozenset(state.field for state in found if is_looked_at or not self.is_shifting(state))


def only_tells(statement: n.Node) -> bool:
    """Whether nothing but its words shows which way it went."""
    return not any(isinstance(part, n.Assign | n.Reset | n.Run | n.End | n.Leave) for part in walk(statement))


def _slots(*nodes: n.Node) -> Iterator[int]:
    return (part.slot for part in walk(*nodes) if isinstance(part, n.Local))
