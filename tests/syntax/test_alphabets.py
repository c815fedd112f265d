"""Names and text in any script, and files in the encodings that people's computers write."""

from pathlib import Path

import pytest
from map_samples import DOMINATION
from support import errors, findings, house, load, run, run_json, write

PHRASES = {
    "cp1251": "Мягкий старт для всех игроков",
    "koi8-r": "Мягкий старт для всех игроков",
    "cp1253": "Μια ήπια αρχή για όλους τους παίκτες",
    "cp932": "すべてのプレイヤーにやさしい始まり",
    "cp1252": "Un début très doux à l’été",
}


def ring(*names):
    lands = "".join(f"    {name} borders {names[at - 1]}\n" for at, name in enumerate(names))
    return f'map "Ring":\n{lands}'


@pytest.mark.parametrize("encoding", PHRASES)
def test_a_guessed_encoding_gives_the_right_letters_is_named_and_is_never_made_permanent(folder, encoding):
    data = house(f"> {PHRASES[encoding]}.\nreplace  max_defence_dice=3\n", PHRASES[encoding]).encode(encoding)
    Path("old.risk").write_bytes(data)
    checked = run("check", "old.risk")
    assert (checked.exit_code, PHRASES[encoding] in checked.stdout) == (0, True)
    assert "note[guessed-encoding]" in checked.stdout
    assert "guessed" in run("show", "old.risk").stderr
    assert (run("fmt", "old.risk").exit_code, Path("old.risk").read_bytes()) == (1, data)


def test_one_stray_byte_leaves_the_other_letters_alone(folder):
    Path("mixed.risk").write_bytes(data := house("", "Début").encode() + b"# caf\xe9\n")
    checked = run("check", "mixed.risk").stdout
    assert "Début" in checked and "mixed.risk:3" in checked
    assert (run("fmt", "mixed.risk").exit_code, Path("mixed.risk").read_bytes()) == (1, data)


@pytest.mark.parametrize(("encoding", "name"), [("ISO-8859-2", "Łódź"), ("windows-1251", "Тула"), ("UTF-16", "東京")])
def test_xml_is_read_in_the_encoding_that_it_declares(folder, encoding, name):
    lands = "".join(
        f"<country><id>{at}</id><name>{each}</name><adjoining>{1 - at}</adjoining></country>"
        for at, each in enumerate(["Ness", name])
    )
    board = f"<title>Isles</title><continent><continentname>North</continentname><bonus>2</bonus>{lands}</continent>"
    Path("a.luxb").write_bytes(f'<?xml version="1.0" encoding="{encoding}"?>\n<luxboard>{board}</luxboard>'.encode(encoding))  # fmt: skip
    found = run_json("import", "a.luxb")
    assert name in found["text"]
    assert "guessed-encoding" not in [each["code"] for each in found["findings"]]


@pytest.mark.parametrize("character", "\u2028\u2029\x85\f\v")
def test_a_rule_after_a_false_line_break_is_not_swallowed_in_silence(folder, character):
    spec = write("hidden.risk", house(f"# more dice{character}replace max_defence_dice = 3\n"))
    assert [(each["code"], each["line"]) for each in findings(spec)] == [("hidden-line-break", 3)]
    assert "line break" in run("show", spec).stderr


def test_names_in_any_script_work(folder):
    names = "မြန်မာ", "தமிழ்நாடு", "ភ្នំពេញ", "བོད་ལྗོངས", "می\u200cدان", "יִשְׂרָאֵל", "Hawaiʻi", "ኢትዮጵያ"
    game = load("classic", map=write("ring.risk", ring(*names))).Game(3, 1)
    assert list(game.view()["armies"]) == list(names)


@pytest.mark.parametrize("name", ["Côte_d'Ivoire", "Côte_d’Ivoire", "Baden-Baden", "St.Ives"])
def test_a_sign_in_a_name_is_cured_with_a_label(folder, name):
    first, *_ = findings(write("ring.risk", ring(name, "Ness", "Holm")))
    assert "cannot be part of a name" in first["message"]
    assert f'"{name.replace("_", " ")}"' in first["hint"]


@pytest.mark.parametrize("title", ["”Mild”", "«Mild»", "»Mild«", "„Mild“", "「Mild」"])
def test_each_country_s_quotes_are_quotes(folder, title):
    assert "Mild" in load(write("mild.risk", f"house rule {title}\namends classic\n")).ir.full_title


def test_a_file_that_is_indented_as_a_whole_means_the_same(folder):
    text = house("adjust territory_income(p) = it + 1\n\nafter turn(p):\n    reserve[p] += 0\n")
    Path("pasted.risk").write_text("".join(f"    {line}\n" for line in text.splitlines()))
    assert errors("pasted.risk") == []
    run("fmt", "pasted.risk")
    assert Path("pasted.risk").read_text() == text


def test_domination_keeps_a_hyphen(folder):
    found = run_json("import", write("a.map", DOMINATION.replace("North_Shore", "Worcester-shire")))
    assert '"Worcester-shire"' in found["text"]


@pytest.mark.parametrize("text", ['<svg xmlns="x"><g/></svg>', "<html><p>a<br></html>", '{"name": "a"}', "[1, 2]", "a,b"])  # fmt: skip
def test_what_is_no_map_is_told_the_formats(folder, text):
    [refusal] = run_json("import", write("drawing.svg", text))["findings"]
    assert refusal["message"].endswith("in a format that rulec reads: Domination, Conquest, Lux or Warzone")
