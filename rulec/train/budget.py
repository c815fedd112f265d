"""How long training may go on: so many seconds, or so many games, which makes it repeatable."""

from __future__ import annotations

import time
from collections.abc import Callable

RANKING_GAMES = 1500
FEATURES = 360  # each costs time to build and games to try
LONG_GAMES, LONG_SECONDS = 1_000_000, 300


class Budget:
    def __init__(self, seconds: float, games: int | None) -> None:
        self._seconds = seconds
        self._games = games
        self._start = time.monotonic()
        self.played = 0

    @property
    def for_ranking(self) -> int:
        """The games in which to find the best of a game's own strategies."""
        return min(RANKING_GAMES, self._games // 10) if self._games else RANKING_GAMES

    @property
    def features(self) -> int:
        is_long = self._games >= LONG_GAMES if self._games else self._seconds >= LONG_SECONDS
        return FEATURES * (1 + is_long)

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._start

    @property
    def spent(self) -> float:
        return self.played / self._games if self._games else self.elapsed / self._seconds

    def rest(self, share_kept: float, seconds_kept: float) -> Callable[[], float]:
        """Return a function that gives the share gone of what is now left, less what is kept back."""
        start = self.spent
        end = 1 - share_kept - (0 if self._games else seconds_kept / self._seconds)
        return lambda: (self.spent - start) / (end - start) if end > start else 1
