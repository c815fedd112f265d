"""What `rulec build` writes for a game: its engine, with the prose as docstrings, and its rulebook."""

from __future__ import annotations

from pathlib import Path

from rulec.book import prose
from rulec.book.compose import compose
from rulec.book.markdown import print_markdown
from rulec.emit.python_module import module_name, print_python
from rulec.engine.rehearsal import Rehearsal
from rulec.ir.rules import Rules
from rulec.lower.lowering import lower


def products(rules: Rules) -> dict[str, str]:
    rehearsal, name = Rehearsal(rules), module_name(rules.name)
    return {
        f"{name}.py": print_python(lower(rules), prose=prose.by_declaration(rehearsal)),
        f"{name}.md": print_markdown(compose(rehearsal)),
    }


def is_generated(path: Path) -> bool:
    with path.open("rb") as file:
        return b"Compiled by rulec" in file.read(10_000)
