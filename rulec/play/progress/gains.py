"""What the rules add to a player's stocks: each turn of themselves, or for an action such as trading a set."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from rulec.analysis.effects import EffectFinder
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, TURN
from rulec.ir.operators import Operator
from rulec.ir.types import NUMBER, Number
from rulec.ir.walk import bare, mentions, rebuilt, substituted
from rulec.odds.staging import in_play
from rulec.play.progress.paths import Path, along, lines_of, needs_only, opened

MOST_STATEMENTS = 5000  # since a step is gone through once for each way that leads to it


class Gain(NamedTuple):
    stock: r.Shown
    amount: n.Expr
    conditions: tuple[n.Expr, ...]

    @property
    def due(self) -> n.Expr:
        test = build.all_of(*self.conditions)
        return n.Conditional(test.span, NUMBER, test, self.amount, build.number(0)) if self.conditions else self.amount


class Reward(NamedTuple):
    stock: r.Shown
    action: r.Action
    written: n.Expr  # the amount as the spec has it
    amount: n.Expr
    is_best: bool  # whether it depends on the choice, and is the most that a legal one brings


class Gains:
    def __init__(self, rules: r.Rules, player: n.Local) -> None:
        self._rules = rules
        self._player = player
        self._stocks = {s.name: s for s in rules.shown if s.kinds == (player.type,) and isinstance(s.type, Number)}
        self._effects = EffectFinder(rules)
        self._left = 0

    def incomes(self) -> dict[r.Shown, n.Expr]:
        """Find, for each stock, what a round brings without any choice or chance. The base game's stocks come first."""
        self._left = MOST_STATEMENTS
        due: dict[r.Shown, list[Gain]] = {}
        for gain in self._within(self._rules.steps[PLAY_ROUND], Path()):
            if all(needs_only(each, self._player) for each in (gain.amount, *gain.conditions)):
                due.setdefault(gain.stock, []).append(gain)
        return {stock: reduce(_sum, (x.due for x in due[stock])) for stock in self._stocks.values() if stock in due}

    def rewards(self) -> Iterator[Reward]:
        """Find the actions that always bring an amount which has a rule of its own."""
        for phase in dict.fromkeys(part.name for part in in_play(self._rules) if isinstance(part, r.Phase)):
            for action in self._rules.phases[phase].actions:
                self._left = MOST_STATEMENTS
                start = Path({action.effect.parameters[0].slot: self._player})
                chosen = [local for choice in action.choices for local in choice.locals]
                for gain in self._within(action.effect, start):
                    is_priced = isinstance(bare(gain.amount), n.Call) and not gain.conditions
                    if is_priced and (reward := self._reward(action, gain, start, chosen)):
                        yield reward

    def _reward(self, action: r.Action, gain: Gain, start: Path, chosen: list[n.Local]) -> Reward | None:
        def without_choices(node: Any) -> Any:
            if isinstance(node, n.Call) and any(mentions(node, local) for local in chosen):
                return without_choices(opened(node, self._rules))
            return rebuilt(node, without_choices)

        if needs_only(amount := without_choices(gain.amount), self._player):
            return Reward(gain.stock, action, gain.amount, amount, False)
        if not chosen or any(isinstance(choice.source, n.Range) for choice in action.choices):
            return None
        *first, last = action.choices
        tests = (each.condition for each in action.requirements if any(mentions(each.condition, x) for x in chosen))
        clauses = (*first, replace(last, condition=build.all_of(last.condition, *tests)))
        best = start.written_out(n.Fold(action.span, NUMBER, "max", clauses, gain.amount))
        return Reward(gain.stock, action, gain.amount, best, True) if needs_only(best, self._player) else None

    def _within(self, step: r.Step, start: Path) -> Iterator[Gain]:
        for block in lines_of(step):
            for statement, path in along(block, start):
                self._left -= 1
                if isinstance(statement, n.Assign) and (gain := self._gain(statement, path)):
                    yield gain
                elif isinstance(statement, n.Run) and self._left > 0 and self._may_add(statement.name):
                    callee = self._rules.steps[statement.name]
                    is_turn = callee.name == TURN and [x.type for x in callee.parameters] == [self._player.type]
                    inside = (
                        Path({callee.parameters[0].slot: self._player}) if is_turn else path.into(callee, statement)
                    )
                    yield from self._within(callee, inside)

    def _may_add(self, name: str) -> bool:
        return name in self._rules.steps and any(f.name in self._stocks for f in self._effects.named(name).writes)

    def _gain(self, statement: n.Assign, path: Path) -> Gain | None:
        place, value = statement.target, bare(statement.value)
        if not isinstance(place, n.Read) or place.field.name not in self._stocks:
            return None
        if isinstance(value, n.Op) and value.operator is Operator.ADD and value.arguments[0] == place:
            value = value.arguments[1]
        elif isinstance(value, n.Const) or place.field in self._effects.of(value).reads:
            return None
        who = bare(path.written_out(place.indices[0]))
        is_each_player = [getattr(loop, "locals", ()) for loop in path.loops] == [(who,)]
        if not (isinstance(who, n.Local) and (is_each_player or (who == self._player and not path.loops))):
            return None
        amount, *conditions = (
            substituted(x, {who.slot: self._player}) for x in (path.written_out(value), *path.conditions)
        )
        return Gain(self._stocks[place.field.name], amount, tuple(conditions))


def _sum(a: n.Expr, b: n.Expr) -> n.Expr:
    return n.Op(a.span, NUMBER, Operator.ADD, (a, b))
