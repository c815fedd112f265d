"""Classic against figures that owe nothing to the compiler."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt
from statistics import mean, stdev

import pytest
from support import compile_text, compiled, house, loaded, needs_compiler

import rulec
from benchmarks.references import build_c, play_c


def exact_defender_losses(attack, defence):
    losses = Counter()
    for throw in product(range(6), repeat=attack + defence):
        pairs = zip(sorted(throw[:attack], reverse=True), sorted(throw[attack:], reverse=True), strict=False)
        losses[sum(a > d for a, d in pairs)] += Fraction(1, 6 ** (attack + defence))
    return losses


def test_the_enumeration_gives_the_well_known_odds():
    assert exact_defender_losses(3, 2) == {2: Fraction(2890, 7776), 1: Fraction(2611, 7776), 0: Fraction(2275, 7776)}
    assert exact_defender_losses(1, 1) == {1: Fraction(15, 36), 0: Fraction(21, 36)}


@pytest.mark.slow
@pytest.mark.parametrize(("engine", "rolls"), [("python", 8000), ("native", 30000)])
def test_single_rolls_come_up_as_often_as_they_should(engine, rolls):
    spec = house(f"""
        kind Size: One, Two, Three
        state tally[Size, Size, Size]: Count
        rule rolls = {rolls}
        replace set_up:
            owner[Brazil] = Red
            owner[Peru] = Blue
        replace play_round:
            let attack = 1 + (round - 1) % 3
            let defence = 1 + (round - 1) // 3
            repeat rolls:
                armies[Brazil] = attack + 1
                armies[Peru] = defence
                attacking_dice = attack
                defending_dice = defence
                roll_for_attack(Brazil, Peru)
                roll_for_defence(Brazil, Peru)
                settle_clash(Brazil, Peru)
                tally[Size[attack], Size[defence], Size[1 + defence - armies[Peru]]] += 1
                if armies[Brazil] + armies[Peru] != attack + 1 + defence - min(attack, defence):
                    win Blue
        """)
    game = compile_text(spec, engine).Game(2, 1, max_rounds=6)
    assert game.winners == []
    sizes = ["One", "Two", "Three"]
    for attack, defence in product((1, 2, 3), (1, 2)):
        seen = game.view()["tally"][sizes[attack - 1]][sizes[defence - 1]]
        for lost in range(3):
            chance = exact_defender_losses(attack, defence)[lost]
            assert abs(seen[sizes[lost]] - rolls * chance) <= 4 * sqrt(rolls * chance * (1 - chance))


@pytest.mark.slow
@pytest.mark.thorough
def test_game_length_and_seat_shares_are_those_of_the_direct_implementation(tmp_path):
    needs_compiler()
    engine, program, games = loaded("classic", "native"), build_c(tmp_path), 600
    ours = [rulec.simulate(engine, games, 4, seed) for seed in range(20)]
    theirs = [play_c(program, engine.ir.board, games, seed * games) for seed in range(20)]
    for measure in [lambda run: run.turns, *(lambda run, seat=seat: run.wins[seat] for seat in range(4))]:
        a, b = [measure(run) for run in ours], [measure(run) for run in theirs]
        assert abs(mean(a) - mean(b)) < 4 * sqrt((stdev(a) ** 2 + stdev(b) ** 2) / 20)
    assert 66 <= mean(run.turns for run in ours) / games <= 67.5


def test_the_world_has_its_continents_and_borders():
    board = loaded("classic").ir.board
    assert [bits.bit_count() for bits in board.territories.values] == [9, 4, 6, 7, 12, 4]
    assert board.bonus.values == (5, 2, 3, 5, 7, 2)
    assert sum(bits.bit_count() for bits in board.neighbours.values) == 2 * 83


@pytest.mark.parametrize(
    ("spec", "armies"), [("classic", {2: 60, 3: 40, 4: 30, 5: 24, 6: 20}), ("official", {3: 35, 4: 30, 5: 25, 6: 20})]
)
def test_set_up_puts_every_starting_army_on_the_board(spec, armies):
    assert loaded(spec).RULES.player_counts == tuple(armies)
    for players, each in armies.items():
        game = loaded(spec).Game(players, 1)
        while game.round == 0:
            game.apply(game.suggest())
        view, placed = game.view(), Counter()
        for territory, owner in view["owner"].items():
            placed[owner] += view["armies"][territory]
        assert placed == dict.fromkeys(game.players, each)


POSITION = house("""
    replace set_up:
        for t in Territory:
            owner[t] = Red if t in {Brazil, Argentina, Venezuela} else Blue
            armies[t] = 4 if t == Brazil else 1
    """)


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        (("attack", "Argentina", "Peru"), "One army always stays behind"),
        (("attack", "Argentina"), "One army always stays behind"),
        (("attack", "Argentina", "Brazil"), "You attack only other players"),
        (("attack", "Brazil", "Japan"), "Japan does not border Brazil"),
        (("attack", "Peru", "Brazil"), "Peru is not yours"),
        (("attack", "Brazil", "Peru", 3), "The move is complete without 3"),
        (("fortify",), "'fortify' is not an action here. You can choose attack or stop"),
    ],
)
def test_an_illegal_move_is_refused_in_the_rules_words_with_their_line(engine_name, move, sentence):
    engine = compiled(POSITION, engine_name)
    game = engine.Game(2, 1)
    game.apply("place", "Brazil", 1)
    with pytest.raises(rulec.IllegalMove) as refusal:
        game.apply(*move)
    assert refusal.value.sentence.startswith(sentence)
    file, line = refusal.value.place.split(":")
    text = next(source for source in engine.ir.sources if source.name == file).lines[int(line) - 1]
    assert sentence in text if refusal.value.requirement else "attack" in text
    assert refusal.value.place in str(refusal.value)
