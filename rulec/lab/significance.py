"""Whether a figure differs between two sets of games, and by how much it may. The distributions are SciPy's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import exp, hypot, lgamma, sqrt
from typing import Any, NamedTuple

from rulec.intervals import wilson
from rulec.lab.quantities import Sums, Values

SIGNIFICANCE_LEVEL = 0.05  # the chance that a comparison of like with like reports any difference
FEWEST_IN_A_GROUP = 10  # below which a share's spread is mostly guesswork
Ends = tuple[float, float]


class Test(NamedTuple):
    p: float | None  # None if no game differed
    interval: Callable[[float], Ends] | None  # given the chance that it may miss the truth
    least: float = 0  # the smallest p that so few games could give


class Verdict(NamedTuple):
    low: float | None
    high: float | None
    significant: bool
    confidence: float


@dataclass
class Sample(Sums):
    """A figure's sums, with what else the tests need."""

    cubes: int = 0
    nonzero: int = 0

    def add(self, values: Values) -> None:
        super().add(values)
        known = list(filter(None, values))
        self.cubes += sum([value * value * value for value in known])
        self.nonzero += len(known)

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def skew_squared(self) -> float:
        n = self.count
        total = self.total
        spread = n * self.squares - total**2
        return (n * n * self.cubes - 3 * n * total * self.squares + 2 * total**3) ** 2 / spread**3 if spread else 0


def paired_means(gaps: Sample) -> Test:
    """Apply Student's test. So that a few games show nothing, p is at least the chance that all fell one way."""
    if gaps.count < 2:
        return _with_least_p(1, None, gaps)
    test = _student(gaps.mean, sqrt(gaps.variance / gaps.count), gaps.count - 1)
    return _with_least_p(test.p, test.interval, gaps)


def unpaired_means(base: Sample, changed: Sample) -> Test:
    """Apply Welch's test, and the pooled test too if a group is too small for its skew and so may hide its spread."""
    gap = changed.mean - base.mean
    is_constant = not (gap or base.variance or changed.variance)
    if min(base.count, changed.count) < 2:
        return Test(None if is_constant else 1.0, None, 1)
    test = max((_student(gap, *error) for error in _errors(base, changed)), key=lambda test: test.p or 0)
    least = _all_one_way(base, changed)
    return Test(None if is_constant else max(test.p or 0, least), test.interval, least)


def unequal_differences(one: tuple[Sample, Sample], other: tuple[Sample, Sample]) -> float | None:
    """Return the p of Welch's test that two unpaired differences are equal, with the care of `unpaired_means`."""
    gap = (one[1].mean - one[0].mean) - (other[1].mean - other[0].mean)
    samples = (*one, *other)
    if min(each.count for each in samples) < FEWEST_IN_A_GROUP or not (gap or any(x.variance for x in samples)):
        return None
    before, after = (max(_errors(*side)) for side in zip(one, other, strict=True))
    test = _student(gap, hypot(before[0], after[0]), min(before[1], after[1]))
    return max(test.p or 0, min(map(_all_one_way, one, other)))


def _errors(one: Sample, other: Sample) -> Iterator[tuple[float, float]]:
    """Yield each standard error that the gap between two means must pass, with its degrees of freedom."""
    (few, many) = sorted((one, other), key=lambda side: side.count)
    parts = [side.variance / side.count for side in (few, many)]
    freedoms = (few.count - 1, many.count - 1)
    weights = sum(part**2 / freedom for part, freedom in zip(parts, freedoms, strict=True))
    yield sqrt(sum(parts)), sum(parts) ** 2 / weights if weights else sum(freedoms)
    if few.count < 10 + 25 * many.skew_squared:  # after Cochran's rule for a mean to be normal
        pooled = (few.variance * freedoms[0] + many.variance * freedoms[1]) / sum(freedoms)
        yield sqrt(pooled * (1 / few.count + 1 / many.count)), sum(freedoms)


