"""`book` and `odds`."""

from __future__ import annotations

import csv
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulec.cli.common import Request, force_option, format_option, note, print_json, progress_bar, say, spec_argument
from rulec.cli.writing import write_products
from rulec.ir.conventions import BATTLE, STOP_AT
from rulec.outputs import Output

if TYPE_CHECKING:
    from rulec.book.document import LeftOut

FORMATS = (".md", ".html", ".pdf")


@click.command()
@spec_argument()
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Ends in .md, .html or .pdf.",
)
@click.option(
    "--changes", "only_changes", is_flag=True, help="A handout of what differs from the base game, old beside new."
)
@click.option("--kit", is_flag=True, help="The map, cards and counters to print and cut out, as a PDF.")
@click.option("--audit", is_flag=True, help="List each sentence that an amendment touches, and what became of it.")
@force_option
@format_option
def book(
    request: Request, output: Path | None, only_changes: bool, kit: bool, audit: bool, force: bool, as_json: bool
) -> None:
    """Write the rulebook."""
    if not output and (kit or only_changes or not audit):
        raise click.UsageError("Missing option '-o' / '--output'.")
    report = _write_book(request, output, only_changes, kit, force) if output else {}
    if output and not as_json:
        say(str(output))
    if audit:
        report["touched"] = _audit(request, as_json)
    if as_json:
        print_json(report)


def _audit(request: Request, quietly: bool) -> list[dict[str, object]]:
    from rulec.book.audit import audit, audit_lines

    with request.opened() as (_, rules):
        touched = audit(rules)
    for line in () if quietly else audit_lines(touched):
        say(line)
    return [asdict(each) for each in touched]


def _write_book(request: Request, output: Path, only_changes: bool, kit: bool, force: bool) -> dict[str, object]:
    if (suffix := output.suffix.lower()) not in FORMATS:
        raise click.BadParameter("the name must end in .md, .html or .pdf", param_hint="-o")
    if kit and only_changes:
        raise click.UsageError("Give --kit or --changes, but not both.")
    if kit and suffix != ".pdf":
        raise click.BadParameter("a kit is printed at its true size, so the name must end in .pdf", param_hint="-o")
    Output(output, force).check()
    files, left_out = ({output: _kit(request)}, ()) if kit else _rulebook(request, output, only_changes)
    write_products(files, force)
    return {"files": list(map(str, files)), "examples_left_out": list(map(asdict, left_out))}


def _rulebook(request: Request, output: Path, only_changes: bool) -> tuple[dict[Path, str | bytes], Sequence[LeftOut]]:
    from rulec.book import changes, compose, example_choice, printers, transplanting

    suffix = output.suffix.lower()
    with request.opened() as (stack, rules):
        if not only_changes:
            document = compose.compose(compose.runner_for(transplanting.with_examples_transplanted(stack, rules)))
        elif base := stack.base():
            from rulec.diff.picturing import pictured_cases

            document = changes.changes(base, rules, pictured_cases(stack, rules))
        else:
            raise click.UsageError(f"{rules.title} has no base to differ from. Add --with, --set or --map.")
    files: dict[Path, str | bytes] = {}
    if suffix == ".md":
        first, *pictures = printers.markdown_files(document, output.stem).items()
        files = {output: first[1], **{output.parent / name: svg for name, svg in pictures}}
    elif suffix == ".html":
        files[output] = printers.html(document)
    else:
        from rulec.book.typesetting import typeset

        files[output], missing = typeset(document)
        _tell_of(missing)
    for remark in example_choice.remarks(document):
        note(remark)
    return files, document.left_out


def _kit(request: Request) -> str | bytes:
    from rulec.book.compose import runner_for
    from rulec.book.kit.gathering import kit_for
    from rulec.book.typesetting import typeset_kit

    with request.opened() as (_, rules):
        pdf, missing = typeset_kit(kit_for(runner_for(rules)))
    _tell_of(missing)
    return pdf


