"""A rulebook follows its amendments: each sentence that one touches is rewritten, removed or given its exception."""

import re

import pytest
from amendments import bare_amendments
from reading import book
from support import findings, house, run, run_json, sampled, write

from rulec.book.compose import runner_for
from rulec.book.passages import passages
from rulec.irbuild.analysis import analyse
from rulec.irbuild.loading import load

COMMIT = "As attacker, you commit from 1 to 3 armies, always leaving one behind."
WHOLLY = "You also receive the bonus of each continent that is wholly yours at that moment."
HALF_A_CONTINENT = (
    "adjust controls(p, c) = 2 * count(t in territories(c) if owner[t] == p) > count(territories(c)) or it"
)


def rule(body, title="Trial"):
    return write(f"{title.lower()}.risk", house(body, title))


def outcomes(*arguments):
    touched = run_json("book", *arguments, "--audit")["touched"]
    return {each["text"]: each["outcome"] for each in touched if each["style"] != "brief"}


def paragraphs(spec, *house_rules, tables=False):
    """The text of the book's chapters, which is much quicker to get than the book."""
    told = passages(runner_for(analyse(load(spec, house_rules, (), None)), examples=False))
    contents = (each.content for each in told if each.style in ("prose", "ruling"))
    return [content for content in contents if tables or isinstance(content, str)]


def after(sentence, told):
    return told[told.index(sentence) + 1]


def test_an_exception_follows_the_sentence_that_it_changes_in_the_book_the_reference_and_the_handout(folder):
    spec = rule("adjust most_attackers = min(it, 2)")
    exception = "But the greatest number of armies that the attacker may commit is at most 2."
    assert outcomes(spec) == {COMMIT: "excepted"} and not findings(spec)
    chapters, _, reference = book("--with", spec).partition("\n## Quick reference")
    assert re.search(rf"always leaving one behind\.\s+\*\*Trial:\*\* {exception}", chapters)
    assert re.search(rf"1 to 3 armies, leaving one behind\.[\s-]+\*\*Trial:\*\* {exception}", reference)
    run("book", spec, "--changes", "-o", "handout.md")
    [row] = [line for line in (folder / "handout.md").read_text().splitlines() if exception in line]
    assert COMMIT in row and "That holds, except:" in row


def test_the_audit_says_where_each_sentence_and_amendment_is(folder):
    touched = run_json("book", rule("replace hand_limit = 6"), "--audit")["touched"]
    first = touched[0]
    assert first["text"] == "If you begin your turn with 6 cards, you must trade a set at once."
    assert (first["file"], first["by"], first["by_line"], first["outcome"]) == ("cards.risk", "Trial", 3, "rewritten")
    shown = run_json("show", "classic", "must_trade")
    assert f"cards.risk:{first['line']}" in [each["from"] for each in shown["sentences"]]
    assert run_json("book", "classic", "--audit") == {"touched": []}


def test_a_value_that_changes_in_play_is_not_passed_off_as_a_number(folder):
    spec = rule("replace max_attack_dice = 2 if round > 3 else 3")
    assert outcomes(spec)[COMMIT] == "excepted"
    assert "is 2 if the number of the round is more than 3, and otherwise 3" in " ".join(paragraphs(spec))


def test_what_rulec_cannot_word_is_a_warning_with_the_lines_to_write(folder):
    [found] = findings(spec := rule(HALF_A_CONTINENT))
    assert (found["code"], found["line"]) == ("stale-prose", 3) and WHOLLY in found["message"]
    assert outcomes(spec) == {WHOLLY: "unsettled"}
    [line] = re.findall(r'confirm ".*"', found["hint"])
    assert outcomes(spec := rule(f"{line}\n{HALF_A_CONTINENT}")) == {WHOLLY: "confirmed"} and not findings(spec)
    assert paragraphs(spec) == paragraphs("classic")


