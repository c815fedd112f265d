"""The stated limits on a spec. The reference in docs/language.md lists them."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

FILE_BYTES = 2_000_000
MAP_BYTES = 8_000_000  # in another format
RECORD_BYTES = 20_000_000
FILES = 200
LINE_TOKENS = 30_000
NESTED_BLOCKS = 16
NESTED_BRACKETS = 30
TREE_DEPTH = 120
CALL_DEPTH = 60
TABLE_ROWS = 500
PARAMETERS = 8
MOST_FIELD_DIGITS, FEWEST_FIELD_DIGITS = 9, 3  # of a number in a record, unless it has a range
KIND_MEMBERS = 6000
TERRITORIES = 5000
PLAYERS = 32
STATE_WORDS = 1_000_000
DIE_SIDES = 1000
DICE_AT_ONCE = 1_000_000
OPTIONS = 1_000_000
WORK_PER_ROUND = 5_000_000
FRAMES_ON_A_THREAD = 400


@contextmanager
def deep_stack() -> Iterator[None]:
    """Give the recursive stages room for any spec inside the limits above."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, 8 * TREE_DEPTH * CALL_DEPTH))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def with_room(function: Callable[P, T]) -> Callable[P, T]:
    """Make a function by which a stage recurses from rule to rule go on in a new thread once the stack is deep.

    Whatever the recursion limit, Python 3.12 and 3.13 let a thread nest only a few hundred calls through C.
    """
    if sys.platform == "emscripten":  # a browser's Python has no threads
        return function

    @wraps(function)
    def wrapped(*arguments: P.args, **options: P.kwargs) -> T:
        try:
            sys._getframe(FRAMES_ON_A_THREAD)
        except ValueError:
            pass
        else:
            return _on_a_new_thread(lambda: function(*arguments, **options))
        return function(*arguments, **options)

    return wrapped


def _on_a_new_thread(work: Callable[[], T]) -> T:
    outcome: dict[str, Any] = {}

    def run() -> None:
        try:
            outcome["value"] = work()
        except BaseException as error:
            outcome["error"] = error

    (thread := threading.Thread(target=run, daemon=True)).start()  # a daemon, so that Ctrl-C need not wait for it
    thread.join()
    if "error" in outcome:
        raise outcome["error"]
    value: T = outcome["value"]
    return value
