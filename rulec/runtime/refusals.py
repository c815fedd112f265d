"""Reading a move as a player gives it, and saying why it is refused."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.rules import BaseState, Guard, Move, Position, Question
from rulec.runtime.shapes import Numbers, Shape, in_words, spaced

STUCK = "must choose, but has no legal choice"
MAX_TRIED = 2000


class Referee:
    """Judges answers to one question. `position` gives a copy of the state, and the question's context."""

    def __init__(
        self,
        question: Question,
        options: Callable[[Sequence[int]], Sequence[int]],
        position: Callable[[], Position],
    ) -> None:
        self.question = question
        self.options = options
        self.position = position

    def extend(self, answer: Sequence[int], given: Sequence[Any]) -> list[int]:
        """Return the answer with the given values added, if it can still be completed to a legal move."""
        question = self.question
        longer = list(answer)
        legal = True
        for value in given:
            if question.is_complete(longer):
                raise IllegalMove(f"The move is complete without {repr(value)[:60]}", question.place)
            shape = question.shape_after(longer)
            try:
                parsed = shape.parse(value)
            except ValueError:
                raise self._not_an_option(longer, repr(value)[:60], legal) from None
            was_legal = legal
            legal = legal and parsed in self.options(longer)
            if not legal and (longer or not question.actions) and parsed not in self.domain(longer):
                raise self._not_an_option(longer, shape.show(parsed), was_legal, parsed)
            longer.append(parsed)
        if not legal:
            raise self._broken(longer) or self._dead_end(longer)
        return longer

    def domain(self, answer: Sequence[int]) -> list[int]:
        """List what the next stage is chosen from, whether or not each is legal."""
        state, context = self.position()
        move, values = self.question.split(answer)
        try:
            return list(move.stages[len(values)].domain(state, *context, *values))
        except RuleError:
            return []

    def _not_an_option(self, answer: Sequence[int], shown: str, legal: bool, value: int | None = None) -> IllegalMove:
        """Refuse a value that is outside the domain or, if there is no `value`, of the wrong sort."""
        question = self.question
        if question.actions and not answer:
            names = in_words([question.moves[action].name for action in self.options(answer)], "or")
            return IllegalMove(f"{shown} is not an action here. You can choose {names}", question.place)
        if broken := self._broken(answer):
            return broken
        move, values = question.split(answer)
        stage = move.stages[len(values)]
        options = self.options(answer) if legal else self.domain(answer)
        reason = "" if value is None else self.reason(stage.why_not, [*values, value])
        if reason and not (isinstance(stage.shape, Numbers) and options):
            return IllegalMove(reason, stage.place)
        offered = summary(stage.shape, options, spelt=value is None)
        return IllegalMove(f"{reason or f'You cannot choose {shown}'}. {offered}", stage.place)

    def reason(self, explain: Callable[..., str] | None, values: Sequence[int]) -> str:
        """Return what a stage's `why_not` or `why_none` says of these values, if anything."""
        state, context = self.position()
        try:
            reason = explain(state, *context, *values) if explain else ""
        except RuleError:
            return ""
        return reason[:1].upper() + reason[1:]

    def _broken(self, answer: Sequence[int]) -> IllegalMove | None:
        """Return the first requirement that these values already break."""
        move, values = self.question.split(answer)
        found = first_broken(move, *self.position(), values)
        return IllegalMove(found[1], found[0].place, found[0].name) if found else None

    def _dead_end(self, answer: Sequence[int]) -> IllegalMove:
        """Explain a move that cannot be completed, by what stops the attempt that gets furthest."""
        move, values = self.question.split(answer)
        state, context = self.position()
        endings = list(islice(self._endings(list(answer)), MAX_TRIED))
        found = [first_broken(move, state, context, self.question.split(ending)[1]) for ending in endings]
        if broken := [pair for pair in found if pair]:
            guard, sentence = max(broken, key=lambda pair: move.guards.index(pair[0]))
            return IllegalMove(sentence, guard.place, guard.name)
        values = self.question.split(max(endings, key=len))[1]
        if len(values) == len(move.stages):
            return IllegalMove("That is not allowed now", self.question.place)
        stage = move.stages[len(values)]
        thing = spaced(getattr(stage.shape, "name", "amount")).lower()
        return IllegalMove(self.reason(stage.why_none, values) or f"There is no {thing} to choose", stage.place)

    def _endings(self, answer: list[int]) -> Iterator[list[int]]:
        options = [] if self.question.is_complete(answer) else self.domain(answer)
        if not options:
            yield answer
        for option in options[:1] + options[1:][-20:] if len(options) > 100 else options:
            yield from self._endings([*answer, option])


def first_broken(
    move: Move, state: BaseState, context: Sequence[Any], values: Sequence[int]
) -> tuple[Guard, str] | None:
    for guard in move.guards:
        if guard.needs <= len(values):
            try:
                sentence = guard.refusal(state, *context, *values[: guard.needs])
            except RuleError:  # it relies on a requirement that is not known yet
                continue
            if sentence is not None:
                return guard, sentence
    return None


def summary(shape: Shape, options: Sequence[int], spelt: bool) -> str:
    """Sum up the options. `spelt` gives each option as a program must write it, rather than as it reads."""
    if not options:
        return "There is nothing to choose"
    if isinstance(shape, Numbers) and 2 < len(options) == options[-1] - options[0] + 1:
        return f"Choose from {options[0]} to {options[-1]}"
    shown = [repr(shape.export(option)) if spelt else shape.show(option) for option in options[:12]]
    return "Choose " + in_words([*shown, *([f"{len(options) - 12} more"] if len(options) > 12 else [])], "or")
