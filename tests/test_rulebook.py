from pathlib import Path

from support import ROOT, TESTS, house, run, write

CLASSIC = (ROOT / "generated/classic.md").read_text()


def book(*options):
    [_, path] = run("build", "classic", "-o", "out", *options).stdout.splitlines()
    return Path(path).read_text()


def test_prose_has_the_engines_values_for_each_number_of_players():
    assert "60 with 2 players, 40 with 3, 30 with 4, 24 with 5 or 20 with 6" in CLASSIC
    assert "| 5 | 12 |\n| 6 | 15 |\n| 7 | 20 |\n| 8 | 25 |" in CLASSIC
    assert "| Australia | 2 | Indonesia, New Guinea, Western Australia, Eastern Australia |" in CLASSIC


def test_a_setting_changes_the_prose_that_quotes_it(folder):
    assert "one army for every 3 territories" in CLASSIC
    changed = book("--set", "territories_per_army=7").replace("Settings in force: territories per army is 7.\n\n", "")
    assert changed == CLASSIC.replace("for every 3 terr", "for every 7 terr")


def test_a_table_starts_where_its_parameter_does_and_joins_equal_rows(folder):
    spec = house("replace set_value(n) = table n:\n    ..3 -> 5\n    else -> 8 if n < 10 else 100")
    assert "| 1 to 3 | 5 |\n| 4 to 9 | 8 |\n| 10 or more | 100 |\n\n" in book("--with", write("steps.risk", spec))


def test_build_never_writes_over_someone_elses_file(folder):
    Path("classic.md").write_text("My notes")
    assert (run("build", "classic", "-o", ".").exit_code, Path("classic.md").read_text()) == (1, "My notes")


def test_replaced_prose_goes_and_the_new_stands_in_its_place_marked(folder):
    text = book("--with", "dealt_territories")
    assert "on an empty territory" in CLASSIC
    assert "on an empty territory" not in text
    assert text.index("## Setting up") < text.index("**Dealt territories:** Nobody chooses") < text.index("## A turn")


def test_amendments_without_prose_still_show(folder):
    text = book("--with", TESTS / "cases/gentle_start.risk", "--with", write("odd.risk", house("remove earn_card")))
    assert "**A gentler start:** Nobody attacks in the first round." in text
    assert '**Trial:** The rule for "earn card" is removed.' in text
    assert "you may take one card" not in text


def test_prose_stands_in_the_order_of_play(folder):
    text = book("--with", "blizzards", "--with", "secret_missions", "--with", "round_limit")
    order = [
        "territories freeze",
        "Going round the table",
        "draws a mission",
        "## A turn",
        "## Winning",
        "round 20 ends",
    ]
    assert sorted(order, key=text.index) == order


def test_markup_in_prose_stays_text_in_the_book_and_the_engine(folder):
    text = book("--with", TESTS / "cases/awkward_names.risk")
    assert r'hold """quotes""", a \\ backslash, \*/, \<script\>, \#hash, \$dollar and 100% of 1.' in text
    module = {}
    exec(Path("out/classic_awkward_names.py").read_text(), module)
    assert module["territory_income"].__doc__.startswith("As your turn begins, you receive one army for every 3")
