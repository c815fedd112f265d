"""Ctrl-C, which ends the waiting for games at once but never comes in the middle of counting them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


class Stop:
    """`ask` is a signal handler. Where it is not installed as one, Ctrl-C raises as usual."""

    def __init__(self) -> None:
        self.is_asked = self._is_waiting = False

    def ask(self, *_: object) -> None:
        is_urgent, self.is_asked = self._is_waiting or self.is_asked, True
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
                yield result
        self._is_waiting = False
