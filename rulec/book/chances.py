"""The rulebook's tables of odds."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from itertools import product

from rulec.book.battle_settings import assumed, changed
from rulec.book.document import Table
from rulec.book.traits import in_use
from rulec.engine.shapes import shape_of
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import BATTLE
from rulec.ir.walk import walk
from rulec.odds.battles import Battles, Found, Odds, percentage
from rulec.odds.omissions import omissions
from rulec.runtime.errors import RuleError

SIZES = (1, 2, 3, 4, 5, 6, 8, 10)
EVERY_CASE = tuple(product(SIZES, SIZES))
FEW_CASES = ((1, 1), (3, 2), (3, 3), (5, 3), (5, 5), (8, 5), (8, 8))
MOST_WHOLE_TABLES = 2  # for other settings. Any more have a row each
EFFORT = 0.45  # of the usual for one table, shared among all of them


def odds_tables(rules: r.Rules) -> tuple[str, list[Table]] | None:
    """Return the name of the battle's step and its tables of odds, or None if there is no battle of chance."""
    lines = (*rules.odds[BATTLE].staging, *rules.odds[BATTLE].fight) if BATTLE in rules.odds else ()
    steps = [part.name for part in walk(*lines) if isinstance(part, n.Run)]
    if not steps:
        return None
    try:
        battles = Battles(rules, effort=EFFORT)
        variations = battles.variations()
        usual = battles.table(EVERY_CASE, {}, share=0.6 if variations else 1)
    except (ValueError, RuleError):  # the battle cannot be staged with these sizes
        return None
    are_whole = len(variations) <= MOST_WHOLE_TABLES
    others: dict[str, Found] = {}
    for name, value, words in variations:
        with suppress(ValueError, RuleError):
            found = battles.table(EVERY_CASE if are_whole else FEW_CASES, {name: value}, share=0.6 / len(variations))
            others[changed(name, battles.usual_settings().get(name, ""), words)] = found
    if all(len(odds.outcomes) == 1 for found in (usual, *others.values()) for odds in found.values()):
        return None
    tables = [_whole(usual, _caption(rules, battles, usual))]
    if are_whole:
        tables += [_whole(found, f"The same chance {setting}.") for setting, found in others.items()]
    elif others:
        tables.append(_compared({"as above": {case: usual[case] for case in FEW_CASES}, **others}))
    return steps[-1], tables


def _figure(odds: Odds) -> str:
    return "~" * (odds.method == "simulated") + percentage(odds.win, 0)


def _whole(found: Found, caption: str) -> Table:
    rows = tuple((str(attack), *(_figure(found[attack, defend]) for defend in SIZES)) for attack in SIZES)
    return Table(("", *map(str, SIZES)), rows, caption + _accuracy(found.values()))


def _compared(by_setting: dict[str, Found]) -> Table:
    headings = ("", *(f"{attack} v {defend}" for attack, defend in FEW_CASES))
    rows = tuple(
        (words[0].upper() + words[1:], *(_figure(found[case]) for case in FEW_CASES))
        for words, found in by_setting.items()
    )
    caption = "The same chance with one thing changed. Each column gives the attackers, then the defenders."
    return Table(headings, rows, caption + _accuracy([o for found in by_setting.values() for o in found.values()]))


def _caption(rules: r.Rules, battles: Battles, found: Found) -> str:
    may_be_undecided = any(min(left) > 0 for odds in found.values() for left in odds.outcomes)
    battle = "with a single attack" if may_be_undecided else "a battle that is fought to the end"
    caption = f"The attacker's chance to win {battle}. Attackers are down the side, not counting "
    caption += "one that stays behind, and defenders along the top."
    caption += assumed(battles.usual_settings())
    if places := list(battles.places().values()):
        caption += " Some rules of battle apply only in certain places. The figures hold wherever the rules are"
        caption += f" the same as {'between' if places[1:] else 'in'} {listed(places)}{_lacking(rules, places)}."
    if titles := [f"“{omission.title}”" for omission in omissions(rules, battles.staging)]:
        caption += f" {listed(titles)} can change a battle in ways that these figures do not allow for."
    return caption


def _lacking(rules: r.Rules, places: list[str]) -> str:
    """Name the marks of the map that a battle in these places is clear of."""
    name = shape_of(rules.board.territory).show
    here = [t for t in range(rules.board.territory.size) if name(t) in places]
    bits = sum(1 << t for t in here)
    clear = [
        f"“{trait.label}”"
        for trait in in_use(rules)
        if not (any(trait.borders.values[t] & bits for t in here) if trait.borders else trait.territories & bits)
    ]
    return f", where the map has no mark for {listed(clear, 'or')}" if clear else ""


def _accuracy(found: Collection[Odds]) -> str:
    intervals = [odds.interval for odds in found if odds.interval]
    if not intervals:
        return ""
    points = max(1, round(50 * max(high - low for low, high in intervals)))
    return f" Figures marked ~ are simulated, and may be out by about {points} in 100."
