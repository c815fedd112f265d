"""Keeps what Z3 has answered. An edit leaves most questions as they were, and then Z3 need not even be loaded."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from rulec.files import cache_folder, modified_time

MOST_KEPT = 5_000
TERM = re.compile(r"\bt\d+\b")


class Verdicts:
    """Each is the name of an empty file, and so cannot be half written."""

    def __init__(self) -> None:
        cache = cache_folder()
        self._folder = cache / "verdicts" if cache else None
        solver = find_spec("z3")
        self._solver = modified_time(Path(solver.origin)) if solver and solver.origin else 0
        self._known: dict[str, str] = {}
        with suppress(OSError):
            names = os.listdir(self._folder) if self._folder else []
            self._known = {key: verdict for key, _, verdict in (name.partition(".") for name in names)}
            if self._folder and len(names) > MOST_KEPT:
                shutil.rmtree(self._folder)

    def key(self, question: str) -> str:
        """Name a question, whatever numbers its terms happen to have."""
        numbers: dict[str, int] = {}
        plain = TERM.sub(lambda found: f"t{numbers.setdefault(found[0], len(numbers))}", question)
        return hashlib.sha256(f"{self._solver} {plain}".encode()).hexdigest()[:32]

    def can_hold(self, key: str) -> bool | None:
        return {"sat": True, "unsat": False}.get(self._known.get(key, ""))

    def keep(self, key: str, can_hold: bool) -> None:
        self._known[key] = "sat" if can_hold else "unsat"
        with suppress(OSError):
            if self._folder:
                self._folder.mkdir(exist_ok=True)
                (self._folder / f"{key}.{self._known[key]}").touch()
