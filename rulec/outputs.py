"""The one rule for a file that a command writes: it replaces only what rulec wrote and nobody has changed since.

A file with room for a comment carries its own checksum, which goes with it to other computers. The checksum of any
other is kept in the user's data folder. A file that has neither may still be rulec's, from a release that kept no
checksums. If it looks untouched it is replaced, and a copy is kept.
"""

from __future__ import annotations

import errno
import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import BinaryIO

from rulec.files import (
    BLANK_CHECKSUM,
    MARK,
    data_folder,
    open_atomically,
    open_temporary,
    put_in_place,
    write_atomically,
)

CHECKSUM = re.compile(rb"Checksum [0-9a-f]{16}")
MAX_CHECKSUMMED_BYTES = 200_000_000
LAST_LINES = {".py": b"    rules = RULES\n", ".md": b" |\n", ".html": b"</html>\n", ".htm": b"</html>\n",
              ".svg": b"</svg>\n", ".pdf": b"%%EOF"}  # fmt: skip
ENDS_WITH_A_TABLE = re.compile(rb"(?m)^## Borders$|^# .*: what is different$")  # a book with a map, or a handout


class NotReplaced(OSError):
    """A file was left as it was. The error's text is a whole message for the user."""


def with_checksum(content: str | bytes) -> bytes:
    """Fill in the checksum, if the content has a place for one."""
    data = content.encode() if isinstance(content, str) else content
    return data.replace(BLANK_CHECKSUM.encode(), _checksum_of(data))


def holds(path: Path, content: str | bytes) -> bool:
    """Return whether the file already has this content, ignoring the line ends that git may give it."""
    return path.is_file() and _with_unix_line_ends(path.read_bytes()) == _with_unix_line_ends(with_checksum(content))


def looks_generated(path: Path) -> bool:
    """Return whether a file with no checksum starts and ends as rulec's files do."""
    data = _with_unix_line_ends(path.read_bytes()) if path.stat().st_size <= MAX_CHECKSUMMED_BYTES else b""
    suffix = path.suffix.lower()
    head = data if suffix == ".pdf" else data[:10_000]
    may_end_anyhow = suffix == ".md" and not ENDS_WITH_A_TABLE.search(data)
    ends_rightly = may_end_anyhow or data.endswith(LAST_LINES.get(suffix, b""))
    return MARK.encode() in head and ends_rightly and data.count(b"%%EOF") < 2


