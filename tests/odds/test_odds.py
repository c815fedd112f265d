"""Odds against published figures, against a direct calculation, and against the engine's own play."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb, sqrt

import pytest
from support import VARIANTS, house, run, run_json, write

from rulec.book.chances import odds_tables
from rulec.irbuild import analysis, loading
from rulec.odds.battles import Battles
from rulec.odds.omissions import omissions


@cache
def battles(spec, *house_rules, name="battle"):
    return Battles(analysis.analyse(loading.load(spec, house_rules, [], None)), name)


def direct(one_roll, stop_at=0):
    """The chance to win, from a function that gives each pair of losses and its chance."""

    @cache
    def win(a, d):
        if d <= 0 or a <= stop_at:
            return Fraction(a > 0 >= d)
        moving = [(x, y, chance) for x, y, chance in one_roll(a, d) if x or y]
        return sum(chance * win(a - x, d - y) for x, y, chance in moving) / sum(chance for *_, chance in moving)

    return win


def paired(defence_dice=2, beats=lambda x, y, a, d: x > y, sides=6):
    @cache
    def throws(dice, sides):
        every = [tuple(sorted(throw, reverse=True)) for throw in product(range(1, sides + 1), repeat=dice)]
        return [(throw, Fraction(every.count(throw), len(every))) for throw in set(every)]

    def one_roll(a, d):
        for (attack, p), (defence, q) in product(throws(min(3, a), sides), throws(min(defence_dice, d), 6)):
            won = [beats(x, y, a, d) for x, y in zip(attack, defence, strict=False)]
            yield won.count(False), won.count(True), p * q

    return one_roll


def volleys(a, d):
    return [(y, x, Fraction(comb(a, x) * comb(d, y), 2 ** (a + d))) for x in range(a + 1) for y in range(d + 1)]


def test_a_roll_of_three_against_two_has_the_published_odds():
    found = run_json("odds", "classic", "--battle", "roll", "--attack", 3, "--defend", 2, "--exact")["outcomes"]
    assert [Fraction(each["probability_fraction"]) * 7776 for each in found] == [2890, 2611, 2275]


def test_battles_have_the_odds_of_osbornes_table():
    table = run_json("odds", "classic", "--table", 10)["table"]
    wins = {(row["attack"], row["defend"]): round(row["win"], 3) for row in table}
    assert [wins[case] for case in ((1, 1), (3, 2), (5, 5), (10, 5), (4, 10), (10, 10))] == [0.417, 0.656, 0.506, 0.916, 0.057, 0.568]  # fmt: skip


@pytest.mark.parametrize(
    ("game", "one_roll"),
    [
        (["classic"], paired()),
        (["classic", "three_defence_dice"], paired(3)),
        (["classic", "attacker_wins_ties"], paired(beats=lambda x, y, a, d: x >= y)),
        (["diplomatic_wars"], volleys),
    ],
    ids=["classic", "three dice", "ties", "volleys"],
)
def test_fractions_are_those_of_a_direct_calculation(game, one_roll):
    win = direct(one_roll)
    for a, d in ((1, 3), (4, 2), (7, 6)):
        odds = battles(*game).odds({"attack": a, "defend": d}, fractions=True)
        assert (odds.win, sum(odds.outcomes.values())) == (win(a, d), 1)


HOUSE_RULES = {
    "other dice": ("replace attack_die_sides = 4", paired(sides=4)),
    "a bonus that hangs on both armies": (
        "before settle_clash(source, target):\n    if armies[source] - 1 > 2 * armies[target] or armies[target] // 3 == 2:\n"
        "        attackers_roll = [x + 1 for x in attackers_roll]",
        paired(beats=lambda x, y, a, d: x + (a > 2 * d or d // 3 == 2) > y),
    ),
    "rolls that can do nothing": (
        "replace clash(source, target):\n    let hit = die(6)\n    if hit > 4:\n        lose_army(target)\n"
        "    elif hit == 1:\n        lose_army(source)",
        lambda a, d: [(0, 1, Fraction(1, 3)), (1, 0, Fraction(1, 6))],
    ),
    "no dice": (
        "replace clash(source, target):\n    lose_army(source)\n    lose_army(target)",
        lambda a, d: [(1, 1, 1)],
    ),
    "a reroll until it is no tie": (
        "replace clash(source, target):\n    let x = 0\n    let y = 0\n    while x == y:\n        x = die(4)\n"
        "        y = die(2)\n    lose_army(target if x > y else source)",
        lambda a, d: [(0, 1, Fraction(5, 6)), (1, 0, Fraction(1, 6))],
    ),
}


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_has_the_odds_of_a_direct_calculation(tmp_path, name):
    body, one_roll = HOUSE_RULES[name]
    staged, win = battles(write(tmp_path / "rule.risk", house(body))), direct(one_roll)
    for a, d in ((9, 8), (3, 7), (12, 4)):
        assert staged.odds({"attack": a, "defend": d}).win == pytest.approx(win(a, d), abs=1e-12)


def test_a_battle_that_can_go_back_and_forth_has_the_gamblers_odds(tmp_path):
    prisoners = "replace clash(source, target):\n    let step = 1 if die(3) > 1 else -1\n    armies[source] += step\n    armies[target] -= step"  # fmt: skip
    odds = battles(write(tmp_path / "rule.risk", house(prisoners))).odds({"attack": 2, "defend": 3}, fractions=True)
    assert odds.win == (1 - Fraction(1, 2) ** 2) / (1 - Fraction(1, 2) ** 5)


def test_retreat_and_the_settings_of_a_battle():
    def win(spec, **given):
        return battles(spec).odds({"attack": 1, "defend": 1, **given}, fractions=True).win

    assert win("classic", attack=9, defend=6, stop_at=3) == direct(paired(), stop_at=3)(9, 6)
    assert win("neutral_army", neutral=True) == Fraction(55, 216)
    # One unit each: the attacker must hit while the defender misses, out of the rolls in which anyone hits.
    for given, hits in (({"assists": 2}, 5), ({"assists": -1}, 2), ({"capital": True}, 1)):
        assert win("diplomatic_wars", **given) == Fraction(hits * 3, 36 - (6 - hits) * 3)
    assert (win("mrisk", defend=2), win("mrisk", defend=2, attacking_cavalry=1)) == (0, 1)


def test_a_line_up_has_the_odds_of_its_dice():
    found = run_json("odds", "weighted_units", "--battle", "roll", "--attack", 1, "--defend", 1, "--given", "attacking=cavalry", "--given", "defending=artillery")  # fmt: skip
    assert found["win"] == pytest.approx(sum(x + 1 > y + 1 for x in range(1, 5) for y in range(1, 7)) / 24)


FIGHTING = ["three_defence_dice", "attacker_wins_ties", "defender_sees_roll", "commander"]


@pytest.mark.slow
@pytest.mark.parametrize("game", [*VARIANTS, *FIGHTING])
def test_exact_odds_agree_with_the_engines_own_battles(game):
    units = {"attacking_cavalry": 1, "defending_artillery": 1} if game == "purchased_units" else {}
    given = {"attack": 7, "defend": 5, **units}
    exact, played = battles(game).odds(given), battles(game).simulated(given, 3000)
    assert exact.method == "exact" and played.outcomes.keys() <= exact.outcomes.keys()
    for left, chance in exact.outcomes.items():
        assert abs(played.outcomes.get(left, 0) - chance) <= 4 * sqrt(chance * (1 - chance) / 3000) + 1 / 3000


def test_where_the_cases_are_too_many_it_says_so_and_gives_an_interval(folder):
    many = (
        "replace clash(source, target):\n    let faces = roll(12, 6)\n    lose_army(target if faces[1] > 3 else source)"
    )
    command = ["odds", write("rule.risk", house(many)), "--attack", 1, "--defend", 1]
    found = run_json(*command)
    assert found["method"] == "simulated" and found["interval"][0] < 0.5 < found["interval"][1] < 0.52
    assert "95% interval" in run(*command).stdout


def test_the_chart_and_csv_add_up():
    command = ["odds", "classic", "--attack", 60, "--defend", 60]
    bars = [line for line in run(*command).stdout.splitlines() if line.startswith("   ") and "%" in line]
    shares = [float(line.partition("%")[0].split()[-1].lstrip("<")) for line in bars]
    assert len(bars) < 36 and sum(shares) == pytest.approx(100, abs=0.2)
    header, *rows = run(*command, "--csv").stdout.splitlines()
    assert header.startswith("attackers,defenders,probability")
    assert (len(rows), sum(float(row.split(",")[2]) for row in rows)) == (120, pytest.approx(1))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["classic", "--attack", 0], "`attack` must be a number from 1 up"),
        (["diplomatic_wars", "--attack", 1, "--stop-at", 1], "no way to retreat"),
        (["diplomatic_wars", "--attack", 1, "--given", "asists=1"], "Did you mean `assists`?"),
        (["mrisk", "--attack", 1, "--battle", "roll"], "does not say how to stage `roll`"),
    ],
)
def test_what_a_battle_does_not_have_is_refused(options, cause):
    result = run("odds", *options, "--defend", 1)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_rule_for_some_borders_names_the_place():
    assert "depend on the place" in run("odds", "sea_crossings", "--attack", 1, "--defend", 2).stdout


def test_a_rule_for_some_places_names_the_place_and_another_can_be_set(folder):
    fort = write("fort.risk", house("adjust most_defenders(t) = 1 if t == Ural else it"))
    case = ["--attack", 1, "--defend", 2]
    assert "depend on the place" in run("odds", fort, *case).stdout
    assert "depend on the place" not in run("odds", "classic", *case).stdout
    assert run_json("odds", fort, *case, "--set", "defended_ground=Ural")["win"] == pytest.approx((15 / 36) ** 2)


def rules_of(spec, *house_rules):
    return analysis.analyse(loading.load(spec, house_rules, [], None))


WALLS = """
state walled: set of Territory = {}
after conquer(p, source, target):
    walled += {target}
