"""A rulebook as Markdown or HTML."""

from __future__ import annotations

import re
from collections.abc import Container
from pathlib import Path
from urllib.parse import quote

from rulec.book.document import Book, pictures_in
from rulec.findings import printable
from rulec.templates import environment

MARKUP = re.compile(
    r"[\\`*\[\]<>&|#~$]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=\w):(?=//)|!$|(?<=www)\.|@"
)


def as_markdown(text: str) -> str:
    return MARKUP.sub(lambda match: f"\\{match.group()}", re.sub(r"\s+", " ", printable(text)))


def markdown_files(book: Book, name: str) -> dict[str, str]:
    """Return the text of `NAME.md` and of its pictures in the folder `NAME_pictures`, by path."""

    template = environment("book").get_template("book.md.j2")
    text = template.render(book=book, md=as_markdown, folder=quote(f"{name}_pictures"))
    return {f"{name}.md": text, **{f"{name}_pictures/{file}": svg for file, svg in pictures_in(book).items()}}


def html(book: Book, marked: Container[str] = ()) -> str:
    """Print a book as one page. The words of each passage whose key is in `marked` carry that key."""
    return environment("book").get_template("book.html.j2").render(book=book, marked=marked)


def pictures_shown(markdown: Path) -> set[Path]:
    """Find the pictures that a rulebook on the disk has in its own folder."""
    folder = markdown.with_name(f"{markdown.stem}_pictures")
    text = markdown.read_text("utf-8", "replace") if markdown.is_file() else ""
    return {picture for picture in folder.glob("*.svg") if f"{quote(folder.name)}/{picture.name})" in text}
