"""What a table needs of a game beyond its public API: what it is in the middle of, a look ahead, and a way back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from rulec.play.recording import RecordingState, Still
from rulec.runtime.core import Pending, PythonCore
from rulec.runtime.decision import Decision
from rulec.runtime.errors import IllegalMove
from rulec.runtime.events import Event
from rulec.runtime.game import BaseGame
from rulec.runtime.out_of_turn import judged_interruption
from rulec.runtime.progress import Answer, Mark
from rulec.runtime.rules import BaseState, Question, action_kind
from rulec.runtime.saves import cell_of
from rulec.runtime.shapes import Numbers, Shape


@dataclass(frozen=True)
class MoveStage:
    decision: Decision
    shape: Shape
    options: list[Any]
    last: list[Any]  # those of the options that complete the move

    def label(self, option: Any) -> str:
        return self.decision.label(option) if self.decision.has_labels else self.shape.show(self.shape.parse(option))

    @property
    def is_amount(self) -> bool:
        return isinstance(self.shape, Numbers) and not self.decision.has_labels


StageAfter = Callable[[Sequence[Any]], MoveStage | None]


@dataclass(frozen=True)
class Snapshot:
    place: Mark
    dice: int
    state: BaseState
    events: list[Iterable[Event]]


class LiveGame(BaseGame):
    """A game at a table. It runs on the Python engine, and is never left with half a move."""

    # What one player has answered since they were last told anything, and how the game stood before that.
    unspoken: tuple[Answer, ...] = ()
    before_unspoken: Still = ()
    _round_starts: tuple[BaseState, ...] = ()

    def _answer(self, values: Sequence[int], forced: bool) -> None:
        asked, told = self.pending, len(self._events)
        assert asked and isinstance(self.core, PythonCore) and isinstance(self.core.state, RecordingState)
        if asked.question.actions or not self.unspoken:
            self.unspoken, self.before_unspoken = (), self.core.state.still()
        super()._answer(values, forced)
        goes_on = self.pending and self.pending.player == asked.player and not self.pending.question.actions
        is_told = any(event.reaches(1 << asked.player) for batch in self._events[told:] for event in batch)
        self.unspoken = (*self.unspoken, Answer(asked, values)) if goes_on and not is_told else ()

    def _begin(self, checkpoint: BaseState) -> None:
        self.unspoken = ()
        self._round_starts = (*self._round_starts[: checkpoint.round], checkpoint)
        super()._begin(checkpoint)

    @property
    def round_starts(self) -> tuple[BaseState, ...]:
        """The state as each round began, from round 1. These hold every secret."""
        return self._round_starts[1:]

    @property
    def batches(self) -> Sequence[Iterable[Event]]:
        """Every event, in the batches that followed each answer. A batch that is not undone stays the same object."""
        return self._events

    @property
    def running_steps(self) -> list[str]:
        """The steps, phases and actions that wait for the question's answer, outermost first."""
        assert isinstance(self.core, PythonCore)
        names = []
        running: Any = self.core.running
        while running is not None and hasattr(running, "gi_code"):
            names.append(self.core.state.steps.get(running.gi_code.co_name, ""))
            running = running.gi_yieldfrom
        return list(filter(None, names))

    @property
    def question(self) -> Question:
        pending = self.acting().pending
        assert pending
        return pending.question

    @property
    def mover(self) -> str | None:
        """The first of the players who may answer now."""
        return next(iter(self.waiting), None)

    @property
    def is_together(self) -> bool:
        """Whether players are choosing together. Each then has their own question, in `acting(player)`."""
        return bool(self._parts)

    @property
    def finished(self) -> list[str]:
        """Those who have done their part, while others are still choosing."""
        return [name for seat in self._parts if (name := self.rules.player.members[seat]) not in self.waiting]

    @property
    def dice_stream(self) -> int:
        assert isinstance(self.core, PythonCore)
        return self.core.state.dice_stream

    def stage(self, chosen: Sequence[Any]) -> MoveStage | None:
        """Return what is to be chosen after `chosen`, or None if that is a whole move. Raises IllegalMove."""
        if self.pending is None:
            raise IllegalMove("The game is over")
        game = self.acting()
        assert game.pending
        answer = game.judge((), chosen)
        if game.question.is_complete(answer):
            return None
        return _stage(
            Decision(self.rules, game.pending, answer, game.position), game.question, answer, game.options_after(answer)
        )

    def stage_out_of_turn(self, player: str, chosen: Sequence[Any]) -> MoveStage | None:
        """Do as `stage` does, for a move out of turn."""
        if self.over or not self.rules.any_time:
            raise IllegalMove("The game is over" if self.over else "This game has no moves out of turn")
        seat = self.rules.player.numbers[player]
        state = self.position()[0]
        phase = self.rules.any_time[0]
        answer: list[int] = []
        if chosen:
            phase, _, answer = judged_interruption(self.rules, state, seat, chosen)
        question = phase.question
        if question.is_complete(answer):
            return None
        decision = Decision(self.rules, Pending(question, seat), answer, lambda: (state, (seat,)))
        if chosen:
            return _stage(decision, question, answer, question.options(state, (seat,), answer))
        actions = [move for each in self.rules.any_time for move in each.question.moves]  # of every such phase
        options = self.interruptions(player)
        last = [action.name for action in actions if action.name in options and not action.stages]
        return MoveStage(decision, action_kind(actions), options, last)

    def interrupt(self, player: str | int, *move: Any) -> None:
        """Make a move out of turn. Any who are choosing together begin again, even where they had no choice."""
        self._whole_interruption(player, move)
        self._parts = {}
        super().interrupt(player, *move)

    def recent_events(self, player: str, most: int) -> list[Event]:
        """Return the latest events that the player has been told, oldest first."""
        return list(islice(self._events_newest_first(self._viewer(player), 0), most))[::-1]

    def _events_newest_first(self, viewer: int, since: int) -> Iterator[Event]:
        for at in range(len(self._events) - 1, since - 1, -1):
            yield from (event for event in reversed(list(self._events[at])) if event.reaches(viewer))

    def mark(self, player: str | None = None) -> Snapshot:
        """Note this moment, with the state that a player has come to if they are choosing together with others."""
        game = self.acting(player) if player else self
        return Snapshot(self._mark(), self.dice_stream, game.position()[0], self._events)

    def return_to(self, mark: Snapshot) -> None:
        self._events = mark.events  # since the moment may be one that the game has gone back from
        self._rewind(mark.place)

    def events_since(self, mark: Snapshot, player: str) -> list[Event]:
        return list(self._events_newest_first(self._viewer(player), mark.place.events))[::-1]

    def has_uncovered(self, mark: Snapshot, player: str) -> bool:
        """Return whether anything that was hidden from the player has since come into their view, or changed."""
        viewer = self._viewer(player)
        before = mark.state
        now = self.acting(player).position()[0]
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


def _stage(decision: Decision, question: Question, answer: list[int], options: list[int]) -> MoveStage:
    shape = question.shape_after(answer)
    last = [shape.export(option) for option in options if question.is_complete([*answer, option])]
    return MoveStage(decision, shape, list(map(shape.export, options)), last)
