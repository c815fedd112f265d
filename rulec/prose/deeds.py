"""A few plain statements in English. Anything that loops, asks or rolls is left unsaid."""

from __future__ import annotations

from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.types import Number
from rulec.ir.walk import bare, walk
from rulec.prose.english import English, NoWords, Words

MAX_NODES = 30
CHANGES = {Operator.ADD: " goes up by ", Operator.SUBTRACT: " goes down by "}


def deeds(block: n.Block, english: English) -> Words:
    """Word the changes to numbers that a block makes, under at most one condition, or raise NoWords."""
    done = _without_messages(block)
    if sum(1 for _ in walk(*done)) > MAX_NODES:
        raise NoWords
    match done:
        case [n.If(condition=condition, then=then, otherwise=())]:
            return ["if ", *english.condition(condition), ", ", *_changes(_without_messages(then), english)]
    return _changes(done, english)


def _without_messages(block: n.Block) -> list[n.Statement]:
    return [statement for statement in block if not isinstance(statement, n.Say)]


def _changes(statements: list[n.Statement], english: English) -> Words:
    words: Words = []
    for statement in statements:
        if not (isinstance(statement, n.Assign) and isinstance(statement.target, n.Read)):
            raise NoWords
        words += [", and then "] * bool(words) + _change(statement.target, bare(statement.value), english)
    if not words:
        raise NoWords
    return words


def _change(place: n.Read, value: n.Expr, english: English) -> Words:
    if not isinstance(place.type, Number):
        raise NoWords
    if isinstance(value, n.Op) and value.operator in CHANGES and value.arguments[0] == place:
        return [*english.value(place), CHANGES[value.operator], *english.value(value.arguments[1])]
    return [*english.value(place), " becomes ", *english.value(value)]
