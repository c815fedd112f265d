"""All that is sent to a seat. It is made from that player's view, events and decision, and from nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from rulec.play.display import Display
from rulec.play.live import MoveStage
from rulec.play.match import Match
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.shapes import Numbers, Truth, spaced

MAX_EVENTS_SHOWN = 400
MAX_FORM_OPTIONS = 400
Json = dict[str, Any]


def screen(match: Match, player: str) -> Json:
    game = match.game
    display = match.display(player)
    table_rules = match.table_rules
    seen = {
        "title": table_rules.rules.full_title,
        "player": player,
        "round": game.round,
        "mover": game.mover,
        "busy": match.waits_for_bot,
        "chores": match.seats[player].left_to_bot if match.seats[player].human else ["everything"],
        "bots": [name for name, seat in match.seats.items() if seat.is_played_by_bot],
        "only_bots": all(seat.is_played_by_bot for seat in match.seats.values()),
        "lands": {name: vars(land) for name, land in display.lands.items()},
        "sides": list(map(vars, display.sides)),
        "facts": display.facts,
        "form": display.form,
        "has_form": display.has_form,
        "key": display.key,
        "log": [
            [with_singulars(event.text), table_rules.dice_of(event)]
            for event in game.recent_events(player, MAX_EVENTS_SHOWN)
        ],
        "has_odds": table_rules.battle.opening is not None,
        "secrets": sum(seat.human for seat in match.seats.values()) > 1 and _has_secrets(match, player, display),
        "ranking": game.ranking if game.over else None,
        "winners": game.winners,
        "broken": match.error and public_error_message(match.error),
    }
    if match.is_waiting_for(player):
        seen |= {"stamp": match.stamp, "undo": match.can_undo(player), "stage": stage(match, (), display)}
    return seen


def public_error_message(error: RuleError) -> str:
    """Describe a rule error without its cause, which may quote a secret."""
    return f"The rules break down at {error.place} ({error.code}). The server's terminal says more"


def _has_secrets(match: Match, player: str, own: Display) -> bool:
    public = match.display(None)
    return (own.sides, own.lands, own.facts, own.form) != (public.sides, public.lands, public.facts, public.form)


def stage(match: Match, chosen: Sequence[Any], display: Display) -> Json:
    """Describe what is to be chosen next. Raises IllegalMove, with the rule's sentence."""
    found = match.game.stage(chosen)
    question = match.game.question
    if found is None:
        raise IllegalMove("This move is complete")
    asked: Json = {
        "chosen": list(chosen),
        "prompt": with_singulars(found.decision.prompt),
        "how": "map" if _is_on_the_map(found) else "number" if isinstance(found.shape, Numbers) else "buttons",
        "options": (options := found.options[::-1] if isinstance(found.shape, Truth) else found.options),  # yes first
        "is_blind": question.secret and len(options) == 1 and question.place in match.table_rules.private_questions,
        "last": found.last,
        "battle": match.starts_battle(chosen) and ("rolls" if match.table_rules.battle.asks_to_go_on else "single"),
    }
    if asked["how"] != "number":
        asked["labels"] = [display.label(found.shape, option) for option in options]
    if question.actions and not chosen:
        asked["actions"] = [
            {"name": move.name, "label": spaced(move.name), "parts": [spaced(part.name) for part in move.stages]}
            for move in question.moves
        ]
        if display.has_form:
            asked["rows"] = _form_rows(match, found, display)
        elif first := next((name for name in found.options if _is_on_the_map(match.game.stage([name]))), None):
            asked["shortcut"] = stage(match, [first], display)
    return asked


def _is_on_the_map(found: MoveStage | None) -> bool:
    return found is not None and getattr(found.shape, "name", "") == "Territory"


def _form_rows(match: Match, actions: MoveStage, display: Display) -> Json:
    """List every way to complete each action that needs more choices, unless there are too many."""

    def completions(chosen: list[Any], labels: list[str]) -> Iterator[Json]:
        if found := match.game.stage(chosen):
            for option in found.options:
                yield from completions([*chosen, option], [*labels, display.label(found.shape, option)])
        else:
            yield {"move": chosen, "label": ": ".join(labels)}

    unfinished = (name for name in actions.options if name not in actions.last)
    rows = {name: list(islice(completions([name], []), MAX_FORM_OPTIONS + 1)) for name in unfinished}
    return {name: row for name, row in rows.items() if len(row) <= MAX_FORM_OPTIONS}
