"""A machine's functions as Python."""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, compress, count
from typing import Protocol, assert_never

from rulec.emit.naming import Namer, indented
from rulec.ir import nodes as n
from rulec.ir.build import TRUE
from rulec.ir.operators import Operator
from rulec.ir.primitives import Binding, Python
from rulec.ir.types import BOOL, Kind, Maybe, Number, SetOf, Type
from rulec.ir.walk import mentions, walk
from rulec.lower import machine as m
from rulec.lower.ranges import may_overflow
from rulec.runtime.sentences import Agreeing
from rulec.runtime.sets import members_of
from rulec.source import Span

IN_PLACE = {Operator.ADD: "+=", Operator.SUBTRACT: "-=", Operator.UNION: "|="}
USED_IN_FUNCTIONS = frozenset({
    "s", "bot", "stream", "throws", "among", "seated", "bits", "candidates",
    "abs", "min", "max", "len", "tuple", "sorted", "range", "zip", "reachable_from", "members_of",
    "without_items", "distinct_items", "sorted_by", "as_sentence", "Agreeing",
    "RuleError", "GameOver", "LARGEST", "NO_NUMBER", "BOOL", "Maybe", "SetOf", "ListOf", "Numbers",
})  # fmt: skip


class Module(Protocol):
    """The names that a function shares with the rest of its module."""

    machine: m.Machine
    bots_only: bool

    def local_namer(self) -> Namer: ...
    def name(self, key: Hashable, wish: str) -> str: ...
    def is_taken(self, local: str) -> bool: ...
    def function(self, name: str) -> str: ...
    def declaration(self, name: str) -> str: ...
    def question(self, number: int) -> str: ...
    def annotation(self, type_: Type) -> str: ...
    def attribute(self, field: n.Field) -> str: ...
    def table(self, table: n.Constants) -> str: ...
    def member(self, kind: Kind, value: int) -> str: ...
    def meeting(self, table: n.Constants) -> str: ...
    def singles(self) -> str: ...
    def throws(self, sides: int) -> str: ...
    def everyone(self, kind: Kind) -> str: ...
    def shape(self, type_: Type) -> str: ...
    def answer(self, question: int) -> str: ...
    def message(self, say: m.Say) -> str: ...


def literal(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return quoted if quoted.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in quoted)


def entered(table: dict[str, str], entry: str, key: str, longer_key: str) -> str:
    """Put an entry in a table of the module, and return its key as a literal. The longer key settles a clash."""
    keys = chain([key], (longer_key + "+" * more for more in count()))
    return next(each for each in map(literal, keys) if table.setdefault(each, entry) == entry)


