"""Doing one part of a check on another core while the rest goes on."""

from __future__ import annotations

import io
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from rulec.findings import Finding
from rulec.source import Source

Work = Callable[[], list[Finding]]


@contextmanager
def aside(work: Work, sources: Sequence[Source]) -> Iterator[Work]:
    """Gives a function that waits for the findings. Where no process can do it, that function does the work itself."""
    if not hasattr(os, "fork") or threading.active_count() > 1 or (os.cpu_count() or 1) < 2:
        yield work
        return
    numbers = {id(source): at for at, source in enumerate(sources)}

    class Packer(pickle.Pickler):
        def persistent_id(self, value: Any) -> int | None:  # places are compared by the identity of their source
            return numbers.get(id(value))

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, at: int) -> Source:
            return sources[at]

    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            with open(writing, "wb") as out:
                Packer(out).dump(work())
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:

        def result() -> list[Finding]:
            with suppress(EOFError, pickle.UnpicklingError):  # it failed, and will fail here with its own error
                return list(Unpacker(io.BytesIO(pipe.read())).load())
            return work()

        try:
            yield result
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
