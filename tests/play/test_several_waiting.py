"""Choosing together, moves out of turn and shared seats, through the server."""

import json
import random
import re

import pytest
from support import needs_compiler, run, write
from table_specs import AUCTION, RAIDED
from tables import Seat, serving, start


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    auction, raided = write(folder / "auction.risk", AUCTION), write(folder / "raided.risk", RAIDED)
    with serving(folder / "games", auction, f"--with={raided}") as process:
        process.auction, process.raided, process.games = auction, raided, folder / "games"
        yield process


def seated(server, *arguments, **options):
    seats = start(server.client, *arguments, **options)
    for seat in seats:
        seat.look()
    return seats


def file_of(server, seat):
    return server.games / f"{seat.game}.json"


def saved(server, seat):
    return json.loads(file_of(server, seat).read_text())


def reopened(server, seat, record=None):
    """The same seat, in a copy of its game that the server has to read from the disk."""
    game = f"copy-{len(list(server.games.iterdir()))}"
    (server.games / f"{game}.json").write_text(json.dumps(record or saved(server, seat)))
    return Seat(server.client, game, seat.player, seat.token)


def lasting(screen):
    return {key: value for key, value in screen.items() if key not in ("stamp", "digest", "undo")}


def out_of_turn(seat, *move):
    [own, *_] = seat.look()["out_of_turn"]
    return seat.ask("move_out_of_turn", move=move, made=own["made"])


def write_orders(seat, *amounts):
    home = seat.screen["stage"]["shortcut"]["options"][0]
    target = seat.ask("stage", chosen=["move", home])["options"][0]
    seat.move("place", home, 5)
    for amount in amounts:
        seat.move("move", home, target, amount)
    return [{"source": home, "target": target, "amount": amount} for amount in amounts]


def own_facts(seat):
    return dict(next(side for side in seat.screen["sides"] if side["name"] == seat.player)["facts"])


def test_nothing_of_a_players_orders_reaches_another_until_they_are_opened(server):
    heard = []
    for amounts in ((), (7, 1, 2)):
        red, blue = seated(server, "sealed_orders", "PPb")
        before = blue.screen
        for order in write_orders(red, *amounts)[:1]:
            red.move("cancel", order)
            red.ask("undo")
        assert blue.look() == before  # its stamp too
        red.move("hand_in")
        changed = {key for key, value in blue.look().items() if value != before[key]}
        assert changed == {"waiting", "finished", "digest"}
        write_orders(blue, 3)
        heard.append(re.sub(r'"(stamp|digest)": "\w+"', "", "".join(blue.heard[1:])))
        assert server.client.get(f"/download/{blue.game}/{blue.token}").status_code == 403
        assert "Red places 5" in str(blue.move("hand_in")["log"])
    assert heard[0] == heard[1]


def test_bots_hand_in_at_once_and_the_record_is_in_seat_order(server):
    red, green = seated(server, "sealed_orders", "PbP")
    assert (red.screen["waiting"], red.screen["finished"]) == (["Red", "Green"], ["Blue"])
    write_orders(green)
    green.move("hand_in")
    write_orders(red)
    record = saved(server, red)
    parts = record["table"]["parts"]
    assert record["moves"] == [] and list(parts) == ["Red", "Blue", "Green"]
    assert "Not yet opened: 1 move of Red's" in run("replay", file_of(server, red)).stdout
    red.move("hand_in")
    assert saved(server, red)["moves"] == [*parts["Red"], ["hand_in"], *parts["Blue"], *parts["Green"]]
    assert "Green places 5" in run("replay", file_of(server, red)).stdout


def test_the_search_bot_writes_its_orders_before_a_person_does(server):
    needs_compiler()
    [red] = seated(server, server.auction, "Pb", bot="search")
    assert red.screen["finished"] == ["Blue"]


def test_undo_takes_back_only_ones_own_orders_and_not_once_they_are_opened(server):
    red, blue = seated(server, "sealed_orders", "PP")
    write_orders(red, 1, 2)
    write_orders(blue, 3)
    assert "stage" not in red.move("hand_in")
    before = blue.look()
    red.ask("undo")
    red.ask("undo")
    assert len(own_facts(red)["Moves"]) == 1 and "stage" in red.screen
    assert blue.look()["stamp"] == before["stamp"] and blue.screen["sides"] == before["sides"]
    red.move("hand_in")
    blue.move("hand_in")
    assert not red.look()["undo"] and "nothing to undo" in blue.ask("undo")["problem"]


def test_an_order_or_an_undo_that_cannot_be_saved_changes_nothing(folder):
    with serving("games") as own:
        red, blue = seated(own, "sealed_orders", "PP")
        write_orders(blue, 1)
        [order] = write_orders(red, 2)
        before = red.look(), blue.look()
        (folder / "games").rename("moved")
        (folder / "games").write_text("in the way")
        for refused in (red.ask("undo"), red.ask("move", move=["cancel", order]), red.ask("move", move=["hand_in"])):
            assert "could not be saved" in refused["problem"]
        assert (red.look(), blue.look()) == before


def test_records_are_options_and_are_listed_in_their_order(server):
    [red] = seated(server, "sealed_orders", "Pb")
    orders = write_orders(red, 1, 2)
    stage = red.ask("stage", chosen=["cancel"])
    assert stage["options"] == orders and stage["labels"] == own_facts(red)["Moves"]
    assert "Moves" in red.move("hurry", orders[1])["lists"]
    assert own_facts(red)["Moves"] == stage["labels"][::-1]
    for bad in ({}, orders[0] | {"amount": 9}, orders[0] | {"source": []}, 3):
        assert red.ask("move", move=["cancel", bad])["problem"]


