"""Events as data."""

import pytest
from support import VARIANTS, compile_text, loaded, play_out, variant

SPEC = variant("""
    map "Pair":
        Ness borders Holm
        Holm
    state seats: Count = 4  # a name that the engines use too
    state purse[p: Player]: Count = 7
    step greet(p: Player):
        say "{p} has {purse[p]} in {Ness}, and eyes {neighbours(Ness)}"
    after greet(p):
        say to p "Psst: {[1, 2]}"
    phase acting(p: Player):
        action wave:
            greet(p)
            done
    step set_up:
        greet(Blue)
    step play_round:
        acting(Red)
        win Red
    """)


def test_an_event_has_its_values_its_line_and_the_steps_that_led_to_it(any_engine):
    game = compile_text(SPEC, any_engine).Game(2, 1)
    game.apply("wave")
    opening, greeting, whisper = game.event_data("Red")
    assert (opening.round, opening.steps) == (0, ["set_up", "greet"])
    assert (greeting.round, greeting.steps) == (1, ["play_round", "acting", "acting.wave", "greet"])
    assert greeting.text == "Red has 7 in Ness, and eyes Holm"
    assert greeting.values == {"p": "Red", "purse[p]": 7, "Ness": "Ness", "neighbours(Ness)": ["Holm"]}
    assert (greeting.players, greeting.territories, greeting.numbers) == (["Red"], ["Ness", "Holm"], [7])
    assert greeting.place.endswith("spec.risk:9") and greeting.public
    assert (whisper.steps, whisper.numbers, whisper.public) == (greeting.steps, [1, 2], False)
    assert [event.text for event in game.event_data(since=1)] == game.events(since=1) == [greeting.text]


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_both_engines_give_the_same_events(name):
    def events(engine):
        game = play_out(loaded(name, engine).Game(seed=2, max_rounds=3))
        return [(e.text, e.values, e.steps, e.place, e.round, e.public) for e in game.event_data(game.players[0])]

    assert events("python") == events("native") != []
