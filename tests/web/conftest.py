import pytest

from printables.web.game_page import game_page
from tests.web.browser import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the page from disk. Any script error or network request fails the test."""
    (path := tmp_path / "jeu à deux.html").write_bytes(game_page())
    faults, contexts = [], []

    def visit(hash="", script="", context=None, **options):
        if not context:
            clipboard = ["clipboard-read", "clipboard-write"]
            context = browser.new_context(offline=True, permissions=clipboard, **options)
            contexts.append(context)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith(("file:", "blob:")) or faults.append(r.url))
        page.add_init_script(script)
        page.goto(path.as_uri() + hash)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
