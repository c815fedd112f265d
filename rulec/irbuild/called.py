"""`called` lines: the words for a name, with places for its parameters."""

from __future__ import annotations

from collections.abc import Iterator

from rulec.findings import Finding, listed
from rulec.irbuild.amending import Catalogue, Entry
from rulec.syntax import tree as t


def called(entry: Entry, catalogue: Catalogue) -> tuple[str | int, ...]:
    parameters = _parameters(entry, catalogue)
    parts = entry.node.called.parts if entry.node.called else ()
    known = (part for part in parts if isinstance(part, str) or (isinstance(part, t.Name) and part.text in parameters))
    return tuple(part if isinstance(part, str) else parameters.index(part.text) for part in known)


def mistakes_in_called(catalogue: Catalogue) -> Iterator[Finding]:
    for entry in catalogue.everything():
        for hole in entry.node.called.parts if entry.node.called else ():
            parameters = _parameters(entry, catalogue)
            if not isinstance(hole, str) and not (isinstance(hole, t.Name) and hole.text in parameters):
                hint = f"Here that is {listed([f'`{{{name}}}`' for name in parameters], 'or')}." if parameters else ""
                message = f"Only a parameter of `{entry.name}` can stand in the braces of its `called` line"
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
