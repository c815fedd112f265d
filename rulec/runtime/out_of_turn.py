"""Moves that any player may make whenever the game waits. Each runs at once, and asks nothing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from rulec.runtime.errors import GameOver, IllegalMove
from rulec.runtime.refusals import Referee
from rulec.runtime.rules import AnyTime, BaseState, Rules
from rulec.runtime.shapes import in_words

OUT_OF_TURN = "out_of_turn"  # the key that names its player, where such a move is stored


class Interruption(NamedTuple):
    """A move out of turn, or the first stages of one."""

    phase: AnyTime
    player: int
    answer: list[int]

    def options(self, state: BaseState) -> list[Any]:
        question = self.phase.question
        if self.answer and question.is_complete(self.answer):
            return []
        return question.shape_after(self.answer).export_all(question.options(state, (self.player,), self.answer))

    def carry_out(self, state: BaseState) -> bool:
        """Make the move, and say whether it has ended the game."""
        phase, checking = state.phase, state.checking
        state.checking = False  # invariants need not hold in the middle of another player's action
        state.work = 0
        try:
            running = self.phase.run(state, self.player)
            next(running)
            running.send(self.phase.question.padded(self.answer))
        except StopIteration:
            pass
        except GameOver:
            return True
        finally:
            state.phase, state.checking = phase, checking
        return False


def judged_interruption(rules: Rules, state: BaseState, player: int, move: Sequence[Any]) -> Interruption:
    """Read a move out of turn, or its first stages. Raise IllegalMove, with the rule's sentence."""
    names = [action.name for phase in rules.any_time for action in phase.question.moves]
    for phase in rules.any_time:
        question = phase.question
        if any(move and action.name == move[0] for action in question.moves):
            referee = Referee(question, partial(question.options, state, (player,)), lambda: (state, (player,)))
            return Interruption(phase, player, referee.extend((), move))
    raise IllegalMove(f"Out of turn you can choose {in_words(names, 'or')}")
