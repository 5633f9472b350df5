"""The folder: offline use, updates, and a host that has lost a part."""

import shutil
import time
from contextlib import ExitStack

import pytest

from printables.web import app_page
from tests.app.hosting import PATIENCE_MS, call, served, watched

NEW = b"""from printables.app.request import Reply
def version(request): return Reply({"version": 2})"""


def wait_for(page, condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not page.evaluate(f"async () => {condition}"):
        assert time.monotonic() < deadline, condition
        page.wait_for_timeout(100)


@pytest.fixture
def site(built, tmp_path):
    return shutil.copytree(built("site"), tmp_path / "host" / "dots")


def test_an_update_arrives_at_once_keeps_storage_and_works_offline(browser, site, run, monkeypatch):
    with ExitStack() as online:
        url = online.enter_context(served(site.parent)) + "dots/"
        with watched(browser, url) as page:
            wait_for(page, "navigator.serviceWorker.controller !== null")
            [old] = page.evaluate("caches.keys()")
            page.evaluate("localStorage.setItem('class', '4B'), caches.open('a neighbour')")
            changed = {**app_page.product_files(), "printables/app/new.py": NEW}
            monkeypatch.setattr(app_page, "product_files", lambda: changed)
            assert run("app", "-o", site).exit_code == 0
            page.reload()
            assert call(page, "new.version")["data"] == {"version": 2}
            wait_for(page, f"!(await caches.has({old!r}))")
            caches = page.evaluate("caches.keys()")
            assert len(caches) == 2 and "a neighbour" in caches
            online.close()
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.goto(url + "index.html")
            assert call(page, "new.version")["data"] == {"version": 2}
            assert call(page, "sheet.pdf")["files"][0].startswith(b"%PDF-")
            assert page.evaluate("localStorage.getItem('class')") == "4B"


def test_a_part_that_failed_to_arrive_is_tried_again(browser, site):
    part = next(site.glob("*.bin"))
    hidden = part.rename(site / "hidden")
    with served(site) as url, watched(browser, url) as page:
        failure = "$engine.call('sheet.pdf').catch((error) => `${error.name}: ${error.message}`)"
        assert page.evaluate(failure).startswith("Unavailable: The app could not start. Check")
        hidden.rename(part)
        assert call(page, "sheet.pdf")["files"][0].startswith(b"%PDF-")
