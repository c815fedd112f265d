"""House rules that the trainer writes, added to the game that they are for."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from rulec.findings import SpecError
from rulec.ir import rules as r
from rulec.irbuild import library
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.source import Source
from rulec.syntax import tree as t
from rulec.syntax.parser import parse

K = TypeVar("K")


class Drafts:
    """Drafts of the file at `path`, which builds on all of a game's files."""

    def __init__(self, stack: Stack, path: Path) -> None:
        self._stack = stack
        self._path = path
        self.name = str(path)
        self._needed = {self._name_of(file): file for file in (stack.variants[-1], *stack.added)}

    def _name_of(self, file: t.File) -> str:
        path = file.source.path or Path(file.source.name)
        namesake = self._path.with_name(path.name)  # which the bare name would mean
        if library.is_shipped(file.source) and (namesake == self._path or not namesake.is_file()):
            return path.stem
        try:
            return Path(os.path.relpath(path, self._path.resolve().parent)).as_posix()
        except ValueError:  # on another drive
            return path.as_posix()

    def head(self, title: str) -> list[str]:
        base, *used = (name if name.isidentifier() else _quoted(name) for name in self._needed)
        return [f"house rule {_quoted(title)}", f"amends {base}", *(f"use {name}" for name in used), ""]

    def game_with(self, text: str) -> Stack:
        stack = self._stack
        file = parse(Source(str(self._path), text))
        stack.finder.links |= {(file, name): used for name, used in self._needed.items()}
        game = stack.finder.stack(stack.variants[-1], [*stack.added, file])
        return replace(game, board=stack.board, settings=stack.settings)

    def is_free(self, name: str) -> bool:
        try:
            analyse(self.game_with("\n".join([*self.head("Trial"), f"rule {name} = 0", ""])))
        except SpecError:
            return False
        return True

    def sound_scores(self, columns: Sequence[Mapping[K, str]]) -> tuple[r.Rules, dict[K, list[r.Score]]]:
        """Check some scores, of which no two in a column are for one thing. Leave out those that make no sense here."""
        rejected: set[K] = set()
        while True:
            lines = self.head("Candidates")
            keys: dict[int, K] = {}
            for number, column in enumerate(columns):
                kept = {key: line for key, line in column.items() if key not in rejected}
                lines += [f"strategy candidates_for_training_{number}:"] * bool(kept)
                keys |= {len(lines) + at: key for at, key in enumerate(kept, 1)}
                lines += (f"    {line}" for line in kept.values())
            try:
                stack = self.game_with("\n".join([*lines, ""]))
                rules = analyse(stack)
            except SpecError as error:
                own = (x.span.line for x in error.findings if x.span.source.name == str(self._path))
                if not (more := {keys[line] for line in own if line in keys}):
                    raise
                rejected |= more
                continue
            found: dict[K, list[r.Score]] = {}
            for score in (score for strategy in rules.strategies.values() for score in strategy.scores):
                if score.span.source is stack.added[-1].source:
                    found.setdefault(keys[score.span.line], []).append(score)
            return rules, found


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
