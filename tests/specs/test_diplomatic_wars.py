"""Diplomatic Wars: what its examples cannot show. That is secrets, words, the book, and what the bots do."""

import random
import re
from itertools import product

import pytest
from support import compile_text, compiled, loaded, play_out, run

import rulec

THREE_POWERS = "replace set_up:\n    three_powers()\n"


def stage(body):
    return f'house rule "Stage"\namends diplomatic_wars\n{body}'


def after(body, *moves, players=3):
    game = compiled(stage(body)).Game(players, 1)
    for move in moves:
        game.apply(*move.split()) if isinstance(move, str) else game.apply(move)
    return game


def seen(game, player):
    return game.view(player), game.events(player)


def test_a_draft_reaches_nobody_until_it_is_sent():
    game = after(f"{THREE_POWERS}    take_card(Red, Japan)")
    before = [seen(game, player) for player in ("Blue", "Green")]
    for move in ("offer Blue", "give_card Japan", "add_pact cease_fire", "invite Green", "withdraw"):
        game.apply(*move.split())
        assert [seen(game, player) for player in ("Blue", "Green")] == before


def test_a_counter_offer_is_private_until_it_is_sent_and_never_reaches_a_third_player():
    game = after(THREE_POWERS)
    outside = seen(game, "Green")
    game = after(THREE_POWERS, "offer Blue", "add_pact cease_fire", "send_for_discussion", "counter_offer")
    waiting = seen(game, "Red")
    game.apply("add_pact", "open_borders")
    assert seen(game, "Red") == waiting
    game.apply("send")
    assert game.decision.player == "Red"
    assert game.view("Red")["offered_pacts"] == ["cease_fire", "open_borders"]
    game.apply(False)
    assert game.events("Green") == outside[1]
    assert "open_borders" not in str(game.view("Green").get("offered_pacts"))


@pytest.mark.slow
def test_asking_for_a_card_by_name_does_not_show_who_holds_it():
    def refused(card):
        moves = ("offer Blue", "ask_for_named_card Blue Peru", "send")
        game = after(f"{THREE_POWERS}    take_card(Blue, {card})", *moves)
        assert game.decision.player == "Blue"
        options = game.legal_moves()
        game.apply(False)
        return options, seen(game, "Red")

    holding, lacking = refused("Peru"), refused("Japan")
    assert (holding[0], lacking[0]) == ([False, True], [False])
    assert holding[1] == lacking[1]


def test_a_traded_card_is_named_only_to_its_giver_and_taker():
    game = after(f"{THREE_POWERS}    take_card(Red, Japan)", "offer Blue", "give_card Japan", "send", True)
    assert "Red hands Blue a card: Japan" in game.events("Blue")
    assert "Red hands Blue a card" in game.events("Green")
    assert "Japan" not in str(game.events("Green"))


def test_the_table_shows_a_vassals_pacts_the_marker_and_the_number_needed():
    body = f"{THREE_POWERS}    subdue(Green, Red)\n    garrison_with(Kamchatka, Blue, 1)"
    view = after(body, "leave_be", "pass", "pass", ("place", "Alaska", 3)).view("Red")
    assert view["pacts_of"]["cease_fire"]["Green"] == ["Red"]
    assert (view["markers_on"]["Alaska"], view["markers_held"]["Red"]) == (1, ["Red", "Green"])
    assert view["number_needed"]["Alaska"]["Kamchatka"] == 4


@pytest.mark.slow
def test_the_book_has_secret_talk_and_no_cap_on_offers(folder):
    run("book", "diplomatic_wars", "-o", "book.md")
    book = (folder / "book.md").read_text(encoding="utf-8")
    assert "secret talk is allowed only during negotiation" in book
    assert "offers" not in book.lower()


# Each of Red's territories, and the ones beside it that Red may have declared war on.
FRONTS = {
    "Venezuela": ["CentralAmerica", "Peru", "Brazil"],
    "Argentina": ["Peru", "Brazil"],
    "NorthAfrica": ["Brazil", "Egypt", "Congo"],
    "EastAfrica": ["Egypt", "Congo"],
}


