"""A game in progress, one decision at a time."""

from __future__ import annotations

import importlib
import operator
import secrets
import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from rulec.runtime.chance import streams
from rulec.runtime.core import Core, Pending, PythonCore
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.events import Event
from rulec.runtime.progress import Answer, Mark
from rulec.runtime.refusals import STUCK, Referee
from rulec.runtime.rules import MAX_ROUNDS, BaseState, Edition, Position, Rules
from rulec.runtime.saves import Saved, cell_of, edition_in, read_save, read_stream, save_in, tabulate, write_save
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import Kind, Shape, spaced

MAX_FORCED = 100_000  # answers in a row that nobody was asked for


class Decision:
    """Who chooses now, and what. `chosen` is the part of the move that is already made."""

    def __init__(
        self, rules: Rules, pending: Pending, partial: Sequence[int], position: Callable[[], Position]
    ) -> None:
        self._rules = rules
        self._question = pending.question
        self._partial = partial
        self._position = position
        self.player: str = rules.player.members[pending.player]
        self.chosen = tuple(pending.question.export(partial))
        self.choice = "action"
        if partial or not pending.question.actions:
            move, values = pending.question.split(partial)
            self.choice = move.stages[len(values)].name

    @cached_property
    def phase(self) -> str:
        """Outside any phase, the step that asks."""
        phase = self._position()[0].phase
        return self._rules.phases[phase - 1] if phase else self._question.name.split(".")[0]

    @cached_property
    def prompt(self) -> str:
        if self._question.prompt:
            state, context = self._position()
            return self._question.prompt(state, *context)
        if not self._partial:
            return f"{spaced(self.phase).capitalize()}: choose an action"
        made = [self._question.shape_after(self._partial[:at]).show(value) for at, value in enumerate(self._partial)]
        return f"{', '.join([made[0].capitalize(), *made[1:]])}: choose the {spaced(self.choice)}"

    def label(self, option: Any) -> str:
        """Say how one of `legal_moves()` reads to a person."""
        shape = self._question.shape_after(self._partial)
        return shape.show(shape.parse(option))

    def __repr__(self) -> str:
        return f"Decision(player={self.player!r}, phase={self.phase!r}, prompt={self.prompt!r})"


class Suggestion(NamedTuple):
    answer: list[int]
    move: tuple[Any, ...]

    def is_unchanged_in(self, given: Sequence[Any]) -> bool:
        return len(given) == len(self.move) and all(a is b for a, b in zip(given, self.move, strict=True))


