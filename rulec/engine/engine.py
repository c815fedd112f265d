"""A compiled game, on either engine."""

from __future__ import annotations

from array import array
from collections.abc import Collection
from functools import cached_property, lru_cache
from threading import Lock
from typing import Literal

from rulec.analysis.pruning import with_only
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
from rulec.lower.machine import Machine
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
        self.fallback = ""
        self.name: EngineName = name or "native"
        self._machines: dict[frozenset[str], Machine] = {}
        self._libraries: dict[tuple[frozenset[str], bool], BotLibrary] = {}  # by strategies, and whether it counts
        self._for_batches: dict[frozenset[str], tuple[str, Rules]] = {}
        self._games_planned = 0
        self._building = Lock()
        if self.name == "native":
            try:
                try_compiler()
            except NativeUnavailable as reason:
                if name == "native":
                    raise
                self.name = "python"
                self.fallback = str(reason)

    @cached_property
    def _machine(self) -> Machine:
        return lower(self.ir, measures=True)

    @cached_property
    def RULES(self) -> Rules:
        """The description of the game. Raises SpecError if its rules are nested too deeply for Python."""
        rules: Rules = python_module(self._machine).RULES
        return rules

    @cached_property
    def library(self) -> Library | None:
        return Library(self._machine, self.RULES) if self.name == "native" else None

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

    def prepare(self, strategies: Collection[str], games: int) -> None:
        """Build what will play so many games between some strategies.

        A few games are not worth a second build, which is faster than the one that counts their choices.
        """
        self._games_planned += games
        if self.name == "native":
            self._library_for(strategies, counting=self._games_planned <= FEW_GAMES)

    def play(self, batch: Batch) -> array[int]:
        """Play a batch of games between strategies, and return a row for each game."""
        if self.name == "native":
            built = self._built(batch.bots, counting=False) or self._built(batch.bots, counting=True)
            return (built or self._library_for(batch.bots, counting=False)).play(batch)
        return play_batch(self._python_for(frozenset(batch.bots))[1], batch)

    def new_counts(self, strategies: Collection[str]) -> Counts:
        return Counts(self._machine_for(frozenset(strategies)))

    def count(self, batch: Batch, counts: Counts) -> None:
        """Play a batch of games between strategies, and add their choices to `counts`."""
        if self.name == "native":
            self._library_for(batch.bots, counting=True).play(batch, counts=counts.numbers)
        else:
            play_batch(counts.watching(self.RULES), batch)

    def _built(self, strategies: Collection[str], counting: bool) -> BotLibrary | None:
        fits = (key for key in self._libraries if key[1] == counting and key[0].issuperset(strategies))
        return self._libraries[key] if (key := next(fits, None)) else None

    def _library_for(self, strategies: Collection[str], counting: bool) -> BotLibrary:
        with self._building:
            if not (library := self._built(strategies, counting)):
                library = BotLibrary(self._machine_for(frozenset(strategies)), hurried=counting, counting=counting)
                self._libraries = self._libraries | {(frozenset(strategies), counting): library}
        return library

    def _machine_for(self, strategies: frozenset[str]) -> Machine:
        """Lower the rules for some strategies alone, which is quicker to build and to play."""
        if strategies not in self._machines:
            self._machines[strategies] = lower(with_only(self.ir, strategies), words=False, measures=True)
        return self._machines[strategies]

    def batch_source(self, strategies: frozenset[str]) -> str:
        """Return the source of the Python module that plays games between these strategies."""
        return self._python_for(strategies)[0]

    def _python_for(self, strategies: frozenset[str]) -> tuple[str, Rules]:
        if strategies not in self._for_batches:
            source = print_python_for_batches(self._machine_for(strategies), strategies)
            self._for_batches[strategies] = source, execute(source).RULES
        return self._for_batches[strategies]
