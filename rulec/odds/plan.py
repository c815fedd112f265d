"""A battle's machine, cut up wherever chance comes in.

Every step that holds chance is written out in place, and its locals become state. What lies between two draws is then
an ordinary function. At each cut, liveness says which variables still matter: positions that agree on those are one.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, TypeAlias

from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import COUNT, NUMBER
from rulec.ir.walk import is_draw, rebuilt, walk
from rulec.lower import machine as m
from rulec.source import BUILT_IN
from rulec.syntax.tree import node

Fields: TypeAlias = frozenset[n.Field]
Ends: TypeAlias = Mapping[int, Fields]  # what matters at each way out: 0 is straight on, and the rest are labels
FALL_THROUGH = 0
HALT = 1
NOTHING: Fields = frozenset()


@node
class Exit(n.Node):
    label: int


@node
class Labelled(n.Node):
    """A block that an `Exit` with the same label jumps to the end of."""

    label: int
    body: Block


Block: TypeAlias = tuple[Any, ...]


@dataclass(frozen=True)
class Piece:
    function: str  # returns the label that it leaves by
    draws: bool
    start: Fields
    ends: Ends


@dataclass(frozen=True)
class Branch:
    condition: str
    start: Fields
    then: Plan
    otherwise: Plan


@dataclass(frozen=True)
class Scope:
    label: int
    body: Plan


@dataclass(frozen=True, eq=False)
class Repeat:
    """A loop that runs once for each of its items, or if it has none, until its body leaves by a label."""

    items: str | None
    targets: tuple[n.Field, ...]
    body: Plan
    start: Fields
    head: Fields  # what matters between two passes
    ends: Ends
    reads: Fields
    writes: Fields
    over_dice: bool = False


Plan: TypeAlias = tuple[Piece | Branch | Scope | Repeat, ...]


class Planner:
    def __init__(self, machine: m.Machine, entry: str, results: Sequence[str]) -> None:
        self._machine = machine
        self._functions = dict(machine.functions)
        self._fields: dict[int, n.Field] = {}
        self._slots = machine.rules.slots
        self._labels = count(HALT + 1)
        self._effects: dict[str, tuple[Fields, Fields, bool, bool]] = {}
        self._bot = next(iter(machine.rules.strategies))
        body = self._block(machine.functions[entry].body, HALT, None, None)
        first = next((at for at, s in enumerate(body) if self._needs_cutting(s)), len(body))
        self.opening = self._function(body[:first])
        self.writes = self._reads_and_writes(*body[first:])[1]
        self.result = frozenset().union(*(self._function_effects(name)[0] for name in results))
        ends = {FALL_THROUGH: self.result, HALT: self.result}
        self.plan, self.start = self._plan(body[first:], ends), self._live(body[first:], ends)
        fields = (*machine.fields, *self._fields.values())
        self.machine = replace(machine, functions=self._functions, fields=fields, has_examples=True)

    # Writing steps out

    def _variable(self, local: n.Local) -> n.Read:
        field = self._fields.setdefault(
            local.slot, n.Field(f"({local.name} {len(self._fields)})", (), local.type, built_in=True)
        )
        return build.read(field)

    def _in_state(self, part: Any, kept: frozenset[n.Local] = frozenset()) -> Any:
        """Replace locals with state, but for the variables of a loop that runs in one go."""
        if isinstance(part, n.Local):
            return part if part in kept else replace(self._variable(part), type=part.type)
        inner = kept | set(part.locals) if isinstance(part, m.Each) else kept
        return rebuilt(part, lambda child: self._in_state(child, inner))

    def _block(self, block: Block, leave: int, result: n.Local | None, loop: int | None) -> Block:
        """Inline a block. A return goes to `leave` and its value to `result`, a break to `loop`, if that is cut."""
        return tuple(new for s in block for new in self._statement(s, leave, result, loop))

    def _statement(self, s: Any, leave: int, result: n.Local | None, loop: int | None) -> list[Any]:
        def inner(block: Block, loop: int | None = loop) -> Block:
            return self._block(block, leave, result, loop)

        match s:
            case m.Logged() | m.Remark() | m.If(then=(m.Fail(code="endless"),)):
                return []
            case m.Set(target=n.Read(field=m.WORK)):
                return []
            case m.Finish():
                return [Exit(s.span, HALT)]
            case m.Return():
                return [
                    *(m.Set(s.span, result, value) for value in s.values if result and not isinstance(value, n.Text)),
                    Exit(s.span, leave),
                ]
            case m.Break() if loop is not None:
                return [Exit(s.span, loop)]
            case m.If():
                return [replace(s, then=inner(s.then), otherwise=inner(s.otherwise))]
            case m.Run() if any(self._function_effects(s.name)[2:]):
                callee = self._functions[s.name]
                label = next(self._labels)
                passed = [
                    m.Set(s.span, *pair)
                    for pair in zip(callee.parameters, s.arguments, strict=True)
                    if pair[0] != pair[1]
                ]
                body = self._block(callee.body, label, s.result, None)
                returns = any(isinstance(part, Exit) and part.label == label for part in walk(*body))
                return [*passed, *([Labelled(s.span, label, body)] if returns else body)]
            case m.Loop() | m.Each():
                if not self._needs_cutting(plain := replace(s, body=inner(s.body, None))):
                    return [plain]
                label = next(self._labels)
                body = inner(s.body, label)
                if isinstance(s, m.Loop):
                    out: Block = (Exit(s.span, label),)
                    body = (m.If(s.span, build.test(Operator.NOT, s.condition), out), *body)
                    return [Labelled(s.span, label, (m.Loop(s.span, build.TRUE, body),))]
                return [Labelled(s.span, label, (replace(s, body=body),))]
        return [s]

    # What things read and write

    def _function_effects(self, name: str) -> tuple[Fields, Fields, bool, bool]:
        if name not in self._effects:
            self._effects[name] = self._scan(self._functions[name].body, with_locals=False)
        return self._effects[name]

    def _scan(self, block: Block, with_locals: bool) -> tuple[Fields, Fields, bool, bool]:
        """Return what a block reads, what it writes, whether it draws, and whether it ends the battle."""
        reads: set[n.Field] = set()
        writes: set[n.Field] = set()
        draws = ends = False
        for part in walk(*block):
            written: Sequence[n.Node | None] = ()
            if isinstance(part, m.Set | m.Checked | m.Append | m.Flip):
                written = [part.target]
            elif isinstance(part, m.Run | m.Decide | m.Each):
                written = (
                    [part.result]
                    if isinstance(part, m.Run)
                    else part.answers
                    if isinstance(part, m.Decide)
                    else part.locals
                )
            writes.update(filter(None, (self._field_of(target, with_locals) for target in written)))
            reads.update(filter(None, [self._field_of(part, with_locals)]))
            draws |= is_draw(part)
            ends |= isinstance(part, m.Finish)
            bot = self._machine.questions[part.question].bots[self._bot] if isinstance(part, m.Decide) else None
            if called := part.name if isinstance(part, n.Call | m.Run) else bot:
                inner = self._function_effects(called)
                reads = reads | inner[0]
                writes = writes | inner[1]
                draws = draws or inner[2]
                ends = ends or inner[3]
        return frozenset(reads - {m.WORK}), frozenset(writes - {m.WORK}), draws, ends

    def _field_of(self, part: n.Node | None, with_locals: bool) -> n.Field | None:
        if isinstance(part, n.Local):
            return self._variable(part).field if with_locals else None
        return part.field if isinstance(part, n.Read) else None

    def _reads_and_writes(self, *block: n.Node) -> tuple[Fields, Fields]:
        return self._scan(block, with_locals=True)[:2]

    def _needs_cutting(self, s: n.Node) -> bool:
        return self._scan((s,), with_locals=False)[2] or any(isinstance(part, Labelled) for part in walk(s))

    def _live(self, block: Block, ends: Ends) -> Fields:
        """Find the fields that may be read before they are set, from the start of a block."""
        live = ends[FALL_THROUGH]
        for s in reversed(block):
            after = {**ends, FALL_THROUGH: live}
            match s:
                case Exit():
                    live = ends[s.label]
                case m.Fail():
                    live = self._reads_and_writes(s)[0]
                case Labelled():
                    live = self._live(s.body, {**after, s.label: live})
                case m.If():
                    live = (
                        self._reads_and_writes(s.condition)[0]
                        | self._live(s.then, after)
                        | self._live(s.otherwise, after)
                    )
                case m.Loop() | m.Each():
                    live = (
                        self._live_at_head(s, after)
                        | self._reads_and_writes(s.condition if isinstance(s, m.Loop) else s.source)[0]
                    )
                case m.Set(target=n.Local() | n.Read(indices=())) | m.Checked():
                    live = live - self._reads_and_writes(s.target)[0] | self._reads_and_writes(s.value)[0]
                case m.Decide():
                    given = self._reads_and_writes(replace(s, answers=()))[0]
                    live = live - self._reads_and_writes(*s.answers)[0] | given
                case m.Break():
                    live |= ends.get(-1, NOTHING)
                case _:
                    live |= self._reads_and_writes(s)[0]
        return live

    def _live_at_head(self, loop: m.Loop | m.Each, ends: Ends) -> Fields:
        own = self._reads_and_writes(*loop.locals)[0] if isinstance(loop, m.Each) else NOTHING
        tested = self._reads_and_writes(loop.condition)[0] if isinstance(loop, m.Loop) else NOTHING
        head = ends[FALL_THROUGH] | tested
        return head | self._live(loop.body, {**ends, FALL_THROUGH: head, -1: ends[FALL_THROUGH]}) - own

    # Cutting

    def _function(self, body: Block, role: m.Role = "step") -> str:
        def returning(part: n.Node) -> n.Node:
            if isinstance(part, Exit):
                return m.Return(part.span, (build.number(part.label),))
            return rebuilt(part, returning) if isinstance(part, m.If | m.Loop | m.Each) else part

        name = f"(piece {len(self._functions)})"
        last = [m.Return(BUILT_IN, (build.number(FALL_THROUGH),))] if role == "step" else []
        statements = tuple(self._in_state(returning(s)) for s in (*body, *last))
        self._functions[name] = m.Function(BUILT_IN, name, role, (), (COUNT,), statements)
        return name

    def _plan(self, block: Block, ends: Ends) -> Plan:
        groups: list[list[Any]] = []
        for s in block:
            alone = self._needs_cutting(s) or not groups or self._needs_cutting(groups[-1][-1])
            groups += [[]] * alone
            groups[-1] = [*groups[-1], s]
        plan: list[Piece | Branch | Scope | Repeat] = []
        for group in reversed(groups):
            start = self._live(tuple(group), ends)
            plan.append(self._part(group, start, ends))
            ends = {**ends, FALL_THROUGH: start}
        return tuple(reversed(plan))

    def _part(self, group: list[Any], start: Fields, ends: Ends) -> Piece | Branch | Scope | Repeat:
        s = group[0]
        if not self._needs_cutting(s) or not isinstance(s, Labelled | m.If | m.Loop | m.Each):
            return Piece(self._function(tuple(group)), self._needs_cutting(s), start, ends)
        if isinstance(s, Labelled):
            return Scope(s.label, self._plan(s.body, {**ends, s.label: ends[FALL_THROUGH]}))
        if isinstance(s, m.If):
            test = self._function((m.Return(s.span, (s.condition,)),), "rule")
            branches = ((_NO_OP, *branch) for branch in (s.then, s.otherwise))
            return Branch(test, start, *(self._plan(branch, ends) for branch in branches))
        head = self._live_at_head(s, ends)
        (reads, writes) = self._reads_and_writes(s)
        if isinstance(s, m.Loop):
            return Repeat(
                None, (), self._plan((_NO_OP, *s.body), {**ends, FALL_THROUGH: head}), start, head, ends, reads, writes
            )
        dice = s.source if isinstance(s.source, n.Op) and s.source.operator is Operator.ROLL else None
        if dice:  # one die at a time, with its sides as the item
            sides = self._slots.local("sides", NUMBER, s.span)
            counter = self._slots.copy_of(sides)
            offer = m.Each(
                s.span,
                (counter,),
                n.Range(s.span, build.number(1), dice.arguments[0]),
                (m.Offer(s.span, dice.arguments[1]),),
            )
            thrown = m.Set(
                s.span,
                s.locals[0],
                n.Op(s.span, NUMBER, Operator.ADD, (n.Op(s.span, NUMBER, Operator.TOSS, (sides,)), build.number(1))),
            )
            s = replace(s, locals=(sides,), body=(thrown, *s.body))
        else:
            offer = replace(s, body=tuple(m.Offer(s.span, local) for local in s.locals))
        targets = tuple(self._variable(local).field for local in s.locals)
        body = self._plan((_NO_OP, *s.body), {**ends, FALL_THROUGH: head})
        reads = self._live((group[0],), dict.fromkeys(ends, NOTHING)) | (head & writes)
        return Repeat(
            self._function((offer,), "options"),
            targets,
            body,
            start,
            head,
            ends,
            reads,
            writes | set(targets),
            bool(dice),
        )


_NO_OP = m.Remark(BUILT_IN, "")  # so that a plan always starts with a piece, which drops what no longer matters
