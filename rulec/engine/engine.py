"""A compiled game, on either engine."""

from __future__ import annotations

from array import array
from functools import cached_property
from typing import Literal

from rulec.emit.python_module import print_python_for_batches
from rulec.engine.native import BotLibrary, Library
from rulec.engine.native_game import native_game
from rulec.engine.python import execute, python_module
from rulec.engine.toolchain import NativeUnavailable, try_compiler
from rulec.ir import rules as ir
from rulec.ir.loading import Stack
from rulec.lower.lowering import lower
from rulec.runtime.batch import Batch, play_batch
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.game import BaseGame
from rulec.runtime.rules import Rules

EngineName = Literal["native", "python"]


class Engine:
    """Has the names of a generated module: `Game`, `RULES` and the errors.

    With no engine named it is native where that can be built, and `fallback` says why where it cannot.
    """

    IllegalMove, RuleError, SaveError = IllegalMove, RuleError, SaveError

    def __init__(self, rules: ir.Rules, name: EngineName | None = None, stack: Stack | None = None) -> None:
        if name not in (None, "native", "python"):
            raise ValueError(f"The engines are 'native' and 'python', not {name!r}")
        self.ir, self.stack = rules, stack  # the files are needed only to send the game elsewhere
        self._machine = lower(rules, measures=True)
        self.RULES: Rules = python_module(self._machine).RULES
        self.fallback = ""
        self.name: EngineName = name or "native"
        self._for_batches: dict[frozenset[str], Rules] = {}
        if self.name == "native":
            try:
                try_compiler()
            except NativeUnavailable as reason:
                if name == "native":
                    raise
                self.name, self.fallback = "python", str(reason)

    @cached_property
    def library(self) -> Library | None:
        return Library(self._machine, self.RULES) if self.name == "native" else None

    @cached_property
    def _bot_library(self) -> BotLibrary:
        """It takes half as long to build as the whole."""
        return vars(self).get("library") or BotLibrary(self._machine)

    @cached_property
    def Game(self) -> type[BaseGame]:
        return self.game_under(self.RULES)

    def game_under(self, rules: Rules) -> type[BaseGame]:
        """`rules` are this engine's, with some small change."""
        return native_game(self.library, rules) if self.library else type("Game", (BaseGame,), {"rules": rules})

    def play(self, batch: Batch) -> array[int]:
        """A row for each game between strategies."""
        if self.name == "native":
            return self._bot_library.play(batch)
        if (strategies := frozenset(batch.bots)) not in self._for_batches:
            self._for_batches[strategies] = execute(print_python_for_batches(self._machine, strategies)).RULES
        return play_batch(self._for_batches[strategies], batch)
