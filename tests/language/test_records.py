"""Records, long lists, and sorting by a key."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import compiled, variant

import rulec

CARDS = variant(
    """
    kind Suit: cups, swords
    record Card(suit: Suit, worth: -3..9, holder: Player?, shown: Bool) "{worth} of {suit}"
    record Pair(low: 0..3, high: 0..3)
    state hand: list of Card = [Card(cups, -3, none, false), Card(swords, 9, Blue, true)]
    state played: Card? = none
    state pair: Pair = Pair(1, 2)

    step play_round:
        ask Red "Which card?" card in hand
        hand -= [card]
        played = card
        say "Red plays {card}, beside {pair}"
        ask Red "How much more?" more in 0..20
        hand[1].worth += more
        pair.low = 3
        ask Red "Done?" sure in Bool
        win Red

    strategy baseline:
        card = card.worth
    """
)
LOW = {"suit": "cups", "worth": -3, "holder": None, "shown": False}
HIGH = {"suit": "swords", "worth": 9, "holder": "Blue", "shown": True}

SORTING = variant(
    """
    record Item(first: -2..2, second: -2..2, nth: 0..1000)
    state items: list of Item = []
    state up: list of Item = []
    state down: list of Item = []
    state seats: list of Player = []
    phase filling(p: Player):
        action add(first in -2..2, second in -2..2):
            items += [Item(first, second, count(items))]
        action sort:
            up = ascending(x in items by x.first, -x.second)
            down = descending(x in items if x.second != 0 by x.first > 0)
            seats = descending(q in Seat by position(q) % 2)
            done
    step play_round:
        filling(Red)
        win Red
    """,
    "4",
)


def test_a_record_is_chosen_told_changed_and_saved_by_its_fields(any_engine):
    engine = compiled(CARDS, any_engine)
    game = engine.Game(2, 1)
    assert sorted(game.legal_moves(), key=lambda card: card["worth"]) == [LOW, HIGH]
    assert (game.decision.label(LOW), game.suggest()) == ("-3 of cups", [HIGH])
    for wrong in (LOW | {"worth": 0}, {"suit": "cups"}, 3, "cups"):
        with pytest.raises(rulec.IllegalMove):
            game.apply(wrong)
    game.apply(HIGH)
    game.apply(12)
    assert game.events()[0].startswith("Red plays 9 of swords, beside ")
    view = engine.Game.load(game.save()).view()
    assert (view["hand"], view["played"], view["pair"]) == ([LOW | {"worth": 9}], HIGH, {"low": 3, "high": 2})


def test_a_field_outside_its_range_is_a_rule_error(any_engine):
    game = compiled(CARDS, any_engine).Game(2, 1)
    game.apply(HIGH)
    with pytest.raises(rulec.RuleError, match=r"worth.* would be 10, but it must be from -3 to 9"):
        game.apply(13)


@settings(max_examples=15)
@given(pairs=st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2)), max_size=80))
@pytest.mark.parametrize("engine", ["python", "native", "built"])
def test_sorting_by_keys_is_stable_as_pythons_is(engine, pairs):
    game = compiled(SORTING, engine).Game(4, 1)
    for pair in pairs:
        game.apply("add", *pair)
    game.apply("sort")
    items = [{"first": first, "second": second, "nth": nth} for nth, (first, second) in enumerate(pairs)]
    view = game.view()
    assert view["up"] == sorted(items, key=lambda x: (x["first"], -x["second"]))
    assert view["down"] == sorted((x for x in items if x["second"]), key=lambda x: x["first"] > 0, reverse=True)
    assert view["seats"] == ["Red", "Green", "Blue", "Yellow"]


def test_a_list_holds_a_thousand_items_and_no_more(any_engine):
    text = variant(
        """
        state row[Player]: list of Number = []
        step play_round:
            ask Red "How many?" size in 998..1001
            repeat size:
                row[Blue] += [count(row[Blue])]
            row[Red] = descending(row[Blue]) - [999, 5]
            win Red
        """
    )
    game = compiled(text, any_engine).Game(2, 1)
    with pytest.raises(rulec.RuleError, match="1,000 items"):
        game.apply(1001)
    game.apply(1000)
    assert game.view()["row"]["Red"] == [n for n in range(998, -1, -1) if n != 5]
