import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, RULEC, TESTS, loaded, needs_compiler, posix_only, run, run_json, write

import rulec
from rulec.engine.toolchain import compilers
from rulec.irbuild import library


def test_list_names_what_is_shipped():
    listed = run_json("list")
    assert {"name": "classic", "title": "Classic Risk"} in listed["variants"]
    assert {"name": "dealt_territories", "title": "Dealt territories"} in listed["house_rules"]
    assert {"name": "world", "title": "The world"} in listed["maps"]


@pytest.mark.parametrize("flags", [[], ["--variant"]])
def test_new_writes_a_spec_that_passes_and_plays_and_never_overwrites(folder, flags):
    name = "my best rule" if os.name == "nt" else 'my "best" rule'
    assert run("new", name, *flags).exit_code == 0
    path = Path(f"{name}.risk")
    assert run("check", path, "--strict").exit_code == 0
    assert run_json("test", path, "--only", "best")["passed"] == 1
    assert run_json("simulate", path, "--games", 2, "--engine", "python")["unfinished"] == 0
    path.write_text("mine")
    assert (run("new", path).exit_code, path.read_text()) == (1, "mine")


def test_simulate_reports_its_keys_and_follows_its_options():
    options = ["simulate", "classic", "--games", 6, "--seed", 3, "--engine", "python", "--workers", 1]
    plain = run_json(*options, "--bots", "random,baseline,random")
    assert (plain["engine"], plain["games"], plain["unfinished"], plain["wins"]) == ("python", 6, 0, [0, 6, 0])
    assert plain["seconds"] > 0 < plain["mean_rounds"] < plain["turns"]
    others = [[], ["--set", "max_defence_dice=3"], ["--with", "dealt_territories"], ["--players", 5]]
    assert len({run_json(*options, *other)["digest"] for other in others}) == 4


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["check", "clasic"], 1, "Did you mean `classic`?"),
        (["check", "cards"], 1, "is a library, not a game"),
        (["check", "classic", "--with", "official"], 1, "takes a house rule"),
        (["check", "classic", "--set", "hand_limt=6"], 1, "Did you mean `hand_limit`?"),
        (["check", "classic", "--set", "hand_limit=true"], 1, "I need a number"),
        (["check", "classic", "--set", "holdings=1"], 1, "not a setting"),
        (["check", "classic", "--set", "hand_limit"], 2, "NAME=VALUE"),
        (["show", "classic", "attack"], 1, "Did you mean `attacking.attack`?"),
        (["simulate", "official", "--players", 2, "--engine", "python"], 2, "is for 3, 4, 5 or 6 players"),
        (["simulate", "classic", "--bots", "clever", "--engine", "python"], 2, "no bot called 'clever'"),
        (
            ["simulate", "classic", "--set", "territories_per_army=0", "--engine", "python"],
            1,
            "// territories_per_army",
        ),
        (["build", "--with", "dealt_territories"], 2, "need a SPEC"),
        (["build", "classic", "-o", ROOT / "README.md/out"], 1, "cannot be used"),
    ],
)
def test_what_cannot_be_done_is_said_plainly(arguments, status, words):
    result = run(*arguments)
    assert result.exit_code == status
    assert words in result.output


def test_show_gives_a_rule_as_it_stands():
    shown = run("show", "official", "territory_income", "--with", TESTS / "cases/volunteers.risk").stdout
    assert shown.index("replace territory_income") < shown.index("adjust territory_income(p) = it + 1")
    assert "rule territory_income" not in shown
    assert "setting   max_defence_dice = 3" in run("show", "classic", "--set", "max_defence_dice=3").stdout


def test_ir_prints_as_text_and_as_json():
    rule = next(rule for rule in run_json("ir", "classic")["rules"] if rule["name"] == "attacker_wins")
    assert (rule["type"], rule["body"]["name"], rule["file"]) == ("Bool", ">", "classic.risk")
    assert "body=(attack > defence)" in run("ir", "classic").stdout
    machine = run("ir", "classic", "--machine").stdout
    assert "Function name=holdings" in machine and "values=(owner index[p])" in machine


