"""`rulec diff` finds a position that each amendment changes, and tells it in a player's words."""

import re
from pathlib import Path

import pypdf
import pytest
from support import CASES, HOUSE_RULES, ROOT, house, marked_line, run, run_json, short, write

# A game that compiles and plays in a moment.
RAIDS = """
    variant "Raids"
    players 2..3

    map "Isles":
        continent North bonus 1:
            Ness borders Holm
            Holm borders Skerry
        continent South bonus 1:
            Skerry borders Stack
            Stack borders Voe
            Voe borders Ness

    state owner[Territory]: Player? = none
    state ships[Territory]: Count = 0
    called "the number of coins that {Player} has"
    state coins[Player]: Count = 0
    called "the plan of {p}"
    state plan[p: Player]: 0..3 = 0 seen by p

    rule holdings(p: Player) = {t in Territory if owner[t] == p}
    called "the greatest number of ships that may sail"
    rule most_sailing(source: Territory) = min(3, ships[source] - 1)
    rule wage(p: Player) = count(holdings(p))
    rule bots_liking(t: Territory) = ships[t]

    step set_up:
        for t in Territory:
            owner[t] = Seat[1 + position(t) % count(Seat)]
            ships[t] = 3

    step play_round:
        for p in Seat if holdings(p) != {}:
            turn(p)
        if round == 12:
            rank q by count(holdings(q))

    called "a turn"
    step turn(p: Player):
        pay_day(p)
        raiding(p)

    called "paying the crews"
    step pay_day(p: Player):
        coins[p] += wage(p)
        for t in holdings(p):
            ships[t] += 1

    called "raiding"
    phase raiding(p: Player):
        action raid(source in holdings(p), target in neighbours(source)):
            require hostile "You raid only others": owner[target] != p
            require manned "One ship stays at home": ships[source] > 1
            sea_fight(source, target)
            done
        action rest:
            done

    called "a sea fight"
    step sea_fight(source: Territory, target: Territory):
        ask owner[source] "How many ships do you send?" sent in 1..most_sailing(source)
        ships[source] -= sent
        if die(6) + sent > ships[target] + 2:
            owner[target] = owner[source]
            ships[target] = sent
            say "{owner[source]} takes {target}"

    strategy baseline:
        raiding.raid(source) = bots_liking(source)

    invariant "No isle is empty": all(ships[t] > 0 for t in Territory if owner[t] != none)

    show owner as colour
    show ships as pieces
    show coins
"""
AGAIN = "            if not drills_again(p):\n                done\n        action rest:"
DRILLING = """
    state drills[Player]: Count = 0
    step drilling(p: Player):
        drills[p] += 1
    before turn(p):
        drills[p] = 0
"""
CODE = re.compile(r"[a-z]_[a-z]|[\[\]{}=`]|\w\(|[a-z][A-Z]")


def on_raids(body):
    write("raids.risk", RAIDS)
    return write("rule.risk", house(body).replace("amends classic", "amends raids"))


def only_difference(*arguments):
    report = run_json("diff", *arguments)
    [difference] = report["differences"]
    assert report["no_difference"] == []
    assert not CODE.search(" ".join(difference[key] for key in ("position", "before", "after")))
    return difference


def holdings(difference):
    return {each["territory"]: (each["holder"], each["armies"]) for each in difference["territories"]}


def failures(spec):
    return run_json("test", spec)["failed"]


def test_a_limit_is_told_with_its_position_and_both_ranges(folder):
    found = only_difference(on_raids("adjust most_sailing(source) = min(it, 1)"))
    assert (found["file"], found["line"], found["is_as_base"]) == ("rule.risk", 3, True)
    source, (player, ships) = next(iter(holdings(found).items()))
    assert f"{source} with {ships} ships" in found["position"] and "a sea fight" in found["position"]
    assert found["before"] == f"{player} could send {'1 or 2' if ships == 3 else '1 to 3'} ships."
    assert found["after"] == f"{player} can send only 1 ship."


def test_values_are_told_as_they_are_called_and_follow_from_the_position(folder):
    found = only_difference(on_raids("adjust wage(p) = it + 10"))
    before, after = (int(re.fullmatch(r"\w+ has (\d+) coins?\.", found[key])[1]) for key in ("before", "after"))
    assert after == before + 10 and "paying the crews" in found["position"]


