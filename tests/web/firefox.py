"""Drives Firefox by WebDriver BiDi, as Playwright drives only its own build."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.support import need

PATIENCE = 120


@contextmanager
def firefox(profile):
    program = need(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("intl.accept_languages", "en-GB");')
    flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    process = subprocess.Popen([program, *flags])
    try:
        announced, deadline = profile / "WebDriverBiDiServer.json", time.monotonic() + PATIENCE
        while not (announced.exists() and announced.stat().st_size):
            assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start."
            time.sleep(0.1)
        port = json.loads(announced.read_text())["ws_port"]
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
            numbers = count()

            def send(method, **params):
                socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                answer = json.loads(socket.recv(PATIENCE))
                assert answer["type"] == "success", answer
                return answer["result"]

            send("session.new", capabilities={})
            yield send
    finally:
        process.terminate()
        process.wait()
