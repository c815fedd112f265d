"""The workshop's Python, which is the same behind both back ends."""

import hashlib
import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import regex
from hosting import draft, hosting
from support import ROOT, VARIANTS, house, write

from rulec.engine.executing import execute
from rulec.irbuild import loading
from rulec.syntax.spelling import NAME_PART, NAME_START
from rulec.syntax.tokens import TOKEN
from rulec.workshop import jobs
from rulec.workshop.project import Project, opened
from rulec.workshop.registries import Package, Unavailable
from rulec.workshop.site import regex_stand_in
from rulec.workshop.starters import examples
from rulec.workshop.starting import empty_rule, to_read


def job(name, project, **more):
    return json.loads(json.dumps(jobs.answer(name, {"project": json.loads(json.dumps(project)), **more})))


def test_a_finding_is_placed_as_the_editor_counts():
    before = '    say "🎲 e\u0301 {'
    [finding] = job("quick_findings", draft(house(f'after turn(p):\n{before}pp}}"\n')))["findings"]
    column = len(before.encode("utf-16-le")) // 2
    assert finding["at"] == {"file": "rule.risk", "from": [3, column], "to": [3, column + 2]}


def test_a_draft_can_name_nothing_on_the_disk(folder):
    secret = write(folder / "secret.risk", 'library "Secret"\nrule hidden = 1\n')
    write("game.risk", house(""))
    for project in (draft(house("use secret\n")), draft(house(f"use {json.dumps(secret)}\n")), draft("") | {"spec": "game.risk"}):  # fmt: skip
        assert [finding["code"] for finding in job("quick_findings", project)["findings"]] == ["missing-file"]


@pytest.mark.parametrize("project", [None, {}, draft("", "../a.risk"), draft("", "/a.risk"), draft(1), draft("") | {"map": 3}])  # fmt: skip
def test_what_is_no_project_is_refused_plainly(project):
    assert "not in a form" in job("quick_findings", project)["problem"]


def test_a_games_own_files_travel_with_it_and_tell_nothing_of_where_they_were(folder):
    Path("lib").mkdir()
    write("lib/numbers.risk", 'library "Numbers"\nrule most = 7\n')
    path = write(folder / "mine.risk", house('use "lib/numbers"\nreplace hand_limit = most\n'))
    project = to_read(loading.load(path, ["fog_of_war"], ["max_defence_dice=3"], None))
    assert folder.name not in repr(project)
    Path(path).unlink()
    assert project.command("check") == "rulec check mine.risk --with fog_of_war --set max_defence_dice=3"
    assert "Value: 7" in job("explain", project.as_json(), file="mine.risk", at=[3, 10])["paragraphs"]


@pytest.mark.slow
@pytest.mark.thorough
@pytest.mark.timeout(900)
@pytest.mark.parametrize("name", ["classic", "mrisk"])
def test_every_way_to_change_a_sentence_is_an_amendment_that_compiles(name):
    project = empty_rule(name)
    [(file, text)] = project.files
    offers = job("rulebook", project.as_json())["passages"].values()
    written = {way["before"] + way["blank"] + way["after"] for offer in offers for way in offer["ways"]}
    assert len(written) > 30
    for amendment in sorted(written):
        opened(replace(project, files=((file, f"{text}\n{amendment}\n"),)))


@pytest.mark.slow
@pytest.mark.thorough
@pytest.mark.parametrize("example", list(examples()), ids=lambda example: example["title"])
def test_an_example_of_help_has_no_fault(example):
    assert [each for each in job("all_findings", example["project"])["findings"] if each["severity"] != "note"] == []


@pytest.mark.slow
@pytest.mark.thorough
def test_the_words_come_first_with_the_same_sentences_and_a_formula_to_work_from():
    project = draft(house("replace territories_per_army = 2\n"))
    words, whole = job("rulebook", project, words_first=True), job("rulebook", project)
    assert [(each["without_odds"], ">The odds<" in each["html"]) for each in (words, whole)] == [(True, False), (False, True)]  # fmt: skip
    assert words["passages"] == whole["passages"]
    ways = {way["before"]: way["after"] for offer in words["passages"].values() for way in offer["ways"]}
    assert ways["adjust attacker_wins(attack, defence) = "].endswith("usual value: attack > defence")


