"""The routes. Each of the API's takes a JSON object by POST, and answers with one."""

from __future__ import annotations

import hashlib
import json
import mimetypes
import secrets
import sys
from collections.abc import Awaitable, Callable, Collection
from math import inf
from pathlib import Path
from typing import TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from rulec.book import printers
from rulec.book.pictures.dice import die
from rulec.findings import SpecError, printable
from rulec.ir.conventions import ATTACK, DEFEND
from rulec.odds.battles import percentage
from rulec.play.match import Match
from rulec.play.opponents import menu
from rulec.play.seats import CHORES, Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web import screen
from rulec.play.web.board_layout import board_layout
from rulec.play.web.guard import SameOriginGuard
from rulec.play.web.screen import Json
from rulec.play.web.store import MatchStore, NoSuchSeat
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError

T = TypeVar("T")
STATIC = Path(__file__).parent / "static"
MAX_REQUEST_BYTES = 64_000
MAX_BATTLE_SIZE = 300
BOTS_SECONDS = 0.012  # in one request; the page asks again until they are done
WATCHED_MOVES = 12
MOVED_ON = "The game has moved on since you chose that, so nothing was done"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


def application(store: MatchStore, names: Collection[str] = (), key: str = "") -> ASGIApp:
    """Build the web application. With a `key`, only whoever has it may list and start games."""
    for suffix, media_type in MEDIA_TYPES.items():  # Windows's registry may say otherwise, and a browser then balks
        mimetypes.add_type(media_type, suffix)
    start_routes = StartRoutes(store, key)
    table = SeatRoutes(store)
    calls = [start_routes.offers, start_routes.version, start_routes.check, start_routes.start, start_routes.again]
    calls += [table.board, table.look, table.stage, table.move, table.undo, table.leave, table.odds, table.recheck]
    calls += [table.stage_out_of_turn, table.move_out_of_turn]
    routes = [
        Route("/", lambda _: FileResponse(STATIC / "start.html")),
        Route("/table", lambda _: FileResponse(STATIC / "table.html")),
        Route("/die/{sides:int}/{face:int}", _die),
        Route("/rulebook/{game}/{token}", table.rulebook),
        Route("/download/{game}/{token}", table.download),
        *(Route(f"/api/{call.__name__}", _endpoint(call), methods=["POST"]) for call in calls),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    refused = HTTPException, NoSuchSeat, RuleError, SpecError, ValueError, OSError
    return SameOriginGuard(Starlette(routes=routes, exception_handlers=dict.fromkeys(refused, _error_response)), names)


class StartRoutes:
    def __init__(self, store: MatchStore, key: str) -> None:
        self.store = store
        self._key = key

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
        return await _check_rules(self.store, payload)

    async def start(self, payload: Json) -> Json:
        self._require_key(payload)
        seats = [
            Seat(_field(s, "bot", str), _field(s, "human", bool), _chores(s)) for s in _field(payload, "seats", list)
        ]
        seed = _field(payload, "seed", str).strip()
        if seed and not (seed.isdecimal() and len(seed) < 20):
            raise ValueError("A seed is a whole number of up to 19 digits. Leave it empty for a new one")
        return await self.store.start(payload, seats, int(seed) if seed else None)

    async def again(self, payload: Json) -> Json:
        """Start a new game with the same seats, and with the rules as they stand now."""
        self._require_key(payload)
        match, _ = await _find_seat(self.store, payload)
        seats = [Seat(s.bot, s.human, [c for c in s.left_to_bot if c != "everything"]) for s in match.seats.values()]
        return await self.store.start(match.table.get("choice"), seats, None)


class SeatRoutes:
    def __init__(self, store: MatchStore) -> None:
        self.store = store

    def _screen(self, match: Match, player: str, known: object = None) -> Json:
        catalogue = self.store.catalogue
        edited = catalogue.version() if catalogue.is_edited(match.table_rules.stack) else None
        seen = screen.screen(match, match.acting_seat(player)) | {"edited": edited}
        digest = hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:24]
        return {"digest": digest} if digest == known else seen | {"digest": digest}

    async def board(self, payload: Json) -> Json:
        match, _ = await _find_seat(self.store, payload)
        return await self.store.run_in_thread(board_layout, match.table_rules.rules.board)

    async def look(self, payload: Json) -> Json:
        match, player = await _find_seat(self.store, payload)
        was_broken = match.error
        await self.store.play_on(match, BOTS_SECONDS, WATCHED_MOVES if payload.get("slowly") is True else inf)
        if match.error and not was_broken:
            _log(match.error)
        return self._screen(match, player, payload.get("digest"))

    async def _to_move(self, payload: Json, is_undo: bool = False) -> tuple[Match, str, str]:
        """Return the match, the token's seat, and the one of that person's seats that moves."""
        match, player = await _find_seat(self.store, payload)
        mover = match.acting_seat(player)
        if not (match.is_waiting_for(mover) or (is_undo and match.can_undo(mover))):
            raise IllegalMove("The game is over" if match.game.over else "It is not your move")
        if payload.get("stamp") != match.stamp_of(mover):
            raise IllegalMove(MOVED_ON)
        return match, player, mover

    async def stage(self, payload: Json) -> Json:
        match, _, mover = await self._to_move(payload)
        return screen.stage(match, _field(payload, "chosen", list), match.display(mover), mover)

    async def move(self, payload: Json) -> Json:
        match, player, mover = await self._to_move(payload)
        until = None if payload.get("until") is None else _field(payload, "until", int)
        match.move(mover, _field(payload, "move", list), until, 0 if match.has_search else BOTS_SECONDS)
        if match.error:
            _log(match.error)
        return self._screen(match, player)

    async def undo(self, payload: Json) -> Json:
        match, player, mover = await self._to_move(payload, is_undo=True)
        match.undo(mover)
        return self._screen(match, player)

    async def _out_of_turn(self, payload: Json) -> tuple[Match, str, str]:
        match, player = await _find_seat(self.store, payload)
        mover = _field({"player": player} | payload, "player", str)
        if mover not in match.own_seats(player):
            raise IllegalMove("That is not your seat")
        return match, player, mover

    async def stage_out_of_turn(self, payload: Json) -> Json:
        match, _, mover = await self._out_of_turn(payload)
        return screen.stage_out_of_turn(match, mover, _field(payload, "chosen", list))

    async def move_out_of_turn(self, payload: Json) -> Json:
        match, player, mover = await self._out_of_turn(payload)
        if _field(payload, "made", int) != match.interruptions_by(mover):
            raise IllegalMove(MOVED_ON)
        match.interrupt(mover, _field(payload, "move", list), 0)
        return self._screen(match, player)

    async def leave(self, payload: Json) -> Json:
        match, player = await _find_seat(self.store, payload)
        match.leave_to_bot(player, _chores(payload))
        return self._screen(match, player)

    async def odds(self, payload: Json) -> Json:
        """Return the chance to win an attack on the board, or a battle between two numbers of pieces."""
        match, player = await _find_seat(self.store, payload)
        if "source" in payload:
            ends = _field(payload, "source", str), _field(payload, "target", str)
            view = match.staging_view(match.acting_seat(player))
            found = await self.store.run_in_thread(match.table_rules.battle.odds, *ends, view)
        else:
            sizes = {side: _field(payload, side, int) for side in (ATTACK, DEFEND)}
            if max(sizes.values()) > MAX_BATTLE_SIZE:
                raise ValueError(f"For more than {MAX_BATTLE_SIZE} on a side, use `rulec odds`")
            found = await self.store.run_in_thread(lambda: match.table_rules.battles.odds(sizes))
        return {"chance": "about " * (found.method == "simulated") + percentage(found.win, 0)}

    async def recheck(self, payload: Json) -> Json:
        match, _ = await _find_seat(self.store, payload)
        return await _check_rules(self.store, match.table.get("choice"))

    async def rulebook(self, request: Request) -> Response:
        match, _ = await _find_seat(self.store, request.path_params)
        return HTMLResponse(await self.store.run_in_thread(lambda: printers.html(match.table_rules.book)))

    async def download(self, request: Request) -> Response:
        match, _ = await _find_seat(self.store, request.path_params)
        if not match.game.over:
            raise HTTPException(403, "A game holds everyone's secrets, so it can be downloaded only once it is over")
        attached = {"Content-Disposition": 'attachment; filename="game.json"'}
        return Response(match.text(), media_type="application/json", headers=attached)


