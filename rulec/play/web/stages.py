"""What a seat is asked, one stage of a move at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from rulec.play.advice import advice
from rulec.play.display import Display
from rulec.play.live import LiveGame, MoveStage
from rulec.play.match import Match
from rulec.play.web.payloads import Json
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove
from rulec.runtime.shapes import Truth, spaced

MAX_FORM_OPTIONS = 400


def stage_out_of_turn(match: Match, player: str, chosen: Sequence[Any]) -> Json:
    """Describe what is to be chosen next in a move out of turn or, if it is whole, what is to be confirmed."""
    display = match.display(player)
    if found := match.game.stage_out_of_turn(player, chosen):
        return _choice(found, chosen, display)
    words = display.move_words(partial(match.game.stage_out_of_turn, player), chosen)
    return {"chosen": list(chosen), "prompt": f"{player}: {words}?", "how": "confirm"}


def _choice(found: MoveStage, chosen: Sequence[Any], display: Display) -> Json:
    asked: Json = {
        "chosen": list(chosen),
        "prompt": with_singulars(found.decision.prompt),
        "how": "number" if found.is_amount else "buttons",
        "options": (options := found.options[::-1] if isinstance(found.shape, Truth) else found.options),  # yes first
        "last": found.last,
    }
    if asked["how"] != "number":
        asked["labels"] = [display.option(found, option) for option in options]
    return asked


def stage(match: Match, chosen: Sequence[Any], display: Display, player: str | None = None) -> Json:
    """Describe what is to be chosen next. Raises IllegalMove, with the rule's sentence."""
    game = match.game.acting(player)
    found = game.stage(chosen)
    question = game.question
    table_rules = match.table_rules
    if found is None:
        raise IllegalMove("This move is complete")
    asked = _choice(found, chosen, display) | {
        "is_blind": question.secret and len(found.options) == 1 and question.place in table_rules.private_questions,
        "battle": match.starts_battle(chosen, player) and ("rolls" if table_rules.battle.asks_to_go_on else "single"),
    }
    advised = advice(table_rules.rules, game, chosen, found, display)
    asked |= {"note": advised.note, "warning": advised.warning, "starts_low": advised.starts_low}
    asked["barred"] = [{"name": x, "label": display.option(found, x), "why": why} for x, why in advised.barred]
    if _is_on_the_map(found, display):
        asked["how"] = "map"
    if question.actions and not chosen:
        asked["actions"] = [
            {"name": move.name, "label": found.label(move.name), "parts": [spaced(part.name) for part in move.stages]}
            for move in question.moves
        ]
        if display.has_form:
            asked["rows"] = _form_rows(game, found, display)
        elif first := next((name for name in found.options if _is_on_the_map(game.stage([name]), display)), None):
            asked["shortcut"] = stage(match, [first], display, player)
    return asked


def _is_on_the_map(found: MoveStage | None, display: Display) -> bool:
    if found is None or getattr(found.shape, "name", "") != "Territory" or found.decision.has_labels:
        return False
    return any(option in display.lands for option in found.options)


def _form_rows(game: LiveGame, actions: MoveStage, display: Display) -> Json:
    """List every way to complete each action that needs more choices, unless there are too many.

    Each has the `steps` that lead to it: a question, and its answer in words.
    """

    def completions(chosen: list[Any], steps: list[tuple[str, str]]) -> Iterator[Json]:
        if found := game.stage(chosen):
            asked = with_singulars(found.decision.prompt)
            for option in found.options:
                yield from completions([*chosen, option], [*steps, (asked, display.label(found.shape, option))])
        else:
            yield {"move": chosen, "label": ": ".join(answer for _, answer in steps), "steps": steps}

    unfinished = (name for name in actions.options if name not in actions.last)
    rows = {name: list(islice(completions([name], []), MAX_FORM_OPTIONS + 1)) for name in unfinished}
    return {name: row for name, row in rows.items() if len(row) <= MAX_FORM_OPTIONS}
