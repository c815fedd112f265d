"""The module that `rulec build` writes. It stands alone, and its rules come first."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulec import limits
from rulec.emit import python_runtime
from rulec.emit.naming import Namer, upper_snake_case
from rulec.emit.python_code import USED_IN_FUNCTIONS, comment, literal
from rulec.emit.python_module import PythonModule
from rulec.emit.readable.compiled import CompiledPrinter
from rulec.emit.readable.declarations import ReadableRules
from rulec.emit.readable.expressions import is_constant
from rulec.ir.rules import Rules
from rulec.ir.types import BOOL, Kind, ListOf, Maybe, Number, SetOf, Type, core_of
from rulec.lower import checks
from rulec.lower import machine as m
from rulec.lower.budget import ENDLESS
from rulec.lower.lowering import lower
from rulec.runtime.rules import Edition
from rulec.templates import environment

IMPORTS = """
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import Any, NoReturn, TypeVar
"""
BUILT_INS = ("sum", "any", "all", "next", "filter", "list")  # that the rules call, beyond those that any function does
OWN_NAMES = (
    "Value", "Play", "Bool", "EMPTY", "DONE", "NOT_DONE", "CHECKS", "WORK", "done", "size_of", "islice", "Iterable",
    "NoReturn", "TypeVar",
)  # fmt: skip


def print_standalone(rules: Rules, prose: Mapping[str, str], edition: Edition | None) -> str:
    with limits.deep_stack():
        return _ReadableModule(lower(rules, shares_bots=True), prose).standalone(edition)


def origin_of(rules: Rules) -> tuple[str, str]:
    """Give the words by which a module's head tells which game it is: its title, and the files that it is from."""
    return f'"""{literal(rules.full_title)[1:-1]}: ', f" from {_sources(rules)}. "


def _sources(rules: Rules) -> str:
    return comment(", ".join(source.name for source in rules.sources))


def _notation_names() -> list[str]:
    """List the names that the templates define or use."""
    templates = environment("emit")
    assert templates.loader
    defined = re.findall(r"(?m)^def (\w+)", templates.loader.get_source(templates, "notation.py.j2")[0])
    return [*defined, *BUILT_INS, *OWN_NAMES]


class _ReadableModule(PythonModule):
    def __init__(self, machine: m.Machine, prose: Mapping[str, str]) -> None:
        self._aliases: dict[str, None] = {}
        notation = _notation_names()
        super().__init__(machine, reserved=notation, any_script=True)
        self._fixed = frozenset([*keyword.kwlist, *USED_IN_FUNCTIONS, *notation])
        self.readable = ReadableRules(self, prose)

    def _name_declarations(self) -> None:
        actions = (action.effect.name for phase in self.rules.phases.values() for action in phase.actions)
        names = [*self.rules.rules, *self.rules.steps, *self.rules.phases, *actions]
        for name in sorted(names, key=lambda name: name in self.rules.identities):
            self.declaration(name)

    # Names

    def is_taken(self, local: str) -> bool:
        """Say whether a local cannot have this name. If it can, no function will be given the name from now on."""
        if local in self._fixed or local in self.names.names.values():
            return True
        self.names.taken.add(local)
        return False

    def local_namer(self) -> Namer:
        return Namer([*self._fixed, *self.names.names.values()], is_local=True)

    def declaration(self, name: str) -> str:
        identity = self.rules.identity(name)
        rule = self.rules.rules.get(name)
        wish = identity.written
        if identity.layer is not None:
            adjusted = self.rules.layers(replace(identity, layer=None).key)[identity.layer + 1]
            wish += f" before {adjusted.span.source.name.rpartition('/')[2].removesuffix('.risk')}"
        if rule and is_constant(rule):
            return self.names((name, "declared"), upper_snake_case(wish))
        return self.names((name, "declared"), wish.lower() if wish.isupper() else wish)

    def function(self, name: str) -> str:
        if name in self.rules.rules:
            return self.names(name, f"quick {self.declaration(name).lower()}")
        return super().function(name)

    def question(self, number: int) -> str:
        question = self.machine.questions[number]
        wish = f"{question.name} move" if question.actions else f"ask {question.moves[0].name}"
        return self.names((number, "question"), upper_snake_case(wish))

    def annotation(self, type_: Type) -> str:
        match type_:
            case Number() | Maybe(inner=Number()):
                return "int"
            case ListOf():
                return f"tuple[{self.annotation(type_.item)}, ...]"
            case Kind() if type_ is BOOL:
                return "Bool"
        kind = core_of(type_)
        suffix = "Set" if isinstance(type_, SetOf) else "OrNone" if isinstance(type_, Maybe) else ""
        name = self.names((kind, suffix, "type"), str(kind)[0].upper() + str(kind)[1:] + suffix)
        self._aliases[name] = None
        return name

    # What the description of the game points to

    def _parameter_functions(self, parameter: m.Parameter) -> tuple[str, str]:
        return self.readable.options.stages.get(parameter.local) or super()._parameter_functions(parameter)

    def _actions_function(self, number: int) -> str | None:
        return self.readable.options.actions.get(number) or super()._actions_function(number)

    def _steps(self) -> dict[str, str]:
        return {**self.readable.steps, "act_until_done": ""}

    def standalone(self, edition: Edition | None) -> str:
        machine = self.machine
        rules = self.rules
        readable = self.readable
        described = self.description(edition)
        names = {"check_invariants": self.function(m.CHECK_INVARIANTS), "player": self.kind(rules.seating.kind)}
        compiled = list(self._compiled())
        imports, runtime = python_runtime.merged(IMPORTS)
        phases = {str(question.span): (1, limits.WORK_PER_ROUND) for question in machine.questions if question.actions}
        return self.render(
            "standalone.py.j2",
            described | names,
            title=literal(rules.full_title)[1:-1],
            sources=_sources(rules),
            imports=imports,
            runtime=runtime,
            aliases=self._aliases,
            blocks=readable.blocks,
            legal=["\n".join(lines) for lines in readable.options.support],
            helpers=["\n".join(lines) for lines in readable.table.helpers.values()],
            checks=readable.table.entries,
            work=[(literal(place), cost) for place, cost in (phases | readable.table.work).items()],
            compiled=[text for role, text in compiled if role != "bot"],
            bots=[text for role, text in compiled if role == "bot"],
            sides=hex(rules.seating.sides) if rules.seating.sides else "EMPTY",
            most_options=limits.OPTIONS,
            too_many_options=checks.TOO_MANY_OPTIONS,
            nobody_to_ask=checks.NOBODY_TO_ASK,
            endless=literal(ENDLESS),
        )

    def _compiled(self) -> Iterator[tuple[str, str]]:
        """Print each of the machine's functions that has been named, and those that it names in turn."""
        printed: dict[str, str] = {}
        functions = self.machine.functions
        while wanted := [name for name in functions if name in self.names.names and name not in printed]:
            printed |= {name: "\n".join(CompiledPrinter(self, functions[name]).lines()) for name in wanted}
        return ((functions[name].role, printed[name]) for name in functions if name in printed)
