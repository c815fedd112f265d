"""Work out exact odds by running a plan on every position that it can reach at once, each with its chance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from operator import sub, truediv
from typing import Any

from rulec.ir.types import ListOf, Number
from rulec.odds.chain import Chain, Chances, Pass, Position, TooManyCases
from rulec.odds.layouts import Layout, Layouts, UntrackedCell
from rulec.odds.plan import FALL_THROUGH, Branch, Fields, Piece, Plan, Planner, Repeat, Scope
from rulec.odds.symbols import Region, Symbol, concrete
from rulec.runtime.rules import BaseState, Rules

CELLS_PER_UNIT = 6  # of a position, which cost as much to load and save as a piece does to run
RESTART = 1000  # units
SAMPLE = 20  # positions, from which the cost of a piece is foreseen
MAX_ITEMS = 100_000
MAX_NARROW_PASSES = 6  # passes in a row that hold for one position alone, before symbols are given up
Ended = dict[int, Chances]  # by the way out


@dataclass
class _LoopCache:
    chain: Chain
    lists: dict[Any, int]  # each list that a position has held, with the number that stands for it
    writes: Fields
    narrow: int = 0
    latest: tuple[Chances, Chances] | None = None  # where it started and ended


class Enumerator:
    def __init__(
        self,
        planner: Planner,
        rules: Rules,
        functions: Mapping[str, Callable[..., Any]],
        fractions: bool,
    ):
        self.planner = planner
        self.functions = functions
        self.fractions = fractions
        self.layouts = Layouts(rules)
        self.ratio: Callable[[int, int], Any] = Fraction if fractions else truediv
        self.s: Any = None
        self.left = 0
        self._tracing = False
        self._loops: dict[tuple[Repeat, str], _LoopCache] = {}
        self._rolls: dict[tuple[Repeat, Any], Ended] = {}

    def outcomes(
        self, new_state: Callable[[], Any], result: Callable[[BaseState], tuple[int, int]], budget: int
    ) -> Chances:
        """Raise TooManyCases past the budget, whose unit is one run of a piece on a small position, or the like."""
        planner = self.planner
        self.left = budget
        while True:
            self.s = s = new_state()
            s.ratio = self.ratio
            self._tracing = False
            self._rolls.clear()
            if self.functions[planner.opening](s) != FALL_THROUGH:
                return {result(s): self.ratio(1, 1)}
            self.layouts.guard(s, planner.writes)
            try:
                start = {self._layout(planner.start, planner.writes).save(s): self.ratio(1, 1)}
                ended = self._run(planner.plan, start, planner.writes)
                break
            except UntrackedCell as cell:
                self.spend(RESTART)
                self._loops = {key: loop for key, loop in self._loops.items() if cell.args[0] not in loop.writes}
        totals: Chances = defaultdict(int)
        for values, chance in (pair for chances in ended.values() for pair in chances.items()):
            self._layout(planner.result, planner.writes).load(s, values)
            totals[result(s)] += chance
        return totals

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooManyCases

    def _layout(self, live: Fields, changing: Fields) -> Layout:
        return self.layouts.of(live & changing)

    def _run(self, plan: Plan, chances: Chances, changing: Fields) -> Ended:
        """Run a plan on all the positions. They differ only in the `changing` fields; the rest stays in the state."""
        ended: Ended = {}
        for part in plan:
            if not chances:
                break
            match part:
                case Piece():
                    after = self._run_piece(part, chances, changing)
                case Branch():
                    after = self._run_branch(part, chances, changing)
                case Scope():
                    after = self._run(part.body, chances, changing)
                    _merge(after, {FALL_THROUGH: after.pop(part.label, {})})
                case Repeat():
                    after = (self._run_each if part.items else self._run_loop)(part, chances, changing)
            chances = after.pop(FALL_THROUGH, {})
            _merge(ended, after)
        return ended | {FALL_THROUGH: chances}

    def _run_piece(self, piece: Piece, chances: Chances, changing: Fields) -> Ended:
        s = self.s
        function = self.functions[piece.function]
        layout = self._layout(piece.start, changing)
        load = layout.load
        price = (1 + len(layout.fields) // CELLS_PER_UNIT) * (4 if self._tracing else 1) * (6 if self.fractions else 1)
        affordable = self.left // price
        ended: Ended = {}
        way = -1
        out = {}
        save = None
        runs = 0
        for done, (values, chance) in enumerate(chances.items()):
            if done == SAMPLE and runs * len(chances) > 2 * SAMPLE * affordable:  # no need to spend it all to know
                raise TooManyCases
            runs += 1
            s.work = 0
            if piece.draws:
                s.first_path(chance)
            while True:
                load(s, values)
                if (label := function(s)) != way:
                    way = label
                    out = ended.setdefault(label, {})
                    save = self._layout(piece.ends[label], changing).save
                after = save(s)  # type: ignore[misc]
                out[after] = out.get(after, 0) + (s.chance if piece.draws else chance)
                if not (piece.draws and s.next_path(chance)):
                    break
                if (runs := runs + 2) > affordable:
                    break
            if runs > affordable:
                break
        self.spend(runs * price)
        return ended

    def _run_branch(self, branch: Branch, chances: Chances, changing: Fields) -> Ended:
        s = self.s
        holds = self.functions[branch.condition]
        layout = self._layout(branch.start, changing)
        load = layout.load
        self.spend(len(chances) * (len(layout.fields) // CELLS_PER_UNIT))
        sides: tuple[Chances, Chances] = {}, {}
        for values, chance in chances.items():
            load(s, values)
            sides[0 if holds(s) else 1][values] = chance
        ended: Ended = {}
        for plan, side in zip((branch.then, branch.otherwise), sides, strict=True):
            _merge(ended, self._run(plan, self._in_start_layout(side, branch.start, plan, changing), changing))
        return ended

    def _in_start_layout(self, chances: Chances, live: Fields, plan: Plan, changing: Fields) -> Chances:
        """Convert positions to the layout that the plan starts with."""
        first = plan[0]
        assert isinstance(first, Piece)
        before = self._layout(live, changing)
        after = self._layout(first.start, changing)
        moved = defaultdict[Any, Any](int)
        if before is after:
            return chances
        for values, chance in chances.items():
            before.load(self.s, values)
            moved[after.save(self.s)] += chance
        return moved

    def _leave(self, loop: Repeat, inner: Ended, around: Any, chance: Any, changing: Fields, ended: Ended) -> None:
        """Join what a loop has changed to the position that it started from, and add the result to `ended`."""
        s = self.s
        load_around = self._layout(loop.start, changing).load
        for label, chances in inner.items():
            load = self._layout(loop.ends[label], loop.writes).load
            save = self._layout(loop.ends[label], changing).save
            out = ended.setdefault(label, {})
            load_around(s, around)
            for values, odds in chances.items():
                load(s, values)
                after = save(s)
                out[after] = out.get(after, 0) + chance * odds
            self.spend(len(chances))

    # Loops over items

    def _run_each(self, loop: Repeat, chances: Chances, changing: Fields) -> Ended:
        """Run a loop over items. One over dice depends on little, so it is worked out once for each case."""
        s = self.s
        ended = Ended()
        load = self._layout(loop.start, changing).load
        depends = self._layout(loop.reads, self.planner.writes)
        for values, chance in chances.items():
            load(s, values)
            if not loop.over_dice:
                inner = self._through_items(loop)
            elif (inner := self._rolls.get(key := (loop, concrete(depends.save(s))))) is None:  # type: ignore[assignment]
                depends.load(s, key[1])
                inner = self._rolls[key] = self._through_items(loop)
            self._leave(loop, inner, values, chance, changing, ended)
        return ended

    def _through_items(self, loop: Repeat) -> Ended:
        s = self.s
        own = loop.writes - set(loop.targets)
        items = list(islice(self.functions[loop.items or ""](s), MAX_ITEMS + 1))
        if len(items) > MAX_ITEMS:
            raise TooManyCases
        chances = {self._layout(loop.head, own).save(s): self.ratio(1, 1)}
        ended = Ended()
        for at in range(0, len(items), len(loop.targets)):
            for target, item in zip(loop.targets, items[at : at + len(loop.targets)], strict=True):
                setattr(s, self.layouts.attributes[target.name], item)
            after = self._run(loop.body, self._in_start_layout(chances, loop.head, loop.body, own), own)
            chances = after.pop(FALL_THROUGH)
            _merge(ended, after)
        head = self._layout(loop.head, own)
        out = self._layout(loop.ends[FALL_THROUGH], own)
        for values, chance in chances.items():
            head.load(s, values)
            _merge(ended, {FALL_THROUGH: {out.save(s): chance}})
        return ended

    # Loops that go on until something happens

    def _run_loop(self, loop: Repeat, chances: Chances, changing: Fields) -> Ended:
        """Run a loop until it exits, taking together the positions that agree on all that it leaves alone."""
        s = self.s
        load = self._layout(loop.start, changing).load
        own = self._layout(loop.head, loop.writes)
        around = self._layout(loop.start, changing - loop.writes)
        groups: dict[Any, tuple[Any, Chances]] = {}
        for values, chance in chances.items():
            load(s, values)
            groups.setdefault(around.save(s), (values, defaultdict(int)))[1][concrete(own.save(s))] += chance
        ended: Ended = {}
        for values, starts in groups.values():
            load(s, values)
            known = self._loop_cache(loop, own)
            numbered = {_numbered(start, known.lists, FALL_THROUGH): chance for start, chance in starts.items()}
            if known.latest is None or known.latest[0] != numbered:
                known.latest = numbered, known.chain.ends(numbered)
            inner: Ended = {}
            lists = list(known.lists)
            for position, chance in known.latest[1].items():
                own.load(s, _unnumbered(position, own, lists))
                _merge(inner, {position[-1]: {self._layout(loop.ends[position[-1]], loop.writes).save(s): chance}})
            self._leave(loop, inner, values, 1, changing, ended)
        return ended

    def _loop_cache(self, loop: Repeat, own: Layout) -> _LoopCache:
        """Return what has been learnt about a loop, which holds for as long as all that it only reads is the same."""

        def spend(work: int) -> None:
            self.spend(work * (60 if self.fractions else 1))

        counted = (*(int(isinstance(field.type, Number)) for field in own.fields), 0)
        fresh: _LoopCache = _LoopCache(
            Chain(lambda position: self._one_pass(loop, own, fresh, position), counted, spend), {}, loop.writes
        )
        if self._tracing:
            return fresh
        return self._loops.setdefault(
            (loop, self.layouts.cache_key(self.s, loop.reads & loop.head, loop.writes)), fresh
        )

    def _one_pass(self, loop: Repeat, own: Layout, known: _LoopCache, position: Position) -> Pass:
        s = self.s
        counted = known.chain.counted
        values = _unnumbered(position, own, list(known.lists))
        region = None if self._tracing or known.narrow > MAX_NARROW_PASSES else Region(position)
        if region:
            values = tuple(
                region.symbol(u, 0) if c else v for u, c, v in zip(region.units, counted, values, strict=False)
            )
        outer = self._tracing
        self._tracing = self._tracing or region is not None
        ended = self._run(
            loop.body, self._in_start_layout({values: self.ratio(1, 1)}, loop.head, loop.body, loop.writes), loop.writes
        )
        self._tracing = outer
        changes: Chances = defaultdict(int)
        for label, chances in ended.items():
            left = own if label == FALL_THROUGH else self._layout(loop.ends[label], loop.writes)
            as_they_are = left is own and not (outer or region or known.lists)
            for after, chance in chances.items():
                if as_they_are:
                    changes[(*map(sub, after, position), label)] += chance
                    continue
                if left is not own:
                    own.load(s, values)
                    left.load(s, after)
                    after = own.save(s)
                after = tuple(map(_shifted, after, values)) if region else concrete(after)
                changes[tuple(map(sub, _numbered(after, known.lists, label), position))] += chance
        if region is None:
            return Pass(list(changes.items()))
        least, most, sums = region.bounds()
        for at in (at for at, is_number in enumerate(counted) if not is_number):
            least[at] = most[at] = position[at]
        known.narrow = known.narrow + 1 if least == most else -MAX_ITEMS
        return Pass(list(changes.items()), least, most, sums)


def _shifted(after: Any, before: Any) -> Any:
    """Return a variable's new value. Unless it is the old one plus a constant, pin the region to both values."""
    if type(before) is Symbol and type(after) is Symbol and after.weights == before.weights:
        return after.value
    concrete(before)
    return concrete(after)


def _numbered(values: tuple[Any, ...], lists: dict[Any, int], label: int) -> Position:
    if tuple in map(type, values):
        values = tuple(lists.setdefault(value, len(lists)) if type(value) is tuple else value for value in values)
    return (*values, label)


def _unnumbered(position: Position, layout: Layout, lists: list[Any]) -> tuple[Any, ...]:
    pairs = zip(layout.fields, position, strict=False)
    return tuple(lists[value] if isinstance(field.type, ListOf) else value for field, value in pairs)


def _merge(into: Ended, more: Ended) -> None:
    for label, chances in more.items():
        out = into.setdefault(label, {})
        for values, chance in chances.items():
            out[values] = out.get(values, 0) + chance
