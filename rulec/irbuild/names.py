"""What a name means where it stands: a local, state, a rule, a kind or one of its members."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from rulec.findings import did_you_mean, listed
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir.conventions import WINNERS
from rulec.ir.rules import ROUND
from rulec.ir.types import COUNT, NUMBER, Kind, ListOf, Maybe, Number, SetOf, Type, core_of
from rulec.irbuild import library
from rulec.irbuild.scope import Rejected, Scope, reject
from rulec.runtime.shapes import LARGEST
from rulec.syntax import tree as t

FROM_OTHER_LANGUAGES = {
    "len": "count", "size": "count", "sorted": "ascending", "neighbors": "neighbours", "True": "true",
    "False": "false", "None": "none", "null": "none", "int": "Number", "Int": "Number", "Integer": "Number",
    "Boolean": "Bool", "print": "say", "random": "pick", "index": "position",
}  # fmt: skip


def resolve_type(node: t.TypeExpr, scope: Scope) -> Type:
    match node:
        case t.Interval():
            return Number(-LARGEST if node.low is None else node.low, LARGEST if node.high is None else node.high)
        case t.Name() if (entry := scope.declared(node.text)) and isinstance(entry.node, t.Record):
            return scope.game.record(entry, node.span)
        case t.Name():
            return {"Number": NUMBER, "Count": COUNT}.get(node.text) or resolve_kind(
                node, scope, ("Number", "Count", *records_in(scope))
            )
        case t.Compound(form="set", inner=t.Name() as inner):
            return SetOf(resolve_kind(inner, scope))
    item = resolve_type(node.inner, scope)
    if isinstance(item, SetOf | ListOf):
        raise reject(
            "type-mismatch", "A list holds numbers, records or members of a kind, not sets or lists", node.span
        )
    return Maybe(core_of(item)) if node.form == "optional" else ListOf(item)


def resolve_kind(name: t.Name, scope: Scope, others: Iterable[str] = ()) -> Kind:
    kinds = scope.game.kinds.by_name
    if kind := kinds.get("Player" if name.text == "Seat" else name.text):
        return kind
    if name.text in ("Number", "Count"):
        hint = "Sets and arrays are over kinds, such as Player or Territory. For numbers, use a `list of Number`."
        raise reject("type-mismatch", f"`{name.text}` is not a kind", name.span, hint)
    if name.text in records_in(scope):
        hint = f"Sets and arrays are over kinds, such as Player or Territory. For records, use a `list of {name.text}`."
        raise reject("type-mismatch", f"`{name.text}` is a record, not a kind", name.span, hint)
    raise unknown(name, scope, [*kinds, *others], "kind")


def resolve_member(name: t.Name, kind: Kind) -> n.Const:
    if name.text not in kind.numbers:
        message = f"There is no {kind} called `{name.text}`"
        raise reject("unknown-name", message, name.span, did_you_mean(name.text, kind.members))
    return n.Const(name.span, kind, kind.numbers[name.text])


def is_member(name: t.Name, scope: Scope) -> bool:
    return name.text in scope.game.kinds.declaring and name.text not in scope.locals


def resolve_plain(name: t.Name, scope: Scope, expected: Type | None) -> n.Expr | None:
    """Resolve a name that needs no arguments or indices. Return None if it is a declaration's."""
    word = name.text
    span = name.span
    kinds = scope.game.kinds
    if word in scope.locals:
        if (local := scope.locals[word]) is None:
            raise Rejected
        return n.Local(span, local.type, local.name, local.slot)
    if expected and isinstance(kind := core_of(expected), Kind) and word in kind.numbers:
        return resolve_member(name, kind)
    if word == "it" and scope.it:
        return replace(scope.it, span=span)
    if word == "it":
        raise reject("unknown-name", "`it` has a meaning only inside `adjust`", span, "Did you mean to write `adjust`?")
    if word == "round":
        return n.Read(span, ROUND.type, ROUND)
    if word == "Seat":
        return n.Read(span, kinds.seating.seats.type, kinds.seating.seats)
    if word == "Player":
        return build.players(kinds.seating, span)
    if word == "Territory":
        return n.Const(span, SetOf(kinds.board.territory), kinds.board.on_map)
    if word in kinds.by_name:
        return n.Const(span, SetOf(kinds.by_name[word]), kinds.by_name[word].everyone)
    entry = scope.declared(word)
    declaring = kinds.declaring.get(word, [])
    if not declaring and (trait := scope.trait(word)):
        if trait.borders:
            hint = f"`{word}(t)` is the set of territories across such a border from `t`."
            raise reject("type-mismatch", f"`{word}` is a trait of borders, so it needs a territory", span, hint)
        return n.Const(span, SetOf(kinds.board.territory), trait.territories)
    if entry and (not declaring or isinstance(entry.node, t.Rule | t.State)):
        return None
    if len(declaring) > 1:
        hint = f"Say which: {listed([f'`{kind}.{word}`' for kind in declaring], 'or')}."
        raise reject("type-mismatch", f"More than one kind has a `{word}`", span, hint)
    if declaring:
        return resolve_member(name, declaring[0])
    if word == WINNERS and scope.place == "example":
        return n.Read(span, kinds.seating.winners.type, kinds.seating.winners)
    raise unknown(name, scope, [*scope.locals, *values_in(scope), *kinds.by_name, *kinds.declaring, "round", "Seat"])


