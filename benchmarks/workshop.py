"""How long a visitor waits for the static site, in Chromium: python3 run.py python -m benchmarks.workshop"""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

VISITS = 3
EDITS = 3  # in each visit
TARGETS = {"Something to read": 1, "Ready, on a first visit": 10, "Findings after an edit": 1.5}
# The page notes its own times, so that none of the driver's delay is counted.
STOPWATCH = """
window.now = () => (performance.timeOrigin + performance.now()) / 1000;
addEventListener("ready", () => window.readyAt ??= now());
addEventListener("input", () => window.editedAt = now(), true);
new MutationObserver(() => {
  if (parent !== window && document.querySelector("h1")) requestAnimationFrame(() => window.printedAt ??= now());
  if (document.querySelector("#findings")?.textContent.includes(window.awaited)) window.foundAt ??= now();
}).observe(document, { childList: true, subtree: true });
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def since_opening(page: Page, moment: str, in_frame: bool = False) -> float:
    frame = page.frames[-1] if in_frame else page.main_frame
    while not (at := frame.evaluate(f"window.{moment}")):
        page.wait_for_timeout(100)
    return float(at - page.evaluate("performance.timeOrigin / 1000"))


def visit(browser: Browser, address: str) -> Iterator[tuple[str, float]]:
    with browser.new_context() as context:
        context.set_default_timeout(180_000)
        context.add_init_script(STOPWATCH)
        (page := context.new_page()).goto(address)
        yield "Ready, on a first visit", since_opening(page, "readyAt")
        yield "Something to read", since_opening(page, "printedAt", in_frame=True)
        for at in range(EDITS):  # while the other worker is still starting, which is the worst case
            page.evaluate(f"window.awaited = 'slip{at}', window.foundAt = null")
            page.press(".cm-content", "ControlOrMeta+a")
            page.keyboard.insert_text(f'house rule "A"\namends classic\nreplace territories_per_army = slip{at}')
            yield "Findings after an edit", since_opening(page, "foundAt") - since_opening(page, "editedAt")
        for value in (2, 4):  # the first also loads the book's modules
            page.press(".cm-content", "ControlOrMeta+a")
            page.keyboard.insert_text(f'house rule "A"\namends classic\nreplace territories_per_army = {value}')
            page.frame_locator("#page").get_by_text(f"one army for every {value} territories that").wait_for()
            printed = page.evaluate("now() - editedAt")
            page.wait_for_selector("#verdict.sound")
        yield "The rulebook after an edit", printed
        yield "Proofs and examples too", page.evaluate("now() - editedAt")
        page.locator("#more", has_text="still being worked out").wait_for(state="detached")
        page.reload()
        yield "Ready, on a later visit", since_opening(page, "readyAt")


def main() -> None:
    seconds = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run([sys.executable, "-m", "rulec", "site", "-o", folder], check=True, capture_output=True)
        size = sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file())
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        load = os.getloadavg()[0] if hasattr(os, "getloadavg") else 0
        options = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=options)
        for _ in range(VISITS):
            for name, taken in visit(browser, f"http://127.0.0.1:{server.server_port}/"):
                seconds[name].append(taken)
    print(f"The load average before the first visit was {load:.1f}.")
    for name, taken_each in seconds.items():
        target = f"   target {TARGETS[name]} s" if name in TARGETS else ""
        print(f"{name:<28}{median(taken_each):6.2f} s   at most {max(taken_each):5.2f} s{target}")
    print(f"{'The whole folder':<28}{size / 1e6:6.1f} MB   target 20 MB")


if __name__ == "__main__":
    main()
