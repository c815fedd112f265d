"""What lies on the table at one moment, as the spec's `show` lines present it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from math import inf
from typing import Any

from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import rules as r
from rulec.ir.types import ListOf, Maybe, SetOf
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState, Rules
from rulec.runtime.sets import members_of

MARKS = ("outline", "highlight", "token")
Cells = dict[tuple[int, ...], Any]  # an array's values by their indices, as the engine holds them
Position = Mapping[str, Cells]


@dataclass(frozen=True)
class Holding:
    """What stands on one territory."""

    holder: str = ""  # the name of a member of Player
    figure: str = ""  # short enough for a counter, such as "4" or "3-0-1"
    pieces: str = ""  # the same in words, such as "4 armies"
    marks: tuple[str, ...] = ()


def position_of(rules: r.Rules, engine: Rules, state: BaseState) -> Position:
    """Read all the state, secret or not, and the public rules that are shown."""
    position = {
        field.name: dict(zip(product(*(range(len(k.members)) for k in field.kinds)), field.cells(state), strict=True))
        for field in engine.fields
    }
    shown = {each.name for each in rules.shown if each.role != "tag"}
    work = state.work
    for rule in (rule for rule in engine.public if rule.name in shown):
        position[rule.name] = {}
        for at in product(*(range(len(kind.members)) for kind in rule.kinds)):
            state.work = 0
            with suppress(RuleError):  # a staged position may be one that no game reaches
                position[rule.name][at] = rule.value(state, *at)
    state.work = work
    return position


def holdings_in(rules: r.Rules, position: Position) -> list[Holding]:
    """Say what stands on each territory, by its number."""
    territories = range(rules.board.territory.size)
    holders = [""] * len(territories)
    pieces: list[list[tuple[str, str]]] = [[] for _ in territories]
    marks: list[list[str]] = [[] for _ in territories]
    for shown in rules.shown:
        cells = position.get(shown.name, {})
        if shown.role == "colour":
            names = dict(enumerate(rules.seating.kind.members))
            holders = [names.get(cells.get((t,), -1), "") for t in territories]
        elif shown.role == "pieces":
            for t in territories:
                pieces[t] += (_further(shown, *each) if pieces[t] else each for each in list(_pieces(shown, cells, t)))
        elif shown.role in MARKS:
            for t, label in marks_in(shown, position):
                marks[t].append(label)
    return [
        Holding(holder, " ".join(figure for figure, _ in own), "".join(words for _, words in own), tuple(labels))
        for holder, own, labels in zip(holders, pieces, marks, strict=True)
    ]


def _pieces(shown: r.Shown, cells: Cells, t: int) -> Iterator[tuple[str, str]]:
    """Yield a territory's pieces as a figure and in words, unless it has none."""
    noun = shown.label.lower().partition(",")[0]
    if shown.kinds[1:]:
        counts = [(cells.get((t, at), 0), shape_of(shown.kinds[1]).show(at)) for at in range(shown.kinds[1].size)]
        if counts := [(count, name) for count, name in counts if count]:
            figure = " ".join(f"{count}{name[:1].upper()}" for count, name in counts)
            yield figure, listed([f"{count} {name}" for count, name in counts])
    elif isinstance(shown.type, ListOf):
        if any(numbers := cells.get((t,), ())):
            figure = "-".join(map(str, numbers))
            nouns = noun.split("-")
            each = [f"{count} {name}" for count, name in zip(numbers, nouns, strict=False) if count]
            yield figure, listed(each) if len(nouns) == len(numbers) else f"{figure} {noun}"
    elif count := cells.get((t,)):
        yield str(count), with_singulars(f"{count} {noun}")


def _further(shown: r.Shown, figure: str, words: str) -> tuple[str, str]:
    """Word pieces that follow a territory's first figure. Several sorts break that figure down, and one adds to it."""
    if figure.isdecimal():
        return f"+ {figure}{shown.label[:1].upper()}", f" and {words}"
    return f"({figure})", f" ({words})"


def marks_in(shown: r.Shown, position: Position) -> Iterator[tuple[int, str]]:
    """Yield each territory that a `show` line marks, with the label."""
    for at, value in position.get(shown.name, {}).items():
        label = re.sub(r"(?<![suioe])s$", "", shown.label)  # each territory has one of the "Bunkers"
        if at:
            member = shape_of(shown.kinds[0]).show(*at)
            label = f"{member}'s {label.lower()}" if shown.kinds[0].name == "Player" else f"{label}: {member}"
        if isinstance(shown.type, SetOf):
            yield from ((t, label) for t in members_of(value))
        elif not (isinstance(shown.type, Maybe) and value == shown.type.none):
            yield value, label


def in_words(rules: r.Rules, holdings: Mapping[int, Holding]) -> str:
    """Word some territories, as in "Red holds Brazil with 4 armies. Blue holds Peru with 2 armies."."""
    player = shape_of(rules.seating.kind)
    by_holder: dict[str, dict[str, list[str]]] = {}
    for t, holding in sorted(holdings.items(), key=lambda pair: rules.seating.kind.numbers.get(pair[1].holder, inf)):
        name = shape_of(rules.board.territory).show(t) + f" ({'; '.join(holding.marks)})" * bool(holding.marks)
        by_holder.setdefault(holding.holder, {}).setdefault(holding.pieces, []).append(name)
    sentences = []
    for holder, alike in by_holder.items():
        groups = [
            listed(names, "and" if holder else "or") + f" with {pieces}{' each' * bool(names[1:])}" * bool(pieces)
            for pieces, names in alike.items()
        ]
        held = f"{', '.join(groups[:-1])}, and {groups[-1]}" if groups[1:] else groups[0]
        sentences.append(f"{player.show(player.parse(holder)) if holder else 'Nobody'} holds {held}.")
    return " ".join(sentences)
