"""Reading what a request holds."""

from __future__ import annotations

import secrets
from typing import Any, TypeVar

from rulec.play.match import Match
from rulec.play.seats import CHORES, Seat
from rulec.play.web.store import MatchStore

T = TypeVar("T")
Json = dict[str, Any]


class Refused(Exception):
    def __init__(self, status: int, problem: str) -> None:
        super().__init__(problem)
        self.status = status


def require_key(key: str, payload: Json) -> None:
    if key and not secrets.compare_digest(ascii(payload.get("key")), ascii(key)):
        raise Refused(403, "Only the host can start games. Ask them for the link to your seat")


async def find_seat(store: MatchStore, payload: Json) -> tuple[Match, str]:
    return await store.seat(field(payload, "game", str), field(payload, "token", str))


def field(payload: object, key: str, wanted: type[T]) -> T:
    if not isinstance(payload, dict) or type(value := payload.get(key)) is not wanted:
        raise ValueError(f"This request needs `{key}`, of type {wanted.__name__}")
    return value


def seats_and_seed(payload: Json) -> tuple[list[Seat], int | None]:
    seats = [Seat(field(s, "bot", str), field(s, "human", bool), chores(s)) for s in field(payload, "seats", list)]
    seed = field(payload, "seed", str).strip()
    if seed and not (seed.isdecimal() and len(seed) < 20):
        raise ValueError("A seed is a whole number of up to 19 digits. Leave it empty for a new one")
    return seats, int(seed) if seed else None


def chores(payload: object) -> list[str]:
    return [chore for chore in CHORES if chore in field(payload, "chores", list)]