def test_a_refusal_is_quoted_and_the_position_says_what_is_as_in_a_new_game(folder):
    rule = """
        called "the number of maps that {Player} has"
        state maps[Player]: Count = 0
        restrict raiding.raid:
            require charted "You need a map": maps[p] > 0 or round > 1
    """
    found = only_difference(on_raids(rule))
    player, source, target = re.fullmatch(r"(\w+) could raid from (\w+) to (\w+)\.", found["before"]).groups()
    assert found["after"] == f"{player} cannot raid from {source} to {target}: “You need a map”."
    assert holdings(found)[source][0] == player != holdings(found)[target][0]
    assert "It is round 1." in found["position"] and f"{player} has no maps." in found["position"]


def test_a_position_says_how_few_territories_a_player_holds_if_that_matters(folder):
    found = only_difference(on_raids("after turn(p):\n    if count(holdings(p)) < 3:\n        coins[p] += 7"))
    assert re.search(r"holds (1 territory|2 territories) in all", found["position"])


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("remove raiding.raid", r"\w+ could raid from", r"\w+ cannot raid from"),
        ("waive raiding.raid.hostile", "could not raid .*“You raid only others”", "can raid"),
        ("replace plan[p] seen by Player", r"Only (\w+) could see the plan of \1\.", "Everyone can see"),
        ("replace coins = 4", "Red has no coins", "Red has 4 coins"),
        ("remove set_up", r"\w+ holds Ness", "Nobody holds Ness"),
        ("players 3", "They could play", "They cannot play: the game is for 3"),
        ("after play_round:\n    if round == 2:\n        win Red", "The game goes on", "won by Red"),
        ("before turn(p):\n    coins[p] = coins[p] // (round - round)", ".", "stops with a rule error at rule.risk:4"),
        (
            "extend raiding:\n    action build(t in holdings(p), amount in 2..2):\n        ships[t] += amount\n        done",
            "^There was no “build” move.$",
            r"can build 2 ships in (\w+)\. If so: \1 has \d+ ships\.",
        ),
        (
            'extend raiding:\n    action sail(t in holdings(p)):\n        say "{p} sails to {t}"\n        done',
            "^There was no “sail” move.$",
            "can sail to ",
        ),
    ],
)
def test_each_sort_of_amendment_is_told(folder, rule, before, after):
    [found] = run_json("diff", on_raids(rule))["differences"]
    assert re.search(before, found["before"]) and re.search(after, found["after"])


@pytest.mark.parametrize(
    ("condition", "edge"),
    [
        ("round < 4", "in round 3; in round 4"),
        ("round <= 4", "in round 4; in round 5"),
        ("round == 4", "in round 4; in round 3 or 5"),
        ("2 * round > 9", "in round 5; in round 4"),
        ("count(holdings(p)) < few", r"when \w+ holds 2 territories; with 3"),
        ("2 >= count(holdings(p))", r"when \w+ holds 2 territories; with 3"),
        ("count(holdings(p)) * 2 < count(Territory)", r"when \w+ holds 2 territories; with 3"),
        ("coins[p] < 30", r"when \w+ has 29 coins; with 30"),
        ("any(ships[t] < 20 for t in holdings(p)) or true", None),
        (
            "count(c in Continent if territories(c) <= holdings(p)) < 1",
            r"when \w+ holds no whole continents; with 1",
        ),
    ],
)
def test_a_comparison_with_a_number_is_shown_at_its_edge(folder, condition, edge):
    edges = only_difference(on_raids(f"rule few = 3\nadjust wage(p) = it + (2 if {condition} else 0)"))["edges"]
    assert re.fullmatch(rf"It makes a difference {edge}, nothing changes\." if edge else "", " ".join(edges))


def test_the_size_of_a_set_has_an_edge_although_it_is_given_a_name(folder):
    rule = """
        called "the isles that {Player} has raided"
        state raided[Player]: set of Territory = {}
        after sea_fight(source, target):
            raided[owner[source]] += {target}
        after pay_day(p):
            let so_far = count(raided[p])
            if so_far < 2:
                coins[p] += 9
    """
    [edge] = run_json("diff", on_raids(rule))["differences"][1]["edges"]
    assert re.search(r"when the isles that \w+ has raided number 1; with 2, nothing changes", edge)


