"""How a game gets from one real choice to the next, and back again."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple, Self

from rulec.runtime.chance import streams
from rulec.runtime.core import Core, Pending, PythonCore
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.events import Event
from rulec.runtime.out_of_turn import Interruption
from rulec.runtime.progress import Answer, History, Mark, Part
from rulec.runtime.refusals import STUCK, Referee
from rulec.runtime.rules import CLOSES_A_PART, OPENS_A_PART, BaseState, Edition, Position, Rules
from rulec.runtime.sets import members_of

MAX_FORCED = 100_000  # answers in a row that nobody was asked for
MAX_STAND_IN_MEMORY = 1000


class Suggestion(NamedTuple):
    answer: list[int]
    move: tuple[Any, ...]

    def is_unchanged_in(self, given: Sequence[Any]) -> bool:
        return len(given) == len(self.move) and all(a is b for a, b in zip(given, self.move, strict=True))


class RunningGame:
    rules: ClassVar[Rules]
    edition: ClassVar[Edition | None] = None
    rewinds: ClassVar[bool] = True  # whether a move that meets a rule error is taken back
    splits: ClassVar[bool] = True  # whether players who choose together are all asked at once, or else in turn
    pending: Pending | None
    partial: list[int]
    core: Core
    _max_rounds: int
    _events: list[Iterable[Event]]  # after each answer
    _seen: Position | None
    _suggested: Suggestion | None = None  # for the question that waits
    # While players choose together, this game stands still, and each has a copy of it in which to play their part.
    _parts: Mapping[int, Any] = {}
    _part_from: int | None = None  # in such a copy, where its player's answers begin in the history

    def _new_core(self, state: BaseState) -> Core:
        return PythonCore(self.rules, state)

    @property
    def round(self) -> int:
        return self._checkpoint.round

    @property
    def over(self) -> bool:
        """True once someone has won, or `max_rounds` have been played. A game that was cut off has no ranking."""
        return self.pending is None

    @property
    def waiting(self) -> list[str]:
        """Who may answer now. They may do so in any order. Where no player is named, the first of them is meant."""
        games = self._parts.values() or [self]
        return [self.rules.player.members[game.pending.player] for game in games if game._is_asking and game.pending]

    @property
    def _is_asking(self) -> bool:
        return bool(self.pending and not self._parts and not self.pending.question.is_for(CLOSES_A_PART))

    def judge(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        assert self.pending is not None
        question = self.pending.question
        if len(given) == 1 and not question.is_complete(answer):  # the usual case, made quick
            try:
                value = question.shape_after(answer).parse(given[0])
            except ValueError:
                value = None
            if value is not None and value in self.options_after(answer):
                return [*answer, value]
        return Referee(question, self.options_after, self.position).extend(answer, given)

    def options_after(self, answer: Sequence[int]) -> list[int]:
        if (key := tuple(answer)) not in self._offered:
            self._offered[key] = self.core.options(answer)
        return self._offered[key]

    def position(self) -> Position:
        self._seen = self._seen or self.core.position()
        self._seen[0].work = 0
        return self._seen

    def _suggestion(self, strategy: str | None) -> list[Any]:
        strategy = self.rules.default_strategy if strategy is None else strategy
        self.rules.check_strategy(strategy)
        if self.pending is None:
            raise IllegalMove("The game is over")
        question = self.pending.question
        answer = self.core.suggest(strategy)
        answer = answer[: len(question.split(answer)[0].stages) + bool(question.actions)]
        move = question.export(answer)
        self._suggested = Suggestion(answer, tuple(move))
        return move

    # Going on

    def _begin(self, checkpoint: BaseState) -> None:
        self._checkpoint, self.core = checkpoint, self._new_core(checkpoint)
        self._history: History = []
        self._parts = {}
        self._arrive(self.core.begin())

    def _go_on(self, answer: list[int], part: Self | None = None) -> None:
        game = part or self
        assert game.pending is not None
        if not game.pending.question.is_complete(answer):
            game.partial = answer
            return
        before = self._mark()
        try:
            game._answer(answer, forced=False)
            if game is not self:
                game._settle()
            self._settle()
        except RuleError:
            if self.rewinds:
                self._rewind(before)
            raise

    def _answer(self, values: Sequence[int], forced: bool) -> None:
        assert self.pending is not None
        self._history.append(Answer(self.pending, values))
        self._arrive(self.core.resume(values, forced))

    def _carry_out(self, interruption: Interruption) -> None:
        self._history.append(interruption)
        self._arrive(None if self.core.interrupt(interruption) else self.pending)

    def _arrive(self, pending: Pending | None) -> None:
        self.pending = pending
        self.partial = []
        self._offered: dict[tuple[int, ...], list[int]] = {}
        self._seen = self._suggested = None
        if told := self.core.take_events():
            self._events.append(told)

    def _settle(self) -> None:
        """Go on until someone has a real choice to make, or the game is over."""
        forced = 0
        while True:
            if self._parts:
                self._hear_parts()
                if self.waiting:
                    return
                self._join()
            if self.pending is None:
                state = self.rules.copy_state(self.position()[0])
                if any(state.place) or state.round >= self._max_rounds:
                    return
                state.round += 1
                self._begin(state)
                forced = 0
                continue
            question = self.pending.question
            if self.splits and not question.actions:
                if question.is_for(CLOSES_A_PART):
                    return
                if question.is_for(OPENS_A_PART):
                    self._split({})
                    forced = self._count_forced(forced)
                    continue
            options = self.options_after(())
            if not options:
                raise RuleError("stuck", question.place, f"{self.rules.player.show(self.pending.player)} {STUCK}")
            if len(options) > 1 or question.actions or question.secret:
                if not (self.rules.is_unattended and self.rules.is_unattended(self.position()[0], self.pending.player)):
                    return
                options = self._stand_in()
            forced = self._count_forced(forced)
            self._answer(options, forced=True)

    def _count_forced(self, forced: int) -> int:
        if forced >= MAX_FORCED and self.pending:
            raise RuleError("endless", self.pending.question.place, "This is asked for ever, with nothing to choose")
        return forced + 1

    def _stand_in(self) -> list[int]:
        """Answer for a player who has left. It is recorded nowhere, so it must not depend on the bots' own chance."""
        assert self.pending is not None
        player = self.pending.player
        lately = 0
        for item in reversed(self._history[-MAX_STAND_IN_MEMORY:]):
            if (
                not isinstance(item, Answer)
                or item.pending.player != player
                or item.pending.question.is_for(OPENS_A_PART)
            ):
                break
            lately += 1
        bots = self.position()[0].bot_stream
        self.core.set_streams(None, streams(self.round, lately)[1])
        self._suggestion(None)
        self.core.set_streams(None, bots)
        assert self._suggested
        return self._suggested.answer

    # Choosing together

    def _split(self, so_far: Mapping[int, Part]) -> None:
        """Give each player a copy of the game. It takes the answers that they have given, for as long as it can."""
        parts = self._new_parts()
        for player, part in parts.items():
            if player in so_far:
                part._catch_up(so_far[player])
            part._settle()
        self._parts = parts

    def _new_parts(self) -> dict[int, Self]:
        _, (_, choosers) = self.position()
        parts = {player: self._twin() for player in members_of(choosers)}
        for player, part in parts.items():
            part._events = []
            part._answer([player], forced=True)
            part._part_from = len(part._history)
        return parts

    def _catch_up(self, so_far: Part) -> None:
        with suppress(IllegalMove):
            for answer in so_far.answers:
                self._answer(self._checked(answer, is_whole=True), forced=False)
            self.partial = self._checked(so_far.partial, is_whole=False)
        if so_far.bot_stream:
            self.core.set_streams(None, so_far.bot_stream)
        self._events = []
        self._seen = None

    def _checked(self, answer: Sequence[int], is_whole: bool) -> list[int]:
        """Return an answer if it is still legal, which after a move out of turn it may not be."""
        question = self.pending.question if self.pending and self._is_asking else None
        for at, value in enumerate(answer):
            if not question or question.is_complete(answer[:at]) or value not in self.options_after(answer[:at]):
                raise IllegalMove("This can no longer be chosen")
        if question and question.is_complete(answer) != is_whole:
            raise IllegalMove("This can no longer be chosen")
        return list(answer)

    def _hear_parts(self) -> None:
        for player, part in self._parts.items():
            self._events += ([event.told_early(player) for event in told] for told in part._events)
            part._events = []

    def _join(self) -> None:
        """Give this game every part's answers, in seat order, whatever the order in which they came."""
        parts = self._parts
        self._parts = {}
        for player, part in parts.items():
            since = len(self._events)
            for answer in ([player], *part._own_answers()):
                self._answer(answer, forced=False)
            self._events[since:] = [[event.told_late(player) for event in told] for told in self._events[since:]]
            self._answer([True], forced=True)

    def _own_answers(self) -> list[Sequence[int]]:
        return [item.values for item in self._history[self._part_from :] if isinstance(item, Answer)]

    def _parts_so_far(self, with_streams: bool) -> dict[int, Part]:
        return {
            player: Part(part._own_answers(), part.partial, part.core.bot_stream() if with_streams else None)
            for player, part in self._parts.items()
        }

    # Going back

    def _mark(self) -> Mark:
        parts = self._parts_so_far(with_streams=True) if self._parts else {}
        return Mark(self._checkpoint, self._history, len(self._history), self.partial, len(self._events), parts)

    def _rewind(self, mark: Mark) -> None:
        checkpoint, history, length, partial, events, parts = mark
        told = self._events[:events]
        bots = self.core.bot_stream()
        self._events = []
        self._begin(checkpoint)
        for item in history[:length]:
            if isinstance(item, int):
                self._change_dice(item, bots)
            elif isinstance(item, Interruption):
                self._carry_out(item)
            else:
                self._answer(item.values, forced=False)
        self.core.set_streams(None, bots)
        self._seen = None
        if parts:
            self._split(parts)
        self._events = told
        self.partial = partial

    def _change_dice(self, dice: int, bots: int) -> None:
        self.core.set_streams(dice, bots)
        self._history.append(dice)
        self._seen = None

    def _twin(self) -> Self:
        """Copy the game, but not the parts of players who are choosing together."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _parts={})
        if core := self.core.clone():
            twin.core = core
            twin._history = self._history[:]
            twin._events = self._events[:]
        else:
            twin._rewind(twin._mark())
        return twin
