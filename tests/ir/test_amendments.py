import pytest
from support import errors, load, run_json, write

import rulec

BASE = """
    variant "Base"
    players 2..4
    kind Tool: saw, axe
    state notes: list of Number = []
    state secret[p: Player]: Count = 7 seen by p
    rule size = 2
    rule worth(n: Number) = n * size
    step note(n: Number):
        notes += [n]
    step chore(n: Number):
        note(worth(n))
        return
    step play_round:
        chore(1)
        working(Red)
        note(99)
        working(Blue)
    phase working(p: Player):
        action cut(tool in Tool, amount in 1..3):
            require sharp "The saw is blunt": tool != saw
            note(amount)
        action rest:
            done
    hideable worth
    example "Size is two":
        expect worth(1) == 2
    """


@pytest.fixture
def amend(folder):
    write("base.risk", BASE)

    def files(*bodies):
        texts = (f'house rule "H{at}"\namends base\n{body}\n' for at, body in enumerate(bodies))
        return [write(f"h{at}.risk", text) for at, text in enumerate(texts)]

    return files


def start(files, **options):
    return load("base.risk", "python", *files, **options).Game(2, 1)


def notes(game):
    return game.view()["notes"]


def given(files):
    return ["base.risk", *(word for file in files for word in ("--with", file))]


def test_replacements_apply_first_and_adjustments_in_order(amend):
    plus, times, swap = amend("adjust worth(x) = it + x", "adjust worth = it * 10", "replace worth(k) = k + 4")
    assert notes(start([plus, times, swap])) == [60]
    assert notes(start([swap, times, plus])) == [51]


def test_it_is_worked_out_only_where_it_is_used(amend):
    assert notes(start(amend("replace worth(n) = 1 // (n - 1)\nadjust worth(n) = 5 if n == 1 else it"))) == [5]


def test_set_overrules_a_replacement_and_settles_a_clash(amend):
    files = amend("replace size = 3", "replace size = 4\nadjust size = it + 1")
    assert errors(*given(files)) == [("clash", 3)]
    assert notes(start(files, settings={"size": 8})) == [9]


def test_equal_replacements_do_not_clash(amend):
    assert notes(start(amend("replace size = 3", "replace size   =  (3)"))) == [3]


def test_a_file_overrules_what_it_builds_on(amend):
    *_, both = amend("replace size = 3", "replace size = 4", "use h0, h1\nreplace size = 5")
    assert notes(start([both])) == [5]
    write("more.risk", 'variant "More"\nextends base\nreplace size = 6')
    assert notes(load("more.risk", "python", "h0.risk").Game(2)) == [3]


def test_hooks_run_around_a_step_in_order_even_if_it_returns(amend):
    files = amend("after chore(k):\n    note(k + 10)\nbefore chore:\n    note(-n)", "after chore:\n    note(20)")
    assert notes(start(files)) == [-1, 2, 11, 20]


def test_a_hook_follows_an_action_that_is_done_but_not_the_end_of_the_game(amend):
    game = start(amend("after working.rest:\n    note(5)\nafter working(p):\n    note(6)"))
    game.apply("rest")
    assert notes(game) == [2, 5, 6, 99]
    game = start(amend("replace working.rest:\n    win p\nafter working.rest:\n    note(5)"))
    game.apply("rest")
    assert (notes(game), game.winners) == ([2], ["Red"])


def test_a_hook_can_follow_every_action_and_end_the_phase(amend):
    game = start(amend("after action(who):\n    note(10 * position(who))\n    done"))
    game.apply("cut", "axe", 3)
    game.apply("rest")
    assert notes(game)[:5] == [2, 3, 10, 99, 20]


def test_requirements_are_added_lifted_and_tested_in_order(amend):
    restrict, waive = amend(
        'restrict working.cut:\n    require few "At most {size}": amount <= size', "waive working.cut.sharp"
    )
    with pytest.raises(rulec.IllegalMove, match="blunt"):
        start([restrict]).apply("cut", "saw", 3)
    game = start([restrict, waive])
    with pytest.raises(rulec.IllegalMove, match="At most 2"):
        game.apply("cut", "saw", 3)
    game.apply("cut", "saw")
    assert game.legal_moves() == [1, 2]


def test_a_requirement_is_shielded_by_the_one_before_it(amend):
    shield = 'require some "None": amount > 3\n    require even "Odd": 6 // (size - 2) > 0'
    assert start(amend(f"restrict working.cut:\n    {shield}")).legal_moves() == ["rest"]


def test_a_replaced_action_keeps_the_options_that_it_does_not_restate(amend):
    game = start(amend("extend Tool: adze\nreplace working.cut(tool, amount in 5..6):\n    note(amount)"))
    game.apply("cut")
    assert game.legal_moves() == ["saw", "axe", "adze"]
    game.apply("saw")
    assert game.legal_moves() == [5, 6]


