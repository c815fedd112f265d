"""The routes. Each of the API's takes a JSON object by POST, and answers with one."""

from __future__ import annotations

import json
import mimetypes
from collections.abc import Awaitable, Callable, Collection, Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from rulec.play.web import api
from rulec.play.web.guard import FRAMED_BY_OURSELVES, SameOriginGuard
from rulec.play.web.payloads import Json, Refused
from rulec.play.web.store import MatchStore

STATIC = Path(__file__).parent / "static"
MAX_REQUEST_BYTES = 64_000
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


def application(
    store: MatchStore, names: Collection[str] = (), key: str = "", address: str = "", more: Sequence[BaseRoute] = ()
) -> ASGIApp:
    """Build the web application. With a `key`, only whoever has it may list and start games.

    `address` is where other devices reach the server, if they can.
    """
    for suffix, media_type in MEDIA_TYPES.items():  # Windows's registry may say otherwise, and a browser then balks
        mimetypes.add_type(media_type, suffix)
    calls = api.calls(store, key, address)

    async def die(request: Request) -> Response:
        return Response((await api.die(request.path_params))["svg"], media_type="image/svg+xml")

    async def rulebook(request: Request) -> Response:
        return HTMLResponse((await calls["rulebook"](request.path_params))["html"])

    async def download(request: Request) -> Response:
        attached = {"Content-Disposition": 'attachment; filename="game.json"'}
        return Response((await calls["download"](request.path_params))["text"], 200, attached, "application/json")

    routes = [
        Route("/", lambda _: FileResponse(STATIC / "start.html")),
        Route("/table", lambda _: FileResponse(STATIC / "table.html", headers=FRAMED_BY_OURSELVES)),
        Route("/die/{sides:int}/{face:int}", die),
        Route("/rulebook/{game}/{token}", rulebook),
        Route("/download/{game}/{token}", download),
        *(Route(f"/api/{name}", endpoint(call), methods=["POST"]) for name, call in calls.items()),
        Mount("/static", StaticFiles(directory=STATIC)),
        *more,
    ]
    handlers = dict.fromkeys((HTTPException, *api.REFUSED), _error_response)
    return SameOriginGuard(Starlette(routes=routes, exception_handlers=handlers), names)


def endpoint(call: api.Call, most_bytes: int = MAX_REQUEST_BYTES) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > most_bytes:
                raise Refused(413, "This request is too long")
        try:
            payload = json.loads(body)
        except (ValueError, RecursionError):
            payload = None
        if not isinstance(payload, dict):
            raise ValueError("This request is not a JSON object")
        return _json(await call(payload))

    return answer


def _json(content: Json, status: int = 200) -> Response:
    return Response(json.dumps(content), status, media_type=JSONResponse.media_type)


def _error_response(_: Request, error: Exception) -> Response:
    status, problem = (error.status_code, error.detail) if isinstance(error, HTTPException) else api.refusal(error)
    return _json({"problem": problem}, status)
