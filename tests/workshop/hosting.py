"""A plain file server, and a visitor to the workshop."""

import json
import threading
import zlib
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from clicking import ASKED
from playwright.sync_api import expect

PATIENCE = 90_000  # milliseconds


class _Quiet(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.requests.append(self.requestline)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder))) as server:
        server.address, server.requests = f"http://127.0.0.1:{server.server_port}/", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def draft(text, name="rule.risk", **others):
    files = [{"name": name, "text": text}, *({"name": f"{stem}.risk", "text": own} for stem, own in others.items())]
    return {"files": files, "spec": name, "house_rules": [], "settings": [], "map": None}


def fragment(project):
    return "#rule=" + urlsafe_b64encode(zlib.compress(json.dumps(project).encode())).decode().rstrip("=")


class Visitor:
    """Somebody with a fresh browser. Its page may neither fail nor ask anything of another address."""

    def __init__(self, browser, address, width=1280, height=800):
        self.context = browser.new_context(viewport={"width": width, "height": height}, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        self.faults = []
        home = address.partition("#")[0].removesuffix("workshop")
        allowed = (home, "blob:", "data:")
        self.context.on("request", lambda request: request.url.startswith(allowed) or self.faults.append(request.url))
        self.context.on("weberror", lambda error: self.faults.append(error.error))
        self.page = self.context.new_page()
        self.page.goto(address)
        self.book = self.page.frame_locator("#page").locator("body")
        self.editor = self.page.locator(".cm-content")
        self.verdict = self.page.locator("#verdict")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert not self.faults

    def write(self, text):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def choose(self, menu, *words):
        self.page.click(menu)
        choice = self.page.locator("dialog .choice")
        for each in words:
            choice = choice.filter(has_text=each)
        choice.first.click()

    def downloaded(self, ask):
        with self.page.expect_download() as waiting:
            ask()
        return Path(waiting.value.path()).read_bytes()

    def start(self, seed, as_a_bot=False):
        self.page.click("#tab-play")
        expect(self.page.locator("#start")).to_be_enabled()
        self.page.locator("#seats select").first.select_option("baseline" if as_a_bot else "A person")
        self.page.fill("#seed", str(seed))
        self.page.click("#start")
        return self.table(as_a_bot)

    def table(self, is_watched=False):
        frame = self.page.wait_for_selector("iframe#table").content_frame()
        frame.wait_for_selector("#waiting" if is_watched else ASKED)
        return frame
