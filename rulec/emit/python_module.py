"""A machine as a Python module."""

from __future__ import annotations

import builtins
import keyword
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, count

from rulec import limits
from rulec.emit import python_runtime
from rulec.emit.naming import Namer, identifier, upper_snake_case
from rulec.emit.python_batches import BatchPrinter
from rulec.emit.python_code import USED_IN_FUNCTIONS, FunctionPrinter, comment, literal, tupled
from rulec.ir import nodes as n
from rulec.ir.conventions import IS_OUT, PLAY_ROUND, SET_UP
from rulec.ir.rules import Rules
from rulec.ir.types import BOOL, NUMBER, Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.lower import machine as m
from rulec.lower.lowering import viewers_name
from rulec.lower.machine import message_words
from rulec.lower.specialising import specialised
from rulec.runtime.rules import BaseState, Edition
from rulec.templates import environment

IMPORTS = "from collections.abc import Generator, Iterator\nfrom typing import Any\n"
# What examples, rulebooks and odds add to a state.
MIXED_IN = (
    "script", "attempt", "begin_example", "close", "queues", "next_answer", "moments", "snapshot", "snapshots",
    "ratio", "chance", "first_path", "next_path",
)  # fmt: skip
OWN_NAMES = ("State", "Game", "RULES", "FIELDS", "QUESTIONS", "FUNCTIONS", "annotations", "Generator", "Iterator")


def print_python(
    machine: m.Machine, standalone: bool = True, prose: Mapping[str, str] | None = None, edition: Edition | None = None
) -> str:
    """A module that is not standalone imports `rulec.runtime`, rather than carrying a copy."""
    with limits.deep_stack():
        return _Module(machine).text(standalone, prose or {}, edition)


def module_name(name: str) -> str:
    """A name that can be imported, and that hides nothing which the module itself imports."""
    name = re.sub(r"^(?=\d)", "rules_", re.sub(r"\W", "_", name))
    return f"{name}_rules" if name in sys.stdlib_module_names or keyword.iskeyword(name) else name


def origin_of(rules: Rules) -> tuple[str, str]:
    """The words by which a module's head tells which game it is: its title, and the files that it is from."""
    return f'"""{literal(rules.full_title)[1:-1]}: ', f" from {_sources(rules)}. "


def _sources(rules: Rules) -> str:
    return comment(", ".join(source.name for source in rules.sources))


def print_python_for_bots(machine: m.Machine) -> str:
    """For bots alone. Nothing waits or is told, so steps are plain functions, which are faster than generators."""
    with limits.deep_stack():
        return _Module(machine, bots_only=True).text(False, {})


def print_python_for_batches(machine: m.Machine, strategies: Collection[str]) -> str:
    """The same, made as fast as can be for games between these strategies alone."""
    with limits.deep_stack():
        return _Module(specialised(machine, strategies), bots_only=True, printer=BatchPrinter).text(False, {})


