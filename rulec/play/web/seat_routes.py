"""The routes by which a seat sees the table and moves."""

from __future__ import annotations

import hashlib
import json
import sys
from math import inf

from rulec.book import printers
from rulec.findings import printable
from rulec.play.match import Match
from rulec.play.web import screen, stages
from rulec.play.web.board_layout import board_layout
from rulec.play.web.payloads import Json, Refused, chores, field, find_seat
from rulec.play.web.start_routes import check_rules
from rulec.play.web.store import MatchStore
from rulec.play.web.story import entries_after, story_of
from rulec.runtime.errors import IllegalMove, RuleError

BOTS_SECONDS = 0.012  # in one request; the page asks again until they are done
WATCHED_MOVES = 12
MOVED_ON = "The game has moved on since you chose that, so nothing was done"


class SeatRoutes:
    def __init__(self, store: MatchStore) -> None:
        self.store = store
        self.calls = [self.board, self.look, self.stage, self.move, self.undo, self.leave, self.recheck]
        self.calls += [self.stage_out_of_turn, self.move_out_of_turn, self.story, self.rulebook, self.download]

    def _screen(self, match: Match, player: str, payload: Json) -> Json:
        catalogue = self.store.catalogue
        is_edited = "choice" in match.table and catalogue.is_edited(match.table_rules.stack)
        edited = catalogue.version() if is_edited else None
        story_seat = player if payload.get("story") is True else None
        seen = screen.screen(match, match.acting_seat(player), story_seat) | {"edited": edited}
        digest = hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:24]
        return {"digest": digest} if digest == payload.get("digest") else seen | {"digest": digest}

    async def board(self, payload: Json) -> Json:
        match, _ = await find_seat(self.store, payload)
        return await self.store.run_in_thread(board_layout, match.table_rules.rules.board)

    async def look(self, payload: Json) -> Json:
        match, player = await find_seat(self.store, payload)
        was_broken = match.error
        if payload.get("hold") is not True:  # while the page is still showing what the bots last did
            await self.store.play_on(match, BOTS_SECONDS, WATCHED_MOVES if payload.get("slowly") is True else inf)
        if match.error and not was_broken:
            log(match.error)
        return self._screen(match, player, payload)

    async def story(self, payload: Json) -> Json:
        match, player = await find_seat(self.store, payload)
        return entries_after(story_of(match, player), field(payload, "known", list))

    async def _to_move(self, payload: Json, is_undo: bool = False) -> tuple[Match, str, str]:
        """Return the match, the token's seat, and the one of that person's seats that moves."""
        match, player = await find_seat(self.store, payload)
        mover = match.acting_seat(player)
        if not (match.is_waiting_for(mover) or (is_undo and match.can_undo(mover))):
            raise IllegalMove("The game is over" if match.game.over else "It is not your move")
        if payload.get("stamp") != match.stamp_of(mover):
            raise IllegalMove(MOVED_ON)
        return match, player, mover

    async def stage(self, payload: Json) -> Json:
        match, _, mover = await self._to_move(payload)
        return stages.stage(match, field(payload, "chosen", list), match.display(mover), mover)

    async def move(self, payload: Json) -> Json:
        match, player, mover = await self._to_move(payload)
        until = None if payload.get("until") is None else field(payload, "until", int)
        match.move(mover, field(payload, "move", list), until, 0 if match.has_search else BOTS_SECONDS)
        if match.error:
            log(match.error)
        return self._screen(match, player, payload)

    async def undo(self, payload: Json) -> Json:
        match, player, mover = await self._to_move(payload, is_undo=True)
        match.undo(mover)
        return self._screen(match, player, payload)

    async def _out_of_turn(self, payload: Json) -> tuple[Match, str, str]:
        match, player = await find_seat(self.store, payload)
        mover = field({"player": player} | payload, "player", str)
        if mover not in match.own_seats(player):
            raise IllegalMove("That is not your seat")
        return match, player, mover

    async def stage_out_of_turn(self, payload: Json) -> Json:
        match, _, mover = await self._out_of_turn(payload)
        return stages.stage_out_of_turn(match, mover, field(payload, "chosen", list))

    async def move_out_of_turn(self, payload: Json) -> Json:
        match, player, mover = await self._out_of_turn(payload)
        if field(payload, "made", int) != match.interruptions_by(mover):
            raise IllegalMove(MOVED_ON)
        match.interrupt(mover, field(payload, "move", list), 0)
        return self._screen(match, player, payload)

    async def leave(self, payload: Json) -> Json:
        match, player = await find_seat(self.store, payload)
        match.leave_to_bot(player, chores(payload))
        return self._screen(match, player, payload)

    async def recheck(self, payload: Json) -> Json:
        match, _ = await find_seat(self.store, payload)
        checked = await check_rules(self.store, match.table.get("choice"))
        is_sound = checked["playable"] and not any(each["severity"] == "error" for each in checked["findings"])
        return checked | {"is_sound": is_sound, "fits": is_sound and _fits(match, checked)}

    async def rulebook(self, payload: Json) -> Json:
        match, _ = await find_seat(self.store, payload)
        return {"html": await self.store.run_in_thread(lambda: printers.html(match.table_rules.book))}

    async def download(self, payload: Json) -> Json:
        match, _ = await find_seat(self.store, payload)
        if not match.game.over:
            raise Refused(403, "A game holds everyone's secrets, so it can be downloaded only once it is over")
        return {"text": match.text()}


def _fits(match: Match, checked: Json) -> bool:
    return len(match.seats) in checked["counts"] and all(seat.bot in checked["bots"] for seat in match.seats.values())


def log(error: RuleError) -> None:
    print(printable(f"error[{error.code}]: {error}"), file=sys.stderr)
