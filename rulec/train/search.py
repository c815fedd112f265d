"""Looking for good weights: find the features worth having, tune them together, and drop those that earn nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np
from cmaes import CMA
from numpy.typing import NDArray

from rulec.train.model import Model, Point
from rulec.train.trials import Trials

POPULATION = 48
CYCLES = 3
SHARES = (0.45, 0.35, 0.2)  # of a cycle, for screening, tuning and pruning
HALVINGS = 5
TRIED_AT_ONCE = 6
STEPS = (0.3, 1.0)
NEW_IN_A_CYCLE = 12
SIGMA = 0.25
LEAST_WORTH = 0.004  # of the wins, for a term to stay
MOST_TERMS = 24


class Search:
    """`best` is at all times the point to keep. `spent` gives the share of the budget that is gone."""

    def __init__(self, model: Model, trials: Trials, spent: Callable[[], float], seed: int) -> None:
        self._model = model
        self._play = trials.play
        self._banned = trials.banned
        self._spent = spent
        self._random = np.random.default_rng(seed % 2**32)
        self.best: Point = np.zeros(len(model.terms))

    def steps(self) -> Iterator[str]:
        """Search until the budget is spent. Yield what is being done after each round of games."""
        end = 0.0
        for _ in range(CYCLES if len(self._model.movable) else 0):
            for share, stage in zip(SHARES, (self._screen, self._tune, self._prune), strict=True):
                start, end = max(end, self._spent()), end + share / CYCLES
                yield from stage(start, end)
                self.best[list(self._banned)] = 0

    def _screen(self, start: float, end: float) -> Iterator[str]:
        """Try a few changes at once, each a step along one axis, and keep halving the changes that are tried."""
        axes = np.repeat(self._model.movable, 2)
        sizes = np.tile([1.0, -1.0], len(axes) // 2) * np.repeat(self._random.choice(STEPS, len(axes) // 2), 2)
        gains, tries = np.zeros(len(axes)), np.zeros(len(axes))
        alive = np.arange(len(axes))
        shrink = min(1.0, 2 * NEW_IN_A_CYCLE / len(axes)) ** (1 / (HALVINGS - 1))
        for halving in range(1, HALVINGS + 1):
            while self._spent() < start + (end - start) * halving / HALVINGS:
                alive = alive[~np.isin(axes[alive], list(self._banned))]
                if not len(alive):
                    return
                at_once = max(1, min(TRIED_AT_ONCE, len(alive) // 4))
                deck = np.concatenate(
                    [self._random.permutation(alive) for _ in range(1 + POPULATION * at_once // len(alive))]
                )
                hands = deck[: POPULATION * at_once].reshape(POPULATION, at_once)
                points = [self.best + np.bincount(axes[hand], sizes[hand], len(self.best)) for hand in hands]
                wins = self._play(points)
                np.add.at(gains, hands, (wins - wins.mean())[:, None])
                np.add.at(tries, hands, 1)
                yield "Trying out features"
            worth = gains / (tries + 2)
            alive = alive[np.argsort(-worth[alive], kind="stable")]
            alive = alive[: max(1, round(len(alive) * shrink))] if halving < HALVINGS else alive[worth[alive] > 0]
        chosen = alive[:NEW_IN_A_CYCLE]
        self.best = self.best + 0.7 * np.bincount(axes[chosen], sizes[chosen], len(self.best))

    def _tune(self, _: float, end: float) -> Iterator[str]:
        """Tune the weights in use with CMA-ES. Its mean wanders with the luck, so the later means are averaged."""
        axes = np.flatnonzero(self.best)
        if len(axes) < 2:
            return
        optimiser = CMA(self.best[axes], SIGMA, population_size=POPULATION, seed=int(self._random.integers(2**31)))
        means = []
        while self._spent() < end:
            asked = [optimiser.ask() for _ in range(POPULATION)]
            points = [self._with(axes, values) for values in asked]
            luck = self._random.random(POPULATION) * 1e-9  # breaks ties
            optimiser.tell(list(zip(asked, map(float, luck - self._play(points)), strict=True)))
            means.append(optimiser.mean.copy())
            self.best = self._with(axes, np.mean(means[len(means) // 2 :], axis=0))
            yield "Tuning"

    def _prune(self, start: float, end: float) -> Iterator[str]:
        """Leave terms out at random, and drop for good, in two goes, those that are least missed."""
        axes = np.flatnonzero(self.best)
        kept_rows: list[Point] = []
        results: list[Point] = []
        for stop in ((start + end) / 2, end):
            in_use = self.best[axes] != 0
            while in_use.any() and self._spent() < stop:
                kept = (self._random.random((POPULATION, len(axes))) > 0.25) & in_use
                wins = self._play([self._with(axes, self.best[axes] * row) for row in kept])
                kept_rows.append(kept - kept.mean(axis=0))
                results.append(wins - wins.mean())
                yield "Simplifying"
            if results:
                worth = np.linalg.lstsq(np.vstack(kept_rows), np.concatenate(results))[0]
                weakest = [at for at in np.argsort(worth, kind="stable") if in_use[at]]
                idle = [at for at in weakest[: (len(weakest) + 2) // 3 + 1] if worth[at] < LEAST_WORTH]
                self.best[axes[[*idle, *weakest[:-MOST_TERMS]]]] = 0

    def _with(self, axes: NDArray[np.intp], values: Point) -> Point:
        point = self.best.copy()
        point[axes] = values
        return point
