"""`compare` with a panel of bots, on games whose true figures are plain from their rules."""

from dataclasses import asdict
from pathlib import Path
from statistics import mean

import pytest
from support import compile_text, needs_compiler, run, run_json, variant, write

import rulec

# A round ends the game one time in `short` for a bot that hurries, and one in `long` for one that does not.
PACES = variant("""
    rule short = 4
    rule long = 4
    rule bounty = 0
    rule rarity = 10
    state purse: Number = 0
    state luck: Number = 0
    step play_round:
        ask Red "Do you hurry?" hurries in Bool
        purse = bounty + die(6)
        luck = die(rarity)
        if die(short if hurries else long) == 1:
            win Red if die(2) == 1 else Blue
    measure last_purse "The last purse" = purse
    measure lucky_purse "A lucky purse" = purse + round when luck == 1
    measure lucky_six "A lucky six" = purse == 6 when luck == 1
    measure jackpot "A jackpot" = 100 if luck == 1 and purse == 6 else 0
    strategy dawdler:
        hurries = not hurries
    strategy baseline:
        hurries = hurries
    strategy waverer:
        hurries = 0
    """)
QUICK = ["--engine", "python", "--workers", 1]
CHANGE = ["--set", "short=2", "--set", "long=8", "--set", "bounty=3", "--games", 900, *QUICK]


def named(differences):
    return {each["name"]: each for each in differences}


def test_a_panel_tells_what_holds_for_all_from_what_depends_on_who_plays(folder):
    said = run("compare", write("paces.risk", PACES), *CHANGE, "--report", "page.html").stdout
    for_all, depends = said.split("What depends on who plays")
    assert "What changed, whoever plays\n  The last purse: up for every bot.\n      baseline: up from 3." in for_all
    assert "The length of the game depends on who plays: up for dawdler; down for baseline" in depends
    assert "Rounds" not in for_all and "last purse" not in depends
    page = Path("page.html").read_text()
    assert "<li>The length of the game depends on who plays" in page and "<small>dawdler: up from" in page


def test_the_old_keys_are_the_default_strategy_s_games(folder):
    spec = write("paces.risk", PACES)
    found, alone = (run_json("compare", spec, *CHANGE, *bots) for bots in ([], ["--bots", "baseline"]))
    assert [each["bot"] for each in found["panel"]] == ["baseline", "dawdler", "waverer"] and alone["panel"] == []
    assert [found[side]["digest"] for side in ("base", "changed")] == [alone[x]["digest"] for x in ("base", "changed")]
    assert [each | {"depends_on_bots": False} for each in found["differences"]] == alone["differences"]
    depends = {name: each["depends_on_bots"] for name, each in named(found["differences"]).items()}
    assert depends["rounds"] and not depends["last_purse"] and not depends["Red"]
    lengths = [named(each["differences"])["rounds"] for each in found["panel"]]
    assert all(x["low"] < truth < x["high"] for x, truth in zip(lengths, (2 - 4, 8 - 4, 3.2 - 4), strict=True))


def test_a_member_with_longer_games_plays_fewer_and_its_games_can_be_played_again(folder):
    needs_compiler()
    options = [write("paces.risk", PACES), "--set", "long=12", "--games", 900]
    panel = run_json("compare", *options, "--engine", "native", "--workers", 2)["panel"]
    first, slow, quicker = (each["changed"] for each in panel)
    assert first["games"] == 900 > quicker["games"] > slow["games"] >= 100
    assert [each["changed"]["digest"] for each in run_json("compare", *options, *QUICK)["panel"]] == [
        each["digest"] for each in (first, slow, quicker)
    ]
    again = run_json("simulate", *options[:3], "--bots", "dawdler", "--seed", slow["seed"], "--games", slow["games"], *QUICK)  # fmt: skip
    assert again["digest"] == slow["digest"]


def test_a_member_that_meets_a_rule_error_is_left_out_and_said_to_be(folder):
    spec = write("paces.risk", PACES.replace("else long", "else long - long"))
    options = ["compare", spec, "--set", "bounty=1", "--games", 20, "--unchecked", *QUICK]
    assert list(run_json(*options)["left_out"]) == ["dawdler", "waverer"]
    assert "`dawdler` is left out, as it met a rule error: paces.risk:" in run(*options).stdout


def test_a_strategy_that_only_one_game_has_is_no_member_and_python_asks_only_when_told():
    base, changed = compile_text(PACES), compile_text(PACES.replace("waverer", "ditherer"))
    asked, unasked = (rulec.compare(base, changed, 20, workers=1, panel=panel) for panel in (True, False))
    assert [each.bot for each in asked.panel] == ["baseline", "dawdler"] and not unasked.panel
    assert list(map(asdict, asked.differences)) == list(map(asdict, unasked.differences))
    with pytest.raises(ValueError, match="not both"):
        rulec.compare(base, changed, bots="dawdler", panel=True)


@pytest.mark.slow
@pytest.mark.thorough
def test_a_panel_names_something_in_a_game_against_itself_at_most_one_time_in_twenty():
    engine = compile_text(PACES.replace("long = 4", "long = 12"), "native")
    runs = (rulec.compare(engine, engine, 600, seed=s, other_seed=-1 - s, workers=1, panel=True) for s in range(400))
    alarms = [any(x.significant or x.depends_on_bots for m in run_.panel for x in m.differences) for run_ in runs]
    assert 0.01 < mean(alarms) < 0.07


@pytest.mark.slow
@pytest.mark.thorough
def test_a_trained_bot_joins_the_panel_and_finds_the_best_play_on_each_side(folder):
    needs_compiler()
    # The first to gamble wins `luck` times in 6, and no strategy of the game's own ever gambles.
    rules = """
        rule luck = 1
        state gambled: Bool = false
        step play_round:
            for p in Seat:
                ask p "Do you gamble?" gambles in Bool
                if gambles:
                    gambled = true
                    win p if die(6) <= luck else (Blue if p == Red else Red)
            win Red if die(2) == 1 else Blue
        measure bold "Somebody gambled" = gambled
        strategy baseline:
            gambles = not gambles
        """
    found = run_json("compare", write("dare.risk", variant(rules)), "--set", "luck=5", "--train", "--seconds", 4)
    assert [each["bot"] for each in found["panel"]] == ["baseline", "trained"]
    bold = [named(each["differences"])["bold"] for each in found["panel"]]
    assert [(each["base"], each["changed"]) for each in bold] == [(0, 0), (0, 1)]
    assert named(found["differences"])["bold"]["depends_on_bots"]


@pytest.mark.parametrize("options", ["--train --bots baseline", "--train --sweep x=1..2", "--seconds 5"])
def test_training_options_that_make_no_sense_are_refused(options):
    result = run("compare", "classic", *options.split())
    assert result.exit_code == 2 and "--train" in result.output.splitlines()[-1]
