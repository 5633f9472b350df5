"""An open class, through the real screens."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.test_classes import NAMES, downloaded, give_file, scores, start_class, type_scores
from tests.pdf import Pdf
from tests.web.browser import button, serious_findings

pytestmark = pytest.mark.app


@pytest.fixture
def command(run):
    def tournament(name, *args, **options):
        result = run("tournament", name, "class.json", *args, "--json", **options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return tournament


def others(page):
    return page.locator(".game .other")


def test_a_term_matches_the_command_line(page, command):
    start_class(page, NAMES + "Flo Ng\nGus Ek")
    command("new", "-", input=NAMES + "Flo Ng\nGus Ek")
    # Each class that the app starts has a mark of its own, and its PDFs bear it.
    mark = json.loads(downloaded(page, "Save to a file"))["mark"]
    started = json.loads(Path("class.json").read_bytes())
    Path("class.json").write_text(json.dumps(started | {"mark": mark}))
    check_ticks_outlast_changes(page, command)
    check_changes_on_the_day(page, command)
    check_scores(page, command)
    check_a_final_with_a_score_missing(page, command)
    check_an_earlier_round(page, command)
    check_prizes(page, command)
    button(page, "All classes").click()
    check_groups(page)
    button(page, "Cancel").click()
    button(page, "All classes").click()
    check_a_knockout_from_the_start(page)


def check_ticks_outlast_changes(page, command):
    for name in ("Flo Ng", "Gus Ek"):
        page.get_by_label(name, exact=True).check()
    assert not serious_findings(page)
    button(page, "Pupils and settings").click()
    button(page, "Add a pupil").click()
    page.get_by_label("Name", exact=True).fill("Hal Oz")
    page.keyboard.press("Enter")
    expect(page.locator("[data-at=class-pupils]")).to_have_text(
        "Hal Oz joins, and plays from the next round."
    )
    button(page, "Rename: Gus Ek").click()
    page.get_by_label("New name").fill("Gus Eck")
    page.keyboard.press("Enter")
    expect(page.get_by_role("listitem").filter(has_text="Gus Ek is now Gus Eck.")).to_be_visible()
    assert not serious_findings(page)
    button(page, "Settings").click()
    for label in ("All boards on one page", "Sheets that can be scored from photos"):
        page.get_by_label(label).check()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("untick “Sheets that can be scored")
    expect(page.get_by_label("All boards on one page")).to_be_checked()
    button(page, "Cancel").click()
    button(page, "Print a round").click()
    command("change", "--join", "Hal Oz", "--rename", "Gus Ek", "Gus Eck")
    command("next", "--absent", "Flo Ng", "--absent", "Gus Eck")
    assert downloaded(page, "Print round 1") == Path("round-1.pdf").read_bytes()
    assert page.evaluate("document.activeElement.closest('main') !== null")


def check_changes_on_the_day(page, command):
    games = command("show")["games"]
    button(page, "Swap partners").click()
    command("change", "--swap", games[0]["first"], games[2]["first"])
    assert downloaded(page, "Swap and print") == Path("round-1-change-1.pdf").read_bytes()
    button(page, "Add a pupil").click()
    page.get_by_label("Name", exact=True).fill("Ida Uys")
    page.get_by_role("dialog").get_by_role("checkbox").check()
    command("change", "--join", "Ida Uys", "--now")
    assert downloaded(page, "Add") == Path("round-1-change-2.pdf").read_bytes()
    button(page, "Away or late").click()
    page.get_by_label("Flo Ng").uncheck()
    command("change", "--present", "Flo Ng")
    assert downloaded(page, "Mend the round") == Path("round-1-change-3.pdf").read_bytes()
    button(page, "Show on a projector").click()
    expect(page.get_by_role("dialog")).to_contain_text("<b>Ed</b> Li")
    page.keyboard.press("Escape")


def check_scores(page, command):
    button(page, "Enter the scores").click()
    expect(scores(page).first).to_be_focused()
    typed = ["5", "20", "2-7", "F-W", "9", "30", "0"]
    type_scores(page, "12")
    expect(page.locator(".game").first).to_contain_text("only 9 boxes")
    type_scores(page, *typed[1:])  # A teacher who is looking at the sheets goes on.
    expect(others(page)).to_have_text(["", "16", "7", "W", "0", "6", "9", ""])
    button(page, "Table and prizes").click()
    expect(page.get_by_text("in round 1 was not taken")).to_be_visible()
    button(page, "Correct it").click()
    expect(scores(page).first).to_be_focused()
    type_scores(page, typed[0])
    expect(others(page)).to_have_text(["4", "16", "7", "W", "0", "6", "9", ""])
    assert not serious_findings(page)
    games = command("show")["games"]
    command("enter", *(f"--game={g['game']}={s}" for g, s in zip(games, typed, strict=False)))

    last = page.locator(".game").last
    last.get_by_role("combobox").select_option(label="Neither played")
    expect(last).to_contain_text("✓")
    last.get_by_role("combobox").select_option(label="Played")
    expect(page.get_by_role("heading", name="7 of 8 scores are in")).to_be_visible()
    expect(last).not_to_contain_text("✓")


def check_a_final_with_a_score_missing(page, command):
    button(page, "Print a round").click()
    button(page, "Hold a final").click()
    expect(page.get_by_role("dialog")).to_contain_text("Round 1 lacks 1 score.")
    page.get_by_label("Who takes part").select_option("2")
    games = command("next", "--knockout", 2, "--friendlies", "--unplayed")["games"]
    assert downloaded(page, "Print its first round") == Path("round-2.pdf").read_bytes()
    expect(page.locator(".pairings li").filter(has_text="friendly")).to_have_count(3)
    one, other = (game for game in games if game["round"] == 2 and game["table"] == 1)

    button(page, "Enter the scores").click()
    for typed, champion in ((("9", "1"), one["first"]), (("0", "36"), one["second"])):
        for field, text in zip(scores(page).all(), typed, strict=True):
            field.fill(text)
            field.press("Enter")
        button(page, "On to the prizes").wait_for()
        button(page, "Print a round").click()
        expect(page.get_by_role("heading", name=f"Well done, {champion}!")).to_be_visible()
        button(page, "Enter scores").click()
    command("enter", f"--game={one['game']}=0", f"--game={other['game']}=36")


def check_an_earlier_round(page, command):
    page.get_by_label("Show the scores of").select_option(label="Round 1 · 1 score missing")
    games = command("show")["games"]
    for place, text in ((0, "6"), (1, ""), (7, "18")):
        scores(page).nth(place).fill(text)
        page.keyboard.press("Enter")
        command("enter", f"--game={games[place]['game']}={text or '-'}", "--replace")
    expect(others(page)).to_have_text(["3", "", "7", "W", "0", "6", "9", "18"])
    button(page, "Undo").click()
    expect(scores(page).last).to_have_value("")
    command("undo")


def check_prizes(page, command):
    page.get_by_role("button", name="Back to").click()
    button(page, "On to the prizes").click()
    expect(page.get_by_text("A bye counts once a board")).to_be_visible()
    command("awards")
    command("show", "-o", "chart.pdf")
    assert downloaded(page, "Print certificates") == Path("awards.pdf").read_bytes()
    assert downloaded(page, "Print the wall chart") == Path("chart.pdf").read_bytes()
    assert not serious_findings(page)
    state = command("show")
    Path("class.json").write_bytes(downloaded(page, "Save to a file"))
    assert command("show") == state


def check_groups(page):
    rows = [
        f"{name} Lee,{'6A' if n < 4 else '6B'}"
        for n, name in enumerate(["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"])
    ]
    Path("year.csv").write_text("\n".join(["Name,Class", *rows]))
    give_file(page, "Choose a file", "year.csv")
    page.get_by_label("Groups are in").select_option(label="Class")
    button(page, "Start the class").click()
    assert "6A" in Pdf(downloaded(page, "Print round 1")).text(0)
    button(page, "Hold a final").click()
    expect(page.get_by_label("Who takes part").locator("option")).to_have_text(
        ["The top 2 of each group", "The top 4 of each group"]
    )


def check_a_knockout_from_the_start(page):
    page.get_by_label("Paste your pupils' names").fill("Ann Wu\nBen Fox\nCy Jo\nDi Po")
    button(page, "Check the names").click()
    page.get_by_label("Partners are chosen").select_option("knockout")
    page.get_by_label("Boards", exact=True).select_option("4x4")
    button(page, "Start the class").click()
    downloaded(page, "Print round 1")
    button(page, "Enter the scores").click()
    expect(scores(page).first).to_be_focused()
    type_scores(page, "8")
    expect(page.get_by_text("wins as the better seed")).to_have_count(1)
    page.keyboard.type("9")
    button(page, "On to the next round").hover()
    page.mouse.down()  # This takes the last score, and the button must stay under the mouse.
    expect(page.get_by_text("The scores are in")).to_be_visible()
    expect(page.get_by_text("wins as the better seed")).to_have_count(1)
    page.mouse.up()
    expect(page.get_by_label("Everybody else plays a friendly")).to_be_checked()
