"""The routes. Each of the API's takes a JSON object by POST, and answers with one."""

from __future__ import annotations

import json
import mimetypes
from collections.abc import Awaitable, Callable, Collection
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from rulec.book.pictures.dice import die
from rulec.findings import SpecError
from rulec.play.web import screen
from rulec.play.web.company_routes import CompanyRoutes
from rulec.play.web.guard import SameOriginGuard
from rulec.play.web.odds_routes import OddsRoutes
from rulec.play.web.payloads import Json
from rulec.play.web.seat_routes import SeatRoutes, log
from rulec.play.web.start_routes import StartRoutes
from rulec.play.web.store import MatchStore, NoSuchSeat
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError

STATIC = Path(__file__).parent / "static"
MAX_REQUEST_BYTES = 64_000
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


def application(store: MatchStore, names: Collection[str] = (), key: str = "", address: str = "") -> ASGIApp:
    """Build the web application. With a `key`, only whoever has it may list and start games.

    `address` is where other devices reach the server, if they can.
    """
    for suffix, media_type in MEDIA_TYPES.items():  # Windows's registry may say otherwise, and a browser then balks
        mimetypes.add_type(media_type, suffix)
    table = SeatRoutes(store)
    calls = [*StartRoutes(store, key, address).calls, *table.calls, *OddsRoutes(store).calls]
    calls += CompanyRoutes(store).calls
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


def _error_response(_: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            status = error.status_code
            problem = error.detail
        case NoSuchSeat():
            status = 404
            problem = "There is no such seat. Check that the whole link was copied, and that the game was not removed"
        case IllegalMove():
            status = 409
            problem = with_singulars(error.sentence)
        case RuleError():
            log(error)
            status = 409
            problem = screen.public_error_message(error)
        case OSError():
            status = 503
            problem = f"The game could not be saved, so nothing was done: {error.strerror}"
        case _:
            status = 400
            problem = str(error)
    return _json({"problem": problem}, status)
