"""``python -m tests.benchmarks.app``: the app's size and speed in a fresh Chromium.

It needs Chromium, and npm and a network the first time that the app is built.
"""

import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.app.hosting import call, given, probed_app
from tests.app.test_classes import start_class
from tests.benchmarks import peers
from tests.benchmarks.timing import PRINTABLES, measure
from tests.support import ROOT
from tests.web.browser import button, chromium

TARGETS = {
    "One file, MB": 25,
    "First screen, s": 1,
    "Default sheet, s": 1,
    "Sheet with names, CPU s": 7 * 2 / 3,
    "First class set, CPU s": 1,
    "Later class set, CPU s": 1,
    "A lesson's preview, s": 0.5,
}
# The page itself asks, so that a slow driver gives the app no time to warm up first.
ASK = """addEventListener("DOMContentLoaded", () => {
    window.made = $engine.call("probe.sheet", { players: ["Ann", "Ben"] })
        .then((reply) => reply.ok);
})"""
# The first frame after the button exists.
WATCH = """requestAnimationFrame(function look() {
    const buttons = [...document.querySelectorAll("button")];
    if (!buttons.some((each) => each.textContent === "Download PDF")) requestAnimationFrame(look);
    else setTimeout(() => { window.usable = performance.now() / 1000; });
})"""


@contextmanager
def opened(url, script):
    """The page, and a function that gives the browser's CPU seconds since it was opened."""
    with chromium() as browser:
        session = browser.new_browser_cdp_session()

        def cpu():
            processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
            return Counter({each["id"]: each["cpuTime"] for each in processes})

        page = browser.new_page()
        page.add_init_script(script)
        page.wait_for_timeout(2000)  # The browser's own start is not the app's.
        start = cpu()
        page.goto(url, wait_until="commit" if script == WATCH else "load")
        yield page, lambda: (cpu() - start).total()


def default_sheet(url):
    with opened(url, WATCH) as (page, _):
        with page.expect_download(timeout=120_000):
            button(page, "Download PDF").click()
        seconds = page.evaluate("performance.now() / 1000")
        page.wait_for_timeout(100)
        return [page.evaluate("usable"), seconds]


def with_python(url):
    with opened(url, ASK) as (page, cpu):
        assert page.evaluate("made")
        figures = [cpu()]
        page.wait_for_timeout(500)
        call(page, "probe.echo")  # It waits for the warm-up.
        for _ in range(2):
            start = cpu()
            call(page, "probe.batch", roster=given(ROOT / "examples" / "class.csv"))
            figures.append(cpu() - start)
        return figures


# From a changed menu to the frame that shows its pages.
CHANGE = """async (menu, value) => {
    const pages = () => document.querySelector(".preview-pages img").src;
    const [before, start] = [pages(), performance.now()];
    menu.value = value;
    menu.dispatchEvent(new Event("change"));
    while (pages() === before) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}"""


def lesson_preview(url):
    with opened(url, "") as (page, _):
        page.set_default_timeout(120_000)
        start_class(page, "\n".join(map(peers.name, range(30))))
        button(page, "Do not keep it").click()
        button(page, "Print a lesson").click()
        page.locator(".preview-pages").wait_for()
        menu = page.get_by_role("combobox", name="Topic for everybody")
        return median(menu.evaluate(CHANGE, each) for each in ("bonds", "add", "divide", "times"))


def main(runs=9):
    with tempfile.TemporaryDirectory() as folder:
        url = probed_app(Path(folder, "probed.html"))
        app = Path(folder, "app.html")
        build = [*PRINTABLES, "app", "-o", app]
        measure(build)  # It fills the cache.
        print(f"A build with a warm cache: {measure(build)}")
        visits = [
            [*default_sheet(url), *with_python(url), lesson_preview(url)] for _ in range(runs)
        ]
        figures = [app.stat().st_size / 1e6, *map(median, zip(*visits, strict=True))]
    for (name, target), figure in zip(TARGETS.items(), figures, strict=True):
        missed = "  MISSED" if figure > target else ""
        print(f"{name:<28}{figure:6.2f}  target {target:.2g}{missed}")


if __name__ == "__main__":
    main()
