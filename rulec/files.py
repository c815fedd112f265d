"""Reading text as people save it, and writing without ever leaving half a file."""

import codecs
import os
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rulec import limits
from rulec.findings import Finding, SpecError
from rulec.source import Source, whole

MARK = "Compiled by rulec"  # in every file that it makes, so that it is known to be safe to write over
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def read_source(path: Path, name: str) -> Source:
    def refuse(code: str, cause: str, hint: str = "") -> SpecError:
        return SpecError(Finding(code, f"{name} {cause}", whole(name), hint))

    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise refuse("unreadable", f"cannot be read: {error.strerror}") from None
    if len(data) > limits.FILE_BYTES:
        raise refuse("limit", f"is larger than the limit of {limits.FILE_BYTES:,} bytes")
    text = _decode(data)
    if text is None or "\0" in text:
        raise refuse("unreadable", "is not a text file", "Save it as plain text, in UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return Source(name, unicodedata.normalize("NFC", text), path.resolve())


def _decode(data: bytes) -> str | None:
    marked = [encoding for mark, encoding in BYTE_ORDER_MARKS.items() if data.startswith(mark)]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def write_atomically(path: Path, content: str | bytes) -> None:
    with drafting(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the file's place only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def is_generated(path: Path) -> bool:
    with path.open("rb") as file:
        return MARK.encode() in file.read(50_000_000 if path.suffix.lower() == ".pdf" else 10_000)


def cache_folder() -> Path | None:
    """Where builds are kept, or None if nothing can be written there."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("RULEC_CACHE") or user_cache_path("rulec")).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
