"""A position as the facts that set it apart from a new game, and finding the few of them that matter."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from rulec.diff.games import Cell, Game, cells, put, value_at
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import SetOf

ROUND = "round"
MOST_TRIES = 500
T = TypeVar("T")


class Fact(NamedTuple):
    key: str
    cell: Cell
    value: Any  # of a set, one member that has come or gone


def facts_of(game: Game, state: BaseState) -> list[Fact]:
    blank = game.blank(state.seats.bit_count())
    facts = [Fact(ROUND, (), state.round)] if state.round else []
    for key, field in game.fields.items():
        for cell in cells(field):
            was, now = value_at(blank, field, cell), value_at(state, field, cell)
            if isinstance(field.shape, SetOf):
                facts += [Fact(key, cell, member) for member in members_of(was ^ now)]
            elif was != now:
                facts.append(Fact(key, cell, now))
    return facts


def state_with(game: Game, players: int, facts: Sequence[Fact]) -> BaseState:
    state = game.rules.copy_state(game.blank(players))
    for key, cell, value in facts:
        if key == ROUND:
            state.round = value
        else:
            field = game.fields[key]
            is_set = isinstance(field.shape, SetOf)
            put(state, field, cell, value_at(state, field, cell) ^ 1 << value if is_set else value)
    game.rules.build_indexes(state)
    return state


def fewest(facts: Sequence[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Drop facts, in ever smaller runs, for as long as the rest suffice."""
    kept = list(facts)
    size = len(kept)
    tries = 0
    while size and tries < MOST_TRIES:
        had = len(kept)
        at = 0
        while at < len(kept) and tries < MOST_TRIES:
            tries += 1
            if suffice(rest := kept[:at] + kept[at + size :]):
                kept = rest
            else:
                at += size
        size = size // 2 or int(len(kept) < had)
    return kept
