"""What a seat is sent of the people at its table."""

from __future__ import annotations

import hashlib
import random
from math import ceil

from rulec.play.match import Match
from rulec.play.messages import MAX_LENGTH
from rulec.play.messaging import messages_for
from rulec.play.resigning import rules_offer_resigning
from rulec.play.routine import routine_of
from rulec.play.timekeeping import on_the_clock
from rulec.play.web.payloads import Json

CLOCK_STEP = 10  # seconds; the screen is sent again whenever it changes
LEAST_PAUSE, MEAN_EXTRA_PAUSE, LONGEST_PAUSE = 2.5, 1.5, 12.0
BRIEF = 0.3  # of a pause, where only the fog hides that there was no choice


def company(match: Match, player: str) -> Json:
    seat = match.seat_of(player)
    heard = messages_for(match, player)
    is_playing = seat.human and seat.resigned is None and not match.game.over
    seen = {
        "chores": seat.left_to_bot if seat.human else ["everything"],
        "company": {
            "person": match.person_at(player),
            "people": [_person(match, own) for own in match.people],
            "can_resign": is_playing and not rules_offer_resigning(match, player),
            "has_chores": routine_of(match.table_rules).chores,
            "clock": _clock(match, player),
            "heard": hashlib.sha256(ascii(heard).encode()).hexdigest()[:16],  # changes when there is more to fetch
            "longest_message": MAX_LENGTH,
            "pause": _pause(match, player),
        },
    }
    return seen | ({"secrets": True} if any(message.to for message in heard) else {})


def _person(match: Match, own: list[str]) -> Json:
    seat = match.seats[own[0]]
    return {"seats": own, "resigned": seat.resigned, "away": seat.is_away, "left": "everything" in seat.left_to_bot}


def _clock(match: Match, player: str) -> Json | None:
    """Tell only a player's own time: another's starts again at each of their moves, which may be secret."""
    if not match.clock:
        return None
    left = match.clock.left(player, match.stamp_of(player)) if player in on_the_clock(match) else None
    return {"seconds": match.clock.seconds, "left": left and ceil(left / CLOCK_STEP) * CLOCK_STEP}


def _pause(match: Match, player: str) -> Json | None:
    """Say how long a question whose options are secret is to stand, and its answer if there is only one.

    The page keeps back any answer for that long, and gives the only one by itself. So the others wait as long for a
    player who has no choice as for one who has.
    """
    if not (match.has_several_people and match.is_waiting_for(player)):
        return None
    answer = match.only_answer(player)
    is_private = match.turns_on_a_secret(player)
    if not (answer or is_private):
        return None
    extra = random.Random(match.stamp_of(player)).expovariate(1 / MEAN_EXTRA_PAUSE)  # only this seat knows its stamp
    seconds = min(LEAST_PAUSE + extra, LONGEST_PAUSE) * (1 if is_private else BRIEF)
    return {"seconds": round(seconds, 2), "answer": answer}
