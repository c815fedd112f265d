"""How long each person has kept the table waiting."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from rulec.runtime.errors import SaveError

SECONDS = range(10, 86_401)
LONGEST_TICK = 5.0  # a longer gap between looks means that nobody was at the table, and so nobody was kept waiting


class Clock:
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        self._waited: dict[tuple[str, str], float] = {}  # by player and moment
        self._latest = 0.0

    @classmethod
    def read(cls, table: dict[str, Any]) -> Clock | None:
        if (seconds := table.get("clock")) is None:
            return None
        if type(seconds) is not int or seconds not in SECONDS:
            raise SaveError(f"This saved game is damaged: its `clock` is not from {SECONDS[0]} to {SECONDS[-1]:,}")
        return cls(seconds)

    def tick(self, awaited: Mapping[str, str], now: float) -> list[str]:
        """Count the time since the last tick against those who are still at the same moment. List any who are late."""
        passed = min(now - self._latest, LONGEST_TICK)
        self._latest = now
        self._waited = {key: self._waited.get(key, -passed) + passed for key in awaited.items()}
        return [player for (player, _), waited in self._waited.items() if waited >= self.seconds]

    def left(self, player: str, stamp: str) -> float:
        return max(0, self.seconds - self._waited.get((player, stamp), 0))

    def wind(self, players: Collection[str]) -> None:
        self._waited = {key: waited for key, waited in self._waited.items() if key[0] not in players}
