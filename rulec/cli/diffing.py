"""`diff`."""

from __future__ import annotations

from dataclasses import asdict
from textwrap import fill
from typing import TYPE_CHECKING

import click

from rulec.cli.common import Request, format_option, note, print_json, say, spec_argument
from rulec.findings import counted, listed

if TYPE_CHECKING:
    from rulec.diff.differences import Difference, Report
    from rulec.diff.untested import UntestedLine

WIDTH = 110
ARRANGED = "No game that I played came to this position, so I set it out."


@click.command()
@spec_argument()
@click.option("--examples", is_flag=True, help="Print only an `example` for each difference, to add to your file.")
@format_option
def diff(request: Request, examples: bool, as_json: bool) -> None:
    """Show a position that each amendment changes, and the lines that no example tests."""
    from rulec import limits
    from rulec.diff.differences import find_differences, find_untested

    with request.opened() as (stack, rules), limits.deep_stack():
        report = find_differences(stack, rules, examples=examples or as_json)
        untested = find_untested(stack, rules) if as_json or not examples else []
    if as_json:
        differences = [_as_json(each) for each in report.differences]
        missing = [asdict(each) for each in report.no_difference]
        print_json({"differences": differences, "no_difference": missing, "untested": list(map(asdict, untested))})
    elif examples:
        _print_examples(report)
    else:
        _print_report(report, untested)


def _as_json(difference: Difference) -> dict[str, object]:
    keys = "file", "line", "amendment", "position", "before", "after", "edges", "is_as_base", "is_arranged", "example"
    return {key: getattr(difference, key) for key in keys} | {"territories": list(map(asdict, difference.territories))}


def _print_examples(report: Report) -> None:
    for each in report.differences:
        if each.example:
            say(f"\n{each.example}")
        else:
            note(f"{each.file}:{each.line}: I found no example that tells this difference apart.")
    if not report.differences:
        note("I found no difference to write out.")


def _print_report(report: Report, untested: list[UntestedLine]) -> None:
    for each in report.differences:
        say(f"{each.file}:{each.line}: {each.amendment}")
        _paragraph("", each.position + f" ({ARRANGED})" * each.is_arranged)
        for label, outcome in zip(each.labels, (each.before, each.after), strict=True):
            _paragraph(f"{label}:".ljust(len(each.labels[0]) + 2), outcome)
        if each.edges:
            _paragraph("Edge:".ljust(len(each.labels[0]) + 2), " ".join(each.edges))
        say()
    if report.no_difference:
        say("No difference found")
        for missing in report.no_difference:
            say(f"  {missing.file}:{missing.line}: {missing.amendment}")
            _paragraph("  ", missing.reason)
        say()
    if untested:
        say("Lines that no example pins down")
        for line in untested:
            say(f"  {line.file}:{line.line}: {line.text}")
            _paragraph("  ", f"No example fails if {listed(line.changes, 'or')}.")
        say()
    amendments = len(report.differences) + len(report.no_difference)
    found = f"{counted(len(report.differences), 'difference')} for {counted(amendments, 'amendment')}"
    say(f"{found if amendments else 'This game amends nothing'}; {counted(len(untested), 'untested line')}")


def _paragraph(label: str, text: str) -> None:
    say(
        fill(text, WIDTH, initial_indent=f"  {label}", subsequent_indent=" " * (2 + len(label)), break_on_hyphens=False)
    )


COMMANDS = (diff,)
