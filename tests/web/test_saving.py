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


def test_a_tab_catches_up_to_a_result(visit):
    first = visit("#size=3x3&first=Ann&second=Ben&moves=" + "".join(ALL_BUT_ONE))
    click(visit(context=first.context), LAST)
    first.reload()
    expect_status(first, "Ann 3–6 Ben")


@pytest.mark.parametrize("identity", ["game=5f0c2a9be1d3&", ""], ids=["new links", "old links"])
def test_a_game_by_link_only_goes_on(visit, identity):
    def open_link(*moves):
        link = f"#{identity}size=3x3&first=Ann&second=Ben&moves={''.join(moves)}"
        return visit(link, context=context)

    context = visit().context
    open_link(*ALL_BUT_ONE[:1])
    page = reopen(visit, open_link(*ALL_BUT_ONE[:2]))
    expect_status(page, "Ann to move")
    page = open_link(*ALL_BUT_ONE[:1])
    expect_notice(page, "has gone further here")
    assert drawn(page) == "".join(ALL_BUT_ONE[:2]).replace("-", "")
    page = reopen(visit, open_link(*ALL_BUT_ONE, LAST))
    expect(button(page, "Start the game")).to_be_visible()
    expect(page.get_by_role("button", name="Resume")).to_have_count(0)


def test_a_branch_is_kept_beside_its_game(visit):
    page = start(visit())
    click(page, "a1-b1")
    link = copied_link(page)
    click(page, "b1-c1")
    page = visit(link + "c3d3", context=page.context)
    expect_notice(page, "It is kept too")
    button(page, "New game").click()
    expect(page.get_by_role("button", name="Resume")).to_contain_text(
        ["ending c3-d3", "ending b1-c1"]
    )


@pytest.mark.parametrize("choice", ["The saved game", "The link’s game"])
@pytest.mark.parametrize("undone_by", ["me", "my friend"])
def test_an_undo_takes_no_result_from_a_link_or_a_save(visit, undone_by, choice):
    finished = "#game=5f0c&size=3x3&first=Ann&second=Ben&moves=" + "".join([*ALL_BUT_ONE, LAST])
    mine, theirs = visit(finished), visit(finished)
    button(mine if undone_by == "me" else theirs, "Undo").click()
    page = visit(copied_link(theirs), context=mine.context)
    mine.close()
    expect(page.get_by_role("dialog")).to_contain_text("24 lines 3–6 Ben wins!")
    expect(page.get_by_role("dialog")).to_contain_text("23 lines 3–5 Not finished")
    assert serious_findings(page) == []
    page.get_by_role("button", name=choice).click()
    over = (undone_by == "me") == (choice == "The link’s game")
    for _ in range(2):
        expect_status(page, "Ben wins" if over else "Ben to move")
        page.reload()
    button(page, "New game").click()
    expect(page.get_by_role("button", name="Resume")).to_have_count(2)
    page.get_by_role("button", name="Resume").filter(has_text="24 lines, finished").click()
    expect_status(page, "Ben wins")


def test_the_list_shows_and_forgets_what_is_stored_now(visit):
    listing = start(visit())
    click(listing, "a1-b1")
    button(listing, "New game").click()
    playing = visit(context=listing.context)
    click(playing, "b1-c1")
    listing.get_by_role("button", name="Forget Ann and Ben #2, 3 × 3, 2 lines").click()
    click(playing, "c1-d1")
    expect(listing.locator("#shelf")).to_contain_text("3 lines")
    button(listing, "Forget").click()
    expect(listing.get_by_role("dialog")).to_contain_text("3 lines?")
    button(listing, "Forget").click()
    expect(listing.locator("#shelf")).to_be_hidden()


def test_a_first_release_link_joins_its_game_whoever_started(visit):
    page = visit()
    page.get_by_label("Who starts").select_option("1")
    click(start(page), "a1-b1")
    link = "#size=3x3&first=Ben+%232&first-emoji=🐳&second=Ann&second-emoji=🦊&moves=a1b1b1c1"
    page = visit(link, context=page.context)
    button(page, "New game").click()
    expect(page.get_by_role("button", name="Resume")).to_have_text(
        ["Resume Ann and Ben #2, 3 × 3, 2 lines"]
    )


def test_no_unfinished_game_is_dropped(visit):
    page = visit()
    for number in range(25):
        page.evaluate("hash => location.hash = hash", f"#size=3x3&first=Ann{number}&moves=a1b1")
        expect_status(page, f"Ann{number} 0–0")
    button(page, "New game").click()
    expect(page.get_by_role("button", name="Resume")).to_have_count(25)


@pytest.mark.parametrize(("version", "key"), [(1, "game"), (2, "games.5f0c2a9be1d34c77")])
def test_the_frozen_saved_games(visit, version, key):
    page = visit()
    store(page, f"dots-and-boxes.{key}", (FROZEN / f"saved-game-{version}.json").read_text("utf-8"))
    page = reopen(visit, reopen(visit, page))
    expect_status(page, "Zoë 1–0 Computer. Zoë to move")
    expect(page.locator("#player-1")).to_contain_text("Expert")
    assert "level=expert" in copied_link(page)
    button(page, "New game").click()
    expect(page.get_by_role("button", name="Resume")).to_contain_text(["Computer (Expert)"])


def test_the_frozen_saved_game_with_an_undo(visit):
    page, saved = visit(), (FROZEN / "saved-game-3.json").read_text("utf-8")
    store(page, "dots-and-boxes.games.a1c823cc7a8639f7", saved)
    page = reopen(visit, page)
    expect_status(page, "Zoë 0–1 Computer. Computer to move")
    assert copied_link(page) == (FROZEN / "link-4.txt").read_text().strip()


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
