"""The folder in which games are kept."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulec import limits
from rulec.engine.records import Record, read_record
from rulec.files import data_folder
from rulec.findings import SpecError, listed
from rulec.irbuild.experts import EXPERT
from rulec.outputs import Output
from rulec.play.match import Match
from rulec.play.seats import Seat
from rulec.play.table_rules import TableRules
from rulec.runtime.errors import SaveError
from rulec.runtime.rules import MAX_ROUNDS


def games_folder() -> Path:
    return Path(os.environ.get("RULEC_GAMES") or data_folder() / "games")


def new_match(
    table_rules: TableRules,
    seats: Sequence[Seat],
    seed: int | None,
    folder: Path,
    max_rounds: int = MAX_ROUNDS,
    table: dict[str, Any] | None = None,
) -> Match:
    """Start a match and save it. Raises ValueError, with a sentence for the user, if it cannot have these seats."""
    table_rules.engine.check_players(len(seats))
    if any(seat.bot == EXPERT for seat in seats):
        table_rules = table_rules.with_expert()
    for seat in seats:
        if seat.bot not in table_rules.bots:
            raise ValueError(f"There is no bot called {seat.bot!r}. This game has {listed(table_rules.bots_on_offer)}")
    seed = secrets.randbits(64) if seed is None else seed
    record = Record(table_rules.stack, len(seats), seed, 0, max_rounds, [], table=table or {})
    match = Match(
        table_rules, record, seats, folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.json"
    )
    match.save()
    return match


def save_copy(match: Match, path: Path, force: bool) -> None:
    """Save a copy of a match, replacing nothing but an earlier copy of it unless forced. Raises OSError."""
    if match.path and path.exists() and match.path.exists() and path.samefile(match.path):
        return
    there = None
    with suppress(SaveError, SpecError):
        there = record_in(path) if path.is_file() else None
    foreign_reason = f"is there already, and {'holds another game' if there else 'is not a saved game'}"
    output = Output(path, force, lambda _: bool(there and match.continues(there)), foreign_reason, str(match.path))
    output.check()
    output.write(match.text(with_tokens=True), private=True)


def record_in(path: Path) -> Record:
    with path.open("rb") as file:
        return read_record(file.read(limits.RECORD_BYTES + 1))
