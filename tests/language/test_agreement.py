"""Words that agree with a number: `{army/armies}`."""

import pytest
from support import compile_text, house, run, run_json, variant, write

from rulec import IllegalMove


def told(lines, engine_name="python"):
    spec = variant(f"kind Fruit: fig, plum\nstep play_round:\n    {lines}\n    win Red")
    return compile_text(spec, engine_name).Game(2, 1)


@pytest.mark.parametrize(
    "text, one, two",
    [
        ("{n} {army/armies}", "1 army", "2 armies"),
        ("There {is/are} {n} {hit/hits}, {Red}", "There is 1 hit, Red", "There are 2 hits, Red"),
        ("{n} of {Red}'s {falls/fall}", "1 of Red's falls", "2 of Red's fall"),
        ("{n} card{/s} and {3 - n} {die/dice}", "1 card and 2 dice", "2 cards and 1 die"),
        ("{n - 1} {army/armies}", "0 armies", "1 army"),
        ("{ {Seat[i] for i in 1..n} } {wins/win}", "Red wins", "Red and Blue win"),
        ("{[fig for i in 1..n]} {is mine/are ours}", "fig is mine", "fig, fig are ours"),
        ("{n} {армия/армии}", "1 армия", "2 армии"),
    ],
)
def test_words_agree_with_the_nearest_number_set_or_list(engine_name, text, one, two):
    assert told(f'for n in 1..2:\n        say "{text}"', engine_name).events() == [one, two]


def test_the_words_are_no_value_of_the_event():
    [event] = told('let n = 1\n    say "{n} {army/armies}"').event_data()
    assert (event.values, event.numbers) == ({"n": 1}, [1])


def test_prompts_refusals_and_records_agree(engine_name):
    spec = """
        state gold: Count = 1
        record Bag(coins: 1..2) "{coins} {coin/coins}"
        phase shop(p: Player):
            action buy(n in 1..2):
                require rich "You have {gold} {coin/coins}": n <= gold
                say "{p} buys {Bag(n)} and {Bag(n + 1)}"
                ask p "Keep {n} {it/them} or {gold + 1} {other/others}?" kept in Bool
                done
            action leave:
                done
        step play_round:
            shop(Red)
        """
    game = compile_text(variant(spec), engine_name).Game(2, 1)
    with pytest.raises(IllegalMove, match=r"You have 1 coin\b"):
        game.apply("buy", 2)
    game.apply("buy", 1)
    assert game.events() == ["Red buys 1 coin and 2 coins"] and game.decision.prompt == "Keep 1 it or 2 others?"


@pytest.mark.parametrize("gift, words", [(1, "1 army for Peru, which is"), (3, "3 armies for Peru, which is")])
def test_prose_agrees_with_a_setting(folder, gift, words):
    prose = "> Take {gift} {army/armies} for {lucky}, which {is/are} lucky."
    rule = house(f"rule gift = 2\nrule lucky = {{Peru}}\n{prose}\nadjust turn_income(p) = it + gift")
    run("book", "classic", "--with", write("gift.risk", rule), "--set", f"gift={gift}", "-o", "book.md")
    assert words in (folder / "book.md").read_text()


@pytest.mark.parametrize(
    "text, cause",
    [("{p} {wins/win}", "no number to agree with"), ("{n} {n/round}", "like a division"), ("{n / 2}", "//")],
)
def test_a_mistake_names_its_line_and_cause(folder, text, cause):
    path = write("a.risk", house(f'after turn(p):\n    let n = 2\n    say "{text}"'))
    [finding] = run_json("check", path)["findings"]
    assert finding["line"] == 5 and cause in finding["message"] + finding["hint"]


def test_a_question_words_its_options_and_is_answered_with_their_values(engine_name):
    game = told('ask Red "How many?" n in 1..2 as "{n} {fig/figs}"\n    say "Red took {n}"', engine_name)
    assert [game.decision.label(option) for option in (1, 2)] == ["1 fig", "2 figs"]
    game.apply(2)
    assert game.events() == ["Red took 2"]
