"""Writing without ever leaving half a file, and the folders that rulec keeps for itself."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

MARK = "Compiled by rulec"  # in every file that it makes and that has room for a comment
UNSEALED = "Checksum " + "0" * 16  # stands beside the mark, and is filled in when the file is written


def write_atomically(path: Path, content: str | bytes, private: bool = False) -> None:
    with drafting(path, private) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def drafting(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """What is written takes the file's place only once it is whole."""
    with draft_of(path, private) as (file, draft):
        yield file
        put_in_place(file, draft, path)


@contextmanager
def draft_of(path: Path, private: bool = False) -> Iterator[tuple[BinaryIO, Path]]:
    """Open a file beside `path`, which is deleted unless it is moved. A private one is for its owner alone."""
    folder = Path(os.path.realpath(path)).parent
    draft = folder / f".{secrets.token_hex(8)}.part"
    try:
        folder.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            yield file, draft
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def put_in_place(file: BinaryIO, draft: Path, path: Path, first: Callable[[], None] = lambda: None) -> None:
    file.flush()
    os.fsync(file.fileno())
    file.close()
    first()
    with suppress(OSError):
        shutil.copymode(path, draft)
    draft.replace(os.path.realpath(path))  # a link stays a link


def data_folder() -> Path:
    """Where rulec keeps what it could not make again."""
    from platformdirs import user_data_path

    return Path(os.environ.get("RULEC_DATA") or user_data_path("rulec")).absolute()


def cache_folder() -> Path | None:
    """Where builds are kept, or None if nothing can be written there."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("RULEC_CACHE") or user_cache_path("rulec")).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def time_of(path: Path) -> int:
    """When it was last written, or 0."""
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
