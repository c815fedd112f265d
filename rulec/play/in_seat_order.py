"""A game for a narrator, who takes players that choose together one at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulec.runtime.game import BaseGame
from rulec.runtime.progress import Mark
from rulec.runtime.rules import CLOSES_A_PART, OPENS_A_PART, BaseState


class InSeatOrder(BaseGame):
    """Makes a move out of turn before all the parts, as a table does.

    The game has by then run on into the first part, where no other player's part would see what the move changes.
    """

    _opening: Mark
    _parts_left = 0

    def interrupt(self, player: str | int, *move: Any) -> None:
        if self._parts_left:
            self._rewind(self._opening)
        super().interrupt(player, *move)

    def _begin(self, checkpoint: BaseState) -> None:
        self._parts_left = 0
        super()._begin(checkpoint)

    def _answer(self, values: Sequence[int], forced: bool) -> None:
        assert self.pending
        if self.pending.question.is_for(CLOSES_A_PART):
            self._parts_left -= 1
        elif self.pending.question.is_for(OPENS_A_PART) and not self._parts_left:
            _, (_, choosers) = self.position()
            self._opening = self._mark()
            self._parts_left = choosers.bit_count()
        super()._answer(values, forced)
