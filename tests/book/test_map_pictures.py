"""A map's pictures, read back from their SVG and PDF with no help from the code that lays them out."""

import random
import re
from collections import defaultdict
from itertools import combinations, pairwise, product
from math import ceil, dist, hypot
from xml.etree import ElementTree

import pypdf
import pytest
from support import ROOT, run, write

from rulec.book.pictures.maps import map_pictures
from rulec.irbuild import analysis, loading
from rulec.play.web.board_layout import board_layout

SVG = "{http://www.w3.org/2000/svg}"


def map_text(places, borders, continents=1, outlines=False):
    """Write a map from each name's position and some pairs of names."""
    lines = ['map "Trial":']
    names = list(places)
    for continent in range(continents):
        lines.append(f"    continent Part{continent} bonus 1:")
        for name in names[continent::continents]:
            x, y = places[name]
            others = ", ".join(b for a, b in borders if a == name)
            lines.append(f"        {name} at {x}, {y}" + f" borders {others}" * bool(others))
            square = " ".join(f"{x + a},{y + b}" for a, b in ((-4, -4), (4, -4), (4, 4), (-4, 4)))
            lines += [f'            outline "{square}"'] * outlines
    return "\n".join(lines)


def lattice(columns, rows, extra=0):
    """Return the places and borders of a grid, with some borders between places picked at random."""
    places = {f"Field{chr(65 + x)}{chr(97 + y)}": (10 * x, 10 * y) for x, y in product(range(columns), range(rows))}
    near = [(a, b) for a, b in combinations(places, 2) if dist(places[a], places[b]) == 10]
    return places, near + random.Random(1).sample([x for x in combinations(places, 2) if x not in near], extra)


def board_of(text):
    return analysis.analyse(loading.load("classic", [], [], write("trial.risk", text))).board


def points_in(text):
    numbers = [float(x) for x in re.findall(r"-?[\d.]+", text)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def of_class(root, *names):
    return [part for part in root.iter() if part.get("class") in names]


def ring_of(shape):
    if shape.get("points"):
        return points_in(shape.get("points"))
    x, y, width, height = (float(shape.get(key)) for key in ("x", "y", "width", "height"))
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def lands_in(root):
    names = (" ".join(text.text for text in group if not text.get("class")) for group in of_class(root, "name"))
    groups = zip(names, of_class(root, "land"), strict=True)
    return [(name.replace(" ", ""), ring_of(shape)) for name, group in groups for shape in group]


def covers(ring, x, y):
    sides = ((a, b) for a, b in pairwise([*ring, ring[0]]) if (a[1] > y) != (b[1] > y))
    return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in sides) % 2


def met_by(line, lands):
    """Walk along a line in small steps, and return the territories that it is ever in."""
    met = set()
    for name, ring in lands:
        xs, ys = zip(*ring, strict=True)
        for (x, y), (far_x, far_y) in pairwise(line):
            if (
                min(x, far_x) <= max(xs)
                and max(x, far_x) >= min(xs)
                and min(y, far_y) <= max(ys)
                and max(y, far_y) >= min(ys)
            ):
                steps = ceil(hypot(far_x - x, far_y - y) / 3) + 1
                walked = ((x + (far_x - x) * at / steps, y + (far_y - y) * at / steps) for at in range(steps + 1))
                met |= {name} if any(covers(ring, *point) for point in walked) else set()
    return frozenset(met)


def borders_seen(pictures):
    """Return each set of territories that one line meets, or that have one number, over all the parts of a map."""
    roots = [ElementTree.fromstring(picture.svg) for picture in pictures]
    drawn = [group for root in roots for group in of_class(root, "map")]
    lands = list({(name, tuple(ring)) for group in drawn for name, ring in lands_in(group)})
    lines = {tuple(points_in(path.get("d"))) for group in drawn for path in of_class(group, "link")}
    tags = [of_class(group, "tag") for group in drawn]
    numbers = {
        (float(circle.get("cx")), float(circle.get("cy"))): text.text
        for parts in tags
        for circle, text in zip(parts[::2], parts[1::2], strict=True)
    }
    tagged = defaultdict(frozenset)
    for place, number in numbers.items():
        tagged[number] |= met_by(next((line for line in lines if line[-1] == place), [place, place]), lands)
    seen = {met_by(line, lands) for line in lines if line[-1] not in numbers} | set(tagged.values())
    leading_off = {
        text.text[3:].replace(" ", "") for group in drawn for text in group if (text.text or "").startswith("to ")
    }
    round_the_back = {frozenset(pair) for pair in combinations(leading_off, 2)} if len(leading_off) == 2 else set()
    return seen - {frozenset([name]) for name in leading_off} | round_the_back


def smallest_type(path):
    """Return the size, in points, of the smallest letter on the pages that have a picture of the map."""
    sizes = []

    def note(text, page, own, _font, size):
        sizes.extend([size * hypot(*page[:2]) * hypot(*own[:2])] * bool(text.strip()))

    for page in pypdf.PdfReader(path).pages:
        if re.search("The map, part|Territories are neighbours if", page.extract_text()):
            page.extract_text(visitor_text=note)
    return min(sizes)