async def _check_rules(store: MatchStore, payload: object) -> Json:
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


async def _find_seat(store: MatchStore, payload: Json) -> tuple[Match, str]:
    return await store.seat(_field(payload, "game", str), _field(payload, "token", str))


def _field(payload: object, key: str, wanted: type[T]) -> T:
    if not isinstance(payload, dict) or type(value := payload.get(key)) is not wanted:
        raise ValueError(f"This request needs `{key}`, of type {wanted.__name__}")
    return value


def _chores(payload: object) -> list[str]:
    return [chore for chore in CHORES if chore in _field(payload, "chores", list)]


def _endpoint(call: Callable[[Json], Awaitable[Json]]) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_REQUEST_BYTES:
                raise HTTPException(413, "This request is too long")
        try:
            payload = json.loads(body)
        except (ValueError, RecursionError):
            payload = None
        if not isinstance(payload, dict):
            raise ValueError("This request is not a JSON object")
        return _json(await call(payload))

    return endpoint


def _die(request: Request) -> Response:
    sides = request.path_params["sides"]
    face = request.path_params["face"]
    return Response(die.__wrapped__(sides, face).svg, media_type="image/svg+xml")


def _json(content: Json, status: int = 200) -> Response:
    return Response(json.dumps(content), status, media_type=JSONResponse.media_type)


def _log(error: RuleError) -> None:
    print(printable(f"error[{error.code}]: {error}"), file=sys.stderr)


def _error_response(_: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            status = error.status_code
            problem = error.detail
        case NoSuchSeat():
            status = 404
            problem = "There is no such seat. Check that the whole link was copied"
        case IllegalMove():
            status = 409
            problem = with_singulars(error.sentence)
        case RuleError():
            _log(error)
            status = 409
            problem = screen.public_error_message(error)
        case OSError():
            status = 503
            problem = f"The game could not be saved, so nothing was done: {error.strerror}"
        case _:
            status = 400
            problem = str(error)
    return _json({"problem": problem}, status)
