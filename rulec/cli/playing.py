"""`play`, `serve`, `site` and `replay`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from rulec.cli.common import (
    Request,
    force_option,
    format_option,
    max_rounds_option,
    note,
    players_option,
    print_json,
    reporting_errors,
    say,
    spec_argument,
)
from rulec.findings import SpecError, listed, shell_quoted
from rulec.runtime.errors import RuleError

SAVED_GAME = click.Path(exists=True, dir_okay=False, path_type=Path)
games_option = click.option(
    "--games",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where games are kept. [default: RULEC_GAMES, or your data folder]",
)


@click.command()
@spec_argument(required=False)
@players_option
@click.option(
    "--as",
    "people",
    metavar="COLOUR,...",
    help="The seats that people take, each with any others that the rules give its player. [default: the first]",
)
@click.option("--bots", "bot", metavar="NAME", help="The strategy of the other seats. [default: baseline]")
@click.option("--seed", type=int, help="[default: a new one each time]")
@max_rounds_option
@games_option
@click.option("--resume", type=SAVED_GAME, help="Go on with a saved game, which holds its own rules.")
def play(
    request: Request | None,
    players: int | None,
    people: str | None,
    bot: str | None,
    seed: int | None,
    max_rounds: int,
    folder: Path | None,
    resume: Path | None,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    from rulec.engine.examples import as_finding
    from rulec.play import saved_games
    from rulec.play.match import Match
    from rulec.play.seats import Seat
    from rulec.play.table_rules import table_rules_of
    from rulec.play.terminal import TerminalTable

    if resume:
        with _reporting_bad_save(resume):
            match = Match.resumed(saved_games.record_in(resume), resume)
    elif request:
        with request.opened() as (stack, _):
            engine = (table_rules := table_rules_of(stack)).engine
            try:
                engine.check_players(players := engine.default_players if players is None else players)
                names = engine.player.members[:players]
                wished = {name.strip().casefold() for name in (people or names[0]).split(",")}
                if not wished <= {name.casefold() for name in names}:
                    raise click.BadParameter(f"the seats are {listed(names)}", param_hint="--as")
                seats = [Seat(bot or engine.default_strategy, name.casefold() in wished) for name in names]
                match = saved_games.new_match(
                    table_rules, seats, seed, folder or saved_games.games_folder(), max_rounds
                )
            except ValueError as error:
                raise click.UsageError(f"{error}.") from None
    else:
        raise click.UsageError("Give a SPEC, such as classic, or --resume FILE.")
    try:
        TerminalTable(match).play()
    except RuleError as error:
        raise SpecError(as_finding(error, match.table_rules.rules)) from None


@click.command()
@spec_argument(required=False)
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8741, or any that is free]")
@click.option("--host", default="127.0.0.1", help="Listen here, such as on 0.0.0.0, so that other devices can join.")
@games_option
def serve(request: Request | None, port: int | None, host: str, folder: Path | None) -> None:
    """Play, and write rules, in a browser. SPEC and its options are offered first, and watched for edits."""
    from rulec.play.saved_games import games_folder
    from rulec.play.web import server
    from rulec.play.web.catalogue import Catalogue, RulesChoice
    from rulec.play.web.store import MatchStore
    from rulec.workshop.routes import WorkshopRoutes

    served = RulesChoice(request.spec, request.house_rules, request.settings, request.map) if request else None
    store = MatchStore(Catalogue(served), folder or games_folder())

    def announce(address: str) -> None:
        say(address)
        note(f"Open that address in a browser. Games are kept in {store.folder}. Ctrl-C stops the server.")
        note(f"To write rules, open {'/workshop'.join(address.rsplit('/', 1))}")
        if request:
            _print_spec_errors(request)

    try:
        server.serve(store, host, port, announce, WorkshopRoutes(store, served).routes)
    except OSError as error:
        raise click.ClickException(f"I cannot listen on {host}: {error.strerror}.") from None


@click.command()
@spec_argument(required=False)
@click.option(
    "-o", "--output", required=True, type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="The folder."
)
@force_option
@format_option
def site(request: Request | None, output: Path, force: bool, as_json: bool) -> None:
    """Write the workshop as a folder for any web host. With a SPEC, it opens on that game."""
    from rulec.check.refusing import refuse_if_faulty
    from rulec.cli.writing import write_products
    from rulec.workshop.registries import Unavailable
    from rulec.workshop.site import site_files

    try:
        if request:
            with request.opened() as (stack, rules):
                refuse_if_faulty(stack, rules)
                files = site_files(stack)
        else:
            files = site_files(None)
    except Unavailable as reason:
        raise click.ClickException(f"{reason}.") from None
    write_products({output / name: content for name, content in files.items()}, force)
    if as_json:
        print_json({"files": [str(output / name) for name in files]})
    else:
        say(str(output))
        note(f"Put that folder on any web host. To try it here: python3 -m http.server -d {shell_quoted(str(output))}")


@click.command()
@click.argument("file", type=SAVED_GAME)
@click.option("--last", type=click.IntRange(1), metavar="N", help="Tell only the last N moves.")
@click.option("--step/--all", "stepping", default=None, help="Wait for Enter after each move. [default: in a terminal]")
def replay(file: Path, last: int | None, stepping: bool | None) -> None:
    """Step through a saved game, or one that `check --deep` has found."""
    from rulec.play.replay import Replay
    from rulec.play.saved_games import record_in

    with reporting_errors(), _reporting_bad_save(file):
        Replay(record_in(file), last).tell(sys.stdin.isatty() and sys.stdout.isatty() if stepping is None else stepping)


def _print_spec_errors(request: Request) -> None:
    """Print the spec's errors without stopping the server, since the page follows the file as it is mended."""
    with suppress(SystemExit), reporting_errors(), request.opened():
        pass


@contextmanager
def _reporting_bad_save(file: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise click.ClickException(f"{file}: {error}.") from None


COMMANDS = (play, serve, site, replay)
