"""The picture of a rolled die."""

from functools import cache

from rulec.book.document import Picture
from rulec.book.pictures.svg import render_svg

CORNERS = [(8, 20), (20, 8), (8, 8), (20, 20)]
SIDES = [(8, 14), (20, 14)]
OUTLINES = {4: "14,1.5 27,26 1,26", 8: "14,0.8 27.2,14 14,27.2 0.8,14"}
MANY_SIDED = "14,1 26,7.5 26,20.5 14,27 2,20.5 2,7.5"


@cache
def die(sides: int, face: int) -> Picture:
    pips = [*CORNERS, *SIDES][: face // 2 * 2] + [(14, 14)] * (face % 2) if sides == 6 else []
    svg = render_svg("die", pips=pips, outline=OUTLINES.get(sides, MANY_SIDED), face=face, low=sides == 4)
    return Picture(f"die-{face}-of-{sides}.svg", svg, str(face) if sides == 6 else f"{face} on a die of {sides} sides")


def face_of(picture: Picture) -> str:
    return picture.description.partition(" ")[0]
