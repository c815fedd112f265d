"""Faults that `check` finds without a search, and rules that only look faulty."""

import re

import pytest
from support import ROOT, faults, findings, house, house_files, marks_in, run, run_json, variant, write

# Each is one or more house rules. `# code` marks the line that must get that finding, and there must be no other.
CASES = {
    "values that nothing reads": """
        after conquer(p, source, target):
            let luck = die(6)  # unused
            let tally = 0  # unused
            tally += 1
            let _ = die(6)
            let told = armies[target]
            if round > 1:
                say "{told} stand guard"
    """,
    "an allowance that allows nothing, and one that another map may need": """
        allow unused "For later"  # unused
        rule prize = 1
        allow never-reached "Only on large maps"
        adjust territory_income(p) = it + prize
    """,
    "a gap between ranges of a count": """
        replace territory_income(p) = table count(holdings(p)):  # table-gap
            0..11 -> 3
            13..  -> 5
    """,
    "a table that stops short of what a game meets": """
        replace territory_income(p) = table count(holdings(p)):  # table-gap
            0..11  -> 3
            12..20 -> 5
    """,
    "a table without a row for what never happens": """
        replace territory_income(p) = table count(holdings(p)):
            1..11 -> 3
            12..  -> 5
    """,
    "a table that forgets a number of players": """
        replace starting_armies = table count(Seat):  # table-gap
            2..4 -> 30
            6    -> 20
    """,
    "a table for the players that are allowed": """
        players 4, 6
        replace starting_armies = table count(Seat):
            4 -> 30
            6 -> 20
    """,
    "a table that forgets a member": """
        kind Weather: sun, rain, snow
        state weather: Weather = sun
        adjust territory_income(p) = table weather:  # table-gap
            sun  -> it
            rain -> it + 1
    """,
    "a table whose caller guards it": """
        rule prize(face: 1..6) = table face:
            5 -> 1
            6 -> 2
        after conquer(p, source, target):
            let face = die(6)
            if face > 4:
                armies[target] += prize(face)
    """,
    "a table that forgets a roll": """
        rule prize(total: Number) = table total:  # table-gap
            3..6  -> 0
            7..12 -> 1
        after conquer(p, source, target):
            armies[target] += prize(sum(roll(2, 6)))
    """,
    "two keys, and a row for the rest": """
        replace attacker_wins(attack, defence) = table attack, defence:
            6, 6    -> true
            6, else -> true
            else    -> attack > defence
    """,
    "two keys that overlap": """
        replace attacker_wins(attack, defence) = table attack, defence:
            4..6, 1..3 -> true
            1..4, 3..6 -> false  # table-overlap
            else       -> attack > defence
    """,
    "a setting that makes a divisor zero": "replace territories_per_army = 3 - 3  # division-by-zero",
    "a divisor that a parameter's range makes zero": "replace set_value(nth) = 12 // (nth - 1)  # division-by-zero",
    "a divisor that a die makes zero": """
        after conquer(p, source, target):
            armies[target] += 6 % (die(6) - 1)  # division-by-zero
    """,
    "a divisor that its user guards": """
        rule share = 12 // (count(Seat) - 2)
        adjust territory_income(p) = it + (share if count(Seat) > 2 else 0)
    """,
    "a divisor that an early return guards": """
        step aid(p: Player):
            if count(Seat) == 2:
                return
            reserve[p] += 12 // (count(Seat) - 2)
        before turn(p):
            aid(p)
    """,
    "a divisor that only cannot be ruled out": "adjust territory_income(p) = it + 12 // count(survivors)",
    "a reserve below zero": "replace starting_armies = 50 - 10 * count(Seat)  # out-of-range",
    "a formula outside its own type": """
        rule levy: 1..4 = count(Seat) - 1  # out-of-range
        adjust territory_income(p) = it + levy
    """,
    "a die without sides": "replace attack_die_sides = count(Seat) - 2  # out-of-range",
    "a requirement against the base's": """
        restrict attacking.attack:
            require civil "Only your own": owner[target] == p  # impossible-action
    """,
    "a requirement against the options": """
        restrict fortifying.fortify:
            require far "Not next door": target not in neighbours(source)  # impossible-action
    """,
    "a requirement against the map": """
        restrict attacking.attack:
            require there "Peru against Japan": source == Peru and target == Japan  # impossible-action
    """,
    "a requirement that is only hard to meet": """
        restrict attacking.attack:
            require there "Peru against Brazil": source == Peru and target == Brazil and armies[source] == 17
    """,
    "a new action without options": """
        rule lift = 0
        extend fortifying:
            action airlift(amount in 1..lift):  # impossible-action
                done
    """,
    "a floor and a bonus": (
        "adjust territory_income(p) = max(3, it)",
        "adjust territory_income(p) = it + 1  # order-matters",
    ),
    "a floor and a cap that leave room": (
        "adjust territory_income(p) = max(3, it)",
        "adjust territory_income(p) = min(9, it)",
    ),
    "two ways to win": ("adjust has_won(p) = it or round > 30", "adjust has_won(p) = it or count(holdings(p)) > 35"),
    "adding to a set and taking from it": (
        "adjust attack_targets(source) = it | {Peru, Japan}",
        "adjust attack_targets(source) = it - territories(SouthAmerica)  # order-matters",
    ),
    "hooks that double and add": (
        "after conquer(p, source, target):\n    armies[target] = 2 * armies[target]",
        "after conquer(p, source, target):  # order-matters\n    armies[target] += 1",
    ),
    "hooks that both add what they roll": (
        "after conquer(p, source, target):\n    armies[target] += die(6)",
        "after conquer(p, source, target):\n    armies[target] += die(4)",
    ),
    "a setting that is no longer read": (
        "replace territories_per_army = 2  # no-effect",
        "replace territory_income(p) = 5",
    ),
    "a floor under a higher one": (
        "adjust territory_income(p) = max(3, it)  # no-effect",
        "replace territory_income(p) = 5",
    ),
    "a setting that a cap takes back": (
        "replace max_attack_dice = 4  # no-effect",
        "adjust max_attack_dice = min(it, 3)",
    ),
    "a hook on what no longer runs": (
        "after conquer(p, source, target):  # no-effect\n    armies[target] += 1",
        "remove attacking.attack",
    ),
    "a limit inside a tighter one": (
        'restrict fortifying.fortify:  # no-effect\n    require convoy "Few": amount <= 7',
        'restrict fortifying.fortify:\n    require trickle "Fewer": amount <= 3',
    ),
    "two rules that agree": ("replace territories_per_army = 2", "replace territories_per_army = 2"),
    "a die that nobody may commit": (
        "replace max_attack_dice = 4  # no-effect",
        "adjust most_attackers(source, target) = min(it, 2)",
    ),
    "a die that a large army may still commit": (
        "replace max_attack_dice = 4",
        "adjust most_attackers(source, target) = it if armies[source] > 20 else min(it, 2)",
    ),
    "a limit that is left only in a refusal": (
        "replace hand_limit = 6  # no-effect",
        "replace must_trade(p) = false",
    ),
    "a cap above one further on": (
        "adjust set_value(nth) = min(it, 20)  # no-effect",
        "adjust set_price(p, cards) = min(it, 10)",
    ),
    "a bonus before a cap further on": ("adjust set_value(nth) = it + 1", "adjust set_price(p, cards) = min(it, 10)"),
    "rows that overlap where nothing asks yet": """
        rule worth(s: Symbol) = table s:
            infantry, cavalry  -> 1
            cavalry, artillery -> 2  # table-overlap
        adjust set_value(nth) = it + worth(infantry)
    """,
    "a bot's table with a gap": """
        strategy grand extends baseline:
            place.target = worth(continent(target))
        rule worth(c: Continent) = table c:  # table-gap
            Asia, Europe -> 1
    """,
    "a bot's table for just the options": """
        rule worth(c: Continent) = table c:
            Asia, Europe -> 1
        before turn(p):
            ask p "Which?" favourite in {Asia, Europe}
        extend baseline:
            favourite = worth(favourite)
    """,
    "a measure that divides by zero": 'measure share "Share" = 10 // (count(Seat) - 2)  # division-by-zero',
    "state that is only changed": """
        state gold[Player]: Count = 0  # unused
        state battles: Count = 0
        show battles
        after conquer(p, source, target):
            gold[p] = gold[p] + 1
            battles += 1
    """,
    "a rule named like a local of the base": "rule income = 3  # unused",
    "prose behind a table's last row": """
        > Sets bring 4, 6 and then 9, even the 10th.  # prose-drift
        replace set_value(nth) = table nth:
            1   -> 4
            2   -> 6
            3.. -> 8
    """,
    "a step that nothing runs": "step harvest(p: Player):  # unused\n    reserve[p] += 1",
    "state that nothing touches": "state gold[Player]: Count = 0  # unused",
    "a rule that only an unused one uses": "rule base_pay = 2\nrule pay = base_pay + 1  # unused",
    "prose that names the old value for the new": "> An army for every 3 territories. # prose-drift\nreplace territories_per_army = 2",
    "prose that names both": "> An army for every 2 territories, instead of 3.\nreplace territories_per_army = 2",
    "prose that names a setting's value": "rule aid = 2\n> You get 2 more.\nadjust territory_income(p) = it + aid",
    "prose behind its setting": "rule aid = 3\n> You get 2 more.  # prose-drift\nadjust territory_income(p) = it + aid",
    "prose that names where a comparison turns": "> From round 3 you get 1 more.\nadjust territory_income(p) = it + (1 if round > 2 else 0)",
    "prose one short of a comparison": "> With at least 9 you win. # prose-drift\nadjust has_won(p) = it or count(holdings(p)) >= 10",
    "prose behind a bonus of one": "> Australia brings 3 more. # prose-drift\n"
    "adjust continent_income(p) = it + (1 if controls(p, Australia) else 0)",
    "prose with a worked figure": "> An army for every 2, so 11 territories bring 5.\nreplace territories_per_army = 2",
    "prose that lists what a formula gives": "> Sets bring 5, 10, 15 and so on, or 100% more.\nreplace set_value(nth) = 5 * nth",
    "a prompt that shows another's hand": """
        before battle(source, target):
            ask owner[source] "They hold {hand[owner[target]]}. Go on?" sure in Bool  # secret-leak
    """,
    "a prompt that shows your own hand, and the size of another's": """
        before battle(source, target):
            ask owner[source] "You hold {hand[owner[source]]}, and they {count(hand[owner[target]])}" sure in Bool
    """,
    "options from another's hand": """
        after eliminate(loser, victor):
            for q in survivors:
                ask victor "Which do you take?" loot in hand[q]  # secret-leak
    """,
    "a bot that counts the deck's cards": """
        rule is_left(t: Territory) = Card(t) in deck
        extend baseline:
            place.target = is_left(target)  # secret-leak
    """,
    "a secret that goes through a name": """
        state plan[p: Player]: Territory = Peru seen by p
        before turn(p):
            let aim = plan[p]
            say "{p} eyes {aim}"  # secret-leak
    """,
    "a secret told to its owner, drawn, or revealed": """
        state plan[p: Player]: Territory = Peru seen by p
        before turn(p):
            let aim = pick(Territory)
            plan[p] = aim
            say to p "You eye {aim}, that is {plan[p]}"
            say "{p} eyes {revealed(continent(plan[p]))}"
    """,
    "a drawn card that is told to all": """
        replace take_card(p, c):
            deck -= {c}
            hand[p] += {c}
            say "{p} draws {c}"  # secret-leak
    """,
    "a secret that goes through two steps": """
        step shout(c: Card):
            say "Look: {c}"  # secret-leak
        step boast(p: Player, c: Card):
            say to p "You show {c}"
            shout(c)
        before turn(p):
            for c in hand[p]:
                boast(p, c)
    """,
    "a stolen card, told to the two and then to all": """
        before battle(source, target):
            let thief = owner[source]
            for q in survivors if q == owner[target] and hand_size(q) > 0:
                let loot = pick(hand[q])
                say to {thief, q} "{loot} changes hands"
                hand[q] -= {loot}
                hand[thief] += {loot}
                say "{thief} steals {loot}"  # secret-leak
    """,
    "cards that are found, lost or played in the open": """
        before turn(p):
            if count(deck) > 2 and hand_size(p) > 0:
                let found = pick(deck)
                say to p "You find {found}"
                take_card(p, found)
                let lost = pick(hand[p])
                hand[p] -= {lost}
                say "{p} loses {lost}"
                let omen = pick(deck)
                say "The omen is {omen}"
                if symbol(omen) == cavalry:
                    reserve[p] += 1
    """,
    "a secret choice that is announced": """
        state bid[p: Player]: Count = 0 seen by p
        before turn(p):
            reserve[p] += bid[p]
            ask p "Your bid?" offer in 0..3
            bid[p] = offer
            say to p "You bid {offer}"
            say "{p} bids {offer}"  # secret-leak
    """,
    "a message that comes only with a secret": """
        before turn(p):
            if Wild1 in hand[p]:  # secret-leak
                say "{p} smiles"
            for q in Seat if Wild2 in hand[q]:  # secret-leak
                say to p "Beware of {q}"
    """,
    "messages that hang on your own secret, a pile's size, or a deed": """
        before turn(p):
            if Wild1 in hand[p]:
                say to p "You have a wild card"
            if count(deck) < 3 or hand[p] == {}:
                say "Cards are short"
            if Wild2 in hand[p]:
                say "{p} is lucky"
                reserve[p] += 1
    """,
    "a hand that is laid on the discards, and one that is only passed on": """
        replace inherit_cards(victor, loser):
            say "{loser} discards {hand[loser]}"
            discards += hand[loser]
            hand[loser] = hand[victor]
            say "{loser} gets {hand[victor]}"  # secret-leak
            hand[victor] = {}
    """,
    "a secret told as the game ends, and one told when it may go on": """
        before turn(p):
            if round == 9:
                say "{p} held {hand[p]}, and {count(deck)} cards were left"
                declare_victory(p)
            say "{count(deck)} cards are left"
            say "{p} holds {hand[p]}"  # secret-leak
            check_victory(p)
    """,
    "parameters in another order": "after battle(target, source):  # type-mismatch\n    armies[target] += 1",
    "prose with a continent's bonus": "> Australia is worth 3 instead of 2.\n"
    "adjust continent_income(p) = it + (1 if controls(p, Australia) else 0)",
    "prose with figures in brackets": "> Hold 70% of the map (30 of the 42 territories) to win.\n"
    "adjust has_won(p) = it or count(holdings(p)) * 10 >= 7 * count(Territory)",
    "prose with a rate": "rule free = 20\n> For every 10 territories above {free}, you get 1 army.\n"
    "adjust territory_income(p) = it + max(0, count(holdings(p)) - free) // 10",
    "a fog that is too thick for the bot": "replace armies[t] seen by owner[t]  # secret-leak",
    "a warning that is allowed": 'allow unused "For later"\nrule spare = 1\nrule other = 2  # unused',
    "an error that cannot be allowed": 'allow stuck "Never mind"  # unknown-name\nreplace max_attack_dice = 2',
}


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_a_fault_is_found_on_its_line_and_nothing_else_is(folder, name):
    files = house_files(CASES[name])
    found = faults("classic", *(word for file in files for word in ("--with", file)))
    assert {(f["code"], f["file"], f["line"]) for f in found} == marks_in(files)


