"""Tells the facts of a position."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rulec.diff.games import Cell, Game, value_at
from rulec.diff.naming import MOST_LISTED, Names, sentence, value_words
from rulec.diff.positions import ROUND, Fact
from rulec.findings import listed
from rulec.ir.types import SetOf
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import bits_of

MOST_OTHERS = 6  # sentences about state that is not on the map


def described(game: Game, names: Names, state: BaseState, facts: Sequence[Fact]) -> list[str]:
    """Word some facts of a position, so that every word is true of the whole."""
    told = [f"it is round {state.round}"] if any(fact.key == ROUND for fact in facts) else []
    told += _on_the_map(game, names, state, facts)
    others: dict[tuple[str, Cell], list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.key not in (ROUND, names.holder, names.pieces):
            others[fact.key, fact.cell].append(fact)
    for (key, cell), own in list(others.items())[:MOST_OTHERS]:
        value = value_at(state, game.fields[key], cell)
        changed = bits_of(*(fact.value for fact in own)) if isinstance(game.ir.state[key].field.type, SetOf) else value
        is_whole = changed == value or not value
        told.append(
            names.state_is(key, cell, value)
            if is_whole
            else names.set_has(key, cell, changed & value, changed & ~value)
        )
    told += [f"{more} other values matter too"] if (more := len(others) - MOST_OTHERS) > 1 else []
    return list(map(sentence, told))


def _on_the_map(game: Game, names: Names, state: BaseState, facts: Sequence[Fact]) -> Iterator[str]:
    pieces = {fact.cell[0]: fact.value for fact in facts if fact.key == names.pieces}
    counted = set(pieces)
    held: dict[int, list[int]] = defaultdict(list)
    for fact in facts:
        if fact.key == names.holder:
            held[fact.value].append(fact.cell[0])

    def with_pieces(own: list[int]) -> str:
        manned = [f"{names.territory(t)} with {names.count_of_pieces(pieces.pop(t))}" for t in own if t in pieces]
        plain = [names.territory(t) for t in own if t not in counted]
        return f"{listed(manned)}, and also {listed(plain)}" if manned and plain else listed(manned or plain)

    for holder, own in sorted(held.items()):
        assert names.holder
        player = value_words(game.ir.seating.kind, holder)
        if len(own) <= MOST_LISTED:
            yield f"{player} holds {with_pieces(own)}"
            continue
        is_all = len(own) == value_at(state, game.fields[names.holder], ()).count(holder)
        words = f"{player} holds {'' if is_all else 'at least '}{len(own)} territories"
        manned = [t for t in own if t in pieces]
        if len(manned) > MOST_LISTED:
            total = names.count_of_pieces(sum(pieces.pop(t) for t in manned))
            yield f"{words}, with {'' if is_all and manned == own else 'at least '}{total} on them"
        else:
            yield words + (f", among them {with_pieces(manned)}" if manned else "")
    for t in list(pieces)[:MOST_LISTED]:
        yield f"{names.territory(t)} has {names.count_of_pieces(pieces[t])}"
    if len(pieces) > MOST_LISTED:
        yield f"{names.count_of_pieces(sum(list(pieces.values())[MOST_LISTED:]))} on other territories matter too"
