"""Visiting and rebuilding nodes without a case for each."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from rulec.ir import nodes as n

N = TypeVar("N", bound=n.Node)
CHANCE = frozenset({"roll", "roll_sorted", "pick", "toss", "bot_pick"})


@cache
def _field_names(cls: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(cls))


def children(node: n.Node) -> list[n.Node]:
    found: list[n.Node] = []
    for name in _field_names(node.__class__):  # type: ignore[arg-type]
        value = getattr(node, name)
        if isinstance(value, n.Node):
            found.append(value)
        elif isinstance(value, tuple):
            found += [item for item in value if isinstance(item, n.Node)]
    return found


def walk(*roots: n.Node) -> Iterator[n.Node]:
    """Every node under the roots, themselves included, in reading order."""
    waiting = list(reversed(roots))
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, n.Const | n.Local):
            waiting += reversed(children(node))


def rebuilt(node: N, change: Callable[[Any], Any]) -> N:
    """`node` with `change` applied to each child. In a tuple, a child may become a list of several."""

    def changed(value: Any) -> Any:
        if isinstance(value, tuple):
            items = map(changed, value)
            return tuple(part for item in items for part in (item if isinstance(item, list) else (item,)))
        return change(value) if isinstance(value, n.Node) else value

    names = _field_names(node.__class__)  # type: ignore[arg-type]
    return type(node)(*(changed(getattr(node, name)) for name in names))


def mentions(node: n.Node, local: n.Local) -> bool:
    return any(isinstance(part, n.Local) and part.slot == local.slot for part in walk(node))


def uses_chance(node: n.Node) -> bool:
    return any(isinstance(part, n.Op) and part.name in CHANCE for part in walk(node))


def free_locals(*roots: n.Node) -> list[n.Local]:
    """The locals that expressions use but do not bind, in the order that they were declared."""
    parts = list(walk(*roots))
    bound = {local for part in parts if isinstance(part, n.Clause) for local in part.locals}
    bound |= {part.local for part in parts if isinstance(part, n.Let)}
    return sorted({part for part in parts if isinstance(part, n.Local)} - bound, key=lambda local: local.slot)
