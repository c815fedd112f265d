"""Tasks on a Dask cluster. The rules travel as text, so its workers need rulec but none of the user's files."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib.metadata import version
from math import inf
from typing import Any

from distributed import Client, KilledWorker

from rulec.lab import parcels
from rulec.lab.own_bots import BotError
from rulec.lab.stopping import WorkersLost
from rulec.runtime.errors import RuleError

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2


class ClusterError(ValueError):
    pass


@contextmanager
def on_a_cluster(
    address: str, play: Callable[[parcels.Parcel, Any], Any], parcel: parcels.Parcel
) -> Iterator[tuple[Callable[[Any], Any], Callable[[], int]]]:
    """Connect to a cluster, and yield two functions: one submits a task, and one says how many to keep submitted.

    A worker calls `play` with the parcel and a task. Dask plays a dead worker's tasks again.
    """
    client = _connected(address)
    counted = -inf
    threads = 0

    def ahead() -> int:
        nonlocal counted, threads
        if time.monotonic() > counted + RECOUNT_SECONDS:
            counted = time.monotonic()
            threads = sum(client.nthreads().values())
        return 8 * max(1, threads)

    try:
        if ahead() and not threads:
            print(f"Waiting for a worker. Start one with: dask worker {address}", file=sys.stderr)
        shared = client.submit(tuple, [version("rulec"), *parcel], pure=False)
        yield lambda task: client.submit(_play, play, shared, list(task), pure=False), ahead
    except (RuleError, BotError, ClusterError):
        raise
    except KilledWorker:
        raise WorkersLost("The same games have brought down several of the cluster's workers") from None
    except Exception as error:
        is_gone = isinstance(error, CancelledError | OSError) or client.status != "running"
        raise WorkersLost(
            f"The Dask scheduler at {address} is gone" if is_gone else _mismatch_message(address, error)
        ) from None
    finally:
        with suppress(Exception):
            client.close(timeout=CONNECT_SECONDS)


def _connected(address: str) -> Any:
    client: Any = Client.__new__(Client)
    try:
        client.__init__(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        client.status = "closed"  # or a half-made client would wait to be closed, and then print a traceback
        if isinstance(error, OSError | ValueError):
            raise ClusterError(f"No Dask scheduler answers at {address}: {error}") from None
        raise ClusterError(_mismatch_message(address, error)) from None
    return client


def _mismatch_message(address: str, error: Exception) -> str:
    return (
        f"The cluster at {address} cannot be used ({type(error).__name__}: {str(error)[:200]}). "
        f"It needs the same releases as this computer: rulec {version('rulec')} and Dask {version('distributed')}"
    )


def _play(play: Callable[[parcels.Parcel, Any], Any], job: tuple[Any, ...], task: list[Any]) -> Any:
    if job[0] != version("rulec"):
        raise ClusterError(f"A worker has rulec {version('rulec')}, and this computer has {job[0]}")
    return play(job[1:], task)
