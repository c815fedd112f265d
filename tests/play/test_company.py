"""The people at a table: what their bots do for them, the clock, resigning and messages."""

import json
from functools import partial

import pytest
from support import house, variant, write

from rulec.irbuild import loading
from rulec.play.match import Match
from rulec.play.messaging import messages_for, send_message
from rulec.play.resigning import resign, rules_offer_resigning
from rulec.play.saved_games import new_match, record_in
from rulec.play.seats import Seat
from rulec.play.table_rules import table_rules_of
from rulec.play.timekeeping import keep_time, wind_clock
from rulec.play.web.company import company
from rulec.runtime.errors import IllegalMove, SaveError

DEFAULTS = ["routine_set_up", "routine_defence"]
# Red acts, and is then attacked by wolves. Blue may hold a charm.
WOLVES = variant(
    """
    state charm[p: Player]: Bool = false seen by p
    state keeper[Territory]: Player = Red
    state gold[Player]: Count = 3
    state posts: Count = 0

    map "Two":
        North borders South
        South

    step set_up:
        while posts < 3:
            ask Red "Where is a post?" post in Territory
            posts += 1
        ask Red "Where is your home?" home in Territory

    phase acting(p: Player):
        action rest:
            say "{p} rests"
        action call_wolves:
            wolves(first(Territory))
        action curse(q in Seat):
            ask q "Do you use a charm?" used in Bool if not used or charm[q]
            say to q "A charm is used: {used}"
        action bless:
            charm[Blue] = true
        action stop:
            done

    step wolves(t: Territory):
        ask keeper[t] "How many dice?" guards in 1..2
        let guards_roll = roll(guards, 6)
        say "The guards roll {guards_roll}"
        ask keeper[t] "How many hired dice?" hired in 0..gold[keeper[t]]
        let hirelings_roll = roll(hired, 6)
        say "The hirelings roll {hirelings_roll}"

    step play_round:
        for p in Seat:
            acting(p)
    """,
    players="2..3",
)
# Only Red knows whether there is a coin to spend.
ERRANDS = variant(
    """
    state coins[p: Player]: Count = 0 seen by p
    state steps: Count = 0

    prompt "Buying"
    phase buying(p: Player):
        action spend:
            require paid "You have no coin": coins[p] > 0
            coins[p] -= 1
        action finish:
            done

    prompt "Marching"
    phase marching(p: Player):
        action march:
            require fresh "You have marched": steps < round + coins[p]
            steps += 1
        action finish:
            done

    step play_round:
        coins[Red] = 1
        buying(Red)
        marching(Red)
        let weather = die(6)
        say "The weather is {weather}"
        buying(Red)
    """
)


@pytest.fixture(scope="module")
def wolves(tmp_path_factory):
    return table_rules_of(loading.load(write(tmp_path_factory.mktemp("rules") / "wolves.risk", WOLVES), [], [], None))


def seated(table_rules, folder, people, chores=DEFAULTS, **table):
    seats = [Seat(table_rules.engine.default_strategy, kind == "P", list(chores)) for kind in people]
    match = new_match(table_rules, seats, 1, folder, table=table)
    match.play_on()
    return match


def begun(wolves, folder, people, **table):
    match = seated(wolves, folder, people, **table)
    match.move("Red", ["North"])
    return match


def prompt(match):
    return match.game.stage(()).decision.prompt


def reopened(match):
    return Match.resumed(record_in(match.path), match.path)


def test_by_default_a_bot_does_what_is_repeated_or_free_and_the_person_does_the_rest(wolves, folder):
    match = seated(wolves, folder, "Pb")
    assert prompt(match) == "Where is your home?"
    match.move("Red", ["North"])
    match.move("Red", ["call_wolves"])
    assert prompt(match) == "How many hired dice?"
    assert prompt(seated(wolves, folder, "Pb", [])) == "Where is a post?"
    assert seated(wolves, folder, "Pb", ["set_up"]).game.round == 1


@pytest.mark.slow
@pytest.mark.parametrize(("chores", "asked"), [([], "dice"), (DEFAULTS, "defending unit"), (["defence"], None)])
def test_which_units_defend_is_a_real_choice_even_against_raiders_in_ones_own_turn(folder, chores, asked):
    raids = """house rule "Raids"
amends weighted_units
use forces
side Pirates
after reinforcing.place:
    raid(Pirates, 1, target)
"""
    table_rules = table_rules_of(loading.load("weighted_units", [write("raids.risk", raids)], [], None))
    match = seated(table_rules, folder, "Pbb", ["set_up", *chores])
    land = max(match.game.stage(["place"]).options, key=match.game.view("Red")["armies"].get)
    match.move("Red", ["place", land, max(match.game.stage(["place", land]).options)])
    assert asked in prompt(match) if asked else match.game.question.actions


def test_alone_among_bots_a_question_with_one_answer_is_not_put_and_the_move_can_be_undone(wolves, folder):
    match = begun(wolves, folder, "Pb")
    before = list(match.moves)
    match.move("Red", ["curse", "Red"])
    assert match.game.question.actions and match.moves[-2:] == [["curse", "Red"], [False]]
    assert reopened(match).moves == match.moves
    match.undo("Red")
    assert match.moves == before


@pytest.mark.parametrize(("people", "asked"), [("Pb", "Marching"), ("PP", "Buying")])
def test_a_lone_action_costs_no_click_unless_that_would_cost_a_secret_or_an_undo(folder, people, asked):
    match = seated(table_rules_of(loading.load(write("errands.risk", ERRANDS), [], [], None)), folder, people)
    match.move("Red", ["spend"])
    assert prompt(match) == asked
    match.undo("Red")
    assert match.moves == []
    if people == "Pb":
        match.move("Red", ["spend"])
        match.move("Red", ["march"])
        assert prompt(match) == "Marching" and match.can_undo("Red")  # to finish is to roll
        match.move("Red", ["finish"])
        assert (match.game.round, prompt(match)) == (1, "Buying")  # and now to finish is to end the round
        assert reopened(match).moves == match.moves


