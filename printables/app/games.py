"""The screen that checks and reviews games."""

import re
from itertools import islice
from typing import TypedDict

from printables.app.request import NamedBytes, Reply, Request, as_file, reply
from printables.app.verdicts import ShownGame, described, listed, summary
from printables.errors import InputError
from printables.formats.code_pages import decode
from printables.formats.tables import is_workbook
from printables.formats.tournament_mark import is_tournament
from printables.game import Board, Line
from printables.jobs.games import given_games
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.jobs.review import ReviewedGame, review_games
from printables.jobs.score import score_games
from printables.notes import first_few, note
from printables.records.editing import with_move, without_last_move
from printables.records.reading import looks_like_results
from printables.records.verdict import judge

MOST_TO_EDIT = 100_000  # Bytes. A longer record is slow to check at every key.
MOST_LISTED = 1_000
_MOST_NOTES = 20


class GameFiles(TypedDict):
    files: list[NamedBytes]


class BoardSize(TypedDict):
    size: str  # Empty, to have it worked out.


class GivenTotals(BoardSize):
    totals: list[str]


class GivenGames(GameFiles, BoardSize):
    chosen: int | None  # None for the first that is at fault.


class GameToReview(GameFiles, BoardSize):
    chosen: int
    effort: int


class TypedRecord(TypedDict):
    text: str


class TappedLine(TypedRecord):
    line: str


class RecordText(TypedDict):
    text: str | None


class CheckedGames(TypedDict):
    game: ShownGame
    chosen: int
    games: list[list[str]]  # Where there are several: each one's index and label.
    summary: str


class GameStory(TypedDict):
    story: list[str]
    turning: str | None  # The line that decided the game.
    goes_further: bool


def as_text(request: Request[GameFiles]) -> Reply[RecordText]:
    """A lone record's text, to be corrected on the screen. Anything else stays a file."""
    file, *others = map(as_file, request.args["files"])
    if others or len(file.data) > MOST_TO_EDIT or is_workbook(file.data):
        return Reply({"text": None})
    text, doubts = decode(file)
    stays = doubts or not text.strip() or is_tournament(file.data) or looks_like_results(text)
    return Reply({"text": None if stays else text})


def add_move(request: Request[TappedLine]) -> Reply[RecordText]:
    return Reply({"text": with_move(request.args["text"], Line.parse(request.args["line"]))})


def take_back(request: Request[TypedRecord]) -> Reply[RecordText]:
    """The record without its last move, or no text if it has none."""
    return Reply({"text": without_last_move(request.args["text"])})


def size(request: Request[BoardSize]) -> Reply[BoardSize]:
    return Reply({"size": str(Board.parse(request.args["size"]))})


def totals(request: Request[GivenTotals]) -> Reply[CheckedGames]:
    typed = request.args["totals"]
    if not all(re.fullmatch(r"\d{1,4}", total.strip()) for total in typed):
        raise InputError("Write each player's boxes as a whole number, like 5.")
    [verdict] = score_games(size=_board(request.args), claim=tuple(map(int, typed))).result
    game = described(verdict)
    if better := verdict.better_size:  # There is no record to add a size to.
        game["problems"][-1] = (
            f"These totals would fit a {better} board. "
            f"If that was played, choose {better} under “Board size”."
        )
    return Reply({"game": game, "chosen": 0, "games": [], "summary": ""})


def check(request: Request[GivenGames]) -> Reply[CheckedGames]:
    """Check the games: all in brief, and in full the chosen one, or else the first at fault."""
    files, board = list(map(as_file, request.args["files"])), _board(request.args)
    outcome = score_games(files, size=board, on_progress=request.on_progress)
    verdicts, notes = outcome.result, first_few(outcome.notes, _MOST_NOTES)
    order = sorted(range(len(verdicts)), key=lambda index: verdicts[index].ok)
    if len(order) > MOST_LISTED:
        notes.append(note(f"All were checked. The list shows {MOST_LISTED:,}, with faults first."))
    wanted = request.args["chosen"]
    chosen = order[0] if wanted is None else min(wanted, len(verdicts) - 1)
    # Read again, as the job keeps no position when there are many, and never the faulty line.
    record = next(islice(given_games(files), chosen, None))
    games = [[str(n), listed(n + 1, verdicts[n])] for n in order[:MOST_LISTED]]
    data: CheckedGames = {
        "game": described(judge(record, board), record),
        "chosen": chosen,
        "games": games if len(games) > 1 else [],
        "summary": summary(verdicts),
    }
    return Reply(data, notes=notes, status=outcome.status)


def review(request: Request[GameToReview]) -> Reply[GameStory]:
    [game] = _reviewed(request, PrintOptions()).result
    found, story = game.review, list(game.commentary)
    turning = found.turning_point if found else None
    if found and turning:
        # Its sentence ends the story, but for any advice on the next move. Here it leads.
        story.insert(0, story.pop(-2 if found.next else -1))
    further = bool(found and len(found.moves) < len(found.position.moves))
    line = str(turning.line) if turning else None
    return Reply({"story": story, "turning": line, "goes_further": further})


def review_pdf(request: Request[GameToReview]) -> Reply[None]:
    return reply(_reviewed(request, request.printing(), "review.pdf"), None)


def _reviewed(
    request: Request[GameToReview], printing: PrintOptions, output: str | None = None
) -> Outcome[list[ReviewedGame]]:
    return review_games(
        map(as_file, request.args["files"]),
        size=_board(request.args),
        only=request.args["chosen"],
        effort=request.args["effort"],
        printing=printing,
        output=output,
        on_progress=request.on_progress,
    )


def _board(args: BoardSize) -> Board | None:
    return Board.parse(args["size"]) if args["size"] else None
