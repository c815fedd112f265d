"""Tells the facts of a position."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from rulec.diff.games import Cell, Game, value_at
from rulec.diff.naming import MOST_LISTED, Names, sentence, value_words
from rulec.diff.positions import ROUND, Fact
from rulec.diff.relevance import Sketch
from rulec.findings import counted, listed
from rulec.ir.types import SetOf
from rulec.prose.phrasing import with_singulars
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import bits_of

MOST_OTHERS = 6  # sentences about state that is not on the map


def described(game: Game, names: Names, state: BaseState, sketch: Sketch) -> list[str]:
    """Word some facts of a position, so that every word is true of the whole."""
    facts = sketch.facts
    told = [f"there are {state.seats.bit_count()} players"] if sketch.counts_players else []
    if any(fact.key == ROUND for fact in facts):
        told.append(f"it is round {state.round}" if state.round else "the game is being set up")
    told += _on_the_map(game, names, state, sketch)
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
    if (more := len(others) - MOST_OTHERS) > 0:
        told.append(f"the outcome also depends on {counted(more, 'other value')}")
    return list(map(sentence, told))


def _on_the_map(game: Game, names: Names, state: BaseState, sketch: Sketch) -> Iterator[str]:
    pieces = {fact.cell[0]: fact.value for fact in sketch.facts if fact.key == names.pieces}
    held: dict[int, list[int]] = defaultdict(list)
    for fact in sketch.facts:
        if fact.key == names.holder:
            held[fact.value].append(fact.cell[0])
    holders = value_at(state, game.fields[names.holder], ()) if names.holder else []
    totals = {holder: holders.count(holder) for holder in sketch.counted}
    still_in = []
    for holder, own in sorted(held.items()):
        player = names.holder_words(holder)
        is_all = len(own) == holders.count(holder)
        named = [t for t in own if is_all or t not in sketch.stand_ins]
        manned = {t: pieces.pop(t) for t in own if t in pieces}
        if len(own) > MOST_LISTED:
            yield _many_held(names, player, own, manned, totals.pop(holder, len(own) if is_all else None))
        elif named:
            more = ", and other land too" * (named != own)
            only = "only " * (is_all and state.round > 0 and player != "nobody")
            yield f"{player} holds {only}{_places(names, named, manned)}{more}"
        else:
            still_in.append(player)
    yield from [f"{listed(still_in)} {'are' if still_in[1:] else 'is'} still on the map"] * bool(still_in)
    if landless := [value_words(game.ir.seating.kind, player) for player in sketch.landless]:
        yield f"{listed(landless)} {'hold' if landless[1:] else 'holds'} no territory"
    for holder, total in totals.items():
        yield with_singulars(f"{names.holder_words(holder)} holds {total} territories in all")
    for t in list(pieces)[:MOST_LISTED]:
        yield f"{names.territory(t)} has {names.count_of_pieces(pieces[t])}"
    if len(pieces) > MOST_LISTED:
        yield f"there are at least {names.count_of_pieces(sum(list(pieces.values())[MOST_LISTED:]))} elsewhere"


def _many_held(names: Names, player: str, own: list[int], manned: dict[int, int], total: int | None) -> str:
    """`total` is how many the player holds in all, if that is to be told."""
    board = names.rules.board
    bits = bits_of(*own)
    whole = [c for c, members in enumerate(board.territories.values) if members.bit_count() > 1 and not members & ~bits]
    continents = f"all of {listed([value_words(board.continent, c) for c in whole])}"
    in_them = reduce(or_, (board.territories.values[c] for c in whole), 0)
    is_just_those = bits == in_them and total in (None, len(own))
    words = f"{player} holds " + (continents if is_just_those else f"{total or f'at least {len(own)}'} territories")
    if len(manned) > MOST_LISTED:
        is_total = (total == len(own) or is_just_those) and len(manned) == len(own)
        return f"{words}, with {'at least ' * (not is_total)}{names.count_of_pieces(sum(manned.values()))} there"
    among = [continents] * (bool(whole) and not is_just_those and len(whole) < 3)
    among += [_places(names, list(manned), manned)] if manned else []
    return words + f", including {', and '.join(among)}" * bool(among)


def _places(names: Names, own: Sequence[int], manned: dict[int, int]) -> str:
    first = [f"{names.territory(t)} with {names.count_of_pieces(manned[t])}" for t in own if t in manned]
    plain = [names.territory(t) for t in own if t not in manned]
    return f"{listed(first)}, and also {listed(plain)}" if first and plain else listed(first or plain)
