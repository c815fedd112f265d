"""What `rulec build` writes for a game: its engine, with the prose as docstrings, and its rulebook."""

from __future__ import annotations

from rulec.book.compose import compose, runner_for
from rulec.book.printers import markdown_files
from rulec.book.transplanting import with_examples_transplanted
from rulec.emit.readable.module import print_standalone
from rulec.engine import filling
from rulec.engine.editions import packed
from rulec.ir.rules import Rules
from rulec.irbuild.loading import Stack


def products(stack: Stack, rules: Rules, name: str) -> dict[str, str]:
    runner = runner_for(rules)
    engine = print_standalone(rules, filling.by_declaration(runner), packed(stack))
    if (restated := with_examples_transplanted(stack, rules)) is not rules:
        runner = runner_for(restated)
    return {f"{name}.py": engine, **markdown_files(compose(runner), name)}