def test_among_people_a_player_with_no_choice_looks_like_one_who_has(wolves, folder):
    seen, pauses = [], []
    for first in ("rest", "bless"):
        match = begun(wolves, folder, "PP")
        match.move("Red", [first])
        match.move("Red", ["curse", "Blue"])
        seen.append([match.game.waiting, match.waits_for_bot, company(match, "Red")])
        pauses.append(company(match, "Blue")["company"]["pause"])
    assert seen[0] == seen[1] and seen[0][0] == ["Blue"]
    assert [pause["answer"] for pause in pauses] == [[False], None] and all(pause["seconds"] >= 2.5 for pause in pauses)


def test_a_bot_stands_in_once_the_time_is_up_but_never_for_the_last_person(wolves, folder):
    match = reopened(begun(wolves, folder, "PP", clock=10))
    for now in (100, 104, 108):
        keep_time(match, now)
    assert [company(match, name)["company"]["clock"]["left"] for name in ("Red", "Blue")] == [10, None]
    wind_clock(match, "Red")
    for now in (112, 116, 9999):  # nobody looked in the gap
        keep_time(match, now)
    assert match.is_waiting_for("Red")
    keep_time(match, 10_000)
    match.play_on()
    assert [person["away"] for person in company(match, "Blue")["company"]["people"]] == [True, False]
    for now in range(10_000, 10_100):
        keep_time(match, now)
    assert match.is_waiting_for("Blue")
    match.take_back("Red")
    match.move("Blue", ["stop"])
    assert match.is_waiting_for("Red")


def test_resigning_is_for_good_and_everyone_is_told(wolves, folder):
    match = begun(wolves, folder, "PP")
    assert company(match, "Red")["company"]["can_resign"]
    resign(match, "Red")
    match = reopened(match)
    assert match.waits_for_bot and company(match, "Blue")["company"]["people"][0]["resigned"] == 1
    for attempt in (match.take_back, partial(resign, match), lambda player: match.leave_to_bot(player, [])):
        with pytest.raises(IllegalMove, match="You have resigned"):
            attempt("Red")


@pytest.mark.slow
def test_the_rules_own_move_is_the_way_to_resign_whatever_it_is_called(folder):
    text = house("""
        state gone: set of Player = {}
        state waves: Count = 0
        adjust is_unattended(p) = it or p in gone
        phase anything(p: Player) at any time:
            action wave:
                waves += 1
            action abdicate:
                require first "Only Red may": p == Red
                gone += {p}
        """)
    match = seated(table_rules_of(loading.load("classic", [write("own.risk", text)], [], None)), folder, "PP")
    assert [rules_offer_resigning(match, name) for name in ("Red", "Blue")] == [True, False]


def test_a_message_reaches_only_those_it_is_for_and_is_saved(wolves, folder):
    match = begun(wolves, folder, "PPP")
    send_message(match, "Red", None, " Hello,\n all \x1b")
    before = company(match, "Green")
    send_message(match, "Red", "Blue", "a plot")
    assert company(match, "Green") == before and "a plot" not in match.text() and "Hello" in match.text()
    heard = {name: [each.text for each in messages_for(reopened(match), name)] for name in match.seats}
    assert heard == {"Red": ["Hello, all ?", "a plot"], "Blue": ["Hello, all ?", "a plot"], "Green": ["Hello, all ?"]}
    assert company(match, "Blue")["secrets"]  # so one screen is covered


@pytest.mark.parametrize(
    "change",
    [
        lambda match: send_message(match, "Red", None, "Hello"),
        lambda match: resign(match, "Red"),
        lambda match: match.leave_to_bot("Red", ["everything"]),
        lambda match: match.move("Red", ["stop"]),
    ],
    ids=["message", "resigning", "chore", "move"],
)
def test_a_change_that_cannot_be_saved_is_taken_back(wolves, folder, change):
    match = begun(wolves, folder, "PP")
    match.move("Red", ["rest"])
    before = match.text(with_tokens=True), match.stamp
    reopened(match).save()  # as another program would
    with pytest.raises(OSError, match="Another program"):
        change(match)
    assert (match.text(with_tokens=True), match.stamp) == before and match.can_undo("Red")


def test_messages_are_bounded_and_bots_get_none(wolves, folder):
    match = begun(wolves, folder, "PPb")
    for to, text in ((None, " "), (None, "x" * 501), ("Green", "hi"), ("Red", "hi"), ("Nobody", "hi")):
        with pytest.raises(ValueError, match="essage"):
            send_message(match, "Red", to, text)
    match.path = None
    send_message(match, "Red", None, "kept")
    for number in range(205):
        send_message(match, "Red", "Blue", str(number))
    assert [each.text for each in messages_for(match, "Blue")] == ["kept", *map(str, range(5, 205))]


@pytest.mark.parametrize("damage", [{"clock": "soon"}, {"clock": 0}, {"messages": {}}, {"messages": [3]}, {"messages": [{"sender": "Red"}]}])  # fmt: skip
def test_a_damaged_clock_or_message_is_reported(wolves, folder, damage):
    match = begun(wolves, folder, "PP")
    saved = json.loads(match.path.read_text())
    match.path.write_text(json.dumps(saved | {"table": saved["table"] | damage}))
    with pytest.raises(SaveError, match="damaged"):
        reopened(match)
