"""What a seat is told of the game so far."""

import json

import pytest
from story_specs import AMBUSH, LAST_STAND, MARCH, MIXED_FORCE, OVERRUN
from support import write

from rulec.engine.records import Record, read_record
from rulec.irbuild import loading
from rulec.play.match import Match
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.web.screen import screen
from rulec.play.web.story import entries_after, story_of


def begun(variant, people, *house_rules, chores=(), rounds=3):
    rules = table_rules_of(loading.load(variant, list(map(str, house_rules)), (), None))
    seats = [Seat("baseline", kind == "P", list(chores)) for kind in people]
    match = Match(rules, Record(rules.stack, len(people), 7, 0, rounds, []), seats)
    match.play_on()
    return match


def seen(match, player="Red"):
    return json.loads(json.dumps(screen(match, player, player)))


def told(match, player="Red", known=()):
    return json.loads(json.dumps(entries_after(story_of(match, player), list(known))))


def battle(match, number):
    parts = [entry["battle"] for entry in told(match)["entries"] if entry.get("battle", {}).get("number") == number]
    return {key: value for part in parts for key, value in part.items()}


def pass_the_turn(match):
    for action in ("finish", "stop", "skip"):
        if action in match.game.stage(()).options:  # or it was the only one, and has been taken
            match.move("Red", [action])


def test_a_defence_is_shown_and_then_summed_up_even_after_a_restart(folder):
    match = begun("classic", "Pbb", write("overrun.risk", OVERRUN))
    pass_the_turn(match)
    fought = battle(match, seen(match)["battle"])
    assert [fought[key] for key in ("source", "target", "attacker", "defender")] == ["Brazil", "Peru", "Blue", "Red"]
    assert seen(match)["recap"]["held"] == []
    match.leave_to_bot("Red", ["defence"])
    match.play_on()
    now = seen(match)
    assert now["battle"] is None
    assert [each[1:] for each in now["recap"]["lost"]] == [["Peru", "Blue"]]
    assert now["recap"]["changed"] == {"Peru": "Red"}
    left = now["lands"]["Brazil"]["count"] + now["lands"]["Peru"]["count"]
    assert battle(match, fought["number"])["losses"] == [40 - left, 3]
    assert told(Match.resumed(read_record(match.text().encode()))) == told(match)
    pass_the_turn(match)
    assert seen(match)["recap"]["changed"] == {}


def test_a_player_is_told_who_put_them_out(folder):
    match = begun("classic", "PbP", write("last.risk", LAST_STAND))
    assert seen(match)["out"] is None
    pass_the_turn(match)
    assert seen(match)["out"].items() >= {"round": 1, "land": "Peru", "by": "Blue"}.items()
    assert seen(match, "Green")["recap"]["landless"] == ["Red"]


def test_only_what_is_new_is_sent_and_what_is_undone_is_taken_back():
    match = begun("classic", "Pb", chores=["set_up"])
    first, second = [name for name, land in seen(match)["lands"].items() if land["owner"] == "Red"][:2]
    start = list(seen(match)["story"].values())
    match.move("Red", ["place", first, 1])
    undone = list(seen(match)["story"].values())
    match.undo("Red")
    match.move("Red", ["place", second, 1])
    part = told(match, known=[undone, "nonsense", [-1, 0], start])
    assert (part["start"], [entry["places"] for entry in part["entries"]]) == (start[0], [[second]])


def test_a_house_rule_s_own_battle_treaty_and_orders_are_followed(folder):
    match = begun("classic", "Pb", write("ambush.risk", AMBUSH))
    entries = told(match)["entries"]
    assert (entries[0]["battle"]["source"], entries[0]["battle"]["target"]) == ("Brazil", "Peru")
    assert next(entry["text"] for entry in entries if "battle" not in entry) == "A treaty is signed"
    assert seen(match)["recap"]["changed"] == {"Peru": "Red", "Japan": "Red"}
    assert seen(match)["plans"] == [["Convoys", ["Siam", "Japan"], "2"]]


@pytest.mark.slow
def test_each_die_has_its_unit_and_each_pair_its_loser_and_a_move_is_a_draft(folder):
    match = begun("purchased_units", "Pb", write("mixed.risk", MIXED_FORCE))
    match.move("Red", ["finish"])
    match.move("Red", ["attack", "Brazil", "NorthAfrica"])
    for roll in range(10):
        for answer in (3, "artillery", "infantry", "cavalry"):
            match.move("Red", [answer])
        fought = battle(match, seen(match)["battle"])
        attack, defence = fought["attack"], fought["defence"]
        assert {unit: sides for sides, _, unit in attack} == {"infantry": 4, "cavalry": 6, "artillery": 8}
        assert attack == sorted(attack, key=lambda die: (-die[1], -die[0]))
        assert fought["losers"] == [
            "defence" if a[1] > d[1] else "attack" for a, d in zip(attack, defence, strict=False)
        ]
        match.move("Red", [roll < 9])
    match.move("Red", ["stop"])
    before = seen(match)["lands"]
    for move in (["fortify", "Brazil", "Peru", 5], [2]):
        match.move("Red", move)
    now = seen(match)
    assert now["battle"] is None
    assert now["draft"] == {
        "places": ["Brazil", "Peru"],
        "figure": "5 · 2a",
        "lands": {name: before[name] for name in ("Brazil", "Peru")},
    }


@pytest.mark.slow
def test_under_fog_the_story_shows_only_what_is_next_to_one_s_own_land():
    match = begun("classic", "bbbbbb", "fog_of_war", rounds=5)
    board = match.table_rules.rules.board
    names = board.territory.members
    lands, hidden = {}, 0
    for entry in told(match)["entries"]:
        lands |= entry.get("lands", {})
        own = {at for at, name in enumerate(names) if lands[name]["owner"] == "Red"}
        near = {at for at in range(len(names)) if at in own or any(board.neighbours.values[u] >> at & 1 for u in own)}
        if entry["round"]:
            assert {at for at, name in enumerate(names) if not lands[name]["hidden"]} == near
            hidden += len(names) - len(near)
    assert hidden
    assert [entry.event.text for entry in story_of(match, "Red").entries] == match.game.events("Red")


def test_a_battle_with_no_source_comes_from_where_its_attackers_set_out(folder):
    match = begun(str(write("march.risk", MARCH)), "Pb")
    begins = [entry["battle"] for entry in told(match)["entries"] if "origins" in entry.get("battle", {})]
    assert [each["origins"] for each in begins] == [["West", "East"], []]


def test_a_battle_that_announces_itself_without_a_player_is_the_right_way_round(folder):
    rule = """
        house rule "Border war"
        amends classic
        before battle(source, target):
            say "{source} storms {target}"
        replace set_up:
            for t in Territory:
                garrison_with(t, Blue if t == Brazil else Red, 9 if t == Brazil else 1)
            battle(Brazil, Peru)
    """
    begins = next(
        x["battle"] for x in told(begun("classic", "Pb", write("war.risk", rule)))["entries"] if "battle" in x
    )
    assert (begins["source"], begins["target"]) == ("Brazil", "Peru")
