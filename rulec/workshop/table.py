"""The calls by which the workshop starts, lists and hands over games. The rest are the table's own."""

from __future__ import annotations

from collections.abc import Callable

from rulec.play.table_rules import table_rules_of
from rulec.play.web.payloads import Json, find_seat, seats_and_seed
from rulec.play.web.store import MatchStore
from rulec.workshop.project import Project, opened


class DraftGames:
    """These are for somebody who may start games."""

    def __init__(self, store: MatchStore, project_in: Callable[[Json], Project]) -> None:
        self._store = store
        self._project_in = project_in
        self.calls = [self.start_draft, self.game_file]

    async def start_draft(self, payload: Json) -> Json:
        project = self._project_in(payload)
        seats, seed = seats_and_seed(payload)
        table_rules = await self._store.run_in_thread(lambda: table_rules_of(opened(project)[0]))
        return await self._store.start_under(table_rules, seats, seed, {})

    async def game_file(self, payload: Json) -> Json:
        """Hand over a game as it stands, secrets and all, as it is the host's own file."""
        match, _ = await find_seat(self._store, payload)
        return {"text": match.text()}
