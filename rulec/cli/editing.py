"""`import`, `fmt` and `lsp`."""

from __future__ import annotations

from collections import Counter
from dataclasses import fields, replace
from pathlib import Path

import click

from rulec import limits
from rulec.cli.common import force_option, format_option, note, print_json, print_remarks, reporting_errors, say
from rulec.files import write_atomically
from rulec.findings import SpecError, counted
from rulec.outputs import NotReplaced, Output, holds
from rulec.reading import guessed_encoding, read_source, source_of


@click.command("import")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), metavar="OUT.risk", help="[default: print it]"
)
@force_option
@format_option
def import_map(file: Path, output: Path | None, force: bool, as_json: bool) -> None:
    """Turn a Domination, Conquest, Lux or Warzone map into a .risk map."""
    from rulec.irbuild.loading import SpecFinder

    if output and output.suffix != ".risk":
        raise click.BadParameter("the name must end in .risk", param_hint="-o")
    with reporting_errors(as_json):
        found = SpecFinder().imported(read_source(file, str(file), limits.MAP_BYTES))
        if output:
            target = Output(output, force, lambda _: False, origin=str(file.resolve()))
            if not holds(output, found.text):
                target.check()
            target.write(found.text)
    if as_json:
        counts = {field.name: getattr(found, field.name) for field in fields(found) if field.name != "notes"}
        print_json(
            counts | {"findings": [each.as_json() for each in found.notes], "files": [str(output)] * bool(output)}
        )
        return
    say(str(output) if output else found.text.rstrip())
    print_remarks(found.notes)
    sizes = f"{counted(found.territories, 'territory')} and {counted(found.continents, 'continent')}"
    note(f"{found.title}, from {found.format}: {sizes}, with bonuses of {found.bonus_total} in all.")


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(exists=True, allow_dash=True, path_type=Path)
)
@click.option("--check", "only_check", is_flag=True, help="Change nothing, and fail if a file would change.")
def fmt(paths: tuple[Path, ...], only_check: bool) -> None:
    """Lay out .risk files, or those in folders, in the one style. With -, from standard input to standard output."""
    tally = Counter[str]()
    for path in (file for given in paths for file in (_specs_in(given) if given.is_dir() else [given])):
        try:
            with reporting_errors():
                tally[_format(path, only_check)] += 1
        except (SystemExit, click.ClickException) as refusal:
            if isinstance(refusal, click.ClickException):
                refusal.show()
            tally["refused"] += 1
    if paths != (Path("-"),):
        changed = f"{counted(tally['changed'], 'file')} {'would be ' * only_check}changed"
        note(f"{changed}, {tally['tidy']:,} tidy already, and {tally['refused']:,} with errors.")
    if tally["refused"] or (only_check and tally["changed"]):
        raise SystemExit(1)


def _specs_in(folder: Path) -> list[Path]:
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*.risk")) if path.is_file())
    return [folder / path for path in found if not any(part.startswith(".") for part in path.parts)]


def _format(path: Path, only_check: bool) -> str:
    from rulec.syntax.formatting import formatted

    is_piped = str(path) == "-"
    with click.open_file(str(path), "rb") as file:
        written = file.read(limits.FILE_BYTES + 1)
    source = source_of(written, "standard input" if is_piped else str(path))
    for guess in guessed_encoding(source):
        hint = "Formatting would make a wrong letter permanent, so the file is left alone. Save it as UTF-8 first."
        raise SpecError(replace(guess, severity="error", hint=hint))
    tidy = formatted(source).encode()
    if is_piped and not only_check:
        click.echo(tidy, nl=False)
    elif tidy != written:
        if not only_check:
            if path.read_bytes() != written:
                raise NotReplaced(f"{path} was saved again while it was being formatted, so it is left alone.")
            write_atomically(path, tidy)
        say(str(path))
    return "tidy" if tidy == written else "changed"


@click.command()
@click.option("--stdio", is_flag=True, hidden=True)  # some editors always pass it
def lsp(stdio: bool) -> None:
    """Run the language server, over standard input and output."""
    from rulec.editor.server import serve

    serve()


COMMANDS = (import_map, fmt, lsp)
