"""The module that `rulec build` writes reads as the spec does, and plays as rulec does."""

import ast
import re
import subprocess
import sys
from random import Random

import pytest
from support import CASES, HOUSE_RULES, ROOT, VARIANTS, built, compile_text, load, loaded, play_out, run, short, variant

CLASSIC = ast.parse((ROOT / "generated/classic.py").read_text(encoding="utf-8"))
FUNCTIONS = {node.name: node for node in CLASSIC.body if isinstance(node, ast.FunctionDef)}


def called_by(name):
    return [node.func.id for node in ast.walk(FUNCTIONS[name]) if isinstance(getattr(node, "func", None), ast.Name)]


def test_each_rule_and_step_is_a_function_in_the_specs_order_with_its_prose():
    written = re.findall(r"(?m)^(?:step|phase|rule) (\w+)\(", (ROOT / "specs/classic.risk").read_text())
    assert [name for name in FUNCTIONS if name in written] == written
    assert ast.get_docstring(FUNCTIONS["attacker_wins"]) == "The higher die wins its pair, and the defender wins a tie."
    assert "can_fight_on" in called_by("battle") and "commit_attackers" in called_by("clash")


def test_no_name_ends_in_an_underscore_or_a_counter():
    names = {getattr(node, key) for node in ast.walk(CLASSIC) for key in ("id", "name", "arg", "attr") if getattr(node, key, None)}  # fmt: skip
    assert [name for name in names if re.search(r"[^_]_$|_\d+$", name)] == []


@pytest.mark.parametrize(
    ("name", "changed", "never"),
    [
        ("can_fight_on", lambda s, source, target: False, "Do you roll again"),
        ("MAX_ATTACK_DICE", 1, "With how many dice do you attack"),
        ("attack_requires_garrison", lambda s, p, source: False, "With how many dice do you defend"),
    ],
)
def test_changing_a_function_changes_the_game(name, changed, never):
    def prompts(module):
        game, chance, asked = module.Game(2, 1, max_rounds=2), Random(1), set()
        while not game.over:
            asked.add(game.decision.prompt)
            game.apply(chance.choice(game.legal_moves()))
        return [prompt for prompt in asked if prompt.startswith(never)]

    module = built(loaded("classic"))
    assert prompts(module)
    setattr(module, name, changed)
    assert not prompts(module)


@pytest.mark.parametrize(
    "spec", [*VARIANTS, *(pytest.param(name, marks=pytest.mark.slow) for name in (*HOUSE_RULES, *CASES))], ids=short
)
def test_it_plays_as_rulec_does(spec):
    engine, chance = loaded(spec), Random(5)
    games = [each.Game(seed=5, max_rounds=4) for each in (engine, built(engine))]
    while not games[0].over:
        assert games[0].legal_moves() == games[1].legal_moves()
        if games[0].decision.chosen or chance.random() < 0.3:
            moves = [chance.choice(games[0].legal_moves())] * 2
        else:
            moves = [game.suggest() for game in games]
        for game, move in zip(games, moves, strict=True):
            game.apply(move)
    told = [[(event.text, event.steps, event.place) for event in game.event_data(game.players[0])] for game in games]
    assert (told[0], games[0].save(), games[0].ranking) == (told[1], games[1].save(), games[1].ranking)


def test_whole_games_end_with_the_same_ranking():
    engine = load("classic", "python", "round_limit", "dealt_territories")
    for seed in range(3):
        own, other = (play_out(each.Game(4, seed)) for each in (engine, built(engine)))
        assert (own.winners, own.ranking) == (other.winners, other.ranking) and own.winners


@pytest.mark.slow
@pytest.mark.thorough
def test_a_module_with_house_rules_passes_ruff_and_mypy(folder):
    rules = [f"--with={name}" for name in (*CASES, "fog_of_war", "teams", "commander")]
    assert run("build", "official", *rules, "-o", "generated").exit_code == 0
    [module] = folder.glob("generated/*.py")
    for command in (["ruff", "check", "--isolated"], ["mypy", "--strict"]):
        done = subprocess.run([sys.executable, "-m", *command, module], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout


def test_a_long_line_is_broken_without_changing_its_meaning():
    long = "a_name_that_is_long_enough_to_need_several_lines_of_its_own"
    spec = variant(f"""
        state {long}[Player]: Number = 0
        state chosen: Player? = Blue
        step play_round:
            {long}[chosen] = 1 if {long}[Red] == 0 and {long}[Blue] == 0 or round > 5 else 2
            say "a = b, or (c # d: {{{long}[chosen]}} and {{{long}[Red]}}"
            win Red
        """)
    assert compile_text(spec, "built").Game(2, 1).events() == ["a = b, or (c # d: 1 and 0"]


def test_a_local_and_a_member_in_another_alphabet_stay_apart(any_engine):
    spec = variant(
        """
        state gold[Player]: Count = 0
        step play_round:
            for игрок in Seat if игрок == Белые:
                gold[игрок] += 1
            win 黒
        """,
        players="2: Белые, 黒",
    )
    assert compile_text(spec, any_engine).Game(2, 1).view()["gold"] == {"Белые": 1, "黒": 0}


def test_names_in_another_alphabet_are_kept():
    spec = variant("""
        kind Знак: звезда, 月
        state казна[Знак]: Count = 0
        rule доход(знак: Знак) = 2 if знак == 月 else 1
        step play_round:
            for 月亮 in Знак:
                казна[月亮] += доход(月亮)
            win Red
        """)
    module = compile_text(spec, "built")
    assert module.Game(2, 1).view()["казна"] == {"звезда": 1, "月": 2}
    assert module.доход(module.State(), module.月) == 2
