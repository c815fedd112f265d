import csv
import json
import re
import signal
import subprocess
import sys
from pathlib import Path
from statistics import mean

import pytest
from support import (
    compile_text,
    house,
    load,
    loaded,
    needs_compiler,
    play_out,
    posix_only,
    run,
    run_json,
    variant,
    wait_for_rows,
    write,
)

import rulec

# A round ends the game one time in four. Red then wins two games in three.
COINS = variant("""
    kind Weather: rain, sun
    state weather: Weather = rain
    step play_round:
        weather = sun if die(5) == 1 else rain
        if die(4) == 1:
            win Red if die(3) > 1 else Blue
    measure last_sky "The last sky" = weather
    measure first_sun "The first sunny round" = round when weather == sun
    measure favourite "Red won" = Red
    """)
OWN_BOT = """
class Timid:
    def move(self, seat):
        assert list(seat.view()["hand"]) == [seat.player]
        return "stop" if "stop" in seat.legal_moves() else seat.suggest()

class Clumsy:
    def move(self, seat):
        return 1 // 0
"""


def figures(result):
    return {figure.name: figure for figure in result.figures}


def test_figures_are_those_that_arithmetic_gives(engine_name):
    found = figures(rulec.simulate(compile_text(COINS, engine_name), 4000, max_rounds=100))
    # The first sun comes in round n with weight (4/5 * 3/4) ** (n - 1), so in round 2.5 on average.
    exact = {"Red": 2 / 3, "favourite": 2 / 3, "rounds": 4, "last_sky.sun": 1 / 5, "first_sun": 2.5}
    assert all(abs(found[name].value - value) < found[name].high - found[name].low for name, value in exact.items())
    assert found["first_sun"].games == pytest.approx(4000 * 0.2 / 0.4, rel=0.05)


def test_an_interval_holds_the_truth_nineteen_times_in_twenty():
    engine = compile_text(COINS)
    runs = [figures(rulec.simulate(engine, 60, seed=seed, workers=1)) for seed in range(400)]
    for name, truth in (("Red", 2 / 3), ("rounds", 4)):
        assert 0.91 < mean(each[name].low <= truth <= each[name].high for each in runs) < 0.98


@pytest.mark.slow
@pytest.mark.thorough
def test_a_game_differs_from_itself_about_one_time_in_twenty():
    needs_compiler()
    engine = loaded("classic", "native")
    runs = [rulec.compare(engine, engine, 40, seed=seed, other_seed=-1 - seed, workers=1) for seed in range(200)]
    assert 0.01 < mean(any(each.significant for each in result.differences) for result in runs) < 0.08


def test_extra_armies_for_one_seat_are_found_and_told(folder):
    needs_compiler()
    rule = write("gift.risk", house("adjust turn_income(p) = it + (2 if p == Green else 0)", "<script>A gift"))
    said = run("compare", "classic", "--with", rule, "--games", 1000, "--bots", "baseline", "--report", "page.html").stdout  # fmt: skip
    assert re.search(r"What changed\n(.+\n)*  Wins by Green: up from 2\d\.\d% to", said) and "baseline × 4" in said
    assert "&lt;script&gt;A gift" in (page := Path("page.html").read_text()) and "<script" not in page


def test_unfinished_games_are_counted_and_a_sweep_follows_its_setting(folder):
    spec = write("race.risk", variant("rule goal = 2\nstep play_round:\n    if round == goal:\n        win Red"))
    options = ["--games", 5, "--max-rounds", 3, "--engine", "python"]
    swept = run_json("compare", spec, "--sweep", "goal=2..4", *options, "--report", "sweep.html")["sweep"]
    assert [(each["mean_rounds"], each["unfinished"]) for each in swept] == [(2, 0), (3, 0), (3, 5)]
    assert Path("sweep.html").read_text().count("<circle") >= 6
    assert "0 base games and 5 changed" in run("compare", spec, "--set", "goal=4", *options).stdout


def test_each_row_is_the_game_that_the_api_plays_with_the_bots_moved_on(folder, engine_name):
    bots = ["baseline", "cautious", "continental", "collector"]
    loaded("classic", engine_name)
    result = run_json("simulate", "classic", "--games", 5, "--bots", ",".join(bots), "--rotate", "--csv", "games.csv", "--engine", engine_name)  # fmt: skip
    rows = list(csv.DictReader(Path("games.csv").read_text().splitlines()))
    assert rows[1]["bots"] == "collector baseline cautious continental"
    assert result["bot_wins"] == {bot: sum(row["winning_bots"] == bot for row in rows) for bot in bots}
    for row in rows[:2]:
        game, first_out = loaded("classic", engine_name).Game(4, 0, number=int(row["game"])), None
        seated = dict(zip(game.players, row["bots"].split(), strict=True))
        while not game.over:
            round_ = game.round
            game.apply(game.suggest(seated[game.decision.player]))
            first_out = first_out or (round_ and len(set(game.view()["owner"].values())) < 4 and round_)
        assert [row[key] for key in ("winners", "rounds", "first_out", "sets")] == list(map(str, (*game.winners, game.round, first_out, game.view()["sets_traded"])))  # fmt: skip


