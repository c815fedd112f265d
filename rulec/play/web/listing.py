"""What the start page says of each saved game. It is read without compiling the game's rules."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any

from rulec import limits
from rulec.engine.records import FORMAT, VERSION
from rulec.files import modified_time
from rulec.findings import SpecError
from rulec.play.match import rules_checksum
from rulec.play.saved_games import record_in
from rulec.runtime.errors import SaveError

Table = dict[str, Any]  # a saved game's `table`


def newest_first(folder: Path) -> list[Path]:
    """List the saved games, after any whose file cannot be reached."""
    return sorted(folder.glob("*.json"), key=lambda path: -modified_time(path) or -inf)


def summaries(paths: list[Path]) -> Iterator[dict[str, Any]]:
    for path in paths:
        try:
            yield seat_links(path.stem, table_in(path)) | {"saved": path.stat().st_mtime}
        except SpecError as error:
            yield {"game": path.stem, "problem": f"{path}: its rules are damaged: {error.findings[0].message}"}
        except OSError as error:
            yield {"game": path.stem, "problem": f"{path} cannot be read: {error.strerror}"}
        except SaveError as error:
            yield {"game": path.stem, "problem": f"{path}: {error}"}


def table_in(path: Path) -> Table:
    """Read a game's table. Its rules are parsed only if something is amiss, to say what."""
    with path.open("rb") as file, suppress(ValueError, RecursionError, LookupError, TypeError, AttributeError):
        saved = json.loads(file.read(limits.RECORD_BYTES))
        checksum = rules_checksum(each["text"] for each in saved["rules"]["files"])
        table: Table = saved["table"]
        if (saved["format"], saved["version"]) == (FORMAT, VERSION) and table.get("checksum", checksum) == checksum:
            return table
    return record_in(path).table


def stored_seats(table: Table) -> list[dict[str, Any]]:
    seats = table.get("seats")
    seats = [seat for seat in seats if isinstance(seat, dict)] if isinstance(seats, list) else []
    return [seat for seat in seats if isinstance(seat.get("token"), str) and seat["token"]]


def seat_links(game: str, table: Table) -> dict[str, Any]:
    """Return a game's summary and a token for each person. A game between bots is watched from the first seat."""
    if not (seats := stored_seats(table)):
        raise SaveError("This game has no seats for a browser. Open it with `rulec play --resume` or `rulec replay`")
    groups = _own_seats(table)
    further = [name for group in groups for name in group[1:]]
    people = [seat for seat in seats if seat.get("human") and seat.get("player") not in further] or seats[:1]
    return {
        "game": game,
        "summary": str(table.get("summary", "")),
        "seats": [{"player": str(seat.get("player")), "token": seat["token"]} for seat in people],
        "own_seats": groups,
        "players": [str(seat.get("player")) for seat in seats],
    }


def _own_seats(table: Table) -> list[list[str]]:
    groups = table.get("own_seats")
    return [list(map(str, own)) for own in groups if own and isinstance(own, list)] if isinstance(groups, list) else []