@pytest.mark.parametrize(
    "lines, outcome",
    [
        ("> Half of it is enough.\n{}", "excepted"),
        ('> Half of it is enough.\nreword "continent that is WHOLLY yours"\n{}', "rewritten"),
        ('> Half of it is enough.\ndrop "wholly yours"\n{}', "removed"),
        ("> Half of it is enough.\nrule parts = 2\n\n" + HALF_A_CONTINENT.replace("2 *", "parts *"), "excepted"),
    ],
)
def test_an_authors_words_stand_where_the_sentence_does(folder, lines, outcome):
    spec = rule(lines.replace("{}", HALF_A_CONTINENT))
    assert outcomes(spec) == {WHOLLY: outcome} and not findings(spec)
    told, base = paragraphs(spec), paragraphs("classic")
    assert (WHOLLY in told) == (outcome == "excepted")
    assert told.index("Half of it is enough.") == base.index(WHOLLY) + (outcome == "excepted")


def test_an_exception_is_printed_at_every_sentence_that_depends_on_it(folder):
    told = paragraphs(rule("> Nobody crosses the Atlantic.\nadjust adjoining(t) = it - sea_lanes(t)"))
    assert told.count("Nobody crosses the Atlantic.") == 2
    assert after("The armies go to a neighbouring territory of yours.", told) == "Nobody crosses the Atlantic."
    assert told[told.index("Nobody crosses the Atlantic.") - 1].startswith("You may attack any number of times.")


def test_a_sentence_can_be_moved_and_is_still_followed_by_its_exception(folder):
    spec = rule('move "you commit from 1 to 3" after "The last player left wins"\n\nadjust most_attackers = min(it, 2)')
    told = paragraphs(spec)
    assert told[told.index(COMMIT) - 1].endswith("The last player left wins.") and "at most 2" in after(COMMIT, told)


def test_sentences_about_what_is_no_longer_played_are_removed(folder):
    volley = "> The larger army wins.\nreplace battle(source, target):\n    armies[target] = 1\n"
    gone = outcomes(spec := rule(volley + '    say "{target} is left with one"'))
    assert gone[COMMIT] == "removed" and gone["You roll one 6-sided die for each army that you committed."] == "removed"
    assert not [text for text in paragraphs(spec)[1:] if "dice" in text]
    assert not [text for text in paragraphs("classic", "no_sets") if re.search("traded? [cs]|[Tt]raded cards", text)]


def test_a_replaced_step_keeps_a_sentence_whose_values_it_still_uses(folder):
    spec = rule("""
        > One of your dice has eight sides.
        replace roll_for_attack(source, target):
            attackers_roll = descending(roll(1, 8) + roll(attacking_dice - 1, attack_die_sides))
        """)
    usual = "You roll one 6-sided die for each army that you committed."
    assert after(usual, paragraphs(spec)) == "One of your dice has eight sides."


def test_a_plain_hook_is_put_into_words_and_one_that_rolls_is_not(folder):
    spec = rule(
        'after conquer(p, source, target):\n    if round > 2:\n        reserve[p] += 2\n        say "{p} gains 2"'
    )
    assert after("When the last defender falls, the territory is yours.", paragraphs(spec)) == (
        "After a conquest, if the number of the round is more than 2, "
        "the number of armies that the player has still to place goes up by 2."
    )
    assert [f["code"] for f in findings(rule("after conquer:\n    reserve[p] += die(6)"))] == ["stale-prose"]


def test_two_house_rules_may_reword_the_same_sentence(folder):
    rules = [rule(f'> {title} wins.\nreword "The last player left wins"', title) for title in ("Rock", "Paper")]
    told = paragraphs("classic", *rules)
    assert after("Rock wins.", told) == "Paper wins." and not findings(
        "classic", "--with", rules[0], "--with", rules[1]
    )


@pytest.mark.parametrize(
    "lines, code, words",
    [
        ('drop "The last players left win"', "stale-prose", 'Did you mean "Drive every other player off"?'),
        ('confirm "you may"', "stale-prose", "several sentences"),
        ('reword "The last player left wins"', "syntax", "no prose above it"),
        ('called "the {q} tax"\nrule tax(p: Player) = 1', "unknown-name", "Here that is `{p}`"),
        ('called "a tax"\nreplace hand_limit = 6', "syntax", "declares no name"),
        ("> Six.\nabout hand_limt\nreplace hand_limit = 6", "unknown-name", "Did you mean `hand_limit`?"),
        ("about hand_limit\nreplace hand_limit = 6", "syntax", "follows no prose"),
    ],
)
def test_a_mistake_in_these_lines_is_explained(folder, lines, code, words):
    [found] = findings(rule(lines))
    assert found["code"] == code and words in f"{found['message']} {found['hint']}"


