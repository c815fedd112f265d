"""Which sentences of the rulebook speak for each name.

A name's own prose does, and any that is `about` it. A name with neither is spoken for by whatever uses it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rulec.analysis.pruning import beneath
from rulec.analysis.secrets import only_tells
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import IS_UNATTENDED, OWN_SEATS, PLAY_ROUND, SET_UP
from rulec.ir.walk import children, mentions, walk
from rulec.prose.naming import Names
from rulec.source import Span


class Sentence(NamedTuple):
    at: int  # the number of its section
    note: r.Note


class Speakers:
    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        self._names = Names(rules)
        roots = [rules.steps[name] for name in (SET_UP, PLAY_ROUND) if name in rules.steps]
        used = (rule for rule in rules.rules.values() if rule.public or rule.name in (OWN_SEATS, IS_UNATTENDED))
        self.played = list(beneath(rules, *roots, *rules.any_time_phases, *rules.state.values(), *used))
        hosts = [part for part in self.played if isinstance(part, r.Rule | r.Step | r.Phase)]
        self.in_play = {host.name for host in hosts}
        self._numbers = {section.name: at for at, section in enumerate(rules.sections) if section.name}
        self.sentences = [
            Sentence(at, note)
            for at, section in enumerate(rules.sections)
            for note in section.notes
            if note.is_sentence
        ]
        self._by_span = {sentence.note.span: sentence for sentence in self.sentences}
        self.quotes = {sentence.note.span: self.quoted_by(sentence.note) for sentence in self.sentences}
        self._about: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in self.sentences:
            for name in sentence.note.about:
                self._about[name].append(sentence)
        self._once_spoken_for: set[str] = set()
        for section in rules.sections:
            for old, name in ((each, name) for each in section.overruled for name in each.note.about):
                heirs = (each for each in self._own(section.name) if each.note.span.source is old.span.source)
                self._about[name] += heirs
                self._once_spoken_for.add(name)
            if section.what != "removed" and any(each.note.style == "prose" for each in section.overruled):
                self._once_spoken_for.add(section.name)
        self._uses: dict[str, list[tuple[str, Span]]] = defaultdict(list)
        for host in (*hosts, *(part for part in self.played if isinstance(part, r.Action))):
            user = self._names.declared(host.effect.name if isinstance(host, r.Action) else host.name)
            for use in _uses(host):
                self._uses[use.name].append((user, use.span))

    def quoted_by(self, note: r.Note) -> set[str]:
        """Name the rules from which a sentence takes its values."""
        return {part.name for part in beneath(self._rules, note.text) if isinstance(part, n.Call)}

    def written_at(self, spans: tuple[Span, ...]) -> list[Sentence]:
        return [self._by_span[span] for span in spans if span in self._by_span]

    def of(self, name: str, but_for: Span | None = None) -> list[Sentence]:
        """List the sentences that speak for a name or quote it, as if the amendment at `but_for` had no prose."""
        found = {each.note.span for each in self.sentences if name in self.quotes[each.note.span]}
        waiting = [self._names.declared(name)]
        for current in waiting:
            found.update(each.note.span for each in (*self._own(current), *self._about[current]))
            if self._is_spoken_for(current, but_for):
                continue
            for user, place in self._users(current):
                if prose := self._of_an_amendment(user, place):
                    found.update(each.note.span for each in prose)
                elif user not in waiting:
                    waiting.append(user)
        return [sentence for sentence in self.sentences if sentence.note.span in found]

    def resting_on(self, fields: list[n.Field]) -> list[Sentence]:
        """List the sentences for the rules, steps and actions that test some state."""
        found: set[Span] = set()
        for host in (part for part in self.played if fields and isinstance(part, r.Rule | r.Step | r.Action)):
            code = host.requirements if isinstance(host, r.Action) else host.body
            parts = list(walk(*code)) if isinstance(code, tuple) else list(walk(code))
            targets = {part.target.span for part in parts if isinstance(part, n.Assign)}
            if any(isinstance(part, n.Read) and part.field in fields and part.span not in targets for part in parts):
                name = host.effect.name if isinstance(host, r.Action) else host.name
                found.update(each.note.span for each in self.of(name))
        return [sentence for sentence in self.sentences if sentence.note.span in found]

    def is_played(self, name: str) -> bool:
        """Say whether a name bears on play, and not only on what is said or shown."""
        return name in (SET_UP, PLAY_ROUND) or any(
            self.is_played(user) for user, _ in self._users(name) if user != name
        )

    def _users(self, name: str) -> list[tuple[str, Span | None]]:
        phase, dot, _ = name.partition(".")
        return [(phase, None)] if dot else [*self._uses[name]]

    def _own(self, name: str) -> list[Sentence]:
        """List the sentences for a name as it stands, without those of hooks and adjustments, which only add to it."""
        if (at := self._numbers.get(name)) is None or (section := self._rules.sections[at]).what == "removed":
            return []
        added = {change.span for change in section.changes if not change.displaces}
        return [Sentence(at, note) for note in section.notes if note.is_sentence and note.above not in added]

    def _is_spoken_for(self, name: str, but_for: Span | None) -> bool:
        notes = (each.note for each in self._own(name) if not (but_for and each.note.above == but_for))
        has_prose = any(note.style == "prose" for note in notes)
        return has_prose or bool(self._about[name]) or name in self._once_spoken_for

    def _of_an_amendment(self, name: str, place: Span | None) -> list[Sentence]:
        """If a place is inside a hook or an adjustment, list the sentences that explain that."""
        changes = self._rules.sections[self._numbers[name]].changes if name in self._numbers and place else ()
        inside = (change for change in changes if place and place in change.span and not change.displaces)
        return [each for change in inside for each in self.written_at(change.explained_at)]


def _uses(host: n.Node) -> Iterator[n.Call | n.Run]:
    """Yield what a declaration calls and runs, other than to word a message or to say who hears it."""
    parts = [part for part in children(host) if not _is_apart(part)]
    for part in parts:
        if isinstance(part, n.Let) and isinstance(host, r.Step | r.Hook) and not _is_read(part, parts):
            continue
        if isinstance(part, n.Call | n.Run):
            yield part
        yield from _uses(part)


def _is_apart(part: n.Node) -> bool:
    is_a_host = isinstance(part, r.Action | r.Step)
    return is_a_host or isinstance(part, n.Say | n.Text) or (isinstance(part, n.If) and only_tells(part))


def _is_read(let: n.Let, block: list[n.Node]) -> bool:
    return any(mentions(other, let.local) for other in block if other is not let)
