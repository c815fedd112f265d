"""Reading text as people save it, and writing without ever leaving half a file."""

import codecs
import json
import os
import secrets
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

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


def read_source(path: Path, name: str, most: int = limits.FILE_BYTES) -> Source:
    try:
        with path.open("rb") as file:
            return source_of(file.read(most + 1), name, path.resolve(), most)
    except OSError as error:
        raise SpecError(Finding("unreadable", f"{name} cannot be read: {error.strerror}", whole(name))) from None


def source_of(data: bytes, name: str, path: Path | None = None, most: int = limits.FILE_BYTES) -> Source:
    if len(data) > most:
        raise SpecError(Finding("limit", f"{name} is larger than the limit of {most:,} bytes", whole(name)))
    text = decoded(data)
    if text is None:
        hint = "Save it as plain text, in UTF-8."
        raise SpecError(Finding("unreadable", f"{name} is not a text file", whole(name), hint))
    return Source(name, unicodedata.normalize("NFC", text), path)


def decoded(data: bytes) -> str | None:
    """With plain line ends. None if it is not text."""
    marked = [encoding for mark, encoding in BYTE_ORDER_MARKS.items() if data.startswith(mark)]
    unmarked = {(True, False): ["utf-16-le"], (False, True): ["utf-16-be"]}.get((data[:1] != b"\0", data[1:2] != b"\0"))
    for encoding in marked[:1] or unmarked or ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
            return None if "\0" in text else text
    return None


def parse_json(text: str) -> tuple[Any, str]:
    """The value, and the text that gave it: a word processor's quotes and spaces are put right if need be."""
    try:
        return json.loads(text), text
    except json.JSONDecodeError:
        plain = text.translate(str.maketrans("“”„\xa0", '""" '))
        if plain == text:
            raise
        return json.loads(plain), plain


def write_atomically(path: Path, content: str | bytes) -> None:
    with drafting(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the file's place only once it is whole."""
    path = path.resolve() if path.is_file() else path  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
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


def time_of(path: Path) -> int:
    """When it was last written, or 0."""
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
