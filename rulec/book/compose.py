"""From checked rules to a rulebook."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.book.document import Block, Book, Chapter, Paragraph, Table
from rulec.book.prose import filled, player_counts
from rulec.book.tables import value_table
from rulec.engine.rehearsal import Rehearsal
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import walk
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import spaced


def compose(rehearsal: Rehearsal) -> Book:
    rules = rehearsal.ir
    chapters: dict[str, list[Block]] = {"": []}
    for section in rules.sections:
        chapters.setdefault(section.chapter, []).extend(_blocks(section, rehearsal))
    introduction: list[Block] = [Paragraph(f"For {player_counts(rules.seating.counts)} players.")]
    if rules.house_rules:
        introduction.append(Paragraph(f"House rules in force: {listed(rules.house_rules)}."))
    if rules.settings:
        settings = [spaced(setting).replace("=", " is ", 1) for setting in rules.settings]
        introduction.append(Paragraph(f"Settings in force: {listed(settings)}."))
    introduction += chapters.pop("")
    written = [Chapter(title, tuple(blocks)) for title, blocks in chapters.items() if blocks]
    return Book(rules.title, tuple(introduction), (*written, *_map(rules.board)))


def _blocks(section: r.Section, rehearsal: Rehearsal) -> Iterator[Block]:
    rules = rehearsal.ir

    def marked(origin: str) -> str:
        return origin if origin in rules.house_rules or origin != rules.title else ""

    for note in sorted(section.notes, key=lambda note: note.ruling):
        yield Paragraph(filled(note.text, rehearsal), marked(note.origin), note.ruling)
    if section.what == "rule" and (section.notes or section.changes):
        yield from value_table(rules.rules[section.name], rehearsal)
    for change in section.changes:
        if not change.documented and change.origin in (*rules.house_rules, *rules.settings):
            yield from _undocumented(section, change, rehearsal)


def _undocumented(section: r.Section, change: r.Change, rehearsal: Rehearsal) -> Iterator[Paragraph]:
    """What can be said of an amendment that has no prose of its own."""
    rules, subject = rehearsal.ir, spaced(section.name.replace(".", ": "))
    quoted = (part for other in rules.sections for note in other.notes for part in note.text.parts)
    if change.verb == "restrict":
        for part in walk(*rules.phases.values()):
            if isinstance(part, r.Requirement) and part.span in change.span:
                yield Paragraph(filled(part.sentence, rehearsal).rstrip(".") + ".", change.origin)
    elif any(isinstance(part, n.Call) and part.name == section.name and not part.arguments for part in quoted):
        return  # the prose has its new value already
    elif section.what == "rule" and rules.rules[section.name].setting:
        value = shape_of(rules.rules[section.name].type).show(rehearsal.value(section.name, rules.seating.counts[0]))
        yield Paragraph(f"{subject.capitalize()}: {value}.", change.origin)
    elif change.verb == "extend" and section.what == "phase":
        added = [action.name for action in rules.phases[section.name].actions if action.span in change.span]
        yield Paragraph(
            f"While {subject}, you may also choose {listed([spaced(a) for a in added], 'or')}.", change.origin
        )
    elif change.verb == "waive":
        lifted = spaced(change.span.text.strip().rpartition(".")[2])
        yield Paragraph(f'The requirement "{lifted}" no longer applies to "{subject}".', change.origin)
    elif any(note.origin == change.origin for other in rules.sections for note in other.notes):
        return  # the house rule explains itself elsewhere
    elif change.verb in ("before", "after"):
        yield Paragraph(f'Something more happens {change.verb} "{subject}".', change.origin)
    elif section.what != "strategy":
        fate = "removed" if change.verb == "remove" else "changed"
        yield Paragraph(f'The rule for "{subject}" is {fate}.', change.origin)


def _map(board: r.Board) -> Iterator[Chapter]:
    def names(bits: int) -> str:
        return ", ".join(map(territory.show, members_of(bits)))

    territory, continent = shape_of(board.territory), shape_of(board.continent)
    continents = zip(board.bonus.values, board.territories.values, strict=True)
    by_continent = tuple((continent.show(c), str(bonus), names(bits)) for c, (bonus, bits) in enumerate(continents))
    borders = tuple((territory.show(t), names(bits)) for t, bits in enumerate(board.neighbours.values))
    tables = [Table(("Continent", "Bonus", "Territories"), by_continent), Table(("Territory", "Neighbours"), borders)]
    if borders:
        yield Chapter(f"The map: {board.title}", tuple(table for table in tables if table.rows))
