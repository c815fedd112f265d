import json
import os
import re
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

import rulec
from rulec import cli
from rulec.emit.readable.module import print_standalone
from rulec.engine.executing import execute
from rulec.engine.toolchain import compilers
from rulec.irbuild import library

TESTS = Path(__file__).parent
ROOT = TESTS.parent
VARIANTS, HOUSE_RULES = list(library.shipped("variants")), list(library.shipped("house_rules"))
CASES = [str(path) for path in sorted(TESTS.glob("cases/*.risk"))]
RULEC = [sys.executable, "-m", "rulec"]
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals, modes or links")


def short(spec):
    return Path(spec).stem


def sampled(cases, *usual):
    """Leave all but the usual cases of a sweep to `.ci/thorough`."""
    return [case if case in usual else pytest.param(case, marks=pytest.mark.thorough) for case in cases]


def needs_compiler():
    if not compilers() and not os.environ.get("CI"):
        pytest.skip("there is no C compiler")


def load(spec, engine="python", *house_rules, **options):
    if engine == "native":
        needs_compiler()
    compiled = rulec.load(spec, house_rules, engine="python" if engine == "built" else engine, **options)
    return built(compiled) if engine == "built" else compiled


def built(engine):
    """The module that `rulec build` writes, with rulec's own errors, so that a test can treat it as any engine."""
    module = execute(print_standalone(engine.ir, {}, engine.edition))
    vars(module).update(IllegalMove=rulec.IllegalMove, RuleError=rulec.RuleError, SaveError=rulec.SaveError)
    return module


loaded = cache(load)


def compile_text(text, engine="python", **options):
    with tempfile.TemporaryDirectory() as scratch:
        return load(write(Path(scratch, "spec.risk"), text), engine, **options)


compiled = cache(compile_text)


def write(path, text):
    Path(path).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return str(path)


def house(body, title="Trial"):
    return f'house rule "{title}"\namends classic\n{dedent(body).lstrip()}'


def variant(body, players="2"):
    return f'variant "Trial"\nplayers {players}\n{dedent(body).lstrip()}'


def marked_line(text, mark="# here"):
    return next(number for number, line in enumerate(text.splitlines(), 1) if mark in line)


def run(*arguments, typed=None):
    return CliRunner().invoke(cli.rulec, [str(argument) for argument in arguments], input=typed, catch_exceptions=False)


def run_json(*arguments):
    return json.loads(run(*arguments, "--format", "json").stdout)


def house_files(bodies):
    """Writes a house rule for each body, into the working folder."""
    numbered = enumerate([bodies] if isinstance(bodies, str) else bodies, 1)
    return [write(f"rule_{at}.risk", house(body, f"Rule {at}")) for at, body in numbered]


def marks_in(files):
    lines = ((file, at, line) for file in files for at, line in enumerate(Path(file).read_text().splitlines(), 1))
    return {(mark[1], file, at) for file, at, line in lines if (mark := re.search(r"# ([a-z-]+)$", line))}


def findings(*arguments):
    return [finding for finding in run_json("check", *arguments)["findings"] if finding["severity"] != "note"]


def faults(*arguments):
    """The findings for rules that are written without prose, but for the warning that they need some."""
    return [finding for finding in findings(*arguments) if finding["code"] != "stale-prose"]


def errors(*arguments):
    findings = run_json("check", *arguments)["findings"]
    return [(finding["code"], finding["line"]) for finding in findings if finding["severity"] == "error"]


def play_out(game, strategy=None):
    while not game.over:
        game.apply(game.suggest(strategy))
    return game


def wait_until(is_so, process):
    while not is_so():
        assert process.poll() is None
        time.sleep(0.02)


def wait_for_rows(process, folder):
    wait_until(lambda: any(draft.stat().st_size for draft in folder.glob(".*.part")), process)
