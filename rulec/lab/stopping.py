"""Handle Ctrl-C so that it ends the waiting for games at once, but never comes in the middle of counting them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


class WorkersLost(ValueError):
    """The workers are lost, so no more games will come."""


class Stop:
    """A request to stop playing. `ask` is a signal handler; where it is not installed, Ctrl-C raises as usual."""

    def __init__(self, at_a_loss: bool = False) -> None:
        """Start with no stop asked for. With `at_a_loss`, losing the workers is one, and `loss` says why."""
        self.is_asked = self._is_waiting = False
        self.loss = ""
        self._at_a_loss = at_a_loss

    def ask(self, *_: object) -> None:
        is_urgent = self._is_waiting or self.is_asked
        self.is_asked = True
        if is_urgent:
            raise KeyboardInterrupt

    def until_asked(self, results: Iterator[T]) -> Iterator[T]:
        with suppress(StopIteration):
            while not self.is_asked:
                try:
                    self._is_waiting = True
                    result = next(results)
                    self._is_waiting = False
                except KeyboardInterrupt:
                    if not self.is_asked:
                        raise
                    return
                except WorkersLost as loss:
                    if not self._at_a_loss:
                        raise
                    self.is_asked = True
                    self.loss = str(loss)
                    return
                yield result
        self._is_waiting = False
