"""Compose a rulebook from checked rules, in the order of play."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulec.book.chances import odds_tables
from rulec.book.document import Block, Book, Chapter, Entry, Example, Heading, Paragraph, Run, Table, paragraph
from rulec.book.goal import goal_passages
from rulec.book.passages import Passage, anchor, passages
from rulec.book.pictures.flow import flow_diagram
from rulec.book.pictures.maps import map_pictures
from rulec.book.prose import who_plays
from rulec.book.reference import borders, continents, marked, quick_reference
from rulec.book.traits import on_the_map
from rulec.book.worked import worked_example
from rulec.engine.examples import ExampleRunner
from rulec.findings import listed
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, TURN
from rulec.prose.describing import Descriptions
from rulec.runtime.shapes import spaced

GOAL = "The goal"
MAP = "The map"
REFERENCE = "Quick reference"
RULINGS = "Rulings"
GLOSSARY = "Glossary"
BORDERS = "Borders"
AS_NOUN = r"(?! (the|up|down|off|out|aside)\b)"  # not "round the table", or "sets up"
SHORT = 85  # letters: a shorter paragraph runs on from the one before
EXAMPLES_EACH = 2  # in a chapter, from the game and from each house rule


def runner_for(rules: r.Rules, examples: bool = True) -> ExampleRunner:
    """Build a runner for the rules with their added prose. Without `examples`, it has only what the text needs."""
    described = Descriptions(rules).rules
    no_steps = {PLAY_ROUND: r.Step(rules.span, PLAY_ROUND, (), ())}
    return ExampleRunner(described if examples else replace(described, steps=no_steps, phases={}, examples=()))


def subtitle(rules: r.Rules) -> str:
    settings = [spaced(setting).replace("=", " is ", 1) for setting in rules.settings]
    parts = [who_plays(rules)]
    parts += [f"House rules: {listed(rules.house_rules)}."] * bool(rules.house_rules)
    return " ".join([*parts, *[f"Our settings: {listed(settings)}."] * bool(settings)])


def compose(runner: ExampleRunner) -> Book:
    return _Composer(runner).book()


class _Composer:
    def __init__(self, runner: ExampleRunner) -> None:
        self.runner = runner
        self.rules = runner.ir
        self.passages = passages(runner)
        self.chapter_of = {section.name: section.chapter for section in self.rules.sections}
        titles = (
            GOAL,
            *(section.chapter for section in self.rules.sections),
            MAP,
            REFERENCE,
            RULINGS,
            GLOSSARY,
            BORDERS,
        )
        taken: set[str] = set()
        self.anchors = {title: anchor(title, taken) for title in dict.fromkeys(titles)}
        self.terms = {p.note.term: p for p in self.passages if p.note and p.style == "term"}
        self.term_anchors = {term: anchor(f"term {term}", taken) for term in self.terms}
        self.rulings: list[Passage] = []

    def book(self) -> Book:
        rules = self.rules
        goal = goal_passages(self.rules, self.passages)
        chapters: dict[str, list[Block]] = {"": [], GOAL: [paragraph(str(p.content), p.origin) for p in goal]}
        for title in dict.fromkeys(section.chapter for section in rules.sections):
            chapters.setdefault(title, []).extend(self._chapter(title))
        if flow := flow_diagram(rules):
            chapters.setdefault(self.chapter_of.get(TURN, self.chapter_of.get(PLAY_ROUND, "")), []).append(flow)
        for title, blocks in chapters.items():
            blocks += self._examples(title)
        if found := odds_tables(rules):
            chapters[self.chapter_of[found[0]]] += [Heading("The odds"), *found[1]]
        introduction = chapters.pop("")
        written = [title for title in chapters if chapters[title]]
        if (board := rules.board).on_map:
            chapters.setdefault(MAP, []).extend(
                [*continents(board), *map_pictures(board), *marked(on_the_map(board), rules)]
            )
            written.insert(written.index(GOAL) + 2 if GOAL in written else 1, MAP)
        appendices: dict[str, Sequence[Block]] = {
            REFERENCE: list(quick_reference(rules, self.passages, goal, self.anchors)),
            RULINGS: list(self._rulings()),
            GLOSSARY: [self._term(term) for term in sorted(self.terms, key=str.casefold)],
            BORDERS: list(borders(rules.board)),
        }
        for title, more in appendices.items():
            chapters.setdefault(title, []).extend(more)
        order = dict.fromkeys([*(title for title in written if title not in appendices), *appendices])
        bound = (Chapter(self.anchors[t], t, tuple(chapters[t]), t == REFERENCE) for t in order if chapters[t])
        return Book(rules.title, subtitle(rules), tuple(introduction), tuple(bound))

    def _chapter(self, title: str) -> list[Block]:
        """Build a chapter's blocks. A ruling goes to the back, and its number beside the paragraph before it."""
        blocks: list[Block] = []
        unlinked = dict(self.term_anchors)
        for passage in (passage for passage in self.passages if passage.section.chapter == title):
            if isinstance(passage.content, Table):
                blocks.append(passage.content)
            elif passage.style == "prose":
                runs = tuple(_linked(passage.content, unlinked))
                last = blocks[-1] if blocks else None
                is_open = isinstance(last, Paragraph) and not (last.origin or last.rulings or passage.origin)
                if (
                    isinstance(last, Paragraph)
                    and is_open
                    and len(passage.content) < SHORT
                    and not re.match(r"\d+\. ", passage.content)  # an item of a list
                    and len(last.text) < 3 * SHORT
                ):
                    blocks[-1] = replace(last, runs=(*last.runs, Run(" "), *runs))
                else:
                    blocks.append(Paragraph(runs, passage.origin))
            elif passage.style == "ruling":
                self.rulings.append(passage)
                above = max((at for at, block in enumerate(blocks) if isinstance(block, Paragraph)), default=None)
                if self._is_alone(passage) or above is None:  # it is all that the book says of this
                    blocks.append(Paragraph((Run(passage.content),), passage.origin, (len(self.rulings),)))
                elif isinstance(block := blocks[above], Paragraph):
                    blocks[above] = replace(block, rulings=(*block.rulings, len(self.rulings)))
        return blocks

    def _is_alone(self, ruling: Passage) -> bool:
        """Say whether a ruling has no prose to stand beside. What an amendment adds after it is another matter."""
        own = [passage for passage in self.passages if passage.section is ruling.section]
        at = next(at for at, passage in enumerate(own) if passage is ruling)
        beside = (p for p in own[at:] if not p.note or not ruling.note or p.note.above == ruling.note.above)
        return not any(passage.style == "prose" for passage in (*own[:at], *beside))

    def _examples(self, title: str) -> Iterator[Example]:
        """Choose a chapter's worked examples: a few with dice, or else the one that shows most."""
        examples = {example.span: example for example in self.rules.examples}
        by_origin: dict[str, list[Example]] = {}
        for section in self.rules.sections:
            if section.chapter == title and section.span in examples:
                mark = section.origin if section.origin in self.rules.house_rules else ""
                if told := worked_example(examples[section.span], mark, self.runner):
                    by_origin.setdefault(section.origin, []).append(told)
        for origin, every in by_origin.items():
            if origin or self.rules.title not in by_origin:  # a variant's own examples say more of it than its base's
                with_dice = [told for told in every if any(moment.dice for moment in told.moments)]
                yield from with_dice[:EXAMPLES_EACH] or [max(every, key=lambda told: min(len(told.moments), 5))]

    def _rulings(self) -> Iterator[Block]:
        chapter = None
        for number, passage in enumerate(self.rulings, 1):
            if chapter != (chapter := passage.section.chapter) and chapter:
                yield Heading(chapter, self.anchors[chapter])
            yield Entry(f"ruling-{number}", f"{number}.", str(passage.content), passage.origin)

    def _term(self, term: str) -> Entry:
        return Entry(self.term_anchors[term], f"{term}.", str(self.terms[term].content), self.terms[term].origin)


def _linked(text: str, unlinked: dict[str, str]) -> Iterator[Run]:
    """Split text into runs, linking the first use of each term in a chapter to the glossary."""
    while unlinked:
        uses = [
            (found, term) for term in unlinked if (found := re.search(rf"(?i)\b{re.escape(term)}s?\b{AS_NOUN}", text))
        ]
        if not uses:
            break
        found, term = min(uses, key=lambda use: (use[0].start(), -use[0].end()))
        yield from (Run(text[: found.start()]), Run(found[0], unlinked.pop(term)))
        text = text[found.end() :]
    yield Run(text)
