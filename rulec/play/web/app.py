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
from typing import Any, TypeVar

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
from rulec.play.seats import CHORES, Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web import screen
from rulec.play.web.atlas import atlas
from rulec.play.web.guard import Guard
from rulec.play.web.hall import Hall, NoSuchSeat
from rulec.play.web.screen import Json
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError

T = TypeVar("T")
STATIC = Path(__file__).parent / "static"
LONGEST_REQUEST = 64_000
LARGEST_BATTLE = 300
BOTS_SECONDS = 0.012  # in one request; the page asks again until they are done
WATCHED_MOVES = 12
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


def application(hall: Hall, names: Collection[str] = (), key: str = "") -> ASGIApp:
    """With a `key`, only whoever has it may list and start games."""
    for suffix, media_type in MEDIA_TYPES.items():  # Windows's registry may say otherwise, and a browser then balks
        mimetypes.add_type(media_type, suffix)
    lobby = Lobby(hall, key)
    table = SeatRoutes(hall)
    calls = [lobby.offers, lobby.version, lobby.check, lobby.start, lobby.again]
    calls += [table.board, table.look, table.stage, table.move, table.undo, table.leave, table.odds, table.recheck]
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
    return Guard(Starlette(routes=routes, exception_handlers=dict.fromkeys(refused, _refusal)), names)


class Lobby:
    def __init__(self, hall: Hall, key: str) -> None:
        self.hall = hall
        self._key = key

    def _admit(self, asked: Json) -> None:
        if self._key and not secrets.compare_digest(ascii(asked.get("key")), ascii(self._key)):
            raise HTTPException(403, "Only the host can start games. Ask them for the link to your seat")

    async def offers(self, asked: Json) -> Json:
        self._admit(asked)
        games = await self.hall.slowly(lambda: list(self.hall.games()))
        return await self.hall.slowly(self.hall.catalogue.offers) | {"games": games, "shared": bool(self._key)}

    async def version(self, asked: Json) -> Json:
        self._admit(asked)
        return {"version": self.hall.catalogue.version()}

    async def check(self, asked: Json) -> Json:
        self._admit(asked)
        return await _checked(self.hall, asked)

    async def start(self, asked: Json) -> Json:
        self._admit(asked)
        seats = [Seat(_part(s, "bot", str), _part(s, "human", bool), _chores(s)) for s in _part(asked, "seats", list)]
        seed = _part(asked, "seed", str).strip()
        if seed and not (seed.isdecimal() and len(seed) < 20):
            raise ValueError("A seed is a whole number of up to 19 digits. Leave it empty for a new one")
        return await self.hall.start(asked, seats, int(seed) if seed else None)

    async def again(self, asked: Json) -> Json:
        """The same seats, with the rules as they stand now."""
        self._admit(asked)
        match, _ = await _seated(self.hall, asked)
        seats = [Seat(s.bot, s.human, [c for c in s.left_to_bot if c != "everything"]) for s in match.seats.values()]
        return await self.hall.start(match.table.get("choice"), seats, None)


