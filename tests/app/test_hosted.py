"""The folder: offline use, updates, and a host that has lost a part."""

import os
import shutil
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from printables.system import runtime
from tests.app.hosting import PATIENCE_MS, call, served, watched

NEW = b"""from printables.app.request import Reply
from printables.jobs.sheet import print_sheet
def version(request): return Reply({"version": 2}, print_sheet().files)"""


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
            changed = {**runtime.product_files(), "printables/app/new.py": NEW}
            monkeypatch.setattr(runtime, "product_files", lambda: changed)
            assert run("app", "-o", site).exit_code == 0
            page.reload()
            assert call(page, "new.version")["data"] == {"version": 2}
            wait_for(page, f"!(await caches.has({old!r}))")
            caches = page.evaluate("caches.keys()")
            assert len(caches) == 2 and "a neighbour" in caches
            online.close()
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.goto(url + "index.html")
            assert call(page, "new.version")["files"][0].startswith(b"%PDF-")
            expect(page.locator("footer")).to_contain_text("Ready to work offline")
            assert page.evaluate("localStorage.getItem('class')") == "4B"


def test_what_has_arrived_is_kept_and_the_rest_is_tried_again(browser, site):
    missing, wrong, *arrived = sorted(site.glob("*.bin"))
    withheld = {path: path.read_bytes() for path in (missing, wrong)}
    missing.unlink()
    wrong.write_bytes(b"<p>This site is blocked.")
    with served(site) as url, watched(browser, url) as page:
        failure = "$engine.call('any.call').catch((error) => `${error.name}: ${error.message}`)"
        assert page.evaluate(failure).startswith("Unavailable: The app could not start. Check")
        expect(page.locator("footer")).to_contain_text("Not ready to work offline")
        kept = page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys())[0]);
            return (await cache.keys()).map((request) => request.url);
        }""")
        assert sorted(kept) == [url + path.name for path in arrived]
        for path in arrived:
            path.unlink()
        for path, data in withheld.items():
            path.write_bytes(data)
            os.utime(path, (time.time() + 5,) * 2)  # The server dates files to the second.
        expect(page.locator("footer")).to_contain_text("Ready to work offline")
        assert page.evaluate(failure).startswith("Crashed")  # Python ran, and has no such call.
