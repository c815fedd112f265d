"""Training from start to finish: the field, the candidates, the search, the file, and its test on fresh seeds."""

from __future__ import annotations

import textwrap
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from rulec import limits
from rulec.analysis.pruning import beneath
from rulec.check.refusing import refuse_if_faulty
from rulec.engine.dials import DialledGame, Dials
from rulec.files import BLANK_CHECKSUM, MARK
from rulec.findings import SpecError
from rulec.intervals import wilson
from rulec.ir import rules as r
from rulec.ir.conventions import RANDOM
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.lab.stopping import Stop
from rulec.runtime.batch import MEASURES, WINNERS, Batch
from rulec.runtime.chance import mix
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import MAX_ROUNDS
from rulec.runtime.shapes import WORD
from rulec.train.arena import Submit, arena, wins_of
from rulec.train.budget import Budget
from rulec.train.candidates import candidates
from rulec.train.drafts import Drafts
from rulec.train.field import field_of
from rulec.train.lessons import Lesson, lessons
from rulec.train.model import Model, Point
from rulec.train.search import Search

Progress = Callable[[str, float], None]
RANKING_GAMES = 1500
SURVEY_GAMES = 60
TEST_GAMES = 2000
WIDTH = 116


@dataclass(frozen=True)
class Record:
    """How one trained bot fared against others of one strategy, with the seats rotated."""

    against: str
    games: int
    wins: int
    win_rate: float
    low: float
    high: float
    fair_share: float  # of the seats at the table, how many won


class Training:
    def __init__(self, stack: Stack, rules: r.Rules, path: Path, name: str, players: int, seed: int) -> None:
        self.name = name
        self.players = players
        self._rules = rules
        self._drafts = Drafts(stack, path)
        self._seed = seed
        self.lessons: list[Lesson] = []
        self.start = rules.default_strategy
        self.rivals: list[str] = []

    def run(self, budget: Budget, workers: int | None, scheduler: str | None, progress: Progress, stop: Stop) -> None:
        """Fill in `lessons`. Once a stop is asked for, they are the best so far."""
        seed = mix(self._seed & WORD)  # so that no game of training is one that `simulate` plays with that seed
        progress("Ranking the game's own strategies", budget.spent)
        field = field_of(self._rules, self.players, seed, RANKING_GAMES)
        self.start, self.rivals = field.ranked[0], field.ranked
        progress("Looking for things that might matter", budget.spent)
        with limits.deep_stack():
            model = Model(
                candidates(self._rules, self._drafts, self.start, field.survey_games(seed, SURVEY_GAMES)), self.start
            )
        if not model.forms or stop.is_asked:
            return
        progress("Building the game", budget.spent)
        stack = self._drafts.game_with("\n".join([*self._drafts.head("In training"), *model.trainee(), ""]))
        failing: set[str] = set()
        began = budget.elapsed
        with arena(stack, field.ranked, workers, scheduler) as submit:
            tables = 0

            def play(points: Sequence[Point]) -> Point:
                nonlocal tables
                batches = field.tables(seed, tables := tables + 1000)
                budget.played += len(points) * sum(batch.games for batch in batches)
                return _play(submit, model, points, batches, failing)

            search = Search(model, play, budget.rest(0.03, budget.elapsed - began), seed)
            for doing in stop.until_asked(search.steps()):
                progress(doing, min(1, budget.spent))
                search.banned |= self._blamed(model, stack, failing)
        self._keep(model, search.best)

    def _blamed(self, model: Model, stack: Stack, places: set[str]) -> set[int]:
        """Find the new features that lead to the place of a rule error, and forget the places."""
        if not places:
            return set()
        blamed = {
            at
            for at, (_, term) in enumerate(model.terms)
            if not term.start
            and term.value
            and any(str(part.span) in places for part in beneath(self._rules, term.value))
        }
        places.clear()
        return blamed

    def _keep(self, model: Model, point: Point) -> None:
        """Keep what was learned, but for any score in which the checker finds an error, such as a secret."""
        self.lessons = lessons(model, point, self._rules)
        while True:
            try:
                stack = self._drafts.game_with(self.text([]))
                refuse_if_faulty(stack, analyse(stack))
                return
            except SpecError as error:
                lines = self.text([]).splitlines()
                faulty = {
                    lines[x.span.line - 1].strip() for x in error.findings if x.span.source.name == self._drafts.name
                }
                paths = {each.choice for each in self.lessons if each.score in faulty}
                undone = [at for at, (form, _) in enumerate(model.terms) if form.subject.path in paths and point[at]]
                if not undone:
                    if paths:
                        raise
                    return  # the errors are the game's own
                point[undone] = 0
                self.lessons = lessons(model, point, self._rules)

    def text(self, remarks: Sequence[str]) -> str:
        lines = [f"# {MARK}. {BLANK_CHECKSUM}", *_comments(remarks, ""), *self._drafts.head(self.name.capitalize())]
        lines.append(f"strategy {self.name}" + f" extends {self.start}" * (self.start != RANDOM) + ":")
        for each in self.lessons:
            lines += [*_comments([each.sentence], "    "), f"    {each.score}"]
        return "\n".join([*lines, ""])

    def records(self, games: int = TEST_GAMES) -> Iterator[Record]:
        """Play the written strategy against the best of the game's own, and against its usual one."""
        rivals = list(dict.fromkeys([self.start, self._rules.default_strategy]))
        game = DialledGame(analyse(self._drafts.game_with(self.text([]))), Dials(1), [self.name, *rivals], hurried=True)
        games -= games % self.players
        for rival in rivals:
            batch = Batch((self.name, *[rival] * (self.players - 1)), self._seed, 0, games, MAX_ROUNDS, False, True)
            rows = game.play(batch, array("q"))
            wins = round(wins_of(self.name, batch, rows))
            seats = (1 << self.players) - 1
            fair = sum((winners & seats).bit_count() for winners in rows[WINNERS::MEASURES]) / games / self.players
            yield Record(rival, games, wins, wins / games, *wilson(wins / games, games), max(fair, 1 / self.players))


def _play(submit: Submit, model: Model, points: Sequence[Point], batches: list[Batch], failing: set[str]) -> Point:
    outcomes = [future.result() for future in [submit((model.dials(point), batches)) for point in points]]
    failing.update(place for _, places in outcomes for place in places)
    return np.array([wins for wins, _ in outcomes])


def _comments(remarks: Sequence[str], indent: str) -> list[str]:
    return [f"{indent}# {line}" for remark in remarks for line in textwrap.wrap(remark, WIDTH - len(indent))]
