"""What the static site's worker calls. Each function takes and returns JSON text."""

from __future__ import annotations

import gc
import json
import signal
import traceback
from types import FrameType

from rulec.workshop import jobs

CANCELLED = json.dumps({"cancelled": True})


def prepare() -> None:
    gc.set_threshold(100_000)  # compiling makes many small objects, and next to no cycles
    signal.signal(signal.SIGINT, _interrupt)


def _interrupt(_: int, frame: FrameType | None) -> None:
    """End a job that the page no longer wants, but not halfway through an import. The worker goes on asking."""
    files = [each.f_code.co_filename for each, _ in traceback.walk_stack(frame)] if frame else []
    if jobs.__file__ in files and not any("importlib" in name for name in files):
        raise KeyboardInterrupt


def job(name: str, asked: str) -> str:
    try:
        return json.dumps(jobs.answer(name, json.loads(asked)))
    except KeyboardInterrupt:
        return CANCELLED


def table_call(name: str, asked: str, games: str) -> str:
    from rulec.workshop.lone_table import answer

    return json.dumps(answer(name, json.loads(asked), games))
