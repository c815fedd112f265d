"""A rulebook or a kit as PDF. It reaches Typst as data, so none of its text can be taken for markup."""

from __future__ import annotations

import json
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import typst

from rulec.book.document import Book
from rulec.book.kit.gathering import Kit
from rulec.templates import environment

SIZES = (11, 10.5, 11.5, 10)  # of type, in the order that they are tried
FAIRLY_FULL = 0.35  # of a page


class Typeset(NamedTuple):
    pdf: bytes
    missing: str  # letters that no font has, which print as boxes


def typeset(book: Book) -> Typeset:
    data = json.dumps(asdict(book), ensure_ascii=False)
    source = environment("book").get_template("book.typ.j2").render()
    with tempfile.TemporaryDirectory() as empty:
        (main := Path(empty, "book.typ")).write_text(source, encoding="utf-8")
        lacking = _missing(Path(empty), data, own_fonts=True)
        own_fonts = not lacking

        def options(size: float) -> dict[str, Any]:
            return {"root": empty, "sys_inputs": {"book": data, "size": str(size)}, "ignore_system_fonts": own_fonts}

        emptiest: dict[float, float] = {}
        for size in SIZES:
            filled = json.loads(typst.query(str(main), "<filled>", field="value", **options(size)))
            emptiest[size] = min(filled, default=1)
            if emptiest[size] >= FAIRLY_FULL:
                break
        best = options(max(emptiest, key=emptiest.__getitem__))
        return Typeset(typst.compile(str(main), **best), _missing(Path(empty), lacking, own_fonts=False))


def typeset_kit(kit: Kit) -> Typeset:
    data = json.dumps(asdict(kit), ensure_ascii=False)
    source = environment("book").get_template("kit.typ.j2").render()
    with tempfile.TemporaryDirectory() as empty:
        (main := Path(empty, "kit.typ")).write_text(source, encoding="utf-8")
        lacking = _missing(Path(empty), data, own_fonts=True)
        options: dict[str, Any] = {"root": empty, "sys_inputs": {"kit": data}, "ignore_system_fonts": not lacking}
        pdf = typst.compile(str(main), **options)
        return Typeset(pdf, _missing(Path(empty), lacking, own_fonts=False))


def _missing(folder: Path, text: str, own_fonts: bool) -> str:
    """Find the letters that Typst's own fonts lack, or that all do. Only an archival standard makes it tell."""
    letters = "".join(sorted(letter for letter in set(text) if not letter.isascii() and letter.isprintable()))
    if not letters:
        return ""
    (main := folder / "letters.typ").write_text('#sys.inputs.letters.codepoints().join(" ")', encoding="utf-8")
    try:
        typst.compile(
            main,
            root=folder,
            sys_inputs={"letters": letters},
            pdf_standards="a-2b",
            timestamp=0,
            ignore_system_fonts=own_fonts,
        )
    except typst.TypstError as error:
        return "".join(letter for letter in letters if f'`"{letter}"`' in error.diagnostic)
    return ""
