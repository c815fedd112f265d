"""The rulebook's table of odds."""

from __future__ import annotations

from rulec.book.document import Table
from rulec.findings import listed
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import ATTACK, BATTLE, DEFEND
from rulec.ir.walk import walk
from rulec.odds.battles import Battles, percentage
from rulec.runtime.errors import RuleError
from rulec.runtime.shapes import spaced

SIZES = (1, 2, 3, 4, 5, 6, 8, 10)
EFFORT = 0.03  # of the usual, for each figure


def odds_table(rules: r.Rules) -> tuple[str, Table] | None:
    """Return the name of the battle's step and its table of odds, or None if no battle can be staged."""
    lines = (*rules.odds[BATTLE].staging, *rules.odds[BATTLE].fight) if BATTLE in rules.odds else ()
    steps = [part.name for part in walk(*lines) if isinstance(part, n.Run)]
    if not steps:
        return None
    battles = Battles(rules, effort=EFFORT)
    try:
        found = [[battles.odds({ATTACK: attack, DEFEND: defend}) for defend in SIZES] for attack in SIZES]
    except (ValueError, RuleError):  # the battle cannot be staged with these sizes
        return None
    rows = tuple((str(attack), *(percentage(o.win, 0) for o in row)) for attack, row in zip(SIZES, found, strict=True))
    may_be_undecided = any(min(left) > 0 for row in found for odds in row for left in odds.outcomes)
    battle = "with a single attack" if may_be_undecided else "a battle that is fought to the end"
    caption = f"The attacker's chance to win {battle}. Attackers are down the side, not counting "
    caption += "one that stays behind, and defenders along the top."
    caption += _assumptions(battles.usual_settings())
    if places := battles.places():
        caption += f" The figures are for a battle between {listed(list(places.values()))}, and may differ elsewhere."
    caption += " Some figures are simulated." * any(odds.method == "simulated" for row in found for odds in row)
    return steps[-1], Table(("", *map(str, SIZES)), rows, caption)


def _assumptions(settings: dict[str, str]) -> str:
    """Word the battle's usual settings. A name is quoted, since it may be any part of speech."""
    by_value: dict[str, list[str]] = {}
    for name, words in settings.items():
        by_value.setdefault("no" if words == "none" else words, []).append(f"“{spaced(name)}”")
    off = by_value.pop("no", [])
    given = [f"{words} for {listed(names)}" for words, names in by_value.items()]
    assumed = f" It assumes {'; '.join(given)}." if given else ""
    return assumed + (f" It does not allow for {listed(off, 'or')}." if off else "")
