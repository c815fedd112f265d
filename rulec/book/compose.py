"""Compose a rulebook from checked rules, in the order of play."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from rulec.book.chances import odds_tables
from rulec.book.components import components
from rulec.book.document import Block, Book, Chapter, Entry, Heading, Paragraph, Run, Table, paragraph
from rulec.book.example_choice import ExampleChoice
from rulec.book.goal import goal_passages, with_ways_to_win_together
from rulec.book.passages import (
    Passage,
    anchor,
    every_passage,
    explains_the_odds,
    is_a_shipped_aside,
    once_in_a_chapter,
)
from rulec.book.pictures.flow import flow_diagram
from rulec.book.pictures.maps import map_pictures
from rulec.book.reference import borders, continents, marked, quick_reference
from rulec.book.setting_up import set_up_steps, without_pointers_from_the_set_up
from rulec.book.traits import as_printed, on_the_map
from rulec.engine.examples import ExampleRunner
from rulec.engine.filling import who_plays
from rulec.findings import listed
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, TURN
from rulec.prose.describing import Descriptions
from rulec.runtime.shapes import spaced

GOAL = "The goal"
COMPONENTS = "Components"
MAP = "The map"
REFERENCE = "Quick reference"
RULINGS = "Rulings"
GLOSSARY = "Glossary"
BORDERS = "Borders"
AS_NOUN = r"(?!-| (the|up|down|off|out|aside)\b)"  # not "set-up", "round the table", or "sets up"
LIST_NUMBER = r"^\d+\. "
SHORT = 85  # letters: a shorter paragraph runs on from the one before


def runner_for(rules: r.Rules, examples: bool = True) -> ExampleRunner:
    """Build a runner for the rules with their added prose. Without `examples`, it has only what the text needs."""
    described = Descriptions(rules).rules
    no_steps = {PLAY_ROUND: r.Step(rules.span, PLAY_ROUND, (), ())}
    return ExampleRunner(described if examples else replace(described, steps=no_steps, phases={}, examples=()))


def subtitle(rules: r.Rules) -> str:
    settings = [spaced(setting).replace("=", " is ", 1) for setting in rules.settings]
    parts = [who_plays(rules)]
    parts += [f"House rules: {listed(rules.every_house_rule)}."] * bool(rules.house_rules)
    return " ".join([*parts, *[f"Our settings: {listed(settings)}."] * bool(settings)])


def compose(runner: ExampleRunner) -> Book:
    return _Composer(runner).book()


class _Composer:
    def __init__(self, runner: ExampleRunner) -> None:
        self.runner = runner
        self.rules = runner.ir
        told = every_passage(runner)
        self.examples = ExampleChoice(runner, told)
        self.odds = odds_tables(self.rules)
        self.settings = [passage for passage in told if self.odds and explains_the_odds(passage, self.rules)]
        standing = once_in_a_chapter([passage for passage in told if not self._is_an_aside(passage)])
        self.goal = goal_passages(self.rules, standing)
        self.passages = with_ways_to_win_together(without_pointers_from_the_set_up(self.rules, standing), self.goal)
        self.chapter_of = {section.name: section.chapter for section in self.rules.sections}
        titles = (
            GOAL,
            COMPONENTS,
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
        self.rulings: list[tuple[str, Passage]] = []  # each with the chapter that it is printed in
        self.set_up = set_up_steps(self.rules, self.passages)

    def _is_an_aside(self, passage: Passage) -> bool:
        """Say whether prose goes with an example or the odds. An author's stands alone if those are not printed."""
        is_printed = self.examples.prints(passage) or any(passage is each for each in self.settings)
        return is_printed or is_a_shipped_aside(passage, self.rules)

    def book(self) -> Book:
        rules = self.rules
        goal = self.goal
        chapters: dict[str, list[Block]] = {"": [], GOAL: [Paragraph((_run_of(p),), p.origin) for p in goal]}
        items, cards = components(self.runner, self.passages)
        chapters[COMPONENTS] = [*items]
        for title in dict.fromkeys(section.chapter for section in rules.sections):
            chapters.setdefault(title, []).extend(self._chapter(title))
        chapters[COMPONENTS] += cards
        if flow := flow_diagram(rules):
            title = self.chapter_of.get(TURN, self.chapter_of.get(PLAY_ROUND, ""))
            chapters.setdefault(title, []).extend([Heading("A round at a glance"), flow])
        if self.odds:
            step, (usual, *others) = self.odds
            settings = (paragraph(str(passage.content), passage.origin) for passage in self.settings)
            chapters[self.chapter_of[step]] += [Heading("The odds"), usual, *settings, *others]
        introduction = chapters.pop("")
        written = [title for title in chapters if chapters[title]]
        if (board := as_printed(rules)).on_map:
            chapters.setdefault(MAP, []).extend(
                [*map_pictures(board), *continents(board), *marked(on_the_map(board), rules)]
            )
            written.insert(written.index(COMPONENTS) + 1, MAP)
        appendices: dict[str, Sequence[Block]] = {
            REFERENCE: list(quick_reference(rules, self.passages, goal, self.anchors)),
            RULINGS: list(self._rulings()),
            GLOSSARY: [self._term(term) for term in sorted(self.terms, key=str.casefold)],
            BORDERS: list(borders(board)),
        }
        for title, more in appendices.items():
            chapters.setdefault(title, []).extend(more)
        order = dict.fromkeys([*(title for title in written if title not in appendices), *appendices])
        bound = (Chapter(self.anchors[t], t, tuple(chapters[t]), t == REFERENCE) for t in order if chapters[t])
        return Book(rules.title, subtitle(rules), tuple(introduction), tuple(bound), tuple(self.examples.left_out))

    def _chapter(self, title: str) -> list[Block]:
        """Build a chapter's blocks. An example follows the last of the rules that it depends on."""
        steps = self.set_up.steps if self.set_up else []
        numbered = {id(passage) for step in steps for passage in step}
        own = [passage for passage in self.passages if passage.section.chapter == title]
        examples = [placed for placed in self.examples.placed if placed.chapter == title]
        blocks: list[Block] = []
        unlinked = dict(self.term_anchors)
        if self.set_up and self.set_up.chapter == title:
            lead = list(takewhile(lambda passage: id(passage) not in numbered and not passage.section.name, own))
            own = own[len(lead) :]
            for passage in lead:
                self._add(passage, title, blocks, unlinked)
            for number, step in enumerate(steps, 1):
                blocks += self._step(step, number if steps[1:] else 0, title, unlinked)
        for _, run in groupby((p for p in own if id(p) not in numbered), key=lambda passage: id(passage.section)):
            told = list(run)
            for passage in told:
                self._add(passage, title, blocks, unlinked)
            blocks += [each.example for each in examples if any(each.after is passage for passage in told)]
        return blocks + [each.example for each in examples if each.after is None or id(each.after) in numbered]

    def _step(self, step: list[Passage], number: int, title: str, unlinked: dict[str, str]) -> Iterator[Block]:
        blocks: list[Block] = []
        for passage in sorted(step, key=lambda passage: passage is not _opening(step)):
            self._add(passage, title, blocks, unlinked)
        for at, block in enumerate(blocks):
            if not number or not isinstance(block, Paragraph):
                yield block
            elif at:
                yield replace(block, is_inset=True)
            else:
                first = replace(block.runs[0], text=re.sub(LIST_NUMBER, "", block.runs[0].text))
                yield replace(block, runs=(first, *block.runs[1:]), number=number)

    def _add(self, passage: Passage, title: str, blocks: list[Block], unlinked: dict[str, str]) -> None:
        last = blocks[-1] if blocks else None
        if isinstance(passage.content, Table):
            blocks.append(passage.content)
        elif passage.style == "prose":
            runs = tuple(replace(run, passage=passage.key) for run in _linked(passage.content, unlinked))
            if (
                isinstance(last, Paragraph)
                and not (last.origin or last.rulings or passage.origin)
                and len(passage.content) < SHORT
                and not re.match(LIST_NUMBER, passage.content)
                and len(last.text) + len(passage.content) < 4 * SHORT
            ):
                blocks[-1] = replace(last, runs=(*last.runs, Run(" "), *runs))
            else:
                blocks.append(Paragraph(runs, passage.origin))
        elif passage.style == "ruling":
            self.rulings.append((title, passage))
            ruling = Paragraph((_run_of(passage),), passage.origin, (len(self.rulings),))
            blocks.append(ruling if last is None or self._is_alone(passage) else replace(ruling, role="ruling"))

    def _is_alone(self, ruling: Passage) -> bool:
        """Say whether a ruling has no prose to stand under. What an amendment adds after it is another matter."""
        own = [passage for passage in self.passages if passage.section is ruling.section]
        at = next(at for at, passage in enumerate(own) if passage is ruling)
        return not any(passage.style == "prose" for passage in own[:at])

    def _rulings(self) -> Iterator[Block]:
        chapter = None
        for number, (title, passage) in enumerate(self.rulings, 1):
            if chapter != (chapter := title) and chapter:
                yield Heading(chapter, self.anchors[chapter])
            yield Entry(f"ruling-{number}", f"{number}.", str(passage.content), passage.origin)

    def _term(self, term: str) -> Entry:
        return Entry(self.term_anchors[term], f"{term}.", str(self.terms[term].content), self.terms[term].origin)


def _run_of(passage: Passage) -> Run:
    return Run(str(passage.content), passage=passage.key)


def _opening(step: list[Passage]) -> Passage:
    return next((passage for passage in step if passage.style == "prose" and passage.note), step[0])


def _linked(text: str, unlinked: dict[str, str]) -> Iterator[Run]:
    """Split text into runs, linking the first use of each term in a chapter to the glossary."""
    while unlinked:
        uses = [
            (found, term)
            for term in unlinked
            if (found := re.search(rf"(?i)(?<!-)\b{re.escape(term)}s?\b{AS_NOUN}", text))
        ]
        if not uses:
            break
        found, term = min(uses, key=lambda use: (use[0].start(), -use[0].end()))
        yield from (Run(text[: found.start()]), Run(found[0], unlinked.pop(term)))
        text = text[found.end() :]
    yield Run(text)
