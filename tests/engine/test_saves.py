import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import TESTS, compile_text, loaded, variant

import rulec

STORED = (TESTS / "saves/classic_version_1.json").read_text()


def test_a_game_stored_in_version_1_opens_whole(engine_name):
    game, stored = loaded("classic", engine_name).Game.load("\ufeff" + STORED), json.loads(STORED)
    assert (game.round, game.decision.chosen) == (stored["checkpoint"]["round"], tuple(stored["partial"]))
    assert json.loads(game.save()) == stored


def test_dice_are_drawn_as_the_format_says(engine_name):
    spec = variant("""
        kind Thing: a, b, c, d, e
        state rolled: list of Number
        state ordered: list of Number
        state picked: Thing = a
        step set_up:
            rolled = roll(14, 6)
            ordered = descending(roll(3, 6))
            picked = pick(Thing)
        step play_round:
            win Red
        """)

    def mix(z):
        z = (z + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        return z ^ z >> 31

    def digits(draw, count):
        return [(draw * 6**place >> 64) % 6 + 1 for place in range(1, count + 1)]

    assert mix(0) == 0xE220A8397B1DCDAF  # SplitMix64's first output from seed 0
    base = mix(mix(7) + 2)
    stream = mix(base) << 64 | mix(base + 1) | 1
    draws = [stream * 0xDA942042E4DD58B5**n % 2**128 >> 64 for n in range(1, 5)]
    view = compile_text(spec, engine_name).Game(2, 7, number=2).view()
    assert view["rolled"] == digits(draws[0], 12) + digits(draws[1], 2)
    assert view["ordered"] == sorted(digits(draws[2], 3), reverse=True)
    assert view["picked"] == "abcde"[draws[3] * 5 >> 64]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (STORED[:500], "damaged"),
        ("[]", "not a saved game"),
        (STORED.replace('"version": 1', '"version": 2'), "version 2"),
        (STORED.replace("Classic Risk", "Other"), "saved under Other"),
        (STORED.replace('"Peru": "', '"Peru": "x', 1), r"owner\[Peru\] should be the name of a Player"),
        (STORED.replace('["place", ', '["place", "Japan", ', 1), "does not follow the rules"),
    ],
    ids=range(6),
)
def test_a_damaged_save_is_refused_with_the_cause(text, cause):
    with pytest.raises(rulec.SaveError, match=cause):
        loaded("classic").Game.load(text)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@settings(max_examples=120)
@pytest.mark.parametrize("engine", ["python", "native"])
@given(
    st.randoms(use_true_random=True), st.sampled_from([None, -1, 0, 2**63 - 1, 2**70, "", "Purple", [], [[]], {}, 1.5])
)
def test_any_value_in_a_save_gives_a_game_or_a_refusal(engine, random, value):
    data = json.loads(STORED)
    holder, key = random.choice([(data, key) for key in data] * 10 + list(places(data)))
    holder[key] = value
    try:
        game = loaded("classic", engine).Game.load(json.dumps(data))
    except rulec.SaveError as error:
        assert str(error)
    else:
        assert game.legal_moves()
