"""The manual's examples run, and imports go one way."""

import ast
import re

import pytest
from support import ROOT, errors, run, run_json, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LAYERS = [
    {"runtime", "limits", "source", "intervals", "extras"},
    {"findings"},
    {"files", "reading"},
    {"syntax", "templates", "outputs", "processes"},
    {"maps"},
    {"ir"},
    {"lower"},
    {"emit"},
    {"engine"},
    {"check", "lab", "odds"},
    {"book"},
    {"play", "editor"},
    {"cli"},
]


def blocks(language):
    found = [
        (page.stem, text) for page in PAGES for text in re.findall(f"```{language}\n(.*?)```", page.read_text(), re.S)
    ]
    return pytest.mark.parametrize("text", [text for _, text in found], ids=[page for page, _ in found])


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


def test_links_in_the_manual_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text())]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_a_stage_imports_only_what_stands_before_it():
    level = {name: at for at, names in enumerate(LAYERS) for name in names}
    wrong = []
    for path in (ROOT / "rulec").rglob("*.py"):
        own = path.relative_to(ROOT / "rulec").parts[0].removesuffix(".py")
        imports = [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.ImportFrom)]
        modules = [f"{node.module}.{alias.name}".split(".") for node in imports for alias in node.names]
        used = {module[1] for module in modules if module[0] == "rulec"} - {own}
        wrong += [(path.name, other) for other in used if not own.startswith("__") and level[other] >= level[own]]
    assert wrong == []