@pytest.mark.parametrize(("condition", "last"), [("round < 4", 3), ("round <= 4", 4), ("4 > round", 3)])
def test_both_outcomes_are_told_where_both_sides_of_the_number_differ(folder, condition, last):
    [edge] = only_difference(on_raids(f"adjust wage(p) = it + (20 if {condition} else 10)"))["edges"]
    told = re.fullmatch(rf"In round {last}: \w+ has (\d+) coins\. In round {last + 1}: \w+ has (\d+) coins\.", edge)
    assert int(told[1]) == int(told[2]) + 10


def test_an_amendment_is_not_given_the_edge_of_another(folder):
    rule = "adjust wage(p) = it + (20 if round < 4 else 0)\nadjust wage(p) = it + 1"
    assert [len(each["edges"]) for each in run_json("diff", on_raids(rule))["differences"]] == [1, 0]


def test_the_edge_of_a_refusal_is_that_of_the_move_shown(folder):
    found = only_difference(on_raids('restrict raiding.raid:\n    require fleet "Too few": ships[source] >= 9'))
    source = re.search(r"raid from (\w+)", found["after"])[1]
    assert found["edges"] == [f"It makes a difference when {source} has 8 ships; with 9, nothing changes."]


def test_the_edge_of_a_territorys_pieces_is_printed(folder):
    report = run("diff", on_raids("adjust most_sailing(source) = 1 if ships[source] <= 12 else it")).stdout
    assert re.search(r"Edge:   It makes a difference when \w+ has 12 ships; with 13, nothing changes\.", report)


@pytest.mark.parametrize(
    ("limit", "told"), [("drills[p] < 2", "twice"), ("drills[p] <= 2", "3 times"), ("true", "20 times or more")]
)
def test_a_move_that_can_be_repeated_is_counted(folder, limit, told):
    game = RAIDS.replace("        action rest:", "        action drill:\n            drilling(p)\n" + AGAIN)
    write("raids.risk", game + "    rule drills_again(p: Player) = false\n" + DRILLING)
    spec = write("rule.risk", f'house rule "Drill"\namends raids\nadjust drills_again(p) = {limit}')
    assert re.fullmatch(rf"From here \w+ can drill {told}, where it was once\.", only_difference(spec)["edges"][-1])


def test_a_counter_is_played_on_to_what_it_withholds(folder):
    game = RAIDS.replace("        raiding(p)\n", "        raiding(p)\n        if lucky:\n            coins[p] += 50\n")
    game = game.replace("        pay_day(p)\n", "        lucky = false\n        pay_day(p)\n")
    write("raids.risk", game.replace("= sent\n            say", "= sent\n            lucky = true\n            say"))
    write("raids.risk", Path("raids.risk").read_text() + "state lucky: Bool = false\n")
    rule = (
        "state fights: Count = 0\nafter sea_fight(source, target):\n    fights += 1\n    lucky = lucky and fights > 9"
    )
    found = only_difference(write("rule.risk", f'house rule "Luck"\namends raids\n{rule}'))
    before, after = (int(re.search(r"has (\d+) coin", found[key])[1]) for key in ("before", "after"))
    assert before == after + 50 and "“Fights” is" in found["after"]


def test_a_silent_change_is_not_told_as_nothing(folder):
    rule = "replace set_up:\n    for t in Territory:\n        owner[t] = Red\n        ships[t] = 9"
    assert "Red holds" in only_difference(on_raids(rule))["after"]


