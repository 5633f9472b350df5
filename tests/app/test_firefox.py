"""A smoke test in Firefox."""

import pytest

from tests.app.downloads import written
from tests.web.firefox import firefox

# It takes the file that the button offers, in place of the browser's download.
PRESS_DOWNLOAD = """new Promise((resolve) => {
    const makeUrl = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        blob.text().then(async (text) => {
            if (text.startsWith("%PDF-")) resolve((await blob.bytes()).toHex());
        });
        return makeUrl(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
    const field = document.querySelector("details input");
    field.value = "Final"; // The untouched sheet would need no Python.
    field.dispatchEvent(new Event("input"));
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent === "Download PDF").click();
})"""


@pytest.mark.app
def test_download_pdf_gives_the_command_lines_sheet(app_file, app_url, run, tmp_path):
    with firefox(tmp_path / "profile") as send:
        tab = send("browsingContext.create", type="tab")["context"]
        for url in (app_file.as_uri(), app_url):
            send("browsingContext.navigate", context=tab, url=url, wait="complete")
            pressed = send(
                "script.evaluate",
                expression=PRESS_DOWNLOAD,
                target={"context": tab},
                awaitPromise=True,
            )
            assert pressed["type"] == "success", pressed
            made = bytes.fromhex(pressed["result"]["value"])
            assert made == written(run, "sheet", "--title", "Final")
