"""The files that were named to `rulec serve`, which are the only ones that the page may write."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path

from rulec import limits
from rulec.files import open_temporary, put_in_place
from rulec.findings import SpecError
from rulec.irbuild import library
from rulec.play.web.catalogue import RulesChoice
from rulec.play.web.payloads import Refused
from rulec.reading import source_of
from rulec.source import Source, whole
from rulec.workshop.project import Json, Project


class ServedFiles:
    def __init__(self, served: RulesChoice | None) -> None:
        self.served = served
        given = [served.spec, *served.house_rules, *([served.map] if served.map else [])] if served else []
        paths = {name: library.find_given(name, whole("command line")) for name in given}
        # Shipped specs, and maps in other formats, are not for editing.
        self._names = {
            name: str(path)
            for name, path in paths.items()
            if path.suffix == ".risk" and not path.resolve().is_relative_to(library.SHIPPED)
        }
        self.names = list(dict.fromkeys(self._names.values()))

    def project(self, texts: dict[str, str]) -> Project:
        """Return the served game, with these texts in place of its files'. Raises ValueError for any other file."""
        if not self.served or not texts.keys() <= set(self.names):
            raise ValueError("Only the files that were named to `rulec serve` can be edited here")
        served = self.served
        house_rules = tuple(self._names.get(name, name) for name in served.house_rules)
        board = served.map and self._names.get(served.map, served.map)
        spec = self._names.get(served.spec, served.spec)
        return Project(tuple(texts.items()), spec, house_rules, tuple(served.settings), board, is_on_disk=True)

    def read(self, name: str) -> Json:
        """Return a file's text, and the version that a later save must name."""
        data = _bytes_of(name)
        source = _source_of(name, data)
        return {"name": name, "text": source.written or source.text, "version": _version_of(data)}

    def write(self, name: str, text: str, version: str) -> str:
        """Save a file unless it has changed since that version was read, and return its new version."""
        self.project({name: text})

        def unchanged() -> bytes:
            if _version_of(data := _bytes_of(name)) != version:
                raise Refused(409, f"{name} has been changed elsewhere, so it was not saved")
            return data

        old = unchanged()
        if guess := _source_of(name, old).guess:
            raise ValueError(f"{name} seems to be in {guess}, and saving might spoil its letters. Make it UTF-8 first")
        if not os.access(name, os.W_OK):
            raise ValueError(f"{name} is read-only, so it was not saved")
        content = (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode(errors="replace")
        _source_of(name, content)  # which refuses what could not be read back
        try:
            with open_temporary(Path(name)) as (file, temporary):
                file.write(content)
                put_in_place(file, temporary, Path(name), unchanged)
        except OSError as error:
            raise ValueError(f"{name} could not be saved: {error.strerror}") from None
        return _version_of(content)


def _bytes_of(name: str) -> bytes:
    try:
        with open(name, "rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{name} cannot be read: {error.strerror}") from None


def _source_of(name: str, data: bytes) -> Source:
    try:
        return source_of(data, name)
    except SpecError as error:
        raise ValueError(error.findings[0].message) from None


def _version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
