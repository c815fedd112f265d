"""The odds of battles under the rules, beside those of the base game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import product

from rulec.book import printers
from rulec.book.document import Block, Book, Heading, Table, paragraph
from rulec.findings import listed
from rulec.ir.rules import Rules
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import Stack
from rulec.odds.battles import Battles, Case, Found, Odds, percentage
from rulec.odds.omissions import omissions
from rulec.runtime.shapes import spaced
from rulec.source import Source
from rulec.workshop.code_marks import with_code_marked
from rulec.workshop.project import Json, Project, opened

ATTACKERS = (1, 2, 3, 4, 5, 6, 8, 10)
DEFENDERS = (1, 2, 3, 5, 8)
LARGEST_SIDE = 300
EFFORT = 0.3


def odds(project: Project, asked: Json) -> Json:
    stack, rules = opened(project)
    case = _size(asked, "attack"), _size(asked, "defend")
    battles, now = _worked_out(rules, case)
    base, before = _of_the_base(stack, case)
    blocks: list[Block] = [paragraph(f"{each.finding.message}.") for each in omissions(rules, battles.staging)]
    games = [(base, before[case])] if before else []
    blocks += [Heading(f"{case[0]} attacking {case[1]}"), _one_battle([*games, ("These rules", now[case])])]
    blocks += [Heading("The attacker's chance to win"), _grid(now, before, base)]
    blocks += map(paragraph, _remarks(battles, now))
    book = Book("The odds", f"Battles in {rules.full_title}, fought to the end.", tuple(blocks), ())
    command = project.command("odds", "--attack", str(case[0]), "--defend", str(case[1]))
    page = with_code_marked(printers.html(book))
    return {"html": page, "more": ["For every outcome, and a battle's own settings", command]}


def _size(asked: Json, side: str) -> int:
    if type(size := asked.get(side)) is not int or not 1 <= size <= LARGEST_SIDE:
        raise ValueError(f"Each side has a whole number of pieces, from 1 to {LARGEST_SIDE}")
    return size


@lru_cache(maxsize=4)
def _grid_of(rules: Rules) -> tuple[Battles, Found]:
    battles = Battles(rules, effort=EFFORT)
    return battles, battles.table(list(product(ATTACKERS, DEFENDERS)), {})


def _worked_out(rules: Rules, case: Case) -> tuple[Battles, Found]:
    battles, grid = _grid_of(rules)
    return battles, grid if case in grid else {**grid, **battles.table([case], {})}


_BASES: dict[tuple[Source, ...], Rules] = {}  # only the latest, which seldom changes from one edit to the next


def _of_the_base(stack: Stack, case: Case) -> tuple[str, Found]:
    if not (base := stack.base()):
        return "", {}
    if (key := tuple(file.source for file in base.files)) not in _BASES:
        _BASES.clear()
        _BASES[key] = analyse(base)
    with suppress(ValueError):  # it may stage no battle
        return _BASES[key].title, _worked_out(_BASES[key], case)[1]
    return "", {}


def _chance(odds: Odds, decimals: int) -> str:
    return "~" * (odds.method == "simulated") + percentage(odds.win, decimals)


def _one_battle(games: list[tuple[str, Odds]]) -> Table:
    rows = ((title, _chance(odds, 1), *(f"{float(left):.1f}" for left in odds.expected)) for title, odds in games)
    return Table(("", "The attacker wins", "Attackers left, on average", "Defenders left"), tuple(rows))


def _grid(now: Found, before: Found, base: str) -> Table:
    def gap(case: Case) -> int:
        is_exact = before and "simulated" not in (now[case].method, before[case].method)
        return round(100 * float(now[case].win - before[case].win)) if is_exact else 0

    def cell(case: Case) -> str:
        return _chance(now[case], 0) + f" ({gap(case):+})" * bool(gap(case))

    rows = tuple((str(attack), *(cell((attack, defend)) for defend in DEFENDERS)) for attack in ATTACKERS)
    caption = f"In brackets is the change from {base}, in points." * any(map(gap, now))
    return Table(("Attackers", *(f"Against {defend}" for defend in DEFENDERS)), rows, caption)


def _remarks(battles: Battles, found: Found) -> Iterator[str]:
    yield f"Attackers are counted without any that must stay behind. The {battles.strategy} bot makes the choices."
    if usual := [f"{spaced(name)}: {words}" for name, words in battles.usual_settings().items()]:
        yield f"The battle's settings are {'; '.join(usual)}."
    if places := battles.places():
        yield f"These rules depend on the place. This is a battle between {listed(list(places.values()))}."
    is_simulated = any(each.method == "simulated" for each in found.values())
    yield (
        "Figures marked ~ are from simulated battles."
        if is_simulated
        else "Every way that the dice can fall is counted."
    )
