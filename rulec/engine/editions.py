"""The edition of the rules that a position was saved under, so that it plays on under them whatever changes later.

A position holds the text of its rules. One from the first release does not, so that release's specs are kept here.
"""

from __future__ import annotations

import base64
import bz2
import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import PureWindowsPath
from typing import Any
from zipfile import ZipFile

from rulec import limits
from rulec.engine.records import read_record, write_rules
from rulec.findings import SpecError
from rulec.ir.rules import Rules
from rulec.irbuild import library
from rulec.irbuild.analysis import analyse
from rulec.irbuild.library import FIRST_EDITION
from rulec.irbuild.loading import SpecFinder, Stack
from rulec.runtime.errors import SaveError
from rulec.runtime.rules import Edition
from rulec.source import Source
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed


def packed(stack: Stack) -> Edition:
    """Pack a stack's rules into an edition.

    Files go by their bare names, so that the edition is the same on every computer and tells nothing of this one.
    """
    record = json.loads(write_rules(stack))
    shipped = {file.source.name for file in stack.files if library.is_shipped(file.source)}
    for file in record["rules"]["files"]:
        file |= {"name": PureWindowsPath(file["name"]).name, "shipped": file["name"] in shipped}
    texts = [file["text"] for file in record["rules"]["files"]]
    digest = hashlib.sha256(json.dumps([texts, {**record["rules"], "files": None}]).encode()).hexdigest()[:16]
    return Edition(digest, base64.b64encode(bz2.compress(json.dumps(record).encode())).decode())


def rules_of(saved: Edition | None, own: Edition) -> tuple[Stack, Rules] | None:
    """Return the rules under which a saved position goes on, or None if they are `own`. Raises SaveError."""
    record = _unpacked(own)
    stack = read_record(json.dumps(record)).stack
    if saved is None:
        return _as_first_released(stack, {file["name"] for file in record["rules"]["files"] if file["shipped"]})
    try:
        rules = analyse(theirs := read_record(json.dumps(_unpacked(saved))).stack)
    except SpecError as error:
        raise SaveError(f"The rules in this saved game are damaged: {error.findings[0].message}") from None
    if (maps := [[board.title for board in each.maps[-1:]] for each in (theirs, stack)])[0] != maps[1]:
        raise SaveError(f"This saved game does not fit the rules: it is on {[*maps[0], 'no map'][0]}")
    return theirs, rules


def standalone_source(saved: Edition | None, own: Edition) -> str | None:
    """Print what `rules_of` finds as a module's source. A built engine calls this, where rulec is installed."""
    from rulec.emit.readable.module import print_standalone

    found = rules_of(saved, own)
    return print_standalone(found[1], {}, saved) if found else None


def _unpacked(edition: Edition) -> Any:
    try:
        return json.loads(bz2.BZ2Decompressor().decompress(base64.b64decode(edition.rules), limits.RECORD_BYTES))
    except (ValueError, OSError, RecursionError):
        raise SaveError("This saved game is damaged: its `edition` cannot be read") from None


def _as_first_released(stack: Stack, shipped: Collection[str]) -> tuple[Stack, Rules] | None:
    """Rebuild a stack with the shipped files of the first release.

    Return None if no shipped file has changed since, or if the user's own files need what that release lacked.
    """
    finder = _FirstEditionFinder(stack.finder, shipped)
    if all(finder.as_released(file).source.text == file.source.text for file in stack.files):
        return None
    with suppress(SpecError):
        first = finder.stack(finder.as_released(stack.variants[-1]), [finder.as_released(file) for file in stack.added])
        first.board = stack.board and finder.as_released(stack.board)
        first.settings = stack.settings
        first.follows_secrets = False
        return first, analyse(first)
    return None


class _FirstEditionFinder(SpecFinder):
    """A finder that gives the user's files as they are, and the shipped ones as they were first released."""

    def __init__(self, today: SpecFinder, shipped: Collection[str]) -> None:
        super().__init__()
        self._today = today
        self._shipped = shipped

    def as_released(self, file: t.File) -> t.File:
        name = file.source.name
        return _first_release(name) if name in self._shipped and name in _first_texts() else file

    def find(self, name: t.Name | t.Title, user: t.File) -> t.File:
        used = self._today.links.get((user, name.text))
        return self.as_released(used) if used else _first_release(f"{name.text}.risk")


@cache
def _first_texts() -> dict[str, str]:
    with ZipFile(FIRST_EDITION) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@cache
def _first_release(name: str) -> t.File:
    return parsed(Source(name, _first_texts()[name]))
