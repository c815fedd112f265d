"""Whose time is running at a table with a clock, and the bots that stand in for those whose time is up."""

from __future__ import annotations

from dataclasses import replace

from rulec.play.match import Match
from rulec.play.seats import seated


def on_the_clock(match: Match) -> list[str]:
    """List the players whose time is running. The last person at the table keeps nobody waiting."""
    present = sum(not match.seats[own[0]].is_played_by_bot for own in match.people)
    return list(filter(match.is_waiting_for, match.game.waiting)) if match.clock and present > 1 else []


def wind_clock(match: Match, player: str) -> None:
    """Give a person their full time again. The clock is for those who have gone, not for those who think."""
    if match.clock:
        match.clock.wind(match.own_seats(player))


def keep_time(match: Match, now: float) -> None:
    """Run the clock, if there is one, and let bots stand in for those whose time is up."""
    if not match.clock:
        return
    awaited = {player: match.stamp_of(player) for player in on_the_clock(match)}
    for player in match.clock.tick(awaited, now):
        if player in on_the_clock(match) and (person := match.person_at(player)):
            match.seats = seated(match.seats | {person: replace(match.seats[person], is_away=True)}, match.people)
            wind_clock(match, player)  # for when they are back
