"""Reading Warzone's JSON, bare or in a game feed."""

from __future__ import annotations

import json
import re
from typing import Any

from rulec import limits
from rulec.findings import counted
from rulec.maps.draft import Draft, Land, Region, duplicate_error, map_error, point, unknown_format, whole_number
from rulec.reading import with_plain_punctuation
from rulec.source import Source, Span

BRACES = re.compile(r'"(?:[^"\\]|\\.)*"|[{}]')
MAX_OBJECTS = 200_000


def read(source: Source) -> Draft:
    start = Span(source, 0, 0)
    closed = list[object]()

    def note_object(found: dict[str, Any]) -> dict[str, Any]:
        closed.append(found)
        if len(closed) > MAX_OBJECTS:
            raise map_error(f"A map has at most {MAX_OBJECTS:,} objects", start, code="limit")
        return found

    try:
        text = with_plain_punctuation(source.text)
        whole = json.loads(text, object_hook=note_object)
    except json.JSONDecodeError as error:
        raise map_error(f"This is not well-formed JSON: {error.msg}", Span(source, error.pos, error.pos + 1)) from None
    except (RecursionError, ValueError):
        raise map_error("This JSON is nested too deeply, or has too long a number", start, code="limit") from None
    board = whole["map"] if isinstance(whole.get("map"), dict) else whole
    if not board.keys() & {"territories", "bonuses"}:
        raise unknown_format(source, "It is JSON, but has no `territories` or `bonuses`.")
    territories, bonuses = (_objects(board, key, start) for key in ("territories", "bonuses"))
    if len(territories) > limits.TERRITORIES:
        raise map_error(f"A map has at most {limits.TERRITORIES:,} territories", start, code="limit")
    spans = {id(found): Span(source, at, at + 1) for found, at in zip(closed, _object_offsets(text), strict=True)}
    draft = Draft(source, str(board.get("name") or ""))
    lands = [_read_territory(draft, each, spans[id(each)]) for each in territories]
    for land, each in zip(lands, territories, strict=True):
        for other in _numbers(each, "connectedTo", land.span):
            draft.link(land, other, f"number {other}", land.span)
    _read_bonuses(draft, [(each, spans[id(each)]) for each in bonuses])
    return draft


def _object_offsets(text: str) -> list[int]:
    """Return the offset at which each JSON object starts, in the order that they end."""
    open_ = list[int]()
    found = []
    for brace in BRACES.finditer(text):
        if brace[0] == "{":
            open_.append(brace.start())
        elif brace[0] == "}":
            found.append(open_.pop())
    return found


def _objects(board: dict[str, Any], key: str, span: Span) -> list[dict[str, Any]]:
    found = board.get(key)
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise map_error(f"This map has no list of {key}", span)
    return found


def _numbers(found: dict[str, Any], key: str, span: Span) -> list[int]:
    if not isinstance(found.get(key), list):
        raise map_error(f"This has no list called `{key}`", span)
    return [whole_number(each, f"An id in `{key}`", span) for each in found[key]]


def _named(draft: Draft, found: dict[str, Any], otherwise: str, span: Span) -> str:
    name = " ".join(str(found.get("name") or "").split())
    if not name:
        draft.note(f"This has no name, so it is called {otherwise}", span)
    return name or otherwise


def _read_territory(draft: Draft, found: dict[str, Any], span: Span) -> Land:
    number = whole_number(found.get("id"), "A territory's id", span)
    position = point(str(found["coords"]), span) if found.get("coords") else None
    return draft.add(
        number, Land(_named(draft, found, f"Territory {number}", span), span, position), f"Territory {number}"
    )


def _read_bonuses(draft: Draft, bonuses: list[tuple[dict[str, Any], Span]]) -> None:
    seen: dict[int, Span] = {}
    for found, span in bonuses:
        number = whole_number(found.get("id"), "A bonus's id", span)
        if seen.setdefault(number, span) is not span:
            raise duplicate_error(f"Bonus {number}", span, seen[number])
        value = whole_number(found.get("value"), "A bonus's value", span)
        region = draft.add_region(_named(draft, found, f"Bonus {number}", span), value, span)
        members = _numbers(found, "territoryIDs", span)
        if unknown := [each for each in members if each not in draft.lands]:
            raise map_error(f"{region.name} has an unknown territory, number {unknown[0]}", span)
        region.lands = [draft.lands[each] for each in dict.fromkeys(members)]
        if len(region.lands) < len(members):
            draft.note(f"{region.name} lists a territory twice, which counts once", span)
    placed = {land for region in draft.regions for land in region.lands}
    if loose := [land for land in draft.lands.values() if land not in placed]:
        draft.regions.append(Region("Elsewhere", 0, loose[0].span, loose, is_added=True))
        message = f"A continent worth 0, Elsewhere, is added for {counted(len(loose), 'territory')} in no bonus"
        draft.note(message, loose[0].span)