def comment(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def words_literal(words: str) -> str:
    if isinstance(words, Agreeing):
        return f"Agreeing({literal(words)}, {literal(words.singular)}, {words.offset})"
    return literal(words)


def tupled(items: Sequence[str]) -> str:
    return f"({', '.join(items)}{',' if len(items) == 1 else ''})"


class FunctionPrinter:
    def __init__(self, module: Module, function: m.Function) -> None:
        self.module = module
        self.function = function
        self.locals = module.local_namer()
        self.suspending = frozenset() if module.bots_only else module.machine.suspending

    def lines(self) -> list[str]:
        function = self.function
        parameters = [f"{self.expr(local)}: {self.module.annotation(local.type)}" for local in function.parameters]
        head = (
            f"def {self.module.function(function.name)}({', '.join(['s: State', *parameters])}) -> {self._returns()}:"
        )
        body = self._body()
        if function.role == "options" and not any(isinstance(part, m.Offer) for part in walk(*function.body)):
            body.append("yield from ()")
        return [f"{head}  # {comment(str(function.span))}", *indented(body)]

    def _body(self) -> list[str]:
        return self._block(self.function.body)

    def _field(self, field: n.Field) -> str:
        return f"s.{self.module.attribute(field)}"

    def _returns(self) -> str:
        function = self.function
        results = [self.module.annotation(result) for result in function.results]
        plain = "None" if not results else results[0] if len(results) == 1 else "tuple[int, ...]"
        if function.name in self.suspending:
            return f"Generator[Any, Any, {plain}]"
        return {"options": "Iterator[int]", "words": "str | None"}.get(function.role, plain)

    def _block(self, block: m.Block) -> list[str]:
        return [line for statement in block for line in self._statement(statement)] or ["pass"]

    def _statement(self, s: m.Statement) -> Iterator[str]:
        match s:
            case m.Set(value=n.Op(operator=name, arguments=(left, right))) if name in IN_PLACE and left == s.target:
                yield f"{self.expr(s.target)} {IN_PLACE[name]} {self.expr(right)}"
            case m.Set(
                target=n.Local() as local,
                value=n.Op(operator=Operator.MIN | Operator.MAX as name, arguments=(limit, other)),
            ) if isinstance(limit, n.Const | n.Read | n.Local) and not mentions(limit, local):
                target = self.expr(local)  # several times faster than the call
                yield f"{target} = {self.expr(other)}"
                yield f"if {target} {'>' if name is Operator.MIN else '<'} {self.expr(limit)}:"
                yield f"    {target} = {self.expr(limit)}"
            case m.Set():
                yield f"{self.expr(s.target)} = {self.expr(s.value)}"
            case m.Append():
                yield f"{self.expr(s.target)} += ({self.expr(s.value)},)"
            case m.Flip():
                flip = (
                    f"{self.expr(s.target)} ^= {self.expr(n.Op(s.span, s.target.type, Operator.SINGLE, (s.member,)))}"
                )
                yield from [flip] if s.condition == TRUE else [f"if {self.expr(s.condition)}:", *indented([flip])]
            case m.Checked():
                target = self.expr(s.target)
                yield f"{target} = {self.expr(s.value)}"
                ways = compress(self._too_low_and_high(target), may_overflow(s.value))
                yield f"if {' or '.join(ways) or 'False'}:"
                yield from indented(self._statement(s.overflow))
            case m.Fail():
                yield f"raise {self.error(s)}"
            case m.If():
                yield from self._if(s)
            case m.Loop():
                yield f"while {self.expr(s.condition)}:"
                yield from indented(self._block(s.body))
            case m.Each(source=n.Op(operator=Operator.INTERSECTION | Operator.DIFFERENCE) as source):
                yield f"if candidates := {self.expr(source)}:"  # often empty, and a test is cheaper than a loop
                yield f"    for {self.expr(s.locals[0])} in {self._members('candidates', source)}:"
                yield from indented(indented(self._block(s.body)))
            case m.Each():
                yield f"for {', '.join(map(self.expr, s.locals))} in {self._source(s.source, s.backwards)}:"
                yield from indented(self._block(s.body))
            case m.Break():
                yield "break"
            case m.Run():
                call = ("yield from " if s.name in self.suspending else "") + self._call(
                    self.module.function(s.name), s.arguments
                )
                yield f"{self.expr(s.result)} = {call}" if s.result else call
            case m.Decide() if self.module.bots_only:
                by_bot = self._call(f"s.bots[{self.expr(s.player)}].{self.module.answer(s.question)}", s.context)
                yield f"{', '.join(map(self.expr, s.answers))} = {by_bot}"
            case m.Logged() | m.Remark() if self.module.bots_only:
                pass
            case m.Decide():
                context = ", ".join(map(self.expr, s.context))
                by_bot = f"bot.{self.module.answer(s.question)}(s, {context})"
                yield f"bot = s.bots[{self.expr(s.player)}]"
                yield f"{', '.join(map(self.expr, s.answers))} = {by_bot} if bot else (yield {s.question}, {context})"
            case m.Return():
                values = [self._text(value) if isinstance(value, n.Text) else self.expr(value) for value in s.values]
                yield f"return {', '.join(values)}".rstrip()
            case m.Offer(options=options):
                if isinstance(options, n.Range) or isinstance(options.type, SetOf):
                    yield f"yield from {self._source(options, False)}"
                else:
                    yield f"yield {self.expr(options)}"
            case m.Logged():
                yield "if s.log is not None:"
                yield from indented(self._block(s.body))
            case m.Say():
                values = [self.expr(part) for part in s.text.parts if not isinstance(part, str)]
                yield f"s.say({', '.join([self.expr(s.audience), self.module.message(s), *values])})"
            case m.Remark():
                yield f"# {comment(f'{s.name}, {s.span}')}"
            case m.Finish():
                yield "raise GameOver"
            case n.Script():
                yield f"s.script({literal(s.word)}, {s.values!a})"
            case n.Attempt():
                arguments = [self._place(s.span), ascii(s.refusal), self.module.function(s.run.name)]
                yield f"s.attempt({', '.join([*arguments, *map(self.expr, s.run.arguments)])})"
            case _:
                assert_never(s)

    def _too_low_and_high(self, number: str) -> tuple[str, str]:
        return f"{number} < -LARGEST", f"{number} > LARGEST"

    def error(self, failure: m.Fail) -> str:
        return f"RuleError({literal(failure.code)}, {self._place(failure.span)}, {self._text(failure.text)})"

    def _place(self, span: Span) -> str:
        return literal(str(span))

    def _if(self, s: m.If) -> Iterator[str]:
        word = "if"
        while True:
            yield f"{word} {self.expr(s.condition)}:"
            yield from indented(self._block(s.then))
            if len(s.otherwise) != 1 or not isinstance(s.otherwise[0], m.If):
                break
            word = "elif"
            s = s.otherwise[0]
        if s.otherwise:
            yield "else:"
            yield from indented(self._block(s.otherwise))

    def _source(self, source: n.Source, backwards: bool) -> str:
        match source:
            case n.Range() if backwards:
                return f"range({self.expr(source.high)}, {self.expr(source.low, Binding.ADD)} - 1, -1)"
            case n.Range(low=n.Const(value=0)):
                return f"range({self.expr(source.high, Binding.ADD)} + 1)"
            case n.Range():
                return f"range({self.expr(source.low)}, {self.expr(source.high, Binding.ADD)} + 1)"
            case n.Zip():
                return f"zip({', '.join(map(self.expr, source.lists))})"
            case n.Const(type=SetOf(kind=kind)) if source.value == kind.everyone:
                return f"range({kind.size})"
        return self._members(self.expr(source), source) if isinstance(source.type, SetOf) else self.expr(source)

    def _members(self, bits: str, source: n.Expr) -> str:
        return f"members_of({bits})"

    def _call(self, callee: str, arguments: Sequence[n.Expr]) -> str:
        return f"{callee}({', '.join(['s', *map(self.expr, arguments)])})"

    def _text(self, text: n.Text) -> str:
        if all(isinstance(part, str) for part in text.parts):
            return literal("".join(map(str, text.parts)))
        if any(isinstance(part, Agreeing) for part in text.parts):
            parts = (
                words_literal(part) if isinstance(part, str) else f"({self.module.shape(part.type)}, {self.expr(part)})"
                for part in text.parts
            )
            return f"as_sentence({', '.join(parts)})"
        pieces = []
        for part in text.parts:
            if isinstance(part, str):
                pieces.append(literal(part)[1:-1].replace("{", "{{").replace("}", "}}"))
            elif isinstance(part.type, Number):
                pieces.append(f"{{{self.expr(part, Binding.BIT_OR)}}}")
            else:
                pieces.append(f"{{{self.module.shape(part.type)}.show({self.expr(part)})}}")
        return f'f"{"".join(pieces)}"'

    def expr(self, e: n.Expr, at_least: Binding = Binding.CONDITIONAL) -> str:
        tightness, code = self._expr(e)
        return code if tightness >= at_least else f"({code})"

    def _expr(self, e: n.Expr) -> tuple[Binding, str]:
        match e:
            case n.Const():
                return constant(e, self.module)
            case n.Local():
                return Binding.ATOM, self.locals(e.slot, e.name)
            case n.Read():
                return Binding.ATOM, self._field(e.field) + "".join(f"[{self.expr(i)}]" for i in e.indices)
            case n.Lookup():
                return Binding.ATOM, f"{self.module.table(e.table)}[{self.expr(e.index)}]"
            case n.Call():
                return Binding.ATOM, self._call(self.module.function(e.name), e.arguments)
            case n.Conditional():
                then = self.expr(e.then, Binding.OR)
                condition = self.expr(e.condition, Binding.OR)
                return Binding.CONDITIONAL, f"{then} if {condition} else {self.expr(e.otherwise)}"
            case n.Op(operator=Operator.LIST):
                return Binding.ATOM, tupled([self.expr(item) for item in e.arguments])
            case n.Op(operator=Operator.NOT, arguments=(n.Op(operator=Operator.CONTAINS, arguments=(item, items)),)):
                return Binding.COMPARE, f"{self.expr(item, Binding.BIT_OR)} not in {self.expr(items, Binding.BIT_OR)}"
            case n.Op(operator=Operator.PICK, arguments=(options,)):
                return Binding.ATOM, f"s.pick({self._source(options, False)})"
            case n.Op(
                operator=Operator.MIN | Operator.MAX, arguments=(n.Const() | n.Local() as a, n.Const() | n.Local() as b)
            ):
                x, y = self.expr(a), self.expr(b)  # several times faster than the call
                return Binding.CONDITIONAL, f"{x} if {x} {'<' if e.operator is Operator.MIN else '>'} {y} else {y}"
            case n.Op():
                return operation(e.operator.facts.python, e, self.module, self.expr)
            case n.Narrow() | n.Table() | n.Fold():
                raise AssertionError(f"{type(e).__name__} is not an expression of the machine")
            case _:
                assert_never(e)


def operation(
    python: Python | None, op: n.Op, module: Module, written: Callable[[n.Expr, Binding], str]
) -> tuple[Binding, str]:
    assert python, f"`{op.operator}` is not an operator of the machine"
    form, binding, needs = python
    arguments = [written(each, needs[at] if needs else Binding.CONDITIONAL) for at, each in enumerate(op.arguments)]
    if op.operator is Operator.OR:  # Python needs no brackets round an `and` here, but a reader does
        is_and = (isinstance(each, n.Op) and each.operator is Operator.AND for each in op.arguments)
        arguments = [f"({each})" if brackets else each for each, brackets in zip(arguments, is_and, strict=True)]
    more = {"all": ", ".join(arguments)}
    if "{neighbours}" in form:
        more["neighbours"] = module.table(module.machine.rules.board.neighbours)
    if "{everyone}" in form and isinstance(op.type, SetOf):
        more["everyone"] = module.everyone(op.type.kind)
    return binding, form.format(*arguments, **more)


def constant(e: n.Const, module: Module) -> tuple[Binding, str]:
    type_ = e.type.inner if isinstance(e.type, Maybe) else e.type
    if type_ is BOOL and e.value < 2:
        return Binding.ATOM, str(bool(e.value))
    if isinstance(type_, Kind):
        return Binding.ATOM, module.member(type_, e.value)
    if isinstance(type_, SetOf) and e.value:
        if e.value == type_.kind.everyone:
            return Binding.ATOM, module.everyone(type_.kind)
        if e.value.bit_count() == 1 and type_.kind is not BOOL:
            return Binding.SHIFT, f"1 << {module.member(type_.kind, members_of(e.value)[0])}"
        return Binding.UNARY, hex(e.value)
    return Binding.UNARY, "NO_NUMBER" if isinstance(e.type, Maybe) and e.value == e.type.none else str(e.value)
