"""The screens that print and play. Python is slow to start, so one page tries all that needs it."""

import pymupdf_fonts
from playwright.sync_api import expect

from tests.app.downloads import downloaded, written
from tests.app.hosting import watched
from tests.support import random_game
from tests.web.browser import button, click, phone, serious_findings

KINDS = ["Sheet", "Practice", "Picture boards", "Booklet", "Puzzles", "Lessons"]
USUAL = ["Page 1: 1 board of 3 by 3 boxes", "Page 2: 1 board of 6 by 6 boxes"]
DROP = """(card, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    card.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
# Whatever stays put, scrolls by itself, or reaches past the side of the window.
IN_THE_WAY = """() => [...document.querySelectorAll("#app *")].filter((each) => {
    const { display, position, overflowY } = getComputedStyle(each);
    if (display === "contents" || each.matches("textarea")) return false;
    const wide = each.getBoundingClientRect().right > innerWidth;
    return wide || /fixed|sticky/.test(position) || /auto|scroll/.test(overflowY);
}).map((each) => each.outerHTML.slice(0, 80))"""
# The choices that are too long for their menus, which need about 36 px for padding and an arrow.
CLIPPED = """() => [...document.querySelectorAll("option")].filter(({ text, parentElement }) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = getComputedStyle(parentElement).font;
    return pen.measureText(text).width + 36 > parentElement.clientWidth;
}).map((option) => option.text)"""


def control(page, label):
    return page.get_by_label(label, exact=True)


def choose(page, choices):
    for label, value in choices.items():
        field = control(page, label)
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("(field) => field.matches('select')"):
            field.select_option(value)
        else:
            field.fill(value)


def open_kind(page, kind):
    button(page, kind).click()
    page.get_by_text("More choices").click()


def give(page, label, files):
    with page.expect_file_chooser() as chooser:
        button(page, label).click()
    chooser.value.set_files(files)


def pictures(page, part="alt"):
    """A part of each page's image, once they are up to date and have been drawn."""
    expect(control(page, "Preview")).to_have_attribute("aria-busy", "false")
    return page.locator(".preview-pages img").evaluate_all(
        "(all, part) => Promise.all(all.map((img) => img.decode().then(() => img[part])))", part
    )


def pdf(page):
    return downloaded(page, "Download PDF")


def test_the_first_screen_needs_no_python_and_fits_a_phone(browser, app_url, run):
    with watched(browser, app_url, locale="en-US", **phone(360, 640)) as page:
        page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
        page.reload()
        first_choices = control(page, "Boards"), control(page, "Copies")
        for part in button(page, "Lessons"), *first_choices:
            expect(part).to_be_in_viewport(ratio=0.99)
        last_choice = max(each.bounding_box()["y"] for each in first_choices)
        assert button(page, "Download PDF").bounding_box()["y"] > last_choice
        assert len({link.bounding_box()["y"] for link in page.get_by_role("link").all()}) == 1

        downloads = []
        page.on("download", lambda download: downloads.append(download))
        with page.expect_download():
            button(page, "Download PDF").dblclick(delay=30)
        assert downloads[0].path().read_bytes() == written(run, "sheet", "--paper=letter")
        assert pictures(page, "naturalWidth") == [612] * 2  # 8.5 inches, in points.
        control(page, "Paper").select_option("a4")
        assert pictures(page) == USUAL
        assert pictures(page, "naturalWidth") == [595] * 2
        assert pdf(page) == written(run, "sheet")
        assert len(downloads) == 2

        control(page, "First player").fill("Ann")
        button(page, "Cancel").click()
        button(page, "Show the preview").click()
        expect(button(page, "Cancel")).to_be_visible()
        control(page, "First player").fill("")  # Nobody wants that preview now.
        assert pictures(page) == USUAL
        expect(button(page, "Cancel")).to_be_hidden()

        page.emulate_media(color_scheme="dark")
        assert serious_findings(page) == []
        for kind in reversed(KINDS):
            open_kind(page, kind)
            assert page.evaluate(IN_THE_WAY) == []
            page.set_viewport_size({"width": 768, "height": 1024})
            assert page.evaluate(CLIPPED) == []
            page.set_viewport_size({"width": 360, "height": 640})


def test_every_kind_prints_as_on_the_command_line(browser, app_file, run, tmp_path):
    with watched(browser, app_file.as_uri()) as page:
        for steps in sheet, fonts, practice, picture_boards, booklet, puzzles, lessons, play:
            steps(page, run, tmp_path)


def sheet(page, run, folder):
    usual = pictures(page, "src")
    control(page, "First player").fill("Ann")
    assert pictures(page, "src") != usual
    control(page, "First player").fill("")
    assert pictures(page, "src") == usual

    open_kind(page, "Sheet")
    choose(page, {"Paper": "a5", "Boards": "other", "Boxes down": "25", "Boxes across": "25"})
    assert pictures(page) == []
    expect(control(page, "Preview")).to_contain_text("It fits with A4 paper")
    button(page, "Download PDF").click()
    expect(page.locator(".print-bar")).to_contain_text("does not fit on A5")
    expect(page.get_by_text("does not fit on A5")).to_have_count(1)
    assert serious_findings(page) == []

    choose(page, {"Paper": "a3", "Language": "fr", "Boxes down": "2", "Boxes across": "4"})
    expect(page.locator(".print-bar")).not_to_contain_text("does not fit")
    choose(page, {"Players": "3", "First player": "<b>Zoë</b>", "Second player": "محمد"})
    choose(page, {"Title": "La finale", "Copies": "3", "Print the rules": False})
    choose(page, {"Large print": True, "Add a log for the moves": True})
    assert pdf(page) == written(
        run,
        *("sheet", "--paper=a3", "--lang=fr", "--size=2x4", "--title=La finale", "--copies=3"),
        *("--players=3", "--player=<b>Zoë</b>", "--player=محمد"),
        *("--no-rules", "--large-print", "--record"),
    )
    assert pictures(page) == ["Page 1: 1 board of 2 by 4 boxes"]
    # A preview that ends later leaves the message alone.
    expect(page.locator(".print-bar")).to_contain_text("Downloaded dots-and-boxes.pdf")
    choose(page, {"Paper": "a4", "Language": "en"})


