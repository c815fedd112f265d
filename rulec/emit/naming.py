"""Names from a spec as identifiers, and indentation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Hashable, Iterable
from functools import lru_cache


class Namer:
    """Gives each key an identifier that nothing else has."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)
        self.names: dict[Hashable, str] = {}

    def __call__(self, key: Hashable, wish: str) -> str:
        if key not in self.names:
            stem = name = identifier(wish)
            suffix = 1
            while name in self.taken:
                name = f"{stem}_{suffix if suffix > 1 else ''}"
                suffix += 1
            self.taken.add(name)
            self.names[key] = name
        return self.names[key]


@lru_cache(maxsize=10_000)
def identifier(wish: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", wish) if not unicodedata.combining(c))
    name = re.sub(r"[^A-Za-z0-9]+", "_", letters).strip("_")[:80]
    return name if name[:1].isalpha() else f"x{name}" if wish != "_" else "_"


def upper_snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper()


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]
