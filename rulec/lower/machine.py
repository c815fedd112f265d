"""`Machine`: a game as plain functions over flat state.

Its expressions are the IR's Const, Local, Read, Lookup, Op, Call and Conditional, and none of them can fail or
draw on chance. Whatever can is the whole value of a `Set`, after the checks that it needs. So a back end may
evaluate the parts of an expression in any order.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulec.ir import nodes as n
from rulec.ir.rules import Rules
from rulec.ir.types import BOOL, COUNT, Kind, SetOf, Type
from rulec.ir.walk import walk
from rulec.source import Span
from rulec.syntax.tree import node

TURNS = n.Field("turns", (), COUNT, built_in=True)
WORK = n.Field("work", (), COUNT, built_in=True)
PHASE = n.Field("phase", (), COUNT, built_in=True)  # from 1; 0 outside any phase
CHECKING = n.Field("checking", (), BOOL, built_in=True)
DIALS = "dials"  # a last field of this name is the caller's, and keeps its values from game to game
COUNTED_VALUES = 64  # an answer from 0 up to this is counted by itself, and others only as lower or higher
START = "(new game)"
BUILD_INDEXES = "(build indexes)"
CHECK_INVARIANTS = "(check invariants)"
MEASURE_ROUND = "(measure a round)"
MEASURE_END = "(measure the end)"

Fresh: TypeAlias = Callable[[str, Type, Span], n.Local]


@node
class Set(n.Node):
    target: n.Local | n.Read
    value: n.Expr


@node
class Fail(n.Node):
    code: str
    text: n.Text


@node
class Checked(n.Node):
    """An addition, subtraction or multiplication that may overflow."""

    target: n.Local
    value: n.Op
    overflow: Fail


@node
class Append(n.Node):
    target: n.Local
    value: n.Expr


@node
class Flip(n.Node):
    """If the condition holds, puts a member into a set that lacks it, or takes it out of one that has it."""

    target: n.Read
    member: n.Expr
    condition: n.Expr


@node
class If(n.Node):
    condition: n.Expr
    then: Block
    otherwise: Block = ()


@node
class Loop(n.Node):
    condition: n.Expr
    body: Block


@node
class Sieve(n.Node):
    """Where it `applies`, a pass of the loop does nothing unless the item's `number` is below the `limit`."""

    applies: n.Expr
    number: n.Read
    limit: n.Expr


@node
class Each(n.Node):
    """The source is evaluated once. A `roll` there may have any number of dice."""

    locals: tuple[n.Local, ...]
    source: n.Source
    body: Block
    backwards: bool = False
    sieve: Sieve | None = None  # a back end is free to ignore it

    @property
    def kind(self) -> Kind | None:
        """The kind of the members, if the source is a set."""
        type_ = None if isinstance(self.source, n.Range | n.Zip) else self.source.type
        return type_.kind if isinstance(type_, SetOf) else None


@node
class Break(n.Node):
    pass


@node
class Run(n.Node):
    name: str
    arguments: tuple[n.Expr, ...]
    result: n.Local | None = None


@node
class Decide(n.Node):
    """Takes the answer of the player's strategy, or else waits for one."""

    answers: tuple[n.Local, ...]
    question: int
    player: n.Expr
    context: tuple[n.Expr, ...]


@node
class Return(n.Node):
    values: tuple[n.Expr | n.Text, ...] = ()


@node
class Offer(n.Node):
    options: n.Expr | n.Range  # one value, a set or a range


@node
class Say(n.Node):
    audience: n.Expr
    text: n.Text
    written: tuple[str, ...]  # each value of the text, as the spec writes it
    owner: str


@node
class Logged(n.Node):
    """Runs only where someone is listening."""

    body: Block


@node
class Remark(n.Node):
    """Names the step whose statements follow."""

    name: str


@node
class Finish(n.Node):
    pass


Statement: TypeAlias = (
    Set | Fail | Checked | Append | Flip | If | Loop | Each | Break | Run | Decide | Return | Offer | Logged | Finish
    | Remark | Say | n.Script | n.Attempt
)  # fmt: skip
Block: TypeAlias = tuple[Statement, ...]

