"""Each file in messages/ marks its faulty lines with their codes, and has its report recorded beside it."""

import os
import re

import pytest
from support import TESTS, errors, house, run, write

FOLDER = TESTS / "messages"


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.risk")))
def test_each_fault_is_reported_on_its_line_in_the_recorded_words(name, monkeypatch):
    monkeypatch.chdir(FOLDER)
    lines = enumerate((FOLDER / name).read_text().splitlines(), 1)
    assert errors(name) == [(mark[1], number) for number, line in lines if (mark := re.search(r"# ([a-z-]+)$", line))]
    result, record = run("check", name), (FOLDER / name).with_suffix(".txt")
    report = re.sub(
        r"(?m)(?<=classic\.risk:)\d+|(?<=^  )\d{2,3}(?= \| rule territories_per)|(?<=^  )\d{3}(?= \|)",
        "...",
        result.stdout,
    )  # classic's lines move
    if os.environ.get("RULEC_RECORD"):
        record.write_text(report)
    assert (result.exit_code, report) == (1, record.read_text())


@pytest.mark.parametrize("line", ["max_defence_dice = 3", "set max defence dice = 3"])
def test_a_bare_assignment_is_shown_its_amendment(folder, line):
    assert "`replace max_defence_dice = …`" in run("check", write("rule.risk", house(line))).stdout
