"""`rulec train`, on small games whose best play follows from their rules."""

import json
import os
import signal
import subprocess
import sys

import pytest
from support import findings, needs_compiler, run, run_json, variant, write

import rulec

# Most gold after four rounds wins. A toll of x brings x * (14 - x), which is greatest at 7, far from the middle of
# 0..30. A stake of 2 brings 9 half the time, so always pays. Ore is worth more than its rivals, and the seam that is
# best to dig changes each round.
MARKET = """
    kind Good: wool, ore, salt
    kind Seam: north, east, south, west
    state gold[Player]: Number = 0
    state richness[Seam]: Count = 0
    step play_round:
        for p in Seat:
            for s in Seam:
                richness[s] = die(30)
            ask p "How high is your toll?" toll in 0..30
            gold[p] += toll * (14 - toll) // 2
            ask p "Do you stake 2 gold?" stakes in Bool
            gold[p] += (18 if die(2) == 1 else 0) - 2 if stakes else 0
            ask p "What do you sell?" good in Good
            gold[p] += 12 if good == ore else 0
            ask p "Where do you dig?" seam in Seam
            gold[p] += richness[seam]
        if round == 4:
            win {p in Seat if gold[p] == max(gold[q] for q in Seat)}
"""
# Whoever could see the pea would always win, and `broken` fails for one cup.
SHELLS = """
    kind Cup: a, b, c
    state pea: Cup = a seen by {}
    state found[Player]: Count = 0
    state tries[Cup]: Count = 0
    rule hides(cup: Cup) = pea == cup
    rule broken(cup: Cup) = 12 // tries[cup]
    step play_round:
        for p in Seat:
            pea = pick(Cup)
            ask p "Which cup?" cup in Cup
            tries[cup] += 1
            found[p] += 1 if hides(cup) and broken(cup) >= 0 else 0
        if round == 5:
            win {p in Seat if found[p] == max(found[q] for q in Seat)}
"""
# Nothing but the way out ends the phase, so a bot that likes to wait never finishes its turn.
DAWDLING = """
    state gold[Player]: Count = 0
    phase working(p: Player):
        action wait:
            say "{p} waits"
        action work:
            gold[p] += die(6)
            done
        action rest:
            done
    step play_round:
        for p in Seat:
            working(p)
        if round == 3:
            win {p in Seat if gold[p] == max(gold[q] for q in Seat)}
"""


def trained(body, games, *more):
    needs_compiler()
    return run_json("train", write("game.risk", variant(body)), "-o", "bot.risk", "--games", games, *more)


def choices(*spec):
    found = run_json("simulate", *spec, "--bots", "trained", "--games", 200, "--unchecked")["choices"]
    return {each["name"].rpartition(".")[2]: each for each in found}


def share(choice, *answers):
    return sum(choice["answers"].get(answer, 0) for answer in answers) / choice["offered"]


@pytest.mark.slow
def test_it_learns_an_amount_a_gamble_a_member_and_a_feature_and_says_so(folder):
    result = trained(MARKET, 250_000)
    made = choices("game.risk", "--with", "bot.risk")
    assert share(made["toll"], "6", "7", "8") > 0.9 and share(made["stakes"], "yes") > 0.9
    assert share(made["good"], "ore") > 0.9
    said = " ".join(each["sentence"] for each in result["learned"])
    assert "Always stake 2 gold." in said and "Prefer the seam when the richness of the seam is high" in said
    assert "richness[seam]" in (folder / "bot.risk").read_text()
    [against] = result["results"]
    played = rulec.simulate(rulec.load("bot.risk"), against["games"], bots="trained,random", rotate=True)
    assert against["wins"] == played.bot_wins["trained"] > 0.95 * against["games"]
    assert not findings("bot.risk") and run("fmt", "--check", "bot.risk").exit_code == 0


@pytest.mark.slow
def test_it_uses_no_secret_and_no_rule_that_fails(folder):
    [against] = trained(SHELLS, 20_000)["results"]
    scores = [line for line in (folder / "bot.risk").read_text().splitlines() if not line.strip().startswith("#")]
    assert not any(word in line for line in scores for word in ("pea", "hides", "broken"))
    assert against["win_rate"] < 0.75 and not findings("bot.risk")  # by symmetry 62%, with the ties