def test_actions_are_added_and_removed_and_a_removed_step_does_nothing(amend):
    game = start(amend("remove working.cut, chore\nextend working:\n    action nap:\n        note(0)"))
    assert (game.legal_moves(), notes(game)) == (["rest", "nap"], [])


@pytest.mark.parametrize("order", [1, -1])
def test_amending_what_another_house_rule_removes_is_an_error(amend, order):
    files = amend("remove working.cut", 'restrict working.cut:\n    require no "No": false')
    [finding] = run_json("check", *given(files[::order]))["findings"]
    assert (finding["code"], finding["file"], finding["related"][0]["file"]) == ("missing-target", "h1.risk", "h0.risk")


def test_player_counts_narrow_and_must_overlap(amend):
    some, others, none = amend("players 3..6", "players 2, 4", "players 2")
    assert load("base.risk", "python", some, others).RULES.player_counts == (4,)
    assert errors(*given([some, none])) == [("clash", 3)]


def test_who_sees_state_can_be_changed(amend):
    assert start([]).view("Red")["secret"] == {"Red": 7}
    assert start(amend("replace secret seen by Player")).view("Red")["secret"] == {"Red": 7, "Blue": 7}
    assert start(amend("replace secret[q] seen by Player - {q}\nreplace secret = 3")).view("Red")["secret"] == {
        "Blue": 3
    }


def test_a_forced_question_is_asked_only_if_its_options_are_secret(amend):
    asks = """after chore:
        ask Blue "Open?" a in 2..size
        let mine = secret[Blue]
        ask Blue "Hidden?" b in 7..mine"""
    game = start(amend(asks))
    assert (game.decision.player, game.decision.prompt, game.legal_moves()) == ("Blue", "Hidden?", [7])


def test_a_strategy_is_extended_and_tries_what_it_does_not_mention(amend):
    keen = (
        "strategy keen:\n    working.rest = -1\n    amount = most\nstrategy meek extends keen:\n    cut.amount = least"
    )
    files = amend(keen, "extend working:\n    action nap:\n        note(0)")
    game = start(files)
    assert {tuple(game.suggest("keen")) for _ in range(40)} == {("cut", "axe", 3), ("nap",)}
    game = start([*files, write("more.risk", 'house rule "More"\namends base\nextend keen:\n    working.nap = -2')])
    assert {tuple(game.suggest("meek")) for _ in range(40)} == {("cut", "axe", 1)}


def test_an_example_is_superseded_by_another_but_must_pass_at_home(amend):
    bigger, wrong = amend("replace size = 3", 'example "Mine":\n    expect size == 3')
    assert [f["code"] for f in run_json("check", bigger)["findings"]] == ["superseded"]
    assert run_json("test", bigger) | {"passed": 0, "failed": 0, "superseded": 1} == run_json("test", bigger)
    assert errors(*given([wrong]), "--set", "size=5") == [("example-failed", 4)]


def test_a_misspelt_example_is_an_error_even_under_another_house_rule(amend):
    assert errors(*given(amend("replace size = 3", 'example "Mine":\n    expect sise == 2'))) == [("unknown-name", 4)]


def test_a_file_can_hide_only_a_hideable_name_and_only_from_itself(amend):
    own, adjusts, unused, fixed = amend(
        "rule worth = 50\nadjust worth = it + 1\nafter chore:\n    note(worth)",
        "adjust worth(n) = it * 10",
        "rule worth(n: Number) = 5",
        "rule size = 50\nafter chore:\n    note(size)",
    )
    assert notes(start([own, adjusts])) == [20, 51]
    assert errors(unused) == errors(fixed) == [("duplicate-name", 3)]


def test_a_whole_chapter_can_be_removed():
    assert "attacking" not in load("diplomatic_wars").ir.phases
    assert "max_attack_dice" not in load("diplomatic_wars").ir.rules
    assert "reinforcing" in load("diplomatic_wars").ir.phases


def test_files_that_use_each_other_are_refused(amend):
    write("one.risk", 'library "One"\nuse two')
    write("two.risk", 'library "Two"\n\nuse one')
    assert errors(*amend("use one")) == [("recursion", 3)]


def test_a_house_rule_for_another_game_is_refused(amend):
    assert errors("classic", "--with", *amend("replace size = 3")) == [("missing-target", 2)]


def test_ranking_goes_by_each_key_in_turn_and_ties_share_a_place(amend):
    def ranking(ending):
        game = load("base.risk", "python", *amend(f"replace play_round:\n    {ending}")).Game(4)
        return game.winners, game.ranking

    assert ranking("rank q by position(q) % 2, q == Blue") == (
        ["Red", "Green"],
        [["Red", "Green"], ["Blue"], ["Yellow"]],
    )
    assert ranking("win {Blue, Green} then rank q by q") == (
        ["Blue", "Green"],
        [["Blue", "Green"], ["Yellow"], ["Red"]],
    )
    assert ranking("win {}") == ([], [["Red", "Blue", "Green", "Yellow"]])
