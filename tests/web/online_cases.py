"""Online play through a real PeerServer. test_online.py runs each case in a network namespace."""

import contextlib
import socket
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, expect

from printables.web.game_page import game_page
from tests.support import SMALL_GAME
from tests.web.browser import button, chromium, click, expect_status, npm_file, serious_findings

LOOPBACK = ["--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns"]
BROKER, SLOW = 9000, {"timeout": 20_000}


class Script(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        tampered = b";" * ("tampered" in self.path)
        self.wfile.write(npm_file("peerjs/dist/peerjs.min.js").read_bytes() + tampered)


@pytest.fixture
def visit(tmp_path):
    # PeerJS has public hosts in its defaults, so nothing here may have a way out.
    assert [name for _, name in socket.if_nameindex() if is_up(name)] == ["lo"]
    broker = subprocess.Popen(
        [npm_file(".bin/peerjs"), "--host", "127.0.0.1", "--port", str(BROKER)]
    )
    server = ThreadingHTTPServer(("127.0.0.1", 0), Script)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    faults = []
    try:
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", BROKER)) == 0:
                    break
            time.sleep(0.1)
        with chromium(*LOOPBACK) as browser:

            def visit(hash="", context=None, port=BROKER, script="peerjs.js"):
                own = {
                    "peer_server": f"http://127.0.0.1:{port}",
                    "peerjs_url": f"http://127.0.0.1:{server.server_port}/{script}",
                }
                (path := tmp_path / f"{port}-{script}.html").write_bytes(game_page(**own))
                # Chromium offers loopback candidates only to a page that may use the microphone.
                page = (context or browser.new_context(permissions=["microphone"])).new_page()
                page.on("pageerror", faults.append)
                page.goto(path.as_uri() + hash)
                return page

            yield visit
    finally:
        broker.terminate()
        server.shutdown()
    assert not faults


def is_up(interface):
    listing = subprocess.run(
        ["ip", "-o", "link", "show", interface], capture_output=True, text=True
    )
    return "state DOWN" not in listing.stdout


def create(page):
    page.get_by_label("Online with a friend").check()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Create a room").click()
    return page


def join(page, name="<i>Ben"):
    page.get_by_label("Play as").fill(name)
    button(page, "Join the room").click()
    return page


def expect_room(page, text):
    expect(page.locator("#room-state")).to_contain_text(text, **SLOW)


def pair(visit):
    host = create(visit())
    expect_room(host, "The room is open")
    hash = "#" + host.get_by_label("Room link").input_value().partition("#")[2]
    guest = join(visit(hash))
    expect_room(host, "Connected to <i>Ben")
    expect_room(guest, "Connected to Ann")
    return host, guest, hash


def play(host, guest, moves):
    for move in moves:
        mover, other = (
            (host, guest)
            if "Ann to move" in host.get_by_role("status").inner_text()
            else (guest, host)
        )
        click(mover, move)
        expect(other.locator("#announcer")).to_contain_text(f"drew {move}")


def test_a_game_an_undo_a_rematch_and_leaving(visit):
    host, guest, _ = pair(visit)
    click(guest, "c3-d3")  # Out of turn, so nothing is drawn.
    play(host, guest, ["b2-b3"])
    for answer, turn in (("Refuse", "<i>Ben"), ("Agree", "Ann")):
        button(host, "Undo").click()
        expect_room(guest, "Ann asks to take back")
        button(guest, answer).click()
        expect_room(host, "Connected")
        expect_status(host, f"{turn} to move")
    play(host, guest, SMALL_GAME.split())
    button(guest, "Rematch").click()
    expect_status(host, "Ann 3–6 <i>Ben")
    expect_room(host, "asks for a rematch")
    assert serious_findings(host) == []
    button(host, "Agree").click()
    expect_status(guest, "0–0 <i>Ben. <i>Ben to move")
    play(host, guest, ["a1-b1"])
    for answer in ("Stay", "Leave"):
        expect_room(host, "Connected")
        button(guest, "Leave").click()
        button(guest.get_by_role("dialog"), answer).click()
    expect_room(host, "has left")


def test_either_side_reloads(visit):
    host, guest, _ = pair(visit)
    play(host, guest, ["a1-b1", "a2-b2", "a1-a2", "b1-b2"])
    for page, move in ((guest, "c1-d1"), (host, "c4-d4")):
        page.reload()
        expect_room(page, "Connected")
        expect_room(host, "Connected")
        expect_room(guest, "Connected")
        play(host, guest, [move])
        expect_status(page, "0–1")


def test_a_killed_tab_is_noticed_and_can_come_back(visit):
    host, guest, hash = pair(visit)
    play(host, guest, ["a1-b1"])
    with contextlib.suppress(Error):
        guest.goto("chrome://kill")  # Ends the tab's process with no farewell.
    expect_room(host, "is lost")
    expect(button(host, "Play by link instead")).to_be_visible()
    guest = join(visit(hash, guest.context), "Ignored")
    expect_room(guest, "Connected to Ann")
    expect_room(host, "Connected to <i>Ben")
    play(host, guest, ["b1-c1"])


def test_a_third_visitor_is_told_that_the_room_is_full(visit):
    host, guest, hash = pair(visit)
    by_code = visit()
    by_code.get_by_label("Have a room code").fill(host.locator("#room-code").text_content().upper())
    button(by_code, "Open").click()
    for third in (by_code, visit(hash, guest.context)):
        expect_room(join(third), "room is full")
    play(host, guest, ["a1-b1", "b1-c1"])


def test_a_failed_connection_offers_play_by_link(visit):
    expect_room(join(visit("#room=0123456789ab")), "no room with that code")
    for page in (visit(port=BROKER + 1), visit(script="tampered.js")):
        expect_room(create(page), "Could not connect")
        button(page, "Play by link instead").click()
        click(page, "a1-b1")
        expect_status(page, "Your friend to move")
