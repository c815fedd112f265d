import re

import pytest
from support import HOUSE_RULES, TESTS, compile_text, errors, findings, house, load, loaded, play_out, run_json, short

import rulec
from rulec.irbuild import library
from rulec.runtime.shapes import spaced

PAIRS = [
    (
        "personal_sets",
        "slow_sets",
        "hand_in(Blue, {})\n    hand_in(Red, {})\n    hand_in(Red, {})",
        "reserve[Red]",
        4 + 5,
    ),
    (
        "capped_sets",
        "slow_sets",
        "sets_traded = 10\n    repeat 3:\n        hand_in(Red, {})",
        "reserve[Red]",
        14 + 15 + 15,
    ),
    (
        "chained_fortify",
        "unlimited_fortify",
        "for t in territories(Asia):\n        owner[t] = Red",
        "count(in_reach(Red, Japan)) if fortifies_again(Red) else 0",
        11,
    ),
    (
        "three_defence_dice",
        "attacker_wins_ties",
        "armies[Peru] = 5\n    attackers_roll = [3, 2, 1]\n    "
        "defenders_roll = attackers_roll\n    settle_clash(Brazil, Peru)",
        "10 * most_defenders(Peru) + max_defence_dice",
        23,
    ),
    (
        "capitals",
        "round_limit",
        "owner[Peru] = Red\n    owner[Japan] = Blue\n    capitals[Blue] = {Peru}\n    capitals_shown = true",
        "last_round if has_won(Red) else 0",
        20,
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("one", "other", "stage", "formula", "value"), PAIRS, ids=[pair[0] for pair in PAIRS])
def test_a_pair_works_together_in_either_order(one, other, stage, formula, value):
    digests = set()
    for first, second in ((one, other), (other, one)):
        probe = f'use {first}, {second}\nstep probe:\n    {stage}\n    say "{{{formula}}}"\n    win {{}}\n'
        assert compile_text(house(f"{probe}replace set_up:\n    probe()")).Game(2).events()[-1] == str(value)
        digests.add(rulec.simulate(load("classic", "python", first, second), 2, check_invariants=True).digest)
    assert len(digests) == 1
    assert findings("classic", "--with", one, "--with", other) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "rule"),
    [
        ("neutral_army", "fixed_sets"),
        ("neutral_army", "no_sets"),
        ("neutral_army", "army_cap"),
        ("weighted_units", "chained_fortify"),
        ("weighted_units", "defender_sees_roll"),
        ("purchased_units", "nuclear_sets"),
        ("diplomatic_wars", "dealt_territories"),
        ("official", "no_sets"),
    ],
)
@pytest.mark.thorough
def test_a_house_rule_applies_to_a_variant_that_extends_classic(variant, rule):
    changed = rulec.simulate(load(variant, "python", rule), 2, check_invariants=True)
    assert changed.digest != rulec.simulate(loaded(variant), 2).digest


def test_a_house_rule_that_cannot_apply_says_which_target_is_missing():
    [finding] = run_json("check", "diplomatic_wars", "--with", "attacker_wins_ties")["findings"][:1]
    assert (finding["code"], finding["message"]) == (
        "missing-target",
        '"Attacker wins ties" needs the rule for whether the attacker wins a pair of dice, '
        'and "Diplomatic Wars" has removed it',
    )
    assert errors("mrisk", "--with", "teams") == [("missing-target", 2)]


@pytest.mark.parametrize(
    "pair",
    [
        "fixed_sets slow_sets",
        "fixed_sets personal_sets",
        "nuclear_sets capped_sets",
        "dealt_territories two_player_neutral",
        "teams two_player_neutral",
        *(f"no_sets {name}" for name in HOUSE_RULES if name.endswith("_sets") and name != "no_sets"),
    ],
)
def test_a_pair_that_clashes_gets_a_finding_that_names_both(pair):
    titles = {entry["name"]: entry["title"] for entry in run_json("list")["house_rules"]}
    for first, second in (pair.split(), reversed(pair.split())):
        messages = [finding["message"] for finding in findings("classic", "--with", first, "--with", second)]
        assert any(titles[first] in message and titles[second] in message for message in messages)


def staged(rules, stage, players):
    """A game whose set-up is `stage`, and in which nobody has a move in the first round."""
    body = f"use {rules}\nreplace set_up:\n    {stage}\nreplace play_round:\n    return\n"
    return compile_text(house(body)).Game(players, seed=1, max_rounds=20)


def test_partners_win_together_by_capitals_missions_or_the_round_limit():
    board = (
        "for t, p in zip([Peru, Japan, Egypt, Siam], [Red, Blue, Green, Yellow]):\n        garrison_with(t, p, 3)\n    "
    )
    capitals = (
        "capitals[Blue] = {Peru}\n    capitals[Yellow] = {Egypt}\n    capitals_shown = true\n    check_victory(Red)"
    )
    assert staged("teams, capitals", board + capitals, 4).winners == ["Red", "Green"]
    mission = "mission[Blue] = DestroyYellow\n    for t in unclaimed if count(holdings(Blue)) < 24:\n        garrison_with(t, Blue, 1)\n    check_mission(Blue)"  # fmt: skip
    assert staged("teams, secret_missions", board + mission, 4).winners == ["Blue", "Yellow"]
    largest_in_the_smaller_team = "armies[Peru] = 6\n    armies[Egypt] = 1\n    armies[Japan] = 5"
    ranking = staged("teams, round_limit", board + largest_in_the_smaller_team, 4).ranking
    assert ranking == [["Blue", "Yellow"], ["Red", "Green"]]


