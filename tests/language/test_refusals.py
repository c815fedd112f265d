"""Prompts and refusals are in a player's words, for rules that rulec has never seen."""

import random

import pytest
from support import compile_text, load, run, write

import rulec
from rulec.play.advice import advice
from rulec.play.display import Display
from rulec.play.table_rules import table_rules_of

HARBOURS = """house rule "Harbours"
amends classic

kind Ship: sloop, galleon
called "the doubloons that {Player} has"
state coin[Player]: Count = 7
called "the cost of a {ship}"
rule cost_of(ship: Ship) = 2 if ship == sloop else 9
called "the blockaded ports"
state shut: set of Territory = {Brazil}
called "whether {t} is on the coast"
rule is_coastal(t: Territory) = t != Argentina

replace set_up:
    for t in Territory:
        garrison_with(t, Red if t in territories(SouthAmerica) else Blue, 3)
    trading(Red)

prompt "Build, or sail on"
phase trading(p: Player):
    prompt "build ships"
    prompt many "How many of the {ship} do you build?"
    action lay_keel(ship in Ship, many in 1..coin[p] // cost_of(ship)):
        coin[p] -= many * cost_of(ship)
    action ferry(source in holdings(p) - shut if is_coastal(source), target in neighbours(source), amount in 1..armies[source] - 1):
        armies[source] -= amount
        armies[target] += amount
    action bribe(rival in Seat - {p}, other in Seat - {rival}):
        coin[rival] += 1
    action blockade(source in holdings(p), target in neighbours(source), amount in 1..armies[source] - 1):
        armies[source] -= amount
        shut += {target}
    action pardon(port in shut - holdings(p)):
        shut -= {port}
    action sail_on:
        done
"""


@pytest.fixture(scope="module")
def harbours():
    return compile_text(HARBOURS)


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        (("ferry", "Siam"), "Siam is not yours"),
        (("ferry", "Brazil"), "Brazil is one of the blockaded ports"),
        (("ferry", "Argentina"), "Argentina is not on the coast"),
        (("ferry", "Peru", "Japan"), "Japan does not border Peru"),
        (("ferry", "Peru", "Brazil", 3), "The number of armies in Peru is 3. Choose 1 or 2"),
        (("ferry", "Peru", "Brazil", 0), "You cannot choose 0. Choose 1 or 2"),
        (
            ("lay_keel", "galleon"),
            "There is not enough for that: the doubloons that Red has is 7, and the cost of a galleon is 9",
        ),
        (("pardon",), "There are no blockaded ports left to choose"),
        (("bribe", "Red"), "You cannot choose yourself"),
        (("bribe", "Blue", "Blue"), "You have chosen Blue already"),
    ],
)
def test_a_refusal_gives_the_reason(harbours, move, sentence):
    with pytest.raises(rulec.IllegalMove) as refusal:
        harbours.Game(2, 1).apply(*move)
    assert refusal.value.sentence == sentence


@pytest.mark.parametrize(
    ("begun", "prompt"),
    [
        ((), "Build, or sail on"),
        (("lay_keel",), "Build ships: which ship?"),
        (("lay_keel", "sloop"), "How many of the sloop do you build?"),
        (("ferry",), "Ferry: from where?"),
        (("ferry", "Peru", "Brazil"), "Ferry from Peru to Brazil: how many?"),
        (("bribe", "Blue"), "Bribe Blue: which is the other player?"),
    ],
)
def test_a_prompt_is_the_authors_or_else_a_plain_question(harbours, begun, prompt):
    game = harbours.Game(2, 1)
    for stage in begun:
        game.apply(stage)
    assert game.decision.prompt == prompt


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('prompt mnay "How many?"', "no choice called `mnay`"),
        ('prompt ship "{many} of which?"', "known by then"),
        ('prompt "build"', "has a `prompt` already"),
    ],
)
def test_a_mistake_in_a_prompt_is_named(folder, line, words):
    text = HARBOURS.replace("    action lay_keel", f"    {line}\n    action lay_keel")
    assert words in run("check", write("harbours.risk", text)).output


def test_the_table_gives_prices_and_reasons_and_warns_of_a_gift(harbours):
    table = table_rules_of(harbours.stack)
    game = table.Game(2, 1)

    def advised(*chosen):
        return advice(
            table.rules, game, chosen, game.stage(chosen), Display(table.rules, game.view("Red"), game.players)
        )

    [(ship, why)] = advised("lay_keel").barred
    assert ship == "galleon"
    assert why.endswith("the cost of a galleon is 9")
    price = advised("lay_keel", "sloop")
    assert price.starts_low
    assert price.note == "The doubloons that Red has is 7, and the cost of a sloop is 2"
    assert advised("ferry", "Venezuela", "CentralAmerica").warning.startswith("Central America is Blue's")
    at_home = advised("ferry", "Venezuela", "Peru")
    assert (at_home.warning, at_home.starts_low) == ("", False)
    hostile = advised("blockade", "Venezuela", "CentralAmerica")
    assert (hostile.warning, hostile.starts_low) == ("", False)


def test_in_a_fog_a_refusal_is_the_same_whoever_holds_what_cannot_be_seen():
    game = load("classic", "python", "fog_of_war").Game(4, 2)
    choices = random.Random(2)
    sentences = set()
    while game.round < 2:
        seen = game.view(game.decision.player)["owner"]
        for land in ("Siam", "Peru", "Egypt", "Alaska", "Japan", "Iceland", "Madagascar", "NewGuinea"):
            if land not in seen and game.decision.choice == "source":
                with pytest.raises(rulec.IllegalMove) as refusal:
                    game.apply(land)
                sentences.add(refusal.value.sentence.rpartition(" is ")[2])
        game.apply(choices.choice(game.legal_moves()))
    assert sentences == {"not yours"}
