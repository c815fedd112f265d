"""`new` and `build`."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from rulec.cli.common import Request, about_a_game, format_option, note, print_json, reporting, say, write_products
from rulec.files import write_atomically


@click.command()
@click.argument("name")
@click.option("--variant", is_flag=True, help="Start a variant that extends classic, rather than a house rule.")
@click.option("--map", "is_map", is_flag=True, help="Start a map.")
@format_option
def new(name: str, variant: bool, is_map: bool, as_json: bool) -> None:
    """Write NAME.risk: a small house rule, variant or map, ready to be changed."""
    from rulec.ir import library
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
    with reporting(as_json):
        if path.exists():
            raise click.ClickException(f"{path} is there already, and I will not write over it.")
        starter = environment("cli").get_template(
            f"{'map' if is_map else 'variant' if variant else 'house_rule'}.risk.j2"
        )
        write_atomically(path, starter.render(title=title))
    if as_json:
        print_json({"files": [str(path)]})
    else:
        say(str(path))
        typed = shlex.quote(str(path))
        hint = f"`rulec test {typed}`. `rulec show classic` lists what you can change"
        note(f"Try {f'`rulec serve classic --map {typed}`' if is_map else hint}.")


@click.command()
@about_a_game(required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="[default: generated, or with --set or --map, build]",
)
@click.option("--check", "only_check", is_flag=True, help="Write nothing, and fail if a file in DIR is out of date.")
@format_option
def build(request: Request | None, output: Path | None, only_check: bool, as_json: bool) -> None:
    """Write the Python engine NAME.py and the rulebook NAME.md. Without SPEC, of every shipped variant."""
    from rulec.book.products import products
    from rulec.ir import library

    output = output or Path("build" if request and (request.settings or request.map) else "generated")
    files: dict[Path, str] = {}
    for each in [request] if request else [Request(name, (), (), None) for name in library.shipped("variants")]:
        with each.opened() as (_, rules):
            files |= {output / name: text for name, text in products(rules).items()}
    stale = [path for path, text in files.items() if not path.is_file() or path.read_bytes() != text.encode()]
    write_products({} if only_check else files)
    if as_json:
        print_json({"files": list(map(str, files)), "stale": list(map(str, stale if only_check else ()))})
    else:
        for path in (path for path in files if path.parent == output or (only_check and path in stale)):
            say(f"{path} is {'out of date' if path in stale else 'up to date'}" if only_check else str(path))
    if only_check and stale:
        raise SystemExit(1)


COMMANDS = (new, build)