def test_show_gives_each_name_its_words():
    called = {each["name"]: each["called"] for each in run_json("show", "classic")["names"]}
    assert called["controls"] == "whether a player earns the bonus of a continent"
    assert called["allied"] == "whether a player is on the same side as another player"


# What no game of classic runs: a bot's helpers, the staging of odds, and steps that are there for house rules.
UNPLAYED = """
    dice_needed
    frontier attack_margin threat foothold inroad outlook draw_up defended_ground attacking_ground front_runners
    is_out_for_good deal_territories discard_hand turn_attack_die turn_defence_die vacate vacate_all leave_empty
    eliminate_by_nobody check_survivors
    """.split()  # noqa: SIM905


@pytest.mark.slow
@pytest.mark.parametrize("part", sampled(range(4), 0))
def test_every_name_of_classic_amended_with_no_prose_is_told_or_warned_of(folder, part):
    base = paragraphs("classic")
    for name, line in [each for each in bare_amendments("classic") if each[0] not in UNPLAYED][part::4]:
        told = paragraphs(spec := rule(line))
        new = [text for text in told if text not in base]
        assert new or paragraphs(spec, tables=True) != paragraphs("classic", tables=True), line
        assert not re.search(r"[_{}\[\]=]|\b(true|false|none)\b|applies here|describe how", " ".join(new)), line
        if any(text.startswith("This rule changes") for text in new) and name not in ("survivors", "is_unattended"):
            assert "unsettled" in outcomes(spec).values(), line


def test_a_shipped_spec_is_held_to_having_words(folder, monkeypatch):
    spec = rule("rule toll = 1\nadjust territory_income(p) = it + toll")
    assert not findings(spec)
    monkeypatch.setattr("rulec.irbuild.library.is_shipped", lambda source: True)
    assert [(f["code"], f["message"]) for f in findings(spec)] == [("undocumented", "`toll` has no words")]


def test_a_house_rule_that_another_builds_on_keeps_its_own_name(folder):
    text = book("--with", rule("use army_cap\n\n> Three armies are the least.\nadjust turn_income(p) = max(3, it)"))
    assert "House rules: Army cap and Trial." in text
    assert re.search(r"\*\*Army cap[^:]*:\*\* No territory", text) and not re.search(r"Trial[^:]*:\*\* No terr", text)


def test_an_amendment_does_not_borrow_the_prose_of_one_that_only_looks_at_the_same_trait(folder):
    spec = rule("""
        trait cold "Cold": Siberia, Alaska

        > Nobody attacks into the cold.
        adjust attack_targets = it - cold

        adjust has_won(p) = it or count(t in cold if owner[t] == p and armies[t] > round) > 1
        """)
    assert [(found["code"], found["line"]) for found in findings(spec)] == [("stale-prose", 8)]


def test_a_hook_that_sets_the_games_own_flag_is_an_exception_to_what_rests_on_it(folder):
    spec = rule(
        "> A card takes a continent.\nafter conquer(p, source, target):\n    conquered = continent_income(p) > 0"
    )
    [sentence] = [text for text in paragraphs("classic") if text.startswith("If you conquered at least one")]
    assert outcomes(spec)[sentence] == "excepted"
    assert "A card takes a continent." in paragraphs(spec)[paragraphs(spec).index(sentence) :][:3]


def test_prose_may_give_a_percentage_and_the_numbers_of_the_amendments_below_its_own(folder):
    spec = rule("""
        > Whoever holds 60 per cent of the territories wins.
        adjust has_won(p) = it or count(holdings(p)) * 5 >= count(Territory) * 3

        > The defender rolls a 12-sided die in place of 2 ordinary ones.
        replace defence_die_sides = 12
        replace max_defence_dice = 1
        """)
    assert not findings(spec)