after roll_for_defence(source, target):
    if target in walled:
        defenders_roll = [x + 1 for x in defenders_roll]
"""
# Each with the chance that one attacker beats one defender, once the battle is set up as the warning says.
UNSTAGED = {
    "its own state": (WALLS, Fraction(10, 36)),
    "the round": ("replace attacker_wins(attack, defence) = attack + 1 - round % 2 > defence", Fraction(21, 36)),
    "the attacker's state": (
        "state hero[Player]: Territory? = none\nafter conquer(p, s, t):\n    hero[p] = t\n"
        "adjust attack_die(s, t, nth) = 8 if hero[owner[s]] == s else it",
        Fraction(27, 48),
    ),
    "other territories": (
        "adjust attack_die(s, t, nth) = it + count(u in neighbours(t) - {s} if owner[u] == owner[s])",
        Fraction(21, 42),
    ),
}


@pytest.mark.parametrize("name", UNSTAGED)
def test_a_rule_that_the_staging_misses_is_named_with_lines_that_stage_it(folder, name):
    body, chance = UNSTAGED[name]
    command = ["odds", write("rule.risk", house(body)), "--attack", 1, "--defend", 1, "--exact"]
    [warning] = run_json(*command)["findings"]
    assert (warning["code"], warning["file"]) == ("unstaged", "rule.risk") and '"Trial"' in warning["message"]
    write("rule.risk", house("\n".join([body, *re.findall(r"(?m)^    (.*)", warning["hint"])])))
    found = run_json(*command, "--given", re.search(r"--given ([\w=]+)", warning["hint"])[1])
    assert (found["findings"], Fraction(found["win_fraction"])) == ([], chance)


def test_a_rule_that_only_keeps_count_or_tidies_up_is_not_missed(folder):
    tally = WALLS.replace("defenders_roll = [x + 1 for x in defenders_roll]", "reserve[owner[target]] += 1")
    rules = rules_of("classic", write("rule.risk", house(tally)), "fog_of_war", "commander", "bunkers", "retreat")
    assert omissions(rules, rules.odds["battle"]) == []


@pytest.mark.slow
def test_the_book_tells_of_a_missed_rule_and_gives_a_setting_its_own_odds(folder):
    _, [table] = odds_tables(rules_of(write("rule.risk", house(WALLS, "Walls"))))
    assert "“Walls” can change a battle" in table.caption
    staging = "extend battle(wall: Bool = false):\n    walled = {defended_ground} if wall else {}"
    _, [usual, walled] = odds_tables(rules_of(write("rule.risk", house(WALLS + staging, "Walls"))))
    assert (usual.rows[0][1], walled.rows[0][1]) == ("42%", "28%")  # 15 and 10 in 36
    assert "with a wall" in walled.caption and "Walls" not in usual.caption


def test_a_staging_is_refused_once_the_game_no_longer_runs_its_step(folder):
    duel = "replace battle(source, target):\n    lose_army(target if die(2) == 1 else source)\n"
    command = ["odds", write("rule.risk", house(duel)), "--attack", 1, "--defend", 1, "--battle", "roll"]
    refused = run(*command)
    assert refused.exit_code == 2 and "`clash`" in refused.stderr and "--battle battle" in refused.stderr
    own = """step duel:
    battle(attacking_ground, defended_ground)
