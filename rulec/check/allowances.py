"""Findings that an author has acknowledged with `allow`. They become notes, with the reason."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulec.check.subject import Subject
from rulec.findings import Finding
from rulec.irbuild.loading import Stack
from rulec.syntax import tree as t

IN_ANY_GAME = ("unused", "prose-drift", "untold-change", "hidden-line-break")  # a file's own text decides these
NEED_A_SEARCH = ("never-reached", "unwinnable", "still-playing", "empty-set")
RUNNING = (t.Amendment, t.Step, t.Phase, t.Action)
GIVEN_TO: dict[str, tuple[type, ...]] = {  # all that a warning can be about, whatever the other rules and the map
    "missing-target": (t.Amendment, t.OddsExtension),
    "order-matters": (t.Amendment,),
    "no-effect": (t.Amendment,),
    "never-reached": RUNNING,
    "impossible-action": (*RUNNING, t.Rule),
    "map-one-way": (t.Map,),
    "unmet-assumption": (t.Assumption,),
}


def acknowledged(findings: Iterable[Finding], stack: Stack) -> Iterator[Finding]:
    marked = [node for file in stack.every_file for node in _marked(file)]
    for finding in findings:
        covering = (node for node in marked if _is_about(finding, node) and not _is_cut_off(finding, node, stack))
        reason = next((a.reason for node in covering for a in node.allowances if a.code == finding.code), None)
        if reason and finding.severity != "error":
            finding = replace(finding, severity="note", message=f"{finding.message}. Allowed: {reason}", hint="")
        yield finding


def _is_cut_off(finding: Finding, node: t.Declaration, stack: Stack) -> bool:
    """Say whether a later file keeps a declaration from running, which its author cannot have allowed for."""
    later = (file for file in stack.files if file.source is finding.span.source and finding.code == "never-reached")
    return any(base.source is node.span.source for file in later for base in stack.below(file))


def idle_allowances(findings: Sequence[Finding], subject: Subject, deep: bool) -> Iterator[Finding]:
    """Report each `allow` that meets no finding, in a spec that is checked by itself.

    It is only a note where another house rule, or another map, might yet bring the warning on.
    """
    if not subject.stands_alone:
        return
    [file] = subject.stack.added or [subject.variant]
    for node in _marked(file):
        met = {finding.code for finding in findings if _is_about(finding, node)}
        for allowance in (allowance for allowance in node.allowances if allowance.code not in met):
            code = allowance.code
            hint = "Take it out, or move it to just above the declaration that gets the warning."
            if code in IN_ANY_GAME or not isinstance(node, GIVEN_TO.get(code, t.Declaration)):
                message = f"This allows nothing: what stands below it gets no `{code}`"
                yield Finding("unused", message, allowance.span, hint, severity="warning")
            elif code != "missing-target" and (deep or code not in NEED_A_SEARCH):
                message = f"This allows nothing in this game: what stands below it gets no `{code}`"
                hint = "Take it out, unless it is needed with other house rules or on another map."
                yield Finding("unused", message, allowance.span, hint, severity="note")


def _marked(file: t.File) -> list[t.Declaration]:
    return [node for top in file.declarations for node in (top, *_inner(top)) if node.allowances]


def _is_about(finding: Finding, node: t.Declaration) -> bool:
    return any(span in node.span for span in (finding.span, *(label.span for label in finding.related)))


def _inner(node: t.Declaration) -> list[t.Declaration]:
    parts = node.actions if isinstance(node, t.Phase) else node.additions if isinstance(node, t.Amendment) else ()
    return [part for part in parts if isinstance(part, t.Declaration)]
