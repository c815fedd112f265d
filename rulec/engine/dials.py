"""A native build with numbers that its caller sets and reads, so that one build plays many versions of a bot."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from dataclasses import replace

from rulec.analysis.pruning import with_only
from rulec.engine.counting import Counts
from rulec.engine.native import BotLibrary
from rulec.engine.toolchain import Effort
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import NUMBER, Kind, Number
from rulec.lower import machine as m
from rulec.lower.lowering import lower
from rulec.runtime.batch import Batch
from rulec.source import BUILT_IN


class Dials:
    """An array of numbers that a game may read and write, and that no new game resets."""

    def __init__(self, size: int, values: Number = NUMBER, rows: tuple[Kind, ...] = ()) -> None:
        self.kind = Kind("Dial", tuple(map(str, range(max(1, size)))))
        self.field = n.Field(m.DIALS, (*rows, self.kind), values, built_in=True)

    def at(self, place: int, *row: n.Expr) -> n.Read:
        return build.read(self.field, *row, n.Const(BUILT_IN, self.kind, place))


class DialledGame:
    """Plays games between some of the strategies of rules that use `dials`. It takes no measures."""

    def __init__(
        self, rules: r.Rules, dials: Dials, bots: Sequence[str], hurried: bool = False, counting: bool = False
    ) -> None:
        bare = replace(with_only(rules, bots), scratch=(*rules.scratch, dials.field), invariants=())
        self._machine = lower(bare, words=False)
        self._library = BotLibrary(self._machine, Effort.SOME if hurried else Effort.MOST, counting=counting)
        self._place = self._library.places[m.DIALS]

    def count(self, batch: Batch) -> tuple[array[int], Counts]:
        """Play a batch with the dials at 0, and return its rows and its choices. The build must be `counting`."""
        counts = Counts(self._machine)
        return self._library.play(batch, counts=counts.numbers), counts

    def play(self, batch: Batch, dials: array[int]) -> array[int]:
        """Play a batch and return its rows. `dials` is left as the games left it, also at a rule error."""
        game = self._library.memory()
        words = memoryview(game).cast("B").cast("q")[self._place][: len(dials)]
        words[:] = dials
        try:
            return self._library.play(batch, game)
        finally:
            memoryview(dials)[:] = words
