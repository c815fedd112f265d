"""Where versions of a strategy in training play against a mixed field, on this computer or on a cluster."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple, TypeAlias

from rulec import limits
from rulec.check.search.watch import with_first_hook
from rulec.engine.dials import DialledGame, Dials
from rulec.engine.records import read_record, write_rules
from rulec.extras import needing
from rulec.ir import build
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.build import number, test
from rulec.ir.conventions import PLAY_ROUND
from rulec.ir.operators import Operator
from rulec.ir.types import COUNT, Number
from rulec.ir.walk import bare, rebuilt, walk
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.lower import machine as m
from rulec.lower.together import one_at_a_time
from rulec.processes import cores
from rulec.runtime.batch import ENDED, MEASURES, WINNERS, Batch
from rulec.runtime.errors import RuleError
from rulec.source import BUILT_IN
from rulec.train.model import HEAVIEST, TRAINEE, WEIGHT


class Trial(NamedTuple):
    dials: Sequence[int]
    partners_dials: Sequence[int]  # for the other seats, at a table where all have the strategy in training
    tables: Sequence[Batch]


# The shares won and lost at each table, and the place of any rule error, after which nothing more is won.
Outcome: TypeAlias = tuple[list[tuple[float, float]], str]
Submit: TypeAlias = Callable[[Trial], "Future[Outcome]"]
_building = Lock()


@contextmanager
def arena(
    stack: Stack, bots: Sequence[str], max_moves: int, workers: int | None, scheduler: str | None
) -> Iterator[Submit]:
    """Yield a function that starts a trial of the game's strategy in training."""
    if scheduler:
        with needing("cluster"):
            from rulec.lab.cluster import on_a_cluster
        with on_a_cluster(scheduler, _play_sent, (write_rules(stack), tuple(bots), max_moves)) as (submit, _):
            yield lambda trial: submit([*map(list, trial[:2]), [list(batch) for batch in trial.tables]])
        return
    game = _built(stack, bots, max_moves)
    pool = ThreadPoolExecutor(workers or cores())
    try:
        yield lambda trial: pool.submit(_play, game, trial)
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


def _play(game: DialledGame, trial: Trial) -> Outcome:
    shares = [(0.0, 1.0)] * len(trial.tables)
    for at, batch in enumerate(trial.tables):
        try:
            wins, ended = (_against_itself if set(batch.bots) == {TRAINEE} else _against_others)(game, trial, batch)
        except RuleError as error:
            return shares, error.place
        shares[at] = wins / batch.games, (ended - wins) / batch.games
    return shares, ""


def _against_others(game: DialledGame, trial: Trial, batch: Batch) -> tuple[float, int]:
    rows = game.play(batch, array("q", trial.dials) * len(batch.bots))
    return wins_of(TRAINEE, batch, rows), sum(rows[ENDED::MEASURES])


def _against_itself(game: DialledGame, trial: Trial, batch: Batch) -> tuple[float, int]:
    own, partners = array("q", trial.dials), array("q", trial.partners_dials)
    seats = len(batch.bots)
    each = batch.games // seats
    wins = ended = 0
    for seat in range(seats):
        dials = partners * seat + own + partners * (seats - 1 - seat)
        rows = game.play(batch._replace(first=batch.first + seat * each, games=each), dials)
        wins += sum(winners >> seat & 1 for winners in rows[WINNERS::MEASURES])
        ended += sum(rows[ENDED::MEASURES])
    return wins, ended


def _play_sent(parcel: tuple[Any, ...], trial: Sequence[Any]) -> Outcome:
    with _building:
        game = _built_from_text(parcel[0], tuple(parcel[1]), parcel[2])
    return _play(game, Trial(trial[0], trial[1], [Batch(tuple(bots), *rest) for bots, *rest in trial[2]]))


@lru_cache(maxsize=2)
def _built_from_text(rules: str, bots: tuple[str, ...], max_moves: int) -> DialledGame:
    return _built(read_record(rules).stack, bots, max_moves)


def _built(stack: Stack, bots: Sequence[str], max_moves: int) -> DialledGame:
    rules = analyse(stack)
    strategy = rules.strategies[TRAINEE]
    calls = (part for part in walk(strategy) if isinstance(part, n.Call) and part.name == WEIGHT)
    dials = Dials(len(set(calls)), Number(-HEAVIEST, HEAVIEST), (rules.seating.kind,))

    def dialled(node: Any) -> Any:
        if isinstance(node, n.Call) and node.name == WEIGHT and isinstance(at := bare(node.arguments[0]), n.Const):
            return dials.at(at.value, rules.seating.me)
        return rebuilt(node, dialled)

    with limits.deep_stack():
        trainee: r.Strategy = dialled(strategy)
        rules = _impatient(replace(rules, strategies={**rules.strategies, TRAINEE: trainee}), max_moves)
    return DialledGame(rules, dials, [*bots, TRAINEE])


def _impatient(rules: r.Rules, max_moves: int) -> r.Rules:
    """Limit the moves in a round, and not their work, since many a version goes round in circles and each is dear."""
    rules = one_at_a_time(rules)
    moves = build.read(n.Field("moves in this round", (), COUNT, built_in=True))
    counting = (
        n.Assign(BUILT_IN, build.read(m.WORK), number(0)),
        n.Assign(BUILT_IN, moves, n.Op(BUILT_IN, COUNT, Operator.ADD, (moves, number(1)))),
        n.Expect(
            BUILT_IN, test(Operator.LESS, moves, number(max_moves)), build.text(BUILT_IN, "Too many moves"), "endless"
        ),
    )

    phases = {
        name: replace(
            phase, actions=tuple(replace(a, effect=with_first_hook(a.effect, counting)) for a in phase.actions)
        )
        for name, phase in rules.phases.items()
    }
    start = with_first_hook(rules.steps[PLAY_ROUND], (n.Assign(BUILT_IN, moves, number(0)),))
    return replace(
        rules, phases=phases, steps={**rules.steps, PLAY_ROUND: start}, scratch=(*rules.scratch, moves.field)
    )
