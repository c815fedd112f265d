"""Names and types of a strategy's scores."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulec.findings import did_you_mean
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import BOOL, NUMBER
from rulec.irbuild.amending import Entry
from rulec.irbuild.coercion import coerce
from rulec.irbuild.declarations import Declarations
from rulec.irbuild.expressions import infer
from rulec.irbuild.scope import Rejected, Scope, reject
from rulec.syntax import tree as t


def written_scores(entry: Entry, game: Declarations, heirs: tuple[Entry, ...] = ()) -> list[tuple[t.Score, t.File]]:
    """List a strategy's scores, inherited ones first. Where two are for the same thing, the later stands."""
    node = entry.node
    assert isinstance(node, t.Strategy)
    scores: list[tuple[t.Score, t.File]] = []
    if node.parent:
        strategies = {name: other for name, other in game.catalogue.entries.items() if other.what == "strategy"}
        parent = strategies.get(node.parent.text)
        if parent is None:
            message = f"There is no strategy called `{node.parent.text}`"
            raise reject("unknown-name", message, node.parent.span, did_you_mean(node.parent.text, strategies))
        if parent in (*heirs, entry):
            raise reject("recursion", f"`{parent.name}` ends up extending itself", node.parent.span)
        scores += written_scores(parent, game, (*heirs, entry))
    scores += [(score, entry.file) for score in node.scores]
    for change in entry.changes:
        scores += [(score, change.file) for score in change.node.additions if isinstance(score, t.Score)]
    return scores


def check_score(node: t.Score, file: t.File, game: Declarations, phases: Mapping[str, r.Phase]) -> list[r.Score]:
    """Check one score.

    `phase.action` scores an action. A choice goes by its name, after as much of its place as is wanted.
    """
    path = node.target.text
    actions = {action.effect.name: action for phase in phases.values() for action in phase.actions}
    if path in actions:
        depth = len(node.parameters or ())
        own = [choice.locals[0] for choice in actions[path].choices]
        scope = game.inherit(node, file, own[:depth], game.action_scopes[path])
        return [r.Score(node.span, path, _value(node.value, scope), depth)]
    choices = list(_choices(game, actions))
    matching = [(local, scope) for place, local, scope in choices if f".{place}".endswith(f".{path}")]
    if not matching:
        catalogue = game.catalogue
        owner = path.rpartition(".")[0]
        for name in (path, owner, path.partition(".")[0]):
            if name in catalogue.removed:
                raise Rejected(catalogue.absent(name, node.target.span))
        hint = did_you_mean(
            path, [*actions, *(place for place, _, _ in choices), *(local.name for _, local, _ in choices)]
        )
        raise reject("unknown-name", f"There is no action or choice called `{path}`", node.target.span, hint)
    if node.parameters is not None:
        raise reject("syntax", "Only an action's score has parameters", node.target.span)
    match node.value:
        case t.Name(text="most"):
            return [r.Score(node.span, local, "most") for local, _ in matching]
        case t.Name(text="least"):
            return [r.Score(node.span, local, "least") for local, _ in matching]
    return [r.Score(node.span, local, _value(node.value, replace(scope, file=file))) for local, scope in matching]


def _choices(game: Declarations, actions: Mapping[str, r.Action]) -> Iterator[tuple[str, n.Local, Scope]]:
    for ask, scope in game.asks:
        yield f"{scope.owner}.{ask.choice.locals[0].name}", ask.choice.locals[0], scope
    for path, action in actions.items():
        scope = game.action_scopes[path]
        for choice in action.choices:
            scope = scope.inner()
            local = scope.locals[choice.locals[0].name] = choice.locals[0]
            yield f"{path}.{local.name}", local, scope


def _value(node: t.Expr, scope: Scope) -> n.Expr:
    """Check a number, or a condition: true beats false."""
    value = infer(node, replace(scope, locals={"me": scope.game.kinds.seating.me, **scope.locals}))
    return value if value.type is BOOL else coerce(value, NUMBER)
