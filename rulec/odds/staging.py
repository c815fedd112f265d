"""An `odds` declaration as rules of its own: one step that fights the battle, and a rule for each side's survivors."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulec.analysis.pruning import beneath, pruned
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.operators import Operator
from rulec.ir.types import NUMBER, ListOf, Maybe, SetOf, Type
from rulec.ir.walk import rebuilt, substituted, walk

FIGHT = "(fight)"
ATTACKERS = "(attackers)"
DEFENDERS = "(defenders)"


def given_field(local: n.Local) -> n.Field:
    return n.Field(f"(given {local.name} {local.slot})", (), local.type)


def usual_value(local: n.Local | n.Call) -> str:
    return f"(usual {local.name})"


def steps_until(rules: r.Rules, last: Container[str]) -> dict[str, r.Step]:
    """Return the steps, with those that end a battle emptied."""
    return {name: r.Step(s.span, name, s.parameters, ()) if name in last else s for name, s in rules.steps.items()}


def fighting_lines(odds: r.Odds) -> n.Block:
    return odds.fight or odds.staging[-1:]


def in_play(rules: r.Rules) -> Iterator[n.Node]:
    """Yield every node that a game can come to."""
    roots = [rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
    return beneath(rules, *roots, *rules.any_time_phases)


def abandoned_steps(rules: r.Rules, odds: r.Odds) -> list[str]:
    """Name the steps that a staging fights by, which the game ran until it was amended."""
    played = {part.name for part in in_play(rules) if isinstance(part, n.Run)}
    staged_only = {part.name for part in beneath(rules, *odds.staging, *odds.fight) if isinstance(part, n.Run)} - played
    hosts = (s for s in rules.sections if s.what in ("step", "phase", "action") and s.name not in staged_only)
    # A step that was written for the staging alone is named by no other step, as that was first written.
    once_run = {name for section in hosts for name in re.findall(r"(?m)^\s*(\w+)\(", section.span.text)}
    runs = (part.name for part in walk(*fighting_lines(odds)) if isinstance(part, n.Run))
    return [written for name in runs if name in staged_only and (written := rules.identity(name).written) in once_run]


def places_that_matter(rules: r.Rules, odds: r.Odds) -> list[n.Call]:
    """Find the rules that say where a battle is staged, if the fighting tells some parts of the map from others."""
    board = rules.board
    lines = (*odds.staging, *odds.fight)
    calls = (part for part in walk(*lines) if isinstance(part, n.Call) and not part.arguments)
    places = {call.name: call for call in calls if call.type is board.territory}
    hollow = {name: replace(rules.rules[name], body=build.TRUE) for name in places}
    tables = (board.continent_of, board.territories, *(trait.borders for trait in board.traits))

    def names_a_place(part: n.Node) -> bool:
        if isinstance(part, n.Const) and isinstance(part.type, SetOf):
            kind = part.type.kind
            whole = board.on_map if kind is board.territory else kind.everyone
            return kind in (board.territory, board.continent) and part.value not in (0, whole, kind.everyone)
        is_member = isinstance(part, n.Const) and part.type in (board.territory, board.continent)
        return is_member or (isinstance(part, n.Lookup) and part.table in tables)

    fight = list(
        beneath(
            replace(rules, rules={**rules.rules, **hollow}, steps=steps_until(rules, odds.last_steps)),
            *fighting_lines(odds),
        )
    )
    starts = [rules.state[p.field.name].initial for p in fight if isinstance(p, n.Read) and not p.field.built_in]
    return list(places.values()) if any(map(names_a_place, (*fight, *walk(*starts)))) else []


def staged(rules: r.Rules, odds: r.Odds, strategy: str, places: Sequence[n.Call]) -> r.Rules:
    """Build the rules of one battle. Its names become state, so that its `until` can be tested inside any step."""
    rules = _with_places_kept(rules, odds)
    span = odds.span
    lines = (*odds.staging, *odds.fight)
    named = [*(given.local for given in odds.given), *(s.local for s in lines if isinstance(s, n.Let))]
    started = n.Field("(started)", (), build.TRUE.type)
    fields = {local.slot: build.read(given_field(local)) for local in named}

    def in_state(node: Any) -> Any:
        if isinstance(node, n.Let) and node.local.slot in fields:
            return n.Assign(node.span, fields[node.local.slot], substituted(node.value, fields))
        return substituted(node, fields)

    def halt_if(*conditions: n.Expr) -> n.If:
        return n.If(span, build.all_of(build.read(started), *conditions), (n.Halt(span),))

    retreat = [halt_if(build.any_of(*map(in_state, odds.retreats)))] if odds.retreats else []

    def stopping(node: n.Node) -> n.Node | list[n.Node]:
        if isinstance(node, n.Ask):
            return [*retreat, node]
        if isinstance(node, n.Say | n.Expr):
            return [] if isinstance(node, n.Say) else node
        if isinstance(node, r.Step | r.Phase) and node.name in odds.last_steps:
            if node.name not in in_staging:  # then none of it is needed
                return r.Step(node.span, node.name, node.parameters, (n.Halt(span),))
            node = replace(node, before=(r.Hook(span, "", (halt_if(),)), *node.before))
        return rebuilt(node, stopping)

    in_staging = pruned(rules, *odds.staging).steps.keys() | pruned(rules, *odds.staging).phases.keys()
    begin = n.Assign(span, build.read(started), build.TRUE)
    fight = r.Step(span, FIGHT, (), tuple(map(in_state, (*odds.staging, begin, *odds.fight))))
    formulas = [
        r.Rule(span, name, (), NUMBER, in_state(e))
        for name, e in ((ATTACKERS, odds.attackers), (DEFENDERS, odds.defenders))
    ]
    formulas += [
        r.Rule(span, usual_value(g.local), (), g.local.type, in_state(g.default)) for g in odds.given if g.default
    ]
    formulas += [r.Rule(span, usual_value(call), (), call.type, call) for call in places]
    hosts = {name: stopping(host) for name, host in (*rules.steps.items(), *rules.phases.items(), (FIGHT, fight))}
    added = [*(read.field for read in fields.values()), started]
    whole = replace(
        rules,
        state={
            **rules.state,
            **{field.name: r.State(span, field, (), _blank(field.type, odds), None) for field in added},
        },
        rules={**rules.rules, **{rule.name: rule for rule in formulas}},
        steps={name: host for name, host in hosts.items() if isinstance(host, r.Step)},
        phases={name: host for name, host in hosts.items() if isinstance(host, r.Phase)},
    )
    return _with_bot(whole, rules.strategies[strategy], [n.Call(span, rule.type, rule.name, ()) for rule in formulas])


def _with_places_kept(rules: r.Rules, odds: r.Odds) -> r.Rules:
    """Keep in state the fixed places that a staging names, so that the map is not searched for them at each use."""
    calls = (part for part in walk(odds) if isinstance(part, n.Call) and not part.arguments)
    places = [rules.rules[call.name] for call in calls if call.type is rules.board.territory]
    fixed = {place.name: place for place in places if not any(isinstance(p, n.Read) for p in beneath(rules, place))}
    fields = {name: n.Field(f"(place {name})", (), place.type) for name, place in fixed.items()}
    # Each after those that it is found from
    order = sorted(fixed, key=lambda name: sum(isinstance(part, r.Rule) for part in beneath(rules, fixed[name])))
    state = {fields[name].name: r.State(odds.span, fields[name], (), fixed[name].body, None) for name in order}
    kept = {name: replace(place, body=build.read(fields[name])) for name, place in fixed.items()}
    return replace(rules, state={**state, **rules.state}, rules={**rules.rules, **kept})


def _with_bot(rules: r.Rules, strategy: r.Strategy, formulas: list[n.Call]) -> r.Rules:
    fight = rules.steps[FIGHT]
    needed = pruned(rules, fight)
    parts = list(walk(*needed.steps.values(), *needed.phases.values()))
    asked = {part if isinstance(part, n.Local) else part.name for part in parts if isinstance(part, n.Local | r.Step)}
    strategy = replace(strategy, scores=tuple(score for score in strategy.scores if score.subject in asked))
    return replace(pruned(rules, fight, strategy, *formulas), strategies={strategy.name: strategy})


def _blank(type_: Type, odds: r.Odds) -> n.Expr:
    if isinstance(type_, ListOf):
        return n.Op(odds.span, type_, Operator.LIST, ())
    return n.Const(odds.span, type_, type_.none if isinstance(type_, Maybe) else 0)
