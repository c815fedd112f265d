"""The stated limits on a spec. The reference in docs/language.md lists them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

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
KIND_MEMBERS = 6000
TERRITORIES = 5000
PLAYERS = 32
STATE_WORDS = 1_000_000
DIE_SIDES = 1000
DICE_AT_ONCE = 1_000_000
OPTIONS = 1_000_000
WORK_PER_ROUND = 5_000_000


@contextmanager
def deep_stack() -> Iterator[None]:
    """Give the recursive stages room for any spec inside the limits above."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, 8 * TREE_DEPTH * CALL_DEPTH))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
