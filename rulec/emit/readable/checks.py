"""The checks of a readable module. In a rule each is a short call; its test and its words stand in a table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulec.emit.naming import indented
from rulec.emit.python_code import FunctionPrinter, Module, entered
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import MAY_OVERFLOW, Operator
from rulec.ir.primitives import Binding, Precondition
from rulec.ir.types import NUMBER, ListOf, Maybe, Number, SetOf, Type, item_of
from rulec.ir.walk import walk
from rulec.lower import checks
from rulec.lower import machine as m
from rulec.lower.indexes import maintain_indexes
from rulec.runtime.shapes import LARGEST
from rulec.source import BUILT_IN, Span


class CheckTable:
    """Each method notes a check, and returns the text by which a rule names it."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.entries: dict[str, str] = {}
        self.helpers: dict[str, list[str]] = {}  # by name
        self.charged: set[Span] = set()  # the loops and functions that count their work
        self.work = _work_by_place(module.machine, self.charged)
        self._local = module.machine.rules.slots.local

    def operation(self, op: n.Op, is_streamed: bool) -> tuple[str, str] | None:
        """Give the function that checks and applies an operator, and its key. The arguments must have their ranges."""
        names = ("a", "b", "c")
        given = tuple(self._local(name, a.type, a.span) for name, a in zip(names, op.arguments, strict=False))
        needed = list(checks.preconditions(op := replace(op, arguments=given), is_streamed))
        if op.operator in MAY_OVERFLOW:
            needed.append(checks.Check(_too_large(op), checks.overflow(op.span)))
        return (self._applying(op), self.key(op.span, given, needed)) if needed else None

    def fitting(self, narrow: n.Narrow, has: Type, may_overflow: bool = False) -> tuple[str, list[n.Expr]] | None:
        """Give the key of a test that a value fits, and the other values that its words need."""
        if isinstance(narrow.type, SetOf):
            return None
        named = [part for part in narrow.subject.parts if not isinstance(part, str)]
        others = [self._local("index", part.type, part.span) for part in named]
        subject = build.text(
            narrow.span, *(p if isinstance(p, str) else others[named.index(p)] for p in narrow.subject.parts)
        )
        value = self._local("value", item_of(has) or has, narrow.span)
        items = self._local("items", has, narrow.span) if isinstance(narrow.type, ListOf) else None
        if items:
            subject = build.text(narrow.span, "An item of ", *subject.parts)
        needed = list(
            checks.fitting(
                value, narrow.type.item if isinstance(narrow.type, ListOf) else narrow.type, subject, narrow.span
            )
        )
        needed += [checks.Check(_too_large(value), checks.overflow(narrow.span))] * may_overflow
        return (self.key(narrow.span, [items or value, *others], needed, items and value), named) if needed else None

    def key(
        self, span: Span, given: Sequence[n.Local], needed: Iterable[checks.Check], item: n.Local | None = None
    ) -> str:
        """Enter checks in the table, and return their key. With an `item`, each item of the first value is checked."""
        printer = FunctionPrinter(self.module, m.Function(span, "", "rule", tuple(given), (), ()))
        head = " ".join(["lambda", ", ".join(map(printer.expr, given))]).strip()
        error = "None"
        for broken, failure in reversed(list(needed)):
            made = printer.error(failure)
            error = made if broken == build.TRUE else f"{made} if {printer.expr(broken, Binding.OR)} else {error}"
        if item:
            error = f"next(filter(None, ({error} for {printer.expr(item)} in {printer.expr(given[0])})), None)"
        return entered(self.entries, f"{head}: {error}", str(span), f"{span}:{span.column}")

    def setter(self, field: n.Field) -> str:
        """Give the function that sets a field within its range, and keeps its indexes in step."""
        module = self.module
        name = module.name((field, "setter"), f"set {module.attribute(field)}")
        if name not in self.helpers:
            names = ("at" if kind.name.lower() == "line" else kind.name.lower() for kind in field.kinds)
            indices = tuple(self._local(name, kind, BUILT_IN) for name, kind in zip(names, field.kinds, strict=True))
            target = build.read(field, *indices)
            value = self._local("value", NUMBER if isinstance(field.type, Number) else field.type, BUILT_IN)
            needed: list[checks.Check] = []
            if isinstance(field.type, Number):
                needed += checks.fitting(value, field.type, build.place_of(target), BUILT_IN)
                words = (*build.place_of(target).parts, checks.TOO_LARGE)
                needed.append(checks.Check(_too_large(value), checks.failure(BUILT_IN, "out-of-range", *words)))
            body: m.Block = (
                *(m.If(BUILT_IN, broken, (failure,)) for broken, failure in needed),
                m.Set(BUILT_IN, target, value),
            )
            function = m.Function(BUILT_IN, name, "step", (*indices, value), (), body)
            function = maintain_indexes(function, module.machine.indexes, self._local)
            self.helpers[name] = _SetterPrinter(module, function).setter(name, has_place=bool(needed))
        return name

    def _applying(self, op: n.Op) -> str:
        is_on_a_list = op.operator is Operator.PICK and isinstance(op.arguments[0].type, ListOf)
        wish = op.operator.name.lower() + " in" * (op.operator.facts.precondition is Precondition.POSITION)
        name = self.module.name((op.operator, is_on_a_list), wish + " from list" * is_on_a_list)
        printer = FunctionPrinter(self.module, m.Function(op.span, "", "rule", (), (), ()))
        given = [printer.expr(argument) for argument in op.arguments]
        typed = [f"{each}: {_plain(argument.type)}" for each, argument in zip(given, op.arguments, strict=True)]
        parameters = ", ".join([*["s: State"] * op.operator.facts.is_chance, *typed, "line: str"])
        body = [f"if error := CHECKS[line]({', '.join(given)}):", "    raise error", f"return {printer.expr(op)}"]
        self.helpers.setdefault(name, [f"def {name}({parameters}) -> {_plain(op.type)}:", *indented(body)])
        return name


