"""The parts of a rulebook that are looked up rather than read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rulec.book.document import Block, Heading, Table, paragraph
from rulec.book.passages import Passage
from rulec.engine.shapes import shape_of
from rulec.ir import rules as r
from rulec.runtime.sets import members_of


def quick_reference(
    rules: r.Rules, passages: list[Passage], goal: list[Passage], anchors: Mapping[str, str]
) -> Iterator[Block]:
    """Yield the `brief` lines and the tables. Where an author wrote no `brief` line, their prose stands in."""
    briefs = [p for p in passages if p.note and p.style == "brief"]
    concise = {p.note.origin for p in briefs if p.note}

    def belongs(passage: Passage) -> bool:
        if passage.note is None or passage.style == "brief":
            return True
        origin = passage.note.origin
        section = passage.section
        if passage.style != "prose" or any(p.section is section and p.note and p.note.origin == origin for p in briefs):
            return False
        amends = any(
            change.origin == origin and change.verb in ("adjust", "restrict", "waive") for change in section.changes
        )
        return origin not in concise or amends or any(passage is other for other in goal)

    chapter = ""
    for passage in (passage for passage in passages if passage.section.chapter and belongs(passage)):
        if chapter != (chapter := passage.section.chapter):
            yield Heading(chapter, anchors[chapter])
        yield passage.content if isinstance(passage.content, Table) else paragraph(passage.content, passage.origin)
    for table in continents(rules.board):
        yield Heading("Continents")
        yield Table(table.headings[:2], tuple(row[:2] for row in table.rows))


def continents(board: r.Board) -> Iterator[Table]:
    each = enumerate(zip(board.bonus.values, board.territories.values, strict=True))
    rows = tuple((shape_of(board.continent).show(c), str(bonus), _names(board, bits)) for c, (bonus, bits) in each)
    yield from [Table(("Continent", "Bonus", "Territories"), rows)] if rows else []


def borders(board: r.Board) -> Iterator[Table]:
    rows = tuple(
        (shape_of(board.territory).show(t), _names(board, bits)) for t, bits in enumerate(board.neighbours.values)
    )
    yield from [Table(("Territory", "Neighbours"), rows)] if rows else []


def _names(board: r.Board, bits: int) -> str:
    return ", ".join(map(shape_of(board.territory).show, members_of(bits)))
