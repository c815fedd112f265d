"""What goes wrong during a game is a plain message with its line, the same on both engines."""

import pytest
from support import compile_text, house, marked_line, variant

import rulec

STATE = """
kind Thing: a, b, c
state count_: Count = 1
state n: Number = 0
state small: 1..6 = 1
state maybe: Thing? = none
state limit: Count? = none
state things: set of Thing = {}
state row: list of 0..9 = [1]
side Nobody
"""
CASES = {
    "negative count": ("count_ -= 2  # here", "out-of-range", "count_ would be -1, but a Count is never below 0"),
    "outside a range": ("small = 7 + n  # here", "out-of-range", "small would be 7, but it must be from 1 to 6"),
    "optional count": ("limit = n - 1  # here", "out-of-range", "limit would be -1"),
    "division": ("n = 6 // n  # here", "division-by-zero", "`6 // n` divides 6 by zero"),
    "remainder": ("n = 6 % 0  # here", "division-by-zero", "by zero"),
    "overflow": ("count_ += 9223372036854775807  # here", "out-of-range", "too large"),
    "underflow": ("n = -9223372036854775807 - count_  # here", "out-of-range", "too large"),
    "product": ("repeat 70:\n        count_ = count_ * 2  # here", "out-of-range", "too large"),
    "none": ("things = {maybe}  # here", "out-of-range", "`maybe` is none"),
    "empty pick": ("maybe = pick(things)  # here", "out-of-range", "nothing to choose from"),
    "empty max": ("n = max(position(t) for t in things)  # here", "out-of-range", "nothing to choose from"),
    "position": ("n = row[2]  # here", "out-of-range", "wants item 2 of 1"),
    "list item": ("row += [10]  # here", "out-of-range", "An item of row would be 10"),
    "long list": ("repeat 70:\n        row += [1]  # here", "out-of-range", "1,000 items"),
    "many dice": ("row = roll(1001, 6)  # here", "out-of-range", "would roll 1001 dice"),
    "negative dice": ("n = sum(roll(n - 1, 6))  # here", "out-of-range", "would roll -1 dice"),
    "no sides": ("n = die(n)  # here", "out-of-range", "cannot have 0 sides"),
    "no options": ('ask Red "Which?" t in things  # here', "stuck", "Red must choose, but has no legal choice"),
    "empty seat": ('ask Green "Which?" t in Thing  # here', "stuck", "who is asked is Green"),
    "side": ('ask Nobody "Which?" t in Thing  # here', "stuck", "who is asked is Nobody"),
    "endless": ("while n == 0:  # here\n        small = 2", "endless", "goes on and on"),
    "endless outside": ("while true:  # here\n        while n < 3:\n            n += 1\n        n = 0", "endless", ""),
    "endless inside": ("while true:\n        while n == 0:  # here\n            small = 2", "endless", ""),
    "endless repeat": ("repeat 9223372036854775807:  # here\n        small = 2", "endless", ""),
    "endless events": ('while true:  # here\n        say "Again"', "endless", ""),
}


@pytest.mark.parametrize("case", CASES)
def test_a_rule_error_names_its_line_and_cause(any_engine, case):
    body, code, cause = CASES[case]
    spec = variant(f"{STATE}step play_round:\n    {body}\n")
    engine = compile_text(spec, any_engine)
    batches = [] if any_engine == "built" else [lambda: rulec.simulate(engine, 3, workers=1)]
    for play in (*batches, lambda: engine.Game(2, 1)):
        with pytest.raises(rulec.RuleError) as raised:
            play()
        assert (raised.value.code, raised.value.line) == (code, marked_line(spec))
        assert cause in raised.value.cause
        assert f"spec.risk:{marked_line(spec)}" in str(raised.value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("replace set_value(nth) = table nth:  # here\n    1..2 -> 5\n    4.. -> 9", "table-gap"),
        ('invariant "Small": all(armies[t] < 9 for t in Territory)  # here', "invariant-broken"),
        ("after conquer(p, source, target):\n    armies[source] -= 5  # here", "out-of-range"),
    ],
)
def test_a_house_rule_fails_in_the_same_game_on_any_engine_and_workers(body, code):
    spec, seen = house(body), set()
    for name, workers in (("python", 1), ("python", 2), ("native", 1), ("native", 2)):
        with pytest.raises(rulec.RuleError) as raised:
            rulec.simulate(compile_text(spec, name), 600, workers=workers, check_invariants=True)
        seen.add((raised.value.code, raised.value.line, raised.value.cause, raised.value.occasion))
    [(found, line, _, occasion)] = seen
    assert (found, line) == (code, marked_line(spec))
    assert "of game 0 with seed 0" in occasion


def test_a_move_that_meets_a_rule_error_leaves_the_game_as_it_was(engine_name):
    spec = variant("""
        state n: Number = 0
        step play_round:
            ask Red "Which?" divisor in 0..2
            n = die(6)
            say "Dividing"
            n += 6 // divisor
        """)
    game = compile_text(spec, engine_name).Game(2, 1)
    game.apply(1)
    before = game.save(), game.events()
    with pytest.raises(rulec.RuleError):
        game.apply(0)
    assert (game.save(), game.events()) == before
    game.apply(2)
    assert game.round == 3


RUNAWAYS = {
    "calls": "rule f0(x: Number) = x % 7 + n\n"
    + "".join(f"rule f{i + 1}(x: Number) = (f{i}(x + 1) + f{i}(x + 2) * f{i}(x)) % 5\n" for i in range(45))
    + "step play_round:\n    n = f45(n)",
    "sets": "use world\nstep play_round:\n    n = count(1 "
    + " ".join(f"for t{i} in Territory" for i in range(9))
    + " if position(t8) * position(t0) % 9 > n)",
    "dice": "step play_round:\n    while any(d > 0 for d in roll(1000000, 6)):\n        n = 1",
    "turns": "step turn(p: Player):\n    n = 1\nstep play_round:\n    while true:\n        turn(Red)",
    "phase": "phase p(q: Player):\n    action again:\n        n = 1\nstep play_round:\n    p(Red)",
}


@pytest.mark.parametrize("case", RUNAWAYS)
def test_no_spec_hangs_the_native_engine(case):
    engine = compile_text(variant(f"state n: Number\n{RUNAWAYS[case]}\n"), "native")
    with pytest.raises(rulec.RuleError, match="goes on and on"):
        rulec.simulate(engine, 1)


def test_a_question_that_answers_itself_for_ever_is_an_error(any_engine):
    spec = variant('step play_round:\n    while true:\n        ask Red "One?" x in 1..1  # here\n')
    with pytest.raises(rulec.RuleError) as raised:
        compile_text(spec, any_engine).Game()
    assert (raised.value.code, raised.value.line) == ("endless", marked_line(spec))


def test_a_choice_with_too_many_options_is_refused(any_engine):
    spec = variant('step play_round:\n    ask Red "Which?" x in 1..1000000000000\n')
    with pytest.raises(rulec.RuleError, match="options that a choice can have"):
        compile_text(spec, any_engine).Game()
