"""What is reported of games. Each quantity has a number for each game, or none where it does not apply."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from math import sqrt
from operator import mul
from typing import cast

from rulec.engine.shapes import shape_of
from rulec.intervals import student, wilson
from rulec.ir import rules as r
from rulec.ir.conventions import TURN
from rulec.ir.types import BOOL, Kind, core_of
from rulec.lab.plans import Plan
from rulec.runtime.batch import ENDED, MEASURES, ROUNDS, TURNS, WINNERS, Batch
from rulec.runtime.shapes import NO_NUMBER, spaced

Values = Sequence[int | None]


class Games:
    """A task's rows, by column."""

    def __init__(self, task: Batch, rows: array[int]) -> None:
        width = len(rows) // task.games
        self.task = task
        self.columns = [rows[at::width].tolist() for at in range(width)]
        self.numbers: Sequence[int] = range(task.first, task.first + task.games)

    @property
    def winners(self) -> list[int]:
        return self.columns[WINNERS]

    def grouped(self, by: Sequence[int]) -> tuple[Games, list[int]]:
        """Return one game for each seating and each set of values in some columns, and how many games are like it."""
        seats = len(self.task.bots)
        seatings = [number % seats for number in self.numbers] if self.task.rotate else [0] * len(self.numbers)
        alike = Counter(zip(seatings, *(self.columns[at] for at in by), strict=True))
        groups = copy(self)
        groups.numbers, *kept = map(list, zip(*alike, strict=True))
        groups.columns = [kept[by.index(at)] if at in by else [] for at in range(len(self.columns))]
        return groups, list(alike.values())

    def seats_of(self, bot: str) -> list[int]:
        """Return the seats that a bot has in each game, as a bit set."""
        task = self.task
        seats = len(self.task.bots)
        turns = [sum(1 << at for at, name in enumerate(task.bots_in(turn)) if name == bot) for turn in range(seats)]
        return [turns[number % seats] for number in self.numbers]


@dataclass(frozen=True)
class Quantity:
    group: str  # seats, bots, endings, length or measures
    name: str
    title: str
    is_share: bool
    of: Callable[[Games], Values]
    per: int = 1  # the seats that its number is spread over


@dataclass(frozen=True)
class Figure:
    """A mean, or a share of games, over the `games` to which it applies."""

    group: str
    name: str
    title: str
    is_share: bool
    games: int
    value: float | None
    low: float | None
    high: float | None


@dataclass
class Sums:
    """A quantity's running sums. They are whole numbers, so that they come out the same in any order."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, values: Values) -> None:
        known = cast(Sequence[int], values)
        try:
            self.total += sum(known)
        except TypeError:  # quicker than looking for a None first
            self.total += sum(known := [value for value in values if value is not None])
        self.count += len(known)
        self.squares += sum(map(mul, known, known))

    def add_groups(self, values: Values, sizes: Sequence[int]) -> None:
        for value, size in zip(values, sizes, strict=True):
            if value is not None:
                self.count += size
                self.total += size * value
                self.squares += size * value * value

    @property
    def variance(self) -> float:
        return (self.count * self.squares - self.total**2) / (self.count * (self.count - 1)) if self.count > 1 else 0

    def figure(self, quantity: Quantity) -> Figure:
        mean = self.total / self.count / quantity.per if self.count else None
        ends: tuple[float | None, float | None] = None, None
        if mean is not None and quantity.is_share:
            ends = wilson(mean, self.count)
        elif mean is not None and self.count > 1:
            margin = student(self.count) * sqrt(self.variance / self.count)
            ends = mean - margin, mean + margin
        return Figure(quantity.group, quantity.name, quantity.title, quantity.is_share, self.count, mean, *ends)


def quantities(plan: Plan) -> list[Quantity]:
    rules = plan.engine.ir
    bots = plan.batch.bots
    players = rules.seating.kind
    found = [
        Quantity("seats", players.members[at], shape_of(players).show(at), True, partial(_seat_won, at))
        for at in (*range(len(bots)), *range(rules.seating.seat_count, players.size))
    ]
    for bot in dict.fromkeys(bots) if len(set(bots)) > 1 else ():
        title = bot + f" (any of {bots.count(bot)})" * (bots.count(bot) > 1)
        found.append(Quantity("bots", bot, title, True, partial(_bot_won, bot)))
        found += [_per_seat(bot, bots.count(bot))] * (bots.count(bot) > 1)
    endings: dict[str, tuple[str, Callable[[Games], Values]]] = {
        "one_winner": ("One winner", lambda g: [w.bit_count() == 1 for w in g.winners]),
        "shared_win": ("A shared win", lambda g: [w.bit_count() > 1 for w in g.winners]),
        "drawn": ("A draw", lambda g: [e and not w for e, w in zip(g.columns[ENDED], g.winners, strict=True)]),
        "unfinished": (
            f"Unfinished after {plan.batch.max_rounds:,} rounds",
            lambda g: [1 - e for e in g.columns[ENDED]],
        ),
    }
    found += [Quantity("endings", name, title, True, of) for name, (title, of) in endings.items()]
    found.append(Quantity("length", "rounds", "Rounds in a game", False, lambda games: games.columns[ROUNDS]))
    found += [Quantity("length", "turns", "Turns in a game", False, lambda games: games.columns[TURNS])] * (
        TURN in (*rules.steps, *rules.phases)
    )
    return found + [each for at, m in enumerate(rules.measures, MEASURES) for each in _measured(m, at, players)]


def columns_of_shares(rules: r.Rules) -> list[int]:
    """List the columns from which all shares are worked out. They have few values."""
    types = (core_of(measure.value.type) for measure in rules.measures)
    return [ENDED, WINNERS, *(at for at, type_ in enumerate(types, MEASURES) if isinstance(type_, Kind))]


def _seat_won(at: int, games: Games) -> Values:
    return [won >> at & 1 for won in games.winners]


def _bot_won(bot: str, games: Games) -> Values:
    return [won & own > 0 for won, own in zip(games.winners, games.seats_of(bot), strict=True)]


def _per_seat(bot: str, seats: int) -> Quantity:
    def of(games: Games) -> Values:
        return [(won & own).bit_count() for won, own in zip(games.winners, games.seats_of(bot), strict=True)]

    return Quantity("bots", f"{bot}.each", f"{bot} (each)", True, of, seats)


def _measured(measure: r.Measure, column: int, players: Kind) -> Iterator[Quantity]:
    def as_taken(games: Games) -> Values:
        taken: list[int] = games.columns[column]
        return [None if x == NO_NUMBER else x for x in taken] if NO_NUMBER in taken else taken

    def went_on_to_win(games: Games) -> Values:
        rows = zip(games.columns[column], games.winners, games.columns[ENDED], strict=True)
        return [won >> player & 1 if ended and player != NO_NUMBER else None for player, won, ended in rows]

    def is_member(at: int, games: Games) -> Values:
        return [None if x == NO_NUMBER else x == at for x in games.columns[column]]

    kind = core_of(measure.value.type)
    title = measure.title or spaced(measure.name)
    if kind is players:
        yield Quantity("measures", measure.name, title, True, went_on_to_win)
    elif kind is BOOL or not isinstance(kind, Kind):
        yield Quantity("measures", measure.name, title, kind is BOOL, as_taken)
    else:
        for at, member in enumerate(kind.members):
            own = f"{title}: {shape_of(kind).show(at)}"
            yield Quantity("measures", f"{measure.name}.{member}", own, True, partial(is_member, at))
