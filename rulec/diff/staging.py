"""Chooses the facts that an example sets out. A rulebook prints them, so they have to make a position that could be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from rulec.diff.arranging import invariants_holding
from rulec.diff.games import value_at
from rulec.diff.positions import ROUND, Fact, facts_of, fewest, state_with
from rulec.diff.probes import Pair
from rulec.ir.types import SetOf
from rulec.runtime.rules import BaseState


def facts_to_stage(
    pair: Pair, state: BaseState, named: Collection[str], shows: Callable[[BaseState], bool]
) -> list[Fact]:
    """Keep few facts, but every invariant that holds, the `named` territories whole, and land for the named players."""
    game, names = pair.new, pair.comparer.names
    territory = game.ir.board.territory
    holding = invariants_holding(game, state)
    whole = facts_of(game, state)

    def landed(position: BaseState) -> set[str]:
        holders = value_at(position, game.fields[names.holder], ()) if names.holder else ()
        return {name for name, player in game.ir.seating.kind.numbers.items() if name in named and player in holders}

    def suffice(facts: list[Fact]) -> bool:
        own = state_with(game, state.seats.bit_count(), facts)
        return landed(own) == in_play and holding <= invariants_holding(game, own) and shows(own)

    def subject(fact: Fact) -> object:
        """Facts about one thing come and go together, as a card in a hand and its absence from the deck do."""
        if fact.key == ROUND:
            return fact
        field = game.ir.state[fact.key].field
        if fact.key in (names.holder, names.pieces):
            return territory.members[fact.cell[0]]
        return (field.type.kind.name, fact.value) if isinstance(field.type, SetOf) else fact

    in_play = landed(state)
    groups: dict[object, list[Fact]] = defaultdict(list)
    for fact in whole:
        groups[subject(fact)].append(fact)

    def about(keys: Iterable[object]) -> list[Fact]:
        return [fact for key in keys for fact in groups[key]]

    def with_fewest(fixed: list[object], spare: list[object]) -> list[object]:
        return [*fixed, *fewest(spare, lambda keys: suffice(about([*fixed, *keys])))]

    needed = with_fewest([key for key in groups if key in named], [key for key in groups if key not in named])
    sets = [(game.ir.state[fact.key].field.type, fact.value) for fact in about(needed) if fact.key != ROUND]
    cards = {type_.kind.members[value] for type_, value in sets if isinstance(type_, SetOf)}  # named, but not as land
    needed = with_fewest([key for key in needed if key not in cards], [key for key in needed if key in cards])
    land = about(key for key in needed if isinstance(key, str))
    kept = land + fewest([fact for fact in about(needed) if fact not in land], lambda rest: suffice(land + rest))
    kept = [fact for fact in whole if fact in kept]
    plain = [x._replace(value=1) if x.key == names.pieces and subject(x) not in named else x for x in kept]
    return plain if suffice(plain) else kept
