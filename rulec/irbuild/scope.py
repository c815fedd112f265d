"""What a piece of a spec can see and do, and how the checks give up on a piece."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Protocol

from rulec.findings import Finding, Label
from rulec.ir import nodes as n
from rulec.ir.rules import Rule, Trait
from rulec.ir.types import Record, Type
from rulec.irbuild.amending import Catalogue, Entry
from rulec.irbuild.kinds import Kinds
from rulec.source import Span
from rulec.syntax import tree as t


class Rejected(Exception):
    """Abandons one statement or rule. It has no finding when the cause was reported elsewhere."""

    def __init__(self, finding: Finding | None = None) -> None:
        self.finding = finding


def reject(code: str, message: str, span: Span, hint: str = "", *related: Label) -> Rejected:
    return Rejected(Finding(code, message, span, hint, related))


@contextmanager
def reporting(errors: list[Finding]) -> Iterator[None]:
    try:
        yield
    except Rejected as rejected:
        errors += [rejected.finding] if rejected.finding else []


class Game(Protocol):
    """The declarations of a game, each checked when it is first wanted."""

    catalogue: Catalogue
    kinds: Kinds
    errors: list[Finding]
    asks: list[tuple[n.Ask, Scope]]
    functions: Mapping[str, Function]

    def new_local(self, name: str, type_: Type, span: Span) -> n.Local: ...
    def field(self, entry: Entry) -> n.Field: ...
    def record(self, entry: Entry, caller: Span) -> Record: ...
    def rule(self, entry: Entry, caller: Span) -> Rule: ...
    def parameters(self, entry: Entry, caller: Span) -> tuple[n.Local, ...]: ...
    def conversion(self, source: Type, target: Type) -> n.Constants | None: ...


@dataclass(frozen=True)
class Scope:
    game: Game
    file: t.File
    owner: str = ""  # the step or action being read
    place: Literal["formula", "step", "action", "example", "odds"] = "formula"
    it: n.It | None = None
    locals: dict[str, n.Local | None] = field(default_factory=dict)  # None: its own line had an error
    assignable: set[int] = field(default_factory=set)

    def inner(self) -> Scope:
        return replace(self, locals=dict(self.locals))

    def pure(self) -> Scope:
        """Return a scope for what may be worked out any number of times, and so cannot roll dice."""
        return replace(self.inner(), place="formula")

    def bind(self, name: t.Name, type_: Type) -> n.Local:
        local = self.locals[name.text] = self.game.new_local(name.text, type_, name.span)
        return local

    def declared(self, name: str) -> Entry | None:
        catalogue = self.game.catalogue
        return catalogue.entries.get(catalogue.meant(name, self.file))

    def trait(self, name: str) -> Trait | None:
        """Find a trait. A declaration of the same name hides it from its own file, and from those built on that."""
        trait = self.game.kinds.traits.get(name)
        entry = self.declared(name) if trait else None
        is_hidden = entry and (entry.file is self.file or entry.file in self.game.catalogue.stack.below(self.file))
        return None if is_hidden else trait


class Function(NamedTuple):
    """A built-in function."""

    build: Callable[[t.Call, Scope, Type | None], n.Expr]
    form: str
    meaning: str  # for the editor, in Markdown
