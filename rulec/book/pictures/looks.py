"""How each continent is filled: a colour, and a hatching once the colours have run out."""

from __future__ import annotations

from dataclasses import dataclass

from rulec.ir.rules import Board

COLOURS = ("#f2d98b", "#f0a98f", "#d9b48a", "#9ec5e6", "#a9d19a", "#cfb0dc", "#8fd3cb", "#f2b8cf", "#c9cf86", "#b9bde8")
PLAIN = "#e8e2d2"
STRIPES = "M0 4h8"
DOTS = "M4 4h0.1"
MESH = "M0 4h8M4 0v8"
HATCHINGS = (  # what is drawn on a tile 8 wide, how thickly, and the angle that the tiles are turned by
    (STRIPES, 2.2, -45),
    (DOTS, 3.8, 45),
    (MESH, 1.2, 0),
    (STRIPES, 2.2, 90),
    (STRIPES, 2.2, 45),
    (MESH, 1.2, 45),
    (STRIPES, 2.2, 0),
)


@dataclass(frozen=True)
class Look:
    colour: str
    hatching: tuple[str, float, int] | None = None
    scale: float = 1  # of the hatching, which grows coarser each time that the list runs out
    number: int = 0  # that tells it from the other hatched looks


def look_of(continent: int, board: Board) -> Look:
    if continent >= board.continent.size:
        return Look(PLAIN)
    lap, colour = divmod(continent, len(COLOURS))
    if not lap:
        return Look(COLOURS[colour])
    coarseness, hatching = divmod(lap - 1, len(HATCHINGS))
    return Look(COLOURS[colour], HATCHINGS[hatching], 1 + coarseness / 2, continent)
