"""Playing a plan's tasks on threads, processes or a cluster. Results come in order, wherever they were played."""

from __future__ import annotations

import os
import signal
from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import active_children, get_all_start_methods, get_context
from typing import Any

from rulec.extras import needing
from rulec.lab.plans import Plan
from rulec.runtime.batch import Batch

MOST_WORKERS = 256
Played = Generator[tuple[Batch, "array[int]"], None, None]


def played(plan: Plan, size: int, workers: int | None, scheduler: str | None) -> Played:
    if scheduler:
        with needing("cluster"):
            from rulec.lab.cluster import on_a_cluster
        with on_a_cluster(plan, scheduler) as (submit, ahead):
            yield from _in_order(submit, plan.tasks(size), ahead)
        return
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = max(1, min(workers or cores or 1, -(-plan.batch.games // size), MOST_WORKERS))
    if workers == 1:
        yield from ((task, plan.play(task)) for task in plan.tasks(size))
        return
    others = set(active_children())
    pool: Executor
    play: Callable[[Batch], array[int]]
    if (plan.engine.name == "native" and plan.is_all_compiled) or "fork" not in get_all_start_methods():
        pool, play = ThreadPoolExecutor(workers), plan.play  # C releases the interpreter's lock
    else:  # a forked worker has the plan already, and does not run the caller's script again
        pool, play = ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (plan,)), _play_in_worker
    try:
        yield from _in_order(lambda task: pool.submit(play, task), plan.tasks(size), lambda: 4 * workers)
    finally:
        for worker in set(active_children()) - others:  # a game may take minutes, and a user's bot for ever
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _in_order(
    submit: Callable[[Batch], Any], tasks: Iterable[Batch], ahead: Callable[[], int]
) -> Iterator[tuple[Batch, array[int]]]:
    """So the rule error that is raised is always the earliest game's, and memory does not grow with the games."""
    waiting: deque[tuple[Batch, Any]] = deque()
    for task in tasks:
        waiting.append((task, submit(task)))
        if len(waiting) > ahead():
            done, future = waiting.popleft()
            yield done, future.result()
    yield from ((done, future.result()) for done, future in waiting)


_worker_plan: list[Plan] = []


def _start_worker(plan: Plan) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_plan.append(plan)


def _play_in_worker(task: Batch) -> array[int]:
    return _worker_plan[0].play(task)