class SeatRoutes:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall

    def _screen(self, match: Match, player: str, known: object = None) -> Json:
        catalogue = self.hall.catalogue
        edited = catalogue.version() if catalogue.is_edited(match.table_rules.stack) else None
        seen = screen.screen(match, player) | {"edited": edited}
        digest = hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:24]
        return {"digest": digest} if digest == known else seen | {"digest": digest}

    async def board(self, asked: Json) -> Json:
        match, _ = await _seated(self.hall, asked)
        return await self.hall.slowly(atlas, match.table_rules.rules.board)

    async def look(self, asked: Json) -> Json:
        match, player = await _seated(self.hall, asked)
        was_broken = match.error
        await self.hall.play_on(match, BOTS_SECONDS, WATCHED_MOVES if asked.get("slowly") is True else inf)
        if match.error and not was_broken:
            _log(match.error)
        return self._screen(match, player, asked.get("digest"))

    async def _to_move(self, asked: Json) -> tuple[Match, str]:
        match, player = await _seated(self.hall, asked)
        if not match.is_waiting_for(player):
            raise IllegalMove("The game is over" if match.game.over else "It is not your move")
        if asked.get("stamp") != match.stamp:
            raise IllegalMove("The game has moved on since you chose that, so nothing was done")
        return match, player

    async def stage(self, asked: Json) -> Json:
        match, player = await self._to_move(asked)
        return screen.stage(match, _part(asked, "chosen", list), match.display(player))

    async def move(self, asked: Json) -> Json:
        match, player = await self._to_move(asked)
        until = None if asked.get("until") is None else _part(asked, "until", int)
        match.move(player, _part(asked, "move", list), until, 0 if match.has_search else BOTS_SECONDS)
        if match.error:
            _log(match.error)
        return self._screen(match, player)

    async def undo(self, asked: Json) -> Json:
        match, player = await self._to_move(asked)
        match.undo(player)
        return self._screen(match, player)

    async def leave(self, asked: Json) -> Json:
        match, player = await _seated(self.hall, asked)
        match.leave_to_bot(player, _chores(asked))
        return self._screen(match, player)

    async def odds(self, asked: Json) -> Json:
        """Of an attack on the board, or of so many against so many."""
        match, player = await _seated(self.hall, asked)
        if "source" in asked:
            ends = _part(asked, "source", str), _part(asked, "target", str)
            found = await self.hall.slowly(match.table_rules.battle.odds, *ends, match.staging_view(player))
        else:
            sizes = {side: _part(asked, side, int) for side in (ATTACK, DEFEND)}
            if max(sizes.values()) > LARGEST_BATTLE:
                raise ValueError(f"For more than {LARGEST_BATTLE} on a side, use `rulec odds`")
            found = await self.hall.slowly(lambda: match.table_rules.battles.odds(sizes))
        return {"chance": "about " * (found.method == "simulated") + percentage(found.win, 0)}

    async def recheck(self, asked: Json) -> Json:
        match, _ = await _seated(self.hall, asked)
        return await _checked(self.hall, match.table.get("choice"))

    async def rulebook(self, request: Request) -> Response:
        match, _ = await _seated(self.hall, request.path_params)
        return HTMLResponse(await self.hall.slowly(lambda: printers.html(match.table_rules.book)))

    async def download(self, request: Request) -> Response:
        match, _ = await _seated(self.hall, request.path_params)
        if not match.game.over:
            raise HTTPException(403, "A game holds everyone's secrets, so it can be downloaded only once it is over")
        attached = {"Content-Disposition": 'attachment; filename="game.json"'}
        return Response(match.text(), media_type="application/json", headers=attached)


async def _checked(hall: Hall, asked: Any) -> Json:
    choice = hall.catalogue.choice(asked)
    findings = await hall.catalogue.findings(choice)
    try:
        engine = (table_rules := await hall.slowly(lambda: table_rules_of(hall.catalogue.stack(choice)))).engine
    except SpecError:
        return {"findings": findings, "playable": False}
    seating = {"counts": engine.player_counts, "usual": engine.default_players, "players": engine.player.members}
    return {"findings": findings, "playable": True, "bots": table_rules.bots, **seating}


async def _seated(hall: Hall, asked: Json) -> tuple[Match, str]:
    return await hall.seat(_part(asked, "game", str), _part(asked, "token", str))


def _part(asked: Any, key: str, wanted: type[T]) -> T:
    if not isinstance(asked, dict) or type(value := asked.get(key)) is not wanted:
        raise ValueError(f"This request needs `{key}`, of type {wanted.__name__}")
    return value


def _chores(asked: Any) -> list[str]:
    return [chore for chore in CHORES if chore in _part(asked, "chores", list)]


def _endpoint(call: Callable[[Json], Awaitable[Json]]) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LONGEST_REQUEST:
                raise HTTPException(413, "This request is too long")
        try:
            asked = json.loads(body)
        except (ValueError, RecursionError):
            asked = None
        if not isinstance(asked, dict):
            raise ValueError("This request is not a JSON object")
        return _json(await call(asked))

    return endpoint


def _die(request: Request) -> Response:
    sides = request.path_params["sides"]
    face = request.path_params["face"]
    return Response(die.__wrapped__(sides, face).svg, media_type="image/svg+xml")


def _json(content: Json, status: int = 200) -> Response:
    return Response(json.dumps(content), status, media_type=JSONResponse.media_type)


def _log(error: RuleError) -> None:
    print(printable(f"error[{error.code}]: {error}"), file=sys.stderr)


def _refusal(_: Request, error: Exception) -> Response:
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
            problem = screen.breakdown(error)
        case OSError():
            status = 503
            problem = f"The game could not be saved, so nothing was done: {error.strerror}"
        case _:
            status = 400
            problem = str(error)
    return _json({"problem": problem}, status)