FERRY = lattice(8, 3)[0], [*lattice(8, 3)[1], ("FieldAb", "FieldHb")]
CASES = {
    "along a row": map_text(*FERRY),
    "tangled": map_text(*lattice(5, 5, extra=14)),
    "in parts": map_text(*lattice(24, 2, extra=5)),
    "outlines": map_text(*FERRY, outlines=True),
    "tangled outlines": map_text(*lattice(4, 4, extra=6), outlines=True),
}


@pytest.mark.parametrize("case", CASES)
def test_the_borders_that_a_reader_sees_are_those_of_the_map(folder, case):
    written = re.findall(r"(\w+) at .* borders (.*)", CASES[case])
    borders = {frozenset((a, b)) for a, others in written for b in others.split(", ")}
    pictures = map_pictures(board_of(CASES[case]))
    assert borders_seen(pictures) == borders
    assert ("same number" in pictures[0].description) == any('class="tag"' in each.svg for each in pictures)


def test_no_line_on_the_world_crosses_a_third_territory(folder):
    world = re.sub(r"(?ms)^trait .*?(?=^\S)", "", (ROOT / "specs/maps/world.risk").read_text())
    seen = borders_seen(map_pictures(board_of(world)))
    assert {"Brazil", "NorthAfrica"} in seen and max(map(len, seen)) == 2


def test_a_border_that_has_no_room_is_named_in_the_caption(folder):
    places = lattice(4, 3)[0]
    every = list(combinations(places, 2))
    [picture] = map_pictures(board_of(map_text(places, every, outlines=True).replace("4,", "4.9,")))
    named = re.findall(r"(Field \w+) – (Field \w+)", picture.description)
    told = {frozenset(name.replace(" ", "") for name in pair) for pair in named}
    assert borders_seen([picture]) | told == set(map(frozenset, every))


def test_outlines_that_touch_without_a_border_have_a_barrier(folder):
    places = {"Ash": (0, 0), "Elm": (8, 0), "Oak": (4, 20)}
    for borders, barred in (([], {"Ash", "Elm"}), ([("Ash", "Elm")], set())):
        [picture] = map_pictures(board_of(map_text(places, [("Ash", "Oak"), ("Elm", "Oak"), *borders], outlines=True)))
        root = ElementTree.fromstring(picture.svg)
        ends = {point for path in of_class(root, "barrier") for point in points_in(path.get("d"))}
        assert {name for name, ring in lands_in(root) if len(ends & set(ring)) == 2} == barred
        assert ("cannot be crossed" in picture.description) == bool(barred)


def test_every_continent_has_a_look_of_its_own(folder):
    pictures = map_pictures(board_of(map_text(*lattice(16, 6), continents=90)))[1:]
    looks = {}
    for root in (ElementTree.fromstring(each.svg) for each in pictures):
        patterns = {
            f"url(#{each.get('id')})": (each.get("patternTransform"), *(str(part.attrib) for part in each))
            for each in root.iter(f"{SVG}pattern")
        }
        fills = [patterns.get(each.get("fill"), each.get("fill")) for each in of_class(root, "land")]
        looks |= dict(zip((name for name, _ in lands_in(root)), fills, strict=True))
        assert set(fills) == {patterns.get(each.get("fill"), each.get("fill")) for each in of_class(root, "swatch")}
    assert len(set(looks.values())) == 90 and not any(str(look).startswith("url") for look in looks.values())


@pytest.mark.slow
def test_each_name_is_whole_in_some_part_of_a_large_map(folder):
    places, borders = lattice(13, 23)
    whole = set()
    for picture in map_pictures(board_of(map_text(places, borders)))[1:]:
        root = ElementTree.fromstring(picture.svg)
        frame = ring_of(root.find(f"{SVG}clipPath")[0])
        whole |= {name for name, ring in lands_in(root) if all(covers(frame, *corner) for corner in ring)}
    assert whole == set(places)


@pytest.mark.slow
def test_no_name_is_printed_under_six_points(folder):
    places, borders = lattice(22, 2)
    assert run("book", "classic", "--map", write("wide.risk", map_text(places, borders)), "-o", "a.pdf").exit_code == 0
    assert 6 <= smallest_type("a.pdf") < 8  # the smallest is then a name on the map


def test_the_browsers_lines_keep_clear_of_its_larger_boxes(folder):
    layout = board_layout(board_of(CASES["tangled"]))
    lands = [
        (at, [(left, top), (right, top), (right, bottom), (left, bottom)])
        for at, land in enumerate(layout["lands"])
        for left, top, right, bottom in [land["box"]]
    ]
    assert all(met_by(points_in(link["path"]), lands) <= set(link["joins"]) for link in layout["links"])
    assert len({link["joins"] for link in layout["links"]}) == len(lattice(5, 5, extra=14)[1])
