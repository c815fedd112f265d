"""`simulate` and `compare`."""

from __future__ import annotations

import csv
import io
import logging
import re
import signal
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields, replace
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulec.cli import common
from rulec.cli.common import Command, Request, exit_if, print_json, progress_bar, say, spec_argument
from rulec.cli.trained_panel import with_trained
from rulec.cli.training import USUAL_SECONDS
from rulec.cli.writing import report_backups
from rulec.extras import MissingExtra
from rulec.findings import SpecError
from rulec.lab.stopping import Stop
from rulec.outputs import Draft, Output, with_checksum
from rulec.runtime.errors import RuleError

if TYPE_CHECKING:
    from rulec.engine.engine import Engine, EngineName
    from rulec.ir.rules import Rules
    from rulec.irbuild.loading import Stack
    from rulec.lab.plans import Plan
    from rulec.lab.quantities import Games
    from rulec.lab.simulation import Listener

FILE = click.Path(dir_okay=False, path_type=Path)
MAX_SWEEP_VALUES = 50
BOTS_HELP = (
    "One for all seats, or one each: a strategy, search, or FILE.py:Class. [default: baseline, or a panel to compare]"
)


@dataclass(frozen=True)
class RunOptions:
    """The options that `simulate` and `compare` both take."""

    games: int
    players: int | None
    seed: int
    engine: EngineName | None
    workers: int | None
    scheduler: str | None
    bots: str
    rotate: bool
    max_rounds: int
    invariants: bool
    report: Path | None
    force: bool
    unchecked: bool

    def plans(self, engines: Sequence[Engine]) -> list[Plan]:
        from rulec.irbuild import experts
        from rulec.lab import own_bots, plans

        table = self.players, self.seed, self.bots, self.rotate, self.max_rounds, self.invariants
        try:
            made = plans.matching(engines, self.games, *table)
        except own_bots.BotError as error:
            raise click.ClickException(str(error)) from None
        except ValueError as error:
            raise click.UsageError(f"{error}.") from None
        common.print_remarks([remark for plan in made for remark in experts.remarks(plan.engine.ir)])
        return made

    def compiled(self, request: Request) -> Engine:
        with request.opened() as (stack, rules):
            if not self.unchecked:
                refuse_to_play_if_faulty(stack, rules)
            return common.compiled(stack, rules, self.engine)


def refuse_to_play_if_faulty(stack: Stack, rules: Rules) -> None:
    from rulec.check.refusing import refuse_if_faulty

    try:
        refuse_if_faulty(stack, rules)
    except SpecError:
        common.note("No game was played, as these rules have errors. To play them anyway, add --unchecked.\n")
        raise


def run_options(games: int) -> Callable[[Command], Command]:
    decorators = (
        click.option("--games", type=click.IntRange(1, 10**12), default=games, show_default=True),
        common.players_option,
        click.option("--seed", type=int, default=0, show_default=True),
        click.option("--bots", default="", metavar="NAME,...", help=BOTS_HELP),
        click.option("--rotate", is_flag=True, help="The bots move on one seat each game."),
        common.max_rounds_option,
        click.option("--invariants", is_flag=True, help="Check the invariants after every action. Slower."),
        click.option("--engine", type=click.Choice(["native", "python"]), help="[default: native, if it can be built]"),
        click.option("--workers", type=click.IntRange(1), help="[default: one for each core]"),
        click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler."),
        click.option("--report", type=FILE, metavar="FILE.html", help="Also write a page with plots."),
        click.option("--unchecked", is_flag=True, help="Play even if `check` finds errors in the rules."),
        common.force_option,
        common.format_option,
    )  # fmt: skip

    def decorate(command: Command) -> Command:
        @wraps(command)
        def wrapped(request: Request, **given: Any) -> None:
            options = RunOptions(**{field.name: given.pop(field.name) for field in fields(RunOptions)})
            if options.report and options.report.suffix.lower() not in (".html", ".htm"):
                raise click.BadParameter("the name must end in .html", param_hint="--report")
            if options.report:
                Output(options.report, options.force).check()
            if options.scheduler:
                logging.disable(logging.CRITICAL)  # Dask logs a traceback for what is told here in a sentence
                warnings.filterwarnings("ignore", module="distributed")
            command(request, options, **given)

        for option in reversed(decorators):
            wrapped = option(wrapped)
        return wrapped

    return decorate


