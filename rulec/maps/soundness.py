"""The checks that every imported map must pass, whatever its format."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from rulec.findings import counted, listed
from rulec.maps.draft import Draft, Land, map_error
from rulec.source import Span


def validate(draft: Draft) -> None:
    """Raise SpecError for a map that cannot be played on, and add notes about one that can."""
    lands = list(draft.lands.values())
    if not lands:
        raise map_error("This map has no territories", Span(draft.source, 0, 0))
    for region in (region for region in draft.regions if not region.lands):
        raise map_error(f"The continent {region.name} has no territory", region.span, code="map-empty-continent")
    entered: dict[Land, list[Land]] = {land: [] for land in lands}
    for land in lands:
        for other in land.reaches:
            entered[other].append(land)
    if alone := [land for land in lands if not land.reaches and not entered[land]]:
        hint = f"Nor has {_first_names(alone[1:], 'or')}." if alone[1:] else ""
        raise map_error(f"{alone[0].name} has no border, in or out", alone[0].span, hint, "map-unreachable")
    joined = _reachable(lands[0], {land: [*land.reaches, *entered[land]] for land in lands})
    if cut_off := [land for land in lands if land not in joined]:
        share = f"only {len(joined):,} of the {len(lands):,} territories are joined to {lands[0].name}"
        message = f"This map is disconnected: {share}, and {cut_off[0].name} is cut off"
        raise map_error(message, cut_off[0].span, code="map-unreachable")
    _note_directions(draft, entered)
    first: dict[str, Land] = {}
    if repeats := [land for land in lands if first.setdefault(land.name, land) is not land]:
        draft.note(f"An earlier territory has the name of {_first_names(repeats)}. They stay distinct", repeats[0].span)
    memberships = Counter(land for region in draft.regions for land in region.lands)
    if shared := [land for land, count in memberships.items() if count > 1]:
        message = f"Bonuses overlap in {counted(len(shared), 'territory')}. Each pays when it is held whole"
        draft.note(f"{message}, and a territory's own continent is its smallest", shared[0].span)
    for what, have in (("position", [x.position for x in lands]), ("outline", [x.outlines for x in lands])):
        if any(have) and not all(have):
            lacking = [land for land, own in zip(lands, have, strict=True) if not own]
            draft.note(
                f"There is no {what} for {_first_names(lacking)}, so the map is drawn without any", lacking[0].span
            )


def _note_directions(draft: Draft, entered: Mapping[Land, list[Land]]) -> None:
    for land in draft.lands.values():
        for other, span in land.reaches.items():
            if land not in other.reaches:
                draft.note(f"The border from {land.name} to {other.name} goes one way, and is kept so", span)
        if not land.reaches:
            draft.note(f"{land.name} can be entered, but not left", land.span, "warning")
        elif not entered[land]:
            draft.note(f"{land.name} can be left, but not entered", land.span, "warning")


def _reachable(start: Land, links: Mapping[Land, Iterable[Land]]) -> set[Land]:
    reached = {start}
    edge = [start]
    for land in edge:
        edge += (fresh := set(links[land]) - reached)
        reached |= fresh
    return reached


def _first_names(lands: list[Land], conjunction: str = "and") -> str:
    names = [land.name for land in lands[:4]] + [counted(len(lands) - 4, "other")] * (len(lands) > 4)
    return listed(names, conjunction)
