"""The bots of the search. They are strategies like any other, made from the shape of the rules."""

from __future__ import annotations

from dataclasses import replace

from rulec.check.search.marks import with_fields
from rulec.check.search.watch import TIRED, watched
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE, number, read, test
from rulec.ir.types import BOOL, COUNT, Number
from rulec.ir.walk import walk
from rulec.source import BUILT_IN

GREEDY = "(greedy)"  # goes on for as long as it can, always with the highest number
TIMID = "(timid)"  # ends each phase as soon as it can
STINGY = "(stingy)"  # has new favourite actions in each turn, and takes the lowest number
FANCIFUL = "(fanciful)"  # has such favourites too, and takes any number
RESTLESS = "(restless)"  # plays each turn as one of the others
MOOD = n.Field("(mood)", (), COUNT)


def steady(strategy: str) -> str:
    """The same strategy, until it is tired of going round in circles."""
    return f"(steady {strategy})"


def with_bots(rules: r.Rules, plain: r.Rules, extremes: bool) -> r.Rules:
    actions = [action for phase in plain.phases.values() for action in phase.actions]
    likings = [n.Field(f"(liking for {action.effect.name})", (), COUNT) for action in actions] if extremes else []
    strategies = dict(plain.strategies) | (_extremes(plain, actions, likings) if extremes else {})
    tired: tuple[n.Expr, str] = (read(TIRED), FANCIFUL if extremes else r.RANDOM)
    steadied = [name for name in strategies if name in plain.strategies or name in (GREEDY, TIMID)]
    moods = [*strategies, *[name for name in plain.strategies if name != r.RANDOM] * 3]  # so that games get on
    by_mood: list[tuple[n.Expr, str]] = [(test("==", read(MOOD), number(at)), name) for at, name in enumerate(moods)]
    strategies |= {steady(name): r.Strategy(BUILT_IN, steady(name), (), (tired, (TRUE, name))) for name in steadied}
    strategies[RESTLESS] = r.Strategy(BUILT_IN, RESTLESS, (), (tired, *by_mood))
    tosses = tuple(
        n.Assign(BUILT_IN, read(field), n.Op(BUILT_IN, COUNT, "toss", (number(ways),)))
        for field, ways in [(MOOD, len(moods)), *((liking, 3) for liking in likings)]
    )
    return with_fields(replace(watched(rules, plain, tosses), strategies=strategies), MOOD, *likings)


def _extremes(rules: r.Rules, actions: list[r.Action], likings: list[n.Field]) -> dict[str, r.Strategy]:
    asks = (part.choice for part in walk(*rules.steps.values(), *rules.phases.values()) if isinstance(part, n.Ask))
    choices = [choice.locals[0] for choice in (*asks, *(choice for action in actions for choice in action.choices))]
    ordered = [local for local in choices if isinstance(local.type, Number) or local.type is BOOL]
    ends = [any(isinstance(s, n.Leave) and s.done for s in action.effect.body) for action in actions]

    def by_action(values: list[n.Expr]) -> list[r.Score]:
        return [r.Score(BUILT_IN, action.effect.name, value) for action, value in zip(actions, values, strict=True)]

    favourites = by_action([read(liking) for liking in likings])
    scores = {
        GREEDY: by_action([number(int(not end)) for end in ends]) + [r.Score(BUILT_IN, x, "most") for x in ordered],
        TIMID: by_action([number(int(end)) for end in ends]),
        STINGY: favourites + [r.Score(BUILT_IN, x, "least") for x in ordered],
        FANCIFUL: favourites,
    }
    return {name: r.Strategy(BUILT_IN, name, tuple(own)) for name, own in scores.items()}
