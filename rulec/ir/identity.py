"""Which declaration, and which local, a name stands for."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from rulec.ir.nodes import Local, Node
from rulec.ir.types import Type
from rulec.source import Span

T = TypeVar("T")


@dataclass(frozen=True)
class Identity:
    """Two declarations can be written with one name: where one hides another, and in each layer of an adjusted rule."""

    written: str
    copy: int = 1  # 2 for the first declaration that hides it, and so on
    layer: int | None = None  # 0 for a rule before any `adjust`, and None for the rule as it finally stands

    @property
    def key(self) -> str:
        """The name under which `Rules` holds it. Saved positions have these, so the form cannot change."""
        hiding = f"#{self.copy}" if self.copy > 1 else ""
        return self.written + hiding + ("" if self.layer is None else f"@{self.layer}")


class Slots:
    """Makes the locals of one game, each with a slot of its own. A later local has a higher slot."""

    def __init__(self) -> None:
        self._next = count()

    def local(self, name: str, type_: Type, span: Span) -> Local:
        return Local(span, type_, name, next(self._next))

    def copy_of(self, local: Local) -> Local:
        return self.local(local.name, local.type, local.span)


class NodeMap(Generic[T]):
    """A value for each of some nodes. Equal nodes that stand in different places are kept apart."""

    def __init__(self) -> None:
        self._entries: dict[int, tuple[Node, T]] = {}  # each node is held, so that no other can take its address

    def get(self, node: Node) -> T | None:
        entry = self._entries.get(id(node))
        return entry[1] if entry else None

    def put(self, node: Node, value: T) -> T:
        self._entries[id(node)] = node, value
        return value
