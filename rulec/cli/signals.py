"""Ctrl-C and `kill` end any command quietly, with its workers stopped and its drafts deleted."""

from __future__ import annotations

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Exit quietly on a signal, even if a library turns it into another error or loses it in a finaliser."""
    received: list[int] = []

    def interrupt(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    def unraisable(lost: sys.UnraisableHookArgs) -> None:
        if received and issubclass(lost.exc_type, KeyboardInterrupt | SystemExit):
            threading.Timer(0.01, _thread.interrupt_main, received[-1:]).start()
        elif not received:
            sys.__unraisablehook__(lost)

    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, interrupt)
    sys.unraisablehook = unraisable
    try:
        yield
    except (KeyboardInterrupt, Exception) as error:
        if not received and not isinstance(error, KeyboardInterrupt):
            raise
        raise SystemExit(128 + (received or [signal.SIGINT])[-1]) from None
