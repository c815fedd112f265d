"""`reword`, `drop`, `move` and `confirm`: what an author makes of the sentences that the rulebook already has."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from rulec.findings import Finding, Label
from rulec.ir import rules as r
from rulec.irbuild.loading import Stack
from rulec.source import Span
from rulec.syntax import tree as t

FEWEST_WORDS = 5  # in a quotation that rulec offers
WORD = re.compile(r"[^\W\d_]+")


def words_of(note: r.Note) -> list[str]:
    """List the words by which a sentence is known. Numbers are left out, since house rules change them."""
    return _words(" ".join(part for part in note.text.parts if isinstance(part, str)))


def quotation(note: r.Note, sections: Iterable[r.Section]) -> str:
    """Find the fewest opening words of a sentence that no other declaration's prose has."""
    others = [words_of(other) for s in sections if note not in s.notes for other in s.notes if other.span != note.span]
    written = "".join(part if isinstance(part, str) else "…" for part in note.text.parts).split()
    for length in range(FEWEST_WORDS, len(written)):
        if not any(_has(words, _words(" ".join(written[:length]))) for words in others):
            written = written[:length]
            break
    return " ".join(written).rstrip(".,:;… ").replace("\\", "\\\\").replace('"', '\\"')


def _words(text: str) -> list[str]:
    return WORD.findall(text.casefold())


def _has(words: Sequence[str], quoted: Sequence[str]) -> bool:
    return bool(quoted) and f" {' '.join(quoted)} " in f" {' '.join(words)} "


class Reviser:
    """Applies each file's revisions in turn. One that finds no sentence is a warning, as a base may be reworded."""

    def __init__(self, sections: Sequence[r.Section], stack: Stack) -> None:
        self.sections = list(sections)
        self.warnings: list[Finding] = []
        self._stack = stack

    def revise(self, node: t.Revision, file: t.File, new: list[r.Note]) -> None:
        at, quoted = self._find(node.words, file, own_too=node.beside is not None)
        if not quoted:
            return
        section = self.sections[at]
        if any(note.style == "prose" for note in quoted):  # a brief line only sums up the prose
            above = quoted[0].above
            everything = (*section.notes, *(each.note for each in section.overruled))
            quoted += [x for x in everything if x.style == "brief" and x.above == above and x not in quoted]
        if node.beside:
            self._move(at, quoted, node, file)
        elif node.verb == "confirm":
            self._change(at, quoted, lambda note: [replace(note, confirmed_at=(*note.confirmed_at, node.span))])
        else:
            self._overrule(at, quoted, node, file, new)

    def _overrule(self, at: int, quoted: list[r.Note], node: t.Revision, file: t.File, new: list[r.Note]) -> None:
        standing = [note for note in quoted if note in self.sections[at].notes]
        new = [replace(note, above=quoted[0].above, about=note.about or quoted[0].about) for note in new]
        section = self._change(at, quoted, lambda note: new if note is standing[0] else [])
        gone = (r.Overruled(node.span, note, file.title, bool(new)) for note in standing)
        earlier = (each for each in section.overruled if each.note not in quoted)
        again = (r.Overruled(node.span, note, file.title, bool(new)) for note in quoted if note not in standing)
        notes = section.notes if standing else (*section.notes, *new)
        self.sections[at] = replace(section, notes=notes, overruled=(*earlier, *again, *gone))

    def _move(self, at: int, quoted: list[r.Note], node: t.Revision, file: t.File) -> None:
        assert node.beside
        to, beside = self._find(node.beside, file, own_too=True)
        if beside:
            section = self.sections[at]
            names = (section.name,) if section.name else ()
            moved = tuple(replace(note, about=(*note.about, *names)) for note in quoted if note in section.notes)
            self._change(at, quoted, lambda _: [])
            place = r.Section(node.span, "", "heading", self.sections[to].chapter, section.origin, moved, ())
            self.sections.insert(to + (node.verb == "after"), place)

    def _change(self, at: int, quoted: list[r.Note], change: Callable[[r.Note], list[r.Note]]) -> r.Section:
        section = self.sections[at]
        notes = (new for note in section.notes for new in (change(note) if note in quoted else [note]))
        self.sections[at] = replace(section, notes=tuple(notes))
        return self.sections[at]

    def _find(self, words: t.Title, file: t.File, own_too: bool) -> tuple[int, list[r.Note]]:
        """Find the sentences that have some words. Another house rule may have taken them out already."""
        known = {each.source for each in (*self._stack.below(file), *[file] * own_too)}
        every = [
            (at, note)
            for at, section in enumerate(self.sections)
            for note in (*section.notes, *(each.note for each in section.overruled))
            if note.span.source in known and note.style != "headings"
        ]
        found = [(at, note) for at, note in every if _has(words_of(note), _words(words.text))]
        if len({at for at, _ in found}) == 1:
            return found[0][0], [note for _, note in found]
        self.warnings.append(self._unclear(words, [note for _, note in found], [note for _, note in every]))
        return 0, []

    def _unclear(self, words: t.Title, found: list[r.Note], every: list[r.Note]) -> Finding:
        def warning(message: str, hint: str, places: Iterable[Span] = ()) -> Finding:
            return Finding("stale-prose", message, words.span, hint, tuple(map(Label, places)), "warning")

        def likeness(note: r.Note) -> int:
            runs = SequenceMatcher(None, _words(words.text), words_of(note), autojunk=False).get_matching_blocks()
            return sum(run.size**2 for run in runs)

        if found:
            hint = "Quote more of the one that you mean."
            return warning("These words are in several sentences", hint, (note.span for note in found[:3]))
        near = max(every, key=likeness, default=None)
        hint = f'Did you mean "{quotation(near, self.sections)}"?' if near and likeness(near) > 1 else ""
        message = "No sentence of the game that this file builds on has these words"
        return warning(message, hint or "Copy a few words in a row from its rulebook.")
