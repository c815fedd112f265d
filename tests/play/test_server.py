import json
import os
import random
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import pytest
from support import house, loaded, needs_compiler, posix_only, run, write
from tables import DUEL, serving, start

RULES = {
    "duel": DUEL,
    "secret_die": house("""
        state omen: Count = 0 seen by {}
        before attacking(p):
            omen = die(6)
            say "The omens are read"
        """),
    "secret_loot": house("""
        state loot[p: Player]: Count = 0 seen by p
        before attacking(p):
            loot[p] = die(1)
            let fee = 1
            say "{p} pays {fee}"
        """),
    "worded": house("""
        before attacking(p):
            ask p "What do you wish for?" wish in 1..2 as "{wish} {wish/wishes}"
        """),
    "renamed": house("""
        step charge(here: Territory, there: Territory):
            let yonder = there
            battle(here, yonder)
        replace attacking.attack(source, target):
            require hostile "You attack only other players": owner[target] != p
            require garrison "One army always stays behind": armies[source] > 1
            charge(source, target)
        """),
    "revealing": house("""
        before fortifying(p):
            say "{revealed(hand[p])}"
        """),
    "breaking": house("after reinforcing.place:\n    reserve[Blue] -= 1 + position(first(deck))"),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    rules = {name: write(folder / f"{name}.risk", text) for name, text in RULES.items()}
    with serving(folder / "games", "classic", *(f"--with={path}" for path in rules.values())) as process:
        process.rules, process.games = rules, folder / "games"
        yield process


def truth(server, seat, *house_rules, variant="classic"):
    """The game in its file, played again through the public API."""
    saved = json.loads((server.games / f"{seat.game}.json").read_text())
    game = loaded(variant, "python", *house_rules).Game(saved["players"], saved["seed"])
    for move in saved["moves"]:
        game.apply(move)
    return game


def duel(server, people="Pb", **options):
    seats = start(server.client, "classic", people, server.rules["duel"], **options)
    seats[0].look()
    return seats


def test_a_seat_is_sent_no_secret_of_another(server):
    rules, seed, chance = ("fog_of_war", "secret_missions"), 987654321123, random.Random(1)
    [red] = start(server.client, "classic", "Pbbb", *rules, seed=seed)
    fogged = 0
    while red.look()["round"] < 4:
        red.any_move(chance) if chance.random() < 0.8 or not red.screen["undo"] else red.ask("undo")
        if red.screen.get("stage") and chance.random() < 0.3:
            game = truth(server, red, *rules)
            own = game.view("Red")
            seen = {name: land["count"] for name, land in red.screen["lands"].items() if land["count"] is not None}
            assert seen == own["armies"]
            assert {name for name, land in red.screen["lands"].items() if land["owner"]} == set(own["owner"])
            told = [event for event, _ in red.screen["log"]]
            assert told == game.events("Red")[-len(told) :]
            fogged += 42 - len(seen)
    facts = {side["name"]: dict(side["facts"]) for side in red.screen["sides"]}
    assert fogged and "Mission" in facts["Red"] and any(facts[name]["Cards"] != ["0"] for name in ("Blue", "Green"))
    assert all(set(facts[name]) == {"Cards"} for name in ("Blue", "Green", "Yellow"))
    download = server.client.get(f"/download/{red.game}/{red.token}")
    heard, saved = "".join([*red.heard, download.text]), json.loads(truth(server, red, *rules).save())
    assert download.status_code == 403 and not re.search(r"(Blue|Green|Yellow) draws (?!a card)", heard)
    tokens = [seat["token"] for seat in json.loads((server.games / f"{red.game}.json").read_text())["table"]["seats"]]
    assert not any(secret in heard for secret in (str(seed), saved["checkpoint"]["dice"], *tokens[1:]))


def test_bots_are_offered_by_strength_and_an_expert_is_no_house_rule(server):
    asked = {"variant": "classic", "house_rules": [], "map": None}
    checked = server.client.post("/api/check", json=asked).json()
    labels = [each["label"] for each in checked["menu"]]
    assert labels[:4] == ["Easy (random)", "Steady (baseline)", "Strong (expert)", "Strong, slow (search)"]
    assert "Continental" in labels[4:] and checked["bots"][0] == "baseline"
    [red] = start(server.client, "classic", "Pbb", bot="expert")
    assert red.look()["title"] == "Classic Risk"


@pytest.mark.slow
def test_a_game_with_a_search_bot_loses_no_move_to_requests_that_cross(server):
    needs_compiler()
    [red] = start(server.client, "mrisk", "Pb", bot="search")
    red.look()
    red.ask("leave", chores=["everything"])
    with ThreadPoolExecutor(3) as watchers:
        answers = list(watchers.map(lambda _: red.ask("look"), range(9)))
    red.ask("leave", chores=[])
    assert not any("problem" in answer for answer in answers)
    assert red.look()["round"] == truth(server, red, variant="mrisk").round > 0


def test_fog_does_not_stop_a_bot_from_picking_the_dice(server):
    red, _ = start(server.client, "classic", "PP", server.rules["duel"], "fog_of_war")
    red.look()
    red.move("place", "Brazil", 34)
    assert red.move("attack", "Brazil", "NorthAfrica", until=0)["stage"]["prompt"].startswith("How many armies move")


def test_a_secret_die_is_not_drawn_and_cannot_be_undone(server):
    [red] = start(server.client, "classic", "Pb", server.rules["duel"], server.rules["secret_die"])
    red.look()
    assert red.move("place", "Brazil", 34)["log"][-1] == ["The omens are read", []]
    assert not red.screen["undo"]


def test_a_repeated_stale_or_foreign_move_is_refused(server):
    red, blue = duel(server, "PP")
    stamp = red.screen["stamp"]
    assert "stamp" not in blue.look() and "stage" not in blue.screen
    assert "not your move" in blue.ask("move", move=["place", "Brazil", 1], stamp=stamp)["problem"]
    red.move("place", "Brazil", 1)
    assert "moved on" in red.ask("move", move=["place", "Brazil", 1], stamp=stamp)["problem"]
    red.ask("undo")
    assert "moved on" in red.ask("move", move=["place", "Brazil", 1], stamp=stamp)["problem"]
    assert red.look()["lands"]["Brazil"]["count"] == 1
    assert "no such seat" in red.ask("look", token="guess")["problem"]


def test_undo_stops_at_a_roll_and_an_attack_stops_where_it_is_told(server):
    [red] = duel(server)
    red.move("place", "Brazil", 4)
    red.move("place", "Egypt", 30)
    red.ask("undo")
    assert [red.screen["lands"][name]["count"] for name in ("Brazil", "Egypt")] == [5, 1]
    red.move("place", "Egypt", 30)
    assert red.ask("stage", chosen=["attack", "Congo"])["problem"] == "One army always stays behind"
    assert (
        red.ask("odds", source="Brazil", target="NorthAfrica")
        == red.ask("odds", attack=4, defend=1)
        == {"chance": "97%"}
    )
    red.move("attack", "Brazil", "NorthAfrica", until=99)
    rolls = [(event, dice) for event, dice in red.screen["log"] if dice]
    assert [len(dice) for _, dice in rolls] == [3, 1]
    assert all(event.endswith(", ".join(str(face) for _, face in dice)) for event, dice in rolls)
    assert "nothing to undo" in red.ask("undo")["problem"]


def test_a_number_that_happens_to_equal_a_secret_roll_draws_no_die(server):
    [red] = start(server.client, "classic", "Pb", server.rules["duel"], server.rules["secret_loot"])
    red.look()
    assert [list(dice) for event, dice in red.move("place", "Brazil", 34)["log"] if event == "Red pays 1"] == [[]]


def test_options_are_shown_in_the_words_that_their_question_gives_them(server):
    [red] = start(server.client, "classic", "Pb", server.rules["duel"], server.rules["worded"])
    red.look()
    stage = red.move("place", "Brazil", 34)["stage"]
    assert (stage["options"], stage["labels"]) == ([1, 2], ["1 wish", "2 wishes"])


def test_an_attack_keeps_its_battle_controls_under_other_names(server):
    [red] = start(server.client, "classic", "Pb", server.rules["duel"], server.rules["renamed"])
    red.look()
    red.move("place", "Brazil", 34)
    assert red.ask("stage", chosen=["attack", "Brazil"])["battle"] == "rolls"


def test_only_a_move_that_reveals_something_cannot_be_undone(server):
    [red] = start(server.client, "classic", "Pb", server.rules["duel"], server.rules["revealing"])
    red.look()
    assert red.move("place", "Brazil", 34)["undo"]
    assert not red.move("stop")["undo"]


def test_a_seat_handed_to_its_bot_plays_to_the_end_and_the_download_replays(server, folder):
    [red] = duel(server)
    red.ask("leave", chores=["everything"])
    assert red.look()["ranking"] == [["Red"], ["Blue"]]
    Path("game.json").write_text(text := server.client.get(f"/download/{red.game}/{red.token}").text)
    assert red.token not in text and "Red won" in run("replay", "game.json").stdout


def test_a_rule_error_names_its_line_but_not_its_values_and_changes_nothing(server):
    [red] = start(server.client, "classic", "Pb", server.rules["duel"], server.rules["breaking"])
    before = red.look()
    problem = red.ask("move", move=["place", "Brazil", 1])["problem"]
    assert "breaking.risk:4" in problem and "reserve" not in problem and red.look() == before


@pytest.mark.parametrize(
    "headers", [{"Host": "evil.example"}, {"Host": "10.1.2.3"}, {"Origin": "http://evil.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}]
)  # fmt: skip
def test_other_sites_are_refused(server, headers):
    assert server.client.post("/api/offers", json={}, headers=headers).status_code == 403
    assert server.client.post("/api/offers", json={}, headers={"Origin": server.address.rstrip("/")}).status_code == 200


def test_bad_requests_get_a_sentence(server):
    [red] = duel(server)
    for move in (
        [],
        [None],
        [["place"]],
        ["place", {}, 1],
        ["place", "Brazil"],
        ["place", "Brazil", 10**30],
        ["\ud800"],
    ):
        assert red.ask("move", move=move)["problem"]
    assert red.ask("look", game="../duel")["problem"] and red.ask("odds", source="Atlantis", target="Peru")["problem"]
    for body in (
        b"",
        b"[]",
        b"\xff",
        b"[" * 9000,
        b" " * 70_000,
        b'{"variant": "/etc/passwd", "house_rules": [], "map": null}',
    ):
        assert server.client.post("/api/check", content=body).status_code in (400, 413)


@pytest.mark.slow
def test_a_killed_server_loses_no_move_and_a_damaged_game_is_left_alone(folder):
    spec = write("duel.risk", DUEL)
    with serving("games", spec) as first:
        [red], [other] = start(first.client, spec, "Pb"), start(first.client, spec, "Pb")
        red.look()
        red.move("place", "Brazil", 34)
        last = red.move("attack", "Brazil", "NorthAfrica", until=99)
    write("duel.risk", "no longer a spec")
    damaged = Path("games", f"{other.game}.json")
    damaged.write_text(half := damaged.read_text()[:5000])
    with serving("games", spec) as second:
        red.client = other.client = second.client
        assert all(red.look()[key] == last[key] for key in ("lands", "log", "stage", "sides"))
        assert red.screen["edited"] and not red.ask("recheck")["playable"]
        assert "damaged" in other.ask("look")["problem"] and damaged.read_text() == half
        Path("games/worse.json").write_text(Path("games", f"{red.game}.json").read_text().replace("library", "xx"))
        assert (
            len([game for game in second.client.post("/api/offers", json={}).json()["games"] if "problem" in game]) == 2
        )


@pytest.mark.parametrize("name", ["game (1)", "partie d'été #2", "100% & more"])
def test_a_copied_save_opens_under_any_name(server, name):
    [red] = duel(server)
    (server.games / f"{name}.json").write_bytes((server.games / f"{red.game}.json").read_bytes())
    assert name in [game["game"] for game in server.client.post("/api/offers", json={}).json()["games"]]
    red.game = name
    assert red.look()["player"] == "Red"
    assert server.client.get(f"/rulebook/{quote(name)}/{red.token}").status_code == 200


@posix_only
def test_a_dangling_link_among_the_saves_is_reported_by_itself(server):
    [red] = duel(server)
    (server.games / "gone.json").symlink_to("nowhere.json")
    listed = {game["game"]: game for game in server.client.post("/api/offers", json={}).json()["games"]}
    assert "cannot be read" in listed["gone"]["problem"] and "problem" not in listed[red.game]


def test_a_script_is_served_as_one_whatever_the_system_says(folder):
    write("sitecustomize.py", "import mimetypes; mimetypes.add_type('text/plain', '.js')")
    with serving("games", env=os.environ | {"PYTHONPATH": str(folder)}) as server:
        assert server.client.get("/static/table.js").headers["content-type"].startswith("text/javascript")


def test_the_errors_of_a_served_spec_are_printed(folder):
    with serving("games", write("broken.risk", house("replace hand_limt = 6")), stderr=subprocess.PIPE) as server:
        assert any("broken.risk:3" in line for line in server.stderr)


def test_on_a_shared_address_only_the_host_sees_the_links(folder):
    with serving("games", "--host", "127.0.0.2") as shared:
        [red] = start(shared.client, "mrisk", "Pb", key=shared.address.partition("#key=")[2])
        assert red.look()["player"] == "Red" and len(red.token) >= 22
        assert all("Only the host" in red.ask(call, key="guess")["problem"] for call in ("offers", "start", "again"))


def listed_games(server, **asked):
    return {game["game"]: game for game in server.client.post("/api/offers", json=asked).json()["games"]}


def test_a_removed_game_is_kept_and_can_be_brought_back(server):
    [red] = duel(server)
    text = (server.games / f"{red.game}.json").read_text()
    kept = red.ask("remove")["kept"]
    assert red.game not in listed_games(server) and "no such seat" in red.ask("look")["problem"]
    (server.games / f"{red.game}.json").write_text("another of that name")
    assert red.ask("remove")["kept"] != kept and (server.games / "removed" / f"{kept}.json").read_text() == text
    red.ask("restore", kept=kept)
    assert red.game in listed_games(server) and red.ask("look")["player"] == "Red"
    assert red.ask("remove", game=f"../games/{red.game}")["problem"] and red.ask("restore", kept=f"../{red.game}")["problem"]  # fmt: skip


def test_a_page_that_has_sat_at_one_seat_is_sent_no_other(server):
    red, blue = duel(server, "PP")
    assert len(listed_games(server)[red.game]["seats"]) == 2
    seated = {red.game: [red.token]}
    assert blue.token not in json.dumps([listed_games(server, seated=seated), red.ask("invite", seated=seated)])
