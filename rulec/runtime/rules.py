"""How a generated module describes its game to the code that runs it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from types import FrameType
from typing import Any, ClassVar, NamedTuple

from rulec.runtime.chance import Chance, streams
from rulec.runtime.events import Event, Message
from rulec.runtime.shapes import Kind, Shape, in_words

MAX_ROUNDS = 500  # unless the caller says otherwise
MAX_EVENTS = 100_000  # between two decisions
OPENS_A_PART, CLOSES_A_PART = "(whose part)", "(part done)"  # the choices around each player's part of `together`


class BaseState(Chance):
    """A generated `State` adds the spec's own fields."""

    __slots__ = ("bots", "checking", "log", "phase", "place", "round", "seats", "turns", "winners", "work")
    bots: Sequence[Any]  # each player's strategy, or None to wait for an answer
    checking: int
    log: list[Event] | None
    phase: int
    place: list[int]
    round: int
    seats: int
    turns: int
    winners: int
    work: int

    messages: ClassVar[Mapping[str, Message]]  # by their text in the spec
    steps: ClassVar[Mapping[str, str]]  # for each function's name, the step that it is, or is a part of

    def say(self, audience: int, text: str, *values: Any) -> None:
        if self.log is not None and len(self.log) < MAX_EVENTS:
            message = self.messages[text]
            self.tell(Event(message, values, audience, self.seats, message.callers or self._callers(), self.round))

    def _callers(self) -> list[str]:
        callers = []
        frame: FrameType | None = sys._getframe(2)
        while frame and (step := self.steps.get(frame.f_code.co_name)) is not None:
            callers += [step] if step else []
            frame = frame.f_back
        return callers[::-1]

    def tell(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(event)


Position = tuple[BaseState, Sequence[Any]]  # a state, and the context of the question that waits in it


class Field(NamedTuple):
    name: str
    attribute: str
    kinds: tuple[Kind, ...]
    shape: Shape
    seen_by: Callable[..., int] | None = None
    else_none: bool = False  # whether a view that may not see it has None for it

    def cells(self, state: BaseState) -> Iterable[Any]:
        cells = [getattr(state, self.attribute)]
        for _ in self.kinds:
            cells = [cell for row in cells for cell in row]
        return cells

    def filled(self, cell: Callable[[], Any], depth: int = 0) -> Any:
        if depth == len(self.kinds):
            return cell()
        return [self.filled(cell, depth + 1) for _ in self.kinds[depth].members]


class PublicRule(NamedTuple):
    name: str
    kinds: tuple[Kind, ...]
    shape: Shape
    value: Callable[..., Any]


class Stage(NamedTuple):
    name: str
    place: str
    shape: Shape
    legal: Callable[..., Iterable[int]]
    domain: Callable[..., Iterable[int]]
    prompt: tuple[str | int, ...] = ()  # words, and positions in the context and the values so far
    why_not: Callable[..., str] | None = None  # of a value outside the domain
    why_none: Callable[..., str] | None = None  # of an empty domain


class Guard(NamedTuple):
    name: str
    place: str
    needs: int
    refusal: Callable[..., str | None]


class Move(NamedTuple):
    name: str
    stages: tuple[Stage, ...]
    guards: tuple[Guard, ...] = ()
    label: str = ""


class Question(NamedTuple):
    """An answer is a list of numbers: for a phase the action and then its parameters, for an `ask` one value."""

    number: int
    name: str
    place: str
    answer: str  # the attribute of a strategy that answers it
    context: tuple[Shape, ...]
    moves: tuple[Move, ...]
    width: int
    actions: Callable[..., Iterable[int]] | None = None
    prompt: Callable[..., str] | None = None
    secret: bool = False
    label: Callable[..., str] | None = None
    heading: tuple[str | int, ...] = ()  # the prompt of a phase

    def is_for(self, choice: str) -> bool:
        return not self.actions and self.moves[0].name == choice

    def split(self, answer: Sequence[int]) -> tuple[Move, Sequence[int]]:
        return (self.moves[answer[0]], answer[1:]) if self.actions else (self.moves[0], answer)

    def is_complete(self, answer: Sequence[int]) -> bool:
        return len(answer) > (len(self.moves[answer[0]].stages) if self.actions and answer else 0)

    def shape_after(self, answer: Sequence[int]) -> Shape:
        if not self.actions:
            return self.moves[0].stages[len(answer)].shape
        return self.moves[answer[0]].stages[len(answer) - 1].shape if answer else action_kind(self.moves)

    def padded(self, answer: Sequence[int]) -> Any:
        """Return an answer as the waiting step takes it."""
        return answer[0] if self.width == 1 else [*answer, *[0] * (self.width - len(answer))]

    def export(self, answer: Sequence[int]) -> list[Any]:
        return [self.shape_after(answer[:at]).export(value) for at, value in enumerate(answer)]

    def options(self, state: BaseState, context: Sequence[Any], answer: Sequence[int]) -> list[int]:
        if not self.actions:
            return list(self.moves[0].stages[0].legal(state, *context))
        if not answer:
            return list(self.actions(state, *context))
        return list(self.moves[answer[0]].stages[len(answer) - 1].legal(state, *context, *answer[1:]))


def action_kind(moves: Sequence[Move]) -> Kind:
    return _action_kind(tuple([(move.name, move.label) for move in moves]))


@cache
def _action_kind(named: tuple[tuple[str, str], ...]) -> Kind:
    return Kind("Action", tuple(name for name, _ in named), {name: label for name, label in named if label})


class AnyTime(NamedTuple):
    """A phase whose actions any player may take whenever the game waits."""

    question: Question
    run: Callable[[Any, int], Any]


class Edition(NamedTuple):
    """The very text that a game's rules had."""

    digest: str
    rules: str  # a record of them, compressed


def usual_players(counts: Iterable[int]) -> int:
    return min(sorted(counts), key=lambda count: abs(count - 4))


def check_players(title: str, counts: Sequence[int], players: int) -> None:
    if type(players) is not int or players not in counts:
        raise ValueError(f"{title} is for {in_words([str(count) for count in counts], 'or')} players, not {players!r}")


class Rules(NamedTuple):
    title: str
    changes: tuple[str, ...]  # house rules and settings
    player_counts: tuple[int, ...]
    player: Kind  # the seats, then the sides that nobody plays
    seat_count: int
    state: type[BaseState]
    layout: tuple[Field, ...]  # all of the state, in the native engine's order
    fields: tuple[Field, ...]  # the spec's own
    outcome: tuple[Field, ...]  # what a digest covers
    measured: tuple[Field, ...]
    public: tuple[PublicRule, ...]
    phases: tuple[str, ...]
    questions: tuple[Question, ...]
    strategies: Mapping[str, type]
    default_strategy: str
    start: Callable[[Any], None]
    build_indexes: Callable[[Any], None]
    set_up: Callable[[Any], Any]
    play_round: Callable[[Any], Any]
    measure_end: Callable[[Any], None] | None = None
    is_out: Callable[[Any, int], int] | None = None
    own_seats: Callable[[Any, int], int] | None = None
    is_unattended: Callable[[Any, int], int] | None = None
    any_time: tuple[AnyTime, ...] = ()

    @property
    def is_one_at_a_time(self) -> bool:
        """Whether the game only ever waits for one player, who then answers."""
        return not (self.any_time or self.is_unattended or any(each.is_for(OPENS_A_PART) for each in self.questions))

    @property
    def default_players(self) -> int:
        return usual_players(self.player_counts)

    def check_players(self, players: int) -> None:
        check_players(" + ".join((self.title, *self.changes)), self.player_counts, players)

    def check_strategy(self, name: str) -> None:
        if name not in self.strategies:
            raise ValueError(f"There is no bot called {name!r}. This game has {in_words(list(self.strategies))}")

    def new_state(self, players: int, seed: int, number: int = 0, checking: bool = False) -> BaseState:
        state = self.state()
        state.seats = (1 << players) - 1
        state.checking = checking
        state.log = None
        state.bots = [None] * len(self.player.members)
        state.dice_stream, state.bot_stream = streams(seed, number)
        self.start(state)
        return state

    def copy_state(self, state: BaseState) -> BaseState:
        twin = self.state.__new__(self.state)
        twin.dice_stream = state.dice_stream
        twin.bot_stream = state.bot_stream
        twin.bots = state.bots
        twin.log = None
        for field in self.layout:
            setattr(twin, field.attribute, copied(getattr(state, field.attribute), len(field.kinds)))
        return twin


def copied(value: Any, depth: int) -> Any:
    if depth < 2:
        return value[:] if depth else value
    return list(map(list.copy, value)) if depth == 2 else [copied(row, depth - 1) for row in value]
