import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from map_samples import CARDS, CONQUEST, DOMINATION, FORMATS, LUX, warzone
from support import TESTS, findings, load, play_out, run, run_json, write

import rulec
from rulec.engine.records import read_record
from rulec.irbuild.loading import SpecFinder
from rulec.play.match import Match
from rulec.source import Source
from rulec.syntax.formatting import formatted

every_format = pytest.mark.parametrize("name", FORMATS)


def imported(text):
    return run_json("import", write("a map.txt", text))


@every_format
def test_names_bonuses_borders_and_positions_carry_over(folder, name):
    found = run_json("import", write("a map.txt", FORMATS[name]), "-o", "isles.risk")
    assert [found[key] for key in ("format", "territories", "continents", "links", "bonus_total")] == [
        name,
        5,
        2,
        11,
        2,
    ]
    assert any("Øy to Zoë's Ness goes one way" in each["message"] for each in found["findings"])
    text = Path("isles.risk").read_text()
    for words in (
        'ZoësNess "Zoë\'s Ness" at 10, -10 borders Holm, Skerry_2\n',
        'Territory4thStack "4th Stack" at 10, -40 borders Øy\n',
        "Øy at 30, -40 reaches ZoësNess\n",
        "continent NorthShore bonus 2:\n",
    ):
        assert words in text
    assert ('outline "10,-10 18,-10 10,-2"' in text) == (name == "Lux")
    assert run("fmt", "--check", "isles.risk").exit_code == 0
    assert [each["message"] for each in findings("isles.risk")] == [
        "There are more players than territories (with 6 players)"
    ]


def test_cards_carry_over_and_both_engines_play_straight_from_the_file(folder):
    write("ISLES.cards", CARDS)
    engines = [load("official", engine, map=write("isles.map", DOMINATION)) for engine in ("python", "native")]
    assert list(engines[0].Game().view()["symbol"].values()) == [*["artillery"] * 3, "infantry", "infantry", None, None]
    assert len({(result.digest, result.unfinished) for result in (rulec.simulate(each, 5) for each in engines)}) == 1
    write("isles.map", DOMINATION.replace("isles.cards", "../secret.txt"))
    assert "is not beside the map" in run("simulate", "classic", "--map", "isles.map", "--engine", "python", "--games", 1).stderr  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["diplomatic_wars", "weighted_units", "purchased_units"])
@pytest.mark.thorough
def test_a_variant_plays_on_a_new_map(folder, variant):
    run("new", "isles", "--map")
    assert findings(variant, "--map", "isles.risk") == []
    assert play_out(load(variant, map="isles.risk").Game(3, 1)).winners


def test_overlapping_bonuses_each_pay_and_loose_territories_are_gathered(folder):
    found = imported(warzone([("Both", 7, [1, 2, 3]), ("North", 2, [1, 2]), ("Ness", 1, [1]), ("Again", 4, [1, 2])]))
    assert (found["continents"], found["bonus_total"], len(found["findings"])) == (4, 14, 3)
    example = """
        house rule "Paid"
        amends classic
        example "All three small ones pay":
            owner[ZoësNess] = Red
            owner[Holm] = Red
            expect continent_income(Red) == 7 and continent(Holm) == North and continent(Øy) == Elsewhere
        """
    tested = run_json("test", write("paid.risk", example), "--map", "a map.txt", "--only", "small ones")
    assert (tested["passed"], tested["failed"]) == (1, 0)


def test_a_bonus_below_nothing_never_takes_armies_away(folder):
    result = rulec.simulate(load("classic", map=write("isles.map", CONQUEST.replace("Shore=2", "Shore=-9"))), 20, 2, max_rounds=30)  # fmt: skip
    assert result.games == 20


