"""A compiled game, on either engine."""

from __future__ import annotations

from array import array
from functools import cached_property, lru_cache
from typing import Literal

from rulec.emit.python_module import print_python_for_batches
from rulec.engine import editions
from rulec.engine.counting import Counts
from rulec.engine.executing import execute
from rulec.engine.native import BotLibrary, Library
from rulec.engine.native_game import native_game
from rulec.engine.python import python_module
from rulec.engine.toolchain import NativeUnavailable, try_compiler
from rulec.ir import rules as ir
from rulec.irbuild.loading import Stack
from rulec.lower.lowering import lower
from rulec.runtime.batch import Batch, play_batch
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.game import BaseGame
from rulec.runtime.rules import Edition, Rules

EngineName = Literal["native", "python"]

FEW_GAMES = 5000


class Engine:
    """A compiled game, with the same names as a generated module: `Game`, `RULES` and the errors.

    With no engine named it is native where that can be built, and `fallback` says why where it cannot.
    """

    IllegalMove = IllegalMove
    RuleError = RuleError
    SaveError = SaveError

    def __init__(self, rules: ir.Rules, name: EngineName | None = None, stack: Stack | None = None) -> None:
        if name not in (None, "native", "python"):
            raise ValueError(f"The engines are 'native' and 'python', not {name!r}")
        self.ir, self.stack = rules, stack  # the files are needed only to send the game elsewhere
        self._machine = lower(rules, measures=True)
        self.RULES: Rules = python_module(self._machine).RULES
        self.fallback = ""
        self._player: BotLibrary | None = None
        self.name: EngineName = name or "native"
        self._for_batches: dict[frozenset[str], tuple[str, Rules]] = {}
        if self.name == "native":
            try:
                try_compiler()
            except NativeUnavailable as reason:
                if name == "native":
                    raise
                self.name = "python"
                self.fallback = str(reason)

    @cached_property
    def library(self) -> Library | None:
        return Library(self._machine, self.RULES) if self.name == "native" else None

    @cached_property
    def _bot_library(self) -> BotLibrary:
        """The library for bot games: the full one if it is built, or else one that takes half as long to build."""
        return vars(self).get("library") or BotLibrary(self._machine)

    @cached_property
    def _counting_library(self) -> BotLibrary:
        return BotLibrary(self._machine, counting=True)

    def prepare(self, games: int) -> None:
        """Build what will play so many games between strategies. A few are not worth a second, faster build."""
        if self.name == "native":
            is_built = "_bot_library" in vars(self)
            self._player = self._bot_library if is_built or games > FEW_GAMES else self._counting_library

    @cached_property
    def Game(self) -> type[BaseGame]:
        of_edition = staticmethod(lru_cache(4)(self._game_of))
        return type("Game", (self.game_under(None, self.edition),), {"__slots__": (), "_of_edition": of_edition})

    @cached_property
    def edition(self) -> Edition | None:
        return editions.packed(self.stack) if self.stack else None

    def _game_of(self, saved: Edition | None) -> type[BaseGame] | None:
        assert self.edition
        if found := editions.rules_of(saved, self.edition):
            return Engine(found[1], self.name).game_under(None, saved)
        return None

    def game_under(self, rules: Rules | None, edition: Edition | None = None) -> type[BaseGame]:
        """Make a game class for `rules`, which are this engine's with some small change, or None for no change."""
        rules = rules or self.RULES
        if self.library:
            return native_game(self.library, rules, edition)
        return type("Game", (BaseGame,), {"rules": rules, "edition": edition})

    def play(self, batch: Batch) -> array[int]:
        """Play a batch of games between strategies, and return a row for each game."""
        if self.name == "native":
            return (self._player or self._bot_library).play(batch)
        return play_batch(self._python_for(frozenset(batch.bots))[1], batch)

    def new_counts(self) -> Counts:
        return Counts(self._machine)

    def count(self, batch: Batch, counts: Counts) -> None:
        """Play a batch of games between strategies, and add their choices to `counts`."""
        if self.name == "native":
            self._counting_library.play(batch, counts=counts.numbers)
        else:
            play_batch(counts.watching(self.RULES), batch)

    def batch_source(self, strategies: frozenset[str]) -> str:
        """Return the source of the Python module that plays games between these strategies."""
        return self._python_for(strategies)[0]

    def _python_for(self, strategies: frozenset[str]) -> tuple[str, Rules]:
        if strategies not in self._for_batches:
            source = print_python_for_batches(self._machine, strategies)
            self._for_batches[strategies] = source, execute(source).RULES
        return self._for_batches[strategies]
