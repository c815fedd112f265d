"""What holds for any game on either engine. A new spec is tested by being there."""

import json
import os
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CASES, HOUSE_RULES, VARIANTS, errors, load, loaded, play_out, short

import rulec

# Several to a game, as each game is a native build. CI also searches every one by itself.
TOGETHER = [
    "army_cap attacker_wins_ties capped_sets",
    "blizzards capitals dealt_territories commander slow_sets",
    "defender_sees_roll three_defence_dice fixed_sets minimum_three",
    "fog_of_war teams personal_sets unlimited_fortify",
    "no_sets round_limit trench_warfare chained_fortify",
    "nuclear_sets secret_missions",
    "two_player_neutral thirty_territories",
    "barbarians bunkers retreat sea_crossings eight_players",
    "turn_auction two_colours kill_rates resigning",
]
GROUPS = [names.split() for names in TOGETHER]
GROUPS += [[name] for name in HOUSE_RULES if not any(name in group for group in GROUPS)]
every_spec = pytest.mark.parametrize(
    "specs",
    [*([name] for name in VARIANTS), *GROUPS, CASES[:4], CASES[4:]],
    ids=lambda specs: "+".join(map(short, specs)),
)
main_specs = pytest.mark.parametrize("spec", VARIANTS, ids=short)
engines = pytest.mark.parametrize("engine", ["python", "native"])
EXAMPLES = int(os.environ.get("RULEC_EXAMPLES", "5"))
seeds = st.integers(0, 2**32)


def wander(game, random, moves):
    """Mostly as the bot would, to get past set-up. Sometimes at random, a stage at a time."""
    for _ in range(moves):
        if game.over:
            break
        at_random = game.decision.chosen or random.random() < 0.3
        game.apply(random.choice(game.legal_moves()) if at_random else game.suggest())
    return game


def midgame(spec, engine, seed):
    random, compiled = Random(seed), loaded(spec, engine)
    game = compiled.Game(random.choice(compiled.RULES.player_counts), seed)
    return wander(game, random, random.randrange(400)), random


def everything(game):
    views = [game.view(player) for player in game.players]
    return game.save(), game.legal_moves(), views, repr(game.decision), game.ranking


@pytest.mark.slow
@every_spec
def test_it_checks_clean_and_both_engines_play_it_alike_with_invariants_holding(specs):
    spec, *more = specs
    assert errors(spec, *(f"--with={name}" for name in more)) == []
    python, native = loaded(spec, "python", *more), loaded(spec, "native", *more)
    counts = python.RULES.player_counts
    for players, bot, rounds in ((counts[0], "baseline", 60), (counts[-1], "baseline", 60), (counts[0], "random", 12)):
        options = {"games": 2, "players": players, "seed": 5, "bots": bot, "max_rounds": rounds}
        on_python = rulec.simulate(python, check_invariants=True, **options)
        on_native = rulec.simulate(native, **options)
        assert (on_python.digest, on_python.wins, on_python.turns) == (
            on_native.digest,
            on_native.wins,
            on_native.turns,
        )
    for players in () if spec in CASES else counts:
        assert rulec.simulate(native, 60, players, check_invariants=True).unfinished <= 5


@pytest.mark.parametrize("spec", ["classic", "neutral_army"])
def test_native_workers_give_the_same_digest(spec):
    native = loaded(spec, "native")
    assert len({rulec.simulate(native, 600, workers=workers, max_rounds=10).digest for workers in (1, 3)}) == 1


def test_python_workers_give_the_same_digest_and_another_seed_does_not():
    engine = loaded("classic", "python")
    digests = [
        rulec.simulate(engine, 20, seed=seed, workers=workers).digest for seed, workers in ((1, 1), (1, 3), (2, 1))
    ]
    assert digests[0] == digests[1] != digests[2]


@pytest.mark.slow
@main_specs
@settings(max_examples=EXAMPLES)
@given(seeds)
def test_both_engines_show_the_same_game(spec, seed):
    (python, _), (native, _) = midgame(spec, "python", seed), midgame(spec, "native", seed)
    assert everything(python) == everything(native)
    assert python.events(python.players[0]) == native.events(native.players[0])


@pytest.mark.slow
@engines
@main_specs
@settings(max_examples=EXAMPLES)
@given(seeds)
def test_apply_accepts_exactly_the_legal_moves_and_a_refusal_changes_nothing(spec, engine, seed):
    game, random = midgame(spec, engine, seed)
    rules = loaded(spec, engine).ir
    names = {name for kind in rules.kinds.values() for name in kind.members}
    names |= {action.name for phase in rules.phases.values() for action in phase.actions}
    for _ in range(4):
        legal, before = [(type(move), move) for move in game.legal_moves()], everything(game)
        for move in [*sorted(names), *range(-1, 40), True, False, None, 1.0, "", 2**70]:
            if (type(move), move) not in legal:
                with pytest.raises(rulec.IllegalMove):
                    game.apply(move)
        assert everything(game) == before
        for _, move in random.sample(legal, min(4, len(legal))):
            twin = game.copy()
            twin.apply(move)
            assert twin.over or twin.legal_moves()
        wander(game, random, 3)


