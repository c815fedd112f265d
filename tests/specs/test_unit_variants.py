"""MRisk, Purchased Units and Weighted Units: what players are told, and how their bots play."""

from textwrap import dedent, indent

import pytest
from support import compile_text, load, loaded, run_json

import rulec

UNIT_VARIANTS = ["mrisk", "purchased_units", "weighted_units"]


def amended(base, body, engine="python"):
    return compile_text(f'house rule "Stage"\namends {base}\n{body}', engine)


def staged(base, lines, rules=""):
    """A game that consists of these lines alone."""
    return amended(base, f"{rules}\nreplace set_up:\n{indent(dedent(lines).strip(), '    ')}\n    win {{}}").Game(2, 1)


def mrisk_battle(attackers, defenders, lines=""):
    """What is told of Red's attack on Birchmoor. Each army is its infantry, cavalry and artillery."""
    stage = ["owner[Ashford] = Red", "owner[Birchmoor] = Green", *lines.splitlines()]
    for place, army in (("Ashford", attackers), ("Birchmoor", defenders)):
        units = zip(("infantry", "cavalry", "artillery"), army, strict=True)
        stage += [f"troops[{place}, {unit}] = {amount}" for unit, amount in units]
    return staged("mrisk", "\n".join([*stage, "battle(Ashford, Birchmoor)"]))


def test_an_mrisk_conquest_tells_the_armies_the_losses_the_loot_and_the_capital():
    # The artillery falls with two cavalry, and the third cavalry with two infantry.
    game = mrisk_battle((4, 0, 1), (0, 3, 0), "capitals[Green] = {Birchmoor, Jasper}\nowner[Jasper] = Green")
    assert game.events("Green") == [
        "Red attacks Birchmoor from Ashford with 1 artillery, 3 infantry; 1 infantry stays behind",
        "Green defends with 3 cavalry",
        "Red loses 1 artillery, 2 infantry; Green loses 3 cavalry",
        "Red conquers Birchmoor, and moves in with 1 infantry",
        "Red takes 3 gold as loot, and now has 27",
        "Green's capital Birchmoor has fallen, but Green still holds Jasper",
    ]
    assert game.view("Red")["lost_capitals"] == {"Red": [], "Green": ["Birchmoor"]}


def test_a_failed_mrisk_attack_is_told_in_other_words():
    assert mrisk_battle((3, 0, 0), (1, 2, 0)).events("Red")[2:] == [
        "Red loses 2 infantry; Green loses 1 cavalry",
        "The attack fails, and Green keeps Birchmoor with 1 cavalry, 1 infantry",
    ]
    assert "so the defender keeps 1 artillery" in mrisk_battle((4, 0, 0), (0, 0, 1)).events("Red")[2]


def test_mrisk_says_why_it_was_won_and_when_a_capital_is_won_back():
    game = mrisk_battle((3, 0, 0), (1, 0, 0), "capitals[Green] = {Birchmoor, Jasper}\nowner[Jasper] = Red")
    assert game.events("Green")[-2:] == ["Red has taken Green's capitals, Birchmoor and Jasper", "Red wins"]
    game = mrisk_battle((3, 0, 0), (1, 0, 0), "capitals[Red] = {Birchmoor}")
    assert game.events("Green")[-1] == "Red has won back the capital Birchmoor"


def test_mrisk_tells_the_deal_income_and_costs():
    game = loaded("mrisk").Game(2, 1)
    while game.round == 0:
        game.apply(game.suggest())
    assert [event.text.split()[0] for event in game.event_data() if len(event.territories) == 18] == ["Red", "Green"]
    capital = game.view()["capitals"]["Red"][0]
    game.apply("add", "cavalry", capital, 4)
    assert game.events("Green")[-2:] == [
        "Red gains 10 gold for holding 20 territories, and now has 34",
        f"Red adds 4 cavalry to {capital} for 8 gold, and has 26 gold left",
    ]


def weighted_roll(attack, attack_faces, defence, defence_faces, rules=""):
    stage = f"""
        garrison_with(Brazil, Red, 30)
        garrison_with(Peru, Blue, 30)
        attacking_units = [{attack}]
        attackers_roll = {attack_faces}
        defending_units = [{defence}]
        defenders_roll = {defence_faces}
        settle_clash(Brazil, Peru)"""
    return staged("weighted_units", stage, rules).events("Red")


