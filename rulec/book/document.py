"""A rulebook, apart from any format. Every string in it is plain text, but for the SVG of a picture."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias


@dataclass(frozen=True)
class Run:
    text: str
    target: str = ""  # the anchor that it links to


@dataclass(frozen=True)
class Paragraph:
    runs: tuple[Run, ...]
    origin: str = ""  # the house rules that brought or changed it
    rulings: tuple[int, ...] = ()
    kind: str = field(default="paragraph", init=False)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass(frozen=True)
class Heading:
    text: str
    target: str = ""
    kind: str = field(default="heading", init=False)


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    caption: str = ""
    origin: str = ""
    kind: str = field(default="table", init=False)


@dataclass(frozen=True)
class Picture:
    name: str  # of its file
    svg: str
    description: str
    wide: bool = False
    kind: str = field(default="picture", init=False)


@dataclass(frozen=True)
class Moment:
    text: str
    dice: tuple[Picture, ...] = ()


@dataclass(frozen=True)
class Example:
    title: str
    origin: str
    tables: tuple[Table, ...]  # before and after
    moments: tuple[Moment, ...]
    kind: str = field(default="example", init=False)


@dataclass(frozen=True)
class Entry:
    """A ruling, or a term of the glossary."""

    anchor: str
    label: str
    text: str
    origin: str = ""
    kind: str = field(default="entry", init=False)


@dataclass(frozen=True)
class Difference:
    old: tuple[Paragraph | Table, ...]
    new: tuple[Paragraph | Table, ...]


@dataclass(frozen=True)
class Comparison:
    headings: tuple[str, str]
    rows: tuple[tuple[str, Difference], ...]  # each with its chapter, unless that is the same as the row above
    kind: str = field(default="comparison", init=False)


Block: TypeAlias = Paragraph | Heading | Table | Picture | Example | Entry | Comparison


@dataclass(frozen=True)
class Chapter:
    anchor: str
    title: str
    blocks: tuple[Block, ...]
    sheet: bool = False  # a page of its own, in columns


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    introduction: tuple[Block, ...]
    chapters: tuple[Chapter, ...]  # a handout has none, and is one page


def paragraph(text: str, origin: str = "") -> Paragraph:
    return Paragraph((Run(text),), origin)


def pictures_in(book: Book) -> dict[str, str]:
    blocks = [*book.introduction, *(block for chapter in book.chapters for block in chapter.blocks)]
    dice = [die for block in blocks if isinstance(block, Example) for moment in block.moments for die in moment.dice]
    return {picture.name: picture.svg for picture in (*blocks, *dice) if isinstance(picture, Picture)}
