import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from story_specs import OVERRUN
from support import RULEC, TESTS, VARIANTS, posix_only, run, sampled, variant, wait_until, write
from table_specs import AUCTION, DRAGONS
from tables import DUEL


def play(*arguments, typed):
    result = run("play", *arguments, "--games", "games", typed="\n".join(typed) + "\n")
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_person_plays_a_game_to_its_end_by_typing(folder):
    typed = ["nonsense", "place bra 999", "place peru", "back", "back", "1", "BRÂZIL", "all", "undo", "place egypt 34"]
    typed += ["attack brazil north af", "odds 3 2", "odds egy north", "rules", "rules wild", "blitz egy north", "auto"]
    said = play(write("duel.risk", DUEL), "--seed", 1, typed=typed)
    refusals = "not one of the options", "Choose from 1 to 34", "One army always stays behind."
    for words in (
        *refusals,
        "Undone",
        "wins 65.6%",
        "wins >99.9%",
        "The defender wins ties",
        "Wild card. A card",
        "1. Red\n2. Blue",
    ):
        assert words in said


def test_the_end_of_input_saves_and_the_game_opens_without_its_spec(folder):
    said = play(write("duel.risk", DUEL), typed=["place brazil 34", "save kept.json", "save duel.risk"])
    assert "is not a saved game" in said and Path("duel.risk").read_text() == DUEL
    Path("duel.risk").unlink()
    for file in ("kept.json", re.search(r"--resume (\S+)", said)[1]):
        assert "With how many dice do you attack North Africa?" in play("--resume", file, typed=["attack bra north af"])


def test_a_save_replaces_only_an_earlier_copy_of_the_same_game(folder):
    duel = write("duel.risk", DUEL)
    play(duel, typed=["save friday.json", "place brazil 34", "save friday.json"])
    first = Path("friday.json").read_text()
    assert json.loads(first)["moves"] == [["place", "Brazil", 34]]
    for other in (duel, "mrisk"):
        assert "holds another game" in play(other, typed=["save friday.json"])
        assert Path("friday.json").read_text() == first
    play("mrisk", typed=["save friday.json --force"])
    assert "MRisk" in run("replay", "friday.json").stdout


@posix_only
def test_saves_stay_private_when_their_folder_is_moved_in_mid_game(folder):
    command = [*RULEC, "play", write("duel.risk", DUEL), "--games", "games"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, umask=0o022) as process:
        wait_until(lambda: list(folder.glob("games/*.json")), process)
        Path("games").rename("moved")
        process.communicate(b"place brazil 34\n")
    assert [path.stat().st_mode & 0o777 for path in (Path("games"), *Path("games").iterdir())] == [0o700, 0o600]


def test_the_command_that_resumes_a_game_works_in_this_systems_shell(folder):
    said = run("play", write("duel.risk", DUEL), "--games", "my saved games", typed="place brazil 34\n").stdout
    command = re.search(r"To open it: rulec (.*)", said)[1]
    again = subprocess.run(f'"{sys.executable}" -m rulec {command}', shell=True, input=b"", capture_output=True)
    assert again.returncode == 0 and b"You are Red" in again.stdout


def test_a_long_replay_steps_back_past_the_moves_that_it_keeps(folder):
    spec = variant('step play_round:\n    for i in 1..700:\n        ask Red "Which?" x in 0..1\n        say "Answer {i}"\n    win Red')  # fmt: skip
    play(write("long.risk", spec), typed=["auto round"])
    [file] = Path("games").iterdir()
    said = run("replay", file, "--step", "--last", 3, typed="p\n" * 600 + "\nq\n").stdout
    assert re.findall(r"Answer (\d+)", said) == [*map(str, range(698, 97, -1)), "99"]


def test_a_damaged_game_is_refused_and_untouched(folder):
    play(write("duel.risk", DUEL), typed=["place brazil 34"])
    [file] = Path("games").iterdir()
    saved = json.loads(file.read_text())
    changes = {"moves": [["place", "Brazil", 35]], "players": 5, "table": {"seats": [1, 2]}, "version": 2, "rules": {}}
    for text in (file.read_text()[:-9], *(json.dumps(saved | {key: value}) for key, value in changes.items())):
        file.write_text(text)
        result = run("play", "--resume", file)
        assert (result.exit_code, str(file) in result.output, file.read_text()) == (1, True, text)


@pytest.mark.slow
@pytest.mark.parametrize("name", sampled(VARIANTS, "classic", "diplomatic_wars", "sealed_orders"))
def test_every_variant_is_played_by_number(folder, name):
    assert "Round 2" in play(name, "--seed", 1, typed=["auto round", *["1"] * 3, "auto round", "auto round"])


