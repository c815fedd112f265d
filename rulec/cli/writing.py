"""Writing a command's files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from rulec.cli.common import note
from rulec.findings import counted
from rulec.outputs import Output, holds


def write_products(files: Mapping[Path, str | bytes], force: bool) -> None:
    """Write all the files or, if one may not be written, none. Delete pictures that a rulebook no longer shows."""
    from rulec.book.printers import pictures_shown

    for path, content in files.items():
        if not holds(path, content):
            Output(path, force).check()
    shown = {picture for path in files if path.suffix.lower() == ".md" for picture in pictures_shown(path)}
    kept = [Output(path, force).write(content) for path, content in files.items()]
    report_backups([*kept, *(Output(path).remove_if_untouched() for path in shown - files.keys())])


def report_backups(kept: Iterable[Path | None]) -> None:
    if copies := [path for path in kept if path]:
        files = counted(len(copies), "file")
        where = copies[0].parent if copies[1:] else copies[0]
        note(f"I replaced {files} that had no checksum to show any change, and kept a copy in {where}.")
