"""A user's Python class as a bot."""

from __future__ import annotations

import importlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from rulec.runtime.decision import Decision
from rulec.runtime.errors import RuleError
from rulec.runtime.events import Event
from rulec.runtime.game import BaseGame


class BotError(ValueError):
    """A user's bot has failed, or has made an illegal move."""


class SeatView:
    """What a bot is handed: the game as one player knows it."""

    def __init__(self, game: BaseGame, player: str, seed: int) -> None:
        self._game = game
        self.player = player
        self.random = Random(seed)

    @property
    def players(self) -> list[str]:
        return self._game.players

    @property
    def decision(self) -> Decision:
        decision = self._game.decision
        assert decision
        return decision

    def legal_moves(self) -> list[Any]:
        return self._game.legal_moves()

    def view(self) -> dict[str, Any]:
        return self._game.view(self.player)

    def events(self, since: int = 0) -> list[str]:
        return self._game.events(self.player, since)

    def event_data(self, since: int = 0) -> list[Event]:
        return self._game.event_data(self.player, since)

    def suggest(self, strategy: str | None = None) -> list[Any]:
        return self._game.suggest(strategy)


def bot_class(given: str | type) -> type:
    """Load a bot's class from `FILE.py:Class` or `module:Class`, or check the class that is given."""
    found: object = given
    if isinstance(given, str):
        place, _, name = given.rpartition(":")
        if place.endswith(".py") and not Path(place).is_file():
            raise BotError(f"There is no file called {place}")
        if (folder := str(Path(place).parent.resolve())) not in sys.path:
            sys.path.append(folder)  # for what it imports
        with reporting_bot_errors(place):
            found = getattr(_module(place), name, None)
    if not isinstance(found, type) or not callable(getattr(found, "move", None)):
        raise BotError(f"{given} is not a class with a method `move(self, seat)`")
    return found


def _module(place: str) -> ModuleType:
    if not place.endswith(".py"):
        return importlib.import_module(place)
    module = ModuleType("own_bot")  # which nothing can import, so that its classes are sent to a cluster whole
    module.__file__ = place
    exec(compile(Path(place).read_bytes(), place, "exec", dont_inherit=True), module.__dict__)
    return module


@contextmanager
def reporting_bot_errors(bot: str, when: str = "") -> Iterator[None]:
    try:
        yield
    except RuleError:
        raise
    except (Exception, SystemExit) as error:
        foreign = str(Path(__file__).parent.parent), str(Path(traceback.__file__).parent), "<"
        # Code that has been sent to a worker has lost its file's name, but its module has not.
        frames = traceback.walk_tb(error.__traceback__)
        places = (f"{frame.f_globals.get('__file__') or frame.f_code.co_filename}:{line}" for frame, line in frames)
        own = [place for place in places if not place.startswith(foreign)]
        place = f" at {own[-1]}" if own else ""
        raise BotError(f"{bot} failed{place}{f', {when}' * bool(when)}: {type(error).__name__}: {error}") from error
