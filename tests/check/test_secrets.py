"""What a player is not told does not show in their view either."""

import pytest
from support import findings, house_files, load, marks_in

OF_A_BATTLE = ("attackers_roll", "defenders_roll", "attacking_dice", "defending_dice", "conquered", "attacking_units")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "weighted_units"])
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
    "a roll that is told to all as well": """
        state omen: Count = 0
        before turn(p):
            omen = die(6)
            say to p "Your omen is {omen}"
            say "{p} has the omen {omen}"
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
    assert {(found["code"], found["file"], found["line"]) for found in findings(file)} == marks_in([file])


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
