"""The C library as a game's core, and as a player of whole batches.

Words for people (prompts, refusals, views) come from the Python module, on a copy of the native state.
"""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Iterable, Iterator, Sequence
from ctypes import POINTER, c_int, c_int64, c_uint64, c_void_p
from functools import cached_property, partial
from itertools import accumulate, pairwise
from math import prod
from typing import Any, TypeAlias

from rulec.emit.c_library import print_c
from rulec.engine.shapes import shape_of
from rulec.engine.toolchain import Effort, load_library
from rulec.ir import nodes as n
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.rules import ROUND
from rulec.lower import machine as m
from rulec.runtime import shapes
from rulec.runtime.batch import MEASURES, Batch, occasion
from rulec.runtime.core import Pending
from rulec.runtime.errors import RuleError
from rulec.runtime.events import Event, Message
from rulec.runtime.out_of_turn import Interruption
from rulec.runtime.rules import BaseState, Field, Position, Rules
from rulec.runtime.sentences import as_sentence
from rulec.runtime.shapes import LARGEST, WORD

RETURNED, WAITING, ENDED, FAILED, OUT_OF_MEMORY = range(5)
STREAM_WORDS = 4
Memory: TypeAlias = "ctypes.Array[c_uint64]"  # one game
SIGNATURES = {
    "rulec_play": [c_void_p] * 3 + [c_uint64] * 3 + [c_void_p] + [c_int64] * 4 + [c_void_p],
}
LIVE_SIGNATURES = {
    "rulec_begin": [c_void_p],
    "rulec_resume": [c_void_p, c_void_p, c_int64, c_int],
    "rulec_options": [c_void_p, c_void_p, c_int64],
    "rulec_suggest": [c_void_p, c_int64],
    "rulec_step": [c_void_p, c_int64],
    "rulec_try": [c_void_p] * 4 + [c_int64, c_void_p],
}


class Output(ctypes.Structure):
    _fields_ = (("words", POINTER(c_int64)), ("length", c_uint64), ("failure", c_uint64))


class Reader:
    """Reads a game's values in order, and passes over the room that a list does not use."""

    def __init__(self, memory: Memory) -> None:
        self._words = memoryview(memory).cast("B").cast("Q")
        self._at = 0

    def take(self, words: int) -> Iterator[int]:
        self._at += words
        return iter(self._words[self._at - words : self._at])

    def value(self, shape: shapes.Shape) -> Any:
        return shape.from_words(self.take(shape.words))

    def field(self, field: Field) -> Any:
        if isinstance(field.shape, shapes.ListOf):
            return field.filled(partial(self.value, field.shape))
        words = self.take(field.shape.words * prod(len(kind.members) for kind in field.kinds))
        return field.filled(partial(field.shape.from_words, words))


class BotLibrary:
    """A compiled C library that plays whole games between bots."""

    def __init__(self, machine: m.Machine, effort: Effort, live: bool = False, counting: bool = False) -> None:
        source = print_c(machine, live, counting)
        self.messages = source.messages
        self.steps = source.steps
        self.c = load_library(source.text, effort)
        for name, parameters in (SIGNATURES | LIVE_SIGNATURES if live else SIGNATURES).items():
            getattr(self.c, name).argtypes = parameters
        self.c.rulec_size.restype = c_uint64
        self.c.rulec_output.restype = POINTER(Output)
        self.memory = c_uint64 * self.c.rulec_size()
        self.strategies = list(machine.rules.strategies)
        self.columns = MEASURES + len(machine.measured)
        ends = pairwise(accumulate((field.words for field in machine.fields), initial=STREAM_WORDS))
        self.places = {field.name: slice(*end) for field, end in zip(machine.fields, ends, strict=True)}

    def play(self, batch: Batch, game: Memory | None = None, counts: array[int] | None = None) -> array[int]:
        """Play a batch and return its rows, adding the bots' choices to any `counts`.

        `game` is left as the last game ended, or as it stood at a rule error.
        """
        game = game or self.memory()
        rows = array("q", bytes(8 * self.columns * batch.games))
        played = c_uint64()
        bots = numbers([self.strategies.index(name) for name in batch.bots])
        games = batch.seed & WORD, batch.first, batch.games
        options = batch.rotate, min(batch.max_rounds, LARGEST), batch.check_invariants
        table = bots, len(bots), *options, counts.buffer_info()[0] if counts else None
        status = self.c.rulec_play(game, rows.buffer_info()[0], ctypes.byref(played), *games, *table)
        try:
            self.output(status)
        except RuleError as error:
            when = occasion(batch, batch.first + played.value, game[self.places[ROUND.name].start])
            raise RuleError(error.code, error.place, error.cause, when) from None
        return rows

    def output(self, status: int) -> list[int]:
        """Return the words that the latest call on this thread reported, or raise its rule error."""
        if status == OUT_OF_MEMORY:
            raise MemoryError
        output = self.c.rulec_output().contents
        reported: list[int] = output.words[: output.length] if output.length else []
        if status == FAILED:
            words = (word & WORD for word in reported[output.failure :])
            failure = self.messages[next(words)]
            assert isinstance(failure, m.Fail)
            raise RuleError(failure.code, str(failure.span), self._text(failure.text, words))
        return reported

    def _text(self, text: n.Text, words: Iterator[int]) -> str:
        def read(shape: shapes.Shape) -> tuple[shapes.Shape, Any]:
            return shape, shape.from_words(words)

        return as_sentence(*(part if isinstance(part, str) else read(shape_of(part.type)) for part in text.parts))


