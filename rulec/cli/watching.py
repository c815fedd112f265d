"""Doing something again whenever a game's files are saved."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from rulec.cli.common import Request, note
from rulec.files import modified_time
from rulec.findings import SpecError

POLL_SECONDS = 0.2


def watching(request: Request, folders: Sequence[Path], work: Callable[[], list[str]]) -> list[str]:
    """Run `work` again whenever a file of the game is saved, until Ctrl-C, and return its last result."""
    from rulec.irbuild import loading

    given = [name for name in (request.spec, *request.house_rules, request.map) if name]
    paths = {Path(name + suffix) for name in given for suffix in ("", ".risk")}
    result = list[str]()

    def times() -> dict[Path, int]:
        places = (*folders, *(Path(name).parent for name in given))
        beside = {path for place in places for kind in ("*.risk", "*.cards") for path in place.glob(kind)}
        return {path: modified_time(path) for path in paths | beside}

    with suppress(KeyboardInterrupt):
        while True:
            finder = loading.SpecFinder()
            with suppress(SpecError):
                loading.load(request.spec, request.house_rules, request.settings, request.map, finder)
            paths |= finder.wanted
            seen = times()
            with suppress(SystemExit):
                result = work()
            note(f"\nChecked at {time.strftime('%H:%M:%S')}. Watching for changes; Ctrl-C stops.\n")
            while times() == seen:
                time.sleep(POLL_SECONDS)
    return result
