"""Runs one site from a position, and records all that a player would notice."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from rulec.diff.answering import Manner, is_for_nobody
from rulec.diff.games import Game
from rulec.diff.sampling import MARK
from rulec.diff.sites import Site
from rulec.runtime.chance import mix
from rulec.runtime.errors import GameOver, RuleError
from rulec.runtime.events import Event
from rulec.runtime.refusals import STUCK
from rulec.runtime.rules import BaseState, Question
from rulec.runtime.sets import members_of

Move: TypeAlias = tuple[Any, ...]  # as an example gives it, and so the same in every edition
Topic: TypeAlias = tuple[str, str]  # the phase or the choice, and the player
MOST_EVENTS = 2000
MOST_ANSWERS = 400


@dataclass(frozen=True)
class Said:
    text: str
    audience: tuple[str, ...] | None  # None for everyone
    event: Event = field(compare=False)


@dataclass(eq=False)
class Asked:
    game: Game
    question: Question
    player: str
    label: str  # the player's
    state: BaseState
    context: Sequence[Any]
    dice_before: int
    answer: Move | None = None

    @property
    def topic(self) -> Topic:
        return self.question.name if self.question.actions else self.question.moves[0].name, self.player

    def options(self, begun: Move) -> list[Any]:
        """List what can follow the legal start of a move."""
        answer = self.parsed(begun)
        if answer and self.question.is_complete(answer):
            return []
        self.state.work = 0
        values = self.question.options(self.state, self.context, answer)
        self.game.listing += 1 + len(values) // 8
        return list(map(_hashable, self.question.shape_after(answer).export_all(values)))

    def allows(self, move: Move) -> bool:
        return all(value in self.options(move[:at]) for at, value in enumerate(move)) and not self.options(move)

    def parsed(self, move: Move) -> list[int]:
        answer: list[int] = []
        for value in move:
            answer.append(self.question.shape_after(answer).parse(value))
        return answer


class Script(NamedTuple):
    """What settles a run, besides its position."""

    seed: int
    answers: tuple[tuple[Topic, Move], ...] = ()
    horizon: int = 0  # after so many answers, it stops at the next question
    as_example: bool = False  # it picks as an example does, and stops only where an example can


@dataclass
class Run:
    game: Game
    state: BaseState
    record: list[Said | Asked] = field(default_factory=list)
    rolls: list[tuple[int, ...]] = field(default_factory=list)
    sides: set[int] = field(default_factory=set)  # of the dice that were rolled
    error: RuleError | None = None
    waiting: Asked | None = None

    @property
    def answers(self) -> tuple[tuple[Topic, Move], ...]:
        return tuple((each.topic, each.answer) for each in self.record if isinstance(each, Asked) and each.answer)

    @property
    def winners(self) -> list[str] | None:
        """Who has won, or None if the game goes on."""
        names = [self.game.rules.player.members[player] for player in members_of(self.state.winners)]
        return names if any(self.state.place) else None


def run_site(
    game: Game, site: Site, arguments: Sequence[Any], state: BaseState, script: Script, manner: Manner | None = None
) -> Run:
    """Run a site on a copy of a state. Where the script has no answer, `manner` gives one if there is one."""
    own = game.rules._replace(state=_recording(game)).copy_state(state)
    own.log = []
    own.work = 0
    own.dice_stream = game.blank(state.seats.bit_count()).dice_stream
    run = Run(game, own)
    assert isinstance(own, _Recording)
    own.begin(run, script)
    try:
        if isinstance(running := game.functions[site.function](own, *arguments), Generator):
            _answer_all(run, running, site, script, manner)
    except (GameOver, StopIteration):
        pass
    except RuleError as error:
        run.error = error
    return run


def _answer_all(run: Run, running: Generator[Any, Any, Any], site: Site, script: Script, manner: Manner | None) -> None:
    rules = run.game.rules
    left = list(script.answers)
    luck = Random(script.seed) if manner else None
    is_optional = any(phase.name == site.name for phase in run.game.ir.any_time_phases)
    given = 0
    number, *context = next(running)
    while True:
        question = rules.questions[number]
        if is_for_nobody(question):
            number, *context = running.send(question.padded(question.options(run.state, context, ())))
            continue
        player = rules.player.members[context[0]]
        label = rules.player.show(context[0])
        dice_before = sum(map(len, run.rolls))
        asked = Asked(run.game, question, player, label, rules.copy_state(run.state), context, dice_before)
        run.record.append(asked)
        if not (options := asked.options(())) and not is_optional:
            raise RuleError("stuck", question.place, f"{player} {STUCK}")
        must_answer = script.as_example and not question.actions and given < MOST_ANSWERS
        if options and (given < script.horizon or must_answer):
            asked.answer = _scripted(asked, left)
            if asked.answer is None and manner and luck:
                answer = manner.answer(run.game, question, run.state, context, luck) or []
                asked.answer = tuple(map(_hashable, question.export(answer)))
            elif asked.answer is None and not question.actions:
                asked.answer = (options[-1],)
        if not asked.answer:
            run.waiting = asked
            return
        given += 1
        run.state.work = 0
        number, *context = running.send(question.padded(asked.parsed(asked.answer)))


def _scripted(asked: Asked, left: list[tuple[Topic, Move]]) -> Move | None:
    """Take the script's next answer to such a question, wherever it stands, as the editions may ask in other orders."""
    at = next((at for at, (topic, _) in enumerate(left) if topic == asked.topic), None)
    move = None if at is None else left.pop(at)[1]
    return move if move and asked.allows(move) else None


def _hashable(value: Any) -> Any:
    return tuple(map(_hashable, value.values())) if isinstance(value, dict) else value


class _Recording(BaseState):
    """The nth die of a run falls alike in every edition, however the dice are grouped and whatever is picked."""

    __slots__ = ()
    _run: Run
    _script: Script
    _picks: int

    def begin(self, run: Run, script: Script) -> None:
        vars(self).update(_run=run, _script=script, _picks=0)

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        first = (self._script.seed << 32) + sum(map(len, self._run.rolls))
        self._run.rolls.append(tuple((mix(first + at) * sides >> 64) + 1 for at in range(count)))
        self._run.sides.update([sides] * bool(count))
        return self._run.rolls[-1]

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(sorted(self.roll(count, sides), reverse=True))

    def pick(self, options: Sequence[int]) -> int:
        if self._script.as_example:
            return super().pick(options)
        vars(self)["_picks"] += 1
        salt = mix((self._script.seed << 32) - self._picks)
        return min(options, key=lambda option: mix(salt + option))  # so that it seldom matters what else is on offer

    def say(self, audience: int, text: str, *values: Any) -> None:
        if not text.startswith(MARK) and len(self._run.record) < MOST_EVENTS:
            event = Event(self.messages[text], values, audience, self.seats, (), self.round)
            hearers = tuple(self._run.game.rules.player.show(player) for player in members_of(audience & self.seats))
            self._run.record.append(Said(event.text, None if event.public else hearers, event))


@lru_cache(maxsize=8)
def _recording(game: Game) -> type[BaseState]:
    return type("RecordingState", (_Recording, game.rules.state), {})
