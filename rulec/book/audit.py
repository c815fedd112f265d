"""What became of each sentence of the rulebook that an amendment touches."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulec.engine.filling import as_read
from rulec.findings import counted
from rulec.ir.rules import Rules
from rulec.prose.describing import Descriptions
from rulec.prose.settling import Outcome


@dataclass(frozen=True)
class Touched:
    text: str
    style: str
    file: str
    line: int
    by: str
    by_file: str
    by_line: int
    outcome: Outcome


def audit(rules: Rules) -> list[Touched]:
    touches = Descriptions(rules).touches
    texts = as_read([touch.note for touch in touches], rules)
    return [
        Touched(
            text,
            touch.note.style,
            touch.note.span.source.name,
            touch.note.span.line,
            touch.origin,
            touch.cause.source.name,
            touch.cause.line,
            touch.outcome,
        )
        for touch, text in zip(touches, texts, strict=True)
    ]


def audit_lines(touched: Sequence[Touched]) -> Iterator[str]:
    for (file, line, text), group in groupby(touched, lambda each: (each.file, each.line, each.text)):
        yield f"{file}:{line}  {text}"
        yield from (f'    {each.outcome} by "{each.by}" ({each.by_file}:{each.by_line})' for each in group)
    sentences = {(each.file, each.line) for each in touched}
    unsettled = {(each.file, each.line) for each in touched if each.outcome == "unsettled"}
    advice = " `rulec check` shows the lines to write." * bool(unsettled)
    yield f"{counted(len(sentences), 'sentence')} touched, and {len(unsettled) or 'none'} unsettled.{advice}"
