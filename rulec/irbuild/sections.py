"""Which prose stands after amendments, and in which chapter."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from rulec.ir import rules as r
from rulec.ir.conventions import EVERY_ACTION
from rulec.irbuild.amending import Catalogue, Change, Entry
from rulec.irbuild.loading import Stack
from rulec.source import Span
from rulec.syntax import tree as t

# Checks the holes of some prose from a file, and marks it with an origin.
CheckNotes = Callable[[Sequence[t.Note], t.File, str], list[r.Note]]
IT = re.compile(r"\bit\b")
ORDER: tuple[t.Verb, ...] = ("replace", "reveal", "adjust", "extend", "restrict", "waive", "before", "after")


def sections(catalogue: Catalogue, check_notes: CheckNotes) -> list[r.Section]:
    order = _chapter_order(catalogue.stack)
    found = list(_sections(catalogue, check_notes))
    order += [section.chapter for section in found]
    return sorted(found, key=lambda section: order.index(section.chapter))


def _chapter_order(stack: Stack) -> list[str]:
    """Put the chapters in order.

    Variants have the first say. A new chapter follows the one that stands before it in its own file.
    """
    order = [""]
    for file in (*stack.variants, *stack.files):
        at = len(order)
        for title in (node.title for node in file.declarations if isinstance(node, t.Chapter)):
            if title not in order:
                order.insert(at, title)
            at = order.index(title) + 1
    return order


def _sections(catalogue: Catalogue, check_notes: CheckNotes) -> Iterator[r.Section]:
    stack = catalogue.stack
    first_game = stack.outranks[stack.variants[0]] | {stack.variants[0]}
    stated = _stated_chapters(stack)

    def origin(file: t.File) -> str:
        return "" if file in first_game or file.role in ("library", "map") else file.title

    def chapter(file: t.File, named: str = "") -> str:
        amended = catalogue.first_amended.get(file)
        return named or (amended and amended.chapter) or (file.title if file not in stack.variants[:1] else "")

    def heading(node: t.Declaration, file: t.File, where: str, *more: t.Note) -> r.Section:
        notes = tuple(check_notes([*node.notes, *more], file, origin(file)))
        return r.Section(node.span, "", "heading", where, origin(file), notes, ())

    def told_apart(change: Change, entry: Entry) -> bool:
        """Say whether a hook is told away from its target.

        A hook under a chapter of its own file is told there, unless its target has prose in that chapter.
        """
        where = stated.get(change.node.span)
        beside = not where or (where == entry.chapter and (bool(entry.node.notes) or entry.what == "action"))
        return change.node.verb in ("before", "after") and (not beside or change.node.target.text == EVERY_ACTION)

    removals = {removal: entry for entry, removal in reversed(catalogue.removed.values())}
    changes = {entry: _in_force(entry) for entry in catalogue.everything()}
    apart = {c.node.span for entry, own in changes.items() for c in own if told_apart(c, entry)}

    def section(entry: Entry, own: Sequence[Change], what: str) -> r.Section:
        def notes(*verbs: str) -> list[r.Note]:
            told = (c for c in own if c.node.verb in verbs and c.node.span not in apart)
            return [note for c in told for note in check_notes(c.node.notes, c.file, origin(c.file))]

        standing = [] if what == "removed" else check_notes(_own_notes(entry), entry.file, origin(entry.file))
        told = (*notes("before"), *standing, *notes(*(verb for verb in (*ORDER, "remove") if verb != "before")))
        applied = tuple(r.Change(c.node.span, c.node.verb, c.origin, _documented(c), _lifted(c, entry)) for c in own)
        where = chapter(entry.file, entry.chapter)
        return r.Section(entry.node.span, entry.name, what, where, origin(entry.file), told, applied)

    declared = {entry.node.span: entry for entry in catalogue.entries.values()}
    last_players = [node for file in stack.files for node in file.declarations if isinstance(node, t.Players)][-1]
    placed: list[r.Section] = []
    for file in stack.every_file:
        waiting: list[r.Section] = []  # new in this file, and not yet tied to anything that it amends
        for node in file.declarations:
            where = stated[node.span]
            if entry := declared.get(node.span):
                waiting += [section(part, changes[part], part.what) for part in (entry, *entry.actions.values())]
            elif node.span in apart or _adds_without_an_entry(node, file, stack):
                waiting.append(heading(node, file, chapter(file, where)))
            elif file is stack.board:
                continue  # of a map that stands in, only its traits and its amendments are told
            elif isinstance(node, t.Header | t.Import | t.Side | t.Chapter) or node is last_players:
                closing = file.closing_notes if isinstance(node, t.Header) else ()
                introduces = file in stack.variants and not where
                waiting.append(heading(node, file, "" if introduces else chapter(file, where), *closing))
            elif isinstance(node, t.Amendment) and node.notes:
                at = next((at for at, other in enumerate(placed) if other.name == node.target.text), None)
                if at is not None:
                    here = placed[at].chapter
                    placed[at:at] = [other for other in waiting if other.chapter == here]
                    waiting = [other for other in waiting if other.chapter != here]
        placed += waiting
    yield from placed
    yield from (section(entry, [removal], "removed") for removal, entry in reversed(removals.items()))


def _adds_without_an_entry(node: t.Declaration, file: t.File, stack: Stack) -> bool:
    """Say whether a line adds to the map or to a staged battle. Its prose has no declaration to stand beside."""
    if isinstance(node, t.Amendment):
        return (node.verb, node.target.text) == ("extend", "Territory")
    return (isinstance(node, t.Trait) and not stack.is_idle_map(file)) or isinstance(node, t.OddsExtension)


def _stated_chapters(stack: Stack) -> dict[Span, str]:
    """Find the chapter that each declaration is written under, by the declaration's place."""
    stated = {}
    for file in stack.every_file:
        title = ""
        for node in file.declarations:
            stated[node.span] = title = node.title if isinstance(node, t.Chapter) else title
    return stated


