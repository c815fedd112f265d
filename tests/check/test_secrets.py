"""What a player is not told does not show in their view either."""

from textwrap import indent

import pytest
from support import compile_text, faults, findings, house_files, load, marks_in, run, variant

OF_A_BATTLE = ("attackers_roll", "defenders_roll", "attacking_dice", "defending_dice", "conquered", "attacking_units")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "weighted_units"])
@pytest.mark.thorough
def test_under_fog_a_player_who_is_told_nothing_sees_nothing_of_a_battle(name):
    game = load(name, "python", "fog_of_war", "dealt_territories").Game(6, seed=1, max_rounds=2)

    def seen_by(player):
        view = game.view(player)
        return [view.get(key) for key in OF_A_BATTLE]

    unseen = seen = 0
    while not game.over:
        before = {player: (len(game.events(player)), seen_by(player)) for player in game.players}
        game.apply(game.suggest())
        told = {player: game.events(player, since) for player, (since, _) in before.items()}
        if any("rolls" in event for events in told.values() for event in events) and not game.over:
            for player, (_, then) in before.items():
                if told[player]:
                    seen += bool(seen_by(player)[0])
                else:
                    unseen += 1
                    assert seen_by(player) == then == [None] * len(OF_A_BATTLE)
    assert seen > 20 and unseen > 20


ECHOES = {
    "a private roll kept in public": """
        state omen: Count = 0
        before turn(p):
            omen = die(6)  # secret-leak
            say to p "Your omen is {omen}"
        """,
    "a private choice kept in public": """
        state aim[p: Player]: Territory = Peru
        adjust territory_income(p) = it + (1 if owner[aim[p]] == p else 0)
        before turn(p):
            ask p "Where?" t in Territory
            aim[p] = t  # secret-leak
            say to p "You eye {t}"
        """,
    "a private roll kept in public by another step": """
        state luck: Count = 0
        step note(n: Count):
            luck += n  # secret-leak
        after turn(p):
            let d = die(6)
            say to p "You roll {d}"
            note(d)
        show luck
        """,
    "the words of an option, and a message under `else`": """
        after turn(p):
            ask p "Whose?" rival in Seat as "{rival}, who has {hand[rival]}"  # secret-leak
            if round == 1:
                say "{p} looks at {rival}"
            else:
                say "{p} sees {hand[rival]}"  # secret-leak
        """,
    "a hand copied into public state": """
        state seen: set of Card = {}
        after turn(p):
            seen = hand[p]  # secret-leak
        show seen
        """,
    "a hand laid on the table, one revealed, and one counted": """
        state laid: set of Card = {}
        state shown: set of Card = {}
        state size: Count = 0
        after turn(p):
            size = count(hand[p])
            shown = revealed(hand[p])
        before attacking(p):
            laid = hand[p]
            discards += hand[p]
            hand[p] = {}
        show laid
        show shown
        show size
        """,
    "dice and places that a fog hides": """
        use fog_of_war
        state best: Count = 0
        state hit: set of Territory = {}
        after clash(source, target):
            best = sum(attackers_roll)  # secret-leak
        after battle(source, target):
            hit += {target}  # secret-leak
        show best
        show hit
        """,
    "a roll that is told to all as well": """
        state omen: Count = 0
        before turn(p):
            omen = die(6)
            say to p "Your omen is {omen}"
            say "{p} has the omen {omen}"
        """,
    "a roll that is told to all, in a game with a side": """
        side Wolves
        state omen: Count = 0
        before turn(p):
            omen = die(6)
            say "The omen is {omen}"
        """,
    "a private roll kept in private": """
        state omen[p: Player]: Count = 0 seen by p
        before turn(p):
            omen[p] = die(6)
            say to p "Your omen is {omen[p]}"
        """,
}


@pytest.mark.parametrize("name", ECHOES)
def test_public_state_that_repeats_a_private_event_is_found(folder, name):
    [file] = house_files(ECHOES[name])
    assert {(found["code"], found["file"], found["line"]) for found in faults(file)} == marks_in([file])


