"""The routes by which a person writes to the others, resigns, or comes back."""

from __future__ import annotations

from rulec.play.match import Match
from rulec.play.messaging import messages_for, send_message
from rulec.play.resigning import resign, rules_offer_resigning
from rulec.play.timekeeping import wind_clock
from rulec.play.web.payloads import Json, field, find_seat
from rulec.play.web.store import MatchStore
from rulec.runtime.errors import IllegalMove


class CompanyRoutes:
    def __init__(self, store: MatchStore) -> None:
        self.store = store
        self.calls = [self.messages, self.write, self.resign, self.take_back, self.wind]

    async def messages(self, payload: Json) -> Json:
        return _messages(*await find_seat(self.store, payload))

    async def write(self, payload: Json) -> Json:
        match, player = await find_seat(self.store, payload)
        to = None if payload.get("to") is None else field(payload, "to", str)
        send_message(match, player, to, field(payload, "text", str))
        return _messages(match, player)

    async def resign(self, payload: Json) -> Json:
        match, player = await find_seat(self.store, payload)
        if not match.game.over and rules_offer_resigning(match, match.acting_seat(player)):
            raise IllegalMove("These rules have their own way to resign, among the moves at any time")
        resign(match, player)
        return {}

    async def take_back(self, payload: Json) -> Json:
        """Answer with nothing of the seat's, as another person may be looking at this screen."""
        match, player = await find_seat(self.store, payload)
        match.take_back(player)
        return {}

    async def wind(self, payload: Json) -> Json:
        match, player = await find_seat(self.store, payload)
        wind_clock(match, player)
        return {}


def _messages(match: Match, player: str) -> Json:
    return {"messages": list(map(vars, messages_for(match, player)))}
