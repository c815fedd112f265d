"""The routes of the start page, which are for the host."""

from __future__ import annotations

import secrets

from starlette.exceptions import HTTPException

from rulec.findings import SpecError
from rulec.play.opponents import menu
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web.payloads import Json, chores, field, find_seat
from rulec.play.web.store import MatchStore


class StartRoutes:
    def __init__(self, store: MatchStore, key: str) -> None:
        self.store = store
        self._key = key
        self.calls = [self.offers, self.version, self.check, self.start, self.again]

    def _require_key(self, payload: Json) -> None:
        if self._key and not secrets.compare_digest(ascii(payload.get("key")), ascii(self._key)):
            raise HTTPException(403, "Only the host can start games. Ask them for the link to your seat")

    async def offers(self, payload: Json) -> Json:
        self._require_key(payload)
        games = await self.store.run_in_thread(lambda: list(self.store.games()))
        return await self.store.run_in_thread(self.store.catalogue.offers) | {"games": games, "shared": bool(self._key)}

    async def version(self, payload: Json) -> Json:
        self._require_key(payload)
        return {"version": self.store.catalogue.version()}

    async def check(self, payload: Json) -> Json:
        self._require_key(payload)
        return await check_rules(self.store, payload)

    async def start(self, payload: Json) -> Json:
        self._require_key(payload)
        seats = [Seat(field(s, "bot", str), field(s, "human", bool), chores(s)) for s in field(payload, "seats", list)]
        seed = field(payload, "seed", str).strip()
        if seed and not (seed.isdecimal() and len(seed) < 20):
            raise ValueError("A seed is a whole number of up to 19 digits. Leave it empty for a new one")
        return await self.store.start(payload, seats, int(seed) if seed else None)

    async def again(self, payload: Json) -> Json:
        """Start a new game with the same seats, and with the rules as they stand now."""
        self._require_key(payload)
        match, _ = await find_seat(self.store, payload)
        seats = [Seat(s.bot, s.human, [c for c in s.left_to_bot if c != "everything"]) for s in match.seats.values()]
        return await self.store.start(match.table.get("choice"), seats, None)


async def check_rules(store: MatchStore, payload: object) -> Json:
    choice = store.catalogue.choice(payload)
    findings = await store.catalogue.findings(choice)
    try:
        engine = (
            table_rules := await store.run_in_thread(lambda: table_rules_of(store.catalogue.stack(choice)))
        ).engine
    except SpecError:
        return {"findings": findings, "playable": False}
    seating = {"counts": engine.player_counts, "usual": engine.default_players, "players": engine.player.members}
    people = {count: table_rules.people(count) for count in engine.player_counts}
    bots = await store.run_in_thread(lambda: table_rules.bots_on_offer)
    return {"findings": findings, "playable": True, "bots": bots, "menu": menu(bots), "people": people, **seating}
