"""Reading what a request holds."""

from __future__ import annotations

from typing import Any, TypeVar

from rulec.play.match import Match
from rulec.play.seats import CHORES
from rulec.play.web.store import MatchStore

T = TypeVar("T")
Json = dict[str, Any]


async def find_seat(store: MatchStore, payload: Json) -> tuple[Match, str]:
    return await store.seat(field(payload, "game", str), field(payload, "token", str))


def field(payload: object, key: str, wanted: type[T]) -> T:
    if not isinstance(payload, dict) or type(value := payload.get(key)) is not wanted:
        raise ValueError(f"This request needs `{key}`, of type {wanted.__name__}")
    return value


def chores(payload: object) -> list[str]:
    return [chore for chore in CHORES if chore in field(payload, "chores", list)]
