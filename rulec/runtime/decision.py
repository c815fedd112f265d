"""The choice that a game waits for, as a player is shown it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from rulec.runtime.core import Pending
from rulec.runtime.rules import Position, Rules
from rulec.runtime.sentences import as_sentence
from rulec.runtime.shapes import Shape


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
            return self._worded(self._question.heading, (), ())
        move, values = self._question.split(self._partial)
        return self._worded(move.stages[len(values)].prompt, [stage.shape for stage in move.stages], values)

    def _worded(self, prompt: Sequence[str | int], shapes: Sequence[Shape], values: Sequence[int]) -> str:
        known = list(zip((*self._question.context, *shapes), (*self._position()[1], *values), strict=False))
        return as_sentence(*(part if isinstance(part, str) else known[part] for part in prompt))

    def label(self, option: Any) -> str:
        """Say how one of `legal_moves()` reads to a person."""
        shape = self._question.shape_after(self._partial)
        if self._question.label:
            state, context = self._position()
            return self._question.label(state, *context, shape.parse(option))
        return shape.show(shape.parse(option))

    @property
    def has_labels(self) -> bool:
        """Whether the rules give the options words of their own."""
        return self._question.label is not None

    def __repr__(self) -> str:
        return f"Decision(player={self.player!r}, phase={self.phase!r}, prompt={self.prompt!r})"
