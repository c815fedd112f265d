"""A move that its player is in the middle of, and that the rules have so far carried out only in part."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from rulec.play.display import Display
from rulec.play.live import LiveGame
from rulec.play.story.entries import Story
from rulec.runtime.errors import RuleError
from rulec.runtime.events import values_of_kind


def draft(game: LiveGame, story: Story, display: Display, ends: Sequence[str]) -> dict[str, Any] | None:
    """Describe the two territories as they were before the move, and what is on its way between them.

    `ends` are those of the battle that has just been won, if the move is into its territory.
    """
    places = list(dict.fromkeys(_answered(game, "Territory"))) or list(ends)
    if not game.unspoken or len(places) != 2 or not all(name in display.lands for name in places):
        return None
    with suppress(RuleError):
        before = story.display_at(game.before_unspoken)
        amount = [str(number) for number in _answered(game, None) if type(number) is int][:1]
        figure = " · ".join(dict.fromkeys([*amount, *display.arrivals(before, places[1])]))
        return {"places": places, "figure": figure, "lands": {name: vars(before.lands[name]) for name in places}}
    return None


def _answered(game: LiveGame, kind: str | None) -> Iterator[Any]:
    for (question, _), values in game.unspoken:
        for at, value in enumerate(question.export(values[: len(question.split(values)[0].stages) + 1])):
            yield from values_of_kind(kind, question.shape_after(values[:at]), value)
