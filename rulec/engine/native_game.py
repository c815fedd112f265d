"""A game on the native engine, made for programs that step and copy it millions of times.

A stage of a move is one call into C, which tells nothing, and one link in a journal. When the log or a save is
wanted, the journal is played again on an ordinary game, which keeps a log. A game in which several players can move at
once is an ordinary one throughout.
"""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Self

from rulec.engine.native import Library, NativeCore
from rulec.runtime.chance import streams
from rulec.runtime.core import Core, Pending
from rulec.runtime.decision import Decision
from rulec.runtime.errors import IllegalMove
from rulec.runtime.events import Event
from rulec.runtime.game import BaseGame
from rulec.runtime.rules import BaseState, Edition, Position, Rules, action_kind
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LARGEST, Kind, Numbers, Shape

OVER = -1
NOT_AN_OPTION = -2
RULE_ERROR = -3
LOW, HIGH, MASK, KNOWN, MAX_ROUNDS, MOVE = range(6)  # the words of the cursor
Journal = tuple[Any, Any] | None  # the rest, and the latest: a stage's value, or new streams


class StageCodec(NamedTuple):
    value_type: type | None  # None: only the referee can read it
    numbers: dict[Any, int] | None
    names: Sequence[Any] | None


ENDED = StageCodec(None, None, None)


def native_game(library: Library, game_rules: Rules, game_edition: Edition | None) -> type[BaseGame]:
    class LoggingGame(BaseGame):
        rules = game_rules
        edition = game_edition

        def _new_core(self, state: BaseState) -> Core:
            return NativeCore.at(library, state)

    if not game_rules.is_one_at_a_time:
        return LoggingGame
    shapes: list[Shape] = []
    for question in game_rules.questions:
        shapes += [action_kind(question.moves)] if question.actions else []
        shapes += [stage.shape for move in question.moves for stage in move.stages]

    class Game(NativeGame):
        __slots__ = ()
        rules = game_rules
        _LoggingGame = LoggingGame
        _library = library
        _cursor = library.cursor_at
        edition = game_edition
        _stages = (*map(_codec_of, shapes), ENDED)  # so that OVER finds its own
        _step = library.c.rulec_step
        _copy_memory = library.memory.from_buffer_copy

    return Game


def _codec_of(shape: Shape) -> StageCodec:
    if isinstance(shape, Kind) and shape.members:
        names = [shape.export(at) for at in range(len(shape.members))]
        return StageCodec(type(names[0]), {name: at for at, name in enumerate(names)}, names)
    return StageCodec(int if isinstance(shape, Numbers) else None, None, None)


