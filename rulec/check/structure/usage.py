"""Rules, state and steps that nothing refers to, and state or a `let` that nothing reads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import Field, fields

from rulec.check.subject import Subject
from rulec.findings import Finding, did_you_mean
from rulec.ir import nodes as n
from rulec.ir.conventions import IS_OUT, IS_UNATTENDED, OUTLOOK, OWN_SEATS, PLAY_ROUND, SET_UP
from rulec.ir.rules import Rules
from rulec.ir.walk import walk
from rulec.syntax import tree as t

USED_BY_RULEC = (SET_UP, PLAY_ROUND, OUTLOOK, IS_OUT, OWN_SEATS, IS_UNATTENDED)
HINTS = {
    t.Rule: "It has no effect on the game. Use it in another rule or a step, or take it out.",
    t.State: "Nothing reads it or changes it. Use it, or take it out.",
    t.Step: "It never runs. Run it from a hook such as `after turn(p):`, or take it out.",
    t.Phase: "Nobody is ever asked to choose in it. Run it from a hook such as `after turn(p):`, or take it out.",
}


def unused(subject: Subject) -> Iterator[Finding]:
    """Report the user's declarations that nothing uses, except in a library, which only offers things.

    This goes by the text, so that what an amendment cuts off is not reported.
    """
    files = [file for file in subject.stack.files if file in subject.own_files and file.role != "library"]
    mentions = Counter(mention for file in files for mention in _mentions_in_file(file))
    suspects = [
        node
        for file in files
        for node in file.declarations
        if isinstance(node, t.Rule | t.State | t.Step | t.Phase)
        if not (isinstance(node, t.Rule) and node.public) and not (isinstance(node, t.Phase) and node.is_any_time)
        if mentions[node.name.text, False] == 1 and node.name.text not in USED_BY_RULEC
    ]
    used = _used_elsewhere(subject.rules, files) if suspects else set()
    for node in (node for node in suspects if node.name.text not in used):
        name = node.name.text
        if mentions[name, True]:
            hint = f"It has no effect on the game. Use it in a rule, or if it is only a tally, write `show {name}`."
            yield Finding("unused", f"`{name}` is changed, but nothing reads it", node.name.span, hint, (), "warning")
            continue
        others = [s.name for s in subject.rules.sections if s.what == type(node).__name__.lower() and s.name != name]
        near = did_you_mean(name, others).removeprefix("Did you mean ").removesuffix("?")
        hint = HINTS[type(node)] + (f" If you meant to change {near}, amend that." if near else "")
        yield Finding("unused", f"Nothing uses `{name}`", node.name.span, hint, severity="warning")


def unread_lets(subject: Subject) -> Iterator[Finding]:
    files = (file for file in subject.stack.files if file in subject.own_files)
    for block in _blocks(tuple(node for file in files for node in file.declarations if not isinstance(node, t.Map))):
        for at, line in enumerate(block):
            if isinstance(line, t.Let) and not (name := line.name.text).startswith("_"):
                uses = {changed for text, changed in _mentions(block[at + 1 :]) if text == name}
                if False not in uses:
                    message = f"`{name}` is changed, but nothing reads it" if uses else f"Nothing reads `{name}`"
                    hint = "Use it in a line below, or take it out. To keep only its roll or draw, call it `_`."
                    yield Finding("unused", message, line.name.span, hint, severity="warning")


def _blocks(root: object) -> Iterator[tuple[object, ...]]:
    """Yield every sequence in a part of a file, and so every block."""
    waiting = [root]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            yield part
            waiting += part
        elif isinstance(part, t.Node) and not isinstance(part, t.Expr):
            waiting += (getattr(part, field.name) for field in fields(part))


def _used_elsewhere(rules: Rules, files: list[t.File]) -> set[str]:
    """Find the names that other files use. A word may mean something else there, so this goes by resolved names."""
    groups = rules.state, rules.rules, rules.steps, rules.phases, rules.strategies, rules.odds
    roots = (*(part for group in groups for part in group.values()), *rules.invariants, *rules.examples)
    own = {file.source for file in files}
    parts = (part for part in walk(*roots) if isinstance(part, n.Read | n.Call | n.Run))
    return {p.field.name if isinstance(p, n.Read) else p.name for p in parts if p.span.source not in own}


def _mentions_in_file(file: t.File) -> Iterator[tuple[str, bool]]:
    parts = [node for node in file.declarations if not isinstance(node, t.Hideable | t.Map | t.Import)]
    return _mentions((*parts, file.closing_notes))


def _mentions(root: object) -> Iterator[tuple[str, bool]]:
    """Yield each name in a part of a file, and whether it stands there only to be changed."""
    waiting: list[tuple[object, set[str]]] = [(root, set())]
    while waiting:
        part, changed = waiting.pop()
        if isinstance(part, t.Name):
            yield part.text, part.text in changed
        elif isinstance(part, tuple):
            waiting += ((item, changed) for item in part)
        elif isinstance(part, t.Node):
            waiting += ((getattr(part, field.name), changed or _changed_by(part)) for field in _code_of(part))


def _code_of(node: t.Node) -> Iterator[Field[object]]:
    return (field for field in fields(node) if field.name not in ("called", "prompts", "about"))


def _changed_by(node: t.Node) -> set[str]:
    if isinstance(node, t.Assign):
        target: t.Expr = node.target
        while isinstance(target, t.Subscript):
            target = target.base
        return {target.text} if isinstance(target, t.Name) else set()
    return {name.text for name in node.names} if isinstance(node, t.Reset) else set()
