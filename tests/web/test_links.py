import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from printables import verify
from tests.support import FROZEN, SMALL_GAME
from tests.web.browser import button, click, copied_link, drawn, expect_notice, expect_status, start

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
    first, second, third, fourth = (
        (FROZEN / f"link-{n}.txt").read_text().strip() for n in (1, 2, 3, 4)
    )
    expect_status(visit(first), "Zoë 0–1 Ben Lee")
    page = visit(second)
    expect_status(page, "Zoë 1–0 Computer. Zoë to move")
    assert re.sub(r"game=\w+&|lines=\d+&", "", copied_link(page)) == second
    for link in third, fourth:
        page = visit(link)
        expect_status(page, "Zoë 0–1 Computer. Computer to move")
        assert copied_link(page) == fourth


def test_a_link_cut_between_two_lines_is_refused(visit):
    page = start(visit())
    for move in ("a1-b1", "b1-c1"):
        click(page, move)
    expect_notice(visit(copied_link(page).removesuffix("b1c1")), "its end is cut off")


@pytest.mark.parametrize("name", ["a1-b1", "a1b1 # 2", '"Ace", ', "?", "Second: Ben"])
def test_a_name_stays_text_in_the_record(visit, name):
    page = visit(f"#size=3x3&first={quote(name)}&second=Ben&moves={SMALL_GAME.replace(' ', '')}")
    with page.expect_download() as download:
        button(page, "Download record").click()
    [game] = verify(download.value.path().read_text("utf-8"))
    assert (game.verdict, game.score, game.players) == ("verified", (3, 6), (name.strip(), "Ben"))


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
