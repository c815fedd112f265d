"""The play search: what games turn up, the fewest house rules that cause it, and a game that shows it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, count, islice
from math import comb
from pathlib import Path

from rulec.check.blame import Blame
from rulec.check.search import reach, witness
from rulec.check.search.deadlock import Deadlock, find_deadlock
from rulec.check.search.errors import error_finding
from rulec.check.search.marks import Mark
from rulec.check.search.oddities import oddities
from rulec.check.search.outsiders import outsider_finding
from rulec.check.search.probes import Probe
from rulec.check.search.runner import SEED, GameRunner
from rulec.check.search.survey import Fault, Progress, Survey
from rulec.check.search.vacuous import EMPTY, vacuous_finding
from rulec.check.search.witness import Witness
from rulec.check.structure.secrets import Secrets
from rulec.check.subject import Subject
from rulec.engine.records import Record, write_record
from rulec.files import write_atomically
from rulec.findings import Finding, Label, counted, listed, quoted
from rulec.outputs import holds
from rulec.syntax.tree import File

MAX_ERRORS = 5
MAX_SUBSETS = 32
MOVES_TOLD = 4
TRIAL_PASSES = 6
COMMON = 25  # games that reach a part, for it to be surprising that none does under other rules


@dataclass(frozen=True)
class Searched:
    games: int
    moves: int
    won: int
    players: Sequence[int]
    bots: Sequence[str]
    engine: str
    untried: Sequence[str]  # moves out of turn, which no bot makes


class Search:
    """A search for faults by playing games. Effort 1 is the usual deep search; with 0 it can only settle doubts."""

    def __init__(self, secrets: Secrets, effort: float, replays: Path | None, progress: Progress) -> None:
        self.subject = secrets.subject
        self.replays = replays
        self.progress = progress
        self.survey = Survey(GameRunner(secrets, thorough=effort > 0), progress, effort or 1)
        self._surveys = {self.subject: self.survey}
        self._by_examples = cache(reach.by_examples)

    @property
    def searched(self) -> Searched:
        survey = self.survey
        rules = self.subject.rules
        engine = "native" if survey.game_runner.native else "python"
        bots = [*rules.strategies, "extreme"]
        any_time = (phase for phase in rules.phases.values() if phase.is_any_time)
        untried = [action.effect.name for phase in any_time for action in phase.actions]
        return Searched(survey.games, survey.moves, survey.won, rules.seating.counts, bots, engine, untried)

    def settle(self, doubts: set[Fault]) -> Iterator[Finding]:
        """Play a few quick games, and report those faults left open by the proofs that they meet."""
        survey = self.survey
        secrets = survey.game_runner.secrets  # a fog leaves many doubts, and those about everyday moves
        at_once = all(
            c in secrets.exposures and secrets.flow.is_shifting(secrets.exposures[c].state) for c, _ in doubts
        )
        while not doubts <= survey.faults.keys() and survey.passes < (1 if at_once else TRIAL_PASSES):
            survey.extend()
        for fault in sorted(doubts & survey.faults.keys()):
            yield self._error(self.survey, fault)

    def findings(self, known: Sequence[Finding]) -> Iterator[Finding]:
        """Run the deep search. An error ends its game, so what is unreached or unwon is told only if there is none."""
        survey = self.survey
        survey.extend(until=lambda: bool(survey.faults))
        if not survey.faults and (survey.unwon or self._unreached(known)):
            survey.extend(until=lambda: bool(survey.faults or not (survey.unwon or self._unreached(known))))
        if survey.faults:
            shortest = sorted(survey.faults, key=lambda fault: survey.faults[fault].moves)
            yield from (self._narrowed_error(fault) for fault in shortest[:MAX_ERRORS])
            return
        yield from (self._oddity(each, probe) for each, probe in oddities(survey))
        if survey.unwon and (unwinnable := self._unwinnable()):
            yield unwinnable
        else:
            if deadlock := find_deadlock(survey):
                yield self._deadlocked(deadlock)
            yield from filter(None, map(self._never_reached, self._unreached(known)))

    # The same search, with fewer house rules

    def _survey_of(self, subject: Subject | None, until: Callable[[Survey], bool]) -> Survey | None:
        """Survey another game until `until` holds, or for as many passes as the main survey has had."""
        if subject is None:
            return None
        if subject not in self._surveys:
            self._surveys[subject] = Survey(
                GameRunner(Secrets(subject), thorough=True), self.progress, self.survey.effort
            )
        survey = self._surveys[subject]
        while not (survey.passes and until(survey)) and survey.passes < max(1, self.survey.passes):
            survey.extend(until=lambda: until(survey))
        return survey

    def _fewest_house_rules(self, happens: Callable[[Subject | None], bool], suspect: File | None) -> list[File]:
        """Find the fewest house rules that cause a fault: drop one at a time, then try smaller sets if they are few."""
        added = self.subject.stack.added

        def causes(files: Sequence[File]) -> bool:
            return len(files) == len(added) or happens(self.subject.with_only(files))

        needed = [suspect] if suspect and causes([suspect]) else added
        for file in needed if needed is added else ():
            if causes(rest := [other for other in needed if other is not file]):
                needed = rest
        sizes = range(1, len(needed))
        if sum(comb(len(added), size) for size in sizes) <= MAX_SUBSETS:
            smaller = (list(files) for size in sizes for files in combinations(added, size))
            needed = next(islice(filter(causes, smaller), 1), needed)
        return needed

    # Findings

    def _error(self, survey: Survey, fault: Fault) -> Finding:
        shown = witness.of_error(survey.game_runner, survey.faults[fault])
        return self._with_game(error_finding(survey.game_runner, shown), survey.game_runner.subject, shown)

    def _narrowed_error(self, fault: Fault) -> Finding:
        finding = self._error(self.survey, fault)
        stack = self.subject.stack
        if not stack.added:
            return finding

        def same(survey: Survey) -> Fault | None:
            alike = (f for f in survey.faults if f[1] == fault[1] and f[0].split()[0] == fault[0].split()[0])
            return next(alike, None)

        def happens(subject: Subject | None) -> bool:
            survey = self._survey_of(subject, lambda survey: same(survey) is not None)
            return bool(survey and same(survey))

        culprits = self._fewest_house_rules(happens, stack.rule_of(finding.span))
        survey = self._survey_of(self.subject.with_only(culprits), lambda _: True)
        if survey and survey is not self.survey and (found := same(survey)):
            finding = self._error(survey, found)
        return self._caused_by(finding, culprits)

    def _caused_by(self, finding: Finding, culprits: list[File]) -> Finding:
        blame = Blame(self.subject, self.survey.game_runner.secrets)
        stack = self.subject.stack
        shown = {stack.rule_of(span) for span in (finding.span, *(label.span for label in finding.related))}
        for file in (file for file in culprits if file not in shown):
            labels = [Label(span, f'from "{file.title}"') for span in blame.amendments_of([file])[:1]]
            finding = blame.moved(finding, labels, finding.label)
        titles = tuple(file.title for file in culprits)
        if not culprits:
            cause = "This happens without any of the house rules."
        elif len(culprits) > 1:
            cause = f"It takes {quoted(titles)} together: the search did not find it with fewer."
        else:
            cause = f"Of these house rules, {quoted(titles)} alone brings it about." * (len(stack.added) > 1)
        return replace(finding, house_rules=titles, hint=f"{cause}\n{finding.hint}".strip())

    def _oddity(self, survey: Survey, probe: Probe) -> Finding:
        subject = self.subject
        game_runner = survey.game_runner
        blame = Blame(subject, game_runner.secrets)
        shown = witness.of_probe(game_runner, survey.noted[probe], probe)
        if probe.what == EMPTY:
            finding = vacuous_finding(blame, probe)
        else:
            finding = outsider_finding(blame, probe, shown.latest_blocks(game_runner))
        if game_runner.is_lucky:
            return _with_story(finding, shown, "It is rare, but with a run of luck it happens in a game")

        def happens(other: Subject | None) -> bool:
            survey = self._survey_of(other, lambda survey: probe in survey.noted)
            return bool(survey and probe in survey.noted)

        if subject.stack.added:
            finding = self._caused_by(finding, self._fewest_house_rules(happens, subject.stack.rule_of(finding.span)))
        return self._with_game(finding, subject, shown)

    def _unwinnable(self) -> Finding | None:
        subject = self.subject
        survey = self.survey
        stack = self.subject.stack
        unwon = self.survey.unwon

        def has_wins(other: Survey) -> bool:
            return any(other.tallies[players][True] for players in unwon if players in other.tallies)

        def is_won(subject: Subject | None) -> bool:
            other = self._survey_of(subject, has_wins)
            return other is None or has_wins(other) or bool(other.faults) or other.tallies.keys().isdisjoint(unwon)

        base = subject.base
        if not is_won(base):
            return None
        games = counted(sum(survey.tallies[players][False] for players in unwon), "whole game")
        some = f" with {listed(unwon, 'or')} players" if survey.won else ""
        message = f"Nobody won any of {games}{some}" + (
            f', though games of "{base.rules.title}" are won' if base else ""
        )
        sample = survey.samples[unwon[0]]
        hint = f"The best bots had up to {sample.lineup.max_rounds} rounds. See that the goal is in reach, or "
        hint += "leave that number out of the `players` line." if survey.won else "add another way to end."
        culprits = self._fewest_house_rules(lambda other: not is_won(other), None) if stack.added else []
        blame = Blame(subject, survey.game_runner.secrets)
        endings = blame.endings()
        first, *others = [
            Label(span, f'from "{file.title}"')
            for file in culprits
            for span in blame.amendments_of([file], endings)[:1]
        ] or [Label(subject.rules.span)]
        finding = Finding("unwinnable", message, first.span, hint, tuple(others), "warning", first.text)
        finding = self._caused_by(finding, culprits) if culprits else finding
        return self._with_game(
            finding, subject, witness.of_rounds(survey.game_runner, sample, 40), "Nobody has won this game"
        )

    def _deadlocked(self, deadlock: Deadlock) -> Finding:
        subject = self.subject
        game_runner = self.survey.game_runner

        def happens(other: Subject | None) -> bool:
            survey = self._survey_of(other, lambda _: True)
            return bool(survey and find_deadlock(survey))

        blame = Blame(subject, game_runner.secrets)
        shown = witness.of_rounds(game_runner, deadlock.played, deadlock.last_round + 1)
        limiting = [part for action in deadlock.actions for part in (*action.requirements, *action.choices)]
        own = [Label(part.span, "this stands in the way") for part in limiting if subject.is_amendment(part.span)]
        suspects = [*own, *blame.rules_beneath(*limiting)]
        likeliest = subject.stack.rule_of(suspects[0].span) if suspects else None
        culprits = self._fewest_house_rules(happens, likeliest) if subject.stack.added else []
        suspects = [label for label in suspects if not culprits or subject.stack.rule_of(label.span) in culprits]
        moves = listed([f"`{action.name}`" for action in deadlock.actions], "or")
        message = f"A game can reach a position that nobody can win: no player can choose {moves} again"
        hint = (
            "Other bots took over each player in turn, and could not either, unless a rival gave way first.\n"
            "Leave a way to break the deadlock, or add another way to end, such as a last round."
        )
        finding = Finding("unwinnable", message, deadlock.actions[0].span, hint, severity="warning")
        finding = blame.moved(finding, suspects, "the game cannot be won without this")
        finding = self._caused_by(finding, culprits) if subject.stack.added else finding
        return self._with_game(finding, subject, shown, "Nobody can win this game")

    def _missed(self, survey: Survey) -> list[Mark]:
        missed = [mark for mark in survey.game_runner.marks.numbers if not survey.reached[mark]]
        files = reach.files_to_cover(survey.game_runner.subject)
        if any(survey.game_runner.subject.file_of(mark.span) in files for mark in missed):
            return [mark for mark in missed if mark not in self._by_examples(survey.game_runner)]
        return missed

    def _unreached(self, known: Sequence[Finding]) -> list[Mark]:
        explained = [f for f in known if f.code in ("unused", "no-effect", "impossible-action")]
        told = [
            span for f in explained for span in (f.span, *(label.span for label in f.related if f.code != "no-effect"))
        ]
        marks = reach.outermost(self.subject, self._missed(self.survey), told)
        impossible = " ".join(f.hint for f in explained if f.code == "impossible-action")
        return [mark for mark in marks if f"`remove {mark.name}`" not in impossible]

    def _never_reached(self, mark: Mark) -> Finding | None:
        """Report an unreached part, unless it is rare anyway and the house rules have set its example aside."""
        subject = self.subject
        survey = self.survey
        owner = self.subject.stack.rule_of(mark.span)
        kept = [owner] if owner else []

        def games_reaching(other: Subject | None) -> int:
            found = self._survey_of(other, lambda found: found.reached[mark] >= COMMON)
            return found.reached[mark] if found else COMMON

        home = subject.with_only(kept, subject.base_of(owner) if owner else None)
        at_home = self._survey_of(home, lambda found: found.reached[mark] >= COMMON)
        if at_home is None or (not at_home.reached[mark] and mark not in self._by_examples(at_home.game_runner)):
            finding = reach.reach_finding(subject, mark, survey.games, [])
            if mark.parent is None or mark.parent not in survey.shortest:
                return finding
            nearest = witness.of_mark(survey.game_runner, survey.shortest[mark.parent], mark.parent)
            return self._with_game(finding, subject, nearest, "The lines around it are reached in a game")
        if at_home.reached[mark] < COMMON:
            return None

        def cuts_off(other: Subject | None) -> bool:
            return other is not None and not games_reaching(subject.with_only([*kept, *other.stack.added]))

        alone = not games_reaching(subject.with_only(kept))
        culprits = (
            [subject.variant] if alone else [f for f in self._fewest_house_rules(cuts_off, None) if f is not owner]
        )
        finding = reach.reach_finding(subject, mark, survey.games, culprits)
        blame = Blame(subject, survey.game_runner.secrets)
        causes = (Label(span, f'from "{file.title}"') for file in culprits for span in blame.amendments_of([file])[:1])
        titles = tuple(file.title for file in (*kept, *culprits) if file is not subject.variant)
        finding = replace(finding, related=(*finding.related, *causes), house_rules=titles)
        before = witness.of_mark(at_home.game_runner, at_home.shortest[mark], mark)
        return self._with_game(
            finding,
            at_home.game_runner.subject,
            before,
            f"It happens in a game of {at_home.game_runner.subject.rules.full_title}",
        )

    def _with_game(
        self, finding: Finding, subject: Subject, shown: Witness, heading: str = "It happens in a game"
    ) -> Finding:
        table = shown.played.lineup
        finding = _with_story(finding, shown, heading)
        if self.replays is None:
            return finding
        remark = f"{finding.severity}[{finding.code}]: {finding.message} ({finding.span})"
        text = write_record(
            Record(subject.stack, len(table.bots), SEED, table.number, table.max_rounds, shown.moves, remark)
        )
        name = f"{finding.code}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
        paths = (self.replays / f"{name}{f'-{copy}' * (copy > 1)}.json" for copy in count(1))
        path = next(path for path in paths if not path.exists() or holds(path, text))  # one may have been played on
        write_atomically(path, text)
        return replace(finding, replay=str(path))


def _with_story(finding: Finding, shown: Witness, heading: str) -> Finding:
    told = shown.told
    when = f"round {shown.watcher.round}" if shown.watcher.round else "the set-up"
    heading += (
        f" with {counted(len(shown.played.lineup.bots), 'player')}, in {when}, after {counted(len(told), 'move')}"
    )
    lines = [line for each in told[-MOVES_TOLD:] for line in _brief(each.lines())] or _brief(shown.watcher.opening)
    return replace(finding, story=(heading + (":" if lines else "."), *lines))


def _brief(lines: list[str]) -> list[str]:
    return lines if len(lines) < 8 else [*lines[:2], "    ...", *lines[-4:]]
