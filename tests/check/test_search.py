"""Faults that only games show, and the games that show them."""

import json
import re
from pathlib import Path

import pytest
from support import TESTS, faults, findings, house, house_files, marks_in, needs_compiler, run, variant, write

pytestmark = pytest.mark.slow
SMALL = ("--effort", "0.05")

# As in test_checks.py, a comment marks the line that must get a finding.
CASES = {
    "a tax that empties a territory": """
        after conquer(p, source, target):
            armies[source] -= 1  # invariant-broken
    """,
    "two who choose together and disagree": """
        state weather: Count = 0
        before play_round:
            together for p in survivors:
                ask p "Which weather?" wish in 1..3
                weather = wish  # not-independent
            say "The weather is {weather}"
    """,
    "a cap with no way out": """
        restrict reinforcing.place:
            require room "A territory holds at most 4 armies": armies[target] + amount <= 4  # stuck
    """,
    "free armies": """
        extend attacking:
            action rally(t in holdings(p)):  # endless
                armies[t] += 1
    """,
    "a goal out of reach": """
        restrict attacking.attack:  # unwinnable
            require mercy "Nobody may lose their last territory": count(holdings(owner[target])) > 1
    """,
    "a branch out of reach, beside a rare one": """
        after conquer(p, source, target):
            if count(holdings(p)) > 50:  # never-reached
                armies[target] += 5
            elif sum(roll(3, 6)) == 18:
                armies[target] += 1
    """,
    "a goal that two players cannot reach": """
        after conquer(p, source, target):
            armies[target] += 1
        replace has_won(p) = count(Seat) - count(survivors) >= 2  # unwinnable
    """,
    "armies that can be taken back, and a way out that takes many moves": """
        state aboard: Count = 0
        extend reinforcing:
            action take_back(t in holdings(p)):
                require spare "One stays": armies[t] > 1
                armies[t] -= 1
                reserve[p] += 1
        extend attacking:
            action embark(t in holdings(p)):
                require spare "One stays": armies[t] > 1
                armies[t] -= 1
                aboard += 1
            action land(t in holdings(p)):
                require any "Nobody is aboard": aboard > 0
                armies[t] += 1
                aboard -= 1
        restrict attacking.stop:
            require ashore "Land first": aboard == 0
    """,
    "free moves that the bot would make for ever, but can stop": """
        extend attacking:
            action march(source in holdings(p), target in holdings(p)):
                require spare "One stays": armies[source] > 1
                transfer(p, source, target, 1)
        extend baseline:
            attacking.march = 1
    """,
}


@pytest.mark.parametrize("name", CASES)
def test_a_fault_is_found_on_its_line_with_a_game_that_replays(folder, name):
    needs_compiler()
    [file] = house_files(CASES[name])
    found = faults(file, *SMALL, "--replays", "games")
    assert {(f["code"], f["file"], f["line"]) for f in found} == marks_in([file])
    Path(file).unlink()
    for finding in found:
        replayed = run("replay", finding["replay"])
        assert replayed.exit_code == 0 and finding["story"][-1].strip() in replayed.stdout
        stops = finding["code"] in ("not-independent", "stuck", "invariant-broken")
        assert ("stops with a rule error" in replayed.stdout) == stops


def toy(body):
    return write("toy.risk", variant(f"state gold: Count = 5\nstate grain: Count = 0\nshow gold\n{body}\nstep play_round:\n    market(Red)\n    if round == 3:\n        win Red\n"))  # fmt: skip


BUY = '    action buy:\n        require rich "No gold": gold >= 2\n        gold -= 2\n        grain += 1\n'
SELL = '    action sell:\n        require stocked "No grain": grain > 0\n        grain -= 1\n        gold += {}\n'
STOP = "    action stop:\n        done\n"


@pytest.mark.parametrize(
    ("actions", "codes"),
    [
        (BUY + SELL.format(3) + STOP, ["endless"]),
        (BUY + SELL.format(2) + STOP, []),
        (BUY + SELL.format(2), ["endless"]),
        ("    action double:\n        gold += gold + grain\n" + STOP, ["endless"]),
        ("    action wait:\n        while gold > grain:\n            grain = 0\n        done\n", ["endless"]),
    ],
    ids=["a profit", "no profit", "no way to stop", "doubling", "a loop"],
)
def test_a_turn_is_endless_if_it_pays_or_cannot_stop(folder, actions, codes):
    needs_compiler()
    assert [f["code"] for f in findings(toy(f"phase market(p: Player):\n{actions}"), *SMALL)] == codes


def test_without_a_compiler_the_search_is_smaller_and_says_so(folder, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    result = run("check", toy(f"phase market(p: Player):\n{BUY}"), "--deep")
    assert result.exit_code == 1 and "error[stuck]" in result.stdout and "no C compiler" in result.stdout
    assert "buy: No gold" in result.stdout and "not a proof" in result.stdout


def test_the_fewest_house_rules_are_named_and_the_game_is_shrunk_and_always_the_same(folder):
    needs_compiler()
    game = toy(f"phase market(p: Player):\n{STOP}    action idle:\n        grain = 1 - grain\n")
    bodies = [
        "after market(p):\n    gold -= 1",
        "before market(p):\n    grain = 0",
        "before play_round:\n    gold -= 1",
    ]
    for at, body in enumerate(bodies):
        write(f"r{at}.risk", house(body, f"Rule {at}").replace("classic", "toy"))
    command = [game, "--with", "r0.risk", "--with", "r1.risk", "--with", "r2.risk", *SMALL]
    [finding] = findings(*command)
    assert (finding["code"], finding["house_rules"]) == ("out-of-range", ["Rule 0", "Rule 2"])
    assert json.loads(Path(finding["replay"]).read_text())["moves"] == [["stop"]] * 3
    assert findings(*command) == [finding]


@pytest.mark.thorough
def test_a_house_rule_that_cuts_off_part_of_a_variant_it_was_not_written_for_is_reported():
    needs_compiler()
    [finding] = findings("neutral_army", "--with", "no_sets", *SMALL)
    assert (finding["code"], finding["file"], finding["house_rules"]) == (
        "never-reached",
        "neutral_army.risk",
        ["No sets"],
    )
    assert "Each time that a player trades a set" in finding["hint"]


RECORD = TESTS / "saves" / "game_version_1.json"


def test_a_game_recorded_in_version_1_replays_from_its_own_rules():
    result = run("replay", RECORD, "--last", 2)
    assert len(re.findall(r"(?m)^ +\d+  Red chooses", result.stdout)) == 2
    assert "Red must choose, but has no legal choice" in result.stdout


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda game: game.update(version=2), "Upgrade rulec"),
        (lambda game: game.update(players=9), "cannot have 9 players"),
        (lambda game: game.update(moves=[["sell"]]), "Move 1 of this game"),
        (lambda game: game.update(moves=[3]), "`moves` is missing or of the wrong type"),
        (lambda game: game["rules"].update(variant=7), "that it does not hold"),
        (lambda game: game["rules"]["files"][0].update(text='variant "X"\nuse world'), "does not hold `world`"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(folder, damage, cause):
    damage(game := json.loads(RECORD.read_text()))
    result = run("replay", write("game.json", json.dumps(game)))
    assert result.exit_code == 1 and cause in result.stderr


def test_the_search_says_which_moves_it_never_makes():
    assert "did not try `leaving.resign`" in run("check", "resigning", "--deep", *SMALL).stdout
