"""What a change does to a game, and what is only noise."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cached_property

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

Key = tuple[str, str]  # a figure's group and name
FEWEST_TASKS = 8  # so that a few long games are still shared among the workers
SMALLEST_TASK = 25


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
    depends_on_bots: bool = False  # whether the members of a panel were shown to differ on it


@dataclass(frozen=True)
class Member:
    """What one bot of a panel found. Its differences allow for the number of figures in the whole panel."""

    bot: str
    base: Simulation
    changed: Simulation
    differences: list[Difference]


@dataclass(frozen=True)
class Comparison:
    base: Simulation
    changed: Simulation
    differences: list[Difference]
    panel: list[Member] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # the rule error that each such member met
    interrupted: bool = False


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

    @property
    def is_paired(self) -> bool:
        return self.gaps.count == self.base.count == self.changed.count

    def test(self, is_share: bool) -> Test:
        if self.is_paired:
            return (significance.paired_shares if is_share else significance.paired_means)(self.gaps)
        return (significance.unpaired_shares if is_share else significance.unpaired_means)(self.base, self.changed)

    def chance_of_gap_from(self, other: PairedSamples) -> float | None:
        """Return the chance that this difference would be so far from that of other games by luck alone."""
        if self.is_paired and other.is_paired:
            return significance.unpaired_means(self.gaps, other.gaps).p
        return significance.unequal_differences((self.base, self.changed), (other.base, other.changed))


@dataclass(frozen=True)
class Pairing:
    """The games of a comparison, before they are judged."""

    base: Simulation
    changed: Simulation
    samples: dict[Key, PairedSamples]
    changed_plan: Plan

    @cached_property
    def _figures(self) -> dict[Key, Figure]:
        return {(each.group, each.name): each for each in self.changed.figures}

    @cached_property
    def tests(self) -> dict[Key, Test]:
        return {key: own.test(self._figures[key].is_share) for key, own in self.samples.items()}

    def differences(self, miss: float) -> Iterator[Difference]:
        """Yield each figure's difference, with an interval that has this chance of missing the truth."""
        for key, own in self.samples.items():
            figure, test = self._figures[key], self.tests[key]
            named = (figure.group, figure.name, figure.title, figure.is_share)
            means = own.base.mean, own.changed.mean, own.changed.mean - own.base.mean
            verdict = significance.verdict(test, miss)
            yield Difference(*named, own.base.count, own.changed.count, *means, p=test.p, **verdict._asdict())

    def comparison(self) -> Comparison:
        differences = list(self.differences(significance.holm_level(list(self.tests.values()))))
        changed = with_choices(self.changed, self.changed_plan)
        return Comparison(self.base, changed, differences, interrupted=self.base.interrupted)


def paired(
    base: Plan,
    changed: Plan,
    workers: int | None,
    scheduler: str | None = None,
    listener: Listener | None = None,
    stop: Stop | None = None,
) -> Pairing:
    """Play both plans and compare them game by game, so that what the change leaves alone adds no noise."""
    tallies = (Tally(base), Tally(changed))
    size = min(base.task_size, changed.task_size, max(SMALLEST_TASK, base.batch.games // FEWEST_TASKS))
    places = [{(q.group, q.name): at for at, q in enumerate(tally.quantities) if q.per == 1} for tally in tallies]
    samples = {key: PairedSamples() for key in places[1] if key in places[0] and key != ("length", "turns")}
    with (
        closing(play_tasks(base, size, workers, scheduler)) as old,
        closing(play_tasks(changed, size, workers, scheduler)) as new,
    ):
        for first, second in (stop or Stop()).until_asked(zip(old, new, strict=True)):
            before, after = tallies[0].add_each(Games(*first)), tallies[1].add_each(games := Games(*second))
            for key, own in samples.items():
                own.add(before[places[0][key]], after[places[1][key]])
            if listener:
                listener(games)
    compared = {key: own for key, own in samples.items() if own.base.count and own.changed.count}
    return Pairing(tallies[0].result(), tallies[1].result(), compared, changed)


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
