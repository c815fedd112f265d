"""Which of a spec's examples the book prints, and why it leaves the others out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulec.analysis.pruning import beneath
from rulec.book.decks import in_play
from rulec.book.document import Book, Example, LeftOut
from rulec.book.passages import Passage
from rulec.book.pictures.positions import PositionMap
from rulec.book.shipped import LIBRARIES, is_shipped
from rulec.book.worked import Untold, Worked, worked
from rulec.engine.examples import ExampleRunner
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import walk
from rulec.source import Source, Span

AUTHORS_EACH = 6  # in a chapter, from each of the author's files
SHIPPED_EACH = 4  # in a chapter
HOUSE_RULE_EACH = 3  # in a chapter, from each house rule that rulec ships
PARAGRAPHS_EACH = 3  # of a chapter, for each further example that it gets
WORTH_PRINTING = 3
COMFORTABLE = 16  # sentences


class Placed(NamedTuple):
    example: Example
    chapter: str
    after: Passage | None  # the last of the chapter's rules that it depends on


def remarks(book: Book) -> list[str]:
    """Say which of the author's examples are not in the book, and why."""
    return [
        f"{each.file}:{each.line}: The example “{each.title}” is not in the book: {each.reason}."
        for each in book.left_out
        if each.is_authors
    ]


def _names_used(rules: r.Rules, example: r.Example) -> set[str]:
    return {part.name for part in beneath(rules, example) if isinstance(part, n.Call | n.Run | r.Step)}


