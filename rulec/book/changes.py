"""A handout of only what differs from the base game, old beside new."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rulec.book.compose import runner_for, subtitle
from rulec.book.document import Book, Comparison, Difference, Paragraph, Table, paragraph
from rulec.book.passages import Passage, passages
from rulec.book.prose import player_counts
from rulec.book.reference import continents
from rulec.ir import rules as r
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack

Parts = dict[tuple[str, object], list[Passage]]  # by chapter, and by the declaration that they are about


def changes(base: Stack, rules: r.Rules) -> Book:
    before = analyse(base)
    rows = [*_setup_differences(before, rules), *_differences(_parts(before), _parts(rules))]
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
    return Book(f"{rules.title}: what is different", subtitle(rules), (body,), ())


def _parts(rules: r.Rules) -> Parts:
    parts: Parts = {}
    for passage in passages(runner_for(rules, examples=False)):
        if passage.style in ("prose", "ruling") and passage.section.chapter:
            parts.setdefault((passage.section.chapter, passage.section.span), []).append(passage)
    return parts


def _setup_differences(before: r.Rules, after: r.Rules) -> Iterator[tuple[str, Difference]]:
    def players(rules: r.Rules) -> tuple[Paragraph]:
        return (paragraph(f"For {player_counts(rules.seating.counts)} players."),)

    def board(rules: r.Rules) -> tuple[Paragraph | Table, ...]:
        return paragraph(f"{rules.board.title}, with {rules.board.territory.size} territories."), *continents(
            rules.board
        )

    for title, describe in (("Players", players), ("The map", board)):
        if describe(before) != describe(after):
            yield title, Difference(describe(before), describe(after))


def _differences(old: Parts, new: Parts) -> Iterator[tuple[str, Difference]]:
    """Yield each part that differs, with its chapter. A mere addition stands beside the rule that it adds to."""
    chapters = list(dict.fromkeys(chapter for chapter, _ in (*new, *old)))
    for key in sorted({**new, **old}, key=lambda key: chapters.index(key[0])):
        was, now = ([_block(passage) for passage in parts.get(key, [])] for parts in (old, new))
        gone = [block for block in was if _without_origin(block) not in map(_without_origin, now)]
        added = [block for block in now if _without_origin(block) not in map(_without_origin, was)]
        if gone or added:
            verbs = {change.verb for passage in new.get(key, []) for change in passage.section.changes}
            verbs -= {change.verb for passage in old.get(key, []) for change in passage.section.changes} - {"adjust"}
            lead = "That holds, except:" if verbs & {"adjust", "waive", "reveal"} else "That still holds, and:"
            kept = [paragraph(lead)] if was and not gone else []
            yield key[0], Difference(tuple(gone or was[:1]), (*kept, *added))


def _block(passage: Passage) -> Paragraph | Table:
    return passage.content if isinstance(passage.content, Table) else paragraph(passage.content, passage.origin)


def _without_origin(block: Paragraph | Table) -> Paragraph | Table:
    return replace(block, origin="")
