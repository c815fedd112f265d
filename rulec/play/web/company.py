"""What a seat is sent of who plays it."""

from __future__ import annotations

from rulec.play.match import Match
from rulec.play.web.payloads import Json


def company(match: Match, player: str) -> Json:
    seat = match.seat_of(player)
    return {"chores": seat.left_to_bot if seat.human else ["everything"]}