def _all_one_way(one: Sample, other: Sample) -> float:
    return 2 * exp(lgamma(one.count + 1) + lgamma(other.count + 1) - lgamma(one.count + other.count + 1))


def paired_shares(gaps: Sample) -> Test:
    """Apply McNemar's test, with the least p of `paired_means`, and Tango's interval: all that the test lets pass."""
    from scipy import optimize, stats

    games = gaps.count
    losses = (gaps.nonzero - gaps.total) // 2

    def beyond(gap: float, z: float) -> float:
        """Return a number above 0 if the games are more than z standard errors from a true difference of `gap`."""
        slope = (2 * games - gaps.total) * gap - gaps.nonzero
        losing = (sqrt(max(0, slope**2 + 8 * games * losses * gap * (1 - gap))) - slope) / (4 * games)
        return abs(gaps.total - games * gap) - z * sqrt(games * max(0, 2 * losing + gap * (1 - gap)))

    def interval(miss: float) -> Ends:
        z = float(stats.norm.isf(miss / 2))
        low, high = (
            end if gaps.mean == end else optimize.brentq(beyond, gaps.mean + end * 0.01 / games, end, (z,))
            for end in (-1.0, 1.0)
        )
        return low, high

    return _with_least_p(float(stats.chi2.sf(gaps.total**2 / max(1, gaps.nonzero), 1)), interval, gaps)


def _with_least_p(p: float | None, interval: Callable[[float], Ends] | None, gaps: Sample) -> Test:
    least = 2.0 ** (1 - gaps.nonzero)
    return Test(max(p or 0, least) if gaps.nonzero else None, interval, least)


def unpaired_shares(base: Sample, changed: Sample) -> Test:
    """Apply Fisher's exact test, with Newcombe's interval."""
    from scipy import stats

    def interval(miss: float) -> Ends:
        old, new = (wilson(side.mean, side.count, float(stats.norm.isf(miss / 2))) for side in (base, changed))
        gap = changed.mean - base.mean
        below = hypot(changed.mean - new[0], old[1] - base.mean)
        above = hypot(new[1] - changed.mean, base.mean - old[0])
        return gap - below, gap + above

    table: Any = [[side.total, side.count - side.total] for side in (base, changed)]
    is_constant = base.total + changed.total in (0, base.count + changed.count)
    return Test(None if is_constant else float(stats.fisher_exact(table).pvalue), interval)


def judged(tests: Sequence[Test]) -> list[Verdict]:
    """Judge the tests together by Holm's method, since among a dozen figures one would often stand out by chance.

    Intervals are at the level at which the method stopped, so one leaves out 0 exactly if its change is named.
    """
    miss = holm_level(tests)
    return [verdict(test, miss) for test in tests]


def holm_level(tests: Sequence[Test]) -> float:
    """Return the level at which Holm's method stops. It names exactly the tests whose p is no higher."""
    ranked = sorted(test.p for test in tests if test.p is not None and test.least <= SIGNIFICANCE_LEVEL)
    named = next((at for at, p in enumerate(ranked) if p > SIGNIFICANCE_LEVEL / (len(ranked) - at)), len(ranked))
    return SIGNIFICANCE_LEVEL / max(1, len(ranked) - named)


def verdict(test: Test, miss: float) -> Verdict:
    if test.interval is None:
        return Verdict(None, None, False, 1 - miss)
    low, high = map(float, test.interval(miss))
    if test.p is None or test.p > miss:  # with few games, a test is more wary than its interval
        low, high = min(low, 0), max(high, 0)
    return Verdict(low, high, not low <= 0 <= high, 1 - miss)


def _student(gap: float, error: float, freedom: float) -> Test:
    from scipy import stats

    def interval(miss: float) -> Ends:
        margin = float(stats.t.isf(miss / 2, freedom)) * error
        return gap - margin, gap + margin

    return Test(float(2 * stats.t.sf(abs(gap) / error, freedom)) if error else 0.0, interval)
