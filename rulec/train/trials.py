"""Rounds of trials, in each of which several versions of the strategy play the same tables."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rulec.analysis.pruning import beneath
from rulec.ir import rules as r
from rulec.train.arena import Submit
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
        self._errors: set[str] = set()
        self.lately = 0.0
        self.banned: set[int] = set()  # the terms whose features have led to a rule error

    def play(self, points: Sequence[Point]) -> Point:
        """Return the share of its games that each point wins."""
        batches = self._field.tables(self._seed, self._budget.played)
        futures = [self._submit((self._model.dials(point), batches)) for point in points]
        outcomes = [future.result() for future in futures]
        self._budget.played += len(points) * sum(batch.games for batch in batches)
        self._ban({place for _, place in outcomes if place} - self._errors)
        wins = np.array([wins for wins, _ in outcomes])
        self.lately = float(wins.mean())
        return wins

    def _ban(self, places: set[str]) -> None:
        self._errors |= places
        for at, (_, term) in enumerate(self._model.terms if places else ()):
            if term.value and not term.start and any(str(x.span) in places for x in beneath(self._rules, term.value)):
                self.banned.add(at)
