"""Rules, state and steps that nothing refers to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields

from rulec.check.subject import Subject
from rulec.findings import Finding, did_you_mean
from rulec.ir.rules import OUTLOOK, PLAY_ROUND, SET_UP
from rulec.syntax import tree as t

HINTS = {
    t.Rule: "It has no effect on the game. Use it in another rule or a step, or take it out.",
    t.State: "Nothing reads it or changes it. Use it, or take it out.",
    t.Step: "It never runs. Run it from a hook such as `after turn(p):`, or take it out.",
    t.Phase: "Nobody is ever asked to choose in it. Run it from a hook such as `after turn(p):`, or take it out.",
}


def unused(subject: Subject) -> Iterator[Finding]:
    """Goes by the text, so that what an amendment cuts off is not reported. A library only offers things."""
    files = [file for file in subject.stack.files if file in subject.own_files and file.role != "library"]
    declared = [
        node
        for file in files
        for node in file.declarations
        if isinstance(node, t.Rule | t.State | t.Step | t.Phase) and not (isinstance(node, t.Rule) and node.public)
    ]
    mentions = Counter(name for file in files for name in _names(file))
    if all(mentions[node.name.text] > 1 for node in declared):
        return
    for file in subject.stack.files:
        mentions.update(() if file in files else _names(file))
    for node in declared:
        name = node.name.text
        if mentions[name] == 1 and name not in (SET_UP, PLAY_ROUND, OUTLOOK):
            others = [s.name for s in subject.rules.sections if s.what == type(node).__name__.lower()]
            near = did_you_mean(name, others).removeprefix("Did you mean ").removesuffix("?")
            hint = HINTS[type(node)] + (f" If you meant to change {near}, amend that." if near else "")
            yield Finding("unused", f"Nothing uses `{name}`", node.name.span, hint, severity="warning")


def _names(file: t.File) -> Iterator[str]:
    waiting: list[object] = [node for node in file.declarations if not isinstance(node, t.Hideable | t.Map | t.Import)]
    waiting.append(file.closing_notes)
    while waiting:
        part = waiting.pop()
        if isinstance(part, t.Name):
            yield part.text
        elif isinstance(part, tuple):
            waiting += part
        elif isinstance(part, t.Node):
            waiting += (getattr(part, field.name) for field in fields(part))
