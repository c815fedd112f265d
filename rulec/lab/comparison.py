"""What a change does to a game, and what is only noise."""

from __future__ import annotations

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from math import erfc, sqrt

from rulec.findings import SpecError
from rulec.intervals import Z, student
from rulec.ir.analysis import analyse
from rulec.ir.loading import Stack
from rulec.lab.plans import Plan
from rulec.lab.quantities import Figure, Games, Sums
from rulec.lab.simulation import Listener, Simulation, Tally
from rulec.lab.stopping import Stop
from rulec.lab.workers import played
from rulec.source import Source
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed

FALSE_ALARMS = 0.05  # the chance that a comparison of like with like reports any difference


@dataclass(frozen=True)
class Difference:
    group: str
    name: str
    title: str
    is_share: bool
    base_games: int  # to which it applies
    changed_games: int
    base: float
    changed: float
    difference: float
    low: float | None
    high: float | None
    p: float | None  # of a difference this large by chance, taken alone; None if no game differed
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
    stop: Stop | None = None,
) -> Comparison:
    """Game is set against game, so what the change leaves alone adds no noise."""
    tallies, size = (Tally(base), Tally(changed)), min(base.task_size, changed.task_size)
    places = [{(q.group, q.name): at for at, q in enumerate(tally.quantities) if q.per == 1} for tally in tallies]
    gaps = {
        (places[0][key], at): Sums() for key, at in places[1].items() if key in places[0] and key != ("length", "turns")
    }
    with (
        closing(played(base, size, workers, scheduler)) as old,
        closing(played(changed, size, workers, scheduler)) as new,
    ):
        for first, second in (stop or Stop()).until_asked(zip(old, new, strict=True)):
            before, after = tallies[0].add(Games(*first)), tallies[1].add(games := Games(*second))
            for (was, now), sums in gaps.items():
                pairs = zip(before[was], after[now], strict=True)
                sums.add([b - a for a, b in pairs if a is not None and b is not None])
            if listener:
                listener(games)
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
    if figure.is_share:
        middle, margin = _padded(base, changed, gaps)
        low, high = max(-1, min(gap, middle - margin)), min(1, max(gap, middle + margin))
    p = erfc(abs(gap) / chance_error / sqrt(2)) if chance_error else None
    named = figure.group, figure.name, figure.title, figure.is_share
    return Difference(*named, base.count, changed.count, before, after, gap, low, high, p)


def _padded(base: Sums, changed: Sums, gaps: Sums) -> tuple[float, float]:
    """A difference of shares and its margin, with a game added each way, as what was never seen may yet happen."""
    if gaps.count == base.count == changed.count:
        games = gaps.count + 2
        return gaps.total / games, Z * sqrt(gaps.squares + 1 - gaps.total**2 / games) / games
    shares = [((side.total + 1) / (side.count + 2), side.count + 2) for side in (base, changed)]
    return shares[1][0] - shares[0][0], Z * sqrt(sum(share * (1 - share) / games for share, games in shares))


def _judged(differences: list[Difference]) -> list[Difference]:
    """By Holm's method, since among a dozen figures one would often stand out by chance."""
    ranked = sorted(each.p for each in differences if each.p is not None)
    failing = next((p for at, p in enumerate(ranked) if p > FALSE_ALARMS / (len(ranked) - at)), 1)
    return [replace(each, significant=each.p is not None and each.p < failing) for each in differences]


def with_measures_of(changed: Stack, base: Stack) -> Stack:
    """The base game, with those of the other's measures that make sense in it."""
    game, own = base.variants[-1], {file.source.text for file in base.files}
    wanted = (x for file in changed.files if file.source.text not in own for x in file.declarations)
    kept, lines = base, ['house rule "Measures"', "amends base"]
    for line in (node.span.text.rstrip() for node in wanted if isinstance(node, t.Measure)):
        file = parsed(Source("measures", "\n".join([*lines, line, ""])))
        base.shelf.links[file, "base"] = game
        with suppress(SpecError):
            analyse(stack := base.shelf.stack(game, [*base.added, file]))
            kept, lines = stack, [*lines, line]
    return kept
