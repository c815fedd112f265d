"""The quantities of a position that an amendment compares with a number, and how to set each to another value."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from rulec.analysis.pruning import beneath
from rulec.diff.games import Cell, Game, put, value_at
from rulec.diff.naming import Names, so_many
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, Number, SetOf
from rulec.ir.walk import bare, free_locals, substituted
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import bits_of, members_of

COMPARISONS = (Operator.LESS, Operator.AT_MOST, Operator.MORE, Operator.AT_LEAST, Operator.EQUAL, Operator.UNEQUAL)
MOST_CELLS = 6  # of one field


class Threshold(NamedTuple):
    quantity: n.Expr
    number: int | None  # None if the rules work it out
    below: int | None  # the last value under the step, unless the test is for one value alone


class Dial(NamedTuple):
    value: int  # as the position has it
    turn: Callable[[BaseState, int], bool]  # sets it in a copy of the position, and says whether that could be done
    words: Callable[[int], str]  # as in "when Red holds 5 territories"
    brief: str = "with"  # the words before a second value


def thresholds(rules: r.Rules, parts: Sequence[n.Node]) -> list[Threshold]:
    found = []
    named: dict[int, n.Expr] = {}  # the values of local names
    for part in parts:
        if isinstance(part, n.Let):
            named[part.local.slot] = substituted(part.value, named)
        elif isinstance(part, n.Op) and part.operator in COMPARISONS:
            sides = [_spelt_out(rules, substituted(side, named)) for side in part.arguments]
            for is_first, (quantity, other) in ((True, sides), (False, sides[::-1])):
                is_fixed = not free_locals(other) and not any(map(_changes_in_play, beneath(rules, other)))
                if isinstance(quantity.type, Number) and is_fixed:
                    number = other.value if isinstance(other, n.Const) else None
                    is_above = (part.operator in (Operator.LESS, Operator.AT_LEAST)) == is_first
                    is_step = part.operator not in (Operator.EQUAL, Operator.UNEQUAL)
                    below = number - is_above if number is not None and is_step else None
                    found.append(Threshold(quantity, number, below))
    return found


def _changes_in_play(part: n.Node) -> bool:
    return isinstance(part, n.Read) and (not part.field.built_in or part.field == r.ROUND)


def _spelt_out(rules: r.Rules, value: n.Expr) -> n.Expr:
    value = bare(value)
    return _spelt_out(rules, rules.rules[value.name].body) if isinstance(value, n.Call) else value


@dataclass
class Panel:
    """Finds the dials of one position."""

    game: Game
    names: Names
    state: BaseState
    places: Sequence[int]  # the territories that take part
    players: Sequence[int]  # foremost first

    def dials(self, quantity: n.Expr, is_plain: bool = True) -> Iterator[tuple[Dial, bool]]:
        """Yield each dial that moves a quantity, and whether it is that very quantity."""
        rules = self.game.ir
        quantity = _spelt_out(rules, quantity)
        if isinstance(quantity, n.Read):
            yield from ((dial, is_plain) for dial in self._of_number(quantity.field))
        elif counted := _counted(rules, quantity):
            yield from ((dial, is_plain) for dial in self._of_count(*counted))
        elif isinstance(quantity, n.Op | n.Conditional | n.Fold):
            inner = (
                quantity.arguments
                if isinstance(quantity, n.Op)
                else (quantity.element,)
                if isinstance(quantity, n.Fold)
                else (quantity.then, quantity.otherwise)
            )
            for part in (part for part in inner if isinstance(part.type, Number)):
                yield from self.dials(part, is_plain=False)

    def _of_number(self, field: n.Field) -> Iterator[Dial]:
        def set_round(state: BaseState, value: int) -> bool:
            state.round = value
            return value > 0

        if field.name == r.ROUND.name and self.state.round:
            yield Dial(self.state.round, set_round, "in round {}".format, "in round")
        elif field.name in self.game.fields and isinstance(field.type, Number):
            yield from (self._number(field.name, cell, field.type) for cell in self._cells(field))

    def _of_count(self, kind: Kind, items: n.Expr) -> Iterator[Dial]:
        board = self.game.ir.board
        read = {part.field.name for part in beneath(self.game.ir, items) if isinstance(part, n.Read)}
        if isinstance(items, n.Read) and isinstance(items.type, SetOf) and items.field.name in self.game.fields:
            yield from (self._size(items.field.name, cell, kind) for cell in self._cells(items.field))
        elif self.names.holder in read and self.state.round:
            is_all_land = read == {self.names.holder} and not any(
                isinstance(x, n.Lookup)
                or (isinstance(x, n.Const) and x.type == SetOf(kind) and ~x.value & board.on_map)
                for x in beneath(self.game.ir, items)
            )
            if kind is board.territory and is_all_land:
                yield from (
                    self._land(p, [1 << t for t in members_of(board.on_map)], "territories") for p in self.players
                )
            elif kind is board.continent:
                yield from (self._land(p, board.territories.values, "whole continents") for p in self.players)

    def _cells(self, field: n.Field) -> Iterator[Cell]:
        taking_part = {self.game.ir.board.territory: self.places, self.game.ir.seating.kind: self.players}
        return islice(product(*(taking_part.get(kind, range(kind.size)) for kind in field.kinds)), MOST_CELLS)

    def _number(self, key: str, cell: Cell, type_: Number) -> Dial:
        field = self.game.fields[key]

        def turn(state: BaseState, value: int) -> bool:
            put(state, field, cell, value)
            return type_.low <= value <= type_.high

        return Dial(value_at(self.state, field, cell), turn, lambda x: f"when {self.names.state_is(key, cell, x)}")

    def _size(self, key: str, cell: Cell, kind: Kind) -> Dial:
        field = self.game.fields[key]
        has = value_at(self.state, field, cell)
        declared = self.game.ir.state[key].field
        piles = [k for k, x in self.game.ir.state.items() if k != key and x.field.type == declared.type]
        piles = [
            k
            for k in piles
            if not self.game.fields[k].kinds and not value_at(self.state, self.game.fields[k], ()) & has
        ]
        # A card that joins a hand has to leave the deck.
        pile = max(
            (self.game.fields[k] for k in piles), key=lambda x: value_at(self.state, x, ()).bit_count(), default=None
        )
        spare = (value_at(self.state, pile, ()) if pile else 0) or kind.everyone & ~has
        order = [*members_of(has), *members_of(spare)]

        def turn(state: BaseState, value: int) -> bool:
            put(state, field, cell, chosen := bits_of(*order[:value]))
            if pile:
                put(state, pile, (), value_at(state, pile, ()) & ~chosen)
            return value <= len(order)

        return Dial(has.bit_count(), turn, lambda x: f"when {self.names.state(key, cell)} number {x}")

    def _land(self, player: int, regions: Sequence[int], things: str) -> Dial:
        """Nobody is put out, and the territories that take part stay as they are."""
        assert self.names.holder
        field = self.game.fields[self.names.holder]
        lands = sorted((members_of(bits) for bits in regions if bits), key=len)
        rivals = [p for p in members_of(self.state.seats) if p != player]

        def held(holders: list[int]) -> int:
            return sum(all(holders[t] == player for t in land) for land in lands)

        def turn(state: BaseState, value: int) -> bool:
            holders = value_at(state, field, ())
            heir = max(rivals, key=holders.count, default=player)
            for land in lands:
                free = [t for t in land if t not in self.places]
                if held(holders) > value and all(holders[t] == player for t in land):
                    moves = dict.fromkeys(free[:1], heir)
                else:
                    moves = dict.fromkeys((t for t in free if holders[t] in rivals and held(holders) < value), player)
                for t, holder in moves.items():
                    holders[t] = holder if holders.count(holders[t]) > 1 else holders[t]
            return held(holders) == value

        who = self.names.holder_words(player)
        return Dial(held(value_at(self.state, field, ())), turn, lambda x: f"when {who} holds {so_many(x, things)}")


def _counted(rules: r.Rules, quantity: n.Expr) -> tuple[Kind, n.Expr] | None:
    """If a quantity counts some members of a kind, return the kind and the expression that chooses them."""
    if isinstance(quantity, n.Op) and quantity.operator is Operator.SIZE:
        items = _spelt_out(rules, quantity.arguments[0])
        return (items.type.kind, items) if isinstance(items.type, SetOf) else None
    if isinstance(quantity, n.Fold) and quantity.how == "count":
        clause, *others = quantity.clauses
        kind = clause.locals[0].type
        items = quantity
        if not others and clause.condition == TRUE and isinstance(clause.source, n.Read | n.Call):
            items = _spelt_out(rules, clause.source)
        return (kind, items) if isinstance(kind, Kind) else None
    return None
