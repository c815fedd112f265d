"""Differences that are there before play starts: who may play, and how the state begins."""

from __future__ import annotations

from typing import NamedTuple

from rulec.diff.examples import expectation
from rulec.diff.games import Game, value_at
from rulec.diff.naming import numbers_words
from rulec.diff.outcomes import unlike_values
from rulec.diff.probes import Pair
from rulec.diff.runs import Run
from rulec.diff.sites import Changes
from rulec.findings import listed


class Opening(NamedTuple):
    position: str
    before: str
    after: str
    drafts: list[tuple[int, list[str]]]  # of an example, each with its number of players, or 0 for the fewest


def opening_difference(pair: Pair, changes: Changes) -> Opening | None:
    return _of_players(pair.old, pair.new) or (_of_state(pair) if changes.starts else None)


def _of_players(old: Game, new: Game) -> Opening | None:
    was, now = old.rules.player_counts, new.rules.player_counts
    if was != now:
        added = [count for count in now if count not in was]
        count = added[0] if added else next(count for count in was if count not in now)
        before = f"They could{' not' * bool(added)} play: the game was for {numbers_words(was)}."
        after = f"They can{'' if added else 'not'} play: the game is for {numbers_words(now)}."
        draft = (count, [f"expect count(Seat) == {count}"]) if added else (0, [f"expect count(Seat) == {now[0]}"])
        return Opening(f"{count} {'person wants' if count == 1 else 'people want'} to play.", before, after, [draft])
    seats = [[game.rules.player.show(at) for at in range(max(now))] for game in (old, new)]
    if seats[0] == seats[1]:
        return None
    draft = max(now), [f"expect [p for p in Seat] == [{', '.join(new.rules.player.members[: max(now)])}]"]
    before, after = f"They played as {listed(seats[0])}.", f"They play as {listed(seats[1])}."
    return Opening(f"There are {max(now)} players.", before, after, [draft])


def _of_state(pair: Pair) -> Opening | None:
    for players in sorted(pair.new.rules.player_counts, key=lambda count: count != pair.new.rules.default_players):
        old, new = (Run(game, game.blank(players)) for game in (pair.old, pair.new))
        if contrast := pair.comparer.contrast(old, new):
            key, there, cell = next(unlike_values(old.game, old.state, new.game, new.state))
            was = value_at(old.state, old.game.fields[key], there) if key in old.game.fields_alike(new.game) else None
            draft = players, [expectation(new.game, new.state, key, cell, was)]
            return Opening(f"A game for {players} is about to be set up.", contrast.before, contrast.after, [draft])
    return None
