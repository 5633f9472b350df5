import pytest
from playwright.sync_api import expect

from tests.support import FROZEN, SMALL_GAME
from tests.web.browser import button, click, copied_link, drawn, expect_status, start

pytestmark = pytest.mark.app


def test_a_link_keeps_the_game_and_its_colours(visit):
    page = visit()
    page.get_by_label("Who starts").select_option("1")
    click(start(page), "a1-b1")
    link = copied_link(page)
    for end in ("", ".", ")!", "%22"):
        page = visit(link + end, context=page.context)
        expect_status(page, "Ann 0–0 Ben #2. Ann to move")
        assert drawn(page) == "a1b1"


def test_the_frozen_links(visit):
    first, second, third = ((FROZEN / f"link-{n}.txt").read_text().strip() for n in (1, 2, 3))
    expect_status(visit(first), "Zoë 0–1 Ben Lee")
    page = visit(second)
    expect_status(page, "Zoë 1–0 Computer. Zoë to move")
    assert copied_link(page).partition("&")[2] == second[1:]  # It has gained an identity.
    page = visit(third)
    expect_status(page, "Zoë 0–1 Computer. Computer to move")
    assert copied_link(page) == third


def test_a_child_called_computer_stays_a_child(visit):
    page = visit()
    page.get_by_label("Their name").fill("Computer")
    page.locator("#emoji-1").select_option("🤖")
    button(page, "Start the game").click()
    click(page, "a1-b1")
    page = visit(copied_link(page))
    click(page, "b1-c1")
    assert drawn(page) == "a1b1b1c1"
    assert "level" not in copied_link(page)


def test_the_computer_plays_on_from_a_link(visit):
    for link in (
        "first=Ann&second=Robo&level=easy&moves=a1b1",
        "first=Ann&second=Computer&second-emoji=🤖&moves=a1b1",  # As the first release wrote them.
        "first=Computer&first-emoji=🤖&second=Ann&moves=",
    ):
        expect_status(visit(f"#size=3x3&{link}"), "Ann to move", timeout=20_000)


def test_two_players_with_one_name(visit):
    page = visit("#size=3x3&first=Sam&second=Sam&moves=" + SMALL_GAME.replace(" ", ""))
    expect(page.get_by_role("heading", name="🐳 Sam wins!")).to_be_visible()


def test_an_invitation_is_read_kindly_and_outlives_a_reload(visit):
    page = visit()
    page.get_by_label("Have a room code").fill("Ol23-4567-89AB.")
    button(page, "Open").click()
    expect(button(page, "Join the room")).to_be_visible()
    page.reload()
    expect(button(page, "Join the room")).to_be_visible()
    assert page.evaluate("sessionStorage['dots-and-boxes.invitation']") == '"0123456789ab"'
    button(page, "Not now").click()
    page.reload()
    expect(button(page, "Start the game")).to_be_visible()