class Library(BotLibrary):
    """A compiled C library that can also stop at each decision."""

    def __init__(self, machine: m.Machine, rules: Rules) -> None:
        super().__init__(machine, Effort.USUAL, live=True)
        self.rules = rules
        before_seats = machine.fields[: machine.fields.index(machine.rules.seating.seats)]
        self.seats_at = STREAM_WORDS + sum(field.words for field in before_seats)  # a spec may have `seats` of its own
        self.question_at = STREAM_WORDS + sum(field.words for field in machine.fields)
        self.cursor_at: int = self.c.rulec_cursor()

    def encode(self, state: BaseState, memory: Memory) -> None:
        memory[:STREAM_WORDS] = [*stream_words(state.dice_stream), *stream_words(state.bot_stream)]
        at = STREAM_WORDS
        for field in self.rules.layout:
            for cell in field.cells(state):
                words = field.shape.to_words(cell)
                memory[at : at + len(words)] = [*words]
                at += field.shape.words

    def decode(self, reader: Reader) -> BaseState:
        state = self.rules.state.__new__(self.rules.state)
        state.dice_stream, state.bot_stream = (low | high << 64 for low, high in (reader.take(2), reader.take(2)))
        state.bots = [None] * len(self.rules.player.members)
        state.log = None
        for field in self.rules.layout:
            setattr(state, field.attribute, reader.field(field))
        return state

    def events(self, reported: list[int], seats: int, round_: int) -> Iterator[Event]:
        words = (word & WORD for word in reported)
        for number in words:
            message = self._messages[number]
            callers = [PLAY_ROUND if round_ else SET_UP, *(self.steps[next(words)] for _ in range(next(words)))]
            audience = next(words)
            values = [shape.from_words(words) for _, shape in message.values]
            yield Event(message, values, audience, seats, callers, round_)

    @cached_property
    def _messages(self) -> dict[int, Message]:
        def described(say: m.Say) -> Message:
            shapes = (shape_of(part.type) for part in say.text.parts if not isinstance(part, str))
            return Message(
                str(say.span), say.owner, m.message_words(say.text), tuple(zip(say.written, shapes, strict=True))
            )

        return {number: described(say) for number, say in enumerate(self.messages) if isinstance(say, m.Say)}


class LazyEvents:
    """The events that the library reported, which are decoded only if someone reads them."""

    def __init__(self, decoded: Iterator[Event]) -> None:
        self._decoded = decoded

    @cached_property
    def _events(self) -> list[Event]:
        return list(self._decoded)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events)


class NativeCore:
    def __init__(self, library: Library, memory: ctypes.Array[c_uint64], waiting: bool = False) -> None:
        self.library = library
        self.memory = memory
        self.waiting = waiting
        self.reported: list[int] = []
        self.told: list[Event] | None = None  # by a move out of turn, which Python carries out

    @classmethod
    def at(cls, library: Library, state: BaseState) -> NativeCore:
        core = cls(library, library.memory())
        library.encode(state, core.memory)
        return core

    def begin(self) -> Pending | None:
        return self._stopped(self.library.c.rulec_begin(self.memory))

    def resume(self, answer: Sequence[int], forced: bool) -> Pending | None:
        return self._stopped(self.library.c.rulec_resume(self.memory, numbers(answer), len(answer), forced))

    def interrupt(self, move: Interruption) -> bool:
        state = self.position()[0]
        self.told = state.log = []
        self.waiting = not move.carry_out(state)
        self.library.encode(state, self.memory)
        return not self.waiting

    def _stopped(self, status: int) -> Pending | None:
        self.reported = self.library.output(status)
        self.waiting = status == WAITING
        return self.pending() if self.waiting else None

    def pending(self) -> Pending:
        at = self.library.question_at
        return Pending(self.library.rules.questions[self.memory[at]], self.memory[at + 1])

    def options(self, answer: Sequence[int]) -> list[int]:
        ends = self.library.output(self.library.c.rulec_options(self.memory, numbers(answer), len(answer)))
        return [option for low, high in zip(ends[::2], ends[1::2], strict=True) for option in range(low, high + 1)]

    def suggest(self, strategy: str) -> list[int]:
        return self.library.output(self.library.c.rulec_suggest(self.memory, self.library.strategies.index(strategy)))

    def position(self) -> Position:
        reader = Reader(self.memory)
        state = self.library.decode(reader)
        reader.take(1)  # the question's number
        return state, list(map(reader.value, self.pending().question.context)) if self.waiting else ()

    def take_events(self) -> Iterable[Event] | None:
        reported, told = self.reported, self.told
        self.reported = []
        self.told = None
        if not reported:
            return told
        seats = self.memory[self.library.seats_at]
        round_ = self.memory[self.library.places[ROUND.name].start]
        return LazyEvents(self.library.events(reported, seats, round_))

    def set_streams(self, dice: int | None, bots: int) -> None:
        if dice is not None:
            self.memory[0:2] = [*stream_words(dice)]
        self.memory[2:4] = [*stream_words(bots)]

    def bot_stream(self) -> int:
        return int(self.memory[2] | self.memory[3] << 64)

    def clone(self) -> NativeCore:
        return NativeCore(self.library, self.library.memory.from_buffer_copy(self.memory), self.waiting)


def stream_words(stream: int) -> list[int]:
    return [stream & WORD, stream >> 64]


def numbers(values: Sequence[int]) -> ctypes.Array[c_int64]:
    return (c_int64 * len(values))(*values)
