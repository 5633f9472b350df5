"""A class, through the real screens."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.pdf import Pdf
from tests.support import FAULTS, FROZEN, ROSTERS
from tests.web.browser import button, serious_findings

pytestmark = pytest.mark.app

NAMES = "Ann Wu\nBen Fox\nCy Jo\nDi Po\n<b>Ed</b> Li\n"


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).read_bytes()


def start_class(page, names=NAMES):
    page.get_by_role("link", name="Run a class").click()
    page.get_by_label("Paste your pupils' names").fill(names)
    button(page, "Check the names").click()
    expect(page.get_by_role("heading", name="Found")).to_be_visible()
    page.get_by_role("combobox", name="Paper").select_option("a4")
    button(page, "Start the class").click()


def scores(page):
    return page.locator(".game input")


def type_scores(page, *texts):
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Enter")


def give_file(page, label, path):
    with page.expect_file_chooser() as chooser:
        button(page, label).click()
    chooser.value.set_files(path)


def test_a_term_matches_the_command_line(page, run):
    def command(name, *args, **options):
        result = run("tournament", name, "c.json", *args, "--json", **options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    start_class(page, NAMES + "Flo Ng")
    command("new", "-", input=NAMES + "Flo Ng")
    page.get_by_label("Flo Ng", exact=True).check()
    assert not serious_findings(page)
    games = command("next", "--absent", "Flo Ng")["games"]
    assert downloaded(page, "Print round 1") == Path("round-1.pdf").read_bytes()

    button(page, "Swap partners").click()
    games = command("change", "--swap", games[0]["first"], games[2]["first"])["games"]
    assert downloaded(page, "Swap and print") == Path("round-1-change-1.pdf").read_bytes()
    button(page, "Show on a projector").click()
    expect(page.get_by_role("dialog")).to_contain_text("<b>Ed</b> Li")
    page.keyboard.press("Escape")

    button(page, "Enter the scores").click()
    places = [each.bounding_box() for each in scores(page).all()]
    type_scores(page, "12")
    expect(page.get_by_role("status")).to_contain_text("only 9 boxes")
    expect(scores(page).first).to_be_focused()
    assert [each.bounding_box() for each in scores(page).all()] == places
    type_scores(page, "5", "20", "2-7", "F-W")
    expect(page.locator(".game .other")).to_have_text(["4", "16", "7", "W"])
    assert not serious_findings(page)
    command(
        "enter", *(f"--game={g['game']}={s}" for g, s in zip(games, (5, 20, 2, "F-W"), strict=True))
    )

    page.reload()
    button(page, "Hold a final").click()
    page.get_by_label("Who takes part").select_option("2")
    games = command("next", "--knockout", 2)["games"][-2:]
    assert downloaded(page, "Print its first round") == Path("round-2.pdf").read_bytes()
    button(page, "Enter the scores").click()
    type_scores(page, "9", "1")
    expect(page.get_by_role("status")).to_contain_text(f"won by {games[0]['first']}")
    button(page, "Undo").click()
    expect(scores(page).last).to_have_value("")
    scores(page).last.focus()
    type_scores(page, "0")
    state = command("enter", f"--game={games[0]['game']}=9", f"--game={games[1]['game']}=0")
    button(page, "On to the prizes").click()
    command("awards")
    command("show", "-o", "chart.pdf")
    assert downloaded(page, "Print certificates") == Path("awards.pdf").read_bytes()
    assert downloaded(page, "Print the wall chart") == Path("chart.pdf").read_bytes()
    assert not serious_findings(page)
    Path("c.json").write_bytes(downloaded(page, "Save to a file"))
    assert command("show") == state

    button(page, "Forget this class").click()
    button(page, "Forget it").click()
    expect(page.get_by_text("None is kept in this browser")).to_be_visible()


def test_exports_are_checked_and_corrected(page):
    page.get_by_role("link", name="Run a class").click()
    give_file(page, "Choose a file", FAULTS / "group-as-name.csv")
    expect(page.get_by_role("status")).to_contain_text("Names are in")
    assert "--" not in page.get_by_role("status").inner_text()
    page.get_by_label("Names are in", exact=True).select_option("1")
    expect(page.get_by_role("heading", name="Found 6 pupils")).to_be_visible()
    button(page, "Back").click()

    give_file(page, "Choose a file", ROSTERS / "oneroster_11_users.csv")
    expect(page.get_by_role("listitem").filter(has_text="Row 7")).to_contain_text("teacher")
    assert not serious_findings(page)
    page.get_by_label("Pupil 1", exact=True).fill("林小雨")
    page.get_by_label("Pupil 2", exact=True).fill("")
    button(page, "Add a name").click()
    page.keyboard.type("Remy Castell")
    button(page, "Start the class").click()
    expect(page.get_by_role("checkbox")).to_have_count(5)
    assert "Remy Castell" in Pdf(downloaded(page, "Print round 1")).text(0)
    expect(page.get_by_role("status")).to_contain_text('"林小雨" is left blank')


def test_two_tabs_and_a_closed_one_lose_nothing(page):
    start_class(page)
    downloaded(page, "Print round 1")
    button(page, "Enter the scores").click()
    other = page.context.new_page()
    # As if the news of each change were slow to come.
    other.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other.goto(page.url)
    button(other, "class.json").click()
    expect(scores(other)).to_have_count(4)
    scores(page).first.focus()
    type_scores(page, "5")
    expect(page.locator(".game .other").first).to_have_text("4")
    scores(other).first.focus()
    type_scores(other, "1")
    expect(other.get_by_role("status")).to_contain_text("5-4 already")
    scores(other).nth(1).focus()
    type_scores(other, "30")
    expect(page.locator(".game .other")).to_have_text(["4", "6", "", ""])
    other.close()
    page.reload()
    expect(page.locator(".game .other")).to_have_text(["4", "6", "", ""])


def test_from_disk_it_asks_before_keeping_and_warns_before_losing(browser, app_file):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(app_file.as_uri() + "#class")
        give_file(page, "Open a saved class", FROZEN / "tournament-1.json")
        button(page, "Do not keep it").click()
        scores(page).first.focus()
        type_scores(page, "5")
        expect(page.get_by_text("Not saved")).to_be_visible()
        with page.expect_event("dialog") as warned:
            page.evaluate("setTimeout(() => location.reload())")
        assert warned.value.type == "beforeunload"
        warned.value.accept()
        expect(page.get_by_text("None is kept in this browser")).to_be_visible()


def test_the_frozen_saved_class(page):
    record = json.loads((FROZEN / "saved-class-1.json").read_text("utf-8"))
    page.evaluate(
        """({database, version, store, record}) => new Promise((done) => {
          const request = indexedDB.open(database, version);
          request.onsuccess = () => {
            const change = request.result.transaction(store, "readwrite");
            const bytes = new TextEncoder().encode(record.bytes);
            change.objectStore(store).put({...record, bytes});
            change.oncomplete = done;
          };
        }).then(() => null)""",
        record,
    )
    page.get_by_role("link", name="Run a class").click()
    button(page, "Club de maths").click()
    expect(page.locator(".game .first")).to_have_text(["Zoë Ek", "Ann Wu"])
