"""Finding a spec by name or path."""

from __future__ import annotations

import os
from pathlib import Path

from rulec.findings import Finding, SpecError, did_you_mean, listed
from rulec.source import Source, Span

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent / "specs"
FIRST_EDITION = _PACKAGE / "engine" / "first_edition.zip"
FOLDERS = {"variants": "", "house_rules": "house", "maps": "maps", "libraries": "lib"}


def shipped(group: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((SHIPPED / FOLDERS[group]).glob("*.risk"))}


def expert_of(variant: str) -> Path | None:
    """Find a shipped variant's trained strategy. It is in none of the `FOLDERS`, so nothing lists it."""
    path = SHIPPED / "experts" / f"{variant}_expert.risk"
    return path if path.is_file() else None


def all_shipped() -> dict[str, Path]:
    return {name: path for group in FOLDERS for name, path in shipped(group).items()}


def shipped_source(path: Path) -> Source:
    """Read a file that comes with rulec, whose encoding is known."""
    return Source.normalised(path.name, path.read_text(encoding="utf-8", errors="replace"), path)


def is_shipped(source: Source) -> bool:
    return bool(source.path and source.path.is_relative_to(SHIPPED))


def shown_name(path: Path) -> str:
    """Name a file for messages.

    Shipped files go by their bare file name, so that output does not depend on where rulec is installed.
    """
    return path.name if path.resolve().is_relative_to(SHIPPED) else str(path)


def _is_users_own(file_name: str) -> bool:
    """Say whether a name means the user's file. Shipping a new spec must not change what their commands do."""
    if not os.path.isfile(file_name):
        return False
    from zipfile import ZipFile

    with ZipFile(FIRST_EDITION) as first:
        return file_name not in first.namelist()


def find_given(given: str, span: Span) -> Path:
    """Find a spec named on the command line: a shipped name, or a path with or without its `.risk`."""
    known = all_shipped()
    if given in known and not _is_users_own(f"{given}.risk"):
        return known[given]
    for path in (Path(given), Path(f"{given}.risk")):
        if os.path.isfile(path):
            return path
    if os.path.isdir(given):
        raise SpecError(Finding("missing-file", f"{given} is a folder, not a .risk file", span))
    hint = did_you_mean(Path(given).stem, known) or f"The shipped variants are {listed(list(shipped('variants')))}."
    raise SpecError(Finding("missing-file", f"There is no file or shipped spec called {given}", span, hint))


def find_used(name: str, user: Path | None, span: Span) -> Path:
    """Find a spec named inside another: a `.risk` file beside it, or else a shipped one."""
    file_name = name if name.endswith(".risk") else f"{name}.risk"
    beside = (user.parent if user else Path()) / file_name
    known = all_shipped()
    if os.path.isfile(beside) and not (user and name in known and os.path.samefile(beside, user)):
        if beside.resolve().suffix != ".risk":
            raise SpecError(Finding("missing-file", f"{file_name} is a link to something other than a spec", span))
        return beside
    if name in known:
        return known[name]
    nearby = [path.stem for path in beside.parent.glob("*.risk")] if os.path.isdir(beside.parent) else []
    hint = (
        did_you_mean(name, [*known, *nearby]) or f"I looked for {file_name} beside this file and among shipped specs."
    )
    raise SpecError(Finding("missing-file", f"There is no spec called `{name}`", span, hint))
