"""One record for anything that rulec has to say about a spec, and how it prints."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rulec.runtime.shapes import in_words
from rulec.source import Span

Severity = Literal["error", "warning", "note"]
EXCERPT_WIDTH = 140
WARNINGS = (  # and the one error and the one note that `allow` lifts
    "order-matters", "impossible-action", "prose-drift", "unused", "no-effect", "map-one-way", "unwinnable",
    "never-reached", "unmet-assumption", "hidden-line-break", "secret-leak", "missing-target", "untold-change",
    "stale-prose", "still-playing", "empty-set",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Label:
    span: Span
    text: str = ""


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    message: str
    span: Span
    hint: str = ""
    related: tuple[Label, ...] = ()
    severity: Severity = "error"
    label: str = ""  # what to say beside its own line
    house_rules: tuple[str, ...] = ()  # the fewest that bring it about, where that is known
    story: tuple[str, ...] = ()  # a heading, then the end of a game that shows it
    replay: str = ""  # the file that holds that game

    def as_json(self) -> dict[str, object]:
        related = [{"message": label.text, **_place(label.span)} for label in self.related]
        head = {"code": self.code, "severity": self.severity, "message": self.message}
        shown = {"house_rules": self.house_rules, "story": self.story, "replay": self.replay or None}
        return {**head, **_place(self.span), "hint": self.hint, "related": related, **shown}

    def __str__(self) -> str:
        excerpts = [_excerpt(label) for label in (Label(self.span, self.label), *self.related)]
        story = "\n  ".join(self.story)
        if self.replay:
            story += f"\nTo see all of it: rulec replay {shell_quoted(self.replay)}"
        parts = [f"{self.severity}[{self.code}]: {self.message}", "\n".join(excerpts), story, self.hint]
        return printable("\n\n".join(part for part in parts if part))


class SpecError(Exception):
    """The rules have errors. `findings` lists every one that was found."""

    def __init__(self, *findings: Finding) -> None:
        self.findings = in_reading_order(findings)
        super().__init__("\n\n".join(map(str, self.findings)))


def in_reading_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(dict.fromkeys(findings), key=lambda f: (f.span.source.name, f.span.start)))


def did_you_mean(name: str, known: Iterable[str]) -> str:
    by_lower_case = {candidate.lower(): candidate for candidate in sorted(known) if candidate != name}
    if len(by_lower_case) > 1000:  # a large map: comparing with every name would take seconds
        by_lower_case = {
            lower: candidate for lower, candidate in by_lower_case.items() if lower[:1] == name[:1].lower()
        }
    nearest = difflib.get_close_matches(name.lower()[:80], by_lower_case, n=1, cutoff=0.65)
    return f"Did you mean `{by_lower_case[nearest[0]]}`?" if nearest else ""


def listed(words: Sequence[object], conjunction: str = "and") -> str:
    return in_words([str(word) for word in words], conjunction)


def quoted(titles: Iterable[str]) -> str:
    return listed([f'"{title}"' for title in titles])


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun.replace('territory', 'territorie') + 's'}"


def shell_quoted(word: str) -> str:
    """Quote a word as this system's shell needs it."""
    import oslex

    return oslex.quote(word)


def printable(text: str) -> str:
    """Replace control characters with `?`, so that text from a spec cannot steer the terminal."""
    return "".join(c if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp") else "?" for c in text)


def _place(span: Span) -> dict[str, object]:
    return {"file": span.source.name, "line": span.line, "column": span.column}


def _excerpt(label: Label) -> str:
    span = label.span
    if not span.source.text:
        return f"  {span.source.name}"
    line, column = span.source.lines[span.line - 1], span.column - 1
    skipped = max(0, column - EXCERPT_WIDTH + 40)
    line, column = line[skipped : skipped + EXCERPT_WIDTH], column - skipped
    indent = _width(line[:column])
    carets = "^" * max(1, _width(line[: column + span.end - span.start].rstrip()) - indent)
    return (
        f"  {span}:{span.column}\n"
        f"  {span.line} | {line.expandtabs(4).rstrip()}\n"
        f"  {' ' * len(str(span.line))} | {' ' * indent}{carets} {label.text}".rstrip()
    )


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text.expandtabs(4))