def most_wars_met(spare, targets, new_armies):
    """Try every way to give each war a unit, or none."""
    ways = product(*([None, *(source for source in FRONTS if target in FRONTS[source])] for target in targets))
    return max(
        len(way) - way.count(None)
        for way in ways
        if sum(max(0, way.count(source) - spare[source]) for source in FRONTS) <= new_armies
    )


@pytest.mark.slow
@pytest.mark.thorough
def test_no_way_of_playing_meets_fewer_wars_than_could_be_met():
    lands = sorted({target for targets in FRONTS.values() for target in targets})
    body = f"""{THREE_POWERS}
replace play_round:
    for t in {{{", ".join(FRONTS)}}}:
        ask Red "How many spare units are in {{t}}?" spare in 0..2
        garrison_with(t, Red, 1 + spare)
    for t in {{{", ".join(lands)}}}:
        garrison_with(t, Blue, 1)
        ask Red "Is there war on {{t}}?" at_war in Bool
        war_on_lands[Red] += {{t}} if at_war else {{}}
    ask Red "How many new armies?" income in 0..3
    reserve[Red] = income
    reinforcing(Red)
    declaring(Red)
    win Red
"""
    engine, chance = compile_text(stage(body)), random.Random(1)
    for seed in range(300):
        game = engine.Game(3, seed, check_invariants=False)
        while game.decision.choice != "income":
            game.apply(chance.choice(game.legal_moves()))
        view, income = game.view("Red"), chance.randrange(4)
        spare, targets = {source: view["armies"][source] - 1 for source in FRONTS}, view["war_on_lands"]["Red"]
        game.apply(income)
        while not game.over:
            game.apply(chance.choice(game.legal_moves()))
        assert len(set(game.view("Red")["contested"]) & set(targets)) == most_wars_met(spare, targets, income)


TERMS = {
    "territory": "offered_lands[q] != {}",
    "own_card": "q == p and offered_cards[q] != {}",
    "named_card": "q != p and offered_cards[q] != {} and counters_made == 0",
    "any_card": "cards_asked > 0",
    "truce": "cease_fire in offered_pacts",
    "assistance": "battle_assistant in offered_pacts",
    "passage": "open_borders in offered_pacts",
    "war_on_a_player": "offered_foes[q] != {}",
    "war_on_a_territory": "offered_targets[q] != {}",
    "vassalage": "offered_vassal == q",
    "counter": "counters_made > 0",
    "three_parties": "count(parties) > 2",
}


@pytest.mark.slow
@pytest.mark.thorough
def test_every_kind_of_term_is_in_some_deal_between_bots():
    told = "".join(
        f'    if revealed(any({test} for q in parties)):\n        say "Sealed: {name}"\n'
        for name, test in TERMS.items()
    )
    engine, missing = compile_text(stage(f"before seal(p, partner):\n{told}"), "native"), set(TERMS)
    for seed in range(40):
        game = play_out(engine.Game(5, seed, check_invariants=False))
        missing -= {event.removeprefix("Sealed: ") for event in game.events()}
        if not missing:
            break
    assert missing == set()


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.thorough
def test_bots_guard_their_capitals_and_finish_their_games(players):
    engine = loaded("diplomatic_wars", "native")
    first_rounds = [play_out(engine.Game(players, seed, max_rounds=1)).events() for seed in range(40)]
    assert sum(any("becomes a vassal" in event for event in events) for events in first_rounds) < 0.15 * 40
    assert rulec.simulate(engine, games=60, players=players, workers=1).unfinished <= 0.05 * 60


BLANKS = {"P": r"(\w+)", "T": "([A-Z][A-Za-z ]+?)", "N": r"(\d+)"}  # a player, a territory, a number


