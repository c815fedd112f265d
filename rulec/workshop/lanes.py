"""Jobs in a child process, which can be stopped at any moment. Run as a program, this module is that child."""

from __future__ import annotations

import asyncio
import gc
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from rulec.workshop import jobs
from rulec.workshop.project import Json

LONGEST_JOB = 150  # seconds. The page gives up sooner, but it may have been closed
GRACE = 1  # seconds in which a cancelled job may end by itself, which saves starting another child
LONGEST_ANSWER = 200_000_000


class Lane:
    """Does one job at a time."""

    def __init__(self) -> None:
        self._child: Process | None = None
        self._turn = asyncio.Lock()
        self._cancelled: dict[str, asyncio.Event] = {}  # for each job that is waiting or running, by its ticket

    async def answer(self, ticket: str, name: str, asked: Json, is_on_disk: bool) -> Json:
        cancelled = self._cancelled[ticket] = asyncio.Event()
        try:
            async with self._turn:
                if cancelled.is_set():
                    return {"cancelled": True}
                return await self._run(json.dumps([name, asked, is_on_disk]), cancelled)
        finally:
            self._cancelled.pop(ticket, None)

    def cancel(self, ticket: str) -> None:
        if cancelled := self._cancelled.get(ticket):
            asyncio.get_running_loop().call_later(GRACE, cancelled.set)

    async def _run(self, request: str, cancelled: asyncio.Event) -> Json:
        if not self._child or self._child.returncode is not None:
            command = sys.executable, "-P", "-m", __name__
            self._child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=LONGEST_ANSWER)
        child = self._child
        assert child.stdin and child.stdout
        child.stdin.write(request.encode() + b"\n")
        reading, stopping = asyncio.ensure_future(child.stdout.readline()), asyncio.ensure_future(cancelled.wait())
        line = b""
        try:
            await asyncio.wait((reading, stopping), timeout=LONGEST_JOB, return_when=asyncio.FIRST_COMPLETED)
            line = reading.result() if reading.done() else b""
        finally:
            reading.cancel()
            stopping.cancel()
            if not line:
                self._child = None
                with suppress(ProcessLookupError):
                    child.kill()
        if line:
            answered: Json = json.loads(line)
            return answered
        await child.wait()
        return {"cancelled": True} if cancelled.is_set() else {"problem": "This could not be finished, and was stopped"}


def main() -> None:
    """Answer each line of standard input, until the server goes."""
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    gc.set_threshold(100_000)  # compiling makes many small objects, and next to no cycles
    for line in sys.stdin:
        try:
            print(json.dumps(jobs.answer(*json.loads(line))), flush=True)
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
