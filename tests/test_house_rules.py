import re

import pytest
from support import HOUSE_RULES, TESTS, compile_text, errors, house, load, loaded, play_out, run_json, short

import rulec
from rulec.ir import library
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


@pytest.mark.parametrize(("one", "other", "stage", "formula", "value"), PAIRS, ids=[pair[0] for pair in PAIRS])
def test_a_pair_works_together_in_either_order(one, other, stage, formula, value):
    digests = set()
    for first, second in ((one, other), (other, one)):
        probe = f'use {first}, {second}\nstep probe:\n    {stage}\n    say "{{{formula}}}"\n    win {{}}\n'
        assert compile_text(house(f"{probe}replace set_up:\n    probe()")).Game(2).events()[-1] == str(value)
        digests.add(rulec.simulate(load("classic", "python", first, second), 4, check_invariants=True).digest)
    assert len(digests) == 1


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
def test_a_house_rule_applies_to_a_variant_that_extends_classic(variant, rule):
    changed = rulec.simulate(load(variant, "python", rule), 3, check_invariants=True)
    assert changed.digest != rulec.simulate(loaded(variant), 3).digest


def test_a_house_rule_that_cannot_apply_says_which_target_is_missing():
    [finding] = run_json("check", "diplomatic_wars", "--with", "attacker_wins_ties")["findings"][:1]
    assert (finding["code"], finding["message"]) == (
        "missing-target",
        '"Diplomatic Wars" has removed `attacker_wins`',
    )
    assert errors("mrisk", "--with", "teams") == [("missing-target", 2)]


def test_each_has_prose_and_an_example_and_half_are_under_ten_lines():
    lengths = []
    for path in library.shipped("house_rules").values():
        rule, _, examples = path.read_text().partition("\nexample ")
        assert "\n> " in rule and "expect" in examples, path.name
        lengths.append(sum(bool(re.match(r"\s*(?!ruling|[>#])\S", line)) for line in rule.splitlines()))
    assert sum(length < 10 for length in lengths) >= len(HOUSE_RULES) / 2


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
