"""A game that can be saved and opened again."""

from __future__ import annotations

import importlib
import warnings
from typing import Any, Self

from rulec.runtime.decision import Decision as Decision  # programs import it from here
from rulec.runtime.errors import IllegalMove, RuleError, SaveError
from rulec.runtime.out_of_turn import OUT_OF_TURN, Interruption
from rulec.runtime.playable import PlayableGame
from rulec.runtime.progress import Answer
from rulec.runtime.rules import OPENS_A_PART, Edition
from rulec.runtime.saves import Saved, edition_in, entry, read_save, read_stream, save_in, write_save


class BaseGame(PlayableGame):
    """`number` picks a game of a batch: `Game(seed=s, number=i)` rolls the dice of game `i` of `simulate(seed=s)`."""

    def save(self) -> str:
        """Return the position as JSON text, secrets included. Either engine loads it."""
        parts = {
            self.rules.player.members[player]: {
                "answers": list(map(self._exported, part._history[part._part_from :])),
                "partial": part._exported_partial(),
                "bots": f"{part.core.bot_stream():x}",
            }
            for player, part in self._parts.items()
        }
        history = list(map(self._exported, self._history))
        saved = Saved(
            self._checkpoint, self._max_rounds, history, self._exported_partial(), self.core.bot_stream(), parts
        )
        return write_save(self.rules, self.edition, saved)

    def _exported(self, item: Answer | Interruption | int) -> Any:
        if isinstance(item, Interruption):
            return {
                OUT_OF_TURN: self.rules.player.members[item.player],
                "move": item.phase.question.export(item.answer),
            }
        return {"dice": f"{item:x}"} if isinstance(item, int) else item.pending.question.export(item.values)

    def _exported_partial(self) -> list[Any]:
        return self.pending.question.export(self.partial) if self.pending else []

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """Open a saved position. Raise SaveError, with the cause, if it is damaged or was saved under other rules.

        A position from another edition of these rules goes on under that one.
        """
        data = save_in(cls.rules, text)
        saved = edition_in(data)
        own = cls.edition
        other = cls._of_edition(saved) if own and not (saved and saved.digest == own.digest) else None
        game: Self = (type(cls.__name__, (other, cls), {}) if other else cls)._restored(data)  # type: ignore[attr-defined]
        return game

    @classmethod
    def _of_edition(cls, saved: Edition | None) -> type[BaseGame] | None:
        """Return the game for another edition, or None for these rules.

        A module that stands alone needs rulec for it.
        """
        try:
            editions = importlib.import_module("rulec.engine.editions")
        except ImportError:
            if saved:
                problem = (
                    "This game was saved under another edition of its rules. Install rulec to go on under that one"
                )
                warnings.warn(problem, stacklevel=3)
            return None
        try:
            source = editions.standalone_source(saved, cls.edition)
        except editions.SaveError as error:
            raise SaveError(str(error)) from None
        if source is None:
            return None
        names: dict[str, Any] = {"__name__": __name__}
        exec(source, names)
        names.update(IllegalMove=IllegalMove, RuleError=RuleError, SaveError=SaveError)  # which the caller catches
        game: type[BaseGame] = names["Game"]
        return game

    @classmethod
    def _restored(cls, data: dict[str, Any]) -> Self:
        saved = read_save(cls.rules, data)
        game = object.__new__(cls)
        game._max_rounds = saved.max_rounds
        game._events = []
        try:
            game._begin(saved.checkpoint)
            for item in saved.history:
                game._replay(item, saved.bot_stream)
            game.core.set_streams(None, saved.bot_stream)
            game._seen = None
            if saved.parts:
                game._restore_parts(saved.parts)
            game._settle()
            if saved.partial:
                game.apply(saved.partial)
        except (IllegalMove, RuleError) as error:
            raise SaveError(f"This saved game does not follow the rules: {error}") from None
        return game

    def _restore_parts(self, stored: dict[str, Any]) -> None:
        if not (self.pending and self.pending.question.is_for(OPENS_A_PART)):
            raise SaveError("This saved game is damaged: it has `parts`, but nobody is choosing together")
        parts = self._new_parts()
        for player, part in parts.items():
            own = entry(stored, self.rules.player.members[player], dict)
            for item in entry(own, "answers", list):
                part._replay_answer(item if part._is_asking else None)
            part.core.set_streams(None, read_stream(own, "bots"))
            part._settle()
            if begun := entry(own, "partial", list):
                part.apply(begun)
        self._parts = parts

    def _replay(self, item: Any, bots: int) -> None:
        if isinstance(item, dict) and item.get(OUT_OF_TURN) in self.players:
            self._carry_out(self._whole_interruption(item[OUT_OF_TURN], entry(item, "move", list)))
        elif isinstance(item, dict):
            self._change_dice(read_stream(item, "dice"), bots)
        else:
            self._replay_answer(item)

    def _replay_answer(self, item: Any) -> None:
        answer = self.judge((), item) if isinstance(item, list) and self.pending else []
        if self.pending is None or not self.pending.question.is_complete(answer):
            raise SaveError(f"This saved game is damaged: {str(item)[:60]} is not a whole move")
        self._answer(answer, forced=False)