def test_a_replay_steps_by_move_and_by_round(folder):
    play("mrisk", "--seed", 1, typed=["auto round"] * 4)
    [file] = Path("games").iterdir()
    moves = [
        len(re.findall(r"(?m)^ +\d+  \w", run("replay", file, "--step", typed=keys).stdout))
        for keys in ("q\n", "\n\nq\n", "r\nq\n")
    ]
    assert moves == [1, 3, 4]  # the set-up is four capitals
    there_and_back = run("replay", file, "--step", typed="\n\np\n\nq\n").stdout
    assert re.findall(r"(?m)^ +(\d+)  \w", there_and_back) == ["1", "2", "3", "2", "3"]
    assert "Gold: 24" in run("replay", file, "--step", typed="b\nq\n").stdout


def test_two_people_write_sealed_orders_one_after_the_other(folder):
    red = ["place 1 5", "move 1 1 2", "move 1 1 3", "hurry 1", "undo", "hand in", ""]
    said = play("sealed_orders", "--as", "red,blue", "--seed", 1, typed=[*red, "place 1 5"])
    before, after = said.split("Pass the keyboard to Blue")
    first, second = re.search(r"Moves:\n  1\. (3 from .*)\n  2\. (2 from .*)\n", before).groups()
    assert first not in after and second not in after
    [file] = Path("games").iterdir()
    assert "Red places 5" in play("--resume", file, typed=["", "hand in"])


def test_a_record_is_chosen_by_its_words(folder):
    said = play("sealed_orders", "--seed", 1, typed=["place iceland 2", "place china 1", "take back 2 on iceland"])
    assert re.findall(r"Placements:\n((?:  \d\. .*\n)+)", said)[-1] == "  1. 1 on China\n"


def test_a_move_out_of_turn_is_confirmed_and_can_be_another_persons(folder):
    typed = [
        "leave",
        "no",
        "now green leave",
        "now",
        "give",
        "blue 9",
        "now blue give red",
        "",
        "2",
        "yes",
        "",
        "",
        "5",
    ]
    said = play(write("auction.risk", AUCTION), "--as", "red,blue", typed=typed)
    for words in (
        "Nothing was done",
        "Green is played by a bot",
        "Red's gold is 3. Choose from 1 to 3",
        "Blue: give, Red, 2?",
        "0 to 5",
    ):
        assert words in said
    [file] = Path("games").iterdir()
    saved = json.loads(file.read_text())
    assert saved["moves"] == [[{"out_of_turn": "Blue"}, "give", "Red", 2]] and saved["table"]["parts"]["Red"] == [[5]]


def test_one_person_has_two_colours_and_keeps_the_keyboard(folder):
    said = play("classic", "--with", "two_colours", "--as", "green", "--seed", 1, typed=["1"] * 4)
    assert "You are Red and Green" in said and "(Red) " in said and "(Green) " in said and "Pass the" not in said


def test_the_board_names_traits_and_tokens(folder):
    said = play(write("dragons.risk", DRAGONS), "--with", "barbarians", typed=["auto round", "board"])
    assert re.search(r"Peru .*\(<b>peaks</b>\) \[Dragon\]", said) and re.search(r"Japan .*\[Blue's general\]", said)
    assert re.search("Rivers: (Peru – Brazil|Brazil – Peru)", said) and "Camp" not in said


def test_a_game_from_the_first_release_goes_on_without_the_questions_that_it_skipped(folder):
    Path("game.json").write_bytes((TESTS / "saves/skipped_question_version_1.json").read_bytes())
    for _ in range(2):  # the second time, from the file as this release has written it
        assert "Go on?" in play("--resume", "game.json", typed=["no"])
    assert json.loads(Path("game.json").read_text())["moves"] == [[False]] * 4


def test_a_game_in_the_first_version_of_the_format_goes_on(folder):
    Path("game.json").write_bytes((TESTS / "saves/table_version_1.json").read_bytes())
    assert "Capitals: " in play("--resume", "game.json", typed=["auto"])


def test_the_terminal_gives_the_goal_the_losses_and_the_reason_for_the_end(folder):
    rule = OVERRUN + "\n> Whoever holds 40 territories wins.\nafter play_round:\n"
    rule += "    for p in Seat if round == 2 and count(holdings(p)) >= 40:\n        win p\n"
    typed = ["trade a s", "odds brazil peru", "finish", "stop", "skip", "auto defence", "resign", "no", "resign", "yes"]
    said = play(write("overrun.risk", rule), "--seed", 7, typed=typed)
    assert said.count("Whoever holds 40 territories wins.") == 1 and "Armies: 4 " in said
    assert (
        "Not now: trade a set, place armies" in said and "A set has three cards.\nReinforce your territories\n>" in said
    )
    assert "Nothing else can be done now." in said
    assert "The attacker wins >99.9%." in said
    assert "Since your last turn: You lost Peru to Blue." in said
    assert re.search(r"Blue wins\.\n  Round.*\n  Territories that Blue holds: 40 of 40\n1\. Blue\n", said)
    assert "Red (resigned in round 2, and a bot went on)" in said
    [file] = Path("games").iterdir()
    assert json.loads(file.read_text())["table"]["seats"][0]["left_to_bot"] == ["routine_defence"]
