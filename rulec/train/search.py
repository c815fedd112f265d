"""Looking for good weights: find the features worth having, tune them together, and drop those that earn nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np
from cmaes import CMA
from numpy.typing import NDArray

from rulec.train.model import Model, Point
from rulec.train.screening import Screen
from rulec.train.trials import Trials

POPULATION = 40  # trials in a round
ROUNDS_IN_A_CYCLE = 50  # at least, since a shorter cycle mostly follows the luck
MOST_CYCLES = 5
SHARES = (0.5, 0.25, 0.18, 0.07)  # of a cycle, for screening, tuning, pruning and confirming
NEW_IN_A_CYCLE = 10
SIGMA = 0.25
LEAST_WORTH = 0.004  # of the wins, for a term to stay
MOST_TERMS = 24


class Search:
    """`best` is at all times the point to keep. `spent` gives the share of the budget that is gone."""

    def __init__(self, model: Model, trials: Trials, spent: Callable[[], float], seed: int) -> None:
        self._model = model
        self._play = trials.play
        self._spar_with = trials.spar_with
        self._banned = trials.banned
        self._spent = spent
        self._random = np.random.default_rng(seed % 2**32)
        self._point: Point = np.zeros(len(model.terms))
        self._confirmed = self._point.copy()

    @property
    def best(self) -> Point:
        point = (self._confirmed if self._confirmed.any() else self._point).copy()
        point[list(self._banned)] = 0
        return point

    def steps(self) -> Iterator[str]:
        """Search until the budget is spent. Yield what is being done after each round of games."""
        if not len(self._model.movable) or self._spent() >= 1:
            return
        self._changes = Screen(self._model, self._random)
        self._play([self._point], POPULATION)
        yield "Playing as it starts"
        cycles = max(1, min(MOST_CYCLES, int(1 / max(self._spent(), 1e-9) / ROUNDS_IN_A_CYCLE)))
        end = 0.0
        for _ in range(cycles):
            for share, stage in zip(SHARES, (self._screen, self._tune, self._prune, self._confirm), strict=True):
                start, end = max(end, self._spent()), end + share / cycles
                yield from stage(start, end)
                self._point[list(self._banned)] = 0

    def _screen(self, _: float, end: float) -> Iterator[str]:
        """Try a few small changes at once, more and more the promising ones, and take up the best."""
        while self._spent() < end and (hands := self._changes.hands(POPULATION, self._banned)).size:
            self._changes.learn(hands, self._play([self._point + self._changes.step(hand) for hand in hands]))
            yield "Trying out features"
        self._point += 0.8 * self._changes.adopt(NEW_IN_A_CYCLE)

    def _tune(self, _: float, end: float) -> Iterator[str]:
        """Tune the weights in use with CMA-ES. Its mean wanders with the luck, so the later means are averaged."""
        axes = np.flatnonzero(self._point)
        if len(axes) < 2:
            return
        optimiser = CMA(self._point[axes], SIGMA, population_size=POPULATION, seed=int(self._random.integers(2**31)))
        means = []
        while self._spent() < end:
            asked = [optimiser.ask() for _ in range(POPULATION)]
            wins = self._play([self._with(axes, values) for values in asked])
            optimiser.tell(list(zip(asked, map(float, -wins), strict=True)))
            means.append(optimiser.mean.copy())
            self._point = self._with(axes, np.mean(means[len(means) // 2 :], axis=0))
            yield "Tuning"

    def _prune(self, start: float, end: float) -> Iterator[str]:
        """Leave terms out at random, and drop for good, in three goes, those that are not surely missed."""
        axes = np.flatnonzero(self._point)
        kept_rows: list[Point] = []
        results: list[Point] = []
        for go in (1, 2, 3):
            in_use = self._point[axes] != 0
            while in_use.any() and self._spent() < start + (end - start) * go / 3:
                kept = (self._random.random((POPULATION, len(axes))) > 0.25) & in_use
                wins = self._play([self._with(axes, self._point[axes] * row) for row in kept])
                kept_rows.append(kept - kept.mean(axis=0))
                results.append(wins - wins.mean())
                yield "Simplifying"
            if results:
                rows, wins = np.vstack(kept_rows), np.concatenate(results)
                worth = np.linalg.lstsq(rows, wins)[0]
                noise = (wins - rows @ worth).std() / np.sqrt(1e-9 + (rows**2).sum(axis=0))
                weakest = [at for at in np.argsort(worth, kind="stable") if in_use[at]]
                doubtful = weakest[: 1 + len(weakest) // 3] if go < 3 else weakest
                idle = [at for at in doubtful if worth[at] < max(LEAST_WORTH, noise[at])]
                self._point[axes[[*idle, *weakest[:-MOST_TERMS]]]] = 0

    def _confirm(self, _: float, end: float) -> Iterator[str]:
        """Play what this cycle made against what it began with, and keep the better."""
        lead = 0.0
        while self._spent() < end and (self._point != self._confirmed).any():
            old, new = self._play([self._confirmed, self._point], POPULATION // 2)
            lead += new - old
            yield "Confirming"
        self._confirmed = (self._point if lead >= 0 else self._confirmed).copy()
        self._point = self._confirmed.copy()
        self._spar_with(self._confirmed)

    def _with(self, axes: NDArray[np.intp], values: Point) -> Point:
        point = self._point.copy()
        point[axes] = values
        return point
