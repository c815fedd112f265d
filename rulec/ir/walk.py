"""Visiting and rebuilding nodes without a case for each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from functools import cache
from operator import is_
from typing import Any, TypeVar, get_args, get_type_hints

from rulec.ir import nodes as n

N = TypeVar("N", bound=n.Node)


@cache
def _field_names(cls: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(cls))


class _InnerNames(dict[type, tuple[str, ...] | None]):
    """For each class of node, the fields that may hold nodes, last first."""

    def __missing__(self, cls: type) -> tuple[str, ...] | None:
        if not issubclass(cls, n.Node):
            return self.setdefault(cls, None)
        types = get_type_hints(cls)
        names = [field.name for field in fields(cls)]
        return self.setdefault(cls, tuple(name for name in reversed(names) if _may_hold_nodes(types[name])))


def _may_hold_nodes(type_: object) -> bool:
    is_node = type_ is Any or (isinstance(type_, type) and issubclass(type_, n.Node))
    return is_node or any(map(_may_hold_nodes, get_args(type_)))


_INNER_NAMES = _InnerNames()


def walk(*roots: n.Node) -> Iterator[n.Node]:
    """Yield every node under the roots, themselves included, in reading order."""
    waiting: list[Any] = list(reversed(roots))
    while waiting:
        node = waiting.pop()
        if (cls := node.__class__) is tuple:
            waiting += node[::-1]
        elif (names := _INNER_NAMES[cls]) is not None:
            yield node
            for name in names:
                waiting.append(getattr(node, name))


def rebuilt(node: N, change: Callable[[Any], Any]) -> N:
    """Return `node` with `change` applied to each child. In a tuple, a child may become a list of several."""
    changes = {}
    for name in reversed(_INNER_NAMES[node.__class__] or ()):
        if (new := _changed(old := getattr(node, name), change)) is not old:
            changes[name] = new
    if not changes:
        return node
    names = _field_names(node.__class__)  # type: ignore[arg-type]
    return type(node)(*[changes[name] if name in changes else getattr(node, name) for name in names])


def _changed(value: Any, change: Callable[[Any], Any]) -> Any:
    if value.__class__ is not tuple:
        return change(value) if isinstance(value, n.Node) else value
    items: list[Any] = []
    for item in value:
        new = _changed(item, change)
        items += new if isinstance(new, list) else (new,)
    return value if len(items) == len(value) and all(map(is_, items, value)) else tuple(items)


def children(node: n.Node) -> list[n.Node]:
    found: list[n.Node] = []
    for name in reversed(_INNER_NAMES[node.__class__] or ()):
        value = getattr(node, name)
        found += [part for part in (value if type(value) is tuple else (value,)) if isinstance(part, n.Node)]
    return found


def substituted(node: N, values: Mapping[int, n.Expr]) -> N:
    """Return the node with a value in place of each local whose slot is given."""
    changed: Any = values.get(node.slot, node) if isinstance(node, n.Local) else None
    return changed or rebuilt(node, lambda part: substituted(part, values))


def bare(e: n.Expr) -> n.Expr:
    """Return a value without the tests that it fits its place."""
    return bare(e.value) if isinstance(e, n.Narrow) else e


def mentions(node: n.Node, local: n.Local) -> bool:
    return any(isinstance(part, n.Local) and part.slot == local.slot for part in walk(node))


def is_draw(node: n.Node) -> bool:
    return isinstance(node, n.Op) and node.operator.facts.is_chance


def uses_chance(node: n.Node) -> bool:
    return any(map(is_draw, walk(node)))


def free_locals(*roots: n.Node) -> list[n.Local]:
    """Return the locals that expressions use but do not bind, in the order that they were declared."""
    parts = list(walk(*roots))
    bound = {local for part in parts if isinstance(part, n.Clause) for local in part.locals}
    bound |= {part.local for part in parts if isinstance(part, n.Let)}
    return sorted({part for part in parts if isinstance(part, n.Local)} - bound, key=lambda local: local.slot)
