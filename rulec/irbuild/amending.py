"""Gathers every declaration of a game under its name, with the amendments that apply to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TypeAlias

from rulec.findings import Finding, Label, SpecError, did_you_mean
from rulec.ir.conventions import BUILT_IN_NAMES, EVERY_ACTION
from rulec.ir.identity import Identity
from rulec.irbuild.loading import Stack
from rulec.runtime.shapes import with_article
from rulec.source import Source, Span
from rulec.syntax import tree as t
from rulec.syntax.tokens import chunks

Named: TypeAlias = (
    t.Kind | t.Record | t.State | t.Rule | t.Step | t.Phase | t.Action | t.Invariant | t.Example | t.Strategy
)
AMENDS: dict[str, tuple[type, ...]] = {
    "replace": (t.Rule, t.Step, t.Action, t.State, t.Kind),
    "reveal": (t.State,),
    "adjust": (t.Rule,),
    "before": (t.Step, t.Phase, t.Action),
    "after": (t.Step, t.Phase, t.Action),
    "restrict": (t.Action,),
    "waive": (t.Action,),
    "extend": (t.Phase, t.Strategy, t.Kind),
}
WAYS_TO_AMEND = {
    "rule": "Change it with `replace {0} = …` or `adjust {0} = …`.",
    "step": "Change it with `replace {0}:`, `before {0}:` or `after {0}:`, and an indented block.",
    "action": "Change it with `restrict {0}:`, `before {0}:`, `after {0}:` or `replace {0}:`.",
    "phase": "Add actions with `extend {0}:`, or name one of its actions, as in `{0}.ACTION`.",
    "state": "Change how it starts with `replace {0} = …`, or who sees it with `replace {0} seen by …`.",
    "strategy": "Add scores with `extend {0}:`.",
    "kind": "Add members with `extend {0}: …`, or give it others with `replace {0} with …`.",
}


@dataclass(frozen=True, eq=False)
class Change:
    node: t.Amendment
    file: t.File
    setting: bool = False  # from --set

    @property
    def origin(self) -> str:
        return self.node.span.text if self.setting else self.file.title

    @property
    def is_optional(self) -> bool:
        """Whether it is simply left out of a game that lacks its target, or has removed something that it names."""
        return any(allowance.code == "missing-target" for allowance in self.node.allowances)


@dataclass(eq=False)
class Entry:
    name: str
    node: Named
    file: t.File
    chapter: str
    changes: list[Change] = field(default_factory=list)
    actions: dict[str, Entry] = field(default_factory=dict)

    @property
    def what(self) -> str:
        return type(self.node).__name__.lower()

    def changed_by(self, verb: t.Verb) -> list[Change]:
        return [change for change in self.changes if change.node.verb == verb]

    def latest(self, verb: t.Verb) -> Change | None:
        return next(reversed(self.changed_by(verb)), None)


class Catalogue:
    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self.off_map: list[t.Member] = []  # from `extend Territory: …`
        self.entries: dict[str, Entry] = {}
        self.identities: dict[str, Identity] = {}  # of the declarations that hide another
        self.removed: dict[str, tuple[Entry, Change]] = {}
        self.first_amended: dict[t.File, Entry] = {}  # with prose, if any is
        self._placed_by_prose: set[t.File] = set()
        self.errors: list[Finding] = []
        self._hideable: set[Entry] = set()
        self._left_out: set[str] = set()
        self._hidden_in: dict[str, list[Entry]] = {}  # by the name as written, the declarations that hide it
        self._after_every_action: list[Change] = []
        self._without_target: list[Change] = []
        for file in stack.files:
            self._read(file)
        for change in list(self._without_target):  # a later file may have declared it
            self._amend(change)
        self._amend_for_the_map()
        for setting in stack.settings:
            self._set(setting)
        for entry in self.everything():
            phase = self.entries.get(entry.name.partition(".")[0])
            if isinstance(entry.node, t.Action) and not (phase and getattr(phase.node, "is_any_time", False)):
                entry.changes += self._after_every_action
            entry.changes = [change for change in entry.changes if not self._is_left_out(change)]
            self._find_clashes(entry)

    def everything(self) -> Iterator[Entry]:
        for entry in self.entries.values():
            yield entry
            yield from entry.actions.values()

    def meant(self, name: str, file: t.File) -> str:
        """Return the declaration that a name stands for in a file: its own, if it or a file under it hides the
        first.
        """
        hiding = [e for e in self._hidden_in.get(name, ()) if e.file is file or e.file in self.stack.below(file)]
        return hiding[-1].name if hiding else name

    def find(self, name: str) -> Entry | None:
        phase, _, action = name.partition(".")
        if name in self.entries or phase not in self.entries:
            return self.entries.get(name)
        return self.entries[phase].actions.get(action)

    def leave_out(self, helper: str) -> None:
        del self.entries[helper]
        self._left_out.add(helper)

    def once_had(self, name: str) -> bool:
        return name in self._left_out or name in self.removed or name.partition(".")[0] in self.removed

    def helpers_at(self, errors: Sequence[Finding]) -> set[str]:
        """Name the `hideable` rules and steps, amended by nobody, in which a name is missing."""
        missing = [e.span for e in errors if e.code in ("missing-target", "unknown-name") and self.removed]
        helpers = (e for e in self._hideable if isinstance(e.node, t.Rule | t.Step) and not e.changes)
        return {e.name for e in helpers if e.name in self.entries and any(span in e.node.span for span in missing)}

    def absent(self, name: str, span: Span) -> Finding:
        """Explain why an amendment's target cannot be found."""
        gone = name if name in self.removed else name.partition(".")[0]
        if gone in self.removed:
            removal = self.removed[gone][1]
            related = (Label(removal.node.span, "removed here"),)
            user = self.stack.rule_of(span)
            if user is None or user is removal.file:
                return Finding("missing-target", f'"{removal.origin}" has removed `{gone}`', span, related=related)
            message = f'"{user.title}" needs {_words_for(self.removed[gone][0])}, and "{removal.origin}" has removed it'
            hint = "They cannot be played together. Leave one out, or change this one to do without it."
            return Finding("missing-target", message, span, hint, related)
        if name in BUILT_IN_NAMES:
            hint = (
                "Territories and continents come from a `map`, seats from `players`, and other sides from `side`. "
                "`extend Territory: Camp` adds a place off the map."
            )
            return Finding("missing-target", f"`{name}` is built in, so it cannot be amended", span, hint)
        if any(isinstance(x, t.Trait) and x.member.name.text == name for f in self.stack.files for x in f.declarations):
            hint = f"To give it to more of the map, write `trait {name}: …`."
            return Finding("missing-target", f"`{name}` is a trait, so it cannot be amended", span, hint)
        names = [entry.name for entry in self.everything()]
        in_a_phase = [known for known in names if known.endswith(f".{name}")]
        hint = f"Did you mean `{in_a_phase[0]}`?" if in_a_phase else did_you_mean(name, names)
        message = f'"{self.stack.variants[-1].title}" has nothing called `{name}`'
        return Finding("missing-target", message, span, hint or "`rulec show` lists all that can be amended.")

    def _read(self, file: t.File) -> None:
        """Declare and remove first, so that a file can amend what it declares further down."""
        chapter = ""
        for node in file.declarations:
            if isinstance(node, t.Chapter):
                chapter = node.title
            elif isinstance(node, Named):
                self._declare(self.entries, node, file, chapter)
            elif isinstance(node, t.Amendment) and node.verb == "remove":
                self._remove(Change(node, file))
            elif isinstance(node, t.Header) and node is not file.declarations[0]:
                self.errors.append(Finding("syntax", "A file has only one title line, at its top", node.span))
        for name in (name for node in file.declarations if isinstance(node, t.Hideable) for name in node.names):
            entry = self.entries.get(self.meant(name.text, file))
            if entry and isinstance(entry.node, t.Rule | t.State | t.Step | t.Record | t.Strategy):
                self._hideable.add(entry)
            else:
                message = f"There is no rule, state, step or record called `{name.text}`"
                hint = did_you_mean(name.text, self.entries)
                self.errors.append(Finding("unknown-name", message, name.span, hint))
        amendments = [node for node in file.declarations if isinstance(node, t.Amendment) and node.verb != "remove"]
        for node in sorted(amendments, key=lambda amendment: amendment.verb != "extend"):
            if not _is_for_its_map(change := Change(node, file)):
                self._amend(change)

    def _amend_for_the_map(self) -> None:
        """Apply what the map says to the rules that it is played with. Every other file overrules it.

        If it gives a kind other members, its amendments stand or fall together: the name may be another game's.
        """
        for file in (file for file in self.stack.every_file if not self.stack.is_idle_map(file)):
            changes = (Change(node, file) for node in file.declarations if isinstance(node, t.Amendment))
            own = [change for change in changes if _is_for_its_map(change)]
            is_whole = all(self.find(change.node.target.text) for change in own)
            if is_whole or not any(change.node.verb == "replace" and change.node.additions for change in own):
                for change in own:
                    self._amend(change)
        for entry in self.everything():
            entry.changes.sort(key=lambda change: not _is_for_its_map(change))

    def _declare(self, table: dict[str, Entry], node: Named, file: t.File, chapter: str, prefix: str = "") -> None:
        key = f'"{node.name.text}"' if isinstance(node.name, t.Title) else node.name.text
        if isinstance(node, t.Example) and key in table and table[key].file is not file:
            key = f"{key} in {file.source.name}"  # authors cannot know each other's titles
        if isinstance(node, t.Strategy) and table.get(key) in self._hideable and table[key].what == "strategy":
            del table[key]  # a bot is asked for by name, so the newer one takes the name over
        if self._may_hide(table.get(self.meant(key, file)), key, file):
            identity = next(each for copy in count(2) if (each := Identity(key, copy)).key not in table)
            self.identities[unique := identity.key] = identity
            table[unique] = Entry(unique, node, file, chapter)
            self._hidden_in.setdefault(key, []).append(table[unique])
        elif key in BUILT_IN_NAMES and not prefix:
            message = f"`{key}` is built into the language"
            self.errors.append(Finding("duplicate-name", message, node.name.span, "Choose another name."))
        elif earlier := table.get(key):
            ways = WAYS_TO_AMEND.get(earlier.what, "").format(earlier.name) if earlier.file is not file else ""
            hint = f"{ways} If you mean something new, choose another name." if ways else "Rename one of them."
            related = (Label(earlier.node.name.span, "first declared here"),)
            message = f"`{earlier.name}` is declared twice"
            self.errors.append(Finding("duplicate-name", message, node.name.span, hint, related))
        else:
            entry = table[key] = Entry(prefix + key, node, file, chapter)
            self.removed.pop(entry.name, None)
            for action in node.actions if isinstance(node, t.Phase) else ():
                self._declare(entry.actions, action, file, chapter, f"{key}.")

    def _may_hide(self, earlier: Entry | None, name: str, file: t.File) -> bool:
        """Say whether a new declaration may hide an earlier one.

        A file that never uses what it declares must have meant to replace.
        """
        if earlier is None or earlier not in self._hideable or earlier.file is file:
            return False
        code = (chunk for chunk in chunks(file.source) if chunk.tokens and chunk.tokens[0].text != "example")
        return sum(token.text == name for chunk in code for token in chunk.tokens) > 1

    def _remove(self, removal: Change) -> None:
        name = self.meant(removal.node.target.text, removal.file)
        below = self.stack.outranks[removal.file]
        chapter = [e for e in self.entries.values() if f'"{e.chapter}"' == name and e.file in below]
        if found := [entry] if (entry := self.find(name)) else chapter:
            for entry in found:
                self._take_out(entry, removal)
        elif name not in self.removed and name.partition(".")[0] not in self.removed:
            self.errors.append(self.absent(name, removal.node.target.span))

    def _take_out(self, entry: Entry, removal: Change) -> None:
        name = entry.name
        if name in self.entries:
            del self.entries[name]
        else:
            phase, _, action = name.partition(".")
            del self.entries[phase].actions[action]
        self.removed[name] = entry, removal
        for change in [change for part in (entry, *entry.actions.values()) for change in part.changes]:
            if not self._outranks(removal, change) and not change.is_optional:
                self.errors.append(self.absent(name, change.node.target.span))

    def _amend(self, change: Change) -> None:
        node = change.node
        name = node.target.text.rpartition(".")[0] if node.verb == "waive" else node.target.text
        entry = self.find(self.meant(name, change.file))
        if entry is None and name == EVERY_ACTION and node.verb in ("before", "after"):
            self._after_every_action.append(change)
        elif (node.verb, name) == ("extend", "Territory") and isinstance(node.additions[0], t.Member):
            self.off_map += (member for member in node.additions if isinstance(member, t.Member))
        elif node.verb == "waive" and len(node.target.names) != 3:
            hint = "Name the phase, the action and the requirement: `waive attacking.attack.garrison`."
            self.errors.append(Finding("syntax", "`waive` lifts one requirement", node.target.span, hint))
        elif change.is_optional and not (entry and _suits(node, entry.node) and _has_its_shape(node, entry.node)):
            self._without_target += [change] if entry is None else []
        elif entry is None:
            self.errors.append(self.absent(name, node.target.span))
        elif not _suits(node, entry.node):
            message = f"`{name}` is {with_article(entry.what)}, so it cannot be amended this way"
            hint = WAYS_TO_AMEND.get(entry.what, "").format(name)
            self.errors.append(Finding("type-mismatch", message, node.target.span, hint))
        else:
            entry.changes.append(change)
            if entry.what != "strategy" and (node.notes or change.file not in self.first_amended):
                if change.file not in self._placed_by_prose:
                    self.first_amended[change.file] = entry
                self._placed_by_prose |= {change.file} if node.notes else set()
            for action in node.additions:
                if isinstance(action, t.Action):
                    self._declare(entry.actions, action, change.file, entry.chapter, f"{name}.")

    def _set(self, setting: Span) -> None:
        """Apply `--set NAME=VALUE`, as a `replace` that has the last word."""
        from rulec.syntax.parser import parse_expression

        given, equals, _ = setting.text.partition("=")
        name = given.strip()
        entry = self.entries.get(self.meant(given.strip(), self.stack.files[-1]))
        place = replace(setting, end=len(given))
        if not equals:
            self.errors.append(Finding("syntax", "A setting is written NAME=VALUE", setting))
        elif entry is None:
            known = [e.name for e in self.entries.values() if isinstance(e.node, t.Rule) and not e.node.parameters]
            hint = did_you_mean(name, known) or "`rulec show` lists the settings."
            self.errors.append(Finding("unknown-name", f"There is no setting called `{name}`", place, hint))
        elif not isinstance(entry.node, t.Rule) or entry.node.parameters:
            hint = "A setting is a rule without parameters. To change anything else, write a house rule."
            self.errors.append(Finding("type-mismatch", f"`{name}` is not a setting", place, hint))
        else:
            try:
                value = parse_expression(replace(setting, start=len(given) + 1))
            except SpecError as error:
                self.errors += error.findings
                return
            node = t.Amendment(setting, "replace", t.Path(place, (t.Name(place, name),)), formula=value)
            entry.changes.append(Change(node, self.stack.files[-1], setting=True))

    def _is_left_out(self, change: Change) -> bool:
        if not (change.is_optional and self.removed):
            return False
        words = (token.text for chunk in chunks(Source("", change.node.span.text)) for token in chunk.tokens)
        return any(self.meant(word, change.file) in self.removed for word in words)

    def _outranks(self, later: Change, earlier: Change) -> bool:
        if _is_for_its_map(earlier):
            return not _is_for_its_map(later)
        return later.setting or earlier.file in self.stack.below(later.file)

    def _find_clashes(self, entry: Entry) -> None:
        for changes in (entry.changed_by("replace"), entry.changed_by("reveal")):
            if any(change.setting for change in changes):
                continue
            standing = [change for change in changes if not any(self._outranks(other, change) for other in changes)]
            for other in standing[1:]:
                if _content(other.node) != _content(standing[0].node):
                    self.errors.append(_clash(entry, standing[0], other))


