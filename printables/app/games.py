"""The screen that checks and reviews games."""

import re
from dataclasses import replace
from itertools import islice
from typing import Any

from printables.app.request import Reply, Request, reply
from printables.app.verdicts import described, listed, summary
from printables.errors import InputError
from printables.formats.code_pages import decode
from printables.formats.file import File
from printables.formats.tables import is_workbook
from printables.formats.tournament_mark import is_tournament
from printables.game import Board, Score
from printables.jobs.games import given_games
from printables.jobs.review import ReviewedGame, review_games
from printables.jobs.score import score_games
from printables.notes import first_few, note
from printables.records.reading import looks_like_results, read_games
from printables.records.verdict import in_order, judge

MOST_TO_EDIT = 100_000  # Bytes. A longer record is slow to check at every key.
MOST_LISTED = 1_000
_MOST_NOTES = 20


def as_text(request: Request) -> Reply:
    """A lone record's text, to be corrected on the screen. Anything else stays a file."""
    file, *others = request.files("files")
    if others or len(file.data) > MOST_TO_EDIT or is_workbook(file.data):
        return Reply({"text": None})
    text, doubts = decode(file)
    stays = doubts or not text.strip() or is_tournament(file.data) or looks_like_results(text)
    return Reply({"text": None if stays else text})


def size(request: Request) -> Reply:
    return Reply({"size": str(Board.parse(request.get("size", "")))})


def totals(request: Request) -> Reply:
    [verdict] = score_games(size=_size(request), claim=_claim(request.get("totals"))).result
    game = described(verdict)
    game["problems"] = [
        re.sub(r"add Size: (\w+)", r"choose \1 under “Board size”", text)
        for text in game["problems"]
    ]
    return Reply({"game": game, "chosen": 0, "games": [], "summary": ""})


def check(request: Request) -> Reply:
    """Check the games: all in brief, and in full the chosen one, or else the first at fault."""
    files, board = request.files("files"), _size(request)
    outcome = score_games(files, size=board, on_progress=request.on_progress)
    verdicts, notes = outcome.result, first_few(outcome.notes, _MOST_NOTES)
    order = sorted(range(len(verdicts)), key=lambda index: verdicts[index].ok)
    if len(order) > MOST_LISTED:
        notes.append(note(f"All were checked. The list shows {MOST_LISTED:,}, with faults first."))
    chosen = min(request.get("chosen", order[0]), len(verdicts) - 1)
    # Read again, as the job keeps no position when there are many, and never the faulty line.
    record = next(islice(given_games(files), chosen, None))
    verdict = judge(record, board)
    game = described(verdict, in_order(record).moves)
    many = len(verdicts) > 1
    game["takes_taps"] = (
        request.get("typed", False)
        and not many
        and verdict.plain
        and verdict.verdict not in ("illegal", "unreadable")
        and _takes_a_move(files[0], len(record.moves))
    )
    games = [[n, listed(n + 1, verdicts[n])] for n in order[:MOST_LISTED]] if many else []
    data = {"game": game, "chosen": chosen, "games": games, "summary": summary(verdicts)}
    return Reply(data, notes=notes, status=outcome.status)


def review(request: Request) -> Reply:
    outcome = review_games(
        request.files("files"),
        size=_size(request),
        effort=request.get("effort", 1),
        on_progress=request.on_progress,
    )
    return Reply({"reviews": list(map(_review_json, outcome.result))})


def review_pdf(request: Request) -> Reply:
    outcome = review_games(
        request.files("files"),
        size=_size(request),
        effort=request.get("effort", 1),
        printing=request.printing(),
        output="review.pdf",
        on_progress=request.on_progress,
    )
    return reply(replace(outcome, data={}))


def _review_json(game: ReviewedGame) -> dict[str, Any]:
    found = game.review
    turning = found and found.turning_point
    partial = found and len(found.moves) < len(found.position.moves)
    story = list(game.commentary)
    if found and turning:
        # Its sentence ends the story, but for any advice on the next move. Here it leads.
        story.insert(0, story.pop(-2 if found.next else -1))
    return {
        "story": story,
        "turning": turning and str(turning.line),
        "goes_further": bool(partial),
    }


def _takes_a_move(file: File, moves: int) -> bool:
    """Whether a line typed at the end would be this game's next move."""
    first, *others = read_games(file._replace(data=file.data + b"\na1-b1"))
    return not others and not first.unreadable and len(first.moves) == moves + 1


def _size(request: Request) -> Board | None:
    return Board.parse(request.get("size")) if request.get("size") else None


def _claim(typed: list[str]) -> Score:
    if not all(re.fullmatch(r"\d{1,4}", total.strip()) for total in typed):
        raise InputError("Write each player's boxes as a whole number, like 5.")
    return int(typed[0]), int(typed[1])
