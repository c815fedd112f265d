"""Which of a file's prose explains each of its amendments."""

from __future__ import annotations

import re
from functools import cached_property

from rulec.syntax import tree as t

NOT_CODE = re.compile(r'(?m)^\s*>.*|#.*|"(?:[^"\\\n]|\\.)*"')
GROUPED = t.Amendment | t.Revision
NAMED = t.Kind | t.Record | t.State | t.Rule | t.Step | t.Phase


def names_in(node: t.Node) -> set[str]:
    return set(re.findall(r"\w+", NOT_CODE.sub("", node.span.text)))


def explanation(node: t.Declaration) -> list[t.Note]:
    """List the prose that says what a declaration does. A phase, or an addition to one, has that of its actions."""
    inner = node.actions if isinstance(node, t.Phase) else node.additions if isinstance(node, t.Amendment) else ()
    notes = [*node.notes, *(note for part in inner if isinstance(part, t.Action) for note in part.notes)]
    return [note for note in notes if note.style == "prose"] or [note for note in notes if note.style == "ruling"]


class Explanations:
    def __init__(self, file: t.File) -> None:
        self._file = file

    def written_for(self, node: t.Amendment) -> list[t.Note]:
        """Find an amendment's prose. Prose also covers the amendments that follow, up to an empty line."""
        declarations = self._file.declarations
        at = next((at for at, other in enumerate(declarations) if other is node), 0)
        while at and isinstance(above := declarations[at - 1], GROUPED) and not explanation(declarations[at]):
            first_line = min(part.span.line for part in (declarations[at], *declarations[at].allowances))
            if above.span.line + above.span.text.rstrip().count("\n") + 1 < first_line:
                break
            at -= 1
        return (explanation(declarations[at]) or self._above_its_setting(node)) if at else []

    def _above_its_setting(self, node: t.Amendment) -> list[t.Note]:
        """Prose above a plain number explains the amendment that uses the number, if only one does."""
        for setting in (other for other in self._file.declarations if isinstance(other, t.Rule)):
            if isinstance(setting.body, t.Number) and (notes := explanation(setting)):
                users = [other for other, used in self._uses if setting.name.text in used and other is not setting]
                if len(users) == 1 and users[0] is node:
                    return notes
        return []

    def nearest(self, node: t.Amendment) -> list[t.Note]:
        """Find the prose of what shares the file's own names with an amendment, or else the prose of the whole file."""
        reached = [node.span]
        names = names_in(node) & self._own_names

        def bears_on_it(other: t.Declaration, used: set[str]) -> bool:
            # Two amendments that look at the same marks on the map may have nothing else in common.
            shared = used & names - (self._traits if isinstance(other, t.Amendment) else set())
            return bool(shared) and other.span not in reached

        while near := [(other, used) for other, used in self._uses if bears_on_it(other, used)]:
            near.sort(key=lambda each: abs(each[0].span.start - node.span.start))
            if notes := next(filter(None, (explanation(other) for other, _ in near)), None):
                return notes
            reached += [other.span for other, _ in near]
            names = names.union(*(used for _, used in near))
        whole = (*self._file.declarations[0].notes, *self._file.closing_notes)
        return [note for note in whole if note.style == "prose"]

    @cached_property
    def _own_names(self) -> set[str]:
        named = {node.name.text for node in self._file.declarations if isinstance(node, NAMED)}
        marks = (node for node in self._file.declarations if isinstance(node, t.Side | t.Trait))
        return named | {node.member.name.text for node in marks}

    @cached_property
    def _traits(self) -> set[str]:
        return {node.member.name.text for node in self._file.declarations if isinstance(node, t.Trait)}

    @cached_property
    def _uses(self) -> list[tuple[t.Declaration, set[str]]]:
        code = (node for node in self._file.declarations if isinstance(node, NAMED | t.Amendment | t.Side | t.Trait))
        return [(node, (names_in(node) | _quoted(node)) & self._own_names) for node in code]


def _quoted(node: t.Declaration) -> set[str]:
    return {part.text for note in node.notes for part in note.text.parts if isinstance(part, t.Name)}
