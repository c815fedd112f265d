"""The course of a finished game, round by round. Its record is open to all by then, so a fog hides none of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rulec.play.display import Display
from rulec.play.match import Match
from rulec.play.progress.standing import board_totals, yardstick_of
from rulec.play.progress.yardstick import Figure
from rulec.runtime.rules import BaseState
from rulec.runtime.views import view_of

MOST_ROUNDS = 60  # of a longer game, every second or third is taken


class Course(NamedTuple):
    rounds: list[int]  # each figure is as its round ended. Round 0 is the set-up
    series: dict[str, dict[str, list[int]]]  # by what is counted, and then by side


def course_of(match: Match) -> Course:
    game = match.game
    assert game.over
    states = [*game.round_starts, game.position()[0]]
    rounds = sorted({*range(0, len(states), 1 + len(states) // MOST_ROUNDS), len(states) - 1})
    series: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(lambda: [0] * len(rounds)))
    for at, round_ in enumerate(rounds):
        for side, figure in _figures(match, states[round_]):
            series[figure.label][side][at] = figure.value
    changing = {
        label: dict(lines) for label, lines in series.items() if any(len({*each}) > 1 for each in lines.values())
    }
    return Course(rounds, changing)


def _figures(match: Match, state: BaseState) -> Iterator[tuple[str, Figure]]:
    """Yield each side's totals on the board, its income, and each of its numbers that everyone sees."""
    rules, engine, players = match.table_rules.rules, match.table_rules.engine, match.game.players
    on_the_map = match.table_rules.on_the_map
    unfogged = tuple(field._replace(seen_by=None) if field.name in on_the_map else field for field in engine.fields)
    view = view_of(engine._replace(fields=unfogged), state, 0)
    display = Display(rules, view, players)
    numbers = [each for each in rules.shown if each.kinds == (rules.seating.kind,) and not each.role]
    for side, measures in yardstick_of(match).measure(view, len(players), None).items():
        yield from ((side, figure) for figure in board_totals(rules, display, side, True)[:2])
        yield from ((side, figure) for figure in measures.incomes[:1] if figure.is_known)
        values = ((each.label, view.get(each.name, {}).get(side)) for each in numbers)
        yield from ((side, Figure(label, value)) for label, value in values if type(value) is int)
