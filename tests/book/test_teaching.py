import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from reading import book, pages, words_in
from support import house, run, run_json, write

from rulec.book.choices import answered
from rulec.book.compose import runner_for
from rulec.book.dice_needed import dice_needed
from rulec.book.pictures.positions import PositionMap
from rulec.book.position import Holding
from rulec.irbuild import analysis, loading

FORTS = """
    state forts: set of Territory = {}
    state coins[Player]: Count = 2
    state envoy[Player]: Territory? = none
    side Pirates

    > Last of all, everyone takes a coin.
    after set_up:
        for p in Seat:
            coins[p] += 1

    chapter "Forts"
    > Each player builds a fort on their own land.
    ruling "A fort is never moved."
    after share_out:
        for p in Seat:
            ask p "Where do you build your fort?" site in holdings(p)
            forts += {site}

    > A fort fires a twelve-sided die, and kills an attacker on 10 or more.
    before clash(source, target):
        if target in forts and armies[source] > 2:
            let shot = die(12)
            if shot >= 10:
                armies[source] -= 1
                say "The fort kills 1"

    chapter "Setting up"
    > First, shake hands.
    before set_up:
        say "Everyone shakes hands"

    > These lands have a harbour.
    headings "Land", "Harbour for"
    rule harbour(t: Territory) = continent(t) if count(neighbours(t)) < 4 else none
    adjust turn_income(p) = it + count(t in holdings(p) if harbour(t) != none)

    show forts as outline
    show coins
    show envoy as token

    example "A fort fires first":
        garrison_with(Brazil, Red, 5)
        garrison_with(Peru, Blue, 2)
        forts = {Peru}
        choose 2, 1
        dice 11, 6, 2, 3
        clash(Brazil, Peru)
        expect armies[Brazil] == 4 and armies[Peru] == 1

    example "Nobody starts poor":
        expect coins[Red] == 2
"""


def chapter(text, title):
    return text.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


def rules_of(spec="classic", house_rules=(), board=None):
    return analysis.analyse(loading.load(spec, list(house_rules), [], board))


@pytest.fixture(scope="module")
def forts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forts")
    rule = write(folder / "forts.risk", house(FORTS))
    result = run("book", "classic", "--with", rule, "--with", "secret_missions", "-o", folder / "book.md")
    return folder, re.sub(r"(?<!!)\[([^]]+)\]\(#[^)]*\)", r"\1", (folder / "book.md").read_text()), result.stderr


def test_the_components_are_counted_from_the_game_as_it_is_played(forts):
    items = "\n".join(re.findall(r"(?m)^- .*", chapter(forts[1], "Components")))
    for words in (
        "42 territories in 6 continents",
        "Armies in 6 colours",
        "1 more colour that nobody plays: Pirates",
        "5 six-sided dice",
        "1 twelve-sided die",
        "44 cards: 14 infantry, 14 cavalry, 14 artillery and 2 wild",
        "14 mission cards",
        "**Trial:** 6 markers for the forts, one for each player",
        "**Trial:** 6 markers for the envoy, one for each player",
        "“Coins” for each player",
    ):
        assert words in items
    assert "To place" not in items
    assert re.search(r"!\[Card: Alaska, infantry\]", forts[1])
    assert len(re.findall(r"(?m)^\| Destroy \w+ \|", forts[1])) == 6


@pytest.mark.parametrize(
    ("lines", "needed"),
    [
        ("replace max_attack_dice = 4", [((6,), 6)]),
        ("replace attack_die_sides = 8", [((6,), 2), ((8,), 3)]),
        ("adjust most_attackers(source, target) = min(it, 2)", [((6,), 4)]),
        ("replace most_defenders(target) = armies[target]", [((6,), None)]),
        ("adjust attack_die(source, target, nth) = 8 if nth == 1 else it", [((6, 8), 5)]),
        ("rule storms = false\nafter turn(p):\n    if storms:\n        reserve[p] += die(20)", [((6,), 5)]),
        ("replace clash(source, target):\n    armies[target] -= count(d in roll(2, 10) if d > 9)", [((10,), 2)]),
    ],
)
def test_the_dice_are_those_that_can_still_be_rolled(folder, lines, needed):
    rules = rules_of(house_rules=[write("dice.risk", house(lines))])
    assert dice_needed(runner_for(rules)) == needed


