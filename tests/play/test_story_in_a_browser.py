"""Following the game in Chromium, with a mouse and by touch."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from clicking import ASKED, press
from playwright.sync_api import expect
from story_specs import LAST_STAND, OVERRUN
from support import house, write
from tables import serving, start

pytestmark = pytest.mark.slow
thorough = pytest.mark.thorough
PHONE = {"width": 390, "height": 844, "touch": True}
DESK = {"width": 1280, "height": 800}


@pytest.fixture(scope="module")
def server(tmp_path_factory, browser):
    folder = tmp_path_factory.mktemp("served")
    rules = write(folder / "overrun.risk", OVERRUN), write(folder / "last.risk", LAST_STAND)
    with serving(folder / "games", "classic", *(f"--with={path}" for path in rules)) as process:
        process.overrun, process.last_stand = rules
        yield process


def at(seat, *moves):
    seat.look()
    for move in moves:
        seat.move(move)
    return seat


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


def test_a_turn_is_played_out_then_summed_up_and_found_in_the_log(server, opened):
    [red] = start(server.client, "classic", "Pbb", server.overrun, chores=[])
    page = opened(server.address, at(red, "finish", "stop"), motion=True, **DESK)
    page.select_option("#pace", "Slow")
    press(page, "Skip")
    expect(page.locator("#watching")).to_contain_text("Blue is moving")
    expect(page.locator("#totals .moving")).to_have_attribute("data-side", "Blue")
    expect(page.locator("[data-side=Red] .live")).to_have_text(["2", "4"])
    page.click("#skip")
    expect(page.locator("#battle")).to_contain_text("This battle")
    expect(page.locator("[data-arrow='Brazil Peru']")).to_have_count(1)
    expect(page.locator(".marks .focus")).to_have_count(2)
    red.ask("leave", chores=["defence"])
    red.look()
    page.reload()
    expect(page.locator("#pace")).to_have_value("Slow")
    expect(page.locator("#recap")).to_contain_text("You lost Peru to Blue.")
    expect(page.locator("[data-changed]")).to_have_attribute("data-changed", "Peru")
    expect(page.locator(".marks .focus")).to_have_count(0)
    page.locator("#log .fight summary", has_text="Taken from Red").click()
    expect(page.locator("[data-arrow='Brazil Peru']")).to_have_count(1)
    expect(page.locator("#battle .defence .lost").first).to_be_visible()
    assert serious_faults(page) == []


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_click_is_one_action(server, opened, touch):
    [red] = start(server.client, "classic", "Pbb", server.overrun)
    page = opened(server.address, at(red, "finish"), **(PHONE if touch else DESK))
    page.wait_for_selector(ASKED)
    # The second click comes when the next question's button is under it, however slow the machine is.
    for count, option in enumerate(("stop", "skip"), 1):
        target = page.locator(f"[data-option={option}]")
        target.evaluate(
            """(target, [touch, detail]) => {
              const click = new PointerEvent("click", {bubbles: true, pointerType: touch ? "touch" : "mouse", detail: touch ? 1 : detail});
              target.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: 100 * detail}));
            }""",
            [touch, count],
        )
    page.wait_for_selector(ASKED)
    assert (red.look()["round"], red.screen["stage"]["options"]) == (1, ["skip"])


def test_a_player_who_is_put_out_is_told_and_watches_on(server, opened):
    [red] = start(server.client, "classic", "Pbb", server.last_stand)
    page = opened(server.address, at(red, "finish"))
    press(page, "Skip")
    expect(page.locator("#out")).to_contain_text("Blue took your last territory, Peru, in round 1")
    expect(page.get_by_role("button", name="Skip to the end")).to_be_visible()


@thorough
def test_the_cover_holds_and_a_seat_is_taken_back_at_one_screen(server, opened):
    seats = start(server.client, "classic", "PPb", "secret_missions")
    page = opened(server.address, *seats)
    expect(page.locator("#cover button")).to_be_visible()
    page.keyboard.press("Enter")
    assert page.is_visible("#cover")
    page.click("text=I am Red")
    expect(page.locator("#games")).to_be_visible()
    seats[0].ask("leave", chores=["everything"])
    page.click("text=I am Blue")
    page.click("text=Take Red's seat back")
    expect(page.locator("#left-seats button")).to_have_count(0)
    assert seats[0].look()["chores"] == []
    alone = opened(server.address, seats[1])
    alone.wait_for_selector(ASKED)
    expect(alone.locator("#games")).to_be_hidden()


@thorough
@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
@pytest.mark.parametrize(
    "rules", [["purchased_units", "secret_missions", "fog_of_war"], ["mrisk"]], ids=["fog", "mrisk"]
)
def test_the_whole_map_and_the_decision_are_in_view(server, opened, rules, size):
    page = opened(
        server.address, *start(server.client, rules[0], "Pb" if rules == ["mrisk"] else "Pbbbbb", *rules[1:]), **size
    )
    page.wait_for_selector(ASKED)
    for part in ("#map svg", "#controls", "#purse"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#purse")).to_contain_text("Prices")
    assert ("Out of your sight" in page.inner_text("#key")) == ("fog_of_war" in rules)
    assert serious_faults(page) == []
    if rules == ["mrisk"]:
        outlines = page.locator(".marks .outline").evaluate_all("all => all.map(each => each.style.stroke)")
        assert sorted(map(outlines.count, set(outlines))) == [2, 2]
    else:
        land = page.locator(".land.lit").last
        name = land.get_attribute("data-land")
        land.locator("rect").tap() if "touch" in size else land.locator("rect").click()
        expect(page.locator(".marks .chosen")).to_have_attribute("data-mark", name)


@thorough
def test_an_edit_is_offered_only_for_these_seats_and_the_start_page_is_accessible(folder, opened):
    write("mine.risk", house("replace starting_armies = 25"))
    with serving("games", "mine.risk") as own:
        page = opened(own.address, *start(own.client, "mine.risk", "Pb"))
        write("mine.risk", house("players 3..6"))
        expect(page.locator("#edited")).to_contain_text("cannot be played with these seats")
        expect(page.locator("#edited button")).to_have_count(0)
        page.goto(own.address)
        expect(page.locator("#start")).to_be_enabled()
        assert serious_faults(page) == []
