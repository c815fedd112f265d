"""A game made ready to be searched, and single games of it on either engine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from types import ModuleType
from typing import NamedTuple

from rulec.check.search.bots import with_bots
from rulec.check.search.luck import with_luck
from rulec.check.search.marks import Marks, without_words
from rulec.check.search.outsiders import watching_outsiders
from rulec.check.search.probes import Probe, Probes
from rulec.check.search.vacuous import watching_empty_sets
from rulec.check.search.watch import ABANDONED, MOVES, SPENT, TURN_MOVES
from rulec.check.structure.secrets import Secrets
from rulec.emit.python_module import print_python_for_bots
from rulec.engine.executing import execute
from rulec.engine.native import BotLibrary
from rulec.engine.python import python_module
from rulec.engine.toolchain import Effort, NativeUnavailable
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.lower.lowering import lower
from rulec.lower.machine import Machine
from rulec.runtime.batch import Batch, play_out
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState, Rules

SEED = 0


class Lineup(NamedTuple):
    """The bots, round limit and number that pick out one game to play."""

    bots: tuple[str, ...]
    max_rounds: int
    number: int = 0


@dataclass(frozen=True)
class GameResult:
    lineup: Lineup
    error: RuleError | None
    won: bool
    rounds: int
    moves: int
    turn_moves: int  # in its last turn
    work: int  # as the engine's limit counts it
    entered: Sequence[int]  # for each mark, when it was last entered, or 0
    noted: Sequence[Probe]


class GameRunner:
    """Compiles the rules with the search's bots and probes, and plays single games.

    `thorough` is for the deep search: every bot, the invariants, and the native engine if there is one.
    A game that `is_lucky` could happen, but does not follow from its seed.
    """

    def __init__(self, secrets: Secrets, thorough: bool, is_lucky: bool = False) -> None:
        self.secrets = secrets
        self.subject = secrets.subject
        self.thorough = thorough
        self.is_lucky = is_lucky
        plain = self.subject.rules
        self.marks = Marks(plain)
        self.probes = Probes()
        rules = self.marks.marked(secrets.rules)
        if thorough:
            rules = watching_empty_sets(self.subject, rules, self.probes)
            rules = watching_outsiders(self.subject, rules, self.probes)
        rules = with_luck(self.subject, rules) if is_lucky else rules
        self.rules = with_bots(self.probes.declared_in(rules), plain, extremes=thorough)

    @cached_property
    def _machine(self) -> Machine:
        return lower(self.rules if self.thorough else without_messages_or_invariants(self.rules), words=self.thorough)

    @cached_property
    def native(self) -> BotLibrary | None:
        with suppress(NativeUnavailable):
            return BotLibrary(self._machine, Effort.SOME) if self.thorough else None
        return None

    @cached_property
    def live(self) -> ModuleType:
        """The Python engine for going through a game move by move."""
        return python_module(self._machine if self.thorough else lower(self.rules))

    @cached_property
    def _python(self) -> Rules:
        return for_bots(self._machine)

    def run(self, lineup: Lineup) -> tuple[RuleError | None, Cells]:
        """Play a game, and return any error that it met and the state that it ended in."""
        batch = Batch(lineup.bots, SEED, lineup.number, 1, lineup.max_rounds, self.thorough)
        error, cells = _on_c(self.native, batch) if self.native else on_python(self._python, batch)
        return None if error and error.code == ABANDONED else error, cells

    def play(self, lineup: Lineup) -> GameResult:
        error, cells = self.run(lineup)
        [rounds] = cells(r.ROUND)
        [moves] = cells(MOVES)
        [turn_moves] = cells(TURN_MOVES)
        won = any(cells(n.Field("winners", (), r.ROUND.type)))
        [work] = cells(SPENT)
        noted = [probe for probe, field in self.probes.fields.items() if cells(field)[0]]
        return GameResult(lineup, error, won, rounds, moves, turn_moves, work, cells(self.marks.field), noted)


Cells = Callable[[n.Field], Sequence[int]]


def without_messages_or_invariants(rules: r.Rules) -> r.Rules:
    steps, phases = (
        {name: without_words(part) for name, part in group.items()} for group in (rules.steps, rules.phases)
    )
    return replace(rules, steps=steps, phases=phases, invariants=())  # type: ignore[arg-type]


def for_bots(machine: Machine) -> Rules:
    rules: Rules = execute(print_python_for_bots(machine)).RULES
    return rules


def _on_c(library: BotLibrary, batch: Batch) -> tuple[RuleError | None, Cells]:
    memory = library.memory()
    error = None
    try:
        library.play(batch, memory)
    except RuleError as met:
        error = met
    return error, lambda field: memory[library.places[field.name]]


def on_python(
    rules: Rules, batch: Batch, prepare: Callable[[BaseState], None] | None = None
) -> tuple[RuleError | None, Cells]:
    state = rules.state()
    error = None
    try:
        state = rules.new_state(len(batch.bots), batch.seed, batch.first, batch.check_invariants)
        if prepare:
            prepare(state)
        play_out(rules, state, batch)
    except RuleError as met:
        error = met
    fields = {field.name: field for field in rules.layout}
    return error, lambda field: list(fields[field.name].cells(state))
