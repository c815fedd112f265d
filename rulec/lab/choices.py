"""What became of each action and question in a run's first games."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from rulec.engine.counting import Counts, Values
from rulec.engine.shapes import shape_of
from rulec.ir import nodes as n
from rulec.ir.conventions import RANDOM
from rulec.ir.types import Kind, Number
from rulec.lab.plans import Plan
from rulec.lower import machine as m
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import CLOSES_A_PART, OPENS_A_PART
from rulec.source import Span

# Counting slows a game, so it is done by playing the first games again, until about this many decisions are made.
DECISIONS = {"native": 1_500_000, "python": 50_000}
ENOUGH = {"native": 150_000, "python": 2_000}  # once each choice of every house rule has been made


@dataclass(frozen=True)
class Choice:
    name: str  # as a score names it
    what: str  # "action", "parameter" or "question"
    file: str
    line: int
    house_rule: str | None  # the title of the one that brought it into the game
    games: int  # in which it was counted
    offered: int
    scored: bool  # by every bot at the table
    unscored_by: list[str]
    answers: dict[str, int]  # the times that each was given. An action's are "taken" and "passed over"
    mean: float | None  # of a number


def choices_in(plan: Plan) -> list[Choice]:
    """Count a plan's choices. Only strategies are counted, so there are none if a seat has another sort of bot."""
    if not plan.is_all_compiled:
        return []
    counts = plan.engine.new_counts(plan.batch)
    games = 0
    with suppress(RuleError):  # in a requirement of an action that no bot looks into
        while games < plan.batch.games and counts.decisions < DECISIONS[plan.engine.name]:
            more = min(1 + games // 4, plan.batch.games - games)
            plan.engine.count(plan.batch._replace(first=games, games=more), counts)
            games += more
            is_enough = counts.decisions >= ENOUGH[plan.engine.name]
            if is_enough and all(map(_was_made, _Reading(plan, counts, games).choices())):
                break
    return list(_Reading(plan, counts, games).choices())


def _was_made(choice: Choice) -> bool:
    return not choice.house_rule or bool(choice.answers.get("taken", choice.offered))


class _Reading:
    def __init__(self, plan: Plan, counts: Counts, games: int) -> None:
        self._rules = plan.engine.ir
        self._stack = plan.engine.stack
        self._counts = counts
        self._games = games
        strategies = self._rules.strategies
        self._scores = {bot: {s.subject: s for s in strategies[bot].scores} for bot in plan.batch.bots}

    def choices(self) -> Iterator[Choice]:
        for number, question in enumerate(self._counts.questions):
            if question.actions:
                yield from self._of_a_phase(number, question)
            elif question.moves[0].name not in (OPENS_A_PART, CLOSES_A_PART):
                local = question.moves[0].stages[0].local
                unscored = [bot for bot, scores in self._scores.items() if local not in scores]
                name = self._rules.identity(question.name).written
                yield self._values(name, "question", question.span, local, unscored, (number, 0, 0))

    def _of_a_phase(self, number: int, question: m.Question) -> Iterator[Choice]:
        phase = self._rules.phases[question.name]
        for at, action in enumerate(() if phase.is_any_time else phase.actions):
            key = action.effect.name
            name = self._rules.identity(key).written
            offered, taken = self._counts.offered(number, at), self._counts.taken(number, at)
            unscored = [bot for bot, scores in self._scores.items() if key not in scores]
            answers = {"taken": taken, "passed over": offered - taken}
            yield self._choice(name, "action", action.span, offered, unscored, answers)
            for stage, local in enumerate(choice.locals[0] for choice in action.choices):
                unscored = [
                    bot
                    for bot, scores in self._scores.items()
                    if local not in scores and not (key in scores and scores[key].depth > stage)
                ]
                place = (number, at, stage)
                yield self._values(f"{name}.{local.name}", "parameter", action.span, local, unscored, place)

    def _values(
        self, name: str, what: str, span: Span, local: n.Local, unscored: list[str], place: tuple[int, int, int]
    ) -> Choice:
        offered = self._counts.taken(*place[:2])
        values = self._counts.values(*place)
        mean = values.total / offered if offered and isinstance(local.type, Number) else None
        return self._choice(name, what, span, offered, unscored, _answers(local, values), mean)

    def _choice(
        self,
        name: str,
        what: str,
        span: Span,
        offered: int,
        unscored: list[str],
        answers: dict[str, int],
        mean: float | None = None,
    ) -> Choice:
        house_rule = self._stack.rule_of(span) if self._stack else None
        place = span.source.name, span.line, house_rule.title if house_rule else None
        return Choice(name, what, *place, self._games, offered, not unscored, unscored, answers, mean)


def _answers(local: n.Local, values: Values) -> dict[str, int]:
    if isinstance(local.type, Number):
        named = {"less": values.below, **{str(at): x for at, x in enumerate(values.times)}, "more": values.above}
        return {name: times for name, times in named.items() if times}
    if isinstance(local.type, Kind) and not values.above:
        shape = shape_of(local.type)
        return {shape.show(at): times for at, times in enumerate(values.times) if times}
    return {}


def warnings_about(choices: list[Choice]) -> Iterator[str]:
    """Yield a sentence for each house rule's choice that the bots did not really make."""
    idle = {each.name for each in choices if each.what == "action" and not each.answers["taken"]}
    for each in (each for each in choices if each.house_rule and each.name.rpartition(".")[0] not in idle):
        bots = [bot for bot in each.unscored_by if bot != RANDOM]
        subject = f"{each.file}:{each.line}: The {each.what} `{each.name}` of “{each.house_rule}”"
        reason = f"as there is no score for it in {' or '.join(f'`{bot}`' for bot in bots)}"
        if not each.offered:
            yield f"{subject} never came up in {each.games:,} game{'s' * (each.games != 1)}."
        elif each.name in idle:
            yield f"{subject} was offered {each.offered:,} times and never taken{f', {reason}' * bool(bots)}."
        elif bots and each.what == "action":
            yield f"{subject} was taken at random, on {each.answers['taken']:,} of {each.offered:,} offers, {reason}."
        elif bots:
            yield f"{subject} was answered at random, {reason}."
