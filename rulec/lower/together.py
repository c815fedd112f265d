"""`together` as an ordinary loop, in which each player starts from the same state.

After each player's part, their changes are put aside and the state is put back. At the end all the changes are made.
A question with one answer opens each part, and another closes it. A game for people stops at the first, and gives
each player a copy of itself in which their own part comes first.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from rulec import limits
from rulec.analysis.pruning import beneath
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import FALSE, TRUE, number, read, test
from rulec.ir.conventions import NOT_INDEPENDENT
from rulec.ir.identity import Identity
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, NUMBER, ListOf, Number, SetOf
from rulec.ir.walk import bare, rebuilt, walk
from rulec.runtime.rules import CLOSES_A_PART, OPENS_A_PART
from rulec.source import BUILT_IN, Span

NOW_CHOOSING = "now choosing"  # a set: the player whose part it is, or nobody
ADDING = (Operator.ADD, Operator.SUBTRACT, Operator.CONCATENATE)
SEEDS = 2**62


class Copies(NamedTuple):
    """A field as it was when the block began, and with the changes of the parts so far."""

    before: n.Field
    joined: n.Field


def copies_of(field: n.Field) -> Copies:
    joined = NUMBER if isinstance(field.type, Number) else field.type  # a sum may leave its range on the way
    return Copies(
        n.Field(f"{field.name} before", field.kinds, field.type, built_in=True),
        n.Field(f"{field.name} joined", field.kinds, joined, built_in=True),
    )


def one_at_a_time(rules: r.Rules, own_streams: bool = True) -> r.Rules:
    """Write out every `together`. With `own_streams`, how one bot breaks a tie does not depend on another's part."""
    blocks = [part for part in walk(*rules.steps.values(), *rules.phases.values()) if isinstance(part, n.Together)]
    return _Expansion(rules, blocks, own_streams).expanded() if blocks else rules


