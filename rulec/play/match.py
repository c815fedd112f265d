"""A game that people play: its seats, its bots, undo, and its file."""

from __future__ import annotations

import errno
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from rulec.engine.records import Record, write_record
from rulec.files import write_atomically
from rulec.lab.search import Search
from rulec.odds.battles import SEATS, View
from rulec.play.display import Display
from rulec.play.live import Snapshot
from rulec.play.seats import Seat
from rulec.play.table_rules import TableRules, table_rules_of
from rulec.runtime.chance import mix
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.shapes import Truth

MAX_UNDO = 200


@dataclass(frozen=True)
class BlitzOrder:
    """An order that the attacker's bot fight a battle, until a roll leaves no more than `until` pieces."""

    player: str
    source: str
    until: float
    dice: int  # the stream before the first roll


class UndoPoint(NamedTuple):
    mark: Snapshot
    moves: int
    player: str


class Match:
    """A game with its seats. Each change is saved before its method returns, or taken back if it cannot be."""

    def __init__(
        self, table_rules: TableRules, record: Record, seats: Sequence[Seat], path: Path | None = None
    ) -> None:
        self.table_rules = table_rules
        self._record = record
        self.path = path
        self.game = table_rules.Game(record.players, record.seed, number=record.number, max_rounds=record.max_rounds)
        self.seats = dict(zip(self.game.players, seats, strict=True))
        self._searches = {
            name: Search(table_rules.searcher(record.players), mix(~record.seed) + at)
            for at, (name, seat) in enumerate(self.seats.items())
            if seat.bot not in table_rules.engine.strategies
        }
        self.moves: list[list[Any]] = []
        self.error: RuleError | None = None  # that stops a bot
        self.stamp = secrets.token_hex(8)  # names this moment, so that a move meant for another is refused
        self._file_version = _version_of(path)
        self._undoable: list[UndoPoint] = []
        self._blitz: BlitzOrder | None = None
        self._actor: str | None = None  # who took the latest action

    @classmethod
    def resumed(cls, record: Record, path: Path | None = None) -> Match:
        """Replay a record. If it has no seats, the first is a person's. Raises SaveError or SpecError."""
        table_rules = table_rules_of(record.stack)
        if record.players not in table_rules.engine.player_counts:
            raise SaveError(f"{table_rules.rules.title} cannot have {record.players} players")
        stored = record.table.get("seats")
        bots = table_rules.bots
        if stored is None:
            seats = [Seat(table_rules.engine.default_strategy, human=at == 0) for at in range(record.players)]
        elif isinstance(stored, list) and len(stored) == record.players:
            seats = [Seat.read(seat, bots) for seat in stored]
        else:
            raise SaveError("This saved game is damaged: its seats do not match its players")
        match = None
        try:
            match = cls(table_rules, record, seats, path)
            for move in record.moves:
                match._apply(move)
        except (IllegalMove, RuleError) as error:
            at = len(match.moves) + 1 if match else 1
            raise SaveError(f"Move {at} of this game does not follow its rules: {error}") from None
        return match

    # What there is to know

    @property
    def waits_for_bot(self) -> bool:
        player = self.game.mover
        if player is None or self.error:
            return False
        seat = self.seats.get(player)
        if seat is None or seat.is_played_by_bot:
            return True
        if self._is_in_battle and player != self._actor:
            return "defence" in seat.left_to_bot and self._is_routine
        if self._is_in_battle and self._blitz and self._is_routine:
            return True
        return "set_up" in seat.left_to_bot and self.game.round == 0

    @property
    def has_search(self) -> bool:
        return bool(self._searches)

    def is_waiting_for(self, player: str) -> bool:
        return self.game.mover == player and not self.waits_for_bot and not self.error

    def can_undo(self, player: str) -> bool:
        return self.is_waiting_for(player) and bool(self._undoable) and self._undoable[-1].player == player

    def starts_battle(self, move: Sequence[Any]) -> bool:
        return bool(move) and f"{self.game.question.name}.{move[0]}" in self.table_rules.battle.actions

    def display(self, player: str | None) -> Display:
        return Display(self.table_rules.rules, self.game.view(player), self.game.players)

    def staging_view(self, player: str) -> View:
        return self.game.view(player) | {SEATS: len(self.seats)}

    def record(self, with_tokens: bool = False) -> Record:
        blanked = {} if with_tokens else {"token": ""}
        seats = [{"player": name, **vars(seat), **blanked} for name, seat in self.seats.items()]
        moment = "over" if self.game.over else f"round {self.game.round}" if self.game.round else "setting up"
        table = {**self.table, "seats": seats, "summary": f"{self.table_rules.rules.full_title}, {moment}"}
        return replace(self._record, moves=self.moves, table=table)

    def text(self, with_tokens: bool = False) -> str:
        return write_record(self.record(with_tokens))

    def continues(self, earlier: Record) -> bool:
        """Return whether `earlier` is a record of this very game, as it stood at some moment so far."""
        own, other = (replace(each, moves=[], table={}, remark="") for each in (self._record, earlier))
        return self.moves[: len(earlier.moves)] == earlier.moves and write_record(own) == write_record(other)

    @property
    def is_stale(self) -> bool:
        """Whether another program has written the file since."""
        return _version_of(self.path) not in (self._file_version, None)

    @property
    def table(self) -> dict[str, Any]:
        return self._record.table

    @property
    def _is_in_battle(self) -> bool:
        return not self.game.question.actions and self._asking_step in self.table_rules.battle.steps

    @property
    def _is_routine(self) -> bool:
        return self.game.question.place not in self.table_rules.private_questions

    @property
    def _asking_step(self) -> str:
        return self.game.question.name.rpartition(".")[0]

    # Changes

    def move(self, player: str, move: Sequence[Any], until: float | None = None, seconds: float = inf) -> None:
        """Make a whole move, then the bots'. With `until`, fight an attack on. Raises IllegalMove or RuleError."""
        if not self.is_waiting_for(player):
            raise IllegalMove("The game is over" if self.game.over else "It is not your move")
        with self._transaction() as before:
            fights = until is not None and self.starts_battle(move)
            self._apply(move)
            self._blitz = BlitzOrder(player, move[1], until, before.dice) if fights and until is not None else None
            undoable = [*self._undoable[-MAX_UNDO:], UndoPoint(before, len(self.moves) - 1, player)]
            self._undoable = [] if self._has_new_information(before, player) else undoable
            self._let_bots_play(seconds)

    def play_on(self, seconds: float = inf, moves: float = inf) -> None:
        """Let bots move until a person is asked, or about `seconds` have passed, or they have made `moves` moves."""
        if self.waits_for_bot:
            with self._transaction():
                self._let_bots_play(seconds, moves)

    def undo(self, player: str) -> None:
        if not self.can_undo(player):
            raise IllegalMove("There is nothing to undo since the last roll, reveal or move of another player")
        last = self._undoable[-1]
        moves = self.moves
        self.moves = moves[: last.moves]
        try:
            self.save()
        except OSError:
            self.moves = moves
            raise
        self.game.return_to(self._undoable.pop().mark)
        self.stamp = secrets.token_hex(8)
        self._blitz = None

    def leave_to_bot(self, player: str, chores: list[str]) -> None:
        seat = self.seats[player]
        self.seats[player] = replace(seat, left_to_bot=chores, human=True)
        try:
            self.save()
        except OSError:
            self.seats[player] = seat
            raise
        self.error = None  # a person may find a way that the bot did not

    def save(self) -> None:
        if self.is_stale:
            raise OSError(errno.EBUSY, "Another program has changed this game since", str(self.path))
        if self.path:
            write_atomically(self.path, self.text(with_tokens=True), private=True)  # it holds every secret
            self._file_version = _version_of(self.path)

    @contextmanager
    def _transaction(self) -> Iterator[Snapshot]:
        before = self.game.mark()
        moves = len(self.moves)
        others = (self._undoable, self._blitz, self._actor)
        try:
            yield before
            self.save()
        except (OSError, KeyboardInterrupt):
            self.game.return_to(before)
            del self.moves[moves:]
            self._undoable, self._blitz, self._actor = others
            raise
        self.stamp = secrets.token_hex(8)

    def _apply(self, move: Sequence[Any]) -> None:
        if self.game.stage(move):
            raise IllegalMove("This is only part of a move")
        actor = self.game.mover if self.game.question.actions else self._actor
        self.game.apply(list(move))
        self.moves.append(list(move))
        self._actor = actor
        if self.game.over or not self._is_in_battle:
            self._blitz = None

    def _has_new_information(self, before: Snapshot, player: str) -> bool:
        game = self.game
        if game.dice_stream != before.dice or game.has_uncovered(before, player):
            return True
        places = [event.place for event in game.events_since(before, player)] + (
            [] if game.over else [game.question.place]
        )
        return not self.table_rules.revealing_places.isdisjoint(places)

    def _let_bots_play(self, seconds: float, moves: float = inf) -> None:
        end = time.monotonic() + seconds
        last = len(self.moves) + moves
        while self.waits_for_bot and time.monotonic() < end and len(self.moves) < last:
            self._undoable = []
            try:
                self._apply(self._bots_move())
            except RuleError as error:
                self.error = error

    def _bots_move(self) -> list[Any]:
        game = self.game
        order = self._blitz
        player = self.game.mover
        if order and player == order.player and self._asking_step == self.table_rules.battle.opening:
            stage = game.stage(())
            if stage and isinstance(stage.shape, Truth) and game.dice_stream != order.dice:
                return [(self.display(player).lands[order.source].count or 1) > order.until]
        return self.suggestion(player or "")

    def suggestion(self, player: str) -> list[Any]:
        search = self._searches.get(player)
        return search.move(self.game) if search else self.game.suggest(self.seats[player].bot)


def _version_of(path: Path | None) -> tuple[int, int] | None:
    with suppress(OSError):
        return ((status := path.stat()).st_ino, status.st_mtime_ns) if path else None
    return None
