"""`book --kit`."""

import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from reading import pages
from support import house, run, write

from rulec.book.kit.gathering import kit_for
from rulec.engine.examples import ExampleRunner
from rulec.irbuild import analysis, loading

ISLES = """
    map "#Isles <b>":
        continent Isles bonus 2:
            Ness "<i>Ness & $" borders Holm
            Holm "#panic()" borders Skye
            Skye
"""
OMENS = """
    kind Omen: Flood "A flood", Comet
    kind Tactic: Feint, Charge
    kind Mood: calm, cross
    public rule toll(o: Omen) = 3 if o == Flood else 7
    state omen: Omen? = none
    state tactics[p: Player]: set of Tactic = Tactic seen by p
    state mood[Player]: Mood = calm
    state bid[p: Player]: Count = 0 seen by p
    state honour[Player]: -2..4 = 0
    state general[Player]: Territory? = none
    state ruins: set of Territory = {}
    state grain[Territory]: Count = 0
    after turn(p):
        omen = pick(Omen)
        tactics[p] -= {Feint}
    show toll "Toll " as tag
    show mood
    show bid
    show honour
    show general as token
    show ruins as highlight
    show grain
"""


def kit_of(*house_rules, spec="classic", board=None):
    return kit_for(ExampleRunner(analysis.analyse(loading.load(spec, list(house_rules), [], board))))


def words_on(picture):
    return " ".join(" ".join(ElementTree.fromstring(picture.svg).itertext()).split())


def counted(supplies, name):
    [supply] = (each for each in supplies if each.name == name)
    return Counter(" ".join(counter.lines) for counter in supply.counters)


@pytest.fixture(scope="module")
def with_missions():
    return kit_of("secret_missions", "teams")


def test_the_deck_has_fourteen_of_each_symbol_and_two_cards_with_none(with_missions):
    cards = with_missions.decks[0].pictures
    shapes = Counter(
        (*re.findall("infantry|cavalry|artillery", words_on(card)), *re.findall(r'"sign" d="([^"]+)', card.svg))
        for card in cards
    )
    assert sorted(shapes.values()) == [2, 14, 14, 14] and len({sort[1] for sort in shapes if sort}) == 3
    assert words_on(cards[0]).startswith("Alaska North America infantry")


def test_a_mission_card_gives_its_goal(with_missions):
    cards = [words_on(card) for card in with_missions.decks[1].pictures]
    assert len(cards) == 14
    assert "Must hold 18 territories with at least 2 armies on each." in cards[7]
    assert "Must hold all of Europe and Australia. Must also hold at least 1 other continent." in cards[5]
    # Teams are four or six players, in alternate seats. Nobody destroys their own side, or a colour that is absent.
    odd, even = "you are Red, Green or Black", "you are Blue, Yellow or Purple"
    whoever = (f"If {odd}", f"If {even}") * 2 + (f"With 4 players, or if {odd}", f"With 4 players, or if {even}")
    colours = ("Red", "Blue", "Green", "Yellow", "Black", "Purple")
    for card, colour, who in zip(cards[8:], colours, whoever, strict=True):
        assert f"Must destroy {colour}. {who}, this instead: Must hold 24 territories." in card
    assert not with_missions.counters.in_secret