def only(*arguments):
    [finding] = findings(*arguments)
    return finding


def test_the_fewest_requirements_that_conflict_are_named(folder):
    demands = ["armies[source] > 4", "round > 2", "armies[target] > armies[source]", "armies[target] < 6", "round < 9"]
    lines = "".join(f'    require r{at} "No": {demand}\n' for at, demand in enumerate(demands))
    finding = only(write("rule.risk", house(f"restrict attacking.attack:\n{lines}")))
    assert re.findall(r"`r(\d)`", finding["message"]) == ["0", "2", "3"]


def test_findings_carry_the_values_that_show_them(folder):
    assert only(write("a.risk", house("replace starting_armies = 50 - 10 * count(Seat)")))["message"].endswith(
        "is -10, with 6 players"
    )
    first, second = house_files(("adjust territory_income(p) = it * 2", "adjust territory_income(p) = it + 1"))
    before, given, swapped = map(int, re.findall(r"(?:be|is|and) (\d+)", only(first, "--with", second)["hint"]))
    assert (given, swapped) == (before * 2 + 1, (before + 1) * 2)


def test_a_rule_that_only_the_set_up_still_uses_has_no_effect(folder):
    files = house_files(
        (
            "adjust turn_order = descending(q in it by count(holdings(q)))",
            "replace play_round:\n    for p in survivors:\n        turn(p)",
        )
    )
    found = findings(files[0], "--with", files[1])
    assert [(f["file"], f["related"][0]["file"]) for f in found if f["code"] == "no-effect"] == [tuple(files)]


