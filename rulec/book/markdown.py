"""A rulebook as Markdown."""

from __future__ import annotations

import re

from rulec.book.document import Book, Table
from rulec.templates import environment

MARKUP = re.compile(r"[\\`*_\[\]<>&|#~$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=\w):(?=//)")


def escaped(text: str) -> str:
    return MARKUP.sub(lambda match: f"\\{match.group()}", " ".join(text.split()))


def print_markdown(book: Book) -> str:
    template = environment("book").get_template("book.md.j2")
    return template.render(book=book, md=escaped, is_table=lambda block: isinstance(block, Table))
