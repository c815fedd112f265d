"""The prose and tables of each part of the rules, with values filled in and house rules named."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from rulec.analysis.pruning import beneath
from rulec.book import tables
from rulec.book.document import Table
from rulec.book.ordering import ReadingOrder
from rulec.book.shipped import is_shipped
from rulec.engine.examples import ExampleRunner
from rulec.engine.filling import filled
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import BATTLE
from rulec.prose.phrasing import with_singulars
from rulec.syntax.tree import Style

HOUSE_SETTING = "Our setting"
FROM_ONE = re.compile(r"(\bfrom )?(?<![\d,.])1 to $")


@dataclass(frozen=True)
class Passage:
    section: r.Section
    note: r.Note | None
    content: str | Table
    origin: str  # as the book marks it

    @property
    def style(self) -> Style:
        return self.note.style if self.note else "prose"

    @property
    def key(self) -> str:
        """What tells it from the book's other passages."""
        return f"{self.section.name} {(self.note or self.section).span}"


def passages(runner: ExampleRunner) -> list[Passage]:
    """List the passages that stand by themselves. Shipped prose about an example or a table of odds does not."""
    return [passage for passage in every_passage(runner) if not is_a_shipped_aside(passage, runner.ir)]


def is_a_shipped_aside(passage: Passage, rules: r.Rules) -> bool:
    is_a_lesson = passage.section.what == "example" and passage.style == "prose"
    return is_shipped(passage.section.span.source) and (is_a_lesson or explains_the_odds(passage, rules))


def explains_the_odds(passage: Passage, rules: r.Rules) -> bool:
    """Say whether prose stands above the staged battle, or above an `extend` that gives it a setting."""
    span = passage.section.span
    battle = rules.odds.get(BATTLE)
    parts = (battle.span, *(each.local.span for each in battle.given)) if battle else ()
    is_prose = passage.style == "prose" and passage.section.what == "heading"
    return is_prose and any(each.source is span.source and span.start <= each.start < span.end for each in parts)


def once_in_a_chapter(told: list[Passage]) -> list[Passage]:
    """Keep one copy of words that stand beside several rules of a chapter: the first that is an exception, if any."""
    copies: dict[object, list[Passage]] = {}
    for passage in told:
        key = (passage.section.chapter, passage.note.span, passage.style, passage.content) if passage.note else None
        copies.setdefault(key or id(passage), []).append(passage)
    kept = {id(max(same, key=lambda p: bool(p.note and p.note.is_exception))) for same in copies.values()}
    return [passage for passage in told if id(passage) in kept]


def every_passage(runner: ExampleRunner) -> list[Passage]:
    order = ReadingOrder(runner.ir)
    placed: list[tuple[int, bool, Passage]] = []
    for at, section in enumerate(runner.ir.sections):
        place = at
        for passage in _section_passages(section, runner):
            place = order.place(at, passage.note) if passage.note else place  # a table stays with its prose
            placed.append((place, place != at, passage))
    return [passage for *_, passage in sorted(placed, key=lambda each: each[:2])]


def _section_passages(section: r.Section, runner: ExampleRunner) -> list[Passage]:
    rules = runner.ir
    rule = rules.rules[section.name] if section.what == "rule" else None
    told = any(note.style == "prose" for note in section.notes)
    headed = any(note.style == "headings" for note in section.notes)
    by_players = tables.by_players(rule, runner) if rule and told else None
    table = by_players or (tables.value_table(rule, runner, headed) if rule and told else None)
    told_here: list[Passage] = []
    lead = 0  # how many passages there are, up to the one that leads into the table
    for note in section.notes:
        if note.style == "headings":
            headings = tuple(note.term.split("\n"))
            table = replace(table, headings=headings) if table and len(headings) == len(table.headings) else table
            continue
        text = _pointing_to_the_table(note.text, section.name) if by_players and note.style == "prose" else note.text
        origin = _origin_label(rules, [note.origin], note.text)
        if note.is_exception and note.span != note.above:  # rulec's own sentences open with "But"
            origin = f"{origin} (exception)" if origin else "Exception"
        words = with_singulars(filled(_without_ranges_of_one(text, runner), runner))
        told_here.append(Passage(section, note, words, origin))
        lead = lead if text is note.text else len(told_here)
    if table and rule:
        origin = _origin_label(rules, [section.origin], n.Call(rule.span, rule.type, rule.name, ()))
        is_marked = any(each.origin == origin and each.style == "prose" for each in told_here)
        tabled = Passage(section, None, replace(table, origin="" if is_marked else origin), origin)
        repeated = (at for at, each in enumerate(told_here) if each.note and each.note.is_exception)
        told_here.insert(lead or next(repeated, len(told_here)), tabled)
    return told_here


def _without_ranges_of_one(text: n.Text, runner: ExampleRunner) -> n.Text:
    """Shorten "1 to {most}" to its end where that is 1 too."""
    parts = list(text.parts)
    for at, (lead, end) in enumerate(pairwise(text.parts)):
        if isinstance(lead, str) and FROM_ONE.search(lead) and filled(replace(text, parts=(end,)), runner) == "1":
            parts[at] = FROM_ONE.sub("", lead)
    return replace(text, parts=tuple(parts))


def _pointing_to_the_table(text: n.Text, name: str) -> n.Text:
    """Drop the rule's value from after a sentence's last colon, so that the sentence leads into the table."""
    match text.parts:
        case (*start, str() as lead, n.Call(name=quoted), ".") if quoted == name and lead.endswith(": "):
            return replace(text, parts=(*start, lead.rstrip()))
    return text


def _origin_label(rules: r.Rules, origins: list[str], quoted: n.Node) -> str:
    """Name the house rules and settings that wrote a passage or changed a value that it quotes, but never the game."""
    names = {part.name for part in beneath(rules, quoted) if isinstance(part, n.Call)}
    origins = origins + [change.origin for s in rules.sections if s.name in names for change in s.changes]
    marks = (
        HOUSE_SETTING if o in rules.settings else o for o in origins if o in (*rules.every_house_rule, *rules.settings)
    )
    return listed(found) if (found := list(dict.fromkeys(marks))) else ""


def anchor(title: str, taken: set[str]) -> str:
    """Make an unused anchor for a heading, as a repository's web page would, and add it to `taken`."""
    wish = re.sub(r"[^\w\- ]", "", title.lower()).strip().replace(" ", "-") or "part"
    name = next(name for name in (wish, *(f"{wish}-{at}" for at in range(1, len(taken) + 2))) if name not in taken)
    taken.add(name)
    return name
