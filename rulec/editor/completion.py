"""Completions: what could be typed at the cursor."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import regex
from lsprotocol import types
from lsprotocol.types import CompletionItemKind as Icon

from rulec.editor.built_ins import BUILT_INS
from rulec.editor.names import NameResolver
from rulec.editor.places import PositionConverter
from rulec.findings import WARNINGS
from rulec.ir.conventions import COLOURS
from rulec.irbuild import library
from rulec.irbuild.amending import AMENDS, Entry
from rulec.source import Span
from rulec.syntax import tree as t
from rulec.syntax.parser import first_words
from rulec.syntax.spelling import NAME

ICONS = {"rule": Icon.Function, "state": Icon.Variable, "kind": Icon.Enum, "strategy": Icon.Class}
Candidate = tuple[str, Icon, str, str]  # the text, its icon, a short description and its prose


def completions(names: NameResolver, offset: int, positions: PositionConverter) -> list[types.CompletionItem]:
    here = Span(names.source, offset, offset)
    line = names.source.lines[here.line - 1][: here.column - 1]
    begun = regex.search(rf"(?:(?>{NAME})\.?)*$", line[-200:].rpartition("..")[2])
    typed = begun[0] if begun else ""
    replaced = positions.range_of(Span(names.source, offset - len(typed), offset))
    candidates = {
        candidate[0]: candidate for candidate in _candidates(names, line[names.margin : len(line) - len(typed)], offset)
    }
    return [
        types.CompletionItem(
            text, kind=icon, detail=detail, documentation=prose or None, text_edit=types.TextEdit(replaced, text)
        )
        for text, icon, detail, prose in candidates.values()
    ]


def _candidates(names: NameResolver, before: str, offset: int) -> Iterator[Candidate]:
    verb, *rest = before.split() or [""]
    is_target = not before[:1].isspace() and (not rest or before.rstrip().endswith(","))
    is_words = before.lstrip().startswith(">") or before.count('"') % 2
    if "#" in before.rpartition('"')[2] or (is_words and before.count("{") <= before.count("}")):
        return
    if not before:
        yield from ((word, Icon.Keyword, "", "") for word in first_words("declaration"))
    elif verb in ("amends", "extends", "use") and is_target:
        yield from _files(names.source.path, verb)
    elif verb == "allow":
        yield from ((code, Icon.Constant, "warning", "") for code in WARNINGS if not rest)
    elif verb == "waive" and not rest:
        yield from _requirements(names)
    elif (verb in AMENDS and not rest) or (verb in ("remove", "hideable", "show") and is_target):
        yield from (
            _candidate_for(entry) for entry in names.entries() if isinstance(entry.node, AMENDS.get(verb, object))
        )
        yield from [("action", Icon.Keyword, "every action", "")] * (verb == "after")
    else:
        yield from ((name, Icon.Variable, "local", "") for name in names.locals_before(offset))
        yield from (_candidate_for(entry) for entry in names.entries() if entry.what != "action" or not verb)
        yield from ((name, Icon.Function, form, meaning) for name, (form, meaning) in BUILT_INS.items())
        yield from ((colour, Icon.EnumMember, "Player", "") for colour in COLOURS)
        yield from ((each.node.name.text, Icon.EnumMember, each.kind, "") for each in names.members())
        yield from ((word, Icon.Keyword, "", "") for word in (() if verb else first_words("statement")))


def _candidate_for(entry: Entry) -> Candidate:
    prose = " ".join(note.text.span.text.replace("\n>", "") for note in entry.node.notes if note.style == "prose")
    head = entry.node.span.text.partition("\n")[0]
    return entry.name, ICONS.get(entry.what, Icon.Method), head[:100], prose.lstrip("> ")


def _requirements(names: NameResolver) -> Iterator[Candidate]:
    for entry in names.entries():
        if isinstance(entry.node, t.Action):
            for line in (*entry.node.body, *(line for change in entry.changes for line in change.node.block or ())):
                if isinstance(line, t.Require):
                    yield f"{entry.name}.{line.name.text}", Icon.Property, line.sentence.span.text, ""


def _files(own: Path | None, verb: str) -> Iterator[Candidate]:
    for group in ("house_rules", "maps", "libraries") if verb == "use" else ("variants",):
        yield from ((name, Icon.Module, group.replace("_", " "), "") for name in library.shipped(group))
    beside = sorted(own.parent.glob("*.risk")) if own else []
    yield from (
        (path.stem, Icon.File, "beside this file", "") for path in beside if path != own and path.stem.isidentifier()
    )