odds roll(attack: 1.., defend: 1..) by baseline:
    draw_up(attack, defend, Blue)
    duel()
    outcome armies[attacking_ground] - 1, armies[defended_ground]"""
    write("rule.risk", house(duel + own))
    assert run_json(*command)["win"] == 0.5


def test_no_outcome_falls_in_two_rows_of_the_chart():
    text = run("odds", "kill_rates", "--attack", 8, "--defend", 6).stdout
    rows = re.findall(r"(?m)^ +(\d+)(?: to (\d+))? +(\d+)(?: to (\d+))? +\S+%", text)
    covered = [set(product(range(int(a), int(b or a) + 1), range(int(c), int(d or c) + 1))) for a, b, c, d in rows]
    assert len(rows) > 6 and all(x.isdisjoint(y) for x, y in combinations(covered, 2))


def test_past_its_budget_a_table_is_simulated_from_the_largest_battles_down(folder):
    sums = "replace clash(s, t):\n    let a = roll(armies[s] - 1, 6)\n    let d = roll(armies[t], 6)\n    lose_army(t if sum(a) > sum(d) else s)"  # fmt: skip
    command = ["odds", write("rule.risk", house(sums)), "--table", 5, "--effort", 0.02]
    first, *_, last = run_json(*command)["table"]
    assert (first["method"], first["win"], last["method"]) == ("exact", pytest.approx(15 / 36), "simulated")
