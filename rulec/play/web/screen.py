"""All that is sent to a seat. It is made from that player's view, events and decision, and from nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from rulec.play.display import Display
from rulec.play.live import LiveGame, MoveStage
from rulec.play.match import Match
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.shapes import Truth, spaced

MAX_EVENTS_SHOWN = 400
MAX_FORM_OPTIONS = 400
Json = dict[str, Any]


def screen(match: Match, player: str) -> Json:
    game = match.game
    display = match.display(player)
    table_rules = match.table_rules
    seat = match.seat_of(player)
    bots = [name for name in match.seats if match.seat_of(name).is_played_by_bot]
    seen = {
        "title": table_rules.rules.full_title,
        "player": player,
        "round": game.round,
        "mover": player if player in game.waiting else game.mover,
        "waiting": game.waiting,
        "together": game.is_together,
        "finished": game.finished,
        "own_seats": match.own_seats(player),
        "busy": match.waits_for_bot,
        "chores": seat.left_to_bot if seat.human else ["everything"],
        "bots": bots,
        "only_bots": len(bots) == len(match.seats),
        "lands": {name: vars(land) for name, land in display.lands.items()},
        "sides": list(map(vars, display.sides)),
        "facts": display.facts,
        "form": display.form,
        "has_form": display.has_form,
        "key": display.key,
        "token_key": display.token_key,
        "lists": display.lists,
        "log": [
            [with_singulars(event.text), table_rules.dice_of(event)]
            for event in game.recent_events(player, MAX_EVENTS_SHOWN)
        ],
        "has_odds": table_rules.battle.opening is not None,
        "secrets": match.has_several_people and (game.is_together or _has_secrets(match, display)),
        "out_of_turn": _out_of_turn(match, player) if game.rules.any_time and seat.human and not game.over else None,
        "ranking": game.ranking if game.over else None,
        "winners": game.winners,
        "broken": match.error and public_error_message(match.error),
    }
    if match.is_waiting_for(player) or match.can_undo(player):
        seen |= {"stamp": match.stamp_of(player), "undo": match.can_undo(player)}
    if match.is_waiting_for(player):
        seen["stage"] = stage(match, (), display, player)
    return seen


def public_error_message(error: RuleError) -> str:
    """Describe a rule error without its cause, which may quote a secret."""
    return f"The rules break down at {error.place} ({error.code}). The server's terminal says more"


def _has_secrets(match: Match, own: Display) -> bool:
    public = match.display(None)
    return (own.sides, own.lands, own.facts, own.form) != (public.sides, public.lands, public.facts, public.form)


def _out_of_turn(match: Match, player: str) -> list[Json]:
    """List what each of a person's seats may do out of turn. `made` keeps a repeated request from doing it twice."""
    return [
        {
            "player": own,
            "made": match.interruptions_by(own),
            "actions": [{"name": name, "label": spaced(name)} for name in match.game.interruptions(own)],
        }
        for own in match.own_seats(player)
    ]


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
    if _is_on_the_map(found, display):
        asked["how"] = "map"
    if question.actions and not chosen:
        asked["actions"] = [
            {"name": move.name, "label": spaced(move.name), "parts": [spaced(part.name) for part in move.stages]}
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
    """List every way to complete each action that needs more choices, unless there are too many."""

    def completions(chosen: list[Any], labels: list[str]) -> Iterator[Json]:
        if found := game.stage(chosen):
            for option in found.options:
                yield from completions([*chosen, option], [*labels, display.label(found.shape, option)])
        else:
            yield {"move": chosen, "label": ": ".join(labels)}

    unfinished = (name for name in actions.options if name not in actions.last)
    rows = {name: list(islice(completions([name], []), MAX_FORM_OPTIONS + 1)) for name in unfinished}
    return {name: row for name, row in rows.items() if len(row) <= MAX_FORM_OPTIONS}
