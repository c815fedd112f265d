"""What the others' turns have meant for one person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from rulec.play.story.battles import Battle, Lands
from rulec.play.story.entries import Entry, Story, Transfer


def recap(story: Story, own: Collection[str], lands: Lands) -> dict[str, Any]:
    """Sum up what has happened since a person's last turn or, if they have had none lately, in the last round."""
    entries = story.entries
    start, end, is_since_turn = _span(entries, own)
    transfers = [(at, each) for at in range(start, len(entries)) for each in entries[at].transfers]
    if entries and entries[-1].turn.round:
        transfers += [(len(entries) - 1, each) for each in story.transfers_until(lands)]
    told = [(at, each) for at, each in transfers if at < end]
    battles = {entry.battle.number: entry.battle for entry in entries[start:end] if entry.battle}
    if entries and (latest := entries[-1].battle):  # which may not be over
        battles.pop(latest.number, None)
    fallen = {each.land for _, each in told}
    stood = [battle for battle in battles.values() if battle.target and battle.target not in fallen]
    others = Counter(each.taker for _, each in told if each.taker and not {each.loser, each.taker} & {*own})
    return {
        "since": "turn" if is_since_turn else "round",
        "lost": [(at, each.land, each.taker) for at, each in told if each.loser in own and each.taker not in own],
        "gained": [(at, each.land, each.loser) for at, each in told if each.taker in own and each.loser not in own],
        "held": _once_each([(each, each.attacker) for each in stood if each.defender in own]),
        "failed": _once_each([(each, each.defender) for each in stood if each.attacker in own]),
        "others": others.most_common(),
        "landless": _landless([each for _, each in told], lands),
        "changed": _former_owners([each for _, each in transfers], lands),
    }


def defeat(story: Story, own: Collection[str]) -> dict[str, Any]:
    """Say when and how a person who is out lost their last territory, if that is what put them out."""
    for at in range(len(story.entries) - 1, -1, -1):
        entry = story.entries[at]
        if last := next((each for each in entry.transfers[::-1] if each.loser in own), None):
            is_landless = not any(land.owner in own for land in entry.lands.values())
            return {"entry": at, "round": entry.turn.round, "land": last.land, "by": last.taker} if is_landless else {}
    return {}


def _span(entries: Sequence[Entry], own: Collection[str]) -> tuple[int, int, bool]:
    """Return where the summary starts and ends, and whether it starts at the end of the person's own turn."""
    if not entries:
        return 0, 0, False
    latest = entries[-1].turn
    end = start = latest.number if latest.player in own else len(entries)
    while start and (turn := entries[start - 1].turn).round >= max(1, latest.round - 1):
        if turn.player in own:
            return start, end, True
        start = turn.number
    return start, end, False


def _once_each(battles: Sequence[tuple[Battle, str | None]]) -> list[tuple[int, str | None, str | None]]:
    return list({(each.target, foe): (each.number, each.target, foe) for each, foe in battles}.values())


def _landless(transfers: Sequence[Transfer], lands: Lands) -> list[str]:
    if any(land.hidden for land in lands.values()):
        return []
    owners = {land.owner for land in lands.values()}
    return list(dict.fromkeys(each.loser for each in transfers if each.loser and each.loser not in owners))


def _former_owners(transfers: Sequence[Transfer], lands: Lands) -> dict[str, str | None]:
    first = {each.land: each.loser for each in reversed(transfers)}
    return {name: owner for name, owner in first.items() if lands[name].owner != owner}
