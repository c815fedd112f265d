"""Typed expressions and statements. Every name is resolved, and every node keeps its place in the source."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Literal, TypeAlias

from rulec.ir.operators import Operator
from rulec.ir.types import Kind, Type, usual_words_in, words_in
from rulec.source import Span
from rulec.syntax.tree import node


@dataclass(frozen=True)
class Field:
    """One part of a game's state: a single value, or an array over kinds."""

    name: str
    kinds: tuple[Kind, ...]
    type: Type
    built_in: bool = False

    @property
    def words(self) -> int:
        """Its size in the native engine."""
        return prod(kind.size for kind in self.kinds) * words_in(self.type)

    @property
    def usual_words(self) -> int:
        return prod(kind.size for kind in self.kinds) * usual_words_in(self.type)


@dataclass(frozen=True, eq=False)
class Constants:
    """A fixed value for each member of a kind, such as a territory's neighbours."""

    name: str
    kind: Kind
    type: Type
    values: tuple[int, ...] = field(repr=False)

    @cached_property
    def largest_set(self) -> int:
        return max((bits.bit_count() for bits in self.values), default=0)


@node
class Node:
    span: Span = field(compare=False, repr=False)


# Expressions


@node
class Const(Node):
    """A number, the position of a member, the bits of a set, or an optional type's `none`."""

    type: Type
    value: int


@node
class Local(Node):
    type: Type = field(compare=False)
    name: str
    slot: int  # tells apart locals of the same name, across the whole spec


@node
class Read(Node):
    type: Type
    field: Field
    indices: tuple[Expr, ...] = ()


@node
class Lookup(Node):
    type: Type
    table: Constants
    index: Expr


@node
class Call(Node):
    type: Type
    name: str
    arguments: tuple[Expr, ...]


@node
class It(Call):
    """`it` in an `adjust`: a call of the rule's layer before this one."""


@node
class Op(Node):
    """An operator or a built-in function."""

    type: Type
    operator: Operator
    arguments: tuple[Expr, ...]


@node
class Narrow(Node):
    """`value`, which must fit `type`. `subject` is how the rule error speaks of it."""

    type: Type
    value: Expr
    subject: Text


@node
class Conditional(Node):
    type: Type
    condition: Expr
    then: Expr
    otherwise: Expr


@node
class Row(Node):
    condition: Expr  # over the table's key locals
    value: Expr
    patterns: tuple[str, ...]  # as written; none for `else`


@node
class Table(Node):
    type: Type
    keys: tuple[Let, ...]
    rows: tuple[Row, ...]


@node
class Range(Node):
    low: Expr
    high: Expr


@node
class Zip(Node):
    lists: tuple[Expr, ...]


@node
class Clause(Node):
    """`x in source if condition`: a loop, a comprehension's part, or the options of a choice."""

    locals: tuple[Local, ...]
    source: Source
    condition: Expr


Sorting: TypeAlias = Literal["ascending", "descending"]
Folding: TypeAlias = Literal["set", "list", "count", "sum", "min", "max", "any", "all", "first", "last"] | Sorting
SORTINGS = ("ascending", "descending")


@node
class Fold(Node):
    """A sorting has one clause, whose items it lists. Its element is the key, and items that tie keep their order."""

    type: Type
    how: Folding
    clauses: tuple[Clause, ...]
    element: Expr


@node
class Text(Node):
    parts: tuple[str | Expr, ...]


Expr: TypeAlias = Const | Local | Read | Lookup | Call | Op | Narrow | Conditional | Table | Fold
Source: TypeAlias = Expr | Range | Zip


# Statements


@node
class Let(Node):
    local: Local
    value: Expr


@node
class Assign(Node):
    target: Local | Read
    value: Expr


@node
class Run(Node):
    """Runs a step or a phase."""

    name: str
    arguments: tuple[Expr, ...]


@node
class If(Node):
    condition: Expr
    then: Block
    otherwise: Block = ()


@node
class For(Node):
    clause: Clause
    body: Block


@node
class Together(For):
    """A loop over players, who each start from the same state. `lower/together.py` joins their changes."""


@node
class While(Node):
    condition: Expr
    body: Block


@node
class Ask(Node):
    player: Expr
    prompt: Text
    choice: Clause
    label: Text | None = None  # how each option reads


@node
class Say(Node):
    audience: Expr
    text: Text


@node
class Reset(Node):
    field: Field


@node
class End(Node):
    """Ends the game. Winners come first; `keys` rank the other seats, highest first."""

    winners: Expr | None  # None: whoever ranks first
    ranked: Local
    keys: tuple[Expr, ...]


@node
class Leave(Node):
    done: bool  # whether the phase ends too


@node
class Halt(Node):
    """Stops everything, with no result. It ends a staged battle."""


@node
class Script(Node):
    word: Literal["dice", "choose"]
    values: tuple[object, ...]  # as a player would give them, but that a record is a tuple


@node
class Expect(Node):
    """In an example, or put into a game by the checker or the lowering."""

    condition: Expr
    failure: Text
    code: str = "example-failed"


@node
class Attempt(Node):
    """A step run by an example. `refusal` names the requirement that must refuse it, or is "" for any."""

    run: Run
    refusal: str | None = None


Statement: TypeAlias = (
    Let | Assign | Run | If | For | While | Ask | Say | Reset | End | Leave | Halt | Script | Expect | Attempt
)
Block: TypeAlias = tuple[Statement, ...]
