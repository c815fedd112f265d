"""Both engines against Python's own evaluation. They share a lowering, so agreeing with each other is not enough."""

import os
from functools import partial
from itertools import product
from random import Random

import pytest
from formulas import DECLARATIONS, WIDE, Broken, evaluate, formula, fresh_world
from hypothesis import given, settings
from hypothesis import strategies as st
from support import compile_text, variant

import rulec
from rulec.check.proof.formulas import Formulas, Frame
from rulec.check.proof.terms import Terms, Undecided, number
from rulec.engine.examples import ExampleRunner
from rulec.ir import build, nodes
from rulec.ir.types import item_of
from rulec.source import BUILT_IN

EXAMPLES = int(os.environ.get("RULEC_EXAMPLES", "6"))
seeds = st.integers(0, 2**32)


def exported(value, type_):
    return [f"T{t}" for t in sorted(value)] if type_ == "S" else f"{type_}{value}" if type_ in "TH" else value


@settings(max_examples=EXAMPLES)
@pytest.mark.parametrize("engine", ["python", "native", "built"])
@given(seeds)
def test_an_expression_has_the_value_or_the_error_that_python_gives(engine, seed):
    random = Random(seed)
    formulas = [(type_, formula(random, type_, random.randint(1, 4))) for type_ in "NNNNBBBBSSTHL" * 4]
    actions = "".join(
        f"    action a{at}:\n        result_{type_} = {f.risk}\n" for at, (type_, f) in enumerate(formulas)
    )
    spec = variant(
        f"""{DECLARATIONS}
state result_N: Number
state result_B: Bool
state result_S: set of Thing
state result_T: Thing?
state result_H: Hue?
state result_L: list of Number
step play_round:
    arrange()
    working(Red)
phase working(p: Player):
{actions}"""
    )
    game = compile_text(spec, engine).Game()
    for at, (type_, written) in enumerate(formulas):
        try:
            expected = exported(evaluate(written.python, fresh_world()), type_)
        except Broken:
            with pytest.raises(rulec.RuleError):
                game.apply(f"a{at}")
        else:
            game.apply(f"a{at}")
            assert game.view()[f"result_{type_}"] == expected, written.risk


def whole_moves(game):
    for option in game.legal_moves():
        if game.decision.choice == "x":
            yield (*game.decision.chosen, option)
            continue
        game.apply(option)
        if game.decision.chosen:
            assert game.legal_moves(), "a stage was offered that cannot be completed"
            yield from whole_moves(game)
            game.back()


@pytest.mark.slow
@settings(max_examples=EXAMPLES)
@pytest.mark.parametrize("engine", ["python", "native", "built"])
@given(seeds)
def test_legal_moves_and_bots_agree_with_trying_every_move(engine, seed):
    random, world = Random(seed), fresh_world()
    actions, scores, expected = [], [], {}
    while len(actions) < 6:
        name, places = f"a{len(actions)}", formula(random, "S", 1, "h")
        needs = [
            formula(random, "B", 2, random.choice(["h", "t", "x", "ht", "htx"])) for _ in range(random.randint(1, 3))
        ]
        score = formula(random, "N", 1, "ht")
        try:
            moves = {
                (name, f"H{h}", f"T{t}", x): evaluate(score.python, world | {"h": h, "t": t})
                for h, t, x in product(range(3), range(WIDE), range(-1, 4))
                if t in evaluate(places.python, world | {"h": h})
                and all(evaluate(need.python, world | {"h": h, "t": t, "x": x}) for need in needs)
            }
        except Broken:
            continue
        expected |= moves
        requires = "".join(f'        require r{at} "No": {need.risk}\n' for at, need in enumerate(needs))
        actions.append(f"    action {name}(h in Hue, t in {places.risk}, x in -1..3):\n{requires}        done\n")
        scores.append(f"    working.{name}(h, t) = {score.risk}\n    {name}.x = most\n")
    spec = f"""{DECLARATIONS}
step play_round:
    arrange()
    working(Red)
phase working(p: Player):
{"".join(actions)}    action rest:
        say "Red rests"
strategy greedy:
{"".join(scores)}"""
    game = compile_text(variant(spec), engine).Game(seed=seed)
    assert set(whole_moves(game)) == set(expected)
    for _ in range(10):
        move = tuple(game.suggest("greedy"))
        assert (0 if move == ("rest",) else expected[move]) == max([0, *expected.values()])
        assert move == ("rest",) or all((*move[:3], x) not in expected for x in range(move[3] + 1, 4))
        assert tuple(game.suggest("random")) in {*expected, ("rest",)}


