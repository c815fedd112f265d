"""The parts of a book agree with each other, and what an author writes is where a reader looks for it."""

import re

import pytest
from reading import book
from support import house, write

RULES = """
    chapter "Scouts"

    state scout[Player]: Territory? = none

    > Each player hides a scout.
    after deploy:
        for p in Seat:
            ask p "Where is your scout?" t in holdings(p)
            scout[p] = t
            reserve[p] += 1

    > You also win if you begin your turn with thirty territories.
    before turn(p):
        if count(holdings(p)) >= 30:
            declare_victory(p)

    > The defender has one large die.
    replace defence_die_sides = 12
    replace max_defence_dice = 1

    adjust most_attackers(source, target) = min(armies[source] - 1, 4) if target == Peru else it

    adjust attack_die(source, target, nth) = 10 if armies[source] == 2 else it

    adjust attacker_wins(attack, defence) = it or attack == 6

    adjust has_won(p) = it and round > 5

    > These tables count one skirmish.
    odds battle(attack: 1.., defend: 1..) by baseline:
        draw_up(attack, defend, Seat[2])
        clash(attacking_ground, defended_ground)
        outcome armies[attacking_ground] - 1, armies[defended_ground]
"""
ALSO = "You also win if you begin your turn"


@pytest.fixture(scope="module")
def chapters(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("scouts"))
        text = book("--with", write("scouts.risk", house(RULES)))
    return dict(part.split("\n", 1) for part in text.split("\n## ")[1:])


def test_the_dice_are_counted_in_one_place(chapters):
    counts = [line for line in chapters["Components"].splitlines() if re.search(r"\b(dice|die)\b", line)]
    assert counts == ["- Six-sided and ten-sided dice: 4 of each are enough", "- 1 twelve-sided die"]


def test_an_added_way_to_win_follows_the_ordinary_one(chapters):
    for text in (chapters["The goal"], chapters["Winning"]):
        assert text.index("The last player left wins") < text.index(ALSO) and text.count(ALSO) == 1
    assert ALSO in chapters["Quick reference"].partition("#### Winning")[2].partition("####")[0]


def test_a_step_of_the_set_up_is_not_pointed_to_in_a_chapter_that_it_has_left(chapters):
    reference = chapters["Quick reference"].partition("#### Setting up")[2].partition("####")[0]
    for text in (chapters["Setting up"], reference):
        assert text.count("Each player hides a scout.") == 1 and "see also" not in text


def test_a_range_of_one_is_a_number_and_shared_prose_is_printed_once(chapters):
    assert "The defender commits 1." in chapters["Quick reference"]
    for text in (chapters["Attacking"], chapters["Quick reference"]):
        assert text.count("The defender has one large die.") == 1


def test_a_condition_that_is_added_reads_as_a_sentence(chapters):
    assert "when the number from the attacker's dice is 6, as well as in the usual cases." in chapters["Attacking"]
    assert "But a player wins only when the number of the round is more than 5. The usual" in chapters["Winning"]


def test_prose_above_the_staged_battle_is_printed_with_its_odds(chapters):
    before, _, odds = "".join(chapters.values()).partition("#### The odds")
    assert "count one skirmish" not in before and odds.count("count one skirmish") == 1
