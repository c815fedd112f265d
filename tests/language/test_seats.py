"""Moves out of turn, and one person with several seats."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import compiled, loaded, play_out, variant

import rulec

HECKLING = variant(
    """
    state heckles[Player]: Count = 0
    state gone: set of Player = {}
    state total: Count = 0
    rule is_unattended(p: Player) = p in gone

    phase heckling(p: Player) at any time:
        action heckle(target in Seat - {p}):
            require fresh "You have no voice left": heckles[p] < 2
            heckles[p] += 1
            say "{p} heckles {target}"
        action leave:
            gone += {p}
        action concede:
            win Seat - {p}

    step play_round:
        for p in Seat:
            ask p "How many?" amount in 1..3
            total += amount
        together for p in Seat:
            ask p "And now?" more in 0..3 - heckles[p]
            total += 10 * more

    strategy baseline:
        amount = most
        more = most
    """
)
SHARING = variant(
    """
    rule own_seats(p: Player) = {Red, Green} if p in {Red, Green} else {p}
    state luck[p: Player]: Count = position(p) seen by p
    step play_round:
        say to Green "Psst"
        ask Blue "Who wins?" winner in Seat
        rank q by q == winner, position(q)
    """,
    "3",
)


def test_a_move_out_of_turn_leaves_the_question_waiting(any_engine):
    engine = compiled(HECKLING, any_engine)
    game = engine.Game(2, 1)
    assert (game.interruptions("Blue"), game.interruptions("Blue", "heckle")) == (
        ["heckle", "leave", "concede"],
        ["Red"],
    )
    for _ in range(2):
        game.interrupt("Blue", "heckle", "Red")
    assert (game.waiting, game.events()) == (["Red"], ["Blue heckles Red"] * 2)
    with pytest.raises(rulec.IllegalMove, match="no voice left"):
        game.interrupt("Blue", "heckle", "Red")
    for other in (game, engine.Game.load(game.save()), game.copy()):
        assert other.view()["heckles"] == {"Red": 0, "Blue": 2}
        assert other.interruptions("Blue") == ["leave", "concede"]


def test_a_move_out_of_turn_can_end_the_game(any_engine):
    engine = compiled(HECKLING, any_engine)
    game = engine.Game(2, 1)
    game.interrupt("Blue", "concede")
    assert (game.over, game.winners, game.waiting, game.interruptions("Red")) == (True, ["Red"], [], [])
    assert engine.Game.load(game.save()).ranking == [["Red"], ["Blue"]]


def test_a_sealed_answer_stands_unless_a_move_out_of_turn_makes_it_illegal(any_engine):
    game = compiled(HECKLING, any_engine).Game(2, 1)
    game.apply(1)
    game.apply(1)
    game.apply(2, player="Red")
    game.interrupt("Red", "heckle", "Blue")
    assert game.waiting == ["Blue"]
    game.interrupt("Red", "heckle", "Blue")
    assert (game.waiting, game.legal_moves("Red")) == (["Red", "Blue"], [0, 1])


def test_the_bot_answers_for_a_player_who_has_left(any_engine):
    game = compiled(HECKLING, any_engine).Game(2, 1)
    game.interrupt("Red", "leave")
    assert (game.waiting, game.view()["total"]) == (["Blue"], 3)
    game.apply(1)
    assert game.waiting == ["Blue"]
    game.apply(0)
    assert (game.round, game.view()["total"]) == (2, 3 + 1 + 30 + 3)


@pytest.mark.slow
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32))
@pytest.mark.parametrize("base", [("classic", "retreat", "commander"), ("official", "turn_auction", "barbarians")])
@pytest.mark.thorough
def test_a_player_can_resign_at_any_moment_and_the_game_goes_on_without_them(base, seed):
    engine, random = loaded(base[0], "native", "dealt_territories", "resigning", *base[1:]), Random(seed)
    game = engine.Game(3, seed)
    while game.round < 1:
        game.apply(game.suggest())
    for _ in range(random.randrange(150)):
        game.apply(game.suggest())
    quitter = random.choice([player for player in game.players if game.interruptions(player)])
    game.interrupt(quitter, "resign")
    twin = engine.Game.load(game.save())
    while not game.over:
        assert quitter not in game.waiting
        game.apply(game.suggest())
    assert quitter not in game.winners
    assert play_out(twin).ranking == game.ranking


@pytest.mark.parametrize(("winner", "ranking"), [("Red", [["Red", "Green"], ["Blue"]]), ("Blue", [["Blue"], ["Green"], ["Red"]])])  # fmt: skip
def test_a_persons_seats_share_their_secrets_and_their_win(any_engine, winner, ranking):
    game = compiled(SHARING, any_engine).Game(3, 1)
    assert [game.own_seats(player) for player in game.players] == [["Red", "Green"], ["Blue"], ["Red", "Green"]]
    assert (game.view("Red")["luck"], game.view("Blue")["luck"]) == ({"Red": 1, "Green": 3}, {"Blue": 2})
    assert (game.events("Red"), game.events("Blue")) == (["Psst"], [])
    game.apply(winner)
    assert game.ranking == ranking


def test_bots_with_two_colours_never_attack_their_own_and_win_with_both():
    game = loaded("two_colours").Game(4, 3)
    while not game.over:
        move = game.suggest()
        if move[0] == "attack":
            assert game.view()["owner"][move[2]] not in game.own_seats(game.decision.player)
        game.apply(move)
    assert game.winners in (["Red", "Green"], ["Blue", "Yellow"])
    assert set(game.view("Red")["hand"]) == {"Red", "Green"}
