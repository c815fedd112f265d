"""`simulate`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from rulec.cli.common import (
    Request,
    about_a_game,
    compiled,
    format_option,
    max_rounds_option,
    players_option,
    print_json,
    progress_bar,
    say,
)  # fmt: skip
from rulec.findings import counted

if TYPE_CHECKING:
    from rulec.engine.engine import EngineName
    from rulec.lab.simulation import Simulation

ENGINES = click.Choice(["native", "python"])


@click.command()
@about_a_game()
@click.option("--games", type=click.IntRange(1, 10**12), default=1000, show_default=True)
@players_option
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--engine", "engine_name", type=ENGINES, help="[default: native, if there is a C compiler]")
@click.option("--workers", type=click.IntRange(1), help="[default: one for each core]")
@click.option(
    "--bots", default="", metavar="NAME,...", help="One strategy for all seats, or one each. [default: baseline]"
)
@max_rounds_option
@click.option("--invariants", is_flag=True, help="Check the invariants after every action. Slower.")
@format_option
def simulate(
    request: Request,
    games: int,
    players: int | None,
    seed: int,
    engine_name: EngineName | None,
    workers: int | None,
    bots: str,
    max_rounds: int,
    invariants: bool,
    as_json: bool,
) -> None:
    """Compile the rules, and play games between bots."""
    from rulec.lab import simulation

    with request.opened() as (_, rules):
        engine = compiled(rules, engine_name)
        try:
            batch = simulation.plan(engine, games, players, seed, bots, max_rounds, invariants)
        except ValueError as error:
            raise click.UsageError(f"{error}.") from None
        with progress_bar() as progress:
            result = simulation.run(engine, batch, workers, lambda done: progress("Playing", done / games))
    if as_json:
        print_json(asdict(result))
    else:
        _report(rules.full_title, result, max_rounds)


def _report(title: str, result: Simulation, max_rounds: int) -> None:
    say(f"{title}: {counted(result.games, 'game')} of {counted(len(result.players), 'player')}, seed {result.seed}\n")
    sides = [(side, "", wins) for side, wins in result.side_wins.items() if wins]
    for player, bot, wins in [*zip(result.players, result.bots, result.wins, strict=True), *sides]:
        say(f"  {player:<10}{bot:<12}{counted(wins, 'win'):>14} {wins / result.games:>7.1%}")
    if result.drawn:
        say(f"  {counted(result.drawn, 'game')} ended in a draw")
    if result.unfinished:
        say(f"  {counted(result.unfinished, 'game')} had no winner after {counted(max_rounds, 'round')}")
    say(f"\nA game lasts {result.mean_rounds:.1f} rounds on average, or {result.turns / result.games:.1f} turns.")
    rate = result.turns / max(result.seconds, 1e-9)
    speed = f"{result.seconds:.2f} s on the {result.engine} engine, {rate:,.0f} turns a second"
    say(f"Played in {speed}. Digest {result.digest}.")


COMMANDS = (simulate,)