def test_a_round_that_runs_no_turn_is_reported(folder):
    [file] = house_files("replace play_round:\n    for p in turn_order:\n        attacking(p)")
    assert [f["line"] for f in findings(file) if f["code"] == "never-reached"] == [3]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("rule share = 6 // (count(Seat) - 2)", "division-by-zero"),
        ('rule share = 6\nexample "Five each":\n    expect share == 5', "example-failed"),
        ("state gold: Count = 0\n> You get {6 // gold}.\nrule share = 6", "division-by-zero"),
    ],
)
def test_simulate_refuses_what_check_refuses_unless_told_otherwise(folder, lines, code):
    game = write("game.risk", variant(f"{lines}\nstep play_round:\n    if share > 0:\n        win Red", "2..3"))
    words = ("simulate", game, "--players", 3, "--games", 1, "--engine", "python", "--workers", 1)
    refused = run(*words)
    assert refused.exit_code == 1 and f"error[{code}]" in refused.output and "--unchecked" in refused.output
    assert run(*words, "--unchecked").exit_code == 0


def test_an_order_that_a_spec_states_is_no_finding(folder):
    house_files(("adjust territory_income(p) = it * 2", "adjust territory_income(p) = it + 1"))
    assert findings(write("both.risk", house("use rule_1, rule_2"))) == []


