"""The set-up as numbered steps, in the order in which `set_up` and its hooks run."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rulec.analysis.pruning import beneath
from rulec.book.passages import Passage
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.walk import walk
from rulec.source import Span

Key = str | Span  # a declaration's name, or where a hook is written


class SetUp(NamedTuple):
    chapter: str
    steps: list[list[Passage]]


def set_up_steps(rules: r.Rules, passages: Sequence[Passage]) -> SetUp | None:
    """Gather the prose of each thing that the set-up does, from whichever chapter it is written in."""
    chapter = next((section.chapter for section in rules.sections if section.name == SET_UP), "")
    if not chapter or SET_UP not in rules.steps:
        return None
    order = _RunningOrder(rules)
    later = beneath(rules, rules.steps[PLAY_ROUND], *rules.any_time_phases)
    in_play = {_key(part) for part in later if isinstance(part, r.Step | r.Phase | r.Hook)}
    by_key: dict[Key, list[Passage]] = {}
    for passage in (passage for passage in passages if passage.style in ("prose", "ruling")):
        above = passage.note.above if passage.note else None
        key = above if above and (above in order.hosts or above in in_play) else passage.section.name
        if passage.section.chapter == chapter:
            belongs = key in order.hosts or passage.section.what == "state"
        else:
            belongs = key in order.hosts and order.hosts[key] == key and key not in in_play
        if belongs:
            by_key.setdefault(key, []).append(passage)
    steps: dict[Key, list[Passage]] = {key: own for key, own in by_key.items() if key not in order.hosts}
    for key, host in order.hosts.items():
        if key in by_key:  # what a step uses is told with it, if the step is told at all
            steps.setdefault(host if host in steps else key, []).extend(by_key[key])
    told: list[list[Passage]] = []
    for own in steps.values():
        if told and all(passage.style == "ruling" for passage in own):
            told[-1] += own
        else:
            told.append(own)
    if len(told) == 1:
        told = _by_paragraph(told[0])
    return SetUp(chapter, told) if told else None


def without_pointers_from_the_set_up(rules: r.Rules, passages: list[Passage]) -> list[Passage]:
    """Put a hook's words in place of the pointer to its chapter, if they leave that chapter for the set-up."""
    set_up = set_up_steps(rules, passages)
    numbered = {p.note.above for step in (set_up.steps if set_up else ()) for p in step if p.note}
    pointers = {p.note.span: p for p in passages if p.note and not p.note.above and p.note.span in numbered}
    moved = [p for p in passages if p.note and p.note.above in pointers and p.style in ("prose", "ruling", "brief")]
    told: list[Passage] = []
    for passage in passages:
        if passage.note and pointers.get(passage.note.span) is passage:
            told += [replace(p, section=passage.section) for p in moved if p.note and p.note.above == passage.note.span]
        elif not any(passage is other for other in moved):
            told.append(passage)
    return told


def _by_paragraph(passages: Sequence[Passage]) -> list[list[Passage]]:
    """Number the paragraphs of a set-up that is all one step. Rulings, tables and exceptions stay with theirs."""
    steps: list[list[Passage]] = []
    for passage in passages:
        if not steps or (passage.note and passage.style == "prose" and not passage.note.is_exception):
            steps.append([])
        steps[-1].append(passage)
    return steps


def _key(host: r.Step | r.Phase | r.Hook) -> Key:
    return host.span if isinstance(host, r.Hook) else host.name


class _RunningOrder:
    """Lists all that the set-up runs or uses, as it is first met, each with the step or hook that it is met in."""

    def __init__(self, rules: r.Rules) -> None:
        self._rules = rules
        self.hosts: dict[Key, Key] = {}
        self._entered: set[str] = set()
        self._enter(SET_UP)

    def _enter(self, name: str) -> None:
        declared = self._rules.declaration(name)
        if name in self._entered or isinstance(declared, r.Rule):
            return
        self._entered.add(name)
        for hook in declared.before:
            self._go_through(hook.span, hook.body)
        self._go_through(name, declared.body if isinstance(declared, r.Step) else declared.actions)
        for hook in declared.after:
            self._go_through(hook.span, hook.body)

    def _go_through(self, host: Key, body: Sequence[n.Node]) -> None:
        self.hosts[host] = host
        for part in walk(*body):
            if isinstance(part, n.Run):
                self._enter(part.name)
            elif isinstance(part, r.Step):  # an action
                self.hosts.setdefault(part.name, host)
            elif isinstance(part, n.Call):
                for used in (used for used in beneath(self._rules, part) if isinstance(used, n.Call)):
                    self.hosts.setdefault(used.name, host)