def fonts(page, run, folder):
    button(page, "Picture boards").click()
    control(page, "First player").fill("Sir ♞")
    blank, preview = pictures(page, "src"), control(page, "Preview")
    expect(preview).to_contain_text('"Sir ♞" is left blank')
    (font := folder / "symbols.ttf").write_bytes(pymupdf_fonts.myfont("symbol2"))
    give(page, "Add a font", font)
    expect(preview).not_to_contain_text("left blank")
    assert pictures(page, "src") != blank
    assert pdf(page) == written(run, "sheet", "--shape=fish", "--player=Sir ♞", "--font", font)
    button(page, "Remove symbols.ttf").click()
    expect(preview).to_contain_text("Use “Add a font”")
    assert pictures(page, "src") == blank
    control(page, "First player").fill("")


def practice(page, run, folder):
    open_kind(page, "Practice")
    for table in "2", "7":
        button(page, table).click()
    control(page, "Copies").fill("2")
    button(page, "Shuffle the boxes").click()
    assert pdf(page) == written(run, "practice", "--times=5,7,10", "--copies=2", "--seed=1")
    button(page, "Back to set 1").click()
    expect(button(page, "Shuffle the boxes")).to_be_focused()

    (words := folder / "French.txt").write_text("cat\tchat\ndog\tchien\nhen\tpoule")
    choose(page, {"What to practise": "words", "Your words": words.read_text()})
    expect(control(page, "Answer 3")).to_have_value("poule")
    assert pdf(page) == written(run, "practice", "--words", words, "--copies=2")
    words.write_text("night\nlight")
    give(page, "Choose a file", words)
    expect(control(page, "Box 2")).to_have_value("light")
    button(page, "Remove the file").click()
    expect(control(page, "Box 3")).to_have_value("hen")


def picture_boards(page, run, folder):
    button(page, "Picture boards").click()
    for name in "Rocket", "Fish", "Heart":
        button(page, name).click()
    control(page, "Junior: for non-readers").check()
    assert pictures(page) == ["Page 1: 1 board of 14 boxes", "Page 2: 1 board of 22 boxes"]
    assert pdf(page) == written(run, "sheet", "--shape=rocket", "--shape=heart", "--junior")
    assert serious_findings(page) == []


def booklet(page, run, folder):
    button(page, "Booklet").click()
    choose(page, {"Age": "5", "Pages": "8", "First player": "Ann"})
    assert pdf(page) == written(run, "booklet", "--age=5", "--pages=8", "--player=Ann")
    expect(page.locator(".print-bar")).to_contain_text("flipped on the short edge")


def puzzles(page, run, folder):
    button(page, "Puzzles").click()
    choose(page, {"Level": "medium", "How many": "2"})
    button(page, "Another set").click()
    assert pdf(page) == written(run, "puzzles", "--level=medium", "--count=2", "--seed=1")

    games = [folder / f"game{seed}.txt" for seed in range(4)]
    for seed, path in enumerate(games):
        path.write_text(" ".join(random_game(3, 3, seed)))
    give(page, "Choose games", games[:3])
    expect(control(page, "Choices")).to_contain_text("game2.txt")
    control(page, "Level").evaluate(DROP, [games[3].name, games[3].read_text()])
    expect(control(page, "Choices")).to_contain_text("game0.txt, game1.txt, game2.txt, game3.txt")
    expect(button(page, "Another set")).to_be_disabled()
    assert pdf(page) == written(run, "puzzles", "--count=2", *(f"--from={g}" for g in games))
    button(page, "Remove the games").click()
    expect(control(page, "Level")).to_have_value("easy")
    expect(button(page, "Choose games")).to_be_focused()


def lessons(page, run, folder):
    button(page, "Lessons").click()
    choose(page, {"Lesson": "1", "Large print": True})
    assert pdf(page) == written(run, "lessons", "--lesson=1", "--large-print")
    assert pictures(page)


def play(page, run, folder):
    page.get_by_role("link", name="Play").click()
    play_the_computer(page)
    assert downloaded(page, "Save the game") == written(run, "web")
    assert serious_findings(page) == []
    page.evaluate("() => { window.open = () => null }")  # As a blocker of pop-ups answers.
    button(page, "Open the game").click()
    expect(page.get_by_role("main")).to_contain_text("Use “Save the game”")


def play_the_computer(page):
    """It needs the game's script, its style and its worker, all under the app's policy."""
    with page.expect_popup() as popup:
        button(page, "Open the game").click()
    game = popup.value
    game.wait_for_url("blob:**")
    assert game.evaluate("document.styleSheets.length") == 1
    game.get_by_label("Me and the computer").check()
    button(game, "Start the game").click()
    click(game, "a1-b1")
    expect(game.locator("#announcer")).to_contain_text("Computer drew")
    game.reload()
    expect(button(game, "Mute")).to_be_visible()
    game.close()
