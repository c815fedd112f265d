"""Findings that an author has acknowledged with `allow`. They become notes, with the reason."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulec.findings import Finding
from rulec.irbuild.loading import Stack
from rulec.syntax import tree as t


def acknowledged(findings: Iterable[Finding], stack: Stack) -> Iterator[Finding]:
    files = [*stack.files, *([stack.board] if stack.board else [])]
    marked = [node for file in files for top in file.declarations for node in (top, *_inner(top)) if node.allowances]
    for finding in findings:
        spans = [finding.span, *(label.span for label in finding.related)]
        covering = (node for node in marked if any(span in node.span for span in spans))
        reason = next((a.reason for node in covering for a in node.allowances if a.code == finding.code), None)
        if reason and finding.severity != "error":
            finding = replace(finding, severity="note", message=f"{finding.message}. Allowed: {reason}", hint="")
        yield finding


def _inner(node: t.Declaration) -> list[t.Declaration]:
    parts = node.actions if isinstance(node, t.Phase) else node.additions if isinstance(node, t.Amendment) else ()
    return [part for part in parts if isinstance(part, t.Declaration)]