@pytest.mark.slow
@pytest.mark.thorough
@pytest.mark.parametrize("name", VARIANTS)
def test_a_shipped_variant_is_changed_by_a_new_house_rule(name):
    answer = job("rulebook", to_read(loading.load(name, [], [], None)).as_json())
    stack, _ = opened(Project.read(answer["draft"]))
    assert (stack.variants[-1].source.name, len(stack.added)) == (f"{name}.risk", 1)


@pytest.mark.slow
@pytest.mark.thorough
@pytest.mark.parametrize(("name", "has_dice"), [("classic", True), ("mrisk", False)])
def test_quick_defence_is_offered_only_where_a_defender_picks_dice(name, has_dice):
    assert job("seating", empty_rule(name).as_json())["chores"]["routine_defence"] == has_dice


@pytest.mark.slow
def test_a_playtest_shows_names_as_code_and_a_title_as_text():
    rule = """
        extend attacking:
            action parade:
                require late "Too soon": round > 9999
                say "{p} parades"
        """
    head, body = job("playtest", draft(house(rule, "`<b>` and `x`")))["html"].split("<body")
    assert "<code>attacking.parade</code> of “" in body and "`" not in body
    assert "<code>&lt;b&gt;</code>" in body and "<code>" not in head


@pytest.mark.slow
def test_what_the_odds_leave_out_is_named_as_code():
    rule = """
        state fort[Territory]: Bool = false
        after turn(p):
            fort[Peru] = true
        after clash(source, target):
            if fort[target] and armies[source] > 1:
                armies[source] -= 1
        """
    page = job("odds", draft(house(rule)), attack=2, defend=1)["html"]
    assert "<code>fort</code>" in page and "`" not in page.partition("<body")[2]


def test_the_browsers_stand_in_for_regex_reads_the_same_names_and_tokens():
    stand_in = execute(regex_stand_in(TOKEN.pattern))
    everything = "".join(map(chr, range(0x20000)))
    for pattern in (NAME_START, NAME_PART):
        assert stand_in.findall(f"{pattern}+", everything) == regex.findall(f"{pattern}+", everything)
    text = (ROOT / "specs" / "mrisk.risk").read_text(encoding="utf-8") + everything[:0x3100]
    tokens = [[(each.lastgroup, each.span()) for each in own.finditer(text) if each.lastgroup != "space"] for own in (TOKEN, stand_in.compile(TOKEN.pattern))]  # fmt: skip
    assert tokens[0] == tokens[1]


@pytest.mark.skipif(sys.platform == "win32", reason="pip's settings are in another file there")
def test_a_part_comes_from_the_mirror_once_and_only_with_its_checksum(folder, monkeypatch):
    files = {"npm/@a/b/-/b-1.0.tgz": b"script", "files/c-1.0.whl": b"wheel", "simple/c/index.html": b'<a href="../../files/c-1.0.whl#sha256=0">'}  # fmt: skip
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True)
        Path(name).write_bytes(content)
    script = Package("@a/b", "1.0", hashlib.sha256(b"script").hexdigest())
    wheel = Package("c", "1.0", hashlib.sha256(b"wheel").hexdigest(), "c-1.0.whl")
    with hosting(folder) as mirror:
        write(".npmrc", f"@a:registry = {mirror.address}npm/\n")
        for name, value in {"RULEC_CACHE": folder / "cache", "PIP_INDEX_URL": f"{mirror.address}simple", "no_proxy": "*"}.items():  # fmt: skip
            monkeypatch.setenv(name, str(value))
        assert (script.content(), wheel.content()) == (b"script", b"wheel")
        with pytest.raises(Unavailable, match="pinned checksum"):
            replace(script, sha256="0" * 64).content()
        with pytest.raises(Unavailable, match=r"@a/b 2\.0 could not be fetched .* NPM_CONFIG_REGISTRY"):
            replace(script, version="2.0", sha256="0" * 64).content()
        asked = len(mirror.requests)
        assert (script.content(), len(mirror.requests)) == (b"script", asked)
        (folder / "cache" / "parts" / wheel.sha256).write_bytes(b"damaged")
        assert wheel.content() == b"wheel"
