"""A game that people play: its seats, its bots, undo, and its file."""

from __future__ import annotations

import errno
import secrets
import time
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from pathlib import Path
from typing import Any

from rulec.engine.records import Record, saved_files, write_record
from rulec.files import write_atomically
from rulec.lab.search import Search
from rulec.odds.battles import SEATS, View
from rulec.play.clock import Clock
from rulec.play.display import Display
from rulec.play.messages import read_messages
from rulec.play.move_log import Bookmark, Move, MoveLog
from rulec.play.routine import routine_of
from rulec.play.seats import Seat, seated
from rulec.play.table_rules import TableRules, table_rules_of
from rulec.play.undo import Undoable, has_new_information
from rulec.runtime.chance import mix
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.out_of_turn import OUT_OF_TURN
from rulec.runtime.rules import Question
from rulec.runtime.shapes import Truth

UNSAVED = (OSError, KeyboardInterrupt)  # what can keep a change from reaching the file


@dataclass(frozen=True)
class BlitzOrder:
    """An order that the attacker's bot fight a battle, until a roll leaves no more than `until` pieces."""

    player: str
    source: str
    until: float
    dice: int  # the stream before the first roll


class Match:
    """A game with its seats. Each change is saved before its method returns, or taken back if it cannot be."""

    def __init__(
        self, table_rules: TableRules, record: Record, seats: Sequence[Seat], path: Path | None = None
    ) -> None:
        self.table_rules = table_rules
        self._record = record
        self.path = path
        self.game = table_rules.Game(record.players, record.seed, number=record.number, max_rounds=record.max_rounds)
        self._people = table_rules.people(record.players)
        self.seats = seated(dict(zip(self.game.players, seats, strict=True)), self._people)
        self._searches = {
            name: Search(table_rules.searcher(record.players), mix(~record.seed) + at)
            for at, (name, seat) in enumerate(self.seats.items())
            if seat.bot not in table_rules.engine.strategies
        }
        self.error: RuleError | None = None  # that stops a bot
        self.clock = Clock.read(record.table)
        self.messages = read_messages(record.table)
        self._routine = routine_of(table_rules)
        self._log = MoveLog(self.game)
        self._stamps: dict[str, str] = {}
        self._file_version = _version_of(path)
        self._undoable = Undoable()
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
        at = 1
        try:
            match = cls(table_rules, record, seats, path)
            for move in record.moves:
                match._apply_recorded(move)
                at += 1
        except (IllegalMove, RuleError) as error:
            raise SaveError(f"Move {at} of this game does not follow its rules: {error}") from None
        match._restore_parts(record.parts())
        return match

    def _apply_recorded(self, move: Move) -> None:
        if move and isinstance(move[0], dict) and move[0].get(OUT_OF_TURN) in self.game.players:
            self._log.interrupt(move[0][OUT_OF_TURN], move[1:])
        elif mover := self.game.mover:
            self._apply(mover, move)
        else:
            raise IllegalMove("The game is over")

    def _restore_parts(self, parts: dict[str, list[Move]]) -> None:
        for player, move in ((player, move) for player, part in parts.items() for move in part):
            if not (self.game.is_together and player in self.game.waiting):
                raise SaveError(f"This saved game is damaged: `parts` has a move that {player[:40]!r} cannot make")
            try:
                self._apply(player, move)
            except (IllegalMove, RuleError) as error:
                raise SaveError(f"A move of {player} in `parts` does not follow the rules: {error}") from None

    # Who plays what

    def own_seats(self, player: str) -> list[str]:
        return self.game.own_seats(player) if self.table_rules.shares_seats else [player]

    def seat_of(self, player: str) -> Seat:
        """Return the seat of whoever plays a colour now. The rules may have handed a bot's colour to a person."""
        seat = self.seats[player]
        if seat.human or not self.table_rules.shares_seats:
            return seat
        return next((own for name, own in self.seats.items() if own.human and player in self.own_seats(name)), seat)

    def acting_seat(self, player: str) -> str:
        """Return the one of a person's seats that is to move, or else the one that was named."""
        return next((own for own in self.own_seats(player) if self.is_waiting_for(own)), player)

    @property
    def people(self) -> list[list[str]]:
        """The seats of each person. A person is known by the first of theirs."""
        return [group for group in self._people if self.seats[group[0]].human]

    def person_at(self, player: str) -> str | None:
        seat = self.seat_of(player)
        return next((own[0] for own in self.people if any(self.seats[name] is seat for name in own)), None)

    @property
    def has_several_people(self) -> bool:
        return len(self.people) > 1

    # What there is to know

    @property
    def moves(self) -> list[Move]:
        return self._log.moves

    @property
    def stamp(self) -> str:
        return self.stamp_of(self.game.mover or "")

    def stamp_of(self, player: str) -> str:
        """Name the moment that a player has come to, so that a move meant for another is refused."""
        return self._stamps.setdefault(player, secrets.token_hex(8))

    @property
    def waits_for_bot(self) -> bool:
        return self._next_bot() is not None

    @property
    def has_search(self) -> bool:
        return bool(self._searches)

    def is_waiting_for(self, player: str) -> bool:
        return player in self.game.waiting and not self._is_for_bot(player) and not self.error

    def can_undo(self, player: str) -> bool:
        if self.game.is_together:
            return self._part_to_undo(player) is not None
        points = self._undoable.points
        return self.is_waiting_for(player) and bool(points) and points[-1].player == player

    def turns_on_a_secret(self, player: str) -> bool:
        """Return whether what a player may answer depends on a secret, such as a card in hand."""
        return self.game.acting(player).question.place in self.table_rules.private_questions

    def only_answer(self, player: str) -> Move | None:
        """Return the answer to a question that is asked only so that nobody can tell that it has no other."""
        game = self.game.acting(player)
        question = game.question
        if question.actions or not question.secret or question.place in self.table_rules.revealing_places:
            return None
        stage = game.stage(())
        return stage.options if stage and len(stage.options) == 1 else None

    def starts_battle(self, move: Sequence[Any], player: str | None = None) -> bool:
        return bool(move) and f"{self.game.acting(player).question.name}.{move[0]}" in self.table_rules.battle.actions

    def interruptions_by(self, player: str) -> int:
        return sum(move[0] == {OUT_OF_TURN: player} for move in self.moves)

    def display(self, player: str | None) -> Display:
        return Display(self.table_rules.rules, self.game.view(player), self.game.players)

    def staging_view(self, player: str) -> View:
        return self.game.view(player) | {SEATS: len(self.seats)}

    def record(self, with_tokens: bool = False) -> Record:
        """Return the game as it is saved. Without the tokens it is for any player, and has no private message."""
        seats = [{"player": name, **seat.stored(with_tokens)} for name, seat in self.seats.items()]
        moment = "over" if self.game.over else f"round {self.game.round}" if self.game.round else "setting up"
        table = {**self.table, "seats": seats, "summary": f"{self.table_rules.rules.full_title}, {moment}"}
        table["checksum"] = self._checksum
        optional = {
            "parts": self._log.parts,
            "own_seats": [group for group in self._people if len(group) > 1],
            "clock": self.clock and self.clock.seconds,
            "messages": [vars(message) for message in self.messages if with_tokens or message.reaches(None)],
        }
        table = {key: value for key, value in (table | optional).items() if value or key not in optional}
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

    @cached_property
    def _checksum(self) -> int:
        return rules_checksum(file.source.text for file in saved_files(self._record.stack))

    def _next_bot(self) -> str | None:
        return None if self.error else next(filter(self._is_for_bot, self.game.waiting), None)

    def _is_for_bot(self, player: str) -> bool:
        """Return whether a bot is to answer the question that waits for a player."""
        if player not in self.seats or (seat := self.seat_of(player)).is_played_by_bot:
            return True
        if self._has_nothing_to_hide(player):
            return True
        place = self.game.acting(player).question.place
        chores = seat.left_to_bot
        if place in self._routine.defence or (self._is_in_battle(player) and player != self._actor):
            is_left = "defence" in chores or ("routine_defence" in chores and place in self._routine.free_amounts)
            return is_left and not self.turns_on_a_secret(player)
        if self._is_in_battle(player) and self._blitz and not self.turns_on_a_secret(player):
            return True
        is_left = "set_up" in chores or ("routine_set_up" in chores and place in self._routine.set_up)
        return is_left and self.game.round == 0

    def _has_nothing_to_hide(self, player: str) -> bool:
        """Return whether a question has one answer, and there is no other person to notice how soon it comes."""
        return not self.has_several_people and self.only_answer(player) is not None

    def _lone_action(self, player: str) -> Move | None:
        """Return the one action that is left, unless skipping it could tell another person what is in a hand."""
        game = self.game
        if self.has_several_people or game.is_together or game.mover != player or len(game.question.moves) < 2:
            return None
        stage = game.stage(()) if game.question.actions else None
        return stage.last if stage and len(stage.options) == 1 else None

    def _is_in_battle(self, player: str) -> bool:
        question = self.game.acting(player).question
        return not question.actions and _asking_step(question) in self.table_rules.battle.steps

    def _part_to_undo(self, player: str) -> str | None:
        """Return the seat whose part a person would take a move back from: the one in hand, or the last finished."""
        own = [*[player] * (player in self.game.waiting), *reversed(self.own_seats(player))]
        return next((name for name in own if self._undoable.in_parts.get(name) and not self.error), None)

    # Changes

    def move(self, player: str, move: Sequence[Any], until: float | None = None, seconds: float = inf) -> None:
        """Make a whole move, then the bots'. With `until`, fight an attack on. Raises IllegalMove or RuleError."""
        if not self.is_waiting_for(player):
            raise IllegalMove("The game is over" if self.game.over else "It is not your move")
        with self._transaction(player) as before:
            fights = until is not None and self.starts_battle(move, player)
            undoable = self._undoable
            is_held = self._apply(player, move)
            if fights and until is not None:
                self._blitz = BlitzOrder(player, move[1], until, before.game.dice)
            elif not is_held:
                self._blitz = None
            while not self.game.is_together and self.game.mover == player and self._has_nothing_to_hide(player):
                if not self._let_bot_move(player):  # as part of this move, which can then still be undone
                    break
            self._take_lone_actions(player)
            if not has_new_information(self.game, before.game, player, self.table_rules.revealing_places):
                if is_held:
                    self._undoable = undoable.changed_for(player, 1)
                elif not (before.opening or self.game.is_together):
                    self._undoable = undoable.with_point(before, player)
            self._let_bots_play(seconds)
            if fights and not self._undoable.points:  # the battle that its bot has fought out is part of the move
                self._take_lone_actions(player)

    def _take_lone_actions(self, player: str) -> None:
        """Take each as part of the move just made, unless it would end the turn or the chance to undo."""
        for _ in self.table_rules.rules.phases:
            if not (action := self._lone_action(player)):
                return
            game, mark, actor = self.game, self._log.mark(player), self._actor
            round_ = game.round
            with suppress(RuleError):
                self._apply(player, action)
                goes_on = game.round == round_ and not game.is_together and self.is_waiting_for(player)
                if goes_on and not has_new_information(game, mark.game, player, self.table_rules.revealing_places):
                    continue
            self._log.return_to(mark)
            self._actor = actor
            return

    def interrupt(self, player: str, move: Sequence[Any], seconds: float = inf) -> None:
        """Make a whole move out of turn, then the bots'. It cannot be undone. Raises IllegalMove or RuleError."""
        if not self.seat_of(player).human or self.seat_of(player).resigned is not None:
            raise IllegalMove(f"{player} is played by a bot")
        with self._transaction():
            self._move_on(self._log.interrupt(player, move))
            self.error = None
            self._let_bots_play(seconds)

    def play_on(self, seconds: float = inf, moves: float = inf) -> None:
        """Let bots move until a person is asked, or about `seconds` have passed, or they have made `moves` moves."""
        if self.waits_for_bot:
            with self._transaction():
                self._let_bots_play(seconds, moves)

    def undo(self, player: str) -> None:
        if not self.can_undo(player):
            raise IllegalMove("There is nothing to undo since the last roll, reveal or move of another player")
        with self._transaction():
            if own := self._part_to_undo(player):
                self._log.take_back(own)
                self._undoable = self._undoable.changed_for(own, -1)
                self._stamps.pop(own, None)
            else:
                self._log.return_to(self._undoable.points[-1].mark)
                self._undoable = Undoable(self._undoable.points[:-1])
                self._stamps = {}
                self._blitz = None

    def leave_to_bot(self, player: str, chores: list[str]) -> None:
        self.change_seats(player, left_to_bot=chores, human=True, is_away=False)

    def take_back(self, player: str) -> None:
        self.leave_to_bot(player, [chore for chore in self.seat_of(player).left_to_bot if chore != "everything"])

    def change_seats(self, player: str, **changes: Any) -> None:
        """Change all the seats of one person alike. Raises IllegalMove if they have resigned."""
        if self.seat_of(player).resigned is not None:
            raise IllegalMove("You have resigned, so your bot keeps the seat")
        own = [name for name in self.own_seats(player) if name == player or self.seats[name].human]
        with self.saving():
            self.seats = seated(self.seats | {name: replace(self.seats[name], **changes) for name in own}, self._people)
        self.error = None  # a person may find a way that the bot did not

    def forbid_undo(self, players: Collection[str]) -> None:
        """Let all that has been done stand, but for the parts of other players while they choose together."""
        self._undoable = self._undoable.only_parts(but=players)

    def save(self) -> None:
        if self.is_stale:
            raise OSError(errno.EBUSY, "Another program has changed this game since", str(self.path))
        if self.path:
            write_atomically(self.path, self.text(with_tokens=True), private=True)  # it holds every secret
            self._file_version = _version_of(self.path)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Save what a block changes at the table, or else take it back. Moves need `_transaction`."""
        before = self.seats, self.messages, self._undoable, dict(self._stamps), self._blitz, self._actor
        try:
            yield
            self.save()
        except UNSAVED:
            self.seats, self.messages, self._undoable, self._stamps, self._blitz, self._actor = before
            raise

    @contextmanager
    def _transaction(self, player: str | None = None) -> Iterator[Bookmark]:
        before = self._log.mark(player)
        try:
            with self.saving():
                yield before
        except UNSAVED:
            self._log.return_to(before)
            raise

    def _apply(self, player: str, move: Sequence[Any]) -> bool:
        """Make a move that cannot be undone, and return whether it is held apart while others finish."""
        is_action = bool(self.game.acting(player).question.actions)
        is_held = self._log.apply(player, move)
        self._actor = player if is_action else self._actor
        self._move_on([player] if is_held else self.game.players)
        return is_held

    def _move_on(self, players: Collection[str]) -> None:
        """Note that some players have come to a new moment. The others go on as they were."""
        self._stamps = {name: stamp for name, stamp in self._stamps.items() if name not in players}
        self.forbid_undo(players)
        if self._blitz and not any(map(self._is_in_battle, self.game.waiting)):
            self._blitz = None

    def _let_bots_play(self, seconds: float, moves: float = inf) -> None:
        end = time.monotonic() + seconds
        while (player := self._next_bot()) and time.monotonic() < end and moves > 0:
            moves -= 1
            self._let_bot_move(player)

    def _let_bot_move(self, player: str) -> bool:
        try:
            self._apply(player, self._bots_move(player))
        except RuleError as error:
            self.error = error
            return False
        return True

    def _bots_move(self, player: str) -> Move:
        game = self.game.acting(player)
        if player in self.seats and self.seat_of(player).human and (only := self.only_answer(player)):
            return only
        order = self._blitz
        if order and player == order.player and _asking_step(game.question) == self.table_rules.battle.opening:
            stage = game.stage(())
            if stage and isinstance(stage.shape, Truth) and game.dice_stream != order.dice:
                return [(self.display(player).land(order.source).count or 1) > order.until]
        return self.suggestion(player)

    def suggestion(self, player: str) -> Move:
        search = self._searches.get(player)
        return search.move(self.game, player) if search else self.game.suggest(self.seats[player].bot, player)


def rules_checksum(texts: Iterable[str]) -> int:
    """Sum up the texts of a game's rules, so that a list of games can tell that they are whole without parsing them."""
    return zlib.crc32("".join(texts).encode(errors="replace"))


def _asking_step(question: Question) -> str:
    return question.name.rpartition(".")[0]


def _version_of(path: Path | None) -> tuple[int, int] | None:
    with suppress(OSError):
        return ((status := path.stat()).st_ino, status.st_mtime_ns) if path else None
    return None
