"""Games that a player cannot tell from the real one, made from their view alone.

What is hidden from them is taken from other games, played to the same round. A kind whose members are always dealt
out among some sets, as cards are, is dealt afresh from those that the player cannot see.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, product
from random import Random
from typing import Any, NamedTuple

from rulec.analysis.effects import EffectFinder
from rulec.engine.native import Library, Reader
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import Kind, SetOf, core_of, item_of, words_in
from rulec.lower.together import copies_of
from rulec.runtime.batch import Batch
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import bits_of, members_of
from rulec.runtime.shapes import WORD

Memory = Any  # a native game, as an array of words
SAMPLED_ROUNDS = (0, 1, 2, 4, 6, 9, 13, 20, 40)
MAX_IN_A_DEAL = 4


class Cell(NamedTuple):
    field: n.Field
    at: tuple[int, ...]
    words: slice

    def bits(self, memory: Memory) -> int:
        return sum(word << 64 * at for at, word in enumerate(memory[self.words]))


class WorldSampler:
    def __init__(self, rules: r.Rules, library: Library, players: int) -> None:
        self._library = library
        self._players = players
        self._cells = {state.field: list(self._cells_of(state.field)) for state in rules.state.values()}
        self._seen_by = {field.name: field.seen_by for field in library.rules.fields if field.seen_by}
        self._secret = [field for field in self._cells if field.name in self._seen_by]
        self._counted = {field for rule in rules.rules.values() if rule.public and (field := _counted_by(rule))}
        self._deals = dict(self._find_deals())
        effects = EffectFinder(rules)
        player = rules.seating.kind
        clues = (rule for rule in rules.rules.values() if rule.public and not _counted_by(rule))
        telling = {rule.name for rule in clues if effects.of(rule.body).reads.intersection(self._secret)}
        self._revealing_rules = [rule for rule in library.rules.public if rule.name in telling]
        viewers = {state.field: state.seen_by for state in rules.state.values() if state.seen_by}
        self._never_mine = {  # were it the player's own, they would see it
            field
            for field, seen_by in viewers.items()
            if core_of(field.type) is player and not item_of(field.type) and field in effects.of(seen_by).reads
        }

    def sample(self, game: Memory, state: BaseState, player: int, count: int, chance: Random) -> list[Memory]:
        """Sample games that fit a player's view, keeping those whose public rules read as they really do, if any."""
        hidden = [cell for field in self._secret for cell in self._cells[field] if not self._sees(player, cell, state)]
        if not hidden:
            return [game]
        tried = [
            self._world(game, hidden, state.round, player, chance)
            for _ in range(count * (8 if self._revealing_rules else 1))
        ]
        told = self._public_values(game)
        return ([world for world in tried if self._public_values(world) == told] or tried)[:count]

    def _world(self, game: Memory, hidden: list[Cell], round_: int, player: int, chance: Random) -> Memory:
        world = type(game).from_buffer_copy(game)
        other = self._play_sample_game(round_, chance.getrandbits(48))
        dealt = {field for fields in self._deals.values() for field in fields}
        for cell in (cell for cell in hidden if cell.field not in dealt):
            world[cell.words] = other[cell.words]
            if cell.field in self._never_mine and world[cell.words.start] == player:
                world[cell.words.start] = (player + chance.randrange(1, max(2, self._players))) % self._players
        for kind, fields in self._deals.items():
            self._deal(world, other, kind, fields, [cell for cell in hidden if cell.field in fields], chance)
        for cell in hidden:  # while players choose together, the others' parts start from copies of the state
            offset = cell.words.start - self._library.places[cell.field.name].start
            for copy in filter(None, (self._library.places.get(each.name) for each in copies_of(cell.field))):
                world[copy.start + offset : copy.start + offset + words_in(cell.field.type)] = world[cell.words]
        self._library.c.rulec_index(world)
        return world

    def _public_values(self, world: Memory) -> object:
        with suppress(RuleError):
            state = self._library.decode(Reader(world)) if self._revealing_rules else None
            cells = (
                (rule, at)
                for rule in self._revealing_rules
                for at in product(*(range(len(k.members)) for k in rule.kinds))
            )
            return [rule.value(state, *at) for rule, at in cells]
        return None

    def _sees(self, player: int, cell: Cell, state: BaseState) -> bool:
        state.work = 0
        return bool(self._seen_by[cell.field.name](state, *cell.at) >> player & 1)

    def _deal(
        self, world: Memory, other: Memory, kind: Kind, fields: Sequence[n.Field], hidden: list[Cell], chance: Random
    ) -> None:
        """Deal unseen members to the hidden sets. A set keeps a public size; the last of the others takes the rest."""
        unseen = kind.everyone
        for cell in (cell for field in fields for cell in self._cells[field] if cell not in hidden):
            unseen &= ~cell.bits(world)
        pool = list(members_of(unseen))
        chance.shuffle(pool)
        hidden.sort(key=lambda cell: (cell.field not in self._counted, -len(cell.at)))
        for cell in hidden:
            size = cell.bits(world if cell.field in self._counted else other).bit_count()
            size = len(pool) if cell is hidden[-1] and cell.field not in self._counted else size
            bits = bits_of(*pool[:size])
            pool = pool[size:]
            world[cell.words] = [bits >> 64 * at & WORD for at in range(words_in(cell.field.type))]

    def _play_sample_game(self, round_: int, number: int) -> Memory:
        memory = self._library.memory()
        bots = (self._library.rules.default_strategy,) * self._players
        with suppress(RuleError):  # it will do as it stands
            self._library.play(Batch(bots, 0, number, 1, round_, check_invariants=False), memory)
        return memory

    def _cells_of(self, field: n.Field) -> Iterator[Cell]:
        start = self._library.places[field.name].start
        width = words_in(field.type)
        for number, at in enumerate(product(*(range(kind.size) for kind in field.kinds))):
            yield Cell(field, at, slice(start + number * width, start + (number + 1) * width))

    def _find_deals(self) -> Iterator[tuple[Kind, tuple[n.Field, ...]]]:
        """Find for each kind the fewest fields that, in every sampled game, hold each of its members exactly once."""
        sets: dict[Kind, list[n.Field]] = defaultdict(list)
        for field in self._cells:
            if isinstance(field.type, SetOf):
                sets[field.type.kind].append(field)
        samples = [self._play_sample_game(round_, number) for round_ in SAMPLED_ROUNDS for number in range(4)]

        def shares_out(kind: Kind, fields: Sequence[n.Field], game: Memory) -> bool:
            cells = [cell.bits(game) for field in fields for cell in self._cells[field]]
            return sum(cells) == kind.everyone and sum(map(int.bit_count, cells)) == kind.size

        for kind, fields in sets.items():
            groups = chain.from_iterable(combinations(fields, size) for size in range(1, MAX_IN_A_DEAL + 1))
            secret = (group for group in groups if any(field in self._secret for field in group))
            if found := next((group for group in secret if all(shares_out(kind, group, g) for g in samples)), None):
                yield kind, found


def _counted_by(rule: r.Rule) -> n.Field | None:
    """Return the field that a rule counts, if the rule is just `count(field[p])`."""
    match rule.body:
        case (
            n.Op(operator=Operator.SIZE, arguments=(n.Read() as read,))
            | n.Fold(how="count", clauses=(n.Clause(source=n.Read() as read, condition=n.Const()),))
        ) if read.indices == rule.parameters:
            return read.field
    return None
