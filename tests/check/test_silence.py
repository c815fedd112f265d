"""`untold-change`: a change to what the table shows that no `say` tells."""

import pytest
from support import HOUSE_RULES, VARIANTS, house, run_json, write

CASES = {
    "a silent hook, though its step says something": """
        after collect_income(p):
            reserve[p] += 2  # untold
        """,
    "a say before or after": """
        after collect_income(p):
            say "{p} is paid"
            reserve[p] += 2
        after conquer(p, source, target):
            armies[target] += 1
            if armies[target] > 1:
                say "{target} rallies"
        """,
    "a say about something else": """
        after conquer(p, source, target):
            armies[source] += 1  # untold
            armies[target] += 1
            say "{target} rallies"
        """,
    "a say in the other branch": """
        after collect_income(p):
            if round > 3:
                reserve[p] += 1  # untold
            else:
                say "{p} gets nothing"
        """,
    "a summary after a loop, and a loop with none": """
        before attacking(p):
            for t in holdings(p):
                armies[t] += 1
            say "Each territory of {p}'s gains an army"
        after attacking(p):
            for t in holdings(p):
                armies[t] += 1  # untold
        """,
    "a helper, told by one caller and not by another": """
        step pay(p: Player):
            reserve[p] += 1  # untold
        step lend(p: Player):
            reserve[p] += 1
        before reinforcing(p):
            pay(p)
            lend(p)
            say "{p} is paid"
        after turn(p):
            pay(p)
        """,
    "a step that only tells": """
        step proclaim(t: Territory):
            say "{t} rallies"
        after conquer(p, source, target):
            armies[target] += 1
            proclaim(target)
        """,
    "a silent step of the base": """
        after conquer(p, source, target):
            garrison_with(target, p, 9)  # untold
        before battle(source, target):
            lose_army(source)
        """,
    "a replaced step that the base runs": """
        replace collect_income(p):
            reserve[p] += 3  # untold
        """,
    "state behind a shown rule, state that is not shown, and a count that is put back": """
        state gold[Player]: Count = 0
        state ore[Player]: Count = 0
        state fights: Count = 0
        public rule wealth(p: Player) = 2 * gold[p]
        after turn(p):
            gold[p] += 1  # untold
            ore[p] += gold[p]
            fights = 0
        show wealth
        show fights
        """,
}


def untold(*arguments):
    return [each for each in run_json("check", *arguments, "--notes")["findings"] if each["code"] == "untold-change"]


@pytest.mark.parametrize("case", CASES)
def test_a_change_that_nothing_tells_is_noted_on_its_line(folder, case):
    text = house(CASES[case])
    marked = [number for number, line in enumerate(text.splitlines(), 1) if line.endswith("# untold")]
    assert [each["line"] for each in untold(write("a.risk", text))] == marked


@pytest.mark.slow
@pytest.mark.parametrize("name", [*VARIANTS, *HOUSE_RULES])
def test_a_shipped_spec_tells_every_change_or_says_why_not(name):
    assert [each for each in untold(name) if "Allowed" not in str(each)] == []