def test_a_setting_from_the_command_line_is_blamed(folder):
    finding = only("classic", "--set", "territories_per_army=0")
    assert (finding["code"], finding["file"], finding["related"][0]["file"]) == (
        "division-by-zero",
        "--set",
        "classic.risk",
    )


def test_a_territory_that_can_only_be_left_is_unreachable(folder):
    board = 'map "Isles":\n    Ness borders Holm\n    Holm\n    Stack reaches Ness\nstep play_round:\n    win {}'
    finding = only(write("game.risk", variant(board)))
    assert (finding["code"], finding["line"]) == ("map-unreachable", 6)


@pytest.mark.parametrize(
    "rule", ["outlook(t: Territory) = 1", "outlook(p: Player) = p == Red", "is_out_for_good = true"]
)
def test_a_rule_that_rulec_looks_for_is_reported_if_it_has_another_form(folder, rule):
    finding = only(write("game.risk", variant(f"rule {rule}\nstep play_round:\n    win Red")))
    assert (finding["line"], finding["severity"]) == (3, "warning") and "(p: Player) = " in finding["hint"]


def test_strict_fails_on_a_warning_unless_it_is_allowed(folder):
    loose, allowed = house_files(("rule spare = 1", 'allow unused "For later"\nrule spare = 1'))
    assert [run("check", *words).exit_code for words in ([loose], [loose, "--strict"], [allowed, "--strict"])] == [
        0,
        1,
        0,
    ]
    assert "Allowed: For later" in run("check", allowed, "--notes").stdout


