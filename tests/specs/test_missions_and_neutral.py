"""What players are told of their missions and of Neutral, and how the bots pursue a mission."""

import re
from textwrap import dedent, indent

import pytest
from support import compile_text, loaded, play_out, write

import rulec
from rulec.play.display import Display


def staged(base, set_up, players=3, **options):
    """Return a game whose set-up is only these lines. It ends or waits before missions are drawn."""
    head = "amends classic\nuse secret_missions" if base == "secret_missions" else f"amends {base}"
    lines = indent(dedent(set_up).strip(), "    ")
    wait = '\n    ask Red "Go on?" ready in Bool\n'
    engine = compile_text(f'house rule "Stage"\n{head}\nreplace set_up:\n{lines}{wait}', **options)
    return engine, engine.Game(players, 1)


def facts(engine, game, viewer):
    sides = Display(engine.ir, game.view(viewer), game.players).sides
    return {
        side.name: {label: words for label, words in side.facts if label not in ("Cards", "To place")} for side in sides
    }


@pytest.mark.parametrize(
    ("base", "mission", "goal", "shown"),
    [
        ("secret_missions", "WideEmpire", "hold 24 territories", {"Must hold": ["24 territories"]}),
        (
            "secret_missions",
            "StrongEmpire",
            "hold 18 territories with at least 2 armies on each",
            {"Must hold": ["18 territories with at least 2 armies on each"]},
        ),
        (
            "secret_missions",
            "EuropeAustraliaAndAnother",
            "hold all of Europe and Australia, and at least 1 other continent",
            {"Must hold all of": ["Europe", "Australia"], "Must also hold": ["at least 1 other continent"]},
        ),
        ("secret_missions", "DestroyBlue", "destroy Blue", {"Must destroy": ["Blue"]}),
        ("secret_missions", "DestroyRed", "hold 24 territories", {"Must hold": ["24 territories"]}),
        ("neutral_army", "DestroyYellow", "destroy Neutral", {"Must destroy": ["Neutral"]}),
        ("neutral_army", "DestroyBlack", "hold 24 territories", {"Must hold": ["24 territories"]}),
    ],
)
def test_a_goal_is_told_and_shown_to_its_player_alone(base, mission, goal, shown):
    engine, game = staged(base, f"mission[Red] = {mission}\nset_goal(Red)")
    assert game.events("Red")[-1] == f"Red's goal is to {goal}"
    assert {label: words for label, words in facts(engine, game, "Red")["Red"].items() if label != "Mission"} == shown
    assert game.events("Blue") == [] and facts(engine, game, "Blue")["Red"] == {}


def test_a_player_is_told_when_someone_else_destroys_their_colour():
    engine, game = staged(
        "secret_missions",
        """
        garrison_with(Peru, Red, 1)
        garrison_with(Japan, Green, 1)
        mission[Red] = DestroyBlue
        set_goal(Red)
        eliminate(Blue, Green)
        """,
    )
    assert game.events("Red")[-2:] == [
        "Blue was not put out by Red, so Red's mission changes",
        "Red's goal is to hold 24 territories",
    ]
    assert facts(engine, game, "Red")["Red"] == {"Mission": ["Destroy Blue"], "Must hold": ["24 territories"]}
    assert game.events("Green") == ["Blue is out of the game"]


@pytest.mark.parametrize(
    ("mission", "why"),
    [
        ("AsiaAndAfrica", ["Asia and Africa", "Red holds all of Africa, Europe and Asia"]),
        ("StrongEmpire", ["Strong Empire", "Red holds 25 territories with at least 2 armies, and needed 18"]),
        (
            "DestroyBlack",
            [
                "Destroy Black",
                "Black could not be destroyed by Red, who needed territories instead",
                "Red holds 25 territories, and needed 24",
            ],
        ),
    ],
)
def test_a_win_says_which_mission_was_met(mission, why):
    _, game = staged(
        "secret_missions",
        f"""
        for t in Territory:
            garrison_with(t, Red if continent(t) in {{Asia, Africa, Europe}} else Blue, 2)
        mission[Red] = {mission}
        check_mission(Red)
        """,
    )
    assert game.events("Blue") == [f"Red's mission is fulfilled: {why[0]}", *why[1:], "Red wins"]


def test_a_maps_own_missions_are_spelled_out(folder):
    write("isles.cards", "[missions]\n0 3 2 1 * 0 Rule the north\n0 0 0 * * 0 Any two")
    countries = "1 Ness 1\n2 Holm 1\n3 Skerry 2\n4 Voe 3"
    borders = "1 2\n2 1 3\n3 2 4\n4 3"
    text = f"[files]\ncrd isles.cards\n[continents]\nNorth 2\nMiddle 1\nSouth 3\n[countries]\n{countries}\n[borders]\n{borders}"
    deal = "mission[Red] = Mission[1]\nmission[Blue] = Mission[2]\nset_goal(Red)\nset_goal(Blue)"
    _, game = staged("secret_missions", deal, map=write("isles.map", text))
    assert game.events("Red") == [
        "Red's goal is to hold all of North, and at least 1 other continent",
        "At the same time, Red must hold 3 territories, with at least 2 armies on each",
    ]
    assert game.events("Blue") == ["Blue's goal is to hold any 2 whole continents"]