@pytest.mark.slow
@engines
@main_specs
@settings(max_examples=EXAMPLES)
@given(seeds)
def test_a_copy_is_independent_and_goes_on_alike(spec, engine, seed):
    game, _ = midgame(spec, engine, seed)
    before, twin = everything(game), game.copy()
    assert everything(twin) == before
    wander(twin, Random(1), 60)
    assert everything(game) == before
    assert everything(wander(game, Random(1), 60)) == everything(twin)
    assert game.events() == twin.events()


@pytest.mark.parametrize(("saver", "loader"), [("python", "native"), ("native", "python")])
@pytest.mark.slow
@main_specs
@settings(max_examples=EXAMPLES)
@given(seeds)
def test_a_saved_game_goes_on_identically(spec, saver, loader, seed):
    game, _ = midgame(spec, saver, seed)
    restored = loaded(spec, loader).Game.load(game.save())
    assert everything(restored) == everything(game)
    assert everything(wander(restored, Random(1), 60)) == everything(wander(game, Random(1), 60))


def test_a_game_can_be_saved_at_every_decision_to_its_end(engine_name):
    engine = loaded("classic", engine_name, "dealt_territories")
    straight, hopping = engine.Game(2, 3, max_rounds=3), engine.Game(2, 3, max_rounds=3)
    while not straight.over:
        move = straight.suggest()
        assert move == hopping.suggest()
        for stage in move:
            straight.apply(stage)
            hopping.apply(stage)
            hopping = engine.Game.load(hopping.save())
    assert everything(hopping) == everything(straight)


@engines
@settings(max_examples=EXAMPLES)
@given(seeds)
def test_a_player_sees_their_own_hand_and_only_the_size_of_others(engine, seed):
    game = loaded("classic", engine).Game(4, seed)
    while game.round < 4 and not game.over:
        game.apply(game.suggest())
    hands = {player: game.view(player)["hand"][player] for player in game.players}
    assert any(hands.values())
    for player in game.players:
        view = game.view(player)
        assert view["hand"] == {player: hands[player]}
        assert view["hand_size"] == {other: len(hand) for other, hand in hands.items()}
        assert "deck" not in view
        drawn = [event for event in game.events(player) if " draws " in event and not event.endswith("a card")]
        assert all(event.startswith(player) for event in drawn)
    assert game.view()["hand"] == {}


def test_a_copy_with_a_seed_has_other_dice_and_keeps_them_when_saved(engine_name):
    engine = loaded("classic", engine_name)
    game = wander(engine.Game(4, 1), Random(1), 150)
    same, other = game.copy(), game.copy(seed=3)
    assert other.view("Red") == game.view("Red")
    reloaded = engine.Game.load(other.save())
    ends = [json.dumps(play_out(each).view("Red")) for each in (game, same, other, reloaded)]
    assert ends[0] == ends[1] != ends[2] == ends[3]


def test_following_the_bot_plays_the_game_of_the_simulation(engine_name):
    engine = loaded("classic", engine_name)
    games = [play_out(engine.Game(3, 11, number=number)) for number in range(3)]
    result = rulec.simulate(engine, 3, 3, 11)
    assert result.wins == [sum(game.winners == [player] for game in games) for player in games[0].players]
    assert result.mean_rounds == sum(game.round for game in games) / 3


def test_players_rank_by_how_long_they_lasted(engine_name):
    game = play_out(loaded("classic", engine_name).Game(5, 2))
    out = [event.split()[0] for event in game.events() if event.endswith("is out of the game")]
    assert game.ranking == [game.winners, *([player] for player in reversed(out))]
    assert len(out) == 4
    with pytest.raises(rulec.IllegalMove, match="over"):
        game.apply("stop")


def test_a_game_that_is_cut_off_has_no_winner(engine_name):
    engine = loaded("classic", engine_name)
    game = play_out(engine.Game(4, 1, max_rounds=2))
    assert (game.round, game.winners, game.ranking, game.decision) == (2, [], [], None)
    result = rulec.simulate(engine, 5, max_rounds=2)
    assert (result.unfinished, result.wins, result.turns) == (5, [0, 0, 0, 0], 5 * 2 * 4)


def test_c_that_is_built_as_it_ships_plays_as_python_does(monkeypatch):
    """The other tests build without optimisation, which is quicker."""
    monkeypatch.delenv("RULEC_CFLAGS")
    native, python = (load("classic", engine) for engine in ("native", "python"))
    assert rulec.simulate(native, 8, workers=1).digest == rulec.simulate(python, 8, workers=1).digest
    assert everything(wander(native.Game(4, 1), Random(1), 400)) == everything(
        wander(python.Game(4, 1), Random(1), 400)
    )


def test_only_a_rule_that_can_empty_a_seat_costs_a_game_its_quick_way():
    assert loaded("classic", "python").RULES.is_one_at_a_time
    assert not loaded("classic", "python", "resigning").RULES.is_one_at_a_time
