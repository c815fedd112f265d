"""Hooks of two house rules on the same step, whose order changes the game.

Only a pair that touch the same state can. For those, the same games are played in both orders. Each hook gets the
same dice either way, so that a difference comes from the order and not from chance.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from rulec.check.proof.layers import SETTLE_ORDER
from rulec.check.search.bots import MIXED, non_circling_bot, with_bots
from rulec.check.search.marks import with_fields
from rulec.check.search.runner import SEED, on_python, without_messages_or_invariants
from rulec.check.subject import Subject
from rulec.engine.python import python_module
from rulec.findings import Finding, Label, counted, listed, quoted
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import COUNT
from rulec.ir.walk import rebuilt
from rulec.lower.lowering import lower
from rulec.runtime.batch import Batch
from rulec.runtime.chance import streams
from rulec.runtime.events import Event
from rulec.runtime.rules import BaseState, Field, Rules
from rulec.source import BUILT_IN

ORDER = n.Field("(order)", (), COUNT)  # 2k + 1 plays pair k as given, and 2k + 2 the other way round
GAMES = 4
DEEP_GAMES = 30
ROUNDS = 20
Snapshot = dict[str, str]


@dataclass(frozen=True)
class Pair:
    host: str
    when: str
    first: r.Hook
    second: r.Hook
    shared: frozenset[str]  # what one changes and the other uses
    written: frozenset[str]


def hook_order(subject: Subject, deep: bool) -> Iterator[Finding]:
    pairs = list(_pairs(subject))
    if not pairs:
        return
    rules = python_module(lower(_swappable(subject.rules, pairs), words=False)).RULES
    counts = subject.rules.seating.counts
    told = set()
    for at, pair in enumerate(pairs):
        for game in range(DEEP_GAMES if deep else GAMES):
            bot = MIXED if game % 2 else non_circling_bot(list(subject.rules.strategies)[-1])
            batch = Batch((bot,) * counts[game % len(counts)], SEED, game, 1, ROUNDS * (1 + game // GAMES % 4), False)
            if (pair.first.span, pair.second.span) in told:
                break
            given, swapped = (_snapshots(rules, batch, pair, 2 * at + way) for way in (1, 2))
            for one, other in zip(given, swapped, strict=False):
                if one != other:
                    told.add((pair.first.span, pair.second.span))
                    yield _finding(subject, pair, len(batch.bots), one, other)
                    break


def _hosts(rules: r.Rules) -> list[r.Step | r.Phase]:
    actions = (action.effect for phase in rules.phases.values() for action in phase.actions)
    return [*rules.steps.values(), *rules.phases.values(), *actions]


def _pairs(subject: Subject) -> Iterator[Pair]:
    for host in _hosts(subject.rules):
        for when, hooks in (("before", host.before), ("after", host.after)):
            for first, second in combinations(hooks, 2):
                if subject.are_unordered(first.span, second.span):
                    a, b = subject.effects.of(first), subject.effects.of(second)
                    shared = a.writes & (b.reads | b.writes) | b.writes & a.reads
                    ends = [any(isinstance(part, n.End) for part in subject.beneath(hook)) for hook in (first, second)]
                    if shared or all(ends):
                        names = (frozenset(field.name for field in group) for group in (shared, a.writes | b.writes))
                        yield Pair(host.name, when, first, second, *names)


def _swappable(plain: r.Rules, pairs: list[Pair]) -> r.Rules:
    """Rewrite the rules so that `ORDER` picks a pair of hooks to run side by side, where its second hook stood."""

    def order_is(*values: int) -> n.Expr:
        return build.any_of(*(build.test(Operator.EQUAL, build.read(ORDER), build.number(value)) for value in values))

    def only_if(condition: n.Expr, hook: r.Hook, word: str = "") -> r.Hook:
        said = [n.Say(BUILT_IN, build.players(plain.seating, BUILT_IN), build.text(BUILT_IN, word))] if word else []
        return replace(hook, body=(n.If(BUILT_IN, condition, (*said, *hook.body)),))

    def arranged(host: str, when: str, hooks: tuple[r.Hook, ...]) -> Iterator[r.Hook]:
        own = {2 * at + 1: pair for at, pair in enumerate(pairs) if (pair.host, pair.when) == (host, when)}
        by_span = {hook.span: hook for hook in hooks}
        for hook in hooks:
            tried = [
                k + way for k, pair in own.items() if hook.span in (pair.first.span, pair.second.span) for way in (0, 1)
            ]
            yield only_if(build.test(Operator.NOT, order_is(*tried)), hook) if tried else hook
            for k, pair in own.items():
                if pair.second.span == hook.span:
                    yield only_if(order_is(k), by_span[pair.first.span], "1")
                    yield only_if(order_is(k, k + 1), hook, "2")
                    yield only_if(order_is(k + 1), by_span[pair.first.span], "1")
                    yield only_if(order_is(k, k + 1), replace(hook, body=()), "both done")

    def change(node: Any) -> Any:
        if isinstance(node, r.Step | r.Phase):
            hooks = {when: tuple(arranged(node.name, when, getattr(node, when))) for when in ("before", "after")}
            node = replace(node, before=hooks["before"], after=hooks["after"])
        return rebuilt(node, change) if isinstance(node, r.Phase | r.Action) else node

    rules = without_messages_or_invariants(plain)
    steps, phases = ({name: change(part) for name, part in group.items()} for group in (rules.steps, rules.phases))
    return with_bots(with_fields(replace(rules, steps=steps, phases=phases), ORDER), plain, extremes=False)


def _snapshots(rules: Rules, batch: Batch, pair: Pair, order: int) -> list[Snapshot]:
    """Play a game, and record what the pair changes each time that both have run, and then how the game ended."""
    fields = {field.name: field for field in rules.layout}
    taken: list[Snapshot] = []
    states: list[BaseState] = []

    def tell(state: BaseState, event: Event) -> None:
        salt = {"1": 1, "2": 2}.get(event.text, 0)
        state.dice_stream, state.bot_stream = streams(batch.first, 3 * len(taken) + salt)
        if not salt:
            cells = (pair for name in sorted(pair.written) for pair in _cells(fields[name], state))
            taken.append({"round": str(state.round), **dict(cells)})

    def prepare(state: BaseState) -> None:
        state.log = []
        states.append(state)
        setattr(state, fields[ORDER.name].attribute, order)

    listening = type("Listening", (rules.state,), {"tell": tell})
    error, _ = on_python(rules._replace(state=listening), batch, prepare)
    for state in states:
        ending = "a rule error" if error else f"won by {fields['winners'].shape.show(state.winners)}"
        taken.append({"round": str(state.round), "the game": ending if error or any(state.place) else "not over"})
    return taken


def _cells(field: Field, state: BaseState) -> Iterator[tuple[str, str]]:
    places = [""]
    for kind in field.kinds:
        places = [f"{place}, {member}" for place in places for member in kind.members]
    for place, cell in zip(places, field.cells(state), strict=True):
        yield f"`{field.name}[{place[2:]}]`" if place else f"`{field.name}`", field.shape.show(cell)


def _finding(subject: Subject, pair: Pair, players: int, given: Snapshot, swapped: Snapshot) -> Finding:
    first, second = titles = [subject.author(hook.span) for hook in (pair.first, pair.second)]
    ends = "the game" in given or "the game" in swapped
    what = "the game" if ends else next(name for name in given if given[name] != swapped[name])
    when = f"round {given['round']}" if given["round"] != "0" else "the set-up"
    case = (
        f"In {when} of a game of {counted(players, 'player')}, {what} is {given.get(what, 'not over')} with "
        f'"{first}" first, and {swapped.get(what, "not over")} with "{second}" first.'
    )
    why = (
        f"Both use {listed([f'`{name}`' for name in sorted(pair.shared)])}."
        if pair.shared
        else "Both can end the game."
    )
    message = f"{quoted(titles)} both act {pair.when} `{pair.host}`, and their order changes the game"
    related = (Label(pair.first.span, f'"{first}" acts first'),)
    hint = f"{why} {case}\n{SETTLE_ORDER}"
    return Finding("order-matters", message, pair.second.span, hint, related, "warning", f'"{second}" acts second')
