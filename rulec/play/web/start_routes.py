"""The routes of the start page, which are for the host."""

from __future__ import annotations

from urllib.parse import quote

from rulec.findings import SpecError
from rulec.play.clock import SECONDS
from rulec.play.opponents import seats_on_offer
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web import listing
from rulec.play.web.payloads import Json, field, find_seat, require_key, seats_and_seed
from rulec.play.web.store import MatchStore

LISTED_GAMES = 30  # until the page asks for more


class StartRoutes:
    def __init__(self, store: MatchStore, key: str, address: str) -> None:
        self._address = address
        self.store = store
        self._key = key
        self.calls = [self.offers, self.version, self.check, self.start, self.again]
        self.calls += [self.games, self.invite, self.remove, self.restore]

    async def offers(self, payload: Json) -> Json:
        saved = await self.games(payload)
        return await self.store.run_in_thread(self.store.catalogue.offers) | saved | {"shared": bool(self._key)}

    async def games(self, payload: Json) -> Json:
        require_key(self._key, payload)
        most = max(0, field({"most": LISTED_GAMES} | payload, "most", int))
        paths = listing.newest_first(self.store.folder)
        games = await self.store.run_in_thread(lambda: list(listing.summaries(paths[:most])))
        return {"games": [self._as_seated(game, payload) for game in games], "older": len(paths[most:])}

    def _as_seated(self, game: Json, payload: Json) -> Json:
        """Keep the other people's links from a page that has sat at one seat. With a key, it is the host's."""
        own = field({"seated": {}} | payload, "seated", dict).get(game["game"])
        if self._key or not isinstance(own, list) or "seats" not in game:
            return game
        return game | {"seats": [seat for seat in game["seats"] if seat["token"] in own], "is_seated": True}

    async def invite(self, payload: Json) -> Json:
        """List each person's link as another device would open it, with its QR code, if another device can."""
        require_key(self._key, payload)
        path = self.store.path_of(field(payload, "game", str))
        game = self._as_seated(listing.seat_links(path.stem, listing.table_in(path)), payload)
        for seat in game["seats"] if self._address else ():
            seat["link"] = f"{self._address}/table#{quote(path.stem, safe='')}/{quote(seat['token'], safe='')}"
            seat["code"] = _qr_code(seat["link"])
        return game

    async def remove(self, payload: Json) -> Json:
        require_key(self._key, payload)
        return {"kept": await self.store.remove(field(payload, "game", str))}

    async def restore(self, payload: Json) -> Json:
        require_key(self._key, payload)
        self.store.restore(field(payload, "kept", str))
        return {}

    async def version(self, payload: Json) -> Json:
        require_key(self._key, payload)
        return {"version": self.store.catalogue.version()}

    async def check(self, payload: Json) -> Json:
        require_key(self._key, payload)
        return await check_rules(self.store, payload)

    async def start(self, payload: Json) -> Json:
        require_key(self._key, payload)
        seats, seed = seats_and_seed(payload)
        clock = None if payload.get("clock") is None else field(payload, "clock", int)
        if clock is not None and clock not in SECONDS:
            raise ValueError(f"A clock allows from {SECONDS[0]} to {SECONDS[-1]:,} seconds for a move")
        if payload.get("version") not in (None, self.store.catalogue.version()):
            raise ValueError("The rules have just been edited. Start when they have been checked again")
        return await self.store.start(payload, seats, seed, clock)

    async def again(self, payload: Json) -> Json:
        """Start a new game with the same seats, and with the rules as they stand now."""
        require_key(self._key, payload)
        match, _ = await find_seat(self.store, payload)
        seats = [Seat(s.bot, s.human, [c for c in s.left_to_bot if c != "everything"]) for s in match.seats.values()]
        if "choice" not in match.table:  # it was started in the workshop or the terminal
            return await self.store.start_under(match.table_rules, seats, None, {})
        catalogue = self.store.catalogue
        if catalogue.is_edited(match.table_rules.stack):
            findings = await catalogue.findings(catalogue.choice(match.table.get("choice")))
            if errors := [finding["message"] for finding in findings if finding["severity"] == "error"]:
                raise ValueError(f"The edited rules have an error: {errors[0]}")
        return await self.store.start(match.table.get("choice"), seats, None, match.table.get("clock"))


def _qr_code(link: str) -> str:
    import segno  # a table with no other devices does without it

    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)


async def check_rules(store: MatchStore, payload: object) -> Json:
    choice = store.catalogue.choice(payload)
    findings = await store.catalogue.findings(choice)
    try:
        table_rules = await store.run_in_thread(lambda: table_rules_of(store.catalogue.stack(choice)))
    except SpecError:
        return {"findings": findings, "playable": False}
    seats = await store.run_in_thread(lambda: seats_on_offer(table_rules, table_rules.bots_on_offer))
    return {"findings": findings, "playable": True, **seats}
