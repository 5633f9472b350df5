"""The screen that makes puzzles, and hands out the browser game."""

from printables.app.request import Reply, Request, reply, whole_number
from printables.game import Board
from printables.jobs.puzzles import print_puzzles
from printables.jobs.web import make_game
from printables.paper.pdf.document import MAX_PAGES

_MOST_PUZZLES = 1000  # As on the command line.


def worksheet(request: Request) -> Reply:
    size, seed = request.get("size"), request.get("seed", 0)
    outcome = print_puzzles(
        count=whole_number(request.get("count", 12), "How many", _MOST_PUZZLES),
        level=request.get("level") or None,
        size=Board.parse(size) if size else None,
        games=request.files("games"),
        seed=seed,
        copies=whole_number(request.get("copies", 1), "Copies", MAX_PAGES),
        answers=request.get("answers", True),
        title=request.get("title"),
        printing=request.printing(),
        output=f"puzzles-{seed + 1}.pdf" if seed else "puzzles.pdf",
        on_progress=request.on_progress,
    )
    return reply(outcome)


def game(request: Request) -> Reply:
    return reply(make_game(output="dots-and-boxes-game.html"))
