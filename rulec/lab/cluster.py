"""Tasks on a Dask cluster. The rules travel as text, so its workers need rulec but none of the user's files."""

from __future__ import annotations

import sys
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.metadata import version
from threading import Lock
from typing import Any

import cloudpickle
from distributed import Client, KilledWorker

from rulec.engine.engine import Engine
from rulec.engine.records import read_record, write_rules
from rulec.ir.analysis import analyse
from rulec.lab.plans import Plan
from rulec.runtime.batch import Batch

CONNECT_SECONDS, RECOUNT_SECONDS = 10, 2
_compiling = Lock()


class ClusterError(ValueError):
    pass


@contextmanager
def on_a_cluster(plan: Plan, address: str) -> Iterator[tuple[Callable[[Batch], Any], Callable[[], int]]]:
    """A way to submit a task, and how many to keep submitted. Dask plays a dead worker's tasks again."""
    assert plan.engine.stack
    rules = write_rules(plan.engine.stack)
    try:
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ClusterError(f"No Dask scheduler answers at {address}: {error}") from None
    counted, threads = time.monotonic(), sum(client.nthreads().values())
    if not threads:
        print(f"Waiting for a worker. Start one with: dask worker {address}", file=sys.stderr)

    def ahead() -> int:
        nonlocal counted, threads
        if time.monotonic() > counted + RECOUNT_SECONDS:
            counted, threads = time.monotonic(), sum(client.nthreads().values())
        return 8 * max(1, threads)

    with client:
        shared = client.submit(
            tuple, [version("rulec"), rules, tuple(plan.batch), cloudpickle.dumps(plan.classes)], pure=False
        )
        try:
            yield lambda task: client.submit(_play, shared, list(task), pure=False), ahead
        except KilledWorker:
            raise ClusterError("The same games have brought down several of the cluster's workers") from None


def _play(job: tuple[Any, ...], task: list[Any]) -> array[int]:
    with _compiling:
        plan = _plan(*job)
    return plan.play(Batch(*task))


@lru_cache(maxsize=4)
def _plan(wanted: str, rules: str, batch: tuple[Any, ...], classes: bytes) -> Plan:
    if wanted != version("rulec"):
        raise ClusterError(f"A worker has rulec {version('rulec')}, and this computer has {wanted}")
    plan = Plan(Engine(analyse(read_record(rules).stack)), Batch(*batch), cloudpickle.loads(classes))
    plan.play(plan.batch._replace(games=0))
    return plan
