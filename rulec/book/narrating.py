"""Run an example, and note what an onlooker would see of each step that it runs."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulec.book.choices import acted, answered
from rulec.book.document import Moment
from rulec.book.pictures.dice import die
from rulec.engine.examples import Script
from rulec.prose.phrasing import Die, in_the_order_told, with_singulars
from rulec.runtime.errors import IllegalMove
from rulec.runtime.events import Event
from rulec.runtime.rules import BaseState, Question, Rules
from rulec.runtime.shapes import Shape, spaced

FEW_THROWS = 3


class BareThrows(NamedTuple):
    """Throws whose faces no message tells, with the message that follows them."""

    moments: list[Moment]
    step: str
    place: str


@dataclass
class Episode:
    """One step that an example runs."""

    place: str
    call: tuple[object, ...]
    before: BaseState
    after: BaseState
    moments: list[Moment] = field(default_factory=list)
    territories: set[str] = field(default_factory=set)  # that the moments name
    shows: set[str] = field(
        default_factory=set
    )  # the places of the messages, and of a question whose answer is refused
    steps: set[str] = field(default_factory=set)  # in which those messages stand
    bare_throws: list[BareThrows] = field(default_factory=list)
    is_refused: bool = False


class _Choice(NamedTuple):
    """A choice that is told only if the rules do not go on to tell it themselves."""

    text: str
    is_told_by: Callable[[Event], bool]
    asked: tuple[str, str]  # the question's place, and the player
    answer: str
    in_short: str  # for when the next message shows what the answer was for
    is_repeated_by: Callable[[Event], bool]  # a stricter test, for a message that comes after other choices


class ExampleNarrator(Script):
    def begin_example(self, rules: Rules, place: str, log: list[Event]) -> None:
        super().begin_example(rules, place, log)
        self.episodes: list[Episode] = []
        self._throws: list[list[Die]] = []
        self._choices: list[_Choice] = []  # answers to one question, which is asked again and again
        self._last_event: Event | None = None
        self._recent: list[tuple[_Choice, Moment]] = []  # told since the last roll, or the last run of messages
        self._has_heard = False  # a message, since the last question

    def attempt(self, place: str, refusal: str | None, step: Callable[..., object], *arguments: object) -> None:
        assert isinstance(self, BaseState)
        before = self._rules.copy_state(self)
        self.episodes.append(episode := Episode(place, (step, *arguments), before, before))
        self._throws = []
        self._last_event = None
        self._recent = []
        super().attempt(place, refusal, step, *arguments)
        self._tell_choice()
        self._tell_throws()
        episode.after = self._rules.copy_state(self)

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        faces = super().roll(count, sides)
        self._tell_choice()
        self._recent = []
        self._throws += [[(sides, face) for face in faces]] * bool(faces)
        return faces

    def tell(self, event: Event) -> None:
        self._choices = [
            choice._replace(text=choice.in_short) if choice.answer in event.territories else choice
            for choice in self._choices
            if not choice.is_told_by(event)
        ]
        self._tell_choice()
        episode = self.episodes[-1]
        self._has_heard = True
        repeated = [moment for choice, moment in self._recent if choice.is_repeated_by(event)]
        episode.moments[:] = [each for each in episode.moments if not any(each is other for other in repeated)]
        if event.values.get("round") == 0:  # an example runs outside any round
            return
        dice = in_the_order_told([each for throw in self._throws for each in throw], _faces_in(event))
        if dice:
            self._throws = []
        self._tell_throws(event)
        text = with_singulars(event.text)
        if self._last_event and self._are_twins(event, self._last_event) and not episode.moments[-1].dice:
            text = max(text, episode.moments.pop().text, key=len)
        self._add(text, dice)
        self._last_event = event
        episode.territories.update(event.territories)
        episode.shows.add(event.place)
        episode.steps.add(event.steps[-1])

    def _are_twins(self, event: Event, last: Event) -> bool:
        """Say whether two events tell one thing: in full to some players, and in part to the others."""
        players = range(len(self._rules.player.members))
        is_shared = any(event.reaches(1 << player) and last.reaches(1 << player) for player in players)
        return not is_shared and event.place != last.place and event.text.split()[:2] == last.text.split()[:2]

    def _add(self, text: str, dice: Sequence[Die] = ()) -> None:
        self.episodes[-1].moments.append(Moment(text.rstrip("."), tuple(die(*each) for each in dice)))
        self._last_event = None

    def _tell_choice(self) -> None:
        for choice in self._choices:
            self._add(choice.text)
            self._recent.append((choice, self.episodes[-1].moments[-1]))
        self._choices = []

    def _tell_throws(self, sequel: Event | None = None) -> None:
        throws = self._throws if len(self._throws) <= FEW_THROWS else [[x for throw in self._throws for x in throw]]
        for at, throw in enumerate(throws):
            lead = "The next roll is" if at else "The first roll is" if throws[1:] else "The roll is"
            self._add(f"{lead} {', '.join(str(face) for _, face in throw)}", throw)
        if sequel and throws and throws is self._throws:
            episode = self.episodes[-1]
            episode.bare_throws.append(BareThrows(episode.moments[-len(throws) :], sequel.steps[-1], sequel.place))
        self._throws = []

    def next_answer(self, question: Question, context: Sequence[Any]) -> list[int]:
        assert isinstance(self, BaseState)
        player = self._rules.player.show(context[0])
        asked = (question.place, player)
        if self._has_heard:
            self._recent, self._has_heard = [], False
        if question.actions or any(choice.asked != asked for choice in self._choices):
            self._tell_choice()
        self._tell_throws()
        episode = self.episodes[-1]
        prompt = question.prompt(self, *context) if question.prompt else ""
        wish = list(self.queues["choose"])
        try:
            answer = super().next_answer(question, context)
        except IllegalMove as refused:
            self._tell_choice()
            given = wish[: len(wish) - len(self.queues["choose"])]
            tried = _told(question, player, prompt, _as_said(question, given), is_refused=True)
            self._add(f"{tried}: “{refused.sentence.rstrip('.')}”" if refused.requirement else tried)
            episode.is_refused = True
            episode.territories.update(value for value in given if isinstance(value, str))
            episode.shows.add(question.place)
            raise
        words = [question.shape_after(answer[:at]).show(value) for at, value in enumerate(answer)]
        words = [question.label(self, *context, answer[0])] if question.label else words
        move = question.export(answer)
        episode.territories.update(value for value in move if isinstance(value, str))

        def is_told_by(event: Event) -> bool:
            if question.actions:
                if any(type(value) is int and value not in event.numbers for value in move[1:]):
                    return False
                return bool(move[1:]) or any(step.endswith(f".{move[0]}") for step in event.steps)
            if isinstance(move[0], bool):
                verb = event.text.removeprefix(f"{player} ").split(" ")[0].removesuffix("s")
                return move[0] and event.text.startswith(player) and f"you {verb}" in prompt
            values = [x for value in event.values.values() for x in (value if isinstance(value, list) else [value])]
            values = values if isinstance(move[0], str) else list(event.values.values())  # a die may match by chance
            return any(type(value) is type(move[0]) and value == move[0] for value in values) and player in event.text

        def is_repeated_by(event: Event) -> bool:
            if not question.actions:
                said = re.match(rf"{re.escape(player)} (\w+?)s?\b", event.text)
                return bool(said and re.search(rf"\byou {said[1]}\b", prompt)) and is_told_by(event)
            if not move[1:]:  # "ask for card" is told by a message about a card
                return " " in words[0] and player in event.text and words[0].split()[-1] in event.text.split()
            told = [x for value in event.values.values() for x in (value if isinstance(value, list) else [value])]
            is_all_there = all(any(type(x) is type(value) and x == value for x in told) for value in move[1:])
            return is_all_there and player in event.text and any(isinstance(value, str) for value in move[1:])

        if question.actions or len(question.options(self, context, ())) > 1:
            text = _told(question, player, prompt, words)
            in_short = f"{player} chooses {words[0]}" if text.startswith("Asked “") else text
            self._choices.append(_Choice(text, is_told_by, asked, str(move[0]), in_short, is_repeated_by))
        return answer


def _faces_in(event: Event) -> list[int]:
    """List the numbers that may be faces of dice. In "Red scores 1 hit", a 1 matches a die only by chance."""
    if re.search(r"\b(roll|throw|die\b|dice)", event.text):
        return event.numbers
    return [face for value in event.values.values() if isinstance(value, list) for face in value if type(face) is int]


def _told(question: Question, player: str, prompt: str, words: list[str], is_refused: bool = False) -> str:
    if not question.actions:
        return answered(player, prompt, words[0], is_refused)
    stages = next((move.stages for move in question.moves if spaced(move.name) == words[0]), ())
    return acted(player, words[0], stages, words[1:], is_refused)


def _as_said(question: Question, given: list[Any]) -> list[str]:
    """Word an answer that was refused. A record is a tuple, which has its own wording if its fields are sound."""
    moves = (move for move in question.moves if not question.actions or move.name == given[0])
    shapes = [None] * bool(question.actions) + [stage.shape for move in moves for stage in move.stages]

    def said(value: Any, shape: Shape | None) -> str:
        with suppress(ValueError):
            if shape:
                words = shape.show(shape.parse(value))
                return f"“{words}”" if isinstance(value, tuple) else words
        return f"({', '.join(said(part, None) for part in value)})" if isinstance(value, tuple) else spaced(str(value))

    return [said(value, shapes[at] if at < len(shapes) else None) for at, value in enumerate(given)]
