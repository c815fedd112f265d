"""Which moves can still be taken back: none that taught its player something, or that another has built on."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulec.play.live import LiveGame, Snapshot
from rulec.play.move_log import Bookmark

MAX_UNDO = 200


class UndoPoint(NamedTuple):
    mark: Bookmark
    player: str


@dataclass(frozen=True)
class Undoable:
    points: tuple[UndoPoint, ...] = ()
    in_parts: Mapping[str, int] = field(default_factory=dict)  # how many moves of each, while they choose together

    def with_point(self, mark: Bookmark, player: str) -> Undoable:
        return Undoable((*self.points[-MAX_UNDO:], UndoPoint(mark, player)))

    def changed_for(self, player: str, by: int) -> Undoable:
        return replace(self, in_parts={**self.in_parts, player: self.in_parts.get(player, 0) + by})

    def only_parts(self, but: Collection[str]) -> Undoable:
        return Undoable(in_parts={name: count for name, count in self.in_parts.items() if name not in but})


def has_new_information(game: LiveGame, before: Snapshot, player: str, revealing_places: set[str]) -> bool:
    if game.dice_stream != before.dice or game.has_uncovered(before, player):
        return True
    places = [event.place for event in game.events_since(before, player)]
    places += [] if game.over else [game.acting(player).question.place]
    return not revealing_places.isdisjoint(places)
