"""Atomic writes, which never leave half a file, and the folders that rulec keeps for itself."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

MARK = "Compiled by rulec"  # in every file that it makes and that has room for a comment
BLANK_CHECKSUM = "Checksum " + "0" * 16  # stands beside the mark, and is filled in when the file is written


def write_atomically(path: Path, content: str | bytes, private: bool = False) -> None:
    with open_atomically(path, private) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def open_atomically(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """Open a temporary file that replaces `path` only once it is completely written."""
    with open_temporary(path, private) as (file, temporary):
        yield file
        put_in_place(file, temporary, path)


@contextmanager
def open_temporary(path: Path, private: bool = False) -> Iterator[tuple[BinaryIO, Path]]:
    """Open a temporary file beside `path`, and delete it unless it is moved. Only its owner can read a private one."""
    folder = Path(os.path.realpath(path)).parent
    temporary = folder / f".{secrets.token_hex(8)}.part"
    try:
        folder.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
        with open(temporary, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            yield file, temporary
    except OSError as error:
        if error.errno and error.filename in (None, str(temporary)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()


def put_in_place(
    file: BinaryIO, temporary: Path, path: Path, before_replacing: Callable[[], object] = lambda: None
) -> None:
    file.flush()
    os.fsync(file.fileno())
    file.close()
    before_replacing()
    with suppress(OSError):
        shutil.copymode(path, temporary)
    temporary.replace(os.path.realpath(path))  # a link stays a link


def data_folder() -> Path:
    """Return the folder for files that rulec could not make again."""
    from platformdirs import user_data_path

    return Path(os.environ.get("RULEC_DATA") or user_data_path("rulec")).absolute()


def cache_folder() -> Path | None:
    """Return the folder for cached builds, or None if nothing can be written there."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("RULEC_CACHE") or user_cache_path("rulec")).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def modified_time(path: Path) -> int:
    """Return a file's modification time in nanoseconds, or 0 if that cannot be read."""
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
