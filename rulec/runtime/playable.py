"""A game in progress, one decision at a time."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Self

from rulec.runtime.chance import streams
from rulec.runtime.decision import Decision
from rulec.runtime.errors import IllegalMove, RuleError
from rulec.runtime.events import Event
from rulec.runtime.out_of_turn import Interruption, judged_interruption
from rulec.runtime.rules import MAX_ROUNDS
from rulec.runtime.running import RunningGame
from rulec.runtime.sets import members_of
from rulec.runtime.shapes import in_words
from rulec.runtime.views import view_of


class PlayableGame(RunningGame):
    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        number: int = 0,
        max_rounds: int = MAX_ROUNDS,
        check_invariants: bool = True,
    ) -> None:
        players = self.rules.default_players if players is None else players
        players = operator.index(players) if hasattr(players, "__index__") else players
        self.rules.check_players(players)
        seed = secrets.randbits(64) if seed is None else operator.index(seed)
        self._max_rounds = max(0, operator.index(max_rounds))
        self._events = []
        self._begin(self.rules.new_state(players, seed, operator.index(number), bool(check_invariants)))
        self._settle()

    # What there is to know

    @property
    def players(self) -> list[str]:
        return [self.rules.player.members[seat] for seat in members_of(self._checkpoint.seats)]

    @property
    def max_rounds(self) -> int:
        return self._max_rounds

    @property
    def winners(self) -> list[str]:
        return [self.rules.player.members[player] for player in members_of(self.position()[0].winners)]

    @property
    def ranking(self) -> list[list[str]]:
        """The places from first to last, each a list of the players who share it."""
        places = self.position()[0].place
        names = self.rules.player.members
        return [
            [name for name, p in zip(names, places, strict=True) if p == place] for place in sorted(set(places) - {0})
        ]

    @property
    def decision(self) -> Decision | None:
        return self.decision_of(None)

    def decision_of(self, player: str | int | None) -> Decision | None:
        game = self._asking(player)
        if game is None or game.pending is None:
            return None
        position = game.position()
        return Decision(self.rules, game.pending, game.partial, lambda: position)

    def legal_moves(self, player: str | int | None = None) -> list[Any]:
        """Return the options of this stage: actions, or values of the next parameter. Each leads on to a legal move."""
        game = self._asking(player)
        if game is None or game.pending is None:
            return []
        return game.pending.question.shape_after(game.partial).export_all(game.options_after(game.partial))

    def own_seats(self, player: str | int) -> list[str]:
        """List the seats that are played by the person who plays this one."""
        viewer = self._viewer(player)
        shared = self.rules.own_seats(self.position()[0], viewer.bit_length() - 1) if self.rules.own_seats else 0
        return [self.rules.player.members[seat] for seat in members_of((viewer | shared) & self._checkpoint.seats)]

    def view(self, player: str | int | None = None) -> dict[str, Any]:
        """Return the state and public rules by name, without what the player may not see. None is a spectator."""
        game = self if player is None else self.acting(player)
        return view_of(self.rules, game.position()[0], self._viewer(player))

    def events(self, player: str | int | None = None, since: int = 0) -> list[str]:
        """List what the player has been told, in words. A loaded game remembers from the start of its round."""
        return [event.text for event in self.event_data(player, since)]

    def event_data(self, player: str | int | None = None, since: int = 0) -> list[Event]:
        """List the same events as `events` does, each with its values and where in the rules it came from."""
        needed = self._viewer(player) or self._checkpoint.seats
        return [event for told in self._events for event in told if event.reaches(needed)][since:]

    def is_empty_seat(self, player: int) -> bool:
        return self._checkpoint.seats.bit_count() <= player < self.rules.seat_count

    def _viewer(self, player: str | int | None) -> int:
        if player is None:
            return 0
        seat = self.rules.player.numbers.get(player) if isinstance(player, str) else player
        if seat not in members_of(self._checkpoint.seats):
            raise ValueError(f"{player!r} is not playing. The players are {', '.join(self.players)}")
        return 1 << seat

    def acting(self, player: str | int | None = None) -> Self:
        """Return the game in which a player's answer is taken: their own copy, while several choose together."""
        parts: Mapping[int, Self] = self._parts
        if not parts:
            return self
        if player is None:
            return next(part for part in parts.values() if part._is_asking)
        return parts.get(self._viewer(player).bit_length() - 1, self)

    def _asking(self, player: str | int | None) -> Self | None:
        """Return the game in which the player is asked something, if there is one."""
        game = self.acting(player)
        if player is None:
            return game
        return game if game._is_asking and game.pending and self._viewer(player) >> game.pending.player == 1 else None

    def _mover(self, player: str | int | None) -> Self:
        if self.over:
            raise IllegalMove("The game is over")
        if (game := self._asking(player)) is None:
            raise IllegalMove(f"The game is waiting for {in_words(self.waiting)}")
        return game

    # Moving

    def apply(self, *move: Any, player: str | int | None = None) -> None:
        """Take one option of `legal_moves()`, or several stages at once. Raises IllegalMove, changing nothing."""
        game = self._mover(player)
        if len(move) == 1 and isinstance(move[0], (list, tuple)):
            if game._suggested and game._suggested.is_unchanged_in(move[0]) and not game.partial:
                self._go_on(game._suggested.answer, game)  # a bot's move is legal, so it need not be judged
                return
            move = tuple(move[0])
        if not move:
            raise IllegalMove("No move was given")
        self._go_on(game.judge(game.partial, move), game)

    def back(self, player: str | int | None = None) -> None:
        """Take back the last stage of a move that is not complete yet."""
        if game := self._asking(player):
            game.partial = game.partial[:-1]

    def suggest(self, strategy: str | None = None, player: str | int | None = None) -> list[Any]:
        """Return the whole move that a strategy would make now, and drop any part of a move that was begun."""
        game = self if self.over else self._mover(player)
        move = game._suggestion(strategy)
        game.partial = []
        game._seen = None
        return move

    def interruptions(self, player: str | int, *begun: Any) -> list[Any]:
        """List the actions that a player may take out of turn or, after some stages of one, the next options."""
        seat = self._viewer(player).bit_length() - 1
        if self.over or not self.rules.any_time:
            return []
        state = self.position()[0]
        if begun:
            return judged_interruption(self.rules, state, seat, begun).options(state)
        return [name for phase in self.rules.any_time for name in Interruption(phase, seat, []).options(state)]

    def interrupt(self, player: str | int, *move: Any) -> None:
        """Make a whole move out of turn. Raises IllegalMove, changing nothing."""
        interruption = self._whole_interruption(player, move)
        before = self._mark()
        try:
            self._parts = {}
            self._carry_out(interruption)
            if before.parts and not self.over:
                self._split(before.parts)
            self._settle()
        except RuleError:
            if self.rewinds:
                self._rewind(before)
            raise

    def _whole_interruption(self, player: str | int, move: Sequence[Any]) -> Interruption:
        seat = self._viewer(player).bit_length() - 1
        if self.over:
            raise IllegalMove("The game is over")
        interruption = judged_interruption(self.rules, self.position()[0], seat, move)
        if not interruption.phase.question.is_complete(interruption.answer):
            raise IllegalMove("This is only part of a move")
        return interruption

    def copy(self, seed: int | None = None) -> Self:
        """Return an independent game in the same position. With a seed, other dice are to come."""
        twin = self._twin()
        if seed is not None:
            twin._change_dice(*streams(operator.index(seed), 0))
        if self._parts:
            twin._split(self._parts_so_far(with_streams=seed is None))
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _: Any) -> Self:
        return self.copy()
