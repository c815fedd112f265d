"""Jinja2, set up alike for every printer. HTML and SVG are escaped here, and any other format by its printer."""

from functools import cache
from pathlib import Path

import jinja2

from rulec.files import BLANK_CHECKSUM, MARK, cache_folder


class _Cache(jinja2.FileSystemBytecodeCache):
    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except Exception:  # whatever is wrong with a cached copy, the template itself will do
            bucket.reset()


@cache
def environment(package: str) -> jinja2.Environment:
    made = jinja2.Environment(
        bytecode_cache=_Cache(str(folder)) if (folder := cache_folder()) else None,
        loader=jinja2.FileSystemLoader(Path(__file__).parent / package / "templates"),
        autoescape=jinja2.select_autoescape(["html.j2", "svg.j2"], default_for_string=False),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.globals.update(mark=MARK, seal=BLANK_CHECKSUM)
    return made
