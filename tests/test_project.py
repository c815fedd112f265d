"""The manual's examples run, and the launcher installs what each command needs."""

import inspect
import re
import subprocess
import sys

import pytest
from support import ROOT, errors, run, run_json, write

import rulec
import run as launcher

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = [
        (page.stem, text) for page in PAGES for text in re.findall(f"```{language}\n(.*?)```", page.read_text(), re.S)
    ]
    return pytest.mark.parametrize("text", [text for _, text in found], ids=[page for page, _ in found])


@pytest.mark.slow
@blocks("risk")
def test_a_spec_in_the_manual_checks_and_plays(folder, text):
    spec = ["classic", "--map"] * text.startswith("map") + [write("sample.risk", text)]
    assert errors(*spec) == []
    assert run("simulate", *spec, "--games", 2, "--max-rounds", 30, "--engine", "python", "--invariants").exit_code == 0
    assert run_json("test", *spec)["failed"] == 0


@blocks("python")
def test_a_program_in_the_manual_runs_and_reaches_its_end(text):
    names = {}
    exec(text, names)
    assert "\nassert " in text or names["game"].winners


@pytest.mark.parametrize("name", ["load", "findings_of", "simulate", "compare", "env"])
def test_the_manual_gives_a_functions_true_signature(name):
    [written] = re.findall(rf"`rulec\.{name}(\(.*?\))` \|", (ROOT / "docs/python.md").read_text())
    true = inspect.signature(getattr(rulec, name))
    bare = [parameter.replace(annotation=parameter.empty) for parameter in true.parameters.values()]
    assert written == str(inspect.Signature(bare))


@pytest.mark.parametrize(
    ("command", "needs"),
    [
        ("rulec simulate classic", set()),
        ("rulec play check", set()),
        ("rulec check classic", {"z3-solver"}),
        ("rulec compare a.risk --scheduler=tcp://127.0.0.1:1", {"scipy", "cluster"}),
        ("deno lint", {"deno"}),
    ],
)
def test_the_launcher_installs_only_what_a_command_needs(command, needs):
    assert launcher.needs_of(command.split()) == needs


@pytest.mark.parametrize("command", ["simulate --games 1", "play", "test", "odds --attack 2 --defend 1", "build"])
def test_a_command_runs_without_the_parts_that_the_launcher_leaves_out(folder, command):
    script = "import sys; sys.modules.update(z3=None, typst=None, scipy=None); import rulec.cli; rulec.cli.main()"
    done = subprocess.run([sys.executable, "-c", script, *command.split(), "mrisk"], input=b"", capture_output=True)
    assert done.returncode == 0, done.stderr


def test_links_in_the_manual_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text())]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
