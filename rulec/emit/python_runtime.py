"""The modules of `rulec.runtime` as one text, for an engine that stands alone."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from rulec import runtime

IMPORT = re.compile(r"^(?:from (\S+) )?import (.+)\n", re.MULTILINE)
DOCSTRING = re.compile(r'\A"""(.*?)"""\n', re.DOTALL)


def module_names() -> list[str]:
    return [f"{runtime.__name__}.{name}" for name in runtime.MODULES]


@cache
def top_level_names() -> frozenset[str]:
    return frozenset(name for module in module_names() for name in vars(import_module(module)))


@cache
def merged(also_imported: str) -> tuple[str, str]:
    """The imports that the modules need between them, and the rest of their text."""
    sources = [Path(runtime.__file__).with_name(f"{name}.py").read_text(encoding="utf-8") for name in runtime.MODULES]
    parts = []
    for source in sources:
        text = DOCSTRING.sub(lambda match: _as_comment(match.group(1)), IMPORT.sub("", source))
        parts.append(re.sub(r"\n{3,}", "\n\n\n", text).strip())
    return _imports([*sources, also_imported]), "\n\n\n".join(parts)


def _as_comment(docstring: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in docstring.strip().splitlines())


def _imports(sources: Iterable[str]) -> str:
    names: defaultdict[str, set[str]] = defaultdict(set)
    for source in sources:
        for module, imported in IMPORT.findall(source):
            if module != "__future__" and (module or imported).split(".")[0] in sys.stdlib_module_names:
                names[module].update(imported.split(", "))
    lines = [f"import {name}" for name in sorted(names.pop("", ()))]
    return "\n".join(lines + [f"from {module} import {', '.join(sorted(names[module]))}" for module in sorted(names)])
