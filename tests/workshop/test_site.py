"""The static site, in Chromium, from a sub-path of a plain file server."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from clicking import click_until
from hosting import Visitor, draft, fragment, hosting
from playwright.sync_api import expect
from support import VARIANTS, house, run, run_json, write

from rulec.irbuild import library, loading

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]
thorough = pytest.mark.thorough
TRICK = "<img src=x onerror=alert(1)>"
# Each example is within the limit on work, but together they take many minutes.
LONG = house("state tally: Count = 0\n") + "".join(
    f'example "Long {at}":\n    repeat 900000:\n        tally = (tally + {at}) % 7\n    expect tally < 7\n'
    for at in range(400)
)


def built(folder, *spec):
    done = run("site", *spec, "-o", folder / "some" / "path")
    assert done.exit_code == 0, done.output
    return folder


@pytest.fixture(scope="module")
def host(tmp_path_factory, browser):
    with hosting(built(tmp_path_factory.mktemp("host"))) as server:
        server.site = f"{server.address}some/path/"
        yield server


@pytest.fixture(scope="module")
def regular(browser, host):
    """One visitor for the tests that need no fresh browser, since Python is slow to start."""
    with Visitor(browser, host.site) as visitor:
        yield visitor


def test_from_the_empty_page_to_a_shared_link_and_a_game_that_replays(browser, host, folder):
    with Visitor(browser, host.site) as author:
        page = author.page
        page.fill("#find", "one army for every")
        author.book.locator(".current").click()
        page.click("dialog .choice:has-text('the number of territories that bring one army')")
        page.keyboard.insert_text("onne")
        expect(page.locator("#findings")).to_contain_text("Nothing here is called onne")
        expect(page.locator(".cm-lintRange-error")).to_have_text("onne")
        page.click("#findings button")
        page.keyboard.insert_text("1")
        expect(author.editor).to_contain_text("replace territories_per_army = 1")
        expect(author.book).to_contain_text(sentence := "you receive one army for every territory that you hold")
        page.click("#share")
        link = page.input_value("#link")
        page.keyboard.press("Escape")
        table = author.start(seed=7)
        income, held = re.search(r"Red receives (\d+) armies, holding (\d+)", table.inner_text("#log")).groups()
        assert int(income) >= int(held) > 3
        assert click_until(page, 2, table) == 2
        (folder / "game.json").write_bytes(author.downloaded(table.locator("#download").click))
    replayed = run("replay", "game.json", "--all")
    assert replayed.exit_code == 0 and f"Red receives {income} armies" in replayed.output
    assert "Round 2" in replayed.output
    with Visitor(browser, link) as friend:
        expect(friend.book).to_contain_text(sentence)
        expect(friend.page.locator("#tab-play")).to_be_visible()
    assert {line.split()[0] for line in host.requests} == {"GET"}
    assert not any("rule=" in line for line in host.requests)


@thorough
@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_is_played_and_a_seed_gives_the_game_of_the_command_line(regular, folder, name):
    page = regular.page
    title = loading.SpecFinder().open(library.shipped("variants")[name]).title
    regular.choose("#open", re.compile(f"^{title}(?! \\+)"))
    expect(regular.editor).to_contain_text(f"amends {name}")
    table = regular.start(seed=7, as_a_bot=True)
    table.click("text=Skip to the end")
    expect(table.locator("#moment")).to_contain_text(re.compile(r"Round ([3-9]|\d\d)"))
    here = json.loads(regular.downloaded(table.locator("#download").click))["moves"]
    table.click("#games")
    assert run("play", name, "--seed", 7, "--games", "games", typed="auto round\n" * 2).exit_code == 0
    [there] = [json.loads(path.read_text())["moves"] for path in folder.glob("games/*.json")]
    assert len(there) > 10 and here[: len(there)] == there
    table = regular.start(seed=1)
    assert click_until(page, 2, table) >= 2
    table.click("#games")


@thorough
def test_findings_are_those_of_check_with_its_proofs_and_names_are_completed_and_explained(regular, folder):
    page = regular.page
    regular.choose("#open", re.compile("^Army cap"))
    never = 'restrict attacking.attack:\n    require odd "No": armies[source] > armies[target] and armies[source] < armies[target]\n'
    regular.write(text := house(never))
    wanted = run_json("check", write("rule.risk", text))["findings"]
    assert "impossible-action" in {finding["code"] for finding in wanted}
    for finding in (finding for finding in wanted if finding["code"] != "superseded"):
        expect(page.locator("#findings")).to_contain_text(finding["message"].replace("`", ""))
    regular.write(house("rule Москва = 1\nreplace max_def"))
    page.keyboard.type("e")
    page.click(".cm-tooltip-autocomplete li:has-text('max_defence_dice')")
    page.keyboard.insert_text("=Москва")
    page.click("#tidy")
    expect(regular.editor).to_contain_text("replace max_defence_dice = Москва")
    page.hover(".cm-content .entity-name:text-is('max_defence_dice')")
    expect(page.locator(".explanation")).to_contain_text("Value: 1")
    assert regular.downloaded(lambda: regular.choose("#keep", "The rule itself")).decode().endswith("= Москва\n")
    page.keyboard.press("Escape")


@thorough
def test_every_page_follows_the_edit_and_says_what_needs_a_command(regular):
    page = regular.page
    regular.choose("#open", re.compile("^Army cap"))
    regular.write(house("replace attacker_wins(attack, defence) = attack >= defence\n"))
    page.click("#tab-odds")
    page.fill("#attack", "1")
    page.fill("#defend", "1")
    expect(regular.book).to_contain_text(
        re.compile(r"Classic Risk\s*41.7%.*These rules\s*58.3%", re.S)
    )  # 15 and 21 of 36
    for tab, words in {"handout": "what is different", "differences": "replace attacker_wins", "playtest": "Wins by seat"}.items():  # fmt: skip
        page.click(f"#tab-{tab}")
        expect(regular.book).to_contain_text(words)
    expect(page.locator("#more")).to_contain_text("rulec compare army_cap.risk")
    regular.choose("#keep", "The rulebook", "PDF")
    expect(page.locator("dialog")).to_contain_text("rulec book army_cap.risk -o army_cap_rules.pdf")
    page.keyboard.press("Escape")


@thorough
def test_an_example_of_help_is_read_at_once_and_stays_in_view_when_the_odds_come(regular):
    page = regular.page
    page.click("#help")
    page.get_by_label("Try it: Change a number").click()
    expect(regular.book).to_contain_text("House rules: Change a number")
    regular.editor.press("ControlOrMeta+End")
    page.keyboard.insert_text("extend fortifying:\n    > You may rest.\n    action rest:\n        done\n")
    expect(sentence := regular.book.locator(".new", has_text="You may rest.")).to_be_in_viewport()
    expect(regular.book.get_by_role("heading", name="The odds")).to_have_count(1)
    expect(sentence).to_be_in_viewport()


@thorough
def test_a_link_opens_with_the_punctuation_of_its_message_and_the_table_keeps_to_its_own_page(regular, host):
    page = regular.page
    page.goto(host.site + fragment(draft(house("", "In brackets"))) + ").")
    expect(page.locator("#title")).to_contain_text("In brackets")
    table = regular.start(seed=1)
    expect(table.locator("#loading")).to_be_hidden()
    page.click("#tab-rulebook")
    assert not page.is_visible("#table")
    page.click("#tab-play")
    table.click("#games")


@thorough
def test_a_strangers_link_stays_text_is_stopped_and_replaces_no_draft(regular, host):
    page = regular.page
    regular.choose("#open", re.compile("^Army cap"))
    regular.write(house("# mine\n", "My own"))
    expect(page.locator("#title")).to_contain_text("My own")
    page.goto(host.site + fragment(draft(house(f'> {TRICK}\nafter turn(p):\n    say "{TRICK}"\n', TRICK))))
    expect(regular.book).to_contain_text(f"House rules: {TRICK}")
    expect(page.locator("#title")).to_contain_text(TRICK)
    assert regular.book.locator("img").count() == page.locator("img[src=x]").count() == 0
    assert regular.book.evaluate("() => origin") == "null"
    page.goto(host.site + fragment(draft(LONG)))
    expect(regular.verdict).to_contain_text("Trying its proofs")
    page.click("#progress >> text=Stop")
    expect(page.locator("#progress")).to_contain_text("This was stopped")
    workers = set(page.workers)
    regular.choose("#open", "My own")
    expect(regular.editor).to_contain_text("# mine")
    expect(regular.book).to_contain_text("House rules: My own")
    assert set(page.workers) == workers  # the job was interrupted, and Python was not started again


@thorough
@pytest.mark.parametrize(
    ("link", "words"),
    [
        (fragment(draft(house("")))[:-9], "damaged"),
        ("#rule=%%%", "damaged"),
        (fragment({"files": [7]}), "damaged"),
        (fragment(draft(" " * 30_000_000)), "too large"),
        ("#rule=" + "A" * 70_000, "too large"),
    ],
    ids=["cut short", "not base64", "no files", "inflates", "long"],
)
def test_a_bad_link_gets_a_plain_message(regular, host, link, words):
    regular.page.goto(host.site + link)
    expect(regular.page.locator("#notices")).to_contain_text(f"This link is {words}")
    regular.page.click("#notices >> text=Dismiss")


@thorough
def test_a_games_site_opens_on_it_and_keeps_drafts_and_games_with_no_network(browser, tmp_path):
    with hosting(built(tmp_path, "mrisk")) as server:
        visitor = Visitor(browser, f"{server.address}some/path/")
        expect(visitor.book.locator("h1")).to_have_text("MRisk")
        visitor.page.evaluate("navigator.serviceWorker.ready")
    with visitor:
        page = visitor.page
        page.reload()
        visitor.book.locator("[data-passage]").nth(3).click()
        page.click("dialog .choice")
        expect(visitor.editor).to_contain_text("amends mrisk")
        written = visitor.editor.inner_text()
        table = visitor.start(seed=3)
        assert page.locator("label:has([value=routine_defence])").evaluate("(own) => getComputedStyle(own).display") == "none"  # fmt: skip
        click_until(page, 2, table)
        log = table.inner_text("#log")
        page.reload()
        assert visitor.table().inner_text("#log") == log
        page.click("#widen")
        assert visitor.editor.inner_text() == written


@thorough
@pytest.mark.parametrize(("width", "height"), [(1280, 800), (390, 844)])
def test_the_page_fits_and_axe_finds_nothing(regular, width, height):
    page = regular.page
    page.set_viewport_size({"width": width, "height": height})

    def is_sound():
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        found = Axe().run(page, options={"iframes": False})
        assert not found.violations_count, found.generate_report()

    regular.choose("#open", re.compile("^Bunkers"))
    page.click("#tab-play" if width > 800 else "#sides [data-side=play]")
    expect(page.locator("#start")).to_be_enabled()
    is_sound()
    page.click("#tab-rulebook" if width > 800 else "#sides [data-side=write]")
    regular.write(house('> Words.\nreplace hand_limit = "x" + 1  # no\n'))
    expect(regular.verdict).to_contain_text("error")
    is_sound()
    page.click("#open")
    is_sound()
    page.keyboard.press("Escape")
