"""A rule within the stated limits compiles, however deep it would nest in Python or C."""

import pytest
from support import compile_text, errors, variant, write

# Each gives declarations and the body of a step, which sets `result`; and the value that it must have.
TESTS_THAT_MAY_FAIL = [f"100 // (zero + {n}) != 777" for n in range(1, 111)]
SHAPES = {
    "a chain of and": ("", f"if {' and '.join(TESTS_THAT_MAY_FAIL)}:\n    result = 7", 7),
    "a chain of and that stops before a division by zero": (
        "",
        f"result = 1 if {' and '.join(TESTS_THAT_MAY_FAIL)} and zero > 0 and 1 // zero == 1 else 2",
        2,
    ),
    "a chain of or": ("", f"result = 3 if {' or '.join(f'die(1) + zero == {n}' for n in range(110, 0, -1))} else 4", 3),
    "elifs that roll dice": (
        "",
        "if die(1) == 0:\n    result = -1\n"
        + "".join(f"elif die(1) + zero + 104 == {n}:\n    result = {n}\n" for n in range(1, 111)),
        105,
    ),
    "a chain of conditional values": (
        "",
        "result = " + "".join(f"{n} if 90 // (zero + 1) == {n} else " for n in range(1, 101)) + "0",
        90,
    ),
    "long sums in a long chain of rules": (
        "rule r0 = zero\n" + "".join(f"rule r{n} = r{n - 1}{' + one' * 100}\n" for n in range(1, 50)),
        "result = r49",
        4900,
    ),
}


def spec_of(name):
    declarations, body, _ = SHAPES[name]
    lines = "".join(f"    {line}\n" for line in body.splitlines())
    state = "state zero: Count = 0\nstate one: Count = 1\nstate result: Number = 0\n"
    return variant(f"{state}{declarations}step play_round:\n{lines}    zero += 1\n    one += 1\n    win Red\n")


@pytest.mark.parametrize("name", SHAPES)
def test_a_deep_rule_has_its_value(any_engine, name):
    assert compile_text(spec_of(name), any_engine).Game(2, 1).view()["result"] == SHAPES[name][2]


@pytest.mark.parametrize("name", SHAPES)
def test_a_deep_rule_is_checked(folder, name):
    assert errors(write("deep.risk", spec_of(name))) == []
