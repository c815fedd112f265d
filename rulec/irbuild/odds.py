"""Names and types of a staged battle."""

from __future__ import annotations

from dataclasses import replace

from rulec.findings import Label, did_you_mean
from rulec.ir import rules as r
from rulec.ir.conventions import ATTACK, DEFEND
from rulec.ir.types import BOOL, NUMBER, Number
from rulec.irbuild import names, statements
from rulec.irbuild.expressions import check
from rulec.irbuild.scope import Scope, reject
from rulec.syntax import tree as t

SIDES = (ATTACK, DEFEND)


def check_odds(node: t.Odds, scope: Scope, strategies: list[str]) -> r.Odds:
    if node.strategy.text not in strategies:
        message = f"There is no strategy called `{node.strategy.text}`"
        hint = did_you_mean(node.strategy.text, strategies)
        raise reject("unknown-name", message, node.strategy.span, hint)
    given = _given(node, scope)
    *lines, last = node.body
    if not isinstance(last, t.Outcome):
        hint = "End it with the attackers and defenders that are left: `outcome armies[source] - 1, armies[target]`."
        raise reject("syntax", "This battle has no `outcome`", node.name.span, hint)
    at = next((at for at, line in enumerate(lines) if isinstance(line, t.Until)), len(lines))
    staging = statements.in_scope(lines[:at], scope)
    ends = [end for line in lines[at : at + 1] if isinstance(line, t.Until) for end in line.ends]
    steps = {end: name for end in ends if (name := _step_named(end, scope))}
    retreats = tuple(check(end, scope.pure(), BOOL) for end in ends if end not in steps)
    fight = statements.in_scope(lines[at + 1 :], scope)
    attackers, defenders = (check(side, scope.pure(), NUMBER) for side in (last.attackers, last.defenders))
    name = node.name.text
    strategy = node.strategy.text
    return r.Odds(
        node.span, name, given, strategy, staging, tuple(steps.values()), retreats, fight, attackers, defenders
    )


def extended(odds: r.Odds, node: t.OddsExtension, scope: Scope) -> r.Odds:
    """Add settings, and lines that run just before the fight. A setting that is there already is shared."""
    known = {each.local.name: each.local for each in odds.given}
    scope.locals.update(known)
    shared = [
        each
        for each in node.given
        if each.name.text in known and known[each.name.text].type == names.resolve_type(each.type, scope)
    ]
    given = tuple(_parameter(each, scope) for each in node.given if each not in shared)
    at = len(odds.staging) - (not (odds.fight or odds.last_steps or odds.retreats))  # or the last line is the fight
    staging = (*odds.staging[:at], *statements.in_scope(node.body, scope), *odds.staging[at:])
    return replace(odds, given=odds.given + given, staging=staging)


def _given(node: t.Odds, scope: Scope) -> tuple[r.Given, ...]:
    sides = node.given[: len(SIDES)]
    if tuple(each.name.text for each in sides if isinstance(names.resolve_type(each.type, scope), Number)) != SIDES:
        hint = f"Write `odds {node.name.text}(attack: 1.., defend: 1..)`. Any settings follow those."
        raise reject("type-mismatch", "A battle's first parameters are the sizes of its sides", node.name.span, hint)
    return tuple(_parameter(each, scope, is_setting=at >= len(SIDES)) for at, each in enumerate(node.given))


def _parameter(node: t.Given, scope: Scope, is_setting: bool = True) -> r.Given:
    type_ = names.resolve_type(node.type, scope)
    if is_setting and node.default is None:
        raise reject("syntax", f"`{node.name.text}` needs a usual value", node.span, "Add `= …` after its type.")
    if earlier := scope.locals.get(node.name.text):
        related = Label(earlier.span, "first declared here")
        raise reject("duplicate-name", f"Two parameters are called `{node.name.text}`", node.name.span, "", related)
    default = check(node.default, scope.pure(), type_) if node.default else None
    return r.Given(node.span, scope.bind(node.name, type_), default)


def _step_named(end: t.Expr, scope: Scope) -> str | None:
    entry = scope.declared(end.text) if isinstance(end, t.Name) and end.text not in scope.locals else None
    return entry.name if entry and isinstance(entry.node, t.Step | t.Phase) else None
