"""Names from a spec as identifiers, and indentation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import count

QUALIFIERS = ("the", "other", "next", "further", "inner", "innermost")


class Namer:
    """Gives each key an identifier that nothing else has."""

    def __init__(self, taken: Iterable[str] = (), is_local: bool = False, any_script: bool = False) -> None:
        self.taken = set(taken)
        self.names: dict[Hashable, str] = {}
        self._is_local = is_local
        self._any_script = any_script

    def __call__(self, key: Hashable, wish: str) -> str:
        if key not in self.names:
            self.names[key] = name = next(
                x for x in alternatives(wish, self._is_local, self._any_script) if x not in self.taken
            )
            self.taken.add(name)
        return self.names[key]


def alternatives(wish: str, is_local: bool = False, any_script: bool = False) -> Iterator[str]:
    """Yield the names that something could have, best first. Constants are in capitals, so a local never is."""
    name = identifier(wish, any_script)
    name = name.lower() if is_local and name.isupper() else name
    yield name
    for word in QUALIFIERS:
        yield (
            f"{word.upper()}_{name}"
            if name.isupper()
            else f"{word.title()}{name}"
            if name[0].isupper()
            else f"{word}_{name}"
        )
    yield from (f"{name}_{number}" for number in count(2))


@lru_cache(maxsize=10_000)
def identifier(wish: str, any_script: bool = False) -> str:
    if any_script and not wish.isascii():
        as_python_reads_it = unicodedata.normalize("NFKC", wish)
        kept = "".join(c if f"a{c}".isidentifier() else "_" for c in as_python_reads_it)
        if (name := re.sub("_+", "_", kept).strip("_")[:80]).isidentifier():
            return name
    letters = "".join(c for c in unicodedata.normalize("NFKD", wish) if not unicodedata.combining(c))
    name = re.sub(r"[^A-Za-z0-9]+", "_", letters).strip("_")[:80]
    return name if name[:1].isalpha() else f"x{name}" if wish != "_" else "_"


def upper_snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper()


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]
