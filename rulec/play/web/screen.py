"""All that is sent to a seat. It is made from that player's view, events and decision, and from nothing else."""

from __future__ import annotations

from rulec.play.display import Display
from rulec.play.match import Match
from rulec.play.web.company import company
from rulec.play.web.payloads import Json
from rulec.play.web.stages import stage
from rulec.play.web.standing import standing
from rulec.play.web.story import story_so_far
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import RuleError

MAX_EVENTS_SHOWN = 400


def screen(match: Match, player: str, story_seat: str | None = None) -> Json:
    """With `story_seat`, the page keeps that seat's whole story, and so is not sent the log."""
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
        "bots": bots,
        "only_bots": len(bots) == len(match.seats),
        "lands": {name: vars(land) for name, land in display.lands.items()},
        "facts": display.facts,
        "form": display.form,
        "has_form": display.has_form,
        "key": display.key,
        "token_key": display.token_key,
        "lists": display.lists,
        "secrets": match.has_several_people and (game.is_together or _has_secrets(match, display)),
        "out_of_turn": _out_of_turn(match, player) if game.rules.any_time and seat.human and not game.over else None,
        "broken": match.error and public_error_message(match.error),
    }
    seen |= standing(match, player, display) | company(match, player)
    if story_seat:
        seen |= story_so_far(match, story_seat, player, display)
    else:
        events = game.recent_events(player, MAX_EVENTS_SHOWN)
        seen["log"] = [[with_singulars(event.text), table_rules.dice_of(event)] for event in events]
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


def _action_label(match: Match, player: str, action: str) -> str:
    actions = match.game.stage_out_of_turn(player, [])
    assert actions
    return actions.label(action)


def _out_of_turn(match: Match, player: str) -> list[Json]:
    """List what each of a person's seats may do out of turn. `made` keeps a repeated request from doing it twice."""
    return [
        {
            "player": own,
            "made": match.interruptions_by(own),
            "actions": [
                {"name": name, "label": _action_label(match, own, name)} for name in match.game.interruptions(own)
            ],
        }
        for own in match.own_seats(player)
    ]
