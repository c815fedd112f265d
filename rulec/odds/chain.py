"""Where a loop ends up: the chance of each way out, from the chances of one pass."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from operator import add, le, mul
from typing import Any, NamedTuple

Position = tuple[int, ...]  # the last number is 0 inside the loop, or else the way out
Chances = dict[Any, Any]
MAX_STORED = 300_000
MAX_REGIONS = 2000


class TooManyCases(Exception):
    """There are too many cases to go through."""


class Pass(NamedTuple):
    """What one pass adds to a position, with its chance, and the region in which that holds."""

    changes: Sequence[tuple[Position, Any]]
    least: Sequence[float] = ()
    most: Sequence[float] = ()
    sums: Sequence[tuple[Position, float, float]] = ()


class Chain:
    def __init__(self, work_out: Callable[[Position], Pass], counted: Position, spend: Callable[[int], None]) -> None:
        """Set up a chain. `counted` is 1 for each numeric variable; in a battle, their sum falls with every loss."""
        self.work_out = work_out
        self.counted = counted
        self.spend = spend
        self.known: list[tuple[Any, ...]] = []

    def _steps(self, position: Position) -> tuple[list[tuple[Position, Any, int]], bool]:
        """Return a position's non-zero changes, and whether the sum always falls.

        Each change comes with its chance, and with what it adds to the sum.
        """
        for at, (least, most, sums, steps, falls) in enumerate(self.known):
            inside = all(map(le, least, position)) and all(map(le, position, most))
            if inside and (not sums or all(low <= sum(map(mul, w, position)) <= high for w, low, high in sums)):
                if at:
                    self.known.insert(0, self.known.pop(at))
                    self.spend(at // 4)
                return steps, falls
        one = self.work_out(position)
        moving = [(change, chance) for change, chance in one.changes if any(change)]
        if not moving:
            raise TooManyCases
        total = sum(chance for _, chance in moving) if len(moving) < len(one.changes) else 1
        steps = [(change, chance / total, sum(map(mul, self.counted, change))) for change, chance in moving]
        falls = all(added < 0 or change[-1] for change, _, added in steps)
        if one.least != one.most:
            self.known[:] = [(one.least, one.most, one.sums, steps, falls), *self.known[:MAX_REGIONS]]
        return steps, falls

    def ends(self, starts: Chances) -> Chances:
        """Return the chance of each position in which the loop ends.

        The largest sum goes first, so each position is taken once and none is kept. If a sum does not fall, the rest is
        solved by elimination.
        """
        ended: Chances = defaultdict(int)
        levels: dict[int, Chances] = {}
        for position, chance in starts.items():
            levels.setdefault(sum(map(mul, self.counted, position)), defaultdict(int))[position] = chance
        waiting = sorted(-level for level in levels)
        while waiting:
            level = -heappop(waiting)
            here = levels[level]
            work = 0
            while here:
                position, chance = here.popitem()
                steps, falls = self._steps(position)
                if not falls:
                    here[position] = chance
                    return self._by_elimination({p: c for rest in levels.values() for p, c in rest.items()}, ended)
                for change, odds, fall in steps:
                    if change[-1]:
                        there = ended
                    elif (there := levels.get(level + fall)) is None:  # type: ignore[assignment]
                        there = levels[level + fall] = defaultdict(int)
                        heappush(waiting, -level - fall)
                    there[tuple(map(add, position, change))] += chance * odds
                work += len(steps)
            del levels[level]
            self.spend(work // 2)
        return ended

    def _by_elimination(self, starts: Chances, ended: Chances) -> Chances:
        """Remove one position at a time, sending whatever led to it on to where it leads. This allows for cycles."""
        onward: dict[Position, Chances] = {}
        sources: dict[Position, set[Position]] = defaultdict(set)
        order: list[Position] = []
        stack = [(position, False) for position in starts]
        while stack:
            position, finished = stack.pop()
            if finished:
                order.append(position)
            elif position not in onward and not position[-1]:
                onward[position] = {tuple(map(add, position, c)): odds for c, odds, _ in self._steps(position)[0]}
                stack += [(position, True), *((there, False) for there in onward[position])]
                for there in onward[position]:
                    sources[there].add(position)
                self.spend(2 * len(onward[position]))
                if len(onward) > MAX_STORED:
                    raise TooManyCases
        held: Chances = defaultdict(int, starts)
        for position in reversed(order):
            ways = onward.pop(position)
            if ways.pop(position, None) is not None:
                if not ways:
                    raise TooManyCases
                total = sum(ways.values())
                ways = {there: odds / total for there, odds in ways.items()}
            chance = held.pop(position, 0)
            for there, odds in ways.items():
                (ended if there[-1] else held)[there] += chance * odds
            for source in sources.pop(position, set()) & onward.keys():
                through = onward[source].pop(position)
                for there, odds in ways.items():
                    onward[source][there] = onward[source].get(there, 0) + through * odds
                    sources[there].add(source)
                self.spend(len(ways))
        return ended
