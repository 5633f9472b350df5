"""The screen that prints a sheet."""

import pymupdf_fonts
import pytest
from playwright.sync_api import expect

from printables.app import handle
from tests.app.downloads import downloaded, written
from tests.app.hosting import PATIENCE_MS, watched
from tests.web.browser import button, expect_status, serious_findings

USUAL = ["Page 1 of 2: 1 board of 3 by 3 boxes", "Page 2 of 2: 1 board of 6 by 6 boxes"]
# Keeps the text of each picture, which the page's policy would not let a test fetch.
KEEP_BLOBS = """() => {
    const create = URL.createObjectURL;
    window.blobs = {};
    URL.createObjectURL = (blob) => { const url = create(blob); blobs[url] = blob; return url; };
}"""


def control(page, label):
    return page.get_by_label(label, exact=True)


def pictures(page):
    """Their descriptions, once they are up to date and have been drawn."""
    preview = control(page, "Preview")
    expect(preview).to_have_attribute("aria-busy", "false", timeout=PATIENCE_MS)
    return preview.locator("img").evaluate_all(
        "(all) => Promise.all(all.map((img) => img.decode().then(() => img.alt)))"
    )


def first_picture(page):
    pictures(page)
    return page.locator(".preview img").first.evaluate("(img) => blobs[img.src].text()")


def drawn(**args):
    return handle("sheet.preview", args, print)["data"]["pages"][0]["svg"]


def places(page):
    parts = page.locator(".preview"), button(page, "Download PDF"), control(page, "Large print")
    return [part.bounding_box() for part in parts]


def test_the_first_screen_needs_no_python(browser, app_file):
    with watched(browser, app_file.as_uri(), locale="en-US") as page:
        page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
        page.reload()
        shape = "(img) => img.naturalWidth / img.naturalHeight"
        for paper, ratio in ("a4", 210 / 297), ("letter", 8.5 / 11):
            control(page, "Paper").select_option(paper)
            assert pictures(page) == USUAL
            assert page.locator("img").first.evaluate(shape) == pytest.approx(ratio, abs=0.002)
        for width, height in (1280, 720), (768, 1024), (1024, 768):
            page.set_viewport_size({"width": width, "height": height})
            for part in button(page, "Download PDF"), page.locator("img").first:
                expect(part).to_be_in_viewport(ratio=0.99)
            assert page.evaluate("main.scrollHeight <= main.clientHeight")
        page.get_by_text("More choices").click()
        assert serious_findings(page) == []


def test_from_disk_every_choice_prints_as_on_the_command_line(browser, app_file, run):
    with watched(browser, app_file.as_uri(), locale="en-US", has_touch=True) as page:
        # Pressed while Python is still starting.
        assert downloaded(page, "Download PDF") == written(run, "sheet", "--paper", "letter")
        expect_status(page, "Downloaded dots-and-boxes.pdf")

        control(page, "Paper").select_option("a3")
        control(page, "Language").select_option("fr")
        control(page, "Boards").select_option("other")
        control(page, "Boxes down").fill("2")
        control(page, "Boxes across").fill("4")
        control(page, "First player").fill("<b>Zoë</b>")
        control(page, "Second player").fill("محمد")
        control(page, "Large print").tap()
        page.get_by_text("More choices").tap()
        control(page, "Title").fill("La finale")
        control(page, "Copies").fill("3")
        control(page, "Add a log for the moves").tap()
        flags = ["--paper", "a3", "--lang", "fr", "--title", "La finale", "--copies", 3]
        flags += ["--player", "<b>Zoë</b>", "--player", "محمد"]
        assert downloaded(page, "Download PDF") == written(
            run, "sheet", *flags, "--size", "2x4", "--large-print", "--record"
        )
        assert pictures(page)[0].endswith("1 board of 2 by 4 boxes")
        expect_status(page, "Downloaded")  # A preview that ends later leaves the message alone.

        control(page, "Large print").tap()
        control(page, "Add a log for the moves").tap()
        control(page, "Boards").select_option("3")
        control(page, "Boards to a page").select_option("4")
        assert pictures(page) == ["Page 1 of 1: 4 boards of 3 by 3 boxes"]
        expect(page.get_by_text("3 copies of 1 page: 3 pages in all")).to_be_visible()
        assert downloaded(page, "Download PDF") == written(
            run, "sheet", *flags, "--size", 3, "--per-page", 4
        )

        control(page, "Boards").select_option("usual")
        control(page, "Boards to a page").select_option("all")
        assert len(pictures(page)) == 1
        assert downloaded(page, "Download PDF") == written(run, "sheet", *flags, "--one-page")


def test_hosted_the_preview_follows_and_says_what_is_wrong(page, run, tmp_path):
    page.evaluate(KEEP_BLOBS)
    before, notes = places(page), page.locator(".preview-notes")

    # A drawing that was asked for, and is overtaken before Python has started, is never shown.
    control(page, "First player").fill("Old")
    page.wait_for_timeout(350)
    control(page, "First player").fill("")
    button(page, "Download PDF").focus()
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.path().read_bytes() == written(run, "sheet")
    assert first_picture(page) == drawn()
    control(page, "First player").press_sequentially("Annabel", delay=130)
    assert first_picture(page) == drawn(players=["Annabel"]) != drawn()

    control(page, "Second player").fill("Sir ♞")
    assert pictures(page) == USUAL
    expect(notes).to_contain_text('"Sir ♞" is left blank')
    expect(notes).to_contain_text("Add a font")
    assert places(page) == before
    blank = first_picture(page)
    (font := tmp_path / "symbols.ttf").write_bytes(pymupdf_fonts.myfont("symbol2"))
    with page.expect_file_chooser() as chooser:
        button(page, "Add a font").click()
    chooser.value.set_files(font)
    expect_status(page, "Added the font", timeout=PATIENCE_MS)
    assert first_picture(page) != blank
    expect(notes).to_be_empty()
    assert downloaded(page, "Download PDF") == written(
        run, "sheet", "--player", "Annabel", "--player", "Sir ♞", "--font", font
    )

    control(page, "Boards").select_option("other")
    before = places(page)
    control(page, "Boxes down").fill("25")
    control(page, "Boxes across").fill("25")
    control(page, "Paper").select_option("a5")
    assert pictures(page) == []
    expect(notes).to_contain_text("does not fit on A5")
    expect(notes).to_contain_text("It fits with A4 paper")
    button(page, "Download PDF").click()
    expect_status(page, "does not fit on A5", timeout=PATIENCE_MS)
    assert places(page) == before
    assert serious_findings(page) == []
    control(page, "Paper").select_option("a4")
    assert pictures(page)[0].endswith("25 by 25 boxes")
    expect(page.get_by_role("status")).to_be_empty()


@pytest.mark.parametrize("job", ["sheet.pdf", "sheet.preview"])
@pytest.mark.parametrize(
    ("args", "message"),
    [
        ({"copies": ""}, "Under “Copies”, type a whole number from 1 to 50,000."),
        ({"copies": "1.5"}, "Under “Copies”, type a whole number from 1 to 50,000."),
        ({"boards": [["0", "3"]]}, "Under “Boxes down”, type a whole number from 1 to 25."),
        ({"boards": [["3", "26"]]}, "Under “Boxes across”, type a whole number from 1 to 25."),
    ],
)
def test_a_bad_number_names_its_control(job, args, message):
    reply = handle(job, args, print)
    assert not reply["ok"]
    assert [note["text"] for note in reply["notes"]] == [message]
