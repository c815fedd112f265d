"""Where versions of a strategy in training play against a mixed field, on this computer or on a cluster."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Any, TypeAlias

from rulec import limits
from rulec.engine.dials import DialledGame, Dials
from rulec.engine.records import read_record, write_rules
from rulec.extras import needing
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.types import Number
from rulec.ir.walk import bare, rebuilt, walk
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.processes import cores
from rulec.runtime.batch import MEASURES, WINNERS, Batch
from rulec.runtime.errors import RuleError
from rulec.train.model import HEAVIEST, TRAINEE, WEIGHT

Trial: TypeAlias = tuple[Sequence[int], Sequence[Batch]]  # the dials, and the games to play with them
Outcome: TypeAlias = tuple[float, str]  # the share won, and the place of any rule error, after which all is lost
Submit: TypeAlias = Callable[[Trial], "Future[Outcome]"]
_building = Lock()


@contextmanager
def arena(stack: Stack, bots: Sequence[str], workers: int | None, scheduler: str | None) -> Iterator[Submit]:
    """Yield a function that starts a trial of the game's strategy in training."""
    if scheduler:
        with needing("cluster"):
            from rulec.lab.cluster import on_a_cluster
        with on_a_cluster(scheduler, _play_sent, (write_rules(stack), tuple(bots))) as (submit, _):
            yield lambda trial: submit([list(trial[0]), [list(batch) for batch in trial[1]]])
        return
    game = _built(stack, bots)
    pool = ThreadPoolExecutor(workers or cores())
    try:
        yield lambda trial: pool.submit(_play, game, *trial)
    finally:
        pool.shutdown(cancel_futures=True)


def wins_of(bot: str, batch: Batch, rows: Sequence[int]) -> float:
    """Count a bot's wins for each seat that it has."""
    won = sum(
        winners >> seat & 1
        for number, winners in enumerate(rows[WINNERS::MEASURES], batch.first)
        for seat, name in enumerate(batch.bots_in(number))
        if name == bot
    )
    return won / batch.bots.count(bot)


def _play(game: DialledGame, dials: Sequence[int], batches: Sequence[Batch]) -> Outcome:
    wins = 0.0
    place = ""
    numbers = array("q", dials)
    for batch in batches:
        try:
            wins += wins_of(TRAINEE, batch, game.play(batch, numbers))
        except RuleError as error:
            place = error.place
            break  # a game that never ends is slow to say so
    return wins / sum(batch.games for batch in batches), place


def _play_sent(parcel: tuple[Any, ...], trial: Sequence[Any]) -> Outcome:
    with _building:
        game = _built_from_text(parcel[0], tuple(parcel[1]))
    return _play(game, trial[0], [Batch(tuple(bots), *rest) for bots, *rest in trial[1]])


@lru_cache(maxsize=2)
def _built_from_text(rules: str, bots: tuple[str, ...]) -> DialledGame:
    return _built(read_record(rules).stack, bots)


def _built(stack: Stack, bots: Sequence[str]) -> DialledGame:
    rules = analyse(stack)
    strategy = rules.strategies[TRAINEE]
    uses = sum(isinstance(part, n.Call) and part.name == WEIGHT for part in walk(strategy))
    dials = Dials(uses, Number(-HEAVIEST, HEAVIEST))

    def dialled(node: Any) -> Any:
        if isinstance(node, n.Call) and node.name == WEIGHT and isinstance(at := bare(node.arguments[0]), n.Const):
            return dials.at(at.value)
        return rebuilt(node, dialled)

    with limits.deep_stack():
        trainee: r.Strategy = dialled(strategy)
    return DialledGame(replace(rules, strategies={**rules.strategies, TRAINEE: trainee}), dials, [*bots, TRAINEE])