def test_a_position_that_no_game_reached_is_set_out_and_said_to_be(folder):
    spec = on_raids("adjust most_sailing(source) = 4 if ships[source] >= 90 else it")
    found = only_difference(spec)
    assert found["is_arranged"] and next(iter(holdings(found).values()))[1] >= 90 and "1 to 4 ships" in found["after"]
    assert "I set it out" in " ".join(run("diff", spec).stdout.split())


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("adjust wage(p) = max(0, it)", "went the same way"),
        ("state luck: Count = 0\nadjust wage(p) = it + (5 if luck > 3 else 0)", "went the same way"),
        ("adjust bots_liking(t) = it + 1", "Play does not use the rule"),
    ],
)
def test_an_amendment_that_changes_nothing_is_named(folder, rule, reason):
    report = run_json("diff", on_raids(rule))
    [missing] = report["no_difference"]
    assert report["differences"] == [] and missing["line"] == 3 + rule.count("\n") and reason in missing["reason"]


def test_each_amendment_is_taken_out_by_itself(folder):
    spec = on_raids("adjust wage(p) = it * 0 + 100\nadjust wage(p) = it + 1")
    first, second = run_json("diff", spec)["differences"]
    gained = [int(re.search(r"\d+", second[key])[0]) for key in ("before", "after")]
    assert (first["line"], second["line"]) == (3, 4) and gained[0] >= 100 and gained[1] == gained[0] + 1
    assert not second["is_as_base"] and "Without it:" in run("diff", spec).stdout


@pytest.mark.parametrize(
    "rule",
    [
        "adjust most_sailing(source) = min(it, 1)",
        'restrict raiding.raid:\n    require rich "You are too poor": coins[p] > 4',
        "after sea_fight(source, target):\n    if die(6) > 3:\n        ships[target] += 2",
    ],
)
def test_a_written_example_passes_with_the_rule_and_fails_without(folder, rule):
    example = run("diff", on_raids(rule), "--examples").stdout
    assert example.count("example ") == 1 and not CODE.search(example.splitlines()[1])
    assert failures(on_raids(rule + "\n" + example)) == 0 and run("fmt", "--check", "rule.risk").exit_code == 0
    assert failures(on_raids(example.replace(" by rich", ""))) == 1


@pytest.mark.parametrize(
    ("rule", "title"),
    [
        ("adjust wage(p) = it + 1", "Trial"),
        ("adjust most_sailing(source) = min(it, 1)", "The greatest number of ships that may sail"),
        ("waive raiding.raid.hostile", "Without the rule that you raid only others"),
        ('restrict raiding.raid:\n    require rich "You are too poor": coins[p] > 4', "You are too poor"),
        ("extend raiding:\n    action beg:\n        coins[p] += 1\n        done", "The new move, beg"),
    ],
)
def test_a_written_example_has_a_title_in_words_and_a_position_that_could_be(folder, rule, title):
    heading, *lines = run("diff", on_raids(rule), "--examples").stdout.strip().splitlines()
    assert heading.startswith(f'example "{title}"')
    staging = [line for line in lines if re.match(r" +(\S+ = |for )", line)]
    named = set(re.findall("Red|Blue|Green", "".join(lines)))
    claims = [
        "all((ships[t] > 0) == (owner[t] != none) for t in Territory)",
        *(f"holdings({player}) != {{}}" for player in named),
    ]
    assert failures(on_raids("\n".join([heading, *staging, *(f"    expect {claim}" for claim in claims)]))) == 0


def test_a_line_is_untested_until_examples_pin_it_down(folder):
    rule = "adjust wage(p) = it + (2 if coins[p] > 5 else 0)\n"
    example = 'example "{0} coins":\n    coins[Red] = {0}\n    turn(Red)\n    expect coins[Red] == {1}\n'

    def changes(*examples):
        untested = run_json("diff", on_raids(rule + "".join(examples)))["untested"]
        assert all((each["file"], each["line"], each["text"]) == ("rule.risk", 3, rule.strip()) for each in untested)
        return {change for each in untested for change in each["changes"]}

    assert "it is left out" in changes()
    assert changes(example.format(6, 8)) == {"5 becomes 4", "`>` becomes `>=`", "0 becomes 1"}
    assert changes(example.format(6, 8), example.format(5, 5)) == set()


