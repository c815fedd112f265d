"""What the commands share: the options that name a game, and how failure is reported."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from rulec.engine.toolchain import NativeUnavailable, try_compiler
from rulec.findings import Finding, SpecError, printable
from rulec.outputs import NotReplaced
from rulec.runtime.errors import RuleError
from rulec.runtime.rules import MAX_ROUNDS

if TYPE_CHECKING:
    from rulec.engine.engine import Engine, EngineName
    from rulec.ir.rules import Rules
    from rulec.irbuild.loading import Stack
    from rulec.lab.stopping import Stop

Command = Callable[..., None]
format_option = click.option(
    "--format", "as_json", type=click.Choice(["text", "json"]), default="text", help="json prints one object.",
    callback=lambda _, __, value: value == "json",
)  # fmt: skip
force_option = click.option("--force", is_flag=True, help="Write over a file that is not as rulec left it.")
players_option = click.option("--players", type=int, help="[default: 4, or the nearest that the game allows]")
max_rounds_option = click.option(
    "--max-rounds",
    type=click.IntRange(1),
    default=MAX_ROUNDS,
    show_default=True,
    help="A longer game is left unfinished.",
)


@dataclass(frozen=True)
class Request:
    """The game that a command was asked about."""

    spec: str
    house_rules: Sequence[str]
    settings: Sequence[str]
    map: str | None

    @contextmanager
    def opened(self, show_remarks: bool = True) -> Iterator[tuple[Stack, Rules]]:
        """Load and analyse the game. A rule error inside the block becomes a finding at its line of the spec."""
        from rulec.irbuild import analysis, loading

        stack = loading.load(self.spec, self.house_rules, self.settings, self.map)
        rules = analysis.analyse(stack)
        print_remarks(stack.finder.remarks if show_remarks else ())
        if stack.board and show_remarks:
            from rulec.engine.quoting import unmet_assumptions

            print_remarks(list(unmet_assumptions(rules)))
        try:
            yield stack, rules
        except RuleError as error:
            from rulec.engine.examples import as_finding

            raise SpecError(as_finding(error, rules)) from None


def game_options(command: Command) -> Command:
    for option in (
        click.option(
            "--map",
            "board",
            metavar="MAP",
            help="Play on another map: a name, or a file in any format that `import` reads.",
        ),
        click.option(
            "--set", "settings", multiple=True, metavar="NAME=VALUE", callback=_check_settings, help="Repeatable."
        ),
        click.option("--with", "house_rules", multiple=True, metavar="HOUSE_RULE", help="A name or path. Repeatable."),
    ):
        command = option(command)
    return command


def spec_argument(required: bool = True) -> Callable[[Command], Command]:
    """Add SPEC and its options to a command, which receives them as one `Request`."""

    def decorate(command: Command) -> Command:
        @click.argument("spec", required=required)
        @game_options
        @wraps(command)
        def wrapped(
            spec: str | None, house_rules: list[str], settings: list[str], board: str | None, **rest: Any
        ) -> None:
            if spec is None and (house_rules or settings or board):
                raise click.UsageError("--with, --set and --map need a SPEC to apply to.")
            with reporting_errors(rest.get("as_json", False) or rest.get("form") == "json"):
                command(None if spec is None else Request(spec, house_rules, settings, board), **rest)

        return wrapped

    return decorate


def _check_settings(_: click.Context, __: click.Parameter, settings: Sequence[str]) -> Sequence[str]:
    for setting in settings:
        if "=" not in setting:
            raise click.BadParameter(f"write NAME=VALUE, as in max_defence_dice=3, not {setting!r}")
    return settings


@contextmanager
def reporting_errors(as_json: bool = False) -> Iterator[None]:
    try:
        yield
    except SpecError as error:
        if as_json:
            print_json({"findings": [finding.as_json() for finding in error.findings]})
        else:
            click.echo(f"{error}\n", err=True)
        raise SystemExit(1) from None
    except NativeUnavailable as reason:
        raise click.ClickException(f"The native engine is not available: {reason}.") from None
    except NotReplaced as refusal:
        raise click.ClickException(str(refusal)) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(f"{error.filename or 'A file'} cannot be used: {error.strerror}") from None


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Callable[[str, float], None]]:
    """Yield a function that shows what is being done and the share that is done, but only on a terminal."""
    if not wanted or not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = BarColumn(20), TaskProgressColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=100)

        def show(doing: str, share: float) -> None:
            now = bar.tasks[0]
            done = int(100 * share)
            if (now.description, now.completed) != (printable(doing), done):
                bar.update(task, description=printable(doing), completed=done, refresh=True)

        yield show


def compiled(stack: Stack, rules: Rules, name: EngineName | None) -> Engine:
    from rulec.engine.engine import Engine

    engine = Engine(rules, name, stack)
    if engine.fallback:
        note(f"Using the Python engine, about 60 times slower than the native one: {engine.fallback}.")
    return engine


def need_a_compiler(what: str) -> None:
    try:
        try_compiler()
    except NativeUnavailable as reason:
        raise click.ClickException(f"{what} needs a C compiler to play enough games, and {reason}.") from None


def exit_if(interrupted: bool, stop: Stop) -> None:
    if stop.loss:
        raise click.ClickException(f"{stop.loss}.")
    if interrupted:
        raise SystemExit(130)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_findings(findings: Sequence[Finding]) -> None:
    for finding in findings:
        click.echo(f"{finding}\n")


def print_remarks(findings: Sequence[Finding]) -> None:
    """Print each finding as one line on standard error, apart from the command's own result."""
    for finding in findings:
        note(f"{finding.severity}: {finding.span}: {finding.message}.")


def say(text: str = "") -> None:
    click.echo(printable(text))


def note(text: str) -> None:
    click.echo(printable(text), err=True)