class NativeGame(BaseGame):
    __slots__ = ("_journal", "_logged", "_memory", "_stage")
    _LoggingGame: ClassVar[type[BaseGame]]
    _library: ClassVar[Library]
    _cursor: ClassVar[int]
    _stages: ClassVar[Sequence[StageCodec]]
    _step: ClassVar[Any]
    _copy_memory: ClassVar[Any]
    _cached_position: tuple[Journal, Position] | None = None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._sync_with(self._LoggingGame(*arguments, **options))

    @classmethod
    def _restored(cls, data: dict[str, Any]) -> Self:
        game = object.__new__(cls)
        game._sync_with(cls._LoggingGame._restored(data))
        return game

    def _sync_with(self, logged: BaseGame) -> None:
        """Take up the logged game's position. That game may be shared between copies, so it is never changed."""
        assert isinstance(logged.core, NativeCore)
        partial = logged.partial
        logged.partial = []
        self._logged = logged
        self._cached_position = None
        self._journal: Journal = None
        self._memory: ctypes.Array[ctypes.c_uint64] = self._copy_memory(logged.core.memory)
        self._memory[self._cursor + MAX_ROUNDS] = min(logged._max_rounds, LARGEST)
        self._stage = ENDED if logged.over else self._stages[self._library.c.rulec_look(self._memory)]
        self._take(partial)

    # The quick ways

    @property
    def over(self) -> bool:
        return self._stage is ENDED

    def legal_moves(self, player: str | int | None = None) -> list[Any]:
        if player is not None and not self._asking(player):
            return []
        value_type, _, names = self._stage
        if value_type and (mask := self._memory[self._cursor + MASK]):
            return [names[at] for at in members_of(mask)] if names else list(members_of(mask))
        if value_type is int:
            low, high = self._memory[self._cursor : self._cursor + MASK]
            if low <= high <= LARGEST:
                return list(range(low, high + 1))
        return super().legal_moves()

    def apply(self, *move: Any, player: str | int | None = None) -> None:
        if player is not None:
            self._mover(player)
        value_type, numbers, _ = self._stage
        if len(move) == 1 and type(move[0]) is value_type:
            value: Any = numbers.get(move[0], -1) if numbers else move[0]
            stage = self._step(self._memory, value) if -LARGEST <= value <= LARGEST else NOT_AN_OPTION
            if stage >= OVER:
                self._stage = self._stages[stage]
                self._journal = (self._journal, value)
                return
            if stage == RULE_ERROR:
                self._replay_with_log([value], self._journal)
                return
        move = tuple(move[0]) if len(move) == 1 and isinstance(move[0], list | tuple) else move
        if self.over or not move:
            raise IllegalMove("The game is over" if self.over else "No move was given")
        partial = self.partial
        self._take(self.judge(partial, move)[len(partial) :])

    def copy(self, seed: int | None = None) -> Self:
        twin = object.__new__(self.__class__)
        twin._memory = self._copy_memory(self._memory)
        twin._stage = self._stage
        twin._journal = self._journal
        twin._logged = self._logged
        if seed is not None:
            partial = twin.partial
            fresh = streams(operator.index(seed), 0)
            twin._drop(len(partial))
            twin.core.set_streams(*fresh)
            twin._journal = twin._journal, fresh
            twin._take(partial)
        return twin

    def _take(self, values: Sequence[int]) -> None:
        before = self._journal
        for value in values:
            if (stage := self._step(self._memory, value)) < OVER:
                self._replay_with_log(values, before)
                return
            self._stage = self._stages[stage]
            self._journal = (self._journal, value)

    def _drop(self, stages: int) -> None:
        for _ in range(stages):
            assert self._journal
            self._journal = self._journal[0]
        if stages:
            self._memory[self._cursor + KNOWN] -= stages
            self._stage = self._stages[max(OVER, self._library.c.rulec_look(self._memory))]

    def back(self, player: str | int | None = None) -> None:
        self._drop(min(1, len(self.partial)) if self._asking(player) else 0)

    def suggest(self, strategy: str | None = None, player: str | int | None = None) -> list[Any]:
        move = (self if player is None else self._mover(player))._suggestion(strategy)
        self._drop(len(self.partial))
        return move

    # What needs the logged game

    def _replayed(self, journal: Journal) -> BaseGame:
        entries = []
        while journal:
            journal, entry = journal
            entries.append(entry)
        logged = self._logged.copy()
        for entry in reversed(entries):
            if isinstance(entry, tuple):
                logged._change_dice(*entry)
            else:
                logged._go_on([*logged.partial, entry])
        logged.core.set_streams(None, self.core.bot_stream())
        logged._seen = None
        return logged

    def _replay_with_log(self, values: Sequence[int], journal: Journal) -> None:
        """Apply the values to the logged game, which raises any rule error in words, leaving this game as before."""
        self._sync_with(self._replayed(journal))
        logged = self._replayed(self._journal)
        logged._go_on([*logged.partial, *values])
        if logged.partial:
            logged.legal_moves()
        self._sync_with(logged)

    def event_data(self, player: str | int | None = None, since: int = 0) -> list[Event]:
        self._sync_with(self._replayed(self._journal))
        return self._logged.event_data(player, since)

    def save(self) -> str:
        self._sync_with(self._replayed(self._journal))
        return self._replayed(self._journal).save()

    # What the rest of `BaseGame` builds on

    @property
    def round(self) -> int:
        return int(self._memory[self._library.places["round"].start])

    @property
    def max_rounds(self) -> int:
        return self._logged.max_rounds

    def decision_of(self, player: str | int | None) -> Decision | None:
        pending = self.pending if self._asking(player) else None
        return pending and Decision(self.rules, pending, self.partial, self.core.clone().position)

    def position(self) -> Position:
        if self._cached_position is None or self._cached_position[0] is not self._journal:
            self._cached_position = self._journal, self.core.position()
        self._cached_position[1][0].work = 0
        return self._cached_position[1]

    def options_after(self, answer: Sequence[int]) -> list[int]:
        return self.core.options(answer)

    @property
    def core(self) -> NativeCore:  # type: ignore[override]
        return NativeCore(self._library, self._memory, waiting=self._stage is not ENDED)

    @property
    def pending(self) -> Pending | None:  # type: ignore[override]
        return None if self._stage is ENDED else self.core.pending()

    @property
    def _checkpoint(self) -> BaseState:  # type: ignore[override]
        return self._logged._checkpoint  # for its seats, which never change

    @property
    def partial(self) -> list[int]:  # type: ignore[override]
        at = self._cursor + MOVE
        return [word - (word >> 63 << 64) for word in self._memory[at : at + self._memory[self._cursor + KNOWN]]]
