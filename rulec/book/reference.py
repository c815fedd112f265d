"""The parts of a rulebook that are looked up rather than read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, permutations
from math import dist

from rulec.book.document import Block, Heading, Table, paragraph
from rulec.book.passages import Passage
from rulec.book.traits import in_use, marked_by, on_the_map, sites
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import rules as r
from rulec.runtime.sets import members_of

AT_A_GLANCE = 10  # rows. A longer table is run into the sentence that leads to it
LONGEST_RUN_IN = 1200  # letters


def quick_reference(
    rules: r.Rules, passages: list[Passage], goal: list[Passage], anchors: Mapping[str, str]
) -> Iterator[Block]:
    """Yield the `brief` lines and the short tables. Where an author wrote no `brief` line, their prose stands in."""
    briefs = [p for p in passages if p.note and p.style == "brief"]
    concise = {p.note.origin for p in briefs if p.note}

    def belongs(passage: Passage) -> bool:
        if isinstance(passage.content, Table):
            return len(passage.content.rows) <= AT_A_GLANCE
        if passage.note is None or passage.style == "brief":
            return True
        origin = passage.note.origin
        section = passage.section
        if passage.style != "prose" or any(p.section is section and p.note and p.note.origin == origin for p in briefs):
            return False
        changes = [change.span for change in section.changes if change.verb not in ("before", "after")]
        amends = passage.note.is_exception or passage.note.above in changes
        return origin not in concise or amends or any(passage.note is other.note for other in goal)

    long_tables = {
        id(lead): table.content
        for lead, table in pairwise(passages)
        if isinstance(table.content, Table) and not belongs(table)
    }
    chapter = ""
    for passage in (passage for passage in passages if passage.section.chapter and belongs(passage)):
        if chapter != (chapter := passage.section.chapter):
            yield Heading(chapter, anchors[chapter])
        if isinstance(passage.content, Table):
            yield passage.content
        else:
            table = long_tables.get(id(passage))
            sequel = f" {_run_in(table) or f'See the table under “{chapter}”.'}" if table else ""
            yield paragraph(passage.content + sequel, passage.origin)
    for table in continents(rules.board):
        yield Heading("Continents")
        yield Table(table.headings[:2], tuple(row[:2] for row in table.rows))
    yield from marked(in_use(rules), rules)


def _run_in(table: Table) -> str:
    """Write a table of two columns as a line of text, unless it would crowd the page."""
    text = " ".join(f"{': '.join(row)}." for row in table.rows)
    return text if len(table.headings) == 2 and len(text) <= LONGEST_RUN_IN else ""


def continents(board: r.Board) -> Iterator[Table]:
    each = enumerate(zip(board.bonus.values, board.territories.values, strict=True))
    rows = tuple((shape_of(board.continent).show(c), str(bonus), _names(board, bits)) for c, (bonus, bits) in each)
    yield from [Table(("Continent", "Bonus", "Territories"), rows)] if rows else []


def marked(traits: Sequence[r.Trait], rules: r.Rules) -> Iterator[Table]:
    """Tabulate where some traits are. Those of the map itself stand apart from those that house rules add to."""
    by_origin: dict[str, list[tuple[str, str]]] = {}
    for trait in traits:
        origin = listed(origins) if (origins := marked_by(trait, rules)) else ""
        by_origin.setdefault(origin, []).append((trait.label, "; ".join(sites(trait, rules.board))))
    for origin, rows in by_origin.items():
        yield Table(("Mark", "Where"), tuple(rows), "These are marked on the map:", origin)


def borders(board: r.Board) -> Iterator[Table]:
    board = board.drawn
    traits = on_the_map(board)
    if not traits and _is_plain_to_see(board):
        return

    def marks(t: int) -> Iterator[str]:
        for trait in traits:
            if trait.borders and trait.borders.values[t]:
                yield f"{trait.label}: {_names(board, trait.borders.values[t])}"
            elif trait.territories >> t & 1:
                yield trait.label

    headings = ("Territory", "Neighbours", "Marks")[: 3 if traits else 2]
    rows = tuple(
        (shape_of(board.territory).show(t), _names(board, bits), "; ".join(marks(t)))[: len(headings)]
        for t, bits in enumerate(board.neighbours.values)
    )
    yield from [Table(headings, tuple(sorted(rows, key=lambda row: row[0].casefold())))] if rows else []


def _is_plain_to_see(board: r.Board) -> bool:
    """Say whether the map is drawn as names on which each borders just the nearest, as on a grid."""
    places = [place for place in board.positions if place]
    if all(board.outlines) or len(places) < board.territory.size:
        return False
    lengths: tuple[list[float], list[float]] = ([], [])
    for a, b in permutations(range(len(places)), 2):
        lengths[board.neighbours.values[a] >> b & 1].append(dist(places[a], places[b]))
    apart, joined = lengths
    return bool(apart) and max(joined, default=0) < min(apart)


def _names(board: r.Board, bits: int) -> str:
    return ", ".join(map(shape_of(board.territory).show, members_of(bits & board.on_map)))
