"""Reading the books that `rulec book` writes."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pypdf
from support import run


def unlinked(markdown):
    return re.sub(r"(?<!!)\[([^]]+)\]\(#[^)]*\)", r"\1", markdown)


def book(*options, spec="classic"):
    assert run("book", spec, "-o", "book.md", *options).exit_code == 0
    return unlinked(Path("book.md").read_text())


def pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def picture(name):
    return ElementTree.parse(f"book_pictures/{name}.svg").getroot()


def words_in(svg):
    return [text.strip() for text in svg.itertext() if text.strip()]