def test_weighted_units_tells_each_bonus_and_who_loses_each_pair():
    assert weighted_roll("cavalry, cavalry, cavalry", [4, 3, 1], "infantry, artillery", [4, 2]) == [
        "Red's highest die gains 1 for attacking with cavalry, making 5",
        "Blue's highest die gains 1 for artillery against unsupported cavalry, making 5",
        "Blue's infantry beats Red's cavalry, as the defender wins a tie at 5",
        "Brazil loses an army, leaving 29",
        "Red's cavalry beats Blue's artillery, 3 to 2",
        "Peru loses an army, leaving 29",
    ]


@pytest.mark.parametrize(
    ("attack", "defence", "reason"),
    [
        ("infantry, cavalry, infantry", "infantry", "1 more against unsupported infantry, making 6"),
        ("infantry, cavalry, artillery", "cavalry", "1 more for combined arms against unsupported cavalry, making 6"),
    ],
)
def test_the_further_bonus_has_its_reason(attack, defence, reason):
    assert weighted_roll(attack, [4, 2, 1], defence, [3])[0].endswith(reason)


def test_a_house_rules_bonus_is_given_no_false_reason():
    told = weighted_roll("infantry", [2], "infantry", [4], "adjust attack_bonus(attack, defence) = it + 1")
    assert told[:2] == ["Red's highest die gains 1, making 3", "Blue's infantry beats Red's infantry, 4 to 3"]


def test_each_die_is_told_with_its_unit():
    stage = """
        garrison_with(Brazil, Red, 30)
        garrison_with(Peru, Blue, 30)
        attacking_units = [infantry, artillery]
        roll_for_attack(Brazil, Peru)"""
    game = staged("weighted_units", stage, "replace light_die = 1\nreplace artillery_die = 1000")
    face = game.view()["attackers_roll"][0]
    assert game.events("Blue") == [f"Red rolls {face}, 1 (artillery {face}, infantry 1)"]


def test_purchased_units_tells_the_kinds_bought_lost_and_moved():
    stage = """
        garrison_with(Brazil, Red, 4)
        garrison_with(Peru, Red, 1)
        reserve[Red] = 15
        reinforcing(Red)
        lose_unit(Brazil, artillery)
        lose_unit(Brazil, infantry)
        transfer(Red, Brazil, Peru, 3)"""
    game = staged("purchased_units", stage)
    game.apply("buy", "artillery", "Brazil", 3)
    game.apply(1)
    assert game.events("Blue") == [
        "Red buys 3 artillery for Brazil at a cost of 15 armies, making 3 artillery, 4 infantry",
        "Brazil loses 1 artillery, leaving 2 artillery, 4 infantry",
        "Brazil loses 1 infantry, leaving 2 artillery, 3 infantry",
        "Red moves 1 artillery, 2 infantry from Brazil to Peru",
        "Brazil now has 1 artillery, 1 infantry; Peru has 1 artillery, 3 infantry",
    ]


@pytest.mark.parametrize("name", UNIT_VARIANTS)
def test_no_change_goes_untold(name):
    assert [each for each in run_json("check", name)["findings"] if each["code"] == "untold-change"] == []


def test_mrisk_bots_guard_their_capitals():
    result = rulec.simulate(load("mrisk", "native"), 400, workers=1)
    finished = {rounds: games for rounds, games in result.games_by_rounds.items() if rounds < 500}
    assert result.unfinished <= 20
    assert sum(rounds * games for rounds, games in finished.items()) >= 7 * sum(finished.values())


def test_the_mrisk_baseline_beats_a_bot_that_leaves_its_capitals_bare():
    rusher = """strategy rusher:
    acting.attack(source, target) = 1 + allure(me, target) if lead(source, target) > 0 else -1
    acting.add = 1
    add.target = max([0] + [allure(me, n) for n in neighbours(target) - holdings(me)])
    add.amount = most"""
    result = rulec.simulate(amended("mrisk", rusher, "native"), 200, bots="baseline,rusher", rotate=True, workers=1)
    assert result.bot_wins["baseline"] > 140


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.thorough
def test_never_buying_is_no_better_than_the_baseline(players):
    engine = amended("purchased_units", "strategy miser extends baseline:\n    reinforcing.buy = -1", "native")
    bots = ",".join(["baseline", "miser"] * (players // 2))
    wins = rulec.simulate(engine, 4000, players, bots=bots, rotate=True, workers=1).bot_wins
    assert wins["miser"] <= wins["baseline"]


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("name", ["purchased_units", "weighted_units"])
def test_games_finish(name, players):
    assert rulec.simulate(loaded(name, "native"), 100, players, workers=1, check_invariants=True).unfinished <= 5


@pytest.mark.slow
def test_weighted_units_plays_as_it_did_in_the_first_release():
    assert rulec.simulate(loaded("weighted_units", "native"), 2000, workers=1).digest == "becdbcb0d03e29c8"