@pytest.mark.slow
def test_pairs_says_which_house_rules_in_a_folder_go_together(folder):
    house_files(("replace territories_per_army = 2", "replace territories_per_army = 4", "replace max_attack_dice = 2"))
    write("broken.risk", house("replace nothing = 1"))
    write("parts.risk", 'library "Parts"')
    report = run_json("check", "--pairs", ".")
    assert [v["house_rules"] for v in report["house_rules"] if not v["compatible"]] == [["broken.risk"]]
    verdicts = {tuple(name[5] for name in pair["house_rules"]): pair["compatible"] for pair in report["pairs"]}
    assert verdicts == {("1", "2"): False, ("1", "3"): True, ("2", "3"): True}
    assert re.search(r"rule_3 +with all the others", run("check", "classic", "--pairs", ".").stdout)


MANUAL = dict(re.findall(r"(?ms)^### `([a-z-]+)`\n(.*?)(?=^##)", (ROOT / "docs" / "checks.md").read_text()))


@pytest.mark.slow
@pytest.mark.parametrize("code", [code for code, text in MANUAL.items() if "```" in text and "Needs" not in text])
def test_the_manual_has_an_example_that_gets_each_code(folder, code):
    files = house_files(tuple(re.findall(r"(?s)```risk faulty\n(.*?)```", MANUAL[code])))
    found = run_json("check", "classic", *(word for file in files for word in ("--with", file)))["findings"]
    assert (code, MANUAL[code].partition(".")[0].lower()) in [(f["code"], f["severity"]) for f in found]


def test_every_code_is_explained():
    sources = " ".join(path.read_text() for path in (ROOT / "rulec").rglob("*.py"))
    codes = set(re.findall(r'(?:Finding|reject|_error|refuse|finding|failure)\(\s*(?:[\w.]+, )?"([a-z-]+)",', sources))
    assert len(codes) > 25 and codes <= set(run_json("explain")["codes"])
    assert "    replace territories_per_army = 4" in run("explain", "clash").stdout
    assert "Did you mean `clash`?" in run("explain", "crash").stderr
