"""A rulebook as Markdown, HTML or PDF."""

from __future__ import annotations

import json
import re
import tempfile
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote

from rulec.book.document import Book, pictures_in
from rulec.files import MARK
from rulec.findings import printable
from rulec.templates import environment

MARKUP = re.compile(r"[\\`*_\[\]<>&|#~$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=\w):(?=//)|!$|(?<=www)\.|@")
BUNDLED = re.compile(r"[\x00-\u052f\u1e00-\u22ff]*")  # what Typst's own fonts have


def as_markdown(text: str) -> str:
    return MARKUP.sub(lambda match: f"\\{match.group()}", re.sub(r"\s+", " ", printable(text)))


def markdown_files(book: Book, name: str) -> dict[str, str]:
    """`NAME.md`, and its pictures in the folder `NAME`."""

    template = environment("book").get_template("book.md.j2")
    text = template.render(book=book, md=as_markdown, folder=quote(f"{name}_pictures"), mark=MARK)
    return {f"{name}.md": text, **{f"{name}_pictures/{file}": svg for file, svg in pictures_in(book).items()}}


def html(book: Book) -> str:
    return environment("book").get_template("book.html.j2").render(book=book, mark=MARK)


def pdf(book: Book) -> bytes:
    """The book reaches Typst as data, so none of its text can be taken for markup."""
    import typst

    data = json.dumps(asdict(book), ensure_ascii=False)
    source = environment("book").get_template("book.typ.j2").render(mark=MARK)
    with tempfile.TemporaryDirectory() as empty:
        (main := Path(empty, "book.typ")).write_text(source, encoding="utf-8")
        own_fonts = bool(BUNDLED.fullmatch(data))
        return typst.compile(str(main), root=empty, sys_inputs={"book": data}, ignore_system_fonts=own_fonts)