def _is_for_its_map(change: Change) -> bool:
    return change.file.role == "map" and change.is_optional and change.node.verb != "remove"


def _content(amendment: t.Amendment) -> object:
    return amendment.formula, amendment.block, amendment.additions


def _suits(amendment: t.Amendment, target: Named) -> bool:
    if not isinstance(target, AMENDS[amendment.verb]):
        return False
    if amendment.verb == "replace":
        has_a_formula = amendment.formula is not None
        return isinstance(target, t.Rule | t.State) == has_a_formula and isinstance(target, t.Kind) == bool(
            amendment.additions
        )
    wanted = {t.Phase: t.Action, t.Strategy: t.Score}.get(type(target), t.Member)
    return all(isinstance(addition, wanted) for addition in amendment.additions)


def _has_its_shape(amendment: t.Amendment, target: Named) -> bool:
    """Say whether an amendment has as many indices as its target.

    Another game may have state of the same name that is something else.
    """
    return amendment.verb != "reveal" or len(amendment.parameters or ()) == len(getattr(target, "indices", ()))


def _clash(entry: Entry, first: Change, second: Change) -> Finding:
    related = (Label(first.node.span, f'"{first.origin}" replaces it here'),)
    if first.file is second.file:
        return Finding("clash", f"`{entry.name}` is replaced twice", second.node.span, "Keep one of them.", related)
    hint = "A game can follow only one of them. Leave one out"
    if isinstance(entry.node, t.Rule) and not entry.node.parameters:
        hint += f", or settle it yourself with --set {entry.name}=VALUE"
    message = f'"{first.origin}" and "{second.origin}" disagree about `{entry.name}`'
    label = f'"{second.origin}" replaces it here'
    return Finding("clash", message, second.node.span, f"{hint}.", related, label=label)


def _words_for(entry: Entry) -> str:
    """Name a declaration as a player would, since players too pick house rules."""
    if not entry.node.called:
        return f"`{entry.name}`"
    return "the rule for " + "".join(part if isinstance(part, str) else "…" for part in entry.node.called.parts)
