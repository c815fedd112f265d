"""What each of the author's amendments changes, shown in one position."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from rulec import limits
from rulec.analysis.pruning import beneath
from rulec.check.subject import Subject
from rulec.diff.amendments import Amendment, authors_amendments
from rulec.diff.arranging import Mentions, with_invariants_as_rules
from rulec.diff.contrasts import Comparer
from rulec.diff.describing import described
from rulec.diff.dials import thresholds
from rulec.diff.edges import edges
from rulec.diff.examples import drafts
from rulec.diff.games import Game, value_at
from rulec.diff.naming import MOST_LISTED, Names, sentence
from rulec.diff.openings import opening_difference
from rulec.diff.probes import Pair, Running
from rulec.diff.sampling import with_marks
from rulec.diff.search import MOST_GAMES, Case, Search, search_all
from rulec.diff.sites import Changes, changes_between, hosts, turn_around, with_hooks_apart
from rulec.diff.undoing import Edition, playable_part, without
from rulec.diff.untested import UntestedLine, untested_lines
from rulec.diff.usage import rules_in_play, state_in_play
from rulec.diff.verifying import example_text, passing
from rulec.findings import SpecError, counted, listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import SET_UP
from rulec.ir.walk import walk
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.prose.naming import capitalised
from rulec.runtime.rules import BaseState, Rules

GAMES_TO_PLAY_ON = 2
Draft = tuple[int, list[str]]  # an example's number of players, and its lines


@dataclass(frozen=True)
class Holding:
    territory: str  # its name in the spec
    holder: str | None
    armies: int | None  # None if the game keeps no single number for each territory


class Moment(NamedTuple):
    """The whole position, with the engine that can read it."""

    engine: Rules
    state: BaseState


@dataclass(frozen=True)
class Difference:
    file: str
    line: int
    amendment: str  # its first line
    origin: str  # the title of its house rule or variant
    topic: str  # what it is about, in a player's words
    position: str
    before: str
    after: str
    is_as_base: bool  # whether `before` holds in the base game too, and not only with the author's other amendments
    is_in_play: bool  # whether players would notice it, and it is not only in what the game remembers or works out
    is_arranged: bool = False  # whether no game came to the position, which was made from one that a game did come to
    territories: tuple[Holding, ...] = ()
    example: str | None = None
    edges: tuple[str, ...] = ()  # sentences on how far the case reaches
    moment: Moment | None = field(default=None, compare=False, repr=False)

    @property
    def labels(self) -> tuple[str, str]:
        return ("Before", "Now") if self.is_as_base else ("Without it", "With it")


@dataclass(frozen=True)
class NoDifference:
    file: str
    line: int
    amendment: str
    reason: str


@dataclass(frozen=True)
class Report:
    differences: tuple[Difference, ...]
    no_difference: tuple[NoDifference, ...]


def find_differences(stack: Stack, rules: r.Rules, examples: bool = True, most_amendments: int | None = None) -> Report:
    """Find a case for each amendment, or for only the first so many. The same rules always give the same report."""
    with limits.deep_stack():
        return _Finder(Subject(stack, rules)).report(examples, most_amendments)


def find_untested(stack: Stack, rules: r.Rules) -> list[UntestedLine]:
    """Examples are judged on the map and with the settings that they were written for."""
    if stack.settings and not stack.added:
        return []  # nothing but the settings is the author's
    subject = Subject(stack, rules)
    if stack.board or stack.settings:
        with suppress(SpecError):
            home = replace(stack, board=None, settings=[])
            subject = Subject(home, analyse(home))
    return untested_lines(subject, [each for each in authors_amendments(subject) if each.nodes])


class _Finder:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        idle = r.Step(subject.rules.span, SET_UP, (), ())  # to compare with, if the set-up has been removed
        self.rules = replace(subject.rules, steps={SET_UP: idle, **subject.rules.steps})
        self.names = Names(self.rules)
        self.playable = playable_part(subject.stack)
        self.amendments = authors_amendments(subject)
        self.base = self._base() if self.amendments else None
        self.in_play = rules_in_play(self.rules)

    def report(self, examples: bool, most: int | None) -> Report:
        editions = {
            each: without(self.playable, each, self.subject.is_own) or self.base for each in self.amendments[:most]
        }
        changes = {each: changes_between(old.rules, self.rules) for each, old in editions.items() if old}
        searches = self._searches({each: (old, changes[each]) for each, old in editions.items() if old})
        cases = {each: x.best() for each, x in searches.items() if not opening_difference(x.pair, x.changes)}
        sequels = self._played_on({each: (editions[each], changes[each], case) for each, case in cases.items()})
        found: dict[Amendment, Difference] = {}
        drafted: dict[Amendment, list[Draft]] = {}
        missing = []
        for amendment in editions:
            search = searches.get(amendment)
            if search and (opening := opening_difference(search.pair, search.changes)):
                position, before, after, drafted[amendment] = opening
                found[amendment] = self._difference(amendment, position, before, after)
            elif search and (case := cases[amendment]) and (case.is_in_play or not amendment.is_borrowed):
                told = self._told(amendment, *sequels.get(amendment, (search, case)))
                found[amendment] = replace(told, edges=tuple(edges(search, case, is_told=amendment not in sequels)))
                drafted[amendment] = drafts(search, case) if examples else []
            elif not amendment.is_borrowed and (search or not amendment.is_optional):
                reason = self._reason(amendment, changes.get(amendment), search)
                missing.append(NoDifference(amendment.span.source.name, amendment.span.line, amendment.heading, reason))
        for amendment, text in self._verified(found, drafted, editions) if examples else ():
            found[amendment] = replace(found[amendment], example=text)
        return Report(tuple(found.values()), tuple(missing))

    def _base(self) -> Edition | None:
        stack = self.subject.stack
        variants = stack.variants if stack.added or stack.settings else stack.variants[:-1]
        with suppress(SpecError):
            base = playable_part(replace(stack.finder.stack(variants[-1]), board=stack.board))
            return Edition(base, analyse(base))
        return None

    def _played_on(
        self, cases: dict[Amendment, tuple[Edition | None, Changes, Case | None]]
    ) -> dict[Amendment, tuple[Search, Case]]:
        """Where a case shows only what the game remembers, look for what comes of that in a whole turn."""
        editions = {
            each: (old, replace(changes, sites=(turn,), secrets=(), rules=()))
            for each, (old, changes, case) in cases.items()
            if old and case and case.is_bookkeeping and not each.is_borrowed
            if (turn := turn_around(self.rules, changes.sites)) and changes.sites != (turn,)
        }
        searches = self._searches(editions, GAMES_TO_PLAY_ON)
        for search in searches.values():
            search.cases = list(filter(search.is_consequence, search.cases))
        return {each: (x, x.with_own_values(case)) for each, x in searches.items() if (case := x.best())}

    def _searches(
        self, editions: dict[Amendment, tuple[Edition, Changes]], games: int = MOST_GAMES
    ) -> dict[Amendment, Search]:
        def is_worth_it(old: Edition, changes: Changes, formulas: list[str]) -> bool:
            was, now = old.rules.seating, self.rules.seating
            is_seated_alike = (was.counts, was.kind.members) == (now.counts, now.kind.members)
            return bool(changes.sites or changes.secrets or changes.starts or formulas or not is_seated_alike)

        formulas = {each: self._formulas(each, changes) for each, (_, changes) in editions.items()}
        editions = {each: pair for each, pair in editions.items() if is_worth_it(*pair, formulas[each])}
        if not editions:
            return {}
        sites = list(dict.fromkeys(site for _, changes in editions.values() for site in changes.sites))
        new = Game(with_invariants_as_rules(with_marks(with_hooks_apart(self.rules, sites), sites)))
        mattering = state_in_play(self.rules)
        own = self.rules.state.keys() - (self.base.rules if self.base else self.rules).state.keys()
        base = None
        if self.base and len(self.amendments) > 1:
            base = Game.for_sites(self.base.rules, sites, [key for keys in formulas.values() for key in keys])
        searches = {}
        for amendment, (edition, changes) in editions.items():
            comparer = Comparer(self.names, changes.offers, mattering, own)
            pair = Pair(Game.for_sites(edition.rules, changes.sites, formulas[amendment]), new, comparer)
            with_base = Pair(base, new, comparer) if base else None
            searches[amendment] = Search(pair, with_base, changes, formulas[amendment], self._mentions(amendment))
        search_all(new, [x for x in searches.values() if not opening_difference(x.pair, x.changes)], games)
        return searches

    def _formulas(self, amendment: Amendment, changes: Changes) -> list[str]:
        """Name the amended rule, whose value an example can expect, if play uses it."""
        keys = (key for key in changes.rules if self.rules.identity(key).layer is None and key in self.in_play)
        return [key for key in keys if self.rules.identity(key).written == amendment.target]

    def _mentions(self, amendment: Amendment) -> Mentions:
        """Find what an amendment names, with the author's own rules and steps that it uses, and the state they read."""
        written = [part for part in self._parts if amendment.has(part.span)]
        parts = beneath(self.rules, *(part for part in written if isinstance(part, n.Call | n.Run)))
        own = (part for part in parts if self.subject.is_own(part.span) or isinstance(part, n.Read))
        named = [*written, *own]
        others = [each for each in self.amendments if each is not amendment]
        compared = thresholds(self.rules, [part for part in named if not any(x.has(part.span) for x in others)])
        return Mentions.of(self.rules, named, self.subject.is_own, compared)

    @cached_property
    def _parts(self) -> list[n.Node]:
        return list(walk(*self.rules.rules.values(), *hosts(self.rules), *self.rules.state.values()))

    def _difference(self, amendment: Amendment, position: str, before: str, after: str) -> Difference:
        span = amendment.span
        origin = self.subject.author(span)
        place = span.source.name, span.line
        return Difference(
            *place, amendment.heading, origin, self._topic(amendment), position, before, after, True, True
        )

    def _told(self, amendment: Amendment, search: Search, case: Case) -> Difference:
        game = search.pair.new
        probe, state, contrast = case.probe, case.sample.state, case.contrast
        told = described(game, self.names, state, case.sketch)
        told += [sentence(self.names.occasion(probe.site, probe.arguments))] if isinstance(probe, Running) else []
        members = self.rules.board.territory.members
        on_map = (fact.cell[0] for fact in case.sketch.facts if fact.key in (self.names.holder, self.names.pieces))
        named = [members[t] for t in dict.fromkeys(on_map) if t not in case.sketch.stand_ins]
        places = dict.fromkeys([*probe.places(game), *contrast.territories, *named * (len(named) <= MOST_LISTED)])
        when = f"It is round {state.round}." if state.round else "The game is being set up."
        position = " ".join([*told, *contrast.lead]) or when
        return replace(
            self._difference(amendment, position, contrast.before, contrast.after),
            is_as_base=case.is_as_base,
            is_in_play=case.is_in_play,
            is_arranged=case.sample.is_arranged,
            territories=tuple(self._holding(game, state, name) for name in places),
            moment=Moment(game.rules, state),
        )

    def _holding(self, game: Game, state: BaseState, name: str) -> Holding:
        cell = (self.rules.board.territory.numbers[name],)
        holder, armies = (
            game.fields[key].shape.export(value_at(state, game.fields[key], cell)) if key else None
            for key in (self.names.holder, self.names.pieces)
        )
        return Holding(name, holder, armies)

    def _reason(self, amendment: Amendment, changes: Changes | None, search: Search | None) -> str:
        if changes is None:
            return "The game cannot be played without it, so there is nothing to compare."
        if search is None and amendment.verb == "remove":
            return "It only takes out what play no longer uses."
        if search is None and changes.rules:
            return "Play does not use the rule that it changes, although bots, prose or examples may."
        if search is None:
            return "Play does not use it: it is overruled, or changes something that this game never runs."
        if not search.was_reached:
            return f"Play never came to it in {counted(search.games, 'game')}."
        return f"Play went the same way with it and without it, in positions from {counted(search.games, 'game')}."

    def _verified(
        self,
        found: dict[Amendment, Difference],
        drafted: dict[Amendment, list[Draft]],
        editions: dict[Amendment, Edition | None],
    ) -> Iterator[tuple[Amendment, str]]:
        """Yield, for each amendment, the first draft that passes with it and fails without it."""
        taken = {example.title for example in self.rules.examples}
        texts = [(each, example_text("", *draft)) for each, own in drafted.items() for draft in own]
        sound = passing(self.playable, [(text, each.span) for each, text in texts])
        for amendment, difference in found.items():
            own = [text for (each, text), is_sound in zip(texts, sound, strict=True) if each is amendment and is_sound]
            old = editions[amendment]
            assert old
            passed = passing(old.stack, [(text, amendment.span) for text in own])
            if text := next((text for text, passes in zip(own, passed, strict=True) if not passes), None):
                yield amendment, text.replace('""', f'"{_fresh_title(difference.topic, taken)}"', 1)

    def _topic(self, amendment: Amendment) -> str:
        """Say what an amendment is about, for the title of an example, which a rulebook prints."""
        if sentence := self._requirement(amendment):
            is_name = any(sentence.partition(" ")[0] in kind.members for kind in self.rules.kinds.values())
            clause = sentence if is_name else sentence[:1].lower() + sentence[1:]
            return f"Without the rule that {clause}" if amendment.verb == "waive" else sentence
        actions = [x for x in self._parts if isinstance(x, r.Action) and amendment.has(x.span)]
        if amendment.verb == "extend" and actions:
            moves = listed([self.names.words.of(each.effect.name) for each in actions])
            return f"The new {'moves' if actions[1:] else 'move'}, {moves}"
        if not amendment.target or not self.names.words.called(amendment.target):
            return self.subject.author(amendment.span)
        lead = {"before": "before ", "after": "after ", "remove": "without "}.get(amendment.verb, "")
        return capitalised(lead + self.names.words.of(amendment.target))

    def _requirement(self, amendment: Amendment) -> str:
        """Find the words of the one requirement that an amendment adds or waives, unless they vary."""
        if amendment.verb == "waive":
            changes = (change for section in self.rules.sections for change in section.changes)
            found = [change.lifted for change in changes if change.lifted and amendment.has(change.span)]
        else:
            added = (x for x in self._parts if isinstance(x, r.Requirement) and amendment.has(x.span))
            texts = [x.sentence.parts for x in added] if amendment.verb == "restrict" else []
            found = ["".join(x if isinstance(x, str) else "{" for x in parts) for parts in texts]
        return found[0] if len(set(found)) == 1 and "{" not in found[0] else ""


def _fresh_title(topic: str, taken: set[str]) -> str:
    words = topic.translate(dict.fromkeys(map(ord, '"“”«»{}\\'))).strip()
    titles = (words + (f" ({at})" if at > 1 else "") for at in count(1))
    title = next(title for title in titles if title not in taken)
    taken.add(title)
    return title
