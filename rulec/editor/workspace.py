"""The game that a file belongs to, with unsaved text standing in for what is on the disk."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from rulec.findings import Finding, SpecError
from rulec.irbuild import library
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import SpecFinder, Stack
from rulec.reading import source_of
from rulec.syntax import tree as t
from rulec.syntax.parser import parse

Texts = Mapping[Path, str]  # of the open files, by their real paths
MAX_FILES_PER_FOLDER = 40


@lru_cache(maxsize=16)
def _tree(path: Path, text: str, skipping: bool) -> t.File:
    return parse(source_of(text.encode(errors="replace").decode(), library.shown_name(path), path), skipping)


class OpenFileFinder(SpecFinder):
    def __init__(self, texts: Texts, skipping: bool) -> None:
        super().__init__()
        self._texts = texts
        self._skipping = skipping

    def _read(self, path: Path, real: Path) -> t.File:
        return _tree(real, self._texts[real], self._skipping) if real in self._texts else super()._read(path, real)


def game_of(path: Path, texts: Texts, finder: SpecFinder | None = None) -> Stack | None:
    """Load the game to check a file in: for a map classic, for a library the first that uses it. Raises SpecError."""
    finder = finder or OpenFileFinder(texts, skipping=False)
    file = finder.open(path)
    if file.role == "map":
        stack = finder.stack(finder.usual_game())
        stack.board = None if file in stack.files else file
        return stack
    if file.role != "library":
        return finder.stack(file)
    for user in _possible_users(path, texts):
        with suppress(SpecError):
            if file in (stack := finder.stack(finder.open(user))).files:
                return stack
    return None


def _possible_users(path: Path, texts: Texts) -> Iterator[Path]:
    yield from texts
    for folder in (path.parent, path.parent.parent):
        with suppress(OSError):
            yield from sorted(folder.glob("*.risk"))[:MAX_FILES_PER_FOLDER]
    yield from library.shipped("house_rules").values() if path.is_relative_to(library.SHIPPED) else ()


def quick_findings(path: Path, texts: Texts) -> list[Finding]:
    """Return the errors of syntax, names and types."""
    try:
        if stack := game_of(path, texts):
            analyse(stack)
    except SpecError as error:
        return list(error.findings)
    return []


def all_findings(path: Path, texts: Texts) -> list[Finding]:
    """Return all that `rulec check` finds."""
    from rulec.check.checking import check

    try:
        stack = game_of(path, texts)
        return list(check(stack, analyse(stack)).findings) if stack else []
    except SpecError as error:
        return list(error.findings)