@pytest.mark.parametrize(
    "parts", [[], {"Red": 1}, {"Red": [1]}, {"Red": [[9]]}, {"Mauve": [[1]]}, {"Red": [[1]] * 3}, {"Red": [[]]}]
)
def test_damaged_parts_are_refused_with_a_sentence(server, parts):
    red, _ = seated(server, server.auction, "PP")
    record = saved(server, red)
    record["table"]["parts"] = parts
    assert "`parts`" in reopened(server, red, record).ask("look")["problem"]


def test_a_move_out_of_turn_is_staged_made_once_and_not_undone(server):
    red, blue = seated(server, "classic", "PPP", "resigning")[:2]
    mover, other = (red, blue) if "stage" in red.screen else (blue, red)
    home = mover.screen["stage"]["shortcut"]["options"][0]
    assert mover.move("place", home, 1)["undo"]
    assert other.ask("stage_out_of_turn", chosen=["resign"])["prompt"] == f"{other.player}: resign?"
    assert "not your seat" in other.ask("move_out_of_turn", player=mover.player, move=["resign"], made=0)["problem"]
    for bad in ([], [{}], ["resign", 1], ["place", home, 1]):
        assert out_of_turn(other, *bad)["problem"]
    assert out_of_turn(other, "resign")["out_of_turn"][0]["actions"] == []
    assert "moved on" in other.ask("move_out_of_turn", move=["resign"], made=0)["problem"]
    assert "nothing to undo" in mover.ask("undo")["problem"]
    mover.move("place", home, 1)  # with the stamp that it had before
    assert saved(server, red)["moves"][-2] == [{"out_of_turn": other.player}, "resign"]
    assert f"{other.player} resigns" in run("replay", file_of(server, red), "--last", 2).stdout


def test_a_move_out_of_turn_takes_back_only_the_answers_that_it_rules_out(server):
    red, blue, green = seated(server, server.auction, "PPP")
    red.move(1)
    red.move(3)
    stamp = green.move(2)["stamp"]
    assert blue.ask("stage_out_of_turn", chosen=["give", "Red"])["options"] == [1, 2, 3]
    assert out_of_turn(red, "give", "Blue", 2)["stage"]["options"] == [0, 1]
    assert saved(server, red)["table"]["parts"] == {"Red": [[1]], "Green": [[2]]}
    assert green.look()["stamp"] == stamp and blue.look()["stage"]["options"][-1] == 5


@pytest.mark.parametrize("seed", range(3))
def test_a_game_reopens_and_replays_as_it_was_played_in_any_order(server, seed):
    chance = random.Random(seed)
    seats = seated(server, server.auction, "PPbP")
    for step in range(40):
        seat, luck = chance.choice(seats), chance.random()
        screen = seat.look()
        if luck < 0.2:
            out_of_turn(seat, "give", chance.choice(["Red", "Blue", "Yellow"]), chance.randint(1, 3))
        elif luck < 0.25 and seat.player != "Red":
            out_of_turn(seat, "leave")
        elif luck < 0.35:
            seat.ask("undo")
        elif "stage" in screen:
            seat.move(True) if screen["stage"]["prompt"] == "Again?" else seat.any_move(chance)
        if step % 8 == 7:
            assert lasting(seat.look()) == lasting(reopened(server, seat).look())
    told = run("replay", file_of(server, seats[0])).output
    assert re.findall(r"(?m)^ {12}(.*)", told) == [event for event, _ in seats[0].look()["log"]]


def test_one_link_plays_both_of_a_persons_colours(server):
    [red] = seated(server, "classic", "bbPb", "two_colours", chores=[])
    assert red.screen["own_seats"] == ["Red", "Green"] and red.screen["bots"] == ["Blue", "Yellow"]
    assert not red.screen["secrets"]
    played = {red.any_move(random.Random(1))["player"] for _ in range(4)}
    assert played == {"Red", "Green"}
    red.ask("leave", chores=["set_up"])
    assert red.look()["round"] == 1 and "stage" in red.screen
    assert [seat.player for seat in start(server.client, "classic", "PPPP", "two_colours")] == ["Red", "Blue"]


def test_a_person_bids_for_each_colour_and_can_take_either_bid_back(server):
    red, blue = seated(server, "classic", "PPbb", "two_colours", "turn_auction")
    assert [red.screen["player"], red.move(1)["player"], red.move(2)["waiting"]] == ["Red", "Green", ["Blue", "Yellow"]]
    assert [red.ask("undo")["player"], red.ask("undo")["player"]] == ["Green", "Red"]
    assert "parts" not in saved(server, blue)["table"]


def test_a_place_off_the_map_is_a_fact_only_while_something_is_there(server):
    [red] = seated(server, "classic", "Pb", server.raided, chores=[])
    assert len(red.ask("board")["lands"]) == len(red.look()["lands"]) == 42
    assert "Camp" not in str(red.screen["facts"])
    while "defend" not in red.screen["stage"]["prompt"]:
        red.any_move(random.Random(1))
    assert ["Raiders' Camp", ["Pirates, 2"]] in red.screen["facts"]
