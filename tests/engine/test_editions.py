"""A position goes on under the rules that it was saved under."""

import base64
import bz2
import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import TESTS, VARIANTS, load, loaded, play_out, run, variant, write

import rulec

FIRST_RELEASE = sorted(TESTS.glob("saves/first_release/*.json"))
RACE = """
    rule pace = {pace}
    state far: Count = 0
    {more}
    step play_round:
        ask Red "Go?" go in Bool
        far += pace
        if round == 3:
            win Red
    """


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def test_every_variant_has_a_position_from_the_first_release():
    assert {path.stem for path in FIRST_RELEASE} >= set(VARIANTS) - {"sealed_orders"}  # which came later


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "engine"),
    [(path, "python") for path in FIRST_RELEASE] + [(FIRST_RELEASE[0], "native"), (FIRST_RELEASE[1], "built")],
    ids=lambda given: Path(given).stem,
)
def test_a_position_from_the_first_release_goes_on_as_it_did_there(engine, path):
    """`then` is what that release made of it."""
    stored = json.loads(path.read_text())
    Game = loaded(stored["variant"], engine, *stored["house_rules"]).Game
    game, moves = Game.load(json.dumps(stored["position"])), []
    assert isinstance(game, Game)
    twin = Game.load(game.save())
    while not game.over:
        moves.append(list(game.suggest()))
        game.apply(moves[-1])
    assert stored["then"] == {
        "moves": len(moves),
        "moves_digest": digest(moves),
        "views_digest": digest([game.view(player) for player in game.players]),
        "events_digest": digest(game.events(game.players[0])),
    }
    assert play_out(twin).save() == game.save()


def saved_before_a_change(engine="python"):
    """After one round at a pace of 1. The file then says 10, and has more state."""
    game = load(write("race.risk", variant(RACE.format(pace=1, more=""))), engine).Game(2, 1)
    game.apply(True)
    write("race.risk", variant(RACE.format(pace=10, more="state tired: Count = 0")))
    return game.save()


def test_a_position_outlives_a_change_to_its_spec(folder, engine_name):
    saved = saved_before_a_change(engine_name)
    Game = load("race.risk", engine_name).Game
    assert play_out(Game.load(Game.load(saved).copy().save())).view()["far"] == 3
    assert play_out(Game(2, 1)).view()["far"] == 30
    with pytest.raises(rulec.IllegalMove):
        Game.load(saved).apply("sideways")


def test_a_built_engine_asks_rulec_for_another_edition_and_warns_without_it(folder):
    Path("saved.json").write_text(saved_before_a_change())
    write("race.risk", variant(RACE.format(pace=10, more="")))
    run("build", "race.risk", "-o", ".")
    script = """if True:
        import sys
        sys.path.insert(0, ".")
        import race
        game = race.Game.load(open("saved.json").read())
        while not game.over:
            game.apply(True)
        print(game.view()["far"])"""
    beside, alone = (subprocess.run([sys.executable, *flags, "-c", script], capture_output=True, text=True) for flags in ([], ["-I", "-S"]))  # fmt: skip
    assert (beside.stdout.strip(), beside.stderr) == ("3", "")
    assert alone.stdout.strip() == "21" and "another edition" in alone.stderr


@pytest.mark.parametrize("rules", ["", "QlpoOQ==", "not Base64", 7, None])
def test_a_damaged_edition_is_refused(folder, rules):
    saved = json.loads(saved_before_a_change())
    saved["edition"]["rules"] = rules
    with pytest.raises(rulec.SaveError, match=r"damaged"):
        load("race.risk").Game.load(json.dumps(saved))


def test_a_position_names_no_folder_and_is_refused_on_another_map(folder):
    write("isles.risk", 'map "Isles":\n    Ness borders Holm, Stack\n    Holm borders Stack\n    Stack\n')
    saved = rulec.load("classic", map=folder / "isles.risk", engine="python").Game(2, 1).save()
    assert folder.name.encode() not in bz2.decompress(base64.b64decode(json.loads(saved)["edition"]["rules"]))
    with pytest.raises(rulec.SaveError, match="Isles"):
        loaded("classic").Game.load(saved)
