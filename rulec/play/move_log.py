"""A game's moves, kept in the order in which one player at a time would make them.

While players choose together, each one's moves are held apart, and are written down in seat order when all are done.
A move out of turn is written before them. So whenever the order changes, the game is put back to where they began to
choose and given the moves again, and it is always the game that its record would give.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rulec.play.live import LiveGame, Snapshot
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.out_of_turn import OUT_OF_TURN

Move = list[Any]


class HeldMove(NamedTuple):
    question: int
    move: Move


Parts = Mapping[str, tuple[HeldMove, ...]]


class Bookmark(NamedTuple):
    game: Snapshot
    moves: list[Move]
    length: int  # of the moves, which may since have grown
    parts: Parts
    opening: Snapshot | None


class MoveLog:
    def __init__(self, game: LiveGame) -> None:
        self.game = game
        self.moves: list[Move] = []
        self._parts: Parts = {}
        self._opening: Snapshot | None = None  # the moment at which players began to choose together
        self._open_parts()

    @property
    def parts(self) -> dict[str, list[Move]]:
        """The moves of each player who has made any, while players choose together."""
        return {name: [held.move for held in part] for name in self.game.players if (part := self._parts.get(name))}

    def held_for(self, player: str) -> int:
        return len(self._parts.get(player, ()))

    def apply(self, player: str, move: Sequence[Any]) -> bool:
        """Make a whole move, and return whether it is held apart, as others are still to finish."""
        game = self.game
        if game.acting(player).stage(move):
            raise IllegalMove("This is only part of a move")
        standing = game.pending
        held = HeldMove(game.acting(player).question.number, list(move))
        game.apply(list(move), player=player)
        self._parts = {**self._parts, player: (*self._parts.get(player, ()), held)}
        if game.pending is standing:
            return True
        self.moves += [move for part in self.parts.values() for move in part]
        self._open_parts()
        return False

    def interrupt(self, player: str, move: Sequence[Any]) -> list[str]:
        """Make a move out of turn, and list the players whose question it has changed."""
        game = self.game
        if game.stage_out_of_turn(player, move):
            raise IllegalMove("This is only part of a move")
        before = self.mark()
        if self._opening:
            game.return_to(self._opening)
        standing = game.pending
        try:
            game.interrupt(player, *move)
        except RuleError:
            self.return_to(before)
            raise
        self.moves.append([{OUT_OF_TURN: player}, *move])
        self._open_parts()
        if game.pending is not standing or not self._apply_again(before.parts):
            return game.players
        return [name for name, part in before.parts.items() if self.held_for(name) < len(part)]

    def take_back(self, player: str) -> None:
        """Take back the last of the moves that are held for a player, and nobody else's."""
        assert self._opening
        parts = {**self._parts, player: self._parts[player][:-1]}
        self.game.return_to(self._opening)
        self._parts = {}
        self._apply_again(parts)

    def mark(self, player: str | None = None) -> Bookmark:
        return Bookmark(self.game.mark(player), self.moves, len(self.moves), self._parts, self._opening)

    def return_to(self, mark: Bookmark) -> None:
        self.game.return_to(mark.game)
        self.moves = mark.moves[: mark.length]
        self._parts = mark.parts
        self._opening = mark.opening

    def _open_parts(self) -> None:
        self._parts = {}
        self._opening = self.game.mark() if self.game.is_together else None

    def _apply_again(self, parts: Parts) -> bool:
        """Make each player's moves for as long as they still fit, and return whether anyone is still to finish."""
        game = self.game
        for player, part in parts.items():
            with suppress(IllegalMove, RuleError):
                for question, move in part:
                    if player not in game.waiting or game.acting(player).question.number != question:
                        break
                    if not self.apply(player, move):
                        return False
        return True
