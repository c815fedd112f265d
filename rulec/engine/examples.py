"""Running examples, and working out the values in prose, on the Python engine."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from rulec.analysis.effects import EffectFinder
from rulec.engine.python import python_module
from rulec.findings import Finding
from rulec.ir import nodes as n
from rulec.ir import rules as ir
from rulec.lower.lowering import example_name, hole_name, is_one_name, lower
from rulec.lower.together import NOW_CHOOSING
from rulec.runtime.errors import GameOver, IllegalMove, RuleError
from rulec.runtime.events import Event
from rulec.runtime.refusals import Referee
from rulec.runtime.rules import CLOSES_A_PART, OPENS_A_PART, BaseState, Question, Rules
from rulec.runtime.sentences import in_agreement
from rulec.source import Span, whole


class ExampleResult(NamedTuple):
    """How an example went."""

    failure: RuleError | None
    said: list[str]
    state: BaseState


class ExampleRunner:
    def __init__(self, rules: ir.Rules) -> None:
        module = python_module(lower(replace(rules, strategies={}), examples=True))
        self.ir = rules
        self.rules: Rules = module.RULES
        self.functions: dict[str, Callable[..., Any]] = module.FUNCTIONS
        self._new_games: dict[int, BaseState] = {}
        self.effects = EffectFinder(rules)

    def value(self, name: str, players: int, *arguments: Any) -> Any:
        """Call a function of the machine on a game that is not yet set up, and return its value."""
        if players not in self._new_games:
            self._new_games[players] = self.rules.new_state(players, 0)
        self._new_games[players].work = 0
        return self.functions[name](self._new_games[players], *arguments)

    def by_player_count(self, hole: n.Expr) -> dict[str, list[int]]:
        """Map each way that a value in prose reads to the numbers of players for which it reads so."""
        counts: dict[str, list[int]] = {}
        for players in self.ir.seating.counts:
            counts.setdefault(self.value(hole_name(hole), players), []).append(players)
        return counts

    def agreed(self, text: n.Text, counts: Sequence[int]) -> Iterator[str | n.Expr]:
        """Yield the parts of some prose, singular where a value is one for all these numbers of players."""
        names = [is_one_name(part) for part in text.parts if not isinstance(part, str)]
        are_one = [name in self.functions and all(self.value(name, each) == "yes" for each in counts) for name in names]
        return in_agreement(text.parts, are_one)

    def run(self, example: ir.Example, script: type[Script] | None = None) -> ExampleResult:
        log: list[Event] = []
        state = self.rules.state()
        failure = None
        try:
            scripted = type("ScriptedState", (script or Script, self.rules.state), {})
            state = self.rules._replace(state=scripted).new_state(example.players, 0)
            assert isinstance(state, Script)
            state.begin_example(self.rules, str(example.span), log)
            at = next(at for at, other in enumerate(self.ir.examples) if other is example)
            self.functions[example_name(at)](state)
            state.close()
        except RuleError as error:
            failure = error
        return ExampleResult(failure, [event.text for event in log], state)


def as_finding(error: RuleError, rules: ir.Rules) -> Finding:
    """Turn a rule error into a finding at its line of the spec."""
    span = whole(error.file)
    for source in rules.sources:
        if source.name == error.file:
            line = source.lines[error.line - 1]
            start = source.line_starts[error.line - 1]
            span = Span(source, start + len(line) - len(line.lstrip()), start + len(line.rstrip()))
    return Finding(error.code, error.cause, span, f"This happened {error.occasion}." if error.occasion else "")


class Script:
    """A mixin for a game's state that takes dice and answers from the example."""

    def begin_example(self, rules: Rules, place: str, log: list[Event]) -> None:
        self.log = log
        self._rules = rules
        self._place = place
        self._unread = ""
        self.queues: dict[str, deque[Any]] = {"dice": deque(), "choose": deque()}

    def script(self, word: str, values: Sequence[Any]) -> None:
        self.queues[word].extend(values)
        self._unread = word

    def close(self) -> None:
        """Fail if nothing ran after the last `dice` or `choose`. Values may be left over, to show they are unneeded."""
        if self._unread:
            raise self._failure(f"Nothing runs after `{self._unread}`, so it is never used")

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        dice = self.queues["dice"]
        self._unread = ""
        if len(dice) < count:
            raise self._failure(f"More dice are rolled than `dice` gives: {count} wanted, and {len(dice)} left")
        faces = tuple(dice.popleft() for _ in range(count))
        if wrong := [face for face in faces if not 1 <= face <= sides]:
            raise self._failure(f"`dice` gives {wrong[0]} for a die with {sides} sides")
        return faces

    def roll_sorted(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(sorted(self.roll(count, sides), reverse=True))

    def attempt(self, place: str, refusal: str | None, step: Callable[..., Any], *arguments: Any) -> None:
        self._place = place
        self._unread = ""
        for field in (field for field in self._rules.layout if field.name == NOW_CHOOSING):
            setattr(self, field.attribute, 0)  # an earlier step may have run out of answers in someone's part
        try:
            if isinstance(running := step(self, *arguments), Generator):
                self._answer_all(running)
        except (GameOver, StopIteration):
            pass
        except IllegalMove as refused:
            self.queues["choose"].clear()
            if refusal is None:
                raise self._failure(f"An answer from `choose` is refused: {refused}") from None
            if refusal not in ("", refused.requirement):
                raise self._failure(f"This is refused, but not by `{refusal}`: {refused}") from None
            return
        if refusal is not None:
            raise self._failure("This should be refused, but every answer is accepted")

    def _answer_all(self, running: Generator[Any, Any, Any]) -> None:
        """Answer a step's questions from `choose`, until a phase wants an action and `choose` has none left."""
        number, *context = next(running)
        while self.queues["choose"] or not self._rules.questions[number].actions:
            question = self._rules.questions[number]
            assert isinstance(self, BaseState)
            is_asked = not (question.is_for(OPENS_A_PART) or question.is_for(CLOSES_A_PART))
            answer = self.next_answer(question, context) if is_asked else question.options(self, context, ())
            number, *context = running.send(question.padded(answer))

    def next_answer(self, question: Question, context: Sequence[Any]) -> list[int]:
        state = self
        answers = self.queues["choose"]
        assert isinstance(state, BaseState)
        named = [move for move in question.moves if answers and move.name == answers[0]] if question.actions else []
        given = [answers.popleft() for _ in range(min(len(answers), 1 + len(named[0].stages) if named else 1))]
        referee = Referee(question, partial(question.options, state, context), lambda: (state, context))
        answer = referee.extend((), given)
        if not question.is_complete(answer):
            wanted = f'"{question.prompt(state, *context)}"' if question.prompt else f"the rest of `{given[0]}`"
            raise self._failure(f"`choose` has no answer left for {wanted} ({question.place})")
        return answer

    def _failure(self, cause: str) -> RuleError:
        return RuleError("example-failed", self._place, cause)
