"""What a seat is sent of where the players stand."""

from __future__ import annotations

from rulec.play.display import Display
from rulec.play.match import Match
from rulec.play.web.payloads import Json


def standing(match: Match, player: str, display: Display) -> Json:
    game = match.game
    return {
        "sides": list(map(vars, display.sides)),
        "ranking": game.ranking if game.over else None,
        "winners": game.winners,
        "has_odds": match.table_rules.battle.opening is not None,
    }
