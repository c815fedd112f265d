"""Where the players stand: the goal, progress, totals and the course of a game, for rules that say nothing of them."""

import json
from collections import Counter

import pytest
from support import house, write

from rulec.engine.records import Record, read_record
from rulec.irbuild.loading import load
from rulec.odds.battles import Odds
from rulec.play.battle_fitting import BattleFitter, chance_in_words
from rulec.play.board import new_console, render_board
from rulec.play.match import Match
from rulec.play.progress.standing import standing_of
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web.standing import standing

# Red holds South America, North Africa and Japan. Green holds Siam, out of Red's sight. Blue holds all the rest.
POSITION = """
replace set_up:
    for t in Territory:
        garrison_with(t, Blue, 1)
    for t in territories(SouthAmerica) | {NorthAfrica, Japan}:
        garrison_with(t, Red, 5)
    garrison_with(Siam, Green, 2)
"""
STRANGERS = """
state points[Player]: Count = 3
state gold[p: Player]: Count = 4 seen by p
before collect_income(p):
    gold[p] += 2
> Ten points win.
after turn(p):
    for q in Seat if points[q] >= 10:
        win q
after play_round:
    if round >= 8:
        win {q in Seat if gold[q] == max(gold[u] for u in Seat)}
replace has_won(p) = (owner[Japan] == p and territories(Africa) <= holdings(p)) or hand_size(p) > 6
    or any(armies[t] >= 50 for t in holdings(p)) or count(holdings(p)) * 100 >= 70 * count(Territory)
"""


def begun(folder, variant, *house_rules, body="", lines="", players=3, seed=1):
    """`lines` go on with the set-up of POSITION."""
    own = house(
        body + POSITION + "".join(f"    {line}\n" for line in (*lines.splitlines(), "deck -= hand[Red] | hand[Blue]"))
        if lines
        else body
    )
    stack = load(variant, [*house_rules, *[str(write(folder / "own.risk", own))] * bool(body or lines)], [], None)
    seats = [Seat("baseline", human=False)] * players
    return Match(table_rules_of(stack), Record(stack, players, seed, 0, 60, []), seats)


def sent(match, player="Red"):
    screen = json.loads(json.dumps(standing(match, player, match.display(player))))
    return screen, {side["name"]: side for side in screen["sides"]}


def ways(side):
    return [{part["label"]: part["figures"] for part in way} for way in side["ways"]]


def test_ways_to_win_that_an_author_adds_are_measured_with_no_help(tmp_path):
    match = begun(tmp_path, "classic", body=STRANGERS, lines="hand[Blue] = {Peru, Ural}\nsets_traded = 5")
    screen, sides = sent(match)
    assert "Ten points win." in screen["goal"]
    assert sorted(ways(sides["Red"]), key=list) == [
        {"Cards that Red holds": "0 of 7"},
        {"Most armies in one of the territories that Red holds": "5 of 50"},
        {"Points": "3 of 10"},
        {"Round": "1 of 8, 7 more to come", "Gold": "6"},
        {"Territories that Red holds": "6 of 30"},  # 70% of 42 is 29.4
        {"The holder of Japan is Red": "yes", "Territories of Africa that Red holds": "1 of 6"},
    ]
    assert {"Cards that Blue holds": "2 of 7"} in ways(sides["Blue"])
    assert {"Round": "1 of 8, 7 more to come", "Gold": "unknown"} in ways(sides["Blue"])
    totals = {label: value for label, value, _ in sides["Red"]["totals"]}
    assert totals == {"Territories": 6, "Armies": 30, "Continents": 1, "Income": 6 // 3 + 2, "Gold a turn": 2}
    assert sides["Red"]["rewards"] == [["Armies that a set brings Red now", 15, True]]
    console = new_console()
    with console.capture() as printed:
        display = match.display("Red")
        console.print(render_board(match.table_rules.rules.board, display, standing_of(match, "Red", display)))
    assert "Points: 3 of 10" in printed.get() and "Armies: 30" in printed.get()


@pytest.mark.slow
def test_a_seat_is_sent_the_same_whatever_the_fog_and_the_missions_hide(tmp_path):
    def seen(mission, lines):
        dealt = "\n    ".join(
            [
                "after set_up:",
                "mission[Red] = AsiaAndAfrica",
                "mission[Green] = DestroyBlue",
                f"mission[Blue] = {mission}\n",
            ]
        )
        return sent(begun(tmp_path, "classic", "fog_of_war", "secret_missions", body=dealt, lines=lines))

    one, other = seen("StrongEmpire", "armies[India] = 1"), seen("DestroyRed", "garrison_with(India, Green, 9)")
    assert one == other
    red, blue = one[1]["Red"], one[1]["Blue"]
    [mission] = next(way for way in red["ways"] if way[0]["items"])
    assert mission["items"] == [["Africa", False, [1, 6]], ["Asia", False, [1, 12]]] and mission["share"] == 2 / 18
    assert all(is_known for *_, is_known in red["totals"]) and not red["has_secret_way"]
    assert not any(is_known for *_, is_known in blue["totals"]) and blue["has_secret_way"]
    # Central America; Egypt, East Africa, Congo, and Western and Southern Europe; Kamchatka and Mongolia
    assert ways(blue) == [{"Territories that Blue holds": "8 seen of up to 42"}]


@pytest.mark.slow
@pytest.mark.thorough
def test_partners_count_their_territories_together(tmp_path):
    match = begun(tmp_path, "classic", "teams", lines="garrison_with(India, Yellow, 1)", players=4)
    assert ways(sent(match)[1]["Red"]) == [{"Territories that Red holds, with allies": "7 of 42"}]


@pytest.mark.slow
@pytest.mark.thorough
def test_a_set_whose_worth_depends_on_its_cards_is_priced_from_the_hand(tmp_path):
    hands = "hand[Red] = {Alaska, Alberta, WesternUnitedStates, Ontario}\nhand[Blue] = {Peru, Wild1, Wild2}"
    match = begun(tmp_path, "classic", "fixed_sets", lines=hands)
    assert [value for _, value, _ in sent(match)[1]["Red"]["rewards"]] == [4]  # three infantry
    assert sent(match)[1]["Blue"]["rewards"] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "variant",
    ["classic", "mrisk", "diplomatic_wars", "neutral_army", "sealed_orders"],
)
@pytest.mark.thorough
def test_the_winner_has_met_a_way_to_win_and_nobody_else_has(tmp_path, variant):
    match = begun(tmp_path, variant, players=2 if variant == "mrisk" else 3, seed=2)
    match.play_on()
    screen, sides = sent(match)
    assert screen["goal"] and screen["last_words"]
    assert any(
        all(part["is_met"] for part in way)
        for way in sent(match, screen["winners"][0])[1][screen["winners"][0]]["ways"]
    )
    losers = [side for name, side in sides.items() if name not in screen["winners"]]
    assert not any(all(part["is_met"] for part in way) for side in losers for way in side["ways"])


