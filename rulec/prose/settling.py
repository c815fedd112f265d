"""Keeping the rulebook true: each sentence that an amendment touches is rewritten, removed or given its exception."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL
from rulec.ir.walk import bare
from rulec.prose.amendments import AmendmentWords
from rulec.prose.english import Words
from rulec.prose.naming import Names
from rulec.prose.speakers import Sentence, Speakers
from rulec.source import Span

Outcome: TypeAlias = Literal["rewritten", "removed", "excepted", "confirmed", "unsettled"]
CODE = ("rule", "step", "phase", "action")
HOOKS = ("before", "after")


@dataclass(frozen=True)
class Touch:
    note: r.Note
    origin: str
    cause: Span
    outcome: Outcome


@dataclass(frozen=True)
class Unworded:
    """An amendment that neither its author nor rulec has put into words."""

    change: r.Change
    what: str  # that it changes
    standing: list[r.Note]
    lost: list[r.Note]  # taken out, with nothing in their place


@dataclass
class _Amendment:
    at: int
    section: r.Section
    change: r.Change
    rewritten: list[Sentence] = field(default_factory=list)
    confirmed: list[Sentence] = field(default_factory=list)
    standing: list[Sentence] = field(default_factory=list)  # which need its exception
    lost: list[Sentence] = field(default_factory=list)  # which need others in their place
    by_a_flag: set[int] = field(default_factory=set)  # the sections that rest on a flag which it sets
    is_revised: bool = False  # whether its author has reworded or dropped a sentence for it

    @property
    def places(self) -> list[int]:
        return sorted({sentence.at for sentence in (*self.standing, *self.lost)})


class Settlement:
    """`sections` are those of the rules with every amendment told where it matters."""

    def __init__(self, rules: r.Rules, speakers: Speakers) -> None:
        self._rules = rules
        self._speakers = speakers
        self._names = Names(rules)
        self._effects = EffectFinder(rules)
        self._words = AmendmentWords(rules, speakers.played)
        self._by_place = Counter(change.span for section in rules.sections for change in section.changes)
        self._notes = [list(section.notes) for section in rules.sections]
        self._told: dict[int, set[Span]] = defaultdict(set)
        self._touches: dict[tuple[Span, Span], Touch] = {}
        self.unworded: list[Unworded] = []
        self._gone = dict(self._cut_off())
        self._take_out()
        amendments = [
            self._weighed(_Amendment(at, section, change))
            for at, section in enumerate(rules.sections)
            for change in section.changes
            if self._matters(section, change)
        ]
        for amendment in amendments:
            self._settle(amendment, amendments)
        self.sections = [replace(s, notes=tuple(notes)) for s, notes in zip(rules.sections, self._notes, strict=True)]
        order = {note.span: at for at, s in enumerate(rules.sections) for note in _all_notes(s)}
        self.touches = sorted(self._touches.values(), key=lambda touch: order[touch.note.span])

    def _touch(self, note: r.Note, origin: str, cause: Span, outcome: Outcome) -> None:
        if note.is_sentence:
            self._touches[note.span, cause] = Touch(note, origin, cause, outcome)

    def _knows(self, writer: Span, other: Span) -> bool:
        """Say whether one line was written with the other in view."""
        return other.source in self._rules.built_on.get(writer.source, ())

    # Sentences about what is no longer played

    def _cut_off(self) -> Iterator[tuple[Span, r.Change | None]]:
        """Yield the notes that speak of a part which nothing leads to, with the amendment that has left it so."""
        in_play = self._speakers.in_play
        live = (section for section in self._rules.sections if section.name in in_play or section.what == "removed")
        in_force = [(section.name, change) for section in live for change in section.changes]
        for section in self._rules.sections:
            quotes = (part for note in section.notes for part in note.text.parts if isinstance(part, n.Call))
            is_idle = section.what in CODE and section.name not in in_play
            is_only_quoted = is_idle and any(quote.name == section.name for quote in quotes)
            for note in section.notes:
                idle = self._speakers.quoted_by(note) - in_play | ({section.name} if is_idle else set())
                causes = (c for name, c in in_force if idle & c.displaces - {name})
                cause = next((c for c in causes if not self._knows(note.span, c.span)), None)
                if cause or (is_idle and not is_only_quoted):
                    yield note.span, cause

    def _take_out(self) -> None:
        for section, notes in zip(self._rules.sections, self._notes, strict=True):
            for each in section.overruled:
                self._touch(each.note, each.origin, each.span, "rewritten" if each.is_reworded else "removed")
            for note in [note for note in notes if note.span in self._gone]:
                notes.remove(note)
                if cause := self._gone[note.span]:
                    self._touch(note, cause.origin, cause.span, "removed")

    # What each amendment touches

    def _matters(self, section: r.Section, change: r.Change) -> bool:
        """Say whether an amendment can change what a player needs to know."""
        if change.verb in HOOKS and self._by_place[change.span] > 1 and change.explained_at:
            return False  # it follows every action, and is told once, apart from them
        if change.verb in HOOKS:
            return section.name in self._speakers.in_play and self._reaches_out(change)
        is_quoted = any(section.name in names for names in self._speakers.quotes.values())
        return section.name in self._speakers.in_play or is_quoted or section.what in ("state", "kind", "removed")

    def _reaches_out(self, hook: r.Change) -> bool:
        """Say whether a hook does more than speak, and keep its own file's accounts."""
        own = [part for part in self._speakers.played if isinstance(part, r.Hook) and part.span in hook.span]
        writes = (self._rules.state[field.name] for field in self._effects.of(*own).writes)
        acts = any(isinstance(part, n.Ask | n.End | n.Leave | r.Phase) for part in beneath(self._rules, *own))
        return acts or any(state.span.source is not hook.span.source for state in writes)

    def _weighed(self, amendment: _Amendment) -> _Amendment:
        section, change = amendment.section, amendment.change
        adds_actions = change.verb == "extend" and section.what == "phase"
        is_needless = change.verb == "remove" and "." not in section.name  # whatever used it is amended too
        sentences = [] if adds_actions or is_needless else self._speakers.of(section.name, change.span)
        flagged = [each for each in self._on_flags_set_by(change) if each not in sentences]
        amendment.by_a_flag = {each.at for each in flagged}
        sentences += flagged
        new = [each for each in sentences if not self._knows(each.note.span, change.span)]
        live = [each for each in new if self._gone.get(each.note.span, change) is change]
        refilled = [each for each in live if self._is_refilled(each.note, section)]
        for each in live:
            if each.note.span in self._gone:
                amendment.lost.append(each)
            elif each in refilled:
                amendment.rewritten.append(each)
            elif any(self._knows(place, change.span) for place in each.note.confirmed_at):
                amendment.confirmed.append(each)
            elif not any(other.at == each.at for other in refilled):  # beside the value, it is about something else
                amendment.standing.append(each)
        for old in section.overruled:
            if old.span == change.span and old.note.is_sentence and change.verb != "remove":
                amendment.lost.append(Sentence(amendment.at, old.note))
        near = (self._rules.sections[at] for at in {amendment.at, *(each.at for each in sentences)})
        revisions = (
            old for other in near for old in other.overruled if old.span not in [c.span for c in other.changes]
        )
        amendment.is_revised = any(self._knows(old.span, change.span) for old in revisions)
        return amendment

    def _on_flags_set_by(self, change: r.Change) -> list[Sentence]:
        """List the sentences that rest on another file's flag, which means something else once a hook sets it."""
        lines = (part for part in self._speakers.played if isinstance(part, n.Assign) and part.span in change.span)
        fields = {line.target.field for line in lines if isinstance(line.target, n.Read)}
        flags = (self._rules.state[field.name] for field in fields if field.type is BOOL and change.verb in HOOKS)
        others = [flag.field for flag in flags if flag.span.source is not change.span.source]
        return self._speakers.resting_on(others)

    def _is_refilled(self, note: r.Note, section: r.Section) -> bool:
        """Say whether a sentence quotes a name's value, and that value holds all game."""
        if section.what == "kind":
            return any(not isinstance(part, str) and section.name in part.span.text for part in note.text.parts)
        if section.name not in self._speakers.quotes[note.span]:
            return False
        rule = self._rules.rules[section.name]
        return not rule.parameters and self._effects.of(rule).reads <= {self._rules.seating.seats}

    # Telling it

    def _settle(self, amendment: _Amendment, every: Sequence[_Amendment]) -> None:
        change = amendment.change
        is_told = self._tell(amendment, every)
        fates: list[tuple[list[Sentence], Outcome]] = [
            (amendment.rewritten, "rewritten"),
            (amendment.confirmed, "confirmed"),
            (amendment.standing, "excepted" if is_told else "unsettled"),
            ([each for each in amendment.lost if each.note.style == "prose"], "rewritten" if is_told else "unsettled"),
        ]
        for sentences, outcome in fates:
            for sentence in sentences:
                self._touch(sentence.note, change.origin, change.span, outcome)

    def _tell(self, amendment: _Amendment, every: Sequence[_Amendment]) -> bool:
        """Put an amendment's words beside the sentences that it touches. Return whether it has any."""
        section, change = amendment.section, amendment.change
        written = self._speakers.written_at(change.explained_at)
        is_in_a_group = bool(written) and written[0].note.above in self._by_place.keys() - {change.span}
        if change.documented and not (is_in_a_group and change.verb == "restrict"):  # which has sentences of its own
            self._place(amendment, written)
            return True
        is_settled = amendment.rewritten or amendment.confirmed or amendment.is_revised
        if not amendment.places and (is_settled or self._needs_no_words(section, change)):
            return True
        wording = self._words.of(section, change)
        peers = (other for other in every if other.change.documented and other.change.span.source is change.span.source)
        beside = any(amendment.places and set(amendment.places) <= {other.at, *other.places} for other in peers)
        if not wording.is_whole and (written or beside or (amendment.is_revised and not amendment.standing)):
            self._place(amendment, written * (not beside))
            return True
        sentences = wording.sentences
        if not wording.is_whole:
            what = self._words.what_is_changed(section, change)
            sentences = sentences or [[f"This rule changes {what}."]]
            notes = ([each.note for each in group] for group in (amendment.standing, amendment.lost))
            self.unworded.append(Unworded(change, what, *notes))
        self._place_new(amendment, sentences)
        return wording.is_whole

    def _needs_no_words(self, section: r.Section, change: r.Change) -> bool:
        """Say whether an amendment that touches no sentence is told well enough by its file's other prose."""
        has_prose = any(each.note.span.source is change.span.source for each in self._speakers.sentences)
        if change.verb == "remove":
            return has_prose or section.name.startswith('"') or section.what == "strategy"
        return section.what == "kind" or (has_prose and change.verb in ("reveal", "extend"))

    def _place_new(self, amendment: _Amendment, sentences: list[Words]) -> None:
        change = amendment.change
        places = [amendment.at] if self._is_a_table(amendment.section) else []
        for at in places or self._spread(amendment) or [amendment.at]:
            is_exception = self._has_standing(amendment, at)
            for words in sentences:
                is_opening = (
                    is_exception and words is sentences[0] and change.verb not in ("restrict", "remove", *HOOKS)
                )
                text = n.Text(change.span, tuple(_but(words) if is_opening else words))
                note = r.Note(change.span, text, "prose", "", change.origin, change.span, is_exception=is_exception)
                self._notes[at].append(note)

    def _place(self, amendment: _Amendment, written: list[Sentence]) -> None:
        """Print an author's prose beside each sentence that it changes. It leaves a place where it changes none."""
        change = amendment.change
        places = self._spread(amendment)
        if not written or not places:
            return
        home = written[0].at
        if change.verb in HOOKS and not amendment.by_a_flag and self._is_left_in_place(amendment, written):
            return
        own = [note for note in self._notes[home] if note.above and note.above == written[0].note.above]
        stays = home in places or not own or self._is_anchored(home, own[0], amendment)
        chapter = self._rules.sections[home].chapter
        first = home if stays else next((at for at in places if self._rules.sections[at].chapter == chapter), places[0])
        if not stays:
            self._notes[home] = [note for note in self._notes[home] if note not in own]
            self._notes[first] += own
        for at in places:
            is_exception = self._has_standing(amendment, at) and (change.verb not in HOOKS or at in amendment.by_a_flag)
            self._notes[at] += [each.note for each in written if not self._is_printed_beside(at, each.note)]
            notes = self._notes[at]
            start = next((number for number, note in enumerate(notes) if note.above not in self._by_place), 0)
            for number in range(start, len(notes)) if is_exception else ():
                if notes[number].span in change.explained_at:
                    notes[number] = replace(notes[number], is_exception=True)
        for at in (first, *places):
            self._told[at].update(each.note.span for each in written)

    def _is_printed_beside(self, at: int, note: r.Note) -> bool:
        sections = self._rules.sections
        places = [other for other, notes in enumerate(self._notes) if any(each.span == note.span for each in notes)]
        pairs = (sorted((at, other)) for other in places if sections[other].chapter == sections[at].chapter)
        return any(self._run_ends(first, [last]) == last for first, last in pairs)

    def _is_left_in_place(self, amendment: _Amendment, written: list[Sentence]) -> bool:
        """A hook is told where it runs, or in the chapter that its author chose. The sentences then point there."""
        change = amendment.change
        chapter = self._rules.sections[written[0].at].chapter
        apart = [at for at in self._spread(amendment) if self._rules.sections[at].chapter != chapter]
        if apart and chapter and amendment.section.called:
            words = f"For what happens {change.verb} {self._names.of(amendment.section.name)}, see also “{chapter}”."
            pointer = r.Note(change.span, n.Text(change.span, (words,)), "prose", "", written[0].note.origin)
            self._notes[apart[-1]] += [pointer] * (pointer not in self._notes[apart[-1]])
            return True
        return change.documented and not apart

    def _is_anchored(self, at: int, note: r.Note, amendment: _Amendment) -> bool:
        """Say whether prose has a reason to stay where it is."""
        section = self._rules.sections[at]
        if section.what == "rule" and self._rules.rules[section.name].setting and not section.changes:
            return note.span in self._told[at]
        is_of_its_own = note.above not in [change.span for change in section.changes]
        is_elsewhere = all(self._rules.sections[place].chapter != section.chapter for place in amendment.places)
        is_shared = at != amendment.at and not is_of_its_own  # with an amendment that has its own place
        return note.span in self._told[at] or self._is_a_table(section) or is_shared or (is_of_its_own and is_elsewhere)

    def _is_a_table(self, section: r.Section) -> bool:
        layers = self._rules.layers(section.name) if section.what == "rule" else []
        has_headings = any(note.style == "headings" for note in section.notes)
        return has_headings or any(isinstance(bare(layer.body), n.Table) for layer in layers[:1])

    def _has_standing(self, amendment: _Amendment, at: int) -> bool:
        return any(each.at <= at and self._run_ends(each.at, amendment.places) == at for each in amendment.standing)

    def _spread(self, amendment: _Amendment) -> list[int]:
        """Choose the sections that an amendment is told in: the last of each unbroken run of those that it touches."""
        places = amendment.places or sorted({each.at for each in amendment.rewritten if each.note.style == "prose"})
        if not amendment.places:
            near = [at for at in places if self._rules.sections[at].chapter == amendment.section.chapter]
            places = (near or places)[:1]
        return sorted({self._run_ends(at, places) for at in places})

    def _run_ends(self, at: int, places: list[int]) -> int:
        sections = self._rules.sections
        for later in range(at + 1, len(sections)):
            if later in places and sections[later].chapter == sections[at].chapter:
                at = later
            elif any(note.style == "prose" and note.above not in self._by_place for note in sections[later].notes):
                break
        return at


def _all_notes(section: r.Section) -> Iterator[r.Note]:
    yield from (*section.notes, *(each.note for each in section.overruled))


def _but(words: Words) -> Words:
    """Open a sentence as an exception, if it begins with a word that is never a name."""
    first = words[0] if isinstance(words[0], str) else ""
    is_plain = first.partition(" ")[0] in ("The", "A", "An", "It", "When", "Whether")
    return [f"But {first[0].lower()}{first[1:]}", *words[1:]] if is_plain else words