def _in_force(entry: Entry) -> list[Change]:
    changes = [change for verb in ORDER for change in entry.changed_by(verb)]
    return [c for c in changes if c.node.verb not in ("replace", "reveal") or c is entry.latest(c.node.verb)]


def _documented(change: Change) -> bool:
    """Say whether an amendment has prose.

    Prose also covers the amendments that follow its own with no empty line between.
    """

    def explains(node: t.Declaration) -> bool:
        return any(note.style in ("prose", "ruling") for note in node.notes)

    node = change.node
    declarations = change.file.declarations
    at = next((at for at, other in enumerate(declarations) if other is node), 0)
    while at and isinstance(above := declarations[at - 1], t.Amendment) and not explains(declarations[at]):
        first_line = min(part.span.line for part in (declarations[at], *declarations[at].allowances))
        if above.span.line + above.span.text.rstrip().count("\n") + 1 < first_line:
            break
        at -= 1
    added = [addition for addition in node.additions if isinstance(addition, t.Action)]
    return (bool(at) and explains(declarations[at])) or (bool(added) and all(map(explains, added)))


def _lifted(change: Change, entry: Entry) -> str:
    if change.node.verb != "waive" or not isinstance(entry.node, t.Action):
        return ""
    lines = [*entry.node.body, *(line for other in entry.changes for line in other.node.block or ())]
    needs = (line for line in lines if isinstance(line, t.Require) and line.name == change.node.target.names[-1])
    return next(("".join(p if isinstance(p, str) else "so many" for p in need.sentence.parts) for need in needs), "")


def _own_notes(entry: Entry) -> Sequence[t.Note]:
    """List a declaration's prose that still stands.

    Prose goes with what it explained, unless it quotes the value that was replaced and the new prose does not.
    """

    def quotes(notes: Sequence[t.Note]) -> bool:
        return any(isinstance(part, t.Name) and part.text == entry.name for note in notes for part in note.text.parts)

    overruling = (c for c in entry.changed_by("adjust") if c.node.formula and not IT.search(c.node.formula.span.text))
    new = next(overruling, entry.latest("replace"))
    stays = new is None or entry.what == "state" or (quotes(entry.node.notes) and not quotes(new.node.notes))
    was_secret = isinstance(entry.node, t.State) and entry.node.seen_by is not None
    is_reopened = entry.latest("waive") or (was_secret and entry.latest("reveal"))  # so its rulings settle nothing
    kept = (note for note in entry.node.notes if stays or note.style in ("term", "headings"))
    return [note for note in kept if not (is_reopened and note.style == "ruling")]
