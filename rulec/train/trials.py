"""Rounds of trials, in each of which several versions of the strategy play the same tables."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rulec.analysis.pruning import beneath
from rulec.ir import rules as r
from rulec.source import BUILT_IN
from rulec.train.arena import Submit, Trial
from rulec.train.budget import Budget
from rulec.train.field import Field
from rulec.train.model import Model, Point


class Trials:
    def __init__(self, rules: r.Rules, model: Model, field: Field, submit: Submit, seed: int, budget: Budget) -> None:
        self._rules = rules
        self._model = model
        self._field = field
        self._submit = submit
        self._seed = seed
        self._budget = budget
        self._errors = {"", str(BUILT_IN)}  # the places that are dealt with
        # For each rival, the share of their games that it has lately lost to them. A game that stalls is no loss.
        self._threats = {name: 1 - (1 + at / 4) / field.players for at, name in enumerate(field.ranked)}
        self._partner = model.dials(np.zeros(len(model.terms)))
        self.lately = 0.0
        self.banned: set[int] = set()  # the terms whose features have led to a rule error

    @property
    def hardest(self) -> str:
        return max(self._threats, key=self._threats.__getitem__)

    def spar_with(self, point: Point) -> None:
        self._partner = self._model.dials(point)

    def play(self, points: Sequence[Point], times: int = 1) -> Point:
        """Return the share of its games that each point wins. Each of the `times` has new tables and seeds."""
        sittings = []
        for _ in range(times):
            sittings.append(batches := self._field.tables(self._seed, self._budget.played, self._threats))
            self._budget.played += len(points) * sum(batch.games for batch in batches)
        dials = [self._model.dials(point) for point in points]
        started = [[self._submit(Trial(each, self._partner, batches)) for each in dials] for batches in sittings]
        wins = np.zeros(len(points))
        for batches, futures in zip(sittings, started, strict=True):
            results, places = zip(*(future.result() for future in futures), strict=True)
            self._ban(set(places) - self._errors)
            shares = np.array(results)  # by point, then table: won, and lost
            wins += shares[:, :, 0].mean(axis=1) / times
            for batch, lost in zip(batches, shares[:, :, 1].mean(axis=0), strict=True):
                if len(rivals := set(batch.bots[1:])) == 1 and (rival := rivals.pop()) in self._threats:
                    self._threats[rival] += (lost - self._threats[rival]) * min(0.3, len(points) / 100)
        self.lately = float(wins.mean())
        return wins

    def _ban(self, places: set[str]) -> None:
        self._errors |= places
        for at, (_, term) in enumerate(self._model.terms if places else ()):
            if term.value and not term.start and any(str(x.span) in places for x in beneath(self._rules, term.value)):
                self.banned.add(at)