def test_the_set_up_is_numbered_as_it_runs_and_not_as_it_is_written(forts):
    steps = re.findall(r"(?m)^(\d)\. (.*)", chapter(forts[1], "Setting up"))
    assert [int(number) for number, _ in steps] == list(range(1, 8))
    order = ["shake hands", "reserve", "empty territory", "builds a fort", "adds one army", "takes a coin", "mission"]
    assert all(words in step for words, (_, step) in zip(order, steps, strict=True))
    assert "builds a fort" not in chapter(forts[1], "Forts")


def test_a_set_up_of_one_step_is_numbered_by_its_paragraphs(folder):
    steps = re.findall(r"(?m)^(\d)\. (\w+)", chapter(book(spec="sealed_orders"), "Setting up"))
    assert steps == [("1", "Deal"), ("2", "Every")]


def test_a_ruling_stands_under_its_rule_and_again_at_the_back(forts):
    assert re.search(r"builds a fort on their own land\.\n\n +\*\*Trial:\*\* A fort is never moved\.", forts[1])
    assert "A fort is never moved." in chapter(forts[1], "Rulings")


def test_an_example_is_a_story_with_its_dice_and_the_map_before_and_after(forts):
    folder, text, _ = forts
    example = text.partition("Example: A fort fires first")[2].partition("\n\n")[0]
    story = re.sub(r"!\[[^]]*\]\(\S+/die-(\d+)-of-(\d+).svg\)", r"<\1/\2>", example).replace("\n>\n>", "")
    assert (
        "Red holds Brazil with 5 armies. Blue holds Peru (Fort) with 2 armies. The roll is 11 <11/12>. "
        "The fort kills 1. Red chooses to attack Peru with 2 dice. Blue chooses to defend Peru with 1 die. "
        "Red rolls 6, 2 <6/6> <2/6>."
    ) in story
    before, after = (
        set(words_in(ElementTree.parse(folder / name).getroot()))
        for name in re.findall(r"\((\S+/position\S+)\)", story)
    )
    assert before == {"Brazil", "Red 5", "Peru", "Blue 2", "Fort"}
    assert after == {"Brazil", "Red 4", "Peru", "Blue 1", "Fort"}


def test_an_authors_example_is_printed_or_told_of(forts):
    _, text, remarks = forts
    line = house(FORTS).splitlines().index('example "Nobody starts poor":') + 1
    assert "Nobody starts poor" not in text and "A fort fires first" not in remarks
    assert f"forts.risk:{line}: The example “Nobody starts poor” is not in the book: it only tests values" in remarks
    assert "classic.risk" not in remarks


def test_no_example_shows_a_battle_that_the_game_no_longer_fights(folder):
    volley = """
        > A battle is one throw of a ten-sided die, which kills a defender on 6 or less.
        replace battle(source, target):
            if die(10) <= 6 and armies[target] > 1:
                lose_army(target)

        example "A five kills":
            garrison_with(Brazil, Red, 5)
            garrison_with(Peru, Blue, 2)
            dice 5
            battle(Brazil, Peru)
            expect armies[Peru] == 1
    """
    rule = write("volley.risk", house(volley))
    left_out = run_json("book", rule, "-o", "book.md")["examples_left_out"]
    reasons = {each["title"]: each["reason"] for each in left_out}
    assert reasons["The defender wins ties"] == "it runs a step that this game never runs"
    text = Path("book.md").read_text()
    assert "-of-10.svg" in text and "-of-6.svg" not in text
    printed = len(re.findall(r"\*Example: ", text))
    assert printed + len(left_out) == len(rules_of(house_rules=[rule]).examples)


def test_a_long_table_is_printed_once_without_its_empty_rows(forts):
    assert forts[1].count("| Land | Harbour for |") == 1
    assert "| Japan | Asia |" in forts[1] and "| China | none |" not in forts[1]


