"""Which prose stands after amendments, and in which chapter."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from rulec.ir import rules as r
from rulec.ir.amending import EVERY_ACTION, Catalogue, Change, Entry
from rulec.ir.loading import Stack
from rulec.syntax import tree as t

# Checks the holes of some prose from a file, and marks it with an origin.
CheckNotes = Callable[[Sequence[t.Note], t.File, str], list[r.Note]]
ORDER: tuple[t.Verb, ...] = ("replace", "reveal", "adjust", "extend", "restrict", "waive", "before", "after")


def sections(catalogue: Catalogue, check_notes: CheckNotes) -> list[r.Section]:
    order = _chapter_order(catalogue.stack)
    found = list(_sections(catalogue, check_notes))
    order += [section.chapter for section in found]
    return sorted(found, key=lambda section: order.index(section.chapter))


def _chapter_order(stack: Stack) -> list[str]:
    """Variants have the first say. A new chapter follows the one that stands before it in its own file."""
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

    def origin(file: t.File) -> str:
        return "" if file in first_game or file.role in ("library", "map") else file.title

    def chapter(file: t.File, stated: str = "") -> str:
        amended = catalogue.first_amended.get(file)
        return stated or (amended and amended.chapter) or (file.title if file not in stack.variants[:1] else "")

    last_players = [node for file in stack.files for node in file.declarations if isinstance(node, t.Players)][-1]
    for file in stack.files:
        stated = ""
        for node in file.declarations:
            stated = node.title if isinstance(node, t.Chapter) else stated
            if isinstance(node, t.Players) and node is not last_players:
                continue
            if isinstance(node, t.Header | t.Import | t.Players | t.Side | t.Chapter):
                introduces = file in stack.variants and not stated
                notes = [*node.notes, *(file.closing_notes if isinstance(node, t.Header) else ())]
                checked = tuple(check_notes(notes, file, origin(file)))
                where = "" if introduces else chapter(file, stated)
                yield r.Section(node.span, "", "heading", where, origin(file), checked, ())
            elif isinstance(node, t.Amendment) and node.target.text == EVERY_ACTION:
                checked = tuple(check_notes(node.notes, file, origin(file)))
                yield r.Section(node.span, "", "heading", chapter(file, stated), origin(file), checked, ())
    removals = {removal: entry for entry, removal in reversed(catalogue.removed.values())}
    removed = [(entry, [removal]) for removal, entry in reversed(removals.items())]
    for entry, changes in [*((entry, _in_force(entry)) for entry in catalogue.everything()), *removed]:
        gone = entry.name in catalogue.removed
        standing = [] if gone else check_notes(_own_notes(entry), entry.file, origin(entry.file))
        for change in changes:
            if change.node.target.text != EVERY_ACTION:
                standing += check_notes(change.node.notes, change.file, origin(change.file))
        applied = tuple(
            r.Change(change.node.span, change.node.verb, change.origin, _documented(change)) for change in changes
        )
        what, where = "removed" if gone else entry.what, chapter(entry.file, entry.chapter)
        yield r.Section(entry.node.span, entry.name, what, where, origin(entry.file), tuple(standing), applied)


def _in_force(entry: Entry) -> list[Change]:
    changes = [change for verb in ORDER for change in entry.changed_by(verb)]
    return [c for c in changes if c.node.verb not in ("replace", "reveal") or c is entry.latest(c.node.verb)]


def _documented(change: Change) -> bool:
    added = [addition for addition in change.node.additions if isinstance(addition, t.Action)]
    return bool(change.node.notes) or (bool(added) and all(action.notes for action in added))


def _own_notes(entry: Entry) -> Sequence[t.Note]:
    """Prose goes with what it explained, unless it quotes the value that was replaced."""
    quoted = (part for note in entry.node.notes for part in note.text.parts if isinstance(part, t.Name))
    stays = entry.latest("replace") is None or entry.what == "state" or any(name.text == entry.name for name in quoted)
    return entry.node.notes if stays else ()