class _Expansion:
    def __init__(self, rules: r.Rules, blocks: list[n.Together], own_streams: bool) -> None:
        self.rules = rules
        self.own_streams = own_streams
        self.players = rules.seating.seats.type
        self.nobody = n.Const(BUILT_IN, self.players, 0)
        self.choosing = n.Field(NOW_CHOOSING, (), self.players, built_in=True)
        self.scratch = {self.choosing: None}
        self.added: dict[str, r.Step] = {}
        self._times_added: Counter[str] = Counter()
        inside = beneath(rules, *(line for block in blocks for line in block.body))
        self._asked_inside = {part.span for part in inside if isinstance(part, n.Ask | n.Run)}

    def expanded(self) -> r.Rules:
        rules = self.rules
        steps = {name: self._rewritten(step, name) for name, step in rules.steps.items()}
        phases = {name: self._rewritten(phase, name) for name, phase in rules.phases.items()}
        return replace(rules, steps=steps | self.added, phases=phases, scratch=(*self.scratch, *rules.scratch))

    def _rewritten(self, node: Any, host: str) -> Any:
        if isinstance(node, n.Expr):
            return node
        inner = rebuilt(node, lambda part: self._rewritten(part, host))
        match node:
            case n.Together():
                return list(self._loop(inner, node, self.rules.identity(host).written))
            case n.Ask() if node.span in self._asked_inside:
                return [self._only_their_own(node.player, node.span), node]
            case n.Run() if node.span in self._asked_inside and node.name in self.rules.phases:
                return [self._only_their_own(node.arguments[0], node.span), node]
        return inner

    def _only_their_own(self, player: n.Expr, span: Span) -> n.Expect:
        choosing = read(self.choosing)
        is_theirs = build.any_of(test(Operator.EQUAL, choosing, self.nobody), test(Operator.HAS, player, choosing))
        words = (player, " cannot be asked here, in the part of a `together` block that is for ", choosing)
        return n.Expect(span, is_theirs, build.text(span, *words), NOT_INDEPENDENT)

    # The loop

    def _loop(self, block: n.Together, written: n.Together, host: str) -> Iterator[n.Statement]:
        span = block.span
        local = self.rules.slots.local
        [player] = block.clause.locals
        kind = player.type
        waiting = local("waiting", self.players, span)
        seed = local("seed", NUMBER, span)
        opened, closed, each = (
            local(OPENS_A_PART, kind, span),
            local(CLOSES_A_PART, BOOL, span),
            local("each", kind, span),
        )
        keep, put_aside, join = self._bookkeeping(written, player, host)

        def reseed(offset: n.Expr) -> list[n.Statement]:
            value = n.Op(span, NUMBER, Operator.RESEED, (n.Op(span, NUMBER, Operator.ADD, (seed, offset)),))
            return [n.Let(span, local("_", NUMBER, span), value)] * self.own_streams

        def ask(who: n.Expr, answer: n.Local, only: n.Expr) -> n.Ask:
            options = n.Op(span, build.set_of(answer.type), Operator.SINGLE, (only,))
            return n.Ask(span, who, build.text(span, "Choosing together"), n.Clause(span, (answer,), options, TRUE))

        lowest = n.Fold(span, kind, "first", (n.Clause(span, (each,), waiting, TRUE),), each)
        alone = n.Op(span, self.players, Operator.SINGLE, (player,))
        tossed = n.Op(span, NUMBER, Operator.TOSS, (number(SEEDS),))
        is_first = test(Operator.EQUAL, read(self.choosing), self.nobody)
        part = (
            ask(lowest, opened, lowest),
            n.Let(span, player, opened),
            n.If(span, is_first, (keep, *[n.Assign(span, seed, tossed)] * self.own_streams)),
            n.Assign(span, read(self.choosing), alone),
            *reseed(n.Op(span, NUMBER, Operator.POSITION, (player,))),
            *block.body,
            ask(player, closed, TRUE),
            put_aside,
            n.Assign(span, waiting, n.Op(span, self.players, Operator.DIFFERENCE, (waiting, alone))),
        )
        named = n.Fold(span, self.players, "set", (block.clause,), player)
        seated = n.Op(span, self.players, Operator.INTERSECTION, (named, read(self.rules.seating.seats)))
        is_waiting = test(Operator.UNEQUAL, waiting, self.nobody)
        ending = (n.Assign(span, read(self.choosing), self.nobody), join, *reseed(number(limits.PLAYERS + 1)))
        yield n.Let(span, waiting, seated)
        yield n.If(span, is_waiting, (n.Let(span, seed, number(0)), n.While(span, is_waiting, part), *ending))

    # The changes

    def _bookkeeping(self, block: n.Together, player: n.Local, host: str) -> tuple[n.Run, n.Run, n.Run]:
        """Add the steps that keep the state as it was, put one player's changes aside, and make all the changes."""
        span = block.span
        changer = self.rules.slots.copy_of(player)
        bodies: tuple[list[n.Statement], ...] = [], [], []
        for field, ways in self._changed_in(block).items():
            copies = copies_of(field)
            self.scratch |= dict.fromkeys(copies)
            indices = tuple(self.rules.slots.local(kind.name.lower(), kind, span) for kind in field.kinds)
            now, before, joined = (n.Read(span, each.type, each, indices) for each in (field, *copies))
            aside = (*self._joining(now, before, joined, ways, changer), n.Assign(span, now, before))
            is_number = isinstance(field.type, Number)
            final = n.Narrow(span, field.type, joined, build.place_of(now)) if is_number else joined
            blocks: tuple[n.Block, ...] = (
                (n.Assign(span, before, now), n.Assign(span, joined, now)),
                (n.If(span, test(Operator.UNEQUAL, now, before), aside),),
                (n.Assign(span, now, final),),
            )
            for body, lines in zip(bodies, blocks, strict=True):
                body += build.for_each_cell(field, indices, lines, span)
        return (
            self._add(f"keep state in {host}", span, bodies[0]),
            replace(self._add(f"put changes aside in {host}", span, bodies[1], changer), arguments=(player,)),
            self._add(f"make all changes in {host}", span, bodies[2]),
        )

    def _add(self, name: str, span: Span, body: list[n.Statement], *parameters: n.Local) -> n.Run:
        self._times_added[name] += 1
        key = Identity(name, self._times_added[name]).key
        self.added[key] = r.Step(span, key, parameters, tuple(body))
        return n.Run(span, key, ())

    def _changed_in(self, block: n.Together) -> dict[n.Field, dict[bool, Span]]:
        """Find the spec's own fields that a block changes, and where: by whether a change only adds or subtracts."""
        ways: dict[n.Field, dict[bool, Span]] = {}
        for part in beneath(self.rules, *block.body):
            match part:
                case n.Reset():
                    ways.setdefault(part.field, {}).setdefault(False, part.span)
                case n.Assign(target=n.Read() as place):
                    value = bare(part.value)
                    adds = isinstance(value, n.Op) and value.operator in ADDING and value.arguments[0] == place
                    ways.setdefault(place.field, {}).setdefault(adds, part.span)
        own = (state.field for state in self.rules.state.values() if state.span is not BUILT_IN)
        return {field: ways[field] for field in own if field in ways}

    def _joining(self, now: n.Read, before: n.Read, joined: n.Read, ways: dict[bool, Span], player: n.Local) -> n.Block:
        span = ways.get(False, now.span)

        def op(operator: Operator, *arguments: n.Expr) -> n.Op:
            return n.Op(span, joined.type, operator, arguments)

        if isinstance(now.type, SetOf):
            kept = op(Operator.DIFFERENCE, joined, op(Operator.DIFFERENCE, before, now))
            return (n.Assign(span, joined, op(Operator.UNION, kept, op(Operator.DIFFERENCE, now, before))),)
        if False not in ways and isinstance(now.type, ListOf):
            return (n.Assign(span, joined, op(Operator.CONCATENATE, joined, op(Operator.WITHOUT, now, before))),)
        if False not in ways and isinstance(now.type, Number):
            return (n.Assign(span, joined, op(Operator.ADD, joined, op(Operator.SUBTRACT, now, before))),)
        is_agreed = FALSE if True in ways else test(Operator.EQUAL, joined, now)
        words = (player, " and an earlier player both change ", *build.place_of(now).parts, " while choosing together")
        hint = ". Give each player their own, or change it only by `+=` and `-=`"
        is_free = build.any_of(test(Operator.EQUAL, joined, before), is_agreed)
        return n.Expect(span, is_free, build.text(span, *words, hint), NOT_INDEPENDENT), n.Assign(span, joined, now)
