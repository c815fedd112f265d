"""What is believed of each small change to a strategy, from all the games in which it has been tried."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from rulec.train.model import Model, Point

Changes = NDArray[np.intp]
FIRST_STEP = 0.6
CONSTANTS_STEPS = (0.3, 1.0, 2.0)  # a constant can turn a whole choice round
# In shares of the games won:
EXPECTED, DOUBT = -0.005, 0.025  # of a change that has not been tried
TOO_BOLD = -0.02
TRIED_AT_ONCE = 6
REPEATS = 4  # of a change within a round
KEPT = 0.6  # of the evidence, once the strategy has changed


class Screen:
    """Each change is a step along one axis. Its worth has a normal belief, and Thompson sampling picks what to try."""

    def __init__(self, model: Model, random: np.random.Generator) -> None:
        self._random = random
        self._size = len(model.terms)
        steps = [(int(at), FIRST_STEP) for at in model.movable if at not in model.constants]
        steps += [(at, size) for at in model.constants for size in CONSTANTS_STEPS]
        axes, sizes = zip(*((at, sign * size) for at, size in steps for sign in (1, -1)), strict=True)
        self._axes, self._sizes = np.array(axes), np.array(sizes)
        self._worth = np.full(len(axes), EXPECTED)
        self._variance = np.full(len(axes), DOUBT**2)

    def hands(self, count: int, banned: Collection[int]) -> Changes:
        """Deal the changes for one round, a few to each trial. There are none if all are banned."""
        allowed = np.flatnonzero(~np.isin(self._axes, list(banned)))
        at_once = min(TRIED_AT_ONCE, -(-len(allowed) // 8))
        hopes = self._random.normal(self._worth[allowed], np.sqrt(self._variance[allowed]))
        most = min(count * at_once // REPEATS, max(4 * at_once, len(allowed) // 4))
        tried = allowed[np.argsort(-hopes, kind="stable")[:most]]
        return np.array([self._random.choice(tried, at_once, replace=False) for _ in range(count)])

    def step(self, changes: Changes) -> Point:
        return np.bincount(self._axes[changes], self._sizes[changes], self._size).astype(float)

    def learn(self, hands: Changes, wins: Point) -> None:
        """Share each trial's surprise among its changes, as a Kalman filter does."""
        unexplained = wins - self._worth[hands].sum(axis=1)
        level, noise = unexplained.mean(), unexplained.var() + 1e-4
        for hand, won in zip(hands, wins, strict=True):
            share = self._variance[hand] / (self._variance[hand].sum() + noise)
            self._worth[hand] += share * (won - level - self._worth[hand].sum())
            self._variance[hand] *= 1 - share

    def adopt(self, most: int) -> Point:
        """Return the sum of the best changes, and doubt anew what was known of the strategy without them."""
        sureness = self._worth - np.sqrt(self._variance)
        best = np.argsort(-sureness, kind="stable")[: (sureness > 0).sum()]
        _, firsts = np.unique(self._axes[best], return_index=True)  # the better of two steps along one axis
        chosen = best[np.sort(firsts)][:most]
        step = self.step(chosen)
        is_too_bold = (self._worth.reshape(-1, 2).max(axis=1) < TOO_BOLD).repeat(2)  # both ways
        self._sizes[is_too_bold] /= 3
        kept = np.where(is_too_bold | np.isin(self._axes, self._axes[chosen]), 0, KEPT)
        evidence = kept * (1 / self._variance - DOUBT**-2)
        weighed = kept * (self._worth / self._variance - EXPECTED / DOUBT**2)
        self._variance = 1 / (DOUBT**-2 + evidence)
        self._worth = self._variance * (EXPECTED / DOUBT**2 + weighed)
        return step
