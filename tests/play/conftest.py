"""Pages in a browser, which may neither fail nor reach another address."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def opened(browser):
    pages, faults = [], []

    def open_page(address, *seats, width=1180, height=760, touch=False, motion=False):
        """Without `motion`, the page asks for none, and so plays nothing out."""
        options = {"has_touch": touch, "reduced_motion": "no-preference" if motion else "reduce"}
        pages.append(page := browser.new_page(viewport={"width": width, "height": height}, **options))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.goto(address + (f"table#{'/'.join([seats[0].game, *(seat.token for seat in seats)])}" if seats else ""))
        return page

    expect.set_options(timeout=30_000)
    yield open_page
    for page in pages:
        page.close()
    assert not faults
