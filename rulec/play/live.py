"""What a table needs of a game beyond its public API: the dice behind its events, a look ahead, and a way back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from rulec.prose.phrasing import Die
from rulec.runtime.core import PythonCore
from rulec.runtime.decision import Decision
from rulec.runtime.errors import IllegalMove
from rulec.runtime.events import Event
from rulec.runtime.game import BaseGame
from rulec.runtime.progress import Mark
from rulec.runtime.rules import BaseState, Question
from rulec.runtime.saves import cell_of
from rulec.runtime.shapes import Shape

MAX_DICE = 24


class DiceRecordingState(BaseState):
    """A state that attaches to each event the dice that were thrown before it."""

    _throws: tuple[list[Die], ...] = ()

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return self._record_throw(self._throws, sides, super().roll(count, sides))

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        return self._record_throw(self._throws, sides, super().roll_sorted(count, sides))

    def _record_throw(self, earlier: tuple[list[Die], ...], sides: int, faces: tuple[int, ...]) -> tuple[int, ...]:
        self._throws = (*earlier[-MAX_DICE:], [(sides, face) for face in faces] if len(faces) <= MAX_DICE else [])
        return faces

    def tell(self, event: Event) -> None:
        if self._throws:
            event.thrown = self._throws
            self._throws = ()
        super().tell(event)


@dataclass(frozen=True)
class MoveStage:
    decision: Decision
    shape: Shape
    options: list[Any]
    last: list[Any]  # those of the options that complete the move


@dataclass(frozen=True)
class Snapshot:
    place: Mark
    dice: int
    state: BaseState


class LiveGame(BaseGame):
    """A game at a table. It runs on the Python engine, and is never left with half a move."""

    @property
    def question(self) -> Question:
        assert self.pending
        return self.pending.question

    @property
    def mover(self) -> str | None:
        return self.rules.player.members[self.pending.player] if self.pending else None

    @property
    def dice_stream(self) -> int:
        assert isinstance(self.core, PythonCore)
        return self.core.state.dice_stream

    def stage(self, chosen: Sequence[Any]) -> MoveStage | None:
        """Return what is to be chosen after `chosen`, or None if that is a whole move. Raises IllegalMove."""
        if self.pending is None:
            raise IllegalMove("The game is over")
        question = self.question
        answer = self.judge((), chosen)
        if question.is_complete(answer):
            return None
        shape = question.shape_after(answer)
        options = self.options_after(answer)
        last = [shape.export(option) for option in options if question.is_complete([*answer, option])]
        decision = Decision(self.rules, self.pending, answer, self.position)
        return MoveStage(decision, shape, list(map(shape.export, options)), last)

    def recent_events(self, player: str, most: int) -> list[Event]:
        """Return the latest events that the player has been told, oldest first."""
        return list(islice(self._events_newest_first(self._viewer(player), 0), most))[::-1]

    def _events_newest_first(self, viewer: int, since: int) -> Iterator[Event]:
        for at in range(len(self._events) - 1, since - 1, -1):
            yield from (event for event in reversed(list(self._events[at])) if event.reaches(viewer))

    def mark(self) -> Snapshot:
        return Snapshot(self._mark(), self.dice_stream, self.position()[0])

    def return_to(self, mark: Snapshot) -> None:
        self._rewind(mark.place)

    def events_since(self, mark: Snapshot, player: str) -> list[Event]:
        return list(self._events_newest_first(self._viewer(player), mark.place.events))[::-1]

    def has_uncovered(self, mark: Snapshot, player: str) -> bool:
        """Return whether anything that was hidden from the player has since come into their view, or changed."""
        viewer = self._viewer(player)
        before = mark.state
        now = self.position()[0]
        for field in self.rules.fields:
            cells: list[tuple[int, ...]] = [()] if field.seen_by else []
            for kind in field.kinds:
                cells = [(*at, index) for at in cells for index in range(len(kind.members))]
            for at in cells:
                assert field.seen_by
                before.work = now.work = 0
                was, is_now = (cell_of(getattr(state, field.attribute), at) for state in (before, now))
                if not field.seen_by(before, *at) & viewer and (was != is_now or field.seen_by(now, *at) & viewer):
                    return True
        return False
