"""Narrating a game with no secrets hidden: each move in words, and the rule error that stops it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulec.runtime.core import Pending
from rulec.runtime.decision import Decision
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.events import Event
from rulec.runtime.game import BaseGame
from rulec.runtime.out_of_turn import OUT_OF_TURN, judged_interruption
from rulec.runtime.shapes import spaced

MAX_EVENTS_PER_MOVE = 300


@dataclass(frozen=True)
class Told:
    """One move, and what it led to."""

    decision: Decision
    move: list[Any]
    labels: Callable[[], list[str]]
    question: str
    is_action: bool
    round: int
    events: list[str]

    @cached_property
    def sentence(self) -> str:
        first, *rest = self.labels()
        if self.is_action:
            return f"{spaced(self.decision.player)} chooses {first}" + (f": {', '.join(rest)}" if rest else "")
        return f'{spaced(self.decision.player)} is asked "{self.decision.prompt}" and answers: {first}'

    def lines(self) -> list[str]:
        return [self.sentence, *(f"    {event}" for event in self.events)]


class _WatchedGame(BaseGame):
    rewinds = False
    splits = False

    def whole_view(self) -> dict[str, Any]:
        """Return the view of someone who sees every secret."""
        fields = tuple(field._replace(seen_by=None) for field in self.rules.fields)
        vars(self)["rules"] = self.rules._replace(fields=fields)
        self._seen = None
        try:
            return self.view()
        finally:
            del vars(self)["rules"]

    def take_events(self, has_failed: bool) -> list[Event]:
        """Return the events so far and forget them, so that memory does not grow with the game."""
        told = getattr(self, "_events", [])
        self._events = []
        return [event for events in (*told, self.core.take_events() if has_failed else ()) for event in events or ()]


class Watcher:
    """A game that a rule error leaves as it stood at that moment. It runs on the Python engine."""

    def __init__(
        self, game: type[BaseGame], players: int, seed: int, number: int, max_rounds: int, check_invariants: bool
    ) -> None:
        self.game: _WatchedGame = object.__new__(type("Game", (_WatchedGame, game), {}))
        self.error: RuleError | None = None
        self._attributes = {field.name: field.attribute for field in game.rules.layout}
        self._try(
            self.game.__init__, players, seed, number=number, max_rounds=max_rounds, check_invariants=check_invariants
        )
        self.opening = self._events()

    @property
    def decision(self) -> Decision | None:
        return None if self.error else self.game.decision

    @property
    def started(self) -> bool:
        """Whether the game has a state, which it lacks if a starting value caused a rule error."""
        return hasattr(self.game, "core")

    @property
    def round(self) -> int:
        return self.game.round if self.started else 0

    def view(self) -> dict[str, Any]:
        return self.game.whole_view()

    def suggest(self, strategy: str) -> list[Any]:
        """Return a strategy's move, or an empty list if the strategy runs into a rule error."""
        return self._try(self.game.suggest, strategy) or []

    def apply(self, move: list[Any]) -> Told:
        """Make a move and return its narration. Raises IllegalMove unless it is one whole, legal move."""
        decision = self.decision
        round_ = self.game.round
        if decision is None or self.game.pending is None:
            raise IllegalMove("The game is over")
        if move and isinstance(move[0], dict) and move[0].get(OUT_OF_TURN) in self.game.players:
            return self._interrupt(move[0][OUT_OF_TURN], move)
        question = self.game.pending.question
        answer = self._try(self.game.judge, (), move)
        if answer is not None:
            if not question.is_complete(answer):
                raise IllegalMove("This is only part of a move")
            self._try(self.game.apply, move)

        def labels() -> list[str]:
            shown = [question.shape_after(answer[:at]).show(value) for at, value in enumerate(answer or ())]
            return shown or list(map(str, move))

        return Told(decision, move, labels, question.name, question.actions is not None, round_, self._events())

    def _interrupt(self, player: str, move: list[Any]) -> Told:
        """Make a move out of turn, which a record has as `[{"out_of_turn": player}, action, …]`."""
        rules = self.game.rules
        position = self.game.position()
        round_ = self.game.round
        phase, seat, answer = judged_interruption(rules, position[0], rules.player.numbers[player], move[1:])
        question = phase.question
        self._try(self.game.interrupt, player, *move[1:])
        labels = [question.shape_after(answer[:at]).show(value) for at, value in enumerate(answer)]
        decision = Decision(rules, Pending(question, seat), (), lambda: position)
        return Told(decision, move, lambda: labels, question.name, True, round_, self._events())

    def peek(self, name: str) -> Any:
        """Return a field's value as the engine holds it."""
        return getattr(
            self.game.core.position()[0] if self.started else self.game.rules.state(), self._attributes[name]
        )

    def refusals(self) -> Iterator[tuple[str, IllegalMove]]:
        """Yield each action of the waiting phase that cannot be taken, with the reason."""
        pending = getattr(self.game, "pending", None)
        for move in pending.question.moves if pending and pending.question.actions else ():
            try:
                self.game.judge((), [move.name])
            except IllegalMove as refusal:
                yield move.name, refusal
            except RuleError:
                continue

    def _try(self, act: Callable[..., Any], *arguments: object, **options: object) -> Any:
        try:
            return act(*arguments, **options)
        except RuleError as error:
            self.error = error
            return None

    def _events(self) -> list[str]:
        texts = [event.text for event in self.game.take_events(bool(self.error) and self.started)]
        return (
            texts
            if len(texts) <= MAX_EVENTS_PER_MOVE
            else [*texts[:MAX_EVENTS_PER_MOVE], f"... and {len(texts) - MAX_EVENTS_PER_MOVE:,} more"]
        )