class BaseGame:
    """`number` picks a game of a batch: `Game(seed=s, number=i)` rolls the dice of game `i` of `simulate(seed=s)`."""

    rules: ClassVar[Rules]
    edition: ClassVar[Edition | None] = None
    rewinds: ClassVar[bool] = True  # whether a move that meets a rule error is taken back
    pending: Pending | None
    partial: list[int]
    core: Core
    _seen: Position | None
    _suggested: Suggestion | None = None  # for the question that waits

    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        number: int = 0,
        max_rounds: int = MAX_ROUNDS,
        check_invariants: bool = True,
    ) -> None:
        players = self.rules.default_players if players is None else players
        players = operator.index(players) if hasattr(players, "__index__") else players
        self.rules.check_players(players)
        seed = secrets.randbits(64) if seed is None else operator.index(seed)
        self._max_rounds = max(0, operator.index(max_rounds))
        self._events: list[Iterable[Event]] = []  # after each answer
        self._begin(self.rules.new_state(players, seed, operator.index(number), bool(check_invariants)))
        self._settle()

    def _new_core(self, state: BaseState) -> Core:
        return PythonCore(self.rules, state)

    # What there is to know

    @property
    def players(self) -> list[str]:
        return [self.rules.player.members[seat] for seat in members_of(self._checkpoint.seats)]

    @property
    def round(self) -> int:
        return self._checkpoint.round

    @property
    def over(self) -> bool:
        """True once someone has won, or `max_rounds` have been played. A game that was cut off has no ranking."""
        return self.pending is None

    @property
    def winners(self) -> list[str]:
        return [self.rules.player.members[player] for player in members_of(self.position()[0].winners)]

    @property
    def ranking(self) -> list[list[str]]:
        """The places from first to last, each a list of the players who share it."""
        places = self.position()[0].place
        names = self.rules.player.members
        return [
            [name for name, p in zip(names, places, strict=True) if p == place] for place in sorted(set(places) - {0})
        ]

    @property
    def decision(self) -> Decision | None:
        if self.pending is None:
            return None
        position = self.position()
        return Decision(self.rules, self.pending, self.partial, lambda: position)

    def legal_moves(self) -> list[Any]:
        """Return the options of this stage: actions, or values of the next parameter. Each leads on to a legal move."""
        if self.pending is None:
            return []
        return self.pending.question.shape_after(self.partial).export_all(self.options_after(self.partial))

    def view(self, player: str | int | None = None) -> dict[str, Any]:
        """Return the state and public rules by name, without what the player may not see. None is a spectator."""
        state = self.position()[0]
        viewer = self._viewer(player)
        everyone = state.seats
        seen: dict[str, Any] = {"round": state.round}

        def table(
            kinds: Sequence[Kind], shape: Shape, value: Callable[..., Any], seen_by: Callable[..., int] | None
        ) -> Any:
            def cell(*at: int) -> Any:
                absent = any(
                    kind is self.rules.player and self.is_empty_seat(i) for kind, i in zip(kinds, at, strict=True)
                )
                state.work = 0
                needed = viewer or everyone
                hidden = absent or (seen_by is not None and seen_by(state, *at) & needed != needed)
                return ... if hidden else shape.export(value(state, *at))

            return tabulate(kinds, cell)

        for field in self.rules.fields:
            rows = getattr(state, field.attribute)
            seen[field.name] = table(
                field.kinds, field.shape, lambda _, *at, rows=rows: cell_of(rows, at), field.seen_by
            )
            if field.else_none and seen[field.name] is ...:
                seen[field.name] = None
        for rule in self.rules.public:
            seen[rule.name] = table(rule.kinds, rule.shape, rule.value, None)
        return {name: value for name, value in seen.items() if value is not ...}

    def events(self, player: str | int | None = None, since: int = 0) -> list[str]:
        """List what the player has been told, in words. A loaded game remembers from the start of its round."""
        return [event.text for event in self.event_data(player, since)]

    def event_data(self, player: str | int | None = None, since: int = 0) -> list[Event]:
        """List the same events as `events` does, each with its values and where in the rules it came from."""
        needed = self._viewer(player) or self._checkpoint.seats
        return [event for told in self._events for event in told if event.reaches(needed)][since:]

    def is_empty_seat(self, player: int) -> bool:
        return self._checkpoint.seats.bit_count() <= player < self.rules.seat_count

    def _viewer(self, player: str | int | None) -> int:
        if player is None:
            return 0
        seat = self.rules.player.numbers.get(player) if isinstance(player, str) else player
        if seat not in members_of(self._checkpoint.seats):
            raise ValueError(f"{player!r} is not playing. The players are {', '.join(self.players)}")
        return 1 << seat

    # Moving

    def apply(self, *move: Any) -> None:
        """Take one option of `legal_moves()`, or several stages at once. Raises IllegalMove, changing nothing."""
        if self.pending is None:
            raise IllegalMove("The game is over")
        if len(move) == 1 and isinstance(move[0], (list, tuple)):
            if self._suggested and self._suggested.is_unchanged_in(move[0]) and not self.partial:
                self._go_on(self._suggested.answer)  # a bot's move is legal, so it need not be judged
                return
            move = tuple(move[0])
        if not move:
            raise IllegalMove("No move was given")
        self._go_on(self.judge(self.partial, move))

    def _go_on(self, answer: list[int]) -> None:
        assert self.pending is not None
        if not self.pending.question.is_complete(answer):
            self.partial = answer
            return
        before = self._checkpoint, self._history, len(self._history), self.partial, len(self._events)
        try:
            self._answer(answer, forced=False)
            self._settle()
        except RuleError:
            if self.rewinds:
                self._rewind(Mark(*before))
            raise

    def back(self) -> None:
        """Take back the last stage of a move that is not complete yet."""
        self.partial = self.partial[:-1]

    def suggest(self, strategy: str | None = None) -> list[Any]:
        """Return the whole move that a strategy would make now, and drop any part of a move that was begun."""
        move = self._suggestion(strategy)
        self.partial = []
        self._seen = None
        return move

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

    def _begin(self, checkpoint: BaseState) -> None:
        self._checkpoint, self.core = checkpoint, self._new_core(checkpoint)
        self._history: list[Answer | int] = []
        self._arrive(self.core.begin())

    def _answer(self, values: Sequence[int], forced: bool) -> None:
        assert self.pending is not None
        self._history.append(Answer(self.pending, values))
        self._arrive(self.core.resume(values, forced))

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
            if self.pending is None:
                state = self.rules.copy_state(self.position()[0])
                if any(state.place) or state.round >= self._max_rounds:
                    return
                state.round += 1
                self._begin(state)
                forced = 0
                continue
            question = self.pending.question
            options = self.options_after(())
            if not options:
                raise RuleError("stuck", question.place, f"{self.rules.player.show(self.pending.player)} {STUCK}")
            if len(options) > 1 or question.actions or question.secret:
                return
            if (forced := forced + 1) > MAX_FORCED:
                raise RuleError("endless", question.place, "This is asked for ever, with only one possible answer")
            self._answer(options, forced=True)

    # Copying and saving

    def _mark(self) -> Mark:
        return Mark(self._checkpoint, self._history, len(self._history), self.partial, len(self._events))

    def _rewind(self, mark: Mark) -> None:
        checkpoint, history, length, partial, events = mark
        told = self._events[:events]
        bots = self.core.position()[0].bot_stream
        self._events = []
        self._begin(checkpoint)
        for item in history[:length]:
            if isinstance(item, int):
                self._change_dice(item, bots)
            else:
                self._answer(item.values, forced=False)
        self.core.set_streams(None, bots)
        self._events = told
        self.partial = partial

    def _change_dice(self, dice: int, bots: int) -> None:
        self.core.set_streams(dice, bots)
        self._history.append(dice)
        self._seen = None

    def copy(self, seed: int | None = None) -> Self:
        """Return an independent game in the same position. With a seed, other dice are to come."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        if core := self.core.clone():
            twin.core = core
            twin._history = self._history[:]
            twin._events = self._events[:]
        else:
            twin._rewind(self._mark())
        if seed is not None:
            twin._change_dice(*streams(operator.index(seed), 0))
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _: Any) -> Self:
        return self.copy()

    def save(self) -> str:
        """Return the position as JSON text, secrets included. Either engine loads it."""
        history = [
            {"dice": f"{item:x}"} if isinstance(item, int) else item.pending.question.export(item.values)
            for item in self._history
        ]
        partial = self.pending.question.export(self.partial) if self.pending else []
        saved = Saved(self._checkpoint, self._max_rounds, history, partial, self.position()[0].bot_stream)
        return write_save(self.rules, self.edition, saved)

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """Open a saved position. Raise SaveError, with the cause, if it is damaged or was saved under other rules.

        A position from another edition of these rules goes on under that one.
        """
        data = save_in(cls.rules, text)
        saved = edition_in(data)
        own = cls.edition
        other = cls._of_edition(saved) if own and not (saved and saved.digest == own.digest) else None
        game: Self = (type(cls.__name__, (other, cls), {}) if other else cls)._restored(data)  # type: ignore[attr-defined]
        return game

    @classmethod
    def _of_edition(cls, saved: Edition | None) -> type[BaseGame] | None:
        """Return the game for another edition, or None for these rules.

        A module that stands alone needs rulec for it.
        """
        try:
            editions = importlib.import_module("rulec.engine.editions")
        except ImportError:
            if saved:
                problem = (
                    "This game was saved under another edition of its rules. Install rulec to go on under that one"
                )
                warnings.warn(problem, stacklevel=3)
            return None
        try:
            source = editions.standalone_source(saved, cls.edition)
        except editions.SaveError as error:
            raise SaveError(str(error)) from None
        if source is None:
            return None
        names: dict[str, Any] = {"__name__": __name__}
        exec(source, names)
        names.update(IllegalMove=IllegalMove, RuleError=RuleError, SaveError=SaveError)  # which the caller catches
        game: type[BaseGame] = names["Game"]
        return game

    @classmethod
    def _restored(cls, data: dict[str, Any]) -> Self:
        saved = read_save(cls.rules, data)
        game = object.__new__(cls)
        game._max_rounds = saved.max_rounds
        game._events = []
        try:
            game._begin(saved.checkpoint)
            for item in saved.history:
                game._replay(item, saved.bot_stream)
            game.core.set_streams(None, saved.bot_stream)
            game._seen = None
            game._settle()
            if saved.partial:
                game.apply(saved.partial)
        except (IllegalMove, RuleError) as error:
            raise SaveError(f"This saved game does not follow the rules: {error}") from None
        return game

    def _replay(self, item: Any, bots: int) -> None:
        if isinstance(item, dict):
            self._change_dice(read_stream(item, "dice"), bots)
            return
        answer = self.judge((), item) if isinstance(item, list) and self.pending else []
        if self.pending is None or not self.pending.question.is_complete(answer):
            raise SaveError(f"This saved game is damaged: {str(item)[:60]} is not a whole move")
        self._answer(answer, forced=False)
