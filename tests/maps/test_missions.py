"""Missions on maps other than the world."""

import pytest
from support import compile_text, findings, house, run, run_json, write

import rulec

ISLES = """
[files]
crd isles.cards
[continents]
North 2
Middle 1
South 3
[countries]
1 Ness 1
2 Holm 1
3 Skerry 2
4 Stack 2
5 Voe 3
6 Wick 3
7 Geo 3
[borders]
1 2
2 1 3
3 2 4
4 3 5
5 4 6
6 5 7
7 6
"""
MISSIONS = """
[cards]
[missions]
0\t0 0\t1 3 0\tHold both {ends}, "by force".
0 0 0 2 * 0 The middle and another
0 3 2 0 0 0
2 5 1 0 0 0 Destroy PLAYER2
"""


def isles(missions):
    write("isles.cards", missions)
    return write("isles.map", ISLES)


def accomplished(board, held, garrison=1):
    """Lists, by their words, the missions that Red has fulfilled with some territories."""
    body = f"""
        use secret_missions
        replace set_up:
            for t in Territory:
                garrison_with(t, Red if t in {{{held}}} else Green, {garrison})
            for m in mission_deck:
                mission[Red] = m
                if accomplished(Red):
                    say "{{m}}"
            win Red
        """
    return compile_text(house(body), map=board).Game(3, 1).events()


@pytest.mark.parametrize(
    ("held", "garrison", "fulfilled"),
    [
        ("Ness, Holm, Voe, Wick", 1, []),
        ("Ness, Holm, Voe, Wick, Geo", 1, ['Hold both {ends}, "by force".']),
        ("Skerry, Stack, Ness", 1, []),
        ("Skerry, Stack, Ness, Holm", 1, ["The middle and another"]),
        ("Skerry, Stack, Ness", 2, ["Hold 3 territories with 2 armies on each"]),
    ],
)
def test_a_domination_maps_own_missions_are_played(folder, held, garrison, fulfilled):
    assert accomplished(isles(MISSIONS), held, garrison) == fulfilled


def test_an_order_to_destroy_an_absent_colour_falls_back_as_its_card_says(folder):
    board = isles("[missions]\n6 5 1 0 0 0 Destroy PLAYER6\n5 2 3 0 0 0 Destroy PLAYER5")
    assert accomplished(board, "Ness, Holm, Voe, Wick") == []
    assert accomplished(board, "Ness, Holm, Voe, Wick, Skerry") == ["Destroy Purple"]
    assert accomplished(board, "Ness, Holm", 3) == ["Destroy Black"]


@pytest.mark.slow
def test_an_imported_map_keeps_its_missions_and_plays_without_them_too(folder):
    run("import", isles(MISSIONS), "-o", "isles.risk")
    assert findings("classic", "--map", "isles.risk") == findings("secret_missions", "--map", "isles.risk") == []
    assert accomplished("isles.risk", "Skerry, Stack, Ness, Holm") == ["The middle and another"]
    engine = rulec.load("secret_missions", map="isles.risk", engine="python")
    assert rulec.simulate(engine, 5, 6, check_invariants=True).unfinished == 0  # with more players than missions


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 0 0 9 0 0 Far away", "no continent 9"),
        ("0 8 1 0 0 0 Too many", "more than the map has"),
        ("7 3 1 0 0 0 Who?", "names player 7"),
        ("0 0 0 0 0 0 Nothing", "asks for nothing"),
        ("Conquer it all", "is written `player"),
    ],
)
def test_a_mission_that_cannot_be_played_is_left_out_with_a_note(folder, line, cause):
    notes = run_json("import", isles(f"{MISSIONS}{line}\n"), "-o", "isles.risk")["findings"]
    assert [(note["file"], note["line"]) for note in notes if cause in note["message"]] == [("isles.cards", 7)]


@pytest.mark.slow
def test_a_map_without_missions_gets_some_that_suit_its_size(folder):
    board = isles("[cards]")
    assert accomplished(board, "Ness, Skerry, Voe") == []
    assert accomplished(board, "Ness, Skerry, Voe", 2) == ["Strong Empire"]
    four_of_seven = ["Wide Empire", "Destroy Red", "Destroy Yellow", "Destroy Black", "Destroy Purple"]
    assert accomplished(board, "Ness, Skerry, Voe, Wick") == four_of_seven
    assert accomplished(board, "Ness, Holm, Skerry, Stack") == ["First Group", "Second Group", *four_of_seven]


def test_a_map_without_continents_has_no_missions_for_them():
    engine = rulec.load("secret_missions", ["dealt_territories"], {"starting_armies": 7}, map="forty_shires", engine="python")  # fmt: skip
    games = (engine.Game(6, seed) for seed in range(3))
    for game in games:
        while game.round < 1:
            game.apply(game.suggest())
        assert not any("Group" in game.view(player)["mission"][player] for player in game.players)


@pytest.mark.slow
@pytest.mark.thorough
def test_the_rulebook_lists_the_missions(folder):
    run("book", "secret_missions", "--map", isles(MISSIONS), "-o", "own.md")
    run("book", "secret_missions", "--map", isles("[cards]"), "-o", "usual.md")
    own, usual = ((folder / name).read_text(encoding="utf-8") for name in ("own.md", "usual.md"))
    assert "\n2\\. The middle and another\n" in own and "Group" not in own
    assert "| First Group | North and Middle |" in usual and "asks for 4 territories" in usual