def test_trace_shows_each_step_and_value():
    lines = [line.strip() for line in run("test", "classic", "--trace", "--only", "wins ties").stdout.splitlines()]
    wanted = [
        "clash(Brazil, Peru)",
        "attackers = 3",
        "attackers_roll = 6, 4, 1",
        "armies[Brazil] = 3",
        "armies[Peru] = 1",
    ]
    assert [line for line in lines if line in wanted] == wanted


def test_generated_is_up_to_date_and_staleness_is_noticed(folder):
    """CI does this for every variant."""
    assert run("build", "mrisk", "--check", "-o", ROOT / "generated").exit_code == 0
    built = {f"{name}.{end}" for name in library.shipped("variants") for end in ("py", "md")}
    assert {path.name for path in (ROOT / "generated").glob("*.*")} == built
    assert run("build", "mrisk", "--set", "starting_gold=6", "--check", "-o", ROOT / "generated").exit_code == 1


@pytest.mark.parametrize("name", library.shipped("variants"))
def test_a_generated_engine_plays_alone_in_an_empty_folder(folder, name):
    Path(f"{name}.py").write_bytes((ROOT / f"generated/{name}.py").read_bytes())
    script = f"""if True:
        import sys
        sys.path.insert(0, ".")
        import {name} as engine
        game = engine.Game(seed=7, max_rounds=5)
        while not game.over:
            game.apply(game.suggest())
        assert "rulec" not in sys.modules
        print(engine.Game.load(game.save()).save())"""
    alone = subprocess.run([sys.executable, "-I", "-S", "-c", script], capture_output=True, text=True, check=True)
    game = loaded(name).Game(seed=7, max_rounds=5)
    while not game.over:
        game.apply(game.suggest())
    assert json.loads(alone.stdout) == json.loads(game.save())


SIMULATE = [sys.executable, "-m", "rulec", "simulate", "tiny.risk", "--games", "3", "--format", "json"]
TINY = 'variant "Tiny"\nplayers 2\nstep play_round:\n    win pick(Seat)\n'


def simulate_with(*more, **environment):
    return subprocess.run([*SIMULATE, *more], env=os.environ | environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("compiler", ["no-such-compiler", "false"])
def test_without_a_working_compiler_python_plays_and_one_line_says_why(folder, compiler):
    write("tiny.risk", TINY)
    result = simulate_with(CC=compiler)
    assert json.loads(result.stdout)["engine"] == "python"
    assert len(result.stderr.splitlines()) == 1 and "ziglang" in result.stderr
    assert simulate_with("--engine", "native", CC=compiler).returncode == 1


@posix_only
def test_cc_may_be_a_path_with_spaces_or_a_command_with_options(folder):
    needs_compiler()
    write("tiny.risk", TINY)
    Path(script := write("my cc", f'#!/bin/sh\nexec {shlex.join(compilers()[0])} "$@"')).chmod(0o755)
    for compiler in (str(folder / script), f"'{folder / script}' -g"):
        assert json.loads(simulate_with(CC=compiler).stdout)["engine"] == "native"
    assert "CC cannot be read" in simulate_with(CC="'cc").stderr


def test_what_goes_to_a_file_is_in_utf8_whatever_the_code_page(folder):
    write("east.map", "[continents]\nРусь 2 red\n[countries]\n1 Москва 1 5 5\n2 Тверь 1 9 9\n[borders]\n1 2\n2 1\n")
    done = subprocess.run([*RULEC, "import", "east.map"], env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)  # fmt: skip
    assert "Москва" in done.stdout.decode()


@pytest.mark.slow
def test_the_cache_survives_simultaneous_builds_damage_and_having_nowhere_to_write(folder):
    needs_compiler()
    write("tiny.risk", TINY)
    expected = {"engine": "native", "digest": rulec.simulate(rulec.load("tiny.risk", engine="python"), 3).digest}
    builds = [
        subprocess.Popen(SIMULATE, env=os.environ | {"RULEC_CACHE": "cache"}, stdout=subprocess.PIPE) for _ in "ab"
    ]
    outputs = [build.communicate()[0] for build in builds]
    assert len(list(Path("cache").glob("*.so"))) == 2  # the trial of the compiler, and the engine
    for cached in Path("cache").iterdir():
        cached.write_bytes(cached.read_bytes()[:700])
    outputs += [simulate_with(RULEC_CACHE=cache).stdout for cache in ("cache", "tiny.risk/cache")]
    assert all(json.loads(output).items() >= expected.items() for output in outputs)
