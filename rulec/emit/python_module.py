"""A machine as a Python module."""

from __future__ import annotations

import builtins
import keyword
import re
import sys
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from functools import cached_property

from rulec import limits
from rulec.analysis.calls import only_ways
from rulec.emit import python_runtime
from rulec.emit.naming import Namer, identifier, upper_snake_case
from rulec.emit.python_batches import CHUNK, MAX_CHUNKS, BatchPrinter
from rulec.emit.python_code import USED_IN_FUNCTIONS, FunctionPrinter, entered, literal, tupled, words_literal
from rulec.ir import nodes as n
from rulec.ir.conventions import IS_OUT, IS_UNATTENDED, OWN_SEATS, PLAY_ROUND, SET_UP
from rulec.ir.types import BOOL, NUMBER, Kind, ListOf, Maybe, Number, Record, SetOf, Type
from rulec.lower import machine as m
from rulec.lower.lowering import viewers_name
from rulec.lower.machine import message_words
from rulec.lower.specialising import specialised
from rulec.runtime.rules import BaseState, Edition
from rulec.runtime.shapes import spaced
from rulec.templates import environment

IMPORTS = (
    "from __future__ import annotations\nfrom collections.abc import Generator, Iterator\nfrom typing import Any\n"
)
# What examples, rulebooks and odds add to a state.
MIXED_IN = (
    "script", "attempt", "begin_example", "close", "queues", "next_answer", "moments", "snapshot", "snapshots",
    "ratio", "chance", "first_path", "next_path",
)  # fmt: skip
OWN_NAMES = ("State", "Game", "RULES", "FIELDS", "FUNCTIONS", "annotations", "Generator", "Iterator")


def print_python(machine: m.Machine) -> str:
    """Print the module that rulec itself plays a game on. It imports `rulec.runtime`."""
    with limits.deep_stack():
        return PythonModule(machine).text()


def module_name(name: str) -> str:
    """Make a name that can be imported, and that hides nothing which the module itself imports."""
    name = re.sub(r"^(?=\d)", "rules_", re.sub(r"\W", "_", name))
    return f"{name}_rules" if name in sys.stdlib_module_names or keyword.iskeyword(name) else name


def print_python_for_bots(machine: m.Machine) -> str:
    """Print a module for bots alone. Nothing waits or is told, so steps are plain functions, not generators."""
    with limits.deep_stack():
        return PythonModule(machine, bots_only=True).text()


def print_python_for_batches(machine: m.Machine, strategies: Collection[str]) -> str:
    """Print a module that is as fast as can be, for games between these strategies alone."""
    with limits.deep_stack():
        return PythonModule(
            specialised(machine, strategies, CHUNK * MAX_CHUNKS), bots_only=True, printer=BatchPrinter
        ).text()


