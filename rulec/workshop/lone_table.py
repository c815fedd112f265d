"""The table's calls with no server: no threads, no event loop, and nobody to keep out."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from rulec.play.web import api
from rulec.play.web.catalogue import Catalogue
from rulec.play.web.payloads import Json
from rulec.play.web.store import MatchStore
from rulec.workshop.project import Project
from rulec.workshop.table import DraftGames

T = TypeVar("T")


class _LoneStore(MatchStore):
    async def run_in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        return work(*arguments)


@cache
def _calls(games: str) -> dict[str, api.Call]:
    store = _LoneStore(Catalogue(None), Path(games))
    own = DraftGames(store, lambda payload: Project.read(payload.get("project"))).calls
    return api.calls(store) | {call.__name__: call for call in own}


def answer(name: str, payload: Json, games: str) -> Json:
    try:
        _calls(games)[name](payload).send(None)
    except StopIteration as done:  # nothing here ever waits, so a call runs to its end at the first go
        answered: Json = done.value
        return answered
    except api.REFUSED as error:
        return {"problem": api.refusal(error)[1]}
    raise AssertionError(f"`{name}` waited for something")