class _Module:
    def __init__(
        self, machine: m.Machine, bots_only: bool = False, printer: type[FunctionPrinter] = FunctionPrinter
    ) -> None:
        self.bots_only, self._printer = bots_only, printer
        self.machine, self.rules = machine, machine.rules
        reserved = [*keyword.kwlist, *dir(builtins), *python_runtime.top_level_names(), *OWN_NAMES, *USED_IN_FUNCTIONS]
        self.names = Namer(reserved)
        self.attributes = Namer([*keyword.kwlist, *dir(BaseState), *MIXED_IN])
        self.answers = Namer([*keyword.kwlist, *dir(type)])
        self.constants: dict[str, str] = {}
        self.messages: dict[str, str] = {}
        self.kinds: dict[Kind, None] = dict.fromkeys(kind for kind in self.rules.kinds.values() if kind is not BOOL)
        for name in sorted(machine.functions, key=lambda name: not name.isidentifier()):  # the spec's own names first
            self.function(name)
        self._functions = frozenset([*keyword.kwlist, *USED_IN_FUNCTIONS, *self.names.names.values()])

    def local_namer(self) -> Namer:
        return _LocalNamer(self._functions)

    def function(self, name: str) -> str:
        identity = self.rules.identity(name)
        wish = name if identity.layer is None else f"{identity.written} layer {identity.layer}"
        return self.names(name, wish.lower() if wish.isupper() else wish)

    def attribute(self, field: n.Field) -> str:
        return field.name if field.built_in and " " not in field.name else self.attributes(field, field.name)

    def answer(self, question: int) -> str:
        return self.answers(question, self.machine.questions[question].name)

    def message(self, say: m.Say) -> str:
        """Give the key of a message, which is its text as the spec has it, with its place if two are alike."""
        values = zip(say.written, (part for part in say.text.parts if not isinstance(part, str)), strict=True)
        shapes = tupled([f"({literal(name)}, {self.shape(value.type)})" for name, value in values])
        words = message_words(say.text)
        entry = (
            f"Message({literal(str(say.span))}, {literal(say.owner)}, {tupled(list(map(literal, words)))}, {shapes})"
        )
        text = "".join(f"{before}{{{name}}}" for before, name in zip(words, say.written, strict=False)) + words[-1]
        keys = chain([text], (f"{text} ({say.span}){'+' * more}" for more in count()))
        return next(key for key in map(literal, keys) if self.messages.setdefault(key, entry) == entry)

    def kind(self, kind: Kind) -> str:
        if kind is BOOL:
            return "BOOL"
        self.kinds[kind] = None
        return self.names(kind, upper_snake_case(kind.name))

    def _constant(self, key: object, wish: str, value: str) -> str:
        name = self.names(key, upper_snake_case(wish))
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
        every = f"[sorted_rolls(count, {sides}) for count in range(LONGEST_LIST + 1)]"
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
            case Maybe():
                return f"Maybe({self.shape(type_.inner)})"
            case SetOf():
                return f"SetOf({self.shape(type_.kind)})"
            case ListOf():
                return f"ListOf({self.shape(type_.item)})"

    def text(self, standalone: bool, prose: Mapping[str, str], edition: Edition | None = None) -> str:
        machine, rules = self.machine, self.rules
        imports, runtime = python_runtime.merged(IMPORTS) if standalone else ("", "")
        if not standalone:
            imports = IMPORTS + "\n".join(f"from {name} import *" for name in python_runtime.module_names())
        by_name = [name for name in machine.functions if machine.has_examples and rules.identity(name).layer is None]
        described = {
            "sections": list(self._sections(prose)),
            "fields": [self._field(field) for field in machine.fields],
            "blanks": [(self.attribute(field), _blank(field)) for field in machine.fields],
            "slots": _wrapped(map(literal, sorted({*map(self.attribute, machine.fields)} - {*BaseState.__slots__})), 4),
            "questions": list(self._questions()),
            "strategies": list(self._strategies()),
            "public": list(self._public()),
            "player": self.kind(rules.seating.kind),
        }
        outcome = machine.fields.index(machine.outcome[0])
        return (
            environment("emit")
            .get_template("engine.py.j2")
            .render(
                **described,
                title=literal(rules.full_title)[1:-1],
                sources=_sources(rules),
                edition=edition,
                imports=imports,
                runtime=runtime,
                kinds=[(self.kind(kind), _kind(kind)) for kind in list(self.kinds)],
                constants=self.constants,
                messages=self.messages,
                steps=[
                    (literal(self.function(f.name)), literal(f.owner)) for f in machine.functions.values() if f.owner
                ],
                rules_title=literal(rules.title),
                changes=tupled([literal(change) for change in (*rules.house_rules, *rules.settings)]),
                seating=rules.seating,
                default_strategy=literal(rules.default_strategy),
                own=f"{outcome + len(machine.outcome) - len(rules.state)}:{outcome + len(machine.outcome)}",
                outcome=f"{outcome}:{outcome + len(machine.outcome)}",
                measured=len(machine.fields) - len(machine.measured),
                phases=tupled([literal(name) for name in rules.phases]),
                entries={
                    "start": self.function(m.START),
                    "build_indexes": self.function(m.BUILD_INDEXES),
                    SET_UP: self.function(SET_UP),
                    PLAY_ROUND: self.function(PLAY_ROUND),
                    **({"measure_end": self.function(m.MEASURE_END)} if machine.measured else {}),
                    **({"is_out": self.function(IS_OUT)} if rules.follows(IS_OUT) else {}),
                },
                by_name=[(literal(name), self.function(name)) for name in by_name],
            )
        )

    def _sections(self, prose: Mapping[str, str]) -> Iterator[tuple[str, list[str]]]:
        functions, questions = self.machine.functions, self.machine.questions
        called = {callee for function in functions.values() for callee in m.callees(function, questions)}
        headings = {
            "Rules. A small one is also written out wherever it is used": ("rule",),
            "Steps and phases. One that may wait for a player is a generator": ("step", "example"),
            "Options, prompts and refusals": ("options", "words"),
            "Strategies": ("bot",),
        }
        for heading, roles in headings.items():
            chosen = [
                f
                for f in functions.values()
                if f.role in roles and (self.rules.identity(f.name).layer is None or f.name in called)
            ]
            yield heading, ["\n".join(self._printer(self, f).lines(prose.get(f.name, ""))) for f in chosen]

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
                yield f"PublicRule({literal(rule.name)}, {kinds}, {self.shape(rule.type)}, {self.function(rule.name)})"

    def _questions(self) -> Iterator[dict[str, object]]:
        for number, question in enumerate(self.machine.questions):
            head = [literal(question.name), literal(str(question.span)), literal(self.answer(number))]
            head.append(tupled([self.shape(local.type) for local in question.context]))
            tail = [f"width={question.width}"] + ["secret=True"] * question.secret
            tail += [
                f"{key}={self.function(f)}"
                for key, f in (("actions", question.actions), ("prompt", question.prompt))
                if f
            ]
            yield {
                "head": ", ".join(head),
                "moves": [self._move(move) for move in question.moves],
                "tail": ", ".join(tail),
            }

    def _move(self, move: m.Move) -> dict[str, object]:
        def described(what: str, name: str, place: object, *rest: object) -> str:
            return f"{what}({', '.join([literal(name), literal(str(place)), *map(str, rest)])})"

        stages = [
            described(
                "Stage", s.local.name, s.local.span, self.shape(s.local.type), *map(self.function, (s.legal, s.domain))
            )
            for s in move.stages
        ]
        guards = [described("Guard", g.name, g.span, g.needs, self.function(g.refusal)) for g in move.guards]
        return {"name": literal(move.name), "stages": stages, "guards": guards}

    def _strategies(self) -> Iterator[tuple[str, str, list[tuple[str, str]]]]:
        for name in self.rules.strategies:
            answers = [(self.answer(at), self.function(q.bots[name])) for at, q in enumerate(self.machine.questions)]
            yield literal(name), self.names((name, "strategy"), f"{identifier(name).title()}Strategy"), answers


class _LocalNamer(Namer):
    """Constants are in capitals, so locals never are."""

    def __call__(self, key: object, wish: str) -> str:
        name = identifier(wish)
        return super().__call__(key, name if name != name.upper() else name.lower())


def _wrapped(items: Iterable[str], margin: int = 0) -> str:
    """A tuple, on several lines if it is long."""
    words = list(items)
    if len(line := tupled(words)) < 80:
        return line
    across = max(1, 110 // (2 + max(map(len, words))))
    rows = (" " * (margin + 4) + ", ".join(words[at : at + across]) + "," for at in range(0, len(words), across))
    return "\n".join(["(", *rows, " " * margin + ")"])


def _kind(kind: Kind) -> str:
    labels = f", {{{', '.join(f'{literal(member)}: {literal(label)}' for member, label in kind.labels)}}}"
    return f"Kind({literal(kind.name)}, {_wrapped(map(literal, kind.members))}{labels if kind.labels else ''})"


def _blank(field: n.Field) -> str:
    blank = "()" if isinstance(field.type, ListOf) else "0"
    for depth, kind in enumerate(reversed(field.kinds)):
        blank = f"[{blank} for _ in range({kind.size})]" if depth else f"[{blank}] * {kind.size}"
    return blank
