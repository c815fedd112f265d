"""A whole game as a file: the text of its rules, its seed and its moves. It opens whatever has become of the specs."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rulec import limits
from rulec.findings import Finding, SpecError
from rulec.irbuild.experts import joined_by
from rulec.irbuild.loading import SpecFinder, Stack
from rulec.reading import decode, with_plain_punctuation
from rulec.runtime.errors import SaveError
from rulec.runtime.saves import entry
from rulec.source import Source, whole
from rulec.syntax import tree as t
from rulec.syntax.cache import parsed

FORMAT = "rulec game"
VERSION = 1


@dataclass(frozen=True)
class Record:
    stack: Stack
    players: int
    seed: int
    number: int  # of the game, in the batch of that seed
    max_rounds: int
    moves: Sequence[list[Any]]
    remark: str = ""  # what the game shows
    table: dict[str, Any] = field(default_factory=dict)  # who sits where, in a game that people play

    def parts(self) -> dict[str, list[list[Any]]]:
        """Return the moves that follow `moves`, by player, if players are choosing together. Raises SaveError."""
        stored = entry({"parts": {}} | self.table, "parts", dict)
        return {player: _list_of({"parts": moves}, "parts", list) for player, moves in stored.items()}


def write_rules(stack: Stack) -> str:
    """Serialise the rules alone, as a record of no game, for sending to another process."""
    return write_record(Record(stack, 0, 0, 0, 0, []))


def saved_files(stack: Stack) -> list[t.File]:
    files = stack.every_file
    # A house rule's base is looked up even where another copy of it is the one in play.
    return files + [used for (user, _), used in stack.finder.links.items() if user in files and used not in files]


def write_record(record: Record) -> str:
    stack = record.stack
    files = saved_files(stack)
    links = stack.finder.links.items()
    rules = {
        "files": [
            {
                "name": file.source.name,
                "uses": {name: files.index(used) for (user, name), used in links if user is file and used in files},
                "text": file.source.text,
            }
            for file in files
        ],
        "variant": files.index(stack.variants[-1]),
        "house_rules": [files.index(file) for file in stack.added],
        "settings": [setting.text for setting in stack.settings],
        "map": files.index(stack.board) if stack.board else None,
        **({"follows_secrets": True} if stack.follows_secrets else {}),
        **({"expert": files.index(stack.expert)} if stack.expert else {}),
    }
    head = {"format": FORMAT, "version": VERSION, "remark": record.remark}
    game = {"players": record.players, "seed": record.seed, "number": record.number, "max_rounds": record.max_rounds}
    return json.dumps({**head, **game, "table": record.table, "moves": record.moves, "rules": rules})


def read_record(text: str | bytes) -> Record:
    """Parse a saved game. Raises SaveError if the file is damaged, and SpecError if its rules are."""
    if len(text) > limits.RECORD_BYTES:
        raise SaveError(f"A saved game is at most {limits.RECORD_BYTES:,} bytes long")
    try:
        text = text if isinstance(text, str) else decode(text).text
        data = json.loads(with_plain_punctuation(text.strip("\ufeff\x1a")))
    except (ValueError, RecursionError) as error:
        raise SaveError(f"This is not a saved game, or it is damaged: {error}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("This is not a game that can be replayed")
    if entry(data, "version", int) != VERSION:
        raise SaveError(f"This game is in version {data.get('version')!r} of the format. Upgrade rulec to open it")
    players, seed, number, max_rounds = (entry(data, key, int) for key in ("players", "seed", "number", "max_rounds"))
    moves = _list_of(data, "moves", list)
    remark = entry(data, "remark", str)
    table = entry({"table": {}} | data, "table", dict)
    return Record(_stack(entry(data, "rules", dict)), players, seed, number, max_rounds, moves, remark, table)


def _list_of(data: dict[str, Any], key: str, wanted: type) -> list[Any]:
    return [entry({key: item}, key, wanted) for item in entry(data, key, list)]


def _stack(rules: dict[str, Any]) -> Stack:
    stored = _list_of(rules, "files", dict)
    if len(stored) > limits.FILES or any(len(entry(file, "text", str)) > limits.FILE_BYTES for file in stored):
        raise SaveError("The rules in this saved game are past the limits on files")
    files = [parsed(Source(entry(file, "name", str), file["text"])) for file in stored]

    def file_at(index: object, role: str | None = None) -> t.File:
        if type(index) is not int or not 0 <= index < len(files) or role not in (None, files[index].role):
            raise SaveError(f"This saved game is damaged: it names a {role or 'file'} that it does not hold")
        return files[index]

    finder = _SavedFileFinder()
    for user, file in zip(files, stored, strict=True):
        finder.links |= {(user, name): file_at(index) for name, index in entry(file, "uses", dict).items()}
    house_rules = [file_at(index, "house rule") for index in entry(rules, "house_rules", list)]
    stack = finder.stack(file_at(rules.get("variant"), "variant"), house_rules)
    stack.board = None if rules.get("map") is None else file_at(rules["map"], "map")
    stack.settings = [whole("--set", setting) for setting in _list_of(rules, "settings", str)]
    stack.follows_secrets = entry({"follows_secrets": False} | rules, "follows_secrets", bool)
    if "expert" in rules:
        expert = file_at(rules["expert"], "house rule")
        if set(finder.stack(expert).files) - set(stack.files) != {expert}:
            raise SaveError("This saved game is damaged: its `expert` does not belong to its rules")
        return joined_by(stack, expert)
    return stack


class _SavedFileFinder(SpecFinder):
    """A finder that knows only a saved game's files, and reads nothing from the disk."""

    def find(self, name: t.Name | t.Title, user: t.File) -> t.File:
        raise SpecError(Finding("missing-file", f"The saved game does not hold `{name.text}`", name.span))
