"""Odds as text with a chart, as JSON and as CSV."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby, pairwise

from rulec.findings import counted, listed
from rulec.ir.conventions import STOP_AT
from rulec.odds.battles import Battles, Chance, Found, Odds, percentage
from rulec.runtime.shapes import spaced

MAX_BARS = 30
LONGEST_BAR = 40
NEGLIGIBLE_SHARE = 0.0005


def as_json(case: tuple[int, int], odds: Odds, outcomes: bool) -> dict[str, object]:
    def figure(key: str, chance: Chance) -> dict[str, object]:
        return {key: float(chance), **({f"{key}_fraction": str(chance)} if odds.method == "fractions" else {})}

    left = ({"attackers": a, "defenders": d, **figure("probability", c)} for (a, d), c in odds.outcomes.items())
    return {
        "attack": case[0],
        "defend": case[1],
        **figure("win", odds.win),
        **figure("expected_attackers", odds.expected[0]),
        **figure("expected_defenders", odds.expected[1]),
        "method": odds.method,
        "battles": odds.battles,
        "interval": odds.interval,
        **({"outcomes": list(left)} if outcomes else {}),
    }


def csv_rows(found: Found, is_table: bool) -> Iterator[tuple[object, ...]]:
    if is_table:
        yield "attack", "defend", "win", "expected_attackers", "expected_defenders", "method"
        yield from ((*case, odds.win, *odds.expected, odds.method) for case, odds in found.items())
    else:
        yield "attackers", "defenders", "probability", "method"
        yield from ((*left, chance, odds.method) for odds in found.values() for left, chance in odds.outcomes.items())


def lines(
    title: str, battles: Battles, settings: Mapping[str, object], found: Found, is_table: bool, fractions: bool
) -> Iterator[str]:
    (attack, defend), odds = next(iter(found.items()))
    given = "".join(f", {spaced(name)} {_setting_text(value)}" for name, value in settings.items())
    yield f"{title}: {'the chance to win' if is_table else f'{attack:,} against {defend:,}'}{given}\n"
    if usual := [
        f"{spaced(name)}: {words}" for name, words in battles.usual_settings().items() if name not in settings
    ]:
        yield f"As not given, {'; '.join(usual)}.\n"
    if places := battles.places():
        yield f"These rules depend on the place. This is a battle between {listed(list(places.values()))}."
        yield f"For another, give {listed([f'--set {name}=…' for name in places], 'or')}.\n"
    yield from _table(found) if is_table else _battle(odds)
    methods = {each.method for each in found.values()}
    if "simulated" in methods:
        fewest = min(each.battles for each in found.values() if each.battles)
        which = "Figures marked ~ are" if is_table else "These figures are"
        yield f"\nThere are too many cases to go through them all. {which} from {counted(fewest, 'simulated battle')}."
        yield f"To work harder at it, give --effort {battles.effort * 10:g}."
    else:
        yield "\nEvery way that the dice can fall is counted." + " Fractions were out of reach." * (
            fractions and "exact" in methods
        )
    yield f"Choices are made as the `{battles.strategy}` bot makes them."
    if others := [each.local.name for each in battles.staging.given[2:] if each.local.name not in (*settings, STOP_AT)]:
        yield f"With --given NAME=VALUE, you can set {listed(others)}."


def _setting_text(value: object) -> str:
    return (
        listed(value)
        if isinstance(value, list)
        else {True: "yes", False: "no"}[value]
        if isinstance(value, bool)
        else str(value)
    )


def _chance_text(chance: Chance) -> str:
    return percentage(chance, 2) + (f" = {chance}" if isinstance(chance, Fraction) else "")


def _battle(odds: Odds) -> Iterator[str]:
    interval = (
        f" (95% interval: {percentage(odds.interval[0], 1)} to {percentage(odds.interval[1], 1)})"
        if odds.interval
        else ""
    )
    yield f"The attacker wins: {_chance_text(odds.win)}{interval}"
    yield f"Left on average: {float(odds.expected[0]):,.2f} attackers, {float(odds.expected[1]):,.2f} defenders\n"
    bars = list(_bars(odds))
    tallest = max(chance for *_, chance in bars)
    yield f"{'Attackers':>13}{'Defenders':>13}   Chance"
    for attackers, defenders, chance in bars:
        bar = "█" * round(LONGEST_BAR * chance / tallest)
        exactly = f"{' ' * (LONGEST_BAR - len(bar))} {chance}" if isinstance(chance, Fraction) else ""
        yield f"{attackers:>13}{defenders:>13}{percentage(chance, 2):>9}  {bar}{exactly}".rstrip()


def _bars(odds: Odds) -> Iterator[tuple[str, str, Chance]]:
    """Group outcomes into bars. Where there are many, neighbours share a bar, and so does each long, thin tail.

    Outcomes that leave the same defenders stay together, unless they are wins, so no two bars' ranges overlap.
    """
    are_many = len(odds.outcomes) > MAX_BARS
    grouped = groupby(odds.outcomes, key=lambda left: left[1] if are_many and left[1] > 0 else left)
    groups = [list(group) for _, group in grouped]
    chances = [sum(odds.outcomes[left] for left in group) for group in groups]
    least = NEGLIGIBLE_SHARE * max(chances) if are_many else 0
    likely = [at for at, chance in enumerate(chances) if chance >= least]
    first, last = likely[0], likely[-1] + 1
    kinds = [(group[0][1] > 0, group[0][1] <= 0 < group[0][0]) for group in groups]  # held, won, or nobody is left
    borders = (at for at in range(1, len(groups)) if kinds[at - 1] != kinds[at])
    cuts = sorted({0, *borders, last, len(groups), *range(first, last, -(-(last - first) // MAX_BARS))})
    for start, end in pairwise(cuts):
        sides = [[left[side] for group in groups[start:end] for left in group] for side in (0, 1)]
        attackers, defenders = (f"{min(side)}" + f" to {max(side)}" * (min(side) < max(side)) for side in sides)
        yield attackers, defenders, sum(chances[start:end])


def _table(found: Found) -> Iterator[str]:
    def cell(odds: Odds) -> str:
        return (
            str(odds.win)
            if odds.method == "fractions"
            else "~" * (odds.method == "simulated") + percentage(odds.win, 1)
        )

    attacks, defends = (list(dict.fromkeys(case[side] for case in found)) for side in (0, 1))
    rows = [["A \\ D", *map(str, defends)], *([str(a), *(cell(found[a, d]) for d in defends)] for a in attacks)]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    yield from ("".join(text.rjust(width) for text, width in zip(row, widths, strict=True)) for row in rows)
