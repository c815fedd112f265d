"""SVG templates and text measurement, which all the drawings share."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from rulec.findings import printable
from rulec.templates import environment

FONTS = "Libertinus Serif, Times New Roman, Liberation Serif, Times, serif"


def render_svg(template: str, **values: object) -> str:
    return environment("book").get_template(f"{template}.svg.j2").render(**values, fonts=FONTS)


def width_of(text: str, size: float) -> float:
    """Estimate the width of a text generously, since the reader's font is not known."""
    wide = sum(1.05 if unicodedata.east_asian_width(c) in "WF" else 0.72 if c.isupper() else 0.52 for c in text)
    return wide * size


def wrapped(text: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in printable(text).split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        elif width_of(word, size) > 1.5 * width:
            lines += re.split(r"(?<=\w{3}[-/])(?=\w{3})", word)
        else:
            lines.append(word)
    return lines or [""]


def fitted(paragraphs: Sequence[str], largest: float, width: float, height: float) -> tuple[float, list[str]]:
    """Find the largest type in which paragraphs fit a box, and their lines, with an empty one between paragraphs."""
    size = largest
    while True:
        lines = [line for paragraph in paragraphs for line in ("", *wrapped(paragraph, size, width))][1:]
        if size <= 1 or (1.15 * size * len(lines) <= height and all(width_of(line, size) <= width for line in lines)):
            return size, lines
        size -= 0.5
