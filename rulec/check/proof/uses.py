"""Whether a change to a rule makes a difference anywhere that a game uses the rule."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulec.check.proof.formulas import Formulas, Frame
from rulec.check.proof.terms import Terms
from rulec.check.subject import Subject
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import children, walk


def is_absorbed(subject: Subject, terms: Terms, name: str, change: r.Change, in_play: Iterable[n.Node]) -> bool:
    """As a fourth die is, where another rule lets nobody commit more than two armies."""
    rules, users = subject.rules, _users(subject.rules, name)
    without = _is_in_the_way(subject, users, change) and _without(subject, name, change)
    if not without:
        return False
    given, plain = Formulas(rules, terms), Formulas(without, terms)
    hosts = (part for part in in_play if not isinstance(part, r.Rule))
    for formula in _formulas(*hosts, *rules.state.values()):
        if any(isinstance(part, n.Call) and part.name in users for part in walk(formula)):
            given.afresh()
            plain.afresh()
            if terms.can_hold(given.differ(given.value(formula, Frame()), plain.value(formula, Frame()))):
                return False
    return True


def _users(rules: r.Rules, name: str) -> set[str]:
    """The rule, and all that lead to it."""
    calls = {key: {p.name for p in walk(rule) if isinstance(p, n.Call)} for key, rule in rules.rules.items()}
    found = {name}
    while more := {key for key, called in calls.items() if key not in found and called & found}:
        found |= more
    return found


def _is_in_the_way(subject: Subject, users: set[str], change: r.Change) -> bool:
    """Whether anyone else has amended one of them, or something that named one."""
    return any(
        other.span.source is not change.span.source and not users.isdisjoint(re.findall(r"\w+", section.span.text))
        for section in subject.rules.sections
        for other in section.changes
        if other.verb in ("replace", "adjust")
    )


def _without(subject: Subject, name: str, change: r.Change) -> r.Rules | None:
    rules = subject.rules.rules
    layer = next((rule for rule in rules.values() if rule.span == change.span), None)
    if layer is None:
        return None
    if change.verb == "adjust":
        below = (
            sum(key.startswith(f"{name}@") for key in rules) if layer.name == name else int(layer.name.split("@")[1])
        )
        earlier, helpers = rules[f"{name}@{below - 1}"], {}
    elif (base := subject.with_only([])) and base is not subject and name in base.rules.rules:
        helpers = dict(base.rules.rules)
        earlier = helpers.get(f"{name}@0") or helpers[name]
    else:
        return None
    return replace(subject.rules, rules={**helpers, **rules, layer.name: earlier})


def _formulas(*nodes: n.Node) -> Iterator[n.Expr]:
    """The outermost ones, but for those that are only words."""
    for node in nodes:
        if isinstance(node, n.Expr):
            yield node
        elif not isinstance(node, n.Text):
            yield from _formulas(*children(node))
