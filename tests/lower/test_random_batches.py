"""Random scores and steps: a batch, with its sieves and dropped checks, plays the game that is played move by move."""

from textwrap import indent

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from support import compile_text, needs_compiler

import rulec
from rulec.runtime.batch import MEASURES, Batch

GAMES = 4
LANDS = 21
ROADS = "\n".join(
    f"        Land{at} reaches "
    + ", ".join(f"Land{(at + step) % LANDS}" for step in (1, 3, 4, 7, 9, 12, 15, 20)[: 1 + at % 8])
    for at in range(LANDS)
)
SPEC = """variant "Random"
players 2

map "Ring":
    continent Mainland bonus 1:
{roads}

state holder[Territory]: Player? = none
state heat[Territory]: 0..30 = 0
state depth[Territory]: -30..30 = 0
state level: -40..40 = 0
state astray: 0..0 = 0
state tally: Number = 0

step note(figure: Number):
    tally = (tally * 31 + figure) % 1000003

step cool(t: Territory):
    heat[t] -= 1

step set_up:
    for t in Territory:
        holder[t] = Red if die(4) > 1 else Blue
        heat[t] = die(5)
        depth[t] = die(5) - 3

phase moving(p: Player):
    action seize(source in Territory, target in neighbours(source)):
        require own "It is not yours": holder[source] == p
        require warm "It is too cold": heat[source] > 1
        require other "It is too lucky": heat[target] != 7
        note(position(source) * 50 + position(target))
{effect}
        done
    action stray(t in Territory):
        require warm "It is too cold": heat[t] > 1
        require cold "It is too warm": heat[t] * 2 < 3
        astray = position(t)
    action miss(t in Territory):
        require cold "It is too warm": heat[t] <= 1
        require warm "It is too cold": heat[t] * 2 > 3
        astray = position(t)
    action rest:
        done

step play_round:
    for p in Seat:
        moving(p)
        note(level + sum(heat[t] * position(t) + depth[t] for t in Territory))
    if round == 8:
        rank p by tally % (position(p) + 6)

strategy baseline:
    moving.seize(source, target) = {score}
    moving.stray = 99
    moving.miss = 99
    moving.rest = {floor}

measure tally "Tally" = tally
"""

small = st.integers(-2, 4)
comparisons = st.sampled_from(["<", "<=", ">", ">=", "==", "!="])
places = st.sampled_from(["heat[source]", "heat[target]", "depth[target]", "level"])
figures = st.one_of(
    places,
    st.builds("{} {} {}".format, places, st.sampled_from("+-"), places | small.map(abs)),
    st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), places, small),
    st.builds(
        "{}([{}] + [{} for u in neighbours(target) if heat[u] > {}])".format,
        st.sampled_from(["min", "max", "sum"]),
        small,
        st.sampled_from(["heat[u]", "depth[u]", "1"]),
        small,
    ),
)
tests = st.builds("{} {} {}".format, figures, comparisons, small | places)
conditions = tests | st.builds("{} {} ({})".format, tests, st.sampled_from(["and", "or", "and not"]), tests)
margins = st.builds(
    "{} {} {}".format,
    st.sampled_from(
        ["heat[source] - heat[target]", "heat[target] + depth[source]", "heat[target] - 2", "heat[target]"]
    ),
    comparisons,
    small | st.just("heat[source] // 2"),
)
scores = st.one_of(
    st.builds("{} if {} else {}".format, figures, margins | st.builds("{} and {}".format, tests, margins), small),
    st.builds("{} if {} else {}".format, small, margins, figures),
)
changes = st.one_of(
    st.builds("{} {} {}".format, places, st.sampled_from(["+=", "-="]), st.just(1) | small),
    st.builds("{} = {}".format, places, figures),
    st.builds("note({})".format, figures),
    st.builds("cool(source if {} else target)".format, tests),
)


def nested(inner):
    blocks = st.lists(inner, min_size=1, max_size=3).map(lambda lines: indent("\n".join(lines), "    "))
    return st.one_of(
        st.builds("if {}:\n{}".format, conditions, blocks),
        st.builds("if {}:\n{}\nelse:\n{}".format, conditions, blocks, blocks),
        st.builds("repeat 2:\n{}".format, blocks),
        st.builds("while level < {} and ({}):\n    level += 1\n    note({})".format, small, conditions, figures),
    )


effects = st.lists(st.recursive(changes, nested, max_leaves=6), min_size=1, max_size=4).map("\n".join)


def outcome(play, *arguments):
    try:
        return play(*arguments)
    except rulec.RuleError as error:
        return error.place.rpartition(":")[2], error.cause


def move_by_move(engine, number):
    game = engine.Game(2, 3, number=number)
    while not game.over:
        game.apply(game.suggest("baseline"))
    return game.view(None)["tally"]


def in_a_batch(engine, number):
    return engine.play(Batch(("baseline",) * 2, 3, number, 1, 500, False))[MEASURES]


@pytest.mark.parametrize("name", ["python", "native"])
@settings(max_examples=8, phases=[Phase.explicit, Phase.generate])
@given(score=scores, floor=small, effect=effects)
@example("3 if heat[source] - heat[target] >= 1 else -1", 0, "cool(target if depth[target] < 0 else source)")
@example("1 if heat[target] < 2 else -1", 1, "heat[target] += 1")
@example("0", -1, "note(max([0] + [heat[u] for u in neighbours(target) if heat[u] > 9]))")
@example("2 if heat[target] < 3 else 0", 0, "let t = source if depth[target] < 0 else source\ndepth[t] += 2")
@example("heat[target] if heat[target] <= 2 else 1", 1, "heat[target] += 1\nheat[source] -= 1")
@example("-1 if heat[target] + 1 > heat[source] else depth[target]", 0, "if heat[target] > 0:\n    heat[target] -= 2")
def test_a_batch_has_the_outcomes_of_games_played_move_by_move(name, score, floor, effect):
    if name == "native":
        needs_compiler()
    text = SPEC.format(roads=ROADS, score=score, floor=floor, effect=indent(effect, " " * 8))
    plain = compile_text(text)
    expected = [outcome(move_by_move, plain, number) for number in range(GAMES)]
    assert "astray" not in str(expected)  # `stray` and `miss` are legal only if the index of `heat` is wrong
    engine = plain if name == "python" else compile_text(text, name)
    assert [outcome(in_a_batch, engine, number) for number in range(GAMES)] == expected
