"""Scores from photos, through the real screens."""

import pytest
from playwright.sync_api import expect

from tests.app.test_classes import downloaded, give_file, scores
from tests.photos.coloured import coloured, on_page
from tests.web.browser import button, serious_findings

pytestmark = pytest.mark.app


def test_a_pile_fills_in_what_is_sure_and_shows_the_doubt(page, tmp_path):
    page.get_by_role("link", name="Run a class").click()
    page.get_by_label("Paste your pupils' names").fill("Ann Wu\nBen Fox\nCy Jo\nDi Po")
    button(page, "Check the names").click()
    expect(page.get_by_role("heading", name="Found")).to_be_visible()
    page.get_by_role("combobox", name="Paper").select_option("a4")
    page.get_by_label("Sheets that can be scored from photos").check()
    button(page, "Start the class").click()
    pdf = downloaded(page, "Print round 1")

    coloured(pdf, on_page(2), 5).rotate(90, expand=True).save(tmp_path / "one.jpg")
    miscount = coloured(pdf, on_page(4), 2, totals=(3, 6))
    big = coloured(pdf, on_page(3, (6, 6)), 20)
    big.save(tmp_path / "copier.pdf", save_all=True, append_images=[miscount])
    (tmp_path / "phone.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))

    # The sheets come back late, when the next round has been printed.
    button(page, "Print a round").click()
    button(page, "Go on without the missing scores").click()
    downloaded(page, "Print round 2")
    button(page, "Enter the scores").click()
    names = "one.jpg", "copier.pdf", "phone.heic"
    give_file(page, "Read photos or scans", [tmp_path / name for name in names])
    expect(page.locator(".game .other")).to_have_text(["4", "16", "", ""])
    expect(page.get_by_role("heading", name="Round 1: 2 of 4")).to_be_visible()
    doubt = page.locator(".game").nth(2).locator(".doubt")
    expect(doubt).to_contain_text("The boxes make 2–7, but 3–6 was coloured")
    expect(page.locator(".other-photos")).to_contain_text("cannot open HEIC")
    assert not serious_findings(page)
    page.set_viewport_size({"width": 390, "height": 1100})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    doubt.click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_be_visible()
    button(page, "Close").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".game .other")).to_have_text([""] * 4)
    scores(page).nth(2).fill("2")
    page.keyboard.press("Enter")
    expect(doubt).to_have_count(0)

    give_file(page, "Read photos or scans", tmp_path / "copier.pdf")
    expect(page.locator(".game .other")).to_have_text(["", "16", "7", ""])
    expect(page.locator("[data-at=class-photos]")).to_contain_text("1 sheet in doubt")
    doubt.click()
    button(page, "The typed score is right").click()
    expect(doubt).to_have_count(0)
