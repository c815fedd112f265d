"""Whether the rules have their own way for a player to give up."""

from __future__ import annotations

from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir.conventions import IS_UNATTENDED
from rulec.play.match import Match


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
