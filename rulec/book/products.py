"""What `rulec build` writes for a game: its engine, with the prose as docstrings, and its rulebook."""

from __future__ import annotations

from rulec.book import prose
from rulec.book.compose import compose, rehearsed
from rulec.book.printers import markdown_files
from rulec.emit.python_module import module_name, print_python
from rulec.ir.rules import Rules
from rulec.lower.lowering import lower


def products(rules: Rules) -> dict[str, str]:
    rehearsal, name = rehearsed(rules), module_name(rules.name)
    engine = print_python(lower(rules), prose=prose.by_declaration(rehearsal))
    return {f"{name}.py": engine, **markdown_files(compose(rehearsal), name)}
