"""The start page, and a browser for each seat at a shared server, in Chromium."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import segno
from axe_playwright_python.sync_playwright import Axe
from clicking import press
from playwright.sync_api import expect
from support import house, variant, write
from tables import Seat, serving, start

pytestmark = pytest.mark.slow
MARKUP = '<img src=x onerror="document.title=1"> & <b>bold</b>'
# Each player has a secret number. Only Blue holds a charm.
SECRETS = variant(
    """
    state password[p: Player]: Count = 0 seen by p
    state charm[p: Player]: Bool = false seen by p

    step set_up:
        charm[Blue] = true
        for p in Seat:
            password[p] = 73737000 + position(p)

    step play_round:
        ask Red "Go on?" again in Bool
        if not again:
            win Red
        ask Green "Do you use a charm?" used in Bool if not used or charm[Green]
        say "Green has answered"

    strategy baseline:
        again = again

    show password
    """,
    players="3",
)


def serious_faults(page):
    return [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"] if each["impact"] in ("serious", "critical")]  # fmt: skip


def test_with_a_device_each_no_seat_reaches_anothers_secrets_or_link(folder, opened):
    with serving("games", write("secrets.risk", SECRETS), "--host", "127.0.0.2") as server:
        address, _, key = server.address.partition("#key=")
        host = opened(address)
        expect(host.locator("#problem")).to_contain_text("Only the host")
        host.goto(server.address)
        for name in ("Blue", "Green"):
            host.locator("#seats").get_by_label(name).select_option("")
        host.dblclick("#start")
        expect(host.locator("#invitation li")).to_have_count(3)
        links = [box.input_value() for box in host.locator("#invitation li input").all()]
        codes = [image.get_attribute("src") for image in host.locator("#invitation img").all()]
        assert codes == [segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True) for link in links]
        assert all(link.startswith(address) for link in links) and not serious_faults(host)
        [saved] = Path("games").glob("*.json")

        red, blue, green = pages = [opened(address, width=390, height=844, touch=True) for _ in links]
        assert len({page.context for page in (host, *pages)}) == 4
        heard = {page: [] for page in pages}
        for page, link in zip(pages, links, strict=True):
            page.goto("about:blank")
            page.on("requestfinished", lambda request, page=page: heard[page].append(request))
            page.goto(link)

        red.tap("#open-messages")
        for to, text in (("To everyone", MARKUP), ("To Blue only", "a plot")):
            red.get_by_label("To", exact=True).select_option(label=to)
            red.get_by_label("Your message").fill(text)
            red.keyboard.press("Enter")
            expect(red.locator("#messages li p").last).to_have_text(text)
        expect(blue.locator("#open-messages")).to_contain_text("2")
        for page, texts in ((blue, [MARKUP, "a plot"]), (green, [MARKUP])):
            page.tap("#open-messages")
            expect(page.locator("#messages li p")).to_have_text(texts)
            expect(page.locator("#messages img, #messages b")).to_have_count(0)
        assert not serious_faults(blue)
        for page in pages:
            page.keyboard.press("Escape")

        press(red, "Yes")
        expect(red.locator("#waiting")).to_contain_text("Green")
        expect(red.locator("#moment")).to_contain_text("Round 2")  # Green has touched nothing
        green.get_by_role("button", name="Resign…").tap()
        green.get_by_role("button", name="Resign", exact=True).click()
        press(red, "No")
        expect(blue.locator("#notices")).to_contain_text("Green resigned in round 2. A bot finished")

        tokens = [link.rpartition("/")[2] for link in links]
        for at, page in enumerate(pages):
            asked = {"game": saved.stem, "token": tokens[at], "key": tokens[at], "kept": saved.stem}
            for call in ("offers", "invite", "again", "start", "remove", "restore"):
                assert page.evaluate("([call, body]) => fetch(`/api/${call}`, {method: 'POST', body}).then(r => r.status)", [call, json.dumps(asked)]) == 403  # fmt: skip
            sent = "".join(request.response().text() for request in list(heard[page]) if "/api/" in request.url)
            assert set(re.findall(r"73,?737,?00(\d)", sent)) == {str(at + 1)}
            download = server.client.get(f"/download/{saved.stem}/{tokens[at]}").text
            assert not any(secret in sent + download for secret in (key, *tokens[:at], *tokens[at + 1 :]))
            assert ("a plot" in sent) == (page is not green) and "a plot" not in download and "bold" in download


@pytest.mark.thorough
def test_the_start_page_on_a_phone_follows_edits_and_outlives_its_server(folder, opened):
    write("mine.risk", SECRETS)
    with serving("games", "mine.risk") as first:
        start(first.client, "mine.risk", "PPb")
        page = opened(first.address, width=390, height=844, touch=True)
        expect(page.locator("#start")).to_be_enabled()
        expect(page.locator("#start")).to_be_in_viewport(ratio=1)
        assert not serious_faults(page) and page.evaluate("document.documentElement.scrollWidth") <= 390
        page.get_by_role("button", name="Remove").dblclick()
        page.get_by_role("button", name="Undo").tap()
        expect(page.locator("#games li a")).to_contain_text("Trial")
        write("mine.risk", house("replace hand_limt = 6", "Misspelt"))
        expect(page.locator("#findings .error")).to_contain_text("mine.risk:3")
        expect(page.locator("#start")).to_be_disabled()
    expect(page.locator("#findings")).to_contain_text("does not answer")
    write("mine.risk", SECRETS.replace("Trial", "Renamed"))
    with serving("games", "mine.risk", "--port", urlsplit(first.address).port):
        expect(page.locator("#variants label").first).to_contain_text("Renamed")
        page.dblclick("#start")
        expect(page.locator("#title")).to_have_text("Renamed")
        assert len(list(Path("games").glob("*.json"))) == 2


@pytest.mark.thorough
def test_a_seat_leads_to_no_other_and_one_screen_hides_a_private_message(folder, opened):
    with serving("games", write("secrets.risk", SECRETS)) as server:
        red, blue, green = start(server.client, "secrets.risk", "PPP")
        page = opened(server.address, blue)
        page.wait_for_selector("#waiting")
        page.goto(server.address)
        expect(page.locator("#games li a")).to_have_attribute("href", re.compile(blue.token))
        assert red.token not in page.content() and page.get_by_role("button", name="Seats").count() == 0

        red.ask("write", to="Blue", text="a plot")
        page = opened(server.address, red, blue, green)
        page.click("#cover button")
        expect(page.locator("#messages li p")).to_have_text("a plot")
        press(page, "Yes")
        expect(page.locator("#cover")).to_contain_text("I am Green")
        assert "a plot" not in page.content()


@pytest.mark.thorough
def test_a_bot_stands_in_when_the_clock_runs_out_until_the_person_is_back(folder, opened):
    with serving("games", write("secrets.risk", SECRETS)) as server:
        seats = [{"human": human, "bot": "baseline", "chores": []} for human in (True, False, True)]
        asked = {"variant": "secrets.risk", "house_rules": [], "map": None, "seats": seats, "seed": "", "clock": 10}
        started = server.client.post("/api/start", json=asked).json()
        red, green = (Seat(server.client, started["game"], **seat) for seat in started["seats"])
        page = opened(server.address, red)
        expect(page.locator("#notices")).to_contain_text("ran out of time")
        assert green.look()["stage"]["prompt"] == "Do you use a charm?"
        page.get_by_role("button", name="I am back").click()
        expect(page.locator("#notices")).to_have_text("")
        green.move(False)
        expect(page.locator("#prompt")).to_have_text("Go on?")


@pytest.mark.thorough
def test_edited_rules_with_an_error_or_for_more_players_start_no_game(folder):
    with serving("games", write("mine.risk", SECRETS)) as server:
        [red] = start(server.client, "mine.risk", "Pbb")
        write("mine.risk", SECRETS + '\nexample "Wrong":\n    expect password[Red] == 1\n')
        assert "have an error" in red.ask("again")["problem"]
        write("mine.risk", SECRETS.replace("players 3", "players 4"))
        assert "4" in red.ask("again")["problem"] and len(list(Path("games").glob("*.json"))) == 1
