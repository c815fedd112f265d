"""Looks through positions from play for the smallest in which an amendment shows.

Effort is counted in questions asked, never in time, so that every run finds the same.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from rulec.diff.answering import Manner
from rulec.diff.arranging import Arranger, Mentions, varying
from rulec.diff.contrasts import MOST_VALUES, Contrast, Weight
from rulec.diff.describing import described
from rulec.diff.games import Game, cells, value_at
from rulec.diff.outcomes import parting
from rulec.diff.positions import Fact, state_with
from rulec.diff.probes import Pair, Probe, Reckoning, Running, Seeing, contrast_in
from rulec.diff.relevance import Sketch, Sketcher
from rulec.diff.runs import MOST_ANSWERS, Asked, Script
from rulec.diff.sampling import ANYWHERE, GLANCE_EVERY, Sample, sample_game, spread
from rulec.diff.sites import Changes, Site
from rulec.diff.telling import FOR_A_WHILE, values_left
from rulec.diff.usage import rules_read_from_outside
from rulec.ir.types import BOOL, Kind, Number, SetOf, Type
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState
from rulec.runtime.sets import members_of

MOST_GAMES = 24
MOST_EFFORT = 70_000  # for all the amendments together, once each has had two games
USUAL_SIZE = 50  # territories. On a larger map each answer takes longer, so there are fewer
LISTINGS_PER_ANSWER = 3  # lists of options, in one edition, that take as long as an answer
TRIALS = 96  # for one amendment in one game
EFFORT_AT_A_SITE = 1500  # in one game
EFFORT_TO_SHRINK = 1200  # after which no further case is begun
HORIZONS = (6, 12, 6, 30, 12, 6, 12, MOST_ANSWERS)
PLAIN_GAMES = 5  # after which positions are arranged too, if nothing has been found
ARRANGED = 48  # at one site in one game
NARROW = 60  # letters that a case may cost, to show more than that something has been noted or used up
SHRUNK = 5  # the most promising cases
PATIENCE = {Weight.PLAY: 1, Weight.TOLD: 1, Weight.NO_OUTCOME: 2, Weight.WORDS: 2, Weight.HIDDEN: 2}  # games


class Case(NamedTuple):
    probe: Probe
    sample: Sample
    contrast: Contrast
    is_as_base: bool  # whether the old outcome is also that of the game which the author started from
    sketch: Sketch = Sketch()

    @property
    def is_in_play(self) -> bool:
        return self.contrast.weight <= Weight.WORDS

    @property
    def is_bookkeeping(self) -> bool:
        """Whether it shows only what the game remembers unseen, or only the author's own state."""
        return self.contrast.weight == Weight.HIDDEN or self.contrast.tells_only_own

    @property
    def rank(self) -> int:
        doubts = (not self.is_as_base) + 4 * self.sample.is_arranged + 2 * self.contrast.is_own_only
        return 2 * self.contrast.weight + doubts


