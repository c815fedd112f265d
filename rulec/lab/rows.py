"""A row of CSV for each game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from rulec.engine.shapes import shape_of
from rulec.ir.rules import Rules
from rulec.ir.types import core_of
from rulec.lab.plans import Plan
from rulec.lab.quantities import Games
from rulec.runtime.batch import MEASURES
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import NO_NUMBER

FIXED = ("game", "bots", "finished", "winners", "winning_bots", "rounds", "turns")


def looks_own(rules: Rules, path: Path) -> bool:
    """Return whether a file with no checksum has this game's columns and a well-formed row for each game, in order."""
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        first = file.readline(100_000).removesuffix("\n").split(",")
        if first != headings(rules):
            return False
        row = re.compile(r"(\d+),[\w' ]+,[01],[\w ]*,[\w' ]*,\d+,\d+" + r",[^,\r]*" * (len(first) - len(FIXED)) + "\n")
        return all((found := row.fullmatch(line)) and found[1] == str(number) for number, line in enumerate(file))


def headings(rules: Rules) -> list[str]:
    return [*FIXED, *("measure_" * (measure.name in FIXED) + measure.name for measure in rules.measures)]


def rows(plan: Plan, games: Games) -> Iterator[list[object]]:
    """Yield a row for each game. Its text is all names, which cannot start a formula in a spreadsheet."""
    players = plan.engine.ir.seating.kind.members
    shapes = [shape_of(core_of(measure.value.type)) for measure in plan.engine.ir.measures]
    for number, row in enumerate(zip(*games.columns, strict=True), games.task.first):
        ended, rounds, turns, winners, _ = row[:MEASURES]
        bots = games.task.bots_in(number)
        won = members_of(winners)
        values = ("" if v == NO_NUMBER else shape.export(v) for shape, v in zip(shapes, row[MEASURES:], strict=True))
        names = " ".join(players[at] for at in won), " ".join(bots[at] for at in won if at < len(bots))
        yield [
            number,
            " ".join(bots),
            ended,
            *names,
            rounds,
            turns,
            *(int(v) if v in (True, False) else v for v in values),
        ]
