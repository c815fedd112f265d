"""What a book says in a player's words, where the spec has only names."""

import pytest
from reading import book
from support import house, write

from rulec.book.battle_settings import assumed, changed

RAIDS = """
    state bid[Player]: Count = 0
    called "the hoard"
    state hoard: set of Territory = {}
    show hoard

    > When you attack a single army, another player rolls for it.
    adjust defender_of(target, attacker) = it if armies[target] > 1 else first(turn_order)
    adjust fewest_defenders(target) = most_defenders(target) if armies[target] == 1 else it

    > Land beside these is a coast.
    headings "Land", "Across the water"
    rule coast(t: Territory) = neighbours(t) & territories(Asia)

    > Everyone bids, and then raiders roll.
    step raid(t: Territory, raiders: Count):
        for p in Seat:
            ask p "How much gold do you bid?" offer in 0..count(hoard) + count(coast(t)) + 1
            bid[p] = offer
        for p in Seat:
            say "{p} bids {bid[p]}"
        let hits = count(d in roll(raiders, 10) if d > 5)
        let losses = count(d in roll(armies[t], 10) if d > 5)
        say "The raid scores {hits} against {losses}"

    after conquer(p, source, target):
        raid(target, 2)

    example "A raid" with 2 players:
        garrison_with(Brazil, Red, 2)
        owner[Peru] = Blue
        garrison_with(Japan, Blue, 1)
        hoard = {Japan}
        choose 1, 1, 2
        dice 9, 8, 3
        conquer(Red, Brazil, Peru)
        expect bid[Blue] == 2
"""


@pytest.fixture(scope="module")
def raids(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("raids"))
        return book("--with", write("raids.risk", house(RAIDS)))


@pytest.mark.parametrize(
    ("name", "usual", "value", "words"),
    [
        ("attacking_cavalry", "0", "1", "with 1 extra attacking cavalry"),
        ("assists", "0", "-1", "with 1 assist fewer"),
        ("allies", "0", "1", "with 1 extra ally"),
        ("morale", "3", "4", "with the morale at 4"),
        ("outpost", "no", "yes", "with an outpost"),
        ("walls", "yes", "no", "with no walls"),
        ("by_sea", "no", "yes", "where “by sea” applies"),
        ("terrain", "plain", "forest", "with forest as the terrain"),
    ],
)
def test_a_setting_of_the_odds_is_worded_from_its_name(name, usual, value, words):
    assert changed(name, usual, value) == words


def test_the_first_table_of_odds_says_what_it_assumes():
    usual = {"bunker": "no", "terrain": "plain", "assists": "0"}
    assert assumed(usual) == " This table is for a battle with plain as the terrain and with no bunker or assists."
    assert assumed({}) == ""


def test_an_example_opens_with_what_stands_and_tells_each_choice_and_roller_once(raids):
    story = raids.partition("*Example: A raid*")[2].partition("\n\n")[0]
    assert "Blue has just lost the last defender of Peru. The hoard consists of Japan." in story
    assert "Red bids 1. Blue bids 2." in story and "chooses to bid" not in story
    assert "The roll for the raiders is 9, 8" in story and "The roll for the armies in the territory is 3" in story
    assert "| Hoard" not in story


def test_an_exception_is_printed_once_in_a_chapter_and_once_in_the_quick_reference(raids):
    chapters, _, reference = raids.partition("## Quick reference")
    assert [part.count("another player rolls for it") for part in (chapters, reference)] == [1, 1]


def test_the_quick_reference_lists_a_long_table_that_its_sentence_leads_to(raids):
    reference = raids.partition("## Quick reference")[2]
    assert "is a coast. Alaska: Kamchatka." in reference


@pytest.mark.slow
def test_a_shipped_librarys_lesson_is_printed_in_the_variant_that_is_made_of_it(folder):
    text = book(spec="diplomatic_wars")
    assert "Red asked for a card without naming it" in text and "as the giver" not in text
