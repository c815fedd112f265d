"""A plan's games, played and summed up."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace

from rulec.lab.choices import Choice, choices_in
from rulec.lab.plans import Plan
from rulec.lab.quantities import Figure, Games, Sums, Values, columns_of_shares, quantities
from rulec.lab.stopping import Stop
from rulec.lab.workers import play_tasks
from rulec.runtime.batch import DIGEST, ROUNDS, TURNS
from rulec.runtime.shapes import WORD

Listener = Callable[[Games], None]


@dataclass(frozen=True)
class Simulation:
    title: str
    engine: str
    games: int
    players: list[str]
    bots: list[str]
    rotated: bool
    seed: int
    unfinished: int
    drawn: int
    wins: list[int]  # by seat
    side_wins: dict[str, int]
    bot_wins: dict[str, int]
    mean_rounds: float
    turns: int
    figures: list[Figure]
    games_by_rounds: dict[int, int]
    seconds: float
    digest: str
    interrupted: bool
    choices: list[Choice] = field(default_factory=list)


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.quantities = quantities(plan)
        self.sums = [Sums() for _ in self.quantities]
        self._columns_of_shares = columns_of_shares(plan.engine.ir)
        self._lengths: Counter[int] = Counter()
        self._digest = self._turns = 0
        self._start = time.perf_counter()

    def add(self, games: Games) -> None:
        groups, sizes = games.grouped(self._columns_of_shares)
        for quantity, sums in zip(self.quantities, self.sums, strict=True):
            if quantity.is_share:
                sums.add_groups(quantity.of(groups), sizes)
            else:
                sums.add(quantity.of(games))
        self._add_totals(games)

    def add_each(self, games: Games) -> list[Values]:
        """Add games one by one, which is slower, and return each quantity's value in each."""
        values = [quantity.of(games) for quantity in self.quantities]
        for sums, own in zip(self.sums, values, strict=True):
            sums.add(own)
        self._add_totals(games)
        return values

    def _add_totals(self, games: Games) -> None:
        self._lengths.update(games.columns[ROUNDS])
        self._digest = self._digest + sum(games.columns[DIGEST]) & WORD
        self._turns += sum(games.columns[TURNS])

    def result(self) -> Simulation:
        engine = self.plan.engine
        batch = self.plan.batch
        games = self._lengths.total()
        pairs = list(zip(self.quantities, self.sums, strict=True))

        def totals(group: str) -> dict[str, int]:
            return {
                quantity.name: sums.total for quantity, sums in pairs if quantity.group == group and quantity.per == 1
            }

        wins = list(totals("seats").items())
        seats = len(batch.bots)
        return Simulation(
            title=engine.ir.full_title
            + (f" on {engine.ir.board.title}" if engine.stack and engine.stack.board else ""),
            engine=engine.name,
            games=games,
            players=[name for name, _ in wins[:seats]],
            bots=list(batch.bots),
            rotated=batch.rotate,
            seed=batch.seed,
            unfinished=totals("endings")["unfinished"],
            drawn=totals("endings")["drawn"],
            wins=[count for _, count in wins[:seats]],
            side_wins=dict(wins[seats:]),
            bot_wins=totals("bots"),
            mean_rounds=totals("length")["rounds"] / max(1, games),
            turns=self._turns,
            figures=[sums.figure(quantity) for quantity, sums in pairs],
            games_by_rounds=dict(sorted(self._lengths.items())),
            seconds=time.perf_counter() - self._start,
            digest=f"{self._digest:016x}",
            interrupted=games < batch.games,
        )


def run(
    plan: Plan,
    workers: int | None,
    scheduler: str | None = None,
    listener: Listener | None = None,
    stop: Stop | None = None,
) -> Simulation:
    """Play a plan's games and sum them up. Once a stop is asked for, the result is of the games so far."""
    tally = Tally(plan)
    with closing(play_tasks(plan, plan.task_size, workers, scheduler)) as results:
        for result in (stop or Stop()).until_asked(results):
            tally.add(games := Games(*result))
            if listener:
                listener(games)
    return with_choices(tally.result(), plan)


def with_choices(result: Simulation, plan: Plan) -> Simulation:
    return result if result.interrupted else replace(result, choices=choices_in(plan))
