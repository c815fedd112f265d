"""`check` and `explain`."""

from __future__ import annotations

import tempfile
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulec.cli.common import (
    Request,
    format_option,
    game_options,
    print_findings,
    print_json,
    progress_bar,
    reporting_errors,
    say,
)
from rulec.cli.watching import watching
from rulec.files import cache_folder
from rulec.findings import SpecError, counted, did_you_mean, listed
from rulec.ir.conventions import USUAL_GAME

if TYPE_CHECKING:
    from rulec.check.checking import Report
    from rulec.check.pairs import Verdict


@click.command()
@click.argument("names", nargs=-1, metavar="SPEC [FOLDER]")
@game_options
@click.option("--deep", is_flag=True, help="Also search thousands of bot games, at every number of players.")
@click.option(
    "--effort", type=click.FloatRange(0.01, 1000), metavar="X", help="Search X times as many games as --deep does."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--notes", is_flag=True, help="Also print the notes, such as examples that an amendment sets aside.")
@click.option(
    "--pairs",
    is_flag=True,
    help="Try the house rules in a FOLDER, or the shipped ones, two at a time. SPEC is then optional.",
)
@click.option(
    "--replays",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to put the games that show findings. [default: in the cache]",
)
@click.option("--watch", is_flag=True, help="Check again whenever one of the files is saved, until Ctrl-C.")
@format_option
def check(
    names: tuple[str, ...],
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    board: str | None,
    deep: bool,
    effort: float | None,
    strict: bool,
    notes: bool,
    pairs: bool,
    replays: Path | None,
    watch: bool,
    as_json: bool,
) -> None:
    """Find what is wrong with a game's rules, or between its house rules."""

    folders = [Path(name) for name in names if pairs and Path(name).is_dir()]
    specs = [name for name in names if Path(name) not in folders]
    if len(specs) > 1:
        raise click.UsageError(
            f"{specs[1]} is not a folder." if pairs else "Give one SPEC, and each house rule after --with."
        )
    if not specs and not pairs:
        raise click.UsageError("Missing argument 'SPEC'.")
    request = Request([*specs, USUAL_GAME][0], house_rules, settings, board)
    effort = effort or float(deep)

    def once() -> list[str]:
        with reporting_errors(as_json):
            if pairs:
                return _check_pairs(request, folders, effort, as_json)
            return _check_game(request, effort, notes, replays, as_json)

    severities = watching(request, folders, once) if watch else once()
    if "error" in severities or (strict and "warning" in severities):
        raise SystemExit(1)


def _check_game(request: Request, effort: float, notes: bool, replays: Path | None, as_json: bool) -> list[str]:
    from rulec.check import checking

    title = " + ".join([request.spec, *request.house_rules])
    replays = replays or (cache_folder() or Path(tempfile.mkdtemp(prefix="rulec-"))) / "replays"
    try:
        with request.opened(show_remarks=False) as (stack, rules), progress_bar(effort > 0) as progress:
            title = rules.full_title + (f" on {rules.board.title}" if stack.board else "")
            report = checking.check(stack, rules, effort, replays=replays, progress=progress)
    except SpecError as error:
        report = checking.Report(error.findings)
    findings = report.findings
    if as_json:
        searched = report.searched and asdict(report.searched)
        print_json({"findings": [finding.as_json() for finding in findings], "searched": searched})
    else:
        print_findings([f for f in findings if notes or f.severity != "note" or f.code == "guessed-encoding"])
        _print_summary(title, report, notes)
    return [finding.severity for finding in findings]


def _print_summary(title: str, report: Report, notes: bool) -> None:
    tally = Counter(finding.severity for finding in report.findings)
    found = [counted(tally[severity], severity) for severity in ("error", "warning") if tally[severity]]
    hidden = f" {counted(tally['note'], 'note')}{'.' if notes else ': see --notes.'}" if tally["note"] else ""
    say(f"{title}: {listed(found) if found else 'no errors or warnings'}.{hidden}")
    if searched := report.searched:
        slow = " There is no C compiler, so this was a small search." if searched.engine == "python" else ""
        say(
            f"Searched {counted(searched.games, 'game')} ({counted(searched.moves, 'move')}, {searched.won:,} won) of "
            f"{listed(searched.players, 'or')} players, with {listed(searched.bots)} bots.{slow}\n"
            "A search is not a proof: it can miss what is rare."
        )
        if searched.untried:
            moves = listed([f"`{name}`" for name in searched.untried])
            say(f"No bot moves out of turn, so the search did not try {moves}.")
    elif not tally["error"]:
        say("What goes wrong only in play needs a search: add --deep.")
    if first := min((f for f in report.findings if f.severity != "note"), key=lambda f: f.severity, default=None):
        say(f"For more about a code: rulec explain {first.code}")


def _check_pairs(request: Request, folders: list[Path], effort: float, as_json: bool) -> list[str]:
    from rulec.check.pairs import Game, check_pairs

    house_rules = _house_rules_in(folders)
    if len(house_rules) < 2:
        raise click.UsageError(f"Pairs need two house rules, and I found {len(house_rules)} in {listed(folders)}.")
    with request.opened(show_remarks=False), progress_bar() as progress:
        game = Game(request.spec, request.house_rules, request.settings, request.map, effort)
        verdicts = list(check_pairs(game, house_rules, progress))
    alone = verdicts[: len(house_rules)]
    pairs = verdicts[len(house_rules) :]
    if as_json:
        groups = {"house_rules": alone, "pairs": pairs}
        print_json({key: [asdict(v) | {"compatible": v.compatible} for v in group] for key, group in groups.items()})
    else:
        _print_pairs(alone, pairs, effort > 0)
    return [finding["severity"] for verdict in verdicts for finding in verdict.findings]


def _house_rules_in(folders: list[Path]) -> list[str]:
    """List the house rules in the folders, or else the shipped ones. An unreadable file stays, to be reported."""
    from rulec.irbuild import library, loading

    def is_house_rule(path: Path) -> bool:
        try:
            return loading.SpecFinder().open(path).role == "house rule"
        except SpecError:
            return True

    paths = (path for folder in folders for path in sorted(folder.glob("*.risk")) if is_house_rule(path))
    return list(dict.fromkeys(map(str, paths))) if folders else list(library.shipped("house_rules"))


def _print_pairs(alone: list[Verdict], pairs: list[Verdict], deep: bool) -> None:
    def names(verdict: Verdict) -> list[str]:
        return [Path(name).stem for name in verdict.house_rules]

    for heading, verdicts in (("Findings of a rule alone", alone), ("Pairs with a finding", pairs)):
        if faulty := [verdict for verdict in verdicts if not verdict.compatible]:
            say(heading)
            for verdict in faulty:
                first = min(verdict.findings, key=lambda finding: finding["severity"])
                say(f"  {' + '.join(names(verdict))}\n      {first['severity']}[{first['code']}]: {first['message']}")
                say(f"      at {first['file']}:{first['line']}")
            say()
    paired = list(dict.fromkeys(name for pair in pairs for name in names(pair)))
    say("Compatible")
    for name in paired:
        others = {
            other: pair.compatible for pair in pairs if name in names(pair) for other in names(pair) if other != name
        }
        good, bad = ([other for other, fits in others.items() if fits == wanted] for wanted in (True, False))
        partners = "all the others" if not bad else f"all but {listed(bad)}" if len(bad) < len(good) else listed(good)
        say(f"  {name:<{max(map(len, paired))}}  with {partners}")
    fitting = sum(pair.compatible for pair in pairs)
    how = "in the rules or in a search of games" if deep else "in the rules. Add --deep to search games too"
    say(f"\n{fitting} of {counted(len(pairs), 'pair')} have no finding {how}.")


@click.command()
@click.argument("code", required=False)
@format_option
def explain(code: str | None, as_json: bool) -> None:
    """Say what a finding's CODE means, with an example. Without CODE, list them."""
    from rulec.check.explanations import explanations

    known = explanations()
    code = code and code.strip().lower().replace("_", "-")
    if code and code not in known:
        raise click.BadParameter(f"there is no such code. {did_you_mean(code, known) or '`rulec explain` lists them.'}")
    if as_json:
        print_json({"code": code, "explanation": known[code]} if code else {"codes": known})
    elif code:
        say(f"{code}\n\n{known[code]}")
    else:
        for each, text in known.items():
            severity, _, rest = " ".join(text.split()).partition(". ")
            say(f"{each:<22}{severity.lower():<9}{rest.partition('. ')[0].removesuffix('.')}")


COMMANDS = (check, explain)