@click.command()
@spec_argument()
@run_options(games=1000)
@click.option("--csv", "table", type=FILE, metavar="FILE", help="Also write a row for each game.")
def simulate(request: Request, options: RunOptions, table: Path | None, as_json: bool) -> None:
    """Play games between bots, and report who wins, how, and how soon."""
    from rulec.lab import plots, reports, rows, simulation

    if table and options.report and table.resolve() == options.report.resolve():
        raise click.UsageError("--csv and --report name the same file.")
    engine = options.compiled(request)
    output = Output(table, options.force, partial(rows.looks_own, engine.ir)) if table else None
    if output:
        output.check()
    [plan] = options.plans([engine])
    result = None
    try:
        with _writing_rows(plan, output) as write, playing(lambda: plan.engine.ir, options.games) as (progress, stop):

            def both(games: Games) -> None:
                write(games)
                progress.count(games)

            result = simulation.run(plan, options.workers, options.scheduler, both, stop)
    finally:  # the figures are worth having even if the rows could not be put in place
        if result and result.games:
            page = partial(plots.simulation_page, result)
            _write_results(
                options, as_json and asdict(result), reports.simulation_lines(result), page, result.interrupted
            )
    exit_if(result.interrupted, stop)


@click.command()
@spec_argument()
@run_options(games=5000)
@click.option("--against", metavar="SPEC", help="The base game. [default: SPEC without house rules, --set or --map]")
@click.option("--other-seed", type=int, help="Play the changed game on other seeds.")
@click.option("--sweep", metavar="NAME=A..B", help="Plot a setting over a range, or over NAME=A,B,C.")
@click.option("--train", is_flag=True, help="Add to the panel a bot that is trained for each side.")
@click.option("--seconds", type=click.FloatRange(1, 10**7), help=f"How long to train each.  [default: {USUAL_SECONDS}]")
def compare(
    request: Request,
    options: RunOptions,
    against: str | None,
    other_seed: int | None,
    sweep: str | None,
    train: bool,
    seconds: float | None,
    as_json: bool,
) -> None:
    """Play a game with and without a change, and say what the change does.

    Unless --bots is given, each strategy that both games have plays in turn, to show what depends on who plays.
    """
    from rulec.lab import comparison, comparison_reports, plots
    from rulec.lab.panel import Panel

    if train and (sweep or options.bots):
        raise click.UsageError("--train adds a bot to the panel, so it goes with neither --bots nor --sweep.")
    if seconds and not train:
        raise click.UsageError("--seconds says how long to train, so it needs --train.")
    if sweep:
        if against or other_seed is not None:
            raise click.UsageError("--sweep goes with neither --against nor --other-seed.")
        _sweep(request, options, sweep, as_json)
        return
    if train:
        common.need_a_compiler("Training")
    before, after = options.plans(_sides(request, options, against, other_seed))
    after = after if other_seed is None else after.seeded(other_seed)
    panel = Panel.of_strategies(before, after)
    if train:
        panel = with_trained(panel, seconds or USUAL_SECONDS, options.workers, options.scheduler)
    with playing(lambda: after.engine.ir, options.games) as (progress, stop):
        if options.bots:
            pairing = comparison.paired(before, after, options.workers, options.scheduler, progress.count, stop)
            result = pairing.comparison()
        else:
            result = panel.ask(options.workers, options.scheduler, progress.show, stop)
    account = comparison_reports.account_of(result, train)
    page = partial(plots.comparison_page, result, account)
    _write_results(options, as_json and asdict(result), account.lines(), page, result.interrupted)
    exit_if(result.interrupted, stop)


def _sides(request: Request, options: RunOptions, against: str | None, other_seed: int | None) -> list[Engine]:
    """Compile the base game and the changed one."""
    from rulec.engine.engine import Engine
    from rulec.irbuild.analysis import analyse
    from rulec.lab import comparison

    changed = options.compiled(request)
    assert changed.stack
    if against:
        base = options.compiled(Request(against, (), (), None))
    elif other_seed is not None and not changed.stack.is_changed:
        base = changed
    elif stack := changed.stack.base():
        stack = comparison.with_measures_of(changed.stack, stack)
        base = Engine(replace(analyse(stack), house_rules=()), changed.name, stack)
    else:
        raise click.UsageError("There is no change to compare. Add --with, --set, --map, --against or --sweep.")
    return [base, changed]


