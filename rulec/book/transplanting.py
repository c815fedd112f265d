"""Move examples that were written for another map onto territories of this one that border each other alike."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from itertools import count
from typing import Any

from rulec.engine.shapes import shape_of
from rulec.ir.rules import Board, Rules
from rulec.irbuild.amending import Catalogue
from rulec.irbuild.analysis import analyse
from rulec.irbuild.kinds import Kinds
from rulec.irbuild.loading import Stack
from rulec.syntax import tree as t

MOST_TERRITORIES = 8  # that one example names
MOST_TRIES = 20_000  # of a territory, for one example


def with_examples_transplanted(stack: Stack, rules: Rules) -> Rules:
    """Return the same game, with each example of a map that it has left restated where that is possible."""
    if not rules.examples_set_aside or not stack.maps[1:]:
        return rules
    boards: dict[t.File, Board] = {}
    moved: dict[t.File, t.File] = {}
    for file in stack.files:
        if (home := stack.at_home(file)) and home.maps and home.maps[-1] is not stack.maps[-1]:
            if (spec := stack.written_for[file]) not in boards:
                boards[spec] = Kinds(Catalogue(home)).board.drawn
            own = (
                _transplanted(x, boards[spec], rules.board.drawn) if isinstance(x, t.Example) else x
                for x in file.declarations
            )
            moved[file] = replace(file, declarations=tuple(own))
    return analyse(_with_files(stack, lambda file: moved.get(file, file))) if moved else rules


def _with_files(stack: Stack, new: Callable[[t.File], t.File]) -> Stack:
    """Exchange a game's files. Each is still at home in the game that it was written for, as that was written."""
    return replace(
        stack,
        files=list(map(new, stack.files)),
        outranks={new(file): frozenset(map(new, below)) for file, below in stack.outranks.items()},
        written_for={new(file): home for file, home in stack.written_for.items()},
        variants=list(map(new, stack.variants)),
        added=list(map(new, stack.added)),
    )


def _transplanted(example: t.Example, old: Board, new: Board) -> t.Example:
    numbers = old.territory.numbers
    named = list(dict.fromkeys(numbers[word] for word in _names_in((example.body, example.notes)) if word in numbers))
    if len(named) > MOST_TERRITORIES:
        return example
    places = _likeness(named, old, new, keeps_suits=True) or _likeness(named, old, new, keeps_suits=False)
    if not places:
        return example
    names = {old.territory.members[a]: new.territory.members[b] for a, b in places.items()}
    labels = {shape_of(old.territory).show(a): shape_of(new.territory).show(b) for a, b in places.items()}
    restated: t.Example = _renamed(example, names, labels)
    return restated


def _likeness(named: Sequence[int], old: Board, new: Board, keeps_suits: bool) -> dict[int, int]:
    """Find a territory for each that is named, so that the same pairs are neighbours. A namesake is tried first."""
    tries = count()

    def borders(board: Board, a: int, b: int) -> tuple[int, int]:
        return board.neighbours.values[a] >> b & 1, board.neighbours.values[b] >> a & 1

    def extended(places: dict[int, int]) -> dict[int, int]:
        if not (left := [a for a in named if a not in places]):
            return places
        a = max(left, key=lambda a: sum(any(borders(old, a, placed)) for placed in places))
        for b in sorted(range(new.territory.size), key=lambda b: new.territory.members[b] != old.territory.members[a]):
            if next(tries) > MOST_TRIES:
                break
            is_alike = all(borders(old, a, x) == borders(new, b, y) and b != y for x, y in places.items())
            has_the_suit = not keeps_suits or old.suit.values[a] == new.suit.values[b]
            if is_alike and has_the_suit and (found := extended({**places, a: b})):
                return found
        return {}

    return extended({})


def _names_in(part: object) -> Iterator[str]:
    if isinstance(part, t.Name):
        yield part.text
    elif isinstance(part, tuple):
        for each in part:
            yield from _names_in(each)
    elif isinstance(part, t.Node):
        yield from _names_in(tuple(getattr(part, field.name) for field in fields(part)))


def _renamed(part: Any, names: Mapping[str, str], labels: Mapping[str, str]) -> Any:
    """Exchange names in code, and labels in titles and prose."""
    if isinstance(part, t.Name):
        return replace(part, text=names.get(part.text, part.text))
    if isinstance(part, t.Title):
        return replace(part, text=_reworded(part.text, labels))
    if isinstance(part, t.Text):
        own = (_reworded(x, labels) if isinstance(x, str) else _renamed(x, names, labels) for x in part.parts)
        return replace(part, parts=tuple(own))
    if isinstance(part, t.Node):
        return replace(
            part, **{field.name: _renamed(getattr(part, field.name), names, labels) for field in fields(part)}
        )
    return tuple(_renamed(each, names, labels) for each in part) if type(part) is tuple else part


def _reworded(text: str, labels: Mapping[str, str]) -> str:
    pattern = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda found: labels[found[0]], text)
