"""Looking for good weights: find the features worth having, tune them together, and drop those that earn nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np
from cmaes import CMA
from numpy.typing import NDArray

from rulec.train.model import Model, Point
from rulec.train.trials import Trials

POPULATION = 40  # trials in a round
ROUNDS_IN_A_CYCLE = 50  # at least, since a shorter cycle mostly follows the luck
MOST_CYCLES = 5
SHARES = (0.42, 0.3, 0.2, 0.08)  # of a cycle, for screening, tuning, pruning and confirming
HALVINGS = 5
TRIED_AT_ONCE = 6
STEPS = (0.3, 1.0)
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
        self._play([self._point], POPULATION)
        yield "Playing as it starts"
        cycles = max(1, min(MOST_CYCLES, int(1 / max(self._spent(), 1e-9) / ROUNDS_IN_A_CYCLE)))
        end = 0.0
        for _ in range(cycles):
            for share, stage in zip(SHARES, (self._screen, self._tune, self._prune, self._confirm), strict=True):
                start, end = max(end, self._spent()), end + share / cycles
                yield from stage(start, end)
                self._point[list(self._banned)] = 0

    def _screen(self, start: float, end: float) -> Iterator[str]:
        """Try a few changes at once, each a step along one axis, and keep cutting down the changes that are tried."""
        axes, sizes = self._changes()
        gains, tries = np.zeros(len(axes)), np.zeros(len(axes))
        alive = np.arange(len(axes))
        shrink = min(1.0, 2 * NEW_IN_A_CYCLE / len(axes)) ** (1 / (HALVINGS - 1))
        for halving in range(1, HALVINGS + 1):
            while self._spent() < start + (end - start) * halving / HALVINGS:
                if not len(alive := alive[~np.isin(axes[alive], list(self._banned))]):
                    return
                at_once = max(1, min(TRIED_AT_ONCE, len(alive) // 4))
                by_need = alive[np.argsort(tries[alive] + self._random.random(len(alive)))]
                hands = self._random.permutation(np.resize(by_need, POPULATION * at_once)).reshape(POPULATION, at_once)
                wins = self._play([self._point + self._sum(axes[hand], sizes[hand]) for hand in hands])
                np.add.at(gains, hands, (wins - wins.mean())[:, None])
                np.add.at(tries, hands, 1)
                yield "Trying out features"
            worth = gains / (tries + 2)
            alive = alive[np.argsort(-worth[alive], kind="stable")]
            alive = alive[: max(1, round(len(alive) * shrink))] if halving < HALVINGS else alive[worth[alive] > 0]
        _, firsts = np.unique(axes[alive], return_index=True)  # the better of two steps along one axis
        chosen = alive[np.sort(firsts)][:NEW_IN_A_CYCLE]
        self._point += 0.7 * self._sum(axes[chosen], sizes[chosen])

    def _changes(self) -> tuple[NDArray[np.intp], Point]:
        """Pair axes with steps. A constant, which can turn a whole choice round, gets steps of every size."""
        model = self._model
        steps = [(int(at), self._random.choice(STEPS)) for at in model.movable if at not in model.constants]
        steps += [(at, size) for at in model.constants for size in (*STEPS, 2.0)]
        axes, sizes = zip(*((at, sign * size) for at, size in steps for sign in (1, -1)), strict=True)
        return np.array(axes), np.array(sizes)

    def _sum(self, axes: NDArray[np.intp], sizes: Point) -> Point:
        return np.bincount(axes, sizes, len(self._point)).astype(float)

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
