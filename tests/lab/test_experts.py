import json
from pathlib import Path

import pytest
from support import errors, house, loaded, needs_compiler, run, run_json, short, write

import rulec
from rulec.irbuild import library

pytestmark = pytest.mark.usefixtures("folder")
SHIPPED = sorted((library.SHIPPED / "experts").glob("*.risk"))
BRIEFLY = ("--games", 1, "--max-rounds", 1, "--engine", "python")
PACIFIST = """
    strategy expert extends baseline:
        share_out.claimed = count(t in neighbours(claimed)
            if owner[t] == me) + outlook(me)
        attacking.attack = -1
    """


@pytest.fixture
def pacifist(monkeypatch):
    """An expert whose scores do not change when the shipped ones are trained again. It never attacks."""
    path = Path(write("classic_expert.risk", house(PACIFIST, "Expert"))).resolve()
    monkeypatch.setattr(library, "expert_of", {"classic": path}.get)


def attacks(result):
    return next(choice for choice in result["choices"] if choice["name"] == "attacking.attack")["answers"]["taken"]


def test_naming_the_expert_plays_the_games_that_its_file_does_and_is_no_change_to_the_game():
    options = {"games": 2, "bots": "expert,baseline,baseline", "max_rounds": 4, "workers": 1}
    named = rulec.simulate(loaded("classic"), **options)
    added = rulec.simulate(loaded("classic", "python", library.expert_of("classic")), **options)
    assert [choice.answers for choice in named.choices] == [choice.answers for choice in added.choices] != []
    assert "Expert" in repr(added) and "Expert" not in repr(named)


def test_a_variant_gets_the_expert_of_the_one_that_it_extends(pacifist):
    write("mine.risk", 'variant "Mine"\nextends classic')
    assert attacks(run_json("simulate", "mine.risk", "--bots", "expert", *BRIEFLY)) == 0


def test_a_games_own_expert_comes_first(pacifist):
    write("own.risk", house("strategy expert extends baseline:\n    attacking.attack = 1"))
    assert attacks(run_json("simulate", "own.risk", "--bots", "expert", *BRIEFLY)) > 0


@pytest.mark.slow
def test_both_sides_of_a_comparison_have_the_expert():
    result = run("compare", "classic", "--with", "fixed_sets", "--bots", "expert", *BRIEFLY)
    assert result.exit_code == 0 and "Classic Risk + Fixed sets" in result.stdout and "Expert" not in result.output


@pytest.mark.parametrize("command", [("simulate", "--engine", "python"), ("play",), ("worth",)], ids=lambda c: c[0])
def test_the_list_of_bots_names_the_expert(command):
    if command == ("worth",):
        needs_compiler()
    assert "expert" in run(*command, "classic", "--bots", "clever").stderr


def test_every_shipped_variant_has_an_expert_of_its_own():
    assert {path.stem for path in SHIPPED} == {f"{name}_expert" for name in library.shipped("variants")}


def test_experts_are_not_listed():
    assert "expert" not in run("list").stdout.lower()


@pytest.mark.parametrize(
    ("rule", "remark"),
    [
        ("use fog_of_war", "`owner`"),
        ("replace outlook(p) = count(deck & {first(deck)})", "`deck`"),
        ("state omen: Count = 0 seen by {}", ""),
    ],
)
def test_a_score_that_might_use_a_secret_is_set_aside(pacifist, rule, remark):
    write("mine.risk", house(rule))
    result = run("simulate", "mine.risk", "--bots", "expert", "--unchecked", "--format", "json", *BRIEFLY)
    assert remark in result.stderr and bool(remark) == bool(result.stderr) and attacks(json.loads(result.stdout)) == 0


def test_an_expert_with_no_fair_score_is_refused(monkeypatch):
    path = Path(write("spy.risk", house("strategy expert:\n    attacking.attack = armies[Japan]"))).resolve()
    monkeypatch.setattr(library, "expert_of", {"classic": path}.get)
    result = run("simulate", "classic", "--with", "fog_of_war", "--bots", "expert", *BRIEFLY)
    assert result.exit_code == 2 and "cannot play these rules fairly" in result.stderr and "`armies`" in result.stderr


def test_a_saved_game_keeps_its_expert_without_the_unfair_scores(pacifist):
    run("play", "classic", "--with", "fog_of_war", "--bots", "expert", "--games", "games", typed="auto\n")
    [path] = Path("games").glob("*.json")
    Path("classic_expert.risk").unlink()
    saved = json.loads(path.read_text())
    rules = saved["rules"]
    text = rules["files"][rules["expert"]]["text"]
    assert "attacking.attack" in text and "owner" not in text and len(rules["house_rules"]) == 1
    resumed = run("play", "--resume", path, typed="auto\n")
    assert resumed.exit_code == 0 and len(json.loads(path.read_text())["moves"]) > len(saved["moves"]) > 0
    rules["expert"] = rules["house_rules"][0]
    path.write_text(json.dumps(saved))
    assert "damaged" in run("play", "--resume", path).stderr


@pytest.mark.slow
def test_worth_takes_the_expert():
    needs_compiler()
    result = run("worth", "classic", "--bots", "expert", "--games", 4)
    assert result.exit_code == 0 and "expert" in result.stdout and "Expert" not in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("path", SHIPPED, ids=short)
@pytest.mark.thorough
def test_a_shipped_expert_passes_the_check_that_it_is_spared_when_named(path):
    variant = path.stem.removesuffix("_expert")
    assert errors(variant, "--with", write("copy.risk", path.read_text(encoding="utf-8"))) == []
    result = run("simulate", variant, "--bots", "expert", *BRIEFLY)
    assert result.exit_code == 0 and not result.stderr
