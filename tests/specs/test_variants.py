"""What an example cannot show: rankings, secrets, settings, odds, and what the bots do."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from support import compile_text, loaded, play_out, run_json

import rulec


def staged(base, body, **options):
    return compile_text(f'house rule "Stage"\namends {base}\n{body}', **options)


def events_of(spec, games=6, players=None):
    return [event for seed in range(games) for event in play_out(loaded(spec).Game(players, seed)).events("Red")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "phrases"),
    [
        ("diplomatic_wars", ["make a deal", "refuses", "plays the card", "civil war", "becomes a vassal", "trades"]),
        ("neutral_army", ["rebels take", "mission is fulfilled", "Neutral receives"]),
        ("mrisk", [" infantry to", " artillery to", "attacks", "has fallen"]),
        ("purchased_units", [" artillery for", "places"]),
        ("weighted_units", ["attacks with artillery, cavalry, infantry", "defends with artillery, cavalry"]),
    ],
)
def test_the_baseline_uses_a_variants_features(spec, phrases):
    events = events_of(spec)
    assert [phrase for phrase in phrases if not any(phrase in event for event in events)] == []


THREE_POWERS = "replace set_up:\n    three_powers()\n"


def test_an_offer_is_seen_only_by_its_two_parties():
    game = staged("diplomatic_wars", f"{THREE_POWERS}    take_card(Red, Japan)").Game(3, 1)
    for move in (("offer", "Blue"), ("give_card", "Japan"), ("war_on_player", "Red", "Green"), ("send",)):
        game.apply(move)
    assert game.decision.player == "Blue"
    assert game.view("Blue")["offered_cards"]["Red"] == ["Japan"]
    assert "Red would hand Blue a card: Japan" in game.events("Blue")
    assert "Japan" not in str(game.events("Green"))
    assert not any(game.view("Green").get(name) for name in ("offered_cards", "offered_foes", "offered_pacts"))


@pytest.mark.slow
def test_asking_who_fortifies_does_not_show_who_holds_the_card():
    def asked(holder):
        cards = "\n".join(f"    hand[{p}] = {{{'Peru' if p == holder else 'Wild1'}}}" for p in ("Blue", "Green"))
        stage = f"{THREE_POWERS}{cards}\nreplace play_round:\n    offer_fortification(Red, Peru)"
        game, seen = staged("diplomatic_wars", stage).Game(3, 1, max_rounds=1), []
        while not game.over:
            seen.append((game.decision.player, game.legal_moves()))
            game.apply(False)
        return seen

    assert asked("Green") == [("Blue", [False]), ("Green", [False, True])]
    assert asked("Blue") == [("Blue", [False, True]), ("Green", [False])]


def test_diplomatic_wars_ranks_vassals_and_then_the_eliminated():
    stage = f"""{THREE_POWERS}
    found(Yellow, Japan, 0)
    found(Black, Peru, 0)
    subdue(Yellow, Red)
    subdue(Black, Red)
    take_stock()
    subdue(Blue, Red)
    subdue(Green, Red)
    take_stock()"""
    assert staged("diplomatic_wars", stage).Game(5).ranking == [["Red"], ["Green"], ["Blue"], ["Yellow", "Black"]]


def test_neutral_keeps_to_a_cap_and_has_a_goal_from_18_to_24():
    stage = "replace set_up:\n    garrison_with(Japan, Neutral, 6)\n    recruit(5, Asia)\n    win {}"
    for cap, armies in ((None, 11), (8, 8)):
        assert staged("neutral_army", stage, settings={"neutral_cap": cap}).Game(2).view()["armies"]["Japan"] == armies
    assert run_json("check", "neutral_army", "--set", "neutral_goal=25")["findings"][0]["code"] == "out-of-range"


def test_neutral_wins_alone_at_its_goal_and_has_no_mission():
    stage = """replace set_up:
    for t in territories(Asia) | territories(Africa) - {Egypt}:
        garrison_with(t, Neutral, 1)
    garrison_with(Peru, Red, 1)
    garrison_with(Egypt, Red, 0)
    overthrow(Egypt)"""
    game = staged("neutral_army", stage, settings={"neutral_goal": 18}).Game(2)
    assert game.ranking == [["Neutral"], ["Red"], ["Blue"]]
    game = loaded("neutral_army").Game(4, 1)
    while game.round == 0:
        game.apply(game.suggest())
    missions = [game.view(player)["mission"] for player in game.players]
    assert [list(mission) for mission in missions] == [[player] for player in game.players]
    assert len({name for mission in missions for name in mission.values()} - {None}) == 4


def test_mrisk_shows_what_its_table_needs():
    game = rulec.load("mrisk", settings={"artillery_price": 12}, engine="python").Game(seed=1)
    view = game.view("Red")
    assert (game.players, game.legal_moves(), len(view["candidates"])) == (["Red", "Green"], view["candidates"], 10)
    while game.round == 0:
        game.apply(game.legal_moves()[0])
    view = game.view("Red")
    assert view["gold"] == {"Red": 34, "Green": 24}
    assert view["price"] == {"artillery": 12, "cavalry": 2, "infantry": 1}
    assert [len(capitals) for capitals in view["capitals"].values()] == [2, 2]
    game.apply("add", "artillery", view["capitals"]["Red"][0])
    assert game.legal_moves() == [1, 2]


def losses(attack, attack_bonus, defence, defence_bonus):
    """The chance of each number of lost defenders, from dice with these sides."""
    chances = Counter()
    throws = list(product(*(range(1, sides + 1) for sides in attack + defence)))
    for throw in throws:
        a, d = sorted(throw[:3], reverse=True), sorted(throw[3:], reverse=True)
        chances[(a[0] + attack_bonus > d[0] + defence_bonus) + (a[1] > d[1])] += Fraction(1, len(throws))
    return chances


LINE_UPS = [
    ("infantry, infantry, cavalry", "infantry, infantry", losses([4, 4, 4], 2, [4, 4], 0)),
    ("infantry, infantry, cavalry", "infantry, artillery", losses([4, 4, 4], 1, [4, 6], 0)),
    ("infantry, infantry, infantry", "infantry, artillery", losses([4, 4, 4], 0, [4, 6], 0)),
    ("cavalry, cavalry, cavalry", "infantry, artillery", losses([4, 4, 4], 1, [4, 6], 1)),
    ("infantry, cavalry, artillery", "infantry, artillery", losses([4, 8, 6], 1, [4, 6], 0)),
    ("infantry, cavalry, artillery", "cavalry, cavalry", losses([4, 8, 6], 2, [4, 4], 0)),
]


@pytest.mark.parametrize(("attack", "defence", "chances"), LINE_UPS)
def test_each_weighted_line_up_has_its_odds(attack, defence, chances):
    rolls = 4000
    stage = f"""kind Lost: NoneLost, OneLost, TwoLost
state tally[Lost]: Count
replace set_up:
    repeat {rolls}:
        garrison_with(Brazil, Red, 30)
        garrison_with(Peru, Blue, 30)
        attacking_units = [{attack}]
        defending_units = [{defence}]
        roll_for_attack(Brazil, Peru)
        roll_for_defence(Brazil, Peru)
        settle_clash(Brazil, Peru)
        tally[Lost[31 - armies[Peru]]] += 1
    win {{}}"""
    for lost, seen in enumerate(staged("weighted_units", stage).Game(2, 1).view()["tally"].values()):
        assert abs(seen - rolls * chances[lost]) <= 4 * sqrt(rolls * chances[lost] * (1 - chances[lost]))
