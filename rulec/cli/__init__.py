"""The commands. They read arguments and print; each imports what it needs, so that all start quickly."""

import atexit
import gc
import io
import sys

import click

from rulec.cli import (
    authoring,
    checking,
    diffing,
    editing,
    inspecting,
    playing,
    printing,
    simulating,
    training,
    weighing,
)
from rulec.cli.signals import exiting_on_signals


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # which click would call an abort, with status 1
            raise SystemExit(130) from None
        except ModuleNotFoundError as error:  # run.py installs the larger libraries only when a command needs them
            cure = "Run the command through run.py, or install rulec with pip."
            raise click.ClickException(f"This needs {error.name}, which is not installed. {cure}") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulec")
def rulec() -> None:
    """Compile the rules of Risk and its variants into engines and rulebooks.

    SPEC is a shipped name (see `rulec list`) or the path of a .risk file. A house rule given as SPEC means its
    base game with that rule, and a map means classic on that map.
    """


for module in (inspecting, checking, diffing, authoring, editing, printing, simulating, weighing, training, playing):
    for command in module.COMMANDS:
        rulec.add_command(command)


def main() -> None:
    atexit.register(gc.freeze)  # so that leaving does not search them all
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # What goes to a file or a pipe is in UTF-8, whatever the system's code page.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    with exiting_on_signals():
        rulec(prog_name="rulec")
