"""The routes of the start page, which are for the host."""

from __future__ import annotations

import secrets
from urllib.parse import quote

from starlette.exceptions import HTTPException

from rulec.findings import SpecError
from rulec.play.clock import SECONDS
from rulec.play.opponents import menu
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web import listing
from rulec.play.web.payloads import Json, chores, field, find_seat
from rulec.play.web.store import MatchStore

LISTED_GAMES = 30  # until the page asks for more


class StartRoutes:
    def __init__(self, store: MatchStore, key: str, address: str) -> None:
        self._address = address
        self.store = store
        self._key = key
        self.calls = [self.offers, self.version, self.check, self.start, self.again]
        self.calls += [self.invite, self.remove, self.restore]

    def _require_key(self, payload: Json) -> None:
        if self._key and not secrets.compare_digest(ascii(payload.get("key")), ascii(self._key)):
            raise HTTPException(403, "Only the host can start games. Ask them for the link to your seat")

    async def offers(self, payload: Json) -> Json:
        self._require_key(payload)
        most = max(0, field({"most": LISTED_GAMES} | payload, "most", int))
        paths = listing.newest_first(self.store.folder)
        games = await self.store.run_in_thread(lambda: list(listing.summaries(paths[:most])))
        saved = {"games": [self._as_seated(game, payload) for game in games], "older": len(paths[most:])}
        return await self.store.run_in_thread(self.store.catalogue.offers) | saved | {"shared": bool(self._key)}

    def _as_seated(self, game: Json, payload: Json) -> Json:
        """Keep the other people's links from a page that has sat at one seat. With a key, it is the host's."""
        own = field({"seated": {}} | payload, "seated", dict).get(game["game"])
        if self._key or not isinstance(own, list) or "seats" not in game:
            return game
        return game | {"seats": [seat for seat in game["seats"] if seat["token"] in own], "is_seated": True}

    async def invite(self, payload: Json) -> Json:
        """List each person's link as another device would open it, with its QR code, if another device can."""
        self._require_key(payload)
        path = self.store.path_of(field(payload, "game", str))
        game = self._as_seated(listing.seat_links(path.stem, listing.table_in(path)), payload)
        for seat in game["seats"] if self._address else ():
            seat["link"] = f"{self._address}/table#{quote(path.stem, safe='')}/{quote(seat['token'], safe='')}"
            seat["code"] = _qr_code(seat["link"])
        return game

    async def remove(self, payload: Json) -> Json:
        self._require_key(payload)
        return {"kept": await self.store.remove(field(payload, "game", str))}

    async def restore(self, payload: Json) -> Json:
        self._require_key(payload)
        self.store.restore(field(payload, "kept", str))
        return {}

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
        clock = None if payload.get("clock") is None else field(payload, "clock", int)
        if clock is not None and clock not in SECONDS:
            raise ValueError(f"A clock allows from {SECONDS[0]} to {SECONDS[-1]:,} seconds for a move")
        if payload.get("version") not in (None, self.store.catalogue.version()):
            raise ValueError("The rules have just been edited. Start when they have been checked again")
        return await self.store.start(payload, seats, int(seed) if seed else None, clock)

    async def again(self, payload: Json) -> Json:
        """Start a new game with the same seats, and with the rules as they stand now."""
        self._require_key(payload)
        match, _ = await find_seat(self.store, payload)
        catalogue = self.store.catalogue
        if catalogue.is_edited(match.table_rules.stack):
            findings = await catalogue.findings(catalogue.choice(match.table.get("choice")))
            if errors := [finding["message"] for finding in findings if finding["severity"] == "error"]:
                raise ValueError(f"The edited rules have an error: {errors[0]}")
        seats = [Seat(s.bot, s.human, [c for c in s.left_to_bot if c != "everything"]) for s in match.seats.values()]
        return await self.store.start(match.table.get("choice"), seats, None, match.table.get("clock"))


def _qr_code(link: str) -> str:
    import segno  # a table with no other devices does without it

    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)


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
