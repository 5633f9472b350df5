"""The screen that checks a game, in Chromium."""

import re

from playwright.sync_api import expect

from tests.app.hosting import watched
from tests.support import ROOT, SMALL_GAME
from tests.web.browser import button, serious_findings

EXAMPLES = ROOT / "examples"
PLACES = """() => [...document.querySelectorAll(".check-buttons, .check-board, textarea")]
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x, Math.round(y + scrollY), width, height])"""
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(".check").dispatchEvent(drop);
}"""
WARNS = """() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))"""


class Screen:
    def __init__(self, page):
        page.get_by_role("link", name="Check a game").click()
        self.page = page
        self.record = page.get_by_label("The record")
        self.size = page.get_by_label("Board size")
        self.verdict = page.get_by_role("region", name="Verdict")

    def says(self, *texts):
        for text in texts:
            expect(self.verdict).to_contain_text(text)

    def line(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))

    def press(self, name):
        button(self.page, name).click()

    def open(self, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open a file")
        chooser.value.set_files(paths)

    def pdf(self):
        with self.page.expect_download() as download:
            self.press("Download the review (PDF)")
        return download.value.path().read_bytes()

    def is_plain(self):
        assert "--" not in self.page.locator("body").inner_text()
        assert not serious_findings(self.page)


def test_tapping_a_game(browser, app_url):
    with watched(browser, app_url, has_touch=True, viewport={"width": 1024, "height": 768}) as page:
        screen = Screen(page)
        places = page.evaluate(PLACES)
        moves = SMALL_GAME.split()
        boxes = [screen.line(move).bounding_box() for move in moves]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        # As fast as can be, while Python is still starting, and with one line tapped twice.
        for box in [boxes[0], *boxes]:
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        screen.says("This game checks out", "Second player wins", "3 + 6 = 9 of 9 boxes")
        assert screen.record.input_value().split() == moves
        assert page.locator(".check .box text").all_text_contents() == list("BBBAAABBB")
        assert page.evaluate(PLACES) == places
        screen.is_plain()

        screen.press("Undo")
        screen.says("not finished", "its place decides who won", "1 line missing: d3-d4")
        page.reload()
        screen.says("1 line missing: d3-d4")

        screen.press("Clear")
        expect(button(page, "Clear")).to_be_focused()
        screen.size.select_option("other")
        page.get_by_label("Rows and columns").fill("1 by 2")
        page.keyboard.press("Enter")
        expect(screen.size).to_have_value("1x2")
        screen.line("a1-b1").focus()
        for key in ["Enter", "ArrowDown", "Space", "ArrowRight", "Enter", "ArrowDown", "Enter"]:
            page.keyboard.press(key)
        expect(screen.record).to_have_value("a1-b1 a1-a2 b1-b2 b2-c2")
        screen.says("First player is to move")
        screen.size.select_option("2x2")
        screen.says("of 4 boxes")

        # A tap after a comment is still a move, and a typed move reaches the board.
        screen.record.fill("Size: 2x2\nb2-b3 # a good start")
        expect(screen.line("b2-b3, move 1, by First player")).to_be_visible()
        screen.line("a1-b1").tap()
        expect(screen.line("a1-b1, move 2, by Second player")).to_be_visible()
        screen.size.select_option("3x3")
        expect(page.get_by_text("Used the game's own size, 2x2")).to_be_visible()
        expect(screen.record).to_have_value("Size: 2x2\nb2-b3 a1-b1 # a good start")

        log = [f"{number}. {move}" for number, move in enumerate(moves, 1)]
        screen.record.fill("\n".join(log[:13] + log[14:]))
        screen.says("There is no move 14")
        screen.line(moves[13]).tap()
        expect(screen.record).to_have_value("\n".join(log))
        screen.says("This game checks out", "Second player wins")

        screen.record.fill(" ".join(moves))
        for press, played in [("Undo", 23), ("Undo", 22), ("Redo", 23), ("Clear", 0), ("Undo", 23)]:
            screen.press(press)
            expect(screen.record).to_have_value(" ".join(moves[:played]))

        across = "\n".join(" ".join(log[row:23:8]) for row in range(8))
        screen.record.fill(across)
        screen.says("1 line missing")
        screen.line(moves[23]).tap()
        expect(screen.record).to_have_value(f"{across} {log[23]}")
        screen.says("This game checks out")

        screen.record.fill("Shape: .X./XXX\nPlayers: 3\nb1-c1 a2-a3")
        screen.says("Third player is to move")
        expect(page.locator(".check .target")).to_have_count(13)
        screen.line("c2-d2").tap()
        expect(screen.line("c2-d2, move 3, by Third player")).to_be_visible()
        expect(page.get_by_text("A review is only for two players on a rectangle")).to_be_visible()
        screen.is_plain()


def test_records_totals_and_reviews(page, run, tmp_path):
    screen = Screen(page)
    screen.is_plain()
    places = page.evaluate(PLACES)
    story = page.locator(".story")
    screen.press("Try a sample")
    screen.says("This game checks out", "Ann wins")
    screen.press("Review the game")
    told = run("review", EXAMPLES / "game.txt", "-o", "review.pdf").output
    for sentence in re.findall(r"Move \d+: .*?\.", told):
        expect(story).to_contain_text(sentence)
    expect(page.locator(".story p").first).to_have_text(re.search(".*changed the w.*", told)[0])
    assert screen.pdf() == (tmp_path / "review.pdf").read_bytes()

    page.evaluate(DROP, ["slip.txt", (EXAMPLES / "slip.txt").read_text("utf-8")])
    screen.says("Move 16 breaks the rules", "already drawn at move 4", "missing is b3-c3")
    expect(story).to_have_count(0)
    expect(screen.line("b4-c4, move 4, by Ben, faulty move 16")).to_be_visible()
    expect(page.locator(".check .fault text")).to_have_text("16")
    screen.line("c4-d4").click()
    expect(page.locator("[data-at='check.board']")).to_contain_text("Correct move 16")
    assert page.evaluate(PLACES) == places
    screen.is_plain()
    screen.record.fill(screen.record.input_value().replace("a3-a4 b4-c4", "a3-a4 b3-c3"))
    screen.says("This game checks out")

    screen.record.fill("First: <img src=x>\nSize: 6x6\na1-b1 a2-b2")
    screen.says("<img src=x> is to move")
    screen.press("Review the game")
    expect(story).to_contain_text("Too many lines are free")
    screen.is_plain()
    screen.press("Look further back")
    screen.press("Cancel")
    messages = page.locator("[data-at='check.review']")
    expect(messages).to_contain_text("Cancelled")
    expect(messages).to_be_focused()
    screen.press("Look further back")
    expect(button(page, "Cancel")).to_be_visible()
    screen.record.fill("a1-b1 oops")
    screen.says("cannot be read", "oops")
    expect(button(page, "Cancel")).to_have_count(0)

    screen.open(EXAMPLES / "week1-results.csv", EXAMPLES / "faults.txt")
    screen.says("Move 5 breaks the rules", "faults.txt, line 3")
    games = page.get_by_label("32 games: 4 need a look")
    games.select_option(label="Game 31, Ann v Ben: needs a look")
    screen.says("the totals are reversed")
    assert page.locator(".check .box").count() == 9
    screen.is_plain()
    screen.press("Undo")
    expect(screen.record).to_have_value("a1-b1 oops")

    screen.press("Just the totals")
    page.get_by_label("First player’s boxes").fill("20")
    for second, words in [("15", "35, but a 6x6 board has 36"), ("x", "whole"), ("16", "add up")]:
        page.get_by_label("Second player’s boxes").fill(second)
        screen.says(words)
    screen.size.select_option("5x5")
    screen.says("5x5 board has 25 boxes")
    screen.is_plain()
    screen.press("Clear")
    expect(page.get_by_label("First player’s boxes")).to_have_value("")
    screen.press("The moves")
    expect(screen.record).to_have_value("a1-b1 oops")

    # The PDF has the game on show, with the paper and language that stand beside its button.
    screen.record.fill(f"Size: 3\n{SMALL_GAME}\n" + (EXAMPLES / "game.txt").read_text("utf-8"))
    page.get_by_label("2 games").select_option("1")
    screen.says("Ann wins")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Language").select_option("fr")
    run("review", EXAMPLES / "game.txt", "--paper", "letter", "--lang", "fr", "-o", "fr.pdf")
    assert screen.pdf() == (tmp_path / "fr.pdf").read_bytes()


def test_from_disk_no_name_is_kept(browser, app_file):
    name = "Zelda Quill"
    with watched(browser, app_file.as_uri()) as page:
        screen = Screen(page)
        screen.record.fill("Size: 3x3\na1-b1")
        assert not page.evaluate(WARNS)
        page.reload()
        expect(screen.record).to_have_value("Size: 3x3\na1-b1")
        screen.record.fill(f"First: {name}\na1-b1 a2-b2")
        screen.says(f"{name} is to move")
        assert name not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
        assert page.evaluate(WARNS)