@dataclass(frozen=True)
class Output:
    path: Path
    force: bool = False
    looks_own: Callable[[Path], bool] = looks_generated  # asked only of a file that has no checksum
    foreign_reason: str = "is not as this command wrote it"  # what is said of one that does not look so
    origin: str = ""  # what it is made from, where one from another origin must not replace it

    def check(self) -> None:
        """Raise NotReplaced if the file could not, or may not, be written. Call this before doing the work."""
        if _is_device(self.path):
            return
        try:
            self._try_access()
        except OSError as error:
            is_held = os.name == "nt" and isinstance(error, PermissionError) and os.access(self.path, os.W_OK)
            cause = "another program has it open" if is_held else error.strerror
            raise NotReplaced(f"{self.path} cannot be used: {cause}.") from None
        if not self.force and (objection := self.objection()):
            raise NotReplaced(
                f"{self.path} {objection}, so I will not write over it. Choose another name, or add --force."
            )

    def objection(self) -> str:
        """Return the reason not to replace the existing file, or "" if there is none."""
        if not self.path.is_file() or not self.path.stat().st_size:
            return ""
        untouched = self._is_untouched()
        if untouched is None:
            return "" if self.looks_own(self.path) else self.foreign_reason
        return "" if untouched else "has been changed since rulec wrote it"

    def write(self, content: str | bytes, private: bool = False) -> Path | None:
        """Write the content, and return the path of the replaced file's backup, if one was made."""
        if holds(self.path, content):
            if not CHECKSUM.search(with_checksum(content)):
                self._store_checksum(self.path)
            return None
        with self.writing(private) as draft:
            draft.file.write(with_checksum(content))
        return draft.kept

    @contextmanager
    def writing(self, private: bool = False) -> Iterator[Draft]:
        """Open a draft that replaces the file once it is whole, or is put beside it if it may no longer do so."""
        if _is_device(self.path):
            with self.path.open("wb") as device:
                yield Draft(device, self.path)
            return
        with open_temporary(self.path, private) as (file, written):
            yield (draft := Draft(file, self.path))
            if not draft.is_whole and self.path.is_file():
                draft.path = _unused_name(self.path, "unfinished")
            try:
                put_in_place(file, written, draft.path, lambda: self._prepare_to_replace(draft, written))
            except (NotReplaced, PermissionError) as error:
                written.replace(beside := _unused_name(self.path, "new"))
                cause = error if isinstance(error, NotReplaced) else f"{self.path} is open in another program."
                raise NotReplaced(f"{cause} The new file is {beside}.") from None

    def remove_if_untouched(self) -> Path | None:
        """Delete the file unless somebody has changed it, and return the path of its backup, if one was made."""
        if not self.path.is_file() or self.path.is_symlink() or self.objection():
            return None
        kept = self._back_up_if_in_doubt()
        self.path.unlink()
        return kept

    def _prepare_to_replace(self, draft: Draft, written: Path) -> None:
        if draft.path == self.path:
            self.check()
            draft.kept = None if self.force else self._back_up_if_in_doubt()
            self._store_checksum(written)

    def _try_access(self) -> None:
        if self.path.exists():
            if not self.force or self.path.is_dir():
                self.path.open("r+b").close()
            if os.name == "nt":
                self.path.rename(self.path)  # which fails while the file is open
        folder = next(parent for parent in Path(os.path.realpath(self.path)).parents if parent.exists())
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            code = errno.EACCES if folder.is_dir() else errno.ENOTDIR
            raise OSError(code, os.strerror(code))

    def _is_untouched(self) -> bool | None:
        """Return whether the file matches its checksum, or None if it has no checksum."""
        if checksums := _checksums_in(self.path):
            data = self.path.read_bytes()
            return any(
                _checksum_of(data.replace(checksum, BLANK_CHECKSUM.encode())) == checksum for checksum in checksums
            )
        with suppress(OSError):
            return _digest(self.path) in self._checksum_file.read_text().split()
        return None

    def _store_checksum(self, written: Path) -> None:
        """Store a new file's checksum. The previous one stays too, in case the new file never takes its place."""
        if not _checksums_in(written):
            with suppress(OSError):
                before = self._checksum_file.read_text().split()[-1:] if self._checksum_file.exists() else []
                write_atomically(self._checksum_file, " ".join([*before, _digest(written)]), private=True)

    @property
    def _checksum_file(self) -> Path:
        key = repr((os.path.normcase(os.path.realpath(self.path)), self.origin))
        return data_folder() / "checksums" / hashlib.sha256(key.encode()).hexdigest()[:32]

    def _back_up_if_in_doubt(self) -> Path | None:
        if not self.path.is_file() or not self.path.stat().st_size or self._is_untouched():
            return None
        kept = data_folder() / "replaced" / f"{self.path.stem[:80]}-{_digest(self.path)[:8]}{self.path.suffix}"
        with suppress(OSError), self.path.open("rb") as old:
            with open_atomically(kept, private=True) as copy:
                shutil.copyfileobj(old, copy)
            return kept
        return None


@dataclass
class Draft:
    file: BinaryIO
    path: Path  # where it goes
    is_whole: bool = True  # if it is not, it replaces nothing
    kept: Path | None = None  # a copy of the file that it replaced


def _is_device(path: Path) -> bool:
    return path.is_char_device() or path.is_fifo()


def _with_unix_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")


def _checksum_of(data: bytes) -> bytes:
    return b"Checksum " + hashlib.sha256(_with_unix_line_ends(data)).hexdigest()[:16].encode()


def _checksums_in(path: Path) -> list[bytes]:
    """Find the checksums written in a file. A spec's own text may look like one, so there can be a few."""
    data = path.read_bytes() if path.suffix.lower() != ".csv" and path.stat().st_size <= MAX_CHECKSUMMED_BYTES else b""
    return list(dict.fromkeys(CHECKSUM.findall(data)))[:8] if MARK.encode() in data else []


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _unused_name(path: Path, word: str) -> Path:
    names = (path.with_stem(f"{path.stem}-{word}" + f"-{number}" * (number > 1)) for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
