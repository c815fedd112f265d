"""Whether a change to a rule makes a difference anywhere that a game uses the rule."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulec.check.proof.formulas import Formulas, Frame
from rulec.check.proof.layers import RuleLayers
from rulec.check.proof.terms import Terms
from rulec.check.subject import Subject
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.walk import children, walk


def is_absorbed(subject: Subject, terms: Terms, name: str, change: r.Change, in_play: Iterable[n.Node]) -> bool:
    """Return whether every use of a rule comes out the same without a change to it.

    A fourth die is absorbed, for example, where another rule lets nobody commit more than two armies.
    """
    rules = subject.rules
    users = _users(subject.rules, name)
    without = _is_amended_by_another(subject, users, change) and _without(subject, terms, name, change)
    if not without:
        return False
    given = Formulas(rules, terms)
    plain = Formulas(without, terms)
    hosts = (part for part in in_play if not isinstance(part, r.Rule))
    for formula in _formulas(*hosts, *rules.state.values()):
        if any(isinstance(part, n.Call) and part.name in users for part in walk(formula)):
            given.refuel()
            plain.refuel()
            if terms.can_hold(given.differ(given.value(formula, Frame()), plain.value(formula, Frame()))):
                return False
    return True


def _users(rules: r.Rules, name: str) -> set[str]:
    """Name a rule and all the rules that call it, directly or not."""
    calls = {key: {p.name for p in walk(rule) if isinstance(p, n.Call)} for key, rule in rules.rules.items()}
    found = {name}
    while more := {key for key, called in calls.items() if key not in found and called & found}:
        found |= more
    return found


def _is_amended_by_another(subject: Subject, users: set[str], change: r.Change) -> bool:
    """Return whether another file has replaced or adjusted one of `users`, or something that named one."""
    return any(
        other.span.source is not change.span.source and not users.isdisjoint(re.findall(r"\w+", section.span.text))
        for section in subject.rules.sections
        for other in section.changes
        if other.verb in ("replace", "adjust")
    )


def _without(subject: Subject, terms: Terms, name: str, change: r.Change) -> r.Rules | None:
    rules = subject.rules.rules
    layers = RuleLayers(subject, terms, name).layers
    at = next((at for at, layer in enumerate(layers) if layer.span == change.span), None)
    if at is None:
        return None
    if change.verb == "adjust":
        return replace(subject.rules, rules={**rules, layers[at].name: layers[at - 1]})
    base = subject.with_only([])
    if base is None or base is subject or name not in base.rules.rules:
        return None
    original = RuleLayers(base, terms, name).layers[0]
    return replace(subject.rules, rules={**base.rules.rules, **rules, layers[at].name: original})


def _formulas(*nodes: n.Node) -> Iterator[n.Expr]:
    """Yield the outermost formulas in the nodes, but for those inside texts."""
    for node in nodes:
        if isinstance(node, n.Expr):
            yield node
        elif not isinstance(node, n.Text):
            yield from _formulas(*children(node))
