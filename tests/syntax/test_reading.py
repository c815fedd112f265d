"""Files as people save them, awkward names, limits, and text that is not a spec at all."""

import codecs
import keyword
import os
from functools import cache
from pathlib import Path

import lark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, TESTS, compile_text, errors, house, load, play_out, run, variant, write

import rulec
from rulec.engine.examples import Script
from rulec.syntax.parser import GRAMMAR

SAMPLE = (TESTS / "cases/partisans.risk").read_text().replace("Partisans", "Partisanes à l’affût") + "# the end\n"
SAVED_AS = {
    "bom": codecs.BOM_UTF8 + SAMPLE.encode(),
    "crlf": SAMPLE.replace("\n", "\r\n").encode(),
    "cr": SAMPLE.replace("\n", "\r").encode(),
    "tabs": SAMPLE.replace("    ", "\t").encode(),
    "two spaces": SAMPLE.replace("    ", "  ").encode(),
    "no last newline": SAMPLE.rstrip().encode(),
    "trailing spaces": SAMPLE.replace("\n", " \t\n").encode(),
    "non-breaking spaces": SAMPLE.replace(" ", "\u00a0").encode(),
    "curly quotes": SAMPLE.replace(' "', " “").replace('"', "”").encode(),
    "utf-16": SAMPLE.encode("utf-16"),
    "windows-1252": SAMPLE.encode("cp1252"),
    "decomposed accents": SAMPLE.replace("à", "a\u0300").encode(),
}


@cache
def book_and_game(data):
    Path("my rule.risk").write_bytes(data)
    assert run("book", "my rule.risk", "--changes", "-o", "out.md").exit_code == 0
    return Path("out.md").read_text(), rulec.simulate(load("my rule.risk"), 1).digest


@pytest.mark.parametrize("form", SAVED_AS)
def test_how_a_file_is_saved_changes_nothing(folder, form):
    assert book_and_game(SAVED_AS[form]) == book_and_game(SAMPLE.encode())
    assert "Partisanes à l’affût" in book_and_game(SAMPLE.encode())[0]


def test_the_grammar_has_no_conflicts():
    assert lark.Lark(GRAMMAR.read_text(), parser="lalr", lexer="basic", start=["declaration", "hole"], strict=True)


RESERVED = {"and", "or", "not", "in", "if", "else", "for"}
AWKWARD = sorted(
    {*keyword.kwlist, "int", "static", "switch", "goto", "struct", "sizeof", "errno", "NULL", "main", "linux"}
    - RESERVED
    | {
        "s",
        "g",
        "f",
        "bot",
        "self",
        "len",
        "zip",
        "State",
        "Game",
        "RULES",
        "members_of",
        "work",
        "log",
        "bots",
        "place",
    }
    | {"dice", "table", "state", "rule", "step", "done", "choose", "rank", "set", "list", "map", "action", "side", "to"}
    | {"_", "__class__", "é", "e", "Ærø", "東京", "大阪", "ﬁx", "fix", "p0", "at", "result", "copy", "output"}
)


@pytest.mark.parametrize("role", ["state", "rule", "local", "member", "step"])
def test_any_word_can_be_a_name(engine_name, role):
    names = list(enumerate(AWKWARD, 1))
    declared, used = {
        "state": ("state {0}: Count = 0\n", "    {0} += {1}\n    total_ += {0}\n"),
        "rule": ("rule {0}({0}: Number) = sum({0} + 0 * each for each in 1..1)\n", "    total_ += {0}({1})\n"),
        "local": ("", '    let {0} = {1}\n    ask Red "One?" one_ in 1..1\n    total_ += {0} * one_\n'),
        "member": ("", "    total_ += position({0})\n"),
        "step": ('step {0}({0}: Number):\n    ask Red "One?" one_ in 1..1\n    total_ += {0}\n', "    {0}({1})\n"),
    }[role]
    names = [(at, name) for at, name in names if role != "step" or name not in ("while", "elif")]
    spec = f"kind Word_: {', '.join(AWKWARD)}\n" * (role == "member") + "state total_: Count = 0\n"
    spec += "".join(declared.format(name) for _, name in names)
    spec += "step play_round:\n" + "".join(used.format(name, at) for at, name in names)
    game = compile_text(variant(spec), engine_name).Game(2, 1, max_rounds=1)
    assert game.view()["total_"] == sum(at for at, _ in names)


def test_state_can_have_any_name_that_examples_use_behind_the_scenes(folder):
    names = [name for name in vars(Script) if not name.startswith("_")]
    declared = "".join(f"state {name}: Count = 1\n" for name in names)
    example = f'example "All there":\n    expect {" + ".join(names)} == {len(names)}\n'
    assert errors(write("named.risk", variant(f"{declared}step play_round:\n    win Red\n{example}"))) == []


