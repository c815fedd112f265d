"""Compares two runs: where their records part, and which values they leave different."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from rulec.diff.games import Cell, Game, cells, same_cell, value_at
from rulec.diff.offers import Gap, gap_between
from rulec.diff.runs import Asked, Run, Said
from rulec.runtime.rules import BaseState


class Parting(NamedTuple):
    at: int  # how much of the records is the same
    gap: Gap | None  # if they part at one question, with other options


class Unlike(NamedTuple):
    """One value that two editions leave different."""

    key: str
    old_cell: Cell
    cell: Cell


def parting(old: Run, new: Run, actions: Collection[str]) -> Parting | None:
    for at, (was, now) in enumerate(zip(old.record, new.record, strict=False)):
        if isinstance(was, Asked) and isinstance(now, Asked) and was.topic == now.topic:
            if gap := gap_between(was, now, actions):
                return Parting(at, gap)
        elif was != now:
            return Parting(at, None)
    return Parting(min(len(old.record), len(new.record)), None) if len(old.record) != len(new.record) else None


def are_alike(was: Said | Asked, now: Said | Asked) -> bool:
    if isinstance(was, Asked) and isinstance(now, Asked):
        return (was.topic, was.answer) == (now.topic, now.answer)
    return was == now


def unlike_values(old: Game, before: BaseState, new: Game, after: BaseState) -> Iterator[Unlike]:
    alike = old.fields_alike(new)
    for key, field in new.fields.items():
        earlier = old.fields.get(key)
        if not earlier or (key in alike and getattr(before, earlier.attribute) == getattr(after, field.attribute)):
            continue
        for cell in cells(field):
            there = same_cell(field, cell, earlier)
            now = field.shape.export(value_at(after, field, cell))
            if there is not None and earlier.shape.export(value_at(before, earlier, there)) != now:
                yield Unlike(key, there, cell)
