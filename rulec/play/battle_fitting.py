"""The settings of the staged battle that best describe an attack on the board.

A staging says only how settings become a position. So the way back is searched for: settings are changed one or two
at a time, until all that the fighting asks about the two territories comes out as it does on the board.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import permutations, product
from math import inf
from typing import Any, NamedTuple

from rulec.analysis.pruning import beneath
from rulec.engine.shapes import shape_of
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import BATTLE, STOP_AT
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, Kind, Maybe, Number, SetOf, Type
from rulec.ir.walk import bare, rebuilt
from rulec.odds.battles import Odds, percentage
from rulec.odds.staging import fighting_lines, in_play, steps_until
from rulec.play.progress.paths import Path, along, needs_only
from rulec.play.progress.probes import Probes, View
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import BaseState

MOST_MEMBERS = 12  # of a kind, for each to be tried
MOST_TRIES = 4000
RULE_WEIGHT = 2  # a rule says what counts in a battle better than the state that it is made from
Values = tuple[Any, ...]


class Setting(NamedTuple):
    name: str
    type: Type
    usual: Any  # as in a saved game


class BattleFitter:
    """Raises ValueError if the spec stages no battle."""

    def __init__(self, rules: r.Rules) -> None:
        if BATTLE not in rules.odds:
            raise ValueError("These rules do not say how to work out the odds of a battle")
        self._rules = rules
        self._odds = odds = rules.odds[BATTLE]
        self._given = given = [each.local for each in odds.given]
        self._players = next((count for count in rules.seating.counts if count > 1), 1)
        probes = Probes(rules)
        defaults = [probes.add(x.default, *given[:at]) if x.default else "" for at, x in enumerate(odds.given)]
        ends = [rules.slots.local(name, rules.board.territory, odds.span) for name in ("source", "target")]
        self._grounds: list[str] = []
        if grounds := self._grounds_of():
            setting_up = odds.staging if odds.fight else odds.staging[:-1]
            self._grounds = [probes.add(ground) for ground in grounds]
            self._stage = probes.add_step(setting_up, *given)
            self._begin = probes.add_step(
                self._moves_in(setting_up, dict(zip(grounds, ends, strict=True)), ends), *given, *ends
            )
            self._features = [
                (probes.add(e, *ends), weight) for e, weight in dict(self._asked_about(grounds, ends)).items()
            ]
        self._evaluator = probes.compiled()
        self._blank = self._evaluator.engine.new_state(self._players, 0)
        self._blank.round = 1
        self._usual: Values = ()
        for local, default in zip(given, defaults, strict=True):
            least = max(1, local.type.low) if isinstance(local.type, Number) else 0
            usual = self._evaluator.value(default, self._blank, *self._usual) if default else least
            self._usual = (*self._usual, usual)

    @property
    def settings(self) -> list[Setting]:
        """Those that are one number or one member, which a form can ask for."""
        values = zip(self._given, self._usual, strict=True)
        return [Setting(x.name, x.type, shape_of(x.type).export(usual)) for x, usual in values if _is_one_value(x.type)]

    @property
    def can_fit(self) -> bool:
        return bool(self._grounds)

    def fit(self, source: str, target: str, view: View, players: int) -> dict[str, Any]:
        territory = shape_of(self._rules.board.territory)
        ends = territory.parse(source), territory.parse(target)
        board = self._evaluator.seen(view, players)

        @cache
        def gaps(values: Values) -> list[tuple[int, int]] | None:
            try:
                staged = self._evaluator.run(self._stage, self._blank, *values)
                real = self._evaluator.run(self._begin, board, *values, *ends)
            except RuleError:
                return None
            grounds = [self._evaluator.value(ground, self._blank) for ground in self._grounds]
            pairs = zip(self._described(staged, grounds), self._described(real, ends), self._features, strict=True)
            return [(abs(a - b), weight) for a, b, (_, weight) in pairs if a is not None and b is not None]

        def misfit(power: int) -> Callable[[Values], float]:
            return lambda values: inf if (found := gaps(values)) is None else sum(w * gap**power for gap, w in found)

        # Squares lead the way from afar. Plain distances then keep what cannot be matched from pulling the rest askew.
        best = self._descend(self._descend(self._usual, misfit(2)), misfit(1))
        values = zip(self._given, best, strict=True)
        return {
            x.name: shape_of(x.type).export(value) for x, value in values if _is_one_value(x.type) and x.name != STOP_AT
        }

    def _described(self, state: BaseState, ends: Sequence[int]) -> list[int | None]:
        return [self._evaluator.value(probe, state, *ends) for probe, _ in self._features]

    def _descend(self, values: Values, misfit: Callable[[Values], float]) -> Values:
        for _ in range(MOST_TRIES):
            better = next((other for other in self._near(values) if misfit(other) < misfit(values)), None)
            if better is None:
                break
            values = better
        return values

    def _near(self, values: Values) -> Iterator[Values]:
        free = {at: x.type for at, x in enumerate(self._given) if _is_one_value(x.type) and x.name != STOP_AT}
        numbers = {at: type_ for at, type_ in free.items() if isinstance(type_, Number)}
        changes = [{at: values[at] + sign * step} for step in (32, 6, 1) for at in numbers for sign in (1, -1)]
        changes += [{at: member} for at, type_ in free.items() for member in members_in(type_)]
        changes += [{up: values[up] + 1, down: values[down] - 1} for up, down in permutations(numbers, 2)]
        for change in changes:
            if all(numbers[at].low <= value <= numbers[at].high for at, value in change.items() if at in numbers):
                yield tuple(change.get(at, value) for at, value in enumerate(values))

    # What is read from the staging

    def _grounds_of(self) -> list[n.Expr]:
        """Find where the attack comes from and goes to, as the last step that is given two territories has them."""
        pairs = [
            places
            for line, path in along((*self._odds.staging, *self._odds.fight), Path())
            if isinstance(line, n.Run)
            for places in [[bare(path.written_out(x)) for x in line.arguments if x.type is self._rules.board.territory]]
            if len(places) == 2 and all(map(needs_only, places))
        ]
        return pairs[-1] if pairs else []

    def _moves_in(self, setting_up: n.Block, ends: dict[n.Expr, n.Local], names: list[n.Local]) -> n.Block:
        """Keep the lines by which the game itself begins an attack, such as sending the units off."""
        played = {part.name for part in in_play(self._rules) if isinstance(part, n.Run)}

        def moved(node: Any) -> Any:
            return ends.get(node) or rebuilt(node, moved)

        lines = (moved(path.written_out(line)) for line, path in along(setting_up, Path()) if not path.loops)
        runs = (line for line in lines if isinstance(line, n.Run) and line.name in played)
        return tuple(
            run for run in runs if {*names} <= {*map(bare, run.arguments)} and needs_only(run, *names, *self._given)
        )

    def _asked_about(self, grounds: list[n.Expr], ends: list[n.Local]) -> Iterator[tuple[n.Expr, int]]:
        """Yield each number or truth that the fighting looks up for a territory, with its weight."""
        rules, odds, territory = self._rules, self._odds, self._rules.board.territory
        fighting = replace(rules, steps=steps_until(rules, odds.last_steps))
        parts = list(beneath(fighting, *fighting_lines(odds), odds.attackers, odds.defenders))
        may_be = self._places([*odds.staging, *parts], grounds, ends)
        for part in parts:
            if not isinstance(part, n.Read | n.Call):
                continue
            kinds = (
                part.field.kinds if isinstance(part, n.Read) else [x.type for x in rules.rules[part.name].parameters]
            )
            weight = 1 if isinstance(part, n.Read) else RULE_WEIGHT
            is_a_figure = territory in kinds and (part.type is BOOL or isinstance(part.type, Number))
            if is_a_figure or part.type == SetOf(territory):
                written = zip(kinds, part.indices if isinstance(part, n.Read) else part.arguments, strict=True)
                for given in product(*(may_be(x) if k is territory else self._stand_ins(k, ends) for k, x in written)):
                    e = replace(part, indices=given) if isinstance(part, n.Read) else replace(part, arguments=given)
                    has_any = build.test(Operator.UNEQUAL, e, n.Const(e.span, e.type, 0))
                    tests = [e] if is_a_figure else [has_any, *(build.test(Operator.HAS, end, e) for end in ends)]
                    yield from ((test, weight) for test in tests)

    def _places(
        self, parts: list[n.Node], grounds: list[n.Expr], ends: list[n.Local]
    ) -> Callable[[n.Expr], list[n.Local]]:
        """Follow the two territories through `let`s and parameters, to say which of them a name may stand for."""
        given: dict[n.Expr, set[n.Expr]] = defaultdict(set)
        for part in parts:
            if isinstance(part, n.Let):
                given[part.local].add(bare(part.value))
            elif isinstance(part, n.Call | n.Run):
                for name, value in zip(self._rules.declaration(part.name).parameters, part.arguments, strict=True):
                    given[name] |= {bare(value)} - {name}

        @cache
        def may_be(e: n.Expr) -> list[n.Local]:
            if (e := bare(e)) in grounds:
                return [ends[grounds.index(e)]]
            return [end for end in ends if not given[e] or any(end in may_be(value) for value in given[e])]

        return may_be

    def _stand_ins(self, type_: Type, ends: list[n.Local]) -> Sequence[n.Expr]:
        rules = self._rules
        if type_ is rules.seating.kind:
            name = next((each.name for each in rules.shown if each.role == "colour"), "")
            holders = [build.read(rules.state[name].field, end) for end in ends if name in rules.state]
            return [n.Narrow(x.span, type_, x, build.text(x.span, "a side")) for x in holders]
        return [n.Const(rules.span, type_, member) for member in members_in(type_)]


def chance_in_words(odds: Odds, decimals: int = 0) -> str:
    """A simulation cannot show that anything is certain, and a bound needs no "about"."""
    if odds.method != "simulated":
        return percentage(odds.win, decimals)
    words = percentage(min(1 - 1e-9, max(1e-9, odds.win)), decimals)
    return f"about {words}" if words[0].isdecimal() else words


def members_in(type_: Type) -> range:
    kind = type_.inner if isinstance(type_, Maybe) else type_
    return range(kind.size + (kind is not type_) if isinstance(kind, Kind) and kind.size <= MOST_MEMBERS else 0)


def _is_one_value(type_: Type) -> bool:
    return isinstance(type_, Number) or bool(members_in(type_))
