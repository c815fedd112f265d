"""Keeping other web sites out: their pages must not reach the table, even through the player's own browser."""

from __future__ import annotations

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("localhost", "127.0.0.1", "::1")
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'"
)
FRAMED_BY_OURSELVES = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'self'"}
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class SameOriginGuard:
    """Middleware that refuses requests from or for another site.

    `names` are what this computer may be called, besides the address that a request came in on.
    """

    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self.app = app
        self.names = {name.lower() for name in (*LOOPBACK, *names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'")
            await send(message)

        refusal = JSONResponse({"problem": "This request is from, or for, another site"}, 403)
        await (self.app if self._is_ours(scope) else refusal)(scope, receive, with_headers)

    def _is_ours(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        try:
            name = None if "@" in host else urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        is_own_name = name in self.names or name == (scope.get("server") or [""])[0]
        return is_own_name and headers.get("origin", f"http://{host}") == f"http://{host}"
