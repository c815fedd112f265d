"""A handout of only what differs from the base game, old beside new."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulec.book import traits
from rulec.book.compose import runner_for, subtitle
from rulec.book.document import Book, Comparison, Difference, Example, Paragraph, Table, paragraph
from rulec.book.passages import Passage, passages
from rulec.book.reference import continents
from rulec.engine.filling import who_plays
from rulec.findings import listed
from rulec.ir import rules as r
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack

EXCEPT = "That holds, except:"
BESIDES = "That still holds, and:"
Parts = dict[tuple[str, object], list[Passage]]  # by chapter, and by the declaration that they are about


def changes(base: Stack, rules: r.Rules, cases: Sequence[Example]) -> Book:
    """`cases` are positions that the changes affect, the most telling first."""
    before = analyse(base)
    rows = [
        *_setup_differences(before, rules),
        *(("The map", difference) for difference in _trait_differences(before, rules)),
        *_each_once(_differences(_parts(before), _parts(rules))),
    ]
    labelled = [
        (chapter * (at == 0), row)
        for chapter, run in groupby(rows, lambda row: row[0])
        for at, (_, row) in enumerate(run)
    ]
    body = (
        Comparison((before.title, "In this game"), tuple(labelled))
        if rows
        else paragraph("The rulebooks read the same.")
    )
    return Book(f"{rules.title}: what is different", subtitle(rules), (body, *cases), ())


def _parts(rules: r.Rules) -> Parts:
    parts: Parts = {}
    for passage in passages(runner_for(rules, examples=False)):
        if passage.style in ("prose", "ruling") and passage.section.chapter:
            parts.setdefault((passage.section.chapter, passage.section.span), []).append(passage)
    return parts


def _setup_differences(before: r.Rules, after: r.Rules) -> Iterator[tuple[str, Difference]]:
    def players(rules: r.Rules) -> tuple[Paragraph]:
        return (paragraph(who_plays(rules)),)

    def board(rules: r.Rules) -> tuple[Paragraph | Table, ...]:
        drawn = rules.board.drawn
        return paragraph(f"{drawn.title}, with {drawn.territory.size} territories."), *continents(drawn)

    for title, describe in (("Players", players), ("The map", board)):
        if describe(before) != describe(after):
            yield title, Difference(describe(before), describe(after))


def _trait_differences(before: r.Rules, after: r.Rules) -> Iterator[Difference]:
    """Yield each trait that has changed, or that has begun to matter, since a printed board may not show it."""
    old, new = ({trait.name: trait for trait in traits.on_the_map(rules.board)} for rules in (before, after))
    newly_used = {trait.name for trait in traits.in_use(after)} - {trait.name for trait in traits.in_use(before)}

    def told(trait: r.Trait, sites: list[str], origin: str = "") -> Paragraph:
        return paragraph(f"Marked “{trait.label}”: {'; '.join(sites)}.", origin)

    for name in {**new, **old}:
        was = traits.sites(old[name], before.board) if name in old else []
        now = traits.sites(new[name], after.board) if name in new else []
        origin = listed(origins) if now and (origins := traits.marked_by(new[name], after)) else ""
        is_renamed = bool(was and now) and old[name].label != new[name].label
        stood = (told(old[name], was),) if was else ()
        if was and set(was) < set(now) and not is_renamed:
            added = told(new[name], [site for site in now if site not in was], origin)
            yield Difference(stood, (paragraph(BESIDES), added))
        elif set(was) != set(now) or is_renamed:
            yield Difference(stood, (told(new[name], now, origin),) if now else ())
        elif name in newly_used:
            yield Difference((), (told(new[name], now),))


def _differences(old: Parts, new: Parts) -> Iterator[tuple[str, Difference]]:
    """Yield each part that differs, with its chapter. A mere addition stands beside the rule that it adds to."""
    chapters = list(dict.fromkeys(chapter for chapter, _ in (*new, *old)))
    for key in sorted({**new, **old}, key=lambda key: chapters.index(key[0])):
        was, now = ([_block(passage) for passage in parts.get(key, [])] for parts in (old, new))
        gone = [block for block in was if _without_origin(block) not in map(_without_origin, now)]
        added = [block for block in now if _without_origin(block) not in map(_without_origin, was)]
        if gone or added:
            notes = (passage.note for passage in new.get(key, []) if passage.note and _block(passage) in added)
            lead = EXCEPT if any(note.is_exception for note in notes) else BESIDES
            kept = [paragraph(lead)] if was and not gone else []
            yield key[0], Difference(tuple(gone or was[:1]), (*kept, *added))


def _each_once(rows: Iterable[tuple[str, Difference]]) -> Iterable[tuple[str, Difference]]:
    """Gather the rules to which the same words are an exception into one row."""
    gathered: dict[object, tuple[str, Difference]] = {}
    for at, (chapter, row) in enumerate(rows):
        key = row.new if row.new[:1] == (paragraph(EXCEPT),) else at
        chapter, earlier = gathered.get(key, (chapter, Difference((), ())))
        gathered[key] = chapter, Difference((*earlier.old, *row.old), row.new)
    return gathered.values()


def _block(passage: Passage) -> Paragraph | Table:
    return passage.content if isinstance(passage.content, Table) else paragraph(passage.content, passage.origin)


def _without_origin(block: Paragraph | Table) -> Paragraph | Table:
    return replace(block, origin="")
