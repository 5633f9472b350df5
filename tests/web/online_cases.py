"""Online play through a real PeerServer. test_online.py runs each case in a network namespace."""

import contextlib
import json
import socket
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, expect

from printables.web.game_page import game_page
from tests.support import FROZEN, SMALL_GAME
from tests.web.browser import (
    button,
    chromium,
    click,
    expect_in_view,
    expect_notice,
    expect_status,
    npm_file,
    phone,
    press,
    serious_findings,
)

LOOPBACK, HIDDEN_ADDRESSES = "--allow-loopback-in-peer-connection", "WebRtcHideLocalIpsWithMdns"
BROKER, SLOW = 9000, {"timeout": 20_000}
SAVES = "Object.entries(localStorage).flatMap(([key, save]) => key.includes('.games.') ? save : [])"
COUNT_CLOSED_CHANNELS = """() => {
  window.closedChannels = 0;
  const close = RTCDataChannel.prototype.close;
  RTCDataChannel.prototype.close = function () {
    closedChannels++;
    close.call(this);
  };
}"""


class Script(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        tampered = b";" * ("tampered" in self.path)
        self.wfile.write(npm_file("peerjs/dist/peerjs.min.js").read_bytes() + tampered)


class Broker:
    def start(self):
        command = [npm_file(".bin/peerjs"), "--host", "127.0.0.1", "--port", str(BROKER)]
        self.process = subprocess.Popen(command)
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", BROKER)) == 0:
                    break
            time.sleep(0.1)

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def broker():
    # PeerJS has public hosts in its defaults, so nothing here may have a way out.
    assert [name for _, name in socket.if_nameindex() if is_up(name)] == ["lo"]
    broker = Broker()
    broker.start()
    yield broker
    broker.stop()


@pytest.fixture
def visit(broker, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Script)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    faults = []
    with chromium(LOOPBACK, features_off=[HIDDEN_ADDRESSES]) as browser:

        def visit(
            hash="", context=None, port=BROKER, script="peerjs.js", other_version=False, **options
        ):
            html = game_page(
                peer_server=f"http://127.0.0.1:{port}",
                peerjs_url=f"http://127.0.0.1:{server.server_port}/{script}",
            )
            path = tmp_path / f"{port}-{script}-{other_version}.html"
            if other_version:
                html = html.replace(b"const PROTOCOL = ", b"const PROTOCOL = 1 + ")
            path.write_bytes(html)
            # Chromium offers loopback candidates only to a page that may use the microphone.
            context = context or browser.new_context(permissions=["microphone"], **options)
            page = context.new_page()
            page.on("pageerror", faults.append)
            page.goto(path.as_uri() + hash)
            return page

        yield visit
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


def room_of(host):
    expect_room(host, "The room is open")
    return "#" + host.get_by_label("Room link").input_value().partition("#")[2]


def resume(visit, page):
    """Closes the tab, and presses Resume in a new one."""
    page.close()
    page = visit(context=page.context)
    page.get_by_role("button", name="Resume").click()
    return page


def pair(visit, host_options=None, **guest_options):
    host = create(visit(**host_options or {}))
    hash = room_of(host)
    guest = join(visit(hash, **guest_options))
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
    host, guest, _ = pair(visit, phone(320, 568), **phone(667, 375))
    click(guest, "c3-d3")  # Out of turn, so nothing is drawn.
    guest.get_by_label("Type a line").fill("c3-d3")
    guest.keyboard.press("Enter")
    expect_notice(guest, "Wait for your turn: Ann is to move")
    expect(guest.get_by_label("Type a line")).to_have_value("c3-d3")
    board = host.locator("#board").bounding_box()
    play(host, guest, ["b2-b3"])
    for answer, turn in (("Refuse", "<i>Ben"), ("Agree", "Ann")):
        button(host, "Undo").click()
        expect_room(guest, "Ann asks to take back")
        expect_in_view(guest, "#scores", "#room-state", "#agree", "#refuse", "#board")
        press(guest, answer)
        expect_room(host, "Connected")
        expect_status(host, f"{turn} to move")
    play(host, guest, SMALL_GAME.split()[:-1])
    button(host, "Undo").click()
    # Ann's last line gave Ben the bottom row, and he has taken two of its boxes.
    expect_room(guest, "take back their last line, and 2 of yours that won 2 boxes")
    expect_room(host, "take back your last line, and 2 of theirs that won 2 boxes")
    expect_in_view(host, "#room-state", "#withdraw")
    press(host, "Never mind")
    expect_room(guest, "Connected")
    play(host, guest, SMALL_GAME.split()[-1:])
    press(guest, "Rematch")
    expect_status(host, "Ann 3–6 <i>Ben")
    expect_room(host, "asks for a rematch")
    expect_in_view(host, "#scores", "#room-state", "#agree", "#refuse")
    assert host.locator("#board").bounding_box() == board
    assert serious_findings(host) == []
    press(host, "Agree")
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


def test_the_host_says_who_may_have_the_seat(visit):
    host = create(visit())
    hash = room_of(host)
    trial = join(visit(hash), "Just me")
    expect_room(host, "Connected to Just me")
    play(host, trial, ["a1-b1"])
    friend = visit()
    friend.get_by_label("Have a room code").fill(host.locator("#room-code").text_content().upper())
    button(friend, "Open").click()
    expect_room(join(friend), "Waiting for your friend to let you in")
    expect_room(host, "<i>Ben asks to start a new game, in place of Just me")
    button(host, "Keep them out").click()
    expect_room(friend, "room is full")
    button(friend, "Try again").click()
    button(host, "Let them in").click()
    expect_room(trial, "room is full")
    expect_room(host, "Connected to <i>Ben")
    play(host, friend, SMALL_GAME.split())

    button(friend, "Leave").click()
    button(friend.get_by_role("dialog"), "Leave").click()
    expect_room(host, "is still open")
    expect(host.get_by_role("heading", name="<i>Ben wins!")).to_be_visible()
    button(trial, "Try again").click()
    button(host, "Let them in").click()
    expect_room(trial, "Connected to Ann")
    expect_status(host, "Ann 0–0 Just me")
    play(host, trial, ["a2-b2"])
    matches = [json.loads(each)["match"] for each in host.evaluate(SAVES)]
    kept = sorted((match["players"][1]["name"], len(match["moves"]) // 4) for match in matches)
    assert kept == [("<i>Ben", 24), ("Just me", 1), ("Just me", 1)]


def test_a_host_resumes_an_empty_board(visit):
    host = create(visit())
    hash = room_of(host)
    host.close()
    host = visit(hash, host.context)  # Their own link takes them back as its host.
    assert room_of(host) == hash
    guest = join(visit(hash))
    expect_room(guest, "Connected to Ann")
    play(host, guest, ["a1-b1"])
    button(host, "Undo").click()
    button(guest, "Agree").click()
    expect(host.locator("#announcer")).to_have_text("The board is empty.")
    host = resume(visit, host)
    expect_room(host, "Connected to <i>Ben")
    play(host, guest, ["b1-c1", "a1-b1"])


def test_second_tabs_and_other_links_spoil_nothing(visit):
    host, guest, hash = pair(visit)
    play(host, guest, ["a1-b1"])
    second = visit(context=host.context)
    second.get_by_role("button", name="Resume").click()
    expect_room(second, "open in another tab")
    button(second, "Leave").click()
    expect(second.get_by_role("button", name="Resume")).to_contain_text("room")
    expect_room(join(visit(hash, guest.context)), "open in another tab")
    guest.reload()
    expect_room(guest, "Connected to Ann")
    for link in ("#room=0123456789ab", "#size=3&moves="):
        guest.evaluate("hash => location.hash = hash", link)
        expect(guest.get_by_role("dialog")).to_contain_text("Your game with Ann will end")
        button(guest, "Stay").click()
    for link, words in (("#room=12", "damaged"), (hash, "You are in it already")):
        host.evaluate("hash => location.hash = hash", link)
        expect_notice(host, words)
    play(host, guest, ["b1-c1", "c1-d1"])

    guest.close()
    expect_room(join(visit("#room=0123456789ab", guest.context)), "no room with that code")
    guest = join(visit(hash, guest.context))  # A mistyped code has not cost them their seat.
    expect_room(guest, "Connected to Ann")
    play(host, guest, ["a2-b2"])


def test_leaving_a_room_loses_nothing(visit):
    host, guest, hash = pair(visit)
    play(host, guest, ["a1-b1"])
    button(guest, "Leave").click()
    button(guest.get_by_role("dialog"), "Leave").click()
    guest.get_by_role("button", name="Resume").click()
    for move in ("b1-c1", "c1-d1"):
        click(guest, move)
    guest.close()
    guest = join(visit(hash, guest.context))
    expect_room(guest, "Connected to Ann")
    expect_notice(guest, "It is kept too")
    play(host, guest, ["a2-b2"])
    elsewhere = join(visit(hash))
    expect_room(host, "<i>Ben asks to come back to the game")
    elsewhere.close()

    guest.close()
    button(host, "Leave").click()
    button(host.get_by_role("dialog"), "Leave").click()
    expect_notice(visit(hash, host.context), "a room of your own, which you have closed")
    guest = visit(context=guest.context)
    resumes = guest.get_by_role("button", name="Resume")
    expect(resumes).to_contain_text(["2 lines, room", "3 lines"])
    resumes.first.click()
    expect_room(guest, "The room has gone")
    for answer in ("Stay", "Leave"):
        button(guest, "Play by link instead").click()
        button(guest.get_by_role("dialog"), answer).click()
    expect_notice(guest, "Ann is to move")


def test_a_lost_broker(visit, broker):
    host, guest, _ = pair(visit)
    waiting = create(visit())
    hash = room_of(waiting)
    for page in (host, guest):
        page.evaluate(COUNT_CLOSED_CHANNELS)
    broker.stop()
    expect_room(waiting, "Nobody can join just now")
    late = join(visit(hash))
    expect_room(late, "Could not connect")
    play(host, guest, ["a1-b1"])
    with guest.expect_websocket(**SLOW) as socket:
        broker.start()
    assert room_of(waiting) == hash
    button(late, "Try again").click()
    expect_room(late, "Connected to Ann")
    if socket.value.is_closed():  # That attempt came just too soon.
        guest.wait_for_event("websocket", **SLOW)
    play(host, guest, ["b1-c1", "c1-d1"])
    assert [page.evaluate("closedChannels") for page in (host, guest)] == [0, 0]
    broker.stop()
    expect_room(resume(visit, host), "cannot be reached: the network is down")


def test_a_page_of_another_version_is_told_so_and_spoils_nothing(visit):
    host = create(visit(**phone(320, 568)))
    hash = room_of(host)
    expect_room(join(visit(hash, other_version=True)), "another version")
    expect_room(host, "another version of this game. You both need the same file, so send them")
    guest = join(visit(hash))  # The seat is still free.
    expect_room(host, "Connected to <i>Ben")
    play(host, guest, ["a1-b1"])

    expect_room(join(visit(hash, other_version=True), "Cat"), "another version")
    expect_notice(host, "Somebody could not join: they have another version")
    play(host, guest, ["b1-c1", "c1-d1"])

    host = create(visit(other_version=True))
    expect_room(join(visit(room_of(host))), "You both need the same file, so ask for theirs")
    expect_room(host, "another version")


def test_the_frozen_saved_room(visit):
    stored = json.loads((FROZEN / "saved-room-1.json").read_text("utf-8"))
    pages = []
    for seat in ("host", "guest"):
        page = visit()
        page.evaluate("items => void Object.assign(localStorage, items)", stored[seat])
        pages.append(resume(visit, page))
    host, guest = pages
    expect_room(host, "Connected to <i>Ben")
    expect_room(guest, "Connected to Ann")
    play(host, guest, ["a1-a2", "b1-b2", "a2-b2"])  # With the saved a1-b1, they make a box.
    expect_status(guest, "Ann 1–0")


def test_a_failed_connection_offers_play_by_link(visit):
    lost = join(visit("#room=0123456789ab"))
    expect_room(lost, "no room with that code")
    button(lost, "Play by link instead").click()
    expect_notice(lost, "Draw your lines")
    expect_status(lost, "<i>Ben to move")
    for page in (visit(port=BROKER + 1), visit(script="tampered.js")):
        expect_room(create(page), "Could not connect")
        button(page, "Play by link instead").click()
        click(page, "a1-b1")
        expect_status(page, "Your friend to move")
