"""Results as one HTML page, with plots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import floor, log10
from typing import TYPE_CHECKING

from rulec.lab import reports
from rulec.lab.quantities import Figure
from rulec.lab.simulation import Simulation
from rulec.templates import environment

if TYPE_CHECKING:
    from rulec.lab.comparison import Comparison
    from rulec.lab.comparison_reports import Account

MAX_BARS = 40
MAX_LABELS = 12


@dataclass(frozen=True)
class Axis:
    """A plot's axis, which starts and ends at round numbers."""

    ticks: list[float]
    is_share: bool

    @classmethod
    def over(cls, values: Iterable[float | None], is_share: bool) -> Axis:
        known = [value for value in values if value is not None] or [0]
        low = min(known)
        span = (max(known) - min(known)) or (0.01 if is_share else 1)
        unit = 10 ** floor(log10(span / 4))
        step = next(unit * multiple for multiple in (1, 2, 5, 10) if span / (unit * multiple) <= 5)
        first = floor(low / step)
        last = -floor(-(low + span) / step)
        return cls([at * step for at in range(first, last + 1)], is_share)

    def at(self, value: float) -> float:
        return round((value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 4)

    def label(self, tick: float) -> str:
        return f"{100 * tick:.4g}%" if self.is_share else f"{tick:,.10g}"


def simulation_page(result: Simulation) -> str:
    return _page(result.title, reports.setting(result), {"Warning": reports.cautions(result.choices)}, [result])


def comparison_page(comparison: Comparison, account: Account) -> str:
    whose = f" The plots are of the games of {comparison.panel[0].bot}." if len(comparison.panel) > 1 else ""
    lead = f"{account.setting} {account.method}{whose} In the plots, the base game is pale and comes first."
    return _page(account.title, lead, account.verdicts, [comparison.base, comparison.changed])


def side_by_side_page(base: Simulation, changed: Simulation) -> str:
    """Show both games' figures, with no test of their differences."""
    lead = f"Each has {reports.setting(base)} The base game is pale and comes first."
    warning = {"Warning": reports.cautions(changed.choices)}
    return _page(f"{changed.title}, against {base.title}", lead, warning, [base, changed])


def sweep_page(name: str, sweep: Mapping[str, Simulation]) -> str:
    curves = [
        {
            "title": "Wins by " * (line[0].group in ("seats", "bots")) + line[0].title,
            "axis": Axis.over((end for each in line for end in (each.value, each.low, each.high)), line[0].is_share),
            "points": list(zip(sweep, line, strict=True)),
            "every": -(-len(line) // MAX_LABELS),
        }
        for line in reports.series(sweep)
    ]
    lead = f"Each value has {reports.setting(next(iter(sweep.values())))}"
    return _render(
        title=reports.sweep_title(name, sweep),
        lead=lead,
        verdicts={},
        tables=[],
        lengths=None,
        choices=[],
        curves=curves,
        name=name,
    )


def _page(title: str, lead: str, verdicts: Mapping[str, list[str]], results: Sequence[Simulation]) -> str:
    keyed = [{(each.group, each.name): each for each in result.figures} for result in results]
    keys = dict.fromkeys((each.group, each.name) for result in results for each in reports.shown(result))
    tables = []
    for group, own in groupby(sorted(keys, key=lambda key: list(reports.HEADINGS).index(key[0])), lambda key: key[0]):
        lines = [[figures.get(key) for figures in keyed] for key in own]
        tables.append((reports.HEADINGS[group], [_line(line, results) for line in lines]))
    choices = reports.shown_choices(results[-1].choices)
    return _render(
        title=title, lead=lead, verdicts=verdicts, tables=tables, lengths=_lengths(results), choices=choices, curves=[]
    )


def _line(line: Sequence[Figure | None], results: Sequence[Simulation]) -> dict[str, object]:
    known = [each for each in line if each]
    axis = (
        Axis([0, 1], True)
        if known[0].is_share
        else Axis.over([0, *(end for each in known for end in (each.value, each.low, each.high))], False)
    )
    return {
        "label": reports.label(known[0], results[0]),
        "axis": axis,
        "figures": list(zip(line, results, strict=True)),
    }


def _lengths(results: Sequence[Simulation]) -> dict[str, object]:
    longest = max(rounds for result in results for rounds in result.games_by_rounds)
    width = longest // MAX_BARS + 1
    counts: list[Counter[int]] = [Counter() for _ in results]
    for own, result in zip(counts, results, strict=True):
        for rounds, games in result.games_by_rounds.items():
            own[rounds // width] += games
    bars = [[own[at] / own.total() for own in counts] for at in range(longest // width + 1)]
    axis = Axis.over([0, *map(max, bars)], True)
    return {"bars": bars, "width": width, "axis": axis, "every": -(-len(bars) // MAX_LABELS)}


def _render(**parts: object) -> str:
    return environment("lab").get_template("report.html.j2").render(reports=reports, **parts)
