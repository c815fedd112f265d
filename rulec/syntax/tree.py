"""The syntax tree: what was written, before any name or type is known."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal, TypeAlias, TypeVar, dataclass_transform

from rulec.source import Source, Span

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def node(cls: type[T]) -> type[T]:
    """Make a class a node, which mypy keeps anything from changing.

    There are over a hundred of these, so what `dataclass` would write for each adds up at every start. One that it
    freezes also takes three times as long to make.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(repr=False, eq=False)(cls)
    compared = [each.name for each in fields(made) if each.compare]
    key = attrgetter(*compared or ["__class__"])
    made.__eq__ = lambda self, other: key(self) == key(other) if other.__class__ is self.__class__ else NotImplemented
    made.__hash__ = lambda self: hash(key(self))
    made.__repr__ = _as_call
    return cls


def _as_call(self: Any) -> str:
    return f"{type(self).__name__}({', '.join(repr(getattr(self, f.name)) for f in fields(self) if f.repr)})"


@node
class Node:
    span: Span = field(compare=False, repr=False)  # the same formula is equal wherever it was written


# Expressions


@node
class Name(Node):
    text: str


@node
class Number(Node):
    value: int


@node
class Constant(Node):
    word: str


@node
class Qualified(Node):
    """A member of a kind, or a field of a record."""

    owner: Expr
    member: Name


@node
class Call(Node):
    name: Name
    arguments: tuple[Expr, ...]


@node
class Subscript(Node):
    base: Expr
    indices: tuple[Expr, ...]


@node
class Unary(Node):
    operator: str
    operand: Expr


@node
class Binary(Node):
    operator: str
    left: Expr
    right: Expr


@node
class Comparison(Node):
    operators: tuple[str, ...]
    operands: tuple[Expr, ...]


@node
class Range(Node):
    low: Expr
    high: Expr


@node
class Conditional(Node):
    then: Expr
    condition: Expr
    otherwise: Expr | None


@node
class Clause(Node):
    names: tuple[Name, ...]
    source: Expr
    condition: Expr | None


@node
class Generator(Node):
    element: Expr
    clauses: tuple[Clause, ...]


@node
class Keyed(Node):
    """`x in items by key, key`, which is to be sorted."""

    clause: Clause
    keys: tuple[Expr, ...]


@node
class Collection(Node):
    form: Literal["set", "list"]
    items: tuple[Expr, ...]


@node
class Interval(Node):
    low: int | None
    high: int | None


@node
class Row(Node):
    patterns: tuple[Number | Interval | Name | Constant, ...]  # none for `else`
    value: Expr


@node
class Table(Node):
    keys: tuple[Expr, ...]
    rows: tuple[Row, ...]


Expr: TypeAlias = (
    Name | Number | Constant | Qualified | Call | Subscript | Unary | Binary | Comparison | Range | Conditional
    | Generator | Keyed | Collection | Table
)  # fmt: skip


@node
class Forms(Node):
    """`{army/armies}` in a text."""

    singular: str
    plural: str


@node
class Text(Node):
    parts: tuple[str | Forms | Expr, ...]


@node
class Title(Node):
    text: str


@node
class Compound(Node):
    form: Literal["optional", "set", "list"]
    inner: TypeExpr


TypeExpr: TypeAlias = Name | Interval | Compound


# Statements


@node
class Let(Node):
    name: Name
    type: TypeExpr | None
    value: Expr


@node
class Assign(Node):
    target: Name | Subscript | Qualified
    operator: str
    value: Expr


@node
class If(Node):
    condition: Expr
    then: Block
    otherwise: Block


@node
class For(Node):
    clause: Clause
    body: Block


@node
class Together(Node):
    clause: Clause
    body: Block


@node
class While(Node):
    condition: Expr
    body: Block


@node
class Repeat(Node):
    times: Expr
    body: Block


@node
class Ask(Node):
    player: Expr
    prompt: Text
    choice: Clause
    label: Text | None = None


@node
class Say(Node):
    audience: Expr | None
    text: Text


@node
class Reset(Node):
    names: tuple[Name, ...]


@node
class End(Node):
    winners: Expr | None
    ranked: Name | None
    keys: tuple[Expr, ...]


@node
class Leave(Node):
    word: Literal["done", "return"]


@node
class Require(Node):
    name: Name
    sentence: Text
    condition: Expr


@node
class Script(Node):
    word: Literal["dice", "choose"]
    values: tuple[Expr, ...]


@node
class Expect(Node):
    condition: Expr


@node
class ExpectRefused(Node):
    call: Expr
    requirement: Name | None


@node
class Until(Node):
    ends: tuple[Expr, ...]


@node
class Outcome(Node):
    attackers: Expr
    defenders: Expr


Statement: TypeAlias = (
    Let | Assign | Call | If | For | While | Repeat | Ask | Say | Reset | End | Leave | Require | Script | Expect
    | ExpectRefused | Until | Outcome | Together
)  # fmt: skip
Block: TypeAlias = tuple[Statement, ...]


# Declarations


Style: TypeAlias = Literal["prose", "ruling", "brief", "term", "headings", "component", "called", "prompt", "about"]