def _tell_of(missing: str) -> None:
    if missing:
        letters = " ".join(missing[:12]) + " …" * (len(missing) > 12)
        note(f"No font on this computer has {letters}, so they print as boxes. Install one, such as Noto.")


@click.command()
@spec_argument()
@click.option(
    "--attack", type=click.IntRange(0, 10**6), metavar="A", help="The attackers, without the one that stays behind."
)
@click.option("--defend", type=click.IntRange(0, 10**6), metavar="D", help="The defenders.")
@click.option(
    "--table", "size", type=click.IntRange(1, 100), metavar="N", help="The chance to win for each A and D up to N."
)
@click.option("--stop-at", type=click.IntRange(0), metavar="N", help="Retreat with N attackers left, or fewer.")
@click.option(
    "--given", multiple=True, metavar="NAME=VALUE", help="A setting of this battle, as in assists=2. Repeatable."
)
@click.option(
    "--battle", "name", default=BATTLE, metavar="NAME", help="Another staging that the spec has, such as roll."
)
@click.option("--bot", metavar="NAME", help="The strategy that makes the choices. [default: as the spec says]")
@click.option("--exact", "fractions", is_flag=True, help="Give fractions.")
@click.option(
    "--effort",
    type=click.FloatRange(0.01, 1000),
    default=1,
    metavar="X",
    help="Work X times as hard before simulating.",
)
@click.option("--csv", "as_csv", is_flag=True, help="The same as --format csv.")
@click.option("--format", "form", type=click.Choice(["text", "json", "csv"]), default="text")
def odds(
    request: Request,
    attack: int | None,
    defend: int | None,
    size: int | None,
    stop_at: int | None,
    given: Sequence[str],
    name: str,
    bot: str | None,
    fractions: bool,
    effort: float,
    as_csv: bool,
    form: str,
) -> None:
    """Work out the chances of a battle, from the rules' own steps."""
    from rulec.odds import reports
    from rulec.odds.battles import Battles
    from rulec.odds.omissions import omissions

    if size is None and (attack is None or defend is None):
        raise click.UsageError("Give --attack and --defend, or --table.")
    settings = dict(map(_parse_setting, given)) | ({} if stop_at is None else {STOP_AT: stop_at})
    sides = [range(1, size + 1) if size and own is None else [own] for own in (attack, defend)]
    cases = [(a, d) for a in sides[0] for d in sides[1] if a is not None and d is not None]
    sys.set_int_max_str_digits(0)
    with request.opened() as (_, rules), progress_bar(bool(size)) as progress:
        try:
            battles = Battles(rules, name, bot, effort)
            found = battles.table(cases, settings, fractions, progress=lambda share: progress("Working out", share))
        except ValueError as error:
            raise click.UsageError(str(error)) from None
    warnings = [omission.finding for omission in omissions(rules, battles.staging)]
    for warning in warnings:
        note(f"{warning}\n")
    if form == "json" and not as_csv:
        rows = [reports.as_json(case, each, outcomes=not size) for case, each in found.items()]
        print_json({**({"table": rows} if size else rows[0]), "findings": [each.as_json() for each in warnings]})
    elif as_csv or form == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(reports.csv_rows(found, bool(size)))
    else:
        say("\n".join(reports.lines(rules.full_title, battles, settings, found, bool(size), fractions)))


def _parse_setting(written: str) -> tuple[str, object]:
    def value(word: str) -> object:
        with suppress(ValueError):
            return json.loads("null" if word == "none" else word)
        return word

    name, equals, words = written.partition("=")
    if not equals:
        raise click.BadParameter(f"write NAME=VALUE, not {written!r}", param_hint="--given")
    values = [value(word) for word in words.replace(",", " ").split()]
    return name.strip().replace("-", "_"), values[0] if len(values) == 1 else values


COMMANDS = (book, odds)
