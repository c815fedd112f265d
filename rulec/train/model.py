"""All of a game's forms as one point in space, where a step of 1 along any axis changes play about as much."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rulec.ir.conventions import RANDOM
from rulec.train.forms import MOST, ONE, USUAL_AMOUNT, Form, Term, times

Point: TypeAlias = NDArray[np.float64]
TRAINEE = "strategy_in_training"
WEIGHT = "weight_in_training"  # a rule, which the build replaces with a dial
SCALE = 10_000  # of a dial
HEAVIEST = 10**12
FINEST = 1000  # scale of a written score
TOLERANCE = 0.1  # of a written weight


def heading(name: str, start: str) -> str:
    return f"strategy {name}:" if start == RANDOM else f"strategy {name} extends {start}:"


class Model:
    def __init__(self, forms: Sequence[Form], start: str) -> None:
        self.forms = forms
        self.start = start
        self.terms = [(form, term) for form in forms for term in form.terms]
        self.places = {term: at for at, (_, term) in enumerate(self.terms)}
        self._starts = np.array([term.start for _, term in self.terms], float)
        self._steps = np.zeros((len(self.terms), len(self.terms)))
        for at, (form, term) in enumerate(self.terms):
            step = form.unit if term.feature is ONE else form.unit / term.spread if term.spread else 0
            is_a_share = form.subject.sort == "amount" and term.feature.words in (MOST, USUAL_AMOUNT) and step
            self._steps[at, at] = 1 if is_a_share else step
            if form.constant and term is not form.constant and not is_a_share:
                # A new weight leaves the average as it was.
                self._steps[self.places[form.constant], at] = -step * term.mean
        self.constants = [self.places[form.constant] for form in forms if form.constant]
        self.movable = np.flatnonzero(self._steps.diagonal())

    def weights(self, point: Point) -> Point:
        return np.asarray(self._starts + self._steps @ point)

    def dials(self, point: Point) -> list[int]:
        return [int(x) for x in np.clip(np.rint(SCALE * self.weights(point)), -HEAVIEST, HEAVIEST)]

    def trainee(self) -> Iterator[str]:
        """Write the strategy in training. A feature whose weight is 0 is never worked out."""
        yield f"rule {WEIGHT}(at: Number): {-HEAVIEST}..{HEAVIEST} = 0"
        yield heading(TRAINEE, self.start)
        for form in self.forms:
            weights = ((f"{WEIGHT}({self.places[term]})", term.feature) for term in form.terms)
            parts = [w if x is ONE else f"(0 if {w} == 0 else {times(w, x)})" for w, x in weights]
            rounding = [str(SCALE // 2)] * (form.subject.sort == "amount")
            yield f"    {form.subject.head} = {form.formula(_balanced([*parts, *rounding]), SCALE)}"

    def tidied(self, point: Point) -> Point:
        """Drop the features of an answer that they are too slight to change."""
        point = point.copy()
        weights = self.weights(point)
        for form in (form for form in self.forms if form.subject.sort in ("yes or no", "amount")):
            new = [self.places[term] for term in form.terms if not term.start and term is not form.constant]
            average = sum(weights[self.places[term]] * term.mean for term in form.terms)
            sway = 3 * sum(abs(weights[self.places[term]]) * term.spread for term in form.terms)
            if sway < (0.5 if form.subject.sort == "amount" else abs(average)):
                point[new] = 0
        return point

    def rounded(self, point: Point) -> Iterator[tuple[Form, int, dict[Term, int]]]:
        """Yield each form that must be written, with its scale and the smallest whole weights that play much alike."""
        weights = self.weights(point)
        for _, members in groupby(sorted(self.forms, key=self._group), self._group):
            forms = list(members)
            moved = [form for form in forms if any(point[self.places[term]] for term in form.terms)]
            scale = next((s for s in range(1, FINEST) if all(self._fits(f, weights, s) for f in forms)), FINEST)
            for form in forms:
                is_answered_anew = not form.is_scored and form.subject.sort in ("yes or no", "amount")
                is_rescaled = form.is_scored and form.subject.sort == "action" and scale > 1
                if form in moved or is_answered_anew or is_rescaled:
                    yield form, scale, self._whole(form, weights, scale)

    def _group(self, form: Form) -> int:
        """Number a form by the first of those that share its scale."""
        phase = form.subject.phase
        return next(
            at for at, other in enumerate(self.forms) if other is form or (phase and other.subject.phase == phase)
        )

    def _whole(self, form: Form, weights: Point, scale: int) -> dict[Term, int]:
        exact = {term: scale * weights[self.places[term]] for term in form.terms}
        whole = {term: round(weight) for term, weight in exact.items()}
        if form.constant:  # which makes up for the others' rounding
            lost = sum((exact[term] - whole[term]) * term.mean for term in form.terms if term is not form.constant)
            constant = exact[form.constant] + lost
            whole[form.constant] = int(np.ceil(constant)) if form.subject.sort == "yes or no" else round(constant)
        return whole

    def _fits(self, form: Form, weights: Point, scale: int) -> bool:
        for term, whole in self._whole(form, weights, scale).items():
            weight = weights[self.places[term]]
            error = abs(whole / scale - weight)
            if term.feature is not ONE:
                if error > TOLERANCE * abs(weight) or (term.start and error * term.spread > TOLERANCE * form.unit):
                    return False
            elif form.subject.sort == "action" and weight != term.start and scale * form.unit < 1 / (2 * TOLERANCE):
                return False  # a coarser constant might tie with another action's
        return True


def _balanced(parts: Sequence[str]) -> str:
    if len(parts) <= 8:
        return " + ".join(parts) or "0"
    return f"({_balanced(parts[: len(parts) // 2])}) + ({_balanced(parts[len(parts) // 2 :])})"
