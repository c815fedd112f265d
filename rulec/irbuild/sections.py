"""Which prose stands after amendments, and in which chapter."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from rulec.findings import Finding
from rulec.ir import rules as r
from rulec.ir.conventions import EVERY_ACTION
from rulec.irbuild.amending import Catalogue, Change, Entry
from rulec.irbuild.called import called, prompts
from rulec.irbuild.explaining import Explanations, explanation, names_in
from rulec.irbuild.loading import Stack
from rulec.irbuild.revisions import Reviser
from rulec.source import Span
from rulec.syntax import tree as t

# Checks the holes of some prose from a file, and marks it with an origin.
CheckNotes = Callable[[Sequence[t.Note], t.File, str], list[r.Note]]
IT = re.compile(r"\bit\b")
ORDER: tuple[t.Verb, ...] = ("replace", "reveal", "adjust", "extend", "restrict", "waive", "before", "after")


def sections(
    catalogue: Catalogue, check_notes: CheckNotes, check_old_notes: CheckNotes
) -> tuple[list[r.Section], list[Finding]]:
    """List the sections, with warnings about revisions. `check_old_notes` is for prose that is no longer printed."""
    stack = catalogue.stack
    order = _chapter_order(stack)
    found = list(_sections(catalogue, check_notes, check_old_notes))
    order += [section.chapter for section in found]
    reviser = Reviser(sorted(found, key=lambda section: order.index(section.chapter)), stack)
    for node, file in ((x, f) for f in stack.files for x in f.declarations if isinstance(x, t.Revision)):
        reviser.revise(node, file, check_notes(node.notes, file, _origin(file, stack)))
    return reviser.sections, reviser.warnings


def _origin(file: t.File, stack: Stack) -> str:
    """Name the house rule or variant that brought a file into the first game."""
    if file.role != "map" and (house_rule := stack.rule_of(file.declarations[0].span)):
        nearer = (rule for rule in stack.used_house_rules if file in (rule, *stack.outranks[rule]))
        return house_rule.title if file is house_rule else next(nearer, house_rule).title
    is_first_game = file is stack.variants[0] or file in stack.outranks[stack.variants[0]]
    return "" if is_first_game or file.role in ("library", "map") else file.title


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


def _sections(catalogue: Catalogue, check_notes: CheckNotes, check_old_notes: CheckNotes) -> Iterator[r.Section]:
    stack = catalogue.stack
    stated = _stated_chapters(stack)
    explanations = cache(Explanations)
    leads_to = _LeadsTo(catalogue)

    def origin(file: t.File) -> str:
        return _origin(file, stack)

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

    removals: dict[Change, list[Entry]] = {}
    for gone, removal in catalogue.removed.values():
        removals.setdefault(removal, []).extend((gone, *gone.actions.values()))
    changes = {entry: _in_force(entry) for entry in catalogue.everything()}
    apart = {c.node.span for entry, own in changes.items() for c in own if told_apart(c, entry)}

    def applied(change: Change, entry: Entry) -> r.Change:
        node = change.node
        written = explanations(change.file).written_for(node)
        near = written or ([] if change.setting else explanations(change.file).nearest(node))
        displaced = leads_to(removals.get(change, [entry])) if _overrules(change) else frozenset()
        places = tuple(note.span for note in near)
        return r.Change(node.span, node.verb, change.origin, bool(written), _lifted(change, entry), places, displaced)

    def overruled(entry: Entry, causes: Sequence[tuple[t.Note, Change]]) -> Iterator[r.Overruled]:
        for note, cause in causes:
            for old in check_old_notes([note], entry.file, origin(entry.file)):
                yield r.Overruled(cause.node.span, old, cause.origin)

    def removed(removal: Change, entries: Sequence[Entry]) -> r.Section:
        first = entries[0]
        told = tuple(check_notes(removal.node.notes, removal.file, origin(removal.file)))
        gone = tuple(old for entry in entries for old in overruled(entry, [(x, removal) for x in entry.node.notes]))
        where = chapter(first.file, first.chapter)
        words = called(first, catalogue)
        changed = (applied(removal, first),)
        return r.Section(first.node.span, first.name, "removed", where, origin(first.file), told, changed, words, gone)

    def section(entry: Entry, own: Sequence[Change]) -> r.Section:
        def notes(*verbs: str) -> list[r.Note]:
            told = (c for c in own if c.node.verb in verbs and c.node.span not in apart)
            return [note for c in told for note in check_notes(c.node.notes, c.file, origin(c.file))]

        fates = [(note, _overruled_by(note, entry)) for note in entry.node.notes]
        standing = check_notes([note for note, cause in fates if not cause], entry.file, origin(entry.file))
        return r.Section(
            entry.node.span,
            entry.name,
            entry.what,
            chapter(entry.file, entry.chapter),
            origin(entry.file),
            (*notes("before"), *standing, *notes(*(verb for verb in ORDER if verb != "before"))),
            tuple(applied(change, entry) for change in own),
            called(entry, catalogue),
            tuple(overruled(entry, [(note, cause) for note, cause in fates if cause])),
            prompts(entry, catalogue),
        )

    declared = {entry.node.span: entry for entry in catalogue.entries.values()}
    last_players = [node for file in stack.files for node in file.declarations if isinstance(node, t.Players)][-1]
    placed: list[r.Section] = []
    for file in stack.every_file:
        waiting: list[r.Section] = []  # new in this file, and not yet tied to anything that it amends
        for node in file.declarations:
            where = stated[node.span]
            if entry := declared.get(node.span):
                waiting += [section(part, changes[part]) for part in (entry, *entry.actions.values())]
            elif node.span in apart or _adds_without_an_entry(node, file, stack):
                waiting.append(heading(node, file, chapter(file, where)))
            elif file is stack.board:
                continue  # of a map that stands in, only its traits and its amendments are told
            elif isinstance(node, t.Header | t.Import | t.Side | t.Chapter) or node is last_players:
                closing = file.closing_notes if isinstance(node, t.Header) else ()
                sums_up = isinstance(node, t.Header) and any(map(explanation, file.declarations[1:])) and not closing
                is_house_rule = file in (*stack.added, *stack.used_house_rules)
                introduces = (file in stack.variants and not where) or (is_house_rule and sums_up)
                waiting.append(heading(node, file, "" if introduces else chapter(file, where), *closing))
            elif isinstance(node, t.Amendment) and node.notes:
                at = next((at for at, other in enumerate(placed) if other.name == node.target.text), None)
                if at is not None:
                    here = placed[at].chapter
                    placed[at:at] = [other for other in waiting if other.chapter == here]
                    waiting = [other for other in waiting if other.chapter != here]
        placed += waiting
    yield from placed
    yield from (removed(removal, entries) for removal, entries in removals.items())


def _adds_without_an_entry(node: t.Declaration, file: t.File, stack: Stack) -> bool:
    """Say whether a line adds to the map or stages a battle. Its prose has no declaration to stand beside."""
    if isinstance(node, t.Odds) and node.notes:  # of which the last of each name stands
        stagings = (other for each in stack.files for other in each.declarations if isinstance(other, t.Odds))
        return {other.name.text: other for other in stagings}.get(node.name.text) is node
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


def _lifted(change: Change, entry: Entry) -> str:
    if change.node.verb != "waive" or not isinstance(entry.node, t.Action):
        return ""
    lines = [*entry.node.body, *(line for other in entry.changes for line in other.node.block or ())]
    needs = (line for line in lines if isinstance(line, t.Require) and line.name == change.node.target.names[-1])
    return next(("".join(p if isinstance(p, str) else "so many" for p in need.sentence.parts) for need in needs), "")


def _overrules(change: Change) -> bool:
    """Say whether an amendment puts aside the text that it amends. An `adjust` without `it` does."""
    node = change.node
    is_blind = node.verb == "adjust" and node.formula is not None and not IT.search(node.formula.span.text)
    return is_blind or node.verb in ("replace", "remove")


def _overruled_by(note: t.Note, entry: Entry) -> Change | None:
    """Find the amendment that takes a declaration's own prose out of the rulebook.

    Prose goes with what it explained. But it stays if it quotes the value that was replaced or, above a step, any
    setting, and the new prose does not.
    """

    def quoted(notes: Sequence[t.Note]) -> set[str]:
        names = {part.text for note in notes for part in note.text.parts if isinstance(part, t.Name)}
        return names if entry.what == "step" else names & {entry.name}

    new = next((c for c in entry.changed_by("adjust") if _overrules(c)), entry.latest("replace"))
    stays = new is None or entry.what == "state" or quoted(entry.node.notes) - quoted(new.node.notes)
    if not stays and note.style not in ("term", "headings"):
        return new
    was_secret = isinstance(entry.node, t.State) and entry.node.seen_by is not None
    reopening = entry.latest("waive") or (entry.latest("reveal") if was_secret else None)
    return reopening if note.style == "ruling" else None  # which then settles nothing


class _LeadsTo:
    """Finds all that some declarations, as they were first written, name directly or through others."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._entries = {name: entry for name, (entry, _) in catalogue.removed.items()} | catalogue.entries
        self._names: dict[Entry, set[str]] = {}

    def __call__(self, entries: Sequence[Entry]) -> frozenset[str]:
        reached = list(entries)
        for entry in reached:
            if entry not in self._names:
                self._names[entry] = names_in(entry.node) & self._entries.keys()
            inner = (*map(self._entries.__getitem__, self._names[entry]), *entry.actions.values())
            reached += [other for other in inner if other not in reached]
        return frozenset(entry.name for entry in reached)
