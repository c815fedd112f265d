"""Which examples a book prints, and how it tells them."""

import re
from pathlib import Path

import pytest
from reading import book, unlinked
from support import house, run, run_json, write

DUEL = """
    use secret_missions

    > An order to destroy a colour is fulfilled whoever destroys it.
    replace destroyed(p, victim) = victim != none and destroyed_by[victim] != none

    kind Weapon: sword, bow
    state drawn: list of Weapon = []

    > Each conquest ends with a duel.
    step duel(p: Player):
        drawn = []
        repeat 2:
            ask p "Which is your next weapon?" weapon in Weapon
            drawn += [weapon]
        say "{p} draws {drawn}"
        ask p "Which land watches?" witness in holdings(p)
        say "A crowd gathers in {witness}"
        let thrust = roll(2, 6)
        let parry = roll(1, 8)
        say "The champion rolls {thrust}, and the foe rolls {parry} in reply"

    after conquer(p, source, target):
        duel(p)

    > Walls are a setting of the odds.
    extend battle(walls: Bool = false):
        armies[defended_ground] += 1 if walls else 0

    > The weapons make no difference.
    example "A duel":
        garrison_with(Peru, Red, 1)
        garrison_with(Brazil, Red, 0)
        choose bow, sword, Peru
        dice 5, 2, 7
        duel(Red)
        expect drawn == [bow, sword]

    > Nobody is armed at first.
    example "No weapons":
        expect count(drawn) == 0
"""


def example(text, title):
    story = text.partition(f"*Example: {title}*")[2].partition("\n\n")[0].replace("\n>\n>", "")
    return re.sub(r"!\[[^]]*\]\(\S+/die-(\d+)-of-(\d+).svg\)", r"<\1/\2>", story)


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duel")
    result = run("book", write(folder / "duel.risk", house(DUEL)), "-o", folder / "book.md")
    return unlinked((folder / "book.md").read_text()), result.stderr


def test_choices_that_the_rules_go_on_to_tell_are_not_a_transcript_of_prompts(duel):
    told = "Red holds Peru with 1 army, and Brazil. Red draws bow, sword. Red chooses Peru. A crowd"
    assert told in example(duel[0], "A duel")


def test_each_throw_is_pictured_beside_its_numbers(duel):
    assert "rolls 5, 2 <5/6> <2/6>, and the foe rolls 7 <7/8> in reply." in example(duel[0], "A duel")


def test_the_prose_above_an_example_ends_it_or_stands_alone_if_it_is_left_out(duel):
    text, _ = duel
    assert example(text, "A duel").endswith("The weapons make no difference.") and text.count("no difference") == 1
    assert "**Trial:** Nobody is armed at first." in text and "No weapons" not in text


def test_only_the_authors_own_examples_are_remarked_on(duel):
    assert re.findall(r"(\w+\.risk):\d+: The example “(.*?)”", duel[1]) == [("duel.risk", "No weapons")]


def test_a_librarys_example_of_the_rule_that_is_overturned_is_left_out(duel):
    assert "fulfils the mission of eighteen" in duel[0] and "someone else destroys" not in duel[0]


def test_the_prose_above_a_setting_of_the_odds_is_printed_with_its_table(duel):
    assert re.search(r"\|\n\n\*\*Trial:\*\* Walls are a setting of the odds\.\n\nThe same chance with walls", duel[0])
    assert duel[0].count("Walls are a setting") == 1


def test_an_example_that_still_holds_is_left_out_if_its_rule_is_told_anew(folder):
    lines = """
        > You win by holding Peru.
        replace has_won(p) = owner[Peru] == p
    """
    left_out = run_json("book", write("peru.risk", house(lines)), "-o", "book.md")["examples_left_out"]
    reasons = {each["title"]: each["reason"] for each in left_out}
    assert reasons["The last player left wins"] == "it shows a rule that “Trial” has changed"
    assert "last player left" not in Path("book.md").read_text()


def test_shipped_prose_above_an_example_goes_once_its_rules_are_amended(folder):
    lines = """
        > The defender wins ties, but a one loses to anything.
        adjust attacker_wins(attack, defence) = it or defence == 1
    """
    text = book("--with", write("ones.risk", house(lines)))
    assert "The two sixes are paired first" not in text and "Argentina does not border Venezuela" in text


def test_a_handout_has_no_prose_about_an_example_or_odds_that_it_lacks(folder):
    text = book("--with", "bunkers", "--with", "kill_rates", "--changes")
    assert "Roll a ten-sided die" in text and "four dice come first" not in text and "In these odds" not in text


def test_examples_move_to_territories_that_border_alike_on_another_map(folder):
    board = 'map "Chain":\n    continent Isles bonus 2:\n' + "".join(
        f"        {name}{f' borders {following}' * bool(following)}\n"
        for name, following in (("Ness", "Holm"), ("Holm", "Skye"), ("Skye", "Yell"), ("Yell", "Unst"), ("Unst", ""))
    )
    text = book("--map", write("chain.risk", board))
    order = ["Ness", "Holm", "Skye", "Yell", "Unst"]
    lesson = r"(\w+) does not border (\w+), and armies cannot pass through (\w+) "
    start, end, between = map(order.index, re.search(lesson, example(text, "One move, to a neighbour, leaving one army")).groups())  # fmt: skip
    assert abs(start - between) == abs(end - between) == 1 and start != end
    assert "<6/6>" in example(text, "The defender wins ties") and not re.search("Peru|Brazil|Argentina", text)
