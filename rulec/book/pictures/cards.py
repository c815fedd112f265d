"""The picture of one card. `rulec.book.decks` finds a game's cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from rulec.book.document import Picture
from rulec.book.pictures.geometry import written_outline
from rulec.book.pictures.looks import PLAIN, Look, look_of
from rulec.book.pictures.marks import Symbol, nth_symbol
from rulec.book.pictures.plane import Point
from rulec.book.pictures.svg import fitted, render_svg
from rulec.engine.shapes import shape_of
from rulec.ir.rules import Board

WIDTH, HEIGHT = 180, 270
TEXT_WIDTH = 160
TOP, FOOT = 82, 246  # of the space between the title and the deck's name


class Tag(NamedTuple):
    words: str
    sort: int | None = None  # which member of its kind it is, if it is one: each has a shape of its own


@dataclass(frozen=True)
class Card:
    name: str  # of the member that it stands for
    deck: str
    title: str
    tags: tuple[Tag, ...] = ()
    paragraphs: tuple[str, ...] = ()
    territory: int | None = None  # that it pictures


class _Line(NamedTuple):
    y: float
    size: float
    text: str


def card_picture(card: Card, board: Board) -> Picture:
    signs = [(nth_symbol(tag.sort), tag.words) for tag in card.tags if tag.sort is not None][:2]
    paragraphs = [tag.words for tag in card.tags if tag.words not in dict(signs).values()] + list(card.paragraphs)
    look, rings = Look(PLAIN), []
    if card.territory is not None:
        home = board.continent_of.values[card.territory]
        look = look_of(home, board)
        rings = written_outline(board.outlines[card.territory])
        paragraphs[:0] = [shape_of(board.continent).show(home)] if home < board.continent.size else []
    foot = FOOT - 46 * bool(signs)
    words_top = max(TOP + 40, foot - 24 * len(paragraphs)) if rings else TOP
    is_bare = not (signs or paragraphs or rings)
    name = f"card-{card.deck}-{card.name}".replace(" ", "-")
    svg = render_svg(
        "card",
        card=card,
        name=name,
        look=look,
        title=_set_in([card.title], 30, TOP, FOOT - 40) if is_bare else _set_in([card.title], 19, 12, TOP - 12),
        lines=_set_in(paragraphs, 14 if rings else 16, words_top, foot),
        rings=_scaled_into(rings, words_top),
        signs=_in_a_row(signs),
    )
    described = ", ".join([card.title, *(tag.words for tag in card.tags)])
    return Picture(f"{name}.svg", svg, f"{card.deck}: {described}")


def _set_in(paragraphs: list[str], largest: float, top: float, bottom: float) -> list[_Line]:
    """Set paragraphs midway between two heights, in the largest type that fits."""
    size, lines = fitted(paragraphs, largest, TEXT_WIDTH, bottom - top)
    first = (top + bottom - 1.15 * size * len(lines)) / 2 + 0.85 * size
    return [_Line(round(first + 1.15 * size * at, 1), size, text) for at, text in enumerate(lines) if text]


def _in_a_row(signs: list[tuple[Symbol, str]]) -> list[tuple[float, Symbol, float, str]]:
    room = TEXT_WIDTH / max(1, len(signs))
    return [
        (WIDTH / 2 + room * (at - (len(signs) - 1) / 2), symbol, fitted([words], 15, room, 18)[0], words)
        for at, (symbol, words) in enumerate(signs)
    ]


def _scaled_into(rings: list[list[Point]], bottom: float) -> list[list[Point]]:
    if not rings:
        return []
    xs, ys = zip(*(point for ring in rings for point in ring), strict=True)
    scale = min((TEXT_WIDTH - 16) / (max(xs) - min(xs) or 1), (bottom - TOP) / (max(ys) - min(ys) or 1))
    left = WIDTH / 2 - scale * (max(xs) + min(xs)) / 2
    top = (TOP + bottom) / 2 - scale * (max(ys) + min(ys)) / 2
    return [[(round(left + scale * x, 1), round(top + scale * y, 1)) for x, y in ring] for ring in rings]
