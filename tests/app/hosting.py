"""Serves a built app on this computer, and watches a page for anything that it must not do."""

from base64 import b64decode
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from unittest.mock import patch

from printables.app.first_screen import first_screen
from printables.system import runtime
from printables.web import app_page

PATIENCE_MS = 90_000  # Python starts slowly on a busy machine.
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`))"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@contextmanager
def served(folder, port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def watched(browser, url, **options):
    """A page in a fresh context. Any page error, breach of policy or outside request fails."""
    faults = []
    context = browser.new_context(**{"locale": "en-GB", **options})
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(REPORT_VIOLATIONS)
    context.on("weberror", lambda error: faults.append(f"{error.error}\n{error.error.stack}"))

    def on_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)
        elif message.type in ("warning", "error"):
            print(message.text)  # Python's traceback, which pytest shows if the test fails.

    def on_request(request):
        if not request.url.startswith((url, "blob:", "data:")):
            faults.append(f"A request for {request.url}")

    context.on("console", on_console)
    context.on("request", on_request)
    try:
        page = context.new_page()
        page.goto(url)
        yield page
    finally:
        context.close()
    assert not faults


def probed_app(path):
    """The real app as one file, with probe.py among its Python."""
    files = runtime.product_files()
    files["printables/app/probe.py"] = Path(__file__).with_name("probe.py").read_bytes()
    with patch.object(runtime, "product_files", lambda: files):
        path.write_bytes(app_page.one_file(runtime.runtime(), first_screen()))
    return path.as_uri()


def given(path):
    """A file, as ``call`` takes it."""
    return {"name": path.name, "bytes": list(path.read_bytes())}


def call(page, name, /, **args):
    """The engine's reply, with each file's bytes."""
    reply = page.evaluate(
        """async ([name, args]) => {
            const reply = await $engine.call(name, args);
            return { ...reply, files: reply.files.map((file) => file.bytes.toBase64()) };
        }""",
        [name, args],
    )
    assert reply["ok"], reply["notes"]
    return {**reply, "files": list(map(b64decode, reply["files"]))}
