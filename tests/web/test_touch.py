"""Fingers, on small screens."""

import pytest
from playwright.sync_api import expect

from tests.support import SMALL_GAME
from tests.web.browser import (
    button,
    drawn,
    expect_in_view,
    expect_notice,
    expect_status,
    on_screen,
    phone,
    press,
    start,
)

pytestmark = pytest.mark.app

*ALL_BUT_ONE, LAST = SMALL_GAME.split()
PLACES = """() => [...document.querySelectorAll("#board, #scores, #side button")]
  .filter((each) => each.id !== "share")
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""
CLIPPED = """() => [...document.querySelectorAll("#setup select")].filter((list) => {
  const width = list.offsetWidth;
  list.style.width = "max-content";
  return width && list.offsetWidth > width;
}).map((list) => list.id)"""


def drag(page, start, end):
    touch = page.context.new_cdp_session(page)
    for kind, part in (("Start", 0), ("Move", 0.3), ("Move", 0.7), ("Move", 1), ("End", None)):
        points = []
        if part is not None:
            x, y = (one + (other - one) * part for one, other in zip(start, end, strict=True))
            points = [{"x": x, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def double_tap(page, x, y):
    for _ in range(2):
        page.touchscreen.tap(x, y)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_each_gesture_draws_the_line_that_was_meant(visit):
    page = visit("#size=3x3&moves=", **phone(375, 553))

    def dot(name, off=0):
        x, y = on_screen(page, f"{name}-{name}")
        return x + off, y + off / 2

    drag(page, dot("b2", -6), dot("c2", 12))
    drag(page, dot("a4"), dot("a3"))
    assert drawn(page) == "b2c2a3a4"
    for name in ("b3", "c3", "a1", "d1", "d2"):  # a1 has no neighbour tapped, so d1 takes over.
        page.touchscreen.tap(*dot(name, 8))
    assert drawn(page) == "b2c2a3a4b3c3d1d2"
    page.touchscreen.tap(*on_screen(page, "a1-b2"))  # The middle of a box.
    drag(page, dot("a1"), dot("b2"))
    drag(page, dot("a1"), dot("c1"))
    double_tap(page, *dot("c4"))  # Held, and let go.
    page.touchscreen.tap(*dot("d4"))
    assert drawn(page) == "b2c2a3a4b3c3d1d2"


def test_a_mouse_drags_too(visit):
    page = visit("#size=3x3&moves=")
    page.mouse.move(*on_screen(page, "b2-b2"))
    page.mouse.down()
    page.mouse.move(*on_screen(page, "c2-c2"))
    page.mouse.up()
    assert drawn(page) == "b2c2"


@pytest.mark.parametrize("size", [(320, 568), (375, 553), (667, 375), (1280, 720)])
def test_nothing_moves_and_the_turn_is_in_view(visit, size):
    page = visit(f"#size=3x3&first={'Ann' * 20}&moves={''.join(ALL_BUT_ONE)}", **phone(*size))
    places = page.evaluate(PLACES)
    double_tap(page, *centre(button(page, "Copy link")))
    expect_notice(page, "Link copied")
    expect_in_view(page, "#notice", "#scores", "#board", "#tools")
    assert page.evaluate(PLACES) == places
    double_tap(page, *on_screen(page, LAST))
    expect_status(page, "3–6")
    expect_in_view(page, "#scores", "#board", "#result", "#rematch")
    assert page.evaluate(PLACES) == places
    press(page, "Rematch")
    expect_status(page, "0–0")
    assert page.evaluate(PLACES) == places
    button(page, "Draw").scroll_into_view_if_needed()
    expect_in_view(page, "#scores", "#dock")


def test_the_result_card_keeps_both_totals(visit):
    names = "first=Mohammed+Ahmed&second=Emma+Woodward"
    page = visit(f"#size=3x3&{names}&moves={''.join(ALL_BUT_ONE)}{LAST}", **phone(360, 640))
    expect(page.locator("#totals [id$=score]")).to_have_text([": 3", ": 6"])
    expect_in_view(page, "#result", "#result-0-score", "#result-1-score")


def test_a_notice_covers_the_whole_hint(visit):
    page = start(visit(**phone(360, 640)))
    button(page, "Copy link").click()
    expect_notice(page, "Link copied")
    expect(page.locator("#words")).to_have_css("opacity", "0")


def test_a_double_tap_does_not_reach_the_next_screen(visit):
    page = visit(**phone(375, 553))
    start(page)
    x, y = on_screen(page, "b3-c3")
    button(page, "New game").click()
    # Scrolled so that the button is just where that line will be.
    page.evaluate("by => scrollBy(0, by)", centre(button(page, "Start the game"))[1] - y)
    double_tap(page, x, y)
    expect(page.locator("#board")).to_be_visible()
    assert drawn(page) == ""


@pytest.mark.parametrize("width", [320, 360])
def test_no_list_is_clipped(visit, width):
    page = visit(**phone(width, 568))
    page.get_by_label("Me and the computer").check()
    assert page.evaluate(CLIPPED) == []


def test_large_text_cuts_nothing_from_the_result(visit):
    link = "#size=3x3&first=Alexandria&second=Maximiliana&moves=" + SMALL_GAME.replace(" ", "")
    page = visit(link, **phone(320, 568))
    page.add_style_tag(content="html { font-size: 150% }")
    cut = """(all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1
        || each.scrollHeight > each.clientHeight + 2).map((each) => each.id)"""
    assert page.locator("#dock, #words, #result *").evaluate_all(cut) == []
