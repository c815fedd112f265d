"""Reading the missions of a Domination `.cards` file. One that cannot be played is left out, with a note."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulec import limits
from rulec.findings import counted
from rulec.ir.conventions import COLOURS
from rulec.maps.draft import Draft, Mission
from rulec.runtime.shapes import in_words
from rulec.source import Span

ANY = "*"
MISSION = re.compile(r"([0-9]{1,9})\s+" * 3 + r"\s+".join([r"([0-9]{1,9}|\*)"] * 3) + r"(?:\s+(.*))?")
MAX_TEXT = 400


def read_missions(draft: Draft, lines: Sequence[Span]) -> None:
    for line in lines[: limits.TABLE_ROWS - 1]:
        try:
            draft.missions.append(_mission(draft, line.text))
        except ValueError as cause:
            draft.note(f"This mission is left out: {cause}", line)
    if past := lines[limits.TABLE_ROWS - 1 :]:
        draft.note(f"Left out: {counted(len(past), 'mission')} past the limit of {limits.TABLE_ROWS - 1}", past[0])
    if draft.missions:
        draft.note(f"The map has {counted(len(draft.missions), 'mission')}, for games that have missions", lines[0])


def _mission(draft: Draft, line: str) -> Mission:
    if not (found := MISSION.fullmatch(line)):
        raise ValueError("a mission is written `player territories armies continent continent continent text`")
    seat, territories, garrison = map(int, found.groups()[:3])
    wanted = found.groups()[3:6]
    numbers = list(dict.fromkeys(int(each) for each in wanted if each != ANY and int(each)))
    if seat > len(COLOURS):
        raise ValueError(f"it names player {seat}, and missions name only the first {len(COLOURS)}")
    if max(numbers, default=0) > len(draft.regions):
        raise ValueError(f"the map has no continent {max(numbers)}")
    if territories > len(draft.lands) or len(numbers) + wanted.count(ANY) > len(draft.regions):
        raise ValueError("it asks for more than the map has")
    if not (seat or territories or numbers or ANY in wanted):
        raise ValueError("it asks for nothing")
    mission = Mission("", seat, territories, garrison, [draft.regions[n - 1] for n in numbers], wanted.count(ANY))
    text = re.sub(r"PLAYER([1-6])", lambda player: COLOURS[int(player[1]) - 1], found[7] or "")
    mission.text = text if 0 < len(text) <= MAX_TEXT else _described(mission)
    return mission


def _described(mission: Mission) -> str:
    if mission.seat:
        return f"Destroy {COLOURS[mission.seat - 1]}"
    wanted = [region.name for region in mission.regions]
    if mission.other_regions:
        wanted.append(f"{counted(mission.other_regions, 'continent')} of your choice")
    if mission.territories:
        manned = f" with {mission.garrison} armies on each" * (mission.garrison > 1)
        wanted.append(f"{mission.territories} {'territory' if mission.territories == 1 else 'territories'}{manned}")
    return f"Hold {in_words(wanted)}"
