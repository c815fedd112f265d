"""A rulebook, apart from any format. Every string in it is plain text, but for the SVG of a picture."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class Run:
    text: str
    target: str = ""  # the anchor that it links to
    passage: str = field(default="", compare=False)  # the key of the passage that it is part of


@dataclass(frozen=True)
class Paragraph:
    runs: tuple[Run, ...]
    origin: str = ""  # the house rules that brought or changed it
    rulings: tuple[int, ...] = ()
    role: Literal["", "item", "ruling"] = ""  # an item of a list, or a ruling that stands under its rule
    number: int = 0  # of the step that it begins
    is_inset: bool = False  # whether it goes on with a numbered step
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
class Gallery:
    """Small pictures in a row."""

    pictures: tuple[Picture, ...]
    caption: str
    kind: str = field(default="gallery", init=False)


@dataclass(frozen=True)
class Moment:
    """A sentence without its full stop, which follows the dice."""

    text: str
    dice: tuple[Picture, ...] = ()
    ending: str = ". "  # or nothing, if the sentence goes on after the dice


@dataclass(frozen=True)
class Scene:
    story: tuple[tuple[Moment, ...], ...]  # in paragraphs
    pictures: tuple[Picture, ...]  # before and after, or one if nothing changes on the map
    tables: tuple[Table, ...]  # of what the map does not show


@dataclass(frozen=True)
class Example:
    title: str
    origin: str
    scenes: tuple[Scene, ...]
    lesson: tuple[str, ...] = ()  # the paragraphs of prose that are written above it
    kind: str = field(default="example", init=False)


@dataclass(frozen=True)
class LeftOut:
    """An example of the spec's that the book does not print."""

    title: str
    file: str
    line: int
    reason: str
    is_authors: bool  # whether it is in a file that rulec does not ship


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


Block: TypeAlias = Paragraph | Heading | Table | Picture | Gallery | Example | Entry | Comparison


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
    left_out: tuple[LeftOut, ...] = ()


def paragraph(text: str, origin: str = "") -> Paragraph:
    return Paragraph((Run(text),), origin)


def pictures_in(book: Book) -> dict[str, str]:
    blocks = [*book.introduction, *(block for chapter in book.chapters for block in chapter.blocks)]
    scenes = [scene for block in blocks if isinstance(block, Example) for scene in block.scenes]
    dice = [die for scene in scenes for moments in scene.story for moment in moments for die in moment.dice]
    rows = [picture for row in (*blocks, *scenes) if isinstance(row, Gallery | Scene) for picture in row.pictures]
    return {picture.name: picture.svg for picture in (*blocks, *rows, *dice) if isinstance(picture, Picture)}
