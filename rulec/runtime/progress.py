"""What the table, the lab and the checker may use of a game, beyond what a player may."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from rulec.runtime.core import Core, Pending
from rulec.runtime.out_of_turn import Interruption
from rulec.runtime.rules import BaseState, Position


class Answer(NamedTuple):
    pending: Pending
    values: Sequence[int]


History = list[Answer | Interruption | int]  # an int is the dice stream that a copy went on with


class Part(NamedTuple):
    """How far one player has come, while players choose together."""

    answers: Sequence[Sequence[int]] = ()
    partial: Sequence[int] = ()
    bot_stream: int | None = None


class Mark(NamedTuple):
    """A moment that a game can go back to."""

    checkpoint: BaseState
    history: History
    answers: int  # how many of the history had been given
    partial: list[int]
    events: int
    parts: Mapping[int, Part]  # by player


class GameInProgress(Protocol):
    """Everything here is in the engine's own numbers, and includes every secret. Both engines' games have it."""

    @property
    def pending(self) -> Pending | None:
        """The question that waits, or None if the game is over."""

    @property
    def partial(self) -> list[int]:
        """The stages of the move that have been chosen so far."""

    @property
    def core(self) -> Core: ...

    def acting(self, player: str | int | None = None) -> GameInProgress:
        """While players choose together, return the game that holds this one's part, or the first waiting one's."""

    def position(self) -> Position:
        """Return a copy of the state, which is shared until the next move."""

    def options_after(self, answer: Sequence[int]) -> list[int]:
        """List the legal values of the stage that follows these."""

    def judge(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        """Extend an answer by stages as a player names them. Raise IllegalMove, with the rule's sentence."""

    def is_empty_seat(self, player: int) -> bool: ...