@pytest.mark.slow
def test_a_python_class_takes_a_seat_and_its_faults_are_placed(folder):
    write("own.py", OWN_BOT)
    options = ["simulate", "classic", "--games", 4, "--engine", "python", "--bots"]
    assert run_json(*options, "own.py:Timid,baseline", "--rotate")["bot_wins"] == {"Timid": 0, "baseline": 4}
    for bot, words in (
        ("own.py:Clumsy", "Clumsy failed at own.py:8"),
        ("own.py:Absent", "not a class"),
        ("no.py:X", "no.py"),
    ):
        result = run(*options, bot)
        assert result.exit_code == 1 and words in result.output


@posix_only
def test_ctrl_c_reports_what_is_done(folder):
    command = [sys.executable, "-m", "rulec", "simulate", write("coins.risk", COINS), "--games", str(10**9)]
    with subprocess.Popen([*command, "--engine", "python", "--format", "json", "--csv", "games.csv"], stdout=subprocess.PIPE) as process:  # fmt: skip
        wait_for_rows(process, folder)
        process.send_signal(signal.SIGINT)
        result = json.loads(process.stdout.read())
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert result["games"] == len(Path("games.csv").read_text().splitlines()) - 1 > 0


@pytest.mark.slow
@pytest.mark.thorough
def test_search_beats_the_baseline_in_a_game_without_an_outlook():
    result = rulec.simulate(load("mrisk", "native"), 8, bots="search,baseline", rotate=True)
    assert result.bot_wins["search"] >= 7


GUESSING = """
    kind Cup: a, b, c, d
    state pea: Cup = a seen by {who}
    state box: set of Cup = Cup seen by {who}
    state held[p: Player]: set of Cup = {{}} seen by {who}
    public rule holds(p: Player) = count(held[p])
    step set_up:
        pea = pick(Cup)
        held[Blue] = {{pick(box)}}
        box -= held[Blue]
    step play_round:
        ask Red "Which?" guess in Cup
        win Red if {right} else Blue
    """


@pytest.mark.slow
@pytest.mark.parametrize("right", ["guess == pea", "guess in held[Blue]", "guess == pick(Cup)"])
def test_search_knows_no_secret_and_no_coming_dice(right):
    blind = compile_text(variant(GUESSING.format(who="{}", right=right)), "native")
    assert 12 <= rulec.simulate(blind, 100, bots="search,random").wins[0] <= 38
    if "pick" not in right:
        seeing = compile_text(variant(GUESSING.format(who="Player", right=right)), "native")
        assert rulec.simulate(seeing, 20, bots="search,random").wins[0] == 20


@pytest.mark.parametrize("hiding", ['ask Blue "Hide it" pea in Cup', "let pea = pick(Cup)"])
def test_search_does_not_look_at_what_a_waiting_step_holds(hiding):
    rules = f'kind Cup: a, b, c, d\nstep play_round:\n    {hiding}\n    ask Red "Which?" guess in Cup\n    win Red if guess == pea else Blue'
    assert 12 <= rulec.simulate(compile_text(variant(rules), "native"), 100, bots="search,random").wins[0] <= 38


@pytest.mark.parametrize("guesser, hider", [("Red", "Blue"), ("Blue", "Red")])
def test_search_does_not_look_at_what_is_chosen_together(guesser, hider):
    rules = f"""
        kind Cup: a, b, c, d
        state chosen[Player]: Cup = a
        step play_round:
            together for p in Seat:
                ask p "Which?" cup in Cup
                chosen[p] = cup
            win {guesser} if chosen[Red] == chosen[Blue] else {hider}
        """
    bots = "search,random" if guesser == "Red" else "random,search"
    wins = rulec.simulate(compile_text(variant(rules), "native"), 100, bots=bots).wins
    assert 12 <= wins[guesser == "Blue"] <= 38


def test_search_heeds_a_public_clue():
    rules = GUESSING.format(who="{}", right="guess == pea") + "public rule clue = pea\n"
    assert rulec.simulate(compile_text(variant(rules), "native"), 20, bots="search,random").wins[0] == 20


def test_a_cut_off_game_is_measured_and_the_changes_own_measure_is_compared(folder, engine_name):
    needs_compiler() if engine_name == "native" else None
    write("race.risk", variant("rule pace = 1\nstate far: Count = 0\nstep play_round:\n    far += pace"))
    rule = write("quick.risk", 'house rule "Quick"\namends race\nreplace pace = 2\nmeasure got "Got" = far\n')
    found = run_json("compare", rule, "--games", 30, "--max-rounds", 5, "--engine", engine_name)["differences"]
    assert [(each["name"], each["base"], each["changed"]) for each in found if each["significant"]] == [("got", 5, 10)]


@pytest.mark.slow
def test_search_takes_a_seat_at_the_table(folder):
    needs_compiler()
    assert "Green adds" in run("play", "mrisk", "--bots", "search", "--seed", 1, typed="auto round\npass\n").stdout


def test_a_house_rule_may_have_a_strategy_with_a_shipped_name():
    game = compile_text(house("strategy cautious extends baseline:\n    attacking.stop = 1000")).Game(
        2, 1, max_rounds=2
    )
    assert not any("attacks" in event for event in play_out(game, "cautious").events())
