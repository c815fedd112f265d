"""Traits, and places off the map, in a rulebook."""

import re
from collections import Counter
from pathlib import Path

import pytest
from reading import book, pages, picture, words_in
from support import house, run, write

ISLES = """
    map "Isles":
        continent Isles bonus 2:
            Ness borders Holm, Skye
                outline "0,0 10,0 10,10 0,10"
            Holm borders Skye
                outline "10,0 20,0 20,10 10,10"
            Skye reaches Yell
                outline "0,20 20,20 20,30 0,30"
            Yell reaches Ness
                outline "30,0 40,0 40,30 30,30"
    trait ferries "Ferries <i>": Ness - Skye, Yell - Skye
    trait walls: Holm - Ness, Ness - Skye
    trait peaks "#peaks() & $": Holm, Yell
    trait ports: Holm
"""


def marks_in_black_and_white():
    """Count the map's marks, and the key's, by all that tells them apart without colour."""
    marks = (part.attrib for part in picture("map").iter() if part.get("class") == "trait")
    return Counter(
        (mark["stroke-width"], mark.get("stroke-dasharray")) if mark["fill"] == "none" else mark["d"] for mark in marks
    )


@pytest.mark.parametrize("drop", ["", r"\s+outline .*"], ids=["outlines", "names"])
def test_each_trait_is_drawn_in_a_way_of_its_own_and_listed(folder, drop):
    text = book("--map", write("isles.risk", re.sub(drop, "", ISLES)))
    assert sorted(marks_in_black_and_white().values()) == [1 + 1, 2 + 1, 2 + 1, 2 + 1]
    assert {"Ferries <i>", "Walls", "#peaks() & $", "Ports"} <= set(words_in(picture("map")))
    assert r"| Ferries \<i\> | Ness – Skye; Skye → Yell |" in text and "| Ports | Holm |" in text
    assert r"| Holm | Ness, Skye | Walls: Ness; \#peaks() \& \$; Ports |" in text
    assert "Sea lanes" not in text  # they are the world's


@pytest.mark.parametrize(
    "declaration", ["extend Territory: Harbour", "extend battle(calm: Bool = false):\n    conquered = calm"]
)
def test_the_prose_of_an_extension_is_printed(folder, declaration):
    assert "Mind the tide." in book("--with", write("tide.risk", house(f"> Mind the tide.\n{declaration}")))


def test_the_prose_of_a_maps_trait_is_printed(folder):
    isles = ISLES.replace("    trait ports", "    > Ships call here.\n    trait ports")
    assert "Ships call here." in book("--map", write("isles.risk", isles))


@pytest.mark.slow
def test_labels_stay_text_in_html_and_pdf(folder):
    for name in ("book.html", "book.pdf"):
        assert run("book", "classic", "--map", write("isles.risk", ISLES), "-o", name).exit_code == 0
    page = Path("book.html").read_text()
    assert "Ferries &lt;i&gt;" in page and "Ferries <i>" not in page
    assert "#peaks() & $ Holm; Yell" in " ".join(pages("book.pdf"))


def test_the_handout_has_what_a_house_rule_marks(folder):
    rule = write("rough.risk", house("trait sea_lanes: Peru - Brazil\ntrait hills: Ural, Peru"))
    text = book("--with", rule, "--changes")
    assert "**Trial:** Marked “Sea lanes”: Peru – Brazil. |" in text
    assert "| — | **Trial:** Marked “Hills”: Peru; Ural. |" in text


@pytest.mark.slow
def test_a_trait_is_in_the_handout_and_the_quick_reference_only_if_it_matters(folder):
    def reference(text):
        return text.partition("## Quick reference")[2].partition("## Rulings")[0]

    assert "Brazil – North Africa" in book("--with", "sea_crossings", "--changes")
    assert "Brazil – North Africa" in reference(book("--with", "sea_crossings"))
    assert "Sea lanes" not in book("--with", "bunkers", "--changes") + reference(book())


@pytest.mark.slow
def test_a_place_off_the_map_is_no_territory(folder):
    lines = """
        > Each territory pays a toll.
        headings "Land", "Toll"
        rule toll(t: Territory) = 2
        adjust turn_income(p) = it + sum(toll(t) for t in holdings(p))
    """
    options = ["--with", "barbarians", "--with", write("tolls.risk", house(lines))]
    text = book(*options)
    assert "divided into 42 territories" in text and "| Peru | 2 |" in text and "| Raiders' Camp" not in text
    assert "Camp" not in words_in(picture("map"))
    assert "The map" not in book(*options, "--changes")
