"""Keeps the trees of files that rarely change, which saves a third of the time that a command takes to start."""

from __future__ import annotations

import hashlib
import pickle
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from rulec.files import cache_folder, write_atomically
from rulec.source import Source
from rulec.syntax import tree

HERE = Path(__file__).parent


def parsed(source: Source) -> tree.File:
    from rulec.syntax.parser import parse

    return parse(source)


@lru_cache(maxsize=64)
def remembered(source: Source) -> tree.File:
    folder = cache_folder()
    if folder is None:
        return parsed(source)
    makers = sorted([*HERE.glob("*.py"), *HERE.glob("*.lark"), HERE.parent / "source.py"])
    key = hashlib.sha256(repr((source, source.text, [path.stat().st_mtime_ns for path in makers])).encode()).digest()
    kept = folder / f"{Path(source.name).stem}.tree"
    with suppress(OSError, zlib.error):
        data = zlib.decompress(kept.read_bytes())  # this has a checksum, so damage is noticed
        if data.startswith(key):
            file: tree.File = pickle.loads(data[len(key) :])
            return file
    file = parsed(source)
    with suppress(OSError):
        write_atomically(kept, zlib.compress(key + pickle.dumps(file), 1))
    return file
