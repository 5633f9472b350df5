"""``python -m tests.benchmarks.app``: the app's size and speed, as one file in a fresh Chromium.

It needs Chromium, and npm and a network the first time that the app is built.
"""

import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

from tests.app.hosting import call, given, probed_app
from tests.benchmarks.timing import PRINTABLES, measure
from tests.support import ROOT
from tests.web.browser import button, chromium

TARGETS = {
    "One file, MB": 24,
    "First screen, s": 1,
    "First PDF, CPU s": 7,
    "  in the page's process": 7,
    "First class set, CPU s": 1,
    "Later class set, CPU s": 1,
}
# The first frame after the button exists.
WATCH = """requestAnimationFrame(function look() {
    const buttons = [...document.querySelectorAll("button")];
    if (!buttons.some((each) => each.textContent === "Download PDF")) requestAnimationFrame(look);
    else setTimeout(() => { window.usable = performance.now() / 1000; });
})"""


def visit(url):
    with chromium() as browser:
        session = browser.new_browser_cdp_session()

        def cpu():
            processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
            return Counter({each["id"]: each["cpuTime"] for each in processes})

        page = browser.new_page()
        page.add_init_script(WATCH)
        page.wait_for_timeout(2000)  # The browser's own start is not the app's.
        start = cpu()
        page.goto(url, wait_until="commit")
        with page.expect_download(timeout=120_000):
            button(page, "Download PDF").click()
        used = cpu() - start
        figures = [page.evaluate("usable"), used.total(), max(used.values())]
        page.wait_for_timeout(500)
        call(page, "probe.echo")  # It waits for the warm-up.
        for _ in range(2):
            start = cpu()
            call(page, "probe.batch", roster=given(ROOT / "examples" / "class.csv"))
            figures.append((cpu() - start).total())
        return figures


def main(runs=3):
    with tempfile.TemporaryDirectory() as folder:
        url = probed_app(Path(folder, "probed.html"))
        app = Path(folder, "app.html")
        print(f"A build with a warm cache: {measure([*PRINTABLES, 'app', '-o', app])}")
        visits = [visit(url) for _ in range(runs)]
        figures = [app.stat().st_size / 1e6, *map(median, zip(*visits, strict=True))]
    for (name, target), figure in zip(TARGETS.items(), figures, strict=True):
        print(f"{name:<24}{figure:6.2f}  target {target}{'  MISSED' if figure > target else ''}")


if __name__ == "__main__":
    main()
