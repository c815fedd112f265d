"""rulec replaces only what it wrote and nobody has changed since, and only with something whole."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from support import RULEC, TESTS, posix_only, run, variant, wait_for_rows, wait_until, write

COIN = "> A coin decides, after {wait} rounds.\nstep play_round:\n    if round > wait:\n        win pick(Seat)\n"
ISLES = 'map "Isles":\n    Ness at 0, 2 borders Holm, Stack\n    Holm at 2, 2 borders Stack\n    Stack at 1, 0\n'
SIMULATE = "simulate tiny.risk --games 3 --engine python"
COMMANDS = {
    "tiny.py": "build tiny.risk -o .",
    "tiny.md": "build tiny.risk -o .",
    "tiny.html": "book tiny.risk -o tiny.html",
    "tiny.pdf": "book tiny.risk -o tiny.pdf",
    "games.csv": f"{SIMULATE} --csv games.csv",
    "report.html": f"{SIMULATE} --report report.html",
}
ALSO = {"tiny_pictures/map.svg": "book tiny.risk -o tiny.md", "isles.risk": "import isles.map -o isles.risk"}


def write_inputs(wait, board=ISLES):
    write("tiny.risk", variant(f"rule wait = {wait}\n{board.replace('Ness', f'Ness{wait}')}{COIN}"))
    write("isles.map", f"[continents]\nAll {wait} red\n[countries]\n1 A 1 5 5\n2 B 1 9 9\n[borders]\n1 2\n2 1\n")


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def change_a_digit(path):
    """In the middle, so that the file starts and ends as it did."""
    data = path.read_bytes()
    digits = list(re.finditer(rb"[0-8]", data))
    at = digits[len(digits) * 3 // 4].start()
    path.write_bytes(data[:at] + b"9" + data[at + 1 :])


@pytest.mark.parametrize(("name", "command"), (COMMANDS | ALSO).items())
def test_an_untouched_file_is_replaced_and_a_changed_one_only_by_force(folder, name, command):
    versions = set()
    for wait in (1, 2):
        write_inputs(wait)
        assert run(*command.split()).exit_code == 0
        versions.add(Path(name).read_bytes())
    assert len(versions) == 2

    change_a_digit(Path(name))
    write_inputs(3)
    before, refused = contents(folder), run(*command.split())
    assert (refused.exit_code, refused.stdout, contents(folder)) == (1, "", before)
    assert Path(name).name in refused.stderr and "--force" in refused.stderr

    assert run(*command.split(), "--force").exit_code == 0
    assert Path(name).read_bytes() != before[Path(name)]


@pytest.mark.parametrize(("name", "command"), (COMMANDS | ALSO).items())
def test_someone_elses_file_is_left_alone(folder, name, command):
    write_inputs(1)
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("My notes")
    before = contents(folder)
    assert (run(*command.split()).exit_code, contents(folder)) == (1, before)


@pytest.mark.parametrize(("name", "command"), COMMANDS.items())
def test_what_the_first_release_wrote_is_replaced_unless_it_has_been_added_to(folder, name, command):
    shutil.unpack_archive(TESTS / "saves/first_release_outputs.zip")
    write_inputs(1)
    first = Path(name).read_bytes()
    Path(name).write_bytes(first.replace(b"\n", b",mine\n") if name.endswith(".csv") else first + b"\nMy notes\n")
    assert run(*command.split()).exit_code == 1
    Path(name).write_bytes(first)
    assert run(*command.split()).exit_code == 0 and Path(name).read_bytes() != first
    assert first in contents(Path(os.environ["RULEC_DATA"], "replaced")).values()


def test_a_file_is_still_known_with_other_line_ends_and_in_another_folder(folder):
    write_inputs(1)
    run("build", "tiny.risk", "-o", "here")
    Path("here").rename("there")
    for path in Path("there").rglob("*.*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_inputs(2)
    result = run("build", "tiny.risk", "-o", "there")
    assert (result.exit_code, result.stderr) == (0, "")


def test_only_a_picture_that_the_book_no_longer_shows_is_deleted(folder):
    write_inputs(1)
    run("book", "tiny.risk", "-o", "tiny.md")
    shutil.copy("tiny_pictures/map.svg", "tiny_pictures/last_week.svg")
    Path("tiny_pictures/photo.png").write_text("Mine")
    write_inputs(1, board="")
    assert run("book", "tiny.risk", "-o", "tiny.md").exit_code == 0
    assert {path.name for path in Path("tiny_pictures").iterdir()} == {"last_week.svg", "photo.png"}


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [["isles.risk"], ["classic", "--map", "isles.risk"]])
def test_a_game_on_another_map_is_named_after_the_map(folder, arguments):
    write("isles.risk", ISLES)
    run("build", "classic", "-o", "out")
    before = contents(Path("out"))
    assert run("build", *arguments, "-o", "out").exit_code == 0
    assert contents(Path("out")).items() >= before.items()
    assert "Ness" in Path("out/classic_isles.md").read_text(encoding="utf-8")


def test_a_file_that_is_changed_while_the_games_are_played_is_kept(folder):
    write_inputs(1)
    write("meddler.py", "class Meddler:\n    def move(self, seat):\n        open('games.csv', 'w').write('Mine')\n        return seat.suggest()")  # fmt: skip
    write("tiny.risk", variant('step play_round:\n    ask Red "Go?" go in Bool\n    win Red'))
    result = run(*COMMANDS["games.csv"].split(), "--bots", "meddler.py:Meddler", "--workers", 1)
    assert result.exit_code == 1 and "games-new.csv" in result.stderr
    assert (Path("games.csv").read_text(), len(Path("games-new.csv").read_text().splitlines())) == ("Mine", 4)


@posix_only
@pytest.mark.parametrize("has_played", [False, True])
def test_ctrl_c_leaves_an_earlier_csv_as_it_was(folder, has_played):
    write("tiny.risk", variant('step play_round:\n    ask Red "Go?" go in Bool\n    win Red'))
    write("slow.py", "import time\nclass Slow:\n    def move(self, seat):\n        open('begun', 'w')\n        time.sleep(99)")  # fmt: skip
    run(*COMMANDS["games.csv"].split())
    before, bots = Path("games.csv").read_bytes(), [] if has_played else ["--bots", "slow.py:Slow"]
    command = [*RULEC, *COMMANDS["games.csv"].split(), "--games", str(10**9), *bots]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        wait_for_rows(process, folder) if has_played else wait_until(Path("begun").exists, process)
        process.send_signal(signal.SIGINT)
    assert (process.returncode, Path("games.csv").read_bytes()) == (130, before)
    assert Path("games-unfinished.csv").exists() == has_played and not list(folder.glob(".*.part"))