def values_in(scope: Scope) -> list[str]:
    entries = scope.game.catalogue.entries.items()
    return [*(name for name, entry in entries if isinstance(entry.node, t.Rule | t.State)), *scope.game.kinds.traits]


def records_in(scope: Scope) -> list[str]:
    return [name for name, entry in scope.game.catalogue.entries.items() if isinstance(entry.node, t.Record)]


def unknown(name: t.Name, scope: Scope, candidates: Iterable[str], what: str = "") -> Rejected:
    catalogue = scope.game.catalogue
    if name.text in catalogue.removed:
        return Rejected(catalogue.absent(name.text, name.span))
    if name.text in FROM_OTHER_LANGUAGES:
        hint = f"Did you mean `{FROM_OTHER_LANGUAGES[name.text]}`?"
    else:
        hint = did_you_mean(name.text, candidates) if len(scope.game.errors) < 50 else ""
    if name.text == WINNERS:
        hint = f"Only an example knows `{WINNERS}`, since nothing else runs once the game has ended."
    hint = (not what and _rule_that_knows(name, scope)) or _library_that_has(name, scope) or hint
    if not hint and not what and scope.locals:
        hint = f"Beside the game's own names, this place knows {listed([f'`{local}`' for local in scope.locals])}."
    message = f"There is no {what} called `{name.text}`" if what else f"Nothing here is called `{name.text}`"
    return reject("unknown-name", message, name.span, hint)


def _library_that_has(name: t.Name, scope: Scope) -> str:
    """Point to a shipped library, not yet in use, that declares a step of this name."""
    used = {file.source.name for file in scope.game.catalogue.stack.files}
    for stem, path in library.shipped("libraries").items() if len(scope.game.errors) < 50 else ():
        if path.name not in used and re.search(rf"(?m)^step {name.text}\b", library.shipped_source(path).text):
            return f"It is in a shipped library. Add `use {stem}` near the top of this file."
    return ""


def _rule_that_knows(name: t.Name, scope: Scope) -> str:
    """In an amendment to a rule, point to a rule that uses that one and has the name as a parameter."""
    if len(scope.game.errors) >= 50:
        return ""
    rules = [(entry, entry.node) for entry in scope.game.catalogue.entries.values() if isinstance(entry.node, t.Rule)]
    for amended in (node for entry, node in rules if any(name.span in change.node.span for change in entry.changes)):
        for _, user in rules:
            parameters = [each.name.text for each in user.parameters or () if isinstance(each, t.Parameter)]
            if name.text in parameters and re.search(rf"\b{amended.name.text}\b", user.body.span.text):
                head = f"{user.name.text}({', '.join(parameters)})"
                return f"To go by `{name.text}`, change a rule that uses `{amended.name.text}`: `adjust {head} = …`."
    return ""
