"""The dice that a game needs, from the rolls that its rules can still reach."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from itertools import product
from typing import NamedTuple

from rulec.engine.examples import ExampleRunner
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, NUMBER, ListOf, Number
from rulec.ir.walk import bare, children, mentions, walk
from rulec.runtime.errors import RuleError

MANY = 100  # dice, or sides that one die may have. Beyond this, nothing useful is known
DEEPEST = 40
Ranges = frozenset[Number]  # a number lies in one of them
Bindings = Mapping[int, Ranges]  # by a local's slot


class Dice(NamedTuple):
    sides: tuple[int, ...]  # several if a roll's dice vary, and none if they cannot be worked out
    most: int | None  # the most that lie on the table together, if there is a limit


class _Roll(NamedTuple):
    sides: frozenset[int]
    most: int
    kept_in: n.Field | None


def dice_needed(runner: ExampleRunner) -> list[Dice]:
    """List the dice by their sides. Rolls that are kept, such as each side's in a battle, lie on the table together."""
    play = _Play(runner)
    rolls = [list(play.rolls(host.body, host, 1)) for host in play.hosts]
    sorts: list[frozenset[int]] = []
    for roll in (roll for own in rolls for roll in own):
        alike = [sort for sort in sorts if sort & roll.sides or sort == roll.sides]
        sorts = [sort for sort in sorts if sort not in alike] + [roll.sides.union(*alike)]
    needed = []
    for sort in sorted(sorts, key=sorted):
        kept: Counter[n.Field | None] = Counter()
        most = 0
        for own in rolls:
            alike_rolls = [roll for roll in own if roll.sides & sort or roll.sides == sort]
            most = max(most, sum(roll.most for roll in alike_rolls if not roll.kept_in))
            for roll in (roll for roll in alike_rolls if roll.kept_in):
                kept[roll.kept_in] = max(kept[roll.kept_in], roll.most)
        if most := max(most, kept.total()):
            needed.append(Dice(tuple(sorted(sort)), most if most < MANY else None))
    return needed