class _SetterPrinter(FunctionPrinter):
    def setter(self, name: str, has_place: bool) -> list[str]:
        parameters = [f"{self.expr(local)}: {self.module.annotation(local.type)}" for local in self.function.parameters]
        head = ", ".join(["s: State", *parameters, *["line: str"] * has_place])
        return [f"def {name}({head}) -> None:", *indented(self._body())]

    def _place(self, span: Span) -> str:
        return "line"


def _plain(type_: Type) -> str:
    return "tuple[int, ...]" if isinstance(type_, ListOf) else "int"


def _too_large(value: n.Expr) -> n.Expr:
    size = n.Op(value.span, NUMBER, Operator.ABS, (value,))
    broken: n.Expr = build.test(Operator.MORE, size, build.number(LARGEST))
    if isinstance(value.type, Maybe):
        return build.all_of(
            build.test(Operator.UNEQUAL, value, n.Const(value.span, value.type, value.type.none)), broken
        )
    return broken


def _work_by_place(machine: m.Machine, charged: set[Span]) -> dict[str, tuple[int, int]]:
    """Find what the budget charges at each line, and the limit there, so that the same loop is found to be endless."""
    units: dict[str, int] = {}
    limits: dict[str, int] = {}
    for part in walk(*(f for f in machine.functions.values() if f.role in ("rule", "step"))):
        match part:
            case m.Set(target=n.Read(field=m.WORK), value=n.Op(arguments=(_, n.Const(value=cost)))):
                charged.add(part.span)
                units[str(part.span)] = max(cost, units.get(str(part.span), 0))
            case m.If(condition=n.Op(arguments=(n.Read(field=m.WORK), n.Const(value=limit)))):
                limits[str(part.span)] = min(limit, limits.get(str(part.span), limit))
    return {place: (cost, limits[place]) for place, cost in units.items()}
