"""`worth`."""

from __future__ import annotations

from dataclasses import asdict

import click

from rulec.cli import common
from rulec.cli.common import Request, exit_if, print_json, say, spec_argument
from rulec.cli.simulating import playing, refuse_to_play_if_faulty


@click.command()
@spec_argument()
@click.option("--games", type=click.IntRange(1, 10**12), default=2000, show_default=True, help="For each option.")
@common.players_option
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--bots", "bot", default="", metavar="NAME", help="The strategy for all seats. [default: baseline]")
@common.max_rounds_option
@click.option("--workers", type=click.IntRange(1), help="[default: one for each core]")
@click.option("--unchecked", is_flag=True, help="Play even if `check` finds errors in the rules.")
@common.format_option
def worth(
    request: Request,
    games: int,
    players: int | None,
    seed: int,
    bot: str,
    max_rounds: int,
    workers: int | None,
    unchecked: bool,
    as_json: bool,
) -> None:
    """Say what each option is worth: how a player fares who may never use it."""
    from rulec.irbuild import experts
    from rulec.lab.worth import Weighing, table_for
    from rulec.lab.worth_reports import worth_lines

    common.need_a_compiler("`worth`")
    with request.opened() as (stack, rules):
        if not unchecked:
            refuse_to_play_if_faulty(stack, rules)
        try:
            if bot == experts.EXPERT:
                stack, rules = experts.with_expert(stack, rules)
                common.print_remarks(experts.remarks(rules))
            weighing = Weighing(stack, rules, table_for(stack, rules, games, players, seed, bot, max_rounds))
        except ValueError as error:
            raise click.UsageError(f"{error}.") from None
        with playing(lambda: rules, games) as (progress, stop):
            result = weighing.run(workers, progress.show, stop)
    if as_json:
        print_json(asdict(result))
    else:
        say("\n".join(worth_lines(result)))
    exit_if(result.interrupted, stop)


COMMANDS = (worth,)
