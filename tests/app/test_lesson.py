"""This week's lesson, and results that are neither wrong nor lost, through the real screens."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.test_check import Screen
from tests.app.test_classes import downloaded, give_file, scores, start_class, type_scores
from tests.app.test_print import DROP, choose, control
from tests.pdf import Pdf
from tests.photos.coloured import coloured, on_page
from tests.records.test_boards_as_written import FORGOTTEN, NAMES
from tests.web.browser import button, serious_findings

pytestmark = pytest.mark.app

FIVE = "Ann Wu\nBen Fox\nCy Jo\nDi Po\nEd Li\n"


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value


def tab(page, name):
    page.get_by_role("group", name="Steps").get_by_role("button", name=name).click()


def test_a_list_shows_as_it_was_read_and_outlasts_a_reload(page):
    text = "Spellings - 12th January\ncat - le chat\ndog - le chien\nhen - la poule"
    page.locator(".preview").evaluate(DROP, ["week.txt", text])
    expect(control(page, "Answer 1")).to_have_value("le chat")
    expect(page.locator(".word-list")).to_contain_text("Row 1, “Spellings, 12th January”")
    button(page, "Remove the file").click()
    choose(page, {"Your words": "1,000\n2,500"})
    page.get_by_role("group", name="Ways to read").get_by_role("button").first.click()
    expect(control(page, "Box 2")).to_have_value("2,500")
    assert not serious_findings(page)
    choose(page, {"Answer 2": "half of 5,000"})
    page.reload()
    expect(control(page, "Box 1")).to_have_value("1,000")
    assert "2,500 half of 5,000" in Pdf(downloaded(page, "Download PDF")).text(1)

    choose(page, {"What to practise": "times", "Copies": "2000"})
    button(page, "Download PDF").click()
    choose(page, {"Copies": "2"})
    assert len(Pdf(downloaded(page, "Download PDF"))) == 3

    button(page, "Sheet").click()
    choose(page, {"Players": "4", "Fourth player": "Di"})
    choose(page, {"Players": "2"})
    choose(page, {"Players": "4"})
    expect(control(page, "Fourth player")).to_have_value("Di")
    page.set_viewport_size({"width": 390, "height": 800})
    choices = page.get_by_role("group", name="Choices").bounding_box()
    assert button(page, "Download PDF").bounding_box()["y"] > choices["y"] + choices["height"]


def test_a_game_is_checked_from_what_children_write(page):
    screen = Screen(page)
    screen.record.fill(NAMES + FORGOTTEN)
    screen.says("its place decides who won")
    screen.line("b1-c1").click()
    page.get_by_label("It was").select_option("5")
    screen.press("Put it there")
    screen.says("This game checks out", "Ann wins")

    screen.record.fill("Size: 1\n1. a1-b1 4. b1-b2")
    screen.line("a1-a2").click()
    page.get_by_label("It was").select_option("3")
    screen.press("Put it there")
    screen.line("a2-b2").click()
    expect(screen.record).to_have_value(re.compile(r"2\. a2-b2\s3\. a1-a2"))

    screen.press("The initials")
    page.get_by_role("button", name="Box in row 1, column 1").focus()
    page.keyboard.type("aabab" + "bba")
    screen.says("no initial in the box in row 3, column 3")
    page.get_by_role("button", name="Box in row 3, column 3").click()
    screen.says("A wins. The moves were not checked")
    assert not serious_findings(page)
    screen.press("Clear")
    choose(page, {"Board size": "heart", "Players": "3"})
    choose(page, {"The initials, row by row": "A" * 10 + "B" * 7 + "C" * 5})
    screen.says("10 + 7 + 5 = 22")
    screen.press("Numbered lines")
    choose(page, {"Board size": "", "Players": "2", "The numbers, row by row": "1 5\n3 4 7\n2 6"})
    screen.says("This game checks out", "Second player wins")


def test_a_class_prints_a_lesson_and_offers_it_again(page, tmp_path):
    (roster := tmp_path / "c.csv").write_text(
        "Name,Table\nAnn Wu,Red\nBen Fox,Red\nCy Jo,Blue\nDi Po,Blue\n"
        "Ed Li,Blue\nEd Li,Blue\nNot Here,Red\n"
    )
    page.get_by_role("link", name="Run a class").click()
    (tmp_path / "empty.json").touch()
    give_file(page, "Open a saved class", tmp_path / "empty.json")
    expect(page.locator("[data-at=class-list-kept]")).to_contain_text("not a tournament file")
    give_file(page, "Choose a file", roster)
    expect(page.locator("[data-at=new-class-names]")).to_contain_text("Ed Li is listed twice")
    choose(page, {"Groups are in": "2"})
    button(page, "Leave out Not Here").click()
    button(page, "Back").click()
    button(page, "Stay here").click()
    button(page, "Start the class").click()
    tab(page, "Print a lesson")
    choose(page, {"A topic for each group": True})
    page.get_by_role("combobox", name="Blue").select_option("clocks")
    page.get_by_text("Who is away:").click()
    choose(page, {"Di Po": True})
    expect(page.locator(".preview-pages img")).to_have_count(3)
    assert not serious_findings(page)
    adult = Pdf(downloaded(page, "Download the lesson")).text(0)
    assert all(each in adult for each in ("Red: Times", "Blue: Telling the time", "Absent: Di Po"))

    tab(page, "Pupils and settings")
    give_file(page, "Update from a newer list", roster)
    expect(page.locator("[data-at=class-pupils]")).to_contain_text("was crossed out before")
    button(page, "Settings").click()
    choose(page, {"Name of the class": "Owls"})
    button(page, "Save").click()
    saved = download(page, "Save to a file")
    assert saved.suggested_filename == "Owls.json"
    button(page, "Forget this class").click()
    button(page, "Forget it").click()
    give_file(page, "Open a saved class", saved.path())
    tab(page, "Print a lesson")
    expect(page.get_by_role("combobox", name="Blue")).to_have_value("clocks")
    tab(page, "Print a round")
    choose(page, {"In the boxes": "bonds"})
    assert "Number bonds" in Pdf(downloaded(page, "Print round 1")).text(0)


def test_corrections_byes_and_two_copies(page, run):
    start_class(page, FIVE)
    downloaded(page, "Print round 1")
    button(page, "Enter the scores").click()
    scores(page).first.focus()
    type_scores(page, "5", "20", "5", "20")
    expect(page.get_by_role("heading", name="4 of 4")).to_be_visible()
    tab(page, "Print a round")
    button(page, "Away or late").click()
    page.get_by_role("dialog").get_by_role("checkbox").check()
    button(page, "Mend the round").click()
    expect(page.get_by_text("Marked as away")).to_be_visible()
    expect(page.locator("#steps")).to_contain_text("is away for round 1")
    Path("class.json").write_bytes(downloaded(page, "Save to a file"))
    assert not json.loads(run("tournament", "next", "class.json", "--json").stdout)["byes"][1:]

    tab(page, "Enter scores")
    scores(page).first.fill("4")
    page.keyboard.press("Enter")
    button(page, "Undo").click()
    expect(scores(page).first).to_have_value("5")
    button(page, "Redo").click()
    expect(scores(page).first).to_have_value("4")
    scores(page).nth(1).fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_text("was not taken")).to_be_visible()
    button(page, "All classes").click()
    give_file(page, "Open a saved class", Path("class.json").resolve())
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("round 2.*this browser.*4–5"))
    expect(page.get_by_role("dialog").locator(".primary")).to_have_text("Keep both")
    button(page, "Keep both").click()

    page.get_by_label("Show the scores of").select_option("1")
    expect(page.locator("#onwards")).to_have_text("Back to round 2")
    tab(page, "Print a round")
    button(page, "Add a pupil").click()
    expect(page.get_by_label("Give them a seat")).not_to_be_checked()
    button(page, "Cancel").click()
    for number in 1, 2:
        button(page, "Swap partners").click()
        assert download(page, "Swap and print").suggested_filename.endswith(f"change-{number}.pdf")
    tab(page, "Enter scores")
    expect(page.get_by_role("heading", name="Round 2: 0 of 4")).to_be_visible()
    button(page, "All classes").click()
    expect(page.locator(".kept-class bdi")).to_have_text([re.compile("from a file"), "My class"])
    button(page, "My class").click()
    expect(page.get_by_text("was not taken")).to_be_visible()


def test_friendlies_go_on_when_a_finalist_is_away(page):
    start_class(page, FIVE + "Maximiliana Featherstonehaugh-Cholmondeley-Obuyanga")
    downloaded(page, "Print round 1")
    button(page, "Hold a final").click()
    choose(page, {"Who takes part": "2"})
    downloaded(page, "Print its first round")
    button(page, "Show on a projector").click()
    expect(page.locator(".projector .counts")).to_contain_text("The final")
    overflows = "(cards) => cards.some((card) => card.scrollWidth > card.clientWidth)"
    assert not page.locator(".projector li").evaluate_all(overflows)
    button(page, "Close").click()
    away, came = page.locator(".pairings li").first.locator("bdi").all_text_contents()
    button(page, "Away or late").click()
    page.get_by_role("dialog").get_by_label(away).check()
    downloaded(page, "Mend the round")
    expect(page.locator(".pairings li", has_text="friendly").filter(has_text=came)).to_have_count(1)
    expect(button(page, "Show on a projector")).to_be_visible()
    expect(button(page, "Away or late")).to_be_visible()
    tab(page, "Enter scores")
    expect(page.get_by_role("list", name="Friendlies")).to_contain_text(came)


def test_a_doubt_is_kept_until_its_pile_is_undone(page, tmp_path):
    page.get_by_role("link", name="Run a class").click()
    page.get_by_label("Paste your pupils' names").fill("Ann Wu\nBen Fox")
    button(page, "Check the names").click()
    choose(page, {"Paper": "a4", "Sheets that can be scored from photos": True})
    button(page, "Start the class").click()
    pdf = downloaded(page, "Print round 1")
    coloured(pdf, on_page(2), 5, totals=(3, 6)).save(tmp_path / "miscount.jpg")
    coloured(pdf, on_page(3, (6, 6)), 20).save(tmp_path / "good.jpg")
    button(page, "Enter the scores").click()
    scores(page).first.fill("3")
    page.keyboard.press("Enter")
    give_file(page, "Read photos or scans", [tmp_path / "miscount.jpg", tmp_path / "good.jpg"])
    button(page, "All classes").click()
    button(page, "Finish them first").click()
    button(page, "My class").click()
    tab(page, "Print a round")
    expect(page.get_by_text("1 photo could not be read for sure")).to_be_visible()
    page.reload()
    button(page, "Look at it").click()
    expect(page.locator(".doubt")).to_contain_text("The boxes make 5–4")
    button(page, "Undo").click()
    expect(page.locator(".game .other")).to_have_text(["6", ""])
    expect(page.locator(".doubt")).to_have_count(0)
