"""A smoke test in WebKit, the engine of Safari and of every browser on an iPad."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

from tests.app.downloads import written
from tests.app.hosting import PATIENCE_MS, probed_app
from tests.support import need

# It takes the file that the button offers, in place of the browser's download.
PRESS_DOWNLOAD = """return new Promise((resolve) => {
    const makeUrl = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        blob.text().then(async (text) => {
            if (text.startsWith("%PDF-")) resolve([...new Uint8Array(await blob.arrayBuffer())]);
        });
        return makeUrl(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent.trim() === "Download PDF").click();
})"""
CALL_PYTHON = """return $engine.call("probe.sheet", { players: ["Zoë", "Ben"] })
    .then((reply) => [...reply.files[0].bytes])"""


@contextmanager
def webkit(home):
    """Yields a function that sends a command to a new WebDriver session."""
    driver = need(shutil.which("WebKitWebDriver"), "WebKit: Debian's webkit2gtk-driver")
    screen = need(shutil.which("xvfb-run"), "xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process = subprocess.Popen(
        [screen, "--auto-servernum", driver, f"--port={port}"],
        env={**os.environ, "HOME": str(home), "TMPDIR": str(home)},
        start_new_session=True,
    )

    def post(path, **body):
        connection = HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE_MS / 1000)
        try:
            connection.request("POST", path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    try:
        deadline, session = time.monotonic() + PATIENCE_MS / 1000, None
        while not session:
            assert process.poll() is None and time.monotonic() < deadline, "WebKit did not start."
            try:
                session = post("/session", capabilities={})["sessionId"]
            except ConnectionRefusedError:
                time.sleep(0.1)
        yield lambda command, **body: post(f"/session/{session}/{command}", **body)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@pytest.mark.app
def test_the_button_and_python_give_the_command_lines_sheets(app_file, run, tmp_path):
    with webkit(tmp_path) as send:
        send("timeouts", script=PATIENCE_MS)
        send("url", url=probed_app(tmp_path / "app.html"))
        named = bytes(send("execute/sync", script=CALL_PYTHON, args=[]))
        assert named == written(run, "sheet", "--player", "Zoë", "--player=Ben")
        plain = bytes(send("execute/sync", script=PRESS_DOWNLOAD, args=[]))
        # WebKit's language is that of this computer, and so is the paper that it offers.
        assert plain in [written(run, "sheet", "--paper", paper) for paper in ("a4", "letter")]
