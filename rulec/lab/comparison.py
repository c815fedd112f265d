"""What a change does to a game, and what is only noise."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from rulec.findings import SpecError
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.lab import significance
from rulec.lab.plans import Plan
from rulec.lab.quantities import Figure, Games, Values
from rulec.lab.significance import Sample, Test
from rulec.lab.simulation import Listener, Simulation, Tally, with_choices
from rulec.lab.stopping import Stop
from rulec.lab.workers import play_tasks
from rulec.source import Source
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed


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
    confidence: float = 0.95  # of the interval


@dataclass(frozen=True)
class Comparison:
    base: Simulation
    changed: Simulation
    differences: list[Difference]


class PairedSamples:
    """One figure's values in the base game and the changed one, and the gaps where a game has both."""

    def __init__(self) -> None:
        self.base = Sample()
        self.changed = Sample()
        self.gaps = Sample()

    def add(self, before: Values, after: Values) -> None:
        self.base.add(before)
        self.changed.add(after)
        self.gaps.add([b - a for a, b in zip(before, after, strict=True) if a is not None and b is not None])

    def test(self, is_share: bool) -> Test:
        if self.gaps.count == self.base.count == self.changed.count:
            return (significance.paired_shares if is_share else significance.paired_means)(self.gaps)
        return (significance.unpaired_shares if is_share else significance.unpaired_means)(self.base, self.changed)


def compare(
    base: Plan,
    changed: Plan,
    workers: int | None,
    scheduler: str | None = None,
    listener: Listener | None = None,
    stop: Stop | None = None,
) -> Comparison:
    """Play both plans and compare them game by game, so that what the change leaves alone adds no noise."""
    tallies = (Tally(base), Tally(changed))
    size = min(base.task_size, changed.task_size)
    places = [{(q.group, q.name): at for at, q in enumerate(tally.quantities) if q.per == 1} for tally in tallies]
    pairs = {
        (places[0][key], at): PairedSamples()
        for key, at in places[1].items()
        if key in places[0] and key != ("length", "turns")
    }
    with (
        closing(play_tasks(base, size, workers, scheduler)) as old,
        closing(play_tasks(changed, size, workers, scheduler)) as new,
    ):
        for first, second in (stop or Stop()).until_asked(zip(old, new, strict=True)):
            before, after = tallies[0].add(Games(*first)), tallies[1].add(games := Games(*second))
            for (was, now), own in pairs.items():
                own.add(before[was], after[now])
            if listener:
                listener(games)
    results = [tally.result() for tally in tallies]
    compared = [
        (results[1].figures[now], own) for (_, now), own in pairs.items() if own.base.count and own.changed.count
    ]
    return Comparison(results[0], with_choices(results[1], changed), list(_differences(compared)))


def _differences(compared: Sequence[tuple[Figure, PairedSamples]]) -> Iterator[Difference]:
    tests = [own.test(figure.is_share) for figure, own in compared]
    for (figure, own), test, verdict in zip(compared, tests, significance.judged(tests), strict=True):
        named = (figure.group, figure.name, figure.title, figure.is_share)
        before = own.base
        after = own.changed
        means = before.mean, after.mean, after.mean - before.mean
        yield Difference(*named, before.count, after.count, *means, p=test.p, **verdict._asdict())


def with_measures_of(changed: Stack, base: Stack) -> Stack:
    """Return the base game, with those of the changed game's measures that make sense in it."""
    game = base.variants[-1]
    own = {file.source.text for file in base.files}
    wanted = (x for file in changed.files if file.source.text not in own for x in file.declarations)
    kept = base
    lines = ['house rule "Measures"', "amends base"]
    for line in (node.span.text.rstrip() for node in wanted if isinstance(node, t.Measure)):
        file = parsed(Source("measures", "\n".join([*lines, line, ""])))
        base.finder.links[file, "base"] = game
        with suppress(SpecError):
            analyse(stack := base.finder.stack(game, [*base.added, file]))
            kept = stack
            lines = [*lines, line]
    return kept
