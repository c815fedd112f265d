"""Who sits at a seat, and what they leave to its bot."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulec.runtime.errors import SaveError
from rulec.runtime.saves import entry

CHORES = ("routine_set_up", "set_up", "routine_defence", "defence", "everything")


@dataclass
class Seat:
    bot: str
    human: bool
    left_to_bot: list[str] = field(default_factory=list)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(18))  # whoever has it may sit here
    resigned: int | None = None  # the round in which the seat went to its bot for good
    is_away: bool = False  # the clock has run out. This is not saved, so a person is back when their game is opened

    @property
    def is_played_by_bot(self) -> bool:
        return not self.human or "everything" in self.left_to_bot or self.is_away or self.resigned is not None

    def stored(self, with_token: bool) -> dict[str, object]:
        always = {"bot": self.bot, "human": self.human, "left_to_bot": self.left_to_bot}
        resigned = {} if self.resigned is None else {"resigned": self.resigned}
        return {**always, "token": self.token if with_token else "", **resigned}

    @classmethod
    def read(cls, stored: object, bots: list[str]) -> Seat:
        if not isinstance(stored, dict):
            raise SaveError("This saved game is damaged: a seat is missing")
        seat = cls(entry(stored, "bot", str), entry(stored, "human", bool), entry(stored, "left_to_bot", list))
        if seat.bot not in bots or not all(chore in CHORES for chore in seat.left_to_bot):
            raise SaveError(f"This saved game is damaged: no seat can be played by {seat.bot[:40]!r} in that way")
        seat.token = entry({"token": ""} | stored, "token", str) or seat.token
        seat.resigned = entry(stored, "resigned", int) if "resigned" in stored else None
        return seat


def seated(seats: Mapping[str, Seat], people: Sequence[Sequence[str]]) -> dict[str, Seat]:
    """Give whoever has one of a group of seats all of them."""
    taken = dict(seats)
    for group in people:
        if person := next((seats[name] for name in group if seats[name].human), None):
            taken |= {name: replace(person, bot=seats[name].bot, token=seats[name].token) for name in group}
    return taken