class _Play:
    """The steps that can run, and bounds on the numbers in them."""

    def __init__(self, runner: ExampleRunner) -> None:
        self._runner = runner
        self._rules = rules = runner.ir
        self._sources: dict[n.Field | int, list[n.Source]] = {}  # all that a field or a local's slot is ever given
        self._open: set[n.Field | int] = set()
        self._known: dict[n.Field | int, Ranges] = {}
        self._depth = 0
        self.hosts: list[r.Step | r.Hook] = []
        names = [name for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
        names += [phase.name for phase in rules.any_time_phases]
        for state in rules.state.values():
            self._sources[state.field] = [state.initial]
        for name in names:
            for part in self._reached(rules.declaration(name)):
                self._note(part)
                if isinstance(part, n.Run) and part.name not in names:
                    names.append(part.name)

    def _reached(self, node: n.Node) -> Iterator[n.Node]:
        yield node
        for child in self._branches(node):
            yield from self._reached(child)

    def _branches(self, node: n.Node) -> Iterable[n.Node]:
        """List a node's parts, but for a branch that a setting has switched off."""
        if isinstance(node, n.If | n.Conditional) and len(values := self._constants(node.condition)) == 1:
            taken = node.then if values.pop() else node.otherwise
            return taken if isinstance(taken, tuple) else [taken]
        return children(node)

    def _note(self, part: n.Node) -> None:
        given: Iterable[tuple[n.Field | int, n.Source]] = ()
        match part:
            case r.Step() | r.Hook():
                self.hosts.append(part)
            case n.Let(local=local) | n.Assign(target=n.Local() as local):
                given = [(local.slot, part.value)]
            case n.Assign(target=n.Read(field=field)):
                given = [(field, part.value)]
            case n.Clause():
                given = [(local.slot, part.source) for local in part.locals]
            case n.Run():
                parameters = self._rules.declaration(part.name).parameters
                given = [(local.slot, value) for local, value in zip(parameters, part.arguments, strict=True)]
        for holder, source in given:
            self._sources.setdefault(holder, []).append(source)

    def rolls(self, nodes: Iterable[n.Node], host: n.Node, times: int, kept: n.Field | None = None) -> Iterator[_Roll]:
        for node in nodes:
            if isinstance(node, n.Op) and node.operator is Operator.ROLL:
                count, sides = (self._ranges(argument, {}) for argument in node.arguments)
                faces = frozenset(each.low for each in sides if each.low == each.high)
                most = min(MANY, times * max(0, _hull(count).high))
                yield _Roll(faces if len(faces) == len(sides) else frozenset(), most, kept)
            elif isinstance(node, n.If):
                ways = [[part for part in way if part in self._branches(node)] for way in (node.then, node.otherwise)]
                first, second = (list(self.rolls(way, host, times)) for way in ways)
                yield from self.rolls([node.condition], host, times)
                yield from _either(first, second)
            elif isinstance(node, n.Fold):
                outer, *inner = node.clauses
                yield from self.rolls([outer.source], host, times, kept)
                yield from self.rolls([outer.condition, *inner, node.element], host, times * self._repeats(node), kept)
            else:
                yield from self.rolls(self._branches(node), host, times, _kept_in(node, host) or kept)

    def _repeats(self, fold: n.Fold) -> int:
        source = fold.clauses[0].source
        if not isinstance(source, n.Range) or fold.clauses[1:]:
            return MANY
        values = _hull(self._ranges(source, {}))
        return min(MANY, values.high - values.low + 1)

    def _constants(self, e: n.Node) -> set[int]:
        """Give the values, over the numbers of players, of what needs no game. Anything else has none."""
        if isinstance(e, n.Const):
            return {e.value}
        if isinstance(e, n.Op) and e.operator.facts.evaluate:
            each = [self._constants(argument) for argument in e.arguments]
            if all(len(values) == 1 for values in each):
                return {int(e.operator.facts.evaluate(*(values.pop() for values in each)))}
        is_plain = isinstance(e, n.Call) and not e.arguments and (e.type is BOOL or isinstance(e.type, Number))
        if isinstance(e, n.Call) and is_plain and self._runner.effects.of(e).reads <= {self._rules.seating.seats}:
            with suppress(RuleError, KeyError):
                return {int(self._runner.value(e.name, players)) for players in self._rules.seating.counts}
        return set()

    def _ranges(self, e: n.Source, bound: Bindings) -> Ranges:
        type_ = getattr(e, "type", None)
        unknown = frozenset([type_ if isinstance(type_, Number) else NUMBER])
        if self._depth > DEEPEST or not (isinstance(type_, Number) or isinstance(e, n.Range)):
            return unknown
        self._depth += 1
        found = self._worked_out(e, bound)
        self._depth -= 1
        return unknown if not found else found if len(found) < MANY else frozenset([_hull(found)])

    def _worked_out(self, e: n.Source, bound: Bindings) -> Ranges | None:
        if values := self._constants(e):
            return frozenset(Number(value, value) for value in values)
        match e:
            case n.Range():
                low, high = (_hull(self._ranges(end, bound)) for end in (e.low, e.high))
                return frozenset([Number(min(low.low, high.high), high.high)])
            case n.Narrow():
                return self._ranges(bare(e), bound)
            case n.Local():
                return bound.get(e.slot) or self._held_by(e.slot)
            case n.Read():
                return self._held_by(e.field)
            case n.Call():
                rule = self._rules.rules[e.name]
                given = {p.slot: self._ranges(x, bound) for p, x in zip(rule.parameters, e.arguments, strict=True)}
                return self._ranges(rule.body, given)
            case n.Conditional():
                ways = (way for way in (e.then, e.otherwise) if way in self._branches(e))
                return frozenset(each for way in ways for each in self._ranges(way, bound))
            case n.Table():
                return frozenset(each for row in e.rows for each in self._ranges(row.value, bound))
            case n.Op(operator=operator) if operator.facts.narrowed:
                if all(isinstance(argument.type, Number) for argument in e.arguments):
                    cases = product(*(self._ranges(argument, bound) for argument in e.arguments))
                    results = (operator.facts.narrowed(*case) for case in cases)
                    return frozenset(each if isinstance(each, Number) else NUMBER for each in results)
        return None

    def _held_by(self, holder: n.Field | int) -> Ranges | None:
        if holder in self._open:  # it is worked out from itself, as a running total is
            return None
        if holder not in self._known:
            self._open.add(holder)
            sources = self._sources.get(holder, [])
            self._known[holder] = frozenset(each for source in sources for each in self._ranges(source, {}))
            self._open.remove(holder)
        return self._known[holder]


def _hull(ranges: Ranges) -> Number:
    return reduce(lambda a, b: Number(min(a.low, b.low), max(a.high, b.high)), ranges)


def _either(first: list[_Roll], second: list[_Roll]) -> list[_Roll]:
    """Of two branches only one runs, so each sort of die is needed as often as the greedier one rolls it."""
    totals: list[Counter[tuple[frozenset[int], n.Field | None]]] = [Counter(), Counter()]
    for total, rolls in zip(totals, (first, second), strict=True):
        for roll in rolls:
            total[roll.sides, roll.kept_in] += roll.most
    return [_Roll(sides, count, kept) for (sides, kept), count in (totals[0] | totals[1]).items()]


def _kept_in(statement: n.Node, host: n.Node) -> n.Field | None:
    """Find the list in the state that is given a statement's value, at once or by way of a local."""
    if isinstance(statement, n.Let):
        later = (part for part in walk(host) if isinstance(part, n.Assign) and mentions(part.value, statement.local))
        return next(filter(None, (_kept_in(part, host) for part in later)), None)
    if isinstance(statement, n.Assign) and isinstance(target := statement.target, n.Read):
        return target.field if isinstance(target.type, ListOf) and isinstance(target.type.item, Number) else None
    return None
