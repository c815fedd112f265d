"""The workshop under `rulec serve`. Every call is for somebody who may start games."""

from __future__ import annotations

import mimetypes
from functools import cache

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from rulec.play.web.api import Call
from rulec.play.web.app import endpoint
from rulec.play.web.catalogue import RulesChoice
from rulec.play.web.payloads import Json, Refused, field, require_key
from rulec.play.web.store import MatchStore
from rulec.workshop import page, parts
from rulec.workshop.lanes import Lane
from rulec.workshop.project import Project
from rulec.workshop.registries import Unavailable
from rulec.workshop.served_files import ServedFiles
from rulec.workshop.starters import starters
from rulec.workshop.starting import empty_rule, to_read
from rulec.workshop.table import DraftGames

MAX_REQUEST_BYTES = 8_000_000


class WorkshopRoutes:
    def __init__(self, store: MatchStore, served: RulesChoice | None) -> None:
        self._store = store
        self._files = ServedFiles(served)
        self._lanes = {"quick": Lane(), "slow": Lane()}

    def routes(self, key: str) -> list[BaseRoute]:
        def for_the_host(call: Call) -> Call:
            async def guarded(payload: Json) -> Json:
                require_key(key, payload)
                return await call(payload)

            return guarded

        calls: list[Call] = [self.opening, self.files, self.save, self.job, self.cancel]
        calls += DraftGames(self._store, self._project_in).calls
        return [
            Route("/workshop", _page),
            Route("/parts/{name}", _part),
            Mount("/workshop", StaticFiles(directory=page.STATIC)),
            *(
                Route(f"/api/{call.__name__}", endpoint(for_the_host(call), MAX_REQUEST_BYTES), methods=["POST"])
                for call in calls
            ),
        ]

    def _project_in(self, payload: Json) -> Project:
        """Read a request's project. Of the served one, only the texts are taken from the page."""
        if payload.get("served") is True:
            return self._files.project(dict(Project.read(payload.get("project"), is_on_disk=True).files))
        return Project.read(payload.get("project"))

    async def opening(self, _: Json) -> Json:
        return await self._store.run_in_thread(self._opening)

    def _opening(self) -> Json:
        files, catalogue = self._files, self._store.catalogue
        opening = {"starters": starters(catalogue), "empty": empty_rule().as_json()}
        if files.names:
            return opening | {"served": files.project({}).as_json()}
        return opening | ({"game": to_read(catalogue.stack(files.served)).as_json()} if files.served else {})

    async def files(self, _: Json) -> Json:
        return {"files": list(map(self._files.read, self._files.names))}

    async def save(self, payload: Json) -> Json:
        return {"version": self._files.write(*(field(payload, key, str) for key in ("name", "text", "version")))}

    async def job(self, payload: Json) -> Json:
        project = self._project_in(payload)
        asked = payload | {"project": project.as_json()}
        lane = self._lanes["slow" if payload.get("lane") == "slow" else "quick"]
        return await lane.answer(field(payload, "ticket", str), field(payload, "job", str), asked, project.is_on_disk)

    async def cancel(self, payload: Json) -> Json:
        for lane in self._lanes.values():
            lane.cancel(field(payload, "ticket", str))
        return {}


def _page(_: Request) -> Response:
    return HTMLResponse(page.html("server"), headers={"Content-Security-Policy": page.policy_header()})


@cache
def _editor_parts() -> dict[str, bytes]:
    return parts.editor()


def _part(request: Request) -> Response:
    name = request.path_params["name"]
    try:
        content = _editor_parts().get(name)
    except Unavailable as reason:
        raise Refused(503, str(reason)) from None
    if content is None:
        raise Refused(404, "There is no such part")
    return Response(content, media_type=mimetypes.guess_type(name)[0])
