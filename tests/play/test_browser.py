"""The table, by clicking in Chromium."""

import re

import pytest
from clicking import ASKED, click_until, press
from playwright.sync_api import expect
from support import VARIANTS, house, sampled, variant, write
from table_specs import DRAGONS
from tables import DUEL, serving, start

pytestmark = pytest.mark.slow
HOLDING_CARDS = """house rule "<b>Dealt</b> & ready"
amends diplomatic_wars
replace set_up:
    three_powers()
    garrison_with(Kamchatka, Blue, 1)
    garrison_with(Peru, Red, 1)
    hand[Blue] = {Kamchatka}
    deck -= {Kamchatka}
    say "<img src=x onerror=alert(1)>"
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory, browser):
    folder = tmp_path_factory.mktemp("served")
    rules = [
        write(folder / "duel.risk", DUEL),
        write(folder / "cards.risk", HOLDING_CARDS),
        write(folder / "dragons.risk", DRAGONS),
    ]
    with serving(folder / "games", "classic", *(f"--with={path}" for path in rules)) as process:
        process.duel, process.holding_cards, process.dragons = rules
        yield process


@pytest.mark.parametrize("name", sampled(VARIANTS, "classic", "mrisk", "sealed_orders"))
def test_a_person_plays_the_set_up_and_three_turns(server, opened, name):
    [red] = start(
        server.client,
        name,
        "Pb" if name == "mrisk" else "Pbbbb" if name == "neutral_army" else "Pbbbbb",
        chores=["defence"],
        bot="random",
    )
    page = opened(server.address, red)
    assert click_until(page, 4) == 4
    assert re.search(r"Red (attacks|sends|places 5)", page.inner_text("#log"))


def test_mrisk_shows_what_its_table_must(server, opened):
    page = opened(server.address, *start(server.client, "mrisk", "Pb", chores=[]))
    expect(page.locator(".marks .highlight")).to_have_count(10)
    capitals = []
    for _ in range(2):
        page.wait_for_selector(ASKED)
        press(page, capital := page.locator(".land.lit").first.get_attribute("data-land"))
        capitals.append(capital)
    expect(page.locator(".marks .outline")).to_have_count(4)
    expect(page.locator(".marks .highlight")).to_have_count(0)
    totals = dict(
        zip(*(page.locator(f"#totals {row} > *").all_inner_texts() for row in ("thead tr", ".moving")), strict=True)
    )
    assert (totals["Territories"], totals["Gold"]) == ("20", "34")
    for name in capitals:
        expect(page.locator("[data-facts=Red]")).to_contain_text(name)
    expect(page.locator("#facts dd")).to_have_text(["Artillery: 3", "Cavalry: 2", "Infantry: 1"])
    press(page, "Add", "Cavalry", capitals[0])
    page.get_by_role("slider").press("End")
    press(page, "Confirm 17")
    expect(page.locator(f"[data-land={capitals[0]}] .count")).to_contain_text("1-17-0")


def test_a_game_is_played_to_its_end_at_phone_width(server, opened):
    page = opened(server.address, *start(server.client, "classic", "Pb", server.duel), width=390)
    press(page, "Brazil", "Confirm 34", "Undo", "Brazil", "Confirm 34", "Brazil", "Peru")
    expect(page.locator("#problem")).to_have_text("You attack only other players.")
    press(page, "NorthAfrica")
    expect(page.locator("#chance")).to_contain_text(">99%")
    press(page, "To the end")
    expect(page.locator("#latest .die")).to_have_count(4)
    page.wait_for_selector(ASKED)
    page.click("#controls .primary")
    expect(page.locator("#ranking li")).to_have_text([re.compile("Red"), re.compile("Blue")])
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.locator("#map svg").bounding_box()["width"] < 390
    page.click("#zoom")
    assert page.locator("#map svg").bounding_box()["width"] > 390
    with page.expect_popup() as rulebook:
        page.click("#rulebook")
    expect(rulebook.value.locator("h1")).to_have_text("Classic Risk")


def test_a_move_is_made_by_keyboard_alone(server, opened):
    page = opened(server.address, *start(server.client, "classic", "Pb", server.duel))
    for key in ("Enter", "ArrowDown", "Enter", "Home", "ArrowRight", "Enter"):
        page.wait_for_selector(ASKED)
        page.keyboard.press(key)
    expect(page.locator("#latest")).to_contain_text("Red places 2 armies on Northwest Territory")


def test_a_deal_between_two_browsers_and_a_card_out_of_turn(server, opened):
    seats = start(server.client, "diplomatic_wars", "PPP", server.holding_cards)
    red, blue = (opened(server.address, seat) for seat in seats[:2])
    press(red, "Offer", "Blue")
    red.wait_for_selector(ASKED)
    red.get_by_label("Cede a territory").first.select_option(label="Red")
    red.locator(".term", has_text="Sign a pact").locator("select").select_option(label="Open borders")
    red.get_by_role("button", name="Send", exact=True).click()
    expect(land := red.get_by_label("Which territory does Red give up?")).to_be_focused()  # a half term is not dropped
    land.select_option(label="Peru")
    expect(red.locator("#ask").get_by_role("button", name="Send", exact=True)).to_be_in_viewport()
    expect(red.locator("#ask .barred", has_text="Send")).to_have_count(0)
    press(red, "Send")
    expect(blue.locator("#terms dd")).to_have_text(["Red", "Blue", "Red: Peru", "Open borders"])
    assert "Peru" not in str([seats[2].look()[key] for key in ("form", "log")])
    press(blue, "Yes")
    expect(red.locator("[data-facts=Red]")).to_contain_text("Open borders: Blue")
    expect(red.locator("[data-land=Peru] title")).to_contain_text("Blue")
    press(red, "Pass")
    press(blue, "Pass")
    seats[2].look()
    seats[2].move("pass")
    press(red, "Alaska", "Confirm 3", "Alaska", "Kamchatka")
    press(red, "Confirm 6", "Finish")
    expect(blue.locator("#prompt")).to_have_text("Do you fortify Kamchatka against Red?")
    assert ["Kamchatka" in page.inner_text("[data-facts=Blue]") for page in (red, blue)] == [False, True]
    press(blue, "Yes")
    red.locator("#log summary", has_text="Setting up").click()
    for words in (
        "Peru passes from Red to Blue",
        "Blue plays the card of Kamchatka",
        "Red needs 6",
        "<img src=x onerror=alert(1)>",
    ):
        expect(red.locator("#log")).to_contain_text(words)
    expect(red.locator("#log li", has_text="Red needs 6").last.locator(".die")).to_have_count(6)


def test_one_screen_is_covered_between_players(server, opened):
    page = opened(server.address, *start(server.client, "classic", "PPb", "secret_missions"))
    for player in ("Red", "Blue"):
        expect(page.locator("#cover")).to_contain_text(f"I am {player}")
        assert "Mission" not in page.content()
        page.click("#cover button")
        expect(page.locator("[data-facts]", has_text="Mission")).to_have_attribute("data-facts", player)
        if player == "Red":
            page.click("text=Leave to my bot")
            page.click("[value=everything]")


def pick_lit(page):
    page.wait_for_selector(ASKED)
    press(page, name := page.locator(".land.lit").first.get_attribute("data-land"))
    return name


def test_two_people_write_sealed_orders_at_once(server, opened):
    red, blue = (opened(server.address, seat) for seat in start(server.client, "sealed_orders", "PPb"))
    assert red.context != blue.context
    pick_lit(blue)
    blue.get_by_role("slider").press("ArrowLeft")
    home = pick_lit(red)
    press(red, "Confirm 5")
    for fewer in (0, 1):
        press(red, home)
        pick_lit(red)
        press(red, *["−"] * fewer, f"Confirm {10 - fewer}")
    expect(red.locator("#lists dd")).to_have_text([re.compile(each) for each in ("^5 on", "^10 from", "^9 from")])
    press(red, "Hurry", red.locator("#lists dd").last.inner_text())
    expect(red.locator("#lists dd").nth(1)).to_contain_text("9 from")
    press(red, "Hand in")
    expect(red.locator("#waiting")).to_have_text("Waiting for Blue…")
    expect(blue.locator("[data-side=Red]")).to_contain_text("finished")
    assert "9 from" not in blue.content()
    press(blue, "Confirm 4")  # the half-made move is as Blue left it
    red.click("text=Undo")
    press(red, "Hand in")
    pick_lit(blue)
    press(blue, "Confirm 1", "Hand in")
    for page in (red, blue):
        expect(page.locator("#moment")).to_contain_text("Round 2")
        expect(page.locator("#log")).to_contain_text(re.compile("Red attacks .* with 9"))


def test_one_screen_is_covered_between_sealed_orders(server, opened):
    page = opened(server.address, *start(server.client, "sealed_orders", "PP"))
    for player in ("Red", "Blue"):
        page.click(f"text=I am {player}")
        expect(page.locator("#moment")).to_contain_text(player)
        assert "5 on" not in page.content()
        pick_lit(page)
        press(page, "Confirm 5", "Hand in")
    expect(page.locator("#moment")).to_contain_text("Round 2")


def test_one_person_plays_two_colours_without_a_cover(server, opened):
    page = opened(server.address, *start(server.client, "classic", "Pbbb", "two_colours", "secret_missions", chores=[]))
    playing = set()
    for _ in range(3):
        page.wait_for_selector(ASKED)
        playing.add(page.locator(".moving").get_attribute("data-side"))
        pick_lit(page)
    assert playing == {"Red", "Green"}


def test_the_other_person_at_a_screen_moves_out_of_turn_among_tokens_and_traits(server, opened):
    page = opened(server.address, *start(server.client, "classic", "PP", server.dragons, "resigning"))
    pick_lit(page)
    for words in ("Sea lanes", "Rivers", "<b>Peaks</b>", "Dragon", "General"):
        expect(page.locator("#key")).to_contain_text(words)
    expect(page.locator("[data-land=Peru] :is(.token, .trait)")).to_have_count(2)
    expect(page.locator("[data-land=Japan] title")).to_contain_text("General (Blue)")
    half_made = page.inner_text("#prompt")
    page.click("#out-of-turn .quiet")
    expect(page.locator("#waiting")).to_be_visible()
    for thing in ("Give", re.compile("^(Red|Blue)$"), "Confirm 5", re.compile("^Confirm$")):
        page.wait_for_selector("#table:not([aria-busy=true])")
        page.get_by_role("button", name=thing).click()
    expect(page.locator("#log")).to_contain_text("5 gold")
    page.wait_for_selector("#table:not([aria-busy=true])")
    page.click("text=Hand the screen back")
    expect(page.locator("#prompt")).to_have_text(half_made)
    page.get_by_role("button", name="Resign").click()
    page.click("#interruption .primary")
    expect(page.locator("#prompt")).to_contain_text("The game is over")


def test_a_game_without_a_map_is_played_and_a_seat_is_taken_back(folder, opened):
    steps = 'step play_round:\n    ask Red "Again?" again in Bool\n    if not again:\n        win Blue\n'
    spec = write("plain.risk", variant(f"{steps}strategy baseline:\n    again = again"))
    with serving("games", spec) as own:
        page = opened(own.address, *start(own.client, spec, "Pb"))
        page.click("text=Leave to my bot")
        page.click("[value=everything]")
        expect(page.locator("#moment")).not_to_contain_text("Round 1 ")
        page.click("text=Take the seat back")
        press(page, "No")
        expect(page.locator("#prompt")).to_contain_text("Blue wins")


@pytest.mark.thorough
@pytest.mark.parametrize("is_noticed", [False, True])
def test_one_click_on_start_just_after_an_edit_starts_the_edited_game(folder, opened, is_noticed):
    write("mine.risk", house("replace starting_armies = 25"))
    with serving("games", "mine.risk") as own:
        page = opened(own.address)
        expect(page.locator("#start")).to_be_enabled()
        held = []
        page.route("**/api/check", lambda route: held.append(route))
        write("mine.risk", house("replace starting_armies = 26", "Edited"))
        if is_noticed:
            expect(page.locator("#findings")).to_contain_text("Checking")
        page.click("#start", force=True)
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        expect(page.locator("#title")).to_contain_text("Edited")


def test_picking_the_dice_is_offered_only_in_a_game_whose_defender_does(folder, opened):
    with serving("games") as own:
        page = opened(own.address)
        for name, has_dice in (("mrisk", False), ("classic", True)):
            page.check(f"[name=variants][value={name}]")
            expect(page.locator("#start")).to_be_enabled()
            table = opened(own.address, *start(own.client, name, "Pb", chores=[]))
            table.wait_for_selector(ASKED)
            table.click("text=Leave to my bot")
            expect(table.locator("[value=defence]")).to_be_visible()
            for each in (page, table):
                expect(each.locator("[value=routine_defence]")).to_be_visible(visible=has_dice)


def test_the_start_page_shows_clashes_and_an_edit_is_offered(folder, opened):
    write("mine.risk", house("replace starting_armies = 25"))
    with serving("games", "mine.risk") as own:
        page = opened(own.address)
        page.check("[value=fixed_sets]")
        page.check("[value=no_sets]")
        expect(page.locator("#findings .error").first).to_contain_text("no_sets.risk")
        expect(page.locator("#start")).to_be_disabled()
        page.uncheck("[value=fixed_sets]")
        expect(page.locator("#findings")).to_contain_text("No faults")
        page.select_option("#count", "3")
        page.click("#start")
        expect(page.locator("[data-side]")).to_have_count(3)
        write("mine.risk", house("replace starting_armees = 25"))
        expect(page.locator("#edited .error")).to_contain_text("mine.risk:3")
        write("mine.risk", house("replace starting_armies = 26", "Edited"))
        page.click("text=Start a new game")
        expect(page.locator("#title")).to_contain_text("Edited")