# A "rule" returns a value and a "step" changes the game. "options" offer values, and a "bot" returns its answer.
# "words" return text, and like an "example" are printed only in Python.
Role: TypeAlias = Literal["rule", "step", "options", "bot", "words", "example"]


@node
class Function(n.Node):
    name: str
    role: Role
    parameters: tuple[n.Local, ...]
    results: tuple[Type, ...]
    body: Block
    owner: str = ""  # the step, action or phase that it is, or that it is a hook of


@dataclass(frozen=True)
class Parameter:
    """One parameter of a move. Its functions take the question's context, then the parameters before it."""

    local: n.Local
    legal: str  # the values that can be completed to a legal move
    domain: str  # the values before any requirement
    prompt: tuple[str | int, ...] = ()  # words, and the numbers of the functions' parameters that stand among them
    why_not: str | None = None  # words why one more value is not in the domain
    why_none: str | None = None  # words why the domain is empty


@dataclass(frozen=True)
class Guard:
    name: str
    span: Span
    needs: int  # how many parameters must be known
    refusal: str


@dataclass(frozen=True)
class Move:
    name: str
    stages: tuple[Parameter, ...]
    guards: tuple[Guard, ...] = ()
    label: str = ""


@dataclass(frozen=True)
class Question:
    """An `ask`, which has one move of one stage, or a phase, which has a move for each action."""

    name: str
    span: Span
    context: tuple[n.Local, ...]
    moves: tuple[Move, ...]
    bots: Mapping[str, str]
    actions: str | None = None  # a phase's function that offers its legal actions
    prompt: str | None = None
    secret: bool = False
    label: str | None = None  # a function that words an option
    heading: tuple[str | int, ...] = ()  # a phase's prompt, in the form of a parameter's

    @property
    def width(self) -> int:
        return max((len(move.stages) for move in self.moves), default=0) + (self.actions is not None)


@dataclass(frozen=True)
class Index:
    """Sets that are kept in step with an array. `indexes.py` makes them."""

    source: n.Field
    field: n.Field
    threshold: int | None = None  # None: there is a set for each value


@dataclass(frozen=True, eq=False)
class Machine:
    rules: Rules
    fields: tuple[n.Field, ...]  # the layout of the state
    outcome: tuple[n.Field, ...]  # what a digest covers
    measured: tuple[n.Field, ...]  # the last fields. One that its player has set to none is filled in as the game goes
    functions: Mapping[str, Function]
    suspending: frozenset[str]
    questions: tuple[Question, ...]
    indexes: tuple[Index, ...]
    has_examples: bool  # whether it has the examples, and the values in prose

    @property
    def answer_width(self) -> int:
        return max((question.width for question in self.questions), default=1)

    def question_of(self, asked: n.Local | str) -> int | None:
        """Number the question of a phase, or of the `ask` that sets a local. None if nothing can ever ask it."""
        for number, question in enumerate(self.questions):
            if asked == (question.name if question.actions else question.moves[0].stages[0].local):
                return number
        return None


def callees(function: Function, questions: tuple[Question, ...]) -> list[str]:
    found: list[str] = []
    for part in walk(*function.body):
        if isinstance(part, n.Call | n.Run | Run):
            found.append(part.name)
        elif isinstance(part, Decide):
            found += questions[part.question].bots.values()
    return found


def message_words(text: n.Text) -> tuple[str, ...]:
    """Split a text into the words before each of its values, and then the rest."""
    words = [""]
    for part in text.parts:
        words[-1:] = [words[-1] + part if words[-1] else part] if isinstance(part, str) else [words[-1], ""]
    return tuple(words)


def said(say: n.Say, audience: n.Expr, text: n.Text, owner: str) -> Say:
    written = tuple(" ".join(part.span.text.split()) for part in say.text.parts if not isinstance(part, str))
    return Say(say.span, audience, text, written, owner)
