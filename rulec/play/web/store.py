"""The games of one server. Each is read from its file when somebody first sits down at it."""

from __future__ import annotations

import asyncio
import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import inf
from pathlib import Path
from typing import Any, TypeVar

from rulec.engine.records import Record
from rulec.files import modified_time
from rulec.findings import SpecError
from rulec.play.match import Match
from rulec.play.saved_games import new_match, record_in
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web.catalogue import Catalogue
from rulec.runtime.errors import SaveError

T = TypeVar("T")
MAX_OPEN_MATCHES = 200
MAX_LISTED_GAMES = 30


class NoSuchSeat(Exception):
    pass


class MatchStore:
    """The open matches. Each has one move at a time: on the event loop, or while all requests for it wait."""

    def __init__(self, catalogue: Catalogue, folder: Path) -> None:
        self.catalogue = catalogue
        self.folder = folder
        self._open: dict[str, Match] = {}  # the one used longest ago first
        self._worker = ThreadPoolExecutor(1)
        self._search_worker = ThreadPoolExecutor(1)
        self._searching: dict[Path | None, asyncio.Event] = {}

    async def run_in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        """Run on the worker thread what would keep other games waiting: compiling, printing, odds."""
        return await asyncio.get_running_loop().run_in_executor(self._worker, work, *arguments)

    async def play_on(self, match: Match, seconds: float, moves: float) -> None:
        """Let a match's bots move. One that searches does so on a thread, so that other games go on."""
        if not (match.has_search and match.waits_for_bot):
            match.play_on(seconds, moves)
            return
        self._searching[match.path] = asyncio.Event()
        try:
            await asyncio.get_running_loop().run_in_executor(self._search_worker, match.play_on, seconds, moves)
        finally:
            self._searching.pop(match.path).set()

    async def _wait_for_search(self, path: Path) -> None:
        while search := self._searching.get(path):
            await search.wait()

    async def start(self, asked: Any, seats: Sequence[Seat], seed: int | None) -> dict[str, Any]:
        choice = self.catalogue.choice(asked)
        table = {"choice": {key: asked[key] for key in ("variant", "house_rules", "map")}}
        table_rules = await self.run_in_thread(lambda: table_rules_of(self.catalogue.stack(choice)))
        match = await self.run_in_thread(lambda: new_match(table_rules, seats, seed, self.folder, table=table))
        assert match.path
        self._cache(match.path.stem, match)
        return _seat_links(match.path.stem, match.record(with_tokens=True))

    async def seat(self, game: str, token: str) -> tuple[Match, str]:
        path = self.folder / f"{game}.json"
        if game not in self._open and not (path.name == f"{game}.json" and os.path.isfile(path)):  # in this folder only
            raise NoSuchSeat
        await self._wait_for_search(path)
        match = self._open.get(game)
        if match is None or match.is_stale:
            resumed = await self.run_in_thread(_resumed, path, token)
            await self._wait_for_search(path)
            match = now if (now := self._open.get(game)) and now is not match else resumed  # another came first
        self._cache(game, match)
        player = next((name for name, seat in match.seats.items() if _tokens_match(seat.token, token)), None)
        if player is None:
            raise NoSuchSeat
        return match, player

    def games(self) -> Iterator[dict[str, Any]]:
        """Yield a summary of each of the latest saved games, newest first, after any whose file cannot be reached."""
        for path in sorted(self.folder.glob("*.json"), key=lambda path: -modified_time(path) or -inf)[
            :MAX_LISTED_GAMES
        ]:
            try:
                yield _seat_links(path.stem, record_in(path)) | {"saved": path.stat().st_mtime}
            except SpecError as error:
                yield {"game": path.stem, "problem": f"{path}: its rules are damaged: {error.findings[0].message}"}
            except OSError as error:
                yield {"game": path.stem, "problem": f"{path} cannot be read: {error.strerror}"}
            except SaveError as error:
                yield {"game": path.stem, "problem": f"{path}: {error}"}

    def _cache(self, game: str, match: Match) -> None:
        self._open.pop(game, None)
        self._open[game] = match
        if len(self._open) > MAX_OPEN_MATCHES:
            del self._open[next(iter(self._open))]


def _tokens_match(token: str, given: str) -> bool:
    return bool(token) and secrets.compare_digest(token.encode(errors="replace"), given.encode(errors="replace"))


def _stored_seats(record: Record) -> list[dict[str, Any]]:
    seats = record.table.get("seats")
    seats = [seat for seat in seats if isinstance(seat, dict)] if isinstance(seats, list) else []
    return [seat for seat in seats if isinstance(seat.get("token"), str) and seat["token"]]


def _resumed(path: Path, token: str) -> Match:
    record = record_in(path)
    if not any(_tokens_match(seat["token"], token) for seat in _stored_seats(record)):
        raise NoSuchSeat
    return Match.resumed(record, path)


def _own_seats(record: Record) -> list[list[str]]:
    groups = record.table.get("own_seats")
    return [list(map(str, own)) for own in groups if own and isinstance(own, list)] if isinstance(groups, list) else []


def _seat_links(game: str, record: Record) -> dict[str, Any]:
    """Return a game's summary and a token for each person. A game between bots is watched from the first seat."""
    if not (seats := _stored_seats(record)):
        raise SaveError("This game has no seats for a browser. Open it with `rulec play --resume` or `rulec replay`")
    groups = _own_seats(record)
    further = [name for group in groups for name in group[1:]]
    people = [seat for seat in seats if seat.get("human") and seat.get("player") not in further] or seats[:1]
    links = [{"player": str(seat.get("player")), "token": seat["token"]} for seat in people]
    return {"game": game, "summary": str(record.table.get("summary", "")), "seats": links, "own_seats": groups}
