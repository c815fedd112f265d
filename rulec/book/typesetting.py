"""A rulebook as PDF. It reaches Typst as data, so none of its text can be taken for markup."""

from __future__ import annotations

import json
import re
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import typst

from rulec.book.document import Book
from rulec.files import MARK
from rulec.templates import environment

BUNDLED = re.compile(r"[\x00-\u052f\u1e00-\u22ff]*")  # what Typst's own fonts have
SIZES = (11, 10.5, 11.5, 10)  # of type, in the order that they are tried
FAIRLY_FULL = 0.35  # of a page


class Typeset(NamedTuple):
    pdf: bytes
    missing: str  # letters that no font has, which print as boxes


def typeset(book: Book) -> Typeset:
    data = json.dumps(asdict(book), ensure_ascii=False)
    source = environment("book").get_template("book.typ.j2").render(mark=MARK)
    with tempfile.TemporaryDirectory() as empty:
        (main := Path(empty, "book.typ")).write_text(source, encoding="utf-8")
        own_fonts = bool(BUNDLED.fullmatch(data))

        def options(size: float) -> dict[str, Any]:
            return {"root": empty, "sys_inputs": {"book": data, "size": str(size)}, "ignore_system_fonts": own_fonts}

        emptiest: dict[float, float] = {}
        for size in SIZES:
            filled = json.loads(typst.query(str(main), "<filled>", field="value", **options(size)))
            emptiest[size] = min(filled, default=1)
            if emptiest[size] >= FAIRLY_FULL:
                break
        best = options(max(emptiest, key=emptiest.__getitem__))
        return Typeset(typst.compile(str(main), **best), "" if own_fonts else _missing(Path(empty), data))


def _missing(folder: Path, text: str) -> str:
    """Typst tells of them only when it is held to an archival standard."""
    letters = "".join(sorted(letter for letter in set(BUNDLED.sub("", text)) if letter.isprintable()))
    (main := folder / "letters.typ").write_text('#sys.inputs.letters.codepoints().join(" ")', encoding="utf-8")
    try:
        typst.compile(main, root=folder, sys_inputs={"letters": letters}, pdf_standards="a-2b", timestamp=0)
    except typst.TypstError as error:
        return "".join(letter for letter in letters if f'`"{letter}"`' in error.diagnostic)
    return ""
