"""Rules that name the places of one map, when the game is played on another."""

from __future__ import annotations

from collections.abc import Iterable

from rulec.findings import Finding
from rulec.ir import nodes as n
from rulec.ir import rules as r
from rulec.ir.conventions import PLAY_ROUND, SET_UP
from rulec.ir.walk import walk
from rulec.irbuild.loading import Stack
from rulec.source import Span
from rulec.syntax import tree as t


def blaming_the_map(error: Finding, stack: Stack) -> Finding:
    """Reword the error for a name that is unknown only because another map has taken its map's place."""
    maps = stack.maps
    for old in maps[:-1] if error.code == "unknown-name" else ():
        places = (*old.regions, *(x for part in old.regions if isinstance(part, t.Continent) for x in part.territories))
        owner = next((file for file in stack.files if file.source is error.span.source), None)
        if owner and any(place.member.name.text == error.span.text for place in places):
            message = (
                f'"{owner.title}" needs the map "{old.title}": it names places that "{maps[-1].title}" does not have'
            )
            return Finding("needs-map", message, error.span, "Play it on that map, or `replace` what names them.")
    return error


def never_played(runnable: Iterable[r.Step | r.Phase]) -> list[Span]:
    """Return the steps that no game runs, such as those that lay out a position for examples."""
    left = {each.name: each for each in runnable}
    waiting = [SET_UP, PLAY_ROUND, *(name for name, each in left.items() if getattr(each, "is_any_time", False))]
    for name in waiting:
        waiting += [part.name for part in walk(left.pop(name)) if isinstance(part, n.Run)] if name in left else []
    return [each.span for each in left.values()]
