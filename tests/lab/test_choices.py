"""What `simulate` says became of each choice, and its warnings."""

from pathlib import Path

import pytest
from support import loaded, needs_compiler, run, run_json, variant, write

import rulec

# Three rounds, in each of which both players shop once and are asked two questions.
MARKET = variant("""
    kind Fruit: fig, pear
    state spent: Number = 0
    phase shopping(p: Player):
        action buy(fruit in Fruit, amount in 1..3):
            spent += amount
            done
        action leave:
            done
        action steal:
            require dark "Only at night": round > 5
            done
    step play_round:
        for p in Seat:
            shopping(p)
            ask p "What tip?" tip in 0..4
            ask p "A bag?" bag in Bool
        if round == 3:
            win Red
    strategy baseline:
        shopping.buy = 1 if round < 3 else -1
        fruit = fruit == pear
        amount = most
        tip = -abs(tip - round)
    """)
EXTRAS = """
    house rule "<b>Extras"
    amends market
    after shopping(p):
        ask p "A song?" sings in Bool
        if round > 9:
            ask p "A dance?" dances in Bool
    extend shopping:
        action haggle:
            done
    """
QUICK = ["--games", 10, "--engine", "python"]


def test_the_counts_are_those_of_the_rules(folder, engine_name):
    needs_compiler() if engine_name == "native" else None
    result = run_json("simulate", write("market.risk", MARKET), "--games", 10, "--engine", engine_name)
    found = {each["name"]: each for each in result["choices"]}
    bag = found.pop("play_round.bag")
    assert {name: (each["offered"], each["scored"], each["answers"]) for name, each in found.items()} == {
        "shopping.buy": (60, True, {"taken": 40, "passed over": 20}),
        "shopping.buy.fruit": (40, True, {"pear": 40}),
        "shopping.buy.amount": (40, True, {"3": 40}),
        "shopping.leave": (60, False, {"taken": 20, "passed over": 40}),
        "shopping.steal": (0, False, {"taken": 0, "passed over": 0}),
        "play_round.tip": (60, True, {"1": 20, "2": 20, "3": 20}),
    }
    assert found["play_round.tip"]["mean"] == 2
    assert (bag["unscored_by"], len(bag["answers"]), sum(bag["answers"].values())) == (["baseline"], 2, 60)


@pytest.mark.parametrize("spec", ["classic", pytest.param("sealed_orders", marks=pytest.mark.slow)])
def test_both_engines_count_alike(spec):
    native, python = (
        rulec.simulate(loaded(spec, name), 2, 3, bots="baseline,random,baseline", max_rounds=12, workers=1).choices
        for name in ("native", "python")
    )
    assert native == python and sum(each.offered > 0 for each in native) > 5


@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_a_house_rule_s_choices_that_nobody_really_made_are_warned_of_in_print_and_on_the_page(folder, command):
    write("market.risk", MARKET)
    said = run(command, write("extras.risk", EXTRAS), *QUICK, "--report", "page.html").stdout
    warnings = said.partition("\nWarning\n")[2]
    page = Path("page.html").read_text()
    for words in (
        "was answered at random, as there is no score for it",
        "never came up in 10 games",
        "taken at random",
    ):
        assert words in warnings and words in page
    assert "extras.risk:4: The question `shopping.sings`" in warnings and "bag" not in warnings
    assert '<code>shopping.buy</code></td><td class="number">60<' in page and "<b>Extras" not in page


def test_a_scored_choice_that_is_made_brings_no_warning(folder):
    write("market.risk", MARKET)
    rule = 'house rule "Song"\namends market\nafter shopping(p):\n    ask p "A song?" sings in Bool\nextend baseline:\n    sings = sings\n'
    said = run("simulate", write("song.risk", rule), *QUICK).stdout
    assert "shopping.sings" in said and "Warning" not in said
