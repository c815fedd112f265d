"""The staged battle as it comes up in a game: which action starts it, what it asks, and its odds where it stands."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeGuard

from rulec.analysis.pruning import beneath
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import ATTACK, BATTLE, DEFEND
from rulec.ir.types import Maybe
from rulec.ir.walk import bare, rebuilt, walk
from rulec.odds.battles import Battles, Odds
from rulec.odds.staging import fighting_lines, steps_until

ENDS = (ATTACK, DEFEND)  # here they are the two territories


class BoardBattle:
    """The steps and actions of the staged battle in a real game. It has none if the spec stages no battle."""

    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        self._staging = rules.odds.get(BATTLE)
        fight = fighting_lines(self._staging) if self._staging else ()
        self._run = run = next((part for part in walk(*fight) if isinstance(part, n.Run)), None)
        last = self._staging.last_steps if self._staging else ()
        called = beneath(replace(rules, steps=steps_until(rules, last)), *fight)
        self.steps = {part.name for part in called if isinstance(part, n.Run)} - set(last)
        self.opening = run.name if run else None  # the step that asks whether to fight on
        self.asks_to_go_on = run is not None and any(
            isinstance(part, n.Ask) for part in walk(rules.steps.get(run.name, run))
        )
        self.actions = {
            action.effect.name
            for phase in rules.phases.values()
            for action in phase.actions
            if self._is_started_by(action)
        }

    def _is_started_by(self, action: r.Action) -> bool:
        ends = tuple(choice.locals[0] for choice in action.choices)
        if [local.type for local in ends] != [self._rules.board.territory] * 2:
            return False
        return self._reaches_the_opening(action.effect, {end: at for at, end in enumerate(ends)})

    def _reaches_the_opening(self, step: r.Step, ends: dict[n.Local, int]) -> bool:
        """Return whether a step leads to the battle's opening step, passing it the two territories in order.

        `ends` are the names that stand for the two territories. A `let` or a parameter may give them others.
        """
        parts = list(walk(step))
        changed = {part.target for part in parts if isinstance(part, n.Assign)}
        for part in parts:
            if isinstance(part, n.Let) and part.local not in changed and isinstance(same := bare(part.value), n.Local):
                ends = ends | ({part.local: ends[same]} if same in ends else {})
            elif isinstance(part, n.Run) and part.name in self._rules.steps:
                given = [ends.get(value) if isinstance(value, n.Local) else None for value in map(bare, part.arguments)]
                if part.name == self.opening and given == [0, 1]:
                    return True
                callee = self._rules.steps[part.name]
                passed = {name: end for name, end in zip(callee.parameters, given, strict=True) if end is not None}
                if (
                    part.name != self.opening
                    and {0, 1} <= {*passed.values()}
                    and self._reaches_the_opening(callee, passed)
                ):
                    return True
        return False

    def odds(self, source: str, target: str, view: Mapping[str, Any]) -> Odds:
        """Return the odds of a battle that is fought to the end, in the position that a player sees."""
        return self._battles.odds(dict(zip(ENDS, (source, target), strict=True)), view=view)

    def _is_a_colour(self, node: n.Node) -> TypeGuard[n.Const]:
        player = self._rules.seating.kind
        return isinstance(node, n.Const) and node.type in (player, Maybe(player)) and node.value < player.size

    def _holders(self, staging: r.Odds, places: Mapping[n.Expr, n.Local]) -> dict[int, n.Let]:
        """For each colour that the staging puts on one of its two territories, name whoever holds it on the board."""
        rules = self._rules
        owner = next((rules.state.get(each.name) for each in rules.shown if each.role == "colour"), None)
        holders = {}
        for line in staging.staging:
            parts = list(walk(line))
            ends = {places[part] for part in parts if isinstance(part, n.Local | n.Call) and part in places}
            colours = {part.value for part in parts if self._is_a_colour(part)}
            if owner and len(ends) == len(colours) == 1:
                holder = rules.slots.local("holder", owner.field.type, line.span)
                holders[colours.pop()] = n.Let(line.span, holder, build.read(owner.field, *ends))
        return holders

    @cached_property
    def _battles(self) -> Battles:
        staging = self._staging
        run = self._run
        territory = self._rules.board.territory
        if not (staging and run and self.actions):
            raise ValueError("In this game, odds are given for so many against so many")
        ends = [replace(given.local, type=territory) for given in staging.given[:2]]
        places = dict(zip(run.arguments, ends, strict=True))

        holders = self._holders(staging, places)

        def moved(node: Any) -> Any:
            if self._is_a_colour(node) and node.value in holders:
                holder = holders[node.value].local
                is_as_wide = node.type == holder.type
                return holder if is_as_wide else n.Narrow(node.span, node.type, holder, build.text(node.span, "A side"))
            return places.get(node) or rebuilt(node, moved)

        def outcome(side: n.Expr) -> n.Expr:
            known = {local.slot for local in ends}
            staged = {s.local for s in staging.staging if isinstance(s, n.Let)} | {g.local for g in staging.given}
            here: n.Expr = moved(side)
            loose = any(part in staged and part.slot not in known for part in walk(here) if isinstance(part, n.Local))
            if loose:
                raise ValueError("This battle's outcome cannot be told on the board.")
            return here

        here = replace(
            staging,
            given=tuple(r.Given(staging.span, local, None) for local in ends),
            staging=tuple(holders.values()),
            retreats=(),
            fight=(moved(run),),
            attackers=outcome(staging.attackers),
            defenders=outcome(staging.defenders),
        )
        return Battles(replace(self._rules, odds={BATTLE: here}), effort=0.5)
