"""A comparison in words, whether one bot played it or a panel."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulec.lab import panel_reports, reports
from rulec.lab.comparison import Comparison

AT_RANDOM = "So these figures may not hold for players who choose well. `--train` adds a bot that learns to."


@dataclass(frozen=True)
class Account:
    title: str
    setting: str
    verdicts: dict[str, list[str]]  # the remarks under each heading. A remark's later lines are its details
    method: str

    def lines(self) -> Iterator[str]:
        yield f"{self.title}\n{self.setting}"
        yield from reports.remark_lines(self.verdicts)
        yield f"\n{self.method}"


def account_of(comparison: Comparison, is_trained: bool = False) -> Account:
    title = f"{comparison.changed.title}, against {comparison.base.title}"
    advice = "" if is_trained else AT_RANDOM if comparison.panel else reports.AT_RANDOM
    cautions = reports.cautions(comparison.changed.choices, advice)
    cautions += [f"`{bot}` is left out, as it met a rule error: {error}" for bot, error in comparison.left_out.items()]
    warning = {"Warning": cautions} if cautions else {}
    if len(comparison.panel) > 1:
        verdicts = panel_reports.verdicts(comparison) | warning
        return Account(title, panel_reports.setting(comparison), verdicts, panel_reports.METHOD)
    setting = f"Each has {reports.setting(comparison.base)}"
    return Account(title, setting, reports.verdicts(comparison) | warning, reports.METHOD)
