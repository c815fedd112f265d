"""What must be said of an operator for every stage to handle it. `operators.py` says it of each."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias

from rulec.ir.types import Type


class Binding(IntEnum):
    """How tightly a Python expression holds together, from loosest to tightest."""

    CONDITIONAL = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARE = auto()
    BIT_OR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    ADD = auto()
    MULTIPLY = auto()
    UNARY = auto()
    ATOM = auto()


class Python(NamedTuple):
    """`{0}` and `{1}` are the arguments, `{all}` is all of them, and `{place}` is the line of the spec."""

    form: str
    binding: Binding = Binding.ATOM
    needs: tuple[Binding, ...] = ()  # how tightly each argument must bind to need no brackets


class Takes(Enum):
    """What a built-in function accepts as one argument."""

    NUMBER = auto()
    MEMBER = auto()  # of any kind
    TERRITORY = auto()
    TERRITORIES = auto()
    SORTABLE = auto()  # items that can be put in order, as a list
    COLLECTION = auto()
    ANYTHING = auto()


class BuiltIn(NamedTuple):
    """How a spec calls an operator by its name."""

    parameters: Mapping[str, Takes]
    result: Callable[..., Type]  # from the arguments' types
    meaning: str  # for the editor, in Markdown


class Precondition(Enum):
    """What must hold for there to be a result. `lower/checks.py` tests it, and words the rule error."""

    DIVISOR = auto()  # the second argument is not 0
    DICE = auto()  # there can be so many dice, with so many sides
    NOT_EMPTY = auto()
    POSITION = auto()  # the second argument is a position in the first
    ROOM = auto()  # the result fits in a list


Symbolic: TypeAlias = Any  # a number, a set or a list in a proof. Only `check.proof` looks inside one


class Arithmetic(Protocol):
    """Numbers and conditions in a proof. True is 1, and false is 0."""

    def constant(self, value: int) -> Symbolic: ...
    def arithmetic(self, sign: str, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def quotient(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def remainder(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def negative(self, a: Symbolic) -> Symbolic: ...
    def absolute(self, a: Symbolic) -> Symbolic: ...
    def extreme(self, which: str, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def choice(self, condition: Symbolic, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def less(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def between(self, value: Symbolic, low: Symbolic, high: Symbolic) -> Symbolic: ...
    def opposite(self, condition: Symbolic) -> Symbolic: ...
    def both(self, *conditions: Symbolic) -> Symbolic: ...
    def either(self, *conditions: Symbolic) -> Symbolic: ...


class Logic(Protocol):
    """What an operator's meaning in a proof is built from. A method gives None where nothing is known."""

    @property
    def terms(self) -> Arithmetic: ...
    def equal(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def unequal(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def size(self, items: Symbolic) -> Symbolic: ...
    def set_of(self, type_: Type, members: Sequence[Symbolic]) -> Symbolic: ...
    def union(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def intersection(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def difference(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def has(self, item: Symbolic, items: Symbolic) -> Symbolic: ...
    def list_of(self, items: Iterable[Symbolic]) -> Symbolic: ...
    def joined(self, a: Symbolic, b: Symbolic) -> Symbolic: ...
    def some_item(self, items: Symbolic, *key: object) -> Symbolic: ...
    def reordered(self, items: Symbolic, key: object) -> Symbolic: ...
    def rolled(self, dice: Symbolic, sides: Symbolic) -> Symbolic: ...


@dataclass(frozen=True, eq=False)
class Primitive:
    """`python`, `c` and `proof` have no default, so that none can be forgotten."""

    written: str  # as `rulec ir` prints it, and as a spec calls it
    python: Python | None  # None, here and for `c`: the lowering or the printer has a case for it
    c: str | None  # `{set}` is the type of the set that it works on. A list is a pointer, and is made in `{out}`
    proof: Callable[[Logic, Type, Sequence[Symbolic]], Symbolic] | None  # from its type and arguments. None: unknown
    readable: Python | None = None  # in a module for people to read, where `python` would not do
    built_in: BuiltIn | None = None
    evaluate: Callable[..., int] | None = None  # on constants
    narrowed: Callable[..., Type | None] | None = None  # its type with the least range, from the arguments' types
    most: Callable[..., int] | None = None  # its most items, from each argument's most items or highest value
    precondition: Precondition | None = None
    is_chance: bool = False
    english: str = ""  # between its two arguments
