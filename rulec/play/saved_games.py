"""The folder in which games are kept."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from rulec import limits
from rulec.engine.records import Record, read_record
from rulec.findings import listed
from rulec.play.edition import Edition
from rulec.play.match import Match
from rulec.play.seats import Seat
from rulec.runtime.rules import MAX_ROUNDS


def games_folder() -> Path:
    return Path(os.environ.get("RULEC_GAMES") or user_data_path("rulec") / "games")


def new_match(
    edition: Edition,
    seats: Sequence[Seat],
    seed: int | None,
    folder: Path,
    max_rounds: int = MAX_ROUNDS,
    table: dict[str, Any] | None = None,
) -> Match:
    """Raises ValueError, with a sentence for the user, if the game cannot have these seats."""
    edition.engine.check_players(len(seats))
    for seat in seats:
        if seat.bot not in edition.bots:
            raise ValueError(f"There is no bot called {seat.bot!r}. This game has {listed(edition.bots)}")
    seed = secrets.randbits(64) if seed is None else seed
    record = Record(edition.stack, len(seats), seed, 0, max_rounds, [], table=table or {})
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the files hold every secret
    match = Match(edition, record, seats, folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.json")
    match.save()
    return match


def record_in(path: Path) -> Record:
    with path.open("rb") as file:
        return read_record(file.read(limits.RECORD_BYTES + 1))
