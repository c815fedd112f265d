"""Each place where the rules let somebody win, as a condition on one player."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulec.analysis.pruning import beneath
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.operators import Operator
from rulec.ir.types import BOOL, Number, SetOf, core_of
from rulec.ir.walk import bare, free_locals, substituted, walk
from rulec.odds.staging import in_play
from rulec.play.progress.paths import Path, along, needs_only, opened


class Ending(NamedTuple):
    host: r.Step | r.Hook
    condition: n.Expr  # as much of it as the position alone decides
    score: n.Expr | None  # by which the winner is then found


def endings(rules: r.Rules, player: n.Local) -> Iterator[Ending]:
    for host in (part for part in in_play(rules) if isinstance(part, r.Step | r.Hook)):
        for statement, path in along(host.body, Path()):
            if isinstance(statement, n.If):
                continue  # its branches come next, each with its condition
            for end, inner in _ends(rules, statement, path):
                if ending := _ending(rules, host, end, path, inner, player):
                    yield ending


def announcements(rules: r.Rules) -> set[str]:
    """Find the places of the messages that are told only on the way to the end of the game."""
    found = set()
    for part in in_play(rules):
        for block in (part.then, part.otherwise) if isinstance(part, n.If) else (getattr(part, "body", ()),):
            if isinstance(block, tuple) and any(any(_ends(rules, each, Path())) for each in block):
                found |= {str(say.span) for say in beneath(rules, *block) if isinstance(say, n.Say)}
    return found


def _ends(rules: r.Rules, statement: n.Statement, path: Path) -> Iterator[tuple[n.End, Path]]:
    """Yield the endings of a statement that is sure to end the game."""
    match statement:
        case n.End():
            yield statement, path
        case n.Run() if step := rules.steps.get(statement.name):
            yield from _ends_of_block(rules, step.body, path.into(step, statement))
        case n.If():
            branches = [_ends_of_block(rules, block, path) for block in (statement.then, statement.otherwise)]
            yield from (end for branch in branches for end in branch if all(branches))


def _ends_of_block(rules: r.Rules, block: n.Block, path: Path) -> list[tuple[n.End, Path]]:
    for statement, here in along(block, path):
        if (
            here.conditions == path.conditions
            and here.loops == path.loops
            and (ends := list(_ends(rules, statement, here)))
        ):
            return ends
    return []


def _ending(
    rules: r.Rules, host: r.Step | r.Hook, end: n.End, path: Path, inner: Path, player: n.Local
) -> Ending | None:
    winners = bare(inner.written_out(end.winners)) if end.winners else None
    if winners is not None and _is_nobody(winners):
        return None
    conditions = list(path.conditions)
    named = [local for local in free_locals(winners) if core_of(local.type) is player.type] if winners else []
    score = None
    if named:
        conditions = [substituted(each, {named[0].slot: player}) for each in conditions]
    elif isinstance(winners, n.Const) and winners.type is player.type:
        conditions.append(build.test(Operator.EQUAL, player, winners))
    elif winners is None:
        score = substituted(inner.written_out(end.keys[0]), {end.ranked.slot: player}) if end.keys else None
    else:
        score = _picked_by(rules, winners, player)
    if not named:  # whoever sets off the end is most often the one who is nearest to it
        conditions = [_about(each, player) for each in conditions]
    known = [each for each in conditions if needs_only(each, player)]
    is_scored = score is not None and isinstance(score.type, Number) and needs_only(score, player)
    if len(known) < len(conditions) and not any(free_locals(each) for each in known):
        known = []  # what is left says when, but not who
    return Ending(host, build.all_of(*known), score if is_scored else None)


def _is_nobody(winners: n.Expr) -> bool:
    is_empty = isinstance(winners, n.Const) and isinstance(winners.type, SetOf) and not winners.value
    return is_empty or (isinstance(winners, n.Op) and not winners.arguments)


def _about(condition: n.Expr, player: n.Local) -> n.Expr:
    """Turn a condition on some player or other into one on this player."""
    match condition := bare(condition):
        case n.Op(operator=Operator.OR):
            return build.any_of(*(_about(side, player) for side in condition.arguments))
        case n.Fold(how="any", clauses=(n.Clause(locals=(who,)) as clause,)) if who.type is player.type:
            return substituted(build.all_of(clause.condition, condition.element), {who.slot: player})
    someone = [local for local in free_locals(condition) if local.type is player.type]
    return substituted(condition, {someone[0].slot: player}) if len(someone) == 1 else condition


def _picked_by(rules: r.Rules, winners: n.Expr, player: n.Local) -> n.Expr | None:
    """Find the number by which winners are picked: the key of a sorting, or what must equal the highest."""
    match winners := bare(winners):
        case n.Call():
            return _picked_by(rules, opened(winners, rules), player)
        case n.Op(arguments=(only,)):
            return _picked_by(rules, only, player)
        case n.Fold(how="descending" | "ascending", clauses=(n.Clause(locals=(who,)),)):
            return substituted(winners.element, {who.slot: player})
        case n.Fold(clauses=(n.Clause(locals=(who,)) as clause,)):
            tests = (part for part in walk(clause.condition) if isinstance(part, n.Op) and part.type is BOOL)
            sides = (side for test in tests for side in test.arguments if isinstance(side.type, Number))
            if own := next((side for side in sides if free_locals(side) == [who]), None):
                return substituted(own, {who.slot: player})
            if isinstance(clause.source, n.Fold):
                return _picked_by(rules, clause.source, player)
    return None
