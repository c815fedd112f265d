"""House rules that meet in classic's battle, without knowing of each other."""

from fractions import Fraction
from itertools import product
from math import comb

import pytest
from support import compile_text, errors, findings, house, run, run_json, write

import rulec


def passes(*rules, example):
    write("trial.risk", house(f'use {", ".join(rules)}\nexample "Trial":\n' + example.strip("\n")))
    tested = run_json("test", "trial.risk", "--only", "Trial")
    return (tested["passed"], tested["failed"]) == (1, 0)


def chance_to_win(*arguments):
    return run_json("odds", *arguments)["win"]


@pytest.mark.parametrize("rules", [("barbarians", "bunkers"), ("bunkers", "barbarians")])
def test_barbarians_who_attack_a_bunker_meet_its_bonus(folder, rules):
    example = """
    garrison_with(Peru, Blue, 1)
    bunkers = {Peru}
    choose 1, 1, 1
    dice 5, 1, 1, 4, 5, 1, 4, 5, 4
    descend_on(Peru)
    expect owner[Peru] == Blue and armies[Peru] == 1
    """
    assert passes(*rules, example=example)


def test_a_defender_can_retreat_from_barbarians(folder):
    example = """
    garrison_with(Peru, Blue, 4)
    garrison_with(Brazil, Blue, 1)
    choose 1, true, Brazil
    dice 6, 1, 1, 2
    descend_on(Peru)
    expect owner[Peru] == Barbarians and armies[Peru] == 3 and armies[Brazil] == 4
    """
    assert passes("barbarians", "retreat", example=example)


def test_the_odds_take_the_settings_of_two_rules():
    both = ("classic", "--with", "bunkers", "--with", "retreat")
    with_a_bunker = Fraction(sum(a > min(6, d + 1) for a, d in product(range(1, 7), repeat=2)), 36)
    assert chance_to_win(*both, "--attack", 1, "--defend", 1, "--given", "bunker=true") == pytest.approx(with_a_bunker)
    settings = (("--given", f"bunker={a}", "--given", f"way_out={b}") for a, b in product(("true", "false"), repeat=2))
    found = [run("odds", *both, "--attack", 6, "--defend", 3, *given).stdout.split("\n", 1)[1] for given in settings]
    assert len(set(found)) == 4


@pytest.mark.parametrize("spec", ["kill_rates", "sealed_orders"])
def test_a_volley_has_binomial_odds(spec):
    at_least_three = sum(comb(5, hits) * 0.6**hits * 0.4 ** (5 - hits) for hits in range(3, 6))
    assert chance_to_win(spec, "--attack", 5, "--defend", 3) == pytest.approx(at_least_three)


@pytest.mark.parametrize("base", ["classic", "weighted_units"])
def test_one_die_can_have_other_sides(folder, base):
    text = house("adjust attack_die(source, target, nth) = 1000 if nth == 1 else 1").replace("classic", base)
    game = compile_text(text).Game(2, 1)
    while not (rolls := [e.values["attackers_roll"] for e in game.event_data() if "attackers_roll" in e.values][5:]):
        game.apply(game.suggest())
    assert all(roll[0] > 12 and set(roll[1:]) <= {1} for roll in rolls)


def test_the_odds_follow_one_larger_die(folder):
    write("big.risk", house("adjust attack_die(source, target, nth) = 8 if nth == 1 else it"))
    throws = list(product(range(1, 9), range(1, 7), range(1, 7)))
    first = Fraction(sum(max(a, b) > d for a, b, d in throws), len(throws))
    second = Fraction(sum(a > d for a, _, d in throws), len(throws))
    assert chance_to_win("big.risk", "--attack", 2, "--defend", 1) == pytest.approx(first + (1 - first) * second)


def test_a_mission_to_destroy_a_player_whom_nobody_puts_out_becomes_one_for_territories(folder):
    example = """
    mission[Red] = DestroyBlue
    garrison_with(Peru, Blue, 1)
    garrison_with(Brazil, Green, 1)
    for t in territories(Asia) | territories(Africa) | territories(Europe):
        garrison_with(t, Red, 1)
    expect not accomplished(Red)
    vacate(Peru)
    expect accomplished(Red)
    """
    assert passes("secret_missions", example=example)


@pytest.mark.parametrize(
    "body",
    [
        "rule sea_lanes = 3\nadjust territory_income(p) = it + sea_lanes",
        "step vacate(p: Player):\n    reserve[p] += 1\nafter collect_income(p):\n    vacate(p)",
        "rule own_seats = 2\nrule is_unattended = 1\nadjust territory_income(p) = it + own_seats + is_unattended",
        "kind Mission: Easy, Hard\nstate task: Mission = Hard\nadjust territory_income(p) = it + position(task)",
        "remove attack_die_sides\nreplace roll_for_attack:\n    attackers_roll = descending(roll(attacking_dice, 8))",
    ],
)
def test_the_seams_take_no_name_away_from_an_author(folder, body):
    assert errors(write("own.risk", house(body))) == []
    assert rulec.simulate(rulec.load("own.risk", engine="python"), 1, max_rounds=5).games == 1


def test_a_users_own_file_is_meant_before_a_spec_that_was_shipped_later(folder):
    for name in ("bunkers", "teams"):
        write(f"{name}.risk", house("replace hand_limit = 6", "My own"))
    assert rulec.load("bunkers", engine="python").ir.house_rules == ("My own",)
    assert rulec.load("teams", engine="python").ir.house_rules == ("Teams",)


@pytest.mark.slow
@pytest.mark.parametrize("base", ["official", "weighted_units", "purchased_units", "neutral_army"])
@pytest.mark.thorough
def test_the_battle_rules_apply_to_other_variants(base):
    rules = ("barbarians", "bunkers", "sea_crossings", "commander")
    assert [each for each in findings(base, *(f"--with={name}" for name in rules)) if each["severity"] == "error"] == []
    assert rulec.simulate(rulec.load(base, rules), 200, check_invariants=True).unfinished <= 10


def test_a_step_of_a_library_that_is_not_in_use_gets_the_line_to_add(folder):
    rule = write("a.risk", house("after clash(source, target):\n    end_battle()"))
    assert "Add `use battle_endings`" in run("check", rule).output


def test_a_hideable_record_leaves_its_name_free(folder):
    body = """
        use commander
        record Face(eyes: 0..2, mouth: Bool)
        state mask: Face = Face(2, true)
        example "Trial":
            expect mask.eyes == 2
        """
    tested = run_json("test", write("a.risk", house(body)))
    assert tested["failed"] == 0 and tested["passed"] > 1
