"""`train`."""

from __future__ import annotations

import logging
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulec.cli import common
from rulec.cli.common import Request, print_json, progress_bar, say, spec_argument
from rulec.cli.writing import report_backups
from rulec.engine.toolchain import NativeUnavailable
from rulec.extras import MissingExtra
from rulec.findings import counted, listed
from rulec.lab.stopping import Stop
from rulec.outputs import Output, with_checksum
from rulec.runtime.rules import usual_players

if TYPE_CHECKING:
    from rulec.ir.rules import Rules
    from rulec.irbuild.loading import Stack
    from rulec.train.training import Training

USUAL_SECONDS = 120
FEW_GAMES = 50_000
FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@spec_argument()
@click.option("-o", "--output", "path", required=True, type=FILE, metavar="FILE.risk")
@click.option("--seconds", type=click.FloatRange(1, 10**7), help=f"How long to train.  [default: {USUAL_SECONDS}]")
@click.option("--games", type=click.IntRange(1, 10**12), help="Train for so many games instead, which is repeatable.")
@click.option("--name", default="trained", show_default=True, help="What to call the strategy.")
@common.players_option
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--workers", type=click.IntRange(1, 256), help="[default: one for each core]")
@click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
@common.force_option
@common.format_option
def train(
    request: Request,
    path: Path,
    seconds: float | None,
    games: int | None,
    name: str,
    players: int | None,
    seed: int,
    workers: int | None,
    scheduler: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Learn to play a game, and write the strategy as a house rule."""
    from rulec.train.budget import Budget

    budget = Budget(seconds or USUAL_SECONDS, games)
    if seconds and games:
        raise click.UsageError("Give --seconds or --games, not both.")
    if path.suffix != ".risk":
        raise click.BadParameter("the name must end in .risk", param_hint="-o")
    (output := Output(path, force)).check()
    common.need_a_compiler("Training")
    from rulec.check.refusing import refuse_if_faulty
    from rulec.train.training import Training

    with request.opened() as (stack, rules):
        _check_names(stack, rules, name, path)
        refuse_if_faulty(stack, rules)
        training = Training(stack, rules, path, name, _players(rules, players), seed)
        with training_shown(scheduler) as (progress, stop):
            training.run(budget, workers, scheduler, progress, stop)
        try:
            training.test(budget, stop.is_asked)
        finally:  # the strategy is worth having even if its test is cut short
            written = _write(output, training, stop.is_asked)
    if as_json:
        print_json(_as_json(training, written, stop.is_asked))
    else:
        say("\n".join(_lines(training, written, request, stop.is_asked)))
    common.exit_if(stop.is_asked, stop)


def _check_names(stack: Stack, rules: Rules, name: str, path: Path) -> None:
    from rulec.ir.conventions import SEARCH
    from rulec.train.drafts import Drafts

    if any(source.path == path.resolve() for source in rules.sources):
        raise click.BadParameter(f"{path} is a part of the game that is to be learned", param_hint="-o")
    if name in (*rules.strategies, SEARCH):
        raise click.UsageError(f"This game has a bot called `{name}` already. Choose another name with --name.")
    if not name.isidentifier() or not Drafts(stack, path).is_free(name):
        raise click.BadParameter(f"{name!r} cannot be the name of a strategy in this game", param_hint="--name")


def _players(rules: Rules, wanted: int | None) -> int:
    counts = rules.seating.counts
    if wanted is not None and wanted not in counts:
        raise click.UsageError(f"{rules.full_title} is for {listed(counts, 'or')} players, not {wanted}.")
    return wanted or usual_players(counts)


@contextmanager
def training_shown(scheduler: str | None) -> Iterator[tuple[Callable[[str, float], None], Stop]]:
    """Show progress: as a bar on a terminal, and otherwise as a line for each fifth. Ctrl-C asks for a stop."""
    stop = Stop(at_a_loss=True)
    fifths = 0

    def show(doing: str, share: float) -> None:
        nonlocal fifths
        bar(doing, share)
        if not sys.stderr.isatty() and int(5 * share) > fifths:
            fifths = int(5 * share)
            common.note(f"{share:.0%}: {doing}")

    if scheduler:
        logging.disable(logging.CRITICAL)  # Dask logs a traceback for what is told here in a sentence
        warnings.filterwarnings("ignore", module="distributed")
    usual = signal.signal(signal.SIGINT, stop.ask)
    try:
        with progress_bar() as bar:
            yield show, stop
    except NativeUnavailable:
        if not stop.is_asked:  # Ctrl-C reaches the C compiler too
            raise
    except (ValueError, MissingExtra) as error:
        raise click.ClickException(str(error)) from None
    finally:
        signal.signal(signal.SIGINT, usual)


def _write(output: Output, training: Training, is_partial: bool) -> Path:
    with output.writing() as draft:
        draft.file.write(with_checksum(training.text()))
        draft.is_whole = not is_partial
    report_backups([draft.kept])
    return draft.path


def _as_json(training: Training, written: Path, is_partial: bool) -> dict[str, object]:
    return {
        "file": str(written),
        "strategy": training.name,
        "extends": training.start,
        "players": training.players,
        "games": training.games,
        "interrupted": is_partial,
        "learned": [asdict(each) for each in training.lessons if each.sentence and training.games],
        "results": [asdict(each) for each in training.records],
    }


def _lines(training: Training, written: Path, request: Request, is_partial: bool) -> Iterator[str]:
    import oslex

    stopped = " It was stopped early, and this is its best so far." * is_partial
    yield f"{training.title}\nLearned from {counted(training.games, 'game')}, starting as `{training.start}`.{stopped}"
    yield "\nWhat it learned"
    sentences = [each.sentence for each in training.lessons if each.sentence]
    if not training.games:
        sentences = ["Nothing: no time was left for games, so each new choice has only a fixed answer."]
    yield from (f"  {sentence}" for sentence in sentences or ["Nothing that plays better."])
    if training.games < FEW_GAMES and not is_partial:
        yield "  So few games teach little. Give it more --seconds or --games."
    yield "\nOn fresh seeds, with the seats rotated"
    yield from (f"  {sentence}" for sentence in training.results())
    options = [("--with", each) for each in (*request.house_rules, str(written))]
    options += [("--set", each) for each in request.settings] + [("--map", request.map or "")] * bool(request.map)
    words = [request.spec, *(word for option in options for word in option), "--bots", training.name]
    yield f"\nWrote {written}. To see it play: rulec simulate {oslex.join(words)}"


COMMANDS = (train,)