def test_a_term_is_not_linked_inside_another_word(forts):
    text = (forts[0] / "book.md").read_text()
    assert "set-up" in text and "(#term-set)" in text and "](#term-set)-up" not in text


def test_a_shipped_maps_trait_is_not_in_the_book_of_a_game_that_ignores_it(forts):
    assert "Sea lanes" not in forts[1] + (forts[0] / "book_pictures/map.svg").read_text()


def test_a_game_of_one_phase_on_a_grid_gets_no_diagram_and_no_table_of_borders(folder):
    text = book(spec="mrisk")
    assert "turn.svg" not in text and "## Borders" not in text and "sided" not in text
    assert "4 markers for the capitals" in text or "4 capital" in text


@pytest.mark.parametrize(
    ("prompt", "answer", "told"),
    [
        ("Do you burn your boats?", "no", "Red chooses not to burn their boats"),
        ("How much gold do you offer to Blue?", "3", "Red chooses to offer 3 gold to Blue"),
        ("Where do you sail to?", "Peru", "Red chooses to sail to Peru"),
        ("You are cut off. On which coast do you land?", "Peru", "Red chooses to land on Peru"),
        ("How many of those that sail are cavalry?", "2", "Red chooses to have 2 cavalry among those that sail"),
        ("Where does your envoy go?", "Peru", "Red chooses to send their envoy to Peru"),
        ("You rolled 4. Which die turns?", "the 4", "Asked “Which die turns?”, Red chooses the 4"),
        ("What now?", "walk away", "Asked “What now?”, Red chooses “walk away”"),
        ("Heads or tails?", "heads", "Asked “Heads or tails?”, Red chooses heads"),
    ],
)
def test_a_question_and_its_answer_become_a_sentence(prompt, answer, told):
    assert answered("Red", prompt, answer) == told


def test_a_position_without_outlines_shows_just_the_borders_that_there_are(folder):
    board = write("isles.risk", 'map "Isles":\n    Ness "<b>Ness" borders Holm\n    Holm reaches Skye\n    Skye borders Yell\n    Yell')  # fmt: skip
    [picture] = PositionMap(rules_of(board=board)).pictures({t: Holding("Red", "1", "1 army") for t in range(3)})
    svg = ElementTree.fromstring(picture.svg)
    assert "<b>Ness" in words_in(svg) and "Yell" not in words_in(svg)
    assert sum(part.get("class") == "border" for part in svg.iter()) == 2
    assert sum("rotate" in part.get("transform", "") for part in svg.iter()) == 1  # the arrow to Skye


@pytest.mark.parametrize(("ferry", "keeps_outlines"), [("", True), (", Skye", False)])
def test_a_position_leaves_its_outlines_rather_than_draw_a_line_behind_a_name(folder, ferry, keeps_outlines):
    row = [("Ness", f" borders Holm{ferry}"), ("Holm", " borders Skye"), ("Skye", ""), ("Yell", " borders Skye")]
    lines = [
        f'    {name}{borders} outline "{x},0 {x + 1},0 {x + 1},1 {x},1"'
        for x, (name, borders) in zip((0, 1, 2, 12), row, strict=True)
    ]
    rules = rules_of(board=write("row.risk", "\n".join(['map "Row":', *lines])))
    [picture] = PositionMap(rules).pictures({t: Holding("Red", "1", "1 army") for t in range(3)})
    assert ("<polygon" in picture.svg) == keeps_outlines
    assert picture.svg.count('class="border"') == (0 if keeps_outlines else 3)


@pytest.mark.slow
def test_in_print_each_picture_is_on_the_page_of_its_heading(folder):
    run("book", "classic", "--with", write("forts.risk", house(FORTS)), "-o", "book.pdf")
    printed = pages("book.pdf")
    assert printed[-1].startswith("Quick reference")
    for heading, words in (
        ("A round at a glance", "Each player's turn"),
        ("Example: A fort fires first", "Blue 1"),
        ("The map", "Territories are neighbours if"),
    ):
        assert any(heading in page and words in page for page in printed), heading
