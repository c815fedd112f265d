"""Training from start to finish: the field, the candidates, the search, the file, and its test on fresh seeds."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from rulec import limits
from rulec.check.refusing import refuse_if_faulty
from rulec.files import BLANK_CHECKSUM, MARK
from rulec.findings import SpecError, counted
from rulec.ir import rules as r
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.lab.stopping import Stop
from rulec.runtime.chance import mix
from rulec.runtime.shapes import WORD
from rulec.source import Source
from rulec.syntax.formatting import formatted
from rulec.train.arena import arena
from rulec.train.budget import Budget
from rulec.train.candidates import candidates
from rulec.train.drafts import Drafts
from rulec.train.field import Field, field_of
from rulec.train.lessons import Lesson, lessons, unchanged
from rulec.train.model import Model, Point, heading
from rulec.train.records import Record, records_of
from rulec.train.search import Search
from rulec.train.subjects import subjects
from rulec.train.trials import Trials

Progress = Callable[[str, float], None]
SURVEY_GAMES = 60
TEST_SHARE = 0.03  # of the budget
TEST_GAMES = range(400, 2001)
WIDTH = 120
BREAK = re.compile(r" (\+|-|if|else) ")


class Training:
    def __init__(self, stack: Stack, rules: r.Rules, path: Path, name: str, players: int, seed: int) -> None:
        self.name = name
        self.title = rules.full_title
        self.players = players
        self.start = rules.default_strategy
        self.games = 0
        self.lessons: list[Lesson] = []
        self.records: list[Record] = []
        self._rules = rules
        self._drafts = Drafts(stack, path)
        self._seed = seed
        self._hardest = self.start

    def run(self, budget: Budget, workers: int | None, scheduler: str | None, progress: Progress, stop: Stop) -> None:
        """Fill in `lessons`. If a stop is asked for, they are the best so far."""
        seed = mix(self._seed & WORD)  # so that the games of the test are fresh
        if not subjects(self._rules, self.start):
            raise ValueError("This game has no choice that a strategy could score, so there is nothing to learn.")
        progress("Ranking the game's own strategies", 0)
        field = field_of(self._rules, self.players, seed, budget.for_ranking)
        self.start = self._hardest = field.ranked[0]
        progress("Looking for things that might matter", min(1, budget.spent))
        with limits.deep_stack():
            games = field.survey_games(seed, SURVEY_GAMES)
            forms = candidates(self._rules, self._drafts, self.start, games, budget.features)
        if forms and not stop.is_asked:
            model = Model(forms, self.start)
            progress("Building the game", min(1, budget.spent))
            best = self._search(model, field, seed, budget, workers, scheduler, progress, stop)
            self._keep(model, model.tidied(best))

    def _search(
        self,
        model: Model,
        field: Field,
        seed: int,
        budget: Budget,
        workers: int | None,
        scheduler: str | None,
        progress: Progress,
        stop: Stop,
    ) -> Point:
        began = budget.elapsed
        stack = self._drafts.game_with("\n".join([*self._drafts.head("In training"), *model.trainee(), ""]))
        with arena(stack, field.ranked, field.max_moves, workers, scheduler) as submit:
            trials = Trials(self._rules, model, field, submit, seed, budget)
            # Checking and building what is written takes about as long as this build did.
            search = Search(model, trials, budget.rest(TEST_SHARE, budget.elapsed - began), seed)
            for doing in stop.until_asked(search.steps()):
                progress(f"{doing}: {budget.played:,} games, lately winning {trials.lately:.0%}", min(1, budget.spent))
        self.games = budget.played
        self._hardest = trials.hardest
        return search.best

    def _keep(self, model: Model, point: Point) -> None:
        """Keep what was learned, but for any score in which the checker finds an error, such as a secret."""
        while True:
            self.lessons = lessons(model, point, self._rules)
            try:
                stack = self.game()
                refuse_if_faulty(stack, analyse(stack))
                return
            except SpecError as error:
                own = [x.span.start for x in error.findings if x.span.source.name == self._drafts.name]
                paths = {self._lesson_at(place) for place in own}
                undone = [at for at, (form, _) in enumerate(model.terms) if form.subject.path in paths and point[at]]
                if not undone:
                    raise
                point[undone] = 0

    def _lesson_at(self, place: int) -> str:
        heads = re.findall(r"(?m)^    ([\w.]+)", self.text()[:place])
        return heads[-1] if heads else ""

    def test(self, budget: Budget, is_hurried: bool) -> None:
        """Play the written strategy against its hardest rival, the one that it started as, and the usual one."""
        rivals = list(dict.fromkeys([self._hardest, self.start, self._rules.default_strategy]))
        games = 0 if is_hurried else min(TEST_GAMES[-1], round(TEST_SHARE * budget.played / len(rivals)))
        table = self.name, rivals, self.players, self._seed, max(TEST_GAMES[0], games)
        self.records = records_of(analyse(self.game()), *table)

    def game(self) -> Stack:
        """Return the game with the strategy as it now stands."""
        return self._drafts.game_with(self.text())

    def results(self) -> Iterator[str]:
        for each in self.records:
            rivals = f"{self.players - 1} × {each.against}" if self.players > 2 else each.against
            rate = f"{each.win_rate:.1%} of {counted(each.games, 'game')} ({each.low:.1%} to {each.high:.1%})"
            yield f"Against {rivals} it won {rate}. A fair share is {each.fair_share:.0%}."

    def text(self) -> str:
        learned = f"Learned by `rulec train` from {counted(self.games, 'game')} of {self.players} players."
        lines = [f"# {MARK}. {BLANK_CHECKSUM}", *_comments([learned, *self.results()], "")]
        lines += self._drafts.head(self.name.capitalize().replace("_", " "))
        lines.append(heading(self.name, self.start))
        for each in self.lessons or [unchanged(self._rules, self.start)]:
            lines += [*_comments([each.sentence], "    "), *_wrapped(each.score)]
        return formatted(Source(self._drafts.name, "\n".join([*lines, ""])))


def _wrapped(score: str) -> list[str]:
    """Break a long score before a `+`, `-`, `if` or `else` that is in as few brackets as can be."""
    lines = []
    indent = "    "
    while len(indent + score) > WIDTH and (breaks := list(BREAK.finditer(score, 20, WIDTH - len(indent)))):
        at = min((each.start() for each in breaks[len(breaks) // 3 :]), key=partial(_depth_at, score))
        lines.append(indent + score[:at])
        score, indent = score[at + 1 :], "        "
    return [*lines, indent + score]


def _depth_at(score: str, at: int) -> tuple[int, int]:
    return score.count("(", 0, at) - score.count(")", 0, at), -at


def _comments(remarks: Sequence[str], indent: str) -> list[str]:
    return [f"{indent}# {line}" for remark in remarks for line in textwrap.wrap(remark, WIDTH - len(indent) - 2)]
