"""The goal, the totals, the chart and the calculator, in a browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support import house, write
from tables import serving, start

pytestmark = pytest.mark.slow

FULL_HANDS = house("""
    replace set_up:
        for t in Territory:
            garrison_with(t, Seat[1 + position(t) % count(Seat)], 2)
        hand[Red] = {NorthwestTerritory, WesternUnitedStates, EasternUnitedStates, WesternAustralia, CentralAmerica}
        deck -= hand[Red]
    """)
OVER_AT_ONCE = house("""
    > Whoever holds most land after the set-up wins.
    before play_round:
        owner[first(holdings(Blue))] = Red
        say "The land is surveyed"
        rank q by count(holdings(q))
    """)
A_CAPITAL = """house rule "A capital"
amends diplomatic_wars
replace set_up:
    three_powers()
    garrison_with(Egypt, Red, 1)
    garrison_with(EastAfrica, Red, 6)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory, browser):
    folder = tmp_path_factory.mktemp("served")
    texts = {"hands": FULL_HANDS, "over": OVER_AT_ONCE, "capital": A_CAPITAL}
    rules = {name: write(folder / f"{name}.risk", text) for name, text in texts.items()}
    with serving(folder / "games", "classic", *(f"--with={path}" for path in rules.values())) as process:
        process.rules = rules
        yield process


def test_eight_players_and_a_full_hand_take_no_room_from_the_map(server, opened):
    [red] = start(server.client, "classic", "Pbbbbbbb", "eight_players", server.rules["hands"])
    page = opened(server.address, red, width=1280, height=800)
    expect(page.locator("#goal")).to_contain_text("5 of 42")
    expect(page.locator("#totals tbody tr")).to_have_count(8)
    for part in [*page.locator("#totals tbody tr").all(), *page.locator("#held dd").all(), page.locator("#map")]:
        expect(part).to_be_in_viewport(ratio=0.95)
    assert page.locator("#standing").bounding_box()["height"] < 200


def test_the_end_says_why_and_has_a_chart_that_needs_no_colour(server, opened):
    [red] = start(server.client, "classic", "Pbb", server.rules["over"])
    page = opened(server.address, red)
    expect(page.locator("#why")).to_contain_text("The land is surveyed.")
    expect(page.locator("#course .end")).to_have_text(["Red 15", "Blue 13", "Green 14"])
    assert len({line.get_attribute("stroke-dasharray") for line in page.locator("#course .casing").all()}) == 3
    faults = Axe().run(page).response["violations"]
    assert [each["id"] for each in faults if each["impact"] in ("serious", "critical")] == []


def test_the_calculator_is_filled_in_from_two_territories(server, opened):
    [red] = start(server.client, "diplomatic_wars", "Pbb", server.rules["capital"])
    page = opened(server.address, red, width=390, height=844, touch=True)
    page.locator("#calculator summary").tap()
    page.locator("#odds-pick").tap()
    for name in ("EastAfrica", "Madagascar"):
        page.locator(f'[data-land="{name}"] rect').tap()
    expect(page.locator("#odds-target")).to_have_value("Madagascar")
    expect(page.locator("#setting-capital")).to_be_checked()
    expect(page.locator("#attack")).to_have_value("5")
    defend = int(page.locator("#defend").input_value())
    at_a_capital, elsewhere = (
        red.ask("odds", attack=5, defend=defend, settings={"capital": capital})["chance"] for capital in (True, False)
    )
    assert at_a_capital != elsewhere
    expect(page.locator("#calculated strong")).to_have_text(at_a_capital)
    page.locator("#setting-capital").tap()
    expect(page.locator("#calculated strong")).to_have_text(elsewhere)
