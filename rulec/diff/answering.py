"""Players who between them try most things: bots, players at random, and players who do as little as they can."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from rulec.diff.games import Game
from rulec.ir import nodes as n
from rulec.runtime.rules import CLOSES_A_PART, OPENS_A_PART, BaseState, Question


@dataclass(frozen=True)
class Manner:
    strategy: str
    whim: float = 0.0  # the share of answers that are given at random
    is_idle: bool = False  # whether it ends each phase as soon as it can
    favourites: Collection[str] = ()  # actions that it takes whenever it can, each as `phase.action`

    def answer(
        self, game: Game, question: Question, state: BaseState, context: Sequence[Any], luck: Random
    ) -> list[int] | None:
        """Return a whole legal answer, or None if there is none."""
        options = question.options(state, context, ())
        if not options:
            return None
        wanted = self._wanted(game, question, options) if question.actions else []
        if not wanted and luck.random() >= self.whim:
            given = getattr(game.rules.strategies[self.strategy], question.answer)(state, *context)
            answer = list(given) if question.width > 1 else [given]
            return answer[: len(question.split(answer)[0].stages) + bool(question.actions)]
        answer = [luck.choice(wanted or options)]
        while not question.is_complete(answer):
            answer.append(luck.choice(question.options(state, context, answer)))
        return answer

    def _wanted(self, game: Game, question: Question, options: list[int]) -> list[int]:
        liked = [at for at in options if f"{question.name}.{question.moves[at].name}" in self.favourites]
        if liked or not self.is_idle:
            return liked
        actions = game.ir.phases[question.name].actions
        return [at for at in options if any(isinstance(x, n.Leave) and x.done for x in actions[at].effect.body)]


def is_for_nobody(question: Question) -> bool:
    """Say whether a question only marks a player's part in choosing together."""
    return question.is_for(OPENS_A_PART) or question.is_for(CLOSES_A_PART)
