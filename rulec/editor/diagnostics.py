"""Findings, as an editor shows them in one file."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types

from rulec.editor.places import PositionConverter
from rulec.findings import Finding, Label

SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Information,
}
FIRST_LINE = types.Range(types.Position(0, 0), types.Position(1, 0))


def diagnostics(findings: Iterable[Finding], path: Path, positions: PositionConverter) -> list[types.Diagnostic]:
    """Convert findings to one file's diagnostics.

    A finding in another file is shown at its related place in this one, or else, if it is an error, at the top.
    """
    shown = []
    for finding in findings:
        labels = [Label(finding.span, finding.label), *finding.related]
        own = next((label for label in labels if label.span.source.path == path), None)
        if finding.code == "superseded" or (own is None and finding.severity != "error"):
            continue
        others = ((positions.location(label.span), label.text) for label in labels if label is not own)
        message = finding.message if own is labels[0] else f"{finding.span}: {finding.message}"
        shown.append(
            types.Diagnostic(
                positions.range_of(own.span, first_line=True) if own else FIRST_LINE,
                "\n".join(filter(None, [message, *finding.story, finding.hint])),
                SEVERITIES[finding.severity],
                finding.code,
                source="rulec",
                related_information=[
                    types.DiagnosticRelatedInformation(at, text or "here") for at, text in others if at
                ],
            )
        )
    return shown
