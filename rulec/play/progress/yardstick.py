"""All that is measured of a player under one set of rules, and its values as far as one seat can know them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from rulec.analysis.pruning import beneath
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import IS_OUT
from rulec.ir.types import BOOL, COUNT, SetOf
from rulec.ir.walk import bare
from rulec.play.progress.endings import announcements, endings
from rulec.play.progress.gains import Gains, Reward
from rulec.play.progress.gauges import Ask, Gauge, Gauges, Item, Part
from rulec.play.progress.goal import goal_in_words
from rulec.play.progress.labels import Labels
from rulec.play.progress.probes import Probes, View
from rulec.prose.english import Words
from rulec.runtime.rules import BaseState
from rulec.runtime.shapes import spaced

CONTINENTS = "Continents"  # a count by the rules takes the place of the one from the map, as it has the same label


class Figure(NamedTuple):
    label: str
    value: int
    is_known: bool = True  # or else it is only what can be seen


@dataclass(frozen=True)
class Reading:
    """A part of a way to win, as far as it is known."""

    part: Part
    knows_have: bool
    knows_need: bool
    knows_whether: bool

    @property
    def figures(self) -> str:
        part = self.part
        if part.have is None:
            return "unknown" if not self.knows_whether else "yes" if part.is_met else "not yet"
        have = max(0, part.have - part.need) if part.falls and part.need is not None else part.have
        known = str(have) if self.knows_have else f"{have} seen" if part.have else "?"
        if part.need is None:
            return "unknown" if known == "?" else known
        if part.falls:
            return f"{known} to go"
        left = f", {part.need - part.have} more to come" if part.is_rounds and part.need > part.have else ""
        return f"{known} of {'up to ' * (not self.knows_need)}{part.need}{left}"

    @property
    def brief(self) -> str:
        """The figures for a narrow column, where ? marks what is only seen."""
        part = self.part
        if part.have is None or part.falls:
            return self.figures
        have = f"{part.have}{'?' * (not self.knows_have)}" if part.have or self.knows_have else "?"
        return have if part.need is None else f"{have}/{part.need}"

    @property
    def share(self) -> float | None:
        """How much of it is done, from 0 to 1, where that has a meaning."""
        part = self.part
        if part.have is None or part.need is None or part.falls:
            return 1.0 if part.is_met else None
        counts = [item.tally for item in part.items if item.tally]
        have, need = (sum(column) for column in zip(*counts, strict=True)) if counts else (part.have, part.need)
        return 1.0 if part.is_met else max(0.0, min(1.0, have / need)) if need > 0 else None


Way = list[Reading] | None  # None: what it asks of this player is a secret


class Measures(NamedTuple):
    ways: dict[int, Way]  # those that are open to the player, by their number
    incomes: list[Figure]
    continents: Figure | None
    rewards: list[Figure]
    is_out: bool


class Yardstick:
    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        player = rules.slots.local("p", rules.seating.kind, rules.span)
        probes = Probes(rules)
        gauges, gains = Gauges(probes, player), Gains(rules, player)
        found = list(endings(rules, player))
        self.goal = goal_in_words(rules, found)
        self.announcements = announcements(rules)
        ways = dict.fromkeys((way, each.score) for each in found for way in gauges.alternatives(each.condition))
        self._ways = [
            (gauges.of(way), gauges.score(score) if score else None, self._sides_named(way)) for way, score in ways
        ]
        incomes = gains.incomes()
        self._incomes = [
            (f"{stock.label} a turn" if at else "Income", probes.add(amount, player))
            for at, (stock, amount) in enumerate(incomes.items())
        ]
        labels = Labels(rules, player)
        self._rewards = [
            (gauges.label(_reward_words(each, labels)), probes.add(each.amount, player)) for each in gains.rewards()
        ]
        held = self._continents_held(player, list(incomes.values()))
        self._continents = held and probes.add(held, player)
        self._is_out = (
            probes.add(n.Call(rules.span, BOOL, IS_OUT, (player,)), player) if rules.follows(IS_OUT) else None
        )
        self._evaluator = probes.compiled()

    def _sides_named(self, condition: n.Expr) -> set[int]:
        """A side that nobody plays is taken to be in the race only where the condition speaks of it."""
        parts = beneath(self._rules, condition)
        tests = (part for part in parts if isinstance(part, n.Conditional | r.Rule) or part is condition)
        formulas = (part.condition if isinstance(part, n.Conditional) else part for part in tests)
        sides = (side for test in formulas if isinstance(test, n.Op) for side in test.arguments)
        return {side.value for side in sides if isinstance(side, n.Const) and side.type is self._rules.seating.kind}

    def _continents_held(self, player: n.Local, incomes: list[n.Expr]) -> n.Expr | None:
        """Count the continents by the test that the income itself uses, if it has one."""
        continent = self._rules.board.continent
        calls = (part for part in beneath(self._rules, *incomes) if isinstance(part, n.Call) and part.type is BOOL)
        test = next((call for call in calls if [x.type for x in call.arguments] == [player.type, continent]), None)
        if test is None:
            return None
        each = self._rules.slots.local("c", continent, test.span)
        every = n.Const(test.span, SetOf(continent), continent.everyone)
        clause = n.Clause(test.span, (each,), every, replace(test, arguments=(player, each)))
        return n.Fold(test.span, COUNT, "count", (clause,), each)

    def measure(self, view: View, players: int, viewer: int | None) -> dict[str, Measures]:
        """Measure every seat and side. Nothing but the view goes in, so nothing else can come out."""
        worlds = self._evaluator.worlds(view, players, viewer)
        seating = self._rules.seating
        everyone = (*range(players), *range(seating.seat_count, seating.kind.size))
        return {seating.kind.members[who]: self._measures(worlds, who, who < players) for who in everyone}

    def _measures(self, worlds: Sequence[BaseState], who: int, is_seat: bool) -> Measures:
        asks = [partial(self._ask, world, who) for world in worlds]

        def figure(label: str, probe: str) -> list[Figure]:
            seen, *others = (ask(probe) for ask in asks)
            return [] if seen is None else [Figure(label, seen, all(other == seen for other in others))]

        is_out = bool(self._is_out and all(ask(self._is_out) for ask in asks))
        ways = {}
        for at, (gauge, score, sides) in enumerate(self._ways):
            way = _way([_parts(gauge, score, ask) for ask in asks]) if is_seat or who in sides else []
            if way or (way is None and is_seat):
                ways[at] = way
        plays = is_seat and not is_out
        incomes = [each for label, probe in self._incomes if plays for each in figure(label, probe)]
        rewards = [each for label, probe in self._rewards if plays for each in figure(label(asks[0]), probe)]
        continents = figure(CONTINENTS, self._continents) if self._continents else []
        return Measures(ways, incomes, next(iter(continents), None), rewards, is_out)

    def _ask(self, world: BaseState, who: int, probe: str, *more: int) -> Any:
        return self._evaluator.value(probe, world, who, *more)


def _reward_words(reward: Reward, labels: Labels) -> Words:
    words = labels.called(bare(reward.written)) or [f"{reward.stock.label.lower()} for “{spaced(reward.action.name)}”"]
    return [*words, ", at best" if reward.is_best else " now"]


def _parts(gauge: Gauge, score: Gauge | None, ask: Ask) -> list[Part]:
    parts = gauge(ask)
    return [] if parts is None else [*parts, *((score(ask) or []) if score else [])]


def _way(in_each_world: list[list[Part]]) -> Way:
    """Keep what is the same in every world. A part that is met and goes unsaid in some of them is left out."""
    seen = in_each_world[0]
    if not seen:
        return None if any(in_each_world) else []
    by_label = [{part.label: part for part in parts} for parts in in_each_world]
    readings = [
        _reading([parts[part.label] for parts in by_label if part.label in parts], len(by_label)) for part in seen
    ]
    is_secret = any(parts and not parts.keys() & by_label[0].keys() for parts in by_label)
    return None if is_secret else readings


def _reading(versions: list[Part], worlds: int) -> Reading:
    seen = versions[0]
    need = None if seen.need is None else max(part.need or 0 for part in versions)
    return Reading(
        replace(seen, need=need, items=tuple(_items(versions)), is_met=all(part.is_met for part in versions)),
        knows_have=len({part.have for part in versions}) == 1 and len(versions) == worlds,
        knows_need=len({part.need for part in versions}) == 1,
        knows_whether=len({part.is_met for part in versions}) == 1,
    )


def _items(versions: list[Part]) -> Iterator[Item]:
    for item in versions[0].items:
        states = {other.is_met for part in versions for other in part.items if other.name == item.name}
        yield item if len(states) == 1 else item._replace(is_met=None)
