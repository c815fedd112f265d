"""The workshop under `rulec serve`."""

import asyncio
import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from hosting import Visitor, draft
from playwright.sync_api import expect
from support import house, write
from tables import serving

from rulec.play.web.app import application
from rulec.play.web.catalogue import Catalogue, RulesChoice
from rulec.play.web.store import MatchStore
from rulec.workshop.routes import WorkshopRoutes

RULE = house("replace max_defence_dice = 3\n")


@pytest.fixture
def call(folder):
    served = RulesChoice(write("mine.risk", RULE), ["fog_of_war"])
    store = MatchStore(Catalogue(served), folder / "games")
    app = application(store, key="k", more=WorkshopRoutes(store, served).routes("k"))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost", trust_env=False)
    return lambda api, /, **asked: asyncio.run(client.post(f"/api/{api}", json={"key": "k"} | asked)).json()


def test_a_save_goes_only_over_the_version_that_was_read_and_keeps_its_line_ends(call):
    Path("mine.risk").write_bytes(RULE.replace("\n", "\r\n").encode())
    [read] = call("files")["files"]
    assert read["text"] == RULE
    saved = call("save", name="mine.risk", text=RULE + "# é\n", version=read["version"])
    assert Path("mine.risk").read_bytes() == (RULE + "# é\n").replace("\n", "\r\n").encode()
    write("mine.risk", RULE + "# elsewhere\n")
    assert "changed elsewhere" in call("save", name="mine.risk", text="", version=saved["version"])["problem"]
    assert Path("mine.risk").read_text().endswith("# elsewhere\n")


@pytest.mark.parametrize("name", ["other.risk", "./mine.risk", "fog_of_war", "../mine.risk"])
def test_no_other_file_is_written_or_edited(call, name):
    write("other.risk", RULE)
    [read] = call("files")["files"]
    assert "Only the files that were named" in call("save", name=name, text="x", version=read["version"])["problem"]
    assert "Only the files" in call("job", job="tidy", ticket="", served=True, project=draft("", name))["problem"]
    assert Path("other.risk").read_text() == Path("mine.risk").read_text() == RULE


def test_only_whoever_may_start_games_uses_the_workshop(call):
    for name in ("opening", "files", "save", "job", "cancel", "start_draft", "game_file", "games"):
        assert "Only the host" in call(name, key="wrong")["problem"]


@pytest.mark.slow
@pytest.mark.thorough
def test_a_long_job_holds_up_nothing_and_is_stopped(folder):
    long = 'example "Long {}":\n    repeat 900000:\n        sets_traded = (sets_traded + 1) % 7\n    expect true\n'
    project = draft(house("".join(map(long.format, range(900)))))
    with serving(folder / "games") as server, ThreadPoolExecutor() as pool:

        def job(name, lane, project):
            return server.client.post("/api/job", json={"job": name, "lane": lane, "ticket": lane, "project": project})

        running = pool.submit(job, "all_findings", "slow", project)
        assert job("quick_findings", "quick", draft(RULE)).json()["findings"] == []
        while not running.done():
            server.client.post("/api/cancel", json={"ticket": "slow"})
            time.sleep(0.2)
        assert running.result().json() == {"cancelled": True}
        asked = {"job": "book_file", "form": "pdf", "lane": "slow", "ticket": "", "project": draft(RULE)}
        assert b64decode(server.client.post("/api/job", json=asked).json()["base64"]).startswith(b"%PDF")


@pytest.mark.slow
@pytest.mark.thorough
def test_the_page_edits_the_served_file_follows_the_disk_and_plays(browser, folder):
    path = Path(write(folder / "mine.risk", RULE))
    with serving(folder / "games", path) as server, Visitor(browser, f"{server.address}workshop") as author:
        page = author.page
        expect(author.book).to_contain_text("The defender commits from 1 to 3")
        author.write(four := RULE.replace("3", "4"))
        page.keyboard.press("ControlOrMeta+s")
        expect(page.locator("#kept")).to_have_text("Saved")
        assert path.read_text() == four
        path.write_text(four + "# from the disk\n")
        expect(author.editor).to_contain_text("# from the disk")
        author.write(four + "# unsaved\n")
        path.write_text(theirs := four + "# theirs\n")
        page.reload()
        expect(author.editor).to_contain_text("# unsaved")
        page.click("#save")
        expect(page.locator("#notices")).to_contain_text("so it was not saved")
        page.click("text=Take that version")
        expect(author.editor).to_contain_text("# theirs")
        assert path.read_text() == theirs
        page.click("#tab-playtest")
        expect(author.book).to_contain_text("Each has 2,000 games")
        table = author.start(seed=1)
        table.click("#rulebook")
        expect(page.frame_locator("dialog iframe").locator("body")).to_contain_text("commits from 1 to 4")
        page.keyboard.press("Escape")
        page.click("#tab-odds")
        author.choose("#open", "My edits to mine.risk")
        expect(author.editor).to_contain_text("# unsaved")
