"""The part of a game in progress that differs between the engines."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from rulec.runtime.errors import GameOver
from rulec.runtime.events import Event
from rulec.runtime.out_of_turn import Interruption
from rulec.runtime.rules import BaseState, Position, Question, Rules


class Pending(NamedTuple):
    question: Question
    player: int


class Core(Protocol):
    """Runs set-up or one round, from a copy of the state at its start. None means that it has ended."""

    def begin(self) -> Pending | None: ...
    def resume(self, answer: Sequence[int], forced: bool) -> Pending | None: ...
    def interrupt(self, move: Interruption) -> bool: ...
    def options(self, answer: Sequence[int]) -> list[int]: ...
    def suggest(self, strategy: str) -> list[int]: ...
    def position(self) -> Position: ...
    def take_events(self) -> Iterable[Event] | None: ...
    def set_streams(self, dice: int | None, bots: int) -> None: ...
    def bot_stream(self) -> int: ...
    def clone(self) -> Core | None: ...


class PythonCore:
    def __init__(self, rules: Rules, state: BaseState) -> None:
        self.rules = rules
        self.state = rules.copy_state(state)
        self.state.log = []
        self.running: Generator[Any, Any, Any] | None = None
        self.question: Question
        self.context: Sequence[Any] = ()

    def begin(self) -> Pending | None:
        try:
            self.running = (self.rules.play_round if self.state.round else self.rules.set_up)(self.state)
        except GameOver:
            return None
        return self._send(None)

    def resume(self, answer: Sequence[int], forced: bool) -> Pending | None:
        if not forced:
            self.state.work = 0
        return self._send(self.question.padded(answer))

    def interrupt(self, move: Interruption) -> bool:
        return move.carry_out(self.state)

    def _send(self, value: Any) -> Pending | None:
        if self.running is None:
            return None
        try:
            number, *self.context = self.running.send(value)
        except (StopIteration, GameOver):
            return None
        self.question = self.rules.questions[number]
        return Pending(self.question, self.context[0])

    def options(self, answer: Sequence[int]) -> list[int]:
        work = self.state.work
        try:
            return self.question.options(self.state, self.context, answer)
        finally:
            self.state.work = work

    def suggest(self, strategy: str) -> list[int]:
        self.state.work = 0
        answer = getattr(self.rules.strategies[strategy], self.question.answer)(self.state, *self.context)
        return list(answer) if self.question.width > 1 else [answer]

    def position(self) -> Position:
        return self.rules.copy_state(self.state), self.context

    def take_events(self) -> list[Event]:
        events = self.state.log or []
        self.state.log = []
        return events

    def set_streams(self, dice: int | None, bots: int) -> None:
        self.state.dice_stream = dice or self.state.dice_stream
        self.state.bot_stream = bots

    def bot_stream(self) -> int:
        return self.state.bot_stream

    def clone(self) -> Core | None:
        return None  # a generator cannot be copied, so the game replays its answers instead
