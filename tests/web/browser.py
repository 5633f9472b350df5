"""Drives the game in real Chromium."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support import need

MODULES = Path(__file__).parent / "node_modules"
PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 3, "has_touch": True}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# Chromium reads only the last such list, so this one repeats what Playwright needs to be off.
FEATURES_OFF = [
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    # Each window's unseen toolbar is drawn by pages of its own, which cost more than ours.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
]


def npm_file(path):
    need((MODULES / path).exists(), "the npm packages: run npm install in tests/web")
    return MODULES / path


@contextmanager
def chromium(*flags, features_off=()):
    installed = shutil.which("chromium") or shutil.which("chromium-browser")
    program = need(os.environ.get("CHROMIUM") or installed, "Chromium")
    off = "--disable-features=" + ",".join([*FEATURES_OFF, *features_off])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*QUIET, off, *flags])
        yield browser
        browser.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    """A button that has just come ignores taps, and Playwright would scroll about to retry."""
    button(page, name).evaluate("each => Promise.all(each.getAnimations().map((a) => a.finished))")
    button(page, name).click()


def expect_status(page, text, **options):
    expect(page.get_by_role("status")).to_contain_text(text, **options)


def middle(page, line, side=3):
    """Where a line of a square board is on the canvas, whose margin is 6.5% of its width."""
    width = page.locator("#board").bounding_box()["width"]
    step = width * 0.87 / side
    dots = [(ord(dot[0]) - 97, int(dot[1:]) - 1) for dot in line.split("-")]
    x, y = (width * 0.065 + step * (one + other) / 2 for one, other in zip(*dots, strict=True))
    return {"x": x, "y": y}


def click(page, line, side=3):
    page.locator("#board").click(position=middle(page, line, side))


def start(page):
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Their name").fill("Ben #2")
    button(page, "Start the game").click()
    return page


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


def on_screen(page, line):
    """Where a line is in the window. A dot is a line from itself to itself."""
    board, at = page.locator("#board").bounding_box(), middle(page, line)
    return board["x"] + at["x"], board["y"] + at["y"]


def expect_in_view(page, *selectors):
    """Wholly in the window, and not cut short by its own box."""
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        assert page.locator(selector).evaluate("each => each.scrollWidth <= each.clientWidth")


def expect_notice(page, text):
    expect(page.get_by_role("alert")).to_contain_text(text)


def copied_link(page):
    button(page, "Copy link").click()
    expect_notice(page, "Link copied")
    return "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]


def drawn(page):
    """The lines so far, from the tab's own save."""
    return page.evaluate("JSON.parse(sessionStorage['dots-and-boxes.game']).match.moves")


def serious_findings(page):
    page.evaluate(npm_file("axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
