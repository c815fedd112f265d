"""Work on other cores, alike on every system: nothing is forked, and the caller's script is not run again."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

MAX_WORKERS_ON_WINDOWS = 60  # it can wait on no more processes at once


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def process_pool(workers: int, prepare: Callable[..., object] = int, *arguments: object) -> Iterator[Executor]:
    """Start a pool whose workers each call `prepare` first.

    The workers end when the block does, or when this process does, however it ends.
    """
    import loky
    from loky.backend import get_context

    parent_pipe, own_end = get_context("loky").Pipe(duplex=False)
    workers = min(workers, MAX_WORKERS_ON_WINDOWS) if os.name == "nt" else workers
    pool = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(parent_pipe, prepare, arguments))
    with parent_pipe, own_end:
        try:
            with _ctrl_c_blocked():
                pool.submit(int)  # which starts the workers
            yield pool
        finally:
            pool.shutdown(kill_workers=True)  # a game may take minutes, and a user's bot for ever


def results(pool: Executor, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """Map as `pool.map` does, but cancel nothing when interrupted: loky prints a traceback for a cancelled task."""
    return (future.result() for future in [pool.submit(work, task) for task in tasks])


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl-C. A worker inherits the block, so it is safe until it has begun to ignore the signal."""
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if hasattr(signal, "pthread_sigmask") else None
    try:
        yield
    finally:
        if usual is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _start_worker(parent_pipe: Connection, prepare: Callable[..., object], arguments: tuple[object, ...]) -> None:
    def end_with_the_parent() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    prepare(*arguments)
