"""The screen that makes puzzles, and hands out the browser game."""

from playwright.sync_api import expect

from tests.app.downloads import downloaded, written
from tests.app.hosting import PATIENCE_MS, watched
from tests.support import random_game
from tests.web.browser import button, click, expect_status, serious_findings

DROP = """(card, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    card.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def open_screen(page):
    page.get_by_role("link", name="Puzzles and play").click()
    return page.get_by_role("region", name="Puzzles and play")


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
    expect(game.locator("#announcer")).to_contain_text("Computer drew", timeout=PATIENCE_MS)
    game.reload()
    expect(button(game, "Mute")).to_be_visible()
    game.close()


def test_hosted_worksheets_are_the_command_lines(page, run, tmp_path):
    screen = open_screen(page)
    level, board, count = (screen.get_by_label(each) for each in ("Level", "Board", "How many"))
    assert serious_findings(page) == []
    first = downloaded(page, "Download worksheet")
    assert first == written(run, "puzzles")

    count.fill("0")
    button(page, "Download worksheet").click()
    expect_status(
        page, "Under “How many”, type a whole number from 1 to 1,000.", timeout=PATIENCE_MS
    )

    count.fill("1000")
    level.select_option("hard")
    board.select_option("6x6")
    button(page, "Different puzzles").click()
    expect(page.get_by_role("progressbar", name="Finding puzzles")).to_be_visible(
        timeout=PATIENCE_MS
    )
    button(page, "Cancel").click()
    expect_status(page, "Cancelled")

    count.fill("2")
    level.select_option("medium")
    board.select_option("4x4")
    screen.get_by_label("Language").select_option("es")
    flags = ["--count", 2, "--lang", "es"]
    assert downloaded(page, "Different puzzles") == written(
        run, "puzzles", *flags, "--level", "medium", "--size", 4, "--seed", 1
    )
    expect_status(page, "Downloaded puzzles-2.pdf")

    games = [tmp_path / f"game{seed}.txt" for seed in range(4)]
    for seed, path in enumerate(games):
        path.write_text(" ".join(random_game(3, 3, seed)))
    place = button(page, "Choose games").bounding_box()
    with page.expect_file_chooser() as chooser:
        button(page, "Choose games").click()
    chooser.value.set_files(games[:3])
    expect(screen).to_contain_text("game2.txt")
    level.evaluate(DROP, [games[3].name, games[3].read_text()])
    expect(screen).to_contain_text("game0.txt, game1.txt, game2.txt, game3.txt")
    assert button(page, "Choose games").bounding_box() == place
    expect(button(page, "Different puzzles")).to_be_disabled()
    sources = [f"--from={path}" for path in games]
    assert downloaded(page, "Download worksheet") == written(run, "puzzles", *flags, *sources)

    button(page, "Remove the games").click()
    expect(level).to_have_value("easy")
    expect(board).to_have_value("3x3")
    level.evaluate(DROP, ["shopping.txt", "eggs and milk"])
    expect(screen).to_contain_text("shopping.txt")
    button(page, "Download worksheet").click()
    expect_status(page, "Left out shopping.txt", timeout=PATIENCE_MS)
    expect_status(page, "No puzzles were found")

    play_the_computer(page)


def test_from_disk_the_game_opens_and_saves(browser, app_file, run):
    with watched(browser, app_file.as_uri()) as page:
        screen = open_screen(page)
        play_the_computer(page)  # Pressed while Python is still starting.
        assert downloaded(page, "Save the game") == written(run, "web")
        expect(screen).to_contain_text("Playing online needs the saved file")

        screen.get_by_label("How many").fill("2")
        assert downloaded(page, "Download worksheet") == written(run, "puzzles", "--count", 2)

        page.evaluate("() => { window.open = () => null }")  # As a blocker of pop-ups answers.
        button(page, "Open the game").click()
        expect_status(page, "Use “Save the game”")
