"""Visiting and rebuilding nodes without a case for each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from rulec.ir import nodes as n

N = TypeVar("N", bound=n.Node)
CHANCE = frozenset({"roll", "roll_sorted", "pick", "toss", "bot_pick"})


@cache
def _field_names(cls: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(cls))


@cache
def _inner_names(cls: type) -> tuple[str, ...]:
    """The fields that may hold nodes, last first."""
    never = ("Span", "Type", "str", "int", "bool", "Field", "Constants")
    return tuple(field.name for field in reversed(fields(cls)) if field.type not in never)


def walk(*roots: n.Node) -> Iterator[n.Node]:
    """Every node under the roots, themselves included, in reading order."""
    waiting: list[Any] = list(reversed(roots))
    while waiting:
        node = waiting.pop()
        if type(node) is tuple:
            waiting += reversed(node)
        elif isinstance(node, n.Node):
            yield node
            for name in _inner_names(node.__class__):  # type: ignore[arg-type]
                waiting.append(getattr(node, name))


def rebuilt(node: N, change: Callable[[Any], Any]) -> N:
    """`node` with `change` applied to each child. In a tuple, a child may become a list of several."""

    def changed(value: Any) -> Any:
        if isinstance(value, tuple):
            items = map(changed, value)
            return tuple(part for item in items for part in (item if isinstance(item, list) else (item,)))
        return change(value) if isinstance(value, n.Node) else value

    names = _field_names(node.__class__)  # type: ignore[arg-type]
    return type(node)(*(changed(getattr(node, name)) for name in names))


def children(node: n.Node) -> list[n.Node]:
    found: list[n.Node] = []
    for name in reversed(_inner_names(node.__class__)):  # type: ignore[arg-type]
        value = getattr(node, name)
        found += [part for part in (value if type(value) is tuple else (value,)) if isinstance(part, n.Node)]
    return found


def substituted(node: N, values: Mapping[int, n.Expr]) -> N:
    """With a value in place of each local whose slot is given."""
    changed: Any = values.get(node.slot, node) if isinstance(node, n.Local) else None
    return changed or rebuilt(node, lambda part: substituted(part, values))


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
