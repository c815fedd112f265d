"""Every figure of `simulate` and `compare`, against SciPy on the games' own rows; and how often noise is named."""

import csv
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from support import compile_text, run_json, variant, write

import rulec
from rulec.intervals import student, wilson
from rulec.lab import significance

SWINGS = variant("""
    rule wide = 0
    rule odds_against = 1
    state swing: Number = 0
    state luck: Number = 0
    step play_round:
        swing = (die(6) - die(6)) * (1 + 3 * wide)
        luck = die(odds_against)
        win Red if die(10 + wide) > 5 else Blue
    measure always "Always" = swing
    measure seldom "Seldom" = swing when luck == 1
    measure seldom_high "Seldom high" = swing > 2 when luck == 1
    """)


def sample(values):
    made = significance.Sample()
    made.add(values)
    return made


def test_the_intervals_of_one_figure_are_scipy_s():
    for samples in (*range(2, 60), 1000, 10**9):
        assert student(samples) == pytest.approx(stats.t.ppf(0.975, samples - 1), rel=1e-5)
    for won, games in ((0, 1), (1, 5), (50, 5000), (7, 7)):
        assert wilson(won / games, games) == pytest.approx(stats.binomtest(won, games).proportion_ci(method="wilson"))


def test_each_difference_has_scipy_s_p_and_interval(folder):
    spec, options = write("swings.risk", SWINGS), ["--games", 600, "--engine", "python", "--workers", 1]
    change = ["--set", "wide=1", "--set", "odds_against=6"]

    def column(name, rows):
        return [int(row["winners"] == name if name == "Red" else row[name]) for row in rows if row.get(name) != ""]

    def rows_of(*settings):
        run_json("simulate", spec, *options, *settings, "--csv", "games.csv", "--force")
        return list(csv.DictReader(Path("games.csv").read_text().splitlines()))

    rows = rows_of(), rows_of(*change)
    found = {each["name"]: each for each in run_json("compare", spec, *options, *change)["differences"]}
    (old, new), (few_old, few_new), highs, reds = (
        [column(name, each) for each in rows] for name in ("always", "seldom", "seldom_high", "Red")
    )
    for name, test in (("always", stats.ttest_rel(new, old)), ("seldom", stats.ttest_ind(few_new, few_old, equal_var=False))):  # fmt: skip
        assert found[name]["p"] == pytest.approx(test.pvalue)
        assert (found[name]["low"], found[name]["high"]) == pytest.approx(test.confidence_interval(found[name]["confidence"]))  # fmt: skip
    assert found["seldom_high"]["p"] == pytest.approx(stats.fisher_exact([[sum(x), x.count(0)] for x in highs]).pvalue)
    moved = [after for before, after in zip(*reds, strict=True) if before != after]
    assert found["Red"]["p"] == pytest.approx(stats.chisquare([sum(moved), moved.count(0)]).pvalue)


def test_newcombe_s_interval_is_the_published_one():
    # Newcombe (1998), table II, example (a): 56 of 70 against 48 of 80.
    test = significance.unpaired_shares(sample([1] * 48 + [0] * 32), sample([1] * 56 + [0] * 14))
    assert test.interval(0.05) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_one_of_five_against_fifty_of_five_thousand_is_no_sure_change():
    test = significance.unpaired_shares(sample([1] * 50 + [0] * 4950), sample([1, 0, 0, 0, 0]))
    assert test.p == pytest.approx(0.05, abs=0.001)


@pytest.mark.parametrize(
    ("many", "few"),
    [
        (lambda r: r.randint(-5, 5), lambda r: 4 * r.randint(-5, 5)),
        (lambda r: 4 * r.randint(-5, 5), lambda r: r.randint(-5, 5)),
    ],
    ids=["the few spread more", "the few spread less"],
)
def test_equal_means_in_100_and_5000_games_differ_one_time_in_twenty(many, few):
    random = Random(1)
    large = [sample([many(random) for _ in range(5000)]) for _ in range(30)]
    tests = [significance.unpaired_means(large[run % 30], sample([few(random) for _ in range(100)])) for run in range(900)]  # fmt: skip
    assert 0.025 < mean(test.p <= 0.05 for test in tests) < 0.075


def test_a_small_group_that_never_met_a_rare_value_is_no_change():
    assert (
        significance.unpaired_means(sample([9] * 100 + [0] * 4900), sample([0] * 100)).p > 0.05
    )  # 0.98 ** 100 is 0.13


def test_tango_s_interval_holds_the_truth_nineteen_times_in_twenty():
    random = Random(1)
    tests = [significance.paired_shares(sample(random.choices([1, -1, 0], [3, 1, 6], k=60))) for _ in range(600)]
    assert 0.93 < mean(low <= 0.2 <= high for low, high in (test.interval(0.05) for test in tests)) < 0.975


def test_a_measure_of_few_games_on_one_side_raises_few_false_alarms():
    rules = SWINGS.replace("10 + wide", "10").partition("measure seldom_high")[0]
    engines = compile_text(rules), compile_text(rules, settings={"wide": 1, "odds_against": 10})
    runs = [rulec.compare(*engines, 200, seed=seed, other_seed=-1 - seed, workers=1) for seed in range(100)]
    assert 1 <= sum(any(each.significant for each in run.differences) for run in runs) <= 10


@given(st.lists(st.tuples(*[st.lists(st.integers(0, 1), min_size=1, max_size=40)] * 2, st.integers(0, 3)), max_size=4))
def test_an_interval_leaves_out_0_exactly_if_its_change_is_named(figures):
    tests = [
        (
            significance.paired_means(sample(gaps := [b - a for a, b in zip(old, new, strict=False)])),
            significance.paired_shares(sample(gaps)),
            significance.unpaired_means(sample(old), sample(new)),
            significance.unpaired_shares(sample(old), sample(new)),
        )[which]
        for old, new, which in figures
    ]
    for test, verdict in zip(tests, significance.judged(tests), strict=True):
        assert verdict.significant == (verdict.low is not None and (verdict.low > 0 or verdict.high < 0))
        assert not verdict.significant or test.p <= 0.05
