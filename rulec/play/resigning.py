"""Giving up: by handing a seat to its bot, unless the rules have their own way."""

from __future__ import annotations

from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir.conventions import IS_UNATTENDED
from rulec.play.match import Match
from rulec.runtime.errors import IllegalMove


def resign(match: Match, player: str) -> None:
    """Hand a person's seats to their bot for good. The rules go on as if nothing had happened."""
    if match.game.over or not match.seat_of(player).human:
        raise IllegalMove("The game is over" if match.game.over else f"{player} is played by a bot")
    match.change_seats(player, resigned=match.game.round, is_away=False)
    match.forbid_undo(match.own_seats(player))


def rules_offer_resigning(match: Match, player: str) -> bool:
    """Return whether a player now has a move out of turn, with nothing to choose, that bears on who is unattended."""
    rules = match.table_rules.rules
    if IS_UNATTENDED not in rules.rules or not (offered := match.game.interruptions(player)):
        return False
    read = {part.field for part in beneath(rules, rules.rules[IS_UNATTENDED]) if isinstance(part, n.Read)}
    actions = (action for phase in rules.phases.values() if phase.is_any_time for action in phase.actions)
    return any(
        isinstance(part, n.Assign) and isinstance(part.target, n.Read) and part.target.field in read
        for action in actions
        if action.name in offered and not action.choices
        for part in beneath(rules, action.effect)
    )
