"""A condition for winning, taken apart into things that can be counted or ticked off."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rulec.analysis.effects import EffectFinder
from rulec.analysis.pruning import beneath
from rulec.engine.shapes import shape_of
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.operators import Operator
from rulec.ir.rules import ROUND
from rulec.ir.types import COUNT, NUMBER, Kind, Number, SetOf
from rulec.ir.walk import bare, mentions, substituted
from rulec.play.progress.labels import Labels, as_label
from rulec.play.progress.paths import opened
from rulec.play.progress.probes import Probes
from rulec.prose.english import Words
from rulec.prose.naming import WHETHER, capitalised
from rulec.runtime.sets import members_of

MOST_ITEMS = 8  # that are listed by name
MOST_RULES_OPENED = 200  # since each may call others more than once
OPPOSITES = {
    Operator.LESS: Operator.AT_LEAST,
    Operator.AT_MOST: Operator.MORE,
    Operator.MORE: Operator.AT_MOST,
    Operator.AT_LEAST: Operator.LESS,
    Operator.UNEQUAL: Operator.EQUAL,
    Operator.EQUAL: Operator.UNEQUAL,
}
MIRRORED = {
    Operator.LESS: Operator.MORE,
    Operator.AT_MOST: Operator.AT_LEAST,
    Operator.MORE: Operator.LESS,
    Operator.AT_LEAST: Operator.AT_MOST,
    Operator.EQUAL: Operator.EQUAL,
}
SPLITS = {*MIRRORED, Operator.AND, Operator.OR, Operator.SUBSET} - {Operator.EQUAL}


class Item(NamedTuple):
    name: str
    is_met: bool | None  # None where it is unknown
    tally: tuple[int, ...] = ()  # how many it has and needs, if it is itself a matter of counting


@dataclass(frozen=True)
class Part:
    """One thing that a way to win asks for."""

    label: str
    is_met: bool
    have: int | None = None  # None for what is simply so or not
    need: int | None = None  # None for a score
    falls: bool = False  # whether `have` must come down to `need`
    items: tuple[Item, ...] = ()
    is_shared: bool = False  # whether it is the same for all, as the round is
    is_rounds: bool = False
    is_alternative: bool = False  # to the part before it

    @property
    def is_score(self) -> bool:
        return self.have is not None and self.need is None


Ask = Callable[..., Any]  # gives a probe's value for one player in one position
Gauge = Callable[[Ask], list[Part] | None]  # None: this way is not open to the player


class Gauges:
    def __init__(self, probes: Probes, player: n.Local) -> None:
        self._probes = probes
        self._rules = probes.rules
        self._player = player
        self._labels = Labels(probes.rules, player)
        self._effects = EffectFinder(probes.rules)
        self._opened = 0

    def alternatives(self, e: n.Expr) -> Iterator[n.Expr]:
        """Yield the ways in which a condition can be met, each enough by itself."""
        match e := bare(e):
            case n.Op(operator=Operator.OR):
                yield from (way for side in e.arguments for way in self.alternatives(side))
            case n.Call() if self._may_open(e) and len(ways := list(self.alternatives(opened(e, self._rules)))) > 1:
                yield from ways
            case _:
                yield e

    def of(self, e: n.Expr, meaning: Words | None = None) -> Gauge:
        """`meaning` is what the condition is called by the rule whose whole formula it is."""
        match e := self._plain(e):
            case n.Const():
                is_open = bool(e.value)
                return lambda _: [] if is_open else None
            case n.Op(operator=Operator.AND):
                return _all_of([self.of(side) for side in e.arguments])
            case n.Op(operator=Operator.OR):
                return _any_of([self.of(side) for side in e.arguments])
            case n.Conditional():
                test, then, otherwise = (
                    self._probe(e.condition),
                    self.of(e.then, meaning),
                    self.of(e.otherwise, meaning),
                )
                return lambda ask: then(ask) if ask(test) else otherwise(ask)
            case n.Call() if self._may_open(e) and self._has_a_count(opened(e, self._rules)):
                return self.of(opened(e, self._rules), self._labels.called(e) or meaning)
        return self._meter(e) or self._tick(e, meaning)

    def score(self, e: n.Expr) -> Gauge:
        """A key that is negated ranks the lowest first, and is shown as the number that players know."""
        falls = isinstance(e := bare(e), n.Op) and e.operator is Operator.NEGATE
        e = e.arguments[0] if falls and isinstance(e, n.Op) else e
        label, value = self.label(self._labels.noun(e)), self._probe(e)
        return lambda ask: [] if (have := ask(value)) is None else [Part(label(ask), False, have, falls=falls)]

    def label(self, words: Words, finish: Callable[[str], str] = as_label) -> Callable[[Ask], str]:
        holes = [word if isinstance(word, str) else (self._probe(word), shape_of(word.type)) for word in words]

        def filled(ask: Ask) -> Iterator[str]:
            for hole in holes:
                yield hole if isinstance(hole, str) else "none" if (x := ask(hole[0])) is None else hole[1].show(x)

        return lambda ask: finish("".join(filled(ask)))

    def _probe(self, e: n.Expr, *more: n.Local) -> str:
        return self._probes.add(e, self._player, *more)

    def _may_open(self, call: n.Call) -> bool:
        self._opened += 1
        is_sealed = self._rules.rules[call.name].public  # its value is known, and what it is made of may not be
        return self._opened < MOST_RULES_OPENED and not is_sealed

    def _has_a_count(self, e: n.Expr) -> bool:
        """Say whether opening a rule shows more than its yes or no."""
        parts = beneath(self._rules, e)
        return any(
            isinstance(x, n.Fold | n.Conditional) or (isinstance(x, n.Op) and x.operator in SPLITS) for x in parts
        )

    def _plain(self, e: n.Expr) -> n.Expr:
        """Put a condition into the one form that is looked for, of several that say the same."""
        match e := bare(e):
            case n.Op(operator=Operator.NOT, arguments=(n.Op(operator=Operator.NOT) as inner,)):
                return self._plain(inner.arguments[0])
            case n.Op(operator=Operator.NOT, arguments=(n.Op() as inner,)) if inner.operator in OPPOSITES:
                return self._plain(replace(inner, operator=OPPOSITES[inner.operator]))
            case n.Op(operator=Operator.NOT, arguments=(n.Fold(how="any") as inner,)):
                return replace(inner, how="all", element=build.test(Operator.NOT, inner.element))
            case n.Op(operator=Operator.EQUAL, arguments=(items, n.Const(type=SetOf(), value=0))):
                return build.test(Operator.EQUAL, _size(items), build.number(0))
            case n.Op(arguments=(a, b)) if e.operator in MIRRORED and self._movement(b) > self._movement(a):
                return self._plain(replace(e, operator=MIRRORED[e.operator], arguments=(b, a)))
            case n.Op(operator=Operator.AT_LEAST | Operator.MORE, arguments=(n.Op(operator=Operator.MULTIPLY) as a, b)):
                counted, times = sorted(a.arguments, key=lambda side: isinstance(side, n.Const))
                if isinstance(times, n.Const) and times.value > 0:  # a share, as in `held * 100 >= 70 * all`
                    spare = build.number(times.value - 1 if e.operator is Operator.AT_LEAST else 0)
                    whole = n.Op(e.span, NUMBER, Operator.ADD, (b, spare))
                    return replace(e, arguments=(counted, n.Op(e.span, NUMBER, Operator.DIVIDE, (whole, times))))
            case n.Fold(how="any", clauses=(n.Clause(locals=(item,)),), element=n.Op(arguments=(a, b)) as test):
                if (
                    test.operator in (Operator.AT_LEAST, Operator.MORE)
                    and isinstance(a.type, Number)
                    and not mentions(b, item)
                ):
                    return replace(test, arguments=(replace(e, type=NUMBER, how="max", element=a), b))
        return e

    def _movement(self, e: n.Expr) -> tuple[bool, bool]:
        is_changing = any(field != self._rules.seating.seats for field in self._effects.of(e).reads)
        return is_changing, mentions(e, self._player)

    # The parts

    def _meter(self, e: n.Expr) -> Gauge | None:
        match e:
            case n.Op(operator=Operator.SUBSET, arguments=(wanted, held)) if isinstance(wanted.type, SetOf):
                item = self._rules.slots.local("x", wanted.type.kind, e.span)
                is_named = self._labels.called(bare(wanted)) or isinstance(bare(wanted), n.Lookup)
                clause = n.Clause(e.span, (item,), wanted, build.TRUE)
                words = self._labels.among(wanted, held) if is_named else self._labels.noun(held)
                return self._each(clause, build.test(Operator.HAS, item, held), words)
            case n.Op(arguments=(a, b)) if (
                e.operator in MIRRORED and isinstance(a.type, Number) and isinstance(b.type, Number)
            ):
                return self._comparison(e.operator, a, b)
            case n.Fold(how="all", clauses=(n.Clause(locals=(n.Local(type=Kind()),)) as clause,)):
                return self._all(clause, e.element)
        return None

    def _comparison(self, operator: Operator, a: n.Expr, b: n.Expr, counted: n.Expr | None = None) -> Gauge:
        label, left, right = self.label(self._labels.noun(counted or a)), self._probe(a), self._probe(b)
        step = {Operator.MORE: 1, Operator.LESS: -1}.get(operator, 0)
        is_shared = not any(mentions(side, self._player) for side in (a, b))
        is_rounds = isinstance(read := bare(a), n.Read) and read.field is ROUND
        is_only_some = operator is Operator.MORE and b == build.number(0)  # most often a proviso, and not an aim

        def read_off(ask: Ask) -> list[Part] | None:
            have, need = ask(left), ask(right)
            if have is None or need is None:
                return None
            need += step
            falls = operator in (Operator.LESS, Operator.AT_MOST) or (
                operator is Operator.EQUAL and (have > need or not need)
            )
            is_met = have == need if operator is Operator.EQUAL else have <= need if falls else have >= need
            if is_met and not falls and (need <= 0 or is_only_some):
                return []
            return [Part(label(ask), is_met, have, need, falls, is_shared=is_shared, is_rounds=is_rounds)]

        return read_off

    def _all(self, clause: n.Clause, test: n.Expr) -> Gauge:
        item = clause.locals[0]
        test = self._plain(test)
        if item.type is self._player.type and isinstance(test, n.Op) and test.operator is Operator.EQUAL:
            held, none = test.arguments
            if none == build.number(0) and clause.condition != build.TRUE and not mentions(held, self._player):
                # That the others have none is to say that the rest have all there is.
                everyone = replace(clause, condition=build.TRUE)
                rest = replace(clause, condition=build.test(Operator.NOT, clause.condition))
                have, need = (n.Fold(clause.span, NUMBER, "sum", (each,), held) for each in (rest, everyone))
                gauge = self._comparison(Operator.AT_LEAST, have, need, substituted(held, {item.slot: self._player}))
                return _with_allies(gauge, self._probe(n.Fold(clause.span, COUNT, "count", (rest,), item)))
        source = clause.source
        if not isinstance(source, n.Range | n.Zip) and self._labels.called(bare(source)):
            words = self._labels.noun(source)
            if item.type is self._player.type and self._movement(source) == (True, False):  # they are to be put out
                failing = replace(clause, condition=build.all_of(clause.condition, build.test(Operator.NOT, test)))
                left = n.Fold(clause.span, COUNT, "count", (failing,), item)
                return self._comparison(Operator.AT_MOST, left, build.number(0), source)
            return self._each(clause, test, words)
        return self._each(clause, test, self._labels.those(clause, test))

    def _each(self, clause: n.Clause, test: n.Expr, words: Words) -> Gauge:
        item = clause.locals[0]
        assert isinstance(item.type, Kind)
        members = self._probe(n.Fold(clause.span, SetOf(item.type), "set", (clause,), item))
        holds, label, shape = self._probe(test, item), self.label(words), shape_of(item.type)
        counts = [self._probe(each, item) for each in self._counts_within(test)]
        is_shared = not (mentions(clause, self._player) or mentions(test, self._player))

        def read_off(ask: Ask) -> list[Part] | None:
            if (wanted := ask(members)) is None:
                return None
            met = {at: bool(ask(holds, at)) for at in members_of(wanted)}
            items = tuple(
                Item(shape.show(at), is_met, tuple(ask(count, at) or 0 for count in counts))
                for at, is_met in met.items()
                if len(met) <= MOST_ITEMS
            )
            part = Part(label(ask), all(met.values()), sum(met.values()), len(met), items=items, is_shared=is_shared)
            return [part] if met else []

        return read_off

    def _counts_within(self, test: n.Expr) -> tuple[n.Expr, ...]:
        """Find how far one item has come, as with the territories of a continent."""
        match test := self._plain(test):
            case n.Call() if self._may_open(test):
                return self._counts_within(opened(test, self._rules))
            case n.Op(operator=Operator.SUBSET, arguments=(wanted, held)):
                return _size(n.Op(test.span, wanted.type, Operator.INTERSECTION, (wanted, held))), _size(wanted)
            case n.Op(operator=Operator.AT_LEAST, arguments=(a, b)) if isinstance(a.type, Number):
                return a, b
        return ()

    def _tick(self, e: n.Expr, meaning: Words | None) -> Gauge:
        holds = self._probe(e)
        if not mentions(e, self._player):  # such as that the capitals have been shown
            return lambda ask: [] if ask(holds) else None
        words = meaning or self._labels.statement(e)
        label = self.label(
            words or ["a further condition, as the rules say"], lambda said: capitalised(said.removeprefix(WHETHER))
        )
        is_aim = bool(words) and not (isinstance(e, n.Op) and e.operator in (Operator.NOT, Operator.UNEQUAL))
        if isinstance(e, n.Op) and self._player in e.arguments and any(isinstance(x, n.Const) for x in e.arguments):
            return lambda ask: [] if ask(holds) else None  # this way is one player's
        return lambda ask: [Part(label(ask), is_met)] if not (is_met := bool(ask(holds))) or is_aim else []


def _size(items: n.Expr) -> n.Expr:
    return n.Op(items.span, COUNT, Operator.SIZE, (items,))


def _with_allies(gauge: Gauge, side_size: str) -> Gauge:
    def read_off(ask: Ask) -> list[Part] | None:
        parts = gauge(ask)
        is_alone = (ask(side_size) or 0) <= 1
        return parts if is_alone or not parts else [replace(p, label=f"{p.label}, with allies") for p in parts]

    return read_off


def _all_of(gauges: list[Gauge]) -> Gauge:
    def read_off(ask: Ask) -> list[Part] | None:
        parts: list[Part] = []
        for gauge in gauges:
            if (more := gauge(ask)) is None:
                return None
            parts += more
        return parts

    return read_off


def _any_of(gauges: list[Gauge]) -> Gauge:
    """In `none is asked for or there are enough`, only the second is something to work towards."""

    def read_off(ask: Ask) -> list[Part] | None:
        ways = [parts for gauge in gauges if (parts := gauge(ask)) is not None]
        aims = [parts for parts in ways if any(not part.falls for part in parts)]
        if any(all(part.is_met for part in parts) for parts in ways if parts not in aims):
            return []
        if done := [parts for parts in aims if all(part.is_met for part in parts)]:
            return done[0]
        ways = aims or ways
        joined = [
            replace(p, is_alternative=True) if at and not nth else p
            for at, parts in enumerate(ways)
            for nth, p in enumerate(parts)
        ]
        return joined if ways else None

    return read_off