def test_a_continents_bonus_is_said_to_stay_there_before_any_army_is_placed():
    engine, game = staged(
        "neutral_army",
        """
        for t in territories(SouthAmerica) | territories(Asia) - {Japan}:
            garrison_with(t, Red, 1)
        collect_income(Red)
        """,
    )
    assert game.events("Red")[-1] == "2 of Red's new armies must go in South America, as that continent's bonus"
    assert ("Must be placed in", ["South America: 2"]) in Display(engine.ir, game.view("Red"), game.players).facts


def test_neutral_says_why_it_wins():
    _, game = staged(
        "neutral_army",
        """
        for t in Territory:
            garrison_with(t, Neutral if continent(t) in {Asia, NorthAmerica} and t != Japan else Red, 1)
        overthrow(Japan)
        """,
    )
    assert game.events("Red")[-2:] == ["Neutral holds 21 territories, and has reached its goal", "Neutral wins"]


CHANGES = [  # each sentence that changes a territory, with how many armies it leaves there
    (r"\w+ takes (?P<at>.+), with one army", lambda had, n: 1),
    (r"\w+ adds an army to (?P<at>.+)", lambda had, n: had + 1),
    (r"\w+ adds a bonus army to (?P<at>.+), making \d+", lambda had, n: had + 1),
    (r"\w+ (?:adds|places) (?P<n>\d+) arm\w+ (?:to|on) (?P<at>.+), making \d+", lambda had, n: had + n),
    (r"(?P<at>.+) is pictured on a traded card, and gains (?P<n>\d+) arm\w+", lambda had, n: had + n),
    (r"(?P<at>.+) loses an army, leaving \d+", lambda had, n: had - 1),
    (r"\w+ moves (?P<n>\d+) arm\w+ from (?P<at>.+) to .+", lambda had, n: had - n),
    (r"\w+ moves (?P<n>\d+) arm\w+ from .+ to (?P<at>.+)", lambda had, n: had + n),
    (r"The rebels take (?P<at>.+) for Neutral, and one new army rises to guard it", lambda had, n: 1),
]


@pytest.mark.parametrize(("seed", "cap"), [(24, None), (27, 8)])
def test_neutral_army_can_be_followed_from_what_one_player_is_told(seed, cap):
    game = play_out(rulec.load("neutral_army", settings={"neutral_cap": cap}, engine="python").Game(3, seed))
    told, armies = game.events("Red"), {}
    for line in told:
        for pattern, change in CHANGES:
            if found := re.fullmatch(pattern, line):
                at = found["at"].replace(" ", "")
                armies[at] = change(armies.get(at), int(found.groupdict().get("n", 0)))
    assert armies == game.view()["armies"]
    assert not [line for line in told if re.search(r"\b1 (armies|rebels|territories)|\b[2-9] army\b|none|_", line)]
    assert sum("it is Neutral's turn" in line for line in told) >= game.round - 1


def test_neutrals_dice_are_told_and_every_rebellion_has_a_cause_and_an_end():
    continents = ["North America", "South America", "Africa", "Asia", "Europe", "Australia"]
    game = play_out(loaded("neutral_army").Game(3, 24))
    told = "\n".join(game.events("Blue"))
    rolls = re.findall(r"army die shows (\d)\n.*location die shows (\d), which is (.+)\nNeutral receives (.+)", told)
    assert len(rolls) >= game.round - 1
    for number, face, continent, received in rolls:
        assert continent == continents[int(face) - 1] and re.fullmatch(rf"{number} arm\w+ in {continent}", received)
    begun = re.findall(
        r"Neutral holds nothing in (.+), so .*\nThe rebellion starts in .+ least defended .+ of \1", told
    )
    ended = re.findall(r"rebellion is over|rebellion is put down|rebellion has nowhere left", told)
    assert len(begun) == len(ended) + (game.winners == ["Neutral"]) > 0


@pytest.mark.slow
@pytest.mark.parametrize("spec", ["secret_missions", "neutral_army"])
def test_a_bot_that_reads_its_mission_beats_three_that_do_not(spec):
    bots = ["baseline", "heedless", "heedless", "heedless"]
    result = rulec.simulate(loaded(spec, "native"), 1000, 4, bots=bots, rotate=True, workers=1)
    assert result.bot_wins["baseline"] >= 350


@pytest.mark.slow
@pytest.mark.parametrize("spec", ["secret_missions", "neutral_army"])
def test_games_finish_with_any_number_of_players(spec):
    engine = loaded(spec, "native")
    for players in engine.RULES.player_counts:
        assert rulec.simulate(engine, 100, players, workers=1, check_invariants=True).unfinished <= 5
