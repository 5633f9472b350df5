"""The app, built once for the whole run, and Chromium to drive it."""

import os
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.app.hosting import PATIENCE_MS, served, watched
from tests.web.browser import chromium


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "built" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.app)


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=PATIENCE_MS)
    yield
    expect.set_options(timeout=None)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds an output, unless another of xdist's workers has done so."""
    folder = tmp_path_factory.getbasetemp()
    if os.environ.get("PYTEST_XDIST_WORKER"):
        folder = folder.parent

    def build(name):
        path = folder / "app" / name
        ended = path.with_suffix(".ended")
        try:
            path.with_suffix(".begun").mkdir(parents=True)
        except FileExistsError:
            deadline = time.monotonic() + 900
            while not ended.exists() and time.monotonic() < deadline:
                time.sleep(0.1)
        else:
            subprocess.run([sys.executable, "-m", "printables", "app", "-o", path], check=False)
            ended.touch()
        assert path.exists(), "The app could not be built."
        return path

    return build


@pytest.fixture(scope="session")
def app_file(built):
    return built("printables.html")


@pytest.fixture(scope="session")
def app_url(built):
    with served(built("site")) as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    """Not for the session, as one thread cannot hold two Playwrights."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, app_url):
    with watched(browser, app_url) as page:
        yield page
