"""Libraries that are installed only on request."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    pass


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        how = f'In a clone of rulec, run: pip install ".[{extra}]"'
        raise MissingExtra(f"This needs the `{extra}` extra, as {error.name} is not installed. {how}") from None
