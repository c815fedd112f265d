"""The hover text for a name: its declaration, its prose, its value, and what has amended it."""

from __future__ import annotations

from contextlib import suppress

from rulec.analysis.effects import EffectFinder
from rulec.book.printers import as_markdown
from rulec.editor.built_ins import BUILT_INS, form_at
from rulec.editor.fields import Field
from rulec.editor.names import Member, NameResolver, Trait
from rulec.engine.filling import filled
from rulec.engine.quoting import quoting
from rulec.findings import SpecError, listed, quoted
from rulec.ir import nodes as n
from rulec.irbuild.amending import Entry
from rulec.irbuild.analysis import analyse
from rulec.prose.naming import Names, capitalised
from rulec.prose.speakers import Speakers
from rulec.runtime.errors import RuleError
from rulec.runtime.shapes import spaced
from rulec.source import Span
from rulec.syntax import tree as t

MAX_CODE_LINES = 12
MOST_SENTENCES = 3  # from other declarations


def hover(names: NameResolver, word: Span) -> str | None:
    """Describe a word in Markdown, or return None if it names nothing."""
    if form := form_at(word):
        return f"{_code_block(form.written)}\n\n{form.meaning}"
    match found := names.resolve(word):
        case Entry():
            origins = dict.fromkeys(change.origin for change in found.changes)
            place = f"From {found.node.span}." + (f" Amended by {quoted(origins)}." if origins else "")
            standing = found.latest("replace") or found
            return "\n\n".join(
                [_code_block(standing.node.span.text), *map(as_markdown, [*_prose_of(names, found), place])]
            )
        case Member():
            label = found.node.label or spaced(found.node.name.text)
            line = found.node.span.source.lines[found.node.span.line - 1]
            is_off_map = found.kind == "Territory" and not any(
                found.node.span in node.span for node in names.declarations() if isinstance(node, t.Map)
            )
            what = "a place off the map" if is_off_map else f"a member of {found.kind}"
            return f"{_code_block(line[:200])}\n\n{as_markdown(f'{label}: {what}.')}"
        case Field():
            whose = f"A field of {found.record.name.text}, from {found.record.span}."
            return f"{_code_block(found.node.span.text)}\n\n{as_markdown(whose)}"
        case Trait():
            return _of_trait(found, word.text)
        case t.Odds():
            added = (x for x in names.declarations() if isinstance(x, t.OddsExtension) and x.name.text == word.text)
            given = (*found.given, *(each for node in added for each in node.given))
            settings = dict.fromkeys(each.name.text for each in given)
            about = f"A staged battle, from {found.span}. It takes {listed(list(settings))}."
            return f"{_code_block(found.span.text)}\n\n{as_markdown(about)}"
        case t.File():
            return as_markdown(f"The {found.role} “{found.title}”, in {found.source.name}.")
        case Span():
            return _code_block(found.source.lines[found.line - 1])
    if word.text in BUILT_INS and not word.source.lines[word.line - 1].lstrip().startswith((">", "#")):
        written, meaning = BUILT_INS[word.text]
        return f"{_code_block(written)}\n\n{meaning}"
    return None


def _of_trait(trait: Trait, name: str) -> str:
    label = as_markdown(trait.label or spaced(name).capitalize())
    use = (
        f"borders. `{name}(t)` is the set of territories across such a border from `t`"
        if trait.is_of_borders
        else f"territories. `t in {name}` says whether `t` has it"
    )
    code = _code_block("\n".join(node.span.text.strip() for node in trait.nodes))
    places = as_markdown(f"From {listed([str(node.span) for node in trait.nodes])}.")
    return f"{code}\n\n{label}: a trait of {use}.\n\n{places}"


def _code_block(text: str) -> str:
    lines = text.strip().replace("```", "'''").split("\n")
    return "\n".join(["```risk", *lines[:MAX_CODE_LINES], *["    …"] * (len(lines) > MAX_CODE_LINES), "```"])


def _prose_of(names: NameResolver, entry: Entry) -> list[str]:
    """Return an entry's prose with its values filled in or, while the game has errors, as it is written."""
    assert names.stack
    with suppress(SpecError, RuleError):
        rules = analyse(names.stack)
        notes = [note for section in rules.sections if section.name == entry.name for note in section.notes]
        notes = notes or [sentence.note for sentence in Speakers(rules).of(entry.name)][:MOST_SENTENCES]
        texts = [note.text for note in notes if note.style in ("prose", "ruling")]
        rule = rules.rules.get(entry.name)
        if rule and not rule.parameters and all(x == rules.seating.seats for x in EffectFinder(rules).of(rule).reads):
            texts.insert(0, n.Text(rule.span, ("Value: ", n.Call(rule.span, rule.type, rule.name, ()))))
        runner = quoting(rules, *texts)
        called = [f"{capitalised(Names(rules).of(entry.name))}."] * bool(entry.node.called)
        return [*called, *(filled(text, runner)[:2000] for text in texts)]
    return [note.text.span.text.replace("\n>", "").lstrip("> ") for note in entry.node.notes if note.style == "prose"]
