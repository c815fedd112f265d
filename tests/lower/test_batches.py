"""The short cuts of batches: each game must come out as it does when it is played a move at a time, without them."""

import random

import pytest
from support import compile_text, needs_compiler

import rulec
from rulec.runtime.batch import MEASURES, Batch

LANDS = [f"Land{at}" for at in range(17)]
ROADS = random.Random(5)
REACHED = {land: {*ROADS.sample(LANDS, 2), LANDS[at - 1]} - {land} for at, land in enumerate(LANDS)}
ONE_WAY = "\n".join(f"        {land} reaches {', '.join(sorted(others))}" for land, others in REACHED.items())
SPEC = f"""variant "Short cuts"
players 2

map "One way":
    continent Mainland bonus 1:
{ONE_WAY}

state holder[Territory]: Player? = none
state heat[Territory]: 0..9 = 0
state queue: list of Number = []
state tally: Number = 0

rule held(p: Player) = {{t in Territory if holder[t] == p}}
rule warm = {{t in Territory if heat[t] > 2}}
rule facing(p: Player) = {{t in held(p) if neighbours(t) & warm != {{}}}}
rule sheltered(p: Player) = {{t in held(p) if neighbours(t) - held(p) == {{}}}}
rule beyond(p: Player) = {{u for t in held(p) for u in neighbours(t)}}
rule joined(p: Player, t: Territory) = count(reachable(t, held(p)))
rule hottest(t: Territory) = max([-1] + [heat[u] for u in neighbours(t) if holder[u] != none])
rule by_heat = [heat[t] * round for t in warm]
rule weight(p: Player?) = sum(heat[t] + sum(queue) for t in Territory if holder[t] == p)

step note(figure: Number):
    tally = (tally * 31 + figure) % 1000003

step take_stock(p: Player):
    for figure in [count(facing(p)), count(sheltered(p)), sum(position(t) for t in beyond(p)), weight(p), weight(none)]:
        note(figure)
    for figure in by_heat + ascending(queue) + descending(queue):
        note(figure)

step set_up:
    for t in Territory:
        holder[t] = pick(Seat)

phase moving(p: Player):
    action seize(source in held(p), target in neighbours(source) - held(p)):
        holder[target] = p
        take_stock(p)
        heat[source] = count(d in roll(heat[target] + 9 * (round % 3), 6) if d > 4) % 10
        take_stock(p)
        queue = [] if count(queue) > 4 else queue + [die(6) - 3]
        note(joined(p, source) + hottest(target))
        done
    action rest:
        done

step play_round:
    for p in Seat:
        take_stock(p)
        moving(p)
    if round == 25:
        rank p by tally % (position(p) + 6)

strategy baseline:
    moving.seize(source, target) = heat[source] - heat[target] + 9 if heat[source] != 4 and heat[target] != 3 else -1

measure tally "Tally" = tally
"""


@pytest.fixture(scope="module")
def tallies():
    engine = compile_text(SPEC)
    found = []
    for number in range(6):
        game = engine.Game(2, 3, number=number)
        while not game.over:
            game.apply(game.suggest("baseline"))
        found.append(game.view(None)["tally"])
    assert len(set(found)) == len(found)
    return found


@pytest.mark.parametrize("name", ["python", "native"])
def test_a_batch_plays_the_games_that_are_played_move_by_move(name, tallies):
    if name == "native":
        needs_compiler()
    engine = compile_text(SPEC, name)
    rows = engine.play(Batch(("baseline",) * 2, 3, 0, len(tallies), 500, False))
    assert list(rows[MEASURES :: MEASURES + 1]) == tallies


def test_a_rule_error_in_a_batch_names_the_territory():
    text = SPEC.replace("holder[target] = p\n", "heat[target] -= 1\n")
    with pytest.raises(rulec.RuleError, match=r"heat\[Land ?\d+\] would be -1"):
        rulec.simulate(compile_text(text), 1, workers=1)