def test_the_sheets_overlap_by_a_centimetre_and_cover_the_map(with_missions):
    board = with_missions.map
    roots = {sheet.name: ElementTree.fromstring(sheet.svg) for sheet in board.sheets}
    frames = {name: {k: float(v) for k, v in root.find("{*}clipPath")[0].items()} for name, root in roots.items()}
    millimetres = board.paper[0] / frames["A1"]["width"]
    for names, start, length in ((("A1", "A2", "A3"), "x", "width"), (("A1", "B1"), "y", "height")):
        for a, b in pairwise(frames[name] for name in names):
            assert (a[start] + a[length] - b[start]) * millimetres == pytest.approx(10, abs=0.2)
    rings = {ring.get("points") for root in roots.values() for ring in root.findall(".//{*}polygon")}
    xs, ys = zip(*(map(float, point.split(",")) for ring in rings for point in ring.split()), strict=True)
    first, last = frames["A1"], frames["B3"]
    assert first["x"] < min(xs) and max(xs) < last["x"] + last["width"]
    assert first["y"] < min(ys) and max(ys) < last["y"] + last["height"]
    assert len(rings) >= 42 and (max(xs) - min(xs)) * millimetres > 600
    assert [(x.left, x.above, x.right, x.below) for x in board.sheets if x.name == "B2"] == [("B1", "A2", "B3", "")]


def test_a_rules_own_cards_and_state_get_something_to_stand_for_them(folder):
    kit = kit_of(write("omens.risk", house(OMENS)), board=write("isles.risk", ISLES))
    decks = {deck.name: (deck.copies, list(map(words_on, deck.pictures))) for deck in kit.decks}
    assert decks.keys() == {"Cards", "Omen cards", "Tactic cards"}
    assert decks["Omen cards"] == (1, ["A flood Toll 3 Omen", "Comet Toll 7 Omen"]) and decks["Tactic cards"][0] == 6
    counters = kit.counters
    assert counted(counters.tokens, "Ruins") == {"Ruins": 3}
    assert counted(counters.tokens, "General") == {f"{player} General": 1 for player in counters.players}
    assert counted(counters.pieces, "Grain").keys() == {"Grain"}
    [honour] = (track for track in counters.tracks if track.name == "Honour")
    assert honour.rows == [["−2", "−1", "0", "1", "2", "3", "4"]] and len(honour.markers.counters) == 6
    assert counters.for_each_player == ["Mood"] and counters.in_secret == ["Bid"]


def test_a_stated_token_is_printed_and_what_cannot_be_printed_is_listed(folder):
    lines = """
        component "3 forts for each player"
        component "Five plague markers"
        component "A cloth bag"
        component "2 twelve-sided dice"
        state forts: set of Territory = {}
        after conquer(p, source, target):
            if die(12) == 12:
                forts += {target}
        show forts as outline
    """
    kit = kit_of(write("forts.risk", house(lines)))
    assert counted(kit.counters.tokens, "Forts") == {f"{player} Forts": 3 for player in kit.counters.players}
    assert counted(kit.counters.tokens, "Plague markers") == {"Plague markers": 5}
    assert kit.to_bring == ["5 six-sided dice", "A cloth bag", "2 twelve-sided dice"]


def test_the_pdf_has_every_part_and_names_stay_text(folder):
    options = ["--with", write("omens.risk", house(OMENS)), "--map", write("isles.risk", ISLES)]
    assert run("book", "classic", *options, "--kit", "-o", "kit.pdf").exit_code == 0
    first, sheet, *rest = pages("kit.pdf")
    assert "#Isles <b>" in first and "Isles +2" in first and "Tactic cards (12: a set for each player)" in first
    assert "#panic()" in sheet and "<i>Ness" in sheet
    for part in ("Omen cards", "Pieces", "Tokens", "Tracks", "Record sheet", "Secret slips"):
        assert part in first and part in " ".join(rest)


@pytest.mark.parametrize(
    ("options", "told"), [(["-o", "kit.md"], ".pdf"), (["-o", "kit.pdf", "--changes"], "not both")]
)
def test_a_kit_is_only_a_pdf_of_the_whole_game(folder, options, told):
    result = run("book", "classic", "--kit", *options)
    assert result.exit_code == 2 and told in result.stderr


@pytest.mark.slow
def test_each_sort_of_unit_has_pieces_and_a_game_without_cards_has_none():
    kit = kit_of(spec="mrisk")
    assert {supply.name for supply in kit.counters.pieces} == {"Infantry", "Cavalry", "Artillery"} and not kit.decks
