"""Completions: what could be typed at the cursor."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from pathlib import Path

import regex

from rulec.editor.built_ins import ANY_TIME, BUILT_INS, BY, ROLES
from rulec.editor.names import NameResolver
from rulec.findings import WARNINGS
from rulec.ir.conventions import COLOURS, WINNERS
from rulec.irbuild import library
from rulec.irbuild.amending import AMENDS, Entry
from rulec.irbuild.showing import NEEDS
from rulec.source import Span
from rulec.syntax import tree as t
from rulec.syntax.parser import first_words
from rulec.syntax.spelling import NAME

# These are the protocol's names. Its library is not imported here, as it is too slow to load in a browser.
Icon = Enum("Icon", "Class Constant Enum EnumMember Field File Function Keyword Method Module Property Struct Variable")
ICONS = {
    "rule": Icon.Function,
    "state": Icon.Variable,
    "kind": Icon.Enum,
    "record": Icon.Struct,
    "strategy": Icon.Class,
}
SORTING = regex.compile(r"\b(?:a|de)scending\(.*\sin\s+\S.*\s$")
Candidate = tuple[str, Icon, str, str]  # the text, its icon, a short description and its prose


def completions(names: NameResolver, offset: int) -> tuple[Span, list[Candidate]]:
    """Return what has been typed of the word at an offset, and all that could stand in its place."""
    here = Span(names.source, offset, offset)
    line = names.source.lines[here.line - 1][: here.column - 1]
    begun = regex.search(rf"(?:(?>{NAME})\.?)*$", line[-200:].rpartition("..")[2])
    typed = begun[0] if begun else ""
    before = line[names.margin : len(line) - len(typed)]
    if _is_text(before):
        return here, []
    if _wants_a_field(names, before, typed, offset):
        typed = typed.rpartition(".")[2]
        found = _fields(names)
    else:
        found = _candidates(names, before, offset)
    candidates = {candidate[0]: candidate for candidate in found}
    return Span(names.source, offset - len(typed), offset), list(candidates.values())


def _is_text(before: str) -> bool:
    is_words = before.lstrip().startswith(">") or before.count('"') % 2 == 1
    return "#" in before.rpartition('"')[2] or (is_words and before.count("{") <= before.count("}"))


def _wants_a_field(names: NameResolver, before: str, typed: str, offset: int) -> bool:
    """Say whether a dot follows a value, and not a phase, a kind or an action that a bot scores."""
    owner, dot, _ = typed.partition(".")
    is_value = owner in names.locals_before(offset) or any(
        entry.name == owner and entry.what in ("rule", "state") for entry in names.entries()
    )
    return before.endswith((").", "].")) or bool(dot and is_value)


def _fields(names: NameResolver) -> Iterator[Candidate]:
    """Offer every record's fields, since a line that is half typed has no types yet."""
    homes: dict[str, list[str]] = {}
    for record, field in names.fields():
        homes.setdefault(field.name.text, []).append(f"{record.name.text}.{field.span.text}")
    yield from ((name, Icon.Field, "; ".join(declared), "") for name, declared in homes.items())


def _candidates(names: NameResolver, before: str, offset: int) -> Iterator[Candidate]:
    verb, *rest = before.split() or [""]
    is_target = not before[:1].isspace() and (not rest or before.rstrip().endswith(","))
    head = names.head_of(offset)
    if next_words := list(_next_words(names, before)):
        yield from next_words
    elif head.startswith("trait ") and (":" in before or before[:1].isspace()):
        yield from ((m.node.name.text, Icon.EnumMember, m.kind, "") for m in names.members() if m.kind == "Territory")
    elif verb == "trait" and not rest:
        yield from _traits(names)
    elif verb == "record" and '"' in before:
        yield from ((name, Icon.Field, "field", "") for name in regex.findall(rf"[(,]\s*({NAME})\s*:", before))
    elif not before:
        yield from ((word, Icon.Keyword, "", "") for word in first_words("declaration"))
    elif verb in ("amends", "extends", "use") and is_target:
        yield from _files(names.source.path, verb)
    elif verb == "allow":
        yield from ((code, Icon.Constant, "warning", "") for code in WARNINGS if not rest)
    elif verb == "waive" and not rest:
        yield from _requirements(names)
    elif (verb in AMENDS and not rest) or (verb in ("remove", "hideable", "show", "about") and is_target):
        yield from (
            _candidate_for(entry) for entry in names.entries() if isinstance(entry.node, AMENDS.get(verb, object))
        )
        yield from [("action", Icon.Keyword, "every action", "")] * (verb == "after")
        if verb == "extend":
            yield "Territory", Icon.Enum, "extend Territory: Camp", "Adds places off the map."
            for name in names.stagings():
                yield name, Icon.Method, f"extend {name}(setting: Type = value):", "Adds settings to a staged battle."
    else:
        yield from ((name, Icon.Variable, "local", "") for name in names.locals_before(offset))
        yield from (_candidate_for(entry) for entry in names.entries() if entry.what != "action" or not verb)
        yield from (
            (name, Icon.Function, form, meaning)
            for name, (form, meaning) in BUILT_INS.items()
            if name != WINNERS or head.startswith("example")
        )
        yield from _traits(names)
        yield from [("by", Icon.Keyword, BY.written, BY.meaning)] * bool(SORTING.search(before))
        yield from ((colour, Icon.EnumMember, "Player", "") for colour in COLOURS)
        yield from ((each.node.name.text, Icon.EnumMember, each.kind, "") for each in names.members())
        yield from ((word, Icon.Keyword, "", "") for word in (() if verb else first_words("statement")))


def _next_words(names: NameResolver, before: str) -> Iterator[Candidate]:
    """Offer the words that go on with a form, where little else can follow."""
    if regex.fullmatch(r"\s+together\s+", before):
        yield "for", Icon.Keyword, "", ""
    elif found := regex.fullmatch(r"phase\s[^()]*\([^()]*\)\s*(at\s+(any\s+)?)?", before):
        yield (
            "time" if found[2] else "any time" if found[1] else "at any time",
            Icon.Keyword,
            ANY_TIME.written,
            ANY_TIME.meaning,
        )
    elif found := regex.fullmatch(rf'show\s+{NAME}\s+(?:"[^"]*"\s*)?(as\s+)?', before):
        for role in NEEDS:
            yield role if found[1] else f"as {role}", Icon.Keyword, "", ROLES[role].meaning if role in ROLES else ""
    elif (found := regex.fullmatch(rf"replace\s+({NAME})\s+", before)) and any(
        entry.name == found[1] and entry.what == "kind" for entry in names.entries()
    ):
        yield "with", Icon.Keyword, f"replace {found[1]} with A, B", "Gives the kind other members."


def _traits(names: NameResolver) -> Iterator[Candidate]:
    for name, trait in names.traits().items():
        yield name, Icon.Property, f"trait of {'borders' if trait.is_of_borders else 'territories'}", trait.label or ""


def _candidate_for(entry: Entry) -> Candidate:
    prose = " ".join(note.text.span.text.replace("\n>", "") for note in entry.node.notes if note.style == "prose")
    head = entry.node.span.text.partition("\n")[0]
    called = entry.node.called.span.text if entry.node.called else ""
    return entry.name, ICONS.get(entry.what, Icon.Method), head[:100], prose.lstrip("> ") or called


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
