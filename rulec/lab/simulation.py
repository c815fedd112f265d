"""A batch of bot games, spread over workers."""

from __future__ import annotations

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_all_start_methods, get_context

from rulec.engine.engine import Engine
from rulec.engine.python import execute
from rulec.runtime.batch import Batch, Tally, play_batch
from rulec.runtime.rules import Rules

GAMES_PER_TASK = {"native": 250, "python": 8}  # small enough for progress and Ctrl-C to answer quickly
MOST_WORKERS = 256


@dataclass(frozen=True)
class Simulation:
    engine: str
    games: int
    players: list[str]
    bots: list[str]
    seed: int
    unfinished: int
    drawn: int
    wins: list[int]  # by seat
    side_wins: dict[str, int]
    mean_rounds: float
    turns: int
    seconds: float
    digest: str


def plan(
    engine: Engine,
    games: int,
    players: int | None,
    seed: int,
    bots: str | Iterable[str],
    max_rounds: int,
    check_invariants: bool,
) -> Batch:
    """One bot plays every seat; several take a seat each. Raises ValueError for what the game cannot do."""
    rules = engine.RULES
    bots = bots.replace(",", " ").split() if isinstance(bots, str) else list(bots)
    if players is None:
        players = len(bots) if len(bots) > 1 else rules.default_players
    rules.check_players(players)
    seated = bots if len(bots) > 1 else (bots or [rules.default_strategy]) * players
    for name in seated:
        rules.check_strategy(name)
    if len(seated) != players:
        raise ValueError(f"Name one bot for all seats, or one for each of the {players}")
    if games < 1 or max_rounds < 1:
        raise ValueError("There must be at least one game, and at least one round")
    return Batch(tuple(seated), seed, 0, games, max_rounds, check_invariants)


def run(engine: Engine, batch: Batch, workers: int | None, progress: Callable[[int], None] | None = None) -> Simulation:
    engine.play(batch._replace(games=0))  # so that the time is of play alone
    start, rules, size = time.perf_counter(), engine.RULES, GAMES_PER_TASK[engine.name]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = max(1, min(workers or cores or 1, -(-batch.games // size), MOST_WORKERS))
    tasks = (batch._replace(first=first, games=min(size, batch.games - first)) for first in range(0, batch.games, size))
    total = Tally(0, 0, 0, 0, 0, 0, [0] * len(rules.player.members))
    for tally in map(engine.play, tasks) if workers == 1 else _in_parallel(engine, tasks, workers):
        total = total.plus(tally)
        if progress:
            progress(total.games)
    names, seats = rules.player.members, len(batch.bots)
    return Simulation(
        engine=engine.name,
        games=total.games,
        players=list(names[:seats]),
        bots=list(batch.bots),
        seed=batch.seed,
        unfinished=total.unfinished,
        drawn=total.drawn,
        wins=list(total.wins[:seats]),
        side_wins=dict(zip(names[rules.seat_count :], total.wins[rules.seat_count :], strict=True)),
        mean_rounds=total.rounds / total.games,
        turns=total.turns,
        seconds=time.perf_counter() - start,
        digest=f"{total.digest:016x}",
    )


def _in_parallel(engine: Engine, tasks: Iterator[Batch], workers: int) -> Iterator[Tally]:
    """Results come in order, so the rule error that is raised is always the earliest game's."""
    pool: Executor
    if engine.name == "native":  # C releases the interpreter's lock
        pool, play = ThreadPoolExecutor(workers), engine.play
    else:  # a forked worker does not run the caller's script again
        context = get_context("fork" if "fork" in get_all_start_methods() else None)
        pool, play = ProcessPoolExecutor(workers, context, _start_worker, (engine.batch_source,)), _play_in_worker
    waiting: deque[Future[Tally]] = deque()
    try:
        for task in tasks:
            waiting.append(pool.submit(play, task))
            if len(waiting) > 3 * workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        pool.shutdown(cancel_futures=True)


_worker_rules: list[Rules] = []


def _start_worker(source: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_rules.append(execute(source).RULES)


def _play_in_worker(batch: Batch) -> Tally:
    return play_batch(_worker_rules[0], batch)
