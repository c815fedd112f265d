"""From checked rules to a rulebook."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from rulec.book.document import Block, Book, Chapter, Paragraph, Table
from rulec.book.prose import filled, player_counts
from rulec.engine.rehearsal import Rehearsal
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import Kind, Number
from rulec.ir.walk import walk
from rulec.runtime.errors import RuleError
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import LARGEST, spaced

MOST_ROWS = 40


def compose(rehearsal: Rehearsal) -> Book:
    rules = rehearsal.ir
    chapters: dict[str, list[Block]] = {"": []}
    for section in rules.sections:
        chapters.setdefault(section.chapter, []).extend(_blocks(section, rehearsal))
    introduction: list[Block] = [Paragraph(f"For {player_counts(rules.seating.counts)} players.")]
    if rules.house_rules:
        introduction.append(Paragraph(f"House rules in force: {listed(rules.house_rules)}."))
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
        yield from _table(rules.rules[section.name], rehearsal)
    for change in section.changes:
        if not change.documented and change.origin != rules.title:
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
    elif change.verb in ("replace", "adjust", "waive", "remove", "reveal") and section.what != "strategy":
        yield Paragraph(
            f'The rule for "{subject}" is {"removed" if change.verb == "remove" else "changed"}.', change.origin
        )


def _table(rule: r.Rule, rehearsal: Rehearsal) -> Iterator[Table]:
    """A rule that is written as a table over its parameters, with the values that the engine gives."""
    rules = rehearsal.ir
    written = rules.rules.get(f"{rule.name}@0", rule).body
    written = written.value if isinstance(written, n.Narrow) else written
    if not isinstance(written, n.Table) or tuple(key.value for key in written.keys) != rule.parameters:
        return
    columns = [_inputs(parameter, written) for parameter in rule.parameters]
    rows: list[tuple[str, ...]] = []
    for arguments in product(*columns):
        try:
            values = {rehearsal.value(rule.name, players, *arguments) for players in rules.seating.counts}
        except RuleError:  # the table has no row for these
            continue
        if len(values) > 1 or len(rows) == MOST_ROWS:
            return
        shown = (shape_of(p.type).show(argument) for p, argument in zip(rule.parameters, arguments, strict=True))
        rows.append((*shown, shape_of(rule.type).show(values.pop())))
    if rows and any(
        isinstance(p.type, Number) and p.type.high > max(c) for p, c in zip(rule.parameters, columns, strict=True)
    ):
        rows.append(("and so on", *[""] * len(rule.parameters)))
    if rows:
        names = [*(parameter.name for parameter in rule.parameters), rule.name]
        yield Table(tuple(spaced(name).capitalize() for name in names), tuple(rows))


def _inputs(parameter: n.Local, table: n.Table) -> range:
    if isinstance(parameter.type, Kind):
        return range(parameter.type.size)
    if not isinstance(parameter.type, Number):
        return range(0)
    conditions = walk(*(row.condition for row in table.rows))
    named = [
        c.value for c in conditions if isinstance(c, n.Const) and isinstance(c.type, Number) and abs(c.value) < LARGEST
    ]
    low = max(parameter.type.low, min(named, default=1))
    return range(low, min(parameter.type.high, max(named, default=1) + 2, low + MOST_ROWS) + 1)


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
