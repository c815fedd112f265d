"""`new` and `build`."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulec.cli.common import (
    Request,
    force_option,
    format_option,
    note,
    print_json,
    reporting_errors,
    say,
    spec_argument,
)
from rulec.cli.writing import write_products
from rulec.findings import SpecError, shell_quoted
from rulec.outputs import Output, holds

if TYPE_CHECKING:
    from rulec.ir.rules import Rules
    from rulec.irbuild.loading import Stack


@click.command()
@click.argument("name")
@click.option("--variant", is_flag=True, help="Start a variant that extends classic, rather than a house rule.")
@click.option("--map", "is_map", is_flag=True, help="Start a map.")
@force_option
@format_option
def new(name: str, variant: bool, is_map: bool, force: bool, as_json: bool) -> None:
    """Write NAME.risk: a small house rule, variant or map, ready to be changed."""
    from rulec.irbuild import library
    from rulec.templates import environment

    path = Path(name if name.endswith(".risk") else f"{name}.risk")
    words = " ".join(path.name.removesuffix(".risk").replace("_", " ").replace("-", " ").split())
    if variant and is_map:
        raise click.UsageError("Give --variant or --map, not both.")
    if not words or not words.isprintable():
        raise click.BadParameter("give a name such as kind_dice", param_hint="NAME")
    if path.stem in (*library.shipped("variants"), *library.shipped("maps"), *library.shipped("libraries")):
        raise click.BadParameter(f"a file called {path.name} would hide the shipped one", param_hint="NAME")
    title = (words[0].upper() + words[1:]).replace("\\", "\\\\").replace('"', '\\"')
    with reporting_errors(as_json):
        starter = environment("cli").get_template(
            f"{'map' if is_map else 'variant' if variant else 'house_rule'}.risk.j2"
        )
        target = Output(path, force, lambda _: False, origin=str(starter.name))
        if not holds(path, text := starter.render(title=title)):
            target.check()
        target.write(text)
    if as_json:
        print_json({"files": [str(path)]})
    else:
        say(str(path))
        typed = shell_quoted(str(path))
        hint = f"`rulec test {typed}`. `rulec show classic` lists what you can change"
        note(f"Try {f'`rulec serve classic --map {typed}`' if is_map else hint}.")


@click.command()
@spec_argument(required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="[default: generated, or with --set or --map, build]",
)
@click.option("--check", "only_check", is_flag=True, help="Write nothing, and fail if a file in DIR is out of date.")
@force_option
@format_option
def build(request: Request | None, output: Path | None, only_check: bool, force: bool, as_json: bool) -> None:
    """Write the Python engine NAME.py and the rulebook NAME.md. Without SPEC, of every shipped variant."""
    from rulec.book.products import products
    from rulec.irbuild import library

    output = output or Path("build" if request and (request.settings or request.map) else "generated")
    files: dict[Path, str] = {}
    for each in [request] if request else [Request(name, (), (), None) for name in library.shipped("variants")]:
        with each.opened() as (stack, rules):
            name = _output_name(each, stack, rules, output)
            for suffix in () if only_check else (".py", ".md"):
                Output(output / f"{name}{suffix}", force).check()
            files |= {output / file: text for file, text in products(stack, rules, name).items()}
    stale = [path for path, text in files.items() if not holds(path, text)]
    write_products({} if only_check else files, force)
    if as_json:
        print_json({"files": list(map(str, files)), "stale": list(map(str, stale if only_check else ()))})
    else:
        for path in (path for path in files if path.parent == output or (only_check and path in stale)):
            say(f"{path} is {'out of date' if path in stale else 'up to date'}" if only_check else str(path))
    if only_check and stale:
        raise SystemExit(1)


def _output_name(request: Request, stack: Stack, rules: Rules, folder: Path) -> str:
    """Choose the output's name, so that a game with another map or settings never replaces the plain one."""
    from rulec.emit.python_module import module_name
    from rulec.emit.readable.module import origin_of

    plain = module_name(rules.name)
    board = [Path(stack.board.source.name).stem] if stack.board else []
    longer = module_name("_".join([rules.name, *board, *(each.replace(" ", "") for each in request.settings)])[:120])
    if stack.board and not request.map:
        return longer
    if longer == plain or not (there := folder / f"{plain}.py").is_file():
        return plain
    with suppress(SpecError), replace(request, settings=(), map=None).opened(show_remarks=False) as (_, usual):
        head = there.read_text("utf-8", "replace")[:10_000]
        if all(words in head for words in origin_of(usual)):
            return longer
    return longer if (folder / f"{longer}.py").is_file() else plain


COMMANDS = (new, build)
