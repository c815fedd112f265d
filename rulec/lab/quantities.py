"""What is reported of games. Each quantity has a number for each game, or none where it does not apply."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from operator import mul

from rulec.engine.shapes import shape_of
from rulec.intervals import student, wilson
from rulec.ir import rules as r
from rulec.ir.types import BOOL, Kind, core_of
from rulec.lab.plans import Plan
from rulec.runtime.batch import ENDED, MEASURES, ROUNDS, TURNS, WINNERS, Batch
from rulec.runtime.shapes import NO_NUMBER, spaced

Values = Sequence[int | None]


class Games:
    """A task's rows, by column."""

    def __init__(self, task: Batch, rows: array[int]) -> None:
        width = len(rows) // task.games
        self.task, self.columns = task, [rows[at::width].tolist() for at in range(width)]
        self.winners: list[int] = self.columns[WINNERS]

    def seats_of(self, bot: str) -> list[int]:
        """In each game, as a set."""
        task, seats = self.task, len(self.task.bots)
        turns = [sum(1 << at for at, name in enumerate(task.bots_in(turn)) if name == bot) for turn in range(seats)]
        return [turns[number % seats] for number in range(task.first, task.first + task.games)]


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
    """Whole numbers, so that they come out the same in any order."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, values: Values) -> None:
        known: Sequence[int] = [v for v in values if v is not None] if None in values else values  # type: ignore[assignment]
        self.count += len(known)
        self.total += sum(known)
        self.squares += sum(map(mul, known, known))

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
    rules, bots = plan.engine.ir, plan.batch.bots
    players = rules.seating.kind
    found = [
        _wins("seats", players.members[at], shape_of(players).show(at), lambda g, at=at: [1 << at] * g.task.games)
        for at in (*range(len(bots)), *range(rules.seating.seat_count, players.size))
    ]
    for bot in dict.fromkeys(bots) if len(set(bots)) > 1 else ():
        title = bot + f" (any of {bots.count(bot)})" * (bots.count(bot) > 1)
        found.append(_wins("bots", bot, title, lambda games, bot=bot: games.seats_of(bot)))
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
        r.TURN in (*rules.steps, *rules.phases)
    )
    return found + [each for at, m in enumerate(rules.measures, MEASURES) for each in _measured(m, at, players)]


def _wins(group: str, name: str, title: str, seats: Callable[..., list[int]]) -> Quantity:
    return Quantity(group, name, title, True, lambda g: [w & s > 0 for w, s in zip(g.winners, seats(g), strict=True)])


def _per_seat(bot: str, seats: int) -> Quantity:
    def of(games: Games) -> Values:
        return [(won & own).bit_count() for won, own in zip(games.winners, games.seats_of(bot), strict=True)]

    return Quantity("bots", f"{bot}.each", f"{bot} (each)", True, of, seats)


def _measured(measure: r.Measure, column: int, players: Kind) -> Iterator[Quantity]:
    def quantity(name: str, title: str, is_share: bool, value: Callable[[int, int], int]) -> Quantity:
        def of(games: Games) -> Values:
            rows = zip(games.columns[column], games.winners, games.columns[ENDED], strict=True)
            return [
                None if x == NO_NUMBER or (kind is players and not ended) else value(x, won) for x, won, ended in rows
            ]

        return Quantity("measures", name, title or spaced(name), is_share, of)

    kind = core_of(measure.value.type)
    if kind is players:
        yield quantity(measure.name, measure.title, True, lambda player, winners: winners >> player & 1)
    elif kind is BOOL or not isinstance(kind, Kind):
        yield quantity(measure.name, measure.title, kind is BOOL, lambda taken, _: taken)
    else:
        for at, member in enumerate(kind.members):
            title = f"{measure.title}: {shape_of(kind).show(at)}"
            yield quantity(f"{measure.name}.{member}", title, True, lambda taken, _, at=at: taken == at)  # type: ignore[misc]
