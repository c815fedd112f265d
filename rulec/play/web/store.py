"""The games of one server. Each is read from its file when somebody first sits down at it."""

from __future__ import annotations

import asyncio
import os
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count
from pathlib import Path
from typing import Any, TypeVar

from rulec.play.match import Match
from rulec.play.saved_games import new_match, record_in
from rulec.play.seats import Seat
from rulec.play.table_rules import TableRules, table_rules_of
from rulec.play.timekeeping import keep_time
from rulec.play.web.catalogue import Catalogue
from rulec.play.web.listing import seat_links, stored_seats, table_in

T = TypeVar("T")
MAX_OPEN_MATCHES = 200
REMOVED = "removed"  # a folder within that of the games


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
        keep_time(match, time.monotonic())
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

    async def start(
        self, asked: Any, seats: Sequence[Seat], seed: int | None, clock: int | None = None
    ) -> dict[str, Any]:
        choice = self.catalogue.choice(asked)
        table = {"choice": {key: asked[key] for key in ("variant", "house_rules", "map")}, "clock": clock}
        table_rules = await self.run_in_thread(lambda: table_rules_of(self.catalogue.stack(choice)))
        return await self.start_under(table_rules, seats, seed, table)

    async def start_under(
        self, table_rules: TableRules, seats: Sequence[Seat], seed: int | None, table: dict[str, Any]
    ) -> dict[str, Any]:
        match = await self.run_in_thread(lambda: new_match(table_rules, seats, seed, self.folder, table=table))
        assert match.path
        self._cache(match.path.stem, match)
        return seat_links(match.path.stem, match.record(with_tokens=True).table)

    async def seat(self, game: str, token: str) -> tuple[Match, str]:
        path = self.path_of(game)
        await self._wait_for_search(path)
        match = self._open.get(game)
        if match is None and not os.path.isfile(path):
            raise NoSuchSeat
        if match is None or match.is_stale:
            resumed = await self.run_in_thread(_resumed, path, token)
            await self._wait_for_search(path)
            self.path_of(game)  # it may have been removed meanwhile
            match = now if (now := self._open.get(game)) and now is not match else resumed  # another came first
        self._cache(game, match)
        player = next((name for name, seat in match.seats.items() if _tokens_match(seat.token, token)), None)
        if player is None:
            raise NoSuchSeat
        return match, player

    def path_of(self, game: str) -> Path:
        """Return the file of a game that is in this folder. Raises NoSuchSeat."""
        path = self.folder / f"{game}.json"
        if path.name != f"{game}.json" or not (game in self._open or os.path.lexists(path)):
            raise NoSuchSeat
        return path

    async def remove(self, game: str) -> str:
        """Move a game into the folder of removed games, and return its name there. Nothing is ever deleted."""
        path = self.path_of(game)
        await self._wait_for_search(path)
        (removed := self.folder / REMOVED).mkdir(0o700, exist_ok=True)
        kept = _move_without_replacing(path, removed)
        self._open.pop(game, None)
        return kept

    def restore(self, kept: str) -> None:
        path = self.folder / REMOVED / f"{kept}.json"
        if path.name != f"{kept}.json" or not os.path.lexists(path):
            raise ValueError("That game is not among the removed ones")
        _move_without_replacing(path, self.folder)

    def _cache(self, game: str, match: Match) -> None:
        self._open.pop(game, None)
        self._open[game] = match
        if len(self._open) > MAX_OPEN_MATCHES:
            del self._open[next(iter(self._open))]


def _tokens_match(token: str, given: str) -> bool:
    return bool(token) and secrets.compare_digest(token.encode(errors="replace"), given.encode(errors="replace"))


def _resumed(path: Path, token: str) -> Match:
    if not any(_tokens_match(seat["token"], token) for seat in stored_seats(table_in(path))):
        raise NoSuchSeat
    return Match.resumed(record_in(path), path)


def _move_without_replacing(path: Path, folder: Path) -> str:
    names = chain([path.stem], (f"{path.stem} ({copy})" for copy in count(2)))
    name = next(name for name in names if not os.path.lexists(folder / f"{name}.json"))
    path.rename(folder / f"{name}.json")
    return name