class ExampleChoice:
    def __init__(self, runner: ExampleRunner, passages: Sequence[Passage]) -> None:
        self._rules = rules = runner.ir
        self._lessons = [p for p in passages if p.section.what == "example" and p.style == "prose"]
        self._passages = [p for p in passages if p.style in ("prose", "ruling") and p.section.what != "example"]
        self._sections = {section.span: section for section in rules.sections}
        self.left_out: list[LeftOut] = []
        groups: dict[tuple[str, str], list[Worked]] = {}
        played = {part.name for part in in_play(rules) if isinstance(part, r.Step | r.Phase)}
        firsts = {(self._chapter(each), each.span.source.name): each for each in reversed(rules.examples)}
        self._firsts = {each.span for each in firsts.values()}  # an author tends to put the plainest case first
        kept = {example.span for example in rules.examples}
        for section in (each for each in rules.sections if each.what == "example" and each.span not in kept):
            self._leave_out(section.name, section.span, "it names something that this game does not have")
        for example in rules.examples:
            try:
                told = worked(example, runner, played)
                if overruled := self._overruled_for(example):
                    raise Untold(f"it shows a rule that “{overruled}” has changed")
            except Untold as untold:
                self._leave_out(example.title, example.span, str(untold))
            else:
                is_authors = not is_shipped(example.span.source)
                whose = example.span.source.name if is_authors else self._house_rule(example)
                groups.setdefault((self._chapter(example), whose), []).append(told)
        drawing = PositionMap(rules)
        chosen = [(chapter, told) for (chapter, _), group in groups.items() for told in self._chosen(group, chapter)]
        self.placed = [self._placed(told, chapter, drawing) for chapter, told in chosen]
        self._printed = {told.example.span for _, told in chosen}

    def prints(self, passage: Passage) -> bool:
        """Say whether prose stands above an example that is printed."""
        return passage.section.span in self._printed and any(passage is each for each in self._lessons)

    def _placed(self, told: Worked, chapter: str, drawing: PositionMap) -> Placed:
        example = told.example
        drawn = told.drawn(self._house_rule(example), self._lesson(example), drawing)
        return Placed(drawn, chapter, self._last_rule(example, chapter))

    def _lesson(self, example: r.Example) -> list[str]:
        """Return the prose above an example. Shipped prose may not be true of rules that others have amended."""
        own = [str(passage.content) for passage in self._lessons if passage.section.span == example.span]
        if not own or not is_shipped(example.span.source):
            return own
        names = _names_used(self._rules, example)
        amending = {change.span.source for s in self._rules.sections if s.name in names for change in s.changes}
        unforeseen = amending - self._rules.built_on[example.span.source]
        return [] if unforeseen - self._completing(example.span.source) else own

    def _completing(self, library: Source) -> set[Source]:
        """Find the shipped files that make a game of a shipped library. Its prose was written for those games."""
        if library.path is None or library.path.parent != LIBRARIES:
            return set()
        changes = (change for section in self._rules.sections for change in section.changes)
        return {c.span.source for c in changes if is_shipped(c.span.source) and c.origin not in self._rules.house_rules}

    def _overruled_for(self, example: r.Example) -> str:
        """Name a later rule that took out the words for what a shipped example tests. Its title may now be false.

        The shipped variants are known to agree with the examples that they keep.
        """
        if not is_shipped(example.span.source):
            return ""
        expected = walk(*(part.condition for part in walk(example) if isinstance(part, n.Expect)))
        tested = {part.name for part in expected if isinstance(part, n.Call)}
        known = self._rules.built_on[example.span.source]
        gone = (old for section in self._rules.sections if section.name in tested for old in section.overruled)
        later = (old for old in gone if old.note.style == "prose" and old.span.source not in known)
        return next(
            (x.origin for x in later if x.origin in self._rules.house_rules or not is_shipped(x.span.source)), ""
        )

    def _house_rule(self, example: r.Example) -> str:
        section = self._sections.get(example.span)
        return section.origin if section and section.origin in self._rules.every_house_rule else ""

    def _leave_out(self, title: str, span: Span, reason: str) -> None:
        self.left_out.append(LeftOut(title, span.source.name, span.line, reason, not is_shipped(span.source)))

    def _used_by(self, example: r.Example) -> list[Passage]:
        names = _names_used(self._rules, example)
        hooks = {part.span for part in beneath(self._rules, example) if isinstance(part, r.Hook)}
        return [p for p in self._passages if p.section.name in names or (p.note and p.note.above in hooks)]

    def _chapter(self, example: r.Example) -> str:
        """A house rule's example goes where most of what it shows of that rule is told."""
        section = self._sections.get(example.span)
        stated = section.chapter if section else ""
        if self._house_rule(example):
            own = (p for p in self._used_by(example) if p.note and p.note.span.source is example.span.source)
            chapters = Counter(passage.section.chapter for passage in own)
            return max(chapters, key=lambda chapter: (chapters[chapter], chapter == stated), default=stated)
        return stated

    def _last_rule(self, example: r.Example, chapter: str) -> Passage | None:
        return next((p for p in reversed(self._used_by(example)) if p.section.chapter == chapter), None)

    def _chosen(self, group: list[Worked], chapter: str) -> Iterator[Worked]:
        """Take in turn the example that shows most that is new. A long chapter has hard rules, and gets more."""
        paragraphs = sum(passage.section.chapter == chapter for passage in self._passages)
        is_authors = not is_shipped(group[0].example.span.source)
        is_house_rules = bool(self._house_rule(group[0].example))
        most = HOUSE_RULE_EACH if is_house_rules else min(SHIPPED_EACH, 1 + paragraphs // PARAGRAPHS_EACH)
        room = AUTHORS_EACH if is_authors else most
        chosen = [told for told in group if self._lesson(told.example)]  # these were written to be printed
        shown = {place for told in chosen for place in told.shows}
        while len(chosen) < room and (rest := [told for told in group if told not in chosen]):
            best = max(rest, key=lambda told: self._worth(told, shown))
            is_owed = is_authors or (is_house_rules and not chosen)
            if not is_owed and self._worth(best, shown) < WORTH_PRINTING:
                break
            chosen.append(best)
            shown |= best.shows
        for told in group:
            if told in chosen:
                yield told
            else:
                reason = f"other examples show more of “{chapter or self._rules.title}”"
                self._leave_out(told.example.title, told.example.span, reason)

    def _worth(self, told: Worked, shown: set[str]) -> float:
        """Weigh the rules that an example is the first to show at work against what it asks of a reader."""
        if not (new := len(told.shows - shown)):
            return 0
        dice = sum(len(moment.dice) for moment in told.moments)
        drawn = max(len(sketch.positions) for sketch in told.sketches)
        is_variants_own = bool((section := self._sections.get(told.example.span)) and section.origin)
        merits = min(new, 4) + 0.4 * min(dice, 5) + 1.5 * is_variants_own + 2 * (told.example.span in self._firsts)
        length = max(0, len(told.moments) - COMFORTABLE) / 5 + len(told.sketches) - 1
        return merits + (-2, 0, 0.5)[drawn] - length - 1.5 * max(sketch.flaws for sketch in told.sketches)