class PythonModule:
    def __init__(
        self,
        machine: m.Machine,
        bots_only: bool = False,
        printer: type[FunctionPrinter] = FunctionPrinter,
        reserved: Iterable[str] = (),
        any_script: bool = False,
    ) -> None:
        self.machine = machine
        self.rules = machine.rules
        self.bots_only = bots_only
        self._printer = printer
        self._any_script = any_script
        taken = [*keyword.kwlist, *dir(builtins), *python_runtime.top_level_names(), *OWN_NAMES, *USED_IN_FUNCTIONS]
        self.names = Namer([*taken, *reserved], any_script=any_script)
        self.attributes = Namer([*keyword.kwlist, *dir(BaseState), *MIXED_IN], any_script=any_script)
        self.answers = Namer([*keyword.kwlist, *dir(type)])
        self.constants: dict[str, str] = {}
        self.messages: dict[str, str] = {}
        self.kinds: dict[Kind, None] = dict.fromkeys(kind for kind in self.rules.kinds.values() if kind is not BOOL)
        self.records: dict[str, str] = {}  # each after those that it holds
        self._name_declarations()
        self._functions = frozenset([*keyword.kwlist, *USED_IN_FUNCTIONS, *self.names.names.values()])

    def _name_declarations(self) -> None:
        """Name the functions, the spec's own first so that they keep their spelling."""
        for name in sorted(self.machine.functions, key=lambda name: not name.isidentifier()):
            self.function(name)

    def local_namer(self) -> Namer:
        return Namer(self._functions, is_local=True)

    def name(self, key: Hashable, wish: str) -> str:
        return self.names(key, wish)

    def is_taken(self, local: str) -> bool:
        return local in self._functions

    def function(self, name: str) -> str:
        """Name one of the machine's functions."""
        return self.names(name, name.lower() if name.isupper() else name)

    def declaration(self, name: str) -> str:
        """Name the function for a rule, step, phase or action of the spec."""
        return self.function(name)

    def question(self, number: int) -> str:
        return self.names((number, "question"), f"QUESTION {number}")

    def annotation(self, type_: Type) -> str:
        return "tuple[int, ...]" if isinstance(type_, ListOf) else "int"

    def attribute(self, field: n.Field) -> str:
        return field.name if field.built_in and " " not in field.name else self.attributes(field, field.name)

    def answer(self, question: int) -> str:
        return self.answers(question, self.machine.questions[question].name)

    def message(self, say: m.Say) -> str:
        """Give the key of a message, which is its text as the spec has it, with its place if two are alike."""
        values = zip(say.written, (part for part in say.text.parts if not isinstance(part, str)), strict=True)
        shapes = tupled([f"({literal(name)}, {self.shape(value.type)})" for name, value in values])
        words = message_words(say.text)
        written = tupled(list(map(words_literal, words)))
        way = self._ways.get(say.owner)
        shapes += f", {tupled(list(map(literal, way)))}" if way else ""
        entry = f"Message({literal(str(say.span))}, {literal(say.owner)}, {written}, {shapes})"
        text = "".join(f"{before}{{{name}}}" for before, name in zip(words, say.written, strict=False)) + words[-1]
        return entered(self.messages, entry, text, f"{text} ({say.span})")

    @cached_property
    def _ways(self) -> dict[str, tuple[str, ...] | None]:
        return only_ways(self.rules)

    def kind(self, kind: Kind) -> str:
        if kind is BOOL:
            return "BOOL"
        self.kinds[kind] = None
        return self._in_capitals(kind, kind.name)

    def _record(self, record: Record) -> str:
        if (name := self._in_capitals(record, record.name)) not in self.records:
            fields = ", ".join(f"{literal(each.name)}: {self.shape(each.type)}" for each in record.fields)
            wording = tupled([words_literal(part) if isinstance(part, str) else str(part) for part in record.wording])
            self.records[name] = f"RecordShape({literal(record.name)}, {{{fields}}}, {wording})"
        return name

    def _in_capitals(self, key: Hashable, wish: str) -> str:
        """Name a constant. The capitals come last, as they are what keeps it apart from every local."""
        return self.names(key, upper_snake_case(identifier(wish, self._any_script)))

    def _constant(self, key: Hashable, wish: str, value: str) -> str:
        name = self._in_capitals(key, wish)
        self.constants[name] = value
        return name

    def table(self, table: n.Constants) -> str:
        show = hex if isinstance(table.type, SetOf) else str
        return self._constant(table, f"{table.name} table", _wrapped(map(show, table.values)))

    def member(self, kind: Kind, value: int) -> str:
        wish = kind.members[value] if value < kind.size else f"no {kind.name}"
        return self._constant((wish, value), wish, str(value))

    def meeting(self, table: n.Constants) -> str:
        return self._constant((table, "meeting"), f"meeting {table.name}", f"meeting_tables({self.table(table)})")

    def singles(self) -> str:
        most = max(kind.size for kind in self.rules.kinds.values())
        return self._constant("singles", "just", f"[1 << member for member in range({most + 1})]")

    def throws(self, sides: int) -> str:
        every = f"[sorted_rolls_by_top_bits(count, {sides}) for count in range(LONGEST_LIST + 1)]"
        return self._constant((sides, "throws"), f"throws of d{sides}", every)

    def everyone(self, kind: Kind) -> str:
        return self._constant((kind, "all"), f"every {kind.name}", hex(kind.everyone))

    def shape(self, type_: Type) -> str:
        match type_:
            case Number():
                return (
                    "Numbers()"
                    if type_ == NUMBER
                    else f"Numbers({type_.low}{'' if type_.high == NUMBER.high else f', {type_.high}'})"
                )
            case Kind():
                return self.kind(type_)
            case Record():
                return self._record(type_)
            case Maybe():
                return f"Maybe({self.shape(type_.inner)})"
            case SetOf():
                return f"SetOf({self.shape(type_.kind)})"
            case ListOf():
                return f"ListOf({self.shape(type_.item)})"

    def text(self) -> str:
        machine = self.machine
        called = {callee for f in machine.functions.values() for callee in m.callees(f, machine.questions)}
        wanted = (
            f for f in machine.functions.values() if self.rules.identity(f.name).layer is None or f.name in called
        )
        functions = ["\n".join(self._printer(self, function).lines()) for function in wanted]
        imports = IMPORTS + "\n".join(f"from {name} import *" for name in python_runtime.module_names())
        return self.render("engine.py.j2", self.description(None), imports=imports, functions=functions)

    def render(self, template: str, described: Mapping[str, object], **more: object) -> str:
        """Fill in a template. This comes last, since printing anything else may call for a constant or a message."""
        kinds = [(self.kind(kind), _kind(kind)) for kind in list(self.kinds)]
        gathered = {"kinds": kinds, "records": self.records, "constants": self.constants, "messages": self.messages}
        return environment("emit").get_template(template).render({**described, **gathered, **more})

    def description(self, edition: Edition | None) -> dict[str, object]:
        """Gather what `description.py.j2` needs, to describe the game to the code that runs it."""
        machine = self.machine
        rules = self.rules
        outcome = machine.fields.index(machine.outcome[0])
        by_name = [name for name in machine.functions if machine.has_examples and rules.identity(name).layer is None]
        return {
            "fields": [self._field(field) for field in machine.fields],
            "blanks": [(self._declared_attribute(field), _blank(field)) for field in machine.fields],
            "slots": _wrapped(map(literal, sorted({*map(self.attribute, machine.fields)} - {*BaseState.__slots__})), 4),
            "questions": list(self._questions()),
            "question_names": _wrapped(map(self.question, range(len(machine.questions))), 4),
            "strategies": list(self._strategies()),
            "default_strategy": literal(rules.default_strategy),
            "public": list(self._public()),
            "player": self.kind(rules.seating.kind),
            "edition": edition,
            "steps": [(literal(function), literal(step)) for function, step in self._steps().items()],
            "rules_title": literal(rules.title),
            "changes": tupled([literal(change) for change in (*rules.house_rules, *rules.settings)]),
            "seating": rules.seating,
            "own": f"{outcome + len(machine.outcome) - len(rules.state)}:{outcome + len(machine.outcome)}",
            "outcome": f"{outcome}:{outcome + len(machine.outcome)}",
            "measured": len(machine.fields) - len(machine.measured),
            "phases": tupled([literal(name) for name in rules.phases]),
            "entries": {
                "start": self.function(m.START),
                "build_indexes": self.function(m.BUILD_INDEXES),
                SET_UP: self.declaration(SET_UP),
                PLAY_ROUND: self.declaration(PLAY_ROUND),
                **({"measure_end": self.function(m.MEASURE_END)} if machine.measured else {}),
                **({"is_out": self.declaration(IS_OUT)} if rules.follows(IS_OUT) else {}),
                **({OWN_SEATS: self.declaration(OWN_SEATS)} if rules.shares_seats else {}),
                **({IS_UNATTENDED: self.declaration(IS_UNATTENDED)} if self._may_be_unattended() else {}),
                **({"any_time": tupled(list(self._any_time()))} if rules.any_time_phases else {}),
            },
            "by_name": [(literal(name), self.function(name)) for name in by_name],
        }

    def _may_be_unattended(self) -> bool:
        """Say whether a seat may ever be left to a bot. A native game in which none can is many times quicker."""
        if not self.rules.follows(IS_UNATTENDED):
            return False
        match self.machine.functions[IS_UNATTENDED].body:
            case (m.Return(values=(n.Const(value=0),)),):
                return False
        return True

    def _any_time(self) -> Iterator[str]:
        for phase in self.rules.any_time_phases:
            number = self.machine.question_of(phase.name)
            assert number is not None
            yield f"AnyTime({self.question(number)}, {self.declaration(phase.name)})"

    def _steps(self) -> dict[str, str]:
        return {self.function(f.name): f.owner for f in self.machine.functions.values() if f.owner}

    def _declared_attribute(self, field: n.Field) -> str:
        typed = "list[" * len(field.kinds) + self.annotation(field.type) + "]" * len(field.kinds)
        return name if (name := self.attribute(field)) in BaseState.__slots__ else f"{name}: {typed}"

    def _parameter_functions(self, parameter: m.Parameter) -> tuple[str, str]:
        return self.function(parameter.legal), self.function(parameter.domain)

    def _actions_function(self, number: int) -> str | None:
        return (name := self.machine.questions[number].actions) and self.function(name)

    def _field(self, field: n.Field) -> str:
        parts = [literal(field.name), literal(self.attribute(field)), tupled([self.kind(kind) for kind in field.kinds])]
        parts.append(self.shape(field.type))
        if not field.built_in and self.rules.state[field.name].seen_by:
            parts.append(f"seen_by={self.function(viewers_name(field))}")
            parts += ["else_none=True"] * self.rules.state[field.name].else_none
        return f"Field({', '.join(parts)})"

    def _public(self) -> Iterator[str]:
        for rule in self.rules.rules.values():
            if rule.public and all(isinstance(parameter.type, Kind) for parameter in rule.parameters):
                kinds = tupled([self.shape(parameter.type) for parameter in rule.parameters])
                parts = literal(rule.name), kinds, self.shape(rule.type), self.declaration(rule.name)
                yield f"PublicRule({', '.join(parts)})"

    def _questions(self) -> Iterator[dict[str, object]]:
        for number, question in enumerate(self.machine.questions):
            head = [str(number), literal(question.name), literal(str(question.span)), literal(self.answer(number))]
            head.append(tupled([self.shape(local.type) for local in question.context]))
            tail = [f"width={question.width}"] + ["secret=True"] * question.secret
            tail += [f"actions={actions}"] if (actions := self._actions_function(number)) else []
            tail += [f"prompt={self.function(question.prompt)}"] if question.prompt else []
            tail += [f"label={self.function(question.label)}"] if question.label else []
            tail += [f"heading={_prompt(question.heading)}"] if question.heading else []
            yield {
                "name": self.question(number),
                "head": ", ".join(head),
                "moves": [self._move(move) for move in question.moves],
                "tail": ", ".join(tail),
            }

    def _move(self, move: m.Move) -> dict[str, object]:
        def described(what: str, name: str, place: object, *rest: object) -> str:
            return f"{what}({', '.join([literal(name), literal(str(place)), *map(str, rest)])})"

        def stage(s: m.Parameter) -> str:
            more = [f"prompt={_prompt(s.prompt)}"] * bool(s.prompt)
            more += [f"{key}={self.function(f)}" for key, f in (("why_not", s.why_not), ("why_none", s.why_none)) if f]
            shape = self.shape(s.local.type)
            return described("Stage", s.local.name, s.local.span, shape, *self._parameter_functions(s), *more)

        guards = [described("Guard", g.name, g.span, g.needs, self.function(g.refusal)) for g in move.guards]
        label = f", label={literal(move.label)}" * (move.label not in ("", spaced(move.name)))
        return {"name": literal(move.name), "stages": [*map(stage, move.stages)], "guards": guards, "label": label}

    def _strategies(self) -> Iterator[tuple[str, str, list[tuple[str, str]]]]:
        for name in self.rules.strategies:
            answers = [(self.answer(at), self.function(q.bots[name])) for at, q in enumerate(self.machine.questions)]
            yield literal(name), self.names((name, "strategy"), f"{identifier(name).title()}Strategy"), answers


def _wrapped(items: Iterable[str], margin: int = 0) -> str:
    """Print a tuple, on several lines if it is long."""
    words = list(items)
    if len(line := tupled(words)) < 80:
        return line
    across = max(1, 110 // (2 + max(map(len, words))))
    rows = (" " * (margin + 4) + ", ".join(words[at : at + across]) + "," for at in range(0, len(words), across))
    return "\n".join(["(", *rows, " " * margin + ")"])


def _prompt(parts: Iterable[str | int]) -> str:
    return tupled([words_literal(part) if isinstance(part, str) else str(part) for part in parts])


def _kind(kind: Kind) -> str:
    labels = f", {{{', '.join(f'{literal(member)}: {literal(label)}' for member, label in kind.labels)}}}"
    return f"Kind({literal(kind.name)}, {_wrapped(map(literal, kind.members))}{labels if kind.labels else ''})"


def _blank(field: n.Field) -> str:
    blank = "()" if isinstance(field.type, ListOf) else "0"
    for depth, kind in enumerate(reversed(field.kinds)):
        blank = f"[{blank} for _ in range({kind.size})]" if depth else f"[{blank}] * {kind.size}"
    return blank
