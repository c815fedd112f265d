"""The odds of one of a game's staged battles: exact where that is in reach, and simulated where it is not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import inf, nextafter
from typing import Any, Literal, NamedTuple

from rulec import limits
from rulec.emit.python_module import print_python_for_bots
from rulec.engine.executing import execute
from rulec.engine.shapes import shape_of
from rulec.findings import did_you_mean, listed
from rulec.intervals import wilson
from rulec.ir import rules as r
from rulec.ir.conventions import ATTACK, BATTLE, DEFEND, STOP_AT
from rulec.ir.types import Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.lower.lowering import lower
from rulec.lower.together import one_at_a_time
from rulec.odds.chain import TooManyCases
from rulec.odds.draws import DrawCounter, DrawEnumerator
from rulec.odds.exact import Enumerator
from rulec.odds.plan import Planner
from rulec.odds.staging import (
    ATTACKERS,
    DEFENDERS,
    FIGHT,
    abandoned_steps,
    given_field,
    places_that_matter,
    staged,
    usual_value,
)
from rulec.runtime.errors import GameOver
from rulec.runtime.rules import BaseState, Field, Rules

# Budgets are in units of work, of about a microsecond, so that the same rules always get the same figures.
EXACT_WORK = 3_000_000
FRACTIONS_WORK = 12_000_000
SIMULATED_WORK = 4_000_000
TABLE_BUDGETS = 3  # what a table may spend of each, as a number of battles
LEAST_SHARE = 0.02  # of a budget, for a battle in a table that has spent its own
ENGINE_WORK_PER_UNIT = 100
MAX_SIMULATED = 20_000
LEAST_SIMULATED = 30
MOST_MEMBERS = 4  # of a setting's kind, for each to be worth its own odds
Chance = float | Fraction
View = Mapping[str, Any]  # of `Game.view`, with the number of seats under SEATS
SEATS = "(seats)"
Method = Literal["fractions", "exact", "simulated"]


@dataclass(frozen=True)
class Odds:
    outcomes: Mapping[tuple[int, int], Chance]  # by the attackers and defenders that are left
    method: Method
    battles: int = 0  # that were simulated

    @property
    def win(self) -> Chance:
        won = [chance for (attackers, defenders), chance in self.outcomes.items() if attackers > 0 >= defenders]
        total: Chance = sum(won, Fraction() if self.method == "fractions" else 0.0)
        if isinstance(total, Fraction):
            return total
        return 1.0 if len(won) == len(self.outcomes) else min(total, nextafter(1, 0))  # whatever the rounding

    @property
    def expected(self) -> tuple[Chance, Chance]:
        attackers, defenders = (sum(left[side] * chance for left, chance in self.outcomes.items()) for side in (0, 1))
        return attackers, defenders

    @property
    def interval(self) -> tuple[float, float] | None:
        return wilson(float(self.win), self.battles) if self.battles else None


Case = tuple[int, int]  # the attackers and defenders at the start
Found = Mapping[Case, Odds]


class Variation(NamedTuple):
    """A setting of a battle, with another value than its usual one."""

    name: str
    value: object  # as in a saved game
    words: str


def percentage(chance: Chance, decimals: int) -> str:
    """Format a chance as a percentage, which reads as 0% or 100% only if it is certain."""
    step = 10.0**-decimals
    if 0 < chance * 100 < step / 2:
        return f"<{step:.{decimals}f}%"
    nearly_sure = 100 - step / 2 <= chance * 100 and chance != 1
    return f">{100 - step:.{decimals}f}%" if nearly_sure else f"{100 * float(chance):.{decimals}f}%"


class Battles:
    """Works out a staged battle's odds. It raises ValueError, worded for the user, for what the game lacks."""

    def __init__(self, rules: r.Rules, name: str = BATTLE, strategy: str | None = None, effort: float = 1) -> None:
        self.effort = effort
        if name not in rules.odds:
            aside = next((f" {f.message}" for f in rules.set_aside if f"staging of `{name}`" in f.message), "")
            others = f" It has {listed(list(rules.odds))}." if rules.odds else " See `odds` in the language reference."
            raise ValueError(f"{rules.title} does not say how to stage `{name}`.{aside or others}")
        self.staging = rules.odds[name]
        if abandoned := abandoned_steps(rules, self.staging):
            sound = [f"`--battle {other}`" for other, odds in rules.odds.items() if not abandoned_steps(rules, odds)]
            raise ValueError(
                f"The staging `{name}` fights by {listed([f'`{step}`' for step in abandoned])}, which "
                f"{rules.full_title} never runs, so its odds are not this game's. "
                + (f"Use {listed(sound, 'or')}, or write " if sound else "Write ")
                + f"a new `odds {name}(…)` with the game's own steps."
            )
        self.strategy = strategy or rules.odds[name].strategy
        if self.strategy not in rules.strategies:
            raise ValueError(f"There is no bot called {strategy!r}. This game has {listed(list(rules.strategies))}.")
        self._places = places_that_matter(rules, self.staging)
        self.players = next((count for count in rules.seating.counts if count > 1), 1)
        with limits.deep_stack():
            battle = staged(rules, self.staging, self.strategy, self._places)
            machine = lower(one_at_a_time(battle, own_streams=False), words=False)
            self._planner = Planner(machine, FIGHT, (ATTACKERS, DEFENDERS))
        module = execute(print_python_for_bots(self._planner.machine))
        self._rules = module.RULES
        self._functions = module.FUNCTIONS
        self._enumerating_rules = self._rules._replace(state=type("EveryState", (DrawEnumerator, module.State), {}))
        self._counting_rules = self._rules._replace(state=type("CountedState", (DrawCounter, module.State), {}))
        self._attributes = {field.name: field.attribute for field in self._rules.layout}

    @cached_property
    def _enumerators(self) -> dict[bool, Enumerator]:
        return {exact: Enumerator(self._planner, self._rules, self._functions, exact) for exact in (False, True)}

    def odds(self, given: Mapping[str, object], fractions: bool = False, view: View | None = None) -> Odds:
        """Work out the odds for `given`: `attack`, `defend` and any of the battle's settings, as in a saved game.

        With a player's `view`, it is staged in that position, and what they cannot see is as the game starts.
        """
        if view is not None:
            self.__dict__.pop("_enumerators", None)  # what they have learnt of one position would only pile up
        found, _ = self._exact(given, fractions, view, self.effort)
        return found or self._estimate(given, view, self.effort)

    def table(
        self,
        cases: Sequence[Case],
        settings: Mapping[str, object],
        fractions: bool = False,
        share: float = 1,
        progress: Callable[[float], None] = lambda _: None,
    ) -> Found:
        """Work out many battles within one budget, of which the smallest have first call."""
        budgets = min(len(cases), TABLE_BUDGETS) * self.effort * share
        left = budgets
        given = {case: {**settings, ATTACK: case[0], DEFEND: case[1]} for case in cases}
        found: dict[Case, Odds] = {}
        too_large: list[Case] = []
        for case in sorted(cases, key=sum):
            odds = None
            if not any(attack <= case[0] and defend <= case[1] for attack, defend in too_large):
                allowed = max(LEAST_SHARE * self.effort, min(left, self.effort * share))
                odds, spent = self._exact(given[case], fractions, None, allowed)
                left -= spent
            if odds:
                found[case] = odds
                progress(len(found) / len(cases))
            else:
                too_large.append(case)
        for case in too_large:
            found[case] = self._estimate(given[case], None, min(self.effort, budgets / len(too_large)))
            progress(len(found) / len(cases))
        return {case: found[case] for case in cases}

    def _exact(
        self, given: Mapping[str, object], fractions: bool, view: View | None, budgets: float
    ) -> tuple[Odds | None, float]:
        """Return the odds, if they can be had for so many budgets, and how many were spent."""
        values = self._parsed(given)
        spent = 0.0
        for exact in (True, False) if fractions else (False,):
            enumerator = self._enumerators[exact]
            whole = FRACTIONS_WORK if exact else EXACT_WORK
            found = None
            with suppress(TooManyCases), limits.deep_stack():
                found = enumerator.outcomes(
                    lambda: self._starting_state(self._enumerating_rules, values, view),
                    self._survivors,
                    int(whole * budgets),
                )
            spent += budgets - enumerator.left / whole
            if found is not None:
                return Odds(_best_first(found), "fractions" if exact else "exact"), spent
        return None, spent

    def _estimate(self, given: Mapping[str, object], view: View | None, budgets: float) -> Odds:
        return self.simulated(given, int(MAX_SIMULATED * max(1, budgets)), SIMULATED_WORK * budgets, view)

    def variations(self) -> list[Variation]:
        """List the nearest other values of each setting, but for retreating."""
        state = self._starting_state(self._rules, {ATTACK: 1, DEFEND: 1}, None)
        found = []
        for local in (each.local for each in self.staging.given[2:] if each.local.name != STOP_AT):
            shape = shape_of(local.type)
            others = _nearest_values(local.type, self._functions[usual_value(local)](state))
            found += [Variation(local.name, shape.export(value), shape.show(value)) for value in others]
        return found

    def usual_settings(self) -> dict[str, str]:
        """Return each setting's default value in words, but for not retreating, which goes without saying."""
        state = self._rules.new_state(self.players, 0)
        settings = (each.local for each in self.staging.given[2:] if each.local.name != STOP_AT)
        values = {local: self._functions[usual_value(local)](state) for local in settings}
        return {local.name: shape_of(local.type).show(value) for local, value in values.items() if value != ()}

    def places(self) -> dict[str, str]:
        """Return where the battle is staged, by the rule that says so, or nothing if the place cannot matter."""
        state = self._rules.new_state(self.players, 0)
        return {c.name: shape_of(c.type).show(self._functions[usual_value(c)](state)) for c in self._places}

    def simulated(
        self, given: Mapping[str, object], battles: int, most_work: float = inf, view: View | None = None
    ) -> Odds:
        """Estimate the odds on the ordinary engine, from fewer battles if they would exceed `most_work`."""
        start = self._starting_state(self._rules, self._parsed(given), view)
        tally: Counter[tuple[int, int]] = Counter()
        work = 0
        while (fought := tally.total()) < battles and (work < most_work or fought < LEAST_SIMULATED):
            state: Any = self._counting_rules.copy_state(start)
            with suppress(GameOver):
                self._functions[FIGHT](state)
            start.dice_stream = state.dice_stream
            start.bot_stream = state.bot_stream
            work += len(self._rules.layout) + state.drawn + state.work // ENGINE_WORK_PER_UNIT
            tally[self._survivors(state)] += 1
        return Odds(_best_first({left: times / fought for left, times in tally.items()}), "simulated", fought)

    def _parsed(self, given: Mapping[str, object]) -> dict[str, object]:
        known = {each.local.name: each.local.type for each in self.staging.given}
        values = {}
        for name, value in given.items():
            if name not in known:
                settings = f"Its settings are {listed(list(known)[2:])}." if len(known) > 2 else "It has no settings."
                lacks = "has no way to retreat" if name == STOP_AT else f"has no setting called `{name}`"
                raise ValueError(
                    f"In this game, a {self.staging.name} {lacks}. {did_you_mean(name, known) or settings}"
                )
            many = isinstance(known[name], ListOf | SetOf) and not isinstance(value, list)
            try:
                values[name] = shape_of(known[name]).parse([value] if many else value)
            except ValueError as wanted:
                words = str(wanted).replace(f" to {2**63 - 1}", " up")
                raise ValueError(f"`{name}` must be {words}, not {value!r}.") from None
        return values

    def _starting_state(self, rules: Rules, values: Mapping[str, object], view: View | None) -> BaseState:
        state = rules.new_state(self.players, 0) if view is None else _state_from_view(rules, view)
        state.bots = [rules.strategies[self.strategy]] * len(state.bots)
        state.round = view["round"] if view else 1
        for local in (each.local for each in self.staging.given):
            value = values[local.name] if local.name in values else self._functions[usual_value(local)](state)
            setattr(state, self._attributes[given_field(local).name], value)
        return state

    def _survivors(self, state: BaseState) -> tuple[int, int]:
        state.work = 0
        return self._functions[ATTACKERS](state), self._functions[DEFENDERS](state)


