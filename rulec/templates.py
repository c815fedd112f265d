"""Jinja2, set up alike for every printer. Nothing is escaped here: each printer escapes for its own format."""

from functools import cache
from pathlib import Path

import jinja2


@cache
def environment(package: str) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / package / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
