"""Saved games, and what else the browser remembers."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import FROZEN, SMALL_GAME
from tests.web.browser import (
    button,
    click,
    copied_link,
    drawn,
    expect_notice,
    expect_status,
    serious_findings,
    start,
)

pytestmark = pytest.mark.app

*ALL_BUT_ONE, LAST = SMALL_GAME.split()


def reopen(visit, page):
    page.close()
    return visit(context=page.context)


def store(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def test_no_game_displaces_another(visit):
    page = visit()
    page.get_by_label("Board size").select_option("6x6")
    click(start(page), "f7-g7", side=6)
    friends = visit("#size=3x3&moves=" + "".join(ALL_BUT_ONE[:-1]), context=page.context)
    for move in (ALL_BUT_ONE[-1], LAST):
        click(friends, move)
    button(friends, "Rematch").click()
    page = reopen(visit, page)
    assert drawn(page) == "f7g7"
    button(page, "New game").click()
    page.get_by_label("Board size").select_option("3x3")
    click(start(page), "a1-b1")
    button(page, "New game").click()
    resumes = page.get_by_role("button", name="Resume")
    expect(resumes).to_have_text([f"Resume Ann and Ben #2, {n} × {n}, 1 line" for n in (3, 6)])
    assert serious_findings(page) == []
    page.get_by_role("button", name="Forget").first.click()
    button(page, "Forget").click()
    expect(resumes).to_have_count(1)
    resumes.click()
    assert drawn(page) == "f7g7"


def test_a_stale_tab_catches_up(visit):
    stale = start(visit())
    click(stale, "a1-b1")
    later = visit(context=stale.context)
    click(later, "b1-c1")
    click(later, "c1-d1")
    button(stale, "Undo").dispatch_event("click")  # With no focus, which would catch up first.
    expect_notice(stale, "went on in another tab")
    assert drawn(stale) == drawn(reopen(visit, later)) == "a1b1b1c1c1d1"


def test_an_undone_line_stays_undone_and_names_are_remembered(visit):
    page = start(visit())
    click(page, "a1-b1")
    button(page, "Undo").click()
    page = reopen(visit, page)
    expect_status(page, "Ann to move")
    expect(button(page, "Undo")).to_be_disabled()
    button(page, "New game").click()
    expect(page.get_by_label("Their name")).to_have_value("Ben #2")


def test_play_by_link_keeps_one_save(visit):
    page = start(visit())
    click(page, "a1-b1")
    page = visit(copied_link(page) + "b1c1", context=page.context)
    click(page, "c1-d1")
    button(page, "New game").click()
    expect(page.get_by_role("button", name="Resume")).to_contain_text(["3 lines"])
    expect(page.get_by_role("button", name="Resume")).to_have_count(1)


@pytest.mark.parametrize(("version", "key"), [(1, "game"), (2, "games.5f0c2a9be1d34c77")])
def test_the_frozen_saved_games(visit, version, key):
    page = visit()
    store(page, f"dots-and-boxes.{key}", (FROZEN / f"saved-game-{version}.json").read_text("utf-8"))
    page = reopen(visit, reopen(visit, page))
    expect_status(page, "Zoë 1–0 Computer. Zoë to move")
    assert "level=expert" in copied_link(page)


def test_a_damaged_save_is_reported_and_kept(visit):
    page = visit()
    store(page, "dots-and-boxes.game", json.dumps({"version": 1, "match": {"size": "0"}}))
    page.reload()
    expect_notice(page, "The saved game is damaged")
    expect(button(page, "Resume a damaged game")).to_be_visible()


def test_a_browser_that_will_not_save_says_so(visit):
    page = start(visit(script="Storage.prototype.setItem = () => { throw new Error('Full'); }"))
    click(page, "a1-b1")
    expect_notice(page, "not saving")
    expect_status(page, "Ben #2 to move")


def test_a_second_tab_keeps_mute(visit):
    first = visit()
    second = visit(context=first.context)
    button(first, "Mute").click()
    expect(button(second, "Mute")).to_have_attribute("aria-pressed", "true")
    button(second, "Dark").click()
    expect(button(reopen(visit, first), "Mute")).to_have_attribute("aria-pressed", "true")
