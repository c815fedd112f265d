"""`rulec show`, for records and traits."""

from support import house, run, run_json, write

LINES = """
    > Where armies come from.
    record Levy(source: Territory, amount: 1..9) "{amount} (from {source})"
    trait sea_lanes: Peru - Brazil
    trait hills: Peru
"""


def test_records_and_traits_are_listed_and_printed(folder):
    spec = write("rule.risk", house(LINES))
    listed = {entry["name"]: entry for entry in run_json("show", spec)["names"]}
    assert listed["Levy"]["signature"] == "Levy(source: Territory, amount: 1..9)"
    assert [listed[name]["what"] for name in ("Levy", "hills", "sea_lanes")] == ["record", "trait", "trait"]
    assert listed["sea_lanes"]["changed_by"] == ["Trial"] and listed["hills"]["changed_by"] == []
    assert "> Where armies come from.\nrecord Levy(" in run("show", spec, "Levy").stdout
    lanes = run("show", spec, "sea_lanes").stdout
    assert "Alaska - Kamchatka" in lanes and "Peru - Brazil" in lanes


def test_only_the_map_that_is_played_on_gives_its_traits(folder):
    board = write("isles.risk", 'map "Isles":\n    Ness borders Holm\n    Holm\ntrait sea_lanes: Ness - Holm')
    lanes = run("show", "classic", "sea_lanes", "--map", board).stdout
    assert "Ness - Holm" in lanes and "Alaska" not in lanes
