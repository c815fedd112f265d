"""`called` and `prompt` lines: the words for a name, with places for its parameters."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.findings import Finding, did_you_mean, listed
from rulec.irbuild.amending import Catalogue, Entry
from rulec.syntax import tree as t


def called(entry: Entry, catalogue: Catalogue) -> tuple[str | int, ...]:
    return _numbered(entry.node.called, _parameters(entry, catalogue)) if entry.node.called else ()


def prompts(entry: Entry, catalogue: Catalogue) -> tuple[tuple[str, tuple[str | int, ...]], ...]:
    return tuple((note.term, _numbered(note.text, _parameters(entry, catalogue))) for note in entry.node.prompts)


def _numbered(text: t.Text, parameters: list[str]) -> tuple[str | int, ...]:
    known = (
        part for part in text.parts if isinstance(part, str) or (isinstance(part, t.Name) and part.text in parameters)
    )
    return tuple(part if isinstance(part, str) else parameters.index(part.text) for part in known)


def mistakes_in_called(catalogue: Catalogue) -> Iterator[Finding]:
    for entry in catalogue.everything():
        for hole in entry.node.called.parts if entry.node.called else ():
            parameters = _parameters(entry, catalogue)
            if not isinstance(hole, str) and not (isinstance(hole, t.Name) and hole.text in parameters):
                hint = f"Here that is {listed([f'`{{{name}}}`' for name in parameters], 'or')}." if parameters else ""
                message = f"Only a parameter of `{entry.name}` can stand in the braces of its `called` line"
                yield Finding("unknown-name", message, hole.span, hint)
        yield from _mistakes_in_prompts(entry, catalogue)


def _mistakes_in_prompts(entry: Entry, catalogue: Catalogue) -> Iterator[Finding]:
    node = entry.node
    for at, note in enumerate(node.prompts):
        every = _parameters(entry, catalogue)
        chosen = every[len(every) - len(node.parameters or ()) :] if isinstance(node, t.Action) else []
        if note.term and note.term not in chosen:
            hint = did_you_mean(note.term, chosen) or "Name a parameter of an action, or nothing."
            yield Finding("unknown-name", f"`{entry.name}` has no choice called `{note.term}`", note.span, hint)
        elif any(other.term == note.term for other in node.prompts[:at]):
            yield Finding("syntax", f"`{note.term or entry.name}` has a `prompt` already", note.span)
        else:
            known = every[: every.index(note.term)] if note.term else [] if isinstance(node, t.Action) else every
            for hole in (part for part in note.text.parts if not isinstance(part, str)):
                if not (isinstance(hole, t.Name) and hole.text in known):
                    hint = f"Here that is {listed([f'`{{{name}}}`' for name in known], 'or')}." if known else ""
                    message = "Only a parameter that is known by then can stand in the braces of a `prompt`"
                    yield Finding("unknown-name", message, hole.span, hint)


def _parameters(entry: Entry, catalogue: Catalogue) -> list[str]:
    """Name a declaration's parameters. An index of state that has no name goes by its kind."""
    node = entry.node
    if isinstance(node, t.State):
        return [(index.name or index.kind).text for index in node.indices]
    phase = catalogue.entries.get(entry.name.partition(".")[0]) if isinstance(node, t.Action) else None
    own = getattr(node, "parameters", None) or ()
    names = [each.name.text if isinstance(each, t.Parameter) else each.names[0].text for each in own]
    return [*(_parameters(phase, catalogue) if phase else ()), *names]