@node
class Note(Node):
    """A paragraph of prose, a ruling, a line for the quick reference, the meaning of a term, or a table's headings."""

    text: Text
    style: Style
    term: str = ""
    about: tuple[Path, ...] = ()  # what it speaks for, besides the declaration below it


@node
class Allowance(Node):
    """The author's word that a warning about the declaration below is known, and why it can stand."""

    code: str
    reason: str


@node
class Declaration(Node):
    notes: tuple[Note, ...] = field(default=(), kw_only=True, compare=False)
    allowances: tuple[Allowance, ...] = field(default=(), kw_only=True, compare=False)
    called: Text | None = field(default=None, kw_only=True, compare=False)
    prompts: tuple[Note, ...] = field(default=(), kw_only=True, compare=False)  # the `term` of each is its parameter


@node
class Revision(Declaration):
    """What becomes of a sentence of the rulebook, which is known by some of its words."""

    verb: Literal["reword", "drop", "confirm", "before", "after"]
    words: Title
    beside: Title | None = None  # the sentence that it moves to


@node
class Path(Node):
    names: tuple[Name, ...]

    @property
    def text(self) -> str:
        return ".".join(name.text for name in self.names)


@node
class Parameter(Node):
    name: Name
    type: TypeExpr | None


@node
class Index(Node):
    name: Name | None
    kind: Name


@node
class Member(Node):
    name: Name
    label: str | None


Parameters: TypeAlias = tuple[Parameter | Clause, ...] | None  # None when even the brackets are left out
Role: TypeAlias = Literal["variant", "house rule", "library"]


@node
class Header(Declaration):
    role: Role
    title: str


@node
class Import(Declaration):
    word: Literal["extends", "amends", "use"]
    files: tuple[Name | Title, ...]


@node
class Players(Declaration):
    counts: tuple[Number | Interval, ...]
    seats: tuple[Member, ...]


@node
class Side(Declaration):
    member: Member


@node
class Hideable(Declaration):
    names: tuple[Name, ...]


@node
class Show(Declaration):
    name: Name
    label: Title | None
    role: Name | None


@node
class Measure(Declaration):
    name: Name
    title: Title
    value: Expr
    moment: Expr | None


@node
class Chapter(Declaration):
    title: str


@node
class Kind(Declaration):
    name: Name
    members: tuple[Member, ...]


@node
class RecordField(Node):
    name: Name
    type: TypeExpr


@node
class Record(Declaration):
    name: Name
    fields: tuple[RecordField, ...]
    wording: Text | None


@node
class Site(Node):
    """A territory, or the border between two."""

    here: Name
    there: Name | None


@node
class Trait(Declaration):
    member: Member
    sites: tuple[Site, ...]


@node
class Territory(Node):
    member: Member
    position: tuple[int, int] | None
    suit: Number | None
    borders: tuple[Name, ...]
    reaches: tuple[Name, ...]
    outline: Title | None


@node
class Continent(Node):
    member: Member
    bonus: int
    covers: tuple[Name, ...]  # beyond its own territories
    territories: tuple[Territory, ...]


@node
class Map(Declaration):
    title: str
    regions: tuple[Continent | Territory, ...]


@node
class State(Declaration):
    name: Name
    indices: tuple[Index, ...]
    type: TypeExpr
    initial: Expr | None
    seen_by: Expr | None


@node
class Rule(Declaration):
    name: Name
    parameters: Parameters
    type: TypeExpr | None
    body: Expr
    public: bool


@node
class Step(Declaration):
    name: Name
    parameters: Parameters
    body: Block


@node
class Action(Declaration):
    name: Name
    parameters: Parameters
    body: Block


@node
class Phase(Declaration):
    name: Name
    parameters: Parameters
    actions: tuple[Action, ...]
    is_any_time: bool


@node
class Invariant(Declaration):
    name: Title
    condition: Expr


@node
class Assumption(Declaration):
    sentence: Text
    condition: Expr


@node
class Example(Declaration):
    name: Title
    players: Number | None
    body: Block


@node
class Given(Node):
    name: Name
    type: TypeExpr
    default: Expr | None


@node
class Odds(Declaration):
    name: Name
    given: tuple[Given, ...]
    strategy: Name
    body: Block


@node
class OddsExtension(Declaration):
    name: Name
    given: tuple[Given, ...]
    body: Block


@node
class Score(Declaration):
    target: Path
    parameters: Parameters
    value: Expr


@node
class Strategy(Declaration):
    name: Name
    parent: Name | None
    scores: tuple[Score, ...]


Verb: TypeAlias = Literal["replace", "reveal", "adjust", "before", "after", "restrict", "waive", "extend", "remove"]


@node
class Amendment(Declaration):
    """Any change to something declared elsewhere. `reveal` is `replace FIELD seen by …`."""

    verb: Verb
    target: Path
    parameters: Parameters = None
    formula: Expr | None = None
    block: Block | None = None
    additions: tuple[Action | Score | Member, ...] = ()
    else_none: bool = False  # a view that may not see the state has none for it, and keeps its name


@dataclass(frozen=True, eq=False)
class File:
    source: Source
    role: Role | Literal["map"]
    title: str
    declarations: tuple[Declaration, ...]
    closing_notes: tuple[Note, ...] = ()
