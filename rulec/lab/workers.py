"""Playing a plan's tasks on threads, processes or a cluster. Results come in order, wherever they were played."""

from __future__ import annotations

import time
from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress

from rulec.extras import needing
from rulec.lab import parcels
from rulec.lab.plans import Plan
from rulec.lab.stopping import WorkersLost
from rulec.processes import cores, process_pool
from rulec.runtime.batch import Batch

MAX_WORKERS = 256
LEAST_SECONDS_FOR_PROCESSES = 1.0  # seconds of play, below which starting workers takes longer than it saves
Played = Generator[tuple[Batch, "array[int]"], None, None]


def play_tasks(plan: Plan, size: int, workers: int | None, scheduler: str | None) -> Played:
    tasks = plan.tasks(size)
    count = -(-plan.batch.games // size)
    wanted = max(1, min(workers or cores(), count, MAX_WORKERS))
    if scheduler:
        with needing("cluster"):
            from rulec.lab.cluster import on_a_cluster
        with on_a_cluster(scheduler, parcels.play, parcels.for_any_computer(plan)) as (submit, ahead):
            yield from _in_order(submit, tasks, ahead)
    elif wanted > 1 and plan.engine.name == "native" and plan.is_all_compiled:
        yield from _on_threads(plan, tasks, wanted)
    else:
        if wanted > 1 and (workers or not plan.is_all_compiled):
            yield from _on_processes(plan, tasks, wanted)
        for done, task in enumerate(tasks, 1):
            start = time.perf_counter()
            rows = plan.play(task)
            is_long = (time.perf_counter() - start) * (count - done) > LEAST_SECONDS_FOR_PROCESSES
            yield task, rows
            if wanted > 1 and is_long and plan.is_all_compiled:
                yield from _on_processes(plan, tasks, wanted)


def _on_threads(plan: Plan, tasks: Iterator[Batch], workers: int) -> Played:
    """Play tasks on threads, which run side by side since C releases the interpreter's lock."""
    pool = ThreadPoolExecutor(workers)
    try:
        yield from _in_order(lambda task: pool.submit(plan.play, task), tasks, lambda: 4 * workers)
    finally:
        pool.shutdown(cancel_futures=True)


def _on_processes(plan: Plan, tasks: Iterator[Batch], workers: int) -> Played:
    """Play tasks in worker processes, or play none if the plan cannot be sent, as when a bot holds an open file."""
    parcel = None
    with suppress(Exception):
        parcel = parcels.for_this_computer(plan)
    if parcel:
        try:
            with process_pool(workers, parcels.keep, parcel) as pool:
                yield from _in_order(lambda task: pool.submit(parcels.play_kept, task), tasks, lambda: 4 * workers)
        except BrokenExecutor:
            raise WorkersLost("A worker has died, perhaps for want of memory") from None


def _in_order(
    submit: Callable[[Batch], Future[array[int]]], tasks: Iterable[Batch], ahead: Callable[[], int]
) -> Iterator[tuple[Batch, array[int]]]:
    """Submit tasks a few ahead, and yield their results in order.

    So the rule error that is raised is always the earliest game's, and memory does not grow with the games.
    """
    waiting: deque[tuple[Batch, Future[array[int]]]] = deque()
    for task in tasks:
        waiting.append((task, submit(task)))
        if len(waiting) > ahead():
            done, future = waiting.popleft()
            yield done, future.result()
    yield from ((done, future.result()) for done, future in waiting)
