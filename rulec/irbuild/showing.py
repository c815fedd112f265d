"""What a table shows of a game. Only what is in a player's view can be named, so showing gives no secret away."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rulec.findings import did_you_mean, listed
from rulec.ir import rules as r
from rulec.ir.types import Kind, ListOf, Maybe, Number, SetOf, Type
from rulec.irbuild.declarations import Declarations
from rulec.irbuild.scope import Scope, reject, reporting
from rulec.runtime.shapes import spaced
from rulec.syntax import tree as t

NEEDS = {
    "colour": "a player for each territory",
    "pieces": "a number, or several, for each territory",
    "outline": "a set of territories",
    "highlight": "a set of territories",
    "token": "a territory, a set of territories, or one of those for each member of a kind",
    "tag": "a value for each member of a kind",
    "form": "",
}


def shown(
    files: list[t.File], game: Declarations, state: Mapping[str, r.State], rules: Mapping[str, r.Rule]
) -> tuple[r.Shown, ...]:
    """List what a table shows. The last word on each name stands."""
    found: dict[str, r.Shown] = {}
    for file in files:
        for node in _lines(file):
            with reporting(game.errors):
                if each := _checked(node, Scope(game, file), state, rules):
                    found[each.name] = each
    return tuple(found.values())


def _lines(file: t.File) -> Iterator[t.Show]:
    """List a file's `show` lines. A file that says nothing shows its state, but for what it calls `hideable`."""
    written = [node for node in file.declarations if isinstance(node, t.Show)]
    helpers = {name.text for node in file.declarations if isinstance(node, t.Hideable) for name in node.names}
    state = (node for node in file.declarations if isinstance(node, t.State) and node.name.text not in helpers)
    yield from written or (t.Show(node.span, node.name, None, None) for node in state)


def _checked(node: t.Show, scope: Scope, state: Mapping[str, r.State], rules: Mapping[str, r.Rule]) -> r.Shown | None:
    name = node.name.text
    entry = scope.declared(node.name.text)
    if entry is None:
        if name == "nothing" or name in scope.game.catalogue.removed:
            return None
        hint = did_you_mean(name, [*state, *rules])
        raise reject("unknown-name", f"There is no state or rule called `{name}`", node.name.span, hint)
    rule = rules.get(entry.name)
    if entry.name in state:
        kinds = state[entry.name].field.kinds
        type_ = state[entry.name].field.type
    elif rule and rule.public and all(isinstance(parameter.type, Kind) for parameter in rule.parameters):
        kinds = tuple(p.type for p in rule.parameters if isinstance(p.type, Kind))
        type_ = rule.type
    else:
        hint = "Show state, or a `public rule` whose parameters are kinds, such as Player or Territory."
        raise reject("type-mismatch", f"`{name}` is not something that players see", node.name.span, hint)
    role = node.role.text if node.role else ""
    if node.role and role not in NEEDS:
        hint = did_you_mean(role, NEEDS) or f"The ways are {listed(list(NEEDS))}."
        raise reject("unknown-name", f"Nothing is shown as `{role}`", node.role.span, hint)
    if not _suits(role, [kind.name for kind in kinds], type_):
        raise reject("type-mismatch", f"To be shown as {role}, `{name}` must be {NEEDS[role]}", node.name.span)
    label = node.label.text if node.label else spaced(name).capitalize()
    label = (f"{label} " if node.label else "") if role == "tag" else label
    return r.Shown(node.span, entry.name, label, role, kinds, type_)


def _suits(role: str, kinds: list[str], type_: Type) -> bool:
    match role, type_.inner if isinstance(type_, Maybe) else type_:
        case "colour", Kind(name="Player"):
            return kinds == ["Territory"]
        case "pieces", Number():
            return kinds[:1] == ["Territory"] and len(kinds) <= 2 and isinstance(type_, Number)
        case "pieces", ListOf(item=Number()):
            return kinds == ["Territory"]
        case ("outline" | "highlight" | "token", SetOf(kind=Kind(name="Territory"))) | (
            "token",
            Kind(name="Territory"),
        ):
            return len(kinds) <= 1
        case "tag", _:
            return len(kinds) == 1
    return role in ("", "form")