def test_a_hidden_value_is_left_out_of_a_view_or_is_none(folder):
    body = "state a: Count = 1 seen by Red\nstate b: Count = 2\nreplace b seen by Red, else none"
    game = load("classic", "python", *house_files([body.rpartition("\n")[0], "use rule_1\n" + body.rpartition("\n")[2]])).Game(2, 1)  # fmt: skip
    assert [{key: view[key] for key in "ab" if key in view} for view in map(game.view, game.players)] == [
        {"a": 1, "b": 2},
        {"b": None},
    ]


def test_an_amendment_that_may_miss_its_target_is_left_out_only_then(folder):
    allow = 'allow missing-target "Not in every game"\n'
    [file] = house_files(f"{allow}replace no_such_rule = 1\n{allow}replace starting_armies = 77")
    assert findings(file) == []
    assert load(file).Game(2, 1).view()["reserve"]["Blue"] == 77


@pytest.mark.parametrize("order", [1, -1])
def test_fog_hides_the_commander_whichever_comes_first(order):
    game = load("classic", "python", *["fog_of_war", "commander", "dealt_territories"][::order]).Game(3, 1)
    while game.round == 0:
        game.apply(game.suggest())
    assert [game.view(player)["commander_spent"] for player in game.players] == [False, None, None]


SALUTE = 'ask p "Salute?" salutes in Bool if has_it or not salutes'
OFFER = f"step offer(p: Player, has_it: Bool):\n    {SALUTE}\n"
ROADS = {
    "a name": ("", f"let has_it = held[p]\n{SALUTE}"),
    "a step": (OFFER, "offer(p, held[p])"),
    "two steps": (f"{OFFER}step relay(p: Player, it_is: Bool):\n    offer(p, it_is)\n", "relay(p, held[p])"),
    "a hook": (f"step offer(p: Player, has_it: Bool):\n    return\nafter offer(p, has_it):\n    {SALUTE}\n", "offer(p, held[p])"),
    "a phase": (f"phase offering(p: Player, has_it: Bool):\n    action go:\n        {SALUTE}\n        done\n", "offering(p, held[p])"),
    "a rule": (f"{OFFER}rule holds(p: Player) = held[p]\n", "offer(p, holds(p))"),
    "a branch that sets a name": ("", f"let has_it = false\nif held[p]:\n    has_it = true\n{SALUTE}"),
    "a branch that picks an argument": (OFFER, "if held[p]:\n    offer(p, true)\nelse:\n    offer(p, false)"),
    "a branch that picks the question": ("", 'if held[p]:\n    ask p "Salute?" salutes in Bool\nelse:\n    ask p "Salute?" salutes in {false}'),
    "a loop's condition": ("", f"let has_it = false\nfor q in Seat if q == p and held[q]:\n    has_it = true\n{SALUTE}"),
    "an earlier pass of a loop": ("", f"let has_it = true\nrepeat 2:\n    {SALUTE}\n    has_it = held[p]"),
}  # fmt: skip


def saluting(road, secret=" seen by p"):
    declarations, lines = ROADS[road]
    state = f"state held[p: Player]: Bool = p == Red{secret}\n"
    return variant(
        f"{state}{declarations}step play_round:\n    for p in Seat:\n{indent(lines, ' ' * 8)}\n    win Red\n"
    )


def asked_in(game):
    asked = []
    while not game.over:
        asked += [game.decision.player] * (game.decision.prompt == "Salute?")
        game.apply(game.legal_moves()[0])
    return asked


@pytest.mark.parametrize("road", ROADS)
def test_everyone_is_asked_a_question_that_turns_on_a_secret_however_it_got_there(engine_name, road):
    asked = asked_in(compile_text(saluting(road), engine_name).Game(2, 1))
    assert asked.count("Red") == asked.count("Blue") > 0


@pytest.mark.parametrize("road", ROADS)
def test_a_question_with_one_answer_is_skipped_if_it_turns_on_no_secret(road):
    asked = asked_in(compile_text(saluting(road, secret="")).Game(2, 1))
    assert asked.count("Red") == asked.count("Blue") + 1


def test_fog_hides_the_trenches_and_the_table_shows_the_rest(folder):
    rules = ["--with=trench_warfare", "--with=fog_of_war", "--with=dealt_territories"]
    assert findings("classic", *rules) == []
    assert "Round 2" in run("play", "classic", *rules, "--as", "blue", "--seed", 1, typed="auto round\n" * 3).stdout
