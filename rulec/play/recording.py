"""What a table notes with each event: the dice that were thrown for it, and how the game then stood."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from rulec.prose.phrasing import Die
from rulec.runtime.events import Event
from rulec.runtime.rules import BaseState, Field, copied

MAX_DICE = 24

Still = tuple[Any, ...]  # each field of a state. It shares what has not changed with the still before it


class RecordedEvent(Event):
    __slots__ = ("still",)
    still: Still

    @classmethod
    def of(cls, event: Event, thrown: Sequence[Sequence[Die]], still: Still) -> RecordedEvent:
        recorded = cls(event._message, event._values, event._audience, event._seats, event._callers, event.round)  # noqa: SLF001
        recorded.thrown, recorded.still = thrown, still
        return recorded

    def told_early(self, player: int) -> Event:
        return self.of(super().told_early(player), self.thrown, self.still)


class RecordingState(BaseState):
    recorded: ClassVar[Sequence[Field]]
    _throws: tuple[list[Die], ...] = ()
    _still: Still = ()

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return self._record_throw(self._throws, sides, super().roll(count, sides))

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        return self._record_throw(self._throws, sides, super().roll_sorted(count, sides))

    def _record_throw(self, earlier: tuple[list[Die], ...], sides: int, faces: tuple[int, ...]) -> tuple[int, ...]:
        self._throws = (*earlier[-MAX_DICE:], [(sides, face) for face in faces] if len(faces) <= MAX_DICE else [])
        return faces

    def tell(self, event: Event) -> None:
        super().tell(RecordedEvent.of(event, self._throws, self.still()))
        self._throws = ()

    def still(self) -> Still:
        before = self._still or (None,) * len(self.recorded)
        self._still = tuple(
            [
                was if (now := getattr(self, field.attribute)) == was else _kept(now, was, len(field.kinds))
                for field, was in zip(self.recorded, before, strict=True)
            ]
        )
        return self._still

    @classmethod
    def at(cls, still: Still) -> BaseState:
        """Return the state of a still, which is only to be read."""
        state = cls.__new__(cls)
        state.log = None
        for field, value in zip(cls.recorded, still, strict=True):
            setattr(state, field.attribute, value)
        return state


def _kept(now: Any, was: Any, depth: int) -> Any:
    if depth < 2 or was is None:
        return copied(now, depth)
    return [old if row == old else copied(row, depth - 1) for row, old in zip(now, was, strict=True)]
