"""Opening the server's socket, announcing its address, and running it."""

from __future__ import annotations

import gc
import secrets
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from starlette.routing import BaseRoute

from rulec.play.web.app import application
from rulec.play.web.guard import LOOPBACK
from rulec.play.web.store import MatchStore

DEFAULT_PORT = 8741
ALL_INTERFACES = ("0.0.0.0", "::")


def serve(
    store: MatchStore,
    host: str,
    port: int | None,
    announce: Callable[[str], None],
    more: Callable[[str], Sequence[BaseRoute]],
) -> None:
    """Serve until interrupted. `more` makes more routes, given the host's key. Raises OSError if it cannot listen."""
    try:
        listener = _listen(host, DEFAULT_PORT if port is None else port)
    except OSError:
        if port is not None:
            raise
        listener = _listen(host, 0)
    is_shared = host not in LOOPBACK
    key = secrets.token_urlsafe(12) if is_shared else ""
    names = [host, socket.gethostname(), f"{socket.gethostname()}.local"] if is_shared else []
    address = _own_address() if host in ALL_INTERFACES else f"[{host}]" if ":" in host else host
    address = f"http://{address}:{listener.getsockname()[1]}"
    store.catalogue.offers()  # read now, so that the start page need not wait for it
    announce(f"{address}/" + f"#key={key}" * is_shared)
    gc.set_threshold(5000, 5, 1000)  # short collections, and hardly ever one of all the open games
    app = application(store, names, key, address if is_shared else "", more(key))
    config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none", proxy_headers=False)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms for an acknowledgement
    return listener


def _own_address() -> str:
    """Find the address by which this computer reaches the network. Nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()
