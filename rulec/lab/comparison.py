"""What a change does to a game, and what is only noise."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from math import erfc, sqrt

from rulec.intervals import student
from rulec.lab.plans import Plan
from rulec.lab.quantities import Figure, Games, Sums
from rulec.lab.simulation import Listener, Simulation, Tally
from rulec.lab.workers import played

FALSE_ALARMS = 0.05  # the chance that a comparison of like with like reports any difference


@dataclass(frozen=True)
class Difference:
    group: str
    name: str
    title: str
    is_share: bool
    base: float
    changed: float
    difference: float
    low: float | None
    high: float | None
    p: float  # of a difference this large by chance, taken alone
    significant: bool = False


@dataclass(frozen=True)
class Comparison:
    base: Simulation
    changed: Simulation
    differences: list[Difference]


def compare(
    base: Plan,
    changed: Plan,
    workers: int | None,
    scheduler: str | None = None,
    listener: Listener | None = None,
    is_stopped: Callable[[], bool] = bool,
) -> Comparison:
    """Game is set against game, so what the change leaves alone adds no noise."""
    tallies, size = (Tally(base), Tally(changed)), min(base.task_size, changed.task_size)
    places = [{(q.group, q.name): at for at, q in enumerate(tally.quantities)} for tally in tallies]
    gaps = {
        (places[0][key], at): Sums() for key, at in places[1].items() if key in places[0] and key != ("length", "turns")
    }
    with (
        closing(played(base, size, workers, scheduler)) as old,
        closing(played(changed, size, workers, scheduler)) as new,
    ):
        for first, second in zip(old, new, strict=True):
            before, after = tallies[0].add(Games(*first)), tallies[1].add(games := Games(*second))
            for (was, now), sums in gaps.items():
                pairs = zip(before[was], after[now], strict=True)
                sums.add([b - a for a, b in pairs if a is not None and b is not None])
            if listener:
                listener(games)
            if is_stopped():
                break
    results = [tally.result() for tally in tallies]
    found = [
        _difference(results[1].figures[now], tallies[0].sums[was], tallies[1].sums[now], sums)
        for (was, now), sums in gaps.items()
        if tallies[0].sums[was].count and tallies[1].sums[now].count
    ]
    return Comparison(results[0], results[1], _judged(found))


def _difference(figure: Figure, base: Sums, changed: Sums, gaps: Sums) -> Difference:
    """The test takes its variance from there being no difference, so a handful of games can never show one."""
    before, after = base.total / base.count, changed.total / changed.count
    if gaps.count == base.count == changed.count:
        error, chance_error = sqrt(gaps.variance / gaps.count), sqrt(gaps.squares) / gaps.count
    else:  # it applies to other games on each side, so they cannot be paired
        both = Sums(base.count + changed.count, base.total + changed.total, base.squares + changed.squares)
        error = sqrt(base.variance / base.count + changed.variance / changed.count)
        chance_error = sqrt(both.variance * (1 / base.count + 1 / changed.count))
    gap, fewest = after - before, min(base.count, changed.count)
    margin = student(fewest) * error if fewest > 1 else None
    low, high = (None, None) if margin is None else (gap - margin, gap + margin)
    p = erfc(abs(gap) / chance_error / sqrt(2)) if chance_error else 1
    return Difference(figure.group, figure.name, figure.title, figure.is_share, before, after, gap, low, high, p)


def _judged(differences: list[Difference]) -> list[Difference]:
    """By Holm's method, since among a dozen figures one would often stand out by chance."""
    ranked = sorted(each.p for each in differences if each.difference or each.low != each.high)
    failing = next((p for at, p in enumerate(ranked) if p > FALSE_ALARMS / (len(ranked) - at)), 1)
    return [replace(each, significant=each.p < failing) for each in differences]
