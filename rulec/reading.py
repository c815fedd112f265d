"""Reading text files, in whatever encoding and punctuation people have saved them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulec import limits
from rulec.findings import Finding, SpecError
from rulec.source import Source, Span, whole

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
LATIN = ("cp1252", "cp1250", "cp1254", "iso8859-1", "iso8859-2", "iso8859-9")
OTHER_SCRIPTS = (
    "cp1251", "koi8-r", "iso8859-5", "cp1253", "iso8859-7", "cp1255", "cp1256", "cp874",
    "cp932", "euc-jp", "gb18030", "big5", "cp949",
)  # fmt: skip
NOT_ENGLISH = re.compile(rb"[\x80-\x9f\xa1-\xff]{4}|[\xc2-\xc5][\x80-\xbf]")
HIDDEN_BREAK = re.compile(r"(?<=[^\n])[\v\f\x85\u2028\u2029](?=[ \t]*\S)")
CURLY_JSON = str.maketrans("“”„\xa0", '""" ')


class Decoded(NamedTuple):
    text: str
    guess: str  # the encoding, unless the bytes leave no doubt about it


def decode(data: bytes) -> Decoded:
    """Turn a file's bytes into text."""
    is_labelled = b"\0" in data or data.startswith(b"<?xml")
    if data.isascii() and not is_labelled:
        return Decoded(data.decode(), "")

    import chardet

    # chardet goes by language, and keywords make any spec look English. So it is shown the words that are not.
    words = b" ".join(filter(NOT_ENGLISH.search, data.split())) if not is_labelled else b""
    encodings = UNICODE + LATIN + (OTHER_SCRIPTS if words or is_labelled else ())
    found = chardet.detect(words or data, max_bytes=len(data) + 1, prefer_superset=True, include_encodings=encodings)
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, "replace")
    is_sure = encoding.lower().startswith("utf") or data.isascii() or found["mime_type"] == "text/xml"
    is_whole = "\ufffd" not in text or text.encode() == data
    return Decoded(text, "" if is_sure and is_whole else encoding)


def read_source(path: Path, name: str, most: int = limits.FILE_BYTES) -> Source:
    try:
        with path.open("rb") as file:
            return source_of(file.read(most + 1), name, path.resolve(), most)
    except OSError as error:
        raise SpecError(Finding("unreadable", f"{name} cannot be read: {error.strerror}", whole(name))) from None


def source_of(content: bytes | str, name: str, path: Path | None = None, most: int = limits.FILE_BYTES) -> Source:
    if len(content) > most:
        raise SpecError(Finding("limit", f"{name} is larger than the limit of {most:,} bytes", whole(name)))
    text, guess = decode(content) if isinstance(content, bytes) else (content, "")
    if "\0" in text:
        hint = "Save it as plain text, in UTF-8."
        raise SpecError(Finding("unreadable", f"{name} is not a text file", whole(name), hint))
    return Source.normalised(name, text, path, guess)


def guessed_encoding(source: Source) -> Iterator[Finding]:
    """Yield a note if the file's letters may have been misread."""
    if source.guess:
        lost = source.text.find("\ufffd")
        at = lost if lost >= 0 else next((at for at, c in enumerate(source.text) if not c.isascii()), 0)
        message = (
            f"This file is read as {source.guess}, but a letter here is in another encoding"
            if lost >= 0
            else f"This file is not in UTF-8, and I have guessed that it is in {source.guess}"
        )
        hint = "See that its letters are right, and save it as UTF-8."
        yield Finding("guessed-encoding", message, Span(source, at, at + 1), hint, severity="note")


def hidden_line_breaks(source: Source) -> Iterator[Finding]:
    """Yield a warning for the first character of each line that some editors show as the end of a line."""
    at = 0
    while found := HIDDEN_BREAK.search(source.text, at):
        span = Span(source, *found.span())
        message = f"The character U+{ord(found[0]):04X} may look like a line break, but the line goes on after it"
        hint = "Put a plain line break in its place, or a space."
        yield Finding("hidden-line-break", message, span, hint, severity="warning")
        at = source.line_starts[span.line - 1] + len(source.lines[span.line - 1])


def with_plain_punctuation(json_text: str) -> str:
    """Undo a word processor's quotes and spaces, except inside the strings that it has left alone."""
    if not any(chr(character) in json_text for character in CURLY_JSON):
        return json_text
    return re.sub(r'("(?:[^"\\]|\\.)*+"?)|[^"]+', lambda part: part[1] or part[0].translate(CURLY_JSON), json_text)
