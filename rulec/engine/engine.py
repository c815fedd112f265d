"""A compiled game, on either engine."""

from __future__ import annotations

from array import array
from dataclasses import replace
from functools import cached_property, lru_cache
from threading import Lock
from typing import Literal, NamedTuple

from rulec.analysis.pruning import with_only
from rulec.emit.python_module import print_python_for_batches
from rulec.engine import editions
from rulec.engine.counting import Counts
from rulec.engine.executing import execute
from rulec.engine.native import BotLibrary, Library
from rulec.engine.native_game import native_game
from rulec.engine.python import python_module
from rulec.engine.toolchain import Effort, NativeUnavailable, try_compiler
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


class Build(NamedTuple):
    """What a batch needs of the rules. A build of just that is quicker to make, and to play."""

    strategies: frozenset[str]
    has_invariants: bool
    counts_choices: bool = False

    @classmethod
    def of(cls, batch: Batch, counts_choices: bool = False) -> Build:
        return cls(frozenset(batch.bots), batch.check_invariants, counts_choices)

    def serves(self, wanted: Build) -> bool:
        has_all = self.strategies >= wanted.strategies and self.has_invariants >= wanted.has_invariants
        return has_all and self.counts_choices == wanted.counts_choices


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
        self._machines: dict[Build, Machine] = {}
        self._libraries: dict[Build, BotLibrary] = {}
        self._for_batches: dict[Build, tuple[str, Rules]] = {}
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

    def prepare(self, batch: Batch) -> None:
        """Build what will play a batch, or any other with some of its strategies.

        A few games are not worth a second build, which is faster than the one that counts their choices.
        """
        self._games_planned += batch.games
        if self.name == "native":
            self._library_for(Build.of(batch, counts_choices=self._games_planned <= FEW_GAMES))

    def play(self, batch: Batch) -> array[int]:
        """Play a batch of games between strategies, and return a row for each game."""
        build = Build.of(batch)
        if self.name == "native":
            built = self._built(build) or self._built(Build.of(batch, counts_choices=True))
            return (built or self._library_for(build)).play(batch)
        return play_batch(self._python_for(build)[1], batch)

    def new_counts(self, batch: Batch) -> Counts:
        return Counts(self._machine_for(Build.of(batch)))

    def count(self, batch: Batch, counts: Counts) -> None:
        """Play a batch of games between strategies, and add their choices to `counts`."""
        if self.name == "native":
            self._library_for(Build.of(batch, counts_choices=True)).play(batch, counts=counts.numbers)
        else:
            play_batch(counts.watching(self.RULES), batch)

    def batch_source(self, batch: Batch) -> str:
        """Return the source of the Python module that plays a batch."""
        return self._python_for(Build.of(batch))[0]

    def _built(self, wanted: Build) -> BotLibrary | None:
        return next((library for build, library in self._libraries.items() if build.serves(wanted)), None)

    def _library_for(self, build: Build) -> BotLibrary:
        with self._building:
            if not (library := self._built(build)):
                counting = build.counts_choices
                library = BotLibrary(
                    self._machine_for(build), Effort.LEAST if counting else Effort.MOST, counting=counting
                )
                self._libraries = self._libraries | {build: library}  # as other threads may be looking through it
        return library

    def _machine_for(self, build: Build) -> Machine:
        build = build._replace(counts_choices=False)
        if build not in self._machines:
            rules = with_only(self.ir, build.strategies)
            rules = rules if build.has_invariants else replace(rules, invariants=())
            self._machines[build] = lower(rules, words=False, measures=True)
        return self._machines[build]

    def _python_for(self, build: Build) -> tuple[str, Rules]:
        if build not in self._for_batches:
            source = print_python_for_batches(self._machine_for(build), build.strategies)
            self._for_batches[build] = source, execute(source).RULES
        return self._for_batches[build]