@pytest.mark.slow
def test_the_course_of_a_game_is_each_rounds_count_and_survives_a_restart(tmp_path):
    match = begun(tmp_path, "classic", "fog_of_war", "round_limit", body="replace last_round = 4")
    match.play_on()
    screen, _ = sent(match)
    assert screen["last_words"][0] == "Round 4 was the last, so the largest army wins"
    assert screen["course"]["rounds"] == [0, 1, 2, 3, 4]
    lines = screen["course"]["series"]["Territories"]
    assert [line[0] for line in lines.values()] == [14] * 3 and {*map(sum, zip(*lines.values(), strict=True))} == {42}
    assert {name: line[-1] for name, line in lines.items()} == Counter(match.game.view("Red")["owner"].values())
    assert sent(Match.resumed(read_record(match.text())))[0] == screen


AT_WAR = """house rule "At war"
amends diplomatic_wars
replace set_up:
    three_powers()
    for t in {Egypt, EastAfrica, Congo, Brazil}:
        garrison_with(t, Red, 6)
    garrison_with(NorthAfrica, Blue, 3)
    garrison_with(WesternEurope, Blue, 1)
    garrison_with(SouthAfrica, Blue, 4)
    capitals[Blue] = {SouthAfrica}
"""
IN_THE_SHIRES = """house rule "In the shires"
amends mrisk
after set_up:
    owner[attacking_ground] = Green
    owner[defended_ground] = Red
    for u in Unit:
        troops[attacking_ground, u] = 3 + position(u)
        troops[defended_ground, u] = position(u) - 1
"""


@pytest.mark.slow
def test_a_battles_settings_are_read_off_the_board(tmp_path):
    match = begun(tmp_path, "diplomatic_wars", write(tmp_path / "war.risk", AT_WAR))
    fitter, view = BattleFitter(match.table_rules.rules), match.game.view("Red")
    # Three of Red's assist, and one of Blue's. Brazil does not, as the attack comes from it.
    assert fitter.fit("Brazil", "NorthAfrica", view, 3) == {"attack": 5, "defend": 3, "assists": 2, "capital": False}
    found = fitter.fit("Congo", "SouthAfrica", view, 3)
    assert (found["attack"], found["defend"], found["capital"]) == (5, 4 + 1, True)


@pytest.mark.slow
def test_the_second_colour_has_the_same_odds_on_the_board_as_the_first(tmp_path):
    match = begun(tmp_path, "mrisk", write(tmp_path / "shires.risk", IN_THE_SHIRES), players=2)
    while not match.game.round:
        match.play_on(moves=1)
    view, table_rules = match.staging_view("Green"), match.table_rules
    source, target = (next(t for t, units in view["troops"].items() if units["cavalry"] == n) for n in (5, 1))
    found = BattleFitter(table_rules.rules).fit(source, target, view, 2)
    assert [found[f"{side}_cavalry"] for side in ("attacking", "defending")] == [5, 1]
    assert table_rules.battle.odds(source, target, view).win == table_rules.battles.odds(found).win > 0.9


@pytest.mark.parametrize(("win", "words"), [(1.0, ">99%"), (0.998, ">99%"), (0.42, "about 42%"), (0.0, "<1%")])
def test_a_simulated_chance_is_never_certain(win, words):
    assert chance_in_words(Odds({(1, 0): win, (0, 1): 1 - win}, "simulated", 500)) == words
