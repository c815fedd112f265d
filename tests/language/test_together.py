"""Choosing together: any order of answers gives the same game, and nothing gets out early."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import compiled, loaded, variant

import rulec

BIDDING = variant(
    """
    state coins[Player]: Count = 5
    state bid[p: Player]: Count = 0 seen by p
    state pot: Count = 0
    state bold: set of Player = {}
    state tips: list of Player = []

    step play_round:
        together for p in Seat:
            ask p "How much?" offer in 0..coins[p]
            bid[p] = offer
            pot += offer
            coins[p] -= offer
            say "{p} has bid {offer}"
            if offer > 2:
                bold += {p}
                ask p "Whom do you tip?" tip in Seat
                tips += [tip]
        if round == 2:
            rank q by revealed(bid[q])
    """,
    "3",
)
ANSWERS = {"Red": [3, "Green"], "Blue": [1], "Green": [4, "Blue"]}


def answer(game, player):
    for each in ANSWERS[player]:
        game.apply(each, player=player)


def seen_by(game, player):
    decision = game.decision_of(player)
    return game.view(player), game.events(player), game.legal_moves(player), decision and decision.prompt


@pytest.mark.parametrize("order", ["Red Blue Green", "Green Red Blue", "Blue Green Red"])
def test_what_players_add_up_is_the_same_in_any_order(any_engine, order):
    game = compiled(BIDDING, any_engine).Game(3, 1)
    for at, player in enumerate(order.split()):
        assert set(game.waiting) == set(order.split()[at:])
        answer(game, player)
    view = game.view()
    assert (view["round"], view["pot"], view["bold"], view["tips"]) == (2, 8, ["Red", "Green"], ["Green", "Blue"])
    assert view["coins"] == {"Red": 2, "Blue": 4, "Green": 1}
    assert game.events() == ["Red has bid 3", "Blue has bid 1", "Green has bid 4"]


def test_a_player_sees_only_their_own_part_until_all_are_done(any_engine):
    game = compiled(BIDDING, any_engine).Game(3, 1)
    before = [seen_by(game, "Red"), game.view(), game.events()]
    answer(game, "Green")
    assert [seen_by(game, "Red"), game.view(), game.events()] == before
    assert (game.view("Green")["pot"], game.events("Green")) == (4, ["Green has bid 4"])
    with pytest.raises(rulec.IllegalMove, match="waiting for Red and Blue"):
        game.apply(1, player="Green")
    answer(game, "Red")
    answer(game, "Blue")
    assert sorted(game.events("Green")) == ["Blue has bid 1", "Green has bid 4", "Red has bid 3"]


def test_a_program_that_knows_one_player_at_a_time_is_asked_in_seat_order(any_engine):
    game = compiled(BIDDING, any_engine).Game(3, 1)
    asked = []
    while not game.over:
        asked.append(game.decision.player)
        game.apply(1 if game.decision.player == "Blue" else 0)
    assert (asked, game.winners) == (["Red", "Blue", "Green"] * 2, ["Blue"])


def test_a_save_and_a_copy_keep_the_parts_that_are_under_way(any_engine):
    engine = compiled(BIDDING, any_engine)
    game = engine.Game(3, 1)
    answer(game, "Blue")
    game.apply(4, player="Green")
    for other in (engine.Game.load(game.save()), compiled(BIDDING).Game.load(game.save()), game.copy()):
        assert (other.waiting, other.decision_of("Green").prompt) == (["Red", "Green"], "Whom do you tip?")
        other.apply("Blue", player="Green")
        answer(other, "Red")
        assert other.view()["pot"] == 8
    assert game.waiting == ["Red", "Green"]


@pytest.mark.parametrize(
    ("line", "cause"), [("last = offer", "last"), ('ask Red "And you?" reply in Bool', "Red")], ids=["write", "ask"]
)
def test_parts_that_interfere_are_a_rule_error(any_engine, line, cause):
    text = variant(
        f"""
        state last: Count = 0
        step play_round:
            together for p in Seat:
                ask p "How much?" offer in 1..2
                {line}
            win Red
        """
    )
    game = compiled(text, any_engine).Game(2, 1)
    with pytest.raises(rulec.RuleError, match=cause) as raised:
        game.apply(2, player="Blue")
        game.apply(1, player="Red")
    assert (raised.value.code, raised.value.line) == ("not-independent", 7)


def sealed_orders_at(engine, seed):
    game = loaded("sealed_orders", engine).Game(3, seed)
    while game.round <= seed % 4:
        game.apply(game.suggest())
    return game


def scribble(game, player, random):
    """Makes one random stage of an order."""
    game.apply(random.choice(game.legal_moves(player)), player=player)


@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
@pytest.mark.parametrize("engine", ["python", "native"])
def test_whatever_one_player_orders_the_others_see_the_same_until_the_orders_are_opened(engine, seed):
    game, random = sealed_orders_at(engine, seed), Random(seed)
    writer = random.choice(game.waiting)
    others = [player for player in game.waiting if player != writer]

    def theirs():
        advice = [game.copy().suggest(player=player) for player in others]
        return [seen_by(game, player) for player in others], game.view(), game.events(), advice

    before = theirs()
    while writer in game.waiting:
        scribble(game, writer, random)
        assert theirs() == before


@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
@pytest.mark.parametrize("engine", ["python", "native"])
def test_orders_written_in_any_interleaving_give_the_same_round(engine, seed):
    outcomes = []
    for shuffler in (Random(1), Random(2)):
        game = sealed_orders_at(engine, seed)
        round_, pens = game.round, {player: Random(f"{seed}{player}") for player in game.players}
        while game.round == round_ and not game.over:
            player = shuffler.choice(game.waiting)
            scribble(game, player, pens[player])
        outcomes.append((game.save(), game.events()))
    assert outcomes[0] == outcomes[1]


def test_following_the_bot_in_any_order_plays_the_simulations_game(engine_name):
    engine, random = loaded("sealed_orders", engine_name), Random(0)
    game = engine.Game(3, 4)
    while not game.over:
        player = random.choice(game.waiting)
        game.apply(game.suggest(player=player), player=player)
    result = rulec.simulate(engine, 1, 3, seed=4)
    assert (result.wins[game.players.index(game.winners[0])], result.mean_rounds) == (1, game.round)