def statements(random, depth, bound, indent):
    def part(type_):
        return formula(random, type_, random.randint(0, 2), bound).risk

    def block(head, more=""):
        return [head, *statements(random, depth - 1, bound + more, "    ")]

    simple = [
        lambda: [f"weight[{part('H')}] = abs({part('N')}) % 7"],
        lambda: [f"weight[pick(Hue)] += count(d in roll(weight[H1] * 9, {random.randint(1, 20)}) if d > 1) % 3"],
        lambda: [f"mark[pick(Thing)] = {random.choice(['none', part('H')])}"],
        lambda: [f"bag = {part('S')} | {{pick(Thing)}}"],
        lambda: [
            f"row = {random.choice(['descending', 'ascending', ''])}(roll(1 + weight[H2] % 6, {random.randint(2, 9)}))"
        ],
        lambda: ["row[1] += pick(row)"],
        lambda: [f'say "{{row}} and {{ {part("S")} }}"'],
        lambda: ['ask pick(Seat) "Which?" t in bag | {T7}', "mark[t] = H1"],
        lambda: [f'ask p "How many?" x in 0..weight[{part("H")}] if x != 1', "weight[H0] = x"],
        lambda: ["if die(40) == 1:", "    rank q by die_roll[q], position(q) % 2"],
        lambda: ["die_roll[p] = die(3)"],
    ]
    nested = [
        lambda: block(f"if {part('B')}:") + block("else:"),
        lambda: block(f"for h in Hue if {part('B')}:", "h"),
        lambda: block("for x in row:", "x"),
        lambda: block("for x in roll(2, 4):", "x"),
        lambda: block("repeat die(2):"),
        lambda: block("while die(3) == 1:"),
    ]
    chosen = random.choices(simple + nested * (depth > 0), k=random.randint(1, 3))
    return [indent + line for make in chosen for line in make()]


def outcome(action):
    try:
        return action()
    except rulec.RuleError as error:
        return error.code, error.line, error.cause, error.occasion


def generated_game(seed):
    random = Random(seed)

    def block(indent, bound=""):
        return "\n".join(statements(random, 2, bound, indent))

    spec = f"""{DECLARATIONS}
state die_roll[Player]: Count
step set_up:
    arrange()
step play_round:
    for p in Seat:
        turn(p)
step turn(p: Player):
{block("    ")}
    acting(p)
after turn(p):
{block("    ")}
phase acting(p: Player):
    action work(h in Hue, x in 0..weight[h]):
        require heavy "Too light": weight[h] > 1
        require odd "No": {formula(random, "B", 1, "hx").risk}
{block("        ", "hx")}
        if die(2) == 1:
            done
    action rest:
        done
strategy keen:
    acting.work(h) = weight[h]
    work.x = {random.choice(["most", "least", "x % 2"])}
"""
    return variant(spec, "2..4")


@pytest.mark.slow
@settings(max_examples=EXAMPLES * 2)
@given(seeds)
def test_both_engines_play_a_generated_game_alike(seed):
    text = generated_game(seed)
    seen = []
    for engine in (compile_text(text, "python"), compile_text(text, "native")):

        def batch(engine=engine):
            return rulec.simulate(engine, 12, 3, seed, bots=["keen", "random", "keen"], max_rounds=6, workers=1).digest

        def live(engine=engine):
            game = engine.Game(3, seed, max_rounds=3)
            while not game.over:
                game.apply(game.suggest("keen"))
            return game.save(), game.events("Red"), game.ranking

        seen.append(repr((outcome(batch), outcome(live))))
    assert seen[0] == seen[1]


@pytest.mark.slow
@settings(max_examples=EXAMPLES * 3)
@given(seeds)
def test_the_built_module_plays_a_generated_game_as_rulec_does(seed):
    def played(engine):
        game = compile_text(generated_game(seed), engine).Game(3, seed, max_rounds=3)
        while not game.over:
            seen.append((game.legal_moves(), game.view("Red")))
            game.apply(game.suggest("keen"))
        return game.save().partition('"edition"')[0], [(e.text, e.steps) for e in game.event_data("Red")], game.ranking

    outcomes = []
    for engine in ("python", "built"):
        seen = []
        outcomes.append((outcome(partial(played, engine)), seen))
    assert outcomes[0] == outcomes[1]


@settings(max_examples=EXAMPLES)
@given(seeds)
def test_a_proof_allows_the_value_that_the_engine_gives(seed):
    """With the state pinned, Z3 must allow the engine's value. Where it knows the formula whole, it allows no other."""
    random, exact = Random(seed), 0
    formulas = [formula(random, type_, random.randint(1, 3)).risk for type_ in "NNB" * 10]
    rules = "".join(f"rule f{at} = {written}\n" for at, written in enumerate(formulas))
    engine = compile_text(
        variant(f'{DECLARATIONS}\n{rules}step play_round:\n    arrange()\n    ask Red "Go?" go in Bool')
    )
    state, functions = engine.Game(2, 1).position()[0], ExampleRunner(engine.ir).functions
    for at in range(len(formulas)):
        terms = Terms()
        proof = Formulas(engine.ir, terms)
        try:
            value, term = functions[f"f{at}"](state), proof.term(engine.ir.rules[f"f{at}"].body, Frame())
            pinned = terms.both(terms.equal(proof.players, number(2)), *pins(proof, engine, state))
            assert terms.can_hold(pinned, terms.equal(term, number(int(value)))), formulas[at]
            exact += not terms.can_hold(pinned, terms.opposite(terms.equal(term, number(int(value)))))
        except (rulec.RuleError, Undecided):
            continue
    assert exact >= 8


def pins(proof, engine, state):
    """That each single number or member in the state has the value that the engine holds."""
    for field in engine.RULES.fields:
        declared = engine.ir.state[field.name].field
        if not item_of(declared.type):
            cells = product(*(range(kind.size) for kind in declared.kinds))
            for at, value in zip(cells, field.cells(state), strict=True):
                indices = (nodes.Const(BUILT_IN, kind, index) for kind, index in zip(declared.kinds, at, strict=True))
                yield proof.terms.equal(proof.term(build.read(declared, *indices), Frame()), number(int(value)))