@dataclass(eq=False)
class Search:
    """The search for one amendment."""

    pair: Pair
    base: Pair | None
    changes: Changes
    formulas: Sequence[str]  # the amended rules that are used other than in steps
    mentions: Mentions
    cases: list[Case] = field(default_factory=list)
    games: int = 0
    effort: int = 0
    was_reached: bool = False

    @property
    def is_settled(self) -> bool:
        return any(
            self.games
            >= (2 * PLAIN_GAMES if x.sample.is_arranged else PATIENCE.get(x.contrast.weight, 6) + (not x.is_as_base))
            for x in self.cases
            if x.contrast.weight != Weight.FORMULA or self.is_read_from_outside
        )

    @cached_property
    def is_read_from_outside(self) -> bool:
        """Whether the table itself reads the amended rule. If not, only a value that play asks for counts."""
        return bool(self.formulas) and not rules_read_from_outside(self.pair.new.ir).isdisjoint(self.formulas)

    def try_game(self, samples: dict[Site, list[Sample]]) -> None:
        luck = Random(self.games)
        self.games += 1
        for site in self.changes.sites:
            until = self.effort + EFFORT_AT_A_SITE
            chosen = spread(samples.get(site, []), max(12, TRIALS // len(self.changes.sites)))
            self.was_reached |= bool(chosen)
            chosen = chosen[-2:] + chosen[:-2] + chosen * (3 if len(chosen) < 8 else 0)
            if self.games > PLAIN_GAMES and all(case.contrast.weight == Weight.FORMULA for case in self.cases):
                chosen = [*self._rare(site, samples.get(site, []), luck), *chosen]
            for at, sample in enumerate(chosen):
                if self.effort < until:
                    self._try_running(site, sample, luck.getrandbits(30), HORIZONS[(at + 7) % len(HORIZONS)])
        for sample in spread(samples.get(ANYWHERE, []), 16):
            for probe in self._glances(sample.state, luck):
                self.was_reached = True
                self.effort += 1
                self._keep(probe, sample, contrast_in(probe, self.pair, sample.state))

    def best(self) -> Case | None:
        real = [case for case in self.cases if case.contrast.weight != Weight.FORMULA or self.is_read_from_outside]
        shortened = [self._shortened(case) for case in sorted(real, key=self._promise)[: 4 * SHRUNK]]
        shortened.sort(key=self._promise)
        until = self.effort + EFFORT_TO_SHRINK
        rivals = (case for case in shortened[:SHRUNK] if case.rank == shortened[0].rank and self.effort < until)
        shrunk = list(map(self._shrunk, rivals))
        return min(shrunk, key=self._cost, default=None)

    def is_consequence(self, case: Case) -> bool:
        """An amendment that rolls or picks shifts all later luck, so then only another question or move counts."""
        if case.is_bookkeeping or not case.is_in_play or not isinstance(case.probe, Running):
            return False
        if not self.mentions.has_chance:
            return True
        runs = case.probe.runs(self.pair, case.sample.state)
        parted = parting(*runs, self.pair.comparer.offers)
        return bool(parted and any(isinstance(x, Asked) for run in runs for x in run.record[parted.at :][:1]))

    def with_own_values(self, case: Case) -> Case:
        """Add to the new outcome how it leaves the author's state, which explains the rest."""
        assert isinstance(case.probe, Running)
        comparer = self.pair.comparer
        old, new = case.probe.runs(self.pair, case.sample.state)
        own = [value for value in comparer.values(old, new) if value.key in comparer.own][:MOST_VALUES]
        told = [text for text in values_left(comparer.names, own, old, new, new) if text not in case.contrast.after]
        return case._replace(contrast=case.contrast._replace(after=" ".join([case.contrast.after, *told])))

    def _rare(self, site: Site, samples: list[Sample], luck: Random) -> Iterator[Sample]:
        """Yield the positions that concern the territories which the amendment names, and some arranged ones."""
        game = self.pair.new
        types = [parameter.type for parameter in game.ir.declaration(site.name).parameters]

        def named(sample: Sample) -> int:
            places = (v for type_, v in zip(types, sample.arguments, strict=True) if type_ is game.ir.board.territory)
            return sum(any(bits >> t & 1 for bits in self.mentions.lands) for t in places)

        most = max(map(named, samples), default=0)
        fitting = [sample for sample in samples if named(sample) == most]
        yield from spread(fitting, 8) if most else ()
        arranger = Arranger(game, self.pair.comparer.names, self.mentions, varying(game, self.mentions.own, samples))
        for sample in luck.choices(fitting, k=ARRANGED // len(self.changes.sites) + 4) if fitting else ():
            self.effort += 1
            if state := arranger.arranged(sample.state, list(zip(types, sample.arguments, strict=True)), luck):
                yield Sample(state, sample.arguments, is_arranged=True)

    def _try_running(self, site: Site, sample: Sample, seed: int, horizon: int) -> None:
        favourites = self.changes.actions if seed % 4 else ()
        manner = Manner(self.pair.new.rules.default_strategy, (0, 0.3, 1)[seed % 3], favourites=favourites)
        probe = Running(site, sample.arguments, Script(seed, (), horizon))
        listed = self.pair.new.listing
        try:
            old, new = probe.runs(self.pair, sample.state, manner)
            contrast = self.pair.comparer.contrast(old, new)
        except (ValueError, RuleError):
            self.effort += 1
            return
        self.effort += 2 + len(new.answers) + (self.pair.new.listing - listed) // LISTINGS_PER_ANSWER
        horizon = max(len(old.answers), len(new.answers))
        self._keep(replace(probe, script=Script(seed, new.answers, horizon)), sample, contrast)

    def _glances(self, state: BaseState, luck: Random) -> Iterator[Probe]:
        game = self.pair.new
        absent = range(state.seats.bit_count(), game.rules.seat_count)
        for key in self.changes.secrets:
            secret = game.fields[key]
            are_seats = [kind is game.rules.player for kind in secret.kinds]
            real = (c for c in cells(secret) if not any(s and at in absent for s, at in zip(are_seats, c, strict=True)))
            options = list(islice(real, 1000))
            filled = [cell for cell in options if value_at(state, secret, cell)] or options
            yield from (Seeing(key, cell) for cell in luck.sample(filled, min(2, len(filled))))
        for key in self.formulas:
            for _ in range(3):
                yield Reckoning(
                    key, tuple(_any_value(game, p.type, state, luck) for p in game.ir.rules[key].parameters)
                )

    def _keep(self, probe: Probe, sample: Sample, contrast: Contrast | None) -> None:
        if contrast:
            self.cases.append(Case(probe, sample, contrast, self._is_as_base(probe, sample.state, contrast)))

    def _is_as_base(self, probe: Probe, state: BaseState, contrast: Contrast) -> bool:
        if self.base is None:
            return True
        old = self.base.old
        is_known = isinstance(probe, Running) or probe.key in (
            old.fields if isinstance(probe, Seeing) else old.functions
        )
        theirs = contrast_in(probe, self.base, state) if is_known else None
        return theirs is not None and (theirs.lead, theirs.before) == (contrast.lead, contrast.before)

    def _shortened(self, case: Case) -> Case:
        """Stop a run as early as will still show the difference."""
        options = [case]
        if isinstance(probe := case.probe, Running):
            script = probe.script
            scripts = [script._replace(horizon=horizon) for horizon in range(min(script.horizon, 12))]
            # Where one edition asks more than the other, this stops both at the same move.
            scripts += [script._replace(answers=script.answers[:-at]) for at in range(1, min(len(script.answers), 4))]
            for shorter in (replace(probe, script=each) for each in scripts):
                if contrast := contrast_in(shorter, self.pair, case.sample.state):
                    is_as_base = self._is_as_base(shorter, case.sample.state, contrast)
                    options.append(Case(shorter, case.sample, contrast, is_as_base))
        return min(options[::-1], key=self._promise)

    def _shrunk(self, case: Case) -> Case:
        game = self.pair.new
        players = case.sample.state.seats.bit_count()

        def suffice(facts: list[Fact]) -> bool:
            self.effort += 2 + len(facts) // 20 + (case.probe.script.horizon if isinstance(case.probe, Running) else 0)
            return contrast_in(case.probe, self.pair, state_with(game, players, facts)) == case.contrast

        places = self.places_in(case)
        read = [key for key in self.mentions.state if key in game.ir.state]
        sketcher = Sketcher(
            game, self.pair.comparer.names, case.sample.state, suffice, places, self.players_in(case, places)
        )
        sketch = sketcher.sketch(read, f"{case.contrast.before} {case.contrast.after}")
        facts = sketcher.facts
        larger = [count for count in game.rules.player_counts if count > players]
        others = [contrast_in(case.probe, self.pair, state_with(game, count, facts)) for count in larger[:1]]
        is_counted = any(other != case.contrast for other in others) if larger else not facts
        return case._replace(sketch=sketch._replace(counts_players=is_counted and len(game.rules.player_counts) > 1))

    def places_in(self, case: Case) -> list[int]:
        named = dict.fromkeys([*case.probe.places(self.pair.new), *case.contrast.territories])
        return [self.pair.new.ir.board.territory.numbers[name] for name in named]

    def players_in(self, case: Case, places: list[int]) -> list[int]:
        """Name the players that a step is given, or else those who hold its territories."""
        game, holder = self.pair.new, self.pair.comparer.names.holder
        if not isinstance(case.probe, Running) or not holder:
            return []
        given = zip(game.ir.declaration(case.probe.site.name).parameters, case.probe.arguments, strict=True)
        players = [value for parameter, value in given if parameter.type is game.ir.seating.kind]
        players = players or [value_at(case.sample.state, game.fields[holder], (t,)) for t in places[:2]]
        return [player for player in dict.fromkeys(players) if case.sample.state.seats >> player & 1]

    def _promise(self, case: Case) -> tuple[int, int]:
        """Rank a case before its facts are known: few words, few moves and small armies."""
        game = self.pair.new
        contrast = case.contrast
        size = sum(map(len, (*contrast.lead, contrast.before, contrast.after)))
        size += 10 * case.probe.script.horizon if isinstance(case.probe, Running) else 0
        if isinstance(case.probe, Running) and FOR_A_WHILE in contrast.lead:  # the untold moves need facts too
            size += 30 * len(case.probe.script.answers[: case.probe.script.horizon]) + 10 * case.sample.state.round
        size += NARROW * (contrast.breadth == 1)
        if pieces := self.pair.comparer.names.pieces:
            places = {*contrast.territories, *case.probe.places(game)}
            counts = value_at(case.sample.state, game.fields[pieces], ())
            size += sum(counts[game.ir.board.territory.numbers[name]] for name in places)
        return case.rank, size

    def _cost(self, case: Case) -> tuple[int, int]:
        told = described(self.pair.new, self.pair.comparer.names, case.sample.state, case.sketch)
        rank, size = self._promise(case)
        return rank, size + sum(map(len, told)) + 3 * len(case.sketch.facts)


def search_all(game: Game, searches: Sequence[Search], games: int) -> None:
    """Play games, and try the positions of each for every amendment that still lacks a good case."""
    most = MOST_EFFORT * USUAL_SIZE // max(USUAL_SIZE, game.ir.board.territory.size)
    played = 0
    for number in range(games):
        waiting = [search for search in searches if not search.is_settled]
        if not waiting or (number >= 2 and played // 3 + sum(search.effort for search in searches) > most):
            return
        samples = sample_game(game, number, {site for search in waiting for site in search.changes.sites})
        played += GLANCE_EVERY * len(samples[ANYWHERE])
        for search in waiting:
            search.try_game(samples)


def _any_value(game: Game, type_: Type, state: BaseState, luck: Random) -> object:
    inner = getattr(type_, "inner", type_)
    if inner is game.ir.seating.kind:
        return luck.choice(members_of(state.seats))
    if isinstance(inner, Kind):
        return luck.randrange(2 if inner is BOOL else inner.size or 1)
    if isinstance(inner, Number):
        return max(inner.low, min(inner.high, luck.randint(1, 6)))
    return 0 if isinstance(inner, SetOf) or not hasattr(inner, "item") else ()
