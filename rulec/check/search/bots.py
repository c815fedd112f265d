"""The bots of the search. They are strategies like any other, made from the shape of the rules."""

from __future__ import annotations

from dataclasses import replace

from rulec.check.search.marks import with_fields
from rulec.check.search.watch import IS_CIRCLING, watched
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE, number, read, test
from rulec.ir.conventions import RANDOM
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, Number
from rulec.ir.walk import walk
from rulec.source import BUILT_IN

GREEDY = "(greedy)"  # goes on for as long as it can, always with the highest number
TIMID = "(timid)"  # ends each phase as soon as it can
LEAST_FAVOURITES = "(stingy)"  # has new favourite actions in each turn, and takes the lowest number
RANDOM_FAVOURITES = "(fanciful)"  # has such favourites too, and takes any number
MIXED = "(restless)"  # plays each turn as one of the others
BOT_OF_THE_TURN = n.Field("(mood)", (), COUNT)


def non_circling_bot(strategy: str) -> str:
    """Name the bot that plays this strategy until its turn goes round in circles."""
    return f"(steady {strategy})"


def with_bots(rules: r.Rules, plain: r.Rules, extremes: bool) -> r.Rules:
    actions = [action for phase in plain.phases.values() for action in phase.actions]
    preferences = [n.Field(f"(liking for {action.effect.name})", (), COUNT) for action in actions] if extremes else []
    strategies = dict(plain.strategies) | (_extremes(plain, actions, preferences) if extremes else {})
    when_circling: tuple[n.Expr, str] = (read(IS_CIRCLING), RANDOM_FAVOURITES if extremes else RANDOM)
    steadied = [name for name in strategies if name in plain.strategies or name in (GREEDY, TIMID)]
    turn_bots = [*strategies, *[name for name in plain.strategies if name != RANDOM] * 3]  # so that games get on
    by_turn: list[tuple[n.Expr, str]] = [
        (test(Operator.EQUAL, read(BOT_OF_THE_TURN), number(at)), name) for at, name in enumerate(turn_bots)
    ]
    strategies |= {
        non_circling_bot(name): r.Strategy(BUILT_IN, non_circling_bot(name), (), (when_circling, (TRUE, name)))
        for name in steadied
    }
    strategies[MIXED] = r.Strategy(BUILT_IN, MIXED, (), (when_circling, *by_turn))
    tosses = tuple(
        n.Assign(BUILT_IN, read(field), n.Op(BUILT_IN, COUNT, Operator.TOSS, (number(ways),)))
        for field, ways in [(BOT_OF_THE_TURN, len(turn_bots)), *((preference, 3) for preference in preferences)]
    )
    return with_fields(replace(watched(rules, plain, tosses), strategies=strategies), BOT_OF_THE_TURN, *preferences)


def _extremes(rules: r.Rules, actions: list[r.Action], preferences: list[n.Field]) -> dict[str, r.Strategy]:
    asks = (part.choice for part in walk(*rules.steps.values(), *rules.phases.values()) if isinstance(part, n.Ask))
    choices = [choice.locals[0] for choice in (*asks, *(choice for action in actions for choice in action.choices))]
    ordered = [local for local in choices if isinstance(local.type, Number) or local.type is BOOL]
    ends = [any(isinstance(s, n.Leave) and s.done for s in action.effect.body) for action in actions]

    def by_action(values: list[n.Expr]) -> list[r.Score]:
        return [r.Score(BUILT_IN, action.effect.name, value) for action, value in zip(actions, values, strict=True)]

    favourites = by_action([read(preference) for preference in preferences])
    scores = {
        GREEDY: by_action([number(int(not end)) for end in ends]) + [r.Score(BUILT_IN, x, "most") for x in ordered],
        TIMID: by_action([number(int(end)) for end in ends]),
        LEAST_FAVOURITES: favourites + [r.Score(BUILT_IN, x, "least") for x in ordered],
        RANDOM_FAVOURITES: favourites,
    }
    return {name: r.Strategy(BUILT_IN, name, tuple(own)) for name, own in scores.items()}