@pytest.mark.slow
def test_it_takes_the_action_that_pays_and_does_not_go_round_in_circles(folder):
    trained(DAWDLING, 40_000)
    made = choices("bot.risk")
    assert made["work"]["answers"]["taken"] == 200 * 3 * 2


@pytest.mark.slow
def test_so_many_games_give_the_same_file_with_any_workers_or_a_cluster(folder):
    from distributed import LocalCluster

    trained(MARKET, 6000, "--workers", 1)
    first = (folder / "bot.risk").read_text()
    trained(MARKET, 6000, "--workers", 3)
    assert (folder / "bot.risk").read_text() == first
    with LocalCluster(
        n_workers=1, processes=False, dashboard_address=None, protocol="tcp", host="127.0.0.1"
    ) as cluster:
        trained(MARKET, 6000, "--scheduler", cluster.scheduler_address)
    assert (folder / "bot.risk").read_text() == first


@pytest.mark.slow
def test_the_file_builds_on_the_house_rules_that_it_learned_from_any_folder(folder):
    needs_compiler()
    (folder / "bots").mkdir()
    lines = 'after collect_income(q):\n    ask q "Do you give up an army?" gives in Bool\n    reserve[q] -= min(reserve[q], 1 if gives else 0)'  # fmt: skip
    write("my alms.risk", f'house rule "Alms"\namends classic\n> You may give up an army.\n{lines}\n')
    run("train", "classic", "--with", "my alms.risk", "--with", "army_cap", "-o", "bots/b.risk", "--games", 1)
    assert choices("bots/b.risk")["gives"]["scored"]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C only to a whole console")
def test_ctrl_c_keeps_the_best_so_far(folder):
    needs_compiler()
    command = ["train", write("game.risk", variant(MARKET)), "-o", "bot.risk", "--games", "600000", "--format", "json"]
    with subprocess.Popen(
        [sys.executable, "-m", "rulec", *command], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as it:
        assert b"20%" in it.stderr.readline()
        it.send_signal(signal.SIGINT)
        result = json.loads(it.stdout.read())
    assert it.returncode == 130 and result["interrupted"] and result["results"][0]["win_rate"] > 0.9
    assert "strategy trained" in (folder / "bot.risk").read_text()


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["-o", "bot.txt"], "must end in .risk"),
        (["-o", "mine.risk"], "I will not write over it"),
        (["-o", "game.risk", "--force"], "is a part of the game"),
        (["-o", "bot.risk", "--games", 5, "--seconds", 5], "not both"),
        (["-o", "bot.risk", "--name", "random"], "has a bot called `random` already"),
        (["-o", "bot.risk", "--name", "gold"], "cannot be the name of a strategy"),
        (["-o", "bot.risk", "--players", 3], "is for 2 players, not 3"),
    ],
)
def test_what_cannot_be_done_is_refused_before_any_training(folder, arguments, words):
    needs_compiler()
    write("mine.risk", "# mine\n")
    result = run("train", write("game.risk", variant(MARKET)), *arguments)
    assert result.exit_code and words in result.output and not (folder / "bot.risk").exists()


def test_a_game_without_choices_has_nothing_to_learn(folder):
    needs_compiler()
    result = run("train", write("game.risk", variant("step play_round:\n    win {pick(Seat)}")), "-o", "bot.risk")
    assert result.exit_code == 1 and "nothing to learn" in result.output


def test_without_a_compiler_it_says_what_it_needs(folder, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    result = run("train", "classic", "-o", "bot.risk")
    assert result.exit_code == 1 and "needs a C compiler" in result.output and "Install gcc or clang" in result.output


@pytest.mark.slow
def test_few_games_get_a_caution_and_compare_says_which_game_lacks_the_bot(folder):
    needs_compiler()
    said = run("train", write("game.risk", variant(MARKET)), "-o", "bot.risk", "--games", 1).stdout
    assert "So few games teach little" in said
    result = run("compare", "game.risk", "--with", "bot.risk", "--bots", "trained")
    assert result.exit_code == 2 and "Trial lacks it" in result.output
