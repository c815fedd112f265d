"""What a seat is sent of where the players stand."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from rulec.play.display import Display
from rulec.play.match import Match
from rulec.play.progress.course import Course, course_of
from rulec.play.progress.standing import SideStanding, share_of, standing_of
from rulec.play.progress.yardstick import Reading
from rulec.play.web.payloads import Json

_COURSES: WeakKeyDictionary[Match, Course] = WeakKeyDictionary()


def standing(match: Match, player: str, display: Display) -> Json:
    game = match.game
    found = standing_of(match, player, display)
    if game.over and match not in _COURSES:
        _COURSES[match] = course_of(match)
    return {
        "sides": [vars(side) | _side(found.sides[side.name]) for side in display.sides],
        "goal": found.goal,
        "ranking": game.ranking if game.over else None,
        "winners": game.winners,
        "last_words": found.last_words,
        "course": _COURSES[match]._asdict() if game.over else None,
        "has_odds": match.table_rules.battle.opening is not None,
    }


def _side(side: SideStanding) -> Json:
    return {
        "totals": side.totals,
        "rewards": side.rewards,
        "ways": [list(map(_part, way)) for way in side.ways],
        "nearest": {"figures": [each.brief for each in side.nearest], "share": share_of(side.nearest)},
        "has_secret_way": side.has_secret_way,
        "is_out": side.is_out,
    }


def _part(reading: Reading) -> Json:
    part = reading.part
    return {
        "label": part.label,
        "figures": reading.figures,
        "share": reading.share,
        "is_met": part.is_met,
        "is_score": part.is_score,
        "is_alternative": part.is_alternative,
        "items": part.items,
    }
