"""`train`."""

from __future__ import annotations

import signal
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulec.cli import common
from rulec.cli.common import Request, print_json, progress_bar, say, spec_argument
from rulec.cli.writing import report_backups
from rulec.engine.toolchain import NativeUnavailable, try_compiler
from rulec.extras import MissingExtra
from rulec.findings import listed
from rulec.lab.stopping import Stop
from rulec.outputs import Output

if TYPE_CHECKING:
    from rulec.train.training import Record


@click.command()
@spec_argument()
@click.option(
    "-o", "--output", "path", required=True, type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.risk"
)
@click.option("--seconds", type=click.FloatRange(1, 10**7), help="How long to train.  [default: 120]")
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

    budget = Budget(seconds or 120, games)
    from rulec.check.refusing import refuse_if_faulty
    from rulec.train.training import Training

    (output := Output(path, force)).check()
    with request.opened() as (stack, rules):
        refuse_if_faulty(stack, rules)
        counts = rules.seating.counts
        training = Training(stack, rules, path, name, players or min(counts, key=lambda count: abs(count - 4)), seed)
        stop = Stop(at_a_loss=True)
        with progress_bar() as progress:
            training.run(budget, workers, scheduler, progress, stop)
        output.write(training.text([]))
        print(training.text([]), budget.played, budget.elapsed)
        print(list(training.records()), budget.elapsed)


COMMANDS = (train,)