def test_with_blizzards_two_players_are_dealt_alike_and_the_neutral_side_one_fewer():
    owners = list(load("classic", "python", "blizzards", "two_player_neutral").Game(2, seed=1).view()["owner"].values())
    assert [owners.count(owner) for owner in ("Red", "Blue", "Neutral", None)] == [13, 13, 12, 4]


def test_a_defender_who_sees_the_roll_chooses_before_the_commander_does():
    stage = "garrison_with(Peru, Red, 4)\n    garrison_with(Brazil, Blue, 4)\n    clash(Peru, Brazil)"
    game, asked = staged("commander, defender_sees_roll", stage, 2), []
    while not game.over:
        asked.append(game.decision.choice)
        game.apply(game.legal_moves()[-1])
    assert asked == ["attackers", "defenders", "commanded"]


def test_each_has_prose_and_an_example_and_is_short():
    lengths = {}
    for name, path in library.shipped("house_rules").items():
        rule, _, examples = path.read_text().partition("\nexample ")
        assert "\n> " in rule and "expect" in examples, path.name
        lines = re.sub(r"extend baseline:(\n .*)*", "", rule).splitlines()
        lengths[name] = sum(
            bool(re.match(r"\s*(?!ruling|brief|term|called|about|reword|confirm|drop|move |[>#])\S", line))
            for line in lines
        )
    assert [name for name, length in lengths.items() if length > 25] == ["fog_of_war"]
    assert sum(length < 10 for length in lengths.values()) >= len(HOUSE_RULES) / 2


@pytest.mark.slow
@pytest.mark.thorough
@pytest.mark.parametrize("path", sorted(TESTS.glob("sayable/*.risk")), ids=short)
def test_the_language_can_say_house_rules_that_are_not_shipped(path):
    options = {"games": 2, "max_rounds": 30, "check_invariants": True}
    changed = load(path)
    if path.stem == "open_hands":
        assert len(changed.Game(3).view()["hand"]) == 3
    else:
        assert rulec.simulate(changed, **options).turns != rulec.simulate(loaded("classic"), **options).turns


def test_the_round_limit_ranks_by_armies_then_territories_then_seat():
    stage = """use round_limit
replace set_up:
    for t, p, n in zip([Peru, Japan, Egypt, China, Siam], [Red, Blue, Green, Green, Yellow], [5, 5, 3, 2, 6]):
        garrison_with(t, p, n)
remove turn"""
    game = compile_text(house(stage)).Game(4)
    assert (game.round, game.ranking) == (20, [["Yellow"], ["Green"], ["Red"], ["Blue"]])


def test_a_whole_team_wins_its_fallen_too():
    stage = """use teams
replace set_up:
    garrison_with(Peru, Red, 1)
    garrison_with(Japan, Yellow, 1)
    eliminate(Green, Yellow)
    eliminate(Blue, Red)
    owner[Japan] = Red
    eliminate(Yellow, Red)"""
    assert compile_text(house(stage)).Game(4).ranking == [["Red", "Green"], ["Yellow"], ["Blue"]]


def test_capitals_are_secret_until_all_are_chosen():
    game = loaded("capitals").Game(3, 1)
    while (game.decision.player, game.decision.choice) != ("Green", "site"):
        game.apply(game.suggest())
    assert game.view("Green")["capitals"] == {"Green": []}
    assert not any("capital" in event for event in game.events("Green"))
    game.apply(game.suggest())
    assert [len(sites) for sites in game.view()["capitals"].values()] == [1, 1, 1]


def test_fog_hides_distant_territories_from_views_and_events_until_the_game_ends():
    engine = loaded("fog_of_war")
    game, board = engine.Game(4, 1), engine.ir.board
    names = board.territory.members
    borders = {
        t: {u for at, u in enumerate(names) if bits >> at & 1}
        for t, bits in zip(names, board.neighbours.values, strict=True)
    }

    def in_sight():
        own = {t for t, owner in game.view("Red")["owner"].items() if owner == "Red"}
        return own.union(*(borders[t] for t in own))

    while game.round == 0:
        assert len(game.view("Red")["armies"]) == 42
        game.apply(game.suggest())
    while game.round < 3:
        before, told = in_sight(), len(game.events("Red"))
        assert set(game.view("Red")["armies"]) == before != set(names)
        game.apply(game.suggest())
        news = " ".join(event for event in game.events("Red", told) if "draws" not in event and "trades" not in event)
        assert [t for t in set(names) - before - in_sight() if spaced(t) in news] == []
    assert len(play_out(game).view("Red")["armies"]) == 42


def test_four_territories_freeze_and_the_rest_stay_joined_and_are_claimed():
    game = loaded("blizzards").Game(3, 1)
    frozen = game.view()["frozen"]
    assert len(frozen) == 4 and len(game.legal_moves()) == 38
    view = play_out(game).view()
    assert [t for t, owner in view["owner"].items() if owner != game.winners[0]] == frozen
