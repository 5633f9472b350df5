"""The list of classes, a new class and keeping classes, through the real screens."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.pdf import Pdf
from tests.support import FAULTS, FROZEN, ROSTERS
from tests.web.browser import button, serious_findings

pytestmark = pytest.mark.app

NAMES = "Ann Wu\nBen Fox\nCy Jo\nDi Po\n<b>Ed</b> Li\n"
# The next so many writes find their connection closed, as on an iPad that has slept.
DROP_CONNECTIONS = """(times) => {
  globalThis.transact ??= IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (name, mode, options) {
    if (mode === "readwrite" && times-- > 0) this.close();
    return transact.call(this, name, mode, options);
  };
}"""
KEPT_FILES = """() => new Promise((done) => {
  indexedDB.open("dots-and-boxes-printables").onsuccess = ({target}) => {
    target.result.transaction("classes").objectStore("classes").getAll().onsuccess = ({target}) =>
      done(target.result.map(({bytes}) => JSON.parse(new TextDecoder().decode(bytes))));
  };
})"""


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


def kept_scores(page):
    """Those of each kept class's first round, straight from the browser's storage."""
    return [
        [
            game["score"]
            for t in each["rounds"][0]["tables"]
            for game in t["games"]
            if "score" in game
        ]
        for each in page.evaluate(KEPT_FILES)
    ]


def test_a_class_is_checked_started_and_never_lost(page, tmp_path):
    page.get_by_role("link", name="Run a class").click()
    check_the_frozen_class(page)
    check_exports(page)
    check_surname_first(page)
    check_dropped_connections(page)
    check_opening_another_copy(page, tmp_path / "class.json")


def check_the_frozen_class(page):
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
        json.loads((FROZEN / "saved-class-1.json").read_text("utf-8")),
    )
    page.get_by_role("link", name="Play").click()
    page.get_by_role("link", name="Run a class").click()
    expect(button(page, "Club de maths")).to_be_visible()
    assert not serious_findings(page)
    button(page, "Club de maths").click()
    expect(page.locator(".game .first")).to_have_text(["Zoë Ek", "Ann Wu"])
    button(page, "Forget this class").click()
    button(page, "Forget it").click()
    expect(page.get_by_text("None is kept in this browser")).to_be_visible()


def check_exports(page):
    give_file(page, "Choose a file", FAULTS / "group-as-name.csv")
    expect(page.locator(".messages .error")).to_contain_text("Names are in")
    assert "--" not in page.locator(".messages .error").inner_text()
    page.get_by_label("Names are in", exact=True).select_option("1")
    expect(page.get_by_role("heading", name="Found 6 pupils")).to_be_visible()
    button(page, "Back").click()

    give_file(page, "Choose a file", ROSTERS / "oneroster_11_users.csv")
    expect(page.get_by_role("listitem").filter(has_text="Row 7")).to_contain_text("teacher")
    first, second, third = (page.get_by_label(f"Pupil {n}", exact=True) for n in (1, 2, 3))
    whole = third.input_value()
    first.fill("林小雨")
    second.fill("")
    button(page, "Add a name").click()
    page.keyboard.type("Remy Castell")
    page.get_by_label("Surnames are in").select_option("")
    expect(third).to_have_value(whole.split()[0])
    expect(first).to_have_value("林小雨")
    expect(second).to_have_value("")
    assert not serious_findings(page)
    button(page, "Start the class").click()
    assert "Remy Castell" in Pdf(downloaded(page, "Print round 1")).text(0)
    [kept] = page.evaluate(KEPT_FILES)
    assert (len(kept["pupils"]), kept["pupils"][0]["given"]) == (5, "林小雨")
    button(page, "All classes").click()
    button(page, "Forget My class").click()
    button(page, "Forget it").click()


def check_surname_first(page):
    page.get_by_label("Paste your pupils' names").fill("Abbott Freya\nBell Omar")
    button(page, "Check the names").click()
    page.get_by_label("Keep surnames off the paper").check()
    expect(page.locator(".found-names b")).to_have_text(["Abbott", "Bell"])
    page.get_by_label("The surname comes first").check()
    expect(page.locator(".found-names b")).to_have_text(["Freya", "Omar"])
    button(page, "Start the class").click()
    text = Pdf(downloaded(page, "Print round 1")).text(0)
    assert "Freya" in text
    assert "Abbott" not in text


def check_dropped_connections(page):
    bar = page.locator(".class-bar")
    expect(bar).to_contain_text("Kept in this browser, which may clear it")
    button(page, "Enter the scores").click()
    page.evaluate(DROP_CONNECTIONS, 1)
    scores(page).first.focus()
    type_scores(page, "5")
    expect(page.locator(".game .other").first).to_have_text("4")
    assert kept_scores(page) == [[[5, 4]]]

    page.evaluate(DROP_CONNECTIONS, 99)
    type_scores(page, "20")
    expect(bar).to_contain_text("Not saved")
    expect(page.locator(".game").last).not_to_contain_text("✓")
    assert kept_scores(page) == [[[5, 4]]]
    page.evaluate(DROP_CONNECTIONS, 0)
    button(page, "Keep in this browser").click()
    expect(bar).to_contain_text("Kept in this browser")
    assert kept_scores(page) == [[[5, 4], [20, 16]]]
    expect(page.get_by_text("The scores are in")).to_be_visible()
    assert not serious_findings(page)


def check_opening_another_copy(page, path):
    path.write_bytes(downloaded(page, "Save a file now"))
    expect(page.get_by_text("The scores are in")).to_have_count(0)
    button(page, "Undo").click()
    expect(scores(page).last).to_have_value("")
    button(page, "All classes").click()
    give_file(page, "Open a saved class", path)
    expect(page.get_by_role("dialog")).to_contain_text("Only in this browser: nothing.")
    button(page, "Replace it with the file").click()
    expect(page.locator(".class-bar")).to_contain_text("Kept in this browser")
    assert kept_scores(page) == [[[5, 4], [20, 16]]]


def test_two_tabs_and_a_closed_one_lose_nothing(page):
    start_class(page)
    downloaded(page, "Print round 1")
    button(page, "Enter the scores").click()
    other = page.context.new_page()
    # As if the news of each change were slow to come.
    other.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other.goto(page.url)
    button(other, "My class").click()
    expect(scores(other)).to_have_count(4)
    scores(page).first.focus()
    type_scores(page, "5")
    expect(page.locator(".game .other").first).to_have_text("4")
    scores(other).first.focus()
    type_scores(other, "1")
    expect(other.get_by_text("5-4 already")).to_be_visible()
    scores(other).nth(1).focus()
    type_scores(other, "30")
    expect(page.locator(".game .other")).to_have_text(["4", "6", "", ""])
    other.close()
    page.reload()
    expect(page.get_by_text("5-4 already")).to_be_visible()  # The refused score is kept too.
    scores(page).first.press("Escape")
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
