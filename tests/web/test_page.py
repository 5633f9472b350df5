from pathlib import Path
from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect

from printables import verify
from tests.support import SMALL_GAME
from tests.web.browser import (
    PHONE,
    button,
    click,
    expect_status,
    middle,
    serious_findings,
    start,
)

MOVES = SMALL_GAME.split()
WHOLE_GAME = "#size=3x3&moves=" + SMALL_GAME.replace("-", "").replace(" ", "")
LISTEN = """window.pitches = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  pitches.push(this.frequency.value);
  start.call(this, at);
};"""


def pixel(page, at):
    read = "(canvas, {x, y}) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data]"
    return page.locator("#board").evaluate(read, at)


def test_a_whole_game_by_mouse_to_the_scorer(visit):
    page = start(visit())
    for move in MOVES:
        click(page, move)
    expect_status(page, "Ann 3–6 Ben #2. Ben #2 wins!")
    with page.expect_download() as download:
        button(page, "Download record").click()
    [game] = verify(Path(download.value.path()).read_text("utf-8"))
    assert (game.verdict, game.score, game.players) == ("verified", (3, 6), ("Ann", "Ben #2"))
    button(page, "Copy result").click()
    card = "Dots and Boxes: Ben #2 wins!\n🦊 Ann: 3\n🐳 Ben #2: 6\n3 × 3 board, 24 moves"
    assert page.evaluate("navigator.clipboard.readText()") == card
    for name in ("WhatsApp", "Share on X"):
        assert unquote(page.get_by_role("link", name=name).get_attribute("href")).endswith(card)
    button(page, "Rematch").click()
    expect_status(page, "0–0 Ben #2. Ben #2 to move")


@pytest.mark.app
def test_a_whole_game_by_touch_on_a_phone(visit):
    page = start(visit(**PHONE))
    for move in MOVES:
        page.locator("#board").tap(position=middle(page, move))
    expect_status(page, "3–6")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("#board").evaluate("canvas => canvas.width / canvas.clientWidth") == 3


@pytest.mark.app
def test_a_whole_game_by_keyboard(visit):
    page = visit()
    page.get_by_label("Your name").press("Enter")
    for row in range(7):
        for _ in range(3 + row % 2):
            page.keyboard.press("Enter")
            page.keyboard.press("ArrowRight")
        for key in ["ArrowLeft"] * 3 + ["ArrowDown"]:
            page.keyboard.press(key)
    # Seven lines give the second player the top row, and each four lines down give them the next.
    expect_status(page, "Player one 0–9 Player two")
    expect(page.locator("#announcer")).to_contain_text("drew c4-d4 and won 1 box")


@pytest.mark.app
def test_typed_lines_undo_and_reload(visit):
    page = visit("#size=3x3&moves=a1b1a2b2a1a2")
    for text, outcome in (("B2 B1", ""), ("a1-b2", "neighbouring"), ("a1-b1", "already drawn")):
        page.get_by_label("Type a line").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert", include_hidden=True)).to_contain_text(outcome)
    page.reload()
    expect_status(page, "0–1 Player two. Player two to move")
    for _ in range(4):
        button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    expect_status(page, "0–0 Player two. Player one to move")


@pytest.mark.app
def test_the_preview_is_in_the_players_colour(visit):
    page = start(visit(reduced_motion="reduce"))
    page.locator("#board").hover(position=middle(page, "b2-c2"))
    red, _, blue, _ = pixel(page, middle(page, "b2-c2"))
    assert red > blue + 50
    click(page, "a1-b1")
    page.locator("#board").hover(position=(at := middle(page, "b2-c2")))
    red, _, blue, _ = pixel(page, {**at, "y": at["y"] + 3})
    assert blue > red + 50


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_computer_answers_and_undo_returns_to_your_turn(visit, level):
    page = visit()
    page.get_by_label("Me and the computer").check()
    page.get_by_label("Level").select_option(level)
    button(page, "Start the game").click()
    click(page, "a1-b1")
    expect(page.locator("#announcer")).to_contain_text("Computer drew", timeout=20_000)
    button(page, "Undo").click()
    expect(page.locator("#announcer")).to_have_text("The board is empty.")
    expect_status(page, "Player one to move")


@pytest.mark.app
def test_sounds_and_a_remembered_mute(visit):
    page = visit("#size=3x3&moves=a1b1a2b2", LISTEN)
    click(page, "a1-a2")
    click(page, "b1-b2")
    _, low, between, high = page.evaluate("pitches")
    assert low < between < high
    button(page, "Mute").click()
    page.reload()
    click(page, "c1-d1")
    expect_status(page, "Player one to move")
    assert page.evaluate("pitches") == []


@pytest.mark.parametrize(
    "hash",
    [
        "#size=99",
        "#size=3x3&moves=a1b2",
        "#size=3&moves=a1b1a1b1",
        "#size=3&mov",
        "#size=3x3&first=Ann&second=Be",
        "#size=3x3&level=hardest&moves=",
        "#room=z",
        "#%E0%",
    ],
)
@pytest.mark.app
def test_a_damaged_link_gets_a_message_and_a_fresh_start(visit, hash):
    page = visit(hash)
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    expect_status(start(page), "Ann to move")


def test_names_from_a_link_stay_text(visit):
    name = '<img src=x onerror="throw 1"> & ' + "W" * 150
    page = visit(f"{WHOLE_GAME}&second={quote(name)}&first-emoji={quote('<b>')}", **PHONE)
    expect_status(page, name)
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("hash", ["", "#size=25x4&moves=a1b1", WHOLE_GAME, "#room=0123456789ab"])
@pytest.mark.app
def test_axe_finds_nothing_serious(visit, theme, hash):
    page = visit(hash, color_scheme=theme)
    assert page.locator("html").get_attribute("data-theme") == theme
    assert serious_findings(page) == []


def test_the_command(run):
    assert run("web", "--public-url", "https://school.example/</script>").exit_code == 0
    page = Path("game.html").read_text("utf-8")
    assert len(page.encode()) < 160_000
    assert page.count("</script>") == 3
    own = run(
        "web", "-o", "-", "--peer-server", "http://nas:9000/p", "--peerjs-url", "http://nas/p.js"
    ).stdout
    assert not any(host in own for host in ("google", "peerjs.com", "jsdelivr"))
    relay = run("web", "-o", "-", "--ice-server", "turn:me:p%40ss@nas:3478").stdout
    assert '{"urls": "turn:nas:3478", "username": "me", "credential": "p@ss"}' in relay
    for option in ("--public-url", "--peer-server", "--ice-server", "--peerjs-url"):
        assert run("web", option, "javascript:x").exit_code == 2