def _nearest_values(type_: Type, usual: Any) -> list[int]:
    match type_:
        case Number():
            return [value for value in (usual + 1, usual - 1) if type_.low <= value <= type_.high]
        case Maybe(inner=Kind() as kind) | (Kind() as kind):
            return [value for value in range(kind.size) if value != usual and kind.size <= MOST_MEMBERS]
    return []


def _state_from_view(rules: Rules, view: View) -> BaseState:
    def filled(field: Field, blank: Any, seen: Any, depth: int = 0) -> Any:
        if depth == len(field.kinds):
            return field.shape.parse(seen)
        cells = zip(field.kinds[depth].members, blank, strict=True)
        return [filled(field, cell, seen[name], depth + 1) if name in seen else cell for name, cell in cells]

    state = rules.new_state(view[SEATS], 0)
    for field in (
        field for field in rules.fields if field.name in view and not (field.else_none and view[field.name] is None)
    ):
        setattr(state, field.attribute, filled(field, getattr(state, field.attribute), view[field.name]))
    rules.build_indexes(state)
    return state


def _best_first(outcomes: Mapping[tuple[int, int], Chance]) -> dict[tuple[int, int], Chance]:
    """Sort outcomes from the attacker's best to their worst."""
    return {left: outcomes[left] for left in sorted(outcomes, key=lambda left: (left[1], -left[0]))}
