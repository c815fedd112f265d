"""A compiled game, on either engine."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from rulec.emit.python_module import print_python_for_batches
from rulec.engine.native import Library, NativeCore
from rulec.engine.python import execute, python_module
from rulec.engine.toolchain import NativeUnavailable
from rulec.ir import rules as ir
from rulec.lower.lowering import lower
from rulec.runtime.batch import Batch, Tally, play_batch
from rulec.runtime.core import Core
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.game import BaseGame
from rulec.runtime.rules import BaseState, Rules

EngineName = Literal["native", "python"]


class Engine:
    """Has the names of a generated module: `Game`, `RULES` and the errors.

    With no engine named it is native where that can be built, and `fallback` says why where it cannot.
    """

    IllegalMove, RuleError, SaveError = IllegalMove, RuleError, SaveError

    def __init__(self, rules: ir.Rules, name: EngineName | None = None) -> None:
        if name not in (None, "native", "python"):
            raise ValueError(f"The engines are 'native' and 'python', not {name!r}")
        self.ir = rules
        self._machine = machine = lower(rules)
        module = python_module(machine)
        self.RULES: Rules = module.RULES
        self.Game: type[BaseGame] = module.Game
        self.fallback = ""
        self._library: Library | None = None
        if name != "python":
            try:
                self._library = Library(machine, self.RULES)
                self.Game = _native_game(self._library)
            except NativeUnavailable as reason:
                if name == "native":
                    raise
                self.fallback = str(reason)

    @property
    def name(self) -> EngineName:
        return "native" if self._library else "python"

    @cached_property
    def batch_source(self) -> str:
        """What a Python worker needs."""
        return print_python_for_batches(self._machine, ["baseline"])

    @cached_property
    def _batch_rules(self) -> Rules:
        rules: Rules = execute(self.batch_source).RULES
        return rules

    def play(self, batch: Batch) -> Tally:
        return self._library.play(batch) if self._library else play_batch(self._batch_rules, batch)


def _native_game(library: Library) -> type[BaseGame]:
    class Game(BaseGame):
        rules = library.rules

        def _new_core(self, state: BaseState) -> Core:
            return NativeCore.at(library, state)

    return Game