def test_text_from_a_spec_stays_text(engine_name):
    spec = variant(r'''
        kind Thing: odd "\"); exit(1) /* {x} \\", plain
        > """ \ \N{{DASH}} } {} { \
        step play_round:
            say "\"quoted\" \\ \n %s {{braces}} \{too\} {odd} \"\"\" */ {1 + 1}"
            win Red
        ''')
    game = compile_text(spec, engine_name).Game()
    assert game.events() == ['"quoted" \\ \\n %s {braces} {too} "); exit(1) /* {x} \\ """ */ 2']


@pytest.mark.slow
def test_a_map_larger_than_a_word_plays_alike_on_both_engines(folder):
    lands = [f"        L{i} borders L{(i + 1) % 150}, L{(i + 12) % 150}\n" for i in range(150)]
    write(
        "ring.risk",
        'map "Ring":\n' + "".join(f"    continent C{c} bonus 3:\n" + "".join(lands[c::10]) for c in range(10)),
    )
    engines = [load("classic", name, map="ring.risk") for name in ("python", "native")]
    assert len({rulec.simulate(engine, 4, check_invariants=True).digest for engine in engines}) == 1
    assert len({play_out(engine.Game(3, 1, max_rounds=3)).save() for engine in engines}) == 1
    assert errors("classic", "--map", "ring.risk") == []


PAST_A_LIMIT = {
    "size": "# padding\n" * 250_000,
    "brackets": "rule x = " + "(" * 5000 + "1" + ")" * 5000,
    "operators": "rule x = " + " + ".join(["1"] * 3000),
    "blocks": "step x:\n" + "".join(" " * depth + "if true:\n" for depth in range(1, 40)) + " " * 40 + "return",
    "calls": "rule f0 = 1\n" + "".join(f"rule f{i + 1} = f{i} + 1\n" for i in range(500)),
    "calls, deepest first": "".join(f"rule f{i} = f{i + 1} + 1\n" for i in range(500)) + "rule f500 = 1",
    "state": "state x[Territory, Territory, Territory, Territory]: Count",
    "members": "kind K: " + ", ".join(f"m{i}" for i in range(7000)),
    "loops": "rule x = count(1 " + " ".join(f"for t{i} in Player" for i in range(25)) + ")",
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_spec_past_a_limit_is_refused(folder, case):
    assert {code for code, _ in errors(write("big.risk", house(PAST_A_LIMIT[case])))} == {"limit"}


@pytest.mark.parametrize(
    ("data", "code"), [(b"", "syntax"), (b"PK\x03\x04\x00\x00", "unreadable"), (b"rule x = 1", "syntax")]
)
def test_a_file_that_is_no_spec_is_refused(folder, data, code):
    Path("odd.risk").write_bytes(data)
    assert errors("odd.risk") == [(code, 1)]


def test_a_spec_reads_nothing_but_specs(folder):
    Path("secret.txt").write_text("the secret")
    Path("link.risk").symlink_to("secret.txt")
    for used in ('"secret.txt"', "link"):
        result = run("check", write("nosy.risk", house(f"use {used}")))
        assert (result.exit_code, "missing-file" in result.output, "the secret" in result.output) == (1, True, False)


WORDS = (ROOT / "specs/classic.risk").read_text().split(" ")


@pytest.mark.slow
@settings(max_examples=int(os.environ.get("RULEC_EXAMPLES", "6")) * 6)
@given(st.randoms(use_true_random=True))
def test_a_damaged_spec_gets_findings_or_plays(random):
    words = list(WORDS)
    for at in random.sample([at for at, word in enumerate(words) if word], random.randint(1, 2)):
        words[at] = random.choice(["", "none", "{}", "[]", "0", "Red", *random.sample([w for w in WORDS if w], 12)])
    try:
        result = rulec.simulate(compile_text(" ".join(words)), 1, max_rounds=3)
    except rulec.SpecError as error:
        assert all(finding.span.line >= 1 and finding.message for finding in error.findings)
    except rulec.RuleError as error:
        assert error.line >= 1
    else:
        assert result.games == 1


@pytest.mark.slow
@pytest.mark.parametrize("joined_by", ["use", "--with"])
def test_a_game_has_at_most_200_files(folder, joined_by):
    def refusals(files):
        more = files - len(load("classic").stack.every_file) - 1
        names = [write(f"r{at}.risk", house("", f"Rule {at}")) for at in range(more)]
        if joined_by == "use":
            return errors(write("all.risk", house("".join(f'use "{name}"\n' for name in names))))
        return errors(write("all.risk", house("")), *(f"--with={name}" for name in names))

    assert (refusals(200), [code for code, _ in refusals(201)]) == ([], ["limit"])
