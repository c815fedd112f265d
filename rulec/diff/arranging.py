"""Moves a position from play towards what an amendment speaks of: a round, some land, a number of pieces.

It is for amendments that wait for something rare. The round, holders and pieces may change, and so may any of the
author's state that play has been seen to change. No invariant breaks.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from rulec.diff.dials import Threshold
from rulec.diff.games import Game, put, value_at
from rulec.diff.naming import Names
from rulec.diff.sampling import Sample
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL, Number, SetOf, Type
from rulec.ir.walk import is_draw
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import members_of
from rulec.source import Span

LARGEST = 200  # of the numbers that make a position worth showing
USUAL = (2, 4)  # for an amendment that names no number
INVARIANT = "(invariant "


class Mentions(NamedTuple):
    """What some lines of the rules name."""

    numbers: Sequence[int]
    lands: Sequence[int]  # each a set of territories
    state: Sequence[str]
    own: Sequence[str]  # the part of that state which the author declared
    thresholds: Sequence[Threshold]
    has_chance: bool

    @classmethod
    def of(
        cls, rules: r.Rules, parts: Sequence[n.Node], is_own: Callable[[Span], bool], thresholds: Sequence[Threshold]
    ) -> Mentions:
        board = rules.board
        numbers, lands, state = [], [], []
        for part in parts:
            match part:
                case n.Const(type=Number(), value=value) if 0 < value <= LARGEST:
                    numbers.append(value)
                case n.Const(type=SetOf(kind=board.territory), value=value) if value not in (0, board.on_map):
                    lands.append(value & board.on_map)
                case n.Const(type=board.territory, value=value):
                    lands.append(1 << value & board.on_map)
                case n.Const(type=board.continent, value=value):
                    lands.append(board.territories.values[value])
                case n.Read(field=field):
                    state.append(field.name)
        keys = list(dict.fromkeys(state))
        own = [key for key in keys if key in rules.state and is_own(rules.state[key].span)]
        return cls(
            sorted(set(numbers)),
            list(dict.fromkeys(lands)),
            keys,
            own,
            thresholds,
            any(map(is_draw, parts)),
        )


def varying(game: Game, keys: Sequence[str], samples: Sequence[Sample]) -> list[str]:
    """Name the state that is not always as it starts."""
    return [
        key
        for key in keys
        if any(
            value_at(sample.state, game.fields[key], ())
            != value_at(game.blank(sample.state.seats.bit_count()), game.fields[key], ())
            for sample in samples
        )
    ]


def with_invariants_as_rules(rules: r.Rules) -> r.Rules:
    names = (f"{INVARIANT}{at})" for at in range(len(rules.invariants)))
    added = {name: r.Rule(x.span, name, (), BOOL, x.condition) for name, x in zip(names, rules.invariants, strict=True)}
    return replace(rules, rules={**rules.rules, **added})


def invariants_holding(game: Game, state: BaseState) -> set[str]:
    """Name the invariants that hold. Halfway through an action, some need not."""
    holding = set()
    for name in (name for name in game.ir.rules if name.startswith(INVARIANT)):
        state.work = 0
        with suppress(RuleError):
            holding |= {name} if game.functions[name](state) else set()
    return holding


class Arranger(NamedTuple):
    game: Game
    names: Names
    mentions: Mentions
    free: Sequence[str]  # the author's state that may change

    def arranged(self, state: BaseState, given: Sequence[tuple[Type, Any]], luck: Random) -> BaseState | None:
        """Change a copy of a position in which a step begins with these arguments."""
        rules, names, mentions = self.game.ir, self.names, self.mentions
        own = self.game.rules.copy_state(state)
        near = [max(1, number + luck.choice((-1, 0, 0, 1))) for number in mentions.numbers or USUAL]
        player = luck.choice(members_of(own.seats))
        places = [value for type_, value in given if type_ is rules.board.territory]
        if own.round and r.ROUND.name in mentions.state and luck.random() < 0.7:
            own.round = luck.choice(near)
        if names.holder and own.round:
            holders = value_at(own, self.game.fields[names.holder], ())
            players = [value for type_, value in given if type_ is rules.seating.kind]
            player = next(iter([*players, *(holders[t] for t in places)]), player)
            if own.seats >> player & 1 and names.holder in mentions.state:
                self._give(holders, player, self._land(holders, player, near, luck), places, own.seats)
            places = places or [t for t, holder in enumerate(holders) if holder == player]
        if names.pieces and names.pieces in mentions.state:
            pieces = value_at(own, self.game.fields[names.pieces], ())
            for t in luck.sample(places, min(len(places), luck.randint(0, 2))):
                pieces[t] = pieces[t] and max(pieces[t], min(luck.choice(near), self._most_pieces))
        for key in (key for key in self.free if luck.random() < 0.6):
            self._change(own, key, player, luck.choice(places or [0]), luck.choice(near))
        self.game.rules.build_indexes(own)
        return own if invariants_holding(self.game, state) <= invariants_holding(self.game, own) else None

    def _change(self, state: BaseState, key: str, player: int, place: int, number: int) -> None:
        """Change the author's state where it concerns this player or this place."""
        field, declared = self.game.fields[key], self.game.ir.state[key].field
        members = {self.game.ir.board.territory: place, self.game.ir.seating.kind: player}
        if not all(members.get(kind, kind.size) < kind.size for kind in declared.kinds):
            return
        cell = tuple(members[kind] for kind in declared.kinds)
        match declared.type:
            case Number(low=low, high=high) if low <= number <= high:
                put(state, field, cell, number)
            case SetOf(kind=kind) if members.get(kind, kind.size) < kind.size:
                put(state, field, cell, value_at(state, field, cell) | 1 << members[kind])

    def _land(self, holders: list[int], player: int, near: list[int], luck: Random) -> list[int]:
        land = [t for bits in self.mentions.lands if luck.random() < 0.7 for t in members_of(bits)]
        lacking = luck.choice(near) - holders.count(player) if luck.random() < 0.4 else 0
        others = [t for t in members_of(self.game.ir.board.on_map) if holders[t] != player]
        return [*land, *others[: max(0, lacking)]]

    def _give(self, holders: list[int], player: int, land: list[int], kept: list[int], seats: int) -> None:
        """Nobody is put out, and the territories that the step is about stay as they are."""
        for t in land:
            if t not in kept and seats >> holders[t] & 1 and holders.count(holders[t]) > 1:
                holders[t] = player

    @property
    def _most_pieces(self) -> int:
        assert self.names.pieces
        type_ = self.game.ir.state[self.names.pieces].field.type
        return type_.high if isinstance(type_, Number) else 0
