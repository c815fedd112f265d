"""Finds a move that only one of two editions allows."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any, NamedTuple

from rulec.diff.runs import Asked, Move
from rulec.runtime.errors import IllegalMove
from rulec.runtime.refusals import Referee

MOST_BRANCHES = 150


class Gap(NamedTuple):
    move: Move  # whole, and legal on one side only
    is_new: bool
    before: list[Any]  # the options for its last part, where that is the part in which they differ
    after: list[Any]


def gap_between(old: Asked, new: Asked, actions: Collection[str]) -> Gap | None:
    """Compare the options of one question. Of a phase, look only into these actions."""

    def branches(begun: Move) -> Iterator[tuple[Move, list[Any], list[Any]]]:
        was, now = old.options(begun), new.options(begun)
        yield begun, was, now
        for value in now if new.question.actions else ():
            is_worth_it = bool(begun) or f"{new.question.name}.{value}" in actions
            if is_worth_it and not new.question.is_complete(new.parsed((*begun, value))):
                yield from branches((*begun, value))

    if new.answer and not old.allows(new.answer):
        at = next((at for at, value in enumerate(new.answer) if value not in old.options(new.answer[:at])), 0)
        is_last = at == len(new.answer) - 1 and (at > 0 or not new.question.actions)
        was, now = (asked.options(new.answer[:at]) if is_last else [] for asked in (old, new))
        return Gap(new.answer, True, was, now)
    for begun, was, now in islice(branches(()), MOST_BRANCHES):
        if odd := set(was) ^ set(now):
            value = next(value for value in (*was, *now) if value in odd)
            move = _completed(new if value in now else old, (*begun, value))
            is_last = len(move) == len(begun) + 1 and (bool(begun) or not new.question.actions)
            return Gap(move, value in now, was if is_last else [], now if is_last else [])
    return None


def refusal(asked: Asked, move: Move) -> IllegalMove | None:
    """Return the refusal of a move, if it is a requirement that refuses it."""
    question, state, context = asked.question, asked.state, asked.context
    try:
        Referee(question, lambda begun: question.options(state, context, begun), lambda: (state, context)).extend(
            (), move
        )
    except IllegalMove as refused:
        return refused if refused.requirement else None
    return None


def _completed(asked: Asked, move: Move) -> Move:
    while options := asked.options(move):
        move = (*move, options[0])
    return move
