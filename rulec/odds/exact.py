"""Follows a plan with every position that it can reach at once, each with its chance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from operator import sub, truediv
from typing import Any

from rulec.ir.types import ListOf, Number
from rulec.odds.chain import Chain, Chances, OutOfReach, Pass, Position
from rulec.odds.layouts import Layout, Layouts, Untracked
from rulec.odds.plan import ON, Fields, Fork, Piece, Plan, Planner, Repeat, Scope
from rulec.odds.symbols import Region, Symbol, plain
from rulec.runtime.rules import Rules

EFFORT = 12_000_000  # runs of a piece, or the like
MOST_ITEMS = 100_000
PATIENCE = 6  # passes in a row that hold for one position alone, before symbols are given up
Ended = dict[int, Chances]  # by the way out


@dataclass
class _Loop:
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
        effort: float,
    ):
        self.planner = planner
        self.functions = functions
        self.fractions = fractions
        self.layouts = Layouts(rules)
        self.ratio: Callable[[int, int], Any] = Fraction if fractions else truediv
        self.s: Any = None
        self.left = self.effort = int(EFFORT * effort)
        self._tracing = False
        self._loops: dict[tuple[Repeat, str], _Loop] = {}
        self._rolls: dict[tuple[Repeat, Any], Ended] = {}

    def outcomes(self, new_state: Callable[[], Any], result: Callable[[Any], Any]) -> Chances:
        planner = self.planner
        self.left = self.effort
        while True:
            self.s = s = new_state()
            s.ratio = self.ratio
            self._tracing = False
            self._rolls.clear()
            if self.functions[planner.opening](s) != ON:
                return {result(s): self.ratio(1, 1)}
            self.layouts.guard(s, planner.writes)
            try:
                start = {self._layout(planner.start, planner.writes).save(s): self.ratio(1, 1)}
                ended = self._run(planner.plan, start, planner.writes)
                break
            except Untracked as cell:
                self._loops = {key: loop for key, loop in self._loops.items() if cell.args[0] not in loop.writes}
        totals: Chances = defaultdict(int)
        for values, chance in (pair for chances in ended.values() for pair in chances.items()):
            self._layout(planner.result, planner.writes).load(s, values)
            totals[result(s)] += chance
        return totals

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfReach

    def _layout(self, live: Fields, changing: Fields) -> Layout:
        return self.layouts.of(live & changing)

    def _run(self, plan: Plan, chances: Chances, changing: Fields) -> Ended:
        """Only what is `changing` differs between the positions. The rest stays in the state."""
        ended: Ended = {}
        for part in plan:
            if not chances:
                break
            match part:
                case Piece():
                    after = self._piece(part, chances, changing)
                case Fork():
                    after = self._fork(part, chances, changing)
                case Scope():
                    after = self._run(part.body, chances, changing)
                    _merge(after, {ON: after.pop(part.label, {})})
                case Repeat():
                    after = (self._each if part.items else self._loop)(part, chances, changing)
            chances = after.pop(ON, {})
            _merge(ended, after)
        return ended | {ON: chances}

    def _piece(self, piece: Piece, chances: Chances, changing: Fields) -> Ended:
        s = self.s
        function = self.functions[piece.function]
        load = self._layout(piece.start, changing).load
        ended: Ended = {}
        way = -1
        out = {}
        save = None
        runs = len(chances)
        for values, chance in chances.items():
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
                if (runs := runs + 2) > self.left:
                    raise OutOfReach
        self.spend(runs * (4 if self._tracing else 1) * (6 if self.fractions else 1))
        return ended

    def _fork(self, fork: Fork, chances: Chances, changing: Fields) -> Ended:
        s = self.s
        holds = self.functions[fork.condition]
        load = self._layout(fork.start, changing).load
        sides: tuple[Chances, Chances] = {}, {}
        for values, chance in chances.items():
            load(s, values)
            sides[0 if holds(s) else 1][values] = chance
        ended: Ended = {}
        for plan, side in zip((fork.then, fork.otherwise), sides, strict=True):
            _merge(ended, self._run(plan, self._moved(side, fork.start, plan, changing), changing))
        return ended

    def _moved(self, chances: Chances, live: Fields, plan: Plan, changing: Fields) -> Chances:
        """In the layout that the plan starts with."""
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
        """Joins what a loop has changed to the position that it started from."""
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

    def _each(self, loop: Repeat, chances: Chances, changing: Fields) -> Ended:
        """What a handful of dice comes to depends on little, so it is worked out once for each case."""
        s = self.s
        ended = Ended()
        load = self._layout(loop.start, changing).load
        depends = self._layout(loop.reads, self.planner.writes)
        for values, chance in chances.items():
            load(s, values)
            if not loop.over_dice:
                inner = self._through_items(loop)
            elif (inner := self._rolls.get(key := (loop, plain(depends.save(s))))) is None:  # type: ignore[assignment]
                depends.load(s, key[1])
                inner = self._rolls[key] = self._through_items(loop)
            self._leave(loop, inner, values, chance, changing, ended)
        return ended

    def _through_items(self, loop: Repeat) -> Ended:
        s = self.s
        own = loop.writes - set(loop.targets)
        items = list(islice(self.functions[loop.items or ""](s), MOST_ITEMS + 1))
        if len(items) > MOST_ITEMS:
            raise OutOfReach
        chances = {self._layout(loop.head, own).save(s): self.ratio(1, 1)}
        ended = Ended()
        for at in range(0, len(items), len(loop.targets)):
            for target, item in zip(loop.targets, items[at : at + len(loop.targets)], strict=True):
                setattr(s, self.layouts.attributes[target.name], item)
            after = self._run(loop.body, self._moved(chances, loop.head, loop.body, own), own)
            chances = after.pop(ON)
            _merge(ended, after)
        head = self._layout(loop.head, own)
        out = self._layout(loop.ends[ON], own)
        for values, chance in chances.items():
            head.load(s, values)
            _merge(ended, {ON: {out.save(s): chance}})
        return ended

    # Loops that go on until something happens

    def _loop(self, loop: Repeat, chances: Chances, changing: Fields) -> Ended:
        """Positions that agree on all that the loop leaves alone go through it together."""
        s = self.s
        load = self._layout(loop.start, changing).load
        own = self._layout(loop.head, loop.writes)
        around = self._layout(loop.start, changing - loop.writes)
        groups: dict[Any, tuple[Any, Chances]] = {}
        for values, chance in chances.items():
            load(s, values)
            groups.setdefault(around.save(s), (values, defaultdict(int)))[1][plain(own.save(s))] += chance
        ended: Ended = {}
        for values, starts in groups.values():
            load(s, values)
            known = self._known(loop, own)
            numbered = {_numbered(start, known.lists, ON): chance for start, chance in starts.items()}
            if known.latest is None or known.latest[0] != numbered:
                known.latest = numbered, known.chain.ends(numbered)
            inner: Ended = {}
            lists = list(known.lists)
            for position, chance in known.latest[1].items():
                own.load(s, _unnumbered(position, own, lists))
                _merge(inner, {position[-1]: {self._layout(loop.ends[position[-1]], loop.writes).save(s): chance}})
            self._leave(loop, inner, values, 1, changing, ended)
        return ended

    def _known(self, loop: Repeat, own: Layout) -> _Loop:
        """What was learnt about a loop holds for as long as all that it only reads is the same."""

        def spend(work: int) -> None:
            self.spend(work * (60 if self.fractions else 1))

        counted = (*(int(isinstance(field.type, Number)) for field in own.fields), 0)
        fresh: _Loop = _Loop(
            Chain(lambda position: self._one_pass(loop, own, fresh, position), counted, spend), {}, loop.writes
        )
        if self._tracing:
            return fresh
        return self._loops.setdefault(
            (loop, self.layouts.everything(self.s, loop.reads & loop.head, loop.writes)), fresh
        )

    def _one_pass(self, loop: Repeat, own: Layout, known: _Loop, position: Position) -> Pass:
        s = self.s
        counted = known.chain.counted
        values = _unnumbered(position, own, list(known.lists))
        region = None if self._tracing or known.narrow > PATIENCE else Region(position)
        if region:
            values = tuple(
                region.symbol(u, 0) if c else v for u, c, v in zip(region.units, counted, values, strict=False)
            )
        outer = self._tracing
        self._tracing = self._tracing or region is not None
        ended = self._run(
            loop.body, self._moved({values: self.ratio(1, 1)}, loop.head, loop.body, loop.writes), loop.writes
        )
        self._tracing = outer
        changes: Chances = defaultdict(int)
        for label, chances in ended.items():
            left = own if label == ON else self._layout(loop.ends[label], loop.writes)
            as_they_are = left is own and not (outer or region or known.lists)
            for after, chance in chances.items():
                if as_they_are:
                    changes[(*map(sub, after, position), label)] += chance
                    continue
                if left is not own:
                    own.load(s, values)
                    left.load(s, after)
                    after = own.save(s)
                after = tuple(map(_shifted, after, values)) if region else plain(after)
                changes[tuple(map(sub, _numbered(after, known.lists, label), position))] += chance
        if region is None:
            return Pass(list(changes.items()))
        least, most, sums = region.bounds()
        for at in (at for at, is_number in enumerate(counted) if not is_number):
            least[at] = most[at] = position[at]
        known.narrow = known.narrow + 1 if least == most else -MOST_ITEMS
        return Pass(list(changes.items()), least, most, sums)


def _shifted(after: Any, before: Any) -> Any:
    """A variable's new value. Unless it is the old one plus a constant, the region allows no other for either."""
    if type(before) is Symbol and type(after) is Symbol and after.weights == before.weights:
        return after.value
    plain(before)
    return plain(after)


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