def test_the_handout_pictures_the_same_case_on_its_one_page(folder):
    spec = on_raids("adjust most_sailing(source) = min(it, 1)")
    found = only_difference(spec)
    for name in ("handout.md", "handout.pdf"):
        assert run("book", spec, "--changes", "-o", name).exit_code == 0
    text = Path("handout.md").read_text().replace("\\", "")
    assert all(found[key] in text for key in ("position", "before", "after"))
    [picture] = Path("handout_pictures").iterdir()
    assert all(
        name in picture.read_text() and f"{p} {n}" in picture.read_text() for name, (p, n) in holdings(found).items()
    )
    [page] = pypdf.PdfReader("handout.pdf").pages
    assert found["after"] in " ".join(page.extract_text().split())


def test_a_setting_on_a_variant_is_the_only_amendment(folder):
    write("raids.risk", RAIDS)
    spec = write("rich.risk", 'variant "Rich"\nextends raids\nrule tip = 1\nadjust wage(p) = it + tip')
    assert only_difference(spec)["line"] == 4
    assert only_difference(spec, "--set", "tip=5")["amendment"] == "tip=5"


def test_a_game_that_amends_nothing_and_rules_with_errors(folder):
    assert "This game amends nothing" in run("diff", write("raids.risk", RAIDS)).stdout
    result = run("diff", on_raids("adjust wages(p) = it"))
    assert result.exit_code == 1 and "rule.risk:3" in result.output


@pytest.mark.slow
def test_a_setting_on_another_map():
    found = only_difference("classic", "--set", "max_attack_dice=2", "--map", "forty_shires")
    assert (found["file"], found["amendment"]) == ("--set", "max_attack_dice=2") and "Brazil" not in holdings(found)
    assert found["before"].endswith("with 1 to 3 dice.") and found["after"].endswith("with 1 or 2 dice.")


@pytest.mark.slow
def test_a_shipped_file_counts_as_one_amendment_at_its_use_line(folder):
    text = house("use chained_fortify, neutrals  # here")
    report = run_json("diff", write("rule.risk", text))
    assert [(x["file"], x["line"], x["amendment"]) for x in report["differences"]] == [
        ("rule.risk", marked_line(text), "use chained_fortify")
    ]
    assert report["no_difference"] == report["untested"] == []


@pytest.mark.slow
def test_the_report_in_the_manual_is_the_one_that_is_printed(folder):
    page = (ROOT / "docs/diff.md").read_text(encoding="utf-8")
    spec, report, example = re.findall(r"```(?:risk|text)\n(.*?)```", page, re.S)
    assert run("diff", write("narrow_front.risk", spec)).stdout == report
    first_amendment = write("first.risk", spec.rpartition("\n\n")[0])  # the search for the second is long, and in vain
    assert run("diff", first_amendment, "--examples").stdout == f"\n{example}"


@pytest.mark.slow
def test_the_case_in_the_tutorial_is_one_that_is_printed(folder):
    page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    spec, case = re.search(r'```risk\n(house rule "No second try".*?)```.*?```text\n(.*?)```', page, re.S).groups()
    assert case in run("diff", write("no_second_try.risk", spec)).stdout


ONE_OF_EACH_KIND = {
    "airlift": "a new action",
    "awkward_names": "names that are words of other languages, and chance in a hook",
    "barbarians": "a side that nobody plays, and a hook on the round",
    "blizzards": "a hook on the set-up",
    "capitals": "secrets, and another way to win",
    "commander": "a new question, and state that is played on",
    "defender_sees_roll": "the same things in another order",
    "eight_players": "more seats",
    "fixed_sets": "cards",
    "no_sets": "removals",
    "resigning": "moves out of turn",
    "secret_missions": "a shipped library",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", ONE_OF_EACH_KIND)
@pytest.mark.thorough
def test_each_kind_of_house_rule_has_a_difference_in_plain_words(folder, name):
    [spec] = (each for each in (*HOUSE_RULES, *CASES) if short(each) == name)
    differences = run_json("diff", spec)["differences"]
    assert differences
    for each in differences:
        assert each["before"] != each["after"] and Path(each["file"]).stem == short(spec)
        assert not CODE.search(" ".join(each[key] for key in ("position", "before", "after")))
    path = Path(spec) if spec in CASES else ROOT / f"specs/house/{spec}.risk"
    examples = [each["example"] for each in differences if each["example"]]
    assert failures(write("copy.risk", "\n\n".join([path.read_text(encoding="utf-8"), *examples]) + "\n")) == 0