def follow(board, sentence):
    """Change `board`, which has each territory's holder and units, as a listener would on hearing one sentence."""

    def heard(pattern):
        return re.fullmatch(re.sub(r"\b[PTN]\b", lambda blank: BLANKS[blank[0]], pattern), sentence)

    def put(place, units, holder=None):
        board[place] = (holder or board[place][0], int(units))

    def add(place, units):
        put(place, board[place][1] + int(units))

    if said := heard("P takes T, with one army"):
        put(said[2], 1, said[1])
    elif said := heard("P adds an army to T"):
        add(said[2], 1)
    elif said := heard("P's marker counts as a unit, which makes N in T"):
        put(said[3], said[2], said[1])
    elif said := heard("P places N arm(?:y|ies) on T, making N"):
        add(said[3], said[2])
    elif said := heard("T is pictured on a traded card, and gains N armies"):
        add(said[1], said[2])
    elif said := heard("P sends N units? from T against T, leaving N"):
        put(said[3], said[5])
    elif said := heard("N units? go(?:es)? back to T, making N"):
        put(said[2], said[3])
    elif said := (
        heard("P conquers T, and holds it with N units?")
        or heard("The attack fails, and P keeps T with N units?")
        or heard("P (?:takes over|enters) T,? with the N .*")
    ):
        put(said[2], said[3], said[1])
    elif said := heard("P enters T with N units? from T, leaving N"):
        put(said[2], said[3], said[1])
        put(said[4], said[5])
    elif said := heard("T loses N units? to the unrest, leaving N"):
        put(said[1], said[3])
    elif said := heard("P moves N units? from T to T, making N"):
        add(said[3], f"-{said[2]}")
        put(said[4], said[5])
    elif said := heard("P gives T to P, with its N units?"):
        put(said[2], said[4], said[3])
    elif said := heard("T is left empty"):
        del board[said[1]]


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["baseline", "random"])
@pytest.mark.thorough
def test_the_board_can_be_followed_from_what_one_player_is_told(bot):
    for seed in range(6):
        game = loaded("diplomatic_wars", "native").Game(5, seed, max_rounds=12)
        while not game.over:
            game.apply(game.suggest(bot))
        board, view = {}, game.view("Red")
        for sentence in game.events("Red"):
            follow(board, sentence)
        assert {place.replace(" ", ""): state for place, state in board.items()} == {
            place: (holder, view["armies"][place] + view["markers_on"][place])
            for place, holder in view["owner"].items()
            if holder
        }


def test_the_marker_is_counted_when_a_capital_is_reinforced():
    game = after(THREE_POWERS, "pass", "pass", "pass", ("place", "Alaska", 3))
    assert "With the capital marker, Alaska has 7 units" in game.events("Blue")


def test_an_income_that_the_board_alone_does_not_explain_is_explained():
    least, helped = "That is the least that a turn brings", "Red holds Australia with the help of Green"
    alone = after(THREE_POWERS, "pass", "pass", "pass").events("Blue")
    assert least in alone and helped not in alone
    lands = "\n    for t in territories(Australia) | {Peru, Egypt}:\n        garrison_with(t, Green if t == Indonesia else Red, 1)"
    led = after(f"{THREE_POWERS}    subdue(Green, Red){lands}", "leave_be", "pass", "pass").events("Blue")
    assert helped in led and least not in led


@pytest.mark.slow
@pytest.mark.thorough
def test_six_bots_stay_within_a_rounds_work_on_a_larger_map(folder):
    lines = ['map "Grid":']
    for y in range(10):
        lines.append(f"    continent Row{y} bonus 3:")
        for x in range(10):
            beside = [f"At{a}x{b}" for a, b in ((x + 1, y), (x, y + 1)) if a < 10 and b < 10]
            lines.append(f"        At{x}x{y} at {x}, {y}" + (f" borders {', '.join(beside)}" if beside else ""))
    (folder / "grid.risk").write_text("\n".join(lines) + "\n", encoding="utf-8")
    engine = rulec.load("diplomatic_wars", map="grid.risk", engine="native")
    assert rulec.simulate(engine, games=20, players=6, workers=1).unfinished <= 1
