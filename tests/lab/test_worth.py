"""`worth`, on games in which the worth of each option can be worked out by hand."""

import pytest
from support import house, needs_compiler, run, run_json, variant, write

# Each player arms, and the stronger wins; a coin settles a tie.
ARMS = variant("""
    kind Weapon: twig, stick, sword
    state strength[Player]: Number = 0
    phase arming(p: Player):
        action arm(weapon in Weapon):
            strength[p] += position(weapon)
            done
        action rest:
            done
    step play_round:
        for p in Seat:
            arming(p)
        if strength[Red] == strength[Blue]:
            win Red if die(2) == 1 else Blue
        win Red if strength[Red] > strength[Blue] else Blue
    """)


def worth(folder, text, *options):
    needs_compiler()
    found = run_json("worth", write(folder / "game.risk", text), "--games", 600, *options)
    return {(each["name"], each["value"]): each for each in found["options"]}


@pytest.mark.parametrize(
    "scores", ["arming.arm = 1\n    weapon = most", "arming.arm(weapon) = position(weapon)"], ids=["apart", "jointly"]
)
def test_the_best_move_is_essential_and_one_never_made_is_not_judged(folder, scores):
    found = worth(folder, f"{ARMS}strategy baseline:\n    {scores}\n")
    assert {key: each["verdict"] for key, each in found.items()} == {
        ("arming.arm", None): "essential",
        ("arming.arm.weapon", "twig"): "unused",
        ("arming.arm.weapon", "stick"): "unused",
        ("arming.arm.weapon", "sword"): "essential",
        ("arming.rest", None): "unused",
    }
    assert found["arming.arm.weapon", "sword"]["win_rate"] == found["arming.arm", None]["win_rate"] == 0


def test_each_interval_holds_what_arithmetic_gives_whatever_the_workers(folder):
    text = f"{ARMS}strategy baseline:\n    arming.arm = 1\n"
    found = worth(folder, text, "--games", 3000)
    # Against a weapon taken at random, the twig wins 1 time in 6, the stick 3 and the sword 5.
    for weapon, wins in (("twig", 4 / 6), ("stick", 3 / 6), ("sword", 2 / 6)):
        assert (each := found["arming.arm.weapon", weapon])["low"] < wins - 1 / 2 < each["high"]
        assert each["confidence"] >= 0.95 and each["high"] - each["low"] < 0.07
    assert [found["arming.arm.weapon", x]["verdict"] for x in ("twig", "stick", "sword")] == ["harmful", "unclear", "useful"]  # fmt: skip
    assert worth(folder, text, "--games", 3000, "--workers", 1) == found


def test_a_player_left_with_one_weapon_takes_another_action_or_else_that_weapon(folder):
    text = ARMS.replace("in Weapon)", "in Weapon if weapon == sword)") + "strategy baseline:\n    arming.arm = 1\n"
    assert worth(folder, text)["arming.arm.weapon", "sword"]["win_rate"] == 0
    forced = worth(folder, text.replace("    action rest:\n        done\n", ""))
    assert {each["verdict"] for each in forced.values()} == {"unused"}


def test_an_option_without_which_a_turn_never_ends_is_told_apart(folder):
    found = worth(folder, ARMS.replace("action rest:\n        done", "action rest:\n        strength[p] += 0"))
    assert found["arming.arm", None]["verdict"] == "unplayable" and "game.risk:" in found["arming.arm", None]["error"]
    assert found["arming.arm.weapon", "twig"]["verdict"] == "harmful"


def test_a_house_rule_s_options_lead_and_are_put_in_words(folder):
    needs_compiler()
    write("arms.risk", f"{ARMS}strategy baseline:\n    arming.arm = 1\n    weapon = most\n")
    rule = 'house rule "Ale"\namends arms\nafter arming(p):\n    ask p "Ale?" drinks in Bool\n    strength[p] -= 1 if drinks else 0\n'
    own, others = run("worth", write("ale.risk", rule)).stdout.split("The game's own options")
    assert "The options of “Ale”\n  Nobody should answer yes to `arming.drinks` as baseline does" in own
    assert "Everybody must choose sword for `arming.arm.weapon`: a player who does so only when forced wins" in others


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (ARMS, ["--bots", "search"], "Name one strategy"),
        (ARMS, ["--players", 5], "for 2 players, not 5"),
        (variant("step play_round:\n    win Red"), [], "no action"),
    ],
    ids=["bot", "players", "no options"],
)
def test_what_cannot_be_done_is_refused(folder, text, options, words):
    needs_compiler()
    result = run("worth", write("game.risk", text), *options)
    assert result.exit_code == 2 and words in result.output


@pytest.mark.slow
def test_a_losing_bet_in_classic_is_found(folder):
    bet = 'after collect_income(p):\n    ask p "Bet?" bets in Bool\n    reserve[p] += (die(6) // 6 * 6 - 3) if bets and reserve[p] >= 3 else 0'
    found = worth(folder, house(bet))
    assert found["collect_income.bets", "yes"]["verdict"] == "harmful"
    assert found["attacking.attack", None]["win_rate"] == 0