def _sweep(request: Request, options: RunOptions, written: str, as_json: bool) -> None:
    from rulec.lab import plots, reports, simulation

    name, values = _parse_sweep(written)
    requests = [replace(request, settings=[*request.settings, f"{name}={value}"]) for value in values]
    for each in requests:  # a bad value is better told before the wait
        with each.opened():
            pass
    found: dict[str, simulation.Simulation] = {}
    plans: list[Plan] = []
    with playing(lambda: plans[0].engine.ir, options.games * len(values)) as (progress, stop):
        compiling = stop.until_asked(options.plans([options.compiled(each)]) for each in requests)
        for value, plans[:] in zip(values, compiling, strict=False):
            try:
                result = simulation.run(plans[0], options.workers, options.scheduler, progress.count, stop)
            except RuleError as error:
                raise RuleError(
                    error.code, error.place, f"With {name}={value}: {error.cause}", error.occasion
                ) from None
            found |= {value: result} if not (found and result.interrupted) else {}
    sweep = [{"value": value, **asdict(result)} for value, result in found.items()]
    _write_results(
        options,
        as_json and {"setting": name, "sweep": sweep},
        reports.sweep_lines(name, found),
        lambda: plots.sweep_page(name, found),
        stop.is_asked,
    )
    exit_if(stop.is_asked, stop)


def _parse_sweep(written: str) -> tuple[str, list[str]]:
    name, _, given = (part.strip() for part in written.partition("="))
    ends = re.fullmatch(r"(-?\d{1,18}) *\.\. *(-?\d{1,18})", given)
    values = range(int(ends[1]), int(ends[2]) + 1) if ends else list(dict.fromkeys(given.replace(",", " ").split()))
    if not name or not 2 <= len(values) <= MAX_SWEEP_VALUES:
        raise click.BadParameter(
            f"write NAME=A..B or NAME=A,B,C, with 2 to {MAX_SWEEP_VALUES} values", param_hint="--sweep"
        )
    words = list(map(str, values))
    return name, sorted(words, key=int) if all(re.fullmatch(r"-?\d{1,18}", word) for word in words) else words


class Progress:
    """A progress bar, which is told either of games that are done or of a share of the work."""

    def __init__(self, bar: Callable[[str, float], None], games: int) -> None:
        self._bar = bar
        self._games = games
        self._done = 0
        self.has_moved = False

    def count(self, more: Games) -> None:
        self._done += more.task.games
        self.show("Playing", self._done / self._games)

    def show(self, doing: str, share: float) -> None:
        self.has_moved = True
        self._bar(doing, share)


@contextmanager
def playing(rules: Callable[[], Rules], games: int) -> Iterator[tuple[Progress, Stop]]:
    """Show progress while games are played. Ctrl-C, or the loss of the workers, stops with the games that are done."""
    from rulec.engine.examples import as_finding

    stop = Stop(at_a_loss=True)
    usual = signal.signal(signal.SIGINT, stop.ask)
    try:
        with progress_bar() as bar:
            bar("Playing", 0)
            yield (progress := Progress(bar, games)), stop
        if not progress.has_moved:
            common.note("Stopped before any game was done.")
            exit_if(True, stop)
    except RuleError as error:
        raise SpecError(as_finding(error, rules())) from None
    except (ValueError, MissingExtra) as error:
        raise click.ClickException(str(error)) from None
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def _writing_rows(plan: Plan, output: Output | None) -> Iterator[Listener]:
    from rulec.lab import rows

    if output is None:
        yield lambda _: None
        return
    done = 0

    def write(games: Games) -> None:
        nonlocal done
        writer.writerows(rows.rows(plan, games))
        done += games.task.games

    with output.writing() as draft:
        writer = csv.writer(text := io.TextIOWrapper(draft.file, "utf-8", newline=""), lineterminator="\n")
        writer.writerow(rows.headings(plan.engine.ir))
        yield write
        text.detach()
        draft.is_whole = done == plan.batch.games
    _report_draft(draft, output)


def _write_results(
    options: RunOptions, as_json: object, lines: Iterator[str], page: Callable[[], str], is_partial: bool
) -> None:
    if as_json:
        print_json(as_json)
    else:
        say("\n".join(lines))
    if options.report:
        with (output := Output(options.report, options.force)).writing() as draft:
            draft.file.write(with_checksum(page()))
            draft.is_whole = not is_partial
        _report_draft(draft, output)


def _report_draft(draft: Draft, output: Output) -> None:
    report_backups([draft.kept])
    if draft.path != output.path:
        common.note(
            f"Not every game was played, so {output.path} is left as it was. The games done are in {draft.path}."
        )


COMMANDS = (simulate, compare)
