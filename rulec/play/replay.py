"""A recorded game, told move by move."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from rulec.engine.engine import Engine
from rulec.engine.narration import Told, Watcher
from rulec.engine.records import Record
from rulec.findings import counted, listed, printable
from rulec.irbuild.analysis import analyse
from rulec.play.board import new_console, render_board, render_border_traits
from rulec.play.display import Display
from rulec.play.in_seat_order import InSeatOrder
from rulec.prose.phrasing import with_singulars
from rulec.runtime.errors import IllegalMove, RuleError, SaveError

MAX_CACHED_MOVES = 500
KEYS_HELP = "Enter: the next move. p: the one before. r: to the next round. b: the board. a: all the rest. q: quit."


class Replay:
    """A narrator of a recorded game, or only of its `last` moves. Raises SaveError if a move is not legal.

    The game is played through once to check it, and again as it is told, so that little of it is ever in memory.
    """

    def __init__(self, record: Record, last: int | None = None) -> None:
        self.record = record
        self.rules = analyse(record.stack)
        self.console = new_console()
        if record.players not in self.rules.seating.counts:
            raise SaveError(f"{self.rules.title} cannot have {record.players} players")
        self._parts = record.parts()
        self._game = type("Game", (InSeatOrder, Engine(self.rules, "python").Game), {})
        self._end = self._watcher()
        self._window = deque(
            enumerate(self._played(self._end)), MAX_CACHED_MOVES
        )  # some moves in a row, with their places
        self._length = self._window[-1][0] + 1 if self._window else 0
        self._first = max(0, self._length - last) if last else 0
        self._upcoming: Iterator[tuple[int, Told]] = iter(())

    def _move_at(self, at: int) -> Told:
        if at < self._window[0][0]:
            self._upcoming = enumerate(self._played(self._watcher()))
            self._window = deque([next(self._upcoming)], MAX_CACHED_MOVES)
        while at > self._window[-1][0]:
            self._window.append(next(self._upcoming))
        return self._window[at - self._window[0][0]][1]

    def _watcher(self) -> Watcher:
        record = self.record
        return Watcher(self._game, record.players, record.seed, record.number, record.max_rounds, check_invariants=True)

    def _played(self, watcher: Watcher) -> Iterator[Told]:
        for at, move in enumerate(self.record.moves, 1):
            try:
                yield watcher.apply(move)
            except IllegalMove as refusal:
                if not watcher.error:
                    raise SaveError(f"Move {at} of this game does not follow its rules: {refusal}") from None
                return

    def tell(self, stepping: bool) -> None:
        players = counted(self.record.players, "player")
        moves = counted(self._length, "move")
        self._say(f"{self.rules.full_title}: {players}, {moves}, secrets shown", *[KEYS_HELP] * stepping)
        first = self._first
        round_ = None
        key = "" if stepping else "a"
        self._say(*(f"        {event}" for event in self._end.opening if not first))
        at = first
        while at < self._length:
            if round_ is not None and (key in ("", "p") or (key == "r" and self._move_at(at).round != round_)):
                key = self._read_key(at)
            if key == "q":
                return
            at = max(0, at - 2) if key == "p" else at
            told = self._move_at(at)
            if told.round != round_:
                self._say(f"\nRound {told.round}" if (round_ := told.round) else "\nSet-up")
            self._say(f"{at + 1:>6}  {told.sentence}", *(f"            {event}" for event in told.events))
            at += 1
        self._show_board(self._end)
        self._say(*self._ending())

    def _read_key(self, moves_told: int) -> str:
        try:
            while (key := input().strip().lower()[:1]) not in ("", "p", "r", "a", "q"):
                if key == "b":
                    watcher = self._watcher()
                    for move in self.record.moves[:moves_told]:
                        watcher.apply(move)
                    self._show_board(watcher)
                    for line in render_border_traits(self.rules.board):
                        self.console.print(line)
                self._say(KEYS_HELP)
        except (EOFError, KeyboardInterrupt):
            return "q"
        return key

    def _say(self, *lines: str) -> None:
        for line in lines:
            print(printable(with_singulars(line)))

    def _show_board(self, watcher: Watcher) -> None:
        try:
            display = Display(self.rules, watcher.view(), watcher.game.players) if watcher.started else None
        except RuleError:  # a public rule has no value here
            display = None
        self.console.print("", *([render_board(self.rules.board, display)] if display else []))

    def _ending(self) -> Iterator[str]:
        watcher = self._end
        if watcher.error:
            yield f"Here the game stops with a rule error. {watcher.error}"
            yield from (f"  {action}: {why}" for action, why in watcher.refusals() if watcher.error.code == "stuck")
        elif decision := watcher.decision:
            yield f"The record ends here, with {decision.player} to choose."
            held = [f"{counted(len(moves), 'move')} of {player}'s" for player, moves in self._parts.items()]
            yield from [f"Players are choosing together. Not yet opened: {listed(held)}."] if held else []
        else:
            yield f"The game is over, and {listed(watcher.game.winners or ['nobody'])} won."
        yield from [f"It was kept to show: {self.record.remark}"] if self.record.remark else []
