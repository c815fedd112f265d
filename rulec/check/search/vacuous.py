"""Tests that a player holds all of some territories, which everyone passes once none of them is left.

Beside each value that depends on such a test, a game works out what it would be if the test failed on an empty set.
Only a difference is a fault, so a guard counts wherever it is written.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from rulec.check.blame import Blame
from rulec.check.search.probes import Probe, Probes, with_lines
from rulec.check.subject import Subject
from rulec.findings import Finding
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import TRUE, all_of, number, test
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, COUNT, Number, SetOf
from rulec.ir.walk import bare, free_locals, rebuilt, uses_chance, walk
from rulec.source import BUILT_IN

EMPTY = "passes on an empty set"


def watching_empty_sets(subject: Subject, rules: r.Rules, probes: Probes) -> r.Rules:
    for whole, is_some in _tests_of_a_whole(subject):
        rules = _compared(rules, probes, Probe(EMPTY, whole.span, whole), is_some)
    return rules


def _tests_of_a_whole(subject: Subject) -> Iterator[tuple[n.Expr, n.Expr]]:
    """Yield each such test whose set may run out, with the condition that it has not."""
    rules = subject.rules
    territory, player = rules.board.territory, rules.seating.kind
    for part in walk(*rules.rules.values(), *rules.steps.values(), *rules.phases.values()):
        match part:
            case n.Op(operator=Operator.SUBSET, arguments=(places, held)) if places.type == SetOf(territory):
                size: n.Expr = n.Op(BUILT_IN, COUNT, Operator.SIZE, (places,))
                is_cut_down = _is_cut_down(rules, places)
            case n.Fold(how="all", clauses=(clause,), element=held) if clause.locals[0].type == territory:
                if not (isinstance(held, n.Op) and held.operator in (Operator.EQUAL, Operator.HAS)):
                    continue
                size = _count(clause)
                is_cut_down = clause.condition != TRUE or _is_cut_down(rules, clause.source)
            case _:
                continue
        # A set that belongs to one player or one territory, such as its enemy neighbours, is often meant to be empty.
        is_common = {player, territory}.isdisjoint(local.type for local in free_locals(size))
        if is_cut_down and is_common and any(local.type == player for local in free_locals(held)):
            may_differ = subject.effects.of(size).reads or subject.amendments_beneath(size) or subject.is_own(part.span)
            if may_differ and not uses_chance(part):
                yield part, test(Operator.MORE, size, number(0))


def _is_cut_down(rules: r.Rules, places: n.Source) -> bool:
    match places:
        case n.Narrow():
            return _is_cut_down(rules, bare(places))
        case n.Call():
            return _is_cut_down(rules, rules.rules[places.name].body)
        case n.Fold():
            return any(clause.condition != TRUE for clause in places.clauses)
    return isinstance(places, n.Op) and places.operator in (Operator.INTERSECTION, Operator.DIFFERENCE)


def _count(clause: n.Clause) -> n.Expr:
    return n.Fold(BUILT_IN, COUNT, "sum", (clause,), number(1))


def _compared(rules: r.Rules, probes: Probes, probe: Probe, is_some: n.Expr) -> r.Rules:
    twins: dict[str, r.Rule] = {}

    @cache
    def twin_of(name: str) -> str:
        rule = rules.rules[name]
        if (body := strict(rule.body)) is rule.body:
            return name
        twin = f"({name} for {probes.is_noted(probe).field.name})"
        twins[twin] = replace(rule, name=twin, body=body, public=False, setting=False)
        return twin

    def strict(node: Any) -> Any:
        if node.span == probe.span and node == probe.node:
            return all_of(node, is_some)
        node = rebuilt(node, strict)
        if isinstance(node, n.Call) and (twin := twin_of(node.name)) != node.name:
            return n.Call(node.span, node.type, twin, node.arguments)
        return node

    def expand(line: n.Node, _: n.Node) -> Sequence[n.Node]:
        value = _deciding_value(line)
        if value is None or line.span is BUILT_IN or uses_chance(value) or (other := strict(value)) is value:
            return (line,)
        # Once the two have differed, the twin may not even have a value.
        differs = all_of(test(Operator.NOT, probes.is_noted(probe)), test(Operator.UNEQUAL, value, other))
        return n.If(BUILT_IN, differs, (probes.note(probe),)), line

    watched = with_lines(rules, expand)
    return replace(watched, rules={**watched.rules, **twins})


def _deciding_value(line: n.Node) -> n.Expr | None:
    match line:
        case n.If():
            return line.condition
        case n.For():
            return _count(line.clause)
        case n.Let() | n.Assign() if isinstance(line.value.type, Number | SetOf) or line.value.type is BOOL:
            return bare(line.value)
    return None


def vacuous_finding(blame: Blame, probe: Probe) -> Finding:
    assert probe.node is not None
    message = f"`{probe.span.text}` holds for every player at once, when none of those territories is left"
    hint = "Everyone holds all of an empty set. Test also that there is something in it, as in `… and count(…) > 0`."
    finding = Finding("empty-set", message, probe.span, hint, severity="warning")
    return blame.moved(finding, blame.rules_beneath(probe.node), "every player passes this test")
