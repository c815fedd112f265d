import gc
import multiprocessing
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
multiprocessing.set_start_method("spawn", force=True)  # as on Windows and macOS
gc.set_threshold(300_000)  # compiling makes many small objects, and next to no cycles


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One cache for the whole run, shared by its workers, so that each engine is built once."""
    base = tmp_path_factory.getbasetemp()
    os.environ["RULEC_CACHE"] = str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
    os.environ["RULEC_DATA"] = str(base / "data")
    os.environ["RULEC_GAMES"] = str(base / "games")
    os.environ.setdefault("RULEC_CFLAGS", "-O0")  # builds take most of the time


@pytest.fixture(params=["python", "native"])
def engine_name(request):
    return request.param


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(params=["python", "native", "built"])
def any_engine(request):
    """Also the module that `rulec build` writes, which has a `Game` but plays no batches for the lab."""
    return request.param


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")) and not os.environ.get("CI"):
        pytest.skip("the browser tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)
