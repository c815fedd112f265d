"""How a written strategy fares on seeds that it was not trained on."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from rulec.engine.dials import DialledGame, Dials
from rulec.intervals import wilson
from rulec.ir import rules as r
from rulec.processes import cores
from rulec.runtime.batch import MEASURES, WINNERS, Batch
from rulec.runtime.rules import MAX_ROUNDS
from rulec.train.arena import wins_of


@dataclass(frozen=True)
class Record:
    """Of one seat against others that all have one strategy, with the seats rotated."""

    against: str
    games: int
    wins: int
    win_rate: float
    low: float
    high: float
    fair_share: float  # more than one seat's where wins are shared


def records_of(rules: r.Rules, bot: str, rivals: Sequence[str], players: int, seed: int, games: int) -> list[Record]:
    game = DialledGame(rules, Dials(0), [bot, *rivals], hurried=True)
    games -= games % players
    records = []
    with ThreadPoolExecutor(cores()) as pool:
        for rival in rivals:
            whole = Batch((bot, *[rival] * (players - 1)), seed, 0, games, MAX_ROUNDS, False, True)
            parts = (whole._replace(first=first, games=players) for first in range(0, games, players))
            rows = [number for part in pool.map(lambda batch: game.play(batch, array("q")), parts) for number in part]
            wins = round(wins_of(bot, whole, rows))
            winners = sum((each & (1 << players) - 1).bit_count() for each in rows[WINNERS::MEASURES])
            fair_share = max(1, winners / games) / players
            records.append(Record(rival, games, wins, wins / games, *wilson(wins / games, games), fair_share))
    return records
