"""How a rulebook words choosing together, moves out of turn, records, sorting and traits."""

from reading import book, picture, words_in
from support import ROOT, house, write


def is_in_order(text, *phrases):
    return sorted(phrases, key=text.index) == list(phrases)


def test_forms_without_prose_are_put_into_words(folder):
    lines = """
        trait hills "Hills": Peru, Ural
        record Order(source: Territory, amount: 1..9)
        state wish: Order = Order(Peru, 2)
        state bid[p: Player]: Count = 0 seen by p
        adjust most_attackers(source, target) = 1 if target in sea_lanes(source) else it
        adjust most_defenders(target) = it + 1 if target not in hills else it
        adjust territory_income(p) = it + count(holdings(p) & hills)
        adjust continent_income(p) = it + wish.amount
        adjust turn_order = descending(q in it by reserve[q], hand_size(q))
        replace can_fight_on(source, target) = false
        phase aside(p: Player) at any time:
            action cheer:
                require begun "You cannot cheer before the first round": round > 0
                say "{p} cheers"
        before play_round:
            together for p in survivors:
                ask p "How much do you bid?" offer in 0..3
                bid[p] = offer
    """
    text = book("--with", write("bare.risk", house(lines)))
    for sentence in (
        "But the greatest number of armies that the attacker may commit is 1 if the border between the source and the",
        "But the greatest number of armies that the defender may commit goes up by 1 if the target is not marked “Hills”.",
        "But the number of armies that a player receives for territories goes up by the number of territories marked",
        "But the number of armies that a player receives for continents goes up by the amount of the wish.",
        "But the order of turns is sorted by the number of armies that the player has still to place, highest first, and",
        "A battle can never go on after a roll.",
        "An order is given by its source and its amount.",
        "At any time, even out of turn, you may choose to cheer.",
        "You cannot cheer before the first round.",
        "At the same time and unseen, the players each answer: “How much do you bid?”",
    ):
        assert f"**Trial:** {sentence}" in text
    assert "can fight on" not in text


def test_the_diagram_has_choosing_together_and_moves_out_of_turn(folder):
    book("--with", "turn_auction", "--with", "resigning", "--with", "barbarians")
    words = words_in(picture("turn"))
    assert words[words.index("Turn auction") + 1] == "Players choose at the same time, unseen"
    assert words[-3:] == ["Barbarians", "At any time, even out of turn", "resign"]
    assert not any(part.get("stroke-dasharray") for part in picture("turn").iter())  # all of it happens every round


def test_a_game_without_turns_has_its_round_drawn_and_the_odds_of_one_attack():
    text = (ROOT / "generated/sealed_orders.md").read_text()
    assert is_in_order(text, "\n## A round", "orders (at the same time, unseen), then placing", "\n## Writing orders")
    assert "with a single attack" in text and "fought to the end" not in text
    assert "| 2 | 84% |" in text  # either of two attackers kills: 1 - 0.4 * 0.4


def test_a_refused_record_is_told_in_its_own_words(folder):
    lines = """
        record Levy(source: Territory, amount: 1..9) "{amount} from {source}"
        extend fortifying:
            > You may raise a levy.
            action raise_levy(levy in [Levy(Peru, 1), Levy(Peru, 5)]):
                require small "A levy is of one army": levy.amount == 1
                armies[levy.source] += 1
                say "{p} raises {levy}"
        chapter "Fortifying"
        example "Levies":
            garrison_with(Peru, Red, 1)
            choose raise_levy, Levy(Peru, 5)
            expect fortifying(Red) refused by small
            choose raise_levy, Levy(Peru, 1)
            fortifying(Red)
            expect armies[Peru] == 2
    """
    text = book("--with", write("levy.risk", house(lines)))
    assert "with “5 from Peru” as the levy, but may not" in text and "Red raises 1 from Peru." in text


def test_added_battle_settings_leave_the_odds_as_they_were_and_amendments_follow_what_they_change(folder):
    text = book("--with", "bunkers", "--with", "retreat", "--with", "sea_crossings", "--with", "eight_players")
    assert "| 3 | 92% | 66% | 47% |" in text and "a battle with no bunker or way out." in text
    assert is_in_order(text, "As attacker, you commit", "across a sea lane", "wins a tie", "may withdraw all")
    assert is_in_order(text, "a reserve of armies:", "| Starting armies |", "With seven or eight")


def test_a_ruling_stays_in_its_chapter_when_a_house_rule_adds_prose_after_it(folder):
    text = book("--with", "barbarians")
    assert is_in_order(
        text, "\n## Winning", "hands their cards to their", "your cards are discarded", "\n## Quick reference"
    )


def test_seats_that_one_person_plays_are_in_the_goal(folder):
    text = book("--with", "two_colours")
    assert "For 4 or 6 seats" in text and is_in_order(text, "\n## The goal", "both of yours win", "\n## Components")