def test_a_rule_that_needs_a_map_says_so(folder):
    run("new", "isles", "--map")
    assert {each["code"] for each in findings("neutral_army", "--map", "isles.risk")} == {"needs-map"}
    assert [each["code"] for each in findings("isles.risk", "--with", "thirty_territories")] == ["unmet-assumption"]
    said = run("simulate", "classic", "--map", "isles.risk", "--set", "starting_armies=2", "--games", 1, "--engine", "python").stderr  # fmt: skip
    assert re.search("too few starting armies for 7 territories.*with 2 or 3 players", said)


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "cause"),
    [
        (DOMINATION, "4 3 7", "4 3 9", 22, "unknown neighbour, number 9"),
        (DOMINATION, "2 Holm 1", "1 Holm 1", 13, "defined again, after line 12"),
        (DOMINATION, "2 Holm 1", "2 Holm 3", 13, "unknown continent"),
        (DOMINATION, "Skerry 0 #00ff00", "Skerry 0\nVoid 1", 10, "Void has no territory"),
        (DOMINATION, "4 3 7\n7 4 1", "4 3", 16, "Øy has no border"),
        (DOMINATION, "3 1 2 4\n4 3 7\n7 4 1", "3 1 2\n4 7\n7 4", 15, "4th Stack is cut off"),
        (DOMINATION, "[borders]", "[frontiers]", 1, "no list of borders"),
        (DOMINATION, "1 30 10", "1 30", 13, "A country is written"),
        (CONQUEST, "Skerry,Øy", "Skerry,Oy", 13, "unknown neighbour, Oy"),
        (CONQUEST, "Holm,30,10,North Shore", "Holm,30,10,North", 10, "unknown continent, North"),
        (CONQUEST, "Øy,30", "HOLM,30", 14, "defined again, after line 10"),
        (CONQUEST, "Shore=2", "Shore=two", 5, "whole number"),
        (LUX, "<id>2</id>", "<id>1</id>", 10, "defined again"),
        (LUX, "<adjoining>3,7", "<adjoining>3,8", 23, "unknown neighbour"),
        (LUX, "</title>", "</titel>", 2, "not well-formed"),
        (LUX, "<luxboard>", '<!DOCTYPE x [<!ENTITY a "b">]><luxboard>', 2, "entities"),
        (warzone(), '"id": "2"', '"id": "1"', 14, "defined again, after line 5"),
        (warzone(), '"name": "Holm",', '"name": "Holm"', 17, "not well-formed"),
        (warzone(), '"bonuses"', '"extras"', 1, "no list of bonuses"),
        ("Dear diary", "", "", 1, "not a map in a format"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else None,
)
def test_a_broken_map_gets_its_line_and_cause(folder, text, old, new, line, cause):
    [finding] = imported(text.replace(old, new))["findings"]
    assert (finding["severity"], finding["line"], cause in finding["message"]) == ("error", line, True)


def test_what_is_put_right_is_noted(folder):
    found = imported(CONQUEST.replace("Skerry,Øy\n", "skerry , Øy,Øy,4th Stack,\n") + "[Extras]\nx=1\n")
    notes = " ".join(each["message"] for each in found["findings"])
    assert found["links"] == 11 and all(words in notes for words in ("taken to mean", "twice", "itself", "[extras]"))


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "unmarked utf-16": lambda text: text.encode("utf-16-le"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "tabs": lambda text: re.sub(r"(?m)^ +|(?<=\d) (?=\d+$)", "\t", text).encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text).encode(),
}


@every_format
@pytest.mark.parametrize("form", SAVED_AS)
def test_how_a_map_is_saved_changes_nothing(folder, name, form):
    clean = run("import", write("a map.txt", FORMATS[name])).stdout
    Path("a map.txt").write_bytes(SAVED_AS[form](FORMATS[name]))
    assert run("import", "a map.txt").stdout == clean


@pytest.mark.parametrize("form", ["bom", "utf-16", "unmarked utf-16", "windows"])
def test_how_a_game_is_saved_changes_nothing(folder, form):
    Path("a game.json").write_bytes(SAVED_AS[form]((TESTS / "saves/table_version_1.json").read_text()))
    assert run("replay", "a game.json").stdout == run("replay", TESTS / "saves/table_version_1.json").stdout


def test_too_many_territories_are_refused(folder):
    lands = "".join(f"T{at},1,1,C,T{at - 1}\n" for at in range(1, 5002))
    assert imported(f"[Continents]\nC=1\n[Territories]\n{lands}")["findings"][0]["code"] == "limit"
    write("large.risk", 'map "Large":\n' + "".join(f"    T{at} borders T0\n" for at in range(5001)))
    assert [(each["code"], each["line"]) for each in findings("classic", "--map", "large.risk")] == [("limit", 5002)]


def test_bots_finish_their_games_on_a_large_map(folder):
    lands = "".join(f"T{x}x{y},{x},{y},C{x},T{(x + 1) % 12}x{y},T{x}x{(y + 1) % 12},T{(x - 1) % 12}x{y},T{x}x{(y - 1) % 12}\n" for x in range(12) for y in range(12))  # fmt: skip
    write("grid.map", "[Continents]\n" + "".join(f"C{x}=3\n" for x in range(12)) + f"[Territories]\n{lands}")
    assert rulec.simulate(load("official", map="grid.map"), 2, max_rounds=200).unfinished == 0


ODD = ["", "0", "-1", "9" * 30, "[", "]", "{", "}", "<", '"', ",", "\n", "null", "[]", "{}", "true", "1e999", "\\ud800", "東", "٣"]  # fmt: skip


@st.composite
def damaged(draw, text):
    pieces = re.split(r"(\W)", text)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(pieces) - 1))
        pieces[at : at + draw(st.integers(0, 4))] = [draw(st.sampled_from(ODD + pieces[:50]) | st.text(max_size=4))]
    return "".join(pieces)


@pytest.mark.slow
@every_format
@settings(max_examples=80)
@given(data=st.data())
def test_a_damaged_map_gets_findings_or_becomes_a_tidy_spec(name, data):
    try:
        text = SpecFinder().imported(Source("map", data.draw(damaged(FORMATS[name])))).text
    except rulec.SpecError as error:
        assert str(error).startswith("error[")
    else:
        assert formatted(Source("map.risk", text)) == text


@settings(max_examples=80)
@given(damaged((TESTS / "saves/small_version_1.json").read_text()))
@pytest.mark.slow
def test_a_damaged_game_is_refused_or_goes_on(text):
    try:
        match = Match.resumed(read_record(text))
    except (rulec.SaveError, rulec.SpecError) as error:
        assert str(error)
    else:
        assert match.game.over or match.game.legal_moves()
