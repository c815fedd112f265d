"""Help while typing: findings, completion, hover and layout. Places are a line and a column, as the editor counts."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rulec.editor.columns import line_and_column, offset_at, visible_end
from rulec.editor.completion import completions
from rulec.editor.names import NameResolver
from rulec.findings import Finding, SpecError
from rulec.reading import source_of
from rulec.source import Span
from rulec.syntax.formatting import formatted
from rulec.workshop.project import Json, Project, ProjectFinder, opened

MOST_FINDINGS = 100


def quick_findings(project: Project, _: Json) -> Json:
    """Find the errors of syntax, names and types."""
    try:
        return {"findings": [], "title": opened(project)[1].full_title}
    except SpecError as error:
        return {"findings": shown(error.findings, project)}


def all_findings(project: Project, _: Json) -> Json:
    """Find all that `rulec check` does."""
    from rulec.check.checking import check

    found = [each for each in check(*opened(project)).findings if each.code != "superseded"]
    return {"findings": shown(found, project), "deeper": project.command("check", "--deep")}


def shown(findings: Iterable[Finding], project: Project) -> list[Json]:
    """Give each finding the first of its places that is in an open file, if any is."""
    names = dict(project.files)

    def with_place(finding: Finding) -> Json:
        spans = (finding.span, *(label.span for label in finding.related))
        own = next((span for span in spans if span.source.name in names), None)
        return finding.as_json() | {"at": own and {"file": own.source.name, **_ends(own)}}

    return list(map(with_place, list(findings)[:MOST_FINDINGS]))


def complete(project: Project, asked: Json) -> Json:
    typed, candidates = completions(*_cursor(project, asked))
    options = [
        {"label": text, "type": icon.name.lower(), "detail": detail, "info": prose}
        for text, icon, detail, prose in candidates
    ]
    return {**_ends(typed), "options": options}


def explain(project: Project, asked: Json) -> Json:
    from rulec.editor.hover import hover

    names, offset = _cursor(project, asked)
    word = names.word_at(offset)
    markdown = word and hover(names, word)
    return {**_ends(word), **_without_markup(markdown)} if word and markdown else {}


def tidy(project: Project, asked: Json) -> Json:
    name = _file_in(project, asked)
    return {"text": formatted(source_of(dict(project.files)[name], name))}


def _without_markup(markdown: str) -> Json:
    """Split a hover text into its code and its paragraphs, so that the page needs no Markdown."""
    parts = re.fullmatch(r"(?s)(?:```risk\n(.*?)\n```)?(.*)", markdown)
    assert parts
    paragraphs = [re.sub(r"\\(.)", r"\1", each) for each in parts[2].split("\n\n") if each]
    return {"code": parts[1] or "", "paragraphs": paragraphs}


def _ends(span: Span) -> Json:
    end = visible_end(span, first_line=True)
    return {"from": line_and_column(span.source, span.start), "to": line_and_column(span.source, end)}


def _file_in(project: Project, asked: Json) -> str:
    if not isinstance(name := asked.get("file"), str) or name not in dict(project.files):
        raise ValueError("That file is not open")
    return name


def _cursor(project: Project, asked: Json) -> tuple[NameResolver, int]:
    path = project.path_of(_file_in(project, asked))
    match asked.get("at"):
        case [int(line), int(column)] if min(line, column) >= 0:
            names = NameResolver(path, project.texts, ProjectFinder(project, skipping=True))
            return names, offset_at(names.source, line, column)
    raise ValueError("This request needs `at`: a line and a column")
