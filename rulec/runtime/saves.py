"""A position as JSON: the state at the start of the round, by name, and the answers given since."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulec.runtime.chance import STREAM
from rulec.runtime.errors import SaveError
from rulec.runtime.rules import BaseState, Edition, Rules
from rulec.runtime.shapes import Kind, Numbers, Shape

SAVE_FORMAT = "rulec position"
SAVE_VERSION = 1
LONGEST_SAVE = 100_000_000  # characters


class Saved(NamedTuple):
    checkpoint: BaseState
    max_rounds: int
    history: list[Any]  # each a list of one answer's values, or a dict: for other dice, or a move out of turn
    partial: list[Any]
    bot_stream: int
    parts: dict[str, Any]  # by player, while players choose together


def tabulate(kinds: Sequence[Kind], cell: Callable[..., Any], *at: int) -> Any:
    """Make nested dicts by member name. A cell that gives `...` is left out."""
    if len(at) == len(kinds):
        return cell(*at)
    rows = {name: tabulate(kinds, cell, *at, number) for number, name in enumerate(kinds[len(at)].members)}
    return {name: row for name, row in rows.items() if row is not ...}


def cell_of(rows: Any, at: Sequence[int]) -> Any:
    for number in at:
        rows = rows[number]
    return rows


def write_save(rules: Rules, edition: Edition | None, saved: Saved) -> str:
    state = saved.checkpoint
    fields = {}
    for field in rules.fields:
        rows = getattr(state, field.attribute)
        export = field.shape.export
        fields[field.name] = tabulate(field.kinds, lambda *at, rows=rows, export=export: export(cell_of(rows, at)))
    checkpoint = {"round": state.round, "turns": state.turns, "dice": f"{state.dice_stream:x}", "state": fields}
    return json.dumps(
        {
            "format": SAVE_FORMAT,
            "version": SAVE_VERSION,
            "rules": {"title": rules.title, "changes": rules.changes},
            "players": state.seats.bit_count(),
            "max_rounds": saved.max_rounds,
            "check_invariants": bool(state.checking),
            "checkpoint": checkpoint,
            "answers": saved.history,
            "partial": saved.partial,
            "bots": f"{saved.bot_stream:x}",
            **({"parts": saved.parts} if saved.parts else {}),
            **({"edition": edition._asdict()} if edition else {}),
        }
    )


def save_in(rules: Rules, text: str | bytes) -> dict[str, Any]:
    """Return the JSON of a position that names these rules."""
    if len(text) > LONGEST_SAVE:
        raise SaveError(f"A saved game is at most {LONGEST_SAVE:,} characters long")
    try:
        data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"This is not a saved game, or it is damaged: {error}") from None
    if not isinstance(data, dict) or data.get("format") != SAVE_FORMAT:
        raise SaveError("This is not a saved game")
    if entry(data, "version", int) != SAVE_VERSION:
        raise SaveError(
            f"This game was saved in version {data.get('version')!r} of the format. Upgrade rulec to open it"
        )
    named = entry(data, "rules", dict)
    saved_under = [entry(named, "title", str), *entry(named, "changes", list)]
    playing = [rules.title, *rules.changes]
    if saved_under != playing:
        raise SaveError(f"This game was saved under {' + '.join(map(str, saved_under))}, not {' + '.join(playing)}")
    return data


def edition_in(data: dict[str, Any]) -> Edition | None:
    """Return a position's edition, or None for one from the first release."""
    if "edition" not in data:
        return None
    return Edition(*(entry(entry(data, "edition", dict), key, str) for key in Edition._fields))


def read_save(rules: Rules, data: dict[str, Any]) -> Saved:
    players = entry(data, "players", int)
    checkpoint = entry(data, "checkpoint", dict)
    if players not in rules.player_counts:
        raise SaveError(f"{rules.title} cannot have {players} players")
    state = rules.new_state(players, 0, checking=entry(data, "check_invariants", bool))
    state.round, state.turns = (parsed(Numbers(0, 2**62), checkpoint.get(key), key) for key in ("round", "turns"))
    state.dice_stream = read_stream(checkpoint, "dice")
    restore_fields(rules, state, entry(checkpoint, "state", dict))
    max_rounds = parsed(Numbers(0), data.get("max_rounds"), "max_rounds")
    answers, partial = (entry(data, key, list) for key in ("answers", "partial"))
    parts = entry({"parts": {}} | data, "parts", dict)
    return Saved(state, max_rounds, answers, partial, read_stream(data, "bots"), parts)


def restore_fields(rules: Rules, state: BaseState, stored: dict[str, Any]) -> None:
    def restored(kinds: Sequence[Kind], shape: Shape, given: Any, where: str) -> Any:
        if not kinds:
            return parsed(shape, given, where)
        if not isinstance(given, dict) or given.keys() != kinds[0].numbers.keys():
            raise SaveError(
                f"This saved game does not fit the rules: {where} should have an entry for each {kinds[0].name}"
            )
        return [restored(kinds[1:], shape, given[name], f"{where}[{name}]") for name in kinds[0].members]

    if differing := sorted(stored.keys() ^ {field.name for field in rules.fields}):
        raise SaveError(f"This saved game does not fit the rules: only one of them has `{differing[0]}`")
    for field in rules.fields:
        setattr(state, field.attribute, restored(field.kinds, field.shape, stored[field.name], field.name))
    rules.build_indexes(state)


def entry(data: Any, key: str, wanted: type) -> Any:
    if not isinstance(data, dict) or type(data.get(key)) is not wanted:
        raise SaveError(f"This saved game is damaged: `{key}` is missing or of the wrong type")
    return data[key]


def parsed(shape: Shape, given: Any, where: str) -> Any:
    try:
        return shape.parse(given)
    except ValueError as wanted:
        raise SaveError(f"This saved game is damaged: {where} should be {wanted}") from None


def read_stream(data: dict[str, Any], key: str) -> int:
    digits = entry(data, key, str)
    stream = int(digits, 16) if digits and not digits.strip("0123456789abcdef") else 0
    if stream % 2 == 0 or stream > STREAM:
        raise SaveError(f"This saved game is damaged: `{key}` is not a state of the random numbers")
    return stream
