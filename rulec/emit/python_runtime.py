"""The modules of `rulec.runtime` as one text, for an engine that stands alone."""

from __future__ import annotations

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from rulec import runtime


def module_names() -> list[str]:
    return [f"{runtime.__name__}.{name}" for name in runtime.MODULES]


@cache
def top_level_names() -> frozenset[str]:
    return frozenset(name for module in module_names() for name in vars(import_module(module)))


@cache
def merged(also_imported: str) -> tuple[str, str]:
    """Return the imports that the modules need between them, and the rest of their text."""
    statements = ast.parse(also_imported).body
    parts = []
    for name in runtime.MODULES:
        source = Path(runtime.__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
        module = ast.parse(source)
        imports = [node for node in module.body if isinstance(node, ast.Import | ast.ImportFrom)]
        statements += imports
        heading = "".join(f"# {line}".rstrip() + "\n" for line in f"---- {ast.get_docstring(module)}".splitlines())
        rest = "\n".join(source.splitlines()[imports[-1].end_lineno :])
        parts.append(re.sub(r"\n{3,}", "\n\n\n", f"{heading}{rest}"))
    return _from_the_standard_library(statements), "\n\n\n".join(parts)


def _from_the_standard_library(imports: Iterable[ast.stmt]) -> str:
    names: defaultdict[str, set[str]] = defaultdict(set)  # under "" are the modules that are imported whole
    for node in imports:
        if isinstance(node, ast.Import):
            names[""].update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] in sys.stdlib_module_names:
            names[node.module or ""].update(alias.name for alias in node.names)
    del names["__future__"]
    lines = [f"import {name}" for name in sorted(names.pop(""))]
    return "\n".join(lines + [f"from {module} import {', '.join(sorted(names[module]))}" for module in sorted(names)])
