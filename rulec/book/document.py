"""A rulebook, apart from any format. Every string in it is plain text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Paragraph:
    text: str
    origin: str = ""  # the house rule or variant that brought it
    ruling: bool = False


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


Block: TypeAlias = Paragraph | Table


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Book:
    title: str
    introduction: tuple[Block, ...]
    chapters: tuple[Chapter, ...]
